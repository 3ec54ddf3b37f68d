"""mypyc compiles the hot modules, and compiling changes no game."""

import os
import shlex
import shutil
import sys
import sysconfig
import tomllib
from pathlib import Path

import pytest

GAMES = Path(__file__).with_name("seeded_games.py")
COMPILER = shlex.split(os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc")[0]
HEADERS = Path(sysconfig.get_path("include"), "Python.h")

pytestmark = [
    pytest.mark.skipif(
        not (shutil.which(COMPILER) and HEADERS.is_file()), reason="no C compiler with Python's headers"
    ),
    pytest.mark.xdist_group("compiled"),
]


@pytest.fixture(scope="module")
def checkout(clone):
    return clone()


@pytest.fixture(scope="module")
def compiled(run, checkout, tmp_path_factory):
    """The environment variables that select a compiled copy."""
    folder = tmp_path_factory.mktemp("compiled")
    run(sys.executable, checkout / "scripts/compile.py", folder, "--level", "0")
    return os.environ | {"PYTHONPATH": str(folder)}


@pytest.fixture(scope="module")
def uncompiled_games(run, checkout):
    games = run(sys.executable, GAMES, "plain", env=os.environ | {"PYTHONPATH": str(checkout / "src")})
    assert "smash-masters 8 normal" in games
    assert "squad-high 8 normal" in games
    return games


def test_every_hot_module_is_compiled(run, checkout, compiled):
    source = checkout / "src"
    modules = []
    for pattern in tomllib.loads((checkout / "pyproject.toml").read_text("utf-8"))["tool"]["capetable"]["compiled"]:
        files = [file for file in (source / "capetable").glob(pattern) if file.name != "__init__.py"]
        assert files, f"{pattern} matches nothing"
        modules += [".".join(file.relative_to(source).with_suffix("").parts) for file in files]
    locate = "import importlib, sys\nfor name in sys.argv[1:]: print(importlib.import_module(name).__file__)"
    files = run(sys.executable, "-c", locate, *modules, env=compiled).splitlines()
    assert [Path(file).suffix for file in files] == [".so"] * len(modules)


@pytest.mark.parametrize("way", ["plain", "cloned", "deep-copied", "pickled", "loaded", "numpy-like"])
def test_the_compiled_copy_plays_the_same_games(run, compiled, uncompiled_games, way):
    assert run(sys.executable, GAMES, way, env=compiled) == uncompiled_games
