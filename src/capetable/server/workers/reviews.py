"""Reviews of finished games. A review pauses when its last WebSocket closes, and its progress is kept for the next."""

import asyncio
import logging
from collections.abc import AsyncGenerator, Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, Final, TypeVar

from cachetools import LRUCache

from capetable.bots.review import Estimate, Question, Review, Reviewer, evaluate
from capetable.core.game import Game
from capetable.server.workers.pool import WorkerPool
from capetable.tables import limits, memory, replays
from capetable.tables.jobs import JobError, Priority, pack_view, unpack_view
from capetable.tables.table import RefusedError, StoredTable

T = TypeVar("T")

logger: Final = logging.getLogger("capetable")

MAX_RUNNING: Final = 16
REPORT_SECONDS: Final = 0.2


class _Run:
    """The work on one review."""

    def __init__(self) -> None:
        self.reviewer: Reviewer | None = None
        self.report: Review | None = None
        self.task: asyncio.Task[None] | None = None
        self.readers = 0
        # The bytes that it takes: for its replay until it is done, and then for its report.
        self.memory = memory.MESSAGE

    @property
    def done(self) -> bool:
        return self.report is not None and self.report["progress"] == 1


class Reviews:
    def __init__(self, workers: WorkerPool, effort: float) -> None:
        self._workers = workers
        self._effort = effort
        # The reviews that have readers, and those that have none, by table and seat. A finished game never changes.
        self._open: dict[tuple[str, int], _Run] = {}
        self._kept = LRUCache[tuple[str, int], _Run](limits.REVIEWS_BYTES, lambda run: run.memory)
        # Rebuilding positions is too slow for the event loop.
        self._thread = ThreadPoolExecutor(1, "review")

    async def follow(self, table: StoredTable, seat: int, spend: Callable[[], None]) -> AsyncGenerator[Review, None]:
        """Yields the review as it grows, until it is complete. `spend` is called if the review is a new one."""
        replays.check_seat(table, seat)
        key = table.id, seat
        run = self._open[key] = self._open.get(key) or self._resume(key, spend)
        run.readers += 1
        try:
            if run.task is None and not run.done:
                run.task = asyncio.create_task(self._work(run, table, seat))
            sent = None
            while sent is None or sent["progress"] < 1:
                if run.report is not None and run.report != sent:
                    yield (sent := run.report)
                elif run.task is not None and (await asyncio.wait([run.task], timeout=REPORT_SECONDS))[0]:
                    run.task.result()
        finally:
            run.readers -= 1
            if not run.readers:
                if run.task is not None:
                    run.task.cancel()
                run.task = None
                del self._open[key]
                if run.memory <= self._kept.maxsize:
                    self._kept[key] = run

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    def _resume(self, key: tuple[str, int], spend: Callable[[], None]) -> _Run:
        run = self._kept.get(key) or _Run()
        if not run.done and sum(each.task is not None for each in self._open.values()) >= MAX_RUNNING:
            raise RefusedError(503, "The coach is busy with other games. Try again in a moment.")
        if self._kept.pop(key, None) is None:
            spend()
        return run

    async def _work(self, run: _Run, table: StoredTable, seat: int) -> None:
        if run.reviewer is None:
            replay = await self._in_thread(lambda: replays.replay_for(table))
            run.reviewer = await self._in_thread(lambda: Reviewer(replay, seat, self._effort))
            run.memory = memory.of_replay(replay)
        reviewer = run.reviewer

        async def answer(question: Question) -> Estimate:
            view = await self._in_thread(lambda: pack_view(reviewer.game, reviewer.view(question.step)))
            job = partial(_evaluate, view=view, question=question)
            return await self._workers.run(Priority.BACKGROUND, reviewer.game, job)

        while questions := reviewer.questions()[: self._workers.background_size]:
            run.report = reviewer.report()
            tasks = [asyncio.create_task(answer(question)) for question in questions]
            try:
                for question, estimate in zip(questions, await asyncio.gather(*tasks), strict=True):
                    reviewer.learn(question, estimate)
            except JobError as error:
                logger.error("Table %s: a review failed: %s", table.id, error)
                raise RefusedError(503, "The coach could not finish this review.") from None
            finally:
                for task in tasks:
                    task.cancel()
        run.report = await self._in_thread(reviewer.report)
        run.reviewer = None
        run.memory = memory.of_data(run.report)

    async def _in_thread(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, work)


def _evaluate(game: Game, view: Mapping[str, Any], question: Question) -> Estimate:
    return evaluate(game, unpack_view(game, view), question)
