"""What a server tells the others on its database, and hears from them. `server/storage` implements it for PostgreSQL.

News may be lost, so it only saves time: the database has all that lasts.
"""

import zlib
from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from typing import Any, Literal, NamedTuple

from msgspec.json import encode

from capetable.core.packs import Pack
from capetable.tables import play
from capetable.tables.room import Attendance, Room
from capetable.tables.table import RefusedError, StoredTable, now


class News(NamedTuple):
    # "changed": a table has been stored anew, or deleted.
    # "attended": somebody has come to it, or left it.
    # "marked", "skipped": a seat has pointed at something, or asked to skip the bots' pauses.
    # "doubted": a player's sockets may have lost their right to a seat.
    # "missed": any news may have been lost.
    kind: Literal["changed", "attended", "marked", "skipped", "doubted", "missed"]
    # A table's id, or a player's.
    subject: str = ""
    detail: Any = None


class PlainMove(NamedTuple):
    """A change that is one move and no more. Another server can make it too, far more cheaply than read the table."""

    seat: int
    version: int
    action: int
    by_person: bool

    def make(self, table: StoredTable) -> StoredTable:
        return (play.move if self.by_person else play.move_for)(table, self.seat, self.version, self.action)


def change_news(after: StoredTable, move: PlainMove | None) -> News:
    """Its detail is the new stamp and, for a plain move, what `repeated` needs."""
    repeat = [move, after.since, after.updated, _checksum(after)] if move else []
    return News("changed", after.id, [after.stamp, *repeat])


def repeated(table: StoredTable, detail: list[Any]) -> StoredTable | None:
    """The table after the change that the news tells of, or None if it must be read from the database."""
    if len(detail) == 1 or detail[0] != table.stamp + 1:
        return None
    stamp, move, since, updated, checksum = detail
    try:
        after = replace(PlainMove(*move).make(table), stamp=stamp, since=since, updated=updated)
    except RefusedError:
        return None
    # During an upgrade, the other server's rules may differ.
    return after if _checksum(after) == checksum else None


def _checksum(table: StoredTable) -> int:
    record = table.state.record
    # Sorted, since the order of a snapshot's keys may differ from one process to another.
    return zlib.crc32(encode([table.snapshot, record.events[record.actions[-1][2] :]], order="sorted"))


class Peers:
    """A server that has its database to itself, as on SQLite, has nobody to tell."""

    def __init__(self) -> None:
        # When play last became possible again, after all servers or the database were down, in seconds since 1970.
        self.restarted = now()
        # Whether any other server is running, as far as is known.
        self.are_running = False

    def listen(self, hear: Callable[[News], None]) -> None:
        """From now on, `hear` is given the others' news, on the event loop."""

    async def tell(self, news: News) -> None: ...

    async def publish(self, rooms: Mapping[str, Room | None]) -> None:
        """Stores this server's attendance, by tables' ids. None is for a table that has left its memory."""

    async def attendance(self, table_ids: Collection[str]) -> dict[str, list[Attendance]]:
        """The other servers', by the tables' ids."""
        return {}

    async def offer_pack(self, pack: Pack) -> None:
        """Lets the others find a pack that has been sent to this server."""

    async def renew(self) -> bool:
        """Keeps what this server has published from expiring. Returns False if it had expired, and is gone."""
        return True

    async def leave(self) -> None:
        """Withdraws all that this server has published, and stops listening."""
