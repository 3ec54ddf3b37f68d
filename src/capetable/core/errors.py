"""The errors raised for illegal moves, faulty packs and damaged saves, and helpers that word them."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass
from typing import Any

from rapidfuzz import fuzz, process, utils


class IllegalAction(ValueError):  # noqa: N818 - reads as the rules do
    """The rules refuse a move. The state is unchanged."""


# The keys and indices that lead to a value in a pack.
KeyPath = tuple[str | int, ...]


@dataclass(frozen=True)
class CardName:
    kind: str
    name: str


@dataclass(frozen=True)
class Fault:
    """One thing wrong with a pack."""

    message: str
    suggestion: str | None = None
    file: str | None = None
    line: int | None = None
    card: CardName | None = None
    # The keys inside the card; with no card, from the top.
    path: KeyPath | None = None
    # The keys from the top of the draft. None if the fault lies in something that the draft inherits.
    place: KeyPath | None = None

    def data(self) -> dict[str, Any]:
        return {key: list(value) if isinstance(value, tuple) else value for key, value in asdict(self).items()}

    def __str__(self) -> str:
        file = f"{self.file}:{self.line}" if self.line else self.file
        card = f"{self.card.kind} {self.card.name!r}" if self.card else ""
        what = f"{card} {'.'.join(map(str, self.path or ()))}".strip()
        return ": ".join(filter(None, [file, what, f"{self.message} {self.suggestion or ''}".strip()]))


class PackError(ValueError):
    """A card pack cannot be used. `faults` lists every reason."""

    def __init__(self, *faults: Fault | str) -> None:
        super().__init__(*faults)
        self.faults = [Fault(fault) if isinstance(fault, str) else fault for fault in faults]

    def __str__(self) -> str:
        return "\n".join(["This pack has faults:"] * (len(self.faults) > 1) + [str(fault) for fault in self.faults])


class SaveError(ValueError):
    """A save cannot be opened."""


def did_you_mean(word: str, known: Iterable[str], least: int = 65) -> str:
    """Suggests the nearest known name, after a space, if its similarity reaches `least` out of 100."""
    match = process.extractOne(
        word, list(known), scorer=fuzz.ratio, processor=utils.default_process, score_cutoff=least
    )
    return f" Did you mean {match[0]!r}?" if match else ""


def faults(errors: Iterable[Mapping[str, Any]]) -> list[str]:
    """Returns a plain line for each of pydantic's errors."""
    lines = []
    for fault in errors:
        message = fault["msg"].removeprefix("Value error, ")
        lines.append(f"{'.'.join(map(str, fault['loc']))}: {message}" if fault["loc"] else message)
    return lines
