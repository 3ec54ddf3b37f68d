"""How often a team of bots wins Squad High, and how it loses: `python benchmarks/squad_high_wins.py`.

Game n has seed n, so a run can be repeated exactly. The intervals are Wilson's, at 95%.
"""

import argparse
import time
from collections import Counter

from wilson import share

import capetable
from capetable.games.squad_high.rules.position import FAILED, OUT_OF_TIME, UNRAVELLED, VICTORY, WRECKED

LOSSES = (OUT_OF_TIME, WRECKED, FAILED, UNRAVELLED)
# The options of each mode, and its player counts.
MODES: dict[str, tuple[dict[str, bool], range]] = {
    "standard": ({}, range(1, 5)),
    "group-chat": ({"group_chat": True}, range(1, 5)),
    "multiverse": ({"multiverse": True}, range(3, 9)),
}


def play(game: capetable.Game, level: str, players: int, seed: int, **options: object) -> tuple[str, int]:
    """How a game ends, and after how many decisions."""
    state = game.new(players, seed, **options)
    bot = capetable.bot(level, game, seed)
    decisions = 0
    while state.outcome is None:
        seat = state.waiting[0]
        state.apply(seat, bot.choose(state.view(seat)))
        decisions += 1
    return state.outcome.reason, decisions


def row(game: capetable.Game, level: str, mode: str, difficulty: str, players: int, seeds: range) -> list[str]:
    start = time.process_time()
    results = [play(game, level, players, seed, difficulty=difficulty, **MODES[mode][0]) for seed in seeds]
    each = (time.process_time() - start) / sum(decisions for _, decisions in results)
    endings = Counter(ending for ending, _ in results)
    won = share(endings[VICTORY], len(seeds))
    losses = [f"{endings[loss] / len(seeds):.0%}" for loss in LOSSES]
    return [mode, difficulty, str(players), str(len(seeds)), won, *losses, f"{each * 1000:.2f}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="for each row")
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--bot", choices=["normal", "random"], default="normal")
    parser.add_argument("--modes", nargs="+", choices=list(MODES), default=list(MODES))
    parser.add_argument("--difficulties", nargs="+", choices=["easy", "normal", "hard"], default=["normal"])
    parser.add_argument("--players", nargs="+", type=int, help="by default, every count that a mode allows")
    arguments = parser.parse_args()
    if arguments.games < 1:
        parser.error("--games must be 1 or more.")
    game = capetable.game("squad-high")
    seeds = range(arguments.first_seed, arguments.first_seed + arguments.games)
    heads = ["mode", "difficulty", "players", "games", "won", *LOSSES, "ms a decision"]
    print("|", " | ".join(heads), "|\n" + "|---" * len(heads) + "|")
    for mode in arguments.modes:
        for difficulty in arguments.difficulties:
            for players in MODES[mode][1]:
                if arguments.players is None or players in arguments.players:
                    print("|", " | ".join(row(game, arguments.bot, mode, difficulty, players, seeds)), "|", flush=True)


if __name__ == "__main__":
    main()
