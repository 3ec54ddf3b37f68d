"""Compares three bots or more: by ratings on Elo's scale or, in a co-operative game, by their teams' wins."""

import math
from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import Any, Final

from capetable.lab.luce import Fit, Results
from capetable.lab.plan import Plan
from capetable.lab.study import Lead, Rates, Rating, Ratings, as_data
from capetable.lab.tally import Tally

LEAST_BOTS: Final = 3
MEAN: Final = 1500
# A lead of 400 points is odds of 10 to 1.
POINTS: Final = 400 / math.log(10)

NOTE: Final = f"On Elo's scale, with a mean of {MEAN:,}. A bot that leads by 400 wins 10 games for each of the other's."
OPEN_NOTE: Final = (
    "“Or more”: no bot below that row won against one in or above it. "
    "So the games set no upper limit on that lead, and the ratings may be further apart than shown."
)
TEAM_NOTE: Final = (
    "There are no ratings, since a team wins or loses together. A row has the games in which that bot had a seat, "
    "so rows differ only with fewer players than bots. With --players 1, each bot plays alone."
)


def _compares(plan: Plan) -> bool:
    """Between two rivals, the win rates say it all. Teams have no such table."""
    return len(set(plan.bots)) >= (2 if plan.game.cooperative else LEAST_BOTS)


def observe(tally: Tally, plan: Plan, bots: Sequence[str], winners: Collection[int]) -> None:
    """`bots` are by seat."""
    if not _compares(plan):
        return
    if plan.game.cooperative:
        for name in set(bots):
            tally.note("team with", name, won=bool(winners))
        return
    numbers = [plan.bots.index(name) for name in bots]
    # Every seat shares a draw.
    best = [numbers[seat] for seat in winners] or numbers
    tally.note("result", " over ".join(" ".join(map(str, sorted(each))) for each in (best, numbers)))


def comparison(plan: Plan, tally: Tally) -> list[Rates | Ratings]:
    """A section, unless there are too few bots."""
    if not _compares(plan):
        return []
    if plan.game.cooperative:
        return [Rates("Teams with each bot", TEAM_NOTE, tally.shares("team with"))]
    rows = _rate(*_results(plan, tally))
    is_open = any(row.lead and row.lead.high is None for row in rows.values())
    return [Ratings("Ratings", f"{NOTE} {OPEN_NOTE}" if is_open else NOTE, rows)]


def data(section: Rates | Ratings) -> dict[str, Any]:
    """The comparison's part of `--json`."""
    if isinstance(section, Rates):
        return {"ratings": None, "by_bot": as_data(section.rows)}
    return {"ratings": {name: row.data() for name, row in section.rows.items()}}


def _results(plan: Plan, tally: Tally) -> tuple[list[str], Results]:
    """The bots that have finished a game, and the results, with the bots numbered as in that list."""
    names: list[str] = []
    results: defaultdict[tuple[int, ...], defaultdict[int, float]] = defaultdict(lambda: defaultdict(float))
    for result, count in tally.counts("result").items():
        best, seated = ([plan.bots[int(number)] for number in part.split()] for part in result.split(" over "))
        names += [name for name in dict.fromkeys(seated) if name not in names]
        for name in best:
            results[tuple(map(names.index, seated))][names.index(name)] += count / len(best)
    return names, results


def _rate(names: Sequence[str], results: Results) -> dict[str, Rating]:
    """The best comes first."""
    if len(names) < 2:
        return {}
    fit, bots = Fit(len(names), results), range(len(names))
    ranking = sorted(bots, key=lambda bot: -fit.strengths[bot])
    rows = {}
    for place, bot in enumerate(ranking):
        above_mean = fit.estimate([(other == bot) - 1 / len(names) for other in bots])
        rating, least, most = (MEAN + POINTS * each for each in above_mean)
        lead = None
        if below := ranking[place + 1 :]:
            weights = [(other == bot) - (other == below[0]) for other in bots]
            value, low, high = (POINTS * each for each in fit.estimate(weights))
            has_upset = any({*wins} & {*below} and {*seats} - {*below} for seats, wins in results.items())
            lead = Lead(value, low, high if has_upset else None)
        games = round(sum(sum(wins.values()) for seats, wins in results.items() if bot in seats))
        rows[names[bot]] = Rating(games, rating, least, most, lead)
    return rows
