"""Lets the event loop use the store: one thread makes every database call, in the order that they were asked for."""

import asyncio
import random
import time
from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Final, NamedTuple, ParamSpec, TypeVar

from capetable.server import metrics
from capetable.server.storage.store import Store
from capetable.tables.listing import ListedTable
from capetable.tables.peers import PlainMove
from capetable.tables.store import ConflictError, DamagedError, RejectedError, StoreError
from capetable.tables.table import StoredTable

P = ParamSpec("P")
T = TypeVar("T")

# A failure that takes longer than this counts as a timeout.
TIMEOUT_SECONDS: Final = 1.0
# Once writes are queueing, a short wait between commits lets more of them share each commit.
COMMIT_PAUSE: Final = 0.01
# How often a transaction is tried while other servers' get in its way, and the longest first pause between tries.
ATTEMPTS: Final = 12
CONFLICT_PAUSE: Final = 0.003


class _Change(NamedTuple):
    before: StoredTable
    after: StoredTable
    move: PlainMove | None
    queued_at: float
    stored: asyncio.Future[None]


class Writer:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._thread = ThreadPoolExecutor(1, "store")
        self._last_timeout = (0.0, "")
        self._unsaved: list[_Change] = []
        self._trying: asyncio.Task[None] | None = None
        self._saving: asyncio.Task[None] | None = None

    async def add(self, table: StoredTable) -> None:
        await self.run(self.store.add, table, leased=True)

    async def load(self, table_id: str) -> StoredTable | None:
        return await self.run(self.store.load, table_id)

    async def stamps(self, table_ids: Collection[str]) -> dict[str, int]:
        return await self.run(self.store.stamps, table_ids)

    async def delete(self, table_id: str, stamp: int | None = None) -> None:
        await self.run(self.store.delete, table_id, stamp)

    async def list_tables(self, table_ids: Collection[str]) -> list[ListedTable]:
        return await self.run(self.store.list_tables, table_ids)

    async def find(self, code: str) -> str | None:
        return await self.run(self.store.find, code)

    async def claim(self, by: int, renewing: Collection[str]) -> list[str]:
        return await self.run(self.store.claim, by, renewing)

    async def release(self, table_ids: Collection[str]) -> None:
        await self.run(self.store.release, table_ids)

    async def try_writing(self) -> None:
        """Raises `StoreError` if a write fails. Callers share one, so that asking often delays no move."""
        if self._trying is None or self._trying.done():
            self._trying = asyncio.create_task(self.run(self.store.try_writing))
        await asyncio.shield(self._trying)

    async def save(self, before: StoredTable, after: StoredTable, move: PlainMove | None = None) -> None:
        """Changes that arrive during one commit share the next one, so a busy disk does not fall behind."""
        change = _Change(before, after, move, time.monotonic(), asyncio.get_running_loop().create_future())
        self._unsaved.append(change)
        if self._saving is None or self._saving.done():
            self._saving = asyncio.create_task(self._save_all())
        await change.stored

    async def _save_all(self) -> None:
        while self._unsaved:
            changes, self._unsaved = self._unsaved, []
            await self._save_batch(changes)
            if len(changes) + len(self._unsaved) > 1:
                await asyncio.sleep(COMMIT_PAUSE)

    async def _save_batch(self, changes: list[_Change]) -> None:
        queued_at = changes[0].queued_at
        pairs, moves = [(each.before, each.after) for each in changes], {each.after.id: each.move for each in changes}
        try:
            await self._run(queued_at, partial(self.store.save_all, pairs, moves))
        except Exception as error:
            # One table's trouble must not fail the others. But if the database failed, it may have stored them all.
            if len(changes) > 1 and (isinstance(error, RejectedError) or not isinstance(error, StoreError)):
                for change in changes:
                    await self._save_batch([change])
                return
            for change in changes:
                if not change.stored.done():
                    change.stored.set_exception(error)
        else:
            for change in changes:
                metrics.MOVES.inc(change.after.version > change.before.version)
                if not change.stored.done():
                    change.stored.set_result(None)

    async def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await self._run(time.monotonic(), partial(work, *args, **kwargs))

    async def _run(self, queued_at: float, work: Callable[[], T]) -> T:
        def attempt() -> T:
            # Calls that queued behind a timeout fail with its error, instead of each waiting for a timeout of its own.
            if queued_at < self._last_timeout[0]:
                raise StoreError(self._last_timeout[1])
            began = time.monotonic()
            try:
                return work()
            except StoreError as error:
                metrics.DATABASE_ERRORS.inc(type(error) is StoreError)
                if time.monotonic() - began > TIMEOUT_SECONDS and not isinstance(error, DamagedError | ConflictError):
                    self._last_timeout = (time.monotonic(), str(error))
                raise
            finally:
                metrics.DATABASE_SECONDS.observe(time.monotonic() - queued_at)

        loop = asyncio.get_running_loop()
        for tried in range(1, ATTEMPTS):
            with suppress(ConflictError):
                return await loop.run_in_executor(self._thread, attempt)
            await asyncio.sleep(random.uniform(0, CONFLICT_PAUSE * tried**2))
        return await loop.run_in_executor(self._thread, attempt)

    def close(self) -> None:
        self._thread.shutdown()
        self.store.close()
