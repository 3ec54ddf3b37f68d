"""Plays a batch of a plan's games in a worker, and tallies the results."""

import time
import traceback
from contextlib import suppress
from typing import Final

from capetable.core.state import Outcome, State
from capetable.lab import ratings
from capetable.lab.plan import GameSetup, Plan
from capetable.lab.study import study_of
from capetable.lab.tally import Crash, Tally

# Far more decisions than any game that ends.
MAX_DECISIONS: Final = 20_000


def play(plan: Plan, numbers: range) -> tuple[Tally, float]:
    """Plays the games with these numbers, and returns their tally and the seconds that they took."""
    began = time.perf_counter()
    study = study_of(plan.game)(plan)
    tally = Tally()
    for number in numbers:
        setup = plan.setup(number)
        state = None
        try:
            state = plan.start(setup)
            opening = study.opening(state)
            outcome = _play_out(plan, setup, state)
        except (Exception, SystemExit):
            record = None if state is None else _record(plan, setup, state)
            tally = tally.plus(crashed(Crash(number, setup.seed, traceback.format_exc(), record)))
        else:
            tally.games += 1
            tally.note("reason", outcome.reason)
            study.observe(tally, setup, opening, state)
            ratings.observe(tally, plan, setup.bots, outcome.winners)
    return tally, time.perf_counter() - began


def crashed(crash: Crash) -> Tally:
    tally = Tally()
    tally.crashed, tally.crashes = 1, [crash]
    return tally


def _play_out(plan: Plan, setup: GameSetup, state: State) -> Outcome:
    players = [plan.bot(name, setup.seed, seat) for seat, name in enumerate(setup.bots)]
    for _ in range(MAX_DECISIONS):
        if state.outcome is not None:
            return state.outcome
        seat = state.waiting[0]
        state.apply(seat, players[seat].choose(state.view(seat)))
    raise RuntimeError(f"The game had not ended after {MAX_DECISIONS:,} decisions.")


def _record(plan: Plan, setup: GameSetup, broken: State) -> str:
    """Saves the game before its failing move. That move may be half applied, so the others are played again."""
    state = plan.start(setup)
    with suppress(Exception):
        for seat, action, _ in broken.record.actions:
            following = state.clone()
            following.apply(seat, action)
            state = following
    return state.to_json()
