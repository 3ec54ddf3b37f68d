"""What the notifier needs from a database and from the push services. The server implements both."""

from collections.abc import Collection
from typing import Literal, NamedTuple, Protocol

from capetable.players.notices import Notice


class Subscription(NamedTuple):
    """Where a device's browser takes notices, and the keys that they are encrypted for."""

    # The hash of the device's token.
    device: str
    # The push service that the endpoint belongs to.
    service: str
    endpoint: str
    public_key: str
    secret: str
    created: int
    # How many sends in a row have failed.
    failures: int = 0


class Entry(NamedTuple):
    """A table that has changed since a device's notices for it were last worked out."""

    subscription: Subscription
    player_id: str
    table_id: str
    # The table's `stamp` in the database.
    stamp: int
    # The hashes of the player's tokens for its seats. There are none if they have hidden the table.
    held: frozenset[str]
    # The key of the last notice that the device was sent, or did not need.
    last_sent: str
    # Counts the entry's changes, so that a decision about an earlier state of it is not stored.
    revision: int


class Settled(NamedTuple):
    entry: Entry
    last_sent: str
    # When to look at the entry again, if the table does not change before.
    due: int | None


class Answer(NamedTuple):
    # "done" if the notice was taken, or never will be; "gone" if the subscription has ended; "later" to try again.
    kind: Literal["done", "gone", "later"]
    # The least wait that the service asked for, in seconds.
    retry_after: int = 0


class NoticeQueue(Protocol):
    """Storing a change to a table makes its entries due, in the same transaction."""

    async def due(self, changed: Collection[str], busy_services: Collection[str], limit: int, /) -> list[Entry]:
        """First makes the entries of the `changed` tables due. Leaves out the devices that are claimed or paused."""

    async def settle(self, settled: Collection[Settled], /) -> None: ...

    async def claim(self, entries: Collection[Entry], until: int, /) -> list[Entry]:
        """Returns those whose devices the caller alone may send to, one entry for each."""

    async def finish(self, entry: Entry, sent: str, /) -> None:
        """Ends a claim, and stores the key of the notice that was sent."""

    async def pause(self, subscription: Subscription, until: int, /) -> None:
        """Ends a claim after a failure."""

    async def drop(self, subscription: Subscription, /) -> None: ...


class Sender(Protocol):
    async def send(self, subscription: Subscription, table_id: str, notice: Notice, /) -> Answer: ...
