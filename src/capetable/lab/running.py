"""Splits a plan's games into batches for local or Dask workers, and counts each game once."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Final

from capetable.lab.plan import Plan
from capetable.lab.playing import crashed, play
from capetable.lab.tally import Crash, Tally

# Long enough that handing a batch over costs little, and short enough for Ctrl-C to lose little.
BATCH_SECONDS: Final = 0.4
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
        except BrokenProcessPool:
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


def _submit(pool: Executor, plan: Plan, batch: range) -> Future[Played]:
    return pool.submit(play, plan, batch)


def _one_at_a_time(plan: Plan, numbers: deque[int]) -> Iterator[Tally]:
    """Replays the games that were lost with a worker. A game that kills its worker again counts as a crash."""
    while numbers:
        with processes(1) as pool:
            try:
                pool.submit(play, plan, range(0)).result()
            except BrokenProcessPool:
                raise WorkersError("No worker process will start. Try --workers 1.") from None
            try:
                while numbers:
                    yield pool.submit(play, plan, range(numbers[0], numbers[0] + 1)).result()[0]
                    numbers.popleft()
            except BrokenProcessPool:
                number = numbers.popleft()
                yield crashed(Crash(number, plan.setup(number).seed, DIED, None))


@contextmanager
def processes(workers: int) -> Iterator[Executor]:
    """A pool that stops at once on leaving. Its own exit would wait for games that may take minutes."""
    # Not Pebble's pool, which waits for ever if a user's bot ends its process with status 0.
    before = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("fork" if _can_fork() else "spawn"), _start_worker)
    try:
        yield pool
    finally:
        for child in set(multiprocessing.active_children()) - before:
            child.kill()
        pool.shutdown(cancel_futures=True)


def _can_fork() -> bool:
    """Forking saves each worker a second of imports, but is safe only if this process has no other thread."""
    try:
        return sys.platform == "linux" and len(list(Path("/proc/self/task").iterdir())) == 1
    except OSError:
        return False


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # What a bot prints is no part of the results.
    sys.stdout = sys.stderr
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    if parent is not None:
        parent.join()
        os._exit(1)
