"""What a good friend would point out before an action is spent. It reads the open table alone."""

from capetable.core.bits import each
from capetable.games.squad_high.pack.wording import counted
from capetable.games.squad_high.rules import actions
from capetable.games.squad_high.rules.box import NIGHT, NIGHT_TOKEN, RIFTS
from capetable.games.squad_high.rules.frames import Turn
from capetable.games.squad_high.rules.position import Hero, Table
from capetable.games.squad_high.thumb import portals
from capetable.games.squad_high.thumb.sharing import overdue
from capetable.games.squad_high.thumb.stakes import actions_left


def warnings(table: Table, seat: int, action: int) -> list[str]:
    turn = table.frames[-1] if table.frames else None
    if not isinstance(turn, Turn) or table.heroes[turn.hero].seat != seat:
        return []
    hero = table.heroes[turn.hero]
    verb, number = actions.read(action)
    if verb not in ("visit", "fight", "close", "done") or table.cities[hero.city].finished:
        return []
    found = [_getaway(table, hero, turn, verb, number), _failing(table, hero, turn, verb, number)]
    if verb != "close" and table.portals().bit_count() == RIFTS - 1 and not _later(table, hero, turn):
        found.append("One more Portal ends the game." if portals.danger(table) else "")
    return [words for words in found if words]


def _later(table: Table, hero: Hero, turn: Turn) -> int:
    """The hero's actions in this Time of Day, after the one in hand."""
    return actions_left(hero, table.time * 2, 2) - (not turn.acted)


def _getaway(table: Table, hero: Hero, turn: Turn, verb: str, number: int) -> str:
    city, box = table.cities[hero.city], table.box
    others = (table.heroes[other] for other in city.heroes if other != hero.number)
    if _later(table, hero, turn) or any(actions_left(other, table.time * 2, 2) for other in others):
        return ""
    # Super Speed and Night Owl can each still find an action.
    if verb == "visit" and "dash" in box.powers[table.players[hero.seat].power].costs:
        return ""
    if table.time == NIGHT and any(_can_stay_up(table, other) for other in table.heroes):
        return ""
    tasks = city.open_tasks
    if verb == "fight":
        tasks &= ~(3 << number // 2 * 2 if len(city.heroes) == 1 else 1 << number)
    names = list(dict.fromkeys(box.crimes[task // 2].name for task in each(tasks)))
    if not names:
        return ""
    cost = "the last token" if tasks.bit_count() >= city.supply else counted(tasks.bit_count(), "damage token")
    gets, takes = ("gets", "takes") if len(names) == 1 else ("get", "take")
    return f"{' and '.join(names)} {gets} away after this action, and {takes} {cost}."


def _can_stay_up(table: Table, hero: Hero) -> bool:
    """With the Mark that this action may earn."""
    student = table.box.students[table.players[hero.seat].student]
    return student.gives == NIGHT_TOKEN and len(hero.marks) + 1 >= student.cost


def _failing(table: Table, hero: Hero, turn: Turn, verb: str, number: int) -> str:
    option = number % actions.OPTIONS
    may_study = verb == "visit" and (option < actions.DRAW or actions.HELP <= option < actions.PEEK)
    chances = actions_left(hero) - (not turn.acted) + may_study
    if overdue(table, hero) <= chances:
        return ""
    return "You will end the Day with an F, unless something else lets you Study."
