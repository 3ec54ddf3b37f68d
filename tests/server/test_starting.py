"""`capetable serve`: where it keeps games, and what it says when it cannot start."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from server.tables import Table, client_of
from serving import COMMAND, PATIENCE, Server

from capetable.server.database import StoreError, open_database


def refusal(*arguments):
    command = [*COMMAND, "serve", "--no-browser", *map(str, arguments)]
    run = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)
    assert (run.returncode, run.stdout) == (1, "")
    assert "Traceback" not in run.stderr
    return run.stderr


def test_it_listens_on_loopback(server):
    assert server.url.startswith("http://127.0.0.1:")


def test_a_port_in_use_gets_a_clear_message(server, tmp_path):
    message = refusal("--port", server.port, "--database", tmp_path / "games.sqlite3")
    assert f"Port {server.port} is in use" in message
    assert "--port" in message
    assert not list(tmp_path.iterdir())


def test_an_unusable_database_gets_a_clear_message(tmp_path):
    assert "--database" in refusal("--port", 0, "--database", tmp_path)


def test_what_is_no_database_is_refused(tmp_path):
    letter = tmp_path / "letter.txt"
    letter.write_text("Dear diary, " * 100)
    file = tmp_path / "games.sqlite3"
    for where in (letter, letter / "games.sqlite3", ":memory:", "sqlite://", "://", f"sqlite:///{file}?timeout=soon"):
        with pytest.raises(StoreError, match="--database"):
            open_database(str(where))
    with pytest.raises(StoreError, match="--database"):
        open_database("~nobody-has-this-name/games.sqlite3")
    assert letter.read_text() == "Dear diary, " * 100


VERSIONED = "CREATE TABLE alembic_version (version_num); INSERT INTO alembic_version VALUES "


@pytest.mark.parametrize(
    ("ours", "script", "words"),
    [
        (False, "CREATE TABLE recipes (name)", "not one of Capetable's"),
        (False, f"{VERSIONED} ('ae1027a6acf')", "not one of Capetable's"),
        (False, f"{VERSIONED} ('0001')", "not one of Capetable's"),
        (True, "UPDATE alembic_version SET version_num = '0000'", "not one of Capetable's"),
        (True, "UPDATE alembic_version SET version_num = '9999'", "newer Capetable"),
        (True, "DROP TABLE moves", "moves"),
    ],
)
def test_a_foreign_newer_or_broken_database_is_left_as_it_is(tmp_path, ours, script, words):
    file = tmp_path / "games.sqlite3"
    if ours:
        open_database(str(file)).dispose()
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(script)
    before = file.read_bytes()
    with pytest.raises(StoreError, match=words):
        open_database(str(file))
    assert file.read_bytes() == before


def test_a_database_is_a_path_or_a_url_and_its_folder_is_made(tmp_path):
    for form, file in (("{}", tmp_path / "new folder" / "50% é?.db"), ("sqlite:///{}", tmp_path / "other" / "a.db")):
        open_database(form.format(file)).dispose()
        assert file.is_file()


@pytest.mark.skipif(os.name != "posix", reason="Windows has neither HOME nor a Ctrl-C to send")
def test_games_are_kept_in_the_users_data_folder_and_ctrl_c_stops_quietly(tmp_path):
    env = {"HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path / "data")}
    with Server(None, env) as server, client_of(server) as client:
        table = Table(client, ["human", "normal"], seed=1)
        table.settled()
        before = table.answers()
        with table.socket() as socket:
            socket.send("{}")
            assert server.interrupt() == 0
        [file] = tmp_path.rglob("*.sqlite3")
        assert file.parent == tmp_path / "data" / "capetable" or sys.platform == "darwin"
        assert server.errors == f"Games are kept in {file}. Press Ctrl-C to stop.\n"
        server.start()
        assert table.answers() == before
