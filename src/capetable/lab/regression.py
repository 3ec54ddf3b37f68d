"""Estimates how much each of many factors adds to a noisy score, by least squares with a prior for each."""

from collections import defaultdict
from collections.abc import Hashable, Mapping
from typing import Final

SWEEPS: Final = 12


class Regression:
    def __init__(self, guesses: Mapping[Hashable, tuple[float, float]], noise: float) -> None:
        """A guess is a mean and a standard deviation. `noise` is the standard deviation of one score."""
        self._noise = noise
        self._guesses = dict(guesses)
        self.worth = {thing: mean for thing, (mean, _) in guesses.items()}
        self._count = 0
        # The normal equations, which are sparse, since a score involves few things.
        self._products: dict[Hashable, defaultdict[Hashable, float]] = {thing: defaultdict(float) for thing in guesses}
        self._scored = dict.fromkeys(guesses, 0.0)
        self._sums = dict.fromkeys(guesses, 0.0)
        self._total = 0.0

    def add(self, amounts: Mapping[Hashable, float], score: float) -> None:
        self._count += 1
        self._total += score
        for thing, amount in amounts.items():
            self._sums[thing] += amount
            self._scored[thing] += amount * score
            row = self._products[thing]
            for other, more in amounts.items():
                row[other] += amount * more

    def fit(self) -> None:
        """Gauss-Seidel, from the last fit. Everything is centred, which takes the place of a constant term."""
        if not self._count:
            return
        worth, sums = self.worth, self._sums
        level = (self._total - sum(sums[thing] * worth[thing] for thing in worth)) / self._count
        for _ in range(SWEEPS):
            for thing, (mean, _) in self._guesses.items():
                explained = sum(product * worth[other] for other, product in self._products[thing].items())
                pull = self._pull(thing)
                slope = self._scored[thing] - explained - sums[thing] * level + pull * (mean - worth[thing])
                step = slope / (self._spread(thing) + pull)
                worth[thing] += step
                level -= step * sums[thing] / self._count

    def uncertainty(self, thing: Hashable) -> float:
        """The standard deviation of its worth, were the others' known."""
        return float(self._noise / (self._spread(thing) + self._pull(thing)) ** 0.5)

    def _pull(self, thing: Hashable) -> float:
        return (self._noise / self._guesses[thing][1]) ** 2

    def _spread(self, thing: Hashable) -> float:
        return self._products[thing].get(thing, 0.0) - self._sums[thing] ** 2 / max(self._count, 1)
