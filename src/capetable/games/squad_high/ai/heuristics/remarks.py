"""Words what a bot says at the table. It reads only the open table, so it cannot give a trait away."""

from capetable.core.bits import each
from capetable.games.squad_high.ai.heuristics.icon_values import IconValues
from capetable.games.squad_high.ai.heuristics.task_sharing import TaskSharing, overdue, turns_left, wish
from capetable.games.squad_high.rules import actions
from capetable.games.squad_high.rules.components import MAX_PLAYERS, NIGHT, PATROL
from capetable.games.squad_high.rules.frames import Turn
from capetable.games.squad_high.rules.knowledge import Sight
from capetable.games.squad_high.rules.position import SPENT, Hero, Table


def remark(sight: Sight, action: int, by_heuristics: bool = True) -> str | None:
    """It speaks only as it places its action token, so once a turn at most.

    Only a bot that plays by the heuristics can tell from them what it will do next.
    """
    table = sight.table
    turn = table.frames[-1] if table.frames else None
    verb, number = actions.read(action)
    if len(table.heroes) == 1:
        # In Solo there is nobody to plan with, or to help.
        return None
    if not isinstance(turn, Turn) or turn.acted or verb not in ("visit", "fight", "close"):
        return None
    hero = table.heroes[turn.hero]
    if verb == "visit" and actions.MEET <= number % actions.OPTIONS < actions.HELP:
        # Words said now would open the Meetup.
        return None
    lines = _wishes(table, hero, verb, number)
    if not lines and verb == "close":
        where = table.box.neighborhoods[number // MAX_PLAYERS].name
        lines = [f"I’m closing the Portal in {where} before a third one opens.", "Too many Portals for me. In I go!"]
    if not lines and verb == "visit":
        icon_values = IconValues(table, hero, True)
        lines = (_plans(icon_values) if by_heuristics else []) or _visit(icon_values, *divmod(number, actions.OPTIONS))
    # The wording moves on with the clock and differs between neighbors.
    return lines[(table.day + turn.token + hero.number) % len(lines)] if lines else None


def _wishes(table: Table, hero: Hero, verb: str, number: int) -> list[str]:
    if verb == "fight" and wish(table, hero.number, number):
        name = table.box.tasks[number].name
        return [f"You asked, so I’m taking {name}.", f"{name}? I’m on it.", f"Sure, I’ll take {name}."]
    for asked, task, _ in reversed(table.wishes):
        still_open = table.cities[hero.city].open_tasks >> task & 1
        if asked == hero.number and still_open and wish(table, asked, task) is False and number != task:
            name = table.box.tasks[task].name
            return [f"All right, I’m leaving {name} alone.", f"I’ll stay out of {name}, as you asked."]
    return []


def _safely_mine(icon_values: IconValues, task: int) -> bool:
    """Whether a task will still be this hero's choice after the other bots have had their turns."""
    table, shares = icon_values.table, icon_values.shares
    # It must beat any visit, and by a margin every other task, which the cards that this action brings may suit.
    later = table.copy()
    hero = later.heroes[icon_values.hero.number]
    hero.tokens[table.time * 2] = SPENT
    then = TaskSharing(later, hero, True, shares.action_worth)
    visit = shares.action_worth * (2.5 if table.time == NIGHT else 1.0)
    rivals = [then.worth(other) for other in each(icon_values.city.open_tasks) if other != task]
    if overdue(table, hero) > 0 or then.worth(task) < max([visit + 0.7, *rivals]) + 1.0:
        return False
    for number in icon_values.city.heroes:
        other = later.heroes[number]
        if other is not hero and not table.people >> other.seat & 1 and turns_left(table, other):
            theirs = TaskSharing(later, other, True, shares.action_worth)
            if theirs.worth(task) + 1.5 > max([theirs.worth(job[0]) for job in theirs.jobs if task not in job] + [1.5]):
                return False
    return True


def _plans(icon_values: IconValues) -> list[str]:
    table, hero, box, city = icon_values.table, icon_values.hero, icon_values.box, icon_values.city
    if city.open_tasks and turns_left(table, hero) == 2 and not table.can_pay(hero, "dash"):
        for task in icon_values.shares.mine():
            if not _safely_mine(icon_values, task):
                break
            name = box.tasks[task].name
            return [f"I mean to take {name} next.", f"I have my eye on {name} for my next turn."]
    return []


def _visit(icon_values: IconValues, space: int, option: int) -> list[str]:
    table, hero, box, city = icon_values.table, icon_values.hero, icon_values.box, icon_values.city
    if option < actions.DRAW and overdue(table, hero) == 1 and not city.finished:
        return ["I have to study, or I’ll fail.", "Homework first: I’m heading for an F.", "I must save my grades."]
    if option >= actions.PEEK:
        token = option - actions.PEEK
        name = box.faces[city.face(token // 3)].name
        unknown = icon_values.circle.unknown(token // 3)
        if icon_values.circle.wanted(token // 3) and not icon_values.circle.known >> token & 1:
            if unknown == 3:
                return [f"I’m getting to know {name}.", f"I’ll see what {name} is like.", f"I’ll say hello to {name}."]
            if unknown == 1 and table.time < NIGHT:
                return [f"After this chat, we’re ready for a Meetup with {name}.", f"I think we can meet {name} now."]
    if city.icons[space] == PATROL and icon_values.visit(space, option) > icon_values.use(PATROL, option) + 0.3:
        where = box.neighborhoods[box.places[box.place_of[space]].neighborhood].name
        return [f"I’ll be on the Rooftops of {where} if you need me.", f"I’m standing by to help in {where}."]
    return []
