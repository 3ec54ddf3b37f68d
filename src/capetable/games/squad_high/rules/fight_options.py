"""Lists a hero's actions in a fight. It uses only public information."""

from capetable.core.bits import each
from capetable.games.squad_high.rules import abilities, actions, constants, lasting, teamwork
from capetable.games.squad_high.rules.frames import Fight
from capetable.games.squad_high.rules.position import Hero, Table
from capetable.games.squad_high.rules.reach import can_reach


def fight_actions(table: Table, hero: Hero, fight: Fight) -> list[int]:
    """Lists the Costumes and abilities that a hero can use while Dangers can still be stopped."""
    types = fight.danger_types(fight.locked)
    if fight.must_place_stop(hero.number):
        return [actions.DANGER + face for face in types]
    if teamwork.takes_part(table, hero, fight):
        return _costume_actions(table, hero, fight, types) + abilities.fight_actions(table, hero, fight, True)
    if hero.health and can_reach(table, hero, fight):
        return abilities.fight_actions(table, hero, fight, False)
    return []


def _costume_actions(table: Table, hero: Hero, fight: Fight, types: list[int]) -> list[int]:
    components = table.components
    suits = teamwork.suits_for(table, hero, fight.task)
    seconds = not lasting.is_banned(table, hero, "seconds")
    ability = table.power_of(hero.seat).with_symbol
    details = [] if ability is None else abilities.details(table, hero, ability)
    found: list[int] = []
    for card in each(lasting.playable(table, hero)):
        if fight.plays.count((hero.number, card)) >= components.plays_a_task:
            continue
        costume = components.costumes[card]
        base = actions.PLAY + card * actions.USES
        if costume.suits & suits:
            found += [base + actions.FOR_SUIT + face for face in types]
        if ability is not None and costume.suits & ability.suits:
            found += [base + actions.FOR_ABILITY + detail for detail in details]
        second = costume.second if seconds else constants.NONE
        if second == constants.CHANGE_DIE:
            found += [
                base + actions.TO_CHANGE + old * 4 + new
                for old in fight.danger_types()
                for new in range(4)
                if new != old
            ]
        elif (
            second in types
            or (second == constants.GAIN_LIKE and table.cities[hero.city].likes)
            or (second == constants.REFRESH_ONE and hero.laundry)
            or (seconds and costume.special is not None and abilities.details(table, hero, costume.special))
        ):
            found.append(base + actions.FOR_SECOND)
    return found
