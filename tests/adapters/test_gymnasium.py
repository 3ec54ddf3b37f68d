import pickle

import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env

import capetable
from capetable.adapters import arrays
from capetable.adapters.gymnasium import env
from capetable.bots.levels import RandomBot
from capetable.core.observer import returns

SETUPS = [
    ("smash-masters", {}),
    ("smash-masters", {"players": 4, "opponents": "easy", "rows": 8}),
    ("squad-high", {}),
    ("squad-high", {"players": 1, "shaped": True}),
]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("name", "options"), SETUPS, ids=str)
def test_it_passes_gymnasiums_checker(name, options):
    check_env(env(name, **options))


@pytest.mark.parametrize(("name", "options"), SETUPS[:3], ids=str)
def test_a_masked_game_ends_with_the_seats_result(name, options):
    table, rng = env(name, **options), np.random.default_rng(1)
    (observation, info), rewards, over = table.reset(seed=1), [], False
    while not over:
        assert table.observation_space.contains(observation)
        assert info["action_mask"].tolist() == table.action_masks().tolist()
        assert table.game_state.waiting[0] == table.seat
        observation, reward, over, truncated, info = table.step(rng.choice(np.flatnonzero(table.action_masks())))
        assert not truncated
        rewards.append(reward)
    assert rewards == [0] * (len(rewards) - 1) + [returns(table.game_state)[table.seat]]
    assert info["reason"] == table.game_state.outcome.reason
    with pytest.raises(ResetNeeded):
        table.step(0)


def test_its_arrays_are_those_that_a_bot_gets():
    table = env("squad-high")
    observation, _ = table.reset(seed=1)
    decision = arrays.encode(table.game_state.view(table.seat), rows=table.action_space.n)
    assert np.array_equal(observation["observation"], decision.observation)
    assert np.array_equal(observation["action_features"], decision.action_features)


def test_decks_and_seats_vary_unless_they_are_given():
    def starts(table, options=None):
        found = []
        for seed in range(20):
            table.reset(seed=seed, options=options)
            found.append((table.seat, table.game_state.record.options["decks"][table.seat]))
        return [set(each) for each in zip(*found, strict=True)]

    assert starts(env("smash-masters")) == [{0, 1}, set("ABCDEF")]
    assert starts(env("smash-masters", seat=1, decks=["A", "E"])) == [{1}, {"E"}]
    assert starts(env("smash-masters", seat=0), {"decks": ["D", "E"]}) == [{0}, {"D"}]


def test_a_bot_of_ones_own_can_be_the_opponent():
    asked = set()

    class First(capetable.Bot):
        def choose(self, view):
            asked.add(view.seat)
            return view.actions[0]

    env("smash-masters", First, players=3, seat=2).reset(seed=1)
    assert asked == {0, 1}


@pytest.mark.parametrize(("shaped", "worst"), [(False, -1), (True, -2)])
def test_a_masked_out_action_loses_and_one_outside_the_space_raises(shaped, worst):
    table = env("smash-masters", shaped=shaped)
    table.reset(seed=1)
    with pytest.raises(capetable.IllegalAction):
        table.step(table.action_space.n)
    _, reward, over, _, info = table.step(6)
    assert (reward, over, info["reason"]) == (worst, True, "illegal action")


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ({"opponents": "hrad"}, "hard"),
        ({"opponents": ["easy"]}, "one level"),
        ({"opponents": "mine:Bot"}, "subclass"),
        ({"seat": 2}, "seat"),
        ({"rows": 0}, "rows"),
    ],
    ids=str,
)
def test_a_bad_option_is_named(options, named):
    with pytest.raises(ValueError, match=named):
        env("smash-masters", **options)


def test_it_pickles_in_mid_game_with_a_pack(pytestconfig):
    table = env("smash-masters", pack=pytestconfig.rootpath / "examples/night-shift")
    table.reset(seed=1)
    table.step(3)
    twin = pickle.loads(pickle.dumps(table))
    for _ in range(10):
        assert np.array_equal(twin.step(0)[0]["observation"], table.step(0)[0]["observation"])


def test_a_seed_given_to_env_repeats_its_games():
    tables = env("smash-masters", seed=3), env("smash-masters", seed=3), env("smash-masters", seed=4)
    with pytest.raises(ResetNeeded):
        tables[0].render()
    first, second, other = ((table.reset(), table.game_state.to_json())[1] for table in tables)
    assert first == second != other


def test_an_opponent_plays_only_its_games():
    class Smasher(RandomBot):
        games = ("smash-masters",)

    class Counting(RandomBot):
        games = 3

    with pytest.raises(ValueError, match="does not play squad-high"):
        env("squad-high", Smasher)
    assert env("squad-high", Counting).reset(seed=1)[1]["action_mask"].any()
