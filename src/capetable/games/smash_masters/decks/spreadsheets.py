"""Reads the cells of an .xlsx, .ods or .xls file.

calamine allocates the whole rectangle between a sheet's farthest cells, and aborts its process if it cannot. A file
of 2 kB can ask for 3 GB, so this module runs itself as a child process, with a limit on time and, on Linux, on memory.
"""

import json
import logging
import subprocess
import sys
from io import BytesIO
from typing import Final
from zipfile import BadZipFile, ZipFile, is_zipfile

UNPACKED_BYTES: Final = 10_000_000
MOST_CELLS: Final = 200_000
MOST_LETTERS: Final = 1_000_000
MEMORY_BYTES: Final = 256 * 1024 * 1024
SECONDS: Final = 10
_NO_SPREADSHEET: Final = 3
_REFUSED: Final = 4
# What Rust prints when calamine runs out of memory, or gives up on a file.
_CALAMINE_FAILURES: Final = (b"memory allocation of", b"panicked at")
_READER_FAILED: Final = "Capetable’s spreadsheet reader failed, and has logged why. Save the list as CSV instead."
_TOO_LARGE: Final = "This spreadsheet is too large for a deck list, or damaged. Copy the list to the top of a new one."

logger: Final = logging.getLogger("capetable")

Rows = list[list[str]]


def read_sheets(data: bytes) -> dict[str, Rows] | None:
    """The visible sheets that hold anything, by name. None if it is no spreadsheet; a `ValueError` if unreadable."""
    try:
        members = ZipFile(BytesIO(data)).infolist() if is_zipfile(BytesIO(data)) else []
    except (BadZipFile, ValueError, NotImplementedError):
        return None
    if sum(member.file_size for member in members) > UNPACKED_BYTES:
        raise ValueError(_TOO_LARGE)
    try:
        child = subprocess.run(
            [sys.executable, "-P", __file__], input=data, capture_output=True, timeout=SECONDS, check=False
        )
    except subprocess.TimeoutExpired:
        raise ValueError(_TOO_LARGE) from None
    if child.returncode == _NO_SPREADSHEET:
        return None
    if child.returncode == _REFUSED or any(words in child.stderr for words in _CALAMINE_FAILURES):
        raise ValueError(_TOO_LARGE)
    if child.returncode:
        output = child.stderr.decode(errors="replace")
        logger.error("The spreadsheet reader ended with status %d.\n%s", child.returncode, output)
        raise ValueError(_READER_FAILED)
    sheets: dict[str, Rows] = json.loads(child.stdout)
    return sheets


def _text(cell: object) -> str:
    """A whole number loses its `.0`. An error such as #REF! is kept, so that it is reported."""
    return f"{cell:.15g}" if isinstance(cell, float) else str(getattr(cell, "value", cell))


def _print_sheets() -> None:
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_BYTES, MEMORY_BYTES))
    try:
        book = CalamineWorkbook.from_filelike(BytesIO(sys.stdin.buffer.read()))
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
        if (cells := cells + (last_row + 1) * (last_column + 1)) > MOST_CELLS:
            sys.exit(_REFUSED)
        rows = sheet.to_python(skip_empty_area=False, preserve_errors=True)
        sheets[name] = [[_text(cell) for cell in row] for row in rows]
    if sum(len(cell) for rows in sheets.values() for row in rows for cell in row) > MOST_LETTERS:
        sys.exit(_REFUSED)
    json.dump({name: rows for name, rows in sheets.items() if any(map(any, rows))}, sys.stdout)


if __name__ == "__main__":
    try:
        _print_sheets()
    except MemoryError:
        sys.exit(_REFUSED)
