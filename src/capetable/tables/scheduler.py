"""Schedules bot moves, automatic hits and turn timers for one table."""

import asyncio
import logging
import time
from functools import partial
from typing import Final, Literal, NamedTuple

from capetable import bots
from capetable.core import lesson
from capetable.core.lesson_script import BOT
from capetable.tables import play, tokens
from capetable.tables.bot_turn import Choice, hard_move
from capetable.tables.hints import Hints
from capetable.tables.jobs import JobRunner
from capetable.tables.live import LiveTable
from capetable.tables.pauses import automatic_hit, hit_delay, pause
from capetable.tables.store import StoreError
from capetable.tables.table import HUMAN, RefusedError, StoredTable

logger: Final = logging.getLogger("capetable")

SUBSTITUTE_LEVEL: Final = "normal"
SEARCH_LEVEL: Final = "hard"
RETRY_PAUSE: Final = 2.0


class DueMove(NamedTuple):
    kind: Literal["bot", "hit", "timer"]
    seat: int
    version: int
    # For the timer, in seconds since 1970.
    deadline: int = 0


class Scheduler:
    def __init__(self, table: LiveTable, workers: JobRunner, think: float) -> None:
        self._table = table
        self._workers = workers
        self._think = think
        self.hints = Hints(table, workers)
        self._due: DueMove | None = None
        self._task: asyncio.Task[None] | None = None
        self._closed = False
        table.on_change = self.reschedule
        self.reschedule()

    def reschedule(self) -> None:
        self.hints.drop(everything=self._closed or self._table.deleted or not self._table.stored.hints)
        due = None if self._closed or self._table.deleted else self._next_due()
        if due == self._due:
            return
        if self._task is not None:
            self._task.cancel()
        self._due = due
        self._task = None if due is None else asyncio.create_task(self._make_move(due))

    def close(self) -> None:
        self._closed = True
        self.reschedule()

    def _next_due(self) -> DueMove | None:
        table = self._table.stored
        waiting = table.waiting
        for seat in waiting:
            if not table.seats[seat].is_person:
                return DueMove("bot", seat, table.version)
        for seat in waiting:
            if (hit := automatic_hit(table, seat)) is not None and not self._table.held_moves:
                allowed = table.seats[seat].take_hits == "always" or seat in self._table.online()
                if allowed and table.state.legal_actions(seat) == [hit]:
                    return DueMove("hit", seat, table.version)
        if (deadline := table.deadline) is not None:
            # Times are whole seconds, rounded down, so one more gives the player all of theirs.
            return DueMove("timer", waiting[0], table.version, deadline + 1)
        return None

    async def _make_move(self, due: DueMove) -> None:
        table = self._table.stored
        seat = due.seat
        try:
            if due.kind == "timer":
                await asyncio.sleep(due.deadline - time.time())
            (action, say), _ = await asyncio.gather(self._choose(table, seat), self._wait(due, table))

            def make(latest: StoredTable) -> StoredTable:
                # Someone may have come back, or switched the timer off, while this waited for its turn.
                if self._due != due:
                    return latest
                if due.kind == "timer":
                    return play.time_out(latest, seat, due.version, action)
                return play.move_for(latest, seat, due.version, action, say)

            while self._due == due:
                stamp = self._table.stored.stamp
                try:
                    await self._table.change(make)
                except RefusedError:
                    # If the store held a later table, that has been read now, and the move may still be due.
                    if self._table.stored.stamp == stamp:
                        raise
                except StoreError as error:
                    logger.error("Table %s: %s", table.id, error)
                    await asyncio.sleep(RETRY_PAUSE)
        except Exception as error:
            if self._due == due or not isinstance(error, RefusedError):
                logger.exception("Table %s: the bots have stopped.", table.id)

    async def _wait(self, due: DueMove, table: StoredTable) -> None:
        if due.kind == "bot":
            await self._table.wait_unless_skipped(pause(table))
        elif due.kind == "hit":
            await self._table.wait_since_last_move(hit_delay(table))

    async def _choose(self, table: StoredTable, seat: int) -> Choice:
        if seat == BOT and (step := lesson.lesson_step(table.state)) and step.seat == seat:
            return step.action, None
        if table.seats[seat].kind != SEARCH_LEVEL:
            return await self._workers.run_in_thread(partial(_quick_choice, table, seat))
        view = table.state.view(seat)
        # The heuristics' choice is worked out every time, so that falling back on it takes no extra time.
        found, fall_back = await asyncio.gather(
            hard_move(self._workers, table.state.game, view, _seed(table, seat), self._think),
            self._workers.run_in_thread(partial(_quick_choice, table, seat)),
        )
        return found or fall_back


def _quick_choice(table: StoredTable, seat: int) -> Choice:
    kind = table.seats[seat].kind
    bot = bots.bot(SUBSTITUTE_LEVEL if kind in (HUMAN, SEARCH_LEVEL) else kind, table.state.game, _seed(table, seat))
    # A copy, since a state keeps the legal actions that it last gave, and this is another thread.
    view = table.state.clone().view(seat)
    action = bot.choose(view)
    return action, (table.state.game.evaluator if kind == SEARCH_LEVEL else bot).remark(view, action)


def _seed(table: StoredTable, seat: int) -> int:
    """The bot's seed. It is the same after a restart, and nobody can predict it without the game's secret seed."""
    return int(tokens.hashed(f"{table.state.record.seed} {table.oldest_valid_version(seat)} {seat}"), 16)
