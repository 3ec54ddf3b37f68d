"""Chooses what a bot says at the table. It reads only public information, so it cannot give a trait away."""

from capetable.core.bits import each
from capetable.games.squad_high.ai.heuristics.icon_values import IconValues
from capetable.games.squad_high.ai.heuristics.task_sharing import TaskSharing, last_request, overdue, turns_left
from capetable.games.squad_high.rules import actions
from capetable.games.squad_high.rules.abilities import can_follow_up
from capetable.games.squad_high.rules.constants import MAX_PLAYERS, NIGHT, PATROL, SPENT
from capetable.games.squad_high.rules.frames import Turn
from capetable.games.squad_high.rules.knowledge import Knowledge
from capetable.games.squad_high.rules.position import Hero, Table


def remark(known: Knowledge, action: int, by_heuristics: bool = True) -> str | None:
    """Returns a remark, or None. A bot speaks only when it places its action token, so at most once a turn.

    It announces its next move only with `by_heuristics`, since a searching bot may then choose differently.
    """
    table = known.table
    turn = table.top_frame()
    verb, number = actions.decode(action)
    if len(table.heroes) == 1:
        # In Solo there is nobody to plan with, or to help.
        return None
    if not isinstance(turn, Turn) or turn.acted or verb not in ("visit", "fight", "close"):
        return None
    hero = table.heroes[turn.hero]
    if verb == "visit" and actions.MEET <= number % actions.OPTIONS < actions.HELP:
        # The remark would be shown as the start of the Meetup.
        return None
    lines = _replies_to_requests(table, hero, verb, number)
    if not lines and verb == "close":
        where = table.components.neighborhoods[number // MAX_PLAYERS].name
        lines = [f"I’m closing the Portal in {where} before a third one opens.", "Too many Portals for me. In I go!"]
    if not lines and verb == "visit":
        icon_values = IconValues(table, hero, True)
        lines = (_plans(icon_values) if by_heuristics else []) or _visit(icon_values, *divmod(number, actions.OPTIONS))
    # Vary the wording by turn and by hero.
    return lines[(table.day + turn.token + hero.number) % len(lines)] if lines else None


def _replies_to_requests(table: Table, hero: Hero, verb: str, number: int) -> list[str]:
    if verb == "fight" and last_request(table, hero.number, number):
        name = table.components.tasks[number].name
        return [f"You asked, so I’m taking {name}.", f"{name}? I’m on it.", f"Sure, I’ll take {name}."]
    for asked, task, _ in reversed(table.wishes):
        still_open = table.cities[hero.city].open_tasks >> task & 1
        if asked == hero.number and still_open and last_request(table, asked, task) is False and number != task:
            name = table.components.tasks[task].name
            return [f"All right, I’m leaving {name} alone.", f"I’ll stay out of {name}, as you asked."]
    return []


def _is_sure_to_take(icon_values: IconValues, task: int) -> bool:
    """Whether a task will still be this hero's choice after the other bots have had their turns."""
    table, sharing = icon_values.table, icon_values.sharing
    # The task must beat any visit and every other task by a margin, since this action may bring new cards.
    later = table.copy()
    hero = later.heroes[icon_values.hero.number]
    hero.tokens[table.time * 2] = SPENT
    then = TaskSharing(later, hero, True, sharing.action_value)
    visit = sharing.action_value * (2.5 if table.time == NIGHT else 1.0)
    rivals = [then.value(other) for other in each(icon_values.city.open_tasks) if other != task]
    if overdue(table, hero) > 0 or then.value(task) < max([visit + 0.7, *rivals]) + 1.0:
        return False
    for number in icon_values.city.heroes:
        other = later.heroes[number]
        if other is not hero and not table.people >> other.seat & 1 and turns_left(table, other):
            theirs = TaskSharing(later, other, True, sharing.action_value)
            if theirs.value(task) + 1.5 > max([theirs.value(job[0]) for job in theirs.jobs if task not in job] + [1.5]):
                return False
    return True


def _plans(icon_values: IconValues) -> list[str]:
    table, hero, components, city = icon_values.table, icon_values.hero, icon_values.components, icon_values.city
    if city.open_tasks and turns_left(table, hero) == 2 and not can_follow_up(table, hero):
        for task in icon_values.sharing.own_tasks():
            if not _is_sure_to_take(icon_values, task):
                break
            name = components.tasks[task].name
            return [f"I mean to take {name} next.", f"I have my eye on {name} for my next turn."]
    return []


def _visit(icon_values: IconValues, space: int, option: int) -> list[str]:
    table, hero, components, city = icon_values.table, icon_values.hero, icon_values.components, icon_values.city
    if option < actions.DRAW and overdue(table, hero) == 1 and not city.finished:
        return ["I have to study, or I’ll fail.", "Homework first: I’m heading for an F.", "I must save my grades."]
    if option >= actions.PEEK:
        token = option - actions.PEEK
        name = components.classmates[city.classmate_card(token // 3)].name
        unknown = icon_values.friendships.unknown(token // 3)
        if icon_values.friendships.wanted(token // 3) and not icon_values.friendships.seen_traits >> token & 1:
            if unknown == 3:
                return [f"I’m getting to know {name}.", f"I’ll see what {name} is like.", f"I’ll say hello to {name}."]
            if unknown == 1 and table.time < NIGHT:
                return [f"After this chat, we’re ready for a Meetup with {name}.", f"I think we can meet {name} now."]
    if city.icons[space] == PATROL and icon_values.visit(space, option) > icon_values.use(PATROL, option) + 0.3:
        where = components.neighborhoods[components.locations[components.location_of_space[space]].neighborhood].name
        return [f"I’ll be on the Rooftops of {where} if you need me.", f"I’m standing by to help in {where}."]
    return []
