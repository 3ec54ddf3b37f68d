"""The table with every hand and Character Stack face up. It is for replays alone, and is no seat's view."""

from capetable.games.smash_masters.present.layout import lay_out
from capetable.games.smash_masters.present.view_types import SmashTable
from capetable.games.smash_masters.rules.knowledge import sight
from capetable.games.smash_masters.rules.position import NOBODY, Position
from capetable.games.smash_masters.rules.teams import stack_of


def all_cards_up(position: Position) -> SmashTable:
    cards = position.table.cards
    table = lay_out(sight(position, NOBODY))
    for seat, (player, own) in enumerate(zip(table["players"], position.secrets, strict=True)):
        player["open_hand"] = [cards[card].key for card in sorted(own.hand)]
        player["stack"] = [cards[card].key for card in stack_of(position.board, seat, own)]
    return table
