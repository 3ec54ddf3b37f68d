"""Guided first games and paces, as the server keeps them."""

from dataclasses import replace

import pytest
from table_client import Table

import capetable
from capetable.tables.pauses import pause
from capetable.tables.table import Seat, StoredTable


@pytest.fixture
def guided(client):
    [info] = [game["lesson"] for game in client.get("/api/page/games").json() if game["name"] == "smash-masters"]
    return Table(client, info["seats"], **info["options"])


def my_turn(table):
    return table.until(lambda seen: seen["waiting"] == [0] or seen["outcome"], seat=0)


def test_the_bot_keeps_to_the_script_and_only_the_learner_is_guided(guided):
    while not (seen := my_turn(guided))["outcome"]:
        assert "lesson" not in guided.seen(None)
        assert guided.post(0, seen["version"], seen["lesson"]["action"]).status_code == 200
    assert seen["outcome"]["winners"] == [0]
    assert seen["lesson"]["last"]


def test_the_bot_plays_for_itself_once_the_script_is_left(guided):
    seen = my_turn(guided)
    other = next(move["id"] for move in seen["actions"] if move["id"] != seen["lesson"]["action"])
    guided.post(0, seen["version"], other)
    while not (seen := my_turn(guided))["outcome"]:
        assert "lesson" not in seen
        guided.post(0, seen["version"], seen["actions"][0]["id"])
    assert seen["log_from"] + len(seen["log"]) > 30


def test_a_pace_scales_the_bots_pause():
    state = capetable.game("smash-masters").new(2, 1)
    for seat in (0, 1):
        state.apply(seat, state.legal_actions(seat)[0])
    table = StoredTable("id", "code", "", (Seat("normal", "Bot"),) * 2, state)
    pauses = [pause(replace(table, pace=pace)) / pause(table) for pace in ("slow", "normal", "brisk", "instant")]
    assert pauses == pytest.approx([2, 1, 0.4, 0])
