"""`capetable pack new`, `check` and `print`"""

import json
import re

import pytest
from pack_making import DRAW, EXAMPLES, draft, folder_of, header
from pypdf import PdfReader
from typer.testing import CliRunner

from capetable.cli import app
from capetable.core.packs.files import write_zip
from capetable.games import GAMES

POINTS_A_MM = 72 / 25.4


def run(*arguments):
    return CliRunner().invoke(app, ["pack", *map(str, arguments)], catch_exceptions=False)


def checked(folder):
    result = run("check", folder, "--seconds", 0.2, "--json")
    answer = json.loads(result.stdout)
    assert result.exit_code == (not answer["ok"])
    return answer


@pytest.mark.parametrize("game", GAMES)
def test_the_starter_passes_as_it_is_and_with_its_examples_switched_on(tmp_path, game):
    folder = tmp_path / "Zoë’s box"
    assert run("new", game, folder).exit_code == 0
    first = checked(folder)
    assert (first["faults"], first["name"], len(first["cards"])) == ([], folder.name, 3)
    file = folder / "pack.toml"
    start, mark, rest = file.read_text(encoding="utf-8").partition("# Take the #")
    file.write_text(text := start + mark + re.sub(r"(?m)^# (?![A-Z])", "", rest), encoding="utf-8")
    second = checked(folder)
    assert second["faults"] == []
    assert len(second["cards"]) > 3
    again = run("new", game, folder)
    assert (again.exit_code, file.read_text(encoding="utf-8")) == (1, text)
    assert "nothing was changed" in again.stderr


@pytest.mark.parametrize(("name", "count"), [("night-shift", 12), ("field-trip", 5)])
def test_the_examples_pass(name, count):
    answer = checked(EXAMPLES / name)
    assert (answer["faults"], len(answer["cards"])) == ([], count)


def test_what_the_games_find_is_placed_in_the_file_and_words_stay_text(tmp_path):
    story = '[[story]]\nname = "[/b] {x}"\nsteps = [\n{ do = "revive", on = { state = "active" } }]'
    result = run("check", folder_of(tmp_path, {"pack.toml": header() + story}), "--seconds", 0)
    assert result.exit_code == 1
    assert "pack.toml:8: story '[/b] {x}' steps.0.on: This can never be played on anybody" in result.stdout
    assert "are in deck G" in result.stdout


def test_notes_tell_a_changed_card_from_a_new_one_with_a_slip_in_its_name(tmp_path):
    names = ("Plot Hol!", "Retcon!", "Quite Unlike Ours")
    stories = "".join(f'[[story]]\nname = "{name}"\nsteps = [{{ do = "mill" }}]\n' for name in names)
    assert checked(folder_of(tmp_path, {"pack.toml": header() + stories}))["notes"][-2:] == [
        "It changes the standard 'Retcon!'.",
        "'Plot Hol!' is a new card, and changes none of ours. Did you mean 'Plot Hole!'?",
    ]


def test_a_mistake_gets_a_message(tmp_path):
    empty = folder_of(tmp_path / "empty", {"pack.toml": header()})
    trip = EXAMPLES / "field-trip"
    one = folder_of(tmp_path / "one", {"pack.toml": header() + "[[story]]\nname = 'X'\nsteps = [{ do = 'draw' }]"})
    for arguments, words in [
        (("new", "smash-master", tmp_path), "Did you mean 'smash-masters'?"),
        (("new", "squad-high", empty / "pack.toml"), "cannot be made into a pack"),
        (("check", tmp_path / "none"), "has no pack.toml"),
        (("print", empty), "nothing to print"),
        (("print", trip, "--paper", "a3"), "a4 or letter"),
        (("print", trip, "--font", empty / "pack.toml"), "not a font"),
        (("print", one, "--output", empty / "pack.toml"), "is not a PDF"),
    ]:
        result = run(*arguments)
        assert (result.exit_code, words in result.output) == (1, True), result.output


@pytest.mark.slow
@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), ("Letter", (215.9, 279.4))])
def test_sheets_hold_only_the_packs_own_cards_whole_and_at_poker_size(tmp_path, paper, size):
    fussy = {"team": "leading", "state": "active", "type": ["Magic", "Nature"], "spot": "ends", "shield": "without"}
    steps = [{"do": "depower", "on": fussy, "unless": "smash", "if": {"some": fussy}}] * 7 + [{"do": "another-turn"}]
    stories = [
        {"name": "W" * 80, "flavour": "word " * 39 + "end", "steps": steps},
        {"name": "Plot Hole!", "steps": DRAW},
    ]
    stories += [{"name": name, "steps": DRAW} for name in ["**{nb}** <b>", "Żółć Ёж", "猫 cat", *"12345"]]
    (tmp_path / "a.zip").write_bytes(write_zip(draft(story=stories)))
    result = run("print", tmp_path / "a.zip", "--paper", paper, "--output", tmp_path / "a.pdf", "--json")
    assert {"cards": 10, "lacking": "猫"}.items() <= json.loads(result.stdout).items()

    first, _ = PdfReader(tmp_path / "a.pdf").pages
    assert [float(side) / POINTS_A_MM for side in first.mediabox[2:]] == pytest.approx(size, abs=0.01)
    lines = re.findall(rb"([\d.]+) ([\d.]+) m ([\d.]+) ([\d.]+) l S", first.get_contents().get_data())
    across = sorted({float(x) / POINTS_A_MM for x, _, other, _ in lines if x == other})
    down = sorted({float(y) / POINTS_A_MM for x, y, _, other in lines if y == other and float(x) < 20})
    assert [x - across[0] for x in across] == pytest.approx([0, 63.5, 127, 190.5], abs=0.01)
    assert [y - down[0] for y in down] == pytest.approx([0, 88.9, 177.8, 266.7], abs=0.01)

    rows = []
    text = first.extract_text(visitor_text=lambda words, _, at, *rest: rows.append((words, at[5] / POINTS_A_MM)))
    assert all(
        words in " ".join(text.split()) for words in ("Plot Hole!", "**{nb}** <b>", "Żółć Ёж", "Take another turn.")
    )
    assert "Largesse" not in text
    # The longest card is in the top row, and its last word is still inside its text box.
    assert all(down[2] + 4.4 < y < down[3] for words, y in rows if "word" in words)
    assert text.count("word") == 39
