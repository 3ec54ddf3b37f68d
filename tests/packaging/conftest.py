import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
import threading
import urllib.request
from contextlib import contextmanager
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
# Only a hung install ever waits this long.
TIMEOUT = 900
LEFTOVERS = [
    "build/lib/capetable/stale.py",
    "src/capetable/core/stale.cpython-311-x86_64-linux-gnu.so",
    "src/capetable/server/page/assets/stale.js",
    "web/node_modules/stale/index.js",
]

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


def _run(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, timeout=TIMEOUT, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture(scope="session")
def run():
    """Runs a command that must succeed, and gives its output."""
    return _run


@pytest.fixture(scope="session")
def clone(tmp_path_factory):
    """Makes a fresh clone of the checkout as it stands, committed or not."""

    def clone(checkout=ROOT):
        origin = tmp_path_factory.mktemp("origin")
        # Inside a git hook, these would point every command at the real repository.
        env = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
        env |= {"GIT_CONFIG_GLOBAL": os.devnull}
        git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "--git-dir", origin]
        _run("git", "init", "--bare", origin, env=env)
        _run(*git, "--work-tree", checkout, "add", "--all", cwd=checkout, env=env)
        _run(*git, "--work-tree", checkout, "commit", "--message", "Snapshot", cwd=checkout, env=env)
        folder = tmp_path_factory.mktemp("clone") / "with a space"
        _run("git", "clone", origin, folder, env=env)
        return folder

    return clone


@pytest.fixture(scope="session")
def can_compile():
    compiler = shlex.split(os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc")[0]
    return bool(shutil.which(compiler)) and Path(sysconfig.get_path("include"), "Python.h").is_file()


@pytest.fixture(scope="session")
def build_settings(tmp_path_factory, soak):
    """The environment variables of every build. They share a cache, so the page and the engines are each built once.

    Level 0 is the quickest to compile. A soak uses the level that users get.
    """
    cache = tmp_path_factory.mktemp("cache")
    return os.environ | {"CAPETABLE_BUILD": "" if soak else "0", "CAPETABLE_BUILD_CACHE": str(cache)}


@pytest.fixture(scope="session")
def install(tmp_path_factory, soak):
    """Installs into a fresh environment, and gives its folder of programs.

    Except in a soak, it borrows the tests' own dependencies. The test of ./play installs exactly the declared ones.
    """

    def install(target, env=None):
        venv = tmp_path_factory.mktemp("venv")
        _run(sys.executable, "-m", "venv", "--without-pip", venv)
        pip = [sys.executable, "-m", "pip", "--python", venv / "bin/python"]
        dependencies = ["--constraint", ROOT / "constraints.txt"] if soak else ["--no-deps"]
        _run(*pip, "install", "--no-compile", *dependencies, target, cwd=venv, env=env)
        if not soak:
            (packages,) = venv.glob("lib/*/site-packages")
            (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
        return venv / "bin"

    return install


@pytest.fixture(scope="session")
def installed_from_git(clone, install, build_settings, tmp_path_factory):
    """The programs that pip installed from a git address, without Node or a compiler. Its build makes the page."""
    bare = tmp_path_factory.mktemp("path")
    for name in ("git", "sh", "uname"):
        (bare / name).symlink_to(shutil.which(name))
    origin = clone()
    # pip cannot read a space in a git address.
    origin = origin.rename(origin.with_name("capetable"))
    return install(f"git+{origin.as_uri()}", env=build_settings | {"PATH": str(bare), "CC": "cc"})


@pytest.fixture(scope="session")
def littered(clone):
    """A checkout with what earlier builds have left in it."""
    checkout = clone()
    for name in LEFTOVERS:
        (checkout / name).parent.mkdir(parents=True, exist_ok=True)
        (checkout / name).touch()
    return checkout


@pytest.fixture(scope="session")
def wheel(littered, build_settings, installed_from_git, soak):
    """Compiled where that can be done, with the cached page. Its tests are in the xdist_group "wheel"."""
    isolation = [] if soak else ["--no-isolation"]
    _run(sys.executable, "-m", "build", "--wheel", *isolation, cwd=littered, env=build_settings)
    (wheel,) = littered.glob("dist/*.whl")
    return wheel


@pytest.fixture
def serving(tmp_path):
    """Runs a command that serves, away from the checkout, and gives a function that fetches a path from it."""

    @contextmanager
    def serving(*command, database="games.sqlite3", env=None):
        arguments = [*command, "--no-browser", "--port", "0", "--database", database]
        with subprocess.Popen(arguments, cwd=tmp_path, env=env, stdout=subprocess.PIPE, text=True) as server:
            watchdog = threading.Timer(TIMEOUT, server.kill)
            watchdog.start()
            try:
                greeting = re.fullmatch(r"Capetable is at (http://127\.0\.0\.1:\d+)\n", server.stdout.readline())
                assert greeting, "The address should be the first thing on standard output."

                def fetch(path):
                    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
                    with direct.open(greeting[1] + path, timeout=60) as response:
                        return response.read().decode()

                yield fetch
            finally:
                watchdog.cancel()
                server.kill()

    return serving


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
