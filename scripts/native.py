"""Whether a wheel's hot modules are compiled, and compiling them: all, or none."""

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
# Level 2 takes a third longer to compile, and runs 3% faster.
DEFAULT_LEVEL: Final = "1"
# What mypyc accepts and emits changes from one release to the next.
MYPYC: Final = "mypy~=2.5.0"


def wanted() -> str:
    """An optimisation level, or PURE."""
    choice = os.environ.get("CAPETABLE_BUILD") or DEFAULT_LEVEL
    if choice not in (PURE, *LEVELS):
        raise SystemExit(f"CAPETABLE_BUILD is {choice!r}. Set it to {PURE}, or to an optimisation level from 0 to 3.")
    return choice


def obstacle() -> str | None:
    """Why a wheel would be pure, as far as a quick look can tell."""
    if wanted() == PURE:
        return f"CAPETABLE_BUILD was {PURE}"
    # Only setuptools can find Microsoft's compiler.
    compiler = shlex.split(os.environ.get("CC") or sysconfig.get_config_var("CC") or "")
    if os.name != "nt" and not (compiler and shutil.which(compiler[0])):
        return "no C compiler was found"
    if not Path(sysconfig.get_path("include"), "Python.h").is_file():
        return "Python's C headers were not found"
    return None


def requirements() -> list[str]:
    """What pip must install before `add_extensions` can be called."""
    return [] if obstacle() else [MYPYC]


def hot_modules(package: Path) -> list[Path]:
    patterns = settings()["tool"]["capetable"]["compiled"]
    return sorted(file for pattern in patterns for file in package.glob(pattern) if file.name != "__init__.py")


def add_extensions(copy: Path) -> str | None:
    """In a copy of the sources, put an extension beside every hot module; or beside none, and say why."""
    if reason := obstacle():
        return reason
    package = copy / "src/capetable"
    hot = [file.relative_to(package) for file in hot_modules(package)]
    # mypyc builds in the types and constants of whatever the hot modules import.
    inputs = [file for layer in {path.parts[0] for path in hot} for file in (package / layer).rglob("*.py")]
    inputs.append(copy / "scripts/compile.py")
    tools = [wanted(), MYPYC, sys.version, sysconfig.get_platform(), *map(Path.as_posix, hot)]
    try:
        cache.add("extensions", copy, inputs, tools, lambda: _compile(copy))
    except subprocess.CalledProcessError:
        return "compiling failed, and `pip install -v .` shows why"
    return None


def _compile(copy: Path) -> list[Path]:
    """In a process and a folder of its own, so that a failure leaves nothing behind."""
    with TemporaryDirectory(prefix="capetable-") as scratch:
        subprocess.run([sys.executable, copy / "scripts/compile.py", scratch, "--level", wanted()], check=True)
        extensions = Path(scratch).rglob("*" + sysconfig.get_config_var("EXT_SUFFIX"))
        return [Path(shutil.copy(file, copy / "src" / file.relative_to(scratch))) for file in extensions]
