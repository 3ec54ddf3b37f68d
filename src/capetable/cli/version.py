"""The option `capetable --version`, which also says whether the engines are compiled."""

from importlib.machinery import EXTENSION_SUFFIXES
from importlib.metadata import version
from importlib.resources import files
from typing import Annotated

import typer

from capetable.core import state


def build() -> str:
    """Says whether the engines are compiled. A pure wheel also gives the reason why they are not."""
    if str(state.__file__).endswith(tuple(EXTENSION_SUFFIXES)):
        return "compiled"
    note = files("capetable.cli") / "why-pure.txt"
    return f"pure Python, with slower bots: {note.read_text('utf-8')}" if note.is_file() else "pure Python"


def _show(asked: bool) -> None:
    if asked:
        print(f"Capetable {version('capetable')}, {build()}")
        raise typer.Exit


def option(
    asked: Annotated[
        bool, typer.Option("--version", callback=_show, help="Show the version, and whether the engines are compiled.")
    ] = False,
) -> None:
    """Declares the option. Typer takes the whole program's options from a callback."""
