"""Runs one turn: placing an action token, then any use of an ability."""

from capetable.core.bits import each
from capetable.core.events import EVERYONE
from capetable.games.squad_high.rules import abilities, actions, fights, icons, lasting, multiverse, supplies
from capetable.games.squad_high.rules.constants import DOUBLE_CITY, MAX_SPACES, NONE, SAVED_CITY_SPACES, SIDEWAYS, SPENT
from capetable.games.squad_high.rules.frames import Turn
from capetable.games.squad_high.rules.options import options, placements, spaces_now
from capetable.games.squad_high.rules.position import Hero, Position, Table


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
    """Lists the ways to place the turn's action token."""
    hero = table.heroes[turn.hero]
    found = placements(table, hero, spaces_now(table, hero), actions.VISIT)
    found += _crime_actions(table, hero)
    return found + multiverse.close_actions(table, hero) if table.portals() else found


def _crime_actions(table: Table, hero: Hero) -> list[int]:
    return [actions.FIGHT + task for task in lasting.open_tasks(table, hero)]


def ability_actions(table: Table, turn: Turn) -> list[int]:
    """Lists the abilities that a hero can use at any decision of their own turn."""
    hero = table.heroes[turn.hero]
    visited = turn is table.frames[-1] and 0 <= hero.tokens[turn.token] < MAX_SPACES
    return abilities.turn_actions(table, hero, visited)


def _can_place(table: Table, turn: Turn) -> bool:
    """Whether there is any action at all, without listing every one."""
    hero = table.heroes[turn.hero]
    city = table.cities[hero.city]
    for space in each(lasting.open_spaces(table, hero, spaces_now(table, hero))):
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
    if not turn.acted or ability_actions(table, turn):
        table.waiting = 1 << hero.seat
    else:
        table.frames.pop()


def visit(position: Position, turn: Turn, space: int, option: int) -> None:
    hero = position.table.heroes[turn.hero]
    turn.acted = True
    hero.tokens[turn.token] = SPENT if SAVED_CITY_SPACES >> space & 1 else space
    _occupy(position, hero, space, option, "visited")


def place_double(position: Position, hero: Hero, space: int, option: int) -> None:
    position.table.players[hero.seat].double = hero.city * DOUBLE_CITY + space
    _occupy(position, hero, space, option, "doubled")


def _occupy(position: Position, hero: Hero, space: int, option: int, kind: str) -> None:
    if not SAVED_CITY_SPACES >> space & 1:
        position.table.cities[hero.city].taken |= 1 << space
    use_space(position, hero, space, option, kind)


def use_space(position: Position, hero: Hero, space: int, option: int, kind: str) -> None:
    city = position.table.cities[hero.city]
    if not SAVED_CITY_SPACES >> space & 1:
        location = supplies.location_at(position.components, city, space)
        position.events.append((EVERYONE, kind, hero.seat, location, space))
    icons.resolve(position, hero, city.icons[space], option, 0)


def fight(position: Position, turn: Turn, task: int) -> None:
    turn.acted = True
    fights.fight_crime(position, position.table.heroes[turn.hero], turn.token, task)
