"""The table with every trait and Clue face up. It is for replays alone, and is no seat's view."""

from capetable.core.bits import FEW
from capetable.games.squad_high.present.layout import lay_out
from capetable.games.squad_high.present.view_types import SquadTable
from capetable.games.squad_high.rules.components import NONE, TRAITS
from capetable.games.squad_high.rules.knowledge import Sight
from capetable.games.squad_high.rules.position import Position


def all_cards_up(position: Position) -> SquadTable:
    secrets = position.secrets
    table = lay_out(Sight(position.table.copy(), NONE, secrets.traits, secrets.suggested, secrets.guess))
    for number, city in enumerate(table["cities"]):
        clues = [position.box.clues[clue].key for clue in secrets.clues[number]]
        city["solution"] = {"clues": clues, "villain": _culprit(position, number)}
    return table


def _culprit(position: Position, city: int) -> int:
    """Of the Classmates that the first two Clues leave, the one whose trait comes first on the Motive."""
    villain, scheme, motive = (position.box.clues[clue] for clue in position.secrets.clues[city])
    traits = position.secrets.traits[city * TRAITS + motive.trait_type :: 3]
    return min(FEW[villain.suspects & scheme.suspects], key=lambda classmate: motive.order.index(traits[classmate]))
