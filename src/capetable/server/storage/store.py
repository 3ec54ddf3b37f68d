"""Tables on disk. Each call is one transaction, and is on disk when it returns."""

import time
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Final

from sqlalchemy import (
    Connection,
    Engine,
    bindparam,
    delete,
    exists,
    select,
    text,
    update,
)

from capetable.core import saves
from capetable.server.storage import leases, results, rows, saving
from capetable.server.storage.listing import listed_tables
from capetable.server.storage.schema import (
    holdings,
    links,
    messages,
    moves,
    packs,
    seats,
    server_values,
    tables,
)
from capetable.server.storage.stored_packs import StoredPacks
from capetable.server.storage.transactions import Transactions
from capetable.tables.listing import ListedTable
from capetable.tables.peers import News, PlainMove, change_news
from capetable.tables.store import DamagedError, OutOfDateError
from capetable.tables.table import StoredTable, now

# Built once: making a statement costs more than running it.
_STAMPS: Final = select(tables.c.id, tables.c.stamp).where(tables.c.id.in_(bindparam("ids", expanding=True)))
# Written out, since SQLAlchemy has no ON CONFLICT for both databases.
_ADD_VALUE: Final = text("INSERT INTO server_values (name, value) VALUES (:name, :value) ON CONFLICT DO NOTHING")
_SET_VALUE: Final = text(
    "INSERT INTO server_values (name, value) VALUES (:name, :value) ON CONFLICT (name) DO UPDATE SET value = :value"
)


class Store(Transactions):
    def __init__(self, engine: Engine) -> None:
        super().__init__(engine)
        self.packs = StoredPacks(self)
        # Tells any other servers, if the transaction commits.
        self.announce: Callable[[Connection, Iterable[News]], None] = lambda connection, news: None

    def add(self, table: StoredTable, leased: bool = False) -> None:
        with self.transaction(serializable=False) as connection:
            self.packs.add(connection, table.state.game.pack)
            saving.add(connection, table, leased)

    def save_all(
        self,
        changes: Sequence[tuple[StoredTable, StoredTable]],
        plain_moves: Mapping[str, PlainMove | None] | None = None,
    ) -> None:
        """Stores changes to different tables, each as a pair of before and after, in one transaction."""
        with self.transaction(serializable=False) as connection:
            saving.save_all(connection, changes)
            self.announce(connection, (change_news(after, (plain_moves or {}).get(after.id)) for _, after in changes))

    def stamps(self, table_ids: Collection[str]) -> dict[str, int]:
        with self.transaction(serializable=False) as connection:
            return {row.id: row.stamp for row in connection.execute(_STAMPS, {"ids": list(table_ids)})}

    def delete(self, table_id: str, stamp: int | None = None) -> None:
        """Deletes the table's pack too, unless another table or a deck link uses it."""
        with self.transaction() as connection:
            stored = connection.scalar(select(tables.c.stamp).where(tables.c.id == table_id).with_for_update())
            if stamp not in (None, stored):
                raise OutOfDateError
            self.announce(connection, [News("changed", table_id, [])])
            results.abandon(connection, table_id)
            digest = connection.scalar(select(tables.c.pack_digest).where(tables.c.id == table_id))
            tokens = [
                *connection.scalars(select(seats.c.token_hash).where(seats.c.table_id == table_id)),
                *connection.scalars(select(seats.c.owner_hash).where(seats.c.table_id == table_id)),
                connection.scalar(select(tables.c.host_token_hash).where(tables.c.id == table_id)),
            ]
            for part in (messages, moves, seats):
                connection.execute(delete(part).where(part.c.table_id == table_id))
            connection.execute(delete(tables).where(tables.c.id == table_id))
            for part in (holdings, links):
                uses = seats.c.token_hash, seats.c.owner_hash, messages.c.author, tables.c.host_token_hash
                nowhere_else = (~exists().where(column == part.c.token_hash) for column in uses)
                connection.execute(delete(part).where(part.c.token_hash.in_(tokens), *nowhere_else))
            self.packs.delete_if_unused(connection, digest)

    def load(self, table_id: str) -> StoredTable | None:
        """A table that will not open is marked as damaged but left unchanged, and tried again at the next request."""
        try:
            found = self._read(table_id)
            table = None if found is None else rows.stored_table(*found)
        except saves.NewerSaveError as error:
            self._mark_damaged(table_id, True)
            raise DamagedError(str(error)) from None
        except (ValueError, TypeError, RecursionError) as error:
            self._mark_damaged(table_id, True)
            raise DamagedError from error
        if found is not None and found[0].damaged:
            self._mark_damaged(table_id, False)
        return table

    def list_tables(self, table_ids: Collection[str]) -> list[ListedTable]:
        with self.transaction() as connection:
            # Unprintable text is never an id, and could fail the whole query.
            return listed_tables(connection, [table_id for table_id in table_ids if table_id.isprintable()])

    def find(self, code: str) -> str | None:
        """The id of the table with a short code."""
        with self.transaction() as connection:
            query = select(tables.c.id).where(tables.c.code == code).order_by(tables.c.updated.desc()).limit(1)
            table_id: str | None = connection.scalar(query)
        return table_id

    def claim(self, by: int, renewing: Collection[str] = ()) -> list[str]:
        with self.transaction(serializable=False) as connection:
            return leases.claim(connection, by, renewing)

    def release(self, table_ids: Collection[str] | None) -> None:
        """With None, it ends every lease: for a server that has the database to itself."""
        with self.transaction(serializable=False) as connection:
            leased = select(tables.c.id).where(tables.c.due.is_not(None), tables.c.leased_until > now())
            leases.set_until(connection, connection.scalars(leased).all() if table_ids is None else table_ids, 0)

    def server_value(self, name: str, make: Callable[[], str]) -> str:
        """A value that is made once, and then stays with the database."""
        query = select(server_values.c.value).where(server_values.c.name == name)
        with self.transaction(serializable=False) as connection:
            if connection.scalar(query) is None:
                connection.execute(_ADD_VALUE, {"name": name, "value": make()})
            value: str = connection.execute(query).scalar_one()
        return value

    def try_writing(self) -> None:
        with self.transaction(serializable=False) as connection:
            connection.execute(_SET_VALUE, {"name": "last tried", "value": str(time.time())})

    def _read(self, table_id: str) -> rows.Rows | None:
        with self.transaction() as connection:
            query = select(tables, packs.c.body).join(packs, isouter=True).where(tables.c.id == table_id)
            row = connection.execute(query).first()
            if row is None:
                return None
            stored_seats, played, chat = (
                connection.execute(select(part).where(part.c.table_id == table_id).order_by(order)).all()
                for part, order in ((seats, seats.c.seat), (moves, moves.c.number), (messages, messages.c.number))
            )
        return row, stored_seats, played, chat

    def _mark_damaged(self, table_id: str, damaged: bool) -> None:
        with self.transaction() as connection:
            connection.execute(update(tables).where(tables.c.id == table_id).values(damaged=damaged))
