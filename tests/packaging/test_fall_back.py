"""A build has every extension or none, and says why not."""

import os
import subprocess
import sys

import pytest

ADD = "import native, project; print(native.add_extensions(project.ROOT), native.requirements())"


@pytest.fixture
def ask(pytestconfig):
    def ask(program, **env):
        command = [sys.executable, "-c", program]
        scripts = pytestconfig.rootpath / "scripts"
        return subprocess.run(command, cwd=scripts, env=os.environ | env, capture_output=True, text=True)

    return ask


def test_pure_can_be_asked_for(ask):
    assert ask(ADD, CAPETABLE_BUILD="pure").stdout == "CAPETABLE_BUILD was pure []\n"


def test_a_python_without_headers_is_not_compiled_for(ask, tmp_path):
    headless = f"import sysconfig; sysconfig.get_path = lambda name: {str(tmp_path)!r}; {ADD}"
    assert ask(headless, CAPETABLE_BUILD="2", CC="sh").stdout == "Python's C headers were not found []\n"


def test_a_level_that_is_none_is_explained(ask):
    answer = ask(ADD, CAPETABLE_BUILD="fast")
    assert answer.returncode == 1
    assert answer.stderr == "CAPETABLE_BUILD is 'fast'. Set it to pure, or to an optimisation level from 0 to 3.\n"


def test_an_editable_install_is_pure(run):
    assert run(sys.executable, "-m", "capetable", "--version").endswith(", pure Python\n")
