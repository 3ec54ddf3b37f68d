"""A save holds its own pack, so changing a card never reaches an old game."""

import pickle
import random
import shutil
from importlib.resources import as_file, files

import pytest
from contract.playing import play_out

import capetable

# For each game: a file of cards, their kind, and a change to what some of them do.
CARDS = {
    "smash-masters": ("stories.toml", "[[story]]", 'do = "defeat"', 'do = "stun"'),
    "squad-high": ("costumes.toml", "[[costume]]", '"stop-time"', '"stop-bruise"'),
}


def standard_pack(game):
    return files(f"capetable.games.{game.name.replace('-', '_')}") / "standard"


def changed_pack(game, folder, name, old, new):
    with as_file(standard_pack(game)) as standard:
        shutil.copytree(standard, folder)
    text = (folder / name).read_text(encoding="utf-8")
    assert old in text
    (folder / name).write_text(text.replace(old, new), encoding="utf-8")
    return capetable.game(game.name, pack=folder)


@pytest.fixture
def rebalanced(game, tmp_path):
    """The same cards by name, with other effects."""
    name, _, old, new = CARDS[game.name]
    return changed_pack(game, tmp_path / "pack", name, old, new)


def future(state):
    return play_out(state, random.Random(1)).to_json()


def test_a_save_goes_on_with_its_own_pack(game, rebalanced, tmp_path):
    shutil.rmtree(tmp_path / "pack")
    assert rebalanced.catalogue() != game.catalogue()
    for maker, opener in ((game, rebalanced), (rebalanced, game)):
        state = maker.new(4, seed=1)
        loaded = opener.load(state.to_json())
        assert loaded.game.catalogue() == maker.catalogue()
        assert future(pickle.loads(pickle.dumps(loaded))) == future(loaded) == future(state)


def test_a_new_card_does_not_renumber_an_old_save(game, saves, tmp_path):
    name, heading, _, _ = CARDS[game.name]
    first = (standard_pack(game) / name).read_text(encoding="utf-8").split(heading)[1]
    extra = first.replace('name = "', 'name = "Another ', 1)
    larger = changed_pack(game, tmp_path / "pack", name, first, f"{extra}{heading}{first}")
    for save in saves.values():
        assert larger.load(save).view(0) == game.load(save).view(0)
        assert larger.load(save).to_json() == save


def test_a_view_is_sampled_only_with_its_own_pack(game, rebalanced):
    state = game.load(rebalanced.new(2, seed=1).to_json())
    with pytest.raises(ValueError, match="another game or pack"):
        game.sample(state.view(0), 1)
    assert state.game.sample(state.view(0), 1).view(0) == state.view(0)


@pytest.mark.parametrize(
    ("game", "name", "old", "new", "place"),
    [
        ("smash-masters", "stories.toml", 'do = "defeat"', 'do = "defeat", how = 1', r"story .+ steps\.\d\.how"),
        ("smash-masters", "stories.toml", 'team = "', 'teem = "', r"story .+['\"] (steps\.\d\.on|choose)\.teem"),
        ("squad-high", "crimes.toml", "tier = 1", "", r"crime .+['\"] tier"),
        ("squad-high", "heroes.toml", 'source = "printed"', 'source = "rumour"', "power 'Super Speed' source"),
    ],
    indirect=["game"],
)
def test_a_fault_is_placed_by_the_keys_that_the_pack_has(game, tmp_path, name, old, new, place):
    with pytest.raises(capetable.PackError, match=rf"(?m)^{name}:\d+: {place}: "):
        changed_pack(game, tmp_path / "pack", name, old, new)
