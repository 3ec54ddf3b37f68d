"""What a table needs beyond the rules: conceding, handing a seat over, and taking a move back."""

import pytest
from contract.playing import CASES, moments, play_out, played

import capetable

pytestmark = pytest.mark.parametrize("case", CASES, ids=str)


def played_again(case, state):
    again = case.new()
    for seat, action, _ in state.record.actions:
        again.redo(seat, action)
    return again


def test_anyone_can_concede_at_any_moment(case):
    rng = case.rng("conceding")
    for moment in moments(case)[:-1]:
        state = moment.clone()
        seat = rng.choice([seat for seat in range(state.players) if state.in_play(seat)] + state.waiting)
        state.concede(seat)
        assert not state.in_play(seat)
        assert state.components() == moment.components()
        assert case.game.load(state.to_json()).to_json() == state.to_json()
        assert state.view(seat).controls()["status"]
        with pytest.raises(capetable.IllegalAction):
            state.concede(seat)
        for _ in range(12):
            assert seat not in state.waiting
            assert not state.legal_actions(seat)
            if state.outcome is None:
                state.apply(state.waiting[0], rng.choice(state.legal_actions(state.waiting[0])))
    assert seat not in play_out(state, rng).outcome.winners
    assert played_again(case, state).to_json() == state.to_json()


def test_a_seat_can_change_hands_at_any_moment(case):
    rng = case.rng("handing over")
    for moment in moments(case)[:-1]:
        state = moment.clone()
        for seat in range(state.players):
            state.set_person(seat, rng.random() < 0.5)
        assert state.waiting
        assert all(state.legal_actions(seat) for seat in state.waiting)
        loaded = case.game.load(state.to_json())
        assert loaded.view(0) == state.view(0)
    assert played_again(case, play_out(state, rng)).to_json() == state.to_json()


def test_a_move_that_can_be_taken_back_taught_its_player_nothing(case):
    steps, _ = played(case)
    rng = case.rng("undoing")
    for before, seat, action in rng.sample(steps, min(len(steps), 40)):
        after = before.clone()
        after.apply(seat, action)
        if after.revealed_since(before):
            continue
        news = after.log(seat, len(before.log(seat)))
        assert not any(case.profile.reveals(event, seat) for event in news)
        assert not case.profile.reveals_unlogged(before, after, seat)
        # In any other world that fits what the player knew, the move comes out just the same.
        other = case.game.sample(before.view(seat), rng.getrandbits(32))
        other.apply(seat, action)
        assert (other.view(seat), other.log(seat)) == (after.view(seat), news)
        assert case.game.take_back(after, before.snapshot()).to_json() == before.to_json()
