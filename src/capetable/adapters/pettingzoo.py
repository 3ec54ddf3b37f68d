"""Wraps a game as a PettingZoo AEC environment, which `env(name, **options)` creates."""

import random
from os import PathLike
from typing import Any

from capetable.adapters import NEEDS_EXTRA

try:
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.env_logger import EnvLogger
except ImportError as error:
    raise ImportError(NEEDS_EXTRA.format("pettingzoo")) from error

from capetable import games
from capetable.adapters.arrays import observation_of
from capetable.adapters.batch_loop import shaped_rewards
from capetable.adapters.setting import RENDER_MODES, VERSION, Setting, checked_render_mode
from capetable.core.layout import MAX_COUNT, add_each
from capetable.core.observer import returns
from capetable.core.state import State

# Public: docs/research.md.
__all__ = ["env"]


def env(
    name: str,
    players: int | None = None,
    *,
    pack: str | PathLike[str] | None = None,
    seed: int | None = None,
    shaped: bool = False,
    render_mode: str | None = None,
    **options: Any,
) -> Any:
    """`options` are those of `game.new`."""
    setting = Setting(games.game(name, pack).with_files(), players, options)
    return Environment(setting, seed, shaped, checked_render_mode(render_mode))


class Environment(AECEnv):  # type: ignore[misc]
    """It has a game from the start, so it needs no `OrderEnforcingWrapper`, which would take a fifth of each step."""

    def __init__(self, setting: Setting, seed: int | None, shaped: bool, render_mode: str | None) -> None:
        super().__init__()
        self.game = setting.game
        self.observer = setting.observer
        self.render_mode = render_mode
        self.metadata = {
            "name": f"capetable_{self.game.name.replace('-', '_')}_v{VERSION}",
            "render_modes": RENDER_MODES,
            "is_parallelizable": False,
        }
        self._setting = setting
        self._shaped = shaped
        # The seed of the next game, if `reset` is given none.
        self._seed = seed
        self.possible_agents = [f"player_{seat}" for seat in range(setting.players)]
        size = self.observer.observation.size
        self.action_spaces = {agent: spaces.Discrete(self.observer.actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, MAX_COUNT, (size,), np.float32),
                action_mask=spaces.Box(0, 1, (self.observer.actions,), np.int8),
            )
            for agent in self.possible_agents
        }
        self.state_space = spaces.Box(0, MAX_COUNT, (setting.players * size,), np.float32)
        self._begin(setting.deal(seed))

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """`options` are those of `game.new`. They override the environment's own, for this game only."""
        seed = self._seed if seed is None else seed
        # PettingZoo's api_test requires every environment to accept {"options": 1}.
        self._begin(self._setting.deal(seed, None if options == {"options": 1} else options))
        self._seed = None if seed is None else random.Random(str(seed)).getrandbits(128)

    def _begin(self, state: State) -> None:
        self.game_state = state
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[state.waiting[0]]

    def step(self, action: Any) -> None:
        state = self.game_state
        if not self.agents:
            EnvLogger.warn_step_after_terminated_truncated()
            return
        if state.outcome is not None:
            self._was_dead_step(action)
            return
        seat = state.waiting[0]
        if self._shaped:
            self._reward(shaped_rewards(self.observer, state, seat, action))
        else:
            state.apply(seat, action)
        self._move_on()
        if self.render_mode == "human":
            self.render()

    def _move_on(self) -> None:
        state = self.game_state
        if state.outcome is None:
            self.agent_selection = self.agents[state.waiting[0]]
            return
        # No agent terminates early, since a player who is out may yet return or share a draw.
        self.terminations = dict.fromkeys(self.agents, True)
        self.infos = {agent: {"reason": state.outcome.reason} for agent in self.agents}
        if not self._shaped:
            self._reward(returns(state))

    def _reward(self, rewards: list[float]) -> None:
        # `last` gives what an agent has gained since its own move.
        self._cumulative_rewards[self.agent_selection] = 0.0
        self.rewards = dict(zip(self.agents, rewards, strict=True))
        self._accumulate_rewards()

    def observe(self, agent: str) -> dict[str, Any]:
        state, seat = self.game_state, self.possible_agents.index(agent)
        mask = bytearray(self.observer.actions)
        if state.waiting[:1] == [seat]:
            add_each(mask, 0, state.legal_actions(seat))
        return {"observation": observation_of(self.observer, state, seat), "action_mask": np.frombuffer(mask, np.int8)}

    def state(self) -> Any:
        """Every seat's observation, from seat 0 on. It is for a critic in training, since it holds all hands."""
        seats = range(self._setting.players)
        return np.concatenate([observation_of(self.observer, self.game_state, seat) for seat in seats])

    def render(self) -> str | None:
        """What a spectator sees."""
        return self._setting.render(self.game_state.view(None), self.render_mode)

    def close(self) -> None:
        """Does nothing, since the environment holds no resources."""
