"""The public routes (docs/http.md)."""

from typing import Final

from fastapi import APIRouter, Response
from fastapi.requests import HTTPConnection

from capetable.server.api import schemas
from capetable.server.api.routes.deps import (
    BEARER,
    LogFrom,
    TheCaller,
    TheClient,
    TheSeat,
    TheServices,
    TheTable,
    answer,
    caller_of,
    problems,
    services_of,
)
from capetable.tables import lobby, outgoing, play, tokens, view_types
from capetable.tables.table import RefusedError

router: Final = APIRouter(prefix="/api/tables", tags=["tables"], responses=problems(403, 413, 422, 429, 503))


@router.post(
    "/{table_id}/actions", response_model=view_types.Table, responses=problems(401, 404, 409), openapi_extra=BEARER
)
async def act(table_id: str, request: schemas.NewAction, connection: HTTPConnection, log_from: LogFrom = 0) -> Response:
    # No dependencies, since move_shortcut.py calls this too.
    services = services_of(connection)
    table = await services.registry.table(table_id)
    seat = caller_of(connection).seat(table.stored)
    play.check_started(table.stored)
    return answer(
        await services.registry.scheduler(table).move(seat, request.version, request.action, request.say),
        seat,
        log_from,
    )


@router.get("/{table_id}", response_model=view_types.Table, responses=problems(401, 404))
async def get_table(table: TheTable, seat: TheSeat, log_from: LogFrom = 0) -> Response:
    return answer(table.stored, seat, log_from)


@router.post("", status_code=201)
async def create_table(request: schemas.NewTable, services: TheServices, client: TheClient) -> schemas.TableMade:
    table, host_token = await services.create_table(client, request)
    return {"id": table.id, "host_token": host_token}


@router.post("/{table_id}/seats", status_code=201, responses=problems(404, 409))
async def take_seat(request: schemas.NewSeat, table: TheTable, caller: TheCaller) -> schemas.SeatTaken:
    """With the host's token, the new seat's token has the host's powers too."""
    token = request.token or tokens.new_token()
    digest = tokens.hashed(token)
    host = caller.token_hash == table.stored.host_token_hash
    stored = await table.change(lambda latest: lobby.sit(latest, request.name, digest, host, request.deck))
    return {"seat": [seat.token_hash for seat in stored.seats].index(digest), "token": token}


@router.get("/{table_id}/record", responses=problems(404, 409))
async def get_record(table: TheTable) -> Response:
    record = outgoing.record(table.stored)
    if record is None:
        raise RefusedError(409, "The record holds every secret, so it waits until the game is over.")
    return Response(record, media_type="application/json")
