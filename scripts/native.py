"""Decides whether a wheel's engines are compiled, and compiles either all of their modules or none."""

import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final

import cache
from project import settings

PURE: Final = "pure"
LEVELS: Final = ("0", "1", "2", "3")
# Higher levels take longer to compile, and gain little.
DEFAULT_LEVEL: Final = "1"
# What mypyc accepts and emits changes from one release to the next.
MYPYC: Final = "mypy~=2.5.0"


def chosen_level() -> str:
    """Returns the optimisation level that CAPETABLE_BUILD asks for, or PURE."""
    choice = os.environ.get("CAPETABLE_BUILD") or DEFAULT_LEVEL
    if choice not in (PURE, *LEVELS):
        raise SystemExit(f"CAPETABLE_BUILD is {choice!r}. Set it to {PURE}, or to an optimisation level from 0 to 3.")
    return choice


def compiler() -> list[str]:
    """Returns the command that runs the C compiler, except on Windows."""
    return shlex.split(os.environ.get("CC") or sysconfig.get_config_var("CC") or "")


def why_pure() -> str | None:
    """Returns why a wheel would be pure Python, if that is known without trying to compile."""
    if chosen_level() == PURE:
        return f"CAPETABLE_BUILD was {PURE}"
    # Only setuptools can find Microsoft's compiler.
    if os.name != "nt" and not (compiler() and shutil.which(compiler()[0])):
        return "no C compiler was found"
    if not Path(sysconfig.get_path("include"), "Python.h").is_file():
        return "Python's C headers were not found"
    return None


def requirements() -> list[str]:
    """What pip must install before `add_extensions` can be called."""
    return [] if why_pure() else [MYPYC]


def compiled_modules(package: Path) -> list[Path]:
    patterns = settings()["tool"]["capetable"]["compiled"]
    return sorted(file for pattern in patterns for file in package.glob(pattern) if file.name != "__init__.py")


def add_extensions(copy: Path) -> str | None:
    """Compiles the modules in a copy of the sources. If that cannot be done, it returns the reason."""
    if reason := why_pure():
        return reason
    package = copy / "src/capetable"
    hot = [file.relative_to(package) for file in compiled_modules(package)]
    # mypyc builds in the types and constants of whatever the compiled modules import.
    inputs = [file for layer in {path.parts[0] for path in hot} for file in (package / layer).rglob("*.py")]
    inputs.append(copy / "scripts/compile.py")
    tools = [chosen_level(), MYPYC, sys.version, sysconfig.get_platform(), *map(Path.as_posix, hot)]
    try:
        cache.add("extensions", copy, inputs, tools, lambda: _compile(copy))
    except subprocess.CalledProcessError:
        return "compiling failed, and `pip install -v .` shows why"
    return None


def _compile(copy: Path) -> list[Path]:
    """Compiles in a separate process and folder, so that a failure leaves nothing behind."""
    with TemporaryDirectory(prefix="capetable-") as scratch:
        subprocess.run([sys.executable, copy / "scripts/compile.py", scratch, "--level", chosen_level()], check=True)
        extensions = Path(scratch).rglob("*" + sysconfig.get_config_var("EXT_SUFFIX"))
        return [Path(shutil.copy(file, copy / "src" / file.relative_to(scratch))) for file in extensions]
