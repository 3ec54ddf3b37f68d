"""A table in memory. It makes one change at a time, and stores each before any socket is told."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, Final

from capetable.tables import limits, memory, outgoing, play, timer
from capetable.tables.bot_turn import let_bots_go_first
from capetable.tables.pauses import automatic_hit, hit_delay
from capetable.tables.peers import PlainMove, repeated
from capetable.tables.record_limits import apply_limits
from capetable.tables.room import Room
from capetable.tables.store import OutOfDateError, TableStore
from capetable.tables.table import RefusedError, StoredTable, passes_lease

NO_TABLE: Final = "There is no such table."
# How often a change is made afresh, when another server has stored one first.
ATTEMPTS: Final = 10

Change = Callable[[StoredTable], StoredTable]
InThread = Callable[[Callable[[], StoredTable]], Awaitable[StoredTable]]


class LiveTable:
    def __init__(self, stored: StoredTable, store: TableStore, restarted: int = 0, has_lease: bool = True) -> None:
        """`restarted` is as in `Peers`."""
        self.stored = timer.after_restart(stored, restarted)
        self.room = Room(self.stored, self._notify)
        self.memory = memory.of_table(stored)
        self.deleted = False
        # Another server has changed it, and nothing here has needed the change yet.
        self.is_stale = False
        # This server makes its bots' and its timer's moves. The database decides which server that is.
        self.has_lease = has_lease
        # When anyone last asked for it, and when its game last changed, by the monotonic clock.
        self.used = time.monotonic()
        self.last_moved = self.used - max(time.time() - stored.updated - 1, 0)
        # Called when the table, or who is at it, has changed.
        self.on_change: Callable[[], None] = lambda: None
        # How many moves are waiting in `move`. Meanwhile the scheduler takes no hit for anybody.
        self.held_moves = 0
        # The seats that have asked to skip to a person's next decision. A restart forgets them, and loses only time.
        self._skippers: set[int] = set()
        # Set while the bots do not pause.
        self._skipping = asyncio.Event()
        self._json_cache: dict[tuple[int | None, int], outgoing.TableJson] = {}
        self._shared: outgoing.Shared | None = None
        self._store = store
        self._restarted = restarted
        self._lock = asyncio.Lock()
        self._update_skipping()

    async def move(self, seat: int, version: int, action: int, say: str | None = None) -> StoredTable:
        """Makes a person's move, and returns the table once the move is stored."""
        table = self.stored
        play.check_started(table)
        token_hash = table.seats[seat].token_hash

        def make(latest: StoredTable) -> StoredTable:
            # The seat may have been reissued meanwhile.
            latest.seat_of(token_hash)
            return play.move(latest, seat, version, action, say)

        change = partial(self.change, make, move=None if say else PlainMove(seat, version, action, by_person=True))
        if table.is_try:
            await self.change(partial(let_bots_go_first, person=seat))
        if table.people < 2 or version != table.version or automatic_hit(table, seat) != action:
            return await change()
        # A hit that the player chose waits as long as one taken for them, or its timing would give their hand away.
        self.held_moves += 1
        try:
            self.on_change()
            await self.wait_since_last_move(hit_delay(table))
            return await change()
        finally:
            self.held_moves -= 1
            self.on_change()

    def as_seen_by(self, seat: int | None, log_from: int) -> outgoing.TableJson:
        """Cached until the next change, since all the spectators ask for the same thing."""
        if (found := self._json_cache.get((seat, log_from))) is None:
            found = outgoing.as_seen_by(self.stored, seat, log_from, self._shared_parts())
            room = limits.TABLE_JSON_BYTES - len(found.text)
            if sum(len(each.text) for each in self._json_cache.values()) > room:
                self._json_cache.clear()
            if room >= 0:
                self._json_cache[seat, log_from] = found
        return found

    def _shared_parts(self) -> outgoing.Shared | None:
        """None for a lone reader, whose message is quicker to build whole."""
        if len(self.room.watchers) < 2:
            return None
        self._shared = self._shared or outgoing.Shared(self.stored)
        # The view is large, and by then every socket that the change woke has had its turn.
        asyncio.get_running_loop().call_soon(self._shared.drop_view)
        return self._shared

    def close(self) -> None:
        """Breaks the circles that it is part of, so that its memory is free at once."""
        self.on_change = self.room.on_change = lambda: None

    async def wait_since_last_move(self, seconds: float) -> None:
        await asyncio.sleep(self.last_moved + seconds - time.monotonic())

    async def wait_unless_skipped(self, seconds: float) -> None:
        """A bot's pause, which ends as soon as the table is skipping."""
        with suppress(TimeoutError):
            async with asyncio.timeout(self.last_moved + seconds - time.monotonic()):
                await self._skipping.wait()

    def skip(self, seat: int) -> None:
        """Asks that the bots do not pause until a person must decide. It takes everyone who is online to ask."""
        self._skippers.add(seat)
        self._update_skipping()

    def _update_skipping(self) -> None:
        table = self.stored
        if any(table.seats[seat].is_person for seat in table.waiting):
            self._skippers.clear()
        if table.skipping or (self._skippers and self._skippers.issuperset(self.room.online())):
            self._skipping.set()
        else:
            self._skipping.clear()

    async def change(
        self, make: Change, in_thread: InThread | None = None, move: PlainMove | None = None
    ) -> StoredTable:
        """Stores what `make` returns. It is given the latest table, perhaps twice, and may raise `RefusedError`.

        If it is slow, `in_thread` runs it, and only this table waits. `move` is given if that is all that it makes.
        """
        # A write that has begun is finished, even if its request is cancelled.
        task = asyncio.create_task(self._change(make, in_thread, move))
        # Reading the exception keeps asyncio from logging a refusal that nobody awaits any more.
        task.add_done_callback(lambda done: done.cancelled() or done.exception())
        return await asyncio.shield(task)

    async def _change(self, make: Change, in_thread: InThread | None, move: PlainMove | None) -> StoredTable:
        async with self._lock:
            for _ in range(ATTEMPTS):
                before = self._stored_unless_deleted()
                after = await in_thread(partial(make, before)) if in_thread else make(before)
                if after is before:
                    return before
                after = apply_limits(before, replace(after, stamp=before.stamp + 1))
                try:
                    await self._store.save(before, after, None if after.archived else move)
                except OutOfDateError:
                    await self._read_again()
                else:
                    self._set_stored(after, is_ours=True)
                    return after
        raise RefusedError(409, play.MOVED_ON)

    async def delete_if(self, may_go: Callable[[StoredTable], bool]) -> bool:
        """Returns whether it was deleted. `may_go` is given the latest table, and may raise `RefusedError`."""
        async with self._lock:
            while may_go(self._stored_unless_deleted()):
                try:
                    await self._store.delete(self.stored.id, self.stored.stamp)
                except OutOfDateError:
                    await self._read_again()
                else:
                    self._set_deleted()
                    break
            return self.deleted

    async def catch_up(self, stamp: int | None, had: int) -> None:
        """Reads the table again unless it has `stamp`, which the database gave while it had `had` or a later one."""
        if stamp is not None and had <= stamp <= self.stored.stamp and not self.is_stale:
            return
        async with self._lock:
            if not self.deleted and (stamp is None or self.is_stale or not had <= stamp <= self.stored.stamp):
                await self._read_again()

    def hear_of_change(self, detail: list[Any]) -> bool:
        """Takes in another server's change from its news alone, and returns whether that could be done now."""
        return not self._lock.locked() and self._repeat(detail)

    async def hear_in_turn(self, detail: list[Any]) -> bool:
        """The same, once the changes that are under way have been made."""
        async with self._lock:
            return self._repeat(detail)

    def _repeat(self, detail: list[Any]) -> bool:
        if detail and detail[0] <= self.stored.stamp:
            return True
        after = repeated(self.stored, detail) if detail else None
        if after is not None:
            self._set_stored(after, is_ours=False)
        self.is_stale = after is None
        return after is not None

    def allow_for_outage(self, until: int) -> None:
        """Nobody loses a decision because the database was away."""
        self._restarted = until
        later = timer.after_restart(self.stored, until)
        if later.deadline != self.stored.deadline and not self._lock.locked():
            self._set_stored(later, self.has_lease)

    def take_lease(self) -> None:
        self.has_lease = True
        self.on_change()

    @property
    def busy(self) -> bool:
        return bool(self.room.watchers) or self._lock.locked()

    async def _read_again(self) -> None:
        self.is_stale = False
        try:
            latest = await self._store.load(self.stored.id)
        except BaseException:
            self.is_stale = True
            raise
        if latest is None:
            self._set_deleted()
        elif latest.stamp != self.stored.stamp:
            self._set_stored(timer.after_restart(latest, self._restarted), is_ours=False)

    def _stored_unless_deleted(self) -> StoredTable:
        if self.deleted:
            raise RefusedError(404, NO_TABLE)
        return self.stored

    def _set_deleted(self) -> None:
        self.deleted = True
        self._notify()

    def _set_stored(self, table: StoredTable, is_ours: bool) -> None:
        if table.version != self.stored.version:
            self.last_moved = time.monotonic()
        if passes_lease(self.stored, table):
            self.has_lease = is_ours
        self.stored = table
        self.room.show(table)
        self._json_cache.clear()
        self._shared = None
        self.memory = memory.of_table(table)
        self._notify()

    def _notify(self) -> None:
        self.used = time.monotonic()
        self._update_skipping()
        self.room.wake()
        self.on_change()
