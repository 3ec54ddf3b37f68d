"""Reads the checkout's settings, and lists the files that the program is built from."""

import shutil
import tomllib
from collections.abc import Iterator
from fnmatch import fnmatch
from pathlib import Path
from typing import Any, Final

ROOT: Final = Path(__file__).resolve().parent.parent
PYPROJECT: Final = ROOT / "pyproject.toml"
WEB: Final = ROOT / "web"
CONSTRAINTS: Final = ROOT / "constraints.txt"

FILES: Final = ("pyproject.toml", "constraints.txt", "MANIFEST.in", "README.md", "LICENSE", "CREDITS.md", "web/.npmrc")
FOLDERS: Final = ("scripts", "src", "web")
GENERATED: Final = (ROOT / "src/capetable/server/page", ROOT / "web/src/api/schema.ts")
IGNORED: Final = (".*", "*~", "__pycache__", "*.egg-info", "*.so", "*.pyd", "node_modules")


def settings() -> dict[str, Any]:
    return tomllib.loads(PYPROJECT.read_text(encoding="utf-8"))


def sources() -> list[Path]:
    """Lists the source files without git, which an sdist or a downloaded archive lacks."""
    return sorted([ROOT / name for name in FILES] + [file for name in FOLDERS for file in _walk(ROOT / name)])


def copy_sources(destination: Path) -> None:
    for file in sources():
        copy = destination / file.relative_to(ROOT)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy)


def _walk(folder: Path) -> Iterator[Path]:
    for path in folder.iterdir():
        if path in GENERATED or any(fnmatch(path.name, pattern) for pattern in IGNORED):
            continue
        if path.is_dir():
            yield from _walk(path)
        else:
            yield path
