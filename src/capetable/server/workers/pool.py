"""The pool of worker processes, and its queue. A process starts when first needed, below the server's priority."""

import asyncio
import json
import logging
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Any, Final, TypeVar

from capetable.core.game import Game
from capetable.lab.running import cores
from capetable.server.workers import jobs, process
from capetable.tables.jobs import Job, Urgency, WorkError

T = TypeVar("T")

logger: Final = logging.getLogger("capetable")

# Ctrl-C reaches the workers too, and would print a traceback from one that is still importing.
_START: Final = (
    "import signal; signal.signal(2, signal.SIG_IGN); from capetable.server.workers import worker; worker.serve()"
)
COMMAND: Final = process.command(_START)
MOST_WORKERS: Final = 8
# Seconds. A process that is silent for longer is taken for dead; one that has had no work for longer is let go.
PATIENCE: Final = 60.0
IDLE_SECONDS: Final = 600.0
# After a process has failed to start, jobs run on a thread for so long.
RETRY_SECONDS: Final = 60.0


class DisplacedError(Exception):
    """The worker was needed for something more urgent."""


class Worker:
    def __init__(self, spare: ThreadPoolExecutor) -> None:
        self.used = time.monotonic()
        self._spare = spare
        self._process: asyncio.subprocess.Process | None = None
        self._retry_at = 0.0
        # Whether the process has ever answered; and the digest of the pack that it has for each game.
        self._heard = False
        self._packs: dict[str, str] = {}
        self._number = 0

    @property
    def pid(self) -> int | None:
        return None if self._process is None else self._process.pid

    async def prepare(self, game: Game) -> None:
        """Return once a job would begin at once: in a live, idle process with the pack, or else on the thread."""
        while time.monotonic() >= self._retry_at:
            try:
                if self._process is None:
                    await self._start()
                order: dict[str, Any] = {"game": game.name}
                if self._packs.get(game.name) != game.pack.digest:
                    self._packs[game.name] = game.pack.digest
                    # Pictures are most of a pack, and no part of play.
                    order["pack"] = {key: value for key, value in game.pack.data.items() if key != "pictures"}
                await self._call(order)
                return
            except (OSError, NotImplementedError, WorkError) as error:
                if not self._heard:
                    logger.warning("A worker process cannot start, so the server will think for itself: %s", error)
                    self._retry_at = time.monotonic() + RETRY_SECONDS
                self.stop()
                self._heard = False

    async def ask(self, game: Game, job: Job) -> Any:
        """Comes after `prepare`. If it is cancelled, the process stops work."""
        if self._process is not None:
            return await self._call({"game": game.name, "job": job})
        try:
            return await asyncio.get_running_loop().run_in_executor(self._spare, jobs.carry_out, game, job)
        except Exception as error:
            raise WorkError(repr(error)) from error

    def stop(self) -> None:
        process, self._process = self._process, None
        if process is not None:
            assert process.stdin is not None
            process.stdin.close()
            with suppress(ProcessLookupError):
                process.kill()

    async def _start(self) -> None:
        self._heard = False
        self._packs.clear()
        self._process = await process.start(COMMAND)

    async def _call(self, order: dict[str, Any]) -> Any:
        process = self._process
        assert process is not None
        assert process.stdin is not None
        assert process.stdout is not None
        self._number += 1
        try:
            _send(process.stdin, {**order, "number": self._number})
            async with asyncio.timeout(PATIENCE):
                # A job that was cancelled may have been answered all the same.
                while (reply := json.loads(await process.stdout.readline()))["number"] != self._number:
                    pass
        except asyncio.CancelledError:
            _send(process.stdin, None)
            raise
        except (OSError, ValueError):
            self.stop()
            raise WorkError("Its process has ended, or does not answer.") from None
        self._heard = True
        if "error" in reply:
            raise WorkError(reply["error"])
        return reply["answer"]


def _send(pipe: asyncio.StreamWriter, order: dict[str, Any] | None) -> None:
    if not pipe.is_closing():
        pipe.write(f"{json.dumps(order)}\n".encode())


@dataclass(eq=False)
class _Ticket:
    urgency: Urgency
    rank: float
    called: asyncio.Event
    worker: Worker | None = None
    # For a review: ends its turn early.
    limit: asyncio.Timeout | None = None


class WorkerPool:
    """One worker is always kept for moves, and a review gives its worker up to anything else."""

    def __init__(self, count: int | None = None) -> None:
        self._spare = ThreadPoolExecutor(1, "thinking")
        self.all = [Worker(self._spare) for _ in range(count or min(max(cores(), 2), MOST_WORKERS))]
        self._tickets: list[_Ticket] = []

    @property
    def size(self) -> int:
        return len(self.all)

    def demand(self, urgency: Urgency) -> int:
        """How many are being served, or wait to be."""
        return sum(ticket.urgency is urgency for ticket in self._tickets)

    @asynccontextmanager
    async def turn(self, urgency: Urgency, game: Game) -> AsyncIterator[Worker]:
        """Wait for a worker that is ready for a game. A review's turn may end in `DisplacedError`."""
        ticket = _Ticket(urgency, time.monotonic() + urgency.value, asyncio.Event())
        self._tickets.append(ticket)
        try:
            self._hand_out()
            await ticket.called.wait()
            assert ticket.worker is not None
            await ticket.worker.prepare(game)
            async with asyncio.timeout(None) as limit:
                if urgency is Urgency.REVIEW:
                    ticket.limit = limit
                    self._hand_out()
                yield ticket.worker
        except TimeoutError:
            raise DisplacedError from None
        finally:
            self._tickets.remove(ticket)
            if ticket.worker is not None:
                ticket.worker.used = time.monotonic()
            self._hand_out()

    async def run(self, urgency: Urgency, game: Game, job: Job) -> Any:
        """For jobs that can be begun again: as often as they are displaced, and once if they fail."""
        failed = False
        while True:
            try:
                async with self.turn(urgency, game) as worker:
                    return await worker.ask(game, job)
            except DisplacedError:
                pass
            except WorkError:
                if failed:
                    raise
                failed = True

    async def run_here(self, work: Callable[[], T]) -> T:
        return await asyncio.to_thread(work)

    def release_idle(self, idle_seconds: float = IDLE_SECONDS) -> None:
        for worker in self._free():
            if time.monotonic() - worker.used >= idle_seconds:
                worker.stop()

    def close(self) -> None:
        for worker in self.all:
            worker.stop()
        self._spare.shutdown(wait=False, cancel_futures=True)

    def _free(self) -> list[Worker]:
        busy = [ticket.worker for ticket in self._tickets]
        return [worker for worker in self.all if worker not in busy]

    def _hand_out(self) -> None:
        free = sorted(self._free(), key=lambda worker: worker.pid is None)
        coaching = [ticket for ticket in self._tickets if ticket.worker and ticket.urgency is not Urgency.MOVE]
        for ticket in sorted((each for each in self._tickets if each.worker is None), key=lambda each: each.rank):
            is_move = ticket.urgency is Urgency.MOVE
            if free and (is_move or len(coaching) < max(len(self.all) - 1, 1)):
                ticket.worker = free.pop(0)
                ticket.called.set()
                coaching += [] if is_move else [ticket]
            elif ticket.urgency is not Urgency.REVIEW:
                self._displace_a_review()

    def _displace_a_review(self) -> None:
        for ticket in self._tickets:
            if ticket.limit is not None and ticket.limit.when() is None:
                ticket.limit.reschedule(0)
                return
