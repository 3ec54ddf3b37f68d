"""What a build keeps for the next, in the folder that CAPETABLE_BUILD_CACHE names."""

import hashlib
import os
import shutil
from collections.abc import Callable, Iterable
from pathlib import Path
from tempfile import TemporaryDirectory


def add(name: str, copy: Path, inputs: Iterable[Path], settings: object, make: Callable[[], list[Path]]) -> None:
    """Give a copy of the sources the files that `make` would put there: kept ones, if the inputs are the same."""
    if not (folder := os.environ.get("CAPETABLE_BUILD_CACHE")):
        make()
        return
    lines = [f"{hashlib.sha256(file.read_bytes()).hexdigest()} {file.relative_to(copy)}" for file in sorted(inputs)]
    kept = Path(folder, name, hashlib.sha256(repr([settings, lines]).encode()).hexdigest()[:32])
    if kept.is_dir():
        shutil.copytree(kept, copy, dirs_exist_ok=True)
        return
    made = make()
    # Only the latest is kept, and never half of it.
    shutil.rmtree(kept.parent, ignore_errors=True)
    kept.parent.mkdir(parents=True)
    with TemporaryDirectory(dir=kept.parent) as scratch:
        for file in made:
            target = Path(scratch, "new", file.relative_to(copy))
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(file, target)
        Path(scratch, "new").rename(kept)
