"""A move that loses on the spot says so, from what its seat may know."""

from itertools import pairwise

import pytest
from contract.playing import CASES, played

pytestmark = pytest.mark.parametrize("case", CASES, ids=str)

# Random games are lost near their ends, so the last decisions are all tried, and a few of the others.
LAST, OTHERS = 10, 10
WORLDS = 12


def decisions(case):
    steps, _ = played(case)
    # In a game for several, players drop out along the way.
    exits = [step for step, after in pairwise(steps) if not after.state.in_play(step.seat)]
    earlier = steps[:-LAST]
    return [*case.rng("losing").sample(earlier, min(OTHERS, len(earlier))), *exits, *steps[-LAST:]]


def after(state, seat, action):
    end = state.clone()
    end.apply(seat, action)
    return end


def has_lost(state, seat):
    """Read from the outcome alone, and not from what the warnings use."""
    if state.outcome is None:
        return not state.in_play(seat)
    return seat not in state.outcome.winners and state.outcome.reason != "stalemate"


def test_a_move_that_is_sure_to_lose_says_so_and_no_other_does(case):
    for state, seat, _ in decisions(case):
        view = state.view(seat).for_people()
        for move in view.moves()[:150]:
            end = after(state, seat, move["id"])
            if "loses the game" in move.get("loses", ""):
                while end.in_play(seat):
                    assert end.loss(seat)
                    end.apply(end.waiting[0], end.legal_actions(end.waiting[0])[0])
                assert has_lost(end, seat)
            elif has_lost(end, seat) and "loses" not in move:
                worlds = (case.game.sample(view, 100 + seed) for seed in range(WORLDS))
                assert not all(has_lost(after(world, seat, move["id"]), seat) for world in worlds), move["label"]


def test_other_secrets_change_no_warning_of_a_loss(case):
    for state, seat, _ in played(case)[0][-3:]:
        twin = case.profile.change_secrets(state, seat, case.rng("secrets"))
        assert twin.view(seat).moves() == state.view(seat).moves()
