"""Rifts, Portals and swapping universes."""

from capetable.core.bits import FEW
from capetable.core.events import EVERYONE
from capetable.games.squad_high.rules.actions import CLOSE
from capetable.games.squad_high.rules.constants import MAX_PLAYERS, NONE, RIFTS, ROOFTOPS, THREE_PORTALS
from capetable.games.squad_high.rules.position import City, Hero, Position, Table
from capetable.games.squad_high.rules.supplies import end


def counterpart(table: Table, hero: int) -> int:
    """Returns the hero of the same colour in the other city, or NONE for the Wildcard Hero."""
    prime = len(table.cities[0].heroes)
    if hero >= prime:
        return hero - prime
    return hero + prime if hero + prime < len(table.heroes) else NONE


def partners(table: Table, hero: Hero) -> list[int]:
    """Returns the heroes with whom a hero may swap universes."""
    other = counterpart(table, hero.number)
    if other == NONE:
        return table.cities[1].heroes
    has_wildcard = hero.city == 1 and len(table.heroes) % 2 == 1
    return [other, table.cities[0].heroes[-1]] if has_wildcard else [other]


def add_rift(position: Position, city: City, neighborhood: int) -> None:
    table = position.table
    if city.rifts >> neighborhood & 1 or len(FEW[city.rifts]) == RIFTS:
        return
    city.rifts |= 1 << neighborhood
    portals = table.portals()
    position.events.append((EVERYONE, "portal" if portals >> neighborhood & 1 else "rift", city.number, neighborhood))
    if len(FEW[portals]) == RIFTS:
        end(position, THREE_PORTALS)


def morning_opens_three_portals(position: Position) -> bool:
    """Whether the tucked Crimes would lose the game on the first Morning, when there are no Rifts yet."""
    portals = -1
    for tucked in position.secrets.tucked:
        rifts = 0
        for number in tucked:
            crime = position.components.crimes[number]
            if crime.time == 0 and rifts.bit_count() < RIFTS:
                rifts |= 1 << crime.neighborhood
        portals &= rifts
    return portals.bit_count() == RIFTS


def close_actions(table: Table, hero: Hero) -> list[int]:
    if table.cities[hero.city].finished:
        return []
    return [CLOSE + where * MAX_PLAYERS + other for where in FEW[table.portals()] for other in partners(table, hero)]


def close(position: Position, hero: Hero, token: int, neighborhood: int, partner: int) -> None:
    table = position.table
    hero.tokens[token] = ROOFTOPS + neighborhood
    table.cities[1 - hero.city].rifts ^= 1 << neighborhood
    table.swaps = [*table.swaps, (hero.number, partner)]
    position.events.append((EVERYONE, "closed", hero.seat, neighborhood))


def swap(position: Position) -> None:
    table = position.table
    for first, second in table.swaps:
        one = table.heroes[first]
        other = table.heroes[second]
        one.seat, other.seat = other.seat, one.seat
        table.players[one.seat].hero = first
        table.players[other.seat].hero = second
        position.events.append((EVERYONE, "swapped", other.seat, one.seat))
    table.swaps = []
