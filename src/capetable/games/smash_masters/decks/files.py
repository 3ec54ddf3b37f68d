"""Decodes a deck file's bytes into numbered lines."""

import csv
import re
from io import StringIO
from typing import Final

from capetable.core.decks import LIST_BYTES
from capetable.core.text_files import OLD_OFFICE, ZIP, binary_kind, decode
from capetable.games.smash_masters.decks.documents import Rows, UnreadableError, read_page, read_sheets

# This is below Python's limit of 4,300 digits for converting text to an integer.
MAX_LINE_LENGTH: Final = 4000

_BREAK: Final = re.compile("\r{0,2}\n|[\r\x0b\x85\u2028\u2029]")
_CONTROL: Final = re.compile("[\x00-\x08\x0e-\x19\x1b-\x1f]")
# The colour codes in text that was saved from a terminal.
_COLOUR: Final = re.compile(r"\x1b\[[0-9;]{0,20}m")
_HTML: Final = re.compile(r"</(table|tr|li|html)>", re.IGNORECASE)
_ADVICE: Final = "Save the list as plain text, CSV or a spreadsheet, or copy and paste it."

# Each line with its number, counted from 1.
Lines = list[tuple[int, str]]


def sheets_of(source: bytes | str) -> dict[str, Lines]:
    """Returns the lines of each sheet of a spreadsheet, by the sheet's name. Any other file is one sheet."""
    data = source.encode(errors="replace") if isinstance(source, str) else source
    if len(data) > LIST_BYTES:
        raise UnreadableError("This is too large for a deck list: the limit is 1 MB.")
    sheets = read_sheets(data) if data.startswith((ZIP, OLD_OFFICE)) else None
    if sheets is not None:
        return {name: _sheet_lines(rows) for name, rows in sheets.items()} or {"": []}
    if kind := binary_kind(data):
        raise UnreadableError(f"This is {kind}: a binary file, not plain text or a readable spreadsheet. {_ADVICE}")
    return {"": _text_lines(data)}


def _sheet_lines(rows: Rows) -> Lines:
    """Converts each row to a line of tab-separated values."""
    text = StringIO()
    csv.writer(text, delimiter="\t").writerows(
        [" ".join(_CONTROL.sub("", cell).split()) for cell in row] for row in rows
    )
    return list(enumerate(text.getvalue().splitlines(), 1))


def _text_lines(data: bytes) -> Lines:
    text = _COLOUR.sub("", decode(data))
    if _CONTROL.search(text):
        raise UnreadableError(f"This is a binary file, not text. {_ADVICE}")
    text = _BREAK.sub("\n", text.replace("\ufeff", ""))
    if not text.strip():
        raise UnreadableError("The list is empty. Write a card on each line.")
    return _sheet_lines(read_page(text)) if _HTML.search(text) else list(enumerate(text.split("\n"), 1))
