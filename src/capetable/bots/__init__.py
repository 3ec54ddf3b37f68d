"""Computer players. A bot receives only its seat's view, and its code names no particular game."""

from typing import Final

from capetable.bots.levels import Bot, EasyBot, HardBot, NormalBot, RandomBot, budget
from capetable.core.errors import did_you_mean
from capetable.core.game import Game

# `capetable` exports these as public names.
__all__ = ["Bot", "bot"]

LEVELS: Final[dict[str, type[Bot]]] = {"random": RandomBot, "easy": EasyBot, "normal": NormalBot, "hard": HardBot}


def bot(
    level: str, game: Game, seed: int | None = None, *, think: float | None = None, playouts: int | None = None
) -> Bot:
    """Makes a bot. `think` (seconds) and `playouts` limit each move of `hard`. The default is one second."""
    if level not in LEVELS:
        hint = did_you_mean(str(level), LEVELS) or f" The bots are: {', '.join(LEVELS)}."
        raise ValueError(f"There is no bot {level!r}.{hint}")
    budget(think, playouts)
    number = None if seed is None else int(seed)
    return HardBot(game, number, think, playouts) if level == "hard" else LEVELS[level](game, number)
