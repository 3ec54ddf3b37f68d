"""`capetable replay`"""

import json
import signal
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest
from recording import bad_files, finished, left_the_script, record_of
from serving import COMMAND, TIMEOUT, Server
from typer.testing import CliRunner

import capetable
from capetable.cli import app, serve

BAD_FILES = bad_files()


def run(*arguments):
    return CliRunner().invoke(app, ["replay", *map(str, arguments)], catch_exceptions=False)


def written(folder, record, encoding="utf-8"):
    file = folder / "game.json"
    file.write_text(json.dumps(record, indent=1), encoding=encoding, newline="\r\n")
    return file


@pytest.fixture
def duel(tmp_path):
    return written(tmp_path, record_of(finished("smash-masters")))


def with_names(text):
    return text.replace("Player 1", "Ann").replace("Player 2", "Bo")


@pytest.mark.parametrize("name", ["smash-masters", "squad-high"])
def test_it_tells_the_whole_game_and_ends_with_a_hint(tmp_path, name):
    state = finished(name)
    result = run(written(tmp_path, record_of(state), "utf-16"))
    assert result.exit_code == 0
    assert all(with_names(event["text"]) in result.stdout for seat in (0, 1) for event in state.log(seat))
    assert f"{len(state.record.actions)}. " in result.stdout
    assert result.stdout.endswith(f" won ({state.outcome.reason}).\n")
    assert "--open" in result.stderr
    assert "--open" not in result.stdout


def test_a_seat_hears_only_what_it_saw(duel):
    story = run(duel, "--seat", 1).stdout
    assert ("Bo drew a Smash" in story, "Bo: Field" in story) == (True, True)
    assert ("Ann drew a Smash" in story, "Ann: Field" in story) == (False, False)


def test_json_is_one_object(duel):
    state = finished("smash-masters")
    result = run(duel, "--json", "--seat", 0)
    report = json.loads(result.stdout)
    assert (result.exit_code, result.stderr) == (0, "")
    assert (report["game"], report["names"], report["seat"]) == ("smash-masters", ["Ann", "Bo"], 0)
    assert (report["moves"], report["outcome"]) == (len(state.record.actions), state.outcome._asdict())
    assert [text for step in report["steps"] for text in step["events"]] == [
        with_names(event["text"]) for event in state.log(0)
    ]
    assert all((step["move"] is not None) == (step["seat"] == 0) for step in report["steps"])


@pytest.mark.parametrize(
    "file", sorted(Path(__file__).parents[1].glob("replays/format-*/*.json")), ids=lambda f: f.stem
)
def test_an_old_unfinished_save_with_no_names_is_told(file):
    result = run(file)
    assert result.exit_code == 0
    assert "1. Player 1: " in result.stdout
    assert result.stdout.endswith("The game is not over.\n")


def test_a_record_from_other_rules_is_told_to_its_end(tmp_path):
    result = run(written(tmp_path, left_the_script(finished("smash-masters"), 10)))
    assert result.exit_code == 0
    assert "From move 10 on" in result.stderr
    assert "with the last team standing" in result.stdout


@pytest.mark.parametrize("more", [[], ["--json"]])
def test_control_characters_never_reach_the_terminal(tmp_path, more):
    state = capetable.game("smash-masters").new(2, seed=1)
    state.apply(0, state.legal_actions(0)[0], "a\x1b]0;b\x07c\rd\x9be\u202ef\ng\x7f")
    result = run(written(tmp_path, record_of(state)), *more)
    assert "said: " in result.stdout
    assert result.stdout_bytes.decode().replace("\n", "").isprintable()


def test_nor_do_they_in_a_refusal(tmp_path):
    record = record_of(finished("smash-masters"))
    record["options"]["decks"][0] = "\x07\x9b2J"
    result = run(written(tmp_path, record))
    assert (result.exit_code, "2J" in result.stderr) == (1, True)
    assert result.stderr.strip().isprintable()


@pytest.mark.parametrize("kind", BAD_FILES)
def test_a_bad_file_gets_a_message(tmp_path, kind):
    content, words = BAD_FILES[kind]
    (tmp_path / "bad").write_bytes(content)
    result = run(tmp_path / "bad")
    assert (result.exit_code, result.stdout) == (1, "")
    assert words in result.stderr


def test_other_mistakes_get_a_message(duel):
    large = duel.with_name("large")
    large.write_bytes(b" " * 5_000_000)
    mistakes = {
        "Cannot read": [duel.with_name("missing.json")],
        "Give the file": [duel.parent],
        "over 4 MB": [large],
        "seats 0 to 1": [duel, "--seat", 2],
        "one or the other": [duel, "--json", "--open"],
        "go with --open": [duel, "--port", 0],
        "it is a folder": [duel, "--open", "--no-browser", "--port", 0, "--database", duel.parent],
    }
    for words, arguments in mistakes.items():
        result = run(*arguments)
        assert (result.exit_code, result.stdout) == (1, "")
        assert words in result.stderr


@contextmanager
def opened(file, database, *more):
    """The address that `--open` prints, while it serves. Its standard error goes beside the file."""
    command = [*COMMAND, "replay", file, "--open", "--no-browser", "--database", database, *more]
    with (
        file.with_name("errors").open("w") as errors,
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=errors, text=True) as process,
    ):
        try:
            process.stdout.readline()
            yield httpx.URL(process.stdout.readline().removeprefix("Open ").strip())
        finally:
            process.send_signal(signal.SIGINT)
            process.wait(TIMEOUT)


def names_at(address):
    frame = httpx.get(address.copy_with(path=f"/api/page/tables/{address.path[3:]}"), trust_env=False, timeout=TIMEOUT)
    return [player["name"] for player in frame.raise_for_status().json()["table"]["players"]]


@pytest.mark.slow
def test_open_serves_the_replay_and_keeps_it(duel, tmp_path):
    with opened(duel, tmp_path / "games.db", "--port", "0", "--seat", "1") as address:
        assert (address.host, address.fragment) == ("127.0.0.1", "seat=1")
        assert names_at(address) == ["Ann", "Bo"]
    with Server(tmp_path / "games.db") as server:
        assert names_at(address.copy_with(port=server.port)) == ["Ann", "Bo"]


@pytest.mark.slow
def test_open_steps_aside_for_a_running_server(duel, tmp_path):
    with Server(tmp_path / "games.db") as server, opened(duel, server.database) as address:
        assert address.port != server.port
        assert names_at(address) == ["Ann", "Bo"]
    assert "temporary database and a free port" in duel.with_name("errors").read_text()


def test_open_steps_aside_when_the_usual_port_is_taken(duel, tmp_path, monkeypatch):
    started = []
    monkeypatch.setattr(serve, "run", lambda host, port, database, *_: started.append((port, Path(database))))
    with socket.create_server(("127.0.0.1", 0)) as taken:
        monkeypatch.setattr(serve, "PORT", taken.getsockname()[1])
        result = run(duel, "--open", "--database", tmp_path / "games.db")
    [(port, database)] = started
    assert (port, database.parent.exists()) == (0, False)
    assert f"Port {serve.PORT} is in use" in result.stderr
