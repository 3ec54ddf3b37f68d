"""Improves a deck: searches for card swaps, then tests them on games that the search did not use.

Every game of the search is played with several swaps at once, so each tells a little about several cards. A regression
gathers that, and the next swaps are the best under a draw from what it believes (Thompson sampling).
"""

import math
import random
from collections import Counter
from collections.abc import Collection, Hashable, Mapping
from statistics import fmean
from typing import Any, Final, Literal

from typing_extensions import TypedDict

from capetable.core.decks import DeckDraft
from capetable.core.game import Game
from capetable.lab.deck_trials import Budget, Match, Score, Trial, TrialReport, WinRate, win_rate
from capetable.lab.regression import Regression
from capetable.lab.tally import Z

# This leaves time to start and to answer within a minute. A quick machine stops at GAMES instead.
SECONDS: Final = 52.0
GAMES: Final = 15_000
SWAPS: Final = 6
# The part of the budget that the search has. The test has the rest.
SEARCH_SHARE: Final = 0.65
# The search tries more swaps at once than it may keep, to learn more from each game.
EXTRA_SWAPS: Final = 2
# A swap that is expected to add less to the chance of winning is not worth the player's trouble.
LEAST_GAIN: Final = 0.005
# A game's score is mostly its margin, which varies less than winning does. These put it on the scale of a win rate.
LEAD_WEIGHT: Final = 0.6
WIN_WEIGHT: Final = 0.25
NOISE: Final = 0.4
RIVAL_UNCERTAINTY: Final = 0.1
# The test's games are numbered from here, far from the search's.
FIRST_TEST_GAME: Final = 10**9


class DeckSwap(TypedDict):
    remove: str
    add: str


class DeckGain(TypedDict):
    """A gain in win rate, with its 95% interval."""

    value: float
    low: float
    high: float


class DeckImprovement(TrialReport):
    stage: Literal["searching", "confirming", "done"]
    # The best swaps found, and the deck that they make. There are none if the test showed no gain.
    swaps: list[DeckSwap]
    deck: dict[str, Any]
    # From the test's games alone.
    before: WinRate
    after: WinRate
    gain: DeckGain | None
    # Whether the test is over, and the whole interval is above zero.
    confirmed: bool


class DeckSearch(Trial):
    def __init__(
        self,
        game: Game,
        deck: DeckDraft,
        seed: int,
        pins: Collection[str] = (),
        swaps: int = SWAPS,
        games: int | None = None,
        seconds: float = SECONDS,
    ) -> None:
        super().__init__(game, deck, seed, Budget(games, seconds, GAMES))
        self._most = swaps
        self._swap_pools = [each for each in self.builder.swap_pools(deck, pins) if each.leaving and each.joining]
        if not self._swap_pools:
            raise ValueError("No card of this deck can be swapped. Pin fewer.")
        priors: dict[Hashable, tuple[float, float]] = {
            card: (prior, pool.uncertainty) for pool in self._swap_pools for card, prior in pool.priors.items()
        }
        # A rival is known by its number, which no card's name can be.
        priors |= dict.fromkeys(range(len(self.rivals)), (0.0, RIVAL_UNCERTAINTY))
        self._regression = Regression(priors, NOISE)
        self._random = random.Random(seed)
        self._tried: list[list[tuple[str, str]]] = []
        self._searching = True
        self._chosen: list[tuple[str, str]] = []
        # Whether the old deck won and whether the new one did, with the same seed.
        self._pairs: list[tuple[bool, bool]] = []

    def next_round(self) -> list[Match]:
        if self._searching and (size := self.budget.take(SEARCH_SHARE)):
            return self._explore(size)
        self._searching = False
        pairs = self.budget.take() // 2 if self._chosen else 0
        self.complete = not pairs
        both = self.deck, self.builder.swapped(self.deck, self._chosen)
        return [self.match(deck, FIRST_TEST_GAME + len(self._pairs) + at) for at in range(pairs) for deck in both]

    def _explore(self, size: int) -> list[Match]:
        regression, gauss = self._regression, self._random.gauss
        uncertainties = {card: regression.uncertainty(card) for card in regression.values}
        self._tried = [
            self._best(
                {card: gauss(values, uncertainties[card]) for card, values in regression.values.items()}, EXTRA_SWAPS
            )
            for _ in range(size)
        ]
        return [
            self.match(self.builder.swapped(self.deck, swaps), number)
            for number, swaps in enumerate(self._tried, self.budget.played)
        ]

    def learn(self, scores: list[Score]) -> None:
        if self._searching:
            for number, (swaps, score) in enumerate(zip(self._tried, scores, strict=True), self.budget.played):
                amounts = Counter[Hashable]([number % len(self.rivals), *(into for _, into in swaps)])
                amounts.subtract(out for out, _ in swaps)
                self._regression.add(amounts, LEAD_WEIGHT * score.lead + WIN_WEIGHT * score.won)
            self._regression.fit()
            self._chosen = self._best(self._regression.values)
        else:
            self._pairs += [(old.won, new.won) for old, new in zip(scores[::2], scores[1::2], strict=True)]
        self.budget.spend(len(scores))

    def _best(self, values: Mapping[Hashable, float], extra: int = 0) -> list[tuple[str, str]]:
        """Pairs the deck's worst card with the best card to put in its place, then the next two, and so on."""
        pairs = [
            pair
            for pool in self._swap_pools
            for pair in zip(
                sorted(pool.leaving, key=values.__getitem__),
                sorted(pool.joining, key=values.__getitem__, reverse=True),
                strict=False,
            )
            if values[pair[1]] - values[pair[0]] > LEAST_GAIN
        ]
        return sorted(pairs, key=lambda pair: values[pair[0]] - values[pair[1]])[: self._most + extra]

    def report(self) -> DeckImprovement:
        gain = paired_gain(self._pairs)
        swaps = [] if self.complete and gain and gain["value"] <= 0 else self._chosen
        return {
            **self._head(),
            "stage": "done" if self.complete else "searching" if self._searching else "confirming",
            "swaps": [{"remove": out, "add": into} for out, into in swaps],
            "deck": dict(self.builder.swapped(self.deck, swaps)),
            "before": win_rate([old for old, _ in self._pairs]),
            "after": win_rate([new for _, new in self._pairs]),
            "gain": gain,
            "confirmed": self.complete and gain is not None and gain["low"] > 0,
        }


def paired_gain(pairs: list[tuple[bool, bool]]) -> DeckGain | None:
    """Computes Bonett and Price's interval, which adds one pair each way to suit small samples."""
    if not pairs:
        return None
    size = len(pairs) + 2
    better, worse = ((pairs.count(pair) + 1) / size for pair in ((False, True), (True, False)))
    half = Z * math.sqrt((better + worse - (better - worse) ** 2) / size)
    value = fmean(new - old for old, new in pairs)
    low, high = max(better - worse - half, -1), min(better - worse + half, 1)
    return {"value": value, "low": min(low, value), "high": max(high, value)}
