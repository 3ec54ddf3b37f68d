"""What Dangers cost, and what a task is likely to cost. All worth is counted in ordinary actions."""

from collections import Counter
from functools import cache, lru_cache
from itertools import product
from typing import Final, NamedTuple

from capetable.core.bits import each
from capetable.games.squad_high.rules.box import BRUISE, CLASSMATE, LOCATION, TIME
from capetable.games.squad_high.rules.position import RETURNED, UPRIGHT, Hero, Table
from capetable.games.squad_high.thumb.abilities import power_stops

GAME: Final = 40.0
LOST_ACTION: Final = 2.2
# The cost of losing a damage token, by how many are in the supply; and of a Bruise, by the health it is taken from.
_TOKEN: Final = [0.0, GAME, 8.0, 6.0, 4.5, 4.0]
_BRUISE: Final = [0.0, 2.0, 0.7, 0.45, 0.35]
# Stops or dice: one number for each Danger, and for stops a last one for those that stop any.
Counts = tuple[int, ...]
ANY: Final = 4


class Stakes(NamedTuple):
    """What a fighter has to lose."""

    health: int
    actions: int
    supply: int
    villain: bool


def actions_left(hero: Hero) -> int:
    return hero.tokens.count(UPRIGHT) + hero.tokens.count(RETURNED)


def stakes_of(table: Table, hero: Hero, actions: int, villain: bool = False) -> Stakes:
    return Stakes(hero.health, 0 if villain else max(min(actions, 3), 0), table.cities[hero.city].supply, villain)


def damage_cost(supply: int, tokens: int) -> float:
    return sum([_TOKEN[min(supply - lost, len(_TOKEN) - 1)] for lost in range(min(tokens, supply))])


def bruise_cost(health: int) -> float:
    return _BRUISE[min(health, len(_BRUISE) - 1)]


@cache
def harm(stakes: Stakes, bruises: int, times: int, damage: int) -> float:
    """The cost of suffering these Dangers."""
    delays = min(times, stakes.actions)
    bruises = min(bruises + times - delays, stakes.health)
    if stakes.villain:
        knocked_out = 0 < bruises == stakes.health
        return damage_cost(stakes.supply, damage + knocked_out) + 0.02 * bruises + knocked_out
    hurt = sum([bruise_cost(stakes.health - taken) for taken in range(bruises)])
    return damage_cost(stakes.supply, damage) + delays * LOST_ACTION + hurt


@cache
def least_harm(stakes: Stakes, bruises: int, times: int, damage: int, stops: int) -> float:
    """The same, after so many stops that can go on any Danger."""
    if stops >= bruises + times + damage:
        return 0.0
    if not stops:
        return harm(stakes, bruises, times, damage)
    fewer = [(bruises - 1, times, damage), (bruises, times - 1, damage), (bruises, times, damage - 1)]
    return min([least_harm(stakes, *left, stops - 1) for left in fewer if min(left) >= 0])


@cache
def _rolls(die: Counts, dice: int) -> list[tuple[Counts, float]]:
    rolls: dict[Counts, float] = {(0, 0, 0, 0): 1.0}
    for _ in range(dice):
        before, rolls = rolls, {}
        for (roll, chance), (face, sides) in product(before.items(), Counter(die).items()):
            after = (*roll[:face], roll[face] + 1, *roll[face + 1 :])
            rolls[after] = rolls.get(after, 0.0) + chance * sides / len(die)
    return list(rolls.items())


@lru_cache(maxsize=100_000)
def _expected(die: Counts, dice: int, stakes: Stakes, stops: Counts) -> float:
    total = 0.0
    for roll, chance in _rolls(die, dice):
        damage = max(roll[LOCATION] - stops[LOCATION], 0) + max(roll[CLASSMATE] - stops[CLASSMATE], 0)
        bruises = max(roll[BRUISE] - stops[BRUISE], 0)
        total += chance * least_harm(stakes, bruises, max(roll[TIME] - stops[TIME], 0), damage, stops[ANY])
    return total


def risk(table: Table, task: int, stakes: Stakes, stops: list[float]) -> float:
    """The harm to expect from a task. A fraction of a stop is a chance of having it."""
    dice = table.box.tasks[task].dice
    whole = int(stops[ANY])
    if whole >= dice:
        return 0.0
    die = tuple(table.box.die)
    named = [min(int(count + 0.5), 2) for count in stops[:ANY]]
    low = _expected(die, dice, stakes, (*named, whole))
    part = stops[ANY] - whole
    return low + part * (_expected(die, dice, stakes, (*named, whole + 1)) - low) if part else low


def stops_of(table: Table, hero: Hero, task: int) -> list[float]:
    """What a hero's hand and Power could stop on a task."""
    suits = table.box.tasks[task].suits
    stops = [0.0] * (ANY + 1)
    for card in each(hero.hand):
        costume = table.box.costumes[card]
        matches = sum([symbol in suits for symbol in costume.symbols])
        if matches:
            stops[ANY] += matches
        elif 0 <= costume.second < ANY:
            stops[costume.second] += 1
        elif costume.second >= ANY:
            stops[ANY] += 0.4
    stops[ANY] += power_stops(table, hero, suits)
    return stops


def pooled(own: list[float], other: list[float], share: float) -> list[float]:
    return [mine + share * theirs for mine, theirs in zip(own, other, strict=True)]
