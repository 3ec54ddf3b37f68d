"""Caches a build's results for the next build, in the folder that CAPETABLE_BUILD_CACHE names."""

import hashlib
import os
import shutil
from collections.abc import Callable, Iterable
from pathlib import Path
from tempfile import TemporaryDirectory


def add(name: str, copy: Path, inputs: Iterable[Path], settings: object, make: Callable[[], list[Path]]) -> None:
    """Adds to `copy` the files that `make` builds, taking them from the cache if the inputs are unchanged."""
    if not (folder := os.environ.get("CAPETABLE_BUILD_CACHE")):
        make()
        return
    lines = [f"{hashlib.sha256(file.read_bytes()).hexdigest()} {file.relative_to(copy)}" for file in sorted(inputs)]
    entry = Path(folder, name, hashlib.sha256(repr([settings, lines]).encode()).hexdigest()[:32])
    if entry.is_dir():
        shutil.copytree(entry, copy, dirs_exist_ok=True)
        return
    made = make()
    # Only the latest entry is kept, and the rename makes it appear whole or not at all.
    shutil.rmtree(entry.parent, ignore_errors=True)
    entry.parent.mkdir(parents=True)
    with TemporaryDirectory(dir=entry.parent) as scratch:
        for file in made:
            target = Path(scratch, "new", file.relative_to(copy))
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(file, target)
        Path(scratch, "new").rename(entry)
