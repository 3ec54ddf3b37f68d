"""A small neural network that turns a city's features into the chance of each ending.

Each hero's features go through the same layer, together with the city's, and the results are summed. So one set of
weights serves any number of heroes.
"""

from __future__ import annotations

import math
from typing import Final

LANES: Final = 8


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

    def numbers(self) -> list[float]:
        return [self.a, self.b, self.c, self.d, self.e, self.f, self.g, self.h]


def _in_lanes(row: list[float]) -> list[Lanes]:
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
        self.rows = [_in_lanes(row) for row in rows]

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


def _squareplus(sums: list[Lanes]) -> list[float]:
    """The activation function. It is smooth, so a small change to the table makes a small change to the chance."""
    return [(number + math.sqrt(number * number + 1.0)) / 2 for lanes in sums for number in lanes.numbers()]


class Network:
    def __init__(self, layers: dict[str, list[list[float]]]) -> None:
        self.city_to_hero = Layer(layers["city to hero"])
        self.hero = Layer(layers["hero"])
        self.city = Layer(layers["city"])
        self.squad = Layer(layers["squad"])
        self.losses = Layer(layers["losses"])
        self.ways_to_lose = len(layers["losses"][0])

    def chance(self, city: list[float], heroes: list[list[float]]) -> float:
        """Returns the chance of saving the city. The last layer gives the log odds of each loss against a win."""
        city_input = self.city_to_hero.sums(city)
        sums = self.city.sums(city)
        for hero in heroes:
            sums = self.squad.sums(_squareplus(self.hero.sums(hero, city_input)), sums)
        odds = 1.0
        for log_odds in self.losses.sums([*_squareplus(sums), 1.0])[0].numbers()[: self.ways_to_lose]:
            odds += math.exp(min(log_odds, 30.0))
        return 1 / odds
