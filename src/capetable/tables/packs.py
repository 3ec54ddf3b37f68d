"""Each game with the packs that come with Capetable."""

from functools import cache

from capetable import games
from capetable.core.game import Game
from capetable.tables.guests import is_guest
from capetable.tables.table import StoredTable


@cache
def standard_game(name: str) -> Game:
    """Cached for good, so that other packs never push it out and make the event loop read it again."""
    return games.game(name)


@cache
def first_edition_game(name: str) -> Game:
    kind = games.GAMES[name]
    return kind.with_pack(kind.first_edition())


def is_built_in(game: Game) -> bool:
    """Whether a game has the standard pack, in either edition."""
    return game.pack in (game.standard_pack(), game.first_edition())


def is_rated(table: StoredTable) -> bool:
    """Whether its result counts for ratings, unless it is practice.

    A twist does not, nor a deal that others know, nor a game with a guest bot, whose strength is unknown.
    """
    if any(is_guest(seat.kind) for seat in table.seats):
        return False
    game = table.state.game
    is_plain = is_built_in(game) and not any(name in table.state.record.options for name in game.twist_names)
    return not game.cooperative and is_plain and (table.origin is None or table.in_club)
