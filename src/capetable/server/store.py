"""Tables on disk. Each call is one transaction, and is on disk when it returns."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import get_args

from sqlalchemy import Connection, Engine, insert, select, update
from sqlalchemy.exc import DBAPIError

from capetable import bots, games
from capetable.core import saves
from capetable.core.errors import SaveError
from capetable.core.state import State
from capetable.server.database import StoreError
from capetable.server.schema import moves, packs, seats, tables
from capetable.server.wire import HUMAN, Pace


class OutOfDateError(StoreError):
    """The database holds a later state of the table than the change was made to, so nothing was stored."""

    def __init__(self) -> None:
        super().__init__("The table has moved on since then. Look at it again.")


@dataclass(frozen=True)
class Seat:
    kind: str
    name: str | None = None
    token_hash: str | None = None


@dataclass(frozen=True)
class StoredTable:
    """A table at one moment. A change makes a new one, which counts once it is stored."""

    id: str
    pace: Pace
    host_token_hash: str
    seats: tuple[Seat, ...]
    state: State
    version: int
    # For each seat, the earliest version that a move may still answer.
    fresh_from: tuple[int, ...]
    updated: int

    @property
    def started(self) -> bool:
        return all(seat.name is not None for seat in self.seats)


class Store:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def close(self) -> None:
        self._engine.dispose()

    def add_table(self, table: StoredTable) -> None:
        state = table.state
        pack = state.game.pack
        with self._transaction() as connection:
            if connection.scalar(select(packs.c.digest).where(packs.c.digest == pack.digest)) is None:
                connection.execute(insert(packs).values(digest=pack.digest, body=pack.text))
            connection.execute(
                insert(tables).values(
                    id=table.id,
                    game=state.game.name,
                    pace=table.pace,
                    host_token_hash=table.host_token_hash,
                    pack_digest=pack.digest,
                    options=state.record.options,
                    seed=str(state.record.seed),
                    opening_events=state.record.events,
                    **_progress(table),
                )
            )
            rows = [{"table_id": table.id, "seat": number, **vars(seat)} for number, seat in enumerate(table.seats)]
            connection.execute(insert(seats), rows)

    def take_seat(self, table: StoredTable, number: int) -> None:
        with self._transaction() as connection:
            here = (seats.c.table_id == table.id) & (seats.c.seat == number)
            take = update(seats).where(here & seats.c.name.is_(None)).values(**vars(table.seats[number]))
            if not connection.execute(take).rowcount:
                raise OutOfDateError

    def add_move(self, table: StoredTable) -> None:
        """Store the table's latest move, with the position that it led to."""
        record = table.state.record
        seat, action, first_event = record.actions[-1]
        move = {"number": len(record.actions), "seat": seat, "action": action, "events": record.events[first_event:]}
        with self._transaction() as connection:
            before = (tables.c.id == table.id) & (tables.c.version == table.version - 1)
            if not connection.execute(update(tables).where(before).values(**_progress(table))).rowcount:
                raise OutOfDateError
            connection.execute(insert(moves).values(table_id=table.id, **move))

    def load(self, table_id: str) -> StoredTable | None:
        try:
            return self._load(table_id)
        except saves.NewerSaveError as error:
            raise StoreError(str(error)) from None
        except (SaveError, ValueError, TypeError, RecursionError) as error:
            raise StoreError(
                "This table's save is damaged, and cannot be opened. Other tables are unharmed."
            ) from error

    def _load(self, table_id: str) -> StoredTable | None:
        here = tables.c.id == table_id
        with self._transaction() as connection:
            row = connection.execute(select(tables, packs.c.body).join(packs, isouter=True).where(here)).first()
            if row is None:
                return None
            seated = connection.execute(select(seats).where(seats.c.table_id == table_id).order_by(seats.c.seat)).all()
            played = connection.execute(
                select(moves).where(moves.c.table_id == table_id).order_by(moves.c.number)
            ).all()
        events = list(row.opening_events)
        actions = []
        for move in played:
            actions.append((move.seat, move.action, len(events)))
            events += move.events
        save = {
            "format": row.format,
            "game": row.game,
            "players": len(seated),
            "options": row.options,
            "seed": row.seed,
            "pack": json.loads(row.body),
            "actions": actions,
            "events": events,
            "snapshot": row.snapshot,
        }
        table = StoredTable(
            id=row.id,
            pace=row.pace,
            host_token_hash=row.host_token_hash,
            seats=tuple(Seat(seat.kind, seat.name, seat.token_hash) for seat in seated),
            state=games.game(row.game).resume(saves.check_save(save)),
            version=row.version,
            fresh_from=tuple(row.fresh_from),
            updated=row.updated,
        )
        numbered = [move.number for move in played] == list(range(1, len(played) + 1))
        if not numbered or [seat.seat for seat in seated] != list(range(len(seated))) or not _is_whole(table):
            raise SaveError("Its rows do not fit together.")
        return table

    @contextmanager
    def _transaction(self) -> Iterator[Connection]:
        try:
            with self._engine.begin() as connection:
                yield connection
        except DBAPIError as error:
            raise StoreError(f"The database failed ({error.orig}). The game stands at its last stored move.") from error


def _is_whole(table: StoredTable) -> bool:
    """What the engine's own checks of a save cannot see."""
    return (
        table.pace in get_args(Pace)
        and table.version == len(table.state.record.actions)
        and len(table.fresh_from) == len(table.seats)
        and all(type(version) is int and 0 <= version <= table.version for version in table.fresh_from)
        and type(table.updated) is int
        and all(isinstance(seat.name, str | None) for seat in table.seats)
        and all(seat.kind == HUMAN or (seat.kind in bots.LEVELS and seat.name) for seat in table.seats)
    )


def _progress(table: StoredTable) -> dict[str, object]:
    return {
        "format": saves.FORMAT,
        "snapshot": table.state.snapshot(),
        "version": table.version,
        "fresh_from": table.fresh_from,
        "finished": table.state.outcome is not None,
        "updated": table.updated,
    }
