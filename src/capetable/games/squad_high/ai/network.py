"""A small neural network that turns a city's features into the chance of each ending.

Each hero's features go through the same layer, together with the city's, and the results are summed. So one set of
weights serves any number of heroes.
"""

import math

from capetable.core.layers import Lanes, Layer, squareplus


def _squareplus(sums: list[Lanes]) -> list[float]:
    return [squareplus(number) for lanes in sums for number in lanes.numbers()]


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
