"""Lists of tables, for the home page."""

from collections.abc import Collection
from typing import Any, Final

from sqlalchemy import (
    JSON,
    Connection,
    Row,
    Select,
    select,
)

from capetable.server.storage import rows
from capetable.server.storage.schema import (
    seats,
    tables,
)
from capetable.tables.listing import ListedTable

_LISTED_COLUMNS: Final = (
    "id",
    "game",
    "host_token_hash",
    "version",
    "created",
    "updated",
    "archived",
    "standing",
    "damaged",
    "rematch",
    "practice",
    "due",
    "started",
    "history_only",
    "origin_kind",
    "origin_key",
)


def listed_tables(connection: Connection, ids: Collection[str] | Select[Any]) -> list[ListedTable]:
    """Reads some tables' seats and status, without opening their games. The newest comes first."""
    columns: list[Any] = [tables.c[name] for name in _LISTED_COLUMNS]
    columns = [rows.as_text(each) if isinstance(each.type, JSON) else each for each in columns]
    query = select(*columns).where(tables.c.id.in_(ids)).order_by(tables.c.created.desc(), tables.c.id.desc())
    by_table: dict[str, list[Row[Any]]] = {}
    for seat in connection.execute(select(seats).where(seats.c.table_id.in_(ids)).order_by(seats.c.seat)):
        by_table.setdefault(seat.table_id, []).append(seat)
    return [rows.listed_table(row, by_table.get(row.id, [])) for row in connection.execute(query)]
