"""Reads the rows of a spreadsheet (.xlsx, .ods or .xls) or a saved web page.

A file of a few kB can make either parser ask for gigabytes, and calamine aborts its process if it cannot have them.
So this module runs itself as a child process, with a limit on time and, on Linux, on memory. A process pool will not
do: its workers import the main program again, which would run a user's script twice.
"""

import json
import logging
import subprocess
import sys
from io import BytesIO
from typing import Final
from zipfile import BadZipFile, ZipFile, is_zipfile

MAX_UNPACKED_BYTES: Final = 10_000_000
MAX_CELLS: Final = 200_000
MAX_LETTERS: Final = 1_000_000
MAX_MEMORY_BYTES: Final = 256 * 1024 * 1024
TIMEOUT: Final = 10
_NO_SPREADSHEET: Final = 3
_REFUSED: Final = 4
# What Rust prints when calamine runs out of memory, or gives up on a file.
_CALAMINE_FAILURES: Final = (b"memory allocation of", b"panicked at")
_READER_FAILED: Final = "Capetable’s {} reader failed, and has logged why. Save the list as CSV instead."
_TOO_LARGE: Final = "This {} is too large for a deck list, or damaged. Copy the list to the top of a new one."
# Inside a table's row, a paragraph is part of its cell.
_LINE_ELEMENTS: Final = "tr, :is(li, p, br, div, h1, h2, h3, h4, h5, h6, caption, table, dt, dd):not(tr *)"
_LINE_END: Final = "\x02"
_CELL_END: Final = "\x03"

logger: Final = logging.getLogger("capetable")

Rows = list[list[str]]


class UnreadableError(ValueError):
    """The file cannot be a deck list."""


def read_sheets(data: bytes) -> dict[str, Rows] | None:
    """Returns the visible, non-empty sheets by name, or None if the data is not a spreadsheet."""
    try:
        members = ZipFile(BytesIO(data)).infolist() if is_zipfile(BytesIO(data)) else []
    except (BadZipFile, ValueError, NotImplementedError):
        return None
    if sum(member.file_size for member in members) > MAX_UNPACKED_BYTES:
        raise UnreadableError(_TOO_LARGE.format("spreadsheet"))
    return _read_in_child("spreadsheet", data)


def read_page(html: str) -> Rows:
    """Returns a row for each paragraph, list item or table row that has text."""
    return (_read_in_child("web page", html.encode()) or {}).get("", [])


def _read_in_child(kind: str, data: bytes) -> dict[str, Rows] | None:
    try:
        child = subprocess.run([sys.executable, "-P", __file__, kind], input=data, capture_output=True, timeout=TIMEOUT)
    except subprocess.TimeoutExpired:
        raise UnreadableError(_TOO_LARGE.format(kind)) from None
    if child.returncode == _NO_SPREADSHEET:
        return None
    if child.returncode == _REFUSED or any(words in child.stderr for words in _CALAMINE_FAILURES):
        raise UnreadableError(_TOO_LARGE.format(kind))
    if child.returncode:
        output = child.stderr.decode(errors="replace")
        logger.error("The %s reader ended with status %d.\n%s", kind, child.returncode, output)
        raise UnreadableError(_READER_FAILED.format(kind))
    sheets: dict[str, Rows] = json.loads(child.stdout)
    return sheets


def _text(cell: object) -> str:
    """Converts a cell to text. A whole number loses its `.0`, and an error such as #REF! is kept to be reported."""
    return f"{cell:.15g}" if isinstance(cell, float) else str(getattr(cell, "value", cell))


def _parse_spreadsheet(data: bytes) -> dict[str, Rows]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    try:
        book = CalamineWorkbook.from_filelike(BytesIO(data))
    except CalamineError:
        sys.exit(_NO_SPREADSHEET)
    sheets: dict[str, Rows] = {}
    cells = 0
    for name in [each.name for each in book.sheets_metadata if each.visible == SheetVisibleEnum.Visible]:
        try:
            sheet = book.get_sheet_by_name(name, load_merged_cells=False)
        except CalamineError:
            sys.exit(_REFUSED)
        last_row, last_column = sheet.end or (0, 0)
        if (cells := cells + (last_row + 1) * (last_column + 1)) > MAX_CELLS:
            sys.exit(_REFUSED)
        rows = sheet.to_python(skip_empty_area=False, preserve_errors=True)
        sheets[name] = [[_text(cell) for cell in row] for row in rows]
    if sum(len(cell) for rows in sheets.values() for row in rows for cell in row) > MAX_LETTERS:
        sys.exit(_REFUSED)
    return {name: rows for name, rows in sheets.items() if any(map(any, rows))}


def _parse_page(data: bytes) -> dict[str, Rows]:
    from selectolax.lexbor import LexborHTMLParser, SelectolaxError

    try:
        # HTML ignores rows that were copied without their table.
        page = LexborHTMLParser(data if b"<table" in data.lower() else b"<table>" + data)
        page.strip_tags(["script", "style", "title"])
        for element in page.css(_LINE_ELEMENTS):
            element.insert_before(_LINE_END)
            element.insert_after(_LINE_END)
        for cell in page.css("td, th"):
            cell.insert_after(_CELL_END)
        lines = page.text().split(_LINE_END)
    except SelectolaxError:
        sys.exit(_REFUSED)
    rows = [[cell.strip() for cell in line.rstrip().removesuffix(_CELL_END).split(_CELL_END)] for line in lines]
    return {"": [row for row in rows if any(row)]}


if __name__ == "__main__":
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY_BYTES, MAX_MEMORY_BYTES))
    parse = _parse_spreadsheet if sys.argv[1] == "spreadsheet" else _parse_page
    try:
        json.dump(parse(sys.stdin.buffer.read()), sys.stdout)
    except MemoryError:
        sys.exit(_REFUSED)
