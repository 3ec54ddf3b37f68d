"""Recognises binary files that were given where text was expected, so that an error can name the file's kind."""

from typing import Final

ZIP: Final = b"PK\x03\x04"
OLD_OFFICE: Final = b"\xd0\xcf\x11\xe0"
_KINDS: Final[dict[bytes | tuple[bytes, ...], str]] = {
    ZIP: "a zip archive or a document",
    OLD_OFFICE: "a document",
    b"%PDF-": "a PDF",
    b"{\\rtf": "rich text",
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a"): "a picture",
    (b"7z\xbc\xaf", b"Rar!\x1a", b"\x1f\x8b"): "an archive other than a zip file",
}


def binary_kind(data: bytes) -> str | None:
    """Such as "a PDF". None if it may be text."""
    return next((kind for start, kind in _KINDS.items() if data.startswith(start)), None)
