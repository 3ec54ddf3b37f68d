import pickle
import subprocess
import sys
from collections import Counter

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import capetable
from capetable.adapters.pettingzoo import env
from capetable.core.observer import returns
from capetable.games import GAMES

SETUPS = [
    ("smash-masters", {}),
    ("smash-masters", {"players": 4, "decks": ["F", "F", "C", "E"]}),
    ("squad-high", {}),
    ("squad-high", {"players": 1, "group_chat": True}),
    ("squad-high", {"players": 5, "difficulty": "easy"}),
]


# Its advice is for environments without masks: it excuses its own by name.
@pytest.mark.filterwarnings("ignore:Observation space for each agent", "ignore:Observation is not a NumPy array")
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize(("name", "options"), SETUPS, ids=str)
def test_it_passes_pettingzoos_own_tests(name, options):
    table = env(name, **options)
    for agent in table.possible_agents:
        table.action_space(agent).seed(1)
    api_test(table, num_cycles=60)
    seed_test(lambda: env(name, **options), num_cycles=10)


def test_it_takes_a_deck_file_as_new_does(tmp_path):
    game = capetable.game("smash-masters")
    (tmp_path / "mine.txt").write_text(game.builder.write(game.builder.presorted()["C"], "Mine"), encoding="utf-8")
    decks = [str(tmp_path / "mine.txt"), "A"]
    table = env("smash-masters", decks=decks)
    table.reset(seed=1)
    assert table.unwrapped.game_state.to_json() == game.new(2, 1, decks=decks).to_json()


@pytest.mark.parametrize(("name", "players"), [("smash-masters", 3), ("squad-high", 2)])
def test_a_game_through_it_is_the_engines_game(name, players):
    table, game = env(name, players=players, render_mode="ansi"), capetable.game(name)
    table.reset(seed=3)
    state, bot, rewards = game.new(players, 3), capetable.bot("normal", game, 1), {}
    for agent in table.agent_iter():
        observation, reward, terminated, truncated, info = table.last()
        assert observation["action_mask"].dtype == np.int8
        assert terminated == (state.outcome is not None)
        assert not truncated
        if terminated:
            rewards[agent] = reward
            assert info == {"reason": state.outcome.reason}
            table.step(None)
            continue
        seat = state.waiting[0]
        assert agent == f"player_{seat}"
        assert np.flatnonzero(observation["action_mask"]).tolist() == state.legal_actions(seat)
        action = bot.choose(state.view(seat))
        state.apply(seat, action)
        table.step(np.int64(action))
    losing = -1 if game.cooperative else -1 / (players - 1)
    assert rewards == {f"player_{seat}": 1 if seat in state.outcome.winners else losing for seat in range(players)}
    assert "Player 2" in table.render()


def test_an_illegal_action_is_refused_and_changes_nothing():
    table = env("smash-masters")
    table.reset(seed=1)
    before = table.game_state.to_json()
    with pytest.raises(capetable.IllegalAction):
        table.step(0)
    assert table.game_state.to_json() == before


def test_after_a_seed_the_games_differ_and_repeat():
    def deals():
        table = env("smash-masters")
        return [(table.reset(seed), table.game_state.to_json())[1] for seed in (4, None, None)]

    assert deals() == deals()
    assert len(set(deals())) == 3


@pytest.mark.parametrize("options", [{"players": 9}, {"render_mode": "rgb_array"}, {"dekcs": []}], ids=str)
def test_a_bad_option_is_named(options):
    with pytest.raises(ValueError, match=next(iter(options))):
        env("smash-masters", **options)


def test_the_state_is_every_seats_observation():
    table = env("smash-masters", 3)
    table.reset(seed=1)
    assert table.state_space.contains(table.state())
    assert table.state().reshape(3, -1).tolist() == [
        table.observe(each)["observation"].tolist() for each in table.agents
    ]


@pytest.mark.parametrize("name", ["smash-masters", "squad-high"])
def test_each_agents_shaped_rewards_add_up_to_its_result_and_its_progress(name):
    table, totals = env(name, shaped=True), Counter()
    table.reset(seed=1)
    start, bot = table.game_state.clone(), capetable.bot("easy", table.game, 1)
    for agent in table.agent_iter():
        _, reward, terminated, _, _ = table.last()
        totals[agent] += reward
        state = table.game_state
        table.step(None if terminated else bot.choose(state.view(state.waiting[0])))
    for seat, result in enumerate(returns(state)):
        gain = table.observer.progress(state, seat) - table.observer.progress(start, seat)
        assert 0 < abs(gain) < 1
        assert totals[f"player_{seat}"] == pytest.approx(result + gain)


def test_a_game_with_no_observer_says_so(monkeypatch):
    monkeypatch.setattr(GAMES["squad-high"], "observer_class", None)
    with pytest.raises(ValueError, match="has no observer"):
        env("squad-high")


def test_resets_options_hold_for_one_game():
    table = env("squad-high", players=2, group_chat=True)
    table.reset(seed=1, options={"difficulty": "easy"})
    expected = capetable.game("squad-high").new(2, 1, group_chat=True, difficulty="easy")
    assert table.game_state.to_json() == expected.to_json()
    assert table.observation_space("player_0").contains(table.observe("player_0"))
    table.reset()
    assert table.game_state.record.options["difficulty"] == "normal"


@pytest.mark.parametrize(
    ("options", "reason"),
    [({"dificulty": "easy"}, "difficulty"), ({"seed": 1}, "no option 'seed'"), ({"multiverse": True}, "size")],
)
def test_reset_refuses_options_that_it_cannot_honour(options, reason):
    table = env("squad-high", players=4)
    table.reset(seed=1)
    before = table.game_state
    with pytest.raises(ValueError, match=reason):
        table.reset(options=options)
    assert table.game_state is before


def test_it_pickles_with_a_pack(pytestconfig):
    table = env("smash-masters", 3, pack=pytestconfig.rootpath / "examples/night-shift", decks=["C", "C", "A"])
    table.reset(seed=1)
    twin = pickle.loads(pickle.dumps(table))
    for each in (table, twin):
        each.reset()
    assert twin.game_state.to_json() == table.game_state.to_json()


def test_it_needs_no_openspiel():
    program = "import sys; sys.modules['pyspiel'] = None; from capetable.adapters.pettingzoo import env"
    subprocess.run([sys.executable, "-c", f"{program}; env('smash-masters').reset()"], check=True)
