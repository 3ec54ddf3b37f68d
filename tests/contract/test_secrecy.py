"""Changing only the secrets changes nothing that another seat, or a spectator, receives."""

from itertools import zip_longest

from contract.playing import moments, played, some_viewers

import capetable
from capetable.adapters import arrays
from capetable.bots import LEVELS


def received(state, seat, tries):
    view = state.view(seat)
    found = {
        "view": view.to_json(),
        "actions": view.actions,
        "moves": view.moves(),
        "controls": view.controls(),
        "for people": view.for_people().to_json(),
        "time to watch": [state.time_to_watch(), *(state.time_to_watch(1 << each) for each in range(state.players))],
        "waiting": state.waiting,
        "decision": state.decision,
        "outcome": state.outcome,
    }
    if seat is not None:
        found["refusals"] = [refusal(state, seat, action) for action in tries if action not in view.actions]
    if seat is not None and state.game.observer_class:
        found["arrays"] = as_arrays(state, seat)
    if view.actions:
        # A budget in seconds would not give the same move twice.
        found["bots"] = [capetable.bot(level, state.game, 1, playouts=16).choose(view) for level in LEVELS]
        found["remark"] = view.remark(found["bots"][-1])
    return found


def as_arrays(state, seat):
    """From the view, and by the shorter way that the environments take. Both must give the same."""
    view = state.view(seat)
    decision = arrays.encode(view)
    observation, features = bytearray(decision.observation.size), bytearray(decision.action_features.size)
    encoding = decision.observer.encode_state(state, seat, 0)
    encoding.write_observation(observation, 0)
    encoding.write_features(features, 0)
    assert (observation, features) == (decision.observation.tobytes(), decision.action_features.tobytes())
    return observation, features, decision.observer.text(view)


def refusal(state, seat, action):
    try:
        state.apply(seat, action)
    except capetable.IllegalAction as error:
        return str(error)
    raise AssertionError(f"{action} is not among the legal actions, yet was played.")


def test_other_secrets_look_the_same(case):
    rng = case.rng()
    elsewhere = sorted({action for _, _, action in played(case)[0]})
    for state in moments(case):
        for seat in some_viewers(state, rng):
            other = case.profile.change_secrets(state, seat, rng)
            assert other.snapshot() != state.snapshot()
            tries = rng.choices(elsewhere, k=12)
            assert received(other, seat, tries) == received(state.clone(), seat, tries)


def test_what_a_bot_says_gives_none_of_its_own_secrets_away(case):
    rng = case.rng()
    spoken = [step for step in played(case)[0] if step.state.view(step.seat).remark(step.action)]
    for state, seat, action in rng.sample(spoken, min(len(spoken), 10)):
        other = case.profile.change_secrets(state, None, rng).view(seat)
        assert action not in other.actions or other.remark(action) == state.view(seat).remark(action)


def test_other_secrets_leave_the_same_log(case):
    _, end = played(case)
    for seat in (0, end.players - 1, None):
        assert case.profile.change_secrets(end, seat, case.rng()).log(seat) == end.log(seat)


def differ_only_by_a_reveal(case, seat, one, other):
    """Whether two logs differ. Where they first do, something must have been shown or rolled."""
    for pair in zip_longest(one, other):
        if pair[0] != pair[1]:
            assert any(event and case.profile.reveals(event, seat) for event in pair), pair
            return True
    return False


def without_history(state):
    """So that reading the log of one move does not cost as much as reading all of it."""
    state = state.clone()
    state.record.actions.clear()
    state.record.events.clear()
    return state


def test_a_move_goes_the_same_way_until_it_reveals_something(case):
    """Above all, whether and when a player is asked depends on open information alone."""
    rng, compared = case.rng(), 0
    steps, _ = played(case)
    for shared, mover, action in rng.sample(steps, min(len(steps), 120)):
        seat = rng.choice([*range(shared.players), None])
        state = without_history(shared)
        other = case.profile.change_secrets(state, seat, rng)
        both = sorted(set(state.legal_actions(mover)) & set(other.legal_actions(mover)))
        if not both:
            continue
        move = action if action in both else rng.choice(both)
        state.apply(mover, move)
        other.apply(mover, move)
        if not differ_only_by_a_reveal(case, seat, state.log(seat), other.log(seat)):
            if case.profile.reveals_unlogged(shared, state, seat):
                continue
            compared += 1
            assert other.waiting == state.waiting
            assert other.view(seat) == state.view(seat)
    assert compared > 5


def test_the_deal_shows_a_seat_only_its_own_share(case):
    one, other = case.new(1), case.new(2)
    for seat in [*range(one.players), None]:
        if not differ_only_by_a_reveal(case, seat, one.log(seat), other.log(seat)):
            first, second = (case.profile.without_the_open_deal(each.view(seat).data()) for each in (one, other))
            assert first == second


def test_a_spectator_knows_only_what_every_seat_knows(case):
    rng = case.rng()
    _, end = played(case)
    watched = end.log(None)
    for seat in range(end.players):
        seen = iter(end.log(seat))
        assert all(event in seen for event in watched)
    for state in moments(case):
        view = state.view(None)
        assert view.actions == view.moves() == []
        for seat in range(state.players):
            assert case.game.sample(state.view(seat), rng.getrandbits(64)).view(None) == view
