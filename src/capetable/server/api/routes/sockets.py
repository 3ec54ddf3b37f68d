"""A table's WebSocket: the table at each change, and for our page who is online, the chat and the marks."""

import asyncio
import time
from contextlib import suppress
from typing import Any, Final

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from capetable.server.api import schemas
from capetable.server.api.page_schemas import RoomNews
from capetable.server.api.routes.deps import TheClient, TheServices
from capetable.server.api.routes.streams import close_with_error, run_until_first_ends, send_json
from capetable.server.api.services import Services
from capetable.tables import limits, outgoing, tokens
from capetable.tables.limits import Client
from capetable.tables.live import NO_TABLE, LiveTable, Watcher
from capetable.tables.store import StoreError
from capetable.tables.table import RefusedError, StoredTable

HELLO_SECONDS: Final = 10

router: Final = APIRouter()


@router.websocket("/api/tables/{table_id}/live")
async def live(socket: WebSocket, table_id: str, services: TheServices, client: TheClient) -> None:
    """A refusal closes the socket with 4000 plus the HTTP status."""
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            with services.limits.socket(client):
                hello = await _hello(socket)
                feed = Feed(socket, await services.registry.table(table_id), hello)
                await run_until_first_ends(feed.run(), _answer_pings(socket, feed, services, client))
        except (RefusedError, StoreError) as error:
            await close_with_error(socket, error)


async def _hello(socket: WebSocket) -> schemas.Hello:
    try:
        async with asyncio.timeout(HELLO_SECONDS):
            message = await socket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        return schemas.Hello.model_validate_json(message.get("text") or message.get("bytes") or "")
    except (TimeoutError, ValidationError):
        raise RefusedError(422, 'The first message must be {"token": ...}, with null for a spectator.') from None


async def _answer_pings(socket: WebSocket, feed: "Feed", services: Services, client: Client) -> None:
    """Any later message asks whether the socket is alive. A browser cannot see the protocol's own pings."""
    while (await socket.receive())["type"] != "websocket.disconnect":
        services.limits.spend(limits.REQUESTS, client)
        await feed.echo()


class Feed:
    """Sends what has changed for this reader. Another seat's private setting sends nothing."""

    def __init__(self, socket: WebSocket, table: LiveTable, hello: schemas.Hello) -> None:
        self._socket = socket
        self._table = table
        self._hello = hello
        self._token_hash = None if hello.token is None else tokens.hashed(hello.token)
        self._log_length = hello.log_from or 0
        self._last_table: StoredTable | None = None
        self._presence: tuple[list[int], int, list[int]] | None = None
        self._last_message = 0
        table.stored.seat_of(self._token_hash)

    async def run(self) -> None:
        with self._table.watch(self._token_hash, self._hello.device) as watcher:
            while True:
                watcher.changed.clear()
                if self._table.deleted:
                    raise RefusedError(404, NO_TABLE)
                await self._send_table()
                if self._hello.room:
                    await self._send_room(watcher)
                await watcher.changed.wait()

    async def echo(self) -> None:
        if self._hello.echo:
            await self._socket.send_text("null")

    async def _send_table(self) -> None:
        table, last = self._table.stored, self._last_table
        seat = table.seat_of(self._token_hash)
        self._last_table = table
        if last is not None and last.version == table.version and self._fields(last) == self._fields(table):
            return
        whole = self._hello.log_from is None or (last is not None and last.undos != table.undos)
        text, self._log_length = self._table.as_seen_by(seat, 0 if whole else self._log_length)
        await self._socket.send_text(text)

    def _fields(self, table: StoredTable) -> dict[str, Any]:
        return outgoing.table_fields(table, table.seat_of(self._token_hash))

    async def _send_room(self, watcher: Watcher) -> None:
        table = self._table
        messages = table.stored.messages
        unsent = messages[-1]["number"] - self._last_message if messages else 0
        presence = online, spectators, elsewhere = *table.presence(), table.elsewhere(watcher)
        if presence == self._presence and not unsent and not watcher.marks:
            return
        update: RoomNews = {
            "room": {
                "online": online,
                "elsewhere": elsewhere,
                "spectators": spectators,
                "messages": list(messages[-unsent:]) if unsent else [],
                "marks": list(watcher.marks),
                "now": time.time(),
            }
        }
        watcher.marks.clear()
        self._presence = presence
        self._last_message += unsent
        await send_json(self._socket, update)
