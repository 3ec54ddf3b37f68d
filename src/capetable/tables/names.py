"""Players' names: the bots' names, and the check that a reader can tell a new name from all the others."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Annotated, Final

from confusable_homoglyphs.confusables import confusables_data
from pydantic import AfterValidator, StringConstraints

from capetable import bots
from capetable.tables.table import RefusedError

BOT_NAMES: Final = ("Dynamo", "Sprocket", "Gizmo", "Rivet", "Piston", "Widget", "Ratchet", "Solder")
# What the table writes where a name would stand.
RESERVED: Final = ("You", "Your", "The host", "A spectator", "Open seat", "Empty seat")

# What draws nothing, beyond the format characters: Unicode's other default ignorables, and the blank Braille cell.
_BLANK: Final = re.compile(
    r"[\s\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2065\u2800\u3164\ufe00-\ufe0f\uffa0\ufff0-\ufff8"
    r"\U000e0000-\U000e0fff]"
)
# These can show a name, and the sentence round it, backwards.
_REORDERING: Final = re.compile(r"[\u202a-\u202e\u2066-\u2069]")


def _one_line(text: str) -> str:
    if any(unicodedata.category(letter) in ("Cc", "Zl", "Zp") for letter in text):
        raise ValueError("it must be one line of plain text")
    return text


Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=40), AfterValidator(_one_line)]


def for_bots(taken: Iterable[str | None]) -> Iterator[str]:
    """The bots' names that are still free. Tables from older releases may have a person with one of them."""
    used = set(taken)
    yield from (name for name in BOT_NAMES if name not in used)
    while True:
        yield "Bot"


def check(name: str, others: Iterable[str | None] = ()) -> None:
    """Refuses a name that shows as nothing, or that looks like a reserved one, a bot's or one of `others`."""
    if all(unicodedata.category(letter).startswith("M") for letter in _visible(name)):
        raise RefusedError(422, "That name shows as nothing. Type one that the other players can read.")
    if _REORDERING.search(name):
        raise RefusedError(422, "That name has a hidden character that changes the direction of text. Type it afresh.")
    if alike := _look_alike(name, RESERVED):
        raise RefusedError(422, f"The table uses “{alike}” in its own sentences. Pick another name.")
    check_not_a_bot(name, [*BOT_NAMES, *bots.LEVELS], BOT_NAMES)
    if alike := _look_alike(name, filter(None, others)):
        raise RefusedError(409, f"That name is in use at this table, or looks like “{alike}”. Pick another.")


def check_not_a_bot(name: str, kinds: Iterable[str], bot_names: Iterable[str] = ()) -> None:
    """The table calls a bot by its name, and by its kind, as in "hard bot"."""
    if alike := _look_alike(name, [*bot_names, *(f"{kind} bot" for kind in kinds)]):
        raise RefusedError(422, f"“{alike}” is a bot’s name. Pick another, so that nobody takes you for a bot.")


def _look_alike(name: str, others: Iterable[str]) -> str | None:
    spellings = _spellings(name)
    return next((other for other in others if any(map(str.__eq__, spellings, _spellings(other)))), None)


def _spellings(name: str) -> list[str]:
    """The name in small letters, in capitals and as typed, since "I" is "i" and also looks like "l"."""
    visible = _visible(name)
    letters = "".join(letter for letter in visible if not unicodedata.category(letter).startswith("P")) or visible
    return [text.translate(_confusables()).casefold() for text in (letters.casefold(), letters.upper(), letters)]


def _visible(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name)
    return _BLANK.sub("", "".join(letter for letter in letters if unicodedata.category(letter) != "Cf"))


@cache
def _confusables() -> dict[int, str]:
    """One spelling for each set of letters that Unicode lists as confusable, such as the Latin and the Cyrillic A."""
    mapping: dict[int, str] = {}
    # The data lists each letter with its prototype, and the prototype with them all. So the longest lists come last.
    for first, rest in sorted(confusables_data.items(), key=lambda item: len(item[1])):
        alike = [first, *(each["c"] for each in rest)]
        # A digit comes before a letter, so that "I" and "l" become "1", which dropping the case keeps apart from "L".
        spelling = min(alike, key=lambda each: (not each.isascii(), -len(each), each))
        mapping |= {ord(letter): spelling for letter in alike if len(letter) == 1}
    return mapping
