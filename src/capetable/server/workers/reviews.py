"""Reviews of finished games. One pauses when its last WebSocket closes, and its progress is kept for the next."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import AsyncGenerator, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Final, TypeVar

from capetable.bots.review import Finding, Question, Review, Reviewer
from capetable.server.workers import jobs
from capetable.server.workers.pool import WorkerPool
from capetable.tables import limits, memory, replays
from capetable.tables.jobs import Urgency, WorkError
from capetable.tables.table import RefusedError, StoredTable

T = TypeVar("T")

logger: Final = logging.getLogger("capetable")

# The most that may be going on at once.
CROWD: Final = 16
REPORT_SECONDS: Final = 0.2


class _Run:
    def __init__(self) -> None:
        self.reviewer: Reviewer | None = None
        self.report: Review | None = None
        self.task: asyncio.Task[None] | None = None
        self.followers = 0
        # The bytes that it takes: for its replay until it is done, and then for its report.
        self.memory = memory.MESSAGE

    @property
    def done(self) -> bool:
        return self.report is not None and self.report["progress"] == 1


class Reviews:
    def __init__(self, workers: WorkerPool, effort: float) -> None:
        self._workers = workers
        self._effort = effort
        # By table and seat. A game that can be reviewed never changes.
        self._runs: OrderedDict[tuple[str, int], _Run] = OrderedDict()
        # Rebuilding positions is too slow for the event loop.
        self._thread = ThreadPoolExecutor(1, "review")

    async def follow(self, table: StoredTable, seat: int, spend: Callable[[], None]) -> AsyncGenerator[Review, None]:
        """The review as it grows; the last is whole. `spend` is called if it is a new one."""
        run = self._run_for(table, seat, spend)
        run.followers += 1
        try:
            if run.task is None and not run.done:
                run.task = asyncio.create_task(self._work(run, table, seat))
            told = None
            while told is None or told["progress"] < 1:
                if run.report is not None and run.report != told:
                    yield (told := run.report)
                elif run.task is not None and (await asyncio.wait([run.task], timeout=REPORT_SECONDS))[0]:
                    run.task.result()
        finally:
            run.followers -= 1
            if not run.followers and run.task is not None:
                run.task.cancel()
                run.task = None

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    def _run_for(self, table: StoredTable, seat: int, spend: Callable[[], None]) -> _Run:
        replays.check_seat(table, seat)
        key = table.id, seat
        run = self._runs.get(key) or _Run()
        if not run.done and not run.followers and sum(each.task is not None for each in self._runs.values()) >= CROWD:
            raise RefusedError(503, "The coach is busy with other games. Try again in a moment.")
        if key not in self._runs:
            spend()
        self._runs[key] = run
        self._runs.move_to_end(key)
        return run

    def _weigh(self, run: _Run, size: int) -> None:
        """The oldest reviews give way. A cache class would not do, since one that is followed must stay."""
        run.memory = size
        excess = sum(each.memory for each in self._runs.values()) - limits.REVIEWS_BYTES
        for key, each in list(self._runs.items()):
            if excess > 0 and not each.followers:
                excess -= self._runs.pop(key).memory

    async def _work(self, run: _Run, table: StoredTable, seat: int) -> None:
        if run.reviewer is None:
            replay = await self._off_the_loop(lambda: replays.replay_for(table))
            run.reviewer = await self._off_the_loop(lambda: Reviewer(replay, seat, self._effort))
            self._weigh(run, memory.of_replay(replay))
        reviewer = run.reviewer

        async def answer(question: Question) -> Finding:
            job = await self._off_the_loop(lambda: jobs.weigh(reviewer.game, reviewer.view(question.step), question))
            return Finding(*await self._workers.run(Urgency.REVIEW, reviewer.game, job))

        while questions := reviewer.questions()[: max(len(self._workers.all) - 1, 1)]:
            run.report = reviewer.report()
            tasks = [asyncio.create_task(answer(question)) for question in questions]
            try:
                for question, finding in zip(questions, await asyncio.gather(*tasks), strict=True):
                    reviewer.learn(question, finding)
            except WorkError as error:
                logger.error("Table %s: a review failed: %s", table.id, error)
                raise RefusedError(503, "The coach could not finish this review.") from None
            finally:
                for task in tasks:
                    task.cancel()
        run.report = await self._off_the_loop(reviewer.report)
        run.reviewer = None
        self._weigh(run, memory.of_data(run.report))

    async def _off_the_loop(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, work)
