"""The public routes for players (docs/http.md)."""

from typing import Final

from fastapi import APIRouter, Request, Response

from capetable.players.access import Secrets
from capetable.players.deletion import delete_player
from capetable.players.store import PlayersTable
from capetable.server.api import cookies, schemas
from capetable.server.api.device_labels import device_label
from capetable.server.api.export import export_player
from capetable.server.api.routes.deps import AnyPlayer, TheClient, ThePlayer, TheServices, error_responses
from capetable.server.api.routes.paging import After, next_page
from capetable.tables import limits, names

router: Final = APIRouter(prefix="/api", tags=["players"], responses=error_responses(401, 403, 422, 429, 503))

PAGE_SIZE: Final = 100


@router.post("/players", status_code=201)
async def create_player(
    body: schemas.NewPlayer, services: TheServices, client: TheClient, request: Request, response: Response
) -> schemas.PlayerMade:
    names.check(body.name)
    names.check_not_a_bot(body.name, services.guests.names())
    made, code = await services.profiles.create(client, body.name, device_label(request))
    cookies.write(request, response, made.token)
    return {"id": made.id, "token": made.token, "recovery_code": code}


@router.post("/players/recover")
async def recover_player(
    body: schemas.Recovery,
    services: TheServices,
    client: TheClient,
    current: AnyPlayer,
    request: Request,
    response: Response,
) -> schemas.Recovered:
    """If the caller is a player already, that player is merged into the recovered one."""
    player_id = await services.profiles.redeem(client, "recovery", body.recovery_code, current)
    found = await services.profiles.add_device(player_id, device_label(request))
    cookies.write(request, response, found.token)
    return {"id": found.id, "token": found.token}


@router.get("/me")
async def get_me(player: ThePlayer) -> schemas.Me:
    return {"id": player.id, "name": player.name}


@router.get("/me/tables")
async def my_tables(services: TheServices, player: ThePlayer, after: After, request: Request) -> schemas.MyTables:
    """The newest first."""
    found = await services.players.tables(player.id, PAGE_SIZE + 1, after)
    return {
        "tables": [_my_table(each) for each in found[:PAGE_SIZE]],
        "next": next_page(request.url.path, found, PAGE_SIZE),
    }


@router.get("/me/export", response_class=Response, responses={200: {"content": {"application/zip": {}}}})
async def export_me(services: TheServices, client: TheClient, player: ThePlayer) -> Response:
    services.limits.spend(limits.EXPORTS, client)
    return await export_player(services, player)


@router.delete("/me", status_code=204)
async def delete_me(services: TheServices, player: ThePlayer, request: Request, response: Response) -> None:
    in_browser = await services.access.player(Secrets(None, cookies.read(request)))
    await delete_player(services.players, services.registry.table_or_none, player.id)
    services.registry.recheck(player.id)
    if in_browser and in_browser.id == player.id:
        cookies.clear(request, response)


def _my_table(mine: PlayersTable) -> schemas.MyTable:
    table, seats = mine.table, mine.seats
    waiting = table.status["waiting"] if table.status else []
    return {
        "id": table.id,
        "game": str(table.game),
        "seat": next(iter(seats), None),
        "your_turn": any(seat in waiting and table.seats[seat].is_person for seat in seats),
        "outcome": table.status["outcome"] if table.status else None,
    }
