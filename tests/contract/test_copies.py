"""Clones, pickles and saves go on as the game would, and nothing that is handed out is tied to the game."""

import copy
import json
import pickle

from contract.playing import moments, play_out, played, some_viewers, states


def test_the_same_seed_and_moves_give_the_same_bytes(case):
    steps, end = played(case)
    state = case.new()
    for _, seat, action in steps:
        state.apply(seat, action)
    assert state.to_json() == end.to_json()
    assert case.new(1).snapshot() != case.new(2).snapshot()


def test_a_clone_a_pickle_and_a_save_go_on_identically_at_every_decision(case):
    """The copy is remade from itself at each decision, so whatever one of the three loses stays lost."""
    steps, end = played(case)
    original, remade = case.new(), case.new()
    for _, seat, action in steps:
        # A state pickles as its save, so this is all three.
        remade = pickle.loads(pickle.dumps(remade.clone()))
        assert (remade.waiting, remade.decision) == (original.waiting, original.decision)
        assert remade.legal_actions(seat) == original.legal_actions(seat)
        original.apply(seat, action)
        remade.apply(seat, action)
        assert remade.snapshot() == original.snapshot()
    remade = case.game.load(remade.to_json())
    assert (remade.to_json(), remade.outcome) == (end.to_json(), end.outcome)


def test_each_kind_of_copy_has_the_same_bytes_and_the_same_future(case):
    for state in moments(case)[::2]:
        text = state.to_json()
        copies = [state.clone(), copy.deepcopy(state), pickle.loads(pickle.dumps(state)), case.game.load(text)]
        assert [each.to_json() for each in copies] == [text] * len(copies)
        assert len({play_out(each, case.rng()).to_json() for each in copies}) == 1


def test_a_view_pickles_as_it_is_and_as_people_are_shown_it(case):
    rng = case.rng()
    for state in moments(case)[::3]:
        view = state.view(rng.choice(some_viewers(state, rng)))
        for original in dict.fromkeys([view, view.for_people()]):
            other = pickle.loads(pickle.dumps(original))
            assert (other, other.actions) == (original, original.actions)


def test_a_clone_is_independent(case):
    for shared in moments(case):
        text = shared.to_json()
        original = case.game.load(text)
        play_out(original.clone(), case.rng())
        assert original.to_json() == text
        clone = original.clone()
        play_out(original, case.rng())
        assert clone.to_json() == text


def test_a_view_does_not_change_when_play_goes_on(case):
    state, kept = case.new(), []
    for _, seat, action in played(case)[0]:
        view = state.view(seat)
        kept.append((view, view.to_json(), list(view.actions), view.describe(action), action))
        state.apply(seat, action)
    for view, text, actions, words, action in kept:
        assert (view.to_json(), view.actions, view.describe(action)) == (text, actions, words)


def test_a_log_only_grows(case):
    whole = played(case)[1].log(0)
    for state in moments(case)[::4]:
        log = state.log(0)
        assert log == whole[: len(log)]


def empty_out(data):
    """Empty every list and dictionary, all the way down."""
    if isinstance(data, dict | list):
        for part in list(data.values() if isinstance(data, dict) else data):
            empty_out(part)
        data.clear()


def test_changing_what_a_state_hands_out_leaves_it_alone(case):
    rng = case.rng()
    for shared in [*moments(case)[1::4], states(case)[-1]]:
        state = shared.clone()
        seats = some_viewers(state, rng)

        def answers(state=state, seats=seats):
            found = [state.waiting, state.legal_actions(seats[0]), state.components()]
            for view in map(state.view, seats):
                found += [view.data(), view.moves(), view.controls(), view.actions]
            return [*found, state.log(seats[0], 10)[:50]]

        before = state.to_json(), json.dumps(answers())
        empty_out(answers())
        assert (state.to_json(), json.dumps(answers())) == before
