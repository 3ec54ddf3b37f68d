"""Works out, before the roll, how many dice the heroes can stop, and their chance of stopping them all.

It counts the plays that the bots plan with, so a long chain of refreshes can do better than it says.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import Final, NamedTuple

from capetable.games.squad_high.ai.heuristics.resources import Play, Prices, Resources
from capetable.games.squad_high.rules import lasting, teamwork
from capetable.games.squad_high.rules.components import Ability
from capetable.games.squad_high.rules.constants import ALL_FOUR, MAX_DICE, NONE
from capetable.games.squad_high.rules.frames import Fight, VillainFight
from capetable.games.squad_high.rules.knowledge import Knowledge
from capetable.games.squad_high.rules.position import Hero, Table
from capetable.games.squad_high.rules.reach import can_reach

# A set of rolls is an integer with a bit for each roll. The bit's number has a digit for how many dice show each face,
# so a shift adds a die to every roll in the set at once. Python's sets are too slow for every task of every turn.
Rolls = int
_FACES: Final = [0, 1, 2, 3]
_PLACE: Final = [(MAX_DICE + 2) ** face for face in _FACES]
_NO_DICE: Final = 1
# The rolls that can be stopped, by how many dice can still be changed.
Stoppable = dict[int, Rolls]


class Odds(NamedTuple):
    # How many of the dice can be stopped, after the worst roll and after the best.
    fewest: int
    most: int
    # The chance that all of them can.
    clean: float


def at_crime(known: Knowledge, task: int) -> str:
    fight = Fight(known.hero.number, task, [])
    fight.neighborhood = known.components.crimes[task // 2].neighborhood
    return _in_words(known, fight)


def at_villain(known: Knowledge, hero: int) -> str:
    frame = known.table.top_frame()
    assert isinstance(frame, VillainFight)
    fight = Fight(hero, frame.tasks[0], [])
    fight.veterans = frame.veterans
    return _in_words(known, fight) if known.table.heroes[hero].health else ""


def _in_words(known: Knowledge, fight: Fight) -> str:
    components = known.components
    # With such cards, the dice that are rolled may not be the dice that must be stopped.
    if components.triggers and components.verbs & {"lock", "toughen", "roll", "reroll"}:
        return ""
    dice, alone, helped = odds(known.table, fight)
    chance, with_help = _percent(alone.clean), _percent(helped.clean)
    chance += f" alone, {with_help} with help" * (with_help != chance)
    words = f"Chance to stop {'the die' if dice == 1 else f'all {dice} dice'}: {chance}."
    if dice == 1 or alone.fewest == dice:
        return words
    who = "you" if fight.hero == known.hero.number else "they"
    more = " Help can stop more." * (not helped.clean and helped[:2] != alone[:2])
    return f"{words} Alone, {who} can stop {_how_many(alone)}.{more}"


def _how_many(found: Odds) -> str:
    if found.fewest == found.most:
        return str(found.most or "none")
    return f"at least {found.fewest}" if found.fewest else f"up to {found.most}"


def _percent(chance: float) -> str:
    """Rounding never makes a thing look certain or impossible."""
    return f"{chance:.0%}" if chance in (0, 1) else f"{min(max(chance, 0.01), 0.99):.0%}"


def odds(table: Table, fight: Fight) -> tuple[int, Odds, Odds]:
    """For a fight that is not yet rolled: its number of dice, the fighter's odds alone, and their odds with help."""
    table = table.copy()
    table.frames.append(fight)
    fighter = table.heroes[fight.hero]
    dice = min(max(lasting.adjusted(table, fighter, "dice", table.components.tasks[fight.task].dice), 1), MAX_DICE)
    helped = alone = _with_hero({0: _NO_DICE}, table, fighter, fight, dice)
    for hero in table.heroes:
        reaches = teamwork.takes_part(table, hero, fight) or (hero.health and can_reach(table, hero, fight))
        if hero is not fighter and reaches:
            helped = _with_hero(helped, table, hero, fight, dice)
    return dice, _summary(table, alone, dice), _summary(table, helped, dice)


def _with_hero(before: Stoppable, table: Table, hero: Hero, fight: Fight, dice: int) -> Stoppable:
    """Adds what one hero can stop, with or without first refreshing, converting or gaining a Like."""
    plain = Resources(table, hero, fight, Prices(table, hero, fight))
    plain.out_of_range = not teamwork.takes_part(table, hero, fight)
    plain.abilities = list(filter(_counts, plain.abilities))
    after: Stoppable = {}
    for resources in [plain] if plain.out_of_range else [plain, *(each for _, each in plain.preparations())]:
        resources.abilities = plain.abilities
        found = {(resources.likes, changes): rolls for changes, rolls in before.items()}
        for alternatives in resources.play_groups(_FACES):
            for (likes, changes), rolls in list(found.items()):
                for play in alternatives:
                    if play.likes <= likes:
                        key = likes - play.likes, min(changes + (play.becomes != NONE), dice)
                        found[key] = found.get(key, 0) | _with_play(rolls, play, dice)
        for (_, changes), rolls in found.items():
            after[changes] = after.get(changes, 0) | rolls
    return after


def _counts(ability: Ability) -> bool:
    """A stop that costs health is not clean, and only a change to any face is counted."""
    first = ability.steps[0]
    hurts = any(step.what == "health" for step in ability.payments + ability.steps)
    return not hurts and (first.do != "change" or first.kinds == first.to == ALL_FOUR)


def _with_play(rolls: Rolls, play: Play, dice: int) -> Rolls:
    if play.face != NONE and play.becomes == NONE:
        rolls = _with_dice(rolls, [play.face], play.most, dice)
    if play.stops:
        rolls = _with_dice(rolls, _FACES, play.stops, dice)
    return rolls if play.also == NONE else _with_dice(rolls, [play.also], 1, dice)


def _with_dice(rolls: Rolls, faces: list[int], most: int, dice: int) -> Rolls:
    """Adds to each roll from one to `most` dice with these faces."""
    found = 0
    for _ in range(min(most, dice)):
        more = 0
        for face in faces:
            more |= rolls << _PLACE[face]
        rolls = more & _all_rolls(dice)
        found |= rolls
    return found


def _summary(table: Table, stoppable: Stoppable, dice: int) -> Odds:
    rolls = 0
    for changes in range(max(stoppable), -1, -1):
        rolls = _with_change(rolls, dice) | stoppable.get(changes, 0)
    # By how many dice get through: the rolls that can be held to so few.
    held = [rolls]
    for _ in range(dice):
        held.append(held[-1] | _with_dice(held[-1], _FACES, 1, dice))
    die = table.components.die
    by_ways = _by_ways(tuple([die.count(face) for face in _FACES]), dice)
    possible = sum(by_ways.values())
    at_worst = next(through for through, each in enumerate(held) if each & possible == possible)
    at_best = next(through for through, each in enumerate(held) if each & possible)
    clean = sum(ways * (rolls & each).bit_count() for ways, each in by_ways.items())
    return Odds(dice - at_worst, dice - at_best, clean / len(die) ** dice)


@lru_cache(maxsize=64)
def _by_ways(sides: tuple[int, ...], dice: int) -> dict[int, Rolls]:
    """Groups the possible rolls by how many ways each can come up. `sides` counts the die's sides with each face."""
    found: dict[int, Rolls] = {}
    for bit, counts in _rolls(dice):
        orders = factorial(dice) // prod(map(factorial, counts))
        if ways := orders * prod([sides[face] ** counts[face] for face in _FACES]):
            found[ways] = found.get(ways, 0) | 1 << bit
    return found


def _with_change(rolls: Rolls, dice: int) -> Rolls:
    """Adds the rolls that differ from one of these in a single die."""
    fewer = 0
    for face in _FACES:
        fewer |= (rolls & _with_dice(_all_rolls(dice), [face], 1, dice)) >> _PLACE[face]
    return rolls | _with_dice(fewer, _FACES, 1, dice)


def _rolls(dice: int) -> Iterator[tuple[int, list[int]]]:
    """Each roll of so many dice: its bit's number, and how many dice show each face."""
    for faces in combinations_with_replacement(_FACES, dice):
        yield sum(_PLACE[face] for face in faces), [faces.count(face) for face in _FACES]


@cache
def _all_rolls(most_dice: int) -> Rolls:
    return sum(1 << bit for dice in range(most_dice + 1) for bit, _ in _rolls(dice))
