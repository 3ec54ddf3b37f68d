"""How fast the research environments are beside their peers: `python benchmarks/environments.py`.

Each job plays at random, and makes an observation at every step. The peers come with the `bench` extra.
"""

import argparse
import random
from typing import Any, Final

import numpy as np
import pyspiel
from engine import Job, report
from open_spiel.python.observation import INFO_STATE_OBS_TYPE, make_observation
from pettingzoo.classic import hanabi_v5

from capetable.adapters import batch, pettingzoo

BATCH: Final = 256
COMPARISONS: Final = [
    ("PettingZoo, Smash Masters for 2", "PettingZoo hanabi"),
    ("PettingZoo, Squad High for 3", "PettingZoo hanabi"),
    ("Batch, Smash Masters for 2", "OpenSpiel hearts, with its tensor"),
    ("Batch, Squad High for 3", "OpenSpiel hearts, with its tensor"),
]


def agent_by_agent(table: Any, games: int) -> Job:
    def job(turn: int) -> int:
        rng = random.Random(turn).random
        steps = 0
        for seed in range(turn * games, (turn + 1) * games):
            table.reset(seed=seed)
            for _ in table.agent_iter():
                observation, _, terminated, truncated, _ = table.last()
                if terminated or truncated:
                    table.step(None)
                    continue
                legal = np.flatnonzero(observation["action_mask"] == 1)
                table.step(int(legal[int(rng() * len(legal))]))
                steps += 1
        return steps

    return job


def in_batches(name: str, steps: int) -> Job:
    """The games go on from round to round, so that they are at all stages."""
    games, rng = batch.env(name, BATCH, 1), np.random.default_rng(1)
    step = games.reset()

    def job(turn: int) -> int:
        nonlocal step
        for _ in range(steps):
            step = games.step(rng.integers(step.counts))
        return steps * BATCH

    return job


def hearts(games: int) -> Job:
    """The tensor is written into one array. `state.information_state_tensor()` makes a list, and is far slower."""
    game = pyspiel.load_game("hearts")
    tensor = make_observation(game, INFO_STATE_OBS_TYPE)

    def job(turn: int) -> int:
        rng = random.Random(turn).random
        steps = 0
        for _ in range(games):
            state = game.new_initial_state()
            while not state.is_terminal():
                if (seat := state.current_player()) >= 0:
                    tensor.set_from(state, seat)
                    steps += 1
                actions = state.legal_actions()
                state.apply_action(actions[int(rng() * len(actions))])
        return steps

    return job


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=30)
    jobs = {
        "PettingZoo, Smash Masters for 2": agent_by_agent(pettingzoo.env("smash-masters"), 30),
        "PettingZoo, Squad High for 3": agent_by_agent(pettingzoo.env("squad-high"), 30),
        "PettingZoo hanabi": agent_by_agent(hanabi_v5.env(), 10),
        "Batch, Smash Masters for 2": in_batches("smash-masters", 40),
        "Batch, Squad High for 3": in_batches("squad-high", 30),
        "OpenSpiel hearts, with its tensor": hearts(100),
    }
    report(jobs, COMPARISONS, parser.parse_args().rounds)


if __name__ == "__main__":
    main()
