"""The routes' dependencies: the services, the table, and who is calling."""

from typing import Annotated, Any

from fastapi import Depends, Query
from fastapi.requests import HTTPConnection
from fastapi.responses import JSONResponse
from fastapi.security import HTTPBearer
from fastapi.security.utils import get_authorization_scheme_param
from msgspec.json import encode

from capetable.players.access import Caller, Secrets
from capetable.players.store import Player
from capetable.server.api import cookies, schemas
from capetable.server.api.services import Services
from capetable.tables.limits import Client
from capetable.tables.live import NO_TABLE, LiveTable
from capetable.tables.table import RefusedError

PAGE_TAG = "internal: for the page, and free to change"


async def get_services(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


async def get_client(connection: HTTPConnection) -> Client:
    client: Client = connection.scope["capetable.client"]
    return client


async def _any_table(table_id: str, connection: HTTPConnection) -> LiveTable:
    return await (await get_services(connection)).registry.table(table_id)


async def get_table(table_id: str, connection: HTTPConnection) -> LiveTable:
    return unless_deleted(await _any_table(table_id, connection))


def unless_deleted(table: LiveTable) -> LiveTable:
    if table.stored.history_only:
        raise RefusedError(404, NO_TABLE)
    return table


class _Bearer(HTTPBearer):
    """Reads the caller's token and cookie. Unlike its base class, it lets the header be absent but not malformed."""

    async def __call__(self, request: HTTPConnection) -> Any:
        header = request.headers.get("authorization")
        scheme, token = get_authorization_scheme_param(header)
        if header is not None and not (token and scheme.lower() == "bearer"):
            raise RefusedError(401, "Send a seat's token as 'Authorization: Bearer TOKEN'.")
        return Secrets(token or None, cookies.read(request))


get_secrets = _Bearer(scheme_name="HTTPBearer")

TheServices = Annotated[Services, Depends(get_services)]
TheClient = Annotated[Client, Depends(get_client)]
# It checks nothing about the caller, so a route that shows the table takes `VisibleTable` or `VisibleGame`.
TheTable = Annotated[LiveTable, Depends(get_table)]
# Even one that its host has deleted.
AnyTable = Annotated[LiveTable, Depends(_any_table)]
TheSecrets = Annotated[Secrets, Depends(get_secrets)]
AsSeat = Annotated[int | None, Query(description="For a player with several seats at the table, the one to use.")]


async def _caller(services: TheServices, table: TheTable, sent: TheSecrets, as_seat: AsSeat = None) -> Caller:
    return await services.access.caller(sent, table.stored, as_seat)


def any_secrets(request: HTTPConnection) -> Secrets:
    """For routes that may need no token, where a header that is meant for a proxy is passed over."""
    scheme, token = get_authorization_scheme_param(request.headers.get("authorization"))
    return Secrets(token if scheme.lower() == "bearer" else None, cookies.read(request))


async def _any_player(services: TheServices, request: HTTPConnection) -> Player | None:
    return await services.access.player(any_secrets(request))


async def _visible_game(services: TheServices, table: AnyTable, request: HTTPConnection) -> LiveTable:
    await services.access.check_may_see(any_secrets(request), table.stored)
    return table


async def _visible_table(services: TheServices, table: TheTable, request: HTTPConnection) -> LiveTable:
    return await _visible_game(services, table, request)


async def _player(services: TheServices, sent: TheSecrets) -> Player:
    # A wrong token must not fall back on the cookie, and so act as somebody else.
    player = await services.access.player(sent if sent.token is None else Secrets(sent.token, None))
    if player is None:
        raise RefusedError(401, "This needs a player: send the cookie, or 'Authorization: Bearer TOKEN'.")
    return player


VisibleTable = Annotated[LiveTable, Depends(_visible_table)]
# For a record or a replay, which outlives its table for the people who played.
VisibleGame = Annotated[LiveTable, Depends(_visible_game)]
TheCaller = Annotated[Caller, Depends(_caller)]
AnyPlayer = Annotated[Player | None, Depends(_any_player)]
ThePlayer = Annotated[Player, Depends(_player)]


async def _seat(table: TheTable, caller: TheCaller) -> int | None:
    return table.stored.seat_of(caller.token_hash)


TheSeat = Annotated[int | None, Depends(_seat)]
LogFrom = Annotated[int, Query(ge=0, description="Leave this many events out of the start of the log.")]


def error_responses(*statuses: int) -> dict[int | str, dict[str, Any]]:
    return {status: {"model": schemas.Problem} for status in statuses}


class JsonResponse(JSONResponse):
    """Sends data that the server made itself, without FastAPI's validation of it, which is slow for a whole table."""

    def render(self, content: object) -> bytes:
        return encode(content)
