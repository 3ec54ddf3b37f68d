"""Stopping Dangers, with Costumes and with Powers."""

from capetable.core.events import EVERYONE
from capetable.games.squad_high.rules import actions, constants, supplies
from capetable.games.squad_high.rules.constants import NONE
from capetable.games.squad_high.rules.fights import take_bruise
from capetable.games.squad_high.rules.frames import Fight, Laundry
from capetable.games.squad_high.rules.position import Hero, Position
from capetable.games.squad_high.rules.teamwork import matching


def play_costume(position: Position, fight: Fight, hero: Hero, card: int, use: int) -> None:
    costume = position.components.costumes[card]
    hero.hand ^= 1 << card
    hero.laundry |= 1 << card
    fight.plays.append((hero.number, card))
    position.events.append((EVERYONE, "played", hero.seat, card))
    if constants.PROTECT in costume.symbols:
        _unlock_ability(position, fight, hero, "extra-bruise", 0)

    if use < actions.FOR_SECOND:
        # Investigate first, so that the Danger that was named is the one that Eidetic Memory can keep.
        symbols = sorted(matching(position.table, fight, hero, costume), reverse=True)
        if constants.PUNCH in symbols:
            _unlock_ability(position, fight, hero, "double-punch", symbols.count(constants.PUNCH))
        _stop(position, fight, hero, use, symbols[0])
        _add_stops(position, fight, hero, symbols[1:])
    elif use >= actions.TO_CHANGE:
        _change_die(position, fight, hero, use - actions.TO_CHANGE)
    elif use >= actions.AS_BEAM:
        for _ in range(costume.symbols.count(constants.ZAP)):
            _unlock_ability(position, fight, hero, "beam", 0)
        use_ability(position, fight, hero, constants.ABILITIES.index("beam"), use - actions.AS_BEAM)
    elif costume.second == constants.GAIN_LIKE:
        supplies.gain_like(position, hero)
    elif costume.second == constants.REFRESH_ONE:
        position.table.frames.append(Laundry(hero.number, 1, ~(1 << card), False))
    else:
        _stop(position, fight, hero, costume.second, NONE)


def _unlock_ability(position: Position, fight: Fight, hero: Hero, ability: str, value: int) -> None:
    """Lets the hero pay for an ability later in this fight, if their Power has it."""
    if ability in position.table.power_of(hero.seat).costs:
        fight.extras.append((hero.number, ability, value))


def _stop(position: Position, fight: Fight, hero: Hero, face: int, symbol: int) -> None:
    fight.stopped |= 1 << fight.die_showing(face)
    position.events.append((EVERYONE, "stopped", hero.seat, face))
    if symbol == constants.INVESTIGATE:
        _unlock_ability(position, fight, hero, "store-die", face)


def _add_stops(position: Position, fight: Fight, hero: Hero, symbols: list[int]) -> None:
    fight.extras += [(hero.number, "stop", symbol) for symbol in symbols]
    _place_forced_stops(position, fight, hero)


def place_stop(position: Position, fight: Fight, hero: Hero, face: int) -> None:
    _spend_stop(position, fight, hero, face)
    _place_forced_stops(position, fight, hero)


def _spend_stop(position: Position, fight: Fight, hero: Hero, face: int) -> None:
    symbol = fight.extra(hero.number, "stop")[0]
    fight.extras.remove((hero.number, "stop", symbol))
    _stop(position, fight, hero, face, symbol)


def _place_forced_stops(position: Position, fight: Fight, hero: Hero) -> None:
    """Uses a hero's spare symbols for as long as there is no choice of which Danger to stop."""
    while True:
        spare = len(fight.extra(hero.number, "stop"))
        dangers = fight.dangers()
        if not spare or not dangers or (spare < len(dangers) and len(set(dangers)) > 1):
            return
        _spend_stop(position, fight, hero, dangers[0])


def _change_die(position: Position, fight: Fight, hero: Hero, change: int) -> None:
    fight.dice[fight.die_showing(change // 4)] = change % 4
    fight.note_change_for_fighter()
    position.events.append((EVERYONE, "changed", hero.seat, change // 4, change % 4))


def use_ability(position: Position, fight: Fight, hero: Hero, index: int, detail: int) -> None:
    table = position.table
    components = position.components
    player = table.players[hero.seat]
    ability = constants.ABILITIES[index]
    supplies.pay(position, hero, ability)
    unlocked = fight.extra(hero.number, ability)
    value = detail if ability == "store-die" else max(unlocked, default=0)
    if unlocked:
        fight.extras.remove((hero.number, ability, value))

    if ability == "extra-bruise":
        _stop(position, fight, hero, constants.BRUISE, NONE)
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
        _change_die(position, fight, hero, detail)
    elif ability == "stop-kind":
        for _ in range(fight.dangers().count(detail)):
            _stop(position, fight, hero, detail, NONE)
    elif ability == "take-bruise":
        _stop(position, fight, hero, detail, NONE)
        take_bruise(position, fight, hero)
    elif ability == "focus":
        fight.focused |= 1 << hero.number
        _add_stops(position, fight, hero, [NONE] * (components.health - hero.health))
        supplies.heal(position, hero)
    elif ability == "double-punch":
        _add_stops(position, fight, hero, [constants.PUNCH] * value)
    elif ability == "convert-punch":
        fight.converted |= 1 << hero.number
    elif ability == "gain-double":
        _stop(position, fight, hero, constants.TIME, NONE)
        if player.double >= 0:
            table.cities[player.double // constants.DOUBLE_CITY].taken &= ~(1 << player.double % constants.DOUBLE_CITY)
        player.double = constants.ON_CARD
    elif ability == "refresh-zaps":
        supplies.refresh(position, hero, hero.laundry & components.with_zap)
    elif ability == "refresh-two":
        table.frames.append(Laundry(hero.number, 2, components.of_colour[detail], False))
    else:
        other = table.heroes[detail // 4]
        supplies.refresh(position, other, other.laundry & components.of_colour[detail % 4])
        if other.number == fight.hero:
            fight.note_change_for_fighter()
