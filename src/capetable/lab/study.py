"""`Study`, the base class through which a game says what to count in a simulation and how to present it."""

from collections.abc import Mapping
from pkgutil import resolve_name
from typing import Any, NamedTuple

from capetable.core.game import Game
from capetable.core.state import State
from capetable.lab.plan import GameSetup, Plan
from capetable.lab.tally import Effect, Share, Tally


class Rates(NamedTuple):
    title: str
    note: str
    rows: dict[str, Share]
    # The rate that a fair row would have.
    fair: float | None = None


class Counts(NamedTuple):
    title: str
    note: str
    rows: dict[str, int]
    # What the rows' names count, if they are numbers.
    unit: str | None = None


class Grid(NamedTuple):
    title: str
    note: str
    rows: dict[str, dict[str, Share]]
    fair: float | None = None


class Effects(NamedTuple):
    title: str
    note: str
    rows: dict[str, Effect | None]
    # More columns, by their headings.
    details: dict[str, dict[str, str]]


class Lead(NamedTuple):
    points: float
    low: float
    # None if the games set no limit.
    high: float | None

    def __str__(self) -> str:
        interval = f"{round(self.low):,} " + ("or more" if self.high is None else f"to {round(self.high):,}")
        return f"{self.points:,.0f} ({interval})"


class Rating(NamedTuple):
    games: int
    rating: float
    low: float
    high: float
    # Over the next bot down.
    lead: Lead | None

    def data(self) -> dict[str, Any]:
        return self._asdict() | {"lead": self.lead and self.lead._asdict()}


class Ratings(NamedTuple):
    title: str
    note: str
    rows: dict[str, Rating]

    def table(self) -> list[list[str]]:
        """The first row is the headings, and the first column the names."""
        rows = (
            [name, f"{r.games:,}", f"{round(r.rating):,}", f"{round(r.low):,} to {round(r.high):,}", str(r.lead or "")]
            for name, r in self.rows.items()
        )
        return [["", "Games", "Rating", "95% interval", "Lead over the next"], *rows]


Section = Rates | Counts | Grid | Effects | Ratings


class Finding(NamedTuple):
    # How serious the finding is, where 1 is the threshold. Findings are sorted by it.
    weight: float
    text: str


class Study:
    """The base class counts wins by bot and how games end. A game's subclass counts what else matters."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan

    @staticmethod
    def usual_players(bots: int, options: Mapping[str, Any]) -> tuple[int, ...]:
        """The player counts, if none is asked for."""
        return (max(bots, 2),)

    def opening(self, state: State) -> Any:
        """Whatever `observe` needs from the deal, and could not find at the end."""
        return None

    def observe(self, tally: Tally, setup: GameSetup, opening: Any, state: State) -> None:
        assert state.outcome is not None
        for seat, name in enumerate(setup.bots):
            tally.note("bot", name, won=seat in state.outcome.winners)

    def data(self, tally: Tally) -> dict[str, Any]:
        """This game's part of `--json`."""
        return {"by_bot": as_data(tally.shares("bot"))}

    def summary(self, tally: Tally) -> list[Rates | Counts]:
        """The tables for the terminal."""
        return [Rates("Bots", "", tally.shares("bot")), Counts("Endings", "", tally.counts("reason"))]

    def sections(self, tally: Tally) -> list[Section]:
        """The sections of the HTML report."""
        return [*self.summary(tally)]

    def findings(self, tally: Tally) -> list[Finding]:
        """What a designer should act on. Each must hold over its whole interval, so that luck raises few alarms."""
        return []


def study_of(game: Game) -> type[Study]:
    return resolve_name(game.study_class) if game.study_class else Study


def outside(share: Share, least: float, most: float) -> float:
    """By how many half-widths of the band a rate lies from its middle, if it is surely outside it. Otherwise 0."""
    low, high = share.interval()
    return abs(2 * share.rate - least - most) / (most - least) if high < least or low > most else 0.0


def as_data(rows: dict[str, Share]) -> dict[str, dict[str, float]]:
    return {name: share.data() for name, share in rows.items()}


def median(counts: dict[str, int]) -> int | None:
    """Returns the median of ascending numbers, each given with how often it occurred."""
    left = sum(counts.values()) / 2
    for number, count in counts.items():
        left -= count
        if left <= 0:
            return int(number)
    return None
