"""Scores a seat's legal actions, by passing each kind of decision to its own heuristics."""

from typing import Final

from capetable.games.squad_high.ai.heuristics.abilities import power_appeal, student_appeal
from capetable.games.squad_high.ai.heuristics.fights import Tactics
from capetable.games.squad_high.ai.heuristics.friends import rate_answer
from capetable.games.squad_high.ai.heuristics.icon_values import IconValues
from capetable.games.squad_high.ai.heuristics.students import gift_margin, rescue_worth
from capetable.games.squad_high.ai.heuristics.task_sharing import NEVER
from capetable.games.squad_high.ai.heuristics.turns import FREE, rate_turn
from capetable.games.squad_high.ai.heuristics.villain import assignments
from capetable.games.squad_high.rules import actions
from capetable.games.squad_high.rules.components import MAX_IDENTITIES
from capetable.games.squad_high.rules.frames import Bonus, Fight, Frame, Icon, Laundry, Meetup, Prep, Showdown, Turn
from capetable.games.squad_high.rules.knowledge import Sight
from capetable.games.squad_high.rules.multiverse import counterpart
from capetable.games.squad_high.rules.position import Hero, Table

# So much harm left in a fight is worth Marks or the Time Double.
_EMERGENCY: Final = 3.0


def rate(sight: Sight, legal: list[int]) -> list[float]:
    """A score for each legal action. They must be in ascending order."""
    if not legal:
        return []
    table = sight.table
    if not table.frames:
        return [_identity(table, sight.seat, action) for action in legal]
    hero = table.heroes[table.players[sight.seat].hero]
    frame = table.frames[-1]
    # Student IDs, and what only people do, are numbered last.
    own = [action for action in legal if action < actions.STUDENT]
    emergency = False
    scores: list[float] = []
    if own and isinstance(frame, Fight):
        scores, emergency = _fight(table, hero, frame, own)
    elif own:
        scores = _prompt(sight, hero, frame, own)
    for action in legal[len(own) :]:
        if action < actions.LOOK:
            number = action - actions.STUDENT
            target = table.heroes[number // 2]
            margin = rescue_worth(table, hero, target) if emergency else gift_margin(table, hero, target, number % 2)
            scores.append(2 * FREE + margin if margin > 0 else -2 * NEVER)
        else:
            scores.append(-3 * NEVER)
    return scores


def _identity(table: Table, seat: int, action: int) -> float:
    box = table.box
    verb, number = actions.read(action)
    if verb == "hero":
        student, power = divmod(number, MAX_IDENTITIES)
        return student_appeal(box.students[student]) + power_appeal(box.powers[power])
    # Copy whichever card is further above the usual, and draw for the other.
    original = table.players[counterpart(table, seat)]
    values = [power_appeal(each) for each in box.powers] if number else [student_appeal(each) for each in box.students]
    return values[original.power if number else original.student] - sum(values) / len(values)


def _fight(table: Table, hero: Hero, fight: Fight, legal: list[int]) -> tuple[list[float], bool]:
    """The scores, and whether the hero is out of means with much harm still to come."""
    scores = [0.0 if action == actions.DONE else -1.0 for action in legal]
    if fight.stage == "dangers":
        return scores, False
    choice, harm = Tactics(table, hero, fight).choice(legal)
    if choice != actions.DONE:
        scores[legal.index(choice)] = 1.0
        return scores, False
    if harm < _EMERGENCY:
        return scores, False
    icon_values = IconValues(table, hero)
    for index, action in enumerate(legal):
        if action >= actions.DOUBLE:
            number = action - actions.DOUBLE
            scores[index] = icon_values.visit(number // actions.OPTIONS, number % actions.OPTIONS) - 2.0
    return scores, True


def _prompt(sight: Sight, hero: Hero, frame: Frame, legal: list[int]) -> list[float]:
    table = sight.table
    moves = [actions.read(action) for action in legal]
    if isinstance(frame, Turn):
        return rate_turn(table, hero, frame, moves)
    icon_values = IconValues(table, hero)
    numbers = [number for _, number in moves]
    if isinstance(frame, Icon):
        return [icon_values.use(frame.icon, option, frame.visited) for option in numbers]
    if isinstance(frame, Prep):
        return [icon_values.new_card(card) for card in numbers]
    if isinstance(frame, Laundry):
        return [icon_values.refreshed(card) * (-1 if frame.losing else 1) for card in numbers]
    if isinstance(frame, Bonus):
        return [icon_values.heal if sweetheart else icon_values.like for sweetheart in numbers]
    if isinstance(frame, Showdown):
        harms = assignments(table, frame)
        return [-harms[number] for number in numbers]
    if isinstance(frame, Meetup) and frame.stage == "bond":
        return [_sweetheart_worth(icon_values) if sweetheart else icon_values.like for sweetheart in numbers]
    if isinstance(frame, Meetup):
        return [rate_answer(sight, frame, action) for action in legal]
    return [0.0] * len(legal)


def _sweetheart_worth(icon_values: IconValues) -> float:
    """There are few other ways to Heal, but one Sweetheart is enough."""
    city = icon_values.city
    has_one = any(
        friend == icon_values.hero.number and city.sweethearts >> at & 1 for at, friend in enumerate(city.friends)
    )
    return max(icon_values.heal, 0.85) * (0.6 if has_one else 1.0)
