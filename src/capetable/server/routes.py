"""The routes. Those under /api/tables are public (docs/http.md); those under /api/page serve our page alone."""

import asyncio
from contextlib import suppress
from typing import Annotated, Any, Final

from fastapi import APIRouter, Depends, Query, Response, WebSocket, WebSocketDisconnect
from fastapi.requests import HTTPConnection
from fastapi.responses import JSONResponse
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import ValidationError

from capetable import bots, games
from capetable.server import outgoing, wire
from capetable.server.database import StoreError
from capetable.server.hall import Hall
from capetable.server.live import LiveTable, RefusedError

HELLO_SECONDS: Final = 10


async def _hall(connection: HTTPConnection) -> Hall:
    hall: Hall = connection.app.state.hall
    return hall


TheHall = Annotated[Hall, Depends(_hall)]


async def _table(table_id: str, hall: TheHall) -> LiveTable:
    return await hall.table(table_id)


TheTable = Annotated[LiveTable, Depends(_table)]
Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


async def _seat(table: TheTable, bearer: Bearer, connection: HTTPConnection) -> int | None:
    if bearer is None and "authorization" in connection.headers:
        raise RefusedError(401, "Send a seat's token as 'Authorization: Bearer TOKEN'.")
    return table.seat_of(None if bearer is None else bearer.credentials)


TheSeat = Annotated[int | None, Depends(_seat)]
LogFrom = Annotated[int, Query(ge=0, description="Leave this many events out of the start of the log.")]


def _problems(*statuses: int) -> dict[int | str, dict[str, Any]]:
    return {status: {"model": wire.Problem} for status in statuses}


public: Final = APIRouter(prefix="/api/tables", tags=["tables"], responses=_problems(422, 503))
internal: Final = APIRouter(prefix="/api/page", tags=["internal: for the page, and free to change"])


@public.post("", status_code=201)
async def create_table(request: wire.NewTable, hall: TheHall) -> wire.TableMade:
    table_id, host_token = await hall.create(request)
    return {"id": table_id, "host_token": host_token}


@public.post("/{table_id}/seats", status_code=201, responses=_problems(404, 409))
async def take_seat(request: wire.NewSeat, table: TheTable) -> wire.SeatTaken:
    seat, token = await table.sit(request.name)
    return {"seat": seat, "token": token}


@public.get("/{table_id}", response_model=wire.Table, responses=_problems(401, 404))
async def get_table(table: TheTable, seat: TheSeat, log_from: LogFrom = 0) -> Response:
    return JSONResponse(outgoing.as_seen_by(table.stored, seat, log_from))


@public.post("/{table_id}/actions", response_model=wire.Table, responses=_problems(401, 404, 409))
async def act(request: wire.NewAction, table: TheTable, seat: TheSeat, log_from: LogFrom = 0) -> Response:
    if seat is None:
        raise RefusedError(401, "Only a seat can move. Send its token as 'Authorization: Bearer TOKEN'.")
    stored = await table.move(seat, request.version, request.action, request.say)
    return JSONResponse(outgoing.as_seen_by(stored, seat, log_from))


@public.get("/{table_id}/record", responses=_problems(404, 409))
async def get_record(table: TheTable) -> Response:
    record = outgoing.record(table.stored)
    if record is None:
        raise RefusedError(409, "The record holds every secret, so it waits until the game is over.")
    return Response(record, media_type="application/json")


@public.websocket("/{table_id}/live")
async def live(socket: WebSocket, table_id: str, hall: TheHall) -> None:
    """A refusal closes the socket with 4000 plus the HTTP status."""
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            hello = await _hello(socket)
            table = await hall.table(table_id)
            seat = table.seat_of(hello.token)
        except (RefusedError, StoreError) as error:
            await socket.close(4000 + (error.status if isinstance(error, RefusedError) else 503), str(error)[:100])
            return
        pushing = asyncio.create_task(_push(socket, table, seat, hello.log_from))
        try:
            while (await socket.receive())["type"] != "websocket.disconnect":
                pass
        finally:
            pushing.cancel()


async def _hello(socket: WebSocket) -> wire.Hello:
    try:
        async with asyncio.timeout(HELLO_SECONDS):
            message = await socket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        return wire.Hello.model_validate_json(message.get("text") or message.get("bytes") or "")
    except (TimeoutError, ValidationError):
        raise RefusedError(422, 'The first message must be {"token": ...}, with null for a spectator.') from None


async def _push(socket: WebSocket, table: LiveTable, seat: int | None, log_from: int | None) -> None:
    with table.watch() as changed, suppress(WebSocketDisconnect):
        while True:
            changed.clear()
            message = outgoing.as_seen_by(table.stored, seat, log_from or 0)
            if log_from is not None:
                log_from += len(message["log"])
            await socket.send_json(message)
            await changed.wait()


@internal.get("/games")
async def list_games() -> list[wire.GameInfo]:
    return [
        {
            "name": game.name,
            "title": game.title,
            "min_players": game.player_counts[0],
            "max_players": game.player_counts[-1],
            "bots": list(bots.LEVELS),
        }
        for game in games.GAMES.values()
    ]


@internal.get("/games/{name}/catalogue", response_model=wire.Catalogue)
async def standard_catalogue(name: str) -> Response:
    if name not in games.GAMES:
        raise RefusedError(404, "There is no such game.")
    return JSONResponse(games.game(name).catalogue())


@internal.get("/tables/{table_id}/catalogue", response_model=wire.Catalogue)
async def table_catalogue(table: TheTable) -> Response:
    return JSONResponse(table.stored.state.game.catalogue())


@internal.get("/tables/{table_id}/summary")
async def table_summary(table: TheTable, seat: TheSeat) -> wire.Summary:
    return outgoing.summary(table.stored, seat)
