"""`hard` against OpenSpiel's ISMCTS bot at equal time a move, in Smash Masters: `python benchmarks/ismcts.py`."""

import argparse
import random
import statistics
import time
from itertools import permutations
from typing import Any

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

import capetable
import capetable.adapters.openspiel
from capetable.lab.tally import Share

PAIRS = list(permutations("ABCDEF", 2))


class OutOfTimeError(Exception):
    pass


class TimedBot(ismcts.ISMCTSBot):  # type: ignore[misc]
    """OpenSpiel's bot counts simulations. This one is stopped by the clock, between two of them."""

    def __init__(self, game: Any, seconds: float, seed: int) -> None:
        luck = np.random.RandomState(seed)
        super().__init__(game, mcts.RandomRolloutEvaluator(1, luck), 1.4, 10**9, random_state=luck)
        self.seconds = seconds
        self.simulations: list[int] = []

    def run_search(self, state: Any) -> Any:
        self._deadline, self._done = time.perf_counter() + self.seconds, 0
        try:
            return super().run_search(state)
        except OutOfTimeError:
            self.simulations.append(self._done)
            return self.get_final_policy(state, self._root_node)

    def sample_root_state(self, state: Any) -> Any:
        # Its first simulation only makes the root.
        if self._done >= 2 and time.perf_counter() >= self._deadline:
            raise OutOfTimeError
        self._done += 1
        return super().sample_root_state(state)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2 * len(PAIRS), help="each pairing is played from both seats")
    parser.add_argument("--think", type=float, default=0.1)
    options = parser.parse_args()
    wins, simulations = 0, []
    for number in range(options.games):
        game = pyspiel.load_game("capetable_smash_masters", {"decks": "+".join(PAIRS[number // 2 % len(PAIRS)])})
        state, luck, ours = game.new_initial_state(), random.Random(number), number % 2
        while state.is_chance_node():
            state.apply_action(luck.choice(state.legal_actions()))
        hard = capetable.bot("hard", state.game_state.game, number, think=options.think)
        theirs = TimedBot(game, options.think, number)
        while not state.is_terminal():
            mine = state.current_player() == ours
            state.apply_action(hard.choose(state.game_state.view(ours)) if mine else theirs.step(state))
        wins += state.returns()[ours] > 0
        simulations += theirs.simulations
    print(f"hard won {wins} of {options.games} games: {Share(options.games, wins)}")
    print(f"ISMCTS made a median of {statistics.median(simulations):.0f} simulations a move")


if __name__ == "__main__":
    main()
