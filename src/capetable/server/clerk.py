"""The store, called from the event loop: one thread does all its work, in the order that it was asked."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Final, ParamSpec, TypeVar

from capetable.server.database import StoreError
from capetable.server.rows import DamagedError
from capetable.server.store import Store

P = ParamSpec("P")
T = TypeVar("T")

# A failure that takes longer than this is a database that does not answer.
SILENCE: Final = 1.0


class Clerk:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._thread = ThreadPoolExecutor(1, "store")
        self._silence = (0.0, "")

    async def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        asked = time.monotonic()

        def attempt() -> T:
            # Those who queued behind a time-out share its answer, and do not each wait for their own.
            if asked < self._silence[0]:
                raise StoreError(self._silence[1])
            began = time.monotonic()
            try:
                return work(*args, **kwargs)
            except StoreError as error:
                if time.monotonic() - began > SILENCE and not isinstance(error, DamagedError):
                    self._silence = (time.monotonic(), str(error))
                raise

        return await asyncio.get_running_loop().run_in_executor(self._thread, attempt)

    def close(self) -> None:
        self._thread.shutdown()
        self.store.close()
