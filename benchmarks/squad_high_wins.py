"""How often a team of bots wins Squad High, and how it loses: `python benchmarks/squad_high_wins.py`.

Game n has seed n, so a run can be repeated exactly unless it has `--think`. The intervals are at 95%: Wilson's for a
share, and for the lead over `normal` that of the mean difference on the same deals.
"""

import argparse
import statistics
import time
from collections import Counter
from itertools import chain, product

from wilson import share

import capetable
from capetable.bots import LEVELS
from capetable.games.squad_high.rules.position import FAILED, OUT_OF_TIME, UNRAVELLED, VICTORY, WRECKED

LOSSES = (OUT_OF_TIME, WRECKED, FAILED, UNRAVELLED)
# The options of each mode, and its player counts.
MODES: dict[str, tuple[dict[str, bool], range]] = {
    "standard": ({}, range(1, 5)),
    "group-chat": ({"group_chat": True}, range(1, 5)),
    "multiverse": ({"multiverse": True}, range(3, 9)),
}


class Team:
    """Bots of one level in every seat, and how long they have thought."""

    def __init__(self, level: str, think: float | None = None, playouts: int | None = None) -> None:
        self.game = capetable.game("squad-high")
        self.level, self.think, self.playouts = level, think, playouts
        self.seconds: list[float] = []

    def play(self, players: int, seed: int, **options: object) -> str:
        """How a game ends."""
        state = self.game.new(players, seed, **options)
        bot = capetable.bot(self.level, self.game, seed, think=self.think, playouts=self.playouts)
        while state.outcome is None:
            seat = state.waiting[0]
            start = time.process_time()
            action = bot.choose(state.view(seat))
            self.seconds.append(time.process_time() - start)
            state.apply(seat, action)
        return state.outcome.reason


def figures(endings: list[str], normal: list[str], seconds: list[float]) -> list[str]:
    """`normal` is how the same deals ended for that level, if it was asked for."""
    counts = Counter(endings)
    found = [str(len(endings)), share(counts[VICTORY], len(endings))]
    if normal:
        leads = [100 * ((ours == VICTORY) - (theirs == VICTORY)) for ours, theirs in zip(endings, normal, strict=True)]
        lead, margin = statistics.fmean(leads), 1.96 * statistics.pstdev(leads) / len(leads) ** 0.5
        found += [
            share(normal.count(VICTORY), len(normal)),
            f"{lead:+.0f} ({lead - margin:+.0f} to {lead + margin:+.0f})",
        ]
    found += [f"{counts[loss] / len(endings):.0%}" for loss in LOSSES]
    return [*found, f"{statistics.fmean(seconds) * 1000:.2f}", f"{max(seconds) * 1000:.0f}"]


def show(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="for each row")
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--bot", choices=list(LEVELS), default="normal")
    parser.add_argument("--think", type=float, help="seconds a move, for hard")
    parser.add_argument("--playouts", type=int, help="a move, for hard")
    parser.add_argument("--against-normal", action="store_true", help="play the same deals with normal, and compare")
    parser.add_argument("--modes", nargs="+", choices=list(MODES), default=list(MODES))
    parser.add_argument("--difficulties", nargs="+", choices=["easy", "normal", "hard"], default=["normal"])
    parser.add_argument("--players", nargs="+", type=int, help="by default, every count that a mode allows")
    arguments = parser.parse_args()
    if arguments.games < 1:
        parser.error("--games must be 1 or more.")
    seeds = range(arguments.first_seed, arguments.first_seed + arguments.games)
    compared = ["normal won", "lead in points"] if arguments.against_normal else []
    heads = ["mode", "difficulty", "players", "games", "won", *compared, *LOSSES, "ms a decision", "slowest"]
    show(*heads)
    print("|---" * len(heads) + "|")
    for mode, difficulty in product(arguments.modes, arguments.difficulties):
        switches, counts = MODES[mode]
        rows = []
        for players in counts:
            if arguments.players is None or players in arguments.players:
                team, normal = Team(arguments.bot, arguments.think, arguments.playouts), Team("normal")
                ours = [team.play(players, seed, difficulty=difficulty, **switches) for seed in seeds]
                theirs = [normal.play(players, seed, difficulty=difficulty, **switches) for seed in seeds if compared]
                rows.append((ours, theirs, team.seconds))
                show(mode, difficulty, str(players), *figures(*rows[-1]))
        if len(rows) > 1:
            show(mode, difficulty, "all", *figures(*[list(chain(*column)) for column in zip(*rows, strict=True)]))


if __name__ == "__main__":
    main()
