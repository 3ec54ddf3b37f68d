"""A virtual environment that is installed into only when its inputs have changed."""

import fcntl
import hashlib
import os
import subprocess
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import native
import node
from project import CONSTRAINTS, PYPROJECT, ROOT, settings


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


class Environment:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.python = folder / "bin/python"
        # The digest of the inputs of the last install that succeeded.
        self._stamp = folder / "installed"
        # This file remains only after an interrupted step, which may have left half a package behind.
        self._busy = folder / "installing"

    def update(self, inputs: Iterable[Path], *target: str, compiled: bool = False) -> bool:
        """Have pip install `target`, unless it has done so from these same inputs. Says whether it did."""
        tools = [*settings()["build-system"]["requires"], *node.requirements(), *([native.MYPYC] if compiled else [])]
        with self._lock():
            installed = fingerprint(inputs, *tools, *target, *([native.chosen_level()] if compiled else []))
            if self._busy.exists() or not self._works():
                say(f"Making an environment in {self.folder}")
                self._step("make the environment", sys.executable, "-m", "venv", "--clear", str(self.folder))
            elif self._stamp.is_file() and self._stamp.read_text() == installed:
                return False
            self._stamp.unlink(missing_ok=True)
            # Build tools go into the environment itself: there they are pinned, and kept for next time.
            say("Installing the build tools")
            self._install(*tools)
            wait = "a minute or two, as the engines are compiled" if compiled else "a minute or so"
            say(f"Installing Capetable and what it needs (the first time takes {wait})")
            self._install("--no-build-isolation", *target)
            self._stamp.write_text(installed)
            return True

    def _works(self) -> bool:
        """An upgrade may have taken away the Python that it was made from. After a failed install, a Python that
        has been chosen since gets its turn."""
        unfit = "sys.version_info < (3, 11)" if self._stamp.is_file() else f"sys.hexversion != {sys.hexversion}"
        probe = f"import sys, pip; sys.exit({unfit})"
        try:
            return subprocess.run([self.python, "-I", "-c", probe], capture_output=True).returncode == 0
        except OSError:
            return False

    def _install(self, *arguments: str) -> None:
        pip = [str(self.python), "-I", "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        # Python makes bytecode for what it imports, which is a small part of what is installed.
        self._step("install", *pip, "--no-compile", "--constraint", str(CONSTRAINTS), *arguments)

    def _step(self, purpose: str, *command: str) -> None:
        self._busy.touch()
        status = subprocess.run(command, stdout=sys.stderr).returncode
        if status >= 0:
            self._busy.unlink(missing_ok=True)
        if status:
            raise SystemExit(f"Could not {purpose}: see the message above. The next run will try again.")

    @contextmanager
    def _lock(self) -> Iterator[None]:
        """Locks the environment, so that two runs at once take turns."""
        self.folder.mkdir(exist_ok=True)
        descriptor = os.open(self.folder, os.O_RDONLY)
        try:
            # Some network file systems cannot lock a folder.
            with suppress(OSError):
                fcntl.flock(descriptor, fcntl.LOCK_EX)
            yield
        finally:
            os.close(descriptor)


def enter_development_environment(script: str) -> None:
    """Install the sources, editable, with the tools into .venv/. Run `script` again from there, unless it is."""
    environment = Environment(ROOT / ".venv")
    environment.update([PYPROJECT, CONSTRAINTS], "--editable", f"{ROOT}[dev]")
    if Path(sys.prefix).resolve() != environment.folder.resolve():
        os.execl(environment.python, environment.python, script, *sys.argv[1:])


def fingerprint(files: Iterable[Path], *words: str) -> str:
    lines = [f"{hashlib.sha256(file.read_bytes()).hexdigest()} {file.relative_to(ROOT)}" for file in files]
    return hashlib.sha256(os.fsencode("\n".join([*words, *lines]))).hexdigest()
