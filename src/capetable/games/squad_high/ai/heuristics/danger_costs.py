"""Estimates what Dangers and tasks cost. All values are measured in ordinary actions."""

from __future__ import annotations

from collections import Counter
from functools import lru_cache
from typing import Final

from capetable.core.bits import each
from capetable.games.squad_high.ai.heuristics.abilities import power_stops
from capetable.games.squad_high.rules.components import BRUISE, CLASSMATE, LOCATION, TIME
from capetable.games.squad_high.rules.position import RETURNED, UPRIGHT, Hero, Table

GAME: Final = 40.0
LOST_ACTION: Final = 2.2
# The cost of losing a damage token, by how many are in the supply; and of a Bruise, by the health it is taken from.
_TOKEN: Final = [0.0, GAME, 8.0, 6.0, 4.5, 4.0]
_BRUISE: Final = [0.0, 2.0, 0.7, 0.45, 0.35]
# After the four Dangers, the kind of a stop that can go on any of them.
ANY: Final = 4

# Results are cached under keys packed into one integer. `lru_cache` would box every argument of these busy functions.
_MOST_KEPT: Final = 200_000
_least: Final[dict[int, float]] = {}
_expected: Final[dict[int, float]] = {}
# A roll is how many dice show each Danger.
Roll = tuple[int, int, int, int]


class DangerCosts:
    """What a fighter has to lose."""

    def __init__(self, health: int, actions: int, supply: int, villain: bool) -> None:
        self.health = health
        self.actions = actions
        self.supply = supply
        self.villain = villain
        self.key = ((supply * 64 + health) * 4 + actions) * 2 + (1 if villain else 0)


class Stops:
    """How many of each Danger could be stopped by name, and how many more of any. A fraction is a chance of one."""

    def __init__(self) -> None:
        self.bruise = 0.0
        self.time = 0.0
        self.location = 0.0
        self.classmate = 0.0
        self.any = 0.0

    def add(self, kind: int, count: float) -> Stops:
        if kind == BRUISE:
            self.bruise += count
        elif kind == TIME:
            self.time += count
        elif kind == LOCATION:
            self.location += count
        elif kind == CLASSMATE:
            self.classmate += count
        else:
            self.any += count
        return self

    def pooled(self, other: Stops, share: float) -> Stops:
        both = Stops()
        both.bruise = self.bruise + share * other.bruise
        both.time = self.time + share * other.time
        both.location = self.location + share * other.location
        both.classmate = self.classmate + share * other.classmate
        both.any = self.any + share * other.any
        return both


def actions_left(hero: Hero, first: int = 0, count: int = 6) -> int:
    """Among so many of a hero's tokens."""
    left = 0
    for index in range(first, first + count):
        token = hero.tokens[index]
        if token in (UPRIGHT, RETURNED):
            left += 1
    return left


def danger_costs_of(table: Table, hero: Hero, actions: int, villain: bool = False) -> DangerCosts:
    return DangerCosts(hero.health, 0 if villain else max(min(actions, 3), 0), table.cities[hero.city].supply, villain)


def damage_cost(supply: int, tokens: int) -> float:
    cost = 0.0
    for lost in range(min(tokens, supply)):
        cost += _TOKEN[min(supply - lost, len(_TOKEN) - 1)]
    return cost


def bruise_cost(health: int) -> float:
    return _BRUISE[min(health, len(_BRUISE) - 1)]


def harm(stakes: DangerCosts, bruises: int, times: int, damage: int) -> float:
    """The cost of suffering these Dangers."""
    delays = min(times, stakes.actions)
    bruises = min(bruises + times - delays, stakes.health)
    if stakes.villain:
        knocked_out = 1 if 0 < bruises == stakes.health else 0
        return damage_cost(stakes.supply, damage + knocked_out) + 0.02 * bruises + knocked_out
    hurt = 0.0
    for taken in range(bruises):
        hurt += bruise_cost(stakes.health - taken)
    return damage_cost(stakes.supply, damage) + delays * LOST_ACTION + hurt


def least_harm(stakes: DangerCosts, bruises: int, times: int, damage: int, stops: int) -> float:
    """The same, after so many stops that can go on any Danger."""
    if stops >= bruises + times + damage:
        return 0.0
    key = (((stakes.key * 64 + bruises) * 64 + times) * 64 + damage) * 64 + stops
    least = _least.get(key, -1.0)
    if least < 0:
        least = harm(stakes, bruises, times, damage)
        if stops and bruises:
            least = min(least, least_harm(stakes, bruises - 1, times, damage, stops - 1))
        if stops and times:
            least = min(least, least_harm(stakes, bruises, times - 1, damage, stops - 1))
        if stops and damage:
            least = min(least, least_harm(stakes, bruises, times, damage - 1, stops - 1))
        if len(_least) >= _MOST_KEPT:
            _least.clear()
        _least[key] = least
    return least


def _roll_key(die: list[int], dice: int) -> int:
    key = dice
    for face in die:
        key += 64 << face * 5
    return key


@lru_cache(maxsize=200)
def _rolls(die: tuple[int, ...], dice: int) -> list[tuple[Roll, float]]:
    rolls: dict[Roll, float] = {(0, 0, 0, 0): 1.0}
    for _ in range(dice):
        before, rolls = rolls, {}
        for roll, chance in before.items():
            for face, sides in sorted(Counter(die).items()):
                counts = list(roll)
                counts[face] += 1
                after = (counts[0], counts[1], counts[2], counts[3])
                rolls[after] = rolls.get(after, 0.0) + chance * sides / len(die)
    return list(rolls.items())


def _named(count: float) -> int:
    return 2 if count >= 1.5 else 1 if count >= 0.5 else 0


def _expect(die: list[int], dice: int, stakes: DangerCosts, stops: Stops, whole: int) -> float:
    bruise, time = _named(stops.bruise), _named(stops.time)
    location, classmate = _named(stops.location), _named(stops.classmate)
    key = ((((stakes.key * 3 + bruise) * 3 + time) * 3 + location) * 3 + classmate) * 64 + whole
    key = key << 26 | _roll_key(die, dice)
    total = _expected.get(key, -1.0)
    if total < 0:
        total = 0.0
        for (bruises, times, locations, classmates), chance in _rolls(tuple(die), dice):
            damage = max(locations - location, 0) + max(classmates - classmate, 0)
            total += chance * least_harm(stakes, max(bruises - bruise, 0), max(times - time, 0), damage, whole)
        if len(_expected) >= _MOST_KEPT:
            _expected.clear()
        _expected[key] = total
    return total


def risk(die: list[int], dice: int, stakes: DangerCosts, stops: Stops) -> float:
    """The harm to expect from a roll of so many dice."""
    whole = int(stops.any)
    if whole >= dice:
        return 0.0
    low = _expect(die, dice, stakes, stops, whole)
    part = stops.any - whole
    return low + part * (_expect(die, dice, stakes, stops, whole + 1) - low) if part else low


def mask_of(suits: list[int]) -> int:
    mask = 0
    for suit in suits:
        mask |= 1 << suit
    return mask


def matches(symbols: list[int], suits: int) -> int:
    """How many symbols are of a mask of suits."""
    count = 0
    for symbol in symbols:
        count += suits >> symbol & 1
    return count


def stops_of(table: Table, hero: Hero, task: int) -> Stops:
    """What a hero's hand and Power could stop on a task."""
    suits = table.box.tasks[task].suits
    mask = mask_of(suits)
    stops = Stops()
    for card in each(hero.hand):
        costume = table.box.costumes[card]
        count = matches(costume.symbols, mask)
        if count:
            stops.any += count
        elif costume.second >= 0:
            stops.add(costume.second, 1.0 if costume.second < ANY else 0.4)
    stops.any += power_stops(table, hero, suits)
    return stops
