"""Games end, prompts can be answered, and cards stay in the game."""

import json
from itertools import pairwise, product

import pytest
from contract.playing import CASES, ENDLESS, moments, play_out, played, some_viewers, states
from pydantic import TypeAdapter

import capetable
from capetable.bots import LEVELS


def test_the_game_ends_with_an_outcome_and_nothing_to_do(case):
    _, end = played(case)
    assert end.waiting == []
    assert end.outcome.reason
    assert end.outcome.winners == sorted(set(end.outcome.winners) & set(range(end.players)))
    assert not any(end.legal_actions(seat) for seat in range(end.players))


def test_many_more_random_games_end(case):
    rng = case.rng("more")
    for _ in range(10):
        state = case.new(rng.getrandbits(64))
        components = state.components()
        assert play_out(state, rng).components() == components


def test_a_waiting_seat_always_has_a_legal_action(case):
    for state, _, _ in played(case)[0]:
        assert state.outcome is None
        assert state.waiting
        assert state.waiting == sorted(set(state.waiting))
        for seat in range(state.players):
            actions = state.legal_actions(seat)
            assert actions or seat not in state.waiting
            assert all(type(action) is int and action >= 0 for action in actions)
            assert actions == sorted(set(actions))


def test_each_move_has_words_and_picks_of_its_own(case):
    for state, seat, action in played(case)[0]:
        view = state.view(seat)
        moves = view.moves()
        assert [move["id"] for move in moves] == view.actions == state.legal_actions(seat)
        labels = {move["id"]: move["label"] for move in moves}
        assert all(labels.values())
        assert len(set(labels.values())) == len(moves), sorted(labels.values())
        assert state.describe(seat, action) == view.describe(action) == labels[action]
        picks = sorted(move["picks"] for move in moves)
        assert all(picks)
        # Once sorted, a prefix comes just before something that it starts.
        for first, second in pairwise(picks):
            assert second[: len(first)] != first


def test_every_legal_action_can_be_played(case):
    rng = case.rng()
    for state in moments(case):
        for seat in range(state.players):
            actions = state.legal_actions(seat)
            for action in rng.sample(actions, min(len(actions), 30)):
                after = state.clone()
                after.apply(seat, action)
                assert bool(after.waiting) == (after.outcome is None)


def test_no_card_appears_or_vanishes(case):
    first, *rest = states(case)
    components, pieces = first.components(), case.profile.pieces(first)
    assert len(components) == pieces.total()
    for state in rest:
        assert state.components() == components
        assert case.profile.pieces(state) == pieces


def test_a_view_is_json_of_the_declared_shape(case):
    shape, rng = TypeAdapter(case.game.view_type), case.rng()
    for state in moments(case):
        for seat in some_viewers(state, rng):
            view = state.view(seat)
            assert view.seat == seat
            assert json.loads(view.to_json()) == view.data() == shape.validate_json(view.to_json(), strict=True)
            assert view.controls()["status"]


def test_data_that_shares_a_spectators_is_the_same_and_leaves_that_as_it_was(case):
    for state in states(case)[::5]:
        spectator = state.view(None).for_people()
        shared = spectator.data()
        for seat in range(state.players):
            view = state.view(seat).for_people()
            assert view.data_sharing(lambda shared=shared: shared) == view.data()
        assert shared == spectator.data()


def test_every_event_is_a_sentence(case):
    _, end = played(case)
    for seat in (0, None):
        log = end.log(seat)
        assert json.loads(json.dumps(log)) == log
        assert all(event["text"] == "".join(phrase["text"] for phrase in event["phrases"]) != "" for event in log)
        assert end.log(seat, 5) == log[5:]


def test_the_rules_ignore_what_is_said(case):
    steps, end = played(case)
    state = case.new()
    for _, seat, action in steps:
        state.apply(seat, action, say="Words {0} of my own")
    assert state.snapshot() == end.snapshot()
    assert any("Words {0} of my own" in event["text"] for event in state.log(steps[0].seat))
    assert case.game.load(state.to_json()).log(0) == state.log(0)


def line_ups():
    """Whole tables of `hard` bots are slow, and a large mixed table has `hard` seats too."""
    for case, level in product(CASES, [*LEVELS, "mixed"]):
        repeats = level == "hard" and case.profile.SETUPS[case.setup]["players"] >= 5
        yield pytest.param(case, level, id=f"{case}-{level}", marks=[pytest.mark.soak] * repeats)


@pytest.mark.parametrize(("case", "level"), list(line_ups()))
def test_every_game_between_any_bots_ends(case, level):
    state, rng = case.new(), case.rng(level)
    levels = list(LEVELS) if level == "mixed" else [level]
    # At its default of a second a move, one game of `hard` takes minutes.
    bots = [
        capetable.bot(levels[seat % len(levels)], case.game, rng.getrandbits(32), playouts=6)
        for seat in range(state.players)
    ]
    for _ in range(ENDLESS):
        if state.outcome is not None:
            return
        seat = state.waiting[0]
        state.apply(seat, bots[seat].choose(state.view(seat)))
    pytest.fail("The bots play for ever.")
