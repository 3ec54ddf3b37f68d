"""The worker processes, their queue, and the time that a hard bot is seen to take."""

import asyncio
import multiprocessing
import os
from contextlib import closing
from functools import cache

import psutil
import pytest
from serving import TIMEOUT

import capetable
from capetable.bots.coach import hint
from capetable.server.workers.pool import PreemptedError, WorkerPool
from capetable.server.workers.worker import NICENESS, Worker
from capetable.tables import bot_turn
from capetable.tables.hints import hint_job
from capetable.tables.jobs import JobError, Priority

SMASH, SQUAD = capetable.game("smash-masters"), capetable.game("squad-high")
LITTLE = 0.01
ENDLESS = 1e6


@cache
def view_with(game, choices):
    """A view with one legal action, or with a choice."""
    state, bot = game.new(2, 1), capetable.bot("normal", game, 1)
    while (len((view := state.view(state.waiting[0])).actions) > 1) != choices or len(state.record.actions) < 2:
        state.apply(view.seat, bot.choose(view))
    return view


def run(scenario, count=2):
    async def main():
        with closing(WorkerPool(count)) as pool:
            async with asyncio.timeout(TIMEOUT):
                await scenario(pool)

    asyncio.run(main())


async def until(condition):
    while not condition():
        await asyncio.sleep(0.005)


async def gives_hints(pool):
    for game in (SMASH, SQUAD):
        view = view_with(game, True).for_people()
        assert await pool.run(Priority.HINT, game, hint_job(game, view, LITTLE)) == hint(game, view, LITTLE)


async def worker_process(pool):
    async with pool.reserve(Priority.HINT, SMASH) as worker:
        return psutil.Process(await worker.call(os.getpid))


async def endless_work(pool, priority=Priority.HINT):
    """Gives the task and its process, once that is hard at work."""
    process = await worker_process(pool)
    before = process.cpu_times().user
    task = asyncio.create_task(pool.run(priority, SMASH, hint_job(SMASH, view_with(SMASH, True), ENDLESS)))
    await until(lambda: process.cpu_times().user > before + 0.03)
    return task, process


@pytest.mark.slow
def test_a_process_starts_when_needed_stops_when_told_and_is_replaced_when_dead():
    async def scenario(pool):
        assert [worker.is_started for worker in pool._workers] == [False, False]
        first = await worker_process(pool)
        await gives_hints(pool)
        task, process = await endless_work(pool)
        assert process == first
        assert [worker.is_started for worker in pool._workers] == [True, False]
        assert process.nice() == min(os.getpriority(os.PRIO_PROCESS, 0) + NICENESS, 19)
        task.cancel()
        await until(lambda: not process.is_running())
        await gives_hints(pool)

        review, _ = await endless_work(pool, Priority.BACKGROUND)
        await gives_hints(pool)
        assert not review.done()
        review.cancel()
        await asyncio.wait([review])

        process = await worker_process(pool)
        process.kill()
        await until(lambda: not process.is_running())
        assert await worker_process(pool) != process
        (await worker_process(pool)).kill()
        await gives_hints(pool)
        process = await worker_process(pool)
        pool.release_idle(0)
        await until(lambda: not process.is_running())

    run(scenario)


def test_a_job_that_is_cancelled_while_its_process_starts_leaves_no_process():
    async def scenario(pool):
        task = asyncio.create_task(worker_process(pool))
        await until(lambda: pool._workers[0].is_started)
        task.cancel()
        await asyncio.wait([task])
        await worker_process(pool)
        pool.close()
        await until(lambda: not multiprocessing.active_children())

    run(scenario)


@pytest.mark.slow
def test_a_search_that_is_late_is_stopped_and_holds_up_no_later_job(monkeypatch, caplog):
    async def scenario(pool):
        process = await worker_process(pool)
        monkeypatch.setattr(bot_turn, "_with_slack", lambda _: LITTLE)
        monkeypatch.setattr(bot_turn, "partial", lambda *_, **__: hint_job(SMASH, view_with(SMASH, True), ENDLESS))
        assert await bot_turn.hard_move(pool, SMASH, view_with(SMASH, True), 1, LITTLE) is None
        assert await worker_process(pool) != process

    run(scenario, 1)
    assert "A hard bot played by its heuristics, because its search took over" in caplog.text


@pytest.mark.slow
def test_a_worker_starts_even_if_the_fork_server_is_unusable(monkeypatch):
    def refuse(*_):
        raise FileNotFoundError("Its socket has gone.")

    monkeypatch.setattr("multiprocessing.forkserver.connect_to_new_process", refuse)
    run(gives_hints)


def test_if_no_process_can_start_a_hard_bot_plays_by_its_heuristics_and_a_hint_fails(monkeypatch, caplog):
    def refuse(_):
        raise OSError("Too many processes.")

    async def scenario(pool):
        assert await bot_turn.hard_move(pool, SMASH, view_with(SMASH, True), 1, LITTLE) is None
        with pytest.raises(JobError):
            await gives_hints(pool)

    monkeypatch.setattr(multiprocessing.process.BaseProcess, "start", refuse)
    run(scenario)
    assert "played by its heuristics" in caplog.text


@pytest.fixture
def no_processes(monkeypatch):
    async def prepare(self, game):
        pass

    monkeypatch.setattr(Worker, "prepare", prepare)


def test_moves_go_before_hints_and_hints_before_reviews(no_processes):
    async def scenario(pool):
        order = []

        async def take(priority):
            async with pool.reserve(priority, SMASH):
                order.append(priority)

        async with pool.reserve(Priority.MOVE, SMASH):
            tasks = [asyncio.create_task(take(priority)) for priority in reversed(Priority)]
            await asyncio.sleep(0)
        await asyncio.gather(*tasks)
        assert order == [Priority.MOVE, Priority.HINT, Priority.BACKGROUND]

    run(scenario, 1)


def test_one_worker_is_kept_for_moves_and_a_review_gives_up_the_other(no_processes):
    async def scenario(pool):
        async def hold():
            async with pool.reserve(Priority.BACKGROUND, SMASH):
                await asyncio.sleep(ENDLESS)

        first, second = asyncio.create_task(hold()), asyncio.create_task(hold())
        await asyncio.sleep(0.01)
        async with pool.reserve(Priority.MOVE, SMASH):
            assert not first.done()
            async with pool.reserve(Priority.MOVE, SMASH):
                assert isinstance(first.exception(), PreemptedError)
                assert not second.done()
        second.cancel()

    run(scenario)


@pytest.fixture
def searching(monkeypatch, no_processes):
    """Stands in for the search. Each takes the next of `lasts`, in seconds, and notes what it was allowed."""

    class Searching:
        lasts, allowed = [], []

    async def search(self, game, job):
        Searching.allowed.append(job.keywords["seconds"])
        lasts = Searching.lasts.pop(0) if Searching.lasts else 0
        if lasts is None:
            raise JobError("It died.")
        await asyncio.sleep(lasts)
        return 1, None

    monkeypatch.setattr(Worker, "run", search)
    return Searching


class Clock:
    """Jumps ahead whenever the loop would wait, so that times are exact however busy the machine is."""

    def __init__(self, monkeypatch):
        self.now = 0.0
        loop = asyncio.get_running_loop()
        monkeypatch.setattr(loop, "time", lambda: self.now)
        monkeypatch.setattr(loop._selector, "select", self._skip)

    def _skip(self, seconds):
        self.now += seconds
        return []


@pytest.mark.parametrize(
    ("choices", "lasts"),
    [(False, 0), (True, 0.01), (True, 1.0), (True, 30), (True, None)],
    ids=["forced", "early", "whole", "late", "dead"],
)
def test_with_secret_hands_every_move_takes_as_long_and_queues_as_long(monkeypatch, searching, choices, lasts):
    async def scenario(pool):
        with monkeypatch.context() as patch:
            clock = Clock(patch)

            async def timed(view):
                await bot_turn.hard_move(pool, SMASH, view, 1, 1.0)
                return clock.now

            searching.lasts = [lasts]
            first = asyncio.create_task(timed(view_with(SMASH, choices)))
            await asyncio.sleep(0.5)
            assert await asyncio.gather(first, timed(view_with(SMASH, False))) == pytest.approx([1.2, 2.4])

    run(scenario, 1)


def test_in_a_co_operative_game_a_forced_move_does_not_wait(searching):
    async def scenario(pool):
        async with pool.reserve(Priority.MOVE, SQUAD):
            assert await bot_turn.hard_move(pool, SQUAD, view_with(SQUAD, False), 1, ENDLESS) is None
        assert await bot_turn.hard_move(pool, SQUAD, view_with(SQUAD, True), 1, ENDLESS) == (1, None)

    run(scenario, 1)


def test_a_crowd_of_hard_bots_think_less_and_none_waits_long(monkeypatch, searching):
    async def scenario(pool):
        with monkeypatch.context() as patch:
            clock = Clock(patch)
            moves = [bot_turn.hard_move(pool, SMASH, view_with(SMASH, True), 1, 1.0) for _ in range(200)]
            found = await asyncio.gather(*moves)
            assert sum(each is not None for each in found) == len(searching.allowed) >= 2 * bot_turn.MAX_QUEUED
            assert min(searching.allowed) < 2 / bot_turn.MAX_QUEUED
            assert clock.now < 5

    run(scenario)
