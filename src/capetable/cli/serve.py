"""The command `capetable serve`, which starts the server."""

import gc
import logging
import sys
import threading
import webbrowser
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack, closing, suppress
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Final

import typer

from capetable import games
from capetable.bots.levels import THINK
from capetable.cli import listening, logs
from capetable.cli.listening import EVERYWHERE, LOOPBACK
from capetable.cli.messages import fail
from capetable.core.errors import PackError, did_you_mean
from capetable.core.game import Game
from capetable.core.packs.files import read_path
from capetable.server.push.endpoints import added_service

if TYPE_CHECKING:
    from capetable.server.storage.store import Store
    from capetable.server.workers.guests import Guest

logger: Final = logging.getLogger("capetable")

PORT: Final = 8642
BOT_SECONDS: Final = 5.0
# The most bytes in one message from a socket.
LONGEST_MESSAGE: Final = 16 * 1024

Port = Annotated[int, typer.Option(min=0, max=65535, help="The port; 0 takes any free one.")]
Database = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        envvar="CAPETABLE_DATABASE",
        help="An SQLite file, or postgresql://user@host/name.",
        show_default="in your user data folder",
    ),
]
KeepDays = Annotated[
    int | None,
    typer.Option(
        min=1,
        metavar="DAYS",
        envvar="CAPETABLE_KEEP_DAYS",
        help="Delete every table that has not changed for this long.",
        show_default="games are kept",
    ),
]


class LogFormat(StrEnum):
    TEXT = "text"
    JSON = "json"


def _start_log(log_format: LogFormat) -> LogFormat:
    if log_format == LogFormat.JSON:
        logs.log_as_json()
    return log_format


def serve(
    host: Annotated[str | None, typer.Option(help="The address to listen on.", show_default=LOOPBACK)] = None,
    port: Port = PORT,
    database: Database = None,
    lan: Annotated[bool, typer.Option("--lan", help="Let in the local network, and print a QR code.")] = False,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address that players use, if not this machine's own.")
    ] = None,
    trust_proxy: Annotated[
        list[str] | None,
        typer.Option(
            metavar="ADDRESS",
            help="The address or network of a proxy whose X-Forwarded headers count. May be repeated.",
            show_default="loopback",
        ),
    ] = None,
    think: Annotated[
        float, typer.Option(metavar="SECONDS", help="A hard bot's time for a move. The reviews' effort follows it.")
    ] = THINK,
    bot: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME=module:Class",
            help="A bot of your own, from the current folder, to offer at tables. May be repeated.",
            show_default=False,
        ),
    ] = None,
    bot_seconds: Annotated[
        float, typer.Option(metavar="SECONDS", help="Such a bot's time for a move, after which normal moves for it.")
    ] = BOT_SECONDS,
    pack: Annotated[
        list[Path] | None,
        typer.Option(metavar="DIR", help="A pack to offer to every host. May be repeated.", show_default=False),
    ] = None,
    push_service: Annotated[
        list[str] | None,
        typer.Option(
            metavar="URL",
            help="A push service to send notices to, besides the browsers' own. May be repeated.",
            show_default=False,
        ),
    ] = None,
    keep_days: KeepDays = None,
    limit: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME=NUMBER", help="Change a limit, as in storage-bytes=5GB. May be repeated.", show_default=False
        ),
    ] = None,
    metrics_port: Annotated[
        int | None, typer.Option(min=1, max=65535, help="Give Prometheus metrics on this port.", show_default=False)
    ] = None,
    metrics_host: Annotated[str, typer.Option(help="The address that the metrics are given on.")] = LOOPBACK,
    # It is read first, so that an error in another option is logged in this format.
    log_format: Annotated[
        LogFormat, typer.Option(help="How the log on standard error is written.", is_eager=True, callback=_start_log)
    ] = LogFormat.TEXT,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the page.")] = False,
) -> None:
    """Start the server and open the page."""
    if lan and host is not None:
        fail("--lan listens on every interface, and --host on one. Give one or the other.")
    if not 0.01 <= think <= 10:
        fail("--think takes from 0.01 to 10 seconds.")
    if not 0.01 <= bot_seconds <= 600:
        fail("--bot-seconds takes from 0.01 to 600 seconds.")
    targets = _bot_targets(bot or ())
    for setting in limit or ():
        _change_limit(setting)
    if metrics_port:
        _serve_metrics(metrics_host, metrics_port)
    offered = [_open_pack(path) for path in pack or ()]
    proxies, services = trust_proxy or (), [_push_service(url) for url in push_service or ()]
    run(
        host or LOOPBACK,
        port,
        database,
        lan,
        not no_browser,
        None,
        public_url,
        proxies,
        think,
        offered,
        services,
        keep_days,
        targets,
        bot_seconds,
    )


def run(
    host: str,
    port: int,
    database: str | None,
    lan: bool = False,
    open_browser: bool = True,
    prepare: "Callable[[Store], str] | None" = None,
    public_url: str | None = None,
    trust_proxy: Sequence[str] = (),
    think: float = THINK,
    offered: Sequence[Game] = (),
    push_services: Sequence[str] = (),
    keep_days: int | None = None,
    bot_targets: Mapping[str, str] | None = None,
    bot_seconds: float = BOT_SECONDS,
) -> None:
    """Serve until stopped. `prepare` runs first, and gives the path that the browser opens."""
    public = None if public_url is None else listening.public_address(public_url)
    proxies = [listening.network(address) for address in trust_proxy] or [LOOPBACK, "::1"]
    host = EVERYWHERE if lan else host
    listening.allow_many_sockets()
    with ExitStack() as stack:
        listener = stack.enter_context(listening.listen(host, port))
        port = listener.getsockname()[1]

        # Imported late, so that other commands start quickly.
        import uvicorn

        from capetable.server.api.accepting import AcceptingServer
        from capetable.server.api.app import create_app
        from capetable.server.api.lan import addresses
        from capetable.server.storage.database import describe, open_database
        from capetable.server.storage.store import Store
        from capetable.server.workers.guests import GuestBots
        from capetable.tables.store import StoreError

        loading = (_load_guest(name, target, bot_seconds) for name, target in (bot_targets or {}).items())
        guests = GuestBots([stack.enter_context(closing(guest)) for guest in loading])
        try:
            engine = open_database(database, serving=True)
            stack.callback(engine.dispose)
            store = Store(engine)
            path = prepare(store) if prepare else ""
        except StoreError as error:
            fail(str(error))
        nearby = [f"http://{address}:{port}" for address in addresses()] if lan else []
        # uvicorn takes uvloop and httptools where they are installed.
        address = public or next(iter(nearby), None)
        app = create_app(store, address, think, offered, host, push_services, keep_days, guests)
        config = uvicorn.Config(
            app,
            # Its own set-up would close every handler in the process. Python prints warnings without one.
            log_config=None,
            log_level="warning",
            access_log=False,
            server_header=False,
            forwarded_allow_ips=proxies,
            ws_max_size=LONGEST_MESSAGE,
            # A table is some 10 kB, and compressing it for each seat would cost as much as building it.
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=3,
        )
        _tune_garbage_collector()

        local = listening.local_url(host, port)
        typer.echo(f"Capetable is at {local}")
        if path:
            typer.echo(f"Open {local}{path}")
        if lan:
            _invite(nearby)
        if public:
            typer.echo(f"Invitations lead to {public}")
        say = logger.info if logs.is_json() else partial(typer.echo, err=True)
        say(f"Games are kept in {describe(engine.url)}. Press Ctrl-C to stop.")
        if open_browser:
            # The socket is listening already, so the browser's request waits its turn.
            threading.Thread(target=webbrowser.open, args=(local + path,), daemon=True).start()
        server = (AcceptingServer if sys.platform == "win32" else uvicorn.Server)(config)
        app.state.has_failed = False

        def stop(reason: str) -> None:
            logger.error(reason)
            server.should_exit = app.state.has_failed = True

        app.state.stop = stop
        with suppress(KeyboardInterrupt):
            server.run([listener])
        if app.state.has_failed:
            raise typer.Exit(1)


def _bot_targets(settings: Sequence[str]) -> dict[str, str]:
    """Each bot's `module:Class`, by its name."""
    from capetable.tables.guests import NAME_RULE, is_guest, is_guest_name

    targets: dict[str, str] = {}
    for setting in settings:
        name, _, target = setting.partition("=")
        if ":" not in target:
            fail(f"--bot takes NAME=module:Class, such as brawler=brawler:Brawler; not {setting!r}.")
        if not is_guest(name.lower()):
            fail(f"--bot {setting}: a seat can be {name.lower()!r} already. Give the bot another name.")
        if not is_guest_name(name):
            fail(f"--bot {setting}: a bot’s name is {NAME_RULE}.")
        if name.lower() in map(str.lower, targets):
            fail(f"--bot {setting}: two bots are named {name!r}.")
        targets[name] = target
    return targets


def _load_guest(name: str, target: str, seconds: float) -> "Guest":
    from capetable.server.workers.guest_process import GuestError
    from capetable.server.workers.guests import Guest

    try:
        return Guest(name, target, seconds)
    except GuestError as error:
        fail(f"--bot {name}={target} did not load. {error}")


def _change_limit(setting: str) -> None:
    from pydantic import ByteSize, Field, TypeAdapter

    from capetable.tables import limits

    name, _, value = setting.partition("=")
    if name not in (known := limits.current()):
        hint = did_you_mean(name, known) or f" There are: {', '.join(known)}."
        fail(f"--limit: there is no limit {name!r}.{hint}")
    try:
        limits.change(name, int(TypeAdapter[int](Annotated[ByteSize, Field(gt=0)]).validate_python(value)))
    except ValueError:
        fail(f"--limit {name} takes a number above 0, such as 500 or 2GB, not {value!r}.")


def _serve_metrics(host: str, port: int) -> None:
    from prometheus_client import start_http_server

    try:
        start_http_server(port, host)
    except OSError as error:
        fail(f"Cannot give metrics on {host}, port {port}: {error.strerror}. Check --metrics-host and --metrics-port.")


def _open_pack(path: Path) -> Game:
    try:
        return games.from_draft(read_path(path))
    except PackError as error:
        fail(f"--pack {path}: {error}")


def _push_service(url: str) -> str:
    return added_service(url) or fail("--push-service takes an HTTPS address with no path: https://push.example.org.")


def _invite(urls: list[str]) -> None:
    from capetable.server.api.lan import qr_code

    if not urls:
        typer.echo("This machine is on no network, so nobody else can reach it. Connect it, and start again.", err=True)
        return
    typer.echo(f"Friends on your network can open {urls[0]}")
    typer.echo(qr_code(urls[0], sys.stdout.encoding))
    if urls[1:]:
        typer.echo(f"If that does not reach it, try {' or '.join(urls[1:])}")


def _tune_garbage_collector() -> None:
    # Collecting old objects stops every table. So it skips what start-up made, and comes minutes apart.
    gc.freeze()
    gc.set_threshold(10_000, 100, 1)
