"""What is not a sound save gets a `SaveError` that says why, when it is opened."""

import json
import os
import random
from itertools import cycle, islice
from pathlib import Path

import pytest
from contract.playing import play_out
from core.saves.changing import SQUAD_WORDS, places, put
from hypothesis import given, settings
from hypothesis import strategies as st

import capetable
from capetable import SaveError
from capetable.games import GAMES

QUICK = settings(max_examples=100, derandomize=True, database=None, deadline=None)
# Set it higher for a longer hunt.
DAMAGED_SAVES = int(os.environ.get("DAMAGED_SAVES", "540"))


def refusal(game, save):
    with pytest.raises(SaveError) as refused:
        game.load(json.dumps(save) if isinstance(save, dict) else save)
    return str(refused.value)


@pytest.mark.parametrize(
    "text",
    ["", "hello", "[]", "null", "{}", '{"format": "1"}', "[" * 100_000, "9" * 5000, b"\xff\xfe\xfd", b"\x80\x04K\x01."],
    ids=lambda text: ascii(text[:20]),
)
def test_what_is_no_save(game, text):
    assert refusal(game, text).startswith("This is not a Capetable save")


@pytest.mark.parametrize("given", [None, 7, Path("game.json")], ids=repr)
def test_what_is_no_text(game, given):
    assert "is text" in refusal(game, given)


def test_a_save_that_was_cut_short(game, saves):
    text = saves["turn"]
    for length in [*range(1, len(text), 997), len(text) - 1]:
        assert "not JSON" in refusal(game, text[:length])


def test_a_save_that_an_editor_has_rewritten_still_opens(game, saves):
    text = saves["turn"]
    pretty = json.dumps(json.loads(text), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    for form in (pretty, f"\ufeff{pretty}", pretty.encode(), pretty.encode("utf-8-sig"), pretty.encode("utf-16")):
        assert game.load(form).to_json() == text


def test_damage_before_a_pack_that_is_whole_is_refused_every_time(game, saves):
    """A save with the game's own pack is read by a short cut, and sound events are remembered."""
    text = saves["turn"]
    game.load(text)
    for _ in range(2):
        assert "not JSON" in refusal(game, text[1:])
        assert "damaged" in refusal(game, text.replace('"players":', '"people":'))
        assert "not there" in refusal(game, text.replace(']],"format"', '],[-1,"no-such-event"]],"format"'))


def test_a_newer_save_asks_for_an_upgrade_whatever_it_holds(game, save):
    for newer in ({**save, "format": save["format"] + 1}, {"format": 99}):
        assert "Upgrade" in refusal(game, newer)


def test_a_save_of_another_game_names_both(game, save):
    for other in set(GAMES) - {game.name}:
        message = refusal(game, {**save, "game": other})
        assert repr(other) in message
        assert repr(game.name) in message
        assert "damaged" in refusal(capetable.game(other), {**save, "game": other})


def test_a_missing_part_is_named(game, save):
    for part in save:
        assert part in refusal(game, {key: value for key, value in save.items() if key != part})
    for part in save["snapshot"]:
        snapshot = {key: value for key, value in save["snapshot"].items() if key != part}
        assert part in refusal(game, {**save, "snapshot": snapshot})


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (["format"], 0),
        (["format"], True),
        (["players"], 0),
        (["players"], 2),
        (["players"], 10**9),
        (["seed"], "seven"),
        pytest.param(["seed"], "9" * 5000, id="endless-seed"),
        (["options"], {}),
        (["options", "colour"], "red"),
        (["actions", 0, 0], 3),
        (["actions", 0, 2], 10**6),
        (["events", 0], []),
        (["events", 0, 0], "everyone"),
        (["events", 0, 0], 1 << 3),
        (["events", 0, 1], "exploded"),
        (["events", 0, 3], 999),
        (["events", 0], [-1, "said", 3, "Hello"]),
        (["events", 0], [-1, "said", 0, 7]),
        (["pack"], {}),
        (["snapshot", "dice", 0], -1),
        (["snapshot", "frames"], []),
    ],
    ids=str,
)
def test_damage_is_called_damage(game, save, path, value):
    put(save, path, value)
    assert "damaged" in refusal(game, save)


@pytest.mark.parametrize("game", ["smash-masters"], indirect=True)
@pytest.mark.parametrize(
    ("path", "value"),
    [
        (["options", "decks"], ["A"]),
        (["options", "decks", 0], "Z"),
        (["pack", "story", 0, "steps"], "none"),
        (["snapshot", "frames", -1, "defender"], 5),
        (["snapshot", "secrets", 0, "hand"], []),
        (["snapshot", "secrets", 0, "deck", 0], 999),
        (["snapshot", "table", "asked"], 3),
        (["snapshot", "table", "quiet_rounds"], 10**9),
        (["events", 0], [-1, "drew-extra", 0, "many"]),
        (["snapshot", "table", "asked"], -1),
        (["snapshot", "table", "prompt"], "team"),
        (["snapshot", "table", "prompt"], "turn"),
        (["snapshot", "table", "playing"], 255),
        (["snapshot", "table", "shown", 0], [0] * 11),
        (["snapshot", "board", "stunned"], 1 << 40),
    ],
    ids=str,
)
def test_damage_to_smash_masters(game, save, path, value):
    put(save, path, value)
    assert "damaged" in refusal(game, save)


@pytest.mark.parametrize("game", ["squad-high"], indirect=True)
@pytest.mark.parametrize(
    ("prompt", "path", "value"),
    [
        ("turn", ["options", "difficulty"], "brutal"),
        ("turn", ["options", "people"], [7]),
        ("turn", ["pack", "crime", 0, "tasks"], "none"),
        ("turn", ["snapshot", "table", "waiting"], 0),
        ("turn", ["snapshot", "table", "waiting"], 0b111),
        ("turn", ["snapshot", "table", "phase"], "heroes"),
        ("turn", ["snapshot", "table", "ending"], "out of time"),
        ("turn", ["snapshot", "table", "leader"], 3),
        ("turn", ["snapshot", "table", "swaps"], [[0, 5]]),
        ("turn", ["snapshot", "players", 0, "power"], -1),
        ("turn", ["snapshot", "players", 0, "likes"], 49),
        ("turn", ["snapshot", "players", 0, "double"], 99),
        ("turn", ["snapshot", "heroes", 0, "seat"], 3),
        ("turn", ["snapshot", "heroes", 0, "health"], 99),
        ("turn", ["snapshot", "heroes", 0, "cubes"], 7),
        ("turn", ["snapshot", "heroes", 0, "tokens", 0], 999),
        ("turn", ["snapshot", "cities", 0, "supply"], 99),
        ("turn", ["snapshot", "cities", 0, "costume_deck"], 2**40 - 1),
        ("turn", ["snapshot", "cities", 0, "class_deck"], 2**12 - 1),
        ("turn", ["snapshot", "cities", 0, "rumors"], 8),
        ("turn", ["snapshot", "secrets", "traits"], [0] * 48),
        ("turn", ["snapshot", "secrets", "clues", 0], [0, 0, 0]),
        ("turn", ["snapshot", "secrets", "tucked", 0], [0] * 5),
        ("heroes", ["snapshot", "table", "phase"], "dawn"),
        ("play", ["snapshot", "frames", -1, "dice"], []),
        ("play", ["snapshot", "frames", -1, "task"], 500),
        ("play", ["snapshot", "frames", -1, "stage"], "helpers"),
        ("answer", ["options", "group_chat"], True),
        ("answer", ["snapshot", "frames", -1, "turned"], [0, 1, 2]),
        ("answer", ["snapshot", "secrets", "suggested"], [0] * 8),
        ("play against the villain", ["snapshot", "frames", 0, "tasks"], [0] * 5),
    ],
    ids=str,
)
def test_damage_to_squad_high(game, saves, prompt, path, value):
    save = json.loads(saves[prompt])
    put(save, path, value)
    assert "damaged" in refusal(game, save)


@pytest.mark.parametrize("game", ["squad-high"], indirect=True)
def test_a_turn_cannot_be_there_twice(game, saves):
    save = json.loads(saves["turn"])
    save["snapshot"]["frames"] *= 2
    assert "damaged" in refusal(game, save)


def damaged(text, rng):
    """The save with one value changed, mostly to one that could pass for right."""
    save = json.loads(text)
    path, old = rng.choice(list(places({key: value for key, value in save.items() if key != "pack"})))
    values = [None, "x", [], {}, 1.5, -2, 10**30]
    if isinstance(old, bool):
        values = [not old]
    elif isinstance(old, int):
        values += [old + 1, old - 1, old ^ 1 << rng.randrange(18), rng.randrange(20), 0, -1] * 3
    elif isinstance(old, list):
        values += [old[1:], old[:-1], old + old[-1:], old[::-1]] * 2
    elif save["game"] == "squad-high" and path[-1] in SQUAD_WORDS:
        values = SQUAD_WORDS[path[-1]]
    elif path[-1] in ("prompt", "stage"):
        values = ["team", "turn", "counter", "demand", "place", "target", "card", "may", "over"]
        values += ["offered", "aiming", "next", "picking", "doing"]
    put(save, path, rng.choice(values))
    return json.dumps(save)


@pytest.mark.slow
def test_a_damaged_save_is_refused_or_else_plays_to_the_end(game, saves):
    rng = random.Random(0)
    for text in islice(cycle(saves.values()), DAMAGED_SAVES):
        try:
            state = game.load(damaged(text, rng))
        except SaveError:
            continue
        for seat in range(state.players):
            state.view(seat).data()
        for seat in state.waiting:
            state.view(seat).for_people().controls()
            state.view(seat).rate_actions()
            state.describe(seat, state.legal_actions(seat)[-1])
            game.sample(state.view(seat), 1)
        play_out(state, rng).log(0)


@QUICK
@given(st.text() | st.binary())
def test_any_text_is_refused(game, text):
    assert refusal(game, text)


@QUICK
@given(
    st.sampled_from(["game", "players", "options", "pack", "snapshot"]),
    st.recursive(
        st.none() | st.booleans() | st.floats() | st.text(max_size=5),
        lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3),
        max_leaves=6,
    ),
)
def test_any_data_in_place_of_a_part_is_refused(game, saves, part, data):
    assert refusal(game, {**json.loads(saves["turn"]), part: data})
