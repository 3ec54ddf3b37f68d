"""`capetable simulate`, run as a user runs it."""

import json
import os
import re
import signal
import subprocess
import sys
import time
from html.parser import HTMLParser

import pytest
from smash_table import FIRST_EDITION, write_pack
from typer.testing import CliRunner

from capetable.cli import app
from capetable.games import GAMES

COMMAND = [sys.executable, "-m", "capetable", "simulate"]
_A = FIRST_EDITION.contents.deck[0]
DECK = f"""
[[deck]]
name = "G"
title = "Mine"
plan = "Win."
source = "original"
characters = {json.dumps(_A.characters)}
stories = {json.dumps(_A.stories)}
"""
BOTS = """
import os, pathlib, time
import capetable

class First(capetable.Bot):
    def choose(self, view):
        print("Thinking aloud")
        return view.actions[-1 if len(view.actions) == 2 else self.random.randrange(len(view.actions))]

class Clumsy(First):
    def choose(self, view):
        if view.data()["turn_number"] == 3 and view.data()["players"][0]["deck"] == "B":
            self.slip()
        return super().choose(view)

    def slip(self):
        raise KeyError("butterfingers")

class Choosy(First):
    games = ("smash-masters",)

class Fatal(Clumsy):
    def slip(self):
        os._exit(0)

class Tiring(First):
    made = 0

    def __init__(self, game, seed):
        super().__init__(game, seed)
        Tiring.made += 1
        if Tiring.made > 6:
            pathlib.Path(f"stuck-{os.getpid()}").touch()
            time.sleep(600)
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "my_bots.py").write_text(BOTS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    yield tmp_path
    sys.modules.pop("my_bots", None)


def simulate(words):
    return CliRunner().invoke(app, ["simulate", *words.split()], catch_exceptions=False)


def figures(words, status=0):
    result = simulate(f"{words} --json --seed 1" + " --workers 1" * ("--workers" not in words))
    assert result.exit_code == status, result.stderr
    return json.loads(result.stdout)


def test_bots_decks_and_seats_take_equal_turns():
    data = figures("smash-masters --bots normal,random --games 60")
    assert data["games"] == sum(data["reasons"].values()) == 60
    assert {name: row["games"] for name, row in data["by_bot"].items()} == {"normal": 60, "random": 60}
    assert {name: row["games"] for name, row in data["by_deck"].items()} == dict.fromkeys("ABCDEF", 20)
    assert [each["games"] for row in data["by_pairing"].values() for each in row.values()] == [4] * 30
    assert list(data["by_turn_order"]) == ["1", "2"]
    assert data["by_bot"]["normal"]["low"] > 0.85
    for table in ("by_bot", "by_deck", "by_turn_order"):
        assert sum(row["wins"] for row in data[table].values()) == 60 - data["draws"]
        assert all(
            row["low"] <= row["win_rate"] == row["wins"] / row["games"] <= row["high"] for row in data[table].values()
        )


def test_three_bots_play_a_round_robin_and_are_rated():
    words = "smash-masters --bots random,easy,normal --players 2 --games 30"
    data = figures(words)
    assert {name: row["games"] for name, row in data["ratings"].items()} == dict.fromkeys(data["by_bot"], 20)
    assert data["ratings"]["random"]["high"] < data["ratings"]["normal"]["low"]
    assert sum(row["rating"] for row in data["ratings"].values()) == pytest.approx(3 * 1500)
    line = "normal 20 {rating:,.0f} {low:,.0f} to {high:,.0f}".format(**data["ratings"]["normal"])
    assert line in " ".join(simulate(f"{words} --seed 1 --workers 1").stdout.split())
    assert "ratings" not in figures("smash-masters --bots random,easy,easy --games 1")


def test_a_cooperative_game_compares_three_bots_by_their_teams_and_says_why():
    words = "squad-high --bots random,easy,normal --players 1 --games 3 --workers 1"
    data = figures(words)
    assert (data["ratings"], [row["games"] for row in data["by_bot"].values()]) == (None, [1, 1, 1])
    assert "no ratings, since a team wins or loses together" in simulate(words).stdout
    assert set(figures("squad-high --bots random,easy --players 1 --games 2 --workers 1")["by_bot"]) == {
        "random",
        "easy",
    }


def test_a_game_with_no_study_of_its_own_is_counted_by_bot(monkeypatch):
    words = "smash-masters --bots normal,random --games 6"
    studied = figures(words)
    monkeypatch.setattr(GAMES["smash-masters"], "study_class", None)
    plain = figures(words)
    assert (plain["by_bot"], plain["reasons"]) == (studied["by_bot"], studied["reasons"])
    assert "by_deck" not in plain
    assert "Endings" in simulate(f"{words} --workers 1").stdout


@pytest.mark.slow
def test_any_number_of_workers_gives_the_same_bytes_with_ones_own_bot_and_pack(folder):
    write_pack(folder, DECK)
    words = "smash-masters --bots my_bots:First,hard --playouts 4 --decks G,a --pack . --games 8 --seed 1 --json"
    alone = simulate(f"{words} --workers 1").stdout
    assert alone == subprocess.check_output([*COMMAND, *words.split(), "--workers", "2"], text=True)
    assert list(json.loads(alone)["by_deck"]) == ["A", "G"]
    assert alone != simulate(f"{words} --workers 1 --seed 2").stdout


def test_squad_high_takes_its_options():
    data = figures("squad-high --bots random --players 3,4 --difficulty easy,hard --group-chat --multiverse --games 8")
    assert (data["games"], data["win_rate"]) == (8, 0)
    grid = data["by_difficulty_and_players"]
    assert {level: {at: each["games"] for at, each in row.items()} for level, row in grid.items()} == {
        "easy": {"3": 2, "4": 2},
        "hard": {"3": 2, "4": 2},
    }
    assert data["day_of_unmasking"] == {"never": 16}


def test_the_tables_show_intervals_and_the_seed():
    result = simulate("smash-masters --bots random --games 6 --workers 1")
    seed = re.search(r"6 games, seed (\d+)", result.stdout)[1]
    again = simulate(f"smash-masters --bots random --games 6 --workers 1 --seed {seed} --json")
    row = json.loads(again.stdout)["by_bot"]["random"]
    line = "random 12 {wins} {win_rate:.1%} {low:.1%} to {high:.1%}".format(**row)
    assert line in " ".join(result.stdout.split())


def test_a_crash_is_reported_with_its_seed_and_a_record_that_opens(folder):
    data = figures("smash-masters --bots my_bots:Clumsy --games 6", status=1)
    assert (data["games"], data["crashed"]) == (5, 1)
    (crash,) = data["crashes"]
    assert "butterfingers" in crash["error"]
    state = FIRST_EDITION.load((folder / crash["record"]).read_bytes())
    assert (state.record.seed, state.view(None).data()["turn_number"]) == (crash["seed"], 3)


@pytest.mark.slow
def test_a_game_that_kills_its_worker_is_found_and_the_rest_are_played():
    words = "smash-masters --bots my_bots:{} --games 6"
    fatal = figures(f"{words.format('Fatal')} --workers 2", status=1)
    clumsy = figures(words.format("Clumsy"), status=1)
    assert fatal["by_deck"] == clumsy["by_deck"]
    assert [crash["seed"] for crash in fatal["crashes"]] == [crash["seed"] for crash in clumsy["crashes"]]


def test_ctrl_c_prints_what_is_known_and_leaves_no_worker(folder):
    command = [*COMMAND, "smash-masters", "--bots", "my_bots:Tiring", "--workers", "2", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, start_new_session=True) as run:
        try:
            deadline = time.monotonic() + 120
            while len(stuck := list(folder.glob("stuck-*"))) < 2 and time.monotonic() < deadline:
                time.sleep(0.05)
        finally:
            os.killpg(run.pid, signal.SIGINT)
        data = json.loads(run.communicate(timeout=60)[0])
    assert (run.returncode, data["complete"]) == (130, False)
    assert 1 <= data["games"] <= 6
    for worker in stuck:
        with pytest.raises(ProcessLookupError):
            os.kill(int(worker.name.partition("-")[2]), 0)


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        ("smash-master", "smash-masters"),
        ("smash-masters --bots nromal", "normal"),
        ("smash-masters --bots nowhere:Bot", "module:Class"),
        ("smash-masters --bots json:dumps", "not a bot"),
        ("smash-masters --bots easy,easy,hard --players 2", "3 bots for 2 seats"),
        ("smash-masters --players 0", "from 2 to 8"),
        ("smash-masters --players 9", "from 2 to 8"),
        ("smash-masters --players two", "takes a number"),
        ("smash-masters --decks A,Z", "A, B, C"),
        ("smash-masters --difficulty easy", "no option 'difficulty'"),
        ("smash-masters --think 0", "think"),
        ("smash-masters --pack nowhere", "nowhere"),
        ("smash-masters --report nowhere/report.html", "folder that exists"),
        ("smash-masters --workers 2 --scheduler tcp://127.0.0.1:1", "one or the other"),
        ("squad-high --bots my_bots:Choosy", "does not play squad-high"),
        ("squad-high --decks A", "no option 'decks'"),
        ("squad-high --difficulty brutal", "easy, normal, hard"),
        ("squad-high --multiverse --players 2", "3 players or more"),
    ],
)
def test_a_mistake_gets_advice_before_any_game_is_played(words, advice):
    result = simulate(words)
    assert (result.exit_code, result.stdout) == (1, "")
    assert advice in result.stderr


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "altair", None)
    assert "capetable[lab]" in simulate("smash-masters --report report.html").stderr


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.attributes, self.text = [], set(), ""
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes |= {name for name, _ in attributes}

    def handle_data(self, data):
        self.text += data


@pytest.mark.slow
@pytest.mark.parametrize(
    ("words", "titles"),
    [
        (
            "smash-masters --decks <b>G,A --pack . --bots random,easy,normal --players 2",
            ["Lead over the next", "Deck against deck", "Turn order", "Game length", "Stories", "<b>G"],
        ),
        (
            "squad-high --bots random",
            ["by player count", "Causes of loss", "unmasking", "Powers", "Student IDs", "Villains"],
        ),
    ],
)
def test_the_report_is_one_file_that_needs_nothing_else(folder, words, titles):
    write_pack(folder, DECK.replace('"G"', '"<b>G"'))
    figures(f"{words} --games 12 --report report.html")
    page = Page((folder / "report.html").read_text(encoding="utf-8"))
    assert page.tags.count("svg") >= 6
    assert not {"script", "link", "img", "b"} & set(page.tags)
    assert not {"src", "href", "xlink:href"} & page.attributes
    assert all(page.text.index("Findings") < page.text.rindex(title) for title in titles)


def test_the_manuals_own_bot_beats_random(folder, pytestconfig):
    manual = (pytestconfig.rootpath / "docs/bots.md").read_text(encoding="utf-8")
    (folder / "brawler.py").write_text(re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1], encoding="utf-8")
    data = figures("smash-masters --bots brawler:Brawler,random --games 30")
    assert data["by_bot"]["brawler:Brawler"]["low"] > 0.5
