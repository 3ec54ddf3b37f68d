"""The worker processes, their queue, and the time that a hard bot is seen to take."""

import asyncio
import os
import sys
from contextlib import closing
from functools import cache

import psutil
import pytest
from serving import PATIENCE

import capetable
from capetable.bots.coach import hint
from capetable.server.workers import pool
from capetable.server.workers.pool import DisplacedError, Worker, WorkerPool
from capetable.server.workers.process import NICENESS
from capetable.tables import bot_turn
from capetable.tables.jobs import Urgency, WorkError, hint_job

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
            async with asyncio.timeout(PATIENCE):
                await scenario(pool)
        # For the loop to hear that its processes have ended.
        await asyncio.sleep(0.05)

    asyncio.run(main())


async def until(condition):
    while not condition():
        await asyncio.sleep(0.005)


async def gives_hints(pool):
    for game in (SMASH, SQUAD):
        view = view_with(game, True).for_people()
        assert await pool.run(Urgency.HINT, game, hint_job(game, view, LITTLE)) == hint(game, view, LITTLE)


async def endless_work(pool, urgency=Urgency.HINT):
    """Gives the task and its process, once that is hard at work."""
    process = psutil.Process(pool.all[0].pid)
    before = process.cpu_times().user
    task = asyncio.create_task(pool.run(urgency, SMASH, hint_job(SMASH, view_with(SMASH, True), ENDLESS)))
    await until(lambda: process.cpu_times().user > before + 0.03)
    return task, process


def test_a_process_starts_when_needed_stops_when_told_and_is_replaced_when_dead():
    async def scenario(pool):
        assert [worker.pid for worker in pool.all] == [None, None]
        await gives_hints(pool)
        task, process = await endless_work(pool)
        assert process.nice() == min(os.getpriority(os.PRIO_PROCESS, 0) + NICENESS, 19)
        task.cancel()
        await gives_hints(pool)
        assert [worker.pid for worker in pool.all] == [process.pid, None]

        review, _ = await endless_work(pool, Urgency.REVIEW)
        await gives_hints(pool)
        assert not review.done()
        review.cancel()

        process.kill()
        await gives_hints(pool)
        assert pool.all[0].pid not in (None, process.pid)
        pool.release_idle(0)
        assert [worker.pid for worker in pool.all] == [None, None]

    run(scenario)


@pytest.mark.parametrize("command", [["/no/such/python"], [sys.executable, "-c", "pass"]], ids=["missing", "dying"])
def test_without_processes_the_server_thinks_for_itself(monkeypatch, caplog, command):
    monkeypatch.setattr(pool, "COMMAND", command)
    run(gives_hints)
    assert caplog.text.count("cannot start") == 1


@pytest.fixture
def no_processes(monkeypatch):
    async def prepare(self, game):
        pass

    monkeypatch.setattr(Worker, "prepare", prepare)


def test_moves_go_before_hints_and_hints_before_reviews(no_processes):
    async def scenario(pool):
        order = []

        async def take(urgency):
            async with pool.turn(urgency, SMASH):
                order.append(urgency)

        async with pool.turn(Urgency.MOVE, SMASH):
            tasks = [asyncio.create_task(take(urgency)) for urgency in reversed(Urgency)]
            await asyncio.sleep(0)
        await asyncio.gather(*tasks)
        assert order == [Urgency.MOVE, Urgency.HINT, Urgency.REVIEW]

    run(scenario, 1)


def test_one_worker_is_kept_for_moves_and_a_review_gives_up_the_other(no_processes):
    async def scenario(pool):
        async def hold():
            async with pool.turn(Urgency.REVIEW, SMASH):
                await asyncio.sleep(ENDLESS)

        first, second = asyncio.create_task(hold()), asyncio.create_task(hold())
        await asyncio.sleep(0.01)
        async with pool.turn(Urgency.MOVE, SMASH):
            assert not first.done()
            async with pool.turn(Urgency.MOVE, SMASH):
                assert isinstance(first.exception(), DisplacedError)
                assert not second.done()
        second.cancel()

    run(scenario)


@pytest.fixture
def searching(monkeypatch, no_processes):
    """Stands in for the search. Each takes the next of `lasts`, in seconds, and notes what it was allowed."""

    class Searching:
        lasts, allowed = [], []

    async def ask(self, game, job):
        Searching.allowed.append(job["seconds"])
        lasts = Searching.lasts.pop(0) if Searching.lasts else 0
        if lasts is None:
            raise WorkError("It died.")
        await asyncio.sleep(lasts)
        return 1, None

    monkeypatch.setattr(Worker, "ask", ask)
    return Searching


class Clock:
    """Jumps ahead whenever the loop would wait, so that times are exact however busy the machine is."""

    def __init__(self, monkeypatch):
        self.now = 0.0
        loop = asyncio.get_running_loop()
        monkeypatch.setattr(loop, "time", lambda: self.now)
        monkeypatch.setattr(loop._selector, "select", self._skip)
        monkeypatch.setattr(bot_turn, "time", self)

    def monotonic(self):
        return self.now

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
        async with pool.turn(Urgency.MOVE, SQUAD):
            assert await bot_turn.hard_move(pool, SQUAD, view_with(SQUAD, False), 1, ENDLESS) is None
        assert await bot_turn.hard_move(pool, SQUAD, view_with(SQUAD, True), 1, ENDLESS) == (1, None)

    run(scenario, 1)


def test_a_crowd_of_hard_bots_think_less_and_none_waits_long(monkeypatch, searching):
    async def scenario(pool):
        with monkeypatch.context() as patch:
            clock = Clock(patch)
            moves = [bot_turn.hard_move(pool, SMASH, view_with(SMASH, True), 1, 1.0) for _ in range(200)]
            found = await asyncio.gather(*moves)
            assert sum(each is not None for each in found) == len(searching.allowed) >= 2 * bot_turn.CROWD
            assert min(searching.allowed) < 2 / bot_turn.CROWD
            assert clock.now < 5

    run(scenario)
