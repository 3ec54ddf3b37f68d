"""The four bot levels: random, easy, normal and hard."""

import math
import random
from abc import ABC, abstractmethod
from typing import ClassVar, Final

from capetable.bots.search import Search
from capetable.core.dice import seeded
from capetable.core.game import Game
from capetable.core.view import View

THINK: Final = 1.0
_ENDLESS: Final = 1 << 40


class Bot(ABC):
    # The names of the games that it plays. None is all of them.
    games: ClassVar[tuple[str, ...] | None] = None

    def __init__(self, game: Game, seed: int | None = None) -> None:
        self.game = game
        self.random = random.Random(seed)

    @abstractmethod
    def choose(self, view: View) -> int:
        """Returns one of `view.actions`."""

    def remark(self, view: View, action: int) -> str | None:
        """What the bot says as it makes a move."""
        return None


class RandomBot(Bot):
    def choose(self, view: View) -> int:
        return self.random.choice(actions_of(view))


class NormalBot(Bot):
    """Plays what the game's heuristics rate best."""

    def choose(self, view: View) -> int:
        actions = actions_of(view)
        if len(actions) == 1:
            return actions[0]
        scores = view.rate_actions()
        best = max(scores)
        return self.random.choice([action for action, score in zip(actions, scores, strict=True) if score == best])

    def remark(self, view: View, action: int) -> str | None:
        return view.remark(action)


class EasyBot(NormalBot):
    """Plays at random among the moves that are not absurd."""

    def choose(self, view: View) -> int:
        actions = actions_of(view)
        return actions[0] if len(actions) == 1 else self.random.choice(self.game.evaluator.plausible(view))

    def remark(self, view: View, action: int) -> str | None:
        return self.game.evaluator.remark(view, action)


class HardBot(NormalBot):
    """Searches for `think` seconds or `playouts` playouts, whichever ends first. Playouts alone are repeatable."""

    def __init__(
        self, game: Game, seed: int | None = None, think: float | None = None, playouts: int | None = None
    ) -> None:
        super().__init__(game, seed)
        self.think, self.playouts = budget(think, playouts)

    def choose(self, view: View) -> int:
        actions = actions_of(view)
        if len(actions) == 1:
            return actions[0]
        search = Search(self.game, view, seeded(self.random.getrandbits(64)))
        return search.run(self.playouts, self.think).action

    def remark(self, view: View, action: int) -> str | None:
        return self.game.evaluator.remark(view, action)


def budget(think: float | None, playouts: int | None) -> tuple[float, int]:
    """Checks a bot's limits, and returns the seconds and the playouts for `Search.run`."""
    if think is not None and not (isinstance(think, int | float) and 0 < think < math.inf):
        raise ValueError(f"think must be a number of seconds above 0, not {think!r}.")
    if playouts is not None and not (hasattr(playouts, "__index__") and playouts > 0):
        raise ValueError(f"playouts must be a whole number above 0, not {playouts!r}.")
    if playouts is None:
        return float(THINK if think is None else think), _ENDLESS
    return math.inf if think is None else float(think), min(int(playouts), _ENDLESS)


def check_plays(bot_class: object, name: str, game: Game) -> None:
    """Refuses a game that is not among a class's `games`. A class may use that name for a count of its own."""
    games = getattr(bot_class, "games", None)
    if isinstance(games, tuple) and games and game.name not in games:
        raise ValueError(f"{name} does not play {game.name}: its `games` are {games!r}.")


def actions_of(view: View) -> list[int]:
    if not view.actions:
        raise ValueError("This view has no legal action: give a bot the view of a seat in state.waiting.")
    return view.actions
