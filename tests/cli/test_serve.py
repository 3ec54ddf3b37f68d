"""`capetable serve`: where it keeps games, and what it says when it cannot start."""

import json
import os
import socket
import sys

import psutil
import pytest
from serving import Server, run_command
from table_client import Table

from capetable.server.storage.database import open_database
from capetable.tables.store import StoreError


def refusal(*arguments, env=None):
    status, output, errors = run_command("serve", "--no-browser", *arguments, env=env)
    assert (status, output) == (1, "")
    assert "Traceback" not in errors
    return errors


@pytest.mark.parametrize(("name", "value"), [("PORT", "x"), ("THINK", "99")])
def test_a_fault_in_a_variable_names_the_variable_and_is_logged_as_json(name, value):
    env = {f"CAPETABLE_{name}": value, "CAPETABLE_LOG_FORMAT": "json"}
    status, _, errors = run_command("serve", "--no-browser", env=env)
    line = json.loads(errors)
    assert status
    assert (line["level"], f"CAPETABLE_{name}" in line["message"]) == ("error", True)


def test_a_fault_in_a_flag_does_not_name_the_variable_that_it_overrides():
    assert refusal("--think=99", env={"CAPETABLE_THINK": "1"}) == "--think takes from 0.01 to 10 seconds.\n"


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


def test_a_database_is_a_path_or_a_url_and_its_folder_is_made(tmp_path):
    for form, file in (("{}", tmp_path / "new folder" / "50% é?.db"), ("sqlite:///{}", tmp_path / "other" / "a.db")):
        open_database(form.format(file)).dispose()
        assert file.is_file()


@pytest.mark.slow
@pytest.mark.skipif(os.name != "posix", reason="Windows has neither HOME nor a Ctrl-C to send")
def test_games_are_kept_in_the_users_data_folder_and_ctrl_c_stops_quietly(tmp_path):
    env = {"HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path / "data")}
    with Server(None, env, fresh=True) as server, server.client() as client:
        table = Table(client, ["human", "normal"], seed=1)
        table.settled()
        before = table.answers()
        with table.socket() as watcher:
            watcher.send("{}")
            assert server.interrupt() == 0
        [file] = tmp_path.rglob("*.sqlite3")
        assert file.parent == tmp_path / "data" / "capetable" or sys.platform == "darwin"
        assert server.errors == f"Games are kept in {file}. Press Ctrl-C to stop.\n"
        server.start()
        assert table.answers() == before


def test_a_second_server_on_the_same_database_is_refused(server, client):
    table = Table(client)
    assert "Another Capetable server" in refusal("--port", 0, "--database", server.database)
    assert table.move(0)["version"] == 1


def test_the_database_may_come_from_the_environment_and_its_password_is_never_shown():
    # Bound and not listening, so that nothing answers there.
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        where = f"127.0.0.1:{silent.getsockname()[1]}/games"
        message = refusal("--port", 0, env={"CAPETABLE_DATABASE": f"postgres://ann:hunter2@{where}"})
    assert f"Cannot open the database postgresql://ann@{where}" in message
    assert "hunter2" not in message


@pytest.mark.parametrize(
    "arguments",
    [
        ("--public-url", "games.example.org"),
        ("--public-url", "https://example.org/games/../?x"),
        ("--public-url", "https://example.org:99999"),
        ("--trust-proxy", "my proxy"),
    ],
)
def test_a_bad_option_is_named(tmp_path, arguments):
    assert arguments[0] in refusal("--port", 0, "--database", tmp_path / "games.sqlite3", *arguments)
    assert not list(tmp_path.iterdir())


def test_it_does_not_say_what_it_runs_on(client):
    assert "server" not in client.get("/healthz").headers


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux shows another process's limits")
def test_it_takes_all_the_open_files_that_it_may(tmp_path):
    tests = psutil.Process()
    soft, hard = tests.rlimit(psutil.RLIMIT_NOFILE)
    tests.rlimit(psutil.RLIMIT_NOFILE, (min(soft, hard - 1), hard))
    try:
        with Server(tmp_path / "games.sqlite3", fresh=True) as server:
            assert psutil.Process(server.pid).rlimit(psutil.RLIMIT_NOFILE) == (hard, hard)
    finally:
        tests.rlimit(psutil.RLIMIT_NOFILE, (soft, hard))
