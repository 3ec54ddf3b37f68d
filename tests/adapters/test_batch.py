import copy
import pickle
import subprocess
import sys

import numpy as np
import pytest

import capetable
from capetable.adapters import arrays
from capetable.adapters.batch import env
from capetable.core.observer import returns

SETUPS = [("smash-masters", {}), ("smash-masters", {"players": 3}), ("squad-high", {}), ("squad-high", {"players": 5})]


@pytest.mark.parametrize(("name", "options"), SETUPS, ids=str)
def test_each_row_is_the_engines_game_as_its_seat_sees_it(name, options):
    games, rng = env(name, 2, 1, **options), np.random.default_rng(1)
    step = games.reset()
    twins, decisions, finished = [state.clone() for state in games.game_states], [None, None], 0
    while finished < 2:
        assert step.action_features.shape[1] == step.counts.max()
        actions = rng.integers(step.counts)
        before, step = step, games.step(actions)
        for at, twin in enumerate(twins):
            seat, count = twin.waiting[0], before.counts[at]
            decision = decisions[at] or arrays.encode(twin.view(seat))
            assert (before.seats[at], count) == (seat, decision.count)
            assert np.array_equal(before.observations[at], decision.observation)
            assert np.array_equal(before.action_features[at, :count], decision.action_features)
            assert not before.action_features[at, count:].any()
            action = decision.pick(actions[at])
            decisions[at] = decision if action is None else None
            if action is not None:
                twin.apply(seat, action)
            assert step.rewards[at].tolist() == returns(twin)
            assert step.done[at] == (twin.outcome is not None)
            if step.done[at]:
                twins[at], finished = games.game_states[at].clone(), finished + 1
                assert not twins[at].record.actions


def test_a_seed_repeats_and_the_games_differ():
    def deals(games, seed=None):
        games.reset(seed)
        return [state.to_json() for state in games.game_states]

    games = env("smash-masters", 4, 7)
    first, second = deals(games), deals(games)
    assert len({*first, *second}) == 8
    assert deals(env("smash-masters", 4, 7)) == deals(games, 7) == first


@pytest.mark.parametrize(
    "copier", [copy.deepcopy, lambda games: pickle.loads(pickle.dumps(games))], ids=["copy", "pickle"]
)
def test_a_copy_made_in_the_middle_of_team_choice_plays_on_alike(copier):
    games, ended = env("smash-masters", 2, 1), 0
    games.reset()
    step = games.step([3, 1])
    twin = copier(games)
    while ended < 2:
        actions = step.counts // 2
        step = games.step(actions)
        assert np.array_equal(twin.step(actions).observations, step.observations)
        ended += step.done.sum()


def test_decks_vary_unless_they_are_given():
    def decks(**options):
        games = env("smash-masters", 40, 1, **options)
        games.reset()
        return {tuple(state.record.options["decks"]) for state in games.game_states}

    assert {deck for pair in decks() for deck in pair} == set("ABCDEF")
    assert decks(decks=["C", "A"]) == {("C", "A")}


@pytest.mark.parametrize(
    ("actions", "error"),
    [
        ([0, 6], capetable.IllegalAction),
        ([0, -1], capetable.IllegalAction),
        ([0], ValueError),
        ([0.0, 1.0], ValueError),
        ([[0], [0]], ValueError),
    ],
    ids=str,
)
def test_a_bad_step_plays_in_no_game(actions, error):
    games, twin = env("smash-masters", 2, 1), env("smash-masters", 2, 1)
    games.reset().counts[:] = 99
    twin.reset()
    with pytest.raises(error):
        games.step(actions)
    assert np.array_equal(games.step([1, 2]).observations, twin.step([1, 2]).observations)


def test_bad_arguments_are_named():
    with pytest.raises(ValueError, match="size"):
        env("smash-masters", 0)
    with pytest.raises(ValueError, match="difficulty"):
        env("squad-high", 2, dificulty="easy")
    with pytest.raises(RuntimeError, match="reset"):
        env("smash-masters", 1).step([0])


def test_a_shaped_reward_tells_lost_games_apart_and_puts_better_play_first():
    games, rng = env("squad-high", 8, 1, shaped=True), np.random.default_rng(1)
    step, running, totals = games.reset(), np.zeros(8), []
    while len(totals) < 8:
        step = games.step(rng.integers(step.counts))
        assert (step.rewards == step.rewards[:, :1]).all()
        running += step.rewards[:, 0]
        totals += running[step.done].tolist()
        running[step.done] = 0
    assert len({round(total, 4) for total in totals}) > 4
    assert all(-1.3 <= total < 0 for total in totals)
    game = capetable.game("squad-high")
    state, bot = game.new(3, 1), capetable.bot("normal", game, 1)
    start = games.observer.progress(state, 0)
    while state.outcome is None:
        state.apply(state.waiting[0], bot.choose(state.view(state.waiting[0])))
    assert games.observer.progress(state, 0) - start - 1 > max(totals)


def test_it_needs_only_numpy():
    hidden = "import sys; sys.modules.update(pyspiel=None, pettingzoo=None, gymnasium=None)"
    program = "from capetable.adapters.batch import env; env('squad-high', 2).reset()"
    subprocess.run([sys.executable, "-c", f"{hidden}; {program}"], check=True)
