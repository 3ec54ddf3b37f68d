"""Builds the table's data with every hand and Character Stack face up. Only replays use it."""

from capetable.games.smash_masters.present.layout import table_data
from capetable.games.smash_masters.present.view_types import SmashTable
from capetable.games.smash_masters.rules.knowledge import knowledge_of
from capetable.games.smash_masters.rules.position import Position
from capetable.games.smash_masters.rules.spots import NOBODY
from capetable.games.smash_masters.rules.teams import stack_of


def all_cards_up(position: Position) -> SmashTable:
    cards = position.table.cards
    table = table_data(knowledge_of(position, NOBODY))
    for seat, (player, own) in enumerate(zip(table["players"], position.secrets, strict=True)):
        player["open_hand"] = [cards[card].key for card in sorted(own.hand)]
        player["stack"] = [cards[card].key for card in stack_of(position.board, seat, own)]
    return table
