"""Which fights a hero is close enough to."""

from capetable.games.squad_high.rules import constants
from capetable.games.squad_high.rules.constants import NONE
from capetable.games.squad_high.rules.frames import Fight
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
