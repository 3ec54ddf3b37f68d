"""Players' documents on disk, within their quotas."""

from collections.abc import Collection
from typing import Final

from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, update

from capetable.players.documents import (
    UNUSED_PICTURE_SECONDS,
    Document,
    Edit,
    Kind,
    conflicts,
    copy_id,
    is_outdated,
    picture_ids,
)
from capetable.server.storage.queries import Queries, transaction
from capetable.server.storage.schema import documents
from capetable.tables import limits
from capetable.tables.table import RefusedError, now

_SELECT: Final = select(*(documents.c[name] for name in Document._fields))
_MB: Final = 1024 * 1024
FULL: Final = (
    f"Your profile is full: it can keep {limits.PROFILE_BYTES // _MB} MB, in {limits.DOCUMENTS:,} decks, packs, "
    "pictures and settings. Delete a pack that you no longer need."
)
SERVER_FULL: Final = "This server has no room for more decks and packs. Tell whoever runs it."
CHANGED: Final = "It has been changed on another device since, so it was not deleted."
LOST_PICTURE: Final = "The server does not have one of that pack’s pictures. Send it again."


class Documents(Queries):
    @transaction
    def of_kinds(self, connection: Connection, player_id: str, kinds: Collection[Kind]) -> list[Document]:
        return _of_kinds(connection, player_id, kinds)

    @transaction
    def get(self, connection: Connection, player_id: str, kind: Kind, document_id: str) -> Document | None:
        return _get(connection, player_id, kind, document_id)

    @transaction
    def used_bytes(self, connection: Connection, player_id: str) -> int:
        return _usage(connection, documents.c.player_id == player_id)[1]

    @transaction
    def save(self, connection: Connection, player_id: str, edit: Edit, is_local: bool) -> Document | None:
        """Returns what was stored. An edit that conflicts is stored as a copy, so both versions are kept."""
        stored = _get(connection, player_id, edit.kind, edit.id)
        if edit.body is None and conflicts(edit, stored):
            raise RefusedError(409, CHANGED)
        while conflicts(edit, stored):
            edit = edit._replace(id=copy_id(edit.id, edit.writer, edit.base), base=0)
            stored = _get(connection, player_id, edit.kind, edit.id)
        if stored and edit.kind != "picture" and (stored.body == edit.body or is_outdated(edit, stored)):
            return stored
        connection.execute(delete(documents).where(_is(player_id, edit.kind, edit.id)))
        saved = None
        if edit.body is not None:
            revision = max(edit.base, stored.revision if stored else 0) + 1
            saved = Document(edit.kind, edit.id, revision, edit.writer, edit.sequence, now(), edit.body)
            _insert(connection, player_id, saved)
        if edit.kind == "pack":
            _check_pictures(connection, player_id, saved, stored)
        elif edit.kind == "picture":
            _delete_unused_pictures(connection, player_id, ())
        if len(edit.body or "") > len(stored.body if stored else ""):
            _check_room(connection, player_id, is_local)
        return saved


def merge(connection: Connection, source: str, target: str) -> None:
    """No quota applies, so that nothing is lost. Where both have a setting, the target's stands."""
    theirs = documents.alias()
    same_key = select(theirs).where(
        theirs.c.player_id == target, theirs.c.kind == documents.c.kind, theirs.c.id == documents.c.id
    )
    connection.execute(
        update(documents).where(documents.c.player_id == source, ~same_key.exists()).values(player_id=target)
    )
    for left in _of_kinds(connection, source, ("deck", "pack")):
        kept = _get(connection, target, left.kind, left.id)
        if kept is None or kept.body != left.body:
            _insert(connection, target, left._replace(id=copy_id(left.id, source, left.revision)))


def _is(player_id: str, kind: Kind, document_id: str) -> ColumnElement[bool]:
    return (documents.c.player_id == player_id) & (documents.c.kind == kind) & (documents.c.id == document_id)


def _get(connection: Connection, player_id: str, kind: Kind, document_id: str) -> Document | None:
    row = connection.execute(_SELECT.where(_is(player_id, kind, document_id))).first()
    return None if row is None else Document(*row)


def _of_kinds(connection: Connection, player_id: str, kinds: Collection[Kind]) -> list[Document]:
    query = _SELECT.where(documents.c.player_id == player_id, documents.c.kind.in_(kinds)).order_by(documents.c.id)
    return [Document(*row) for row in connection.execute(query)]


def _insert(connection: Connection, player_id: str, document: Document) -> None:
    size = len(document.body.encode())
    connection.execute(insert(documents), {"player_id": player_id, "size": size, **document._asdict()})


def _usage(connection: Connection, *where: ColumnElement[bool]) -> tuple[int, int]:
    count, size = connection.execute(select(func.count(), func.sum(documents.c.size)).where(*where)).one()
    return count, int(size or 0)


def _check_room(connection: Connection, player_id: str, is_local: bool) -> None:
    count, size = _usage(connection, documents.c.player_id == player_id)
    if count > limits.DOCUMENTS or size > limits.PROFILE_BYTES:
        raise RefusedError(507, FULL)
    # Adding every profile up is slow, and a small one makes little difference.
    if size > _MB and not is_local and _usage(connection)[1] > limits.ALL_PROFILES_BYTES:
        raise RefusedError(507, SERVER_FULL)


def _check_pictures(connection: Connection, player_id: str, pack: Document | None, before: Document | None) -> None:
    """Refuses a pack that names a picture which is not here, and deletes those that it no longer needs."""
    named, were_named = ({*picture_ids(each.body).values()} if each else set() for each in (pack, before))
    if named - were_named and named - _picture_ages(connection, player_id).keys():
        raise RefusedError(409, LOST_PICTURE)
    if pack is None or were_named - named:
        _delete_unused_pictures(connection, player_id, were_named)


def _picture_ages(connection: Connection, player_id: str) -> dict[str, int]:
    query = select(documents.c.id, documents.c.updated).filter_by(player_id=player_id, kind="picture")
    return {row.id: now() - row.updated for row in connection.execute(query)}


def _delete_unused_pictures(connection: Connection, player_id: str, dropped: Collection[str]) -> None:
    """Those that no pack names, if they are old or have just been `dropped` from a pack."""
    used = {each for pack in _of_kinds(connection, player_id, ["pack"]) for each in picture_ids(pack.body).values()}
    for picture, age in _picture_ages(connection, player_id).items():
        if picture not in used and (picture in dropped or age > UNUSED_PICTURE_SECONDS):
            connection.execute(delete(documents).where(_is(player_id, "picture", picture)))
