"""The card editor's work on the server. None of it belongs on the event loop.

The editor holds a whole pack, so that each card is edited as it stands. A file that extends the standard pack is made
whole on the way in, and is cut back to its own cards on the way out.
"""

import json
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from io import BytesIO
from typing import Any, Final
from zipfile import ZipFile

from pydantic_core import to_json

from capetable import games
from capetable.core.errors import Fault, PackError
from capetable.core.game import Game
from capetable.core.packs import slug, stable_id
from capetable.core.packs.drafts import Draft
from capetable.core.packs.files import read_zip, write_zip
from capetable.core.packs.limits import MAX_FILES, MAX_VALUES, value_faults
from capetable.core.packs.pictures import decoded
from capetable.core.packs.schema_errors import tables, without_nulls
from capetable.core.text_files import binary_kind
from capetable.server.api import catalogue
from capetable.server.api.pack_diff import pack_diff
from capetable.server.api.page_schemas import LeftOut
from capetable.tables.packs import standard_game

Data = dict[str, Any]

MOST_FAULTS: Final = 200
# Leaving a Character out faults their Super, and that faults their deck.
MOST_MENDS: Final = 4


@cache
def kit(name: str) -> bytes:
    game = standard_game(name)
    return to_json({"schema": game.pack_schema.model_json_schema(), "standard": game.pack.data})


def read_json(body: bytes) -> Data:
    # Reading JSON holds up every thread, and pictures have no such marks in them.
    if sum(body.count(mark) for mark in (b",", b"[", b"{")) > 4 * MAX_VALUES:
        raise PackError(f"The pack has more than {MAX_VALUES:,} values.")
    try:
        data = json.loads(body)
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict):
        raise PackError("This is not a pack: it is not a whole JSON object.")
    return data


def read(body: bytes) -> Draft:
    """A zip file, a TOML file, a draft as JSON, or a folder as `{"files": {name: base64}}`."""
    if binary_kind(body) or not body[:100].removeprefix(b"\xef\xbb\xbf").lstrip().startswith(b"{"):
        return read_zip(body)
    data = read_json(body)
    files = data.get("files")
    if not isinstance(files, dict):
        return Draft(data)
    if len(files) > MAX_FILES or not all(name.isprintable() and 0 < len(name) < 1000 for name in files):
        raise PackError(f"A pack's folder holds up to {MAX_FILES} files, with plain names.")
    with ZipFile(zipped := BytesIO(), "w") as archive:
        for name, text in files.items():
            archive.writestr(name, decoded(text))
    return read_zip(zipped.getvalue())


def made_whole(draft: Draft) -> Data:
    """It may have faults, since work in progress is kept in files too; but not if any of it would be lost."""
    if not any(value_faults(draft.data)):
        _identify_renamed(draft.data)
    try:
        return games.from_draft(draft).pack.data
    except PackError:
        name = draft.data.get("game")
        if any(value_faults(draft.data)) or name not in list(games.GAMES) or draft.data.get("format") != 1:
            raise
        data, standard = without_nulls(draft.data), standard_game(name).pack.data
        pictures = data.pop("pictures", {})
        if "extends" not in data and sum(key in data for key in standard) <= len(standard) // 2 + 1:
            raise
        extension = games.GAMES[name].pack_extension(standard, data)
        if extension.faults or not isinstance(pictures, dict) or not all(map(decoded, pictures.values())):
            raise
        return {**extension.whole, "pictures": pictures}


def check(draft: Data) -> Data:
    """Its faults; and its cards, as far as they can be drawn with the faulty ones left aside."""
    game, faults = _tried(draft)
    shown = [{"message": each.message, "place": each.place or ()} for each in faults[:MOST_FAULTS]]
    if game is None and draft.get("game") in list(games.GAMES) and not any(value_faults(draft)):
        standard, mended = standard_game(draft["game"]).pack.data, draft
        for _ in range(MOST_MENDS):
            game, faults = _tried(mended := _mended(mended, faults, standard))
            if game is not None:
                break
    return {"faults": shown, "catalogue": game and catalogue.catalogue(game)}


def finished_part(draft: Data) -> tuple[Game | None, list[LeftOut]]:
    """The pack without its faulty cards and whatever needs them, and those. No game, if it cannot do without them."""
    left_out: list[LeftOut] = []
    for _ in range(MOST_MENDS + 1):
        game, faults = _tried(draft)
        if game is not None:
            return game, left_out
        places = {(fault.place or ())[:2] for fault in faults}
        faulty = {place: entry for key in draft for place, entry in tables(draft, key) if place in places}
        if any(value_faults(draft)) or not all(place in faulty and len(place) == 2 for place in places):
            break
        left_out += [
            {"kind": str(place[0]), "name": str(entry.get("name", "")), "stable_id": stable_id(entry)}
            for place, entry in faulty.items()
        ]
        draft = draft | {
            str(key): [entry for at, entry in enumerate(draft[str(key)]) if (key, at) not in faulty]
            for key, _ in faulty
        }
    return None, []


def zipped(draft: Data) -> bytes:
    """Only what differs from the standard pack, if that gives the same cards again."""
    with suppress(PackError):
        game = games.from_draft(draft)
        draft = pack_diff(game, standard_game(game.name).pack.data) or draft
    return write_zip(draft)


def _identify_renamed(table: Data) -> None:
    """A whole pack has no `replaces`, so the editor needs an id to know which standard card each renamed one was."""
    for key in table:
        for _, entry in tables(table, key):
            old_name = entry.get("replaces")
            if isinstance(old_name, str) and slug(old_name) != slug(str(entry.get("name", old_name))):
                entry.setdefault("id", old_name)
            _identify_renamed(entry)


def _tried(draft: Data) -> tuple[Game | None, list[Fault]]:
    try:
        return games.from_draft(draft), []
    except PackError as error:
        return None, error.faults


def _mended(draft: Data, faults: list[Fault], standard: Mapping[str, Any]) -> Data:
    """Each faulty part gives way to the standard one that it was made from, or to nothing."""
    mended = dict(draft)
    places = {fault.place[:2] for fault in faults if fault.place}
    for key in {str(place[0]) for place in places}:
        theirs, ours = draft.get(key), standard.get(key)
        indices = {place[-1] for place in places if place[0] == key}
        if isinstance(theirs, list) and isinstance(ours, list) and key not in indices:
            mended[key] = [_spare(entry, at, ours) if at in indices else entry for at, entry in enumerate(theirs)]
        else:
            mended[key] = ours
    return dict(without_nulls(mended))


def _spare(entry: object, index: int, ours: list[Data]) -> Data | None:
    """It keeps the entry's name, which other cards may give. Entries with no names go by their places."""
    if isinstance(entry, dict) and "name" in entry:
        names = {key: entry[key] for key in ("name", "id") if key in entry}
        spares = [each | names for each in ours if stable_id(each) == stable_id(entry)]
    else:
        spares = ours[index : index + 1]
    return spares[0] if spares and spares[0] != entry else None
