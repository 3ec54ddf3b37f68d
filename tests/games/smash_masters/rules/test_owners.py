"""Every sentence about a Character says whose it is, since seats may share a deck."""

import re

import pytest
from smash_table import FIRST_EDITION

import capetable
from capetable.core.events import plain

GAME = FIRST_EDITION
NAMES = "|".join(re.escape(card.name) for card in GAME.cards if card.kind == "character")
# A Super's Character may be on no team, and a line-up is all the player's own.
OWNERLESS = re.compile(rf"(?<!’s )(?<![Yy]our )(?<!their )(?<!Super of )(?<!Super needs )({NAMES})(?! is not in)")
OTHER_CARDS = re.compile("|".join(re.escape(card.name) for card in GAME.cards if card.kind in ("story", "super")))


def texts(view, action):
    controls = view.controls()
    yield plain(controls["status"])
    for guide in controls["guides"]:
        yield from (guide["ask"], *guide["why_not"].values())
    if view.data()["prompt"] != "team":
        yield view.describe_in_full(action)
    yield view.reason(action)


@pytest.mark.parametrize("seed", [4, 122])
def test_no_sentence_of_an_eight_player_game_names_a_character_without_its_owner(seed):
    state, bot, said = GAME.new(8, seed), capetable.bot("normal", GAME, seed), set()
    while state.outcome is None:
        view = state.view(seat := state.waiting[0])
        action = bot.choose(view)
        said |= {*texts(view, action), plain(state.view(None).controls()["status"])}
        state.apply(seat, action)
    said |= {event["text"] for event in state.log(0)}
    assert len(said) > 200
    assert [text for text in said if OWNERLESS.search(OTHER_CARDS.sub("", text))] == []


def test_twins_are_told_apart(table):
    game = table(teams=[["Cat Lady"], ["Cat Lady"]], hands=[["Smash"]])
    [label] = game.options("smashes")
    full = game.state.view(0).describe_in_full(game.action(label))
    assert full == "Player 1’s Cat Lady smashes Player 2’s Cat Lady"
    game.play(label).take_hits()
    assert "Player 1’s Cat Lady attacked Player 2’s Cat Lady with a Smash." in game.log()
    assert "Player 2’s Cat Lady was stunned." in game.log()
