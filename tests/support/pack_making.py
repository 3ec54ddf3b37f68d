"""Small packs for tests, as drafts and as folders."""

from base64 import b64encode
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from capetable import PackError
from capetable.games import from_draft

EXAMPLES = Path(__file__).parents[2] / "examples"
EXAMPLE_PACKS = sorted(file.parent for file in EXAMPLES.glob("*/pack.toml"))
DRAW = [{"do": "draw"}]


def draft(game="smash-masters", **tables):
    return {"format": 1, "game": game, "name": "Mine", "extends": "standard", **tables}


def header(game="smash-masters"):
    """Four lines."""
    return f'format = 1\ngame = "{game}"\nname = "Mine"\nextends = "standard"\n'


def hero(name, /, **power):
    return {"name": name, "type": "Magic", "power": {"name": "Knack", **(power or {"steps": DRAW})}}


def cards(game):
    return game.catalogue()["cards"]


def faults_of(written):
    with pytest.raises(PackError) as error:
        from_draft(written)
    return error.value.faults


def picture(kind="PNG", size=(40, 30), **options):
    Image.new("RGB", size, "red").save(out := BytesIO(), kind, **options)
    return out.getvalue()


def encoded(data):
    return b64encode(data).decode()


def folder_of(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def challenge(title, /, **more):
    """A challenge of Smash Masters that anyone wins by attacking, and that always has the same deal."""
    return {
        "title": title,
        "story": "Something has happened. Go and see.",
        "twist": "The rival has three Characters, all stunned.",
        "options": {"down": [0, 3], "stunned": [0, 3], "shielded": [3, 0]},
        "rivals": [{"name": "Pushover", "picture": "rival-knuckles", "level": "easy", "manner": "reckless"}],
        "feats": [{"feat": "survivors", "count": 1}, {"feat": "counters", "count": 500}],
        "seed": 1,
        **more,
    }
