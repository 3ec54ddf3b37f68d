"""Rates a deck against the presorted decks. A trial hands out rounds of games, and its caller plays them."""

import time
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Final, NamedTuple

from typing_extensions import TypedDict

from capetable.bots.levels import NormalBot
from capetable.core.decks import DeckBuilder, DeckDraft
from capetable.core.game import Game
from capetable.lab.plan import derive_seed
from capetable.lab.tally import Share

# This leaves time to start and to answer within 10 s. A quick machine stops at RATE_GAMES instead.
RATE_SECONDS: Final = 7.0
RATE_GAMES: Final = 3000
# Long enough that handing a round out costs little, and short enough to show progress and to lose little.
ROUND_SECONDS: Final = 0.8
FIRST_ROUND: Final = 12
# A round's size when the number of games is given, so that timing cannot change the result.
COUNTED_ROUND: Final = 120
# A game that is not over after so many decisions is not won.
MAX_DECISIONS: Final = 5000


class Match(NamedTuple):
    deck: DeckDraft
    rival: str
    seed: int


class Score(NamedTuple):
    won: bool
    lead: float


def builder_of(game: Game) -> DeckBuilder:
    if game.builder is None:
        raise ValueError(f"Nobody brings a deck to {game.title}.")
    return game.builder


def play(game: Game, matches: Iterable[Match]) -> list[Score]:
    """Plays matches between normal bots. With one seed, similar decks are dealt alike, so they compare fairly."""
    scores = []
    for deck, rival, seed in matches:
        state = game.new(2, seed, decks=[deck, rival])
        bots = [NormalBot(game, derive_seed(seed, seat)) for seat in (0, 1)]
        for _ in range(MAX_DECISIONS):
            if state.outcome is not None:
                break
            seat = state.waiting[0]
            state.apply(seat, bots[seat].choose(state.view(seat)))
        scores.append(Score(state.outcome is not None and state.outcome.winners == [0], builder_of(game).lead(state)))
    return scores


def split_matches(matches: list[Match], parts: int) -> list[list[Match]]:
    size = -(-len(matches) // parts)
    return [matches[at : at + size] for at in range(0, len(matches), size)]


class Budget:
    """A trial's limit: exactly `games`, which is repeatable, or else `seconds` or `most` games if sooner."""

    def __init__(self, games: int | None, seconds: float, most: int) -> None:
        self._counted = games is not None
        self._games = most if games is None else games
        self._seconds = seconds
        self._began = self._round_began = time.monotonic()
        self._size = FIRST_ROUND
        self._game_seconds = 0.0
        self.played = 0

    @property
    def spent(self) -> float:
        """The share of the budget that is used, from 0 to 1."""
        by_clock = 0.0 if self._counted else (time.monotonic() - self._began) / self._seconds
        return min(max(self.played / self._games, by_clock), 1.0)

    @property
    def seconds_left(self) -> float:
        return self._began + self._seconds - time.monotonic()

    def take(self, until: float = 1.0) -> int:
        """How many games to play next, or 0 once that part of the budget is spent."""
        left = max(round(self._games * until) - self.played, 0)
        if self._counted:
            return min(left, COUNTED_ROUND)
        seconds = min(self.seconds_left - self._seconds * (1 - until), ROUND_SECONDS)
        if self.played and seconds <= 0:
            return 0
        fits = int(seconds / self._game_seconds) if self._game_seconds else FIRST_ROUND
        return min(left, max(min(fits, 4 * self._size), FIRST_ROUND))

    def spend(self, games: int) -> None:
        now = time.monotonic()
        self._game_seconds = (now - self._round_began) / games
        self._round_began, self._size = now, games
        self.played += games


class WinRate(TypedDict):
    games: int
    wins: int
    win_rate: float
    # Wilson's interval, at 95%.
    low: float
    high: float


def win_rate(results: Sequence[bool]) -> WinRate:
    share = Share(len(results), sum(results))
    low, high = share.interval()
    return {"games": share.games, "wins": share.wins, "win_rate": share.rate, "low": low, "high": high}


class TrialReport(TypedDict):
    seed: int
    games: int
    progress: float
    complete: bool


class Trial(ABC):
    def __init__(self, game: Game, deck: DeckDraft, seed: int, budget: Budget) -> None:
        self.builder = builder_of(game)
        if problems := self.builder.problems(deck):
            raise ValueError(" ".join(["This deck is not legal.", *problems]))
        self.game = game
        self.deck = deck
        self.seed = seed
        self.budget = budget
        self.rivals = list(self.builder.presorted())
        self.complete = False

    @abstractmethod
    def next_round(self) -> list[Match]:
        """Returns the next matches to play, or none once the trial is `complete`."""

    @abstractmethod
    def learn(self, scores: list[Score]) -> None:
        """Records how the last round's matches ended, in their order."""

    @abstractmethod
    def report(self) -> TrialReport:
        """Reports the results so far."""

    def match(self, deck: DeckDraft, number: int) -> Match:
        return Match(deck, self.rivals[number % len(self.rivals)], derive_seed(self.seed, number))

    def _head(self) -> TrialReport:
        progress = 1.0 if self.complete else min(self.budget.spent, 0.99)
        return {"seed": self.seed, "games": self.budget.played, "progress": progress, "complete": self.complete}


class DeckRating(TrialReport):
    overall: WinRate
    # By the rival's name.
    by_deck: dict[str, WinRate]


class Rating(Trial):
    def __init__(
        self, game: Game, deck: DeckDraft, seed: int, games: int | None = None, seconds: float = RATE_SECONDS
    ) -> None:
        super().__init__(game, deck, seed, Budget(games, seconds, RATE_GAMES))
        self._won: list[bool] = []

    def next_round(self) -> list[Match]:
        size = self.budget.take()
        self.complete = not size
        return [self.match(self.deck, len(self._won) + at) for at in range(size)]

    def learn(self, scores: list[Score]) -> None:
        self._won += [score.won for score in scores]
        self.budget.spend(len(scores))

    def report(self) -> DeckRating:
        by_deck = {rival: win_rate(self._won[at :: len(self.rivals)]) for at, rival in enumerate(self.rivals)}
        return {**self._head(), "overall": win_rate(self._won), "by_deck": by_deck}
