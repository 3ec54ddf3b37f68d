"""One worker process, run by Pebble at a lower priority than the server. Cancelling a job ends its process."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import Any, Final, TypeVar

from pebble import ProcessPool

from capetable.core.game import Game
from capetable.core.packs import Pack
from capetable.games import GAMES
from capetable.tables.jobs import Job, JobError

T = TypeVar("T")

NICENESS: Final = 10
JOB_SECONDS: Final = 60.0
# A fork server has done the imports already, so replacing a process is quick. Windows has none.
START_METHOD: Final = "spawn" if sys.platform == "win32" else "forkserver"

# In a worker process: for each game, the digest of the latest pack, and the game with that pack.
_games: Final[dict[str, tuple[str, Game]]] = {}


class Worker:
    def __init__(self) -> None:
        self.last_used = time.monotonic()
        self._pool: ProcessPool | None = None
        # Starting and ending a process both block, and must not overlap.
        self._thread = ThreadPoolExecutor(1, "worker")

    @property
    def is_started(self) -> bool:
        return self._pool is not None

    async def start(self) -> None:
        """Returns once the process answers, and starts one if there is none."""
        try:
            await self.call(os.getpid)
        except JobError:
            # It died while idle, or the fork server is unusable, as when its temporary folder has been cleaned.
            self._pool = _new_pool("spawn")
            await self.call(os.getpid)

    async def prepare(self, game: Game) -> None:
        """Starts the process and sends it the game's pack, unless that is done, so that a job can begin at once."""
        await self.start()
        if not await self.call(_has_pack, game.name, game.pack.digest):
            # Pictures are most of a pack, and no part of play.
            data = {key: value for key, value in game.pack.data.items() if key != "pictures"}
            await self.call(_load_pack, game.name, game.pack.digest, data)

    async def run(self, game: Game, job: Job[T]) -> T:
        """Runs a job for the game that was last prepared."""
        return await self.call(_run_job, game.name, job)

    async def call(self, function: Callable[..., T], *arguments: object, seconds: float = JOB_SECONDS) -> T:
        """Raises `JobError` if the function fails or runs out of time, or if the process cannot start or dies."""
        pool = self._pool = self._pool or _new_pool(START_METHOD)
        try:
            async with asyncio.timeout(seconds):
                future: Future[T] = await asyncio.wrap_future(self._thread.submit(pool.schedule, function, arguments))
                return await asyncio.wrap_future(future)
        except BaseException as error:
            if self._pool is pool:
                self.stop()
            if not isinstance(error, Exception):
                raise
            raise JobError(getattr(error, "traceback", repr(error))) from error

    def stop(self) -> None:
        pool, self._pool = self._pool, None
        if pool is not None:
            self._thread.submit(_end, pool)


def process_context(start_method: str) -> Any:
    # Or a new interpreter would import from the current folder before the standard library.
    os.environ["PYTHONSAFEPATH"] = "1"
    context = multiprocessing.get_context(start_method)
    context.set_forkserver_preload([__name__])
    return context


def _new_pool(start_method: str) -> ProcessPool:
    return ProcessPool(1, initializer=set_up_process, context=process_context(start_method))


def _end(pool: ProcessPool) -> None:
    pool.stop()  # type: ignore[no-untyped-call]
    pool.join()


def set_up_process() -> None:
    if sys.platform != "win32":
        with suppress(OSError):
            os.nice(NICENESS)
    # Compiled code is slow to notice a signal that has a Python handler, as Pebble gives this one.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_exit_with_the_server, daemon=True).start()


def _exit_with_the_server() -> None:
    server = multiprocessing.parent_process()
    assert server is not None
    server.join()
    os._exit(0)


def _has_pack(name: str, digest: str) -> bool:
    return name in _games and _games[name][0] == digest


def _load_pack(name: str, digest: str, data: Mapping[str, Any]) -> None:
    _games[name] = digest, GAMES[name].with_pack(Pack(data))


def _run_job(name: str, job: Job[T]) -> T:
    return job(_games[name][1])
