"""A wheel's hot modules are compiled, and compiling changes no game."""

import os
import sys
import tomllib
import zipfile
from pathlib import Path

import pytest

GAMES = Path(__file__).with_name("seeded_games.py")

pytestmark = pytest.mark.xdist_group("wheel")


@pytest.fixture(scope="module")
def compiled(request, can_compile, tmp_path_factory):
    """The environment variables that put the wheel ahead of the editable install."""
    if not can_compile:
        pytest.skip("no C compiler with Python's headers")
    folder = tmp_path_factory.mktemp("compiled")
    with zipfile.ZipFile(request.getfixturevalue("wheel")) as archive:
        archive.extractall(folder)
    return os.environ | {"PYTHONPATH": str(folder)}


@pytest.fixture(scope="module")
def uncompiled_games(run, littered):
    games = run(sys.executable, "-B", GAMES, "plain", env=os.environ | {"PYTHONPATH": str(littered / "src")})
    assert "smash-masters 8 normal" in games
    assert "squad-high 8 normal" in games
    return games


def test_every_hot_module_is_compiled(run, littered, compiled):
    source = littered / "src"
    modules = []
    for pattern in tomllib.loads((littered / "pyproject.toml").read_text("utf-8"))["tool"]["capetable"]["compiled"]:
        files = [file for file in (source / "capetable").glob(pattern) if file.name != "__init__.py"]
        assert files, f"{pattern} matches nothing"
        modules += [".".join(file.relative_to(source).with_suffix("").parts) for file in files]
    locate = "import importlib, sys\nfor name in sys.argv[1:]: print(importlib.import_module(name).__file__)"
    files = run(sys.executable, "-c", locate, *modules, env=compiled).splitlines()
    assert [Path(file).suffix for file in files] == [".so"] * len(modules)


@pytest.mark.parametrize("way", [pytest.param("plain", marks=pytest.mark.soak), "copied", "foreign"])
def test_the_wheel_plays_the_same_games(run, compiled, uncompiled_games, way):
    """Each way is the plain one with something added."""
    assert run(sys.executable, GAMES, way, env=compiled) == uncompiled_games


def test_the_wheel_keeps_the_contract_and_the_rules(run, littered, compiled, soak):
    tests = [
        "tests/contract",
        "tests/games/smash_masters/rules",
        "tests/games/squad_high/rules",
        "tests/replays/test_whole_games.py",
        "tests/core/test_interface.py",
    ]
    # The seeded games cover every number of players, and the contract's own run covers every set-up.
    env = compiled if soak else compiled | {"CONTRACT_SETUPS": "mixed solo 4-multiverse"}
    program = (
        "import sys, pytest\n"
        "from capetable.cli.version import build\n"
        "assert build() == 'compiled'\n"
        "sys.exit(pytest.main(sys.argv[1:]))"
    )
    run(sys.executable, "-c", program, "-q", "-p", "no:cacheprovider", *tests, cwd=littered, env=env)
