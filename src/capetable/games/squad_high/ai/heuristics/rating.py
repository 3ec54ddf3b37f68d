"""Scores a seat's legal actions, by passing each kind of decision to its own heuristics."""

from typing import Final

from capetable.games.squad_high.ai.heuristics.abilities import power_rating, student_rating
from capetable.games.squad_high.ai.heuristics.fights import Tactics
from capetable.games.squad_high.ai.heuristics.friends import rate_answer
from capetable.games.squad_high.ai.heuristics.icon_values import IconValues
from capetable.games.squad_high.ai.heuristics.resources import is_planned
from capetable.games.squad_high.ai.heuristics.starting_costumes import rate_starting_costumes
from capetable.games.squad_high.ai.heuristics.step_values import StepValues, rate_effect
from capetable.games.squad_high.ai.heuristics.students import any_time_margin
from capetable.games.squad_high.ai.heuristics.task_sharing import NEVER
from capetable.games.squad_high.ai.heuristics.turns import FREE, rate_turn
from capetable.games.squad_high.ai.heuristics.villain import assignments
from capetable.games.squad_high.rules import abilities, actions
from capetable.games.squad_high.rules.constants import MAX_IDENTITIES
from capetable.games.squad_high.rules.frames import (
    Bonus,
    Effect,
    Fight,
    Frame,
    Icon,
    Laundry,
    Meetup,
    Prep,
    Turn,
    VillainFight,
)
from capetable.games.squad_high.rules.knowledge import Knowledge
from capetable.games.squad_high.rules.multiverse import counterpart
from capetable.games.squad_high.rules.position import Hero, Table

# With this much harm left in a fight, it is worth spending Marks or the Time Double.
_EMERGENCY: Final = 3.0


def rate(known: Knowledge, legal: list[int]) -> list[float]:
    """Scores each of the legal actions, which must be in ascending order."""
    if not legal:
        return []
    table = known.table
    if table.phase == "costumes":
        return rate_starting_costumes(table, table.hero_at(known.seat), legal)
    if not table.frames:
        return [_identity(table, known.seat, action) for action in legal]
    hero = table.hero_at(known.seat)
    frame = table.frames[-1]
    # Outside a turn or a fight, only what the prompt asks for is worth rating. Abilities can wait.
    open_ended = isinstance(frame, (Turn, Fight))
    own = [
        action
        for action in legal
        if not actions.is_free(action) and (open_ended or abilities.used_by(table, hero, action) is None)
    ]
    emergency = False
    scores: list[float] = []
    if own and isinstance(frame, Fight):
        scores, emergency = _fight(table, hero, frame, own)
    elif own:
        scores = _prompt(known, hero, frame, own)
    if len(own) == len(legal):
        return scores
    values = StepValues(table, emergency)
    rated = dict(zip(own, scores, strict=True))
    return [rated[action] if action in rated else _unprompted(values, hero, action) for action in legal]


def _unprompted(values: StepValues, hero: Hero, action: int) -> float:
    ability = abilities.used_by(values.table, hero, action)
    if ability is None or ability.when != "any-time":
        return -3 * NEVER
    margin = any_time_margin(values, hero, ability, abilities.detail_of(ability, action))
    return 2 * FREE + margin if margin > 0 else -2 * NEVER


def _identity(table: Table, seat: int, action: int) -> float:
    components = table.components
    verb, number = actions.decode(action)
    if verb == "hero":
        student, power = divmod(number, MAX_IDENTITIES)
        return student_rating(components.students[student]) + power_rating(components.powers[power])
    # Copy whichever card is further above the usual, and draw for the other.
    original = table.players[counterpart(table, seat)]
    values = list(map(power_rating, components.powers) if number else map(student_rating, components.students))
    return values[original.power if number else original.student] - sum(values) / len(values)


def _fight(table: Table, hero: Hero, fight: Fight, legal: list[int]) -> tuple[list[float], bool]:
    """Returns the scores, and whether the hero has run out of plays with much harm still to come."""
    scores = [0.0 if action == actions.DONE else -1.0 for action in legal]
    if fight.stage == "dangers":
        return scores, False
    choice, harm = Tactics(table, hero, fight).choice(legal)
    if choice != actions.DONE:
        scores[legal.index(choice)] = 1.0
        return scores, False
    values = StepValues(table, harm > 0)
    for index, action in enumerate(legal):
        ability = abilities.used_by(table, hero, action)
        if ability is None:
            continue
        verb, number = actions.decode(action)
        if verb == "double" and harm >= _EMERGENCY:
            scores[index] = values.icons(hero).visit(number // actions.OPTIONS, number % actions.OPTIONS) - 2.0
        elif verb != "double" and not is_planned(ability):
            card = values.icons(hero).refreshed(number // actions.USES) if verb == "play" else 0.0
            scores[index] = values.margin(hero, ability, abilities.detail_of(ability, action)) - card - 0.1
    return scores, harm >= _EMERGENCY


def _prompt(known: Knowledge, hero: Hero, frame: Frame, legal: list[int]) -> list[float]:
    table = known.table
    if isinstance(frame, Turn):
        return rate_turn(table, hero, frame, legal)
    if isinstance(frame, Effect):
        return rate_effect(table, frame, legal)
    icon_values = IconValues(table, hero)
    numbers = [actions.decode(action)[1] for action in legal]
    if isinstance(frame, Icon):
        return [icon_values.use(frame.icon, option, frame.visited) for option in numbers]
    if isinstance(frame, Prep):
        return [icon_values.new_card(card) for card in numbers]
    if isinstance(frame, Laundry):
        return [icon_values.refreshed(card) * (-1 if frame.losing else 1) for card in numbers]
    if isinstance(frame, Bonus):
        return [icon_values.heal if sweetheart else icon_values.like for sweetheart in numbers]
    if isinstance(frame, VillainFight):
        harms = assignments(table, frame)
        return [-harms[number] for number in numbers]
    if isinstance(frame, Meetup) and frame.stage == "bond":
        return [_sweetheart_value(icon_values) if sweetheart else icon_values.like for sweetheart in numbers]
    if isinstance(frame, Meetup):
        return [rate_answer(known, frame, action) for action in legal]
    return [0.0] * len(legal)


def _sweetheart_value(icon_values: IconValues) -> float:
    """There are few other ways to Heal, but one Sweetheart is enough."""
    city = icon_values.city
    has_one = any(
        friend == icon_values.hero.number and city.sweethearts >> at & 1 for at, friend in enumerate(city.friends)
    )
    return max(icon_values.heal, 0.85) * (0.6 if has_one else 1.0)
