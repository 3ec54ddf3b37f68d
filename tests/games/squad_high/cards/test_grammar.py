"""Generated sentences read as English."""

import json
import re

import pytest
from squad_table import stage

import capetable
from capetable.games.squad_high.pack.glossary import gift

MISTAKES = re.compile(
    r"\b[Aa] [AEIOU][a-z]+|\b[Aa]n [B-DF-HJ-NP-TV-Z][a-z]+|(?<![Tt]ier )\b1 (?:dice|[A-Z][a-z]+[^s\W]s)\b"
)


@pytest.mark.parametrize(
    ("key", "words"),
    [
        ("athletics", "an Athletics icon"),
        ("chat-edgy", "an Edgy Chat"),
        ("chat-any", "a Chat of any Interest"),
        ("like", "a Like"),
    ],
)
def test_a_gift_has_its_article(key, words):
    assert gift(key) == words


def test_a_student_id_and_a_reward_name_their_gifts():
    game = stage(1, students=["Robin"], marks=[2])
    asks = [guide["ask"] for guide in game.state.view(0).controls()["guides"]]
    assert "Popular Kid costs 2 Marks. Tap the hero who gets a Chat of any Interest." in asks
    assert "4 dice, for a Like." in capetable.game("squad-high").catalogue()["cards"]["theft"]["text"]


@pytest.mark.parametrize("players", [1, 3])
def test_no_wrong_article_or_plural_in_a_game(players):
    game = capetable.game("squad-high")
    state, bot = game.new(players, players), capetable.bot("easy", game, players)
    said = [game.catalogue()]
    while state.outcome is None:
        view = state.view(seat := state.waiting[0])
        action = bot.choose(view)
        said += [view.moves(), view.controls(), view.reason(action)]
        state.apply(seat, action)
    assert not MISTAKES.findall(json.dumps([said, state.log(0)]))
