"""The page's routes that belong to no one table: games, invitations, and a device's list of tables."""

from itertools import groupby
from typing import Final

import segno
from fastapi import APIRouter, Request, Response

from capetable import bots, games
from capetable.core.lesson_script import Lesson
from capetable.server.api import page_schemas as page
from capetable.server.api.routes.deps import PAGE_TAG, JsonResponse, TheCaller, TheClient, TheServices
from capetable.server.api.services import Services
from capetable.server.storage.rows import DamagedError
from capetable.tables import outgoing, tokens, view_types
from capetable.tables.listing import ListedTable, status_of
from capetable.tables.live import NO_TABLE
from capetable.tables.packs import standard_game
from capetable.tables.registry import TABLE_ID
from capetable.tables.table import HUMAN, RefusedError, Seat, StoredTable, now

router: Final = APIRouter(prefix="/api/page", tags=[PAGE_TAG])


@router.get("/games")
async def list_games() -> list[page.GameInfo]:
    return [
        {
            "name": game.name,
            "title": game.title,
            "min_players": game.player_counts[0],
            "max_players": game.player_counts[-1],
            "bots": list(bots.LEVELS),
            "cooperative": game.cooperative,
            "secret_hands": game.secret_hands,
            "decks": "decks" in game.option_names,
            "hits": game.has_hits,
            "lesson": _lesson(game.lesson) if game.lesson else None,
        }
        for game in games.GAMES.values()
    ]


def _lesson(lesson: Lesson) -> page.LessonInfo:
    options = {**lesson.options, "seed": lesson.seed}
    return {"minutes": lesson.minutes, "seats": [HUMAN, lesson.bot], "options": options}


@router.get("/games/{name}/catalogue", response_model=view_types.Catalogue)
async def standard_catalogue(name: str) -> Response:
    if name not in games.GAMES:
        raise RefusedError(404, "There is no such game.")
    return JsonResponse(standard_game(name).catalogue())


@router.get("/address")
async def address(request: Request) -> page.Address:
    return {"url": request.app.state.address}


@router.post("/qr")
def qr_code(request: page.QrText) -> page.QrCode:
    """This is a POST, since the text may hold a token, and addresses get logged."""
    matrix = list(segno.make_qr(request.text, error="m").matrix_iter(border=4))
    runs = []
    for y, row in enumerate(matrix):
        x = 0
        for dark, modules in groupby(row):
            length = len(list(modules))
            if dark:
                runs.append(f"M{x} {y}h{length}v1h-{length}z")
            x += length
    return {"size": len(matrix), "path": "".join(runs)}


@router.get("/codes/{code}")
async def find_table(code: str, services: TheServices, client: TheClient) -> page.Found:
    return {"id": await services.registry.find(client, code)}


@router.post("/listings")
async def listings(request: page.Claims, services: TheServices) -> list[page.Listing]:
    claims = {
        claim.id: set(map(tokens.hashed, claim.tokens)) for claim in request.tables if TABLE_ID.fullmatch(claim.id)
    }
    found = await services.writer.run(services.writer.store.list_tables, list(claims))
    mine = [listed for listed in found if _has_token(listed, claims[listed.id])]
    rematch_ids = [listed.rematch for listed in mine if listed.rematch]
    rematches = await services.writer.run(services.writer.store.list_tables, rematch_ids) if rematch_ids else []
    invited_tokens = {each.id: {seat.token_hash for seat in each.seats if not seat.ready} for each in rematches}
    return [
        await _listing(services, listed, claims[listed.id], invited_tokens.get(listed.rematch or "", set()))
        for listed in mine
    ]


@router.delete("/tables/{table_id}", status_code=204)
async def delete_table(table_id: str, services: TheServices, caller: TheCaller) -> None:
    def check(table: StoredTable) -> None:
        if not _is_deletable(caller.require_host(table).seats):
            raise RefusedError(409, "Other people have played at this table, so it stays.")

    try:
        await (await services.registry.table(table_id)).delete(check)
    except DamagedError:
        found = await services.writer.run(services.writer.store.list_tables, [table_id])
        if not found:
            raise RefusedError(404, NO_TABLE) from None
        if not _has_token(found[0], {caller.token_hash or ""}):
            raise RefusedError(401, "Only its host or one of its players can delete a table.") from None
        await services.writer.run(services.writer.store.delete, table_id)


def _has_token(listed: ListedTable, hashes: set[str]) -> bool:
    return listed.host_token_hash in hashes or any(seat.token_hash in hashes for seat in listed.seats)


def _is_deletable(seats: tuple[Seat, ...]) -> bool:
    return not all(seat.is_filled for seat in seats) or sum(seat.token_hash is not None for seat in seats) < 2


async def _listing(
    services: Services, listed: ListedTable, hashes: set[str], invited_tokens: set[str | None]
) -> page.Listing:
    """`invited_tokens` holds the hashes of the tokens that the table's rematch still waits for."""
    seats = [number for number, seat in enumerate(listed.seats) if seat.token_hash in hashes]
    status = listed.status
    if listed.damaged or status is None:
        try:
            table = (await services.registry.table(listed.id)).stored
        except DamagedError as error:
            return page.Listing(
                id=listed.id, seats=seats, table=None, problem=str(error), can_delete=True, invited_to=None, now=now()
            )
        summary = outgoing.summary(table, status_of(table), next(iter(seats), None))
    else:
        summary = outgoing.summary(listed, status, next(iter(seats), None))
    is_host = listed.host_token_hash in hashes or any(listed.seats[number].host for number in seats)
    can_delete = is_host and _is_deletable(listed.seats)
    invited = listed.rematch if invited_tokens & hashes else None
    return page.Listing(
        id=listed.id, seats=seats, table=summary, problem=None, can_delete=can_delete, invited_to=invited, now=now()
    )
