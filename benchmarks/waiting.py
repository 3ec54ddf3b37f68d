"""How long one person waits for bots in a whole game: python benchmarks/waiting.py [--players 4] [--games 200]

Nothing really waits. The games are seeded, a `normal` bot stands in for the person, and the table's pauses are added up
until the game ends or the person is out. A pause counts unless the person has a decision of their own meanwhile.
"""

import argparse
import statistics

import capetable
from capetable.tables.pauses import pause
from capetable.tables.table import HUMAN, Seat, StoredTable

LEVEL = "normal"


def waits(name: str, players: int, seed: int) -> list[float]:
    """The seconds of each unbroken wait in one game. Each seed gives the person the next seat."""
    game, person = capetable.game(name), seed % players
    state = game.new(players, seed, **({"people": [person]} if "people" in game.option_names else {}))
    seats = tuple(Seat(HUMAN if seat == person else LEVEL, "Player") for seat in range(players))
    table = StoredTable("id", "code", "", seats, state)
    bots = [capetable.bot(LEVEL, game, seed * players + seat) for seat in range(players)]
    found = [0.0]
    while state.in_play(person):
        # The bots go first, as they do at a table.
        seat = min(state.waiting, key=lambda each: each == person)
        if seat == person:
            found.append(0.0)
        elif person not in state.waiting:
            found[-1] += pause(table)
        state.apply(seat, bots[seat].choose(state.view(seat)))
    return [seconds for seconds in found if seconds]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--games", type=int, default=200)
    given = parser.parse_args()
    for name in ("smash-masters", "squad-high"):
        games = [waits(name, given.players, seed) for seed in range(given.games)]
        totals = [sum(game) for game in games]
        single = [seconds for game in games for seconds in game]
        print(
            f"{name}, {given.players} players: mean {statistics.mean(totals):.0f} s a game, "
            f"median {statistics.median(totals):.0f}; one wait: median {statistics.median(single):.1f} s, "
            f"95th percentile {statistics.quantiles(single, n=20)[-1]:.1f}"
        )


if __name__ == "__main__":
    main()
