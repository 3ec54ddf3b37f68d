"""The application: the routes, the page, and how errors are answered."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from pathlib import Path
from typing import Final

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles

from capetable.core.errors import faults
from capetable.server import routes
from capetable.server.database import StoreError
from capetable.server.hall import Hall
from capetable.server.live import RefusedError
from capetable.server.store import Store

PAGE: Final = Path(__file__).parent / "page"
PAGE_HEADERS: Final = {
    "Cache-Control": "no-cache",
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
}


def create_app(store: Store) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        app.state.hall = Hall(store)
        yield
        app.state.hall.close()

    # No /docs: that page would load its scripts from another site.
    app = FastAPI(title="Capetable", version=version("capetable"), lifespan=lifespan, docs_url=None, redoc_url=None)
    app.add_middleware(GZipMiddleware, compresslevel=4)
    app.include_router(routes.public)
    app.include_router(routes.internal)

    @app.get("/healthz", tags=["health"])
    async def health() -> dict[str, str]:
        return {"status": "ok"}

    @app.get("/", include_in_schema=False)
    @app.get("/t/{table_id}", include_in_schema=False)
    async def page() -> Response:
        if not (PAGE / "index.html").is_file():
            return _problem(503, "The page has not been built. Run ./play or ./check in the checkout.")
        return FileResponse(PAGE / "index.html", headers=PAGE_HEADERS)

    for folder in ("assets", "art"):
        if (PAGE / folder).is_dir():
            app.mount(f"/{folder}", StaticFiles(directory=PAGE / folder))

    @app.exception_handler(RefusedError)
    async def refused(_: Request, error: RefusedError) -> Response:
        return _problem(error.status, str(error))

    @app.exception_handler(StoreError)
    async def unavailable(_: Request, error: StoreError) -> Response:
        return _problem(503, str(error))

    @app.exception_handler(RequestValidationError)
    async def malformed(_: Request, error: RequestValidationError) -> Response:
        return _problem(422, "; ".join(faults(error.errors())))

    # FastAPI answers 400 to a body that breaks its JSON reader: bad UTF-8, endless nesting, an endless number.
    @app.exception_handler(400)
    async def unreadable(_: Request, error: Exception) -> Response:
        return _problem(422, "The body cannot be read. Send a JSON object, in UTF-8.")

    return app


def _problem(status: int, detail: str) -> Response:
    # A message may quote the request, and JSON lets a request hold half a surrogate pair.
    text = detail.encode(errors="replace").decode()
    return JSONResponse({"detail": text}, status, {"WWW-Authenticate": "Bearer"} if status == 401 else None)
