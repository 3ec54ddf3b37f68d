"""A base for a set of queries that the event loop calls, each as one transaction on the writer's thread."""

from collections.abc import Callable, Coroutine
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection

from capetable.server.storage.writer import Writer

P = ParamSpec("P")
T = TypeVar("T")


class Queries:
    def __init__(self, writer: Writer) -> None:
        self.writer = writer


Q = TypeVar("Q", bound=Queries)


def transaction(
    method: Callable[Concatenate[Q, Connection, P], T],
) -> Callable[Concatenate[Q, P], Coroutine[Any, Any, T]]:
    """Makes a method awaitable, and gives it the transaction's connection as its first argument."""

    async def run(self: Q, /, *args: P.args, **kwargs: P.kwargs) -> T:
        def work() -> T:
            with self.writer.store.transaction() as connection:
                return method(self, connection, *args, **kwargs)

        return await self.writer.run(work)

    return run
