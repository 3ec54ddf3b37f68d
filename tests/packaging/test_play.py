"""./play, and the search for Python that it shares with ./check."""

import os
import shutil
import signal
import subprocess
import sys

import pytest
from postgres import Postgres


@pytest.fixture
def quick_npm(tmp_path_factory, soak):
    """A PATH whose npm builds the page by copying index.html. Other tests, and a soak, run the real one."""
    if soak:
        return os.environ["PATH"]
    folder, page = tmp_path_factory.mktemp("npm"), "../src/capetable/server/page"
    for name, script in {"node": "echo v24.0.0", "npm": f"mkdir -p {page} && cp index.html {page}"}.items():
        (folder / name).write_text(f"#!/bin/sh\n{script}\n")
        (folder / name).chmod(0o755)
    return f"{folder}{os.pathsep}{os.environ['PATH']}"


@pytest.mark.xdist_group("wheel")
@pytest.mark.usefixtures("wheel")
def test_play_installs_when_it_must_and_only_then(
    clone, serving, capfd, run, littered, build_settings, can_compile, quick_npm, assert_whole
):
    checkout = clone(littered)
    play = checkout / "play"
    # The wheel's page and extensions are in the cache, and compiling again would fail.
    env = build_settings | {"CC": "false", "PATH": quick_npm}

    # Killed, with all that it has started, as pip begins.
    with subprocess.Popen(
        [play, "--help"], stderr=subprocess.PIPE, text=True, start_new_session=True, env=env
    ) as first:
        assert any(line.startswith("Installing the build tools") for line in first.stderr)
        os.killpg(first.pid, signal.SIGKILL)

    with serving(play, env=env) as fetch:
        assert "/assets/" in fetch("/")
    assert (", compiled\n" in capfd.readouterr().err) == can_compile
    assert_whole(checkout / ".play/bin")

    with serving(play, env=env) as fetch:
        assert "ok" in fetch("/healthz")
    assert "Installing" not in capfd.readouterr().err

    page = checkout / "web/index.html"
    page.write_text(page.read_text().replace("<title>", "<title>Edited "))
    with (checkout / "src/capetable/games/smash_masters/standard/stories.toml").open("a") as cards:
        cards.write("# Edited\n")
    with serving(play, env=env) as fetch:
        assert "<title>Edited " in fetch("/")
    assert (", compiled\n" in capfd.readouterr().err) == can_compile

    # An edit to the code is never hidden by what was compiled before it.
    with (checkout / "src/capetable/core/saves.py").open("a") as code:
        code.write("# Edited\n")
    assert not list(checkout.glob(".play/lib/*/site-packages/psycopg"))
    with Postgres() as postgres, serving(play, database=postgres.new_database(), env=env) as fetch:
        assert "<title>Edited " in fetch("/")
        assert "smash-masters" in fetch("/api/page/games")
    assert ("pure Python, with slower bots: compiling failed" in capfd.readouterr().err) == can_compile
    assert not list(checkout.glob(".play/lib/*/site-packages/capetable/**/*.so"))
    with serving(play, env=env) as fetch:
        assert "ok" in fetch("/healthz")
    assert "Installing" not in capfd.readouterr().err

    assert run("git", "status", "--porcelain", cwd=checkout).split()[::2] == ["M", "M", "M"]


@pytest.fixture
def start(tmp_path, pytestconfig):
    """Starts a script with only tmp_path on the PATH, and gives the message with which it fails."""
    (tmp_path / "dirname").symlink_to(shutil.which("dirname"))

    def start(script):
        command = [pytestconfig.rootpath / script]
        result = subprocess.run(command, env={"PATH": str(tmp_path)}, capture_output=True, text=True)
        assert (result.returncode, result.stdout) == (1, "")
        return result.stderr

    return start


@pytest.mark.parametrize("script", ["play", "check"])
def test_a_machine_without_python_is_told_what_to_install(start, script):
    assert "Python 3.11 or newer" in start(script)


@pytest.mark.parametrize(
    ("defect", "advice"),
    [
        ("sys.version_info = (3, 10, 0)", "Python 3.11 or newer"),
        ("sys.modules['ensurepip'] = None", f"apt-get install python3.{sys.version_info.minor}-venv"),
    ],
    ids=["too old", "no ensurepip"],
)
def test_a_python_that_will_not_do_is_explained(start, tmp_path, defect, advice):
    python = tmp_path / "python3"
    python.write_text(f'#!/bin/sh\nexec "{sys.executable}" -c "import sys; {defect}; exec(sys.argv[-1])" "$@"\n')
    python.chmod(0o755)
    assert advice in start("play")


@pytest.mark.parametrize(
    ("minors", "chosen"), [({"python3": 15, "python3.12": 12}, "python3.12"), ({"python3": 15}, "python3")]
)
def test_a_python_that_the_pins_are_for_comes_first(tmp_path, pytestconfig, minors, chosen):
    for name, minor in minors.items():
        pretence = f"import sys, importlib.util; sys.version_info = (3, {minor}, 0); exec(sys.argv[-1])"
        (tmp_path / name).write_text(f'#!/bin/sh\nexec "{sys.executable}" -c "{pretence}" "$@"\n')
        (tmp_path / name).chmod(0o755)
    command = ["/bin/sh", "-c", '. "$0"; echo "$python"', pytestconfig.rootpath / "scripts/python.sh"]
    assert subprocess.check_output(command, env={"PATH": str(tmp_path)}, text=True) == f"{chosen}\n"
