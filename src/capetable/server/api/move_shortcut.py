"""A short cut for well-formed moves, which are nearly all requests. FastAPI's own work would be a fifth of their cost.

Anything unusual goes on to the ordinary route, which says what is wrong with it.
"""

import re
from typing import Final

from fastapi.requests import HTTPConnection
from pydantic import ValidationError
from starlette.types import ASGIApp, Receive, Scope, Send

from capetable.server.api import schemas
from capetable.server.api.middleware import BODY, problem, refusal
from capetable.server.api.routes.public import act
from capetable.tables.store import StoreError
from capetable.tables.table import RefusedError

_PATH: Final = re.compile(r"/api/tables/([a-z0-9-]+)/actions")
_QUERY: Final = re.compile(rb"(?:log_from=([0-9]{1,9}))?")
_JSON: Final = (b"content-type", b"application/json")


class MoveShortcut:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        move = _move(scope)
        if move is None:
            return await self._app(scope, receive, send)
        table_id, request, log_from = move
        try:
            response = await act(table_id, request, HTTPConnection(scope), log_from)
        except RefusedError as error:
            response = refusal(error)
        except StoreError as error:
            response = problem(503, str(error))
        return await response(scope, receive, send)


def _move(scope: Scope) -> tuple[str, schemas.NewAction, int] | None:
    if scope.get("method") != "POST" or _JSON not in scope["headers"]:
        return None
    path, query = _PATH.fullmatch(scope["path"]), _QUERY.fullmatch(scope["query_string"])
    if path is None or query is None:
        return None
    try:
        return path[1], schemas.NewAction.model_validate_json(scope[BODY]), int(query[1] or 0)
    except ValidationError:
        return None
