"""Games that were begun in save format 1 keep the rules of that time.

Version 1 wrote the files in first-rules/. Their pack, the first edition, is left out to keep them small.
"""

import json
from pathlib import Path

import pytest

import capetable
from capetable.core.replay import Replay

FOLDER = Path(__file__).parent / "first-rules"
# Each unfinished game, with the file of the same game at its end.
UNFINISHED = {
    "squad-high-set-up": "squad-high-won",
    "squad-high-last-clue": "squad-high-won",
    "smash-masters-mid-battle": "smash-masters-finished",
    "smash-masters-own-demand": "smash-masters-finished",
}


def saved(name):
    return json.loads((FOLDER / f"{name}.json").read_bytes())


def opened(name):
    game = capetable.game(saved(name)["game"])
    return game.load(json.dumps(saved(name) | {"pack": game.first_edition().data}))


@pytest.mark.parametrize("name", UNFINISHED)
def test_an_unfinished_game_plays_on_exactly_as_it_would_have(name):
    state, finished = opened(name), saved(UNFINISHED[name])
    for seat, action, _ in finished["actions"][len(state.record.actions) :]:
        state.apply(seat, action)
        if len(state.record.actions) % 50 == 2:
            state = state.game.load(state.to_json())
    assert json.loads(state.to_json())["events"] == finished["events"]
    assert state.snapshot() == opened(UNFINISHED[name]).snapshot()


@pytest.mark.parametrize("name", sorted(file.stem for file in FOLDER.iterdir()))
def test_a_record_replays_at_every_step(name):
    replay = Replay(opened(name))
    assert replay.agreed == replay.last > 0


@pytest.mark.parametrize("name", ["squad-high-last-clue", "smash-masters-mid-battle"])
def test_a_move_is_taken_back_to_a_snapshot_of_format_1(name):
    state = opened(name)
    before = state.to_json()
    state.apply(state.waiting[0], state.legal_actions(state.waiting[0])[0])
    assert state.game.take_back(state, saved(name)["snapshot"]).to_json() == before


def test_an_old_game_of_smash_masters_still_lets_a_player_refuse_their_own_demand():
    state = opened("smash-masters-own-demand")
    [seat], strict = state.waiting, state.clone()
    strict.table.first_rules = False
    assert state.legal_actions(seat) == [0, *strict.legal_actions(seat)]


def test_a_new_game_with_the_same_pack_has_the_new_rules():
    state = opened("squad-high-set-up").game.new(1, seed=1)
    state.apply(0, state.legal_actions(0)[0])
    assert state.view(0).data()["prompt"] == "costumes"
