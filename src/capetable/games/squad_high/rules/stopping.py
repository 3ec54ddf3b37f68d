"""Playing Costumes, and stopping and changing Dangers."""

from capetable.core.events import EVERYONE
from capetable.games.squad_high.rules import abilities, actions, constants, supplies
from capetable.games.squad_high.rules.constants import NONE
from capetable.games.squad_high.rules.frames import Fight, Laundry
from capetable.games.squad_high.rules.position import Hero, Position
from capetable.games.squad_high.rules.teamwork import matching


def play_costume(position: Position, fight: Fight, hero: Hero, card: int, use: int) -> None:
    costume = position.components.costumes[card]
    # Investigate first, so that the Danger that was named is the one that Eidetic Memory can keep.
    symbols = sorted(matching(position.table, fight, hero, costume), reverse=True)
    hero.hand ^= 1 << card
    hero.laundry |= 1 << card
    fight.plays.append((hero.number, card))
    position.events.append((EVERYONE, "played", hero.seat, card))
    _unlock(position, fight, hero, "play", costume.symbols)

    if use < actions.FOR_SECOND:
        if "match" in position.components.triggers:
            position.events.append((EVERYONE, "matched", hero.seat, card))
        _unlock(position, fight, hero, "match", symbols)
        stop(position, fight, hero, use, symbols[0])
        add_stops(position, fight, hero, symbols[1:])
    elif use >= actions.TO_CHANGE:
        old, new = divmod(use - actions.TO_CHANGE, 4)
        change_die(position, fight, hero, fight.die_showing(old), new)
    elif use >= actions.FOR_ABILITY:
        for symbol in costume.symbols:
            _unlock(position, fight, hero, "symbol", [symbol])
    elif costume.second == constants.GAIN_LIKE:
        supplies.gain_like(position, hero)
    elif costume.second == constants.REFRESH_ONE:
        position.table.frames.append(Laundry(hero.number, 1, ~(1 << card), False))
    elif costume.special is None:
        stop(position, fight, hero, costume.second, NONE)


def _unlock(position: Position, fight: Fight, hero: Hero, when: str, symbols: list[int], face: int = 0) -> None:
    """Lets the hero use an ability later in this fight, if it has this `when` and one of these symbols fits it."""
    for ability in abilities.in_fight(position.table, hero):
        if ability.unlocks and ability.when == when:
            fitting = len([symbol for symbol in symbols if ability.suits >> symbol & 1])
            if fitting or ability.suits == constants.ALL_FOUR:
                fight.extras.append((hero.number, ability.key, fitting if when == "match" else face))


def stop(position: Position, fight: Fight, hero: Hero, face: int, symbol: int) -> None:
    die = fight.die_showing(face)
    if fight.tough >> die & 1:
        fight.tough ^= 1 << die
        position.events.append((EVERYONE, "weakened", hero.seat, face))
        return
    fight.stopped |= 1 << die
    position.events.append((EVERYONE, "stopped", hero.seat, face))
    _unlock(position, fight, hero, "stop", [] if symbol == NONE else [symbol], face)


def add_stops(position: Position, fight: Fight, hero: Hero, symbols: list[int]) -> None:
    fight.extras += [(hero.number, "stop", symbol) for symbol in symbols]
    _place_forced_stops(position, fight, hero)


def place_stop(position: Position, fight: Fight, hero: Hero, face: int) -> None:
    _spend_stop(position, fight, hero, face)
    _place_forced_stops(position, fight, hero)


def _spend_stop(position: Position, fight: Fight, hero: Hero, face: int) -> None:
    symbol = fight.extra(hero.number, "stop")[0]
    fight.extras.remove((hero.number, "stop", symbol))
    stop(position, fight, hero, face, symbol)


def _place_forced_stops(position: Position, fight: Fight, hero: Hero) -> None:
    """Uses a hero's spare symbols for as long as there is no choice of which Danger to stop."""
    while True:
        spare = len(fight.extra(hero.number, "stop"))
        dangers = fight.stoppable()
        if not spare or not dangers or (spare < len(dangers) and len(set(dangers)) > 1):
            return
        _spend_stop(position, fight, hero, dangers[0])


def change_die(position: Position, fight: Fight, hero: Hero, die: int, face: int) -> None:
    position.events.append((EVERYONE, "changed", hero.seat, fight.dice[die], face))
    fight.dice[die] = face
    fight.note_change_for_fighter()
