"""A save holds its own pack, so changing a card never reaches an old game."""

import pickle
import random
import shutil
from importlib.resources import as_file, files

import pytest
from contract.playing import play_out

import capetable


def changed_pack(folder, name, old, new):
    with as_file(files("capetable.games.smash_masters") / "standard") as standard:
        shutil.copytree(standard, folder)
    text = (folder / name).read_text(encoding="utf-8")
    assert old in text
    (folder / name).write_text(text.replace(old, new), encoding="utf-8")
    return capetable.game("smash-masters", pack=folder)


@pytest.fixture
def rebalanced(tmp_path):
    """The same cards by name, with other effects."""
    return changed_pack(tmp_path / "pack", "stories.toml", 'do = "defeat"', 'do = "stun"')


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
    text = (files("capetable.games.smash_masters") / "standard" / "stories.toml").read_text(encoding="utf-8")
    first = text.split("[[story]]")[1]
    extra = first.replace('name = "', 'name = "Another ', 1)
    larger = changed_pack(tmp_path / "pack", "stories.toml", first, f"{extra}[[story]]{first}")
    for save in saves.values():
        assert larger.load(save).view(0) == game.load(save).view(0)
        assert larger.load(save).to_json() == save


def test_a_view_is_sampled_only_with_its_own_pack(game, rebalanced):
    state = game.load(rebalanced.new(2, seed=1).to_json())
    with pytest.raises(ValueError, match="another game or pack"):
        game.sample(state.view(0), 1)
    assert state.game.sample(state.view(0), 1).view(0) == state.view(0)
