"""Runs one turn: placing an action token, then any use of Super Speed or the Time Double."""

from capetable.core.bits import each
from capetable.core.events import EVERYONE
from capetable.games.squad_high.rules import actions, fights, icons, multiverse, supplies
from capetable.games.squad_high.rules.constants import DOUBLE_CITY, MAX_SPACES, NONE, SAVED_CITY_SPACES, SIDEWAYS, SPENT
from capetable.games.squad_high.rules.frames import Turn
from capetable.games.squad_high.rules.options import options, placements, spaces_now
from capetable.games.squad_high.rules.position import Hero, Position, Table
from capetable.games.squad_high.rules.teamwork import double_actions


def begin(position: Position, number: int, token: int) -> None:
    table = position.table
    if number == table.leader and table.swaps:
        multiverse.swap(position)
    hero = table.heroes[number]
    table.decision += 1
    if hero.tokens[token] == SIDEWAYS:
        hero.tokens[token] = SPENT
        position.events.append((EVERYONE, "lost-action", hero.seat))
    else:
        table.frames.append(Turn(number, token, False))


def turn_actions(table: Table, turn: Turn) -> list[int]:
    hero = table.heroes[turn.hero]
    if turn.acted:
        return _crime_actions(table, hero) if _can_dash(table, turn) else []
    found = placements(table, hero, spaces_now(table, hero), actions.VISIT)
    found += _crime_actions(table, hero)
    return found + multiverse.close_actions(table, hero) if table.portals() else found


def _crime_actions(table: Table, hero: Hero) -> list[int]:
    tasks = table.cities[hero.city].open_tasks
    return [actions.FIGHT + task for task in each(tasks)] if tasks and hero.health else []


def _can_dash(table: Table, turn: Turn) -> bool:
    hero = table.heroes[turn.hero]
    return 0 <= hero.tokens[turn.token] < MAX_SPACES and table.can_pay(hero, "dash")


def _can_place(table: Table, turn: Turn) -> bool:
    """Whether there is any action at all, without listing every one."""
    hero = table.heroes[turn.hero]
    city = table.cities[hero.city]
    for space in each(spaces_now(table, hero)):
        icon = city.icons[space]
        if icon != NONE and not city.taken >> space & 1 and options(table, hero, icon, 0):
            return True
    return bool(turn_actions(table, turn))


def run(position: Position, turn: Turn) -> None:
    table = position.table
    hero = table.heroes[turn.hero]
    if not turn.acted and not _can_place(table, turn):
        turn.acted = True
        hero.tokens[turn.token] = SPENT
        position.events.append((EVERYONE, "nowhere-to-go", hero.seat))
    if not turn.acted or turn_actions(table, turn) or double_actions(table, hero):
        table.waiting = 1 << hero.seat
    else:
        table.frames.pop()


def visit(position: Position, turn: Turn, space: int, option: int) -> None:
    hero = position.table.heroes[turn.hero]
    turn.acted = True
    hero.tokens[turn.token] = SPENT if SAVED_CITY_SPACES >> space & 1 else space
    _occupy(position, hero, space, option, "visited")


def place_double(position: Position, hero: Hero, space: int, option: int) -> None:
    supplies.pay(position, hero, "place-double")
    position.table.players[hero.seat].double = hero.city * DOUBLE_CITY + space
    _occupy(position, hero, space, option, "doubled")


def _occupy(position: Position, hero: Hero, space: int, option: int, kind: str) -> None:
    city = position.table.cities[hero.city]
    if not SAVED_CITY_SPACES >> space & 1:
        city.taken |= 1 << space
        location = supplies.location_at(position.components, city, space)
        position.events.append((EVERYONE, kind, hero.seat, location, space))
    icons.resolve(position, hero, city.icons[space], option, 0)


def fight(position: Position, turn: Turn, task: int) -> None:
    hero = position.table.heroes[turn.hero]
    if turn.acted:
        supplies.pay(position, hero, "dash")
        position.table.cities[hero.city].taken ^= 1 << hero.tokens[turn.token]
    turn.acted = True
    fights.fight_crime(position, hero, turn.token, task)
