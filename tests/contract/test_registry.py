"""Every registered game is under contract."""

import json

import pytest
from contract.playing import has_profile, profile_of

import capetable
from capetable.games import GAMES

pytestmark = pytest.mark.parametrize("name", GAMES)


def test_a_registered_game_has_a_profile(name):
    assert has_profile(name), f"Write a profile of {name} in tests/contract/profiles: see playing.py."
    parts = {"SETUPS", "GOALS", "pieces", "change_secrets", "reveals", "reveals_unlogged", "without_the_open_deal"}
    assert parts | {"unseen", "forgotten"} <= set(dir(profile_of(name)))
    assert set(profile_of(name).GOALS) <= set(profile_of(name).SETUPS)


def test_the_setups_cover_every_player_count_and_option(name):
    game, setups = capetable.game(name), profile_of(name).SETUPS.values()
    assert {setup["players"] for setup in setups} == set(game.player_counts)
    assert {option for setup in setups for option in setup} == {"players", *game.option_names}


def test_a_bad_option_is_refused_by_name(name):
    game = capetable.game(name)
    fewest, most = game.player_counts[0], game.player_counts[-1]
    for players in (fewest - 1, most + 1, "2", 2.0, None, True, 10**5000):
        with pytest.raises(ValueError, match="players"):
            game.new(players)
    for seed in ("7", 1.5, [], True, 10**5000):
        with pytest.raises(ValueError, match="seed"):
            game.new(fewest, seed)
    for option in ("no_such_option", *game.option_names):
        with pytest.raises(ValueError, match=option):
            game.new(fewest, **{option: object()})


@pytest.mark.parametrize("seed", [0, -1, 2**128, -(2**511)], ids=["zero", "negative", "long", "longest"])
def test_any_seed_survives_a_save(name, seed):
    game = capetable.game(name)
    text = game.new(game.player_counts[0], seed).to_json()
    assert game.load(text).to_json() == text


def test_games_without_a_seed_differ(name):
    game = capetable.game(name)
    assert game.new(game.player_counts[0]).snapshot() != game.new(game.player_counts[0]).snapshot()


def test_the_catalogue_is_json(name):
    catalogue = capetable.game(name).catalogue()
    assert json.loads(json.dumps(catalogue)) == catalogue
