"""Keeps the tables in this server's memory in step with the database, and claims the bots and timers that are due."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Collection, Coroutine, Mapping
from contextlib import suppress
from typing import Any, Final

from capetable.tables.live import LiveTable
from capetable.tables.peers import News, Peers
from capetable.tables.store import DamagedError, NewerSchemaError, StoreError, TableStore
from capetable.tables.table import RefusedError, now

logger: Final = logging.getLogger("capetable")

CLAIM_SECONDS: Final = 1.0
# A timer's table is claimed this long before its time, so that it is loaded by then.
LOOK_AHEAD_SECONDS: Final = 2
# A lease is renewed once its bot has been at work for this long, so at the latest by the second claim after a move.
RENEW_AFTER_SECONDS: Final = 0.5
# How often the tables in use are compared with the database, in case news of a change was lost.
COMPARE_SECONDS: Final = 2.0
# A table that is behind waits this long for news that may be on its way, since reading it costs twenty times as much.
NEWS_SECONDS: Final = 0.02


class Coordinator:
    def __init__(
        self,
        store: TableStore,
        peers: Peers,
        tables: Mapping[str, LiveTable],
        load: Callable[[str], Awaitable[LiveTable | None]],
    ) -> None:
        self._store = store
        self._peers = peers
        self._tables = tables
        self._load = load
        # Whether the database answered when it was last asked.
        self.is_connected = True
        # Called with the reason, if this server must not go on.
        self.on_fatal: Callable[[str], None] = lambda reason: None
        # The ids of the tables whose attendance has yet to be published from here, and to be read from the others.
        self._unpublished: set[str] = set()
        self._unread: set[str] = set()
        self._publishing = asyncio.Lock()
        self._reading = asyncio.Lock()
        self._claim_soon = asyncio.Event()
        self._tasks: set[asyncio.Task[None]] = set()
        peers.listen(self._hear)
        self._start(self._repeat(self._claim, CLAIM_SECONDS, self._claim_soon))
        self._start(self._repeat(self._compare, COMPARE_SECONDS, asyncio.Event()))

    async def check(self, table: LiveTable) -> None:
        """Brings a table up to date, with who is at it."""
        # With no other server, nothing can have changed it while the database is away.
        is_alone = not (self._peers.are_running or table.is_stale)
        try:
            if self.is_connected or not is_alone:
                await self._catch_up([table])
                await self._read_attendance([table.stored.id])
        except StoreError as error:
            if isinstance(error, DamagedError) or not is_alone:
                raise

    async def adopt(self, table: LiveTable) -> None:
        """For a table that has just been read."""
        if table.stored.due is not None and table.stored.due <= now() + LOOK_AHEAD_SECONDS:
            self._claim_soon.set()
        await self._read_attendance([table.stored.id])

    def tell_all(self, news: News) -> None:
        """For news that is not stored. This server hears it at once."""
        self._hear(news)
        self._start(self._peers.tell(news))

    def attendance_changed(self, table_id: str) -> None:
        if not self._unpublished:
            self._start(self.publish())
        self._unpublished.add(table_id)

    async def publish(self) -> None:
        """Returns once the other servers can read who is here."""
        async with self._publishing:
            table_ids, self._unpublished = self._unpublished, set()
            try:
                rooms = {each: self._tables[each].room if each in self._tables else None for each in table_ids}
                if rooms:
                    await self._peers.publish(rooms)
            except StoreError:
                # `_compare` tries again.
                self._unpublished |= table_ids

    async def leave(self) -> None:
        """Lets the other servers take over at once."""
        with suppress(StoreError):
            if self.is_connected:
                await self._store.release([each.stored.id for each in self._tables.values() if _has_work(each)])
            await self._peers.leave()

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()

    def _hear(self, news: News) -> None:
        kind, subject, detail = news
        if kind in ("doubted", "missed"):
            for each in self._tables.values():
                each.room.recheck(subject or None)
            if kind == "missed":
                self._start(self._read_attendance(list(self._tables)))
        elif (table := self._tables.get(subject)) is None:
            return
        elif kind == "changed":
            if not table.hear_of_change(detail):
                self._start(self._follow(table, detail))
        elif kind == "attended":
            self._start(self._read_attendance([subject]))
        elif kind == "marked":
            table.room.add_mark(detail)
        elif kind == "skipped":
            table.skip(detail)

    async def _follow(self, table: LiveTable, detail: list[Any]) -> None:
        if not await table.hear_in_turn(detail) and _is_in_use(table):
            await self._catch_up([table])

    async def _claim(self) -> None:
        long_ago = time.monotonic() - RENEW_AFTER_SECONDS
        slow = [each.stored.id for each in self._tables.values() if _has_work(each) and each.last_moved < long_ago]
        for table_id in await self._store.claim(now() + LOOK_AHEAD_SECONDS, slow):
            try:
                if table := await self._load(table_id):
                    table.take_lease()
            except (DamagedError, RefusedError) as error:
                logger.error("Table %s: %s", table_id, error)

    async def _compare(self) -> None:
        if not await self._peers.renew():
            self._unpublished.update(self._tables)
            self._hear(News("missed"))
        await self.publish()
        await self._read_attendance(())
        await self._catch_up([table for table in self._tables.values() if _is_in_use(table)])

    async def _catch_up(self, tables: Collection[LiveTable]) -> None:
        had = {table: table.stored.stamp for table in tables}
        stamps = await self._store.stamps([table.stored.id for table in tables]) if tables else {}
        is_behind = any(stamps.get(each.stored.id, 0) > each.stored.stamp and not each.is_stale for each in tables)
        if is_behind and self._peers.are_running:
            await asyncio.sleep(NEWS_SECONDS)
        for table, stamp in had.items():
            try:
                await table.catch_up(stamps.get(table.stored.id), stamp)
            except DamagedError:
                # One table must not hold up the others.
                if len(tables) == 1:
                    raise

    async def _read_attendance(self, table_ids: Collection[str]) -> None:
        """Requests that come together share one read."""
        self._unread.update(table_ids)
        async with self._reading:
            wanted, self._unread = self._unread, set()
            try:
                found = await self._peers.attendance(wanted) if wanted else {}
            except StoreError:
                self._unread |= wanted
                raise
        for table_id in wanted & self._tables.keys():
            self._tables[table_id].room.set_remote(found.get(table_id, []))

    async def _repeat(self, work: Callable[[], Awaitable[None]], seconds: float, sooner: asyncio.Event) -> None:
        while True:
            sooner.clear()
            try:
                await work()
                if not self.is_connected:
                    logger.warning("The database answers again.")
                self.is_connected = True
            except NewerSchemaError:
                return self.on_fatal("A newer Capetable has upgraded the database, so this server has stopped.")
            except StoreError as error:
                if not isinstance(error, DamagedError):
                    self._note_outage(error)
            except Exception:
                logger.exception("The tables could not be kept in step with the database.")
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    await sooner.wait()

    def _note_outage(self, error: StoreError) -> None:
        if self.is_connected:
            logger.error("%s", error)
        self.is_connected, self._peers.restarted = False, now()
        for table in self._tables.values():
            table.allow_for_outage(now())

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        """If the database fails it, `_compare` makes up for that."""

        def finished(task: asyncio.Task[None]) -> None:
            self._tasks.discard(task)
            if not task.cancelled() and (error := task.exception()) and not isinstance(error, StoreError):
                logger.error("News from another server could not be taken in.", exc_info=error)

        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(finished)


def _has_work(table: LiveTable) -> bool:
    due = table.stored.due
    return table.has_lease and not table.deleted and due is not None and due <= now() + LOOK_AHEAD_SECONDS


def _is_in_use(table: LiveTable) -> bool:
    return not table.deleted and (bool(table.room.watchers) or (table.has_lease and table.stored.due is not None))
