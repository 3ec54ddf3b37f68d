"""Builds the table's data with every trait and Clue face up. It is only for replays, and is never a seat's view."""

from capetable.core.bits import FEW
from capetable.games.squad_high.present.layout import table_data
from capetable.games.squad_high.present.view_types import SquadTable
from capetable.games.squad_high.rules.constants import NONE, TRAITS
from capetable.games.squad_high.rules.knowledge import Knowledge
from capetable.games.squad_high.rules.position import Position


def all_cards_up(position: Position) -> SquadTable:
    secrets = position.secrets
    table = table_data(Knowledge(position.table.copy(), NONE, secrets.traits, secrets.suggested, secrets.guess))
    for number, city in enumerate(table["cities"]):
        clues = [position.components.clues[clue].key for clue in secrets.clues[number]]
        city["solution"] = {"clues": clues, "villain": _villain(position, number)}
    return table


def _villain(position: Position, city: int) -> int:
    """Returns the Classmate who fits the first two Clues and whose trait comes first on the Motive."""
    villain, scheme, motive = (position.components.clues[clue] for clue in position.secrets.clues[city])
    traits = position.secrets.traits[city * TRAITS + motive.trait_type :: 3]
    return min(FEW[villain.candidates & scheme.candidates], key=lambda seat: motive.order.index(traits[seat]))
