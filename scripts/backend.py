"""The build backend: setuptools, with the page and the compiled engines built into each wheel."""

import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import chdir, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final

from setuptools import build_meta

import cache
import native
import node
from project import ROOT, copy_sources, sources

Settings = dict[str, str | list[str] | None] | None

# setuptools tags a wheel for its platform only if it believes that it has extensions to build.
NATIVE_SETUP: Final = """
from setuptools import Distribution, setup

class Native(Distribution):
    def has_ext_modules(self):
        return True

setup(distclass=Native)
"""

# An editable install is plain Python. ./check builds its page.
build_editable = build_meta.build_editable
prepare_metadata_for_build_editable = build_meta.prepare_metadata_for_build_editable
prepare_metadata_for_build_wheel = build_meta.prepare_metadata_for_build_wheel


def get_requires_for_build_wheel(config_settings: Settings = None) -> list[str]:
    return [*node.requirements(), *native.requirements()]


def build_wheel(wheel_directory: str, config_settings: Settings = None, metadata_directory: str | None = None) -> str:
    destination = Path(wheel_directory).resolve()
    with _clean_copy() as copy, ThreadPoolExecutor() as pool:
        # The page is made from the cards and the credits too, but from no Python.
        inputs = [copy / file.relative_to(ROOT) for file in sources() if file.suffix != ".py"]
        compiling = pool.submit(native.add_extensions, copy)
        cache.add("page", copy, inputs, None, lambda: _build_page(copy))
        if reason := compiling.result():
            print(f"Capetable will run as pure Python, with slower bots: {reason}.", file=sys.stderr)
            # pip hides that line, so `capetable --version` repeats the reason.
            (copy / "src/capetable/cli/why-pure.txt").write_text(reason, encoding="utf-8")
        else:
            (copy / "setup.py").write_text(NATIVE_SETUP)
        return build_meta.build_wheel(str(destination), config_settings)


def build_sdist(sdist_directory: str, config_settings: Settings = None) -> str:
    destination = Path(sdist_directory).resolve()
    with _clean_copy():
        return build_meta.build_sdist(str(destination), config_settings)


def _build_page(copy: Path) -> list[Path]:
    try:
        node.install_packages(copy / "web")
        node.npm(copy / "web", "run", "build")
    except subprocess.CalledProcessError:
        raise SystemExit("The page could not be built: see npm's message above.") from None
    return [file for file in (copy / "src/capetable/server/page").rglob("*") if file.is_file()]


@contextmanager
def _clean_copy() -> Iterator[Path]:
    """Works in a clean copy, because in the checkout setuptools would ship an earlier build's leftovers."""
    with TemporaryDirectory(prefix="capetable-", ignore_cleanup_errors=True) as folder, chdir(folder):
        copy_sources(Path(folder))
        yield Path(folder)
