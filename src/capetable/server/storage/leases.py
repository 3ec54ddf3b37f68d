"""Leases, which say which server makes a table's next bot or timer move.

They only keep two servers from doing the same work. A move is stored once because its table's stamp must still match.
"""

from collections.abc import Collection
from typing import Final

from sqlalchemy import Connection, bindparam, select, text, update

from capetable.server.storage.schema import REVISION, tables
from capetable.tables.store import NewerSchemaError
from capetable.tables.table import now

# So short that a bot waits under 10 s even if the server that takes it over dies too.
# Times are whole seconds, so a lease may end up to a second early.
LEASE_SECONDS: Final = 3
# So that the tables of a server that has died are spread over the others.
CLAIMED_AT_ONCE: Final = 200

# Built once, since every server claims each second.
_REVISION: Final = text("SELECT version_num FROM alembic_version")
_FREE: Final = (
    select(tables.c.id)
    .where(tables.c.due <= bindparam("by"), tables.c.leased_until <= bindparam("now"), ~tables.c.damaged)
    .order_by(tables.c.due)
    .limit(CLAIMED_AT_ONCE)
    .with_for_update(skip_locked=True)
)
# A row that is locked is being changed, which sets its lease anyway.
_UNLOCKED: Final = (
    select(tables.c.id).where(tables.c.id.in_(bindparam("ids", expanding=True))).with_for_update(skip_locked=True)
)
_SET_UNTIL: Final = update(tables).where(tables.c.id.in_(_UNLOCKED)).values(leased_until=bindparam("until"))


def claim(connection: Connection, by: int, renewing: Collection[str]) -> list[str]:
    if str(connection.scalar(_REVISION)) > REVISION:
        raise NewerSchemaError
    claimed = list(connection.scalars(_FREE, {"by": by, "now": now()}))
    set_until(connection, [*claimed, *renewing], now() + LEASE_SECONDS)
    return claimed


def set_until(connection: Connection, table_ids: Collection[str], until: int) -> None:
    if table_ids:
        connection.execute(_SET_UNTIL, {"ids": list(table_ids), "until": until})
