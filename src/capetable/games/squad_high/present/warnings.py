"""Warns a player of a move that is likely to be a mistake. It reads only what the seat may know.

The page shows the warning for a one-touch move before it is chosen, so such a warning must name its move.
"""

from typing import Final

from capetable.core.bits import each
from capetable.games.squad_high.ai.heuristics import portals
from capetable.games.squad_high.ai.heuristics.danger_costs import actions_left
from capetable.games.squad_high.ai.heuristics.task_sharing import overdue, turns_left
from capetable.games.squad_high.pack.glossary import counted, join_with_and
from capetable.games.squad_high.rules import abilities, actions, constants
from capetable.games.squad_high.rules.constants import NONE
from capetable.games.squad_high.rules.frames import Fight, Icon, Turn
from capetable.games.squad_high.rules.options import options
from capetable.games.squad_high.rules.position import Hero, Table

# Stands for any Study among the icons that an action may bring.
_STUDY: Final = -2
# With a lower threshold, the Portal warning would appear on most Days.
_LEAST_CHANCE: Final = 0.05
_FAILING: Final = "will end the Day with an F, unless something else lets you Study."


def warnings(table: Table, seat: int, action: int) -> list[str]:
    frame = table.top_frame()
    if not isinstance(frame, Turn | Icon | Fight) or table.heroes[frame.hero].seat != seat:
        return []
    hero = table.heroes[frame.hero]
    if table.cities[hero.city].finished:
        return []
    verb, number = actions.decode(action)
    if isinstance(frame, Turn):
        found = _in_turn(table, hero, frame, verb, number) if verb in ("visit", "fight", "close", "done") else []
    elif isinstance(frame, Icon):
        found = [_wasted_icon(table, hero, frame, number)] if verb == "icon" else []
    else:
        found = [_lost_time(table, hero, frame)] if verb == "done" else []
    return [words for words in found if words]


def _in_turn(table: Table, hero: Hero, turn: Turn, verb: str, number: int) -> list[str]:
    gains: set[int] = set()
    space = NONE
    if verb == "visit":
        space, option = divmod(number, actions.OPTIONS)
        gains = _gains(table, hero, table.cities[hero.city].icons[space], option, 0)
    elif verb == "fight":
        gains = gains.union(*(_all_gains(table, hero, icon, 0) for icon in table.components.tasks[number].reward))
    spent = int(not turn.acted)
    last = turns_left(table, hero) == spent
    found = [_getaway(table, hero, spent, verb, number, gains)]
    if overdue(table, hero) > _studies_left(table, hero, spent, space) + (_STUDY in gains):
        found.append(f"You {_FAILING}")
    if last and verb != "close":
        found.append(_third_portal(table))
    return found


def _third_portal(table: Table) -> str:
    """Warns of a third Portal, but only while there is a Portal that could be closed."""
    standing = table.portals().bit_count()
    danger = portals.danger(table) if standing else 0
    if standing == constants.RIFTS - 1:
        return "One more Portal ends the game." if danger else ""
    return "Two more Portals end the game, and the next Crimes could bring both." if danger > _LEAST_CHANCE else ""


def _gains(table: Table, hero: Hero, icon: int, option: int, visited: int) -> set[int]:
    """Returns the icons that one use of an icon may bring, including through a friend's Help."""
    if option < actions.DRAW:
        return {_STUDY}
    if icon == constants.SPECIAL:
        # The warnings are only for what is sure, so count whatever any Special icon gives.
        steps = [step for ability in table.components.triggers["special"] for step in ability.steps]
        icons = {step.icon for step in steps if step.do == "gain"}
        return icons | {_STUDY for one in icons if one < constants.CHAT or one == constants.WILD_STUDY}
    if not actions.HELP <= option < actions.PEEK:
        return {icon}
    city, classmate = table.cities[hero.city], option - actions.HELP
    gains = _all_gains(table, hero, table.help_icon(city, classmate), visited | 1 << classmate)
    if city.friends[classmate] == hero.number:
        gains.add(constants.HEAL if city.sweethearts >> classmate & 1 else constants.LIKE)
    return gains


def _all_gains(table: Table, hero: Hero, icon: int, visited: int) -> set[int]:
    ways = options(table, hero, icon, visited)
    return {gain for option in ways for gain in _gains(table, hero, icon, option, visited)}


def _getaway(table: Table, hero: Hero, spent: int, verb: str, number: int, gains: set[int]) -> str:
    city, components = table.cities[hero.city], table.components
    if not city.open_tasks:
        return ""
    later = [turns_left(table, other) - spent * (other is hero) for other in table.heroes]
    # An ability may still find an action, as Super Speed and Night Owl do.
    if verb == "visit" and _can_follow_up(table, hero, gains):
        return ""
    if table.time == constants.NIGHT and any(
        _can_still_act(table, other, later[other.number] + (other is hero and _STUDY in gains))
        for other in table.heroes
    ):
        return ""
    tasks = city.open_tasks
    if verb == "fight":
        tasks &= ~(3 << number // 2 * 2 if len(city.heroes) == 1 else 1 << number)
    if left := sum(later[other] for other in city.heroes):
        # Letting a Crime get away is often right, so warn early only if it would lose the game.
        missed = tasks.bit_count() - left * (2 if len(city.heroes) == 1 else 1)
        loses = missed >= city.supply
        return "Too few actions will be left: a Crime will get away and take the last token." if loses else ""
    names = list(dict.fromkeys(components.crimes[task // 2].name for task in each(tasks)))
    if not names:
        return ""
    cost = "the last token" if tasks.bit_count() >= city.supply else counted(tasks.bit_count(), "damage token")
    gets, takes = ("gets", "takes") if len(names) == 1 else ("get", "take")
    when = "if you end the turn" if verb == "done" else "after this action"
    return f"{join_with_and(names)} {gets} away {when}, and {takes} {cost}."


def _can_follow_up(table: Table, hero: Hero, gains: set[int]) -> bool:
    ability = abilities.follow_up_fight(table, hero)
    likes = table.players[hero.seat].likes + (constants.LIKE in gains)
    return ability is not None and likes >= ability.cost and (hero.health > 0 or constants.HEAL in gains)


def _can_still_act(table: Table, hero: Hero, marks_to_come: int) -> bool:
    for ability in abilities.of_hero(table, hero):
        funds = abilities.funds(table, hero, ability) + marks_to_come * (ability.kind == "student")
        if funds >= ability.cost and any(step.do in ("take-back", "complete") for step in ability.steps):
            return True
    return False


def _studies_left(table: Table, hero: Hero, spent: int, excluded: int = NONE) -> int:
    """Counts the Studies that a hero could still fit in today after `spent` more actions. Each needs a free space."""
    if overdue(table, hero) <= 0:
        return 0
    city = table.cities[hero.city]
    total = 0
    for time in range(table.time, constants.NIGHT + 1):
        tokens = actions_left(hero, time * 2, 2)
        lost = min(tokens, spent)
        spent -= lost
        free = each(table.components.spaces_at[time] & ~constants.SAVED_CITY_SPACES)
        icons = [
            city.icons[at] for at in free if at != excluded and not city.taken >> at & 1 and city.icons[at] != NONE
        ]
        total += min(tokens - lost, sum(_STUDY in _all_gains(table, hero, icon, 0) for icon in icons))
    return total


def _wasted_icon(table: Table, hero: Hero, frame: Icon, option: int) -> str:
    if _STUDY in _gains(table, hero, frame.icon, option, frame.visited):
        return ""
    needed = overdue(table, hero) > _studies_left(table, hero, 0)
    if needed and _STUDY in _all_gains(table, hero, frame.icon, frame.visited):
        return f"Pass up this Study, and you {_FAILING}"
    return ""


def _lost_time(table: Table, hero: Hero, fight: Fight) -> str:
    if fight.stage != "play" or fight.neighborhood == NONE:
        return ""
    rewards = sum(_STUDY in _all_gains(table, hero, icon, 0) for icon in table.components.tasks[fight.task].reward)
    needed = overdue(table, hero) - rewards
    if _studies_left(table, hero, fight.dangers().count(constants.TIME)) < needed <= _studies_left(table, hero, 0):
        return f"Lose this Time, and you {_FAILING}"
    return ""
