"""The page's routes for a game that is over, or over for one player."""

from typing import Final

from fastapi import APIRouter

from capetable.server.api import page_schemas as page
from capetable.server.api.routes.deps import (
    PAGE_TAG,
    AnyPlayer,
    TheCaller,
    TheClient,
    TheSeat,
    TheServices,
    TheTable,
    VisibleTable,
    error_responses,
)
from capetable.server.api.routes.replays import in_thread
from capetable.tables import endings, tokens

router: Final = APIRouter(prefix="/api/page/tables/{table_id}", tags=[PAGE_TAG])


@router.get("/ending", responses=error_responses(404, 409))
async def ending(table: VisibleTable, seat: TheSeat) -> endings.Ending:
    stored = table.stored
    return await in_thread(lambda: endings.ending(stored, seat))


@router.post("/another-game", status_code=201, responses=error_responses(404, 409))
async def another_game(
    services: TheServices, client: TheClient, table: TheTable, caller: TheCaller, player: AnyPlayer
) -> page.PlayedOn:
    stored, token = table.stored, tokens.new_token()
    state, seats = endings.against_bots(stored, caller.seat(stored), tokens.hashed(token))
    made, _ = await services.registry.create(client, state, seats, pace=stored.pace)
    await services.hold(player, tokens.hashed(token))
    return {"id": made.id, "token": token}
