"""Build a copy of the package whose hot modules are compiled by mypyc.

Put the folder on PYTHONPATH to use it. The checkout stays pure, since a stale extension would hide edits.
"""

import argparse
import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from project import copy_sources, settings


def hot_modules(package: Path) -> list[Path]:
    patterns = settings()["tool"]["capetable"]["compiled"]
    return sorted(file for pattern in patterns for file in package.glob(pattern) if file.name != "__init__.py")


def compile_into(folder: Path, level: int) -> None:
    with TemporaryDirectory(prefix="capetable-") as scratch:
        copy_sources(Path(scratch))
        source = Path(scratch, "src")
        modules = [str(file.relative_to(source)) for file in hot_modules(source / "capetable")]
        result = subprocess.run(
            [sys.executable, "-m", "mypyc", "--config-file=", *modules],
            cwd=source,
            env=os.environ | {"MYPYC_OPT_LEVEL": str(level), "MYPYC_DEBUG_LEVEL": "0"},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        if result.returncode:
            sys.exit(f"{result.stdout}\nmypyc could not compile the hot modules.")
        shutil.copytree(source / "capetable", folder / "capetable")
        # The compiled modules are stubs round this one library.
        for library in source.glob("*__mypyc.*"):
            shutil.copy(library, folder)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where the copy goes")
    parser.add_argument("--level", type=int, choices=range(4), default=3, help="the C compiler's optimisation level")
    arguments = parser.parse_args()
    if (arguments.folder / "capetable").exists():
        parser.error(f"{arguments.folder} already holds a capetable. Remove that, or choose another folder.")
    compile_into(arguments.folder, arguments.level)


if __name__ == "__main__":
    main()
