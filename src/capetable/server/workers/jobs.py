"""What a worker does for each kind of job. Moves and hints are described in `tables/jobs.py`, and the rest here."""

from typing import Any

from capetable import bots
from capetable.bots import coach, review
from capetable.core.game import Game
from capetable.core.view import View
from capetable.lab import deck_trials, pack_trials
from capetable.tables.jobs import Job, pack_view, unpack_view


def weigh(game: Game, view: View, question: review.Question) -> Job:
    """Answered with a `Finding`, as a list."""
    return {"kind": "weigh", "view": pack_view(game, view), "question": question}


def matches(some: list[deck_trials.Match]) -> Job:
    """Games of their own, which belong to no table. Answered with a `Score` for each, as a list."""
    return {"kind": "matches", "matches": some}


def try_out(seconds: float) -> Job:
    """Random games with a pack's own cards. Answered with a `PackTrial`."""
    return {"kind": "try-out", "seconds": seconds}


def carry_out(game: Game, job: Job) -> Any:
    if job["kind"] == "try-out":
        report = pack_trials.run(game, job["seconds"])
        findings = [{"card": each.card and each.card.name, "message": each.message} for each in report.findings]
        return {"games": report.games, "findings": findings, "untried": report.untried}
    if job["kind"] == "matches":
        return deck_trials.play(game, job["matches"])
    view = unpack_view(game, job["view"])
    if job["kind"] == "hint":
        # The sampled world has made up the traits that the view left out.
        return coach.hint(game, view.for_people(), job["effort"])
    if job["kind"] == "weigh":
        return review.weigh(game, view, review.Question(*job["question"]))
    bot = bots.bot("hard", game, job["seed"], think=job["seconds"])
    action = bot.choose(view)
    return action, bot.remark(view, action)
