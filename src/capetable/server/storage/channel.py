"""News between the servers on one PostgreSQL, by LISTEN and NOTIFY. Importing this needs psycopg."""

import asyncio
import secrets
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Final

import psycopg
from msgspec import DecodeError
from msgspec.json import Decoder, encode
from sqlalchemy import Connection, bindparam, func, select, text

from capetable.server.storage import postgres
from capetable.server.storage.store import Store
from capetable.tables.peers import News

# How long the listener waits before it asks whether PostgreSQL still answers, and before it connects again.
QUIET_SECONDS: Final = 2
RECONNECT_SECONDS: Final = 0.5
# A notification holds 8,000 bytes, and no news takes 400.
NEWS_AT_ONCE: Final = 20
LISTENER_NAME: Final = "capetable listener"

_NOTIFY: Final = select(func.pg_notify(bindparam("channel"), bindparam("payload")))
_LISTENERS: Final = text(
    "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND application_name = :name"
)
# The sender's id, and its news.
_NOTIFICATION: Final = Decoder(tuple[str, list[News]])


class Channel:
    def __init__(self, store: Store, server_id: str) -> None:
        self._engine = store.engine
        self._server_id = server_id
        # News holds secret moves, and any user of the database may listen to a channel whose name they know.
        self.name = store.server_value("channel", lambda: f"capetable_{secrets.token_hex(16)}")
        self._closed = threading.Event()

    def has_listeners(self, connection: Connection) -> bool:
        return bool(connection.scalar(_LISTENERS, {"name": LISTENER_NAME}))

    def announce(self, connection: Connection, news: Iterable[News], sender: str | None = None) -> None:
        """Sends the news if the transaction commits. With an empty `sender`, this server hears it too."""
        listed, sender = list(news), self._server_id if sender is None else sender
        for start in range(0, len(listed), NEWS_AT_ONCE):
            payload = encode((sender, listed[start : start + NEWS_AT_ONCE])).decode()
            connection.execute(_NOTIFY, {"channel": self.name, "payload": payload})

    def listen(self, hear: Callable[[str, list[News]], None]) -> None:
        """From now on, `hear` is given each sender's id and news, on the event loop."""
        loop = asyncio.get_running_loop()

        def pass_on(sender: str, news: list[News]) -> None:
            # The loop has closed if the server has stopped.
            with suppress(RuntimeError):
                if sender != self._server_id:
                    loop.call_soon_threadsafe(hear, sender, news)

        # A thread, since psycopg's asyncio does not run on Windows' event loop.
        threading.Thread(target=self._listen, args=(pass_on,), name="listener", daemon=True).start()

    def close(self) -> None:
        self._closed.set()

    def _listen(self, pass_on: Callable[[str, list[News]], None]) -> None:
        engine = self._engine
        options = {**engine.dialect.create_connect_args(engine.url)[1], "application_name": LISTENER_NAME}
        while not self._closed.is_set():
            with suppress(psycopg.Error), postgres.connect(options) as connection:
                connection.autocommit = True
                connection.execute(f"LISTEN {self.name}")
                pass_on("", [News("missed")])
                while not self._closed.is_set():
                    for notification in connection.notifies(timeout=QUIET_SECONDS):
                        # A later release may send news that this one cannot read. Tables are compared regularly anyway.
                        with suppress(DecodeError):
                            pass_on(*_NOTIFICATION.decode(notification.payload))
                    connection.execute("SELECT 1")
            self._closed.wait(RECONNECT_SECONDS)
