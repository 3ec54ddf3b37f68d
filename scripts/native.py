"""Whether a wheel's hot modules are compiled, and compiling them: all, or none."""

import hashlib
import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final

from project import settings

PURE: Final = "pure"
LEVELS: Final = ("0", "1", "2", "3")
DEFAULT_LEVEL: Final = "2"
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
    package, script = copy / "src/capetable", copy / "scripts/compile.py"
    with TemporaryDirectory(prefix="capetable-") as scratch:
        cache = Path(os.environ.get("CAPETABLE_BUILD_CACHE") or scratch)
        kept = cache / f"extensions-{_digest(package, script)}"
        if not kept.is_dir():
            fresh = Path(scratch, "fresh")
            if subprocess.run([sys.executable, script, fresh, "--level", wanted()]).returncode:
                return "compiling failed, and `pip install -v .` shows why"
            _keep(fresh / "capetable", kept)
        shutil.copytree(kept, package, dirs_exist_ok=True)
    return None


def _keep(package: Path, kept: Path) -> None:
    """A cache holds the latest extensions only, and never half of them."""
    for old in kept.parent.glob("extensions-*"):
        shutil.rmtree(old)
    partial = kept.with_name("extensions-partial")
    for file in package.rglob("*" + sysconfig.get_config_var("EXT_SUFFIX")):
        copy = partial / file.relative_to(package)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(file, copy)
    partial.rename(kept)


def _digest(package: Path, script: Path) -> str:
    """Of all that the extensions depend on. mypyc builds in the types and constants of whatever they import."""
    hot = [file.relative_to(package) for file in hot_modules(package)]
    files = sorted(file for layer in {path.parts[0] for path in hot} for file in (package / layer).rglob("*.py"))
    words = [wanted(), MYPYC, sys.version, sysconfig.get_platform(), *map(Path.as_posix, hot)]
    digest = hashlib.sha256(repr(words).encode())
    for file in [script, script.with_name("shortcuts.h"), *files]:
        digest.update(hashlib.sha256(file.name.encode() + file.read_bytes()).digest())
    return digest.hexdigest()[:32]
