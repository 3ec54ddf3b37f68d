"""Finds or installs PostgreSQL's programs for the tests. Run as a script, it prints their folder."""

import os
import re
import shutil
from pathlib import Path
from typing import Final

from environment import say
from project import ROOT
from system import apt_install, succeeds

OWN: Final = ROOT / ".venv/postgresql"
# Where Debian, Red Hat, Homebrew and Postgres.app keep them, off the PATH.
PLACES: Final = (
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
    "home/linuxbrew/.linuxbrew/opt/postgresql*/bin",
    "Applications/Postgres.app/Contents/Versions/*/bin",
)
ADVICE: Final = "Install PostgreSQL, or set CAPETABLE_POSTGRES to the folder that holds its initdb and postgres."


def find() -> Path | None:
    if setting := os.environ.get("CAPETABLE_POSTGRES"):
        if not _works(Path(setting)):
            raise SystemExit(f"CAPETABLE_POSTGRES is {setting!r}, where no PostgreSQL runs. {ADVICE}")
        return Path(setting).absolute()
    on_path = [Path(program).resolve().parent for program in [shutil.which("postgres")] if program]
    elsewhere = [folder for place in PLACES for folder in sorted(Path("/").glob(place), key=_version, reverse=True)]
    return next(filter(_works, [*on_path, *elsewhere, OWN / "bin"]), None)


def find_or_install() -> Path:
    if folder := find():
        return folder
    for install in (_install_debians, _install_homebrews, _install_conda_forges):
        if install() and (folder := find()):
            return folder
    raise SystemExit(f"No PostgreSQL could be installed for the tests. {ADVICE}")


def _works(folder: Path) -> bool:
    # A package of clients may have initdb without the server.
    return all(succeeds(str(folder / name), "--version", quiet=True) for name in ("initdb", "postgres"))


def _version(folder: Path) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", str(folder))]


def _install_debians() -> bool:
    return apt_install("postgresql")


def _install_homebrews() -> bool:
    if not shutil.which("brew"):
        return False
    say("Installing PostgreSQL with Homebrew")
    return succeeds("brew", "install", "postgresql@17")


def _install_conda_forges() -> bool:
    if not shutil.which("micromamba"):
        return False
    say("Installing PostgreSQL with micromamba")
    create = ["micromamba", "create", "--yes", "--quiet", "--prefix", str(OWN)]
    return succeeds(*create, "--override-channels", "--channel", "conda-forge", "postgresql")


if __name__ == "__main__":
    print(find() or "")
