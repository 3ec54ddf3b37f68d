"""Connections to PostgreSQL. Importing this needs the extra `postgres`."""

import secrets
import time
from collections.abc import Generator
from typing import Any, Final, TypeVar

import psycopg

T = TypeVar("T")

# A statement times out in PostgreSQL before we stop waiting for its answer.
CONNECT_SECONDS: Final = 3
STATEMENT_SECONDS: Final = 5
ANSWER_SECONDS: Final = 6
# A server that was killed a moment ago may hold its lock until its last commit is through.
LOCK_SECONDS: Final = 2

LOCK_KEY: Final = int.from_bytes(b"capetabl")
# The URL may override these.
OPTIONS: Final = {
    "connect_timeout": CONNECT_SECONDS,
    "keepalives_idle": 10,
    "keepalives_interval": 2,
    "keepalives_count": 3,
    "tcp_user_timeout": ANSWER_SECONDS * 1000,
}
SETTINGS: Final = {
    "statement_timeout": STATEMENT_SECONDS * 1000,
    # The lock lasts as long as the connection: keep an idle one, and drop one whose machine has gone.
    "idle_session_timeout": 0,
    "tcp_keepalives_idle": 10,
    "tcp_keepalives_interval": 2,
    "tcp_keepalives_count": 3,
}


class LockedError(Exception):
    """Another connection holds the lock."""


class Connection(psycopg.Connection[Any]):
    """Gives up on a server that is frozen. Its kernel still answers, so no TCP timeout would."""

    answer_seconds: float = ANSWER_SECONDS

    def wait(self, gen: Generator[Any, Any, T], *arguments: Any, **options: Any) -> T:
        try:
            return super().wait(_with_timeout(self.answer_seconds, gen), *arguments, **options)
        except TimeoutError:
            self.pgconn.finish()
            raise psycopg.OperationalError("it does not answer") from None


def _with_timeout(seconds: float, steps: Generator[Any, Any, T]) -> Generator[Any, Any, T]:
    deadline = time.monotonic() + seconds
    try:
        wanted = next(steps)
        while True:
            ready = yield wanted
            if not ready and time.monotonic() > deadline:
                raise TimeoutError
            wanted = steps.send(ready) or wanted
    except StopIteration as stop:
        result: T = stop.value
        return result


class Connector:
    """Makes an engine's connections. If `exclusive`, each in turn holds the lock on the database."""

    def __init__(self, exclusive: bool) -> None:
        self._exclusive = exclusive
        self._name = f"capetable {secrets.token_hex(8)}"

    def connect(self, options: dict[str, Any]) -> Connection:
        settings: dict[str, Any] = OPTIONS | options | {"application_name": self._name, "client_encoding": "UTF8"}
        connection = Connection.connect(**settings)
        try:
            _configure(connection)
            if self._exclusive:
                self._lock(connection)
            connection.commit()
        except BaseException:
            connection.close()
            raise
        return connection

    def _lock(self, connection: Connection) -> None:
        # The server may not have noticed yet that our own last connection broke.
        connection.execute(
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity"
            " WHERE application_name = %s AND usename = session_user AND pid <> pg_backend_pid()",
            [self._name],
        )
        connection.execute("SELECT set_config('lock_timeout', %s, true)", [f"{LOCK_SECONDS}s"])
        try:
            connection.execute("SELECT pg_advisory_lock(%s)", [LOCK_KEY])
        except psycopg.errors.LockNotAvailable:
            connection.rollback()
            stuck = connection.execute(
                "SELECT pid FROM pg_locks JOIN pg_stat_activity USING (pid)"
                " WHERE locktype = 'advisory' AND granted AND application_name = %s",
                [self._name],
            ).fetchone()
            if stuck:
                raise psycopg.OperationalError(
                    f"this server's last connection is frozen, and its PostgreSQL process {stuck[0]} holds the lock"
                ) from None
            raise LockedError from None


def _configure(connection: Connection) -> None:
    encoding = connection.info.parameter_status("server_encoding")
    if encoding != "UTF8":
        raise psycopg.NotSupportedError(
            f"its encoding is {encoding}, and names need UTF8 (createdb --encoding=UTF8 --template=template0)"
        )
    for name, value in SETTINGS.items():
        # By way of pg_settings, since an older server lacks some.
        connection.execute("SELECT set_config(name, %s, false) FROM pg_settings WHERE name = %s", [str(value), name])
    # Every other level is durable already, and some promise more than "on".
    connection.execute(
        "SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'"
    )
