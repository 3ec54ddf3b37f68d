"""Many games of self-play at once, which `env(name, size)` creates."""

import random
from functools import partial
from os import PathLike
from typing import Any, NamedTuple

from capetable.adapters import NEEDS_EXTRA

try:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray
except ImportError as error:
    raise ImportError(NEEDS_EXTRA.format("arrays")) from error

from capetable import games
from capetable.adapters.batch_loop import Games
from capetable.adapters.setting import Setting
from capetable.core.errors import IllegalAction
from capetable.core.observer import NOTHING_PICKED
from capetable.core.state import State

# Public: docs/research.md.
__all__ = ["Step", "env"]


class Step(NamedTuple):
    """Each array has a row for each game. `rewards` and `done` are of the last move, and the rest of the next."""

    observations: NDArray[np.uint8]
    seats: NDArray[np.int64]
    counts: NDArray[np.int64]
    action_features: NDArray[np.uint8]
    rewards: NDArray[np.float32]
    done: NDArray[np.bool_]


def env(
    name: str,
    size: int,
    seed: int | None = None,
    *,
    players: int | None = None,
    pack: str | PathLike[str] | None = None,
    shaped: bool = False,
    **options: Any,
) -> "Environment":
    """`options` are those of `game.new`."""
    if not isinstance(size, int | np.integer) or size < 1:
        raise ValueError(f"size must be a whole number above 0, not {size!r}.")
    return Environment(Setting(games.game(name, pack).with_files(), players, options), int(size), seed, shaped)


class Environment:
    def __init__(self, setting: Setting, size: int, seed: int | None, shaped: bool) -> None:
        self.size = size
        self.players = setting.players
        self.observer = setting.observer
        self._setting = setting
        self._shaped = shaped
        self._chance = random.Random(None if seed is None else str(seed))
        self._games: Games | None = None

    @property
    def game_states(self) -> list[State]:
        """The engine's states. Read them, but do not play in them."""
        return self._started().states.copy()

    def reset(self, seed: int | None = None) -> Step:
        """Starts every game anew. Without a seed, the deals go on from the last ones."""
        if seed is not None:
            self._chance.seed(str(seed))
        deal = partial(self._setting.deal_varied, self._chance)
        states = [deal() for _ in range(self.size)]
        self._games = Games(self.observer, deal, self._shaped, states, [NOTHING_PICKED] * self.size)
        return self._arrays([], {})

    def step(self, actions: ArrayLike) -> Step:
        """Plays one action in each game. If any is illegal, it raises `IllegalAction` and plays none."""
        playing, rows = self._started(), np.asarray(actions)
        if rows.shape != (self.size,) or rows.dtype.kind not in "iu":
            raise ValueError(f"actions must be {self.size} whole numbers, not {rows.dtype} of shape {rows.shape}.")
        illegal = (rows < 0) | (rows >= self._counts)
        if illegal.any():
            game = illegal.argmax()
            raise IllegalAction(f"Game {game} has no action {rows[game]}: it has {self._counts[game]}, counted from 0.")
        return self._arrays(*playing.step(rows.tolist()))

    def _started(self) -> Games:
        if self._games is None:
            raise RuntimeError("Call reset() first.")
        return self._games

    def _arrays(self, ended: list[int], rewarded: dict[int, list[float]]) -> Step:
        playing = self._started()
        self._counts = np.array(playing.counts(), np.int64)
        rows = int(self._counts.max())
        rewards, done = np.zeros((self.size, self.players), np.float32), np.zeros(self.size, np.bool_)
        done[ended] = True
        if rewarded:
            rewards[list(rewarded)] = list(rewarded.values())
        return Step(
            np.frombuffer(playing.observations, np.uint8).reshape(self.size, -1),
            np.array(playing.seats, np.int64),
            self._counts.copy(),
            np.frombuffer(playing.features(rows), np.uint8).reshape(self.size, rows, -1),
            rewards,
            done,
        )
