"""Decodes a deck file's bytes into numbered lines."""

import csv
import re
from io import StringIO
from typing import Final

from capetable.core.decks import LIST_BYTES
from capetable.core.text_files import OLD_OFFICE, ZIP, binary_kind, decode
from capetable.games.smash_masters.decks.documents import Rows, UnreadableError, read_page, read_sheets

# Under the 4,300 digits that Python will turn into a number.
LONGEST_LINE: Final = 4000

_BREAK: Final = re.compile("\r{0,2}\n|[\r\x0b\x85\u2028\u2029]")
_CONTROL: Final = re.compile("[\x00-\x08\x0e-\x19\x1b-\x1f]")
# What a terminal leaves in text that is saved from it.
_COLOUR: Final = re.compile(r"\x1b\[[0-9;]{0,20}m")
_HTML: Final = re.compile(r"</(table|tr|li|html)>", re.IGNORECASE)
_MEND: Final = "Save the list as plain text, CSV or a spreadsheet, or copy and paste it."

# Each with its number, from 1.
Lines = list[tuple[int, str]]


def sheets_of(source: bytes | str) -> dict[str, Lines]:
    """The lines of each of a spreadsheet's sheets, by its name. Any other file is one sheet."""
    data = source.encode(errors="replace") if isinstance(source, str) else source
    if len(data) > LIST_BYTES:
        raise UnreadableError("This is too large for a deck list: the limit is 1 MB.")
    sheets = read_sheets(data) if data.startswith((ZIP, OLD_OFFICE)) else None
    if sheets is not None:
        return {name: _sheet_lines(rows) for name, rows in sheets.items()} or {"": []}
    if kind := binary_kind(data):
        raise UnreadableError(f"This is {kind}: a binary file, not plain text or a readable spreadsheet. {_MEND}")
    return {"": _text_lines(data)}


def _sheet_lines(rows: Rows) -> Lines:
    """As the spreadsheet would save them with tabs, a line for each row."""
    text = StringIO()
    csv.writer(text, delimiter="\t").writerows(
        [" ".join(_CONTROL.sub("", cell).split()) for cell in row] for row in rows
    )
    return list(enumerate(text.getvalue().splitlines(), 1))


def _text_lines(data: bytes) -> Lines:
    text = _COLOUR.sub("", decode(data))
    if _CONTROL.search(text):
        raise UnreadableError(f"This is a binary file, not text. {_MEND}")
    text = _BREAK.sub("\n", text.replace("\ufeff", ""))
    if not text.strip():
        raise UnreadableError("The list is empty. Write a card on each line.")
    return _sheet_lines(read_page(text)) if _HTML.search(text) else list(enumerate(text.split("\n"), 1))
