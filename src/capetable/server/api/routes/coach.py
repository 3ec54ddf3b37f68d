"""The coach's routes (docs/http.md): a hint during a game, and a review after it."""

from contextlib import aclosing
from typing import Final

from fastapi import APIRouter, WebSocket

from capetable.bots.coach import Hint
from capetable.bots.review import Review
from capetable.server.api import schemas
from capetable.server.api.routes.deps import TheCaller, TheClient, TheServices, TheTable, any_secrets, error_responses
from capetable.server.api.routes.streams import send_json, stream
from capetable.server.api.services import Services
from capetable.tables import limits
from capetable.tables.limits import Client
from capetable.tables.table import RefusedError

router: Final = APIRouter(prefix="/api/tables/{table_id}", tags=["coach"])

# OpenAPI has no place for a socket.
_REVIEW: Final = {"model": Review, "description": "Not this route's: what the socket at review/{seat} sends"}


@router.post("/hint", responses={**error_responses(401, 403, 404, 409, 422, 429, 503), "default": _REVIEW})
async def hint(
    request: schemas.NewHint, services: TheServices, client: TheClient, table: TheTable, caller: TheCaller
) -> Hint:
    seat = caller.seat(table.stored)

    def spend() -> None:
        services.limits.check(limits.COACHING, client)
        services.limits.spend(limits.HINTS, Client(f"{table.stored.id} {seat}"))
        services.limits.spend(limits.COACHING, client)

    return await services.registry.scheduler(table).hints.give(seat, request.version, spend)


@router.websocket("/review/{seat}")
async def review(socket: WebSocket, table_id: str, seat: str, services: TheServices, client: TheClient) -> None:
    await stream(socket, services, client, lambda: _send_review(socket, services, client, table_id, seat))


async def _send_review(socket: WebSocket, services: Services, client: Client, table_id: str, seat: str) -> None:
    table = (await services.registry.table(table_id)).stored
    await services.access.check_may_see(any_secrets(socket), table)
    if not (seat.isascii() and seat.isdecimal() and len(seat) < 4):
        raise RefusedError(422, "A seat is a number, from 0.")
    reports = services.reviews.follow(table, int(seat), lambda: services.limits.spend(limits.REVIEWS, client))
    async with aclosing(reports):
        async for report in reports:
            await send_json(socket, report)
