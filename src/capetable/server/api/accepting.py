"""A uvicorn server for Windows, which goes on listening after a connection fails.

There, asyncio's own accept loop closes the listening socket if a client resets its connection before it is accepted
(python/cpython#93821). The selector event loop will not do: there it has no subprocesses, and 512 sockets at most.
"""

import asyncio
import socket
from functools import partial
from typing import Any, Final

import uvicorn

# Seconds, so that an error that lasts does not take a whole core.
RETRY_PAUSE: Final = 0.01


class AcceptingServer(uvicorn.Server):
    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup([])
        self._accepting = [asyncio.create_task(self._accept(listener)) for listener in sockets or ()]

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for task in self._accepting:
            task.cancel()
        await asyncio.gather(*self._accepting, return_exceptions=True)
        await super().shutdown(sockets)

    async def _accept(self, listener: socket.socket) -> None:
        loop = asyncio.get_running_loop()
        kind: Any = self.config.http_protocol_class
        protocol = partial(kind, config=self.config, server_state=self.server_state, app_state=self.lifespan.state)
        listener.setblocking(False)
        while True:
            try:
                connection, _ = await loop.sock_accept(listener)
                await loop.connect_accepted_socket(protocol, connection)
            except OSError:
                await asyncio.sleep(RETRY_PAUSE)
