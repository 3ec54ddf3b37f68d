"""Chooses starting Costumes, so that some hero of the squad is ready for a task of every suit."""

from typing import Final

from capetable.core.bits import each
from capetable.games.squad_high.ai.heuristics.abilities import power_stops
from capetable.games.squad_high.ai.heuristics.costumes import base_value, better_of_two, drawable
from capetable.games.squad_high.rules import actions
from capetable.games.squad_high.rules.position import Hero, Table

# What each further stop of a suit is worth: to the hero who has the most of that suit, and to any other.
_FOR_THE_BEST: Final = [1.0, 1.0, 0.95, 0.85, 0.6, 0.3, 0.1]
_FOR_OTHERS: Final = [0.6, 0.55, 0.5, 0.4, 0.3, 0.15, 0.05]


def _stops(table: Table, hero: Hero) -> list[float]:
    """Estimates how many Dangers a hero could stop on a task of each suit."""
    stops = [power_stops(table, hero, [suit]) for suit in range(4)]
    for card in each(hero.hand):
        for symbol in table.components.costumes[card].symbols:
            stops[symbol] += 1.0
    return stops


def _total(values: list[float], stops: float) -> float:
    total = 0.0
    for index, value in enumerate(values):
        total += value * max(min(stops - index, 1.0), 0.0)
    return total


def rate_starting_costumes(table: Table, hero: Hero, legal: list[int]) -> list[float]:
    components = table.components
    city = table.cities[hero.city]
    teammates = [_stops(table, table.heroes[number]) for number in city.heroes if number != hero.number]
    rivals = [max([stops[suit] for stops in teammates], default=0.0) for suit in range(4)]

    def readiness(holder: Hero) -> float:
        total = 0.0
        for suit, own in enumerate(_stops(table, holder)):
            total += _total(_FOR_THE_BEST, max(own, rivals[suit])) + _total(_FOR_OTHERS, min(own, rivals[suit]))
        return total

    before = readiness(hero)
    with_card = hero.copy()

    def gain(card: int) -> float:
        with_card.hand = hero.hand | 1 << card
        return readiness(with_card) - before + base_value(components.costumes[card])

    if hero.drawn:
        return [gain(action - actions.COSTUME) for action in legal]
    colours = [action - actions.USE_ICON - actions.DRAW for action in legal]
    return [better_of_two([gain(card) for card in drawable(components, city, colour)]) for colour in colours]
