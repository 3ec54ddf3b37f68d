"""Each game with its standard pack."""

from functools import cache

from capetable import games
from capetable.core.game import Game


@cache
def standard_game(name: str) -> Game:
    """Cached for good, so that other packs never push it out and make the event loop read it again."""
    return games.game(name)
