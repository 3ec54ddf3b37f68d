"""Prints a pack's sheets. That can take most of a minute, so it has a worker of its own, outside the pool."""

import logging
from collections.abc import Mapping
from typing import Any, Final

from capetable import sheets
from capetable.core.game import Game
from capetable.core.packs import Pack
from capetable.games import GAMES
from capetable.server.workers.worker import Worker
from capetable.tables.jobs import JobError
from capetable.tables.table import RefusedError

logger: Final = logging.getLogger("capetable")

PRINT_SECONDS: Final = 240


class Printer:
    def __init__(self) -> None:
        self._worker = Worker()

    async def print(self, game: Game, paper: str) -> bytes:
        if self._worker.is_started:
            raise RefusedError(503, "The server is printing another pack. Try again in a moment.")
        try:
            await self._worker.start()
            return await self._worker.call(_make_sheets, game.pack.data, paper, seconds=PRINT_SECONDS)
        except JobError as error:
            if isinstance(error.__cause__, ValueError):
                raise RefusedError(422, str(error.__cause__)) from None
            logger.error("Printing a pack failed: %s", error)
            raise RefusedError(503, "The server could not print it. Download it for `capetable pack print`.") from None
        finally:
            self.close()

    def close(self) -> None:
        self._worker.stop()


def _make_sheets(pack: Mapping[str, Any], paper: str) -> bytes:
    return sheets.make_sheets(GAMES[pack["game"]].with_pack(Pack(pack)), paper)
