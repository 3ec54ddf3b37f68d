"""How fast the engines are, through the public interface: `python benchmarks/engine.py`.

Each figure is the best of several rounds of processor time, and the rounds take turns, since a machine's speed drifts.
"""

import argparse
import random
import time
from collections.abc import Callable

import capetable

Job = Callable[[], int]


def random_play(name: str, players: int, games: int, **options: object) -> Job:
    """Whole games, set-up included, with the legality check and the log on."""
    game = capetable.game(name)

    def job() -> int:
        chance = random.Random(1).random
        decisions = 0
        for seed in range(games):
            state = game.new(players, seed, **options)
            while state.outcome is None:
                seat = state.waiting[0]
                actions = state.legal_actions(seat)
                state.apply(seat, actions[int(chance() * len(actions))])
                decisions += 1
        return decisions

    return job


def mid_game(name: str, players: int, moves: int) -> capetable.State:
    state = capetable.game(name).new(players, seed=1)
    bot = capetable.bot("normal", state.game, seed=1)
    for _ in range(moves):
        seat = state.waiting[0]
        state.apply(seat, bot.choose(state.view(seat)))
    return state


def repeat(work: Callable[[], object], times: int) -> Job:
    def job() -> int:
        for _ in range(times):
            work()
        return times

    return job


def state_jobs(title: str, state: capetable.State) -> dict[str, Job]:
    view = state.view(0)
    return {
        f"{title}, copies": repeat(state.clone, 10_000),
        f"{title}, views": repeat(lambda: state.view(0), 5_000),
        f"{title}, samples": repeat(lambda: state.game.sample(view, 1), 1_000),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7)
    jobs = {
        "Smash Masters, 2 players, decisions": random_play("smash-masters", 2, 500),
        "Smash Masters, 8 players, decisions": random_play("smash-masters", 8, 60),
        **state_jobs("Smash Masters, 2 players", mid_game("smash-masters", 2, 30)),
        "Squad High, 3 players, decisions": random_play("squad-high", 3, 300),
        **state_jobs("Squad High, 3 players", mid_game("squad-high", 3, 100)),
    }
    best = dict.fromkeys(jobs, 0.0)
    for _ in range(parser.parse_args().rounds):
        for title, job in jobs.items():
            start = time.process_time()
            done = job()
            best[title] = max(best[title], done / (time.process_time() - start))
    for title, rate in best.items():
        print(f"{title:<40}{rate:>12,.0f} a second{1e6 / rate:>9.1f} µs each")


if __name__ == "__main__":
    main()
