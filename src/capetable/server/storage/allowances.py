"""The rate limits that the servers on one PostgreSQL count together."""

import time
from collections.abc import Callable

from sqlalchemy import Connection, delete, update
from sqlalchemy.dialects.postgresql import insert

from capetable.server.storage.schema import allowances


def change(connection: Connection, key: str, new_full_at: Callable[[float | None, float], float]) -> None:
    """`new_full_at` is given when the allowance will be full, and the time."""
    # This makes the row if need be, and locks it.
    new = insert(allowances).values(name=key, full_at=0)
    locking = new.on_conflict_do_update(index_elements=["name"], set_={"name": key})
    full_at = connection.scalar(locking.returning(allowances.c.full_at))
    connection.execute(
        update(allowances).where(allowances.c.name == key).values(full_at=new_full_at(full_at, time.time()))
    )


def delete_expired(connection: Connection) -> None:
    connection.execute(delete(allowances).where(allowances.c.full_at < time.time()))
