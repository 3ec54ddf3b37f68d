"""Who can take part in a fight, and with what. Open information only."""

from capetable.core.bits import each
from capetable.games.squad_high.rules import actions
from capetable.games.squad_high.rules.actions import ABILITY_AT
from capetable.games.squad_high.rules.components import (
    BRUISE,
    CHANGE_DIE,
    FIRST_PATROL,
    GAIN_LIKE,
    NONE,
    PROTECT,
    PUNCH,
    REFRESH_ONE,
    STORED_DICE,
    TIME,
    ZAP,
    Costume,
)
from capetable.games.squad_high.rules.frames import Fight
from capetable.games.squad_high.rules.options import placements, spaces_any_time
from capetable.games.squad_high.rules.position import ON_CARD, ON_TASK, ROOFTOPS, Hero, Table


def is_near(table: Table, hero: Hero, neighborhood: int) -> bool:
    """Whether a hero has a token on a Crime or the Rooftops there."""
    for token in hero.tokens:
        if token >= ON_TASK:
            if table.box.crimes[(token - ON_TASK) // 2].neighborhood == neighborhood:
                return True
        elif token in (ROOFTOPS + neighborhood, FIRST_PATROL + neighborhood):
            return True
    return False


def in_reach(table: Table, hero: Hero, fight: Fight) -> bool:
    """Whether a Crime is in a hero's own city, or through a Portal."""
    if fight.neighborhood == NONE:
        return False
    return hero.city == table.heroes[fight.hero].city or table.portals() >> fight.neighborhood & 1 == 1


def takes_part(table: Table, hero: Hero, fight: Fight) -> bool:
    if not hero.health:
        return False
    if hero.number == fight.hero or fight.veterans >> hero.number & 1:
        return True
    return in_reach(table, hero, fight) and is_near(table, hero, fight.neighborhood)


def matching(table: Table, fight: Fight, hero: Hero, costume: Costume) -> list[int]:
    """The symbols of a card that stop a Danger on this task."""
    suits = table.box.tasks[fight.task].suits
    converted = fight.converted >> hero.number & 1 == 1
    return [symbol for symbol in costume.symbols if symbol in suits or (converted and symbol == PUNCH)]


def fight_actions(table: Table, hero: Hero, fight: Fight) -> list[int]:
    """What a hero can play or use while Dangers can still be stopped."""
    faces = fight.faces()
    if faces and fight.extra(hero.number, "stop"):
        return [actions.DANGER + face for face in faces]
    if takes_part(table, hero, fight):
        return _costume_actions(table, hero, fight, faces) + _ability_actions(table, hero, fight, faces)
    if hero.health and table.can_pay(hero, "change-die") and in_reach(table, hero, fight):
        return _changes(ABILITY_AT["change-die"], faces)
    return []


def _changes(first_action: int, faces: list[int]) -> list[int]:
    return [first_action + old * 4 + new for old in faces for new in range(4) if new != old]


def _costume_actions(table: Table, hero: Hero, fight: Fight, faces: list[int]) -> list[int]:
    box = table.box
    beam = table.can_pay(hero, "beam")
    found: list[int] = []
    for card in each(hero.hand):
        if fight.plays.count((hero.number, card)) >= box.plays_a_task:
            continue
        costume = box.costumes[card]
        base = actions.PLAY + card * actions.USES
        if matching(table, fight, hero, costume):
            found += [base + actions.FOR_SUIT + face for face in faces]
        if beam and ZAP in costume.symbols:
            found += [base + actions.AS_BEAM + face for face in faces if face != TIME]
        second = costume.second
        if second == CHANGE_DIE:
            found += _changes(base + actions.TO_CHANGE, faces)
        elif (
            second in faces
            or (second == GAIN_LIKE and table.cities[hero.city].likes)
            or (second == REFRESH_ONE and hero.laundry)
        ):
            found.append(base + actions.FOR_SECOND)
    return found


def _ability_actions(table: Table, hero: Hero, fight: Fight, faces: list[int]) -> list[int]:
    player = table.players[hero.seat]
    found: list[int] = []
    for ability, cost in table.box.powers[player.power].costs.items():
        if cost > player.likes:
            continue
        if ability == "place-double":
            found += double_actions(table, hero)
        elif ability == "change-die":
            found += _changes(ABILITY_AT[ability], faces)
        else:
            found += [ABILITY_AT[ability] + detail for detail in _details(table, hero, fight, ability, faces)]
    return found


def double_actions(table: Table, hero: Hero) -> list[int]:
    if table.players[hero.seat].double != ON_CARD or not table.can_pay(hero, "place-double"):
        return []
    return placements(table, hero, spaces_any_time(table, hero), actions.DOUBLE)


def _details(table: Table, hero: Hero, fight: Fight, ability: str, faces: list[int]) -> list[int]:
    """The ways in which an ability would do something; `[0]` for one that has no detail."""
    box = table.box
    stored = table.players[hero.seat].dice
    opened = fight.extra(hero.number, ability)
    if ability == "stop-kind" or ability == "take-bruise":
        return faces
    if ability == "spend-die":
        return [face for face in faces if face in stored]
    if ability == "store-die":
        return sorted(set(opened)) if len(stored) < STORED_DICE else []
    if ability == "beam":
        return [face for face in faces if face != TIME] if opened else []
    if ability == "refresh-two":
        return [colour for colour in range(4) if hero.laundry & box.of_colour[colour]]
    if ability == "refresh-colour":
        return [
            other.number * 4 + colour
            for other in table.heroes
            if other.city == hero.city or other.number == fight.hero
            for colour in range(4)
            if other.laundry & box.of_colour[colour]
        ]
    return [0] if _would_work(table, hero, fight, ability, faces, bool(opened)) else []


def _would_work(table: Table, hero: Hero, fight: Fight, ability: str, faces: list[int], opened: bool) -> bool:
    box = table.box
    if ability == "extra-bruise":
        return opened and BRUISE in faces
    if ability == "double-punch":
        return opened and bool(faces)
    if ability == "refresh-zaps":
        return hero.laundry & box.with_zap != 0
    if ability == "gain-double":
        return TIME in faces
    if ability == "focus":
        return hero.health < box.health and not fight.focused >> hero.number & 1
    if ability == "convert-punch":
        suits = box.tasks[fight.task].suits
        worth_it = PUNCH not in suits and (ZAP in suits or PROTECT in suits) and hero.hand & box.with_punch != 0
        return worth_it and bool(faces) and not fight.converted >> hero.number & 1
    return False
