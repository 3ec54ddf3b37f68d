"""`capetable deck show`"""

import json
import os
import subprocess

import pytest
from rich.text import Text
from serving import COMMAND, TIMEOUT
from typer.testing import CliRunner

from capetable.cli import app


def run(*arguments):
    return CliRunner().invoke(app, list(arguments), catch_exceptions=False, env={"COLUMNS": "100"})


def listed(name):
    result = run("deck", "show", name, "--json")
    assert (result.exit_code, result.stderr) == (0, "")
    return json.loads(result.stdout)


@pytest.mark.parametrize("name", "ABCDEF")
def test_json_lists_a_legal_deck(name):
    deck = listed(name)
    assert (deck["legal"], deck["problems"], deck["notes"]) == (True, [], [])
    assert (deck["smash"], deck["team_up"]) == (20, 5)
    assert len(set(deck["characters"])) == len(deck["characters"]) == 6
    assert sorted(deck["supers"]) == sorted(deck["characters"])
    assert len(set(deck["stories"])) == len(deck["stories"]) == 9


def test_the_six_decks_hold_every_character_and_story():
    decks = [listed(name) for name in "ABCDEF"]
    assert "Cat Lady" in decks[0]["characters"]
    assert len({name for deck in decks for name in deck["characters"]}) == 36
    assert len({name for deck in decks for name in deck["stories"]}) == 38


def test_the_name_may_be_in_lower_case():
    assert listed("d") == listed("D")


@pytest.mark.parametrize("name", "ABCDEF")
def test_the_text_names_every_card_in_full(name):
    result, deck = run("deck", "show", name), listed(name)
    assert (result.exit_code, result.stderr) == (0, "")
    assert result.stdout.startswith(f"Deck {name}")
    assert "20 Smash and 5 Team-Up" in result.stdout
    assert set(" ".join(deck["characters"] + deck["stories"]).split()) <= set(result.stdout.split())


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["deck", "show", "Z"], "A, B, C, D, E, F"),
        (["deck", "show", "", "--json"], "A, B, C, D, E, F"),
        (["deck", "show", "[/bold]"], "[/bold]"),
        (["deck", "show"], "Missing argument"),
        (["deck", "show", "A", "B"], "extra argument"),
        (["deck", "show", "A", "--jsn"], "--json"),
        (["deck", "shw", "A"], "show"),
        (["serve", "--port", "65536"], "65535"),
    ],
    ids=str,
)
def test_a_mistake_gets_a_message_and_a_non_zero_exit(arguments, words):
    result = run(*arguments)
    assert result.exit_code != 0
    assert result.stdout == ""
    assert words in Text.from_ansi(result.stderr).plain


@pytest.mark.slow
@pytest.mark.parametrize("encoding", ["utf-8", "ascii"])
def test_the_real_command_prints_in_any_encoding_without_a_traceback(encoding):
    def real(name):
        env = {**os.environ, "PYTHONIOENCODING": encoding}
        return subprocess.run([*COMMAND, "deck", "show", name], capture_output=True, env=env, timeout=TIMEOUT)

    shown, refused = real("F"), real("É")
    assert (shown.returncode, shown.stderr) == (0, b"")
    assert b"Gamblin" in shown.stdout
    assert (refused.returncode, refused.stdout) == (1, b"")
    assert b"Traceback" not in refused.stderr


@pytest.mark.slow
def test_commands_work_under_an_ascii_locale_with_other_letters_in_names_and_files(tmp_path):
    (tmp_path / "mine.txt").write_text("Name: Zoë’s 猫\nCat Lädy\nÑope\n", encoding="utf-8")
    story = '[[story]]\nname = "Élan 猫"\nsteps = [{ do = "draw" }]'
    pack = f'format = 1\ngame = "smash-masters"\nname = "Box 猫"\nextends = "standard"\n{story}'
    (tmp_path / "pack.toml").write_text(pack, encoding="utf-8")

    def real(words):
        env = {**os.environ, "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
        done = subprocess.run([*COMMAND, *words.split()], capture_output=True, env=env, cwd=tmp_path, timeout=TIMEOUT)
        assert b"Traceback" not in done.stderr
        return json.loads(done.stdout)

    assert real("deck check mine.txt --pack . --json")["name"] == "Zoë’s 猫"
    assert real("pack print . --json")["file"] == "box.pdf"
