import copy
import pickle
import random
import shutil

import numpy as np
import pyspiel
import pytest
from open_spiel.python import rl_environment
from open_spiel.python.algorithms import ismcts, mcts

import capetable
import capetable.adapters.openspiel

NAMES = ["capetable_smash_masters", "capetable_squad_high"]


def after(game, moves, seed=1):
    rng, state = random.Random(seed), game.new_initial_state()
    while not state.is_terminal() and (state.is_chance_node() or (moves := moves - 1) >= 0):
        state.apply_action(rng.choice(state.legal_actions()))
    return state


@pytest.mark.slow
@pytest.mark.parametrize(
    "name",
    [*NAMES, "capetable_smash_masters(players=3,decks=F+B+B)", "capetable_squad_high(players=5,group_chat=True)"],
)
def test_it_passes_openspiels_own_test(name):
    pyspiel.random_sim_test(pyspiel.load_game(name), num_sims=1, serialize=True, verbose=False)


def test_parameters_reach_the_game():
    state = after(pyspiel.load_game("capetable_smash_masters", {"players": 3, "decks": "F+B+B"}), 0).game_state
    assert state.record.options == {"decks": ["F", "B", "B"]}
    with pytest.raises(ValueError, match="difficulty"):
        pyspiel.load_game("capetable_squad_high", {"difficulty": "nightmare"})


def test_the_co_operative_game_has_one_utility_and_no_sum():
    game = pyspiel.load_game("capetable_squad_high")
    assert game.get_type().utility == pyspiel.GameType.Utility.IDENTICAL
    assert game.utility_sum() is None
    assert after(game, 10_000).returns() == [-1, -1, -1]


@pytest.mark.parametrize("name", NAMES)
def test_a_serialised_state_plays_on_alike(name):
    game = pyspiel.load_game(name)
    state = after(game, 12)
    _, copy = pyspiel.deserialize_game_and_state(pyspiel.serialize_game_and_state(game, state))
    while not state.is_terminal():
        assert copy.information_state_string() == state.information_state_string()
        for each in (copy, state):
            each.apply_action(each.legal_actions()[-1])
    assert copy.returns() == state.returns()


@pytest.mark.parametrize("name", NAMES)
def test_a_resampled_world_looks_the_same_and_is_another(name):
    state = after(pyspiel.load_game(name), 12)
    seat = state.current_player()
    worlds = [state.resample_from_infostate(seat, random.Random(seed).random) for seed in range(2)]
    worlds.append(worlds[0].resample_from_infostate(seat, random.Random(9).random))
    assert {world.information_state_string(seat) for world in worlds} == {state.information_state_string(seat)}
    assert len({str(each.game_state.snapshot()) for each in (state, *worlds)}) == 4


def test_a_rivals_secret_choice_is_not_in_the_information_state():
    state = after(pyspiel.load_game("capetable_smash_masters"), 0)
    first, last = (state.child(state.legal_actions()[at]) for at in (0, -1))
    assert first.information_state_string(1) == last.information_state_string(1)
    assert first.information_state_string(0) != last.information_state_string(0)


@pytest.mark.parametrize("name", NAMES)
def test_openspiels_ismcts_bot_plays(name):
    game = pyspiel.load_game(name)
    luck = np.random.RandomState(1)
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, luck), 2.0, 3, random_state=luck)
    state = after(game, 0)
    while not state.is_terminal():
        state.apply_action(bot.step(state))
    assert isinstance(state.game_state.outcome, capetable.Outcome)


@pytest.mark.parametrize("folder", ["mine (2)", "a,b=c", "2024", "True", "100%28 é\n)"])
def test_it_copies_and_pickles_with_any_pack_path(folder, tmp_path, monkeypatch, pytestconfig):
    shutil.copytree(pytestconfig.rootpath / "examples/night-shift", tmp_path / folder)
    monkeypatch.chdir(tmp_path)
    game = pyspiel.load_game("capetable_smash_masters", {"pack": folder, "players": 3, "decks": "F+ b+B"})
    state = after(game, 5)
    monkeypatch.chdir(tmp_path.parent)
    for twin in (pickle.loads(pickle.dumps(game)), copy.deepcopy(game), pyspiel.load_game(str(game))):
        assert after(twin, 5).game_state.to_json() == state.game_state.to_json()
    for twin in (pickle.loads(pickle.dumps(state)), copy.deepcopy(state)):
        assert twin.game_state.to_json() == state.game_state.to_json()
        assert twin.observation_tensor(0) == state.observation_tensor(0)


@pytest.mark.parametrize("name", NAMES)
def test_asking_for_an_information_state_tensor_says_what_to_use(name):
    game = pyspiel.load_game(name)
    state = after(game, 3)
    for ask in (
        state.information_state_tensor,
        game.information_state_tensor_size,
        game.information_state_tensor_shape,
    ):
        with pytest.raises(NotImplementedError, match="Use observation_tensor"):
            ask()
    step = rl_environment.Environment(game).reset()
    assert len(step.observations["info_state"][0]) == game.observation_tensor_size()
