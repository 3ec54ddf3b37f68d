"""All the tables: making them, and waking stored ones when somebody asks."""

import asyncio
import time
from typing import Final

from capetable import bots, games
from capetable.server import tokens
from capetable.server.live import LiveTable, RefusedError
from capetable.server.store import Seat, Store, StoredTable
from capetable.server.wire import HUMAN, NewTable

BOT_NAMES: Final = ("Dynamo", "Sprocket", "Gizmo", "Rivet", "Piston", "Widget", "Ratchet", "Solder")


class Hall:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._tables: dict[str, LiveTable] = {}

    async def create(self, request: NewTable) -> tuple[str, str]:
        """A new table's id and its host's token."""
        options = dict(request.options)
        seed = options.pop("seed", None)
        try:
            game = games.game(request.game)
            for kind in request.seats:
                if kind != HUMAN and kind not in bots.LEVELS:
                    raise ValueError(f"A seat is one of {', '.join([HUMAN, *bots.LEVELS])}; not {kind!r}.")
            if seed is not None and request.seats.count(HUMAN) > 1:
                raise ValueError("A table with two or more people takes no seed: whoever set it would know the cards.")
            game.check_options(options)
            if "people" in game.option_names:
                options["people"] = [at for at, kind in enumerate(request.seats) if kind == HUMAN]
            state = game.new(len(request.seats), seed, **options)
        except ValueError as error:
            raise RefusedError(422, str(error)) from None
        host_token = tokens.new_token()
        stored = StoredTable(
            id=tokens.new_table_id(),
            pace=request.pace,
            host_token_hash=tokens.hashed(host_token),
            seats=tuple(Seat(kind, None if kind == HUMAN else BOT_NAMES[at]) for at, kind in enumerate(request.seats)),
            state=state,
            version=0,
            fresh_from=(0,) * state.players,
            updated=int(time.time()),
        )
        await asyncio.to_thread(self._store.add_table, stored)
        self._open(stored)
        return stored.id, host_token

    async def table(self, table_id: str) -> LiveTable:
        if table_id in self._tables:
            return self._tables[table_id]
        stored = await asyncio.to_thread(self._store.load, table_id)
        if stored is None:
            raise RefusedError(404, "There is no such table.")
        # Another request may have opened it meanwhile.
        return self._tables.get(table_id) or self._open(stored)

    def _open(self, stored: StoredTable) -> LiveTable:
        table = self._tables[stored.id] = LiveTable(stored, self._store)
        table.wake_bots()
        return table

    def close(self) -> None:
        for table in self._tables.values():
            table.close()
        self._store.close()
