"""The routes' dependencies: the services, the table, and who is calling."""

from typing import Annotated, Any, NamedTuple

from fastapi import Depends, Query
from fastapi.requests import HTTPConnection
from fastapi.responses import JSONResponse
from fastapi.security import HTTPBearer
from fastapi.security.utils import get_authorization_scheme_param
from msgspec.json import encode

from capetable.server.api import schemas
from capetable.server.api.services import Services
from capetable.tables import tokens
from capetable.tables.limits import Client
from capetable.tables.live import LiveTable
from capetable.tables.table import RefusedError, StoredTable

PAGE_TAG = "internal: for the page, and free to change"


class Caller(NamedTuple):
    """Who sent a request. Seats can change hands while it waits for the table's lock, so check inside the change."""

    token_hash: str | None

    def seat(self, table: StoredTable) -> int:
        seat = table.seat_of(self.token_hash)
        if seat is None:
            raise RefusedError(401, "Only a seat can do that. Send its token as 'Authorization: Bearer TOKEN'.")
        return seat

    def require_host(self, table: StoredTable) -> StoredTable:
        if not table.is_host(self.token_hash):
            raise RefusedError(401 if self.token_hash is None else 403, "Only the host can do that.")
        return table


async def get_services(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


async def get_client(connection: HTTPConnection) -> Client:
    client: Client = connection.scope["capetable.client"]
    return client


async def get_table(table_id: str, connection: HTTPConnection) -> LiveTable:
    return await (await get_services(connection)).registry.table(table_id)


class _Bearer(HTTPBearer):
    """Reads the caller's token. Unlike its base class, it lets the header be absent but not malformed."""

    async def __call__(self, request: HTTPConnection) -> Any:
        header = request.headers.get("authorization")
        scheme, token = get_authorization_scheme_param(header)
        if header is not None and not (token and scheme.lower() == "bearer"):
            raise RefusedError(401, "Send a seat's token as 'Authorization: Bearer TOKEN'.")
        return Caller(tokens.hashed(token) if token else None)


get_caller = _Bearer(scheme_name="HTTPBearer")

TheServices = Annotated[Services, Depends(get_services)]
TheClient = Annotated[Client, Depends(get_client)]
TheTable = Annotated[LiveTable, Depends(get_table)]
TheCaller = Annotated[Caller, Depends(get_caller)]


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
