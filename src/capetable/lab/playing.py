"""Plays a batch of a plan's games in a worker, and tallies the results."""

import time
import traceback
from contextlib import suppress
from typing import Final

from capetable.core.state import State
from capetable.lab.plan import Fixture, Plan
from capetable.lab.study import study_of
from capetable.lab.tally import Crash, Tally

# Far more decisions than any game that ends.
ENDLESS: Final = 20_000


def play(plan: Plan, numbers: range) -> tuple[Tally, float]:
    """What the games showed, and how many seconds they took."""
    began = time.perf_counter()
    study = study_of(plan.game)(plan)
    tally = Tally()
    for number in numbers:
        fixture = plan.fixture(number)
        state = None
        try:
            state = plan.start(fixture)
            opening = study.opening(state)
            reason = _play_out(plan, fixture, state)
        except (Exception, SystemExit):
            record = None if state is None else _record(plan, fixture, state)
            tally = tally.plus(crashed(Crash(number, fixture.seed, traceback.format_exc(), record)))
        else:
            tally.games += 1
            tally.note("reason", reason)
            study.observe(tally, fixture, opening, state)
    return tally, time.perf_counter() - began


def crashed(crash: Crash) -> Tally:
    tally = Tally()
    tally.crashed, tally.crashes = 1, [crash]
    return tally


def _play_out(plan: Plan, fixture: Fixture, state: State) -> str:
    players = [plan.bot(name, fixture.seed, seat) for seat, name in enumerate(fixture.bots)]
    for _ in range(ENDLESS):
        if state.outcome is not None:
            return state.outcome.reason
        seat = state.waiting[0]
        state.apply(seat, players[seat].choose(state.view(seat)))
    raise RuntimeError(f"The game had not ended after {ENDLESS:,} decisions.")


def _record(plan: Plan, fixture: Fixture, broken: State) -> str:
    """A move that fails in the engine may leave half of itself behind, so the good ones are played again."""
    state = plan.start(fixture)
    with suppress(Exception):
        for seat, action, _ in broken.record.actions:
            following = state.clone()
            following.apply(seat, action)
            state = following
    return state.to_json()
