"""A WebSocket that reports a job's progress. The job is cancelled when the socket closes."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import Any

from fastapi import WebSocket, WebSocketDisconnect
from pydantic_core import to_json

from capetable.server.api.services import Services
from capetable.tables.limits import Client
from capetable.tables.store import StoreError
from capetable.tables.table import RefusedError


async def stream(
    socket: WebSocket,
    services: Services,
    client: Client,
    send: Callable[..., Coroutine[Any, Any, None]],
    begin: Callable[[], Awaitable[object]] | None = None,
) -> None:
    """Closes with 1000 once all is sent, or with 4000 plus the HTTP status of a refusal.

    `begin` reads what the reader wants, for `send`. After that, whatever comes from the reader is the end.
    """
    await socket.accept()
    with suppress(WebSocketDisconnect, RuntimeError):
        try:
            with services.limits.socket(client):
                await first_to_end(send(await begin()) if begin else send(), socket.receive())
            await socket.close()
        except (RefusedError, StoreError) as error:
            await close_for(socket, error)


async def send_json(socket: WebSocket, data: object) -> None:
    await socket.send_text(to_json(data).decode())


async def first_to_end(*works: Coroutine[Any, Any, object]) -> None:
    """Run them side by side until one returns or raises, and cancel the rest."""
    tasks = [asyncio.create_task(work) for work in works]
    try:
        for task in (await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED))[0]:
            task.result()
    finally:
        for task in tasks:
            task.cancel()


async def close_for(socket: WebSocket, error: RefusedError | StoreError) -> None:
    """With 4000 plus the HTTP status, unless it is closed already."""
    # A close frame has room for 123 bytes.
    reason = str(error).encode()[:120].decode(errors="ignore")
    with suppress(RuntimeError):
        await socket.close(4000 + (error.status if isinstance(error, RefusedError) else 503), reason)
