"""./check: install what the checks need, then run the linters, the type checkers and the tests."""

import os
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Final

import chromium
import node
import postgresql
from environment import Environment, say
from project import CONSTRAINTS, PYPROJECT, ROOT

WEB: Final = ROOT / "web"


def main() -> None:
    os.chdir(ROOT)
    environment = Environment(ROOT / ".venv")
    environment.update([PYPROJECT, CONSTRAINTS], "--editable", f"{ROOT}[dev]")
    if Path(sys.prefix).resolve() != environment.folder.resolve():
        # The rest needs the packages that were just installed.
        os.execl(environment.python, environment.python, __file__, *sys.argv[1:])

    os.environ["CAPETABLE_CHROMIUM"] = chromium.find_or_install()
    os.environ["CAPETABLE_POSTGRES"] = str(postgresql.find_or_install())
    preparations: dict[str, Callable[[], None]] = {
        "The page's packages": lambda: node.install_packages(WEB),
        "The page's types": generate_types,
        "The page": lambda: node.npm(WEB, "run", "--silent", "build"),
    }
    for name, step in preparations.items():
        if not passes(name, step):
            sys.exit(f"Failed: {name}. Nothing was checked.")

    linters: dict[str, Callable[[], None]] = {
        "ruff check": lambda: python("-m", "ruff", "check"),
        "ruff format": lambda: python("-m", "ruff", "format", "--check"),
        "mypy": lambda: python("-m", "mypy"),
        "import-linter": lambda: python(".venv/bin/lint-imports", "--no-logo"),
        "Biome and tsc": lambda: node.npm(WEB, "run", "--silent", "lint"),
    }
    # Stopping here keeps a failed run from ending on a line that says "passed".
    if failed := [name for name, step in linters.items() if not passes(name, step)]:
        sys.exit(f"Failed: {', '.join(failed)}. The tests were not run.")

    say("== pytest")
    # Tests of one xdist_group share a worker, and so a slow fixture.
    os.execv(sys.executable, [sys.executable, "-m", "pytest", "-n", "auto", "--dist", "loadgroup", *sys.argv[1:]])


def generate_types() -> None:
    description = subprocess.check_output([sys.executable, "-m", "capetable.server"])
    # The folder is not in git while it holds only the generated file.
    (WEB / "src/api").mkdir(exist_ok=True)
    node.npm(WEB, "run", "--silent", "types", stdin=description)


def python(*arguments: str) -> None:
    subprocess.run([sys.executable, *arguments], check=True)


def passes(name: str, step: Callable[[], None]) -> bool:
    say(f"== {name}")
    try:
        step()
    except subprocess.CalledProcessError:
        return False
    return True


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
