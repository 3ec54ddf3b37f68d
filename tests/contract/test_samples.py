"""A sample is a whole game that fits one view, and owes nothing to the secrets behind it."""

from contract.playing import moments, play_out, played, some_viewers


def test_a_sample_fits_its_view_at_every_decision(case):
    rng = case.rng()
    for state, _, _ in played(case)[0]:
        for seat in some_viewers(state, rng):
            view = state.view(seat)
            sample = case.game.sample(view, rng.getrandbits(64))
            assert sample.view(seat) == view
            assert sample.view(seat).actions == view.actions
            assert sample.waiting == state.waiting
            assert all(sample.legal_actions(each) for each in sample.waiting)


def test_a_sample_is_a_whole_game(case):
    rng = case.rng()
    for state in moments(case):
        seat = rng.choice(some_viewers(state, rng))
        view = state.view(seat)
        before = view.to_json()
        sample = case.game.sample(view, rng.getrandbits(64))
        assert all(sample.log(each) == [] for each in [*range(state.players), None])
        assert sample.view(None) == state.view(None)
        assert sample.outcome == state.outcome
        assert len(sample.components()) == len(state.components())
        loaded = case.game.load(sample.to_json())
        assert loaded.to_json() == sample.to_json()
        pieces = case.profile.pieces(sample)
        assert play_out(sample, case.rng()).to_json() == play_out(loaded, case.rng()).to_json()
        assert case.profile.pieces(sample) == pieces
        assert view.to_json() == before


def test_a_sample_respects_what_was_revealed(case):
    rng = case.rng()
    for state in moments(case):
        for seat in (rng.randrange(state.players), None):
            sample = case.game.sample(state.view(seat), rng.getrandbits(64))
            assert not case.profile.forgotten(sample, state.log(seat))


def test_the_seed_alone_decides_a_sample(case):
    rng = case.rng()
    for state in moments(case)[::2]:
        seat = rng.choice(some_viewers(state, rng))
        view, other = state.view(seat), case.profile.change_secrets(state, seat, rng).view(seat)
        assert case.game.sample(view, 1).to_json() == case.game.sample(other, 1).to_json()
        assert case.game.sample(view, 1).snapshot() != case.game.sample(view, 2).snapshot()


def test_different_seeds_give_different_secrets(case):
    """Fresh dice are not enough: what is hidden, and what happens next, must differ too."""
    state = case.new()
    for seat in (0, None):
        samples = [case.game.sample(state.view(seat), seed) for seed in range(6)]
        for versions in zip(*(case.profile.unseen(sample, seat) for sample in samples), strict=True):
            assert len(set(versions)) > 1
        assert len({play_out(sample, case.rng()).view(None) for sample in samples}) > 1
