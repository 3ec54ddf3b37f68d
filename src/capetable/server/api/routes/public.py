"""The public routes (docs/http.md)."""

import time
from typing import Annotated, Final

from fastapi import APIRouter, Query, Response
from fastapi.requests import HTTPConnection

from capetable.players import seating
from capetable.server import metrics
from capetable.server.api import schemas
from capetable.server.api.routes import deps
from capetable.server.api.routes.deps import (
    AnyPlayer,
    AsSeat,
    JsonResponse,
    LogFrom,
    TheClient,
    TheSeat,
    TheSecrets,
    TheServices,
    TheTable,
    VisibleGame,
    VisibleTable,
    error_responses,
)
from capetable.tables import names, outgoing, tokens, view_types
from capetable.tables.live import LiveTable
from capetable.tables.table import RefusedError, StoredTable

router: Final = APIRouter(prefix="/api/tables", tags=["tables"], responses=error_responses(403, 413, 422, 429, 503))

Spectator = Annotated[bool, Query(description="Show what a spectator sees, whatever seat the caller has.")]
VersionOnly = Annotated[
    bool, Query(description="Answer with the version alone, for a caller whose socket gets the table.")
]


@router.post(
    "/{table_id}/actions",
    response_model=view_types.Table | schemas.Moved,
    responses=error_responses(401, 404, 409),
    openapi_extra={"security": [{"HTTPBearer": []}]},
)
async def move(
    table_id: str,
    request: schemas.NewAction,
    connection: HTTPConnection,
    log_from: LogFrom = 0,
    version_only: VersionOnly = False,
    as_seat: AsSeat = None,
) -> Response:
    # Nearly all requests are moves, and calling the dependencies is quicker than having FastAPI inject them.
    began = time.monotonic()
    services, sent = await deps.get_services(connection), await deps.get_secrets(connection)

    async def make(table: LiveTable) -> tuple[int, StoredTable]:
        seat = (await services.access.caller(sent, deps.unless_deleted(table).stored, as_seat)).seat(table.stored)
        return seat, await table.move(seat, request.version, request.action, request.say)

    # The store refuses a move that was made on a stale table, so the table is checked only if the move is refused.
    table = await services.registry.table(table_id, check=False)
    stamp = table.stored.stamp
    try:
        seat, moved = await make(table)
    except RefusedError:
        if (table := await services.registry.table(table_id)).stored.stamp == stamp:
            raise
        seat, moved = await make(table)
    metrics.MOVE_SECONDS.observe(time.monotonic() - began)
    return JsonResponse({"version": moved.version}) if version_only else _table_response(table, seat, log_from)


@router.get("/{table_id}", response_model=view_types.Table, responses=error_responses(401, 404))
async def get_table(
    table: VisibleTable, seat: TheSeat, log_from: LogFrom = 0, spectator: Spectator = False
) -> Response:
    return _table_response(table, None if spectator else seat, log_from)


@router.post("", status_code=201)
async def create_table(
    request: schemas.NewTable, services: TheServices, client: TheClient, player: AnyPlayer
) -> schemas.TableMade:
    table, host_token = await services.create_table(client, request)
    await services.hold(player, table.host_token_hash)
    return {"id": table.id, "host_token": host_token}


@router.post("/{table_id}/seats", status_code=201, responses=error_responses(404, 409))
async def take_seat(
    request: schemas.NewSeat, services: TheServices, table: TheTable, sent: TheSecrets, player: AnyPlayer
) -> schemas.SeatTaken:
    """With the host's token, the new seat's token has the host's powers too. So has the first seat of a host."""
    names.check_not_a_bot(request.name, services.guests.names())
    token = request.token or tokens.new_token()
    sitter = seating.Sitter(request.name, tokens.hashed(token), request.deck, sent.token, player)
    return {"seat": await seating.sit(services.players, table, sitter), "token": token}


@router.get("/{table_id}/record", responses=error_responses(404, 409))
async def get_record(table: VisibleGame) -> Response:
    record = outgoing.record(table.stored)
    if record is None:
        raise RefusedError(409, "The record holds every secret, so it waits until the game is over.")
    return Response(record, media_type="application/json")


def _table_response(table: LiveTable, seat: int | None, log_from: int) -> Response:
    return Response(table.as_seen_by(seat, log_from).text, media_type="application/json")
