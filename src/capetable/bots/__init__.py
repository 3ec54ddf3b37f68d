"""Players that are given a view and nothing else. Knows no game."""

import random
from abc import ABC, abstractmethod
from typing import Final

from capetable.core.errors import did_you_mean
from capetable.core.game import Game
from capetable.core.view import View


class Bot(ABC):
    def __init__(self, game: Game, seed: int | None = None) -> None:
        self.game = game
        self.random = random.Random(seed)

    @abstractmethod
    def choose(self, view: View) -> int:
        """One of `view.actions`."""

    def remark(self, view: View, action: int) -> str | None:
        """What the bot says as it makes a move."""
        return None


class RandomBot(Bot):
    def choose(self, view: View) -> int:
        return self.random.choice(_actions(view))


class NormalBot(Bot):
    """Plays what the game's rules of thumb rate best."""

    def choose(self, view: View) -> int:
        actions = _actions(view)
        if len(actions) == 1:
            return actions[0]
        scores = view.rate_actions()
        best = max(scores)
        return self.random.choice([action for action, score in zip(actions, scores, strict=True) if score == best])

    def remark(self, view: View, action: int) -> str | None:
        return view.remark(action)


LEVELS: Final[dict[str, type[Bot]]] = {"random": RandomBot, "normal": NormalBot}


def bot(level: str, game: Game, seed: int | None = None) -> Bot:
    if level not in LEVELS:
        hint = did_you_mean(str(level), LEVELS) or f" The bots are: {', '.join(LEVELS)}."
        raise ValueError(f"There is no bot {level!r}.{hint}")
    return LEVELS[level](game, None if seed is None else int(seed))


def _actions(view: View) -> list[int]:
    if not view.actions:
        raise ValueError("This view has no legal action: give a bot the view of a seat in state.waiting.")
    return view.actions
