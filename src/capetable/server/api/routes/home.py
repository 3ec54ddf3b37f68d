"""The page's routes that belong to no one table: games and invitations."""

from itertools import groupby
from typing import Final

import segno
from fastapi import APIRouter, Request, Response

from capetable import bots, games
from capetable.core import challenges
from capetable.core.lesson_script import Lesson
from capetable.players import daily, progress
from capetable.server.api import page_schemas as page
from capetable.server.api.routes.deps import PAGE_TAG, AnyPlayer, JsonResponse, TheClient, TheServices
from capetable.server.api.routes.my_tables import FINISHED_LISTED
from capetable.tables import view_types
from capetable.tables.packs import standard_game
from capetable.tables.table import HUMAN, RefusedError

router: Final = APIRouter(prefix="/api/page", tags=[PAGE_TAG])


@router.get("/games")
async def list_games(services: TheServices) -> list[page.GameInfo]:
    return [
        {
            "name": game.name,
            "title": game.title,
            "min_players": game.player_counts[0],
            "max_players": game.player_counts[-1],
            "bots": [*bots.LEVELS, *services.guests.names(game.name)],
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


@router.get("/games/{name}/leads")
async def leads(name: str, services: TheServices, player: AnyPlayer) -> page.Leads:
    """What the home page needs to choose its first button."""
    if player is None or name not in games.GAMES:
        return {"has_played": False, "daily_done": False, "streak": 0, "next_challenge": None}
    recent = await services.players.recent_tables(player.id, FINISHED_LISTED)
    played = (each.table for each in recent if each.seats and each.table.game == name)
    today = await services.tries.find(player.id, name, daily.origin_of(daily.today()))
    game = standard_game(name)
    key = progress.next_key(game, await services.history.stars(player.id, name))
    return {
        "has_played": any(table.status and table.status["outcome"] for table in played),
        "daily_done": today is not None and today.ended is not None,
        "streak": await services.daily.streak(player, name),
        "next_challenge": challenges.path(game)[key].title if key else None,
    }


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
