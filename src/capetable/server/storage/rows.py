"""A table as the values of its rows, and back."""

import json
from collections.abc import Sequence
from dataclasses import fields
from typing import Any, Final, get_args

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Row, Text, cast

from capetable import games
from capetable.core import saves
from capetable.core.errors import SaveError
from capetable.tables.guests import is_guest, is_guest_name
from capetable.tables.listing import ListedTable, Status, status_of
from capetable.tables.table import (
    HUMAN,
    SETTINGS,
    Origin,
    Pace,
    Practice,
    Revocation,
    Seat,
    Start,
    StoredMessage,
    StoredTable,
    TakeBackRequest,
    TakeHits,
)

# A table's own row, with its pack; then those of its seats, its moves and its messages.
Rows = tuple[Row[Any], Sequence[Row[Any]], Sequence[Row[Any]], Sequence[Row[Any]]]

# Columns that hold the field of the same name.
_COUNTS: Final = ("version", "stamp", "undos", "since", "time_granted", "created", "updated", "edits")
_FLAGS: Final = ("started", "skipping", "archived", "host_sat", "history_only")
_SAME_NAMES: Final = ("code", "rematch", *SETTINGS, *_FLAGS, *_COUNTS)
# Stored before a guest bot's name, so that a damaged kind is not taken for one.
_GUEST: Final = "guest:"


_STATUS: Final = TypeAdapter(Status)
_PRACTICE: Final = TypeAdapter(tuple[Practice, ...])
_TAKE_BACK: Final = TypeAdapter[TakeBackRequest | None](TakeBackRequest | None)
_REVOKED: Final = TypeAdapter(dict[str, Revocation])
_ORIGIN: Final = TypeAdapter(Origin)
_MESSAGES: Final = TypeAdapter(list[StoredMessage])


def deal_columns(table: StoredTable) -> dict[str, object]:
    record = table.state.record
    opening = record.events[: record.actions[0][2]] if record.actions else record.events
    return {
        "options": record.options,
        "seed": "" if record.seed is None else str(record.seed),
        "opening_events": opening,
    }


def origin_columns(table: StoredTable) -> dict[str, str]:
    return {"origin_kind": table.origin["kind"], "origin_key": table.origin["key"]} if table.origin else {}


def position_columns(table: StoredTable) -> dict[str, object]:
    state = table.state
    return {
        "format": saves.FORMAT,
        "snapshot": table.snapshot,
        "move_count": len(state.record.actions),
        "finished": state.outcome is not None,
    }


def table_columns(table: StoredTable) -> dict[str, object]:
    return {
        **saves.fields(table, _SAME_NAMES),
        "fresh_from": [table.oldest_valid_version(seat) for seat in range(len(table.seats))],
        "earlier": table.earlier,
        "practice": table.practice,
        "take_back": table.take_back,
        "revoked": table.revoked,
        "due": table.due,
        "standing": status_of(table),
    }


def played_with(table: StoredTable) -> list[dict[str, str]]:
    return [table.state.game.played_with(table.state, seat) for seat in range(len(table.seats))]


def seat_rows(table: StoredTable) -> list[dict[str, object]]:
    return [
        {"table_id": table.id, "seat": number, **vars(seat), "kind": _stored_kind(seat.kind)}
        for number, seat in enumerate(table.seats)
    ]


def move_rows(table: StoredTable, after: int) -> list[dict[str, object]]:
    record = table.state.record
    new_moves = record.actions[after:]
    ends = [start for _, _, start in new_moves[1:]] + [len(record.events)]
    return [
        {"table_id": table.id, "number": number, "seat": seat, "action": action, "events": record.events[start:end]}
        for number, ((seat, action, start), end) in enumerate(zip(new_moves, ends, strict=False), start=after + 1)
    ]


def as_text(column: ColumnElement[Any]) -> ColumnElement[str]:
    """Selects a JSON column as text, so that one damaged row does not fail the query for a whole list."""
    return cast(column, Text).label(column.key)


def listed_table(row: Row[Any], stored_seats: Sequence[Row[Any]]) -> ListedTable:
    seats = tuple(map(_seat, stored_seats))
    try:
        known = _STATUS.validate_json(row.standing or "")
    except ValueError:
        known = None
    numbers = row.version, row.created, row.updated
    valid = all(type(each) is int for each in numbers) and row.game in games.GAMES and all(map(_is_valid_seat, seats))
    try:
        practice, origin = _PRACTICE.validate_json(row.practice), _origin(row)
    except ValueError:
        practice, origin, valid = (), None, False
    damaged, rematch = row.damaged or not valid, row.rematch if isinstance(row.rematch, str) else None
    due = row.due if type(row.due) is int else None
    rest = {"started": row.started, "history_only": row.history_only, "origin": origin}
    return ListedTable(
        row.id, row.game, row.host_token_hash, seats, *numbers, known, damaged, rematch, practice, due, **rest
    )


def stored_table(
    row: Row[Any], stored_seats: Sequence[Row[Any]], played: Sequence[Row[Any]], chat: Sequence[Row[Any]]
) -> StoredTable:
    """Raises a `ValueError` or a `TypeError` if the rows are damaged."""
    events = list(row.opening_events)
    actions = []
    for move in played:
        actions.append((move.seat, move.action, len(events)))
        events += move.events
    save = {
        "format": row.format,
        "game": row.game,
        "players": len(stored_seats),
        "options": row.options,
        "seed": row.seed or None,
        "pack": json.loads(row.body),
        "actions": actions,
        "events": events,
        "snapshot": row.snapshot,
    }
    table = StoredTable(
        id=row.id,
        host_token_hash=row.host_token_hash,
        seats=tuple(map(_seat, stored_seats)),
        state=games.game(row.game).resume(saves.check_save(save)),
        fresh_from=tuple(row.fresh_from),
        earlier=tuple(row.earlier),
        practice=_PRACTICE.validate_python(row.practice),
        take_back=_TAKE_BACK.validate_python(row.take_back),
        revoked=_REVOKED.validate_python(row.revoked),
        origin=_origin(row),
        messages=tuple(_MESSAGES.validate_python([message._asdict() for message in chat])),
        **{name: getattr(row, name) for name in _SAME_NAMES},
    )
    numbered = [move.number for move in played] == list(range(1, len(played) + 1)) and row.move_count == len(played)
    if (
        not numbered
        or [seat.seat for seat in stored_seats] != list(range(len(stored_seats)))
        or not _is_valid_table(table)
    ):
        raise SaveError("Its rows do not fit together.")
    return table


def _origin(row: Row[Any]) -> Origin | None:
    return row.origin_kind and _ORIGIN.validate_python({"kind": row.origin_kind, "key": row.origin_key})


def _seat(row: Row[Any]) -> Seat:
    columns = {field.name: getattr(row, field.name) for field in fields(Seat)}
    columns["kind"] = _kind(row.kind)
    return Seat(**columns)


def _stored_kind(kind: str) -> str:
    return _GUEST + kind if is_guest(kind) else kind


def _kind(stored: object) -> str:
    """It is empty if the column is damaged."""
    text = str(stored)
    if not is_guest(text):
        return text
    name = text.removeprefix(_GUEST)
    return name if name != text and is_guest_name(name) else ""


def _is_valid_seat(seat: Seat) -> bool:
    return (
        isinstance(seat.name, str | None)
        and (seat.kind == HUMAN or bool(seat.kind and seat.name))
        and seat.take_hits in get_args(TakeHits)
        and type(seat.missed) is int
    )


def _is_valid_table(table: StoredTable) -> bool:
    """Checks the table's own fields. The engine has checked the game."""
    numbers = (*(getattr(table, name) for name in _COUNTS), table.timer or 0)
    return (
        table.pace in get_args(Pace)
        and table.start in get_args(Start)
        and (table.is_full or not table.started)
        and all(type(number) is int and number >= 0 for number in numbers)
        and isinstance(table.code, str)
        and isinstance(table.rematch, str | None)
        and len(table.earlier) <= len(table.state.record.actions)
        and len(table.fresh_from) == len(table.seats)
        and all(type(version) is int and 0 <= version <= table.version for version in table.fresh_from)
        and all(map(_is_valid_seat, table.seats))
    )
