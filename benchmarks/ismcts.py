"""`hard` against OpenSpiel's ISMCTS bot in Smash Masters, with a tenth of its time: `python benchmarks/ismcts.py`."""

import argparse
import random
import time
from functools import partial
from itertools import permutations
from typing import Any, Final

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

import capetable
import capetable.adapters.openspiel
from capetable.core.observer import returns
from capetable.lab import running
from capetable.lab.tally import Share

PAIRS: Final = list(permutations("ABCDEF", 2))
EXPLORATION: Final = 1.4
# `hard` earns this share of the time that ISMCTS has taken so far in the game.
TIME_SHARE: Final = 0.1
LEAST_THINK: Final = 0.001


class EngineRollouts(mcts.RandomRolloutEvaluator):  # type: ignore[misc]
    """The same random play to the end, but on the bare engine. A slow ISMCTS would give `hard` more time."""

    def __init__(self, seed: int) -> None:
        super().__init__()
        self.random = random.Random(seed).random

    def evaluate(self, state: Any) -> Any:
        world = state.game_state.clone()
        while world.outcome is None:
            seat = world.waiting[0]
            actions = world.legal_actions(seat)
            world.apply(seat, actions[int(self.random() * len(actions))])
        return np.array(returns(world))


def play(simulations: int, number: int) -> tuple[bool, float, float]:
    """Returns whether `hard` won, and the processor time that it and ISMCTS took."""
    # Each pairing comes once in every 30 games, and then again with the bots in each other's seats.
    game = pyspiel.load_game("capetable_smash_masters", {"decks": "+".join(PAIRS[number % len(PAIRS)])})
    state, luck, ours = game.new_initial_state(), random.Random(number), (number + number // len(PAIRS)) % 2
    while state.is_chance_node():
        state.apply_action(luck.choice(state.legal_actions()))
    theirs = ismcts.ISMCTSBot(
        game,
        EngineRollouts(number),
        EXPLORATION,
        simulations,
        random_state=np.random.RandomState(number),
        final_policy_type=ismcts.ISMCTSFinalPolicyType.MAX_VISIT_COUNT,
    )
    seconds = [0.0, 0.0]
    while not state.is_terminal():
        seat, start = state.current_player(), time.process_time()
        if seat == ours:
            # It gets half of what is left of its share, so that some is left if it must move again.
            think = max((TIME_SHARE * seconds[1 - ours] - seconds[ours]) / 2, LEAST_THINK)
            hard = capetable.bot("hard", state.game_state.game, luck.getrandbits(64), think=think)
            state.apply_action(hard.choose(state.game_state.view(ours)))
        else:
            state.apply_action(theirs.step(state))
        seconds[seat] += time.process_time() - start
    return state.returns()[ours] > 0, seconds[ours], seconds[1 - ours]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2 * len(PAIRS))
    parser.add_argument("--simulations", type=int, default=1000, help="for each move of ISMCTS")
    parser.add_argument("--workers", type=int, default=running.cores())
    options = parser.parse_args()
    wins, ours, theirs = 0, 0.0, 0.0
    with running.processes(options.workers) as pool:
        results = pool.map(partial(play, options.simulations), range(options.games))
        for played, (won, our_time, their_time) in enumerate(results, 1):
            wins, ours, theirs = wins + won, ours + our_time, theirs + their_time
            print(f"hard won {wins} of {played}: {Share(played, wins)}, in {ours:.0f} s against {theirs:.0f} s")


if __name__ == "__main__":
    main()
