"""No text and no data crashes the loader, and no pack that loads crashes or hangs a game."""

import random
import tomllib
from copy import deepcopy

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from pack_making import EXAMPLE_PACKS, draft, header
from random_smash_cards import random_pack

from capetable import PackError
from capetable.core.packs.files import read_folder, read_zip, write_zip
from capetable.core.packs.lines import key_lines
from capetable.core.packs.writing import to_toml
from capetable.games import from_draft
from capetable.games.smash_masters.pack import schema
from capetable.lab import pack_trials

quick = settings(
    max_examples=80, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
SAMPLES = [read_folder(folder).data for folder in EXAMPLE_PACKS]
TEXTS = [(folder / "pack.toml").read_text(encoding="utf-8") for folder in EXAMPLE_PACKS]
MODELS = schema.SmashPack.model_json_schema()["$defs"]
KEYS = ["name", "replaces", "remove", "seat", "face", "steps", "do", "deck", "supers", "squad", "heroes", "numbers"]
KEYS += ["source", "picture", "pictures", "character", "power", "location", "interest", "help", "game", "extends"]
WORDS = st.sampled_from([*KEYS, "Cat Lady", "Sophie", "Hillside", "geeky", "A", "", "?"]) | st.text(max_size=5)


def nests(leaves, keys):
    return st.recursive(
        leaves, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(keys, inner, max_size=3), max_leaves=6
    )


def places(data, place=()):
    yield place
    for key, value in data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ():
        yield from places(value, (*place, key))


def loads_or_says_why(read):
    try:
        game = from_draft(read())
    except PackError as error:
        faults = error.faults
    else:
        assert game.new(2, seed=1).view(0).data()
        return
    assert faults
    assert all(fault.message and fault.suggestion and str(fault).encode() for fault in faults)


@pytest.mark.slow
@quick
@given(st.sampled_from([b"", header().encode(), b"PK\x03\x04", b"\xff\xfe"]), st.binary() | st.text().map(str.encode))
def test_any_file(start, rest):
    loads_or_says_why(lambda: read_zip(start + rest))


@quick
@given(st.sampled_from(TEXTS), st.floats(0, 1), st.integers(0, 30), st.text("[]{}\"'#=,.\n\\ a1-", max_size=4))
def test_any_typing_mistake(text, where, length, typed):
    start = int(where * len(text))
    loads_or_says_why(lambda: read_zip((text[:start] + typed + text[start + length :]).encode()))


@quick
@given(st.integers(0, 10**6), st.binary(min_size=1, max_size=4))
def test_any_damage_to_a_zip(where, damage):
    data = bytearray(write_zip(draft(story=[])))
    where %= len(data)
    data[where : where + len(damage)] = damage
    loads_or_says_why(lambda: read_zip(bytes(data)))


@pytest.mark.slow
@settings(quick, max_examples=120)
@given(
    st.randoms(use_true_random=False),
    nests(st.none() | st.booleans() | st.integers(-2, 9) | st.floats() | WORDS, WORDS),
)
def test_any_value_anywhere(chance, value):
    data = chance.choice(SAMPLES)
    data = target = deepcopy(data if chance.randrange(8) < 7 else from_draft(data).pack.data)
    *path, last = chance.choice(list(places(data))[1:])
    for key in path:
        target = target[key]
    target[chance.choice([last, chance.choice(KEYS)]) if isinstance(target, dict) else last] = value
    loads_or_says_why(lambda: data)


PLAIN = st.text(st.characters(exclude_categories=["Cc", "Cs"]) | st.sampled_from("\n\t\"'\\#["), max_size=8)


@quick
@given(
    st.dictionaries(
        st.sampled_from(KEYS[:12]), nests(st.booleans() | st.integers(-9, 9) | PLAIN, st.sampled_from(KEYS))
    )
)
def test_any_draft_is_written_so_that_it_reads_back_with_a_line_for_each_value(data):
    text = to_toml(data)
    assert tomllib.loads(text) == data
    assert set(key_lines(text, "pack.toml")) == set(places(data)) - {()}


@pytest.mark.parametrize("seed", range(6))
def test_any_cards_that_load_can_be_played_to_the_end(seed):
    report = pack_trials.run(from_draft(random_pack(seed)), 600, seed, games=10)
    assert report.games == 10
    assert [str(fault) for fault in report.findings if fault.message.startswith("A game")] == []


@pytest.mark.parametrize("seed", range(6))
def test_any_numbers_that_load_can_be_played_to_the_end(seed):
    chance = random.Random(seed)
    names = ("health", "damage_tokens", "new_schoolwork", "easy_days", "plays_a_task")
    numbers = {name: chance.choice([1, 2, 12, 1000]) for name in chance.sample(names, 3)}
    faces = chance.choices(["bruise", "time", "location", "classmate"], k=chance.choice([1, 2, 20]))
    track = [{"letter": str(n), "allowance": chance.choice([0, 1, 40])} for n in range(chance.choice([2, 7, 12]))]
    squads = [
        {"heroes": n, "days": chance.choice([1, 12]), "classes": chance.choice([1, 4]), "crimes": chance.choice([1, 4])}
        for n in (1, 2, 3, 4)
    ]
    written = draft("squad-high", numbers=numbers, danger_die={"faces": faces}, grades={"track": track}, squad=squads)
    report = pack_trials.run(from_draft(written), 600, seed, games=5)
    assert report.games == 5
    assert [str(fault) for fault in report.findings if fault.message.startswith("A game")] == []
