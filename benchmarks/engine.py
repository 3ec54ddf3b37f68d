"""How fast the engines are beside their peers, through the public interface: `python benchmarks/engine.py`.

The peers come with the `bench` extra. A machine's speed drifts, so the jobs take turns in many short rounds, timed in
processor time. A rate is the median of its rounds, and a ratio is the median of the ratios within a round.
"""

import argparse
import random
import sys
import time
from collections.abc import Callable
from statistics import median, quantiles
from typing import Any, Final

import capetable
from capetable.cli.version import build

# A job takes the round's number, does some work, and returns how many operations it made.
Job = Callable[[int], int]

# Our job, and the peer's job that it is compared with.
COMPARISONS: Final = [
    ("Smash Masters, 2 players, decisions", "OpenSpiel hearts, decisions"),
    ("Squad High, 3 players, decisions", "Catanatron, 4 players, decisions"),
    ("Smash Masters, 2 players, copies", "Catanatron, 4 players, copies"),
    ("Squad High, 3 players, copies", "Catanatron, 4 players, copies"),
]


def random_play(name: str, players: int, games: int) -> Job:
    """Plays whole games, including set-up, the legality check and the log. The peers' loops are the same."""
    game = capetable.game(name)

    def job(turn: int) -> int:
        rng = random.Random(turn).random
        decisions = 0
        for seed in range(turn * games, (turn + 1) * games):
            state = game.new(players, seed)
            while state.outcome is None:
                seat = state.waiting[0]
                actions = state.legal_actions(seat)
                state.apply(seat, actions[int(rng() * len(actions))])
                decisions += 1
        return decisions

    return job


def hearts(games: int) -> Job:
    """Plays Hearts. The deal's chance nodes take time but do not count as decisions, just as in our games."""
    import pyspiel

    game = pyspiel.load_game("hearts")

    def job(turn: int) -> int:
        rng = random.Random(turn).random
        decisions = 0
        for _ in range(games):
            state = game.new_initial_state()
            while not state.is_terminal():
                seat = state.current_player()
                # Every chance node of hearts is uniform, so the slower `chance_outcomes` is not needed.
                actions = state.legal_actions()
                state.apply_action(actions[int(rng() * len(actions))])
                decisions += seat >= 0
        return decisions

    return job


def catan(seed: int, limit: int) -> tuple[Any, int]:
    """Plays up to `limit` random decisions of Catanatron, and returns the game and their number."""
    from catanatron import Color, Game, RandomPlayer
    from catanatron.game import TURNS_LIMIT

    rng = random.Random(seed).random
    game = Game([RandomPlayer(colour) for colour in Color], seed=seed + 1)
    decisions = 0
    while game.winning_color() is None and game.state.num_turns < TURNS_LIMIT and decisions < limit:
        actions = game.state.playable_actions
        game.execute(actions[int(rng() * len(actions))])
        decisions += 1
    return game, decisions


def mid_game(name: str, players: int, moves: int) -> capetable.State:
    state = capetable.game(name).new(players, seed=1)
    bot = capetable.bot("normal", state.game, seed=1)
    for _ in range(moves):
        seat = state.waiting[0]
        state.apply(seat, bot.choose(state.view(seat)))
    return state


def repeat(work: Callable[[], object], times: int) -> Job:
    def job(turn: int) -> int:
        for _ in range(times):
            work()
        return times

    return job


def state_jobs(title: str, state: capetable.State) -> dict[str, Job]:
    view = state.view(0)
    return {
        f"{title}, copies": repeat(state.clone, 5_000),
        f"{title}, views": repeat(lambda: state.view(0), 2_000),
        f"{title}, samples": repeat(lambda: state.game.sample(view, 1), 1_000),
    }


def peer_jobs() -> dict[str, Job]:
    try:
        return {
            "OpenSpiel hearts, decisions": hearts(200),
            "Catanatron, 4 players, decisions": lambda turn: catan(turn, sys.maxsize)[1],
            "Catanatron, 4 players, copies": repeat(catan(0, 500)[0].copy, 1_000),
        }
    except ImportError:
        print("The peers are left out. To have them, install the `bench` extra.", file=sys.stderr)
        return {}


def report(jobs: dict[str, Job], comparisons: list[tuple[str, str]], rounds: int) -> None:
    rates: dict[str, list[float]] = {title: [] for title in jobs}
    for turn in range(max(rounds, 2)):
        for title, job in jobs.items():
            start = time.process_time()
            done = job(turn)
            rates[title].append(done / (time.process_time() - start))

    print(f"Capetable is {build()}.\n")
    for title, found in rates.items():
        print(f"{title:<38}{median(found):>10,.0f} a second{1e6 / median(found):>8.1f} µs each")
    print()
    for ours, peer in comparisons:
        if peer in rates:
            low, middle, high = quantiles([a / b for a, b in zip(rates[ours], rates[peer], strict=True)])
            print(f"{ours:<38}{middle:>6.2f}× {peer} (quartiles {low:.2f} to {high:.2f})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=30)
    jobs = {
        "Smash Masters, 2 players, decisions": random_play("smash-masters", 2, 200),
        "Smash Masters, 8 players, decisions": random_play("smash-masters", 8, 15),
        **state_jobs("Smash Masters, 2 players", mid_game("smash-masters", 2, 30)),
        "Squad High, 3 players, decisions": random_play("squad-high", 3, 100),
        **state_jobs("Squad High, 3 players", mid_game("squad-high", 3, 100)),
        **peer_jobs(),
    }
    report(jobs, COMPARISONS, parser.parse_args().rounds)


if __name__ == "__main__":
    main()
