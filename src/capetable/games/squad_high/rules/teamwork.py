"""Decides who can take part in a fight, and lists their actions. It uses only public information."""

from capetable.core.bits import each
from capetable.games.squad_high.rules import actions, constants
from capetable.games.squad_high.rules.actions import ABILITY_AT
from capetable.games.squad_high.rules.components import Costume
from capetable.games.squad_high.rules.constants import NONE
from capetable.games.squad_high.rules.frames import Fight
from capetable.games.squad_high.rules.options import placements, spaces_any_time
from capetable.games.squad_high.rules.position import Hero, Table


def has_token_in(table: Table, hero: Hero, neighborhood: int) -> bool:
    """Whether a hero has an action token on a Crime or on the Rooftops of a neighborhood."""
    for token in hero.tokens:
        if token >= constants.ON_TASK:
            if table.components.crimes[(token - constants.ON_TASK) // 2].neighborhood == neighborhood:
                return True
        elif token in (constants.ROOFTOPS + neighborhood, constants.FIRST_PATROL + neighborhood):
            return True
    return False


def can_reach(table: Table, hero: Hero, fight: Fight) -> bool:
    """Whether a Crime is in a hero's own city, or through a Portal."""
    if fight.neighborhood == NONE:
        return False
    return hero.city == table.heroes[fight.hero].city or table.portals() >> fight.neighborhood & 1 == 1


def takes_part(table: Table, hero: Hero, fight: Fight) -> bool:
    if not hero.health:
        return False
    if hero.number == fight.hero or fight.veterans >> hero.number & 1:
        return True
    return can_reach(table, hero, fight) and has_token_in(table, hero, fight.neighborhood)


def matching(table: Table, fight: Fight, hero: Hero, costume: Costume) -> list[int]:
    """Returns the symbols on a Costume that stop a Danger on this task."""
    suits = table.components.tasks[fight.task].suits
    converted = fight.converted >> hero.number & 1 == 1
    return [symbol for symbol in costume.symbols if symbol in suits or (converted and symbol == constants.PUNCH)]


def punches_convert(suits: list[int]) -> bool:
    """Whether playing Punches as Zap or Protect would help on a task of these suits."""
    return constants.PUNCH not in suits and (constants.ZAP in suits or constants.PROTECT in suits)


def fight_actions(table: Table, hero: Hero, fight: Fight) -> list[int]:
    """Lists the Costumes and abilities that a hero can use while Dangers can still be stopped."""
    types = fight.danger_types()
    if types and fight.extra(hero.number, "stop"):
        return [actions.DANGER + face for face in types]
    if takes_part(table, hero, fight):
        return _costume_actions(table, hero, fight, types) + _ability_actions(table, hero, fight, types)
    if hero.health and table.can_pay(hero, "change-die") and can_reach(table, hero, fight):
        return _die_changes(ABILITY_AT["change-die"], types)
    return []


def _die_changes(first_action: int, types: list[int]) -> list[int]:
    return [first_action + old * 4 + new for old in types for new in range(4) if new != old]


def _costume_actions(table: Table, hero: Hero, fight: Fight, types: list[int]) -> list[int]:
    components = table.components
    beam = table.can_pay(hero, "beam")
    found: list[int] = []
    for card in each(hero.hand):
        if fight.plays.count((hero.number, card)) >= components.plays_a_task:
            continue
        costume = components.costumes[card]
        base = actions.PLAY + card * actions.USES
        if matching(table, fight, hero, costume):
            found += [base + actions.FOR_SUIT + face for face in types]
        if beam and constants.ZAP in costume.symbols:
            found += [base + actions.AS_BEAM + face for face in types if face != constants.TIME]
        second = costume.second
        if second == constants.CHANGE_DIE:
            found += _die_changes(base + actions.TO_CHANGE, types)
        elif (
            second in types
            or (second == constants.GAIN_LIKE and table.cities[hero.city].likes)
            or (second == constants.REFRESH_ONE and hero.laundry)
        ):
            found.append(base + actions.FOR_SECOND)
    return found


def _ability_actions(table: Table, hero: Hero, fight: Fight, types: list[int]) -> list[int]:
    player = table.players[hero.seat]
    found: list[int] = []
    for ability, cost in table.components.powers[player.power].costs.items():
        if cost > player.likes:
            continue
        if ability == "place-double":
            found += double_actions(table, hero)
        elif ability == "change-die":
            found += _die_changes(ABILITY_AT[ability], types)
        else:
            found += [ABILITY_AT[ability] + detail for detail in _details(table, hero, fight, ability, types)]
    return found


def double_actions(table: Table, hero: Hero) -> list[int]:
    if table.players[hero.seat].double != constants.ON_CARD or not table.can_pay(hero, "place-double"):
        return []
    return placements(table, hero, spaces_any_time(table, hero), actions.DOUBLE)


def _details(table: Table, hero: Hero, fight: Fight, ability: str, types: list[int]) -> list[int]:
    """Lists the details with which an ability would have an effect. One that takes no detail has only 0."""
    components = table.components
    stored = table.players[hero.seat].dice
    unlocked = fight.extra(hero.number, ability)
    if ability == "stop-kind" or ability == "take-bruise":
        return types
    if ability == "spend-die":
        return [face for face in types if face in stored]
    if ability == "store-die":
        return sorted(set(unlocked)) if len(stored) < constants.STORED_DICE else []
    if ability == "beam":
        return [face for face in types if face != constants.TIME] if unlocked else []
    if ability == "refresh-two":
        return [colour for colour in range(4) if hero.laundry & components.of_colour[colour]]
    if ability == "refresh-colour":
        return [
            other.number * 4 + colour
            for other in table.heroes
            if other.city == hero.city or other.number == fight.hero
            for colour in range(4)
            if other.laundry & components.of_colour[colour]
        ]
    return [0] if _would_have_effect(table, hero, fight, ability, types, bool(unlocked)) else []


def _would_have_effect(table: Table, hero: Hero, fight: Fight, ability: str, types: list[int], unlocked: bool) -> bool:
    components = table.components
    if ability == "extra-bruise":
        return unlocked and constants.BRUISE in types
    if ability == "double-punch":
        return unlocked and bool(types)
    if ability == "refresh-zaps":
        return hero.laundry & components.with_zap != 0
    if ability == "gain-double":
        return constants.TIME in types
    if ability == "focus":
        return hero.health < components.health and not fight.focused >> hero.number & 1
    if ability == "convert-punch":
        useful = punches_convert(components.tasks[fight.task].suits) and hero.hand & components.with_punch != 0
        return useful and bool(types) and not fight.converted >> hero.number & 1
    return False
