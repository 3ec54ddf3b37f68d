"""The errors that a caller can mend, and the words that help them to."""

from collections.abc import Iterable, Mapping
from typing import Any

from rapidfuzz import fuzz, process, utils


class IllegalAction(ValueError):  # noqa: N818 - reads as the rules do
    """The rules refuse a move. The state is as it was."""


class PackError(ValueError):
    """A card pack cannot be used."""


class SaveError(ValueError):
    """A save cannot be opened."""


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known name, with a leading space; or nothing."""
    match = process.extractOne(word, list(known), scorer=fuzz.ratio, processor=utils.default_process, score_cutoff=65)
    return f" Did you mean {match[0]!r}?" if match else ""


def faults(errors: Iterable[Mapping[str, Any]]) -> list[str]:
    """One plain line for each thing that pydantic refused."""
    lines = []
    for fault in errors:
        message = fault["msg"].removeprefix("Value error, ")
        lines.append(f"{'.'.join(map(str, fault['loc']))}: {message}" if fault["loc"] else message)
    return lines
