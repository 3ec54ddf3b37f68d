"""A player's settings, decks, packs and pictures. The page gives each its shape, and the server keeps it as text."""

import json
from typing import Final, Literal, NamedTuple

from capetable.tables import tokens

Kind = Literal["setting", "deck", "pack", "picture"]
ID_LENGTH: Final = 128
# A picture arrives before the pack that names it, so one that no pack names is kept for this long.
UNUSED_PICTURE_SECONDS: Final = 3600


class Document(NamedTuple):
    kind: Kind
    id: str
    # Counts its changes.
    revision: int
    # The `writer` and the `sequence` of the `Edit` that was stored last.
    writer: str
    sequence: int
    updated: int
    body: str


class Edit(NamedTuple):
    kind: Kind
    id: str
    # None deletes the document.
    body: str | None
    # The revision that the writer began from, or 0 for a new document.
    base: int
    # A random name for the browser, and a number that grows with each of that browser's edits.
    writer: str
    sequence: int


def is_outdated(edit: Edit, stored: Document) -> bool:
    """Whether a later edit from the same browser has overtaken it, as one from another tab can."""
    return edit.writer == stored.writer and edit.sequence < stored.sequence


def conflicts(edit: Edit, stored: Document | None) -> bool:
    """Whether an edit would overwrite work that its writer has not seen. A setting simply takes its latest value."""
    if stored is None or edit.kind == "setting" or edit.body == stored.body:
        return False
    return edit.base != stored.revision and edit.writer != stored.writer


def copy_id(document_id: str, writer: str, base: int) -> str:
    """Where a conflicting edit goes. It is the same each time, so that the writer's further edits follow it."""
    return f"{document_id[: ID_LENGTH - 9]}-{tokens.hashed(f'{document_id} {writer} {base}')[:8]}"


def picture_ids(pack_body: str) -> dict[str, str]:
    """The ids of a pack's pictures, by the names that the pack has for them."""
    pack = json.loads(pack_body)
    pictures = pack.get("pictures") if isinstance(pack, dict) else None
    return {name: str(picture) for name, picture in pictures.items()} if isinstance(pictures, dict) else {}
