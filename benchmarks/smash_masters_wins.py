"""Who wins two-player Smash Masters between bots: `python benchmarks/smash_masters_wins.py`.

Every ordered pair of different decks plays the same number of games, and game n has seed n.
"""

import argparse
from collections import Counter
from itertools import permutations

from wilson import share

import capetable

PAIRS = list(permutations("ABCDEF", 2))


def winners(levels: list[str], seed: int) -> list[int]:
    game = capetable.game("smash-masters")
    state = game.new(2, seed, decks=PAIRS[seed % len(PAIRS)])
    bots = [capetable.bot(level, game, seed * 2 + seat) for seat, level in enumerate(levels)]
    while state.outcome is None:
        seat = state.waiting[0]
        state.apply(seat, bots[seat].choose(state.view(seat)))
    return state.outcome.winners


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=50, help=f"of {len(PAIRS)} games each")
    seeds = range(parser.parse_args().rounds * len(PAIRS))
    wins = sum(winners(["normal", "random"], seed) == [0] for seed in seeds)
    print(f"normal against random, {len(seeds)} games: {share(wins, len(seeds))}")
    by_deck = Counter(PAIRS[seed % len(PAIRS)][seat] for seed in seeds for seat in winners(["normal"] * 2, seed))
    for deck in "ABCDEF":
        print(f"deck {deck} between normal bots, {len(seeds) // 3} games: {share(by_deck[deck], len(seeds) // 3)}")


if __name__ == "__main__":
    main()
