"""Estimates what Dangers and tasks cost. All values are measured in ordinary actions."""

from __future__ import annotations

from collections import Counter
from typing import Final

from capetable.core.bits import each
from capetable.games.squad_high.ai.heuristics.abilities import power_stops
from capetable.games.squad_high.rules.constants import BRUISE, CLASSMATE, LOCATION, RETURNED, TIME, UPRIGHT
from capetable.games.squad_high.rules.position import Hero, Table

LOST_GAME: Final = 40.0
LOST_ACTION: Final = 2.2
# The cost of losing a damage token, by how many are in the supply; and of a Bruise, by the health it is taken from.
_TOKEN_COST: Final = [0.0, LOST_GAME, 8.0, 6.0, 4.5, 4.0]
_BRUISE_COST: Final = [0.0, 2.0, 0.7, 0.45, 0.35]
# The kind of a stop that works on any Danger. It follows the numbers of the four Dangers.
ANY: Final = 4

# These caches pack each key into one integer. With `lru_cache`, the compiled bots are about 30% slower.
_CACHE_SIZE: Final = 200_000
_ROLLS_CACHE_SIZE: Final = 200
_least: Final[dict[int, float]] = {}
_expected: Final[dict[int, float]] = {}
# A roll is how many dice show each Danger.
Roll = tuple[int, int, int, int]
_rolled: Final[dict[int, list[tuple[Roll, float]]]] = {}


class Stakes:
    """What a fighter has to lose: health, later actions, and the city's damage tokens."""

    def __init__(self, health: int, actions: int, supply: int, villain: bool) -> None:
        self.health = health
        self.actions = actions
        self.supply = supply
        self.villain = villain
        self.key = ((supply * 64 + health) * 4 + actions) * 2 + (1 if villain else 0)


class Stops:
    """Counts the stops for each type of Danger, and those for any type. A fraction is the chance of one more."""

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
    """Counts the playable action tokens among `count` of a hero's tokens, from index `first`."""
    left = 0
    for index in range(first, first + count):
        token = hero.tokens[index]
        if token in (UPRIGHT, RETURNED):
            left += 1
    return left


def stakes_of(table: Table, hero: Hero, actions: int, villain: bool = False) -> Stakes:
    return Stakes(hero.health, 0 if villain else max(min(actions, 3), 0), table.cities[hero.city].supply, villain)


def damage_cost(supply: int, tokens: int) -> float:
    cost = 0.0
    for lost in range(min(tokens, supply)):
        cost += _TOKEN_COST[min(supply - lost, len(_TOKEN_COST) - 1)]
    return cost


def bruise_cost(health: int) -> float:
    return _BRUISE_COST[min(health, len(_BRUISE_COST) - 1)]


def harm(stakes: Stakes, bruises: int, times: int, damage: int) -> float:
    """Returns the cost of suffering these Dangers."""
    delays = min(times, stakes.actions)
    bruises = min(bruises + times - delays, stakes.health)
    if stakes.villain:
        knocked_out = 1 if 0 < bruises == stakes.health else 0
        return damage_cost(stakes.supply, damage + knocked_out) + 0.02 * bruises + knocked_out
    hurt = 0.0
    for taken in range(bruises):
        hurt += bruise_cost(stakes.health - taken)
    return damage_cost(stakes.supply, damage) + delays * LOST_ACTION + hurt


def least_harm(stakes: Stakes, bruises: int, times: int, damage: int, stops: int) -> float:
    """Returns the `harm` that remains after the best use of `stops`, each of which stops any one Danger."""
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
        if len(_least) >= _CACHE_SIZE:
            _least.clear()
        _least[key] = least
    return least


def _roll_key(die: list[int], dice: int) -> int:
    key = dice
    for face in die:
        key += 64 << face * 5
    return key


def _rolls(die: list[int], dice: int) -> list[tuple[Roll, float]]:
    key = _roll_key(die, dice)
    found = _rolled.get(key)
    if found is None:
        rolls: dict[Roll, float] = {(0, 0, 0, 0): 1.0}
        for _ in range(dice):
            before, rolls = rolls, {}
            for roll, chance in before.items():
                for face, sides in sorted(Counter(die).items()):
                    counts = list(roll)
                    counts[face] += 1
                    after = (counts[0], counts[1], counts[2], counts[3])
                    rolls[after] = rolls.get(after, 0.0) + chance * sides / len(die)
        if len(_rolled) >= _ROLLS_CACHE_SIZE:
            _rolled.clear()
        found = _rolled[key] = list(rolls.items())
    return found


def _rounded(count: float) -> int:
    return 2 if count >= 1.5 else 1 if count >= 0.5 else 0


def _expected_harm(die: list[int], dice: int, stakes: Stakes, stops: Stops, whole: int) -> float:
    bruise, time = _rounded(stops.bruise), _rounded(stops.time)
    location, classmate = _rounded(stops.location), _rounded(stops.classmate)
    key = ((((stakes.key * 3 + bruise) * 3 + time) * 3 + location) * 3 + classmate) * 64 + whole
    key = key << 26 | _roll_key(die, dice)
    total = _expected.get(key, -1.0)
    if total < 0:
        total = 0.0
        for (bruises, times, locations, classmates), chance in _rolls(die, dice):
            damage = max(locations - location, 0) + max(classmates - classmate, 0)
            total += chance * least_harm(stakes, max(bruises - bruise, 0), max(times - time, 0), damage, whole)
        if len(_expected) >= _CACHE_SIZE:
            _expected.clear()
        _expected[key] = total
    return total


def risk(die: list[int], dice: int, stakes: Stakes, stops: Stops) -> float:
    """Returns the expected harm from rolling this many dice."""
    whole = int(stops.any)
    if whole >= dice:
        return 0.0
    low = _expected_harm(die, dice, stakes, stops, whole)
    part = stops.any - whole
    return low + part * (_expected_harm(die, dice, stakes, stops, whole + 1) - low) if part else low


def mask_of(suits: list[int]) -> int:
    mask = 0
    for suit in suits:
        mask |= 1 << suit
    return mask


def matches(symbols: list[int], suits: int) -> int:
    """Counts the symbols that are in a mask of suits."""
    count = 0
    for symbol in symbols:
        count += suits >> symbol & 1
    return count


def stops_of(table: Table, hero: Hero, task: int) -> Stops:
    """Estimates what a hero's hand and Power could stop on a task."""
    suits = table.components.tasks[task].suits
    mask = mask_of(suits)
    stops = Stops()
    for card in each(hero.hand):
        costume = table.components.costumes[card]
        count = matches(costume.symbols, mask)
        if count:
            stops.any += count
        elif costume.second >= 0:
            stops.add(costume.second, 1.0 if costume.second < ANY else 0.4)
    stops.any += power_stops(table, hero, suits)
    return stops
