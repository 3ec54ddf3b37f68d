"""The public Python names, used as an outside program would use them."""

import json
import subprocess
import sys

import pytest

import capetable

EXAMPLE = """
import capetable

game = capetable.game("smash-masters")          # pack="some/folder" for other cards
state = game.new(players=2, seed=7, decks=["A", "D"])
bot = capetable.bot("normal", game, seed=1)     # random, easy, normal, hard

while state.outcome is None:
    seat = state.waiting[0]
    state.apply(seat, bot.choose(state.view(seat)))
print(state.outcome.winners, state.outcome.reason)
"""


@pytest.fixture
def game():
    return capetable.game("smash-masters")


@pytest.fixture(params=["smash-masters", "squad-high"])
def any_game(request):
    return capetable.game(request.param)


def output_in_any_process(example, tmp_path, monkeypatch):
    outputs = set()
    for hash_seed in ("1", "2"):
        monkeypatch.setenv("PYTHONHASHSEED", hash_seed)
        command = [sys.executable, "-c", f"{example}print(state.to_json())"]
        outputs.add(subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True).stdout)
    [output] = outputs
    return output


@pytest.mark.slow
def test_the_example_plays_the_same_game_in_any_process(tmp_path, monkeypatch):
    output = output_in_any_process(EXAMPLE, tmp_path, monkeypatch)
    assert output.splitlines()[0] in ("[0] last team standing", "[1] last team standing")


def test_the_example_plays_the_same_squad_high_in_any_process(tmp_path, monkeypatch):
    example = EXAMPLE.replace("smash-masters", "squad-high").replace('decks=["A", "D"]', "group_chat=True")
    assert output_in_any_process(example, tmp_path, monkeypatch).startswith(("[0, 1] villain defeated", "[] "))


def test_the_public_names(any_game):
    game = any_game
    assert {"game", "bot", "IllegalAction", "SaveError", "PackError"} <= set(capetable.__all__)
    assert all(hasattr(capetable, name) for name in capetable.__all__)
    state = game.new(players=2)
    assert isinstance(game, capetable.Game)
    assert isinstance(state, capetable.State)
    assert isinstance(state.view(0), capetable.View)
    assert isinstance(capetable.bot("random", game), capetable.Bot)


def test_arguments_go_by_their_documented_names(any_game):
    game = any_game
    state = game.new(players=2, seed=7)
    action = state.legal_actions(seat=1)[0]
    assert state.describe(seat=1, action=action)
    state.apply(seat=1, action=action, say="Ready")
    assert state.waiting == [0]
    assert state.log(seat=None)
    assert game.sample(view=state.view(seat=None), seed=1).waiting == [0]
    assert game.load(text=state.clone().to_json()).outcome is None


def test_an_attack_is_described_as_the_documents_show(game):
    state = game.new(2, seed=7)
    labels = []
    while not any(" smashes " in label for label in labels):
        seat = state.waiting[0]
        labels = [state.describe(seat, action) for action in state.legal_actions(seat)[:20]]
        state.apply(seat, state.legal_actions(seat)[-1])
    names = {card["name"] for card in game.catalogue()["cards"].values() if card["kind"] == "character"}
    assert all(set(label.split(" smashes ")) <= names for label in labels if " smashes " in label)


def test_the_decks_go_round_the_table_by_default(game):
    seen = json.loads(game.new(8).view(None).to_json())
    assert [player["deck"] for player in seen["players"]] == list("ABCDEFAB")


@pytest.mark.parametrize("decks", ["AD", ["A"], ["A", "Z"], ["A", None], {"A", "D"}, ["A", {"characters": []}]])
def test_bad_decks_are_refused_by_name(game, decks):
    with pytest.raises(ValueError, match="decks"):
        game.new(2, decks=decks)


@pytest.mark.parametrize(("players", "cities"), [(1, [1]), (4, [4]), (5, [3, 2]), (8, [4, 4])])
def test_multiverse_is_implied_above_four_players(players, cities):
    seen = json.loads(capetable.game("squad-high").new(players).view(None).to_json())
    assert [len(city["heroes"]) for city in seen["cities"]] == cities


@pytest.mark.parametrize(
    ("players", "option", "value"),
    [
        (2, "multiverse", True),
        (5, "multiverse", False),
        (2, "group_chat", "yes"),
        (2, "difficulty", "brutal"),
        (2, "people", [2]),
        (2, "decks", ["A", "B"]),
    ],
)
def test_a_bad_option_of_squad_high_is_refused_by_name(players, option, value):
    with pytest.raises(ValueError, match=option):
        capetable.game("squad-high").new(players, **{option: value})


def test_a_slip_in_a_name_gets_a_hint(game, tmp_path):
    with pytest.raises(ValueError, match="'smash-masters'"):
        capetable.game("smash_masters")
    with pytest.raises(ValueError, match="'normal'"):
        capetable.bot("Normal", game)
    with pytest.raises(ValueError, match="'decks'"):
        game.new(2, deck=["A", "B"])
    with pytest.raises(capetable.PackError, match=r"pack\.toml"):
        capetable.game("smash-masters", pack=str(tmp_path))


def test_a_bot_needs_a_view_with_an_action(any_game):
    with pytest.raises(ValueError, match="waiting"):
        capetable.bot("normal", any_game).choose(any_game.new(2).view(None))


class Integer:
    """Like NumPy's integers, which are not `int`."""

    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


def test_any_kind_of_integer_will_do(any_game):
    state, plain = any_game.new(Integer(2), Integer(7)), any_game.new(2, 7)
    action = state.legal_actions(Integer(1))[0]
    state.apply(Integer(1), Integer(action))
    plain.apply(1, action)
    assert state.to_json() == plain.to_json()
    assert state.view(Integer(1)) == plain.view(1)
