"""Opening a database and bringing it up to date."""

from pathlib import Path
from typing import Any

from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, make_url, text
from sqlalchemy.exc import ArgumentError, DBAPIError

from capetable.server.schema import REVISION


class StoreError(Exception):
    """The database cannot do what was asked. The message is fit to show."""


def default_database() -> Path:
    return user_data_path("capetable", appauthor=False) / "capetable.sqlite3"


def open_database(where: str | None) -> Engine:
    """`where` is an SQLite URL or a file's path; without one, the user's data folder holds the file."""
    url = _url(where or str(default_database()))
    try:
        Path(url.database or "").parent.mkdir(parents=True, exist_ok=True)
        # Values stay out of errors and logs: they are hands and decks.
        engine = create_engine(url, hide_parameters=True)
        event.listen(engine, "connect", _tune_sqlite)
        event.listen(engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN IMMEDIATE"))
        with engine.begin() as connection:
            _migrate(connection)
        # Last, since it writes to the file, and a database that is refused is left as it was.
        with engine.connect() as connection:
            connection.connection.cursor().execute("PRAGMA journal_mode = WAL")
    except (DBAPIError, OSError) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error
        raise StoreError(f"Cannot open the database {url.database}: {cause}. Choose another with --database.") from None
    return engine


def _url(where: str) -> URL:
    try:
        url = make_url(where) if "://" in where else URL.create("sqlite", database=str(Path(where).expanduser()))
    except (ArgumentError, ValueError):
        url = None
    if url is None or url.drivername not in ("sqlite", "sqlite+pysqlite") or url.database in (None, "", ":memory:"):
        raise StoreError("--database takes an SQLite file: a path, or a URL such as sqlite:///games.sqlite3.")
    return url


def _tune_sqlite(connection: Any, _: object) -> None:
    # We begin transactions ourselves, since the driver would leave a migration outside them.
    connection.isolation_level = None
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA foreign_keys = ON")


def _migrate(connection: Connection) -> None:
    found = None
    if inspect(connection).has_table("alembic_version"):
        found = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if found == REVISION:
        return
    if found is not None and found > REVISION:
        raise StoreError("This database was made by a newer Capetable, and is left as it is. Upgrade to open it.")
    # Imported late: most starts need no migration, and Alembic is slow to load.
    from alembic.command import upgrade
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "capetable.server:migrations")
    upgrade(config, "head")
