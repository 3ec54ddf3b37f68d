"""How ./check comes by PostgreSQL, on a made-up machine."""

import subprocess
import sys

import pytest

ASK = """
import pathlib, sys, postgresql
postgresql.PLACES = (f"{sys.argv[1].lstrip('/')}/postgresql/*/bin",)
postgresql.OWN = pathlib.Path(sys.argv[1], "own")
print(postgresql.find_or_install())
"""


def program(file, script="exit 0"):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(f"#!/bin/sh\nPATH=/bin:/usr/bin\n{script}\n")
    file.chmod(0o755)


def put_server(folder):
    for name in ("initdb", "postgres"):
        program(folder / name)
    return folder


@pytest.fixture
def ask(tmp_path, pytestconfig):
    def ask(**env):
        command = [sys.executable, "-c", ASK, tmp_path]
        env |= {"PATH": str(tmp_path / "path")}
        return subprocess.run(command, cwd=pytestconfig.rootpath / "scripts", env=env, capture_output=True, text=True)

    return ask


def test_the_newest_whole_server_is_taken_unless_one_is_on_the_path(ask, tmp_path):
    put_server(tmp_path / "postgresql/9.6/bin")
    newest = put_server(tmp_path / "postgresql/16/bin")
    program(tmp_path / "postgresql/17/bin/initdb")
    assert ask().stdout == f"{newest}\n"
    on_path = put_server(tmp_path / "path")
    assert ask().stdout == f"{on_path.resolve()}\n"


@pytest.mark.parametrize(
    ("installer", "folder"), [("apt-get", "postgresql/15"), ("brew", "postgresql/17"), ("micromamba", "own")]
)
def test_a_machine_without_one_installs_it(ask, tmp_path, installer, folder):
    package, installed = put_server(tmp_path / "package"), tmp_path / folder / "bin"
    script = f'case "$*" in *\\ postgresql*) mkdir -p "{installed}"; cp "{package}"/* "{installed}";; esac'
    program(tmp_path / "path" / installer, script)
    # These two only pass the command on, to the made-up PATH.
    program(tmp_path / "path/sudo", f'[ "$1" = -n ] || PATH="{tmp_path}/path" exec "$@"')
    program(tmp_path / "path/env", f'shift; PATH="{tmp_path}/path" exec "$@"')
    assert ask().stdout == f"{installed}\n"


def test_a_machine_that_cannot_is_told_what_to_do(ask, tmp_path):
    assert "No PostgreSQL could be installed" in ask().stderr
    assert "where no PostgreSQL runs" in ask(CAPETABLE_POSTGRES=str(tmp_path)).stderr
