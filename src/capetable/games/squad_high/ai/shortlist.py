"""Picks the moves worth searching, and how far the heuristics put each behind the best, in ordinary actions."""

from typing import Final

from capetable.games.squad_high.ai.heuristics.fights import Tactics
from capetable.games.squad_high.ai.heuristics.task_sharing import NEVER
from capetable.games.squad_high.rules import actions
from capetable.games.squad_high.rules.components import ABILITIES, BRUISE, NONE, PATROL
from capetable.games.squad_high.rules.frames import Fight, LastCall, Meetup
from capetable.games.squad_high.rules.position import Hero, Table
from capetable.games.squad_high.rules.teamwork import fight_actions

# The most moves of one kind, which is a way to use an icon or else a verb.
_MOST: Final = {"study": 1, "draw": 3, "take back": 2, "meet": 3, "help": 2, "peek": 3, "patrol": 2, "close": 0}
_MOST_OF_THE_REST: Final = 4
_WIDTH: Final = 12
_REACH: Final = 4.0
# A beginner cannot tell moves apart that are this close.
_BLUR: Final = 0.5
# Where the heuristics say only yes or no, the gap of the other answer.
_SECOND_OPINION: Final = -0.3


def _use(option: int) -> tuple[str, int]:
    """The kind of an icon's use, and what tells it from others of that kind."""
    if option < actions.DRAW:
        return "study", 0
    if option < actions.TAKE_BACK:
        return "draw", option
    if option < actions.MEET:
        return "take back" if option == actions.TAKE_BACK else "do", NONE
    if option < actions.PEEK:
        return "meet" if option < actions.HELP else "help", option
    return "peek", (option - actions.PEEK) // 3


def _sort(table: Table, hero: Hero, action: int) -> tuple[str, int]:
    """Moves of the same sort come to nearly the same."""
    verb, number = actions.read(action)
    if verb == "visit" or verb == "double":
        icon = table.cities[hero.city].icons[number // actions.OPTIONS]
        kind, detail = ("patrol", number) if icon == PATROL else _use(number % actions.OPTIONS)
        if verb == "double":
            return verb, icon * actions.OPTIONS + number % actions.OPTIONS
        return kind, icon if detail == NONE else detail
    return _use(number) if verb == "icon" else (verb, number)


def gaps(table: Table, legal: list[int], scores: list[float]) -> list[float]:
    """How far behind the best each action is, 0 or less."""
    best = max(scores)
    if table.frames and isinstance(table.frames[-1], LastCall):
        floors = [_SECOND_OPINION if action < actions.LOOK else -NEVER for action in legal]
        return [max(score - best, floors[index]) for index, score in enumerate(scores)]
    return [score - best for score in scores]


def shortlist(table: Table, seat: int, legal: list[int], scores: list[float]) -> dict[int, float]:
    """Best first."""
    behind = gaps(table, legal, scores)
    ranked = [(legal[index], -gap) for gap, index in sorted([(-gap, index) for index, gap in enumerate(behind)])]
    if not table.frames:
        return dict(ranked)
    first = ranked[0][0]
    hero = table.heroes[table.players[seat].hero]
    frame = table.frames[-1]
    closing = actions.CLOSE <= first < actions.USE_ICON
    answering = isinstance(frame, Meetup) and frame.stage != "bond"
    if closing or answering or table.cities[hero.city].finished or not table.waiting >> seat & 1:
        return {first: 0.0}
    if isinstance(frame, Fight):
        others = [action for action in _in_fight(table, hero, frame, legal) if action != first]
        return {first: 0.0} | dict.fromkeys(others, _SECOND_OPINION)
    found: dict[int, float] = {}
    kinds: dict[str, list[int]] = {}
    for action, gap in ranked:
        if gap < -_REACH or len(found) == _WIDTH:
            break
        kind, detail = _sort(table, hero, action)
        taken = kinds.setdefault(kind, [])
        if detail not in taken and len(taken) < _MOST.get(kind, _MOST_OF_THE_REST):
            found[action] = gap
            taken.append(detail)
    return found


def plausible(table: Table, seat: int, legal: list[int], scores: list[float]) -> list[int]:
    # Among a roll's many moves, chance would throw the whole hand away.
    blur = 0.0 if table.frames and isinstance(table.frames[-1], Fight) else _BLUR
    return [action for action, gap in shortlist(table, seat, legal, scores).items() if gap >= -blur]


def _could_fall_to_a_person(table: Table, hero: Hero, fight: Fight) -> bool:
    others = [other for other in table.heroes if other is not hero and not fight.passed >> other.number & 1]
    people = [other for other in others if other.number != fight.hero and table.people >> other.seat & 1]
    return any(fight_actions(table, person, fight) for person in people)


def _in_fight(table: Table, hero: Hero, fight: Fight, legal: list[int]) -> list[int]:
    """To finish; and each card and ability, aimed at the worst Danger where it can be."""
    if fight.stage == "dangers" or not fight.dangers():
        return []
    worst = Tactics(table, hero, fight).worst()
    found: list[int] = []
    for action in legal:
        verb, number = actions.read(action)
        if verb == "play":
            use = number % actions.USES
            wanted = use in (actions.FOR_SUIT + worst, actions.FOR_SECOND, actions.AS_BEAM + worst)
        elif verb == "ability":
            ability, detail = ABILITIES[number // actions.DETAILS], number % actions.DETAILS
            if ability == "change-die":
                wanted = detail == worst * 4 + BRUISE
            else:
                wanted = ability != "refresh-colour" or detail // 4 in (hero.number, fight.hero)
        elif verb == "done":
            # In a playout a person helps as a bot would, but they may have other plans for their cards.
            wanted = not _could_fall_to_a_person(table, hero, fight)
        else:
            wanted = verb == "danger"
        if wanted:
            found.append(action)
    return found[:_WIDTH]
