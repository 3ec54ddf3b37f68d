"""Storing a record file as a table, for the command line."""

from dataclasses import replace
from typing import Any

from capetable.server.storage.store import Store
from capetable.tables import tokens
from capetable.tables.record_files import RecordFile
from capetable.tables.replays import archived_seats
from capetable.tables.table import StoredTable, now


def archive(store: Store, file: RecordFile) -> str:
    """Stores a record while no server is running, and returns its table's id."""
    while store.find(code := tokens.new_code()):
        pass
    seats = tuple(archived_seats(file))
    table = StoredTable(tokens.new_table_id(), code, tokens.hashed(tokens.new_token()), seats, file.state)
    times: dict[str, Any] = dict.fromkeys(("created", "since", "updated"), now())
    store.add(replace(table, archived=True, version=len(file.state.record.actions), **times))
    return table.id
