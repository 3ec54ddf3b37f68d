"""Command-line options that several commands share."""

import secrets
from pathlib import Path
from typing import Annotated

import typer

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
PackFolder = Annotated[Path | None, typer.Option("--pack", metavar="DIR", help="Other cards.")]


def seed_or_random(seed: int | None) -> int:
    """Returns the given seed, or else a random one that is short enough to type again."""
    return secrets.randbelow(1_000_000) if seed is None else seed
