"""Superhero tabletop games on one rules engine.

The names in `__all__` are the public interface (docs/python.md). So are `adapters.pettingzoo.env`,
`adapters.openspiel`, `bots.coach.hint` and `bots.review.review`. All else in the submodules is internal.
"""

from capetable.bots import Bot, bot
from capetable.core.errors import IllegalAction, PackError, SaveError
from capetable.core.game import Game
from capetable.core.state import Outcome, State
from capetable.core.view import View
from capetable.games import game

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
