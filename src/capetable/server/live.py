"""A table in play: one move at a time, each stored before anyone hears of it."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Final

from capetable import bots
from capetable.core.errors import IllegalAction
from capetable.server import tokens
from capetable.server.database import StoreError
from capetable.server.store import OutOfDateError, Seat, Store, StoredTable
from capetable.server.wire import HUMAN

logger: Final = logging.getLogger("capetable")

RETRY_PAUSE: Final = 2.0


class RefusedError(Exception):
    """A request that cannot be met, with the HTTP status that says so."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


class LiveTable:
    def __init__(self, stored: StoredTable, store: Store) -> None:
        self.stored = stored
        self._store = store
        self._lock = asyncio.Lock()
        self._watchers: set[asyncio.Event] = set()
        self._bots: asyncio.Task[None] | None = None

    def seat_of(self, token: str | None) -> int | None:
        """Whose token it is. With none, or with the host's, the caller is a spectator."""
        if token is None:
            return None
        digest = tokens.hashed(token)
        for number, seat in enumerate(self.stored.seats):
            if seat.token_hash == digest:
                return number
        if digest == self.stored.host_token_hash:
            return None
        raise RefusedError(401, "That token belongs to no seat at this table.")

    async def sit(self, name: str) -> tuple[int, str]:
        async with self._lock:
            seats = list(self.stored.seats)
            free = [number for number, seat in enumerate(seats) if seat.name is None]
            if not free:
                raise RefusedError(409, "Every seat at this table is taken.")
            token = tokens.new_token()
            seats[free[0]] = Seat(HUMAN, name, tokens.hashed(token))
            await self._commit(
                replace(self.stored, seats=tuple(seats)), lambda new: self._store.take_seat(new, free[0])
            )
        self.wake_bots()
        return free[0], token

    async def move(self, seat: int, version: int, action: int, say: str | None = None) -> StoredTable:
        async with self._lock:
            table = self.stored
            if not table.started:
                raise RefusedError(409, "Play starts when the last seat is taken.")
            # A bot thinks again after any move at all, since that may have been a person's help or wish.
            earliest = table.fresh_from[seat] if table.seats[seat].kind == HUMAN else table.version
            if not earliest <= version <= table.version:
                raise RefusedError(409, "The table has moved on since then. Look at it again.")
            state = table.state.clone()
            try:
                state.apply(seat, action, say)
            except IllegalAction as error:
                raise RefusedError(422 if version == table.version else 409, str(error)) from None
            now = table.version + 1
            passed = state.decision != table.state.decision
            fresh_from = tuple(now if passed or other == seat else old for other, old in enumerate(table.fresh_from))
            table = replace(table, state=state, version=now, fresh_from=fresh_from, updated=int(time.time()))
            await self._commit(table, self._store.add_move)
        self.wake_bots()
        return table

    async def _commit(self, table: StoredTable, write: Callable[[StoredTable], None]) -> None:
        try:
            await asyncio.to_thread(write, table)
        except OutOfDateError as error:
            # A second server shares the database, or a write that seemed to fail went through.
            latest = await asyncio.to_thread(self._store.load, table.id)
            self._show(latest or self.stored)
            self.wake_bots()
            raise RefusedError(409, str(error)) from None
        self._show(table)

    def _show(self, table: StoredTable) -> None:
        self.stored = table
        for watcher in self._watchers:
            watcher.set()

    @contextmanager
    def watch(self) -> Iterator[asyncio.Event]:
        """An event that is set at each change. A slow watcher skips to the latest, and holds nobody up."""
        changed = asyncio.Event()
        self._watchers.add(changed)
        try:
            yield changed
        finally:
            self._watchers.discard(changed)

    def wake_bots(self) -> None:
        if self._bots is None or self._bots.done():
            self._bots = asyncio.create_task(self._play_bots())
            self._bots.add_done_callback(self._report)

    def _report(self, task: asyncio.Task[None]) -> None:
        if not task.cancelled() and (error := task.exception()):
            logger.error("Table %s: the bots have stopped.", self.stored.id, exc_info=error)

    def close(self) -> None:
        if self._bots is not None:
            self._bots.cancel()

    async def _play_bots(self) -> None:
        while self.stored.started:
            table = self.stored
            seat = next((seat for seat in table.state.waiting if table.seats[seat].kind != HUMAN), None)
            if seat is None:
                return
            # Seeded by the move, so that a restart changes nothing.
            seed = int(tokens.hashed(f"{table.state.record.seed} {table.fresh_from[seat]} {seat}"), 16)
            bot = bots.bot(table.seats[seat].kind, table.state.game, seed)
            try:
                view = table.state.view(seat)
                thinking = asyncio.to_thread(bot.choose, view)
                action, _ = await asyncio.gather(thinking, asyncio.sleep(pause(table)))
                await self.move(seat, table.version, action, bot.remark(view, action))
            except StoreError as error:
                logger.error("Table %s: %s", table.id, error)
                await asyncio.sleep(RETRY_PAUSE)
            except RefusedError:
                # Somebody got in first, so think again; if nobody did, the bot is at fault.
                if self.stored is table:
                    raise


def pause(table: StoredTable) -> float:
    """A bot waits long enough for a person to take in the last move."""
    return 0.0 if table.pace == "instant" else table.state.time_to_watch()
