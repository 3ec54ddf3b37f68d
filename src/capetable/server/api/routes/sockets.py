"""A table's WebSocket: the table at each change, and for our page who is online, the chat and the marks."""

import asyncio
import time
from bisect import bisect_right
from contextlib import suppress
from operator import itemgetter
from typing import Any, Final

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from capetable.players.access import NOT_HELD, Caller, Secrets, check_may_see
from capetable.server.api import cookies, schemas
from capetable.server.api.page_schemas import RoomNews
from capetable.server.api.routes.deps import TheClient, TheServices, unless_deleted
from capetable.server.api.routes.streams import close_with_error, run_until_first_ends, send_json
from capetable.server.api.services import Services
from capetable.tables import limits, outgoing
from capetable.tables.limits import Client
from capetable.tables.live import NO_TABLE, LiveTable
from capetable.tables.room import Attendee, Presence, Watcher
from capetable.tables.store import StoreError
from capetable.tables.table import RefusedError, StoredMessage, StoredTable

HELLO_SECONDS: Final = 10
# What our page sends when its tab is hidden or shown.
IS_HIDDEN: Final = {'"hidden"': True, '"shown"': False}

router: Final = APIRouter()


@router.websocket("/api/tables/{table_id}/live")
async def live(socket: WebSocket, table_id: str, services: TheServices, client: TheClient) -> None:
    """A refusal closes the socket with 4000 plus the HTTP status."""
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            with services.limits.socket(client):
                hello = await _hello(socket)
                table = unless_deleted(await services.registry.table(table_id))
                feed = Feed(socket, table, hello, services)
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
    while (message := await socket.receive())["type"] != "websocket.disconnect":
        services.limits.spend(limits.REQUESTS, client)
        if (hidden := IS_HIDDEN.get(message.get("text") or "")) is not None:
            feed.set_hidden(hidden)
        await feed.echo()


def _identity(caller: Caller) -> tuple[str | None, str]:
    return (caller.player.id, caller.player.name) if caller.player else (None, "")


class Feed:
    """Sends what has changed for this reader. Another seat's private setting sends nothing."""

    def __init__(self, socket: WebSocket, table: LiveTable, hello: schemas.Hello, services: Services) -> None:
        self._socket = socket
        self._table = table
        self._hello = hello
        self._access = services.access
        self._coordinator = services.registry.coordinator
        self._token_hash: str | None = None
        self._watcher: Watcher | None = None
        self._hidden = hello.hidden
        self._own_hashes: set[str] = set()
        self._log_length = hello.log_from or 0
        self._last_table: StoredTable | None = None
        self._presence: tuple[Presence, list[int]] | None = None
        self._messages: tuple[StoredMessage, ...] = ()
        self._last_message = 0
        self._edits = table.stored.edits

    async def run(self) -> None:
        caller = await self._caller()
        self._token_hash = caller.token_hash
        self._check_may_see()
        who = Attendee(caller.token_hash, self._hello.device, *_identity(caller), self._hidden)
        with self._table.room.watch(who) as watcher:
            self._watcher = watcher
            await self._coordinator.publish()
            if self._table.is_stale:
                await self._coordinator.check(self._table)
            while True:
                watcher.changed.clear()
                if watcher.in_doubt:
                    await self._check_again(watcher)
                self._check_may_see()
                await self._send_table()
                if self._hello.room and self._room_may_differ(watcher):
                    await self._send_room(watcher)
                await watcher.changed.wait()

    def set_hidden(self, hidden: bool) -> None:
        self._hidden = hidden
        if self._watcher is not None:
            self._table.room.set_hidden(self._watcher, hidden)

    async def echo(self) -> None:
        if self._hello.echo:
            await self._socket.send_text("null")

    async def _caller(self, seat: int | None = None) -> Caller:
        hello = self._hello
        sent = Secrets(hello.token, cookies.read(self._socket))
        caller = await self._access.caller(sent, self._table.stored, hello.as_seat if seat is None else seat)
        self._own_hashes = await self._access.own_hashes(caller, self._table.stored)
        await self._access.check_origin(caller, self._table.stored, self._own_hashes)
        return Caller(None, caller.player) if hello.spectator else caller

    def _check_may_see(self) -> None:
        table = self._table.stored
        if self._table.deleted or table.history_only:
            raise RefusedError(404, NO_TABLE)
        # First, so that whoever has lost their seat is told why.
        table.seat_of(self._token_hash)
        check_may_see(table, self._own_hashes)

    async def _check_again(self, watcher: Watcher) -> None:
        """The device may have been signed out, or its player may have let the seat go."""
        watcher.in_doubt = False
        caller = await self._caller(self._table.stored.seat_of(self._token_hash))
        if self._token_hash not in (None, caller.token_hash, caller.host_hash):
            raise RefusedError(401, NOT_HELD)
        self._table.room.identify(watcher, *_identity(caller))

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

    def _room_may_differ(self, watcher: Watcher) -> bool:
        """Most moves leave the room as it was. Its presence and its messages are then the very same objects."""
        table = self._table
        same_people = self._presence is not None and self._presence[0] is table.room.presence()
        same_chat = self._messages is table.stored.messages and self._edits == table.stored.edits
        return not (same_people and same_chat) or bool(watcher.marks)

    async def _send_room(self, watcher: Watcher) -> None:
        # Again, since the table may have changed while it was being sent.
        self._check_may_see()
        table = self._table
        messages = self._messages = table.stored.messages
        if edited := self._edits != table.stored.edits:
            self._edits, self._last_message = table.stored.edits, 0
        unsent = messages[bisect_right(messages, self._last_message, key=itemgetter("number")) :]
        presence = (online, spectators, names), elsewhere = table.room.presence(), table.room.elsewhere(watcher.who)
        last_presence, self._presence = self._presence, presence
        if presence == last_presence and not unsent and not edited and not watcher.marks:
            return
        update: RoomNews = {
            "room": {
                "online": online,
                "elsewhere": elsewhere,
                "spectators": spectators,
                "spectator_names": names,
                "messages": [outgoing.message(each) for each in unsent],
                "edited": edited,
                "marks": list(watcher.marks),
                "now": time.time(),
            }
        }
        watcher.marks.clear()
        self._last_message = unsent[-1]["number"] if unsent else self._last_message
        await send_json(self._socket, update)
