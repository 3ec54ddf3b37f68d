"""Decodes a deck file's bytes into numbered lines."""

import csv
import html
import json
import re
from io import StringIO
from typing import Final

from capetable.core.decks import LIST_BYTES
from capetable.core.file_kinds import OLD_OFFICE, ZIP, binary_kind
from capetable.games.smash_masters.decks.spreadsheets import Rows, read_sheets

# Under the 4,300 digits that Python will turn into a number.
LONGEST_LINE: Final = 4000

_BREAK: Final = re.compile("\r{0,2}\n|[\r\x0b\x85\u2028\u2029]")
_CONTROL: Final = re.compile("[\x00-\x08\x0e-\x19\x1b-\x1f]")
# What a terminal leaves in text that is saved from it.
_COLOUR: Final = re.compile(r"\x1b\[[0-9;]{0,20}m")
_HTML: Final = re.compile(r"</(table|tr|li|html)>", re.IGNORECASE)
_TAG: Final = re.compile(r"(<[a-zA-Z/!?][^<>]*>)")
_BLOCK: Final = re.compile("/?(tr|li|p|br|div|h[1-6]|caption|table|dt|dd)/?")
_ROW_EDGES: Final = ("tr", "/tr", "/table")
_UNSEEN: Final = ("script", "style", "title")
_MEND: Final = "Save the list as plain text, CSV or a spreadsheet, or copy and paste it."

# Each with its number, from 1.
Lines = list[tuple[int, str]]


class UnreadableError(ValueError):
    """It is no deck list at all."""


def sheets_of(source: bytes | str) -> dict[str, Lines]:
    """The lines of each of a spreadsheet's sheets, by its name. Any other file is one sheet."""
    data = source.encode(errors="replace") if isinstance(source, str) else source
    if len(data) > LIST_BYTES:
        raise UnreadableError("This is too large for a deck list: the limit is 1 MB.")
    try:
        sheets = read_sheets(data) if data.startswith((ZIP, OLD_OFFICE)) else None
    except ValueError as error:
        raise UnreadableError(str(error)) from None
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
    try:
        # JSON's rule tells UTF-8, UTF-16 and UTF-32 apart, with or without a byte-order mark.
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    text = _COLOUR.sub("", text)
    if _CONTROL.search(text):
        raise UnreadableError(f"This is a binary file, not text. {_MEND}")
    text = _BREAK.sub("\n", text.replace("\ufeff", ""))
    if not text.strip():
        raise UnreadableError("The list is empty. Write a card on each line.")
    return _page_rows(text) if _HTML.search(text) else list(enumerate(text.split("\n"), 1))


def _page_rows(page: str) -> Lines:
    """A saved web page, as a browser would copy it: a line for each row or paragraph, and tabs between cells.

    `html.parser` takes minutes over some broken pages.
    """
    rows: list[tuple[int, list[str]]] = []
    line, tag, cells, begun = 1, "", 0, False
    for at, piece in enumerate(_TAG.split(page)):
        if at % 2:
            tag = piece[1:-1].split()[0].lower()
            # Inside a row, a paragraph is part of its cell.
            begun = begun and not (tag in _ROW_EDGES if cells else _BLOCK.fullmatch(tag))
            cells = 0 if tag in _ROW_EDGES else cells + (tag in ("td", "th"))
            if begun and tag in ("td", "th"):
                rows[-1][1].append("\t")
        elif tag not in _UNSEEN and piece:
            if not begun and piece.strip():
                blank = piece.count("\n", 0, len(piece) - len(piece.lstrip()))
                rows.append((line + blank, ["\t" * min(cells - 1, LONGEST_LINE)]))
                begun = True
            if begun:
                rows[-1][1].append(html.unescape(re.sub(r"\s+", " ", piece[:LONGEST_LINE])))
        line += piece.count("\n")
    return [(number, "".join(pieces)) for number, pieces in rows]
