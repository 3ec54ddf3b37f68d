"""A refused move gives its reason, and changes nothing."""

import pytest
from contract.playing import moments, played

from capetable import IllegalAction

NOT_NUMBERS = [None, "0", 0.0, 1.5, [0], b"0", object()]
OUT_OF_RANGE = [-1, 2**31, 2**64, -(2**64), 10**5000, -(10**5000)]


def refuse(state, seat, action):
    with pytest.raises(IllegalAction) as refused:
        state.apply(seat, action, say="This is never logged.")
    reason = str(refused.value)
    assert reason[:1].strip()
    assert reason.endswith((".", "!", "?"))


def test_a_refused_move_changes_nothing(case):
    rng = case.rng()
    # Those that were legal at some other time are the likeliest to get past a check.
    elsewhere = sorted({action for state, seat, _ in played(case)[0] for action in state.legal_actions(seat)[:60]})
    for shared in moments(case):
        state = shared.clone()
        before = state.to_json()
        for seat in range(state.players):
            legal = set(state.legal_actions(seat))
            tries = 40 if legal else 2
            near = [action + step for action in sorted(legal)[-20:] for step in (-1, 1)]
            others = [action for other in state.waiting for action in state.legal_actions(other)[:2]]
            anything = [rng.randrange(elsewhere[-1] + 200) for _ in range(tries)]
            for action in {*near, *others, *anything, *rng.choices(elsewhere, k=tries)} - legal:
                refuse(state, seat, action)
        assert state.to_json() == before


def test_what_is_no_seat_or_no_action_is_refused(case):
    for shared in moments(case)[::3]:
        state = shared.clone()
        before = state.to_json()
        seat = next(iter(state.waiting), 0)
        action = next(iter(state.legal_actions(seat)), 0)
        for bad in [*NOT_NUMBERS, *OUT_OF_RANGE, float(action), str(action)]:
            refuse(state, seat, bad)
        for bad in [*NOT_NUMBERS, *OUT_OF_RANGE, float(seat), state.players, seat - state.players]:
            refuse(state, bad, action)
        assert state.to_json() == before


def test_a_game_full_of_refusals_goes_as_it_would_have(case):
    steps, end = played(case)
    state = case.new()
    for _, seat, action in steps:
        refuse(state, seat, state.legal_actions(seat)[-1] + 1)
        state.apply(seat, action)
    refuse(state, steps[-1].seat, steps[-1].action)
    assert state.to_json() == end.to_json()


def test_an_illegal_action_has_no_description(case):
    state = case.new()
    seat = state.waiting[0]
    with pytest.raises(IllegalAction):
        state.describe(seat, state.legal_actions(seat)[-1] + 1)
