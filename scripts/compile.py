"""Build a copy of the package whose hot modules are compiled by mypyc.

Put the folder on PYTHONPATH to use it. The checkout stays pure, since a stale extension would hide edits.
"""

import argparse
import os
import shutil
import sysconfig
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Final

from mypyc.build import mypycify
from setuptools import Distribution, Extension

from native import DEFAULT_LEVEL, LEVELS, hot_modules
from project import ROOT, copy_sources

# The compiled modules are stubs round one library of this name.
LIBRARY: Final = "capetable.engines"
# A wheel is built where none of our dependencies is installed, and every build should be the same.
MYPY: Final = ["--config-file=", "--no-site-packages", "--ignore-missing-imports", "--follow-imports=silent"]
# mypyc makes warnings errors, and a newer compiler may have new ones.
UNIX_FLAGS: Final = ["-w"]
SHORTCUTS: Final = ROOT / "scripts/shortcuts.h"


def compile_in_place(source: Path, level: str) -> None:
    """Put an extension beside each hot module, using every core. setuptools would use one."""
    with chdir(source):
        compiler = _compiler()
        modules = [str(file.relative_to(source)) for file in hot_modules(source / "capetable")]
        extensions = mypycify([*MYPY, *modules], opt_level=level, debug_level="0", multi_file=True, group_name=LIBRARY)
        library, *stubs = extensions
        library.sources = _by_package([Path(file) for file in library.sources])
        flags = library.extra_compile_args + (UNIX_FLAGS if compiler.compiler_type == "unix" else [])
        # mypyc puts the library's headers in its package's folder, and does not look for them there.
        headers = [*library.include_dirs, "build/capetable"]

        def compile_one(file: object) -> Any:
            return compiler.compile([str(file)], "build/objects", include_dirs=headers, extra_postargs=flags)[0]

        def link(names: list[str], sources: list[str]) -> None:
            first, *others = [name.replace(".", "/") + sysconfig.get_config_var("EXT_SUFFIX") for name in names]
            compiler.link_shared_object([objects[file].result() for file in sources], first)
            for other in others:
                shutil.copy(first, other)

        targets = [([library.name], list(map(str, library.sources))), *_joined(stubs)]
        files = [file for _, sources in targets for file in sources]
        files.sort(key=lambda file: Path(file).stat().st_size, reverse=True)
        pool = ThreadPoolExecutor(os.cpu_count())
        try:
            objects = {file: pool.submit(compile_one, file) for file in files}
            list(pool.map(lambda target: link(*target), targets))
        finally:
            pool.shutdown(cancel_futures=True)


def _compiler() -> Any:
    """The C compiler, as setuptools sets it up to build an empty extension. If it cannot, that shows at once."""
    Path("probe.c").write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n")
    command: Any = Distribution({"ext_modules": [Extension("probe", ["probe.c"])]}).get_command_obj("build_ext")
    command.ensure_finalized()
    command.run()
    return command.compiler


def _by_package(files: list[Path]) -> list[str]:
    """Join each package's C files into one, within which the compiler can inline. mypyc's own runtime is one more."""
    units: dict[str, list[bytes]] = defaultdict(list)
    for file in files:
        units[file.name.rpartition("___")[0]].append(file.read_bytes())
    for package, parts in units.items():
        preamble = [SHORTCUTS.read_bytes()] if package else []
        Path(f"build/unit{package}.c").write_bytes(b"\n".join([*preamble, *parts]))
    return [f"build/unit{package}.c" for package in units]


def _joined(stubs: list[Any]) -> Iterator[tuple[list[str], list[str]]]:
    """Modules, and their one C file. Python calls the function named after a module, so one stub serves a package."""
    packages: dict[str, list[Any]] = defaultdict(list)
    for stub in stubs:
        packages[stub.name.rpartition(".")[0]].append(stub)
    for package, members in packages.items():
        file = Path(f"build/stubs.{package}.c")
        with file.open("wb") as unit:
            for number, stub in enumerate(members):
                # Each also defines this name, which nothing calls.
                unit.write(f"\n#undef PyInit___init__\n#define PyInit___init__ unused_{number}\n".encode())
                unit.write(Path(stub.sources[0]).read_bytes())
        yield [stub.name for stub in members], [str(file)]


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
