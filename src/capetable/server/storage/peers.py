"""The other servers on one PostgreSQL: which are running, and who is at their tables. Importing this needs psycopg."""

import hmac
import secrets
from collections.abc import Callable, Collection, Mapping
from typing import Final, TypeVar

from msgspec.json import Decoder, encode
from sqlalchemy import Connection, bindparam, delete, select, update
from sqlalchemy.dialects.postgresql import insert

from capetable.core.packs import Pack
from capetable.server.storage import allowances, sent_packs
from capetable.server.storage.channel import Channel
from capetable.server.storage.schema import attendance, server_values, servers
from capetable.server.storage.writer import Writer
from capetable.tables.peers import News, Peers
from capetable.tables.room import Attendance, Room
from capetable.tables.table import now

T = TypeVar("T")

# Unless it is renewed, what a server has published expires after this long.
EXPIRY_SECONDS: Final = 7
# How often the allowances and the sent packs that have expired are deleted.
CLEAR_SECONDS: Final = 60

# Built once, since every server runs them every few seconds.
_RENEW: Final = update(servers).where(servers.c.id == bindparam("server")).values(expires=bindparam("until"))
_SERVERS: Final = select(servers)
_ATTENDANCE: Final = Decoder(Attendance)


class PostgresPeers(Peers):
    def __init__(self, writer: Writer) -> None:
        super().__init__()
        self._writer = writer
        self._id = secrets.token_hex(8)
        self._clear_at = 0
        self._channel = Channel(writer.store, self._id)
        self._announce = writer.store.announce = self._channel.announce
        with writer.store.transaction(serializable=False) as connection:
            self.are_running = self._channel.has_listeners(connection)
            if not self.are_running:
                row = {"name": "restarted", "value": str(self.restarted)}
                connection.execute(
                    insert(server_values).values(row).on_conflict_do_update(index_elements=["name"], set_=row)
                )
            restarted = connection.scalar(select(server_values.c.value).where(server_values.c.name == "restarted"))
            self.restarted = int(restarted or 0)
            self._renew(connection)
            # Hearing anything tells the others that they are not alone.
            self._announce(connection, [News("attended")])

    def listen(self, hear: Callable[[News], None]) -> None:
        def deliver(sender: str, news: list[News]) -> None:
            self.are_running = self.are_running or bool(sender)
            for each in news:
                hear(each)

        self._channel.listen(deliver)

    async def tell(self, news: News) -> None:
        await self._run(lambda connection: self._announce(connection, [news]))

    async def publish(self, rooms: Mapping[str, Room | None]) -> None:
        bodies = {key: encode(room.attendance()).decode() for key, room in rooms.items() if room}

        def write(connection: Connection) -> None:
            connection.execute(
                delete(attendance).where(attendance.c.server_id == self._id, attendance.c.table_id.in_(rooms))
            )
            if bodies:
                new = [{"table_id": key, "server_id": self._id, "body": body} for key, body in bodies.items()]
                connection.execute(insert(attendance), new)
            self._announce(connection, (News("attended", key) for key in bodies))

        await self._run(write)

    async def attendance(self, table_ids: Collection[str]) -> dict[str, list[Attendance]]:
        query = select(attendance).where(attendance.c.table_id.in_(table_ids), attendance.c.server_id != self._id)
        found: dict[str, list[Attendance]] = {}
        for row in await self._run(lambda connection: connection.execute(query.order_by("server_id")).all()):
            found.setdefault(row.table_id, []).append(_ATTENDANCE.decode(row.body))
        return found

    async def renew(self) -> bool:
        return await self._run(self._renew)

    async def leave(self) -> None:
        self._channel.close()
        await self._run(lambda connection: self._remove(connection, [self._id]))

    async def change_allowance(self, name: str, change: Callable[[float | None, float], float]) -> None:
        """A `limits.SharedAllowance`."""
        key = hmac.new(self._channel.name.encode(), name.encode(), "sha256").hexdigest()
        await self._run(lambda connection: allowances.change(connection, key, change))

    async def offer_pack(self, pack: Pack) -> None:
        await self._run(lambda connection: sent_packs.offer(connection, pack))

    async def _run(self, work: Callable[[Connection], T]) -> T:
        def in_transaction() -> T:
            with self._writer.store.transaction(serializable=False) as connection:
                return work(connection)

        return await self._writer.run(in_transaction)

    def _renew(self, connection: Connection) -> bool:
        """It also clears away what has expired."""
        until = now() + EXPIRY_SECONDS
        if not (was_there := connection.execute(_RENEW, {"server": self._id, "until": until}).rowcount):
            connection.execute(insert(servers), {"id": self._id, "expires": until})
        others = {row.id: row.expires for row in connection.execute(_SERVERS) if row.id != self._id}
        self.are_running = any(expires >= now() for expires in others.values())
        if expired := [key for key, expires in others.items() if expires < now()]:
            self._remove(connection, expired)
        if now() >= self._clear_at:
            allowances.delete_expired(connection)
            sent_packs.delete_expired(connection)
            self._clear_at = now() + CLEAR_SECONDS
        return bool(was_there)

    def _remove(self, connection: Connection, server_ids: Collection[str]) -> None:
        attended = connection.scalars(select(attendance.c.table_id).where(attendance.c.server_id.in_(server_ids))).all()
        connection.execute(delete(servers).where(servers.c.id.in_(server_ids)))
        # With no sender, so that this server hears it too.
        self._announce(connection, (News("attended", each) for each in attended), sender="")
