"""Transactions on an open database, which fail with `StoreError`."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from sqlalchemy import (
    Connection,
    Engine,
)
from sqlalchemy.exc import DBAPIError, InterfaceError, OperationalError

from capetable.server.storage.database import reason
from capetable.tables.store import ConflictError, RejectedError, StoreError

# PostgreSQL's codes for a transaction that it gave up because of another: a serialization failure, and a deadlock.
_CONFLICTS: Final = ("40001", "40P01")


class Transactions:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.is_postgresql = engine.dialect.name == "postgresql"
        # Its transactions are serializable unless they ask for this one, and SQLite's always are.
        self._unguarded = engine.execution_options(isolation_level="READ COMMITTED") if self.is_postgresql else engine

    def close(self) -> None:
        self.engine.dispose()

    @contextmanager
    def transaction(self, serializable: bool = True) -> Iterator[Connection]:
        """A serializable one behaves as if no other server were there, or else raises `ConflictError`.

        The others are for moves and the like, which guard themselves by a stamp or a lock, and must seldom fail.
        """
        try:
            with (self.engine if serializable else self._unguarded).begin() as connection:
                yield connection
        except DBAPIError as error:
            # Visitors are shown this, and need not learn where the database is.
            cause = re.sub(r"connection to server .*? failed: ", "", reason(error))
            message = f"The database failed ({cause}). The game stands at its last stored move."
            if getattr(error.orig, "sqlstate", None) in _CONFLICTS:
                raise ConflictError(message) from error
            is_outage = isinstance(error, OperationalError | InterfaceError)
            raise (StoreError if is_outage else RejectedError)(message) from error
