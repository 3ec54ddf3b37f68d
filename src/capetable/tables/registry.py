"""Creates tables, loads stored ones when they are needed, and drops idle ones from memory."""

import asyncio
import re
import time
from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Final

from capetable.core.game import Game
from capetable.core.state import State
from capetable.tables import endings, limits, lobby, memory, record_limits, tokens
from capetable.tables.bot_turn import SUBSTITUTE_LEVEL
from capetable.tables.coordinator import Coordinator
from capetable.tables.guests import is_guest
from capetable.tables.jobs import JobRunner
from capetable.tables.limits import Client, RateLimiter
from capetable.tables.live import NO_TABLE, LiveTable
from capetable.tables.packs import is_built_in
from capetable.tables.peers import News, Peers
from capetable.tables.scheduler import Scheduler
from capetable.tables.store import TableStore
from capetable.tables.table import SETTINGS, RefusedError, Seat, StoredTable, now

IDLE_SECONDS: Final = 300
# A game that is over is seldom opened again.
OVER_SECONDS: Final = 10
CHECK_SECONDS: Final = 5
TABLE_ID: Final = re.compile(r"[a-z0-9-]{1,32}")
# Refuses, unless there is room for the client's new table, and for its game's pack.
CheckRoom = Callable[[Client, Game], Awaitable[None]]


class Registry:
    def __init__(
        self,
        store: TableStore,
        peers: Peers,
        workers: JobRunner,
        limiter: RateLimiter,
        check_room: CheckRoom,
        think: float,
    ) -> None:
        """`think` is the seconds that a hard bot has for a move."""
        self._store = store
        self._workers = workers
        self._limits = limiter
        self._check_room = check_room
        self._think = think
        self._peers = peers
        self._turns = asyncio.Lock()
        self._tables: dict[str, LiveTable] = {}
        self.coordinator = Coordinator(store, peers, self._tables, self.table_or_none)
        self._schedulers: dict[str, Scheduler] = {}
        self._loading: dict[str, asyncio.Task[LiveTable]] = {}
        # Called with a table's id when a player stops looking at it.
        self.on_leave: Callable[[str], None] = lambda table_id: None
        self._releasing = asyncio.create_task(self._release_regularly())

    async def create(
        self, client: Client, state: State, seats: Sequence[Seat], **fields: Any
    ) -> tuple[StoredTable, str]:
        """Stores and opens a new table for a game, which may have begun. Returns it, and its host's token."""
        await self._limits.spend_shared(limits.TABLES, client)
        if excess := record_limits.game_over_limit(state):
            raise RefusedError(422, f"This game is larger than a game can be: {excess}.")
        self._check_memory(state)
        await self._check_room(client, state.game)
        if not fields.get("archived"):
            # Seats that come from an earlier table may name a guest bot that is no longer offered.
            gone = {seat.kind for seat in seats if is_guest(seat.kind)} - {*self._workers.guests.names(state.game.name)}
            seats = [replace(seat, kind=SUBSTITUTE_LEVEL) if seat.kind in gone else seat for seat in seats]
        host_token = tokens.new_token()
        while await self._store.find(code := tokens.new_code()):
            pass
        version = len(state.record.actions)
        stored = StoredTable(tokens.new_table_id(), code, tokens.hashed(host_token), tuple(seats), state)
        times: dict[str, Any] = dict.fromkeys(("created", "since", "updated"), now())
        fields = {"started": stored.is_full and fields.get("start") != "host", **fields}
        stored = replace(stored, version=version, fresh_from=(version,) * len(seats), **times, **fields)
        await self._store.add(stored)
        (self._in_memory(stored.id) or self._open(stored)).take_lease()
        return stored, host_token

    async def rematch(self, client: Client, old: LiveTable, seat: int, next_step: bool = False) -> str:
        """Creates or joins the table where the same people play again, and returns its id.

        With `next_step`, it has the change that the seat's ending offers.
        """
        table = old.stored
        # A rematch keeps the seats' tokens, so its links would open this table too.
        if table.origin and table.origin["kind"] in ("daily", "club"):
            raise RefusedError(403, "A daily deal or a club’s game has no rematch. Start a new game instead.")
        if not table.started or (table.state.outcome is None and table.people > 1):
            raise RefusedError(409, "A rematch waits until this game is over.")
        rematch = await self.table_or_none(table.rematch)
        if rematch is not None and not rematch.stored.history_only:
            if next_step:
                raise RefusedError(409, "There is a rematch already. Join that one.")
            await rematch.change(partial(lobby.arrive, last=table, number=seat))
            return rematch.stored.id
        if table.history_only:
            raise RefusedError(404, NO_TABLE)
        options, notice = table.state.record.options, "wants a rematch"
        if next_step:
            if not (found := endings.next_step(table, seat)):
                raise RefusedError(409, "This game has no next step. Ask for a rematch.")
            step, table = found[0], replace(table, seats=tuple(found[1]))
            options, notice = {**options, **step.options}, f"{notice}: “{step.label}”"
        seats = lobby.rematch_seats(table, seat)
        state = lobby.deal(table.state.game, seats, options)
        fields = {name: getattr(table, name) for name in SETTINGS}
        fields["started"] = all(each.is_filled for each in seats)
        # A reissued link opens the rematch too, so the host could see that hand there as well.
        fields["practice"] = ("reissued",) if any(each.is_reissued for each in seats) else ()
        made, _ = await self.create(client, state, seats, host_sat=True, **fields)

        def link(latest: StoredTable) -> StoredTable:
            is_first = latest.rematch == table.rematch
            return replace(latest, rematch=made.id).with_message("notice", seat, notice) if is_first else latest

        if (await old.change(link)).rematch == made.id:
            return made.id
        # Somebody else asked at the same moment.
        await (await self.table(made.id)).delete_if(lambda _: True)
        return await self.rematch(client, old, seat, next_step)

    async def table(self, table_id: str, check: bool = True) -> LiveTable:
        """Without `check`, it may lack a change that another server has stored within the last moment."""
        table = self._in_memory(table_id)
        if table is None:
            if not TABLE_ID.fullmatch(table_id):
                raise RefusedError(404, NO_TABLE)
            # A table's players often reconnect together, so they share one read of the database.
            if table_id in self._loading:
                await asyncio.shield(self._loading[table_id])
                return await self.table(table_id, check)
            self._loading[table_id] = asyncio.create_task(self._load(table_id))
            table = await asyncio.shield(self._loading[table_id])
        elif check or table.is_stale:
            await self.coordinator.check(table)
        if table.deleted:
            raise RefusedError(404, NO_TABLE)
        table.used = time.monotonic()
        return table

    async def table_or_none(self, table_id: str | None, check: bool = True) -> LiveTable | None:
        try:
            return await self.table(table_id or "", check)
        except RefusedError as error:
            if error.status != 404:
                raise
        return None

    def scheduler(self, table: LiveTable) -> Scheduler:
        return self._schedulers[table.stored.id]

    async def find(self, client: Client, code: str) -> str:
        """The id of the table with a short code, however it was typed."""
        await self._limits.check_shared(limits.WRONG_CODES, client)
        letters = tokens.code_letters(code)
        table_id = await self._store.find(letters) if len(letters) == tokens.CODE_LENGTH else None
        if table_id is None:
            await self._limits.spend_shared(limits.WRONG_CODES, client)
            raise RefusedError(404, f"No table has that code. A code is {tokens.CODE_LENGTH} letters and digits.")
        return table_id

    def recheck(self, player_id: str) -> None:
        """Has each of a player's open sockets, on any server, check that it may still show its seat."""
        self.coordinator.tell_all(News("doubted", player_id))

    def __len__(self) -> int:
        """How many tables are in memory."""
        return len(self._tables)

    def release_idle(self, idle_seconds: float = IDLE_SECONDS) -> None:
        """Drops from memory the tables that nobody is at, and where no bot or timer is about to act."""
        soon = now() + 2 * CHECK_SECONDS
        idle = [table for table in self._tables.values() if table.deleted or not (table.busy or _is_due(table, soon))]
        idle.sort(key=lambda table: -table.used)
        for table, so_far in zip(idle, _cumulative_memory(idle), strict=True):
            unused = time.monotonic() - table.used
            kept = min(idle_seconds, OVER_SECONDS) if table.stored.is_over else idle_seconds
            if unused >= kept or (so_far > limits.IDLE_TABLES_BYTES and unused >= CHECK_SECONDS):
                self._release(table.stored.id)

    def close(self) -> None:
        self._releasing.cancel()
        self.coordinator.close()
        for scheduler in self._schedulers.values():
            scheduler.close()

    async def _load(self, table_id: str) -> LiveTable:
        try:
            stored = await self._store.load(table_id)
        finally:
            del self._loading[table_id]
        if stored is None:
            raise RefusedError(404, NO_TABLE)
        if (table := self._in_memory(table_id)) is None:
            self._check_memory(stored.state)
            table = self._open(stored)
        await self.coordinator.adopt(table)
        return table

    def _in_memory(self, table_id: str) -> LiveTable | None:
        table = self._tables.get(table_id)
        return None if table is None or table.deleted else table

    def _release(self, table_id: str) -> None:
        self._tables.pop(table_id).close()
        self._schedulers.pop(table_id).close()
        self.coordinator.attendance_changed(table_id)

    def _check_memory(self, state: State) -> None:
        """Refuses a table if the open ones fill their memory. Half is kept for small games with standard packs."""
        size = memory.of_state(state)
        ordinary = size <= limits.LARGE_TABLE_BYTES and is_built_in(state.game)
        budget = (limits.TABLES_BYTES if ordinary else limits.TABLES_BYTES // 2) - size - state.game.pack.memory

        def is_full() -> bool:
            return max(_cumulative_memory(self._tables.values()), default=0) > budget

        if is_full():
            self.release_idle(CHECK_SECONDS)
            if is_full():
                raise RefusedError(503, "The server has too many tables open. Try again in a moment.")

    def _open(self, stored: StoredTable) -> LiveTable:
        table = self._tables[stored.id] = LiveTable(stored, self._store, self._peers.restarted, has_lease=False)
        table.room.on_leave = partial(self.on_leave, stored.id)
        table.room.on_attendance = partial(self.coordinator.attendance_changed, stored.id)
        self._schedulers[stored.id] = Scheduler(table, self._workers, self._think, self._turns)
        return table

    async def _release_regularly(self) -> None:
        while True:
            await asyncio.sleep(CHECK_SECONDS)
            self.release_idle()
            self._workers.release_idle()


def _cumulative_memory(tables: Iterable[LiveTable]) -> Iterator[int]:
    """The running total of the bytes that the tables take. A shared pack counts once."""
    total, games = 0, set()
    for table in tables:
        game = table.stored.state.game
        total += table.memory + (0 if game in games else game.pack.memory)
        games.add(game)
        yield total


def _is_due(table: LiveTable, by: int) -> bool:
    due = table.stored.due
    return table.has_lease and due is not None and due <= by
