"""`hard` against the `hard` of another build, at equal CPU time in Smash Masters.

`PYTHONPATH=new python benchmarks/other_build.py old`, where both folders come from scripts/compile.py and have the
same rules and cards. Each deal is played once with this build in each seat, and the other build in the rest.
A search may stop early, so this build's `think` is adjusted until both use the same time in all.
"""

import argparse
import json
import math
import os
import random
import statistics
import subprocess
import sys
import time
from itertools import permutations
from pathlib import Path
from typing import Any, Final

import capetable

# A lead of this many moves' thinking time shortens this build's `think` by a factor of e.
LEAD_IN_MOVES: Final = 200


class Player:
    """Keeps its own copy of a game, and gives its bot one seat's view at a time."""

    def __init__(self, pack: str | None, think: float) -> None:
        # The search reads this clock. By the wall's, a busy machine would favour one build or the other.
        time.perf_counter = time.process_time
        self.game = capetable.game("smash-masters", pack=pack)
        self.think = think
        self.seconds = 0.0

    def deal(self, seed: int, decks: list[Any]) -> None:
        self.state = self.game.new(len(decks), seed, decks=decks)
        self.bot = capetable.bot("hard", self.game, seed, think=self.think)

    def choose(self, seat: int) -> int:
        view, start = self.state.view(seat), time.process_time()
        action = self.bot.choose(view)
        self.seconds += time.process_time() - start
        return action

    def apply(self, seat: int, action: int) -> None:
        self.state.apply(seat, action)

    def thought(self) -> float:
        return self.seconds


class OtherPlayer:
    """A `Player` in a process that imports the other build."""

    def __init__(self, build: Path) -> None:
        command = [sys.executable, __file__, *sys.argv[1:], "--serve"]
        environment = os.environ | {"PYTHONPATH": str(build)}
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment)

    def call(self, method: str, *arguments: object) -> Any:
        assert self.process.stdin
        assert self.process.stdout
        self.process.stdin.write(json.dumps([method, *arguments]).encode() + b"\n")
        self.process.stdin.flush()
        return json.loads(self.process.stdout.readline())


def serve(player: Player) -> None:
    for line in sys.stdin:
        method, *arguments = json.loads(line)
        print(json.dumps(getattr(player, method)(*arguments)), flush=True)


def play(ours: Player, other: OtherPlayer, seed: int, decks: list[Any], our_seat: int) -> float:
    """Returns this build's share of the win."""
    ours.deal(seed, decks)
    other.call("deal", seed, decks)
    while ours.state.outcome is None and ours.state.in_play(our_seat):
        seat = ours.state.waiting[0]
        action = ours.choose(seat) if seat == our_seat else other.call("choose", seat)
        ours.apply(seat, action)
        other.call("apply", seat, action)
    if ours.state.outcome is None:
        return 0.0
    winners = ours.state.outcome.winners
    return float(our_seat in winners) if winners else 1 / len(decks)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the folder that holds the other build's `capetable`")
    parser.add_argument("--deals", type=int, default=300)
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--think", type=float, default=0.02, help="the other build's, in seconds")
    parser.add_argument("--seed", type=int, default=0, help="the first deal's")
    parser.add_argument("--pack", help="a pack for both builds; its presorted decks are played")
    parser.add_argument("--serve", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if not (options.build / "capetable").is_dir() or options.deals < 2:
        parser.error("Give a folder that holds a `capetable`, and 2 deals or more.")
    ours = Player(options.pack, options.think)
    if options.serve:
        serve(ours)
        return
    other, seats = OtherPlayer(options.build), range(options.players)
    names = list(ours.game.decks)  # type: ignore[attr-defined]
    pairs = list(permutations(names, 2))
    shares = []
    with other.process:
        for seed in range(options.seed, options.seed + options.deals):
            decks = [*pairs[seed % len(pairs)], *random.Random(seed).choices(names, k=options.players - 2)]
            shares.append(statistics.mean(play(ours, other, seed, decks, seat) for seat in seats))
            theirs = other.call("thought") / (options.players - 1)
            ours.think = options.think * math.exp((theirs - ours.seconds) / (LEAD_IN_MOVES * options.think))
    # The games of one deal are not independent, so the interval is taken over deals.
    mean, margin = statistics.mean(shares), 1.96 * statistics.stdev(shares) / len(shares) ** 0.5
    games = len(shares) * options.players
    print(f"This build won {mean:.1%} ({mean - margin:.1%} to {mean + margin:.1%}) of {games} games.")
    print(
        f"An even share is {1 / options.players:.1%}. It thought for {ours.seconds:.0f} s, a rival for {theirs:.0f} s."
    )


if __name__ == "__main__":
    main()
