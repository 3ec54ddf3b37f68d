"""Each game with its standard pack."""

from functools import cache

from capetable import games
from capetable.core.game import Game


@cache
def standard_game(name: str) -> Game:
    """Kept, so that no crowd of other packs makes the event loop read it again."""
    return games.game(name)
