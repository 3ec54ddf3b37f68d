"""`capetable serve`"""

import errno
import os
import socket
import threading
import webbrowser
from contextlib import suppress
from typing import Annotated

import typer

from capetable.cli.messages import fail


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port; 0 takes any free one.")] = 8642,
    database: Annotated[
        str | None,
        typer.Option(metavar="URL", help="An SQLite file or URL.", show_default="in your user data folder"),
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the page.")] = False,
) -> None:
    """Start the server and open the page."""
    listener = _listen(host, port)

    # Imported late, so that other commands start quickly.
    import uvicorn

    from capetable.server.app import create_app
    from capetable.server.database import StoreError, open_database
    from capetable.server.store import Store

    try:
        engine = open_database(database)
    except StoreError as error:
        fail(str(error))
    config = uvicorn.Config(create_app(Store(engine)), log_level="warning", timeout_graceful_shutdown=3)

    shown = "127.0.0.1" if host == "0.0.0.0" else "[::1]" if host == "::" else f"[{host}]" if ":" in host else host
    address = f"http://{shown}:{listener.getsockname()[1]}"
    typer.echo(f"Capetable is at {address}")
    typer.echo(f"Games are kept in {engine.url.database}. Press Ctrl-C to stop.", err=True)
    if not no_browser:
        # The socket is listening already, so the browser's request waits its turn.
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    try:
        family, kind, protocol, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        # With the protocol named, asyncio turns Nagle's delay off for each connection.
        listener = socket.socket(family, kind, protocol)
        if os.name == "posix":
            # Or a restart would have to wait for the old connections to time out.
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind(address)
        listener.listen(1024)
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            fail(
                f"Port {port} is in use. If Capetable is running already, open http://{host}:{port}; "
                f"if not, choose another port, such as --port {port % 65535 + 1}."
            )
        fail(f"Cannot listen on {host}, port {port}: {getattr(error, 'strerror', error)}. Check --host and --port.")
    return listener
