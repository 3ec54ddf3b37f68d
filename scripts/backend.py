"""The build backend: setuptools, with the page built into each wheel."""

import subprocess
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from setuptools import build_meta

import node
from project import copy_sources

Settings = dict[str, str | list[str] | None] | None

# An editable install is plain Python. ./check builds its page.
build_editable = build_meta.build_editable
prepare_metadata_for_build_editable = build_meta.prepare_metadata_for_build_editable
prepare_metadata_for_build_wheel = build_meta.prepare_metadata_for_build_wheel


def get_requires_for_build_wheel(config_settings: Settings = None) -> list[str]:
    return node.requirements()


def build_wheel(wheel_directory: str, config_settings: Settings = None, metadata_directory: str | None = None) -> str:
    destination = Path(wheel_directory).resolve()
    with _clean_copy() as copy:
        try:
            node.install_packages(copy / "web")
            node.npm(copy / "web", "run", "build")
        except subprocess.CalledProcessError:
            raise SystemExit("The page could not be built: see npm's message above.") from None
        return build_meta.build_wheel(str(destination), config_settings)


def build_sdist(sdist_directory: str, config_settings: Settings = None) -> str:
    destination = Path(sdist_directory).resolve()
    with _clean_copy():
        return build_meta.build_sdist(str(destination), config_settings)


@contextmanager
def _clean_copy() -> Iterator[Path]:
    """In the checkout, setuptools would ship whatever an earlier build had left in build/."""
    with TemporaryDirectory(prefix="capetable-", ignore_cleanup_errors=True) as folder, chdir(folder):
        copy_sources(Path(folder))
        yield Path(folder)
