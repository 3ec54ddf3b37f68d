"""A worker process: a line of JSON in, a line of JSON out. `pool.py` is the other end.

Any new line stops the job at hand. When the input closes, the server is gone, however it went, and so is this.
"""

import _thread
import json
import os
import queue
import signal
import sys
import threading
import traceback
from contextlib import suppress
from typing import Any

from capetable.core.game import Game
from capetable.core.packs import Pack
from capetable.games import GAMES
from capetable.server.workers import jobs


class Superseded(BaseException):
    """Nobody wants the answer any more."""


class JobLoop:
    def __init__(self) -> None:
        self._lines: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._games: dict[str, Game] = {}
        self._working = False

    def serve(self) -> None:
        answers, sys.stdout = sys.stdout, sys.stderr
        signal.signal(signal.SIGINT, self._stop_if_superseded)
        threading.Thread(target=self._listen, daemon=True).start()
        while True:
            order = json.loads(self._lines.get())
            if order is not None:
                with suppress(Superseded, BrokenPipeError):
                    print(json.dumps({"number": order["number"], **self._answer(order)}), file=answers, flush=True)

    def _listen(self) -> None:
        for line in sys.stdin.buffer:
            if line.endswith(b"\n"):
                self._lines.put(line)
                _thread.interrupt_main()
        os._exit(0)

    def _stop_if_superseded(self, *_: object) -> None:
        if self._working and not self._lines.empty():
            self._working = False
            raise Superseded

    def _answer(self, order: dict[str, Any]) -> dict[str, Any]:
        try:
            if "pack" in order:
                self._games[order["game"]] = GAMES[order["game"]].with_pack(Pack(order["pack"]))
            if "job" not in order:
                return {"answer": None}
            self._working = True
            try:
                self._stop_if_superseded()
                return {"answer": jobs.carry_out(self._games[order["game"]], order["job"])}
            finally:
                self._working = False
        except Exception:
            return {"error": traceback.format_exc()}


def serve() -> None:
    JobLoop().serve()
