"""`DeckBuilder`, the interface of a game whose players bring their own decks. A deck is JSON data."""

import os
from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any, ClassVar, Final, NamedTuple

from typing_extensions import TypedDict

from capetable.core.state import State

LIST_BYTES: Final = 1_000_000

# A deck in the form that the option `decks` takes, though it may be unfinished.
DeckDraft = Mapping[str, Any]


class DeckRemark(TypedDict):
    # The line in the deck list, from 1. None if the remark is about the whole deck.
    line: int | None
    message: str


def in_words(remark: DeckRemark) -> str:
    return remark["message"] if remark["line"] is None else f"Line {remark['line']}: {remark['message']}"


class UnreadLine(TypedDict):
    """A line of a list whose card is not in the deck that was read."""

    message: str
    # The name of the card that was probably meant, and how many of it.
    card: str | None
    copies: int


class DeckReading(TypedDict):
    name: str
    # The cards that were understood.
    deck: dict[str, Any]
    # The deck is legal if there are none.
    problems: list[DeckRemark]
    notes: list[DeckRemark]
    # The problems about lines whose cards are missing from `deck`.
    unread: list[UnreadLine]


class DeckTip(TypedDict):
    message: str
    # The ids of the cards to add or remove, to follow the tip.
    add: list[str]
    remove: list[str]


class DeckGuide(TypedDict):
    limits: dict[str, int]
    # The ids of the cards that do each thing.
    tags: dict[str, list[str]]


class SwapPool(NamedTuple):
    """Any card in `leaving` may be swapped for any in `joining`. A card is there once for each copy that may move."""

    leaving: list[str]
    joining: list[str]
    # The chance of winning that each card is expected to add, before any game is played; and how far out that may be.
    priors: dict[str, float]
    uncertainty: float


class DeckListing(NamedTuple):
    """A presorted deck, as `capetable deck show` prints it."""

    title: str
    plan: str
    deck: dict[str, Any]
    # Under each heading, a row for each card: its name, what it belongs to, and its rules text.
    sections: dict[str, list[tuple[str, str, str]]]
    # The cards that are only counted, in words.
    basics: str


class DeckBuilder(ABC):
    # Sentences for the command line: where the standard pack's decks come from, and which cards swap together.
    standard_note: ClassVar[str]
    swap_note: ClassVar[str]

    @abstractmethod
    def guide(self) -> DeckGuide: ...

    @abstractmethod
    def read(self, source: bytes | str) -> DeckReading:
        """Reads a deck list as people write them. It never raises: whatever is wrong is among the problems."""

    def read_file(self, file: Path) -> DeckReading:
        try:
            with file.open("rb") as stream:
                return self.read(stream.read(LIST_BYTES + 1))
        except OSError as error:
            raise ValueError(f"cannot read {file}: {error.strerror}.") from None

    def legal_file(self, file: Path) -> DeckDraft:
        reading = self.read_file(file)
        if reading["problems"]:
            raise ValueError("\n  ".join([f"{file} is not a legal deck.", *map(in_words, reading["problems"])]))
        return reading["deck"]

    def named(self, word: str) -> tuple[str, DeckDraft | None]:
        """Looks up a presorted deck or a deck file. Returns its name, and for a file the legal deck in it."""
        try:
            return self.presorted_name(word), None
        except ValueError as error:
            if not os.path.exists(word):  # noqa: PTH110 - `Path` raises for a name that no file could have
                raise ValueError(f"{error} No file has that name either.") from None
        return word, self.legal_file(Path(word))

    @abstractmethod
    def presorted_name(self, word: str) -> str:
        """The name of the presorted deck that somebody typed. Raises `ValueError` if there is none."""

    @abstractmethod
    def listing(self, name: str) -> DeckListing: ...

    @abstractmethod
    def summary(self, deck: DeckDraft) -> list[str]:
        """A deck's cards in a few lines, or none if it is empty."""

    @abstractmethod
    def as_json(self, deck: DeckDraft) -> dict[str, Any]:
        """A deck as the command line's `--json` gives it."""

    @abstractmethod
    def write(self, deck: DeckDraft, name: str = "") -> str:
        """Writes a deck list that `read` can read back."""

    @abstractmethod
    def problems(self, deck: DeckDraft) -> list[str]:
        """Lists why a deck is not legal. This and the methods below raise `ValueError` for malformed data."""

    @abstractmethod
    def advise(self, deck: DeckDraft) -> list[DeckTip]: ...

    @abstractmethod
    def presorted(self) -> dict[str, DeckDraft]: ...

    @abstractmethod
    def swap_pools(self, deck: DeckDraft, pins: Collection[str]) -> list[SwapPool]:
        """The swaps that keep a legal deck legal, and keep the pinned cards in it."""

    @abstractmethod
    def swapped(self, deck: DeckDraft, swaps: list[tuple[str, str]]) -> DeckDraft:
        """Applies swaps, each a card that leaves and one that joins. A card that depends on another follows it."""

    @abstractmethod
    def lead(self, state: State) -> float:
        """By how much the first of two seats has won a game, from -1 to 1."""
