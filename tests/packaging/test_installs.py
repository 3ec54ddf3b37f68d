"""Each way to install gives the whole program."""

import json
import os
import re
import shutil
import sys
import zipfile

import pytest

A_GAME = """
import sys

import capetable

assert capetable.__file__.startswith(sys.prefix), capetable.__file__
game = capetable.game("smash-masters")
state = game.new(players=2, seed=7, decks=["A", "D"])
bot = capetable.bot("normal", game, seed=1)
while state.outcome is None:
    seat = state.waiting[0]
    state.apply(seat, bot.choose(state.view(seat)))
print(state.outcome.reason)
"""

LEFTOVERS = [
    "build/lib/capetable/stale.py",
    "src/capetable/core/stale.cpython-311-x86_64-linux-gnu.so",
    "src/capetable/server/page/assets/stale.js",
    "web/node_modules/stale/index.js",
]


@pytest.fixture(scope="module")
def built(clone, run):
    """A checkout littered by earlier builds; in it, a wheel in direct/, and an sdist and its wheel in dist/."""
    checkout = clone()
    for name in LEFTOVERS:
        (checkout / name).parent.mkdir(parents=True, exist_ok=True)
        (checkout / name).touch()
    run(sys.executable, "-m", "build", "--wheel", "--outdir", "direct", cwd=checkout)
    run(sys.executable, "-m", "build", cwd=checkout)
    return checkout


@pytest.fixture
def install(run, tmp_path, pytestconfig):
    """Installs into a fresh environment, and gives its folder of programs."""

    def install(target, env=None):
        run(sys.executable, "-m", "venv", tmp_path / "venv")
        programs = tmp_path / "venv/bin"
        pins = pytestconfig.rootpath / "constraints.txt"
        run(programs / "pip", "install", "--no-compile", "--constraint", pins, target, cwd=tmp_path, env=env)
        return programs

    return install


@pytest.fixture
def assert_whole(run, serving, tmp_path):
    def assert_whole(programs):
        deck = json.loads(run(programs / "capetable", "deck", "show", "A", "--json", cwd=tmp_path))
        assert deck["legal"]
        assert len(deck["characters"]) == 6
        assert run(programs / "python", "-c", A_GAME, cwd=tmp_path).strip()
        with serving(programs / "capetable", "serve") as fetch:
            script = re.search(r'<script[^>]* src="(/assets/[^"]+)"', fetch("/"))
            assert fetch(script[1])
            assert "<svg" in fetch("/art/smash-masters/cat-lady.svg")
            assert "<svg" in fetch("/art/squad-high/flight.svg")
            assert "Night Owl" in fetch("/api/page/games/squad-high/catalogue")
            notices = fetch("/assets/licences.txt")
        for holder in ("Microsoft Corporation", "Lorc", "Copyright 2010 The Bangers", "Copyright 2020 Braille"):
            assert holder in notices
        assert "## preact\n\nThe MIT License" in notices

    return assert_whole


def contents(folder):
    (wheel,) = folder.glob("*-py3-none-any.whl")
    with zipfile.ZipFile(wheel) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


@pytest.mark.xdist_group("wheel")
def test_a_wheel_works_outside_the_checkout(built, install, assert_whole):
    (wheel,) = (built / "direct").glob("*.whl")
    assert_whole(install(wheel))


@pytest.mark.xdist_group("wheel")
def test_a_wheel_built_from_the_sdist_is_the_same(built):
    assert contents(built / "dist") == contents(built / "direct")


@pytest.mark.xdist_group("wheel")
def test_a_wheel_holds_the_sources_and_the_page_and_nothing_stale(built):
    names = set(contents(built / "direct"))
    source = built / "src"
    sources = {file.relative_to(source).as_posix() for file in (source / "capetable").rglob("*") if file.is_file()}
    assert {name for name in names if ".dist-info/" not in name and not name.startswith("capetable/server/page/")} == {
        name for name in sources if "stale" not in name
    }
    assert not [name for name in names if "/stale." in name]
    assert {name.rpartition("/")[2] for name in names if "/licenses/" in name} == {"LICENSE", "CREDITS.md"}


def test_pip_installs_from_git_on_a_machine_without_node(clone, install, assert_whole, tmp_path):
    bare = tmp_path / "path"
    bare.mkdir()
    for name in ("git", "sh", "uname"):
        (bare / name).symlink_to(shutil.which(name))
    origin = clone()
    # pip cannot read a space in a git address.
    origin = origin.rename(origin.with_name("capetable"))
    assert_whole(install(f"git+{origin.as_uri()}", env=os.environ | {"PATH": str(bare)}))
