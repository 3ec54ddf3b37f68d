"""The pool of workers, and the queue of jobs that wait for one."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Final, TypeVar

from capetable.core.game import Game
from capetable.lab.running import cores
from capetable.server.workers.guests import GuestBots
from capetable.server.workers.worker import Worker
from capetable.tables.jobs import Job, JobError, Priority

T = TypeVar("T")

MAX_WORKERS: Final = 8
IDLE_SECONDS: Final = 600.0


class PreemptedError(Exception):
    """The worker was needed for a job of higher priority."""


@dataclass(eq=False)
class _Reservation:
    priority: Priority
    # Its place in the queue: the lowest goes first.
    rank: float
    granted: asyncio.Event = field(default_factory=asyncio.Event)
    worker: Worker | None = None
    # For a background job: expiring this takes its worker away.
    preemption: asyncio.Timeout | None = None


class WorkerPool:
    """One worker is always kept for bots' moves, and a background job gives its worker up to any other job."""

    def __init__(self, size: int | None = None, guests: GuestBots | None = None) -> None:
        self.guests = guests or GuestBots()
        self.size = size or min(max(cores(), 2), MAX_WORKERS)
        # How many workers may do something other than moves.
        self.background_size = max(self.size - 1, 1)
        self._workers = [Worker() for _ in range(self.size)]
        self._reservations: list[_Reservation] = []

    def demand(self, priority: Priority) -> int:
        return sum(each.priority is priority for each in self._reservations)

    @asynccontextmanager
    async def reserve(self, priority: Priority, game: Game) -> AsyncIterator[Worker]:
        """Waits for a worker that is ready for the game. A background job may be stopped by `PreemptedError`."""
        reservation = _Reservation(priority, time.monotonic() + priority.value)
        self._reservations.append(reservation)
        try:
            self._assign_workers()
            await reservation.granted.wait()
            assert reservation.worker is not None
            await reservation.worker.prepare(game)
            async with asyncio.timeout(None) as preemption:
                if priority is Priority.BACKGROUND:
                    reservation.preemption = preemption
                    self._assign_workers()
                yield reservation.worker
        except TimeoutError:
            raise PreemptedError from None
        finally:
            self._reservations.remove(reservation)
            if reservation.worker is not None:
                reservation.worker.last_used = time.monotonic()
            self._assign_workers()

    async def run(self, priority: Priority, game: Game, job: Job[T]) -> T:
        """The job begins again whenever it is preempted, and once if it fails."""
        has_failed = False
        while True:
            try:
                async with self.reserve(priority, game) as worker:
                    return await worker.run(game, job)
            except PreemptedError:
                pass
            except JobError:
                if has_failed:
                    raise
                has_failed = True

    async def run_in_thread(self, work: Callable[[], T]) -> T:
        return await asyncio.to_thread(work)

    def release_idle(self, idle_seconds: float = IDLE_SECONDS) -> None:
        for worker in self._free_workers():
            if time.monotonic() - worker.last_used >= idle_seconds:
                worker.stop()

    def close(self) -> None:
        self.guests.close()
        for worker in self._workers:
            worker.stop()

    def _free_workers(self) -> list[Worker]:
        busy = [each.worker for each in self._reservations]
        return [worker for worker in self._workers if worker not in busy]

    def _assign_workers(self) -> None:
        free = sorted(self._free_workers(), key=lambda worker: not worker.is_started)
        other_jobs = sum(bool(each.worker) and each.priority is not Priority.MOVE for each in self._reservations)
        for waiting in sorted((each for each in self._reservations if not each.worker), key=lambda each: each.rank):
            is_move = waiting.priority is Priority.MOVE
            if free and (is_move or other_jobs < self.background_size):
                waiting.worker = free.pop(0)
                waiting.granted.set()
                other_jobs += not is_move
            elif waiting.priority is not Priority.BACKGROUND:
                self._preempt_a_background_job()

    def _preempt_a_background_job(self) -> None:
        for each in self._reservations:
            if each.preemption is not None and each.preemption.when() is None:
                each.preemption.reschedule(0)
                return
