"""Prints a pack's sheets in a process of its own, which can be stopped: a whole box takes most of a minute."""

import asyncio
import json
import sys
from contextlib import suppress
from typing import Final

from capetable import sheets
from capetable.core.game import Game
from capetable.core.packs import Pack
from capetable.games import GAMES
from capetable.server.workers import process
from capetable.tables.table import RefusedError

COMMAND: Final = process.command("from capetable.server.workers import print_job; print_job.serve()")
SECONDS: Final = 240


class Printer:
    def __init__(self) -> None:
        self._busy = False

    async def print(self, game: Game, paper: str) -> bytes:
        if self._busy:
            raise RefusedError(503, "The server is printing another pack. Try again in a moment.")
        self._busy = True
        try:
            async with asyncio.timeout(SECONDS):
                head, _, pdf = (await _run(f"{json.dumps(paper)}\n{game.pack.text}".encode())).partition(b"\n")
            answer = json.loads(head)
        except (OSError, NotImplementedError, ValueError):
            raise RefusedError(503, "The server could not print it. Download it for `capetable pack print`.") from None
        finally:
            self._busy = False
        if "error" in answer:
            raise RefusedError(422, answer["error"])
        return pdf


async def _run(order: bytes) -> bytes:
    child = await process.start(COMMAND)
    try:
        return (await child.communicate(order))[0]
    finally:
        with suppress(ProcessLookupError):
            child.kill()


def serve() -> None:
    """A line with the paper, then the pack, in; a line of JSON, then the PDF, out."""
    paper, data = map(json.loads, sys.stdin.buffer)
    try:
        pdf = sheets.make_sheets(GAMES[data["game"]].with_pack(Pack(data)), paper)
        answer = {}
    except ValueError as error:
        pdf, answer = b"", {"error": str(error)}
    sys.stdout.buffer.write(f"{json.dumps(answer)}\n".encode() + pdf)
