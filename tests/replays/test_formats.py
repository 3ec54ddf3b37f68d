"""Saves and databases of every format that there has been still open, and play on to an end."""

import json
import random
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from contract.playing import play_out
from server.tables import Table, client_of
from serving import Server

import capetable
from capetable.core.saves import FORMAT

FOLDERS = [Path(__file__).with_name(f"format-{number}") for number in range(1, FORMAT + 1)]
pytestmark = pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
PROMPTS = {"smash-masters": "counter", "squad-high": "play"}


@pytest.mark.parametrize("name", PROMPTS)
def test_an_old_save_opens_and_plays_on(folder, name):
    text = (folder / f"{name}.json").read_bytes()
    state = capetable.game(name).load(text)
    assert (state.waiting, state.view(0).data()["prompt"]) == ([0], PROMPTS[name])
    assert len(state.record.actions) == len(json.loads(text)["actions"])
    components = state.components()
    assert play_out(state, random.Random(1)).components() == components
    assert state.log(0)


def test_an_old_database_opens_and_plays_on(folder, tmp_path):
    database = tmp_path / "games.sqlite3"
    with closing(sqlite3.connect(database)) as connection:
        connection.executescript((folder / "database.sql").read_text(encoding="utf-8"))
    with Server(database) as server, client_of(server) as client:
        for name in PROMPTS:
            table = Table.found(client, name, {0: name})
            saved, seen = capetable.game(name).load((folder / f"{name}.json").read_bytes()), table.seen(0)
            assert (seen["view"], seen["log"]) == (saved.view(0).for_people().data(), saved.log(0))
            assert table.play()["outcome"]
        assert "Traceback" not in server.errors
