"""A recorded game for each way to end. They use frozen packs, so only a change of the rules can break one.

After such a change, if it was meant, run record.py.
"""

import json
from pathlib import Path

import pytest

from capetable.core.packs import Pack
from capetable.games import GAMES

HERE = Path(__file__).parent
RECORDS = {file.stem: json.loads(file.read_bytes()) for file in sorted((HERE / "games").glob("*.json"))}
ENDINGS = {
    "smash-masters": {"last team standing", "no team left", "stalemate"},
    "squad-high": {"villain defeated", "out of time", "too much damage", "failing grade", "three portals"},
}


@pytest.mark.parametrize("record", RECORDS.values(), ids=RECORDS)
def test_a_recorded_game_ends_as_it_did(record):
    game = GAMES[record["game"]].with_pack(Pack(json.loads((HERE / "packs" / f"{record['game']}.json").read_bytes())))
    state = game.new(record["players"], record["seed"], **record["options"])
    components = state.components()
    for seat, action in record["actions"]:
        assert seat in state.waiting
        state.apply(seat, action)
    assert state.outcome._asdict() == record["outcome"]
    assert state.components() == components
    assert game.load(state.to_json()).log(None) == state.log(None)
    report = game.match_report(state)
    assert report["figures"]
    assert game.match_report(game.load(state.to_json())) == report


@pytest.mark.parametrize("name", GAMES)
def test_each_way_to_end_is_recorded(name):
    assert {record["outcome"]["reason"] for record in RECORDS.values() if record["game"] == name} == ENDINGS[name]
