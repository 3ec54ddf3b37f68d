"""Superhero tabletop games on one rules engine.

The names in `__all__` are the public interface (docs/python.md). So are those in the `__all__` of each module of
`adapters`, and `bots.coach.hint` and `bots.review.review`. All else in the submodules is internal.
"""

from os import PathLike

from capetable import games
from capetable.bots import Bot, bot
from capetable.core.errors import IllegalAction, PackError, SaveError
from capetable.core.game import Game
from capetable.core.state import Outcome, State
from capetable.core.view import View

__all__ = [
    "Bot",
    "Game",
    "IllegalAction",
    "Outcome",
    "PackError",
    "SaveError",
    "State",
    "View",
    "bot",
    "game",
]


def game(name: str, pack: str | PathLike[str] | None = None) -> Game:
    """A game with its standard pack, or with the pack in a folder. Its `new` takes deck files."""
    return games.game(name, pack).with_files()
