"""Fits Luce's model to games' winners: a seat's chance to win is in proportion to exp(its bot's strength).

With two seats that is the Bradley-Terry model, which Elo's ratings also assume.
"""

import math
from collections.abc import Mapping, Sequence
from itertools import combinations
from operator import mul
from typing import Final

from capetable.lab.tally import Z

Vector = Sequence[float]
Matrix = list[list[float]]
# For each line-up, which is its seats' bots by number: the wins of each bot. A shared win is split.
Results = Mapping[tuple[int, ...], Mapping[int, float]]

MAX_STEPS: Final = 100
LONGEST_STEP: Final = 2.0
TOLERANCE: Final = 1e-4


class Fit:
    def __init__(self, bots: int, results: Results) -> None:
        # Each bot is given one drawn game, spread over its rivals. So one that never wins still has a finite strength.
        draws = [(pair, dict.fromkeys(pair, 0.5 / (bots - 1))) for pair in combinations(range(bots), 2)]
        self._games = [(seats, sum(wins.values())) for seats, wins in (*results.items(), *draws)]
        self._wins = [sum(wins.get(bot, 0) for _, wins in (*results.items(), *draws)) for bot in range(bots)]
        # Their mean is 0.
        self.strengths, _ = self._maximise([0.0] * bots)
        self._best = self._log_likelihood(self.strengths)
        self._covariance = _inverse(self._derivatives(self.strengths)[1])

    def estimate(self, weights: Vector) -> tuple[float, float, float]:
        """A weighted sum of the strengths, and its 95% profile-likelihood interval. The weights must add up to 0.

        Unlike a standard error, that interval reaches further on the side that the games say little about.
        """
        value = _dot(weights, self.strengths)
        return value, value + self._reach(weights, -1), value + self._reach(weights, 1)

    def _reach(self, weights: Vector, side: int) -> float:
        """How far the sum can move before the best log-likelihood falls by Z²/2. It is found by Newton's method."""
        direction = _times(self._covariance, weights)
        variance = _dot(weights, direction)
        strengths, reach, step = self.strengths, 0.0, side * Z * math.sqrt(variance)
        for _ in range(MAX_STEPS):
            step = math.copysign(min(abs(step), LONGEST_STEP), step)
            reach += step
            strengths, slope = self._maximise(_moved(strengths, direction, step / variance), weights)
            step = (self._best - Z * Z / 2 - self._log_likelihood(strengths)) / slope
            if abs(step) < TOLERANCE:
                break
        return reach + step

    def _maximise(self, strengths: Vector, fixed: Vector | None = None) -> tuple[Vector, float]:
        """The likeliest strengths that keep the `fixed` weighted sum, and the log-likelihood's slope in that sum."""
        slope = 0.0
        for _ in range(MAX_STEPS):
            gradient, information = self._derivatives(strengths)
            inverse = _inverse(information)
            step = _times(inverse, gradient)
            if fixed:
                direction = _times(inverse, fixed)
                slope = _dot(fixed, step) / _dot(fixed, direction)
                step = _moved(step, direction, -slope)
            longest = max(map(abs, step))
            # A full step can overshoot far from the maximum. This share of it always gains.
            strengths = _moved(strengths, step, math.log1p(2 * longest) / (2 * longest) if longest else 0)
            if longest < TOLERANCE:
                break
        return strengths, slope

    def _log_likelihood(self, strengths: Vector) -> float:
        odds = list(map(math.exp, strengths))
        totals = (games * math.log(sum(odds[bot] for bot in seats)) for seats, games in self._games)
        return _dot(self._wins, strengths) - sum(totals)

    def _derivatives(self, strengths: Vector) -> tuple[Vector, Matrix]:
        """The gradient, and the information matrix. Only differences matter, so 1s are added to make it invertible."""
        odds = list(map(math.exp, strengths))
        gradient, information = list(self._wins), [[1.0] * len(odds) for _ in odds]
        for seats, games in self._games:
            total = sum(odds[bot] for bot in seats)
            for bot in seats:
                expected = games * odds[bot] / total
                gradient[bot] -= expected
                information[bot][bot] += expected
                for other in seats:
                    information[bot][other] -= expected * odds[other] / total
        return gradient, information


def _dot(first: Vector, second: Vector) -> float:
    return float(sum(map(mul, first, second)))


def _times(matrix: Matrix, vector: Vector) -> Vector:
    return [_dot(row, vector) for row in matrix]


def _moved(start: Vector, direction: Vector, distance: float) -> list[float]:
    return [at + distance * along for at, along in zip(start, direction, strict=True)]


def _inverse(matrix: Matrix) -> Matrix:
    """Gauss-Jordan, for a positive definite matrix. NumPy is not among the dependencies."""
    size = len(matrix)
    rows = [[*row, *(float(column == at) for column in range(size))] for at, row in enumerate(matrix)]
    for at in range(size):
        pivot = [value / rows[at][at] for value in rows[at]]
        rows = [pivot if number == at else _moved(row, pivot, -row[at]) for number, row in enumerate(rows)]
    return [row[size:] for row in rows]
