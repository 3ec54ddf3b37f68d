"""Tests a pack by playing random games with its cards, to find crashes, endless games and unplayable cards."""

import random
import time
from dataclasses import dataclass, field
from pkgutil import resolve_name
from typing import Final

from capetable.bots import bot
from capetable.core.errors import Fault
from capetable.core.game import Game
from capetable.core.state import State
from capetable.lab.probe import Probe

# The trial stops early after this many games, if every card has been seen in play.
ENOUGH_GAMES: Final = 150
# The longest standard games take a few thousand.
MAX_DECISIONS: Final = 50_000


@dataclass
class Report:
    games: int = 0
    findings: list[Fault] = field(default_factory=list)
    # The cards that had too few chances, in the time given, to be judged.
    untried: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def run(game: Game, seconds: float = 5.0, seed: int = 0, games: int | None = None) -> Report:
    """Find cards that can never be played, effects that never end, and crashes.

    It stops when the time is up, or after `games`; without those, also when there is no more to learn.
    """
    deadline = time.monotonic() + seconds
    rng = random.Random(seed)
    probe: Probe = resolve_name(game.probe_class)(game) if game.probe_class else Probe(game)
    report = Report(warnings=probe.warnings())
    found: dict[object, Fault] = {}
    while time.monotonic() < deadline and report.games != games:
        if games is None and report.games >= ENOUGH_GAMES and not probe.unseen():
            break
        state = None
        try:
            state = probe.deal(report.games, rng)
            # Tables are played by bots, and drawn from views, so some games are too.
            faults = _play(probe, state, rng, deadline, thorough=report.games % 25 == 3)
        except Exception as error:
            message = f"A game broke down with {type(error).__name__}: {error}."
            advice = "Say the effect another way, and report this as a bug in Capetable."
            faults = [Fault(message, advice, card=None if state is None else probe.latest(state))]
        for fault in faults:
            found.setdefault(fault.card or fault.message, fault)
        report.games += 1
    never, report.untried = probe.verdict()
    report.findings = [*never, *found.values()]
    return report


def _play(probe: Probe, state: State, rng: random.Random, deadline: float, thorough: bool) -> list[Fault]:
    normal = bot("normal", state.game, seed=rng.getrandbits(32)) if thorough else None
    for decision in range(MAX_DECISIONS):
        if state.outcome is not None or time.monotonic() > deadline:
            if thorough:
                state.game.load(state.to_json())
            return probe.study(state)
        seat = state.waiting[0]
        if normal is None:
            state.apply(seat, probe.choose(state, seat, rng))
        else:
            view = state.view(seat)
            if decision % 10 == 0:
                view.data()
            state.apply(seat, normal.choose(view))
    message = f"A game was still going after {MAX_DECISIONS:,} decisions."
    endless = Fault(message, "Look for an effect that undoes every defeat, or pays for itself.")
    return probe.study(state) or [endless]
