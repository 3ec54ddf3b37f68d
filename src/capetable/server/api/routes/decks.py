"""The deck builder's routes. No deck is stored here: the page keeps them."""

import asyncio
import secrets
from contextlib import aclosing
from typing import Annotated, Any, Final, Literal

from fastapi import APIRouter, Depends, Request, WebSocket
from pydantic import Field, ValidationError
from typing_extensions import TypedDict

from capetable.core.decks import DeckBuilder, DeckGuide, DeckReading, DeckTip
from capetable.core.errors import faults
from capetable.core.game import Game
from capetable.core.packs import slug
from capetable.lab.deck_search import DeckImprovement, DeckSearch
from capetable.lab.deck_trials import DeckRating, Rating, Trial
from capetable.server.api import schemas
from capetable.server.api.routes.deps import PAGE_TAG, TheClient, TheServices
from capetable.server.api.routes.streams import send_json, stream
from capetable.server.api.services import Services
from capetable.tables import limits
from capetable.tables.limits import Client
from capetable.tables.table import RefusedError

router: Final = APIRouter(prefix="/api/page/decks", tags=[PAGE_TAG])

REQUEST_SECONDS: Final = 10
# Far more names than any deck has. Each that is wrong costs a search for the right one.
MAX_NAMES: Final = 200


class DeckToCheck(schemas.Request):
    name: str = Field("", max_length=200)
    deck: dict[str, Annotated[list[Annotated[str, Field(max_length=200)]], Field(max_length=MAX_NAMES)] | int]


class DeckToTry(DeckToCheck):
    """The first message on the socket."""

    task: Literal["rate", "improve"]
    pins: list[str] = Field([], max_length=MAX_NAMES)


class DeckVerdict(TypedDict):
    problems: list[str]
    tips: list[DeckTip]
    # The deck as a list.
    text: str


class SharedDeck(TypedDict):
    # The digest of the pack that the deck's link names.
    pack: str


async def _game(services: Services, game: str, pack: str | None) -> tuple[Game, DeckBuilder]:
    found = await services.packs.game_for(game, pack)
    if found.builder is None:
        raise RefusedError(422, f"Nobody brings a deck to {found.title}.")
    return found, found.builder


async def _builder(services: TheServices, game: str, pack: str | None = None) -> DeckBuilder:
    return (await _game(services, game, pack))[1]


TheBuilder = Annotated[DeckBuilder, Depends(_builder)]

# OpenAPI has no place for a socket.
_REPORTS: Final[dict[str, Any]] = {
    "model": DeckRating | DeckImprovement,
    "description": "Not this route's: what the socket at trial sends",
}


@router.get("/guide", responses={"default": _REPORTS})
async def guide(builder: TheBuilder, services: TheServices) -> DeckGuide:
    return await services.packs.in_thread(builder.guide)


@router.post("/check")
async def check(request: DeckToCheck, builder: TheBuilder, services: TheServices, client: TheClient) -> DeckVerdict:
    def verdict() -> DeckVerdict:
        deck = request.deck
        try:
            problems = builder.problems(deck)
        except ValueError as error:
            raise RefusedError(422, f"deck: {error}") from None
        return {"problems": problems, "tips": builder.advise(deck), "text": builder.write(deck, request.name)}

    services.limits.spend(limits.DECK_CHECKS, client)
    return await services.packs.in_thread(verdict)


@router.post("/needs-pack")
async def needs_pack(request: DeckToCheck, services: TheServices, client: TheClient, game: str, pack: str) -> bool:
    """Whether the deck holds a card that differs from the standard pack, which a link with no pack opens in."""
    services.limits.spend(limits.DECK_CHECKS, client)
    found, _ = await _game(services, game, pack)
    held = {slug(name) for names in request.deck.values() if isinstance(names, list) for name in names}
    return not held.isdisjoint(await services.packs.in_thread(lambda: found.own_cards(found.standard_pack())))


@router.post("/share")
async def share(services: TheServices, client: TheClient, game: str, pack: str) -> SharedDeck:
    """Stores a pack permanently, so that a link to a deck can name it."""
    found, _ = await _game(services, game, pack)
    await services.packs.share(client, found)
    return {"pack": found.pack.digest}


@router.post("/read")
async def read(request: Request, builder: TheBuilder, services: TheServices, client: TheClient) -> DeckReading:
    """The body is the list's own bytes."""
    services.limits.spend(limits.DECK_LISTS, client)
    source = await request.body()
    return await services.packs.in_thread(lambda: builder.read(source))


@router.websocket("/trial")
async def trial(
    socket: WebSocket, services: TheServices, client: TheClient, game: str, pack: str | None = None
) -> None:
    async def read_request() -> DeckToTry:
        try:
            async with asyncio.timeout(REQUEST_SECONDS):
                return DeckToTry.model_validate_json((await socket.receive()).get("text") or "")
        except TimeoutError:
            raise RefusedError(408, "No deck was sent.") from None
        except ValidationError as error:
            raise RefusedError(422, faults(error.errors())[0]) from None

    async def send(request: DeckToTry) -> None:
        await _send_reports(socket, services, client, (await _game(services, game, pack))[0], request)

    await stream(socket, services, client, send, read_request)


async def _send_reports(socket: WebSocket, services: Services, client: Client, game: Game, request: DeckToTry) -> None:
    def make() -> Trial:
        seed = secrets.randbelow(1_000_000)
        return (
            Rating(game, request.deck, seed)
            if request.task == "rate"
            else DeckSearch(game, request.deck, seed, request.pins)
        )

    rate = limits.RATINGS if request.task == "rate" else limits.IMPROVEMENTS
    async with aclosing(services.deck_trials.follow(make, lambda: services.limits.spend(rate, client))) as reports:
        async for report in reports:
            await send_json(socket, report)
