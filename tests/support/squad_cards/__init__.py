"""The pinned Squad High pack, with the invented cards in this folder or with a test's own."""

import tomllib
from functools import cache
from pathlib import Path

from squad_table import pinned_data

from capetable.core.packs import Pack
from capetable.games.squad_high.game import SquadHigh
from capetable.games.squad_high.pack.extension import SquadExtension

FOLDERS = [Path(__file__).with_name(name) for name in ("first", "second")]


def pinned_with(**draft):
    """The pinned game with cards added or changed, as by a pack that extends it."""
    header = {"format": 2, "game": "squad-high", "name": "Test", "extends": "standard"}
    extension = SquadExtension(pinned_data(), header | draft)
    assert not extension.faults
    return SquadHigh(Pack(extension.whole))


@cache
def invented(number):
    """The pinned game with the first or the second list of invented cards."""
    return pinned_with(**tomllib.loads((FOLDERS[number - 1] / "pack.toml").read_text(encoding="utf-8")))
