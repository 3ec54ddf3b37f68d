"""Wraps a game as a PettingZoo AEC environment, which `env(name, **options)` creates."""

import random
from os import PathLike
from typing import Any, Final

from capetable.adapters import NEEDS_EXTRA

try:
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ImportError as error:
    raise ImportError(NEEDS_EXTRA.format("pettingzoo")) from error

from capetable import games
from capetable.core.observer import MAX_COUNT, observer_of, returns

# Public: docs/research.md.
__all__ = ["env"]

RENDER_MODES: Final = ["ansi", "human"]


def env(
    name: str,
    players: int | None = None,
    *,
    pack: str | PathLike[str] | None = None,
    render_mode: str | None = None,
    **options: Any,
) -> Any:
    """`options` are those of `game.new`."""
    return OrderEnforcingWrapper(Environment(name, players, pack, render_mode, options))


class Environment(AECEnv):  # type: ignore[misc]
    def __init__(
        self,
        name: str,
        players: int | None,
        pack: str | PathLike[str] | None,
        render_mode: str | None,
        options: dict[str, Any],
    ) -> None:
        super().__init__()
        if render_mode not in (None, *RENDER_MODES):
            raise ValueError(f"render_mode must be one of {', '.join(RENDER_MODES)}; not {render_mode!r}.")
        self.render_mode = render_mode
        self.metadata = {
            "name": f"capetable_{name.replace('-', '_')}_v0",
            "render_modes": RENDER_MODES,
            "is_parallelizable": False,
        }
        self.game = games.game(name, pack).with_files()
        self._options = options
        # The seed of the next game, if `reset` is given none.
        self._seed: int | None = options.pop("seed", None)
        kind = observer_of(type(self.game))
        self.game_state = self.game.new(kind.usual_players if players is None else players, self._seed, **options)
        self.observer = kind(self.game, self.game_state)
        self.possible_agents = [f"player_{seat}" for seat in range(self.game_state.players)]
        self.action_spaces = {agent: spaces.Discrete(self.observer.actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, MAX_COUNT, (self.observer.size,), np.float32),
                action_mask=spaces.Box(0, 1, (self.observer.actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """`options` are those of `game.new`. They override the environment's own, for this game only."""
        seed = self._seed if seed is None else seed
        # PettingZoo's api_test requires every environment to accept {"options": 1}.
        given = {} if options is None or options == {"options": 1} else options
        self.game.check_options(given)
        state = self.game.new(len(self.possible_agents), seed, **{**self._options, **given})
        if given and type(self.observer)(self.game, state).size != self.observer.size:
            raise ValueError("These options change the size of an observation. Give them to `env`, not to `reset`.")
        self.game_state = state
        self._seed = None if seed is None else random.Random(str(seed)).getrandbits(128)
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[self.game_state.waiting[0]]

    def step(self, action: Any) -> None:
        state = self.game_state
        if state.outcome is not None:
            self._was_dead_step(action)
            return
        state.apply(state.waiting[0], action)
        self._move_on()
        if self.render_mode == "human":
            self.render()

    def _move_on(self) -> None:
        state = self.game_state
        if state.outcome is None:
            self.agent_selection = self.agents[state.waiting[0]]
            return
        # No agent terminates early, since a player who is out may yet return or share a draw.
        self.rewards = dict(zip(self.agents, returns(state), strict=True))
        self.terminations = dict.fromkeys(self.agents, True)
        self.infos = {agent: {"reason": state.outcome.reason} for agent in self.agents}
        self._accumulate_rewards()

    def observe(self, agent: str) -> dict[str, Any]:
        seat = self.possible_agents.index(agent)
        view = self.game_state.view(seat)
        mask = np.zeros(self.observer.actions, np.int8)
        if self.game_state.waiting[:1] == [seat]:
            mask[view.actions] = 1
        return {"observation": self.observer.numbers(view), "action_mask": mask}

    def render(self) -> str | None:
        """What a spectator sees."""
        text = self.observer.text(self.game_state.view(None))
        if self.render_mode != "human":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """Does nothing, since the environment holds no resources."""
