"""Profiles on disk. `players.store.PlayerStore` says what each method does."""

import time
from collections.abc import Collection
from typing import Any, Final

from sqlalchemy import ColumnElement, Connection, Select, bindparam, delete, func, insert, select, tuple_, union, update

from capetable.players.access import seat_hashes, token_hashes
from capetable.players.store import Credential, CredentialKind, Player, PlayersTable
from capetable.server.storage import clubs, documents, ratings, stars, tries
from capetable.server.storage.listing import listed_tables
from capetable.server.storage.queries import Queries, transaction
from capetable.server.storage.schema import credentials, holdings, links, messages, players, seats, tables
from capetable.tables import limits
from capetable.tables.table import RefusedError, now

# Built once, since nearly every request from our page runs one of them.
_ON_DEVICE: Final = (
    select(players.c.id, players.c.name, credentials.c.hash, credentials.c.used)
    .join(credentials)
    .where(credentials.c.hash == bindparam("hash"), credentials.c.kind == "device")
)
_HOLDER_ON_DEVICE: Final = _ON_DEVICE.where(
    select(holdings).where(holdings.c.player_id == players.c.id, holdings.c.token_hash == bindparam("token")).exists()
)
_HELD: Final = select(holdings.c.token_hash).where(
    holdings.c.player_id == bindparam("player"), holdings.c.token_hash.in_(bindparam("among", expanding=True))
)


class Players(Queries):
    @transaction
    def add(self, connection: Connection, player_id: str, name: str, secrets: Collection[Credential]) -> None:
        connection.execute(insert(players), {"id": player_id, "name": name, "created": now()})
        connection.execute(delete(credentials).where(credentials.c.kind == "pairing", credentials.c.expires < now()))
        for secret in secrets:
            if connection.scalar(select(credentials.c.hash).where(credentials.c.hash == secret.hash)) is None:
                connection.execute(insert(credentials), secret._asdict())

    @transaction
    def rename(self, connection: Connection, player_id: str, name: str) -> None:
        connection.execute(update(players).where(players.c.id == player_id).values(name=name))

    @transaction
    def merge(self, connection: Connection, source: str, target: str) -> None:
        name = connection.scalar(select(players.c.name).where(players.c.id == source))
        connection.execute(update(players).where(players.c.id == target, players.c.name == "").values(name=name or ""))
        connection.execute(update(credentials).where(credentials.c.player_id == source).values(player_id=target))
        _merge_holdings(connection, source, target)
        documents.merge(connection, source, target)
        ratings.merge(connection, source, target)
        tries.merge(connection, source, target)
        stars.merge(connection, source, target)
        clubs.merge(connection, source, target)
        connection.execute(delete(players).where(players.c.id == source))

    @transaction
    def delete(self, connection: Connection, player_id: str) -> None:
        clubs.forget(connection, player_id)
        connection.execute(delete(players).where(players.c.id == player_id))

    @transaction
    def on_device(self, connection: Connection, token_hash: str) -> Player | None:
        row = connection.execute(_ON_DEVICE, {"hash": token_hash}).first()
        return None if row is None else Player(*row)

    @transaction
    def holder_on_device(self, connection: Connection, device_hash: str, token_hash: str) -> Player | None:
        row = connection.execute(_HOLDER_ON_DEVICE, {"hash": device_hash, "token": token_hash}).first()
        return None if row is None else Player(*row)

    @transaction
    def credential(self, connection: Connection, secret_hash: str, kind: CredentialKind) -> Credential | None:
        is_valid = func.coalesce(credentials.c.expires, now()) >= now()
        query = select(credentials).where(credentials.c.hash == secret_hash, credentials.c.kind == kind, is_valid)
        row = connection.execute(query).first()
        return None if row is None else Credential(*row)

    @transaction
    def credentials(self, connection: Connection, player_id: str) -> list[Credential]:
        query = select(credentials).where(credentials.c.player_id == player_id).order_by(credentials.c.used.desc())
        return [Credential(*row) for row in connection.execute(query)]

    @transaction
    def add_credential(self, connection: Connection, credential: Credential, keep: int) -> None:
        alike = (credentials.c.player_id == credential.player_id) & (credentials.c.kind == credential.kind)
        kept = select(credentials.c.hash).where(alike).order_by(credentials.c.used.desc()).limit(keep)
        connection.execute(delete(credentials).where(alike, credentials.c.hash.not_in(kept)))
        connection.execute(insert(credentials), credential._asdict())

    @transaction
    def mark_used(self, connection: Connection, secret_hash: str) -> None:
        connection.execute(update(credentials).where(credentials.c.hash == secret_hash).values(used=now()))

    @transaction
    def remove_credential(self, connection: Connection, secret_hash: str) -> bool:
        return bool(connection.execute(delete(credentials).where(credentials.c.hash == secret_hash)).rowcount)

    @transaction
    def hold(self, connection: Connection, player_id: str, hashes: Collection[str]) -> None:
        if not (new := set(hashes) - _held(connection, player_id, hashes)):
            return
        count = connection.execute(select(func.count()).where(holdings.c.player_id == player_id)).scalar_one()
        if count + len(new) > limits.HOLDINGS:
            raise RefusedError(507, f"A profile can keep {limits.HOLDINGS:,} seats. Delete some tables to make room.")
        rows = [{"player_id": player_id, "token_hash": each, "since": time.time_ns()} for each in new]
        connection.execute(insert(holdings), rows)

    @transaction
    def release(self, connection: Connection, player_id: str, token_hash: str) -> None:
        connection.execute(
            delete(holdings).where(holdings.c.player_id == player_id, holdings.c.token_hash == token_hash)
        )

    @transaction
    def held(self, connection: Connection, player_id: str, among: Collection[str]) -> set[str]:
        return _held(connection, player_id, among)

    @transaction
    def holders(self, connection: Connection, hashes: Collection[str]) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for row in connection.execute(select(holdings).where(holdings.c.token_hash.in_(hashes)).order_by("since")):
            found.setdefault(row.token_hash, []).append(row.player_id)
        return found

    @transaction
    def tables(
        self, connection: Connection, player_id: str, limit: int, after: tuple[int, str] | None = None
    ) -> list[PlayersTable]:
        return players_tables(connection, player_id, page_of(table_ids(player_id), limit, after))

    @transaction
    def recent_tables(self, connection: Connection, player_id: str, finished: int) -> list[PlayersTable]:
        newest = table_ids(player_id).order_by(tables.c.updated.desc())
        return [
            *players_tables(connection, player_id, table_ids(player_id).where(~tables.c.finished)),
            *players_tables(connection, player_id, newest.where(tables.c.finished).limit(finished)),
        ]

    @transaction
    def tables_left(self, connection: Connection, player_id: str) -> list[str]:
        wrote = select(messages.c.table_id).where(is_held(messages.c.author, player_id))
        owned = select(seats.c.table_id).where(_is_own(seats.c.owner_hash, player_id))
        return list(connection.scalars(union(wrote, owned)))

    @transaction
    def erase_from_damaged(self, connection: Connection, player_id: str, table_id: str, new_name: str) -> None:
        own_seats = is_held(seats.c.token_hash, player_id) | _is_own(seats.c.owner_hash, player_id)
        connection.execute(update(seats).where(seats.c.table_id == table_id, own_seats).values(name=new_name))
        connection.execute(
            delete(messages).where(messages.c.table_id == table_id, is_held(messages.c.author, player_id))
        )

    @transaction
    def count_tables(self, connection: Connection, token_hash: str) -> int:
        return connection.execute(select(func.count()).where(seats.c.token_hash == token_hash)).scalar_one()

    @transaction
    def add_link(self, connection: Connection, link_hash: str, token_hash: str) -> None:
        connection.execute(insert(links), {"hash": link_hash, "token_hash": token_hash})

    @transaction
    def follow_links(self, connection: Connection, link_hashes: Collection[str]) -> dict[str, str]:
        return {
            row.hash: row.token_hash for row in connection.execute(select(links).where(links.c.hash.in_(link_hashes)))
        }


def is_held(token_hash: ColumnElement[Any], player_id: str) -> ColumnElement[bool]:
    return token_hash.in_(select(holdings.c.token_hash).where(holdings.c.player_id == player_id))


def _is_own(token_hash: ColumnElement[Any], player_id: str) -> ColumnElement[bool]:
    """Whether the player is the token's first holder."""
    other = holdings.alias()
    earlier = select(other).where(other.c.token_hash == holdings.c.token_hash, other.c.since < holdings.c.since)
    return token_hash.in_(select(holdings.c.token_hash).where(holdings.c.player_id == player_id, ~earlier.exists()))


def _held(connection: Connection, player_id: str, among: Collection[str]) -> set[str]:
    return set(connection.scalars(_HELD, {"player": player_id, "among": list(among)}))


def table_ids(player_id: str) -> Select[Any]:
    """The tables where the player has a seat or the host's place."""
    seated = select(seats.c.table_id).where(is_held(seats.c.token_hash, player_id))
    reissued = select(seats.c.table_id).where(_is_own(seats.c.owner_hash, player_id), ~seats.c.removed)
    hosted = select(tables.c.id).where(is_held(tables.c.host_token_hash, player_id), ~tables.c.history_only)
    return select(tables.c.id).where(tables.c.id.in_(union(seated, reissued, hosted.correlate(None)))).correlate(None)


def page_of(ids: Select[Any], limit: int, after: tuple[int, str] | None) -> Select[Any]:
    """As `PlayerStore.tables` describes."""
    ids = ids.order_by(tables.c.created.desc(), tables.c.id.desc()).limit(limit)
    return ids if after is None else ids.where(tuple_(tables.c.created, tables.c.id) < after)


def players_tables(connection: Connection, player_id: str, ids: Select[Any]) -> list[PlayersTable]:
    held = set(connection.scalars(select(holdings.c.token_hash).where(holdings.c.player_id == player_id)))
    owned = set(connection.scalars(select(seats.c.owner_hash).where(_is_own(seats.c.owner_hash, player_id))))
    return [
        PlayersTable(table, frozenset(held.intersection(token_hashes(table)) | owned & seat_hashes(table)))
        for table in listed_tables(connection, ids)
    ]


def _merge_holdings(connection: Connection, source: str, target: str) -> None:
    """Where both hold a token, the earlier holding is kept, so that the seat stays the player's own."""
    other = holdings.alias()
    for loser, winner in ((source, target), (target, source)):
        earlier = select(other).where(
            other.c.player_id == winner, other.c.token_hash == holdings.c.token_hash, other.c.since <= holdings.c.since
        )
        connection.execute(delete(holdings).where(holdings.c.player_id == loser, earlier.exists()))
    connection.execute(update(holdings).where(holdings.c.player_id == source).values(player_id=target))
