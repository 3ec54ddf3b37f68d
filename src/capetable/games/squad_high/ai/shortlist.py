"""Picks the moves to search. Each has a gap: how far its score is behind the best, measured in ordinary actions."""

from typing import Final

from capetable.games.squad_high.ai.heuristics.fights import Tactics
from capetable.games.squad_high.ai.heuristics.task_sharing import NEVER
from capetable.games.squad_high.rules import abilities, actions
from capetable.games.squad_high.rules.constants import BRUISE, NONE, PATROL
from capetable.games.squad_high.rules.fight_options import fight_actions
from capetable.games.squad_high.rules.frames import Fight, LastCall, Meetup
from capetable.games.squad_high.rules.position import Hero, Table

# The most moves of each kind to search. A kind is a way to use an icon, or a verb.
_MOST_OF: Final = {"study": 1, "draw": 3, "take back": 2, "meet": 3, "help": 2, "peek": 3, "patrol": 2, "close": 0}
_DEFAULT_MOST: Final = 4
_MOST_MOVES: Final = 12
_LARGEST_GAP: Final = 4.0
# The easy bot picks at random among moves within this gap of the best.
_EASY_BOT_GAP: Final = 0.5
# The gap given to the other moves where the heuristics only pick one and do not score the rest.
_ALTERNATIVE_GAP: Final = -0.3


def _option_group(option: int) -> tuple[str, int]:
    """Returns the kind of an icon's use, and a number that distinguishes it from others of that kind."""
    if option < actions.DRAW:
        return "study", 0
    if option < actions.TAKE_BACK:
        return "draw", option
    if option < actions.MEET:
        return "take back" if option == actions.TAKE_BACK else "do", NONE
    if option < actions.PEEK:
        return "meet" if option < actions.HELP else "help", option
    return "peek", (option - actions.PEEK) // 3


def _move_group(table: Table, hero: Hero, action: int) -> tuple[str, int]:
    """Returns a key that is shared by moves with nearly the same effect."""
    verb, number = actions.decode(action)
    if verb == "visit" or verb == "double":
        icon = table.cities[hero.city].icons[number // actions.OPTIONS]
        kind, detail = ("patrol", number) if icon == PATROL else _option_group(number % actions.OPTIONS)
        if verb == "double":
            return verb, icon * actions.OPTIONS + number % actions.OPTIONS
        return kind, icon if detail == NONE else detail
    return _option_group(number) if verb == "icon" else (verb, number)


def gaps(table: Table, legal: list[int], scores: list[float]) -> list[float]:
    """Returns each action's score minus the best score."""
    best = max(scores)
    if isinstance(table.top_frame(), LastCall):
        floors = [-NEVER if actions.is_for_people(action) else _ALTERNATIVE_GAP for action in legal]
        return [max(score - best, floors[index]) for index, score in enumerate(scores)]
    return [score - best for score in scores]


def shortlist(table: Table, seat: int, legal: list[int], scores: list[float]) -> dict[int, float]:
    """Returns the moves to search, best first, with their gaps."""
    behind = gaps(table, legal, scores)
    ranked = [(legal[index], -gap) for gap, index in sorted([(-gap, index) for index, gap in enumerate(behind)])]
    first = ranked[0][0]
    if not table.frames:
        # Everyone waits for the starting Costumes, and the luck of the draws would swamp a search.
        return {first: 0.0} if table.phase == "costumes" else dict(ranked)
    hero = table.hero_at(seat)
    frame = table.frames[-1]
    closing = actions.CLOSE <= first < actions.USE_ICON
    answering = isinstance(frame, Meetup) and frame.stage != "bond"
    if closing or answering or table.cities[hero.city].finished or not table.waiting >> seat & 1:
        return {first: 0.0}
    if isinstance(frame, Fight):
        others = [action for action in _in_fight(table, hero, frame, legal) if action != first]
        return {first: 0.0} | dict.fromkeys(others, _ALTERNATIVE_GAP)
    found: dict[int, float] = {}
    kinds: dict[str, list[int]] = {}
    for action, gap in ranked:
        if gap < -_LARGEST_GAP or len(found) == _MOST_MOVES:
            break
        kind, detail = _move_group(table, hero, action)
        taken = kinds.setdefault(kind, [])
        if detail not in taken and len(taken) < _MOST_OF.get(kind, _DEFAULT_MOST):
            found[action] = gap
            taken.append(detail)
    return found


def plausible(table: Table, seat: int, legal: list[int], scores: list[float]) -> list[int]:
    # A fight has many moves in a row, so picking at random would waste the whole hand.
    margin = 0.0 if isinstance(table.top_frame(), Fight) else _EASY_BOT_GAP
    return [action for action, gap in shortlist(table, seat, legal, scores).items() if gap >= -margin]


def _person_could_help(table: Table, hero: Hero, fight: Fight) -> bool:
    others = [other for other in table.heroes if other is not hero and not fight.passed >> other.number & 1]
    people = [other for other in others if other.number != fight.hero and table.people >> other.seat & 1]
    return any(fight_actions(table, person, fight) for person in people)


def _in_fight(table: Table, hero: Hero, fight: Fight, legal: list[int]) -> list[int]:
    """Lists the moves to search in a fight: finishing, and each card and ability aimed at the worst Danger."""
    if fight.stage == "dangers" or not fight.stoppable():
        return []
    worst = Tactics(table, hero, fight).worst()
    found: list[int] = []
    for action in legal:
        verb, number = actions.decode(action)
        if verb == "play":
            use = number % actions.USES
            wanted = use in (actions.FOR_SUIT + worst, actions.FOR_SECOND, actions.FOR_ABILITY + worst)
        elif verb == "ability":
            ability = abilities.used_by(table, hero, action)
            assert ability is not None
            step, detail = ability.steps[0], action - ability.action
            if step.do == "change" and ability.direct:
                wanted = detail == worst * 4 + BRUISE
            else:
                wanted = not (ability.direct and step.picks_hero) or detail // step.stride in (hero.number, fight.hero)
        elif verb == "done":
            # In a playout a person helps as a bot would, but they may have other plans for their cards.
            wanted = not _person_could_help(table, hero, fight)
        else:
            wanted = verb == "danger"
        if wanted:
            found.append(action)
    return found[:_MOST_MOVES]
