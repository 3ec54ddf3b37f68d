"""Deck files: in Python, on the command line, and never from a save."""

import json
import pickle

import pytest
from deck_lists import BUILDER, DECK, GAME, PLAIN, TEAM, unordered
from typer.testing import CliRunner

import capetable
from capetable import games
from capetable.cli import app
from capetable.lab import deck_trials


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "bad.txt").write_text("\n".join(PLAIN).replace("Zebro", "Zebra"), encoding="utf-8")
    (tmp_path / "mine.txt").write_text("\n".join(PLAIN), encoding="utf-16")
    return tmp_path / "mine.txt"


def run(words, status=0, **more):
    result = CliRunner().invoke(app, words.split(), catch_exceptions=False, **more)
    assert result.exit_code == status, result.stderr
    return result


def test_new_takes_a_path_or_a_string_and_the_save_holds_the_cards(file):
    state = GAME.new(3, seed=1, decks=[file, "mine.txt", "A"])
    assert state.to_json() == GAME.new(3, seed=1, decks=[DECK, DECK, "A"]).to_json()
    assert pickle.loads(pickle.dumps(GAME)).new(3, 1, decks=[file, "mine.txt", "A"]).to_json() == state.to_json()


@pytest.mark.parametrize(
    ("deck", "words"),
    [
        ("bad.txt", "Line 5: .*Did you mean Zebro"),
        ("none.txt", "No file has that name"),
        (".", "cannot read"),
        ("\0", "no deck"),
    ],
)
def test_a_bad_file_is_a_value_error_that_says_why(file, deck, words):
    with pytest.raises(ValueError, match=f"(?s)^decks: .*{words}"):
        GAME.new(2, decks=[deck, "A"])


def test_no_string_in_a_save_or_given_to_the_registrys_game_names_a_file(file, monkeypatch):
    save = json.loads(GAME.new(2, seed=1, decks=[file, "A"]).to_json())
    save["options"]["decks"][0] = str(file)
    monkeypatch.setattr(type(BUILDER), "read_file", lambda *_: pytest.fail("A file was read."))
    with pytest.raises(capetable.SaveError, match="there is no deck"):
        GAME.load(json.dumps(save))
    for game in (games.game("smash-masters"), games.GAMES["smash-masters"].with_pack(GAME.pack)):
        with pytest.raises(ValueError, match="there is no deck"):
            game.new(2, decks=[str(file), "A"])


def test_check_gives_the_documented_json(file):
    data = json.loads(run("deck check mine.txt --json").stdout)
    assert {key: data[key] for key in DECK} == DECK | {"supers": TEAM}
    assert (data["legal"], data["problems"], data["notes"]) == (True, [], [])
    assert json.loads(run("deck check - --json", input=file.read_bytes()).stdout) == data
    bad = json.loads(run("deck check bad.txt --json", 1).stdout)
    assert (bad["legal"], bad["problems"][0]["line"]) == (False, 5)
    assert "Line 5: There is no card called “1 Zebra”. Did you mean Zebro?" in run("deck check bad.txt", 1).stdout


def test_show_writes_a_file_to_start_from(file):
    run("deck show c --output c.txt")
    assert unordered(BUILDER.legal_file(file.with_name("c.txt"))) == unordered(BUILDER.presorted()["C"])


def test_simulate_takes_files_beside_presorted_decks(file):
    data = json.loads(run("simulate smash-masters --decks mine.txt,b --games 4 --workers 1 --json").stdout)
    assert {name: row["games"] for name, row in data["by_deck"].items()} == {"B": 4, "mine.txt": 4}


@pytest.mark.slow
def test_a_rating_is_the_same_with_any_number_of_workers(file):
    alone, shared = (run(f"deck rate mine.txt --games 12 --seed 3 --workers {count} --json").stdout for count in (1, 2))
    assert alone == shared
    assert {name: row["games"] for name, row in json.loads(alone)["by_deck"].items()} == dict.fromkeys("ABCDEF", 2)


def test_improve_writes_a_deck_that_reads_back_with_its_pins(file):
    words = "deck improve a --games 24 --seed 1 --workers 1 --pin chillax --pin Largesse --output new.txt --json"
    report, written = json.loads(run(words).stdout), json.loads(run("deck check new.txt --json").stdout)
    assert report["deck"] == {key: written[key] for key in DECK}
    assert {"Chillax", "Largesse!"} <= {*written["characters"], *written["stories"]}


@pytest.mark.parametrize(("command", "words"), [("rate", "Overall"), ("improve --output mine.txt", "not been tested")])
def test_ctrl_c_gives_what_is_known_and_overwrites_nothing(file, monkeypatch, command, words):
    rounds = iter(range(2))

    def play(game, matches):
        if next(rounds, None) is None:
            raise KeyboardInterrupt
        return [deck_trials.Score("Zebro" not in match.deck["characters"], 0.0) for match in matches]

    monkeypatch.setattr(deck_trials, "play", play)
    before = file.read_bytes()
    result = run(f"deck {command} mine.txt --games 600 --workers 1 --seed 1", 130)
    assert "Stopped after 120 games" in result.stderr
    assert words in result.stdout
    assert file.read_bytes() == before


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("deck check none.txt", "none.txt: No such file"),
        ("deck check mine.txt --pack .", "pack.toml"),
        ("deck rate bad.txt", "Line 5"),
        ("deck rate Z", "A, B, C, D, E, F"),
        ("deck improve A --pin Chilax", "Did you mean Chillax"),
        ("deck improve A --output none/new.txt", "a folder that exists"),
        ("simulate smash-masters --decks A,bad.txt", "Line 5"),
    ],
)
def test_a_mistake_gets_a_message(file, words, message):
    result = run(words, 1)
    assert message in result.stderr
    assert result.stdout == ""
