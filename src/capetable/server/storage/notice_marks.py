"""Makes a table's entries in the notice queue due. The store calls this in the transaction that changes the table."""

from collections.abc import Collection
from typing import Final

from sqlalchemy import Connection, bindparam, text

from capetable.tables.table import now

# Written out, since SQLAlchemy has no ON CONFLICT for both databases. With no subscriber it writes nothing.
_MARK: Final = text("""
    INSERT INTO notice_queue (device, table_id, due, last_sent, revision)
    SELECT DISTINCT subscriptions.device, seats.table_id, CAST(:due AS BIGINT), '', 0
    FROM seats
    JOIN holdings ON holdings.token_hash = seats.token_hash
    JOIN credentials ON credentials.player_id = holdings.player_id
    JOIN subscriptions ON subscriptions.device = credentials.hash
    WHERE seats.table_id IN :table_ids
    ON CONFLICT (device, table_id) DO UPDATE SET due = excluded.due, revision = notice_queue.revision + 1
""").bindparams(bindparam("table_ids", expanding=True))


def mark_due(connection: Connection, table_ids: Collection[str]) -> None:
    if table_ids:
        connection.execute(_MARK, {"table_ids": list(table_ids), "due": now()})
