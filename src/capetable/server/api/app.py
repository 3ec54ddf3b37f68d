"""The application: the routes, the page, and how errors are answered."""

import logging
import mimetypes
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from importlib.metadata import version
from typing import Final

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles
from starlette.types import ASGIApp, Receive, Scope, Send

from capetable.bots.levels import THINK
from capetable.core.errors import faults
from capetable.core.game import Game
from capetable.server.api.middleware import RequestChecks, error_response, refusal_response
from capetable.server.api.routes import (
    at_table,
    challenges,
    club_page,
    clubs,
    coach,
    deals,
    decks,
    documents,
    endings,
    health,
    history,
    home,
    hosting,
    icons,
    moderation,
    my_tables,
    notices,
    packs,
    pages,
    players,
    profile,
    public,
    replays,
    sockets,
    take_backs,
)
from capetable.server.api.services import Services
from capetable.server.storage.store import Store
from capetable.server.workers.guests import GuestBots
from capetable.tables.limits import RateLimiter
from capetable.tables.store import StoreError
from capetable.tables.table import RefusedError

logger: Final = logging.getLogger("capetable")

# The moves come first, since a request is matched against each route in turn.
ROUTES: Final = (
    public,
    sockets,
    coach,
    at_table,
    hosting,
    moderation,
    take_backs,
    home,
    my_tables,
    players,
    profile,
    documents,
    history,
    notices,
    decks,
    packs,
    replays,
    endings,
    deals,
    challenges,
    clubs,
    club_page,
    icons,
    health,
    pages,
)
# Python would ask the system, and the Windows registry often calls a script plain text, which no browser will run.
FILE_TYPES: Final = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
}


class GZipForGets(GZipMiddleware):
    """Compresses only answers to GET. Those to moves are small and many, so compressing them would not pay."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await (super().__call__ if scope.get("method") == "GET" else self.app)(scope, receive, send)


class HeadAsGet:
    """Lets every GET route answer HEAD. The HTTP server leaves the body out."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._app({**scope, "method": "GET"} if scope.get("method") == "HEAD" else scope, receive, send)


def create_app(
    store: Store,
    address: str | None = None,
    think: float = THINK,
    offered: Sequence[Game] = (),
    host: str = "",
    push_services: Sequence[str] = (),
    keep_days: int | None = None,
    guests: GuestBots | None = None,
) -> FastAPI:
    """`address` is where other devices reach the server, if that is known, and `host` is what it listens on.

    Every table's host may pick the `offered` packs and the `guests`. Notices may go to the origins in `push_services`,
    as well as to the browsers' own services. A table that has not changed for `keep_days` is deleted.
    """
    for suffix, kind in FILE_TYPES.items():
        mimetypes.add_type(kind, suffix)
    limits = RateLimiter()

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        services = app.state.services = Services(
            store, limits, think, offered, push_services, address, keep_days, guests
        )
        services.registry.coordinator.on_fatal = lambda reason: app.state.stop(reason)
        yield
        await services.drain()
        services.close()

    # No /docs: that page would load its scripts from another site.
    app = FastAPI(title="Capetable", version=version("capetable"), lifespan=lifespan, docs_url=None, redoc_url=None)
    app.state.address = address
    app.state.build = pages.build()
    # Whoever runs the application replaces this with a way to stop it.
    app.state.stop = logger.error
    app.add_middleware(GZipForGets, compresslevel=4)
    app.add_middleware(HeadAsGet)
    app.add_middleware(RequestChecks, limiter=limits, address=address, host=host, build=app.state.build)
    for routes in ROUTES:
        app.include_router(routes.router)

    for folder in ("assets", "art"):
        if (pages.PAGE / folder).is_dir():
            app.mount(f"/{folder}", StaticFiles(directory=pages.PAGE / folder))

    @app.exception_handler(RefusedError)
    async def refused(_: Request, error: RefusedError) -> Response:
        return refusal_response(error)

    @app.exception_handler(StoreError)
    async def unavailable(_: Request, error: StoreError) -> Response:
        return error_response(503, str(error))

    @app.exception_handler(RequestValidationError)
    async def malformed(_: Request, error: RequestValidationError) -> Response:
        return error_response(422, "; ".join(faults(error.errors())))

    # FastAPI answers 400 to a body that breaks its JSON reader: bad UTF-8, endless nesting, an endless number.
    @app.exception_handler(400)
    async def unreadable(_: Request, error: Exception) -> Response:
        return error_response(422, "The body cannot be read. Send a JSON object, in UTF-8.")

    return app
