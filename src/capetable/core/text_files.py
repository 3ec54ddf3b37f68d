"""Turns a user's file into text, and recognises binary files so that an error can name their kind."""

import json
from codecs import BOM_UTF8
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


def decode(data: bytes) -> str:
    """The text of a file in UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark."""
    # Not charset-normalizer, whose guess takes some valid UTF-8, such as `name = "5€ deck"`, for Windows-1252.
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        return data.removeprefix(BOM_UTF8).decode("cp1252", "replace")
