"""The arithmetic of the bots' small neural networks, written to be quick when compiled."""

from __future__ import annotations

import math
from typing import Final

LANES: Final = 8


def squareplus(number: float) -> float:
    """The activation function. It is smooth, so a small change to the table makes a small change to the chance."""
    return (number + math.sqrt(number * number + 1.0)) / 2


class Lanes:
    """A vector of eight numbers. mypyc stores float attributes unboxed, which is faster than a list."""

    def __init__(self) -> None:
        self.a = 0.0
        self.b = 0.0
        self.c = 0.0
        self.d = 0.0
        self.e = 0.0
        self.f = 0.0
        self.g = 0.0
        self.h = 0.0

    def add(self, other: Lanes, times: float) -> None:
        self.a += other.a * times
        self.b += other.b * times
        self.c += other.c * times
        self.d += other.d * times
        self.e += other.e * times
        self.f += other.f * times
        self.g += other.g * times
        self.h += other.h * times

    def output(self, weights: Lanes) -> float:
        """Returns the weighted sum of the numbers, each after the activation function."""
        return (
            squareplus(self.a) * weights.a
            + squareplus(self.b) * weights.b
            + squareplus(self.c) * weights.c
            + squareplus(self.d) * weights.d
            + squareplus(self.e) * weights.e
            + squareplus(self.f) * weights.f
            + squareplus(self.g) * weights.g
            + squareplus(self.h) * weights.h
        )

    def numbers(self) -> list[float]:
        return [self.a, self.b, self.c, self.d, self.e, self.f, self.g, self.h]


def in_lanes(row: list[float]) -> list[Lanes]:
    found = []
    for start in range(0, len(row), LANES):
        lanes = Lanes()
        padded = [float(number) for number in row[start : start + LANES]] + [0.0] * LANES
        lanes.a, lanes.b, lanes.c, lanes.d, lanes.e, lanes.f, lanes.g, lanes.h = padded[:LANES]
        found.append(lanes)
    return found


class Layer:
    def __init__(self, rows: list[list[float]]) -> None:
        """Takes a row of weights for each input."""
        self.rows = [in_lanes(row) for row in rows]

    def sums(self, inputs: list[float], start: list[Lanes] | None = None) -> list[Lanes]:
        totals = [Lanes() for _ in self.rows[0]]
        if start is not None:
            for part, total in enumerate(totals):
                total.add(start[part], 1.0)
        for index, value in enumerate(inputs):
            if value != 0.0:
                row = self.rows[index]
                for part, total in enumerate(totals):
                    total.add(row[part], value)
        return totals
