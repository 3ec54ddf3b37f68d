"""The page's routes for taking a move back across a draw or another's move."""

from typing import Final

from fastapi import APIRouter

from capetable.server.api import page_schemas as page
from capetable.server.api import schemas
from capetable.server.api.routes.deps import PAGE_TAG, TheCaller, TheClient, TheServices, TheTable
from capetable.server.api.routes.replays import in_thread
from capetable.tables import limits, take_back
from capetable.tables.limits import Client

router: Final = APIRouter(prefix="/api/page/tables/{table_id}/take-back", tags=[PAGE_TAG])


@router.post("")
async def ask(
    request: page.TakeBack, services: TheServices, client: TheClient, table: TheTable, caller: TheCaller
) -> schemas.Moved:
    seat = caller.seat(table.stored)
    services.limits.spend(limits.TAKE_BACKS, client)
    if take_back.voters(table.stored, seat):
        services.limits.spend(limits.TAKE_BACK_REQUESTS, Client(f"{table.stored.id} {seat}"))
    stored = await table.change(
        lambda latest: take_back.ask(latest, caller.seat(latest), request.version, request.undos), in_thread
    )
    return {"version": stored.version}


@router.post("/answer", status_code=204)
async def answer(
    request: page.TakeBackAnswer, services: TheServices, client: TheClient, table: TheTable, caller: TheCaller
) -> None:
    caller.seat(table.stored)
    services.limits.spend(limits.TAKE_BACKS, client)
    await table.change(
        lambda latest: take_back.answer(latest, caller.seat(latest), request.asker, request.version, request.agree),
        in_thread,
    )
