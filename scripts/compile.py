"""Build a copy of the package whose engines are compiled by mypyc.

Put the folder on PYTHONPATH to use it. The checkout stays pure, since a stale extension would hide edits.
"""

import argparse
import os
import shutil
import subprocess
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Final

from mypyc.build import mypycify
from setuptools import Extension, setup

from native import DEFAULT_LEVEL, LEVELS, compiled_modules, compiler
from project import copy_sources

# The compiled modules are stubs round one library of this name.
LIBRARY: Final = "capetable.engines"
# A wheel is built where none of our dependencies is installed, and every build should be the same.
MYPY: Final = ["--config-file=", "--no-site-packages", "--ignore-missing-imports", "--follow-imports=silent"]
UNIX_FLAGS: Final = [
    # mypyc makes warnings errors, and a newer compiler may have new ones.
    "-w",
    # Even when it is silenced, this check takes GCC over a minute on a file as long as ours.
    "-Wno-misleading-indentation",
    # This shortens each call into Python's library.
    "-fno-plt",
]
# The library is one C file. With link-time optimisation, GCC splits the work among the cores.
PARALLEL_GCC: Final = "-flto=auto"


def compile_in_place(source: Path, level: str) -> None:
    """Put an extension beside each module that pyproject.toml lists."""
    with chdir(source):
        # An empty extension shows at once whether the C compiler works.
        Path("probe.c").write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n")
        setup(ext_modules=[Extension("probe", ["probe.c"])], packages=[], script_args=["--quiet", "build_ext"])
        modules = [str(file.relative_to(source)) for file in compiled_modules(source / "capetable")]
        extensions: Any = mypycify([*MYPY, *modules], opt_level=level, debug_level="0", group_name=LIBRARY)
        library = extensions[0]
        # mypyc puts the library's headers in its package's folder, and does not look for them there.
        library.include_dirs.append("build/capetable")
        if os.name != "nt":
            library.extra_link_args = UNIX_FLAGS + ([PARALLEL_GCC] if level != "0" and _is_gcc() else [])
            library.extra_compile_args = library.extra_compile_args + library.extra_link_args
        command = ["--quiet", "build_ext", "--inplace", f"--parallel={os.cpu_count() or 1}"]
        setup(ext_modules=extensions, packages=[], script_args=command)


def _is_gcc() -> bool:
    return b"Free Software Foundation" in subprocess.run([*compiler(), "--version"], capture_output=True).stdout


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where the copy goes")
    parser.add_argument("--level", choices=LEVELS, default=DEFAULT_LEVEL, help="the C compiler's optimisation level")
    arguments = parser.parse_args()
    if (arguments.folder / "capetable").exists():
        parser.error(f"{arguments.folder} already holds a capetable. Remove that, or choose another folder.")
    with TemporaryDirectory(prefix="capetable-") as scratch:
        copy_sources(Path(scratch))
        compile_in_place(Path(scratch, "src"), arguments.level)
        shutil.copytree(Path(scratch, "src/capetable"), arguments.folder / "capetable")


if __name__ == "__main__":
    main()
