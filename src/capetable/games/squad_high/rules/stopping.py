"""Stopping Dangers, with Costumes and with Powers."""

from capetable.core.events import EVERYONE
from capetable.games.squad_high.rules import actions, supplies
from capetable.games.squad_high.rules.components import (
    ABILITIES,
    BRUISE,
    GAIN_LIKE,
    INVESTIGATE,
    NONE,
    PROTECT,
    PUNCH,
    REFRESH_ONE,
    TIME,
    ZAP,
)
from capetable.games.squad_high.rules.fights import hurt
from capetable.games.squad_high.rules.frames import Fight, Laundry
from capetable.games.squad_high.rules.position import DOUBLE_CITY, ON_CARD, Hero, Position
from capetable.games.squad_high.rules.teamwork import matching


def play_costume(position: Position, fight: Fight, hero: Hero, card: int, use: int) -> None:
    costume = position.box.costumes[card]
    hero.hand ^= 1 << card
    hero.laundry |= 1 << card
    fight.plays.append((hero.number, card))
    position.events.append((EVERYONE, "played", hero.seat, card))
    if PROTECT in costume.symbols:
        _open(position, fight, hero, "extra-bruise", 0)

    if use < actions.FOR_SECOND:
        # Investigate first, so that the Danger that was named is the one that Eidetic Memory can keep.
        symbols = sorted(matching(position.table, fight, hero, costume), reverse=True)
        if PUNCH in symbols:
            _open(position, fight, hero, "double-punch", symbols.count(PUNCH))
        _stop(position, fight, hero, use, symbols[0])
        _add_stops(position, fight, hero, symbols[1:])
    elif use >= actions.TO_CHANGE:
        _change(position, fight, hero, use - actions.TO_CHANGE)
    elif use >= actions.AS_BEAM:
        for _ in range(costume.symbols.count(ZAP)):
            _open(position, fight, hero, "beam", 0)
        use_ability(position, fight, hero, ABILITIES.index("beam"), use - actions.AS_BEAM)
    elif costume.second == GAIN_LIKE:
        supplies.gain_like(position, hero)
    elif costume.second == REFRESH_ONE:
        position.table.frames.append(Laundry(hero.number, 1, ~(1 << card), False))
    else:
        _stop(position, fight, hero, costume.second, NONE)


def _open(position: Position, fight: Fight, hero: Hero, ability: str, value: int) -> None:
    """Note that a hero may now pay for an ability, if it is theirs."""
    if ability in position.box.powers[position.table.players[hero.seat].power].costs:
        fight.extras.append((hero.number, ability, value))


def _stop(position: Position, fight: Fight, hero: Hero, face: int, symbol: int) -> None:
    fight.stopped |= 1 << fight.die_showing(face)
    position.events.append((EVERYONE, "stopped", hero.seat, face))
    if symbol == INVESTIGATE:
        _open(position, fight, hero, "store-die", face)


def _add_stops(position: Position, fight: Fight, hero: Hero, symbols: list[int]) -> None:
    fight.extras += [(hero.number, "stop", symbol) for symbol in symbols]
    _settle(position, fight, hero)


def place_stop(position: Position, fight: Fight, hero: Hero, face: int) -> None:
    _spend_stop(position, fight, hero, face)
    _settle(position, fight, hero)


def _spend_stop(position: Position, fight: Fight, hero: Hero, face: int) -> None:
    symbol = fight.extra(hero.number, "stop")[0]
    fight.extras.remove((hero.number, "stop", symbol))
    _stop(position, fight, hero, face, symbol)


def _settle(position: Position, fight: Fight, hero: Hero) -> None:
    """Place a hero's spare stops wherever there is nothing to choose."""
    while True:
        spare = len(fight.extra(hero.number, "stop"))
        dangers = fight.dangers()
        if not spare or not dangers or (spare < len(dangers) and len(set(dangers)) > 1):
            return
        _spend_stop(position, fight, hero, dangers[0])


def _change(position: Position, fight: Fight, hero: Hero, change: int) -> None:
    fight.dice[fight.die_showing(change // 4)] = change % 4
    fight.tell_fighter()
    position.events.append((EVERYONE, "changed", hero.seat, change // 4, change % 4))


def use_ability(position: Position, fight: Fight, hero: Hero, index: int, detail: int) -> None:
    table = position.table
    box = position.box
    player = table.players[hero.seat]
    ability = ABILITIES[index]
    supplies.pay(position, hero, ability)
    opened = fight.extra(hero.number, ability)
    value = detail if ability == "store-die" else max(opened, default=0)
    if opened:
        fight.extras.remove((hero.number, ability, value))

    if ability == "extra-bruise":
        _stop(position, fight, hero, BRUISE, NONE)
    elif ability == "beam":
        _stop(position, fight, hero, detail, NONE)
    elif ability == "store-die":
        player.dice = sorted([*player.dice, detail])
        position.events.append((EVERYONE, "stored", hero.seat, detail))
    elif ability == "spend-die":
        player.dice = player.dice.copy()
        player.dice.remove(detail)
        _stop(position, fight, hero, detail, NONE)
    elif ability == "change-die":
        _change(position, fight, hero, detail)
    elif ability == "stop-kind":
        for _ in range(fight.dangers().count(detail)):
            _stop(position, fight, hero, detail, NONE)
    elif ability == "take-bruise":
        _stop(position, fight, hero, detail, NONE)
        hurt(position, fight, hero)
    elif ability == "focus":
        fight.focused |= 1 << hero.number
        _add_stops(position, fight, hero, [NONE] * (box.health - hero.health))
        supplies.heal(position, hero)
    elif ability == "double-punch":
        _add_stops(position, fight, hero, [PUNCH] * value)
    elif ability == "convert-punch":
        fight.converted |= 1 << hero.number
    elif ability == "gain-double":
        _stop(position, fight, hero, TIME, NONE)
        if player.double >= 0:
            table.cities[player.double // DOUBLE_CITY].taken &= ~(1 << player.double % DOUBLE_CITY)
        player.double = ON_CARD
    elif ability == "refresh-zaps":
        supplies.refresh(position, hero, hero.laundry & box.with_zap)
    elif ability == "refresh-two":
        table.frames.append(Laundry(hero.number, 2, box.of_colour[detail], False))
    else:
        other = table.heroes[detail // 4]
        supplies.refresh(position, other, other.laundry & box.of_colour[detail % 4])
        if other.number == fight.hero:
            fight.tell_fighter()
