"""Schedules bot moves, automatic hits and turn timers for one table."""

import asyncio
import logging
import time
from functools import partial
from typing import Final, Literal, NamedTuple

from capetable.core import lesson
from capetable.core.lesson_script import BOT
from capetable.tables import play
from capetable.tables.bot_turn import SEARCH_LEVEL, Choice, bot_seed, hard_move, quick_choice, thinks_in_a_worker
from capetable.tables.challenges import manner_at
from capetable.tables.endings import only_bots_left
from capetable.tables.guests import is_guest
from capetable.tables.hints import Hints
from capetable.tables.jobs import JobRunner
from capetable.tables.live import LiveTable
from capetable.tables.pauses import automatic_hit, hit_delay, pause
from capetable.tables.peers import PlainMove
from capetable.tables.store import StoreError
from capetable.tables.table import RefusedError, StoredTable

logger: Final = logging.getLogger("capetable")

RETRY_PAUSE: Final = 2.0
STAND_BY_SECONDS: Final = 1.0
# A table that cannot store its move must not keep the turn.
TURN_SECONDS: Final = 0.1


class DueMove(NamedTuple):
    kind: Literal["bot", "hit", "timer"]
    seat: int
    version: int
    # For the timer, in seconds since 1970.
    deadline: int = 0


class Scheduler:
    def __init__(self, table: LiveTable, workers: JobRunner, think: float, turns: asyncio.Lock | None = None) -> None:
        """Tables where only bots are left, and do not pause, take `turns`. Or many would keep people waiting."""
        self._turns = turns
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
        self._task = None if due is None else asyncio.create_task(self._in_turn(due))

    def close(self) -> None:
        self._closed = True
        self.reschedule()

    def _next_due(self) -> DueMove | None:
        table = self._table.stored
        waiting = table.waiting
        has_lease = self._table.has_lease
        for seat in waiting:
            if not table.seats[seat].is_person:
                return DueMove("bot", seat, table.version) if has_lease else None
        for seat in waiting:
            if (hit := automatic_hit(table, seat)) is not None and not self._table.held_moves:
                allowed = table.seats[seat].take_hits == "always" or seat in self._table.room.online()
                if allowed and table.state.legal_actions(seat) == [hit]:
                    return DueMove("hit", seat, table.version)
        if has_lease and (deadline := table.deadline) is not None:
            # Times are whole seconds, rounded down, so one more gives the player all of theirs.
            return DueMove("timer", waiting[0], table.version, deadline + 1)
        return None

    async def _in_turn(self, due: DueMove) -> None:
        table = self._table.stored
        # A worker's move takes long, and has a queue of its own.
        is_hurried = (
            due.kind == "bot"
            and not thinks_in_a_worker(table.seats[due.seat].kind)
            and (table.skipping or table.pace == "instant")
        )
        if not (self._turns and is_hurried and only_bots_left(table)):
            await self._make_move(due)
            return
        async with asyncio.TaskGroup() as group, self._turns:
            await asyncio.wait([group.create_task(self._make_move(due))], timeout=TURN_SECONDS)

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

            move = None if say or due.kind == "timer" else PlainMove(seat, due.version, action, by_person=False)
            while self._due == due:
                try:
                    await self._table.change(make, move=move)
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
            # The database does not know that a hit is due, so every server waits for it, and the others a bit longer.
            await self._table.wait_since_last_move(
                hit_delay(table) + (0 if self._table.has_lease else STAND_BY_SECONDS)
            )

    async def _choose(self, table: StoredTable, seat: int) -> Choice:
        if seat == BOT and (step := lesson.lesson_step(table.state)) and step.seat == seat:
            return step.action, None
        kind = table.seats[seat].kind
        if is_guest(kind):
            place, view, seed = (table.id, seat), table.state.view(seat), bot_seed(table, seat)
            if found := await self._workers.guests.choose(
                kind, place, table.state.game, view, seed, only_bots_left(table)
            ):
                return found
        if kind != SEARCH_LEVEL:
            return await self._workers.run_in_thread(partial(quick_choice, table, seat))
        view = table.state.view(seat)
        # The heuristics' choice is worked out every time, so that falling back on it takes no extra time.
        found, fall_back = await asyncio.gather(
            hard_move(
                self._workers, table.state.game, view, bot_seed(table, seat), self._think, manner_at(table, seat)
            ),
            self._workers.run_in_thread(partial(quick_choice, table, seat)),
        )
        return found or fall_back
