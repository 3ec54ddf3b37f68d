"""`Tally`, a simulation's counts. Tallies can be added in any order, and do not grow with the number of games."""

from __future__ import annotations

import math
from collections import Counter
from typing import Final, NamedTuple

Z: Final = 1.96
CRASHES_KEPT: Final = 10


class Share(NamedTuple):
    games: int = 0
    wins: int = 0

    @property
    def rate(self) -> float:
        return self.wins / self.games if self.games else 0.0

    def interval(self) -> tuple[float, float]:
        """Returns Wilson's 95% interval for the rate."""
        games, wins = self
        if not games:
            return 0.0, 1.0
        middle = (wins + Z * Z / 2) / (games + Z * Z)
        half = Z * math.sqrt(wins * (games - wins) / games + Z * Z / 4) / (games + Z * Z)
        return min(max(middle - half, 0.0), self.rate), max(min(middle + half, 1.0), self.rate)

    def variance(self) -> float:
        """The variance of the rate. One extra win and one extra loss keep it above zero in a small sample."""
        rate = (self.wins + 1) / (self.games + 2)
        return rate * (1 - rate) / (self.games + 2)

    def less(self, part: Share) -> Share:
        return Share(self.games - part.games, self.wins - part.wins)

    def data(self) -> dict[str, float]:
        low, high = self.interval()
        return {"games": self.games, "wins": self.wins, "win_rate": self.rate, "low": low, "high": high}

    def __str__(self) -> str:
        low, high = self.interval()
        return f"{self.rate:.1%} ({low:.1%} to {high:.1%})"


class Effect(NamedTuple):
    """How much more often games are won with something than without it."""

    gain: float
    error: float

    def interval(self) -> tuple[float, float]:
        return self.gain - Z * self.error, self.gain + Z * self.error

    def __str__(self) -> str:
        low, high = self.interval()
        return f"{self.gain * 100:+.1f} ({low * 100:+.1f} to {high * 100:+.1f})"


def effect(groups: list[tuple[Share, Share]]) -> Effect | None:
    """Estimates an effect within groups. Each group is a pair: its games that had the thing, and all its games."""
    pairs = [(having, whole.less(having)) for having, whole in groups if 0 < having.games < whole.games]
    weights = [having.games * lacking.games / (having.games + lacking.games) for having, lacking in pairs]
    total = sum(weights)
    if not total:
        return None
    gain = sum(weight * (a.rate - b.rate) for weight, (a, b) in zip(weights, pairs, strict=True))
    spread = sum(weight**2 * (a.variance() + b.variance()) for weight, (a, b) in zip(weights, pairs, strict=True))
    return Effect(gain / total, math.sqrt(spread) / total)


class Crash(NamedTuple):
    number: int
    seed: int
    error: str
    # The save from before the move that failed, if the game got that far.
    record: str | None


class Tally:
    def __init__(self) -> None:
        # The games that were played to their end, and those that crashed.
        self.games = 0
        self.crashed = 0
        self.crashes: list[Crash] = []
        self._counts: Counter[tuple[str, ...]] = Counter()
        self._wins: Counter[tuple[str, ...]] = Counter()

    def note(self, *key: str, won: bool = False) -> None:
        self._counts[key] += 1
        if won:
            self._wins[key] += 1

    def plus(self, other: Tally) -> Tally:
        """Returns the sum as a new tally, so that Ctrl-C cannot leave half a batch counted."""
        total = Tally()
        total.games = self.games + other.games
        total.crashed = self.crashed + other.crashed
        total.crashes = sorted(self.crashes + other.crashes)[:CRASHES_KEPT]
        total._counts = self._counts + other._counts
        total._wins = self._wins + other._wins
        return total

    def share(self, *key: str) -> Share:
        return Share(self._counts[key], self._wins[key])

    def shares(self, *start: str) -> dict[str, Share]:
        """Returns the shares whose key is `start` and one more word, by that word. Numbers are sorted."""
        names = [key[-1] for key in self._counts if key[:-1] == start]
        names.sort(key=lambda name: (len(name) if name.isdecimal() else 0, name))
        return {name: self.share(*start, name) for name in names}

    def counts(self, *start: str) -> dict[str, int]:
        return {name: share.games for name, share in self.shares(*start).items()}
