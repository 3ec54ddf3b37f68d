"""The packs in the database: those that tables use, and the shared ones of deck links."""

from collections.abc import MutableMapping
from typing import Final

from cachetools import TTLCache
from sqlalchemy import (
    Connection,
    delete,
    exists,
    func,
    select,
    text,
    union_all,
    update,
)

from capetable.core.packs import Pack
from capetable.server.storage.schema import (
    packs,
    sent_packs,
    tables,
)
from capetable.server.storage.transactions import Transactions

# Written out, since SQLAlchemy has no ON CONFLICT for both databases.
_ADD_PACK: Final = text("INSERT INTO packs (digest, body) VALUES (:digest, :body) ON CONFLICT DO NOTHING")


class StoredPacks:
    def __init__(self, database: Transactions) -> None:
        self._database = database
        # The total size of the stored packs, by whether they are shared. Another server may add to it.
        self._pack_bytes: MutableMapping[bool, int] = TTLCache(2, ttl=60)

    def text(self, digest: str) -> str | None:
        with self._database.transaction() as connection:
            anywhere = union_all(*(select(each.c.body).where(each.c.digest == digest) for each in (packs, sent_packs)))
            body: str | None = connection.scalar(anywhere.limit(1))
        return body

    def share(self, pack: Pack) -> None:
        with self._database.transaction() as connection:
            self.add(connection, pack)
            connection.execute(update(packs).where(packs.c.digest == pack.digest).values(shared=True))
        self._pack_bytes.clear()

    def is_shared(self, digest: str) -> bool:
        with self._database.transaction() as connection:
            return bool(connection.scalar(select(packs.c.shared).where(packs.c.digest == digest)))

    def has(self, digest: str) -> bool:
        with self._database.transaction() as connection:
            return connection.scalar(select(packs.c.digest).where(packs.c.digest == digest)) is not None

    def size(self, shared: bool = False) -> int:
        """The size of the packs that only tables have, or of the shared ones. It is kept, since counting is slow."""
        if (size := self._pack_bytes.get(shared)) is None:
            query = select(func.sum(func.length(packs.c.body))).where(packs.c.shared == shared)
            with self._database.transaction() as connection:
                size = self._pack_bytes[shared] = int(connection.scalar(query) or 0)
        return size

    def add(self, connection: Connection, pack: Pack) -> None:
        # The lock keeps another server from deleting it before this transaction ends.
        stored = select(packs.c.digest).where(packs.c.digest == pack.digest).with_for_update(read=True, key_share=True)
        if connection.scalar(stored) is None:
            connection.execute(_ADD_PACK, {"digest": pack.digest, "body": pack.text})
            self._pack_bytes.clear()

    def delete_if_unused(self, connection: Connection, digest: str | None) -> None:
        unused = ~exists().where(tables.c.pack_digest == digest)
        if connection.execute(delete(packs).where(packs.c.digest == digest, unused, ~packs.c.shared)).rowcount:
            self._pack_bytes.clear()
