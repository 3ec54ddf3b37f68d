"""Asks the guest bots for their moves, within a time limit.

Each has a process of its own, outside the pool. The pool ends a process whenever a job is cancelled, and a guest would
then have to load its model again.
"""

import asyncio
import logging
import math
import time
from collections.abc import Hashable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext, suppress
from typing import Final, get_args

from capetable.core.game import Game
from capetable.core.view import View
from capetable.server import metrics
from capetable.server.workers.guest_process import Cause, GuestError, GuestProcess, Session
from capetable.tables.bot_turn import Choice
from capetable.tables.jobs import pack_view

logger: Final = logging.getLogger("capetable")

# For importing the module, and for making a bot.
LOAD_SECONDS: Final = 120.0
# Beyond the time limit: how long a move waits for its turn, and how long a bot's first move may run on. That one is
# too late to be played, but it may be loading or compiling what makes the others quick.
EXTRA_SECONDS: Final = 15.0


class Guest:
    def __init__(self, name: str, target: str, seconds: float) -> None:
        """Loads `target`, which is `module:Class`, or raises `GuestError`. `seconds` is the limit for a move."""
        self.name = name
        self._target = target
        self._seconds = seconds
        # The process does one thing at a time, and this thread is its queue.
        self._thread = ThreadPoolExecutor(1, "guest")
        # Tables without a person share one place in that queue, or many of them would keep people waiting.
        self.bots_only_turn = asyncio.Lock()
        # When the move under way passes the limit, if it is one that may run on.
        self._late_at = math.inf
        self._closed = False
        self.games = self._load()

    async def choose(self, place: Hashable, game: Game, view: View, seed: int) -> Choice:
        """Raises `GuestError`. Cancelling it takes the move out of the queue, and never ends the process."""
        loop, began = asyncio.get_running_loop(), asyncio.Event()
        packed = pack_view(game, view)

        def work() -> Choice:
            is_new = self._prepare(place, game, seed)
            self._late_at = time.monotonic() + self._seconds if is_new else math.inf
            loop.call_soon_threadsafe(began.set)
            try:
                return self._process.call(self._seconds + EXTRA_SECONDS * is_new, Session.choose, place, packed)
            finally:
                self._late_at = math.inf

        answer = loop.run_in_executor(self._thread, work)
        answer.add_done_callback(lambda _: began.set())
        wait = self._seconds + (0 if time.monotonic() >= self._late_at else EXTRA_SECONDS)
        try:
            with suppress(TimeoutError):
                await asyncio.wait_for(began.wait(), wait)
            if not began.is_set():
                raise GuestError("busy", f"It was still loading, or on another move, after {wait:g} s.")
            await asyncio.wait([answer], timeout=self._seconds)
            if not answer.done():
                raise GuestError("slow", f"It did not answer within {self._seconds:g} s.")
            return answer.result()
        except GuestError:
            # While the others play. If this fails, the next move tries again and reports it.
            if not self._closed:
                self._thread.submit(self._keep_loaded)
            raise
        finally:
            answer.cancel()

    def close(self) -> None:
        self._closed = True
        self._thread.shutdown(wait=False, cancel_futures=True)
        self._process.kill()

    def _load(self) -> list[str]:
        try:
            self._process = GuestProcess()
        except OSError as error:
            raise GuestError("died", f"Its process could not start: {error}") from None
        try:
            if self._closed:
                raise GuestError("died", "The server is stopping.")
            return self._process.call(LOAD_SECONDS, Session.load, self._target)
        except BaseException:
            self._process.end()
            raise

    def _keep_loaded(self) -> None:
        if not self._process.is_alive:
            self._load()

    def _prepare(self, place: Hashable, game: Game, seed: int) -> bool:
        """Does all that the time limit leaves out. Returns whether the place's bot is new."""
        self._keep_loaded()
        if self._process.call(LOAD_SECONDS, Session.has_bot, place):
            return False
        # Pictures are most of a pack, and no part of play. NumPy takes no seed of over 32 bits.
        pack = {key: value for key, value in game.pack.data.items() if key != "pictures"}
        self._process.call(LOAD_SECONDS, Session.make_bot, place, game.name, game.pack.digest, pack, seed % 2**32)
        return True


class GuestBots:
    def __init__(self, guests: Sequence[Guest] = ()) -> None:
        self._guests = {guest.name: guest for guest in guests}
        self._absent: set[str] = set()
        for name in self._guests:
            # A count that begins at 0 shows its first rise.
            metrics.GUEST_MOVES.labels(name)
            for cause in get_args(Cause):
                metrics.GUEST_FAILURES.labels(name, cause)

    def names(self, game: str | None = None) -> list[str]:
        return [name for name, guest in self._guests.items() if game is None or game in guest.games]

    async def choose(
        self, name: str, place: Hashable, game: Game, view: View, seed: int, bots_only: bool = False
    ) -> Choice | None:
        if name not in self.names(game.name):
            metrics.GUEST_FAILURES.labels(name, "absent").inc()
            if name not in self._absent:
                self._absent.add(name)
                logger.warning("`normal` plays for the bot %s (absent): no --bot offers it for %s.", name, game.title)
            return None
        try:
            guest = self._guests[name]
            async with guest.bots_only_turn if bots_only else nullcontext():
                choice = await guest.choose(place, game, view, seed)
            # The process has checked it too, but the bot's code can reach that check.
            if choice[0] not in view.actions:
                raise GuestError("illegal", f"It answered {choice[0]}, which is not one of view.actions.")
        except GuestError as error:
            metrics.GUEST_FAILURES.labels(name, error.cause).inc()
            logger.warning("`normal` moved for the bot %s (%s): %s", name, error.cause, error)
            return None
        metrics.GUEST_MOVES.labels(name).inc()
        return choice

    def close(self) -> None:
        for guest in self._guests.values():
            guest.close()
