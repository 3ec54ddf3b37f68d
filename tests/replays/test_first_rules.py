"""Squad High games that were begun in save format 1 keep the rules of that time.

Version 1 wrote the files in first-rules/. Their pack, the first edition, is left out to keep them small.
"""

import json
from pathlib import Path

import pytest

import capetable
from capetable.core.replay import Replay

GAME = capetable.game("squad-high")


def saved(name):
    return json.loads((Path(__file__).parent / "first-rules" / f"squad-high-{name}.json").read_bytes())


def opened(name):
    return GAME.load(json.dumps(saved(name) | {"pack": GAME.first_edition().data}))


@pytest.mark.parametrize("name", ["set-up", "last-clue"])
def test_an_unfinished_game_plays_on_exactly_as_it_would_have(name):
    state, finished = opened(name), saved("won")
    for seat, action, _ in finished["actions"][len(state.record.actions) :]:
        state.apply(seat, action)
        if len(state.record.actions) % 50 == 2:
            state = GAME.load(state.to_json())
    assert json.loads(state.to_json())["events"] == finished["events"]
    assert state.snapshot() == opened("won").snapshot()


@pytest.mark.parametrize("name", ["set-up", "last-clue", "won", "lost-to-portals"])
def test_a_record_replays_at_every_step(name):
    replay = Replay(opened(name))
    assert replay.agreed == replay.last > 0


def test_a_move_is_taken_back_to_a_snapshot_of_format_1():
    state = opened("last-clue")
    before = state.to_json()
    state.apply(state.waiting[0], state.legal_actions(state.waiting[0])[0])
    assert state.game.take_back(state, saved("last-clue")["snapshot"]).to_json() == before


def test_a_new_game_with_the_same_pack_has_the_new_rules():
    state = opened("set-up").game.new(1, seed=1)
    state.apply(0, state.legal_actions(0)[0])
    assert state.view(0).data()["prompt"] == "costumes"
