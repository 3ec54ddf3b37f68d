"""Opening a database and bringing it up to date."""

import re
import sqlite3
from pathlib import Path
from typing import Any

from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, make_url, text
from sqlalchemy.exc import ArgumentError, DBAPIError

from capetable.server.schema import REVISION, metadata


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
    except (ArgumentError, DBAPIError, OSError, ValueError, sqlite3.Error) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error
        why = str(cause).partition("\n")[0]
        raise StoreError(f"Cannot open the database {url.database}: {why}. Choose another with --database.") from None
    return engine


def _url(where: str) -> URL:
    try:
        url = make_url(where) if "://" in where else URL.create("sqlite", database=str(Path(where).expanduser()))
    except (ArgumentError, RuntimeError, ValueError):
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
    names = set(inspect(connection).get_table_names())
    found = ""
    if "alembic_version" in names:
        found = str(connection.scalar(text("SELECT version_num FROM alembic_version")))
    if names and not ("tables" in names and re.fullmatch(r"(?!0000)[0-9]{4}", found)):
        raise ValueError("it is not one of Capetable's, and is left as it is")
    if found > REVISION:
        raise StoreError("This database was made by a newer Capetable, and is left as it is. Upgrade to open it.")
    if found == REVISION:
        if missing := sorted(set(metadata.tables) - names):
            raise ValueError(f"it has lost its table {missing[0]!r}")
        return
    # Imported late: most starts need no migration, and Alembic is slow to load.
    from alembic.command import upgrade
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "capetable.server:migrations")
    upgrade(config, "head")
