"""One seat among bots as a Gymnasium environment, which `env(name, opponents)` creates."""

import random
from collections.abc import Callable
from os import PathLike
from typing import Any, Final

from capetable.adapters import NEEDS_EXTRA

try:
    import numpy as np
    from gymnasium import Env, spaces
    from gymnasium.envs.registration import EnvSpec
    from gymnasium.error import ResetNeeded
    from gymnasium.utils import seeding
    from numpy.typing import NDArray
except ImportError as error:
    raise ImportError(NEEDS_EXTRA.format("gymnasium")) from error

from capetable import games
from capetable.adapters.arrays import Decision
from capetable.adapters.setting import RENDER_MODES, VERSION, Setting, checked_render_mode
from capetable.bots import Bot, bot
from capetable.bots.levels import check_plays
from capetable.core.errors import IllegalAction
from capetable.core.game import Game
from capetable.core.layout import MAX_COUNT
from capetable.core.observer import returns

# Public: docs/research.md.
__all__ = ["env"]

ROWS: Final = 48
Opponents = str | Callable[[Game, int], Bot]
Observation = dict[str, NDArray[np.uint8]]


def env(
    name: str,
    opponents: Opponents = "normal",
    *,
    players: int | None = None,
    seat: int | None = None,
    pack: str | PathLike[str] | None = None,
    seed: int | None = None,
    rows: int = ROWS,
    shaped: bool = False,
    render_mode: str | None = None,
    **options: Any,
) -> Any:
    """`opponents` is a level, or a `Bot` subclass. `options` are those of `game.new`."""
    arguments = {key: value for key, value in locals().items() if key != "options"} | options
    setting = Setting(games.game(name, pack).with_files(), players, options)
    made = Environment(setting, opponents, seat, rows, shaped, checked_render_mode(render_mode))
    made.np_random = seeding.np_random(seed)[0]
    made.spec = EnvSpec(f"capetable/{name}-v{VERSION}", f"{__name__}:env", kwargs=arguments)
    return made


class Environment(Env):  # type: ignore[misc]
    def __init__(
        self, setting: Setting, opponents: Opponents, seat: int | None, rows: int, shaped: bool, render_mode: str | None
    ) -> None:
        if not (callable(opponents) or (isinstance(opponents, str) and ":" not in opponents)):
            raise ValueError(f"opponents must be one level, or a subclass of capetable.Bot itself; not {opponents!r}.")
        if seat is not None and seat not in range(setting.players):
            raise ValueError(f"seat must be from 0 to {setting.players - 1}, not {seat!r}.")
        self.metadata = {"render_modes": RENDER_MODES, "render_fps": 1}
        self.render_mode = render_mode
        self.observer = observer = setting.observer
        self._setting = setting
        self._opponents = opponents
        self._fixed_seat = seat
        self._rows = rows
        self._shaped = shaped
        # A bad `opponents` or `rows` is refused now, and not at the first reset.
        check_plays(self._bot(0), "That opponent", setting.game)
        self._decision = Decision(observer.example, rows)
        self._playing = False
        self.action_space = spaces.Discrete(rows)
        self.observation_space = spaces.Dict(
            observation=spaces.Box(0, MAX_COUNT, (observer.observation.size,), np.uint8),
            action_features=spaces.Box(0, MAX_COUNT, (rows, observer.features.size), np.uint8),
        )

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """`options` are those of `game.new`. They override the environment's own, for this game only."""
        super().reset(seed=seed)
        chance, setting = random.Random(self.np_random.bytes(16)), self._setting
        self.game_state = setting.deal(chance.getrandbits(128), setting.varied(chance) | (options or {}))
        self.seat = chance.randrange(setting.players) if self._fixed_seat is None else int(self._fixed_seat)
        self._bots = [self._bot(chance.getrandbits(64)) for _ in range(setting.players)]
        self._play_bots()
        return self._observation(), self._info()

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if not self._playing:
            raise ResetNeeded("No game is in play: call reset().")
        if not self.action_space.contains(action):
            raise IllegalAction(f"An action is a whole number from 0 to {self._rows - 1}, not {action!r}.")
        if action >= self._decision.count:
            # Gymnasium's checker plays such actions, so they cannot raise. If they cost less than a loss, a policy
            # that is losing would learn to play them.
            self._playing = False
            return self._observation(), -2.0 if self._shaped else -1.0, True, False, self._info("illegal action")
        state, reward = self.game_state, 0.0
        move = self._decision.pick(action)
        if move is not None:
            before = self._progress()
            state.apply(self.seat, move)
            self._play_bots()
            reward = returns(state)[self.seat] + self._progress() - before
        reason = None if state.outcome is None else state.outcome.reason
        return self._observation(), reward, not self._playing, False, self._info(reason)

    def action_masks(self) -> NDArray[np.bool_]:
        return np.arange(self._rows) < self._decision.count * self._playing

    def render(self) -> str | None:
        """What the seat sees."""
        if not hasattr(self, "game_state"):
            raise ResetNeeded("No game has been dealt: call reset().")
        return self._setting.render(self.game_state.view(self.seat), self.render_mode)

    def _bot(self, seed: int) -> Bot:
        game, opponents = self._setting.game, self._opponents
        return opponents(game, seed) if callable(opponents) else bot(opponents, game, seed)

    def _play_bots(self) -> None:
        """Plays until it is the seat's move, or the game is over."""
        state = self.game_state
        while state.outcome is None and (mover := state.waiting[0]) != self.seat:
            state.apply(mover, self._bots[mover].choose(state.view(mover)))
        self._playing = state.outcome is None
        self._decision = Decision(state.view(self.seat), self._rows)
        if self.render_mode == "human":
            self.render()

    def _progress(self) -> float:
        return self.observer.progress(self.game_state, self.seat) if self._shaped else 0.0

    def _observation(self) -> Observation:
        return {
            "observation": self._decision.observation.copy(),
            "action_features": self._decision.action_features.copy(),
        }

    def _info(self, reason: str | None = None) -> dict[str, Any]:
        return {"action_mask": self.action_masks().astype(np.int8)} | ({} if reason is None else {"reason": reason})
