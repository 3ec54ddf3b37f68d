"""The process that one guest bot runs in. The server never imports the bot's code, so only plain data comes back."""

import inspect
import operator
import os
import reprlib
import signal
import sys
import traceback
from collections.abc import Callable, Hashable, Mapping
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any, Final, Literal, TypeVar, cast

from cachetools import LRUCache

from capetable.bots import Bot
from capetable.core.game import Game
from capetable.core.packs import Pack
from capetable.games import GAMES
from capetable.lab.plan import load_bot_class
from capetable.server.workers.worker import START_METHOD, process_context, set_up_process
from capetable.tables.jobs import unpack_view
from capetable.tables.record_limits import MAX_TEXT_LENGTH

T = TypeVar("T")

# A bot may hold a large model. A seat whose bot has been dropped gets a new one.
BOTS_KEPT: Final = 32
PACKS_KEPT: Final = 4

# Why a guest did not make its move.
Cause = Literal["slow", "busy", "error", "died", "illegal", "absent"]


class GuestError(Exception):
    def __init__(self, cause: Cause, text: str) -> None:
        super().__init__(text)
        self.cause = cause


class Session:
    """What the process holds. `GuestProcess.call` runs these methods there."""

    bot_class: type[Bot]

    def __init__(self) -> None:
        self._games = LRUCache[str, Game](PACKS_KEPT)
        self._bots = LRUCache[Hashable, tuple[Bot, Game]](BOTS_KEPT)

    def load(self, target: str) -> list[str]:
        """Imports `module:Class`, and returns the names of the games that it plays."""
        sys.path.insert(0, str(Path.cwd()))
        try:
            found = load_bot_class(target)
        except ValueError as error:
            raise GuestError("error", str(error)) from None
        if not (isinstance(found, type) and issubclass(found, Bot)) or inspect.isabstract(found):
            raise GuestError("error", f"{target!r} is not a bot. Make it a subclass of capetable.Bot, with `choose`.")
        self.bot_class, games = found, tuple(GAMES) if found.games is None else found.games
        if not (isinstance(games, tuple | list) and games and all(name in tuple(GAMES) for name in games)):
            raise GuestError("error", f"Its `games` must be a tuple of some of {tuple(GAMES)}, not {games!r}.")
        return [name for name in GAMES if name in games]

    def has_bot(self, place: Hashable) -> bool:
        return place in self._bots

    def make_bot(self, place: Hashable, name: str, digest: str, pack: Mapping[str, Any], seed: int) -> None:
        if digest not in self._games:
            self._games[digest] = GAMES[name].with_pack(Pack(pack))
        self._bots[place] = self.bot_class(self._games[digest], seed), self._games[digest]

    def choose(self, place: Hashable, packed: Mapping[str, Any]) -> tuple[int, str | None]:
        bot, game = self._bots[place]
        view = unpack_view(game, packed)
        # A copy, since the bot may change the view's list.
        legal, answer = tuple(view.actions), bot.choose(view)
        action = None
        with suppress(TypeError):
            action = None if isinstance(answer, bool) else int(operator.index(answer))
        if action is None or action not in legal:
            raise GuestError("illegal", f"It answered {reprlib.repr(answer)}, which is not one of view.actions.")
        words = " ".join(str(bot.remark(view, action) or "").split())[:MAX_TEXT_LENGTH]
        return action, "".join(filter(str.isprintable, words)) or None


class GuestProcess:
    """Its methods block. It is not Pebble's pool, which misses an exit with status 0 and unpickles any exception."""

    def __init__(self) -> None:
        try:
            self._start(START_METHOD)
        except OSError:
            # The fork server is unusable, as when its temporary folder has been cleaned.
            self._start("spawn")

    def _start(self, method: str) -> None:
        context = process_context(method)
        self._pipe, theirs = context.Pipe()
        with theirs:
            self._process = context.Process(target=_answer_calls, args=(theirs,))
            self._process.start()

    @property
    def is_alive(self) -> bool:
        return not self._pipe.closed and self._process.is_alive()

    def call(self, seconds: float, method: Callable[..., T], *arguments: object) -> T:
        """Runs a method of the `Session`. If that takes too long, the process is ended."""
        try:
            self._pipe.send((method, arguments))
            if not self._pipe.poll(seconds):
                self.end()
                raise GuestError("slow", f"It did not answer within {seconds:g} s, and was stopped.")
            cause, result = self._pipe.recv()
        except (EOFError, OSError):
            self.end()
            status = self._process.exitcode or 0
            how = f"by signal {-status} ({signal.strsignal(-status)})" if status < 0 else f"with status {status}"
            raise GuestError("died", f"Its process ended {how}.") from None
        if cause:
            raise GuestError(cause, result)
        return cast(T, result)

    def kill(self) -> None:
        """Any thread may call this. A call that is under way fails."""
        self._process.kill()

    def end(self) -> None:
        self.kill()
        self._process.join()
        self._pipe.close()


def _answer_calls(pipe: Connection) -> None:
    set_up_process()
    # Ctrl-C is for the server, and what a bot prints belongs in the log.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    session = Session()
    with suppress(EOFError, OSError):
        while True:
            method, arguments = pipe.recv()
            reply: tuple[Cause | None, object]
            try:
                reply = None, method(session, *arguments)
            except GuestError as error:
                reply = error.cause, str(error)
            except BaseException as error:
                reply = "error", f"It raised {type(error).__name__}: {error}\n{traceback.format_exc().rstrip()}"
            pipe.send(reply)
