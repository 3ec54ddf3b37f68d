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
from capetable.tables.live import LiveTable
from capetable.tables.table import RefusedError

PAGE_TAG = "internal: for the page, and free to change"


async def get_services(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


async def get_client(connection: HTTPConnection) -> Client:
    client: Client = connection.scope["capetable.client"]
    return client


async def get_table(table_id: str, connection: HTTPConnection) -> LiveTable:
    return await (await get_services(connection)).registry.table(table_id)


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
TheTable = Annotated[LiveTable, Depends(get_table)]
TheSecrets = Annotated[Secrets, Depends(get_secrets)]
AsSeat = Annotated[int | None, Query(description="For a player with several seats at the table, the one to use.")]


async def _caller(services: TheServices, table: TheTable, sent: TheSecrets, as_seat: AsSeat = None) -> Caller:
    return await services.access.caller(sent, table.stored, as_seat)


async def _any_player(services: TheServices, request: HTTPConnection) -> Player | None:
    """For routes that need no player, where a header that is meant for a proxy is passed over."""
    scheme, token = get_authorization_scheme_param(request.headers.get("authorization"))
    return await services.access.player(Secrets(token if scheme.lower() == "bearer" else None, cookies.read(request)))


async def _player(services: TheServices, sent: TheSecrets) -> Player:
    # A wrong token must not fall back on the cookie, and so act as somebody else.
    player = await services.access.player(sent if sent.token is None else Secrets(sent.token, None))
    if player is None:
        raise RefusedError(401, "This needs a player: send the cookie, or 'Authorization: Bearer TOKEN'.")
    return player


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
