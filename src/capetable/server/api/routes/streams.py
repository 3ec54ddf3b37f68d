"""A WebSocket that reports a job's progress. The job is cancelled when the socket closes."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import Any

from fastapi import WebSocket, WebSocketDisconnect
from msgspec.json import encode

from capetable.server.api.services import Services
from capetable.tables.limits import Client
from capetable.tables.store import StoreError
from capetable.tables.table import RefusedError


async def stream(
    socket: WebSocket,
    services: Services,
    client: Client,
    send: Callable[..., Coroutine[Any, Any, None]],
    read_request: Callable[[], Awaitable[object]] | None = None,
) -> None:
    """Closes with 1000 once all is sent, or with 4000 plus the HTTP status of a refusal.

    `read_request` reads the first message, which is passed to `send`. Any further message cancels the job.
    """
    await socket.accept()
    with suppress(WebSocketDisconnect, RuntimeError):
        try:
            with services.limits.socket(client):
                await run_until_first_ends(send(await read_request()) if read_request else send(), socket.receive())
            await socket.close()
        except (RefusedError, StoreError) as error:
            await close_with_error(socket, error)


async def send_json(socket: WebSocket, data: object) -> None:
    await socket.send_text(encode(data).decode())


async def run_until_first_ends(*coroutines: Coroutine[Any, Any, object]) -> None:
    """Runs the coroutines until one returns or raises, and cancels the rest."""
    tasks = [asyncio.create_task(coroutine) for coroutine in coroutines]
    try:
        for task in (await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED))[0]:
            task.result()
    finally:
        for task in tasks:
            task.cancel()


async def close_with_error(socket: WebSocket, error: RefusedError | StoreError) -> None:
    """Closes the socket with 4000 plus the error's HTTP status, unless it is closed already."""
    # A close frame has room for 123 bytes.
    reason = str(error).encode()[:120].decode(errors="ignore")
    with suppress(RuntimeError):
        await socket.close(4000 + (error.status if isinstance(error, RefusedError) else 503), reason)
