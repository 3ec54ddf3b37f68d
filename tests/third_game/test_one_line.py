"""A third game needs only its own folder and one line in the registry."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

TESTS = Path(__file__).parents[1]


@pytest.mark.slow
def test_one_line_gives_a_game_the_contract_the_bots_the_server_the_lab_and_the_adapters():
    # In a process of its own, since the server, the command line and OpenSpiel read the registry when imported.
    command = [sys.executable, "-m", "pytest", "-v", "-p", "third_game.registration", "-p", "no:cacheprovider"]
    chosen = ["contract", "third_game/clients.py", "-k", "high-card or clients.py"]
    path = os.pathsep.join([str(TESTS), *sys.path])
    run = subprocess.run(
        [*command, *chosen],
        cwd=TESTS,
        env=os.environ | {"PYTHONPATH": path},
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert run.returncode == 0, run.stdout + run.stderr
    assert "test_other_secrets_look_the_same[high-card" in run.stdout
    assert "test_it_is_an_openspiel_game PASSED" in run.stdout
