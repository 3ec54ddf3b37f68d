"""The page's routes for replays. Anyone who may see a table can use them, once its game is over."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Annotated, Final, TypeVar

from fastapi import APIRouter, Query, Request, Response
from msgspec.json import encode

from capetable.core.errors import SaveError
from capetable.core.replay import ALL, Viewer
from capetable.players import daily
from capetable.server.api import page_schemas, schemas
from capetable.server.api.routes.deps import (
    PAGE_TAG,
    AnyPlayer,
    LogFrom,
    TheClient,
    TheServices,
    VisibleGame,
    error_responses,
)
from capetable.tables import limits, replays, tokens
from capetable.tables.record_files import read_record
from capetable.tables.table import RefusedError

T = TypeVar("T")

router: Final = APIRouter(prefix="/api/page", tags=[PAGE_TAG])
# Replays have their own threads, so that many of them cannot keep the bots waiting.
_threads: Final = ThreadPoolExecutor(2, "replay")
_VIEWERS: Final[dict[str, Viewer]] = {"all": ALL, "spectator": None}


@router.get("/tables/{table_id}/replay", response_model=replays.Frame, responses=error_responses(404, 409))
async def replay_frame(
    table: VisibleGame,
    step: Annotated[int, Query(ge=0, description="How many moves have been made. Past the end is the end.")] = 0,
    seat: Annotated[str, Query(pattern=r"^(all|spectator|[0-9]{1,3})$")] = "all",
    log_from: LogFrom = 0,
) -> Response:
    viewer = _VIEWERS[seat] if seat in _VIEWERS else int(seat)
    stored = table.stored
    frame = await in_thread(lambda: encode(replays.frame(stored, step, viewer, log_from)))
    return Response(frame, media_type="application/json")


@router.get("/tables/{table_id}/record", responses=error_responses(404, 409))
async def named_record(table: VisibleGame) -> Response:
    stored = table.stored
    return Response(await in_thread(lambda: replays.record(stored)), media_type="application/json")


@router.post("/records", status_code=201, responses=error_responses(413, 422))
async def open_record(
    request: Request, services: TheServices, client: TheClient, player: AnyPlayer
) -> schemas.TableMade:
    """The body is a record file, as it is."""
    await services.limits.check_shared(limits.TABLES, client)
    content = await request.body()
    try:
        file = await in_thread(lambda: read_record(content))
    except SaveError as error:
        raise RefusedError(422, str(error)) from None
    made, host_token = await services.registry.create(client, file.state, replays.archived_seats(file), archived=True)
    await services.hold(player, made.host_token_hash)
    return {"id": made.id, "host_token": host_token}


@router.post("/tables/{table_id}/play-on", status_code=201, responses=error_responses(404, 409))
async def play_on(
    request: page_schemas.PlayOnFrom, table: VisibleGame, services: TheServices, client: TheClient, player: AnyPlayer
) -> page_schemas.PlayedOn:
    stored, token = table.stored, tokens.new_token()
    daily.check_not_sealed(stored, "Playing on")
    stored.check_not_in_club()
    token_hash, guests = tokens.hashed(token), services.guests.names(stored.state.game.name)
    state, seats = await in_thread(
        lambda: replays.play_on(stored, request.step, request.seat, request.bots, request.name, token_hash, guests)
    )
    made, _ = await services.registry.create(client, state, seats, practice=("played on",))
    await services.hold(player, token_hash)
    return {"id": made.id, "token": token}


async def in_thread(work: Callable[[], T]) -> T:
    return await asyncio.get_running_loop().run_in_executor(_threads, work)
