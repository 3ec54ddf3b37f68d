"""What a worker is asked to do, as JSON data. It is sent a world sampled from a view, so no secret ever reaches it."""

from collections.abc import Mapping
from typing import Any

from capetable import bots
from capetable.bots import coach, review
from capetable.core import saves
from capetable.core.game import Game
from capetable.core.view import View
from capetable.lab import deck_trials, pack_trials

Errand = Mapping[str, Any]


def move(game: Game, view: View, seed: int, seconds: float) -> Errand:
    """Answered with an action, and what the bot says."""
    return {"kind": "move", "view": _packed(game, view), "seed": seed, "seconds": seconds}


def hint(game: Game, view: View, effort: float) -> Errand:
    """For a person, so `view` is `for_people`. Answered with a `Hint`."""
    return {"kind": "hint", "view": _packed(game, view), "effort": effort}


def weigh(game: Game, view: View, question: review.Question) -> Errand:
    """Answered with a `Finding`, as a list."""
    return {"kind": "weigh", "view": _packed(game, view), "question": question}


def matches(some: list[deck_trials.Match]) -> Errand:
    """Games of their own, which belong to no table. Answered with a `Score` for each, as a list."""
    return {"kind": "matches", "matches": some}


def try_out(seconds: float) -> Errand:
    """Random games with a pack's own cards. Answered with a `PackTrial`."""
    return {"kind": "try-out", "seconds": seconds}


def carry_out(game: Game, errand: Errand) -> Any:
    if errand["kind"] == "try-out":
        report = pack_trials.run(game, errand["seconds"])
        findings = [{"card": each.card and each.card.name, "message": each.message} for each in report.findings]
        return {"games": report.games, "findings": findings, "untried": report.untried}
    if errand["kind"] == "matches":
        return deck_trials.play(game, errand["matches"])
    view = _unpacked(game, errand["view"])
    if errand["kind"] == "hint":
        # The sampled world has made up the traits that the view left out.
        return coach.hint(game, view.for_people(), errand["effort"])
    if errand["kind"] == "weigh":
        return review.weigh(game, view, review.Question(*errand["question"]))
    bot = bots.bot("hard", game, errand["seed"], think=errand["seconds"])
    action = bot.choose(view)
    return action, bot.remark(view, action)


def _packed(game: Game, view: View) -> dict[str, Any]:
    """Compiled classes do not pickle, and any world that fits a view gives that view back."""
    world = game.sample(view, 0)
    return {"seat": view.seat, "players": world.players, "options": world.record.options, "snapshot": world.snapshot()}


def _unpacked(game: Game, packed: Mapping[str, Any]) -> View:
    save: saves.Save = {
        "format": saves.FORMAT,
        "game": game.name,
        "players": packed["players"],
        "options": packed["options"],
        "seed": None,
        "pack": game.pack.data,
        "actions": [],
        "events": [],
        "snapshot": packed["snapshot"],
    }
    return game.resume(save).view(packed["seat"])
