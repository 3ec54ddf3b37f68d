"""Splits a plan's games into batches for local or Dask workers, and counts each game once."""

import multiprocessing
import os
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Final

from pebble import ProcessExpired, ProcessPool

from capetable.lab.plan import Plan
from capetable.lab.playing import crashed, play
from capetable.lab.tally import Crash, Tally

# Long enough that handing a batch over costs little, and short enough for Ctrl-C to lose little.
BATCH_SECONDS: Final = 0.4
# What a pool raises when a busy worker dies, and when an idle one does.
WORKER_DEATHS: Final = (ProcessExpired, BrokenProcessPool)
DIED: Final = "The process that was playing this game died."

Played = tuple[Tally, float]


class WorkersError(Exception):
    """The games cannot go on. The message is fit to show."""


class Batches:
    """The games not yet handed out. The sizes of the batches change no result."""

    def __init__(self, games: int) -> None:
        self._left = range(games)
        self._size = 1

    def take(self) -> range:
        batch, self._left = self._left[: self._size], self._left[self._size :]
        return batch

    def timed(self, batch: range, seconds: float) -> None:
        self._size = max(1, min(4 * len(batch), int(len(batch) * BATCH_SECONDS / max(seconds, 1e-6))))


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def run(plan: Plan, workers: int | None = None) -> Generator[Tally, None, None]:
    """Yields a tally for each batch as it finishes. Closing the generator stops the workers."""
    batches = Batches(plan.games)
    workers = min(workers or cores(), plan.games)
    if workers <= 1:
        while batch := batches.take():
            tally, seconds = play(plan, batch)
            batches.timed(batch, seconds)
            yield tally
        return
    while True:
        running: dict[Future[Played], range] = {}
        try:
            with processes(workers) as pool:
                yield from run_batches(partial(_submit, pool, plan), batches, workers, running)
            return
        except WORKER_DEATHS:
            yield from _one_at_a_time(plan, deque(number for batch in running.values() for number in batch))


def run_batches(
    submit: Callable[[range], Future[Played]], batches: Batches, workers: int, running: dict[Future[Played], range]
) -> Iterator[Tally]:
    """Keeps the workers supplied. After an error, `running` holds the batches that were not counted."""
    while True:
        while len(running) < 2 * workers and (batch := batches.take()):
            # The batch must be in `running` even if the pool breaks during `submit`.
            placeholder: Future[Played] = Future()
            running[placeholder] = batch
            running[submit(batch)] = batch
            del running[placeholder]
        if not running:
            return
        # With a time-out, since Windows lets no Ctrl-C into an endless wait.
        for future in wait(running, timeout=1, return_when=FIRST_COMPLETED).done:
            tally, seconds = future.result()
            batches.timed(running.pop(future), seconds)
            yield tally


def _submit(pool: ProcessPool, plan: Plan, batch: range) -> Future[Played]:
    return pool.schedule(play, (plan, batch))


def _one_at_a_time(plan: Plan, numbers: deque[int]) -> Iterator[Tally]:
    """Replays the games that were lost with a worker. A game that kills its worker again counts as a crash."""
    while numbers:
        with processes(1) as pool:
            try:
                _submit(pool, plan, range(0)).result()
            except WORKER_DEATHS:
                raise WorkersError("No worker process will start. Try --workers 1.") from None
            try:
                while numbers:
                    yield _submit(pool, plan, range(numbers[0], numbers[0] + 1)).result()[0]
                    numbers.popleft()
            except WORKER_DEATHS:
                number = numbers.popleft()
                yield crashed(Crash(number, plan.setup(number).seed, DIED, None))


@contextmanager
def processes(workers: int) -> Iterator[ProcessPool]:
    """A pool that stops at once on leaving. Its own exit would wait for games that may take minutes."""
    context = multiprocessing.get_context("fork" if _can_fork() else "spawn")
    pool = ProcessPool(workers, initializer=_start_worker, context=context)
    try:
        yield pool
    finally:
        pool.stop()  # type: ignore[no-untyped-call]
        pool.join()


def _can_fork() -> bool:
    """Forking saves each worker a second of imports, but is safe only if this process has no other thread."""
    try:
        return sys.platform == "linux" and len(list(Path("/proc/self/task").iterdir())) == 1
    except OSError:
        return False


def _start_worker() -> None:
    # What a bot prints is no part of the results.
    sys.stdout = sys.stderr
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    if parent is not None:
        parent.join()
        os._exit(1)
