"""The page's routes for a player's finished games and rating."""

from typing import Final

from fastapi import APIRouter
from typing_extensions import TypedDict

from capetable.players.ratings import BOT_RATINGS, NEWCOMER
from capetable.server.api.routes.deps import PAGE_TAG, ThePlayer, TheServices
from capetable.server.api.routes.paging import After, next_page
from capetable.tables import outgoing
from capetable.tables.view_types import Summary

router: Final = APIRouter(prefix="/api/page/me", tags=[PAGE_TAG])

PAGE_SIZE: Final = 200


class PastGame(TypedDict):
    # Its `seat` is the player's first.
    table: Summary
    seats: list[int]
    # For the player's first seat, such as {"Deck": "A: The Long Game"}.
    played_with: dict[str, str]


class PastGames(TypedDict):
    games: list[PastGame]
    next: str | None


class RatingPoint(TypedDict):
    table_id: str
    game: str
    ended: int
    rating: int
    # Two standard deviations.
    margin: int


class RatingHistory(TypedDict):
    points: list[RatingPoint]
    start: int
    bots: dict[str, int]


@router.get("/history")
async def history(services: TheServices, player: ThePlayer, after: After) -> PastGames:
    found = await services.history.games(player.id, PAGE_SIZE + 1, after)
    games = [
        PastGame(
            table=outgoing.summary(mine.table, mine.table.status, mine.seats[0]),
            seats=mine.seats,
            played_with=dict(enumerate(played_with)).get(mine.seats[0], {}),
        )
        for mine, played_with in found[:PAGE_SIZE]
        if mine.seats and mine.table.status and not mine.table.damaged
    ]
    return {"games": games, "next": next_page("/page/me/history", [mine for mine, _ in found], PAGE_SIZE)}


@router.get("/rating")
async def rating(services: TheServices, player: ThePlayer) -> RatingHistory:
    points = [
        RatingPoint(
            table_id=each.table_id,
            game=each.game,
            ended=each.ended,
            rating=round(each.mu),
            margin=round(2 * each.sigma),
        )
        for each in await services.history.rating(player.id)
    ]
    return {"points": points, "start": round(NEWCOMER.mu), "bots": BOT_RATINGS}
