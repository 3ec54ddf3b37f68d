import pickle
import subprocess
import sys

import numpy as np
import pytest
from contract.playing import CASES, moments
from pettingzoo.test import api_test, seed_test

import capetable
from capetable.adapters.pettingzoo import env
from capetable.core.observer import observer_of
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


@pytest.mark.parametrize("case", CASES, ids=str)
def test_observations_follow_from_the_view_and_tell_decisions_apart(case):
    observer = observer_of(type(case.game))(case.game, case.new())
    rng, seen = case.rng("observing"), {}
    for state in moments(case):
        seat = rng.choice(state.waiting or [0])
        view, twin = state.view(seat), case.profile.change_secrets(state, seat, rng).view(seat)
        numbers = observer.numbers(view)
        assert np.array_equal(numbers, observer.numbers(twin))
        assert observer.text(view) == observer.text(twin)
        assert seen.setdefault(numbers.tobytes(), view.actions) == view.actions


def test_the_fields_hold_what_they_say():
    table = env("smash-masters")
    table.reset(seed=2)
    parts = table.observer.split(table.observe("player_1")["observation"])
    assert parts["seat"].tolist() == [0, 1]
    assert (parts["hand"].sum(), parts["deck"].sum()) == (5, 35)
    assert parts["players"][0].tolist() == [0, 0, 1, 0, 0, 5, 35, 6]
    assert sorted(parts["stacks"][1])[-7:] == [0, 1, 2, 3, 4, 5, 6]
    assert not parts["stacks"][0].any()


@pytest.mark.parametrize("name", [name for name, game in GAMES.items() if game.observer_class])
def test_the_manual_lists_every_field(name, pytestconfig):
    manual = (pytestconfig.rootpath / "docs/research.md").read_text(encoding="utf-8")
    for key, field in env(name).observer.fields.items():
        assert f"| `{key}` | {' × '.join(map(str, field.shape))} | {field.meaning} |" in manual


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
