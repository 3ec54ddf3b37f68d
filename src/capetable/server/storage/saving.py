"""Writes a new table, or what a change has altered in one."""

from collections.abc import Sequence
from typing import Final

from sqlalchemy import (
    Connection,
    bindparam,
    delete,
    insert,
    update,
)

from capetable.players import notices
from capetable.server.storage import leases, results, rows
from capetable.server.storage.notice_marks import mark_due
from capetable.server.storage.schema import (
    messages,
    moves,
    seats,
    tables,
)
from capetable.tables.store import OutOfDateError
from capetable.tables.table import SETTINGS, StoredTable, now, passes_lease

# Built once: making a statement costs more than running it.
_UPDATE_TABLE: Final = update(tables).where(tables.c.id == bindparam("table"), tables.c.stamp == bindparam("known"))
_INSERT_MOVES: Final = insert(moves)
_INSERT_SEATS: Final = insert(seats)
_DELETE_SEATS: Final = delete(seats).where(seats.c.table_id == bindparam("table"))
# A move seldom changes these fields, and writing a column costs time even if its value is the same.
_SELDOM_CHANGED: Final = (
    *SETTINGS,
    *("code", "rematch", "started", "skipping", "archived", "host_sat", "history_only", "created"),
    *("undos", "edits", "practice", "take_back", "revoked"),
)


def add(connection: Connection, table: StoredTable, leased: bool) -> None:
    game = table.state.game
    fixed = {"id": table.id, "host_token_hash": table.host_token_hash, "game": game.name}
    fixed |= {"pack_digest": game.pack.digest, **rows.origin_columns(table)}
    connection.execute(
        insert(tables),
        fixed
        | (_new_lease() if leased else {})
        | rows.deal_columns(table)
        | rows.position_columns(table)
        | rows.table_columns(table),
    )
    connection.execute(_INSERT_SEATS, rows.seat_rows(table))
    _insert_moves(connection, rows.move_rows(table, 0))
    _insert_messages(connection, table, 0)
    results.begin(connection, table)


def save_all(connection: Connection, changes: Sequence[tuple[StoredTable, StoredTable]]) -> None:
    new_moves = []
    # In one order, so that two servers never wait for each other's rows.
    for before, after in sorted(changes, key=lambda change: change[0].id):
        _save_table(connection, before, after)
        new_moves += rows.move_rows(after, len(before.state.record.actions))
    _insert_moves(connection, new_moves)
    mark_due(connection, [after.id for before, after in changes if notices.may_differ(before, after)])


def _new_lease() -> dict[str, object]:
    return {"leased_until": now() + leases.LEASE_SECONDS}


def _save_table(connection: Connection, before: StoredTable, after: StoredTable) -> None:
    """Writes what differs, except for new moves. So a late move costs as little as an early one."""
    had, has = len(before.state.record.actions), len(after.state.record.actions)
    values = rows.table_columns(after)
    for name in _SELDOM_CHANGED:
        if getattr(before, name) == getattr(after, name):
            del values[name]
    if after.state is not before.state:
        values |= (
            rows.position_columns(after) if had or has else rows.position_columns(after) | rows.deal_columns(after)
        )
    if passes_lease(before, after):
        values |= _new_lease()
    if has_ended := after.state.outcome is not None and before.state.outcome is None:
        values["played_with"] = rows.played_with(after)
    if not connection.execute(_UPDATE_TABLE, {"table": after.id, "known": before.stamp, **values}).rowcount:
        raise OutOfDateError
    if has_ended:
        results.record(connection, after)
    if has < had:
        connection.execute(delete(moves).where(moves.c.table_id == after.id, moves.c.number > has))
    if after.seats != before.seats:
        connection.execute(_DELETE_SEATS, {"table": after.id})
        connection.execute(_INSERT_SEATS, rows.seat_rows(after))
    if after.edits == before.edits:
        _insert_messages(connection, after, before.messages[-1]["number"] if before.messages else 0)
        return
    for part in (messages, moves):
        connection.execute(delete(part).where(part.c.table_id == after.id))
    _insert_messages(connection, after, 0)
    _insert_moves(connection, rows.move_rows(after, 0)[:had])


def _insert_moves(connection: Connection, new_moves: list[dict[str, object]]) -> None:
    if new_moves:
        connection.execute(_INSERT_MOVES, new_moves)


def _insert_messages(connection: Connection, table: StoredTable, last_message: int) -> None:
    if table.messages and table.messages[-1]["number"] > last_message:
        chat = [{"table_id": table.id, **message} for message in table.messages if message["number"] > last_message]
        connection.execute(insert(messages), chat)
        forgotten = messages.c.number < table.messages[0]["number"]
        connection.execute(delete(messages).where(messages.c.table_id == table.id, forgotten))
