"""Subscriptions and the notice queue on disk. `players.notice_queue` says what most of the methods do."""

from collections.abc import Collection
from typing import Final

from sqlalchemy import Connection, Update, bindparam, delete, exists, func, insert, literal, select, update

from capetable.players.notice_queue import Entry, Settled, Subscription
from capetable.server.storage.notice_marks import mark_due
from capetable.server.storage.players import is_held
from capetable.server.storage.queries import Queries, transaction
from capetable.server.storage.schema import credentials, documents, holdings, notice_queue, seats, subscriptions, tables
from capetable.tables import limits
from capetable.tables.table import RefusedError, now

TOO_MANY: Final = (
    f"A profile can have notices on {limits.SUBSCRIPTIONS} devices. Sign an old one out on your profile page."
)
_SUBSCRIPTION: Final = [subscriptions.c[name] for name in Subscription._fields]
_IS_HIDDEN: Final = exists().where(
    documents.c.player_id == credentials.c.player_id,
    documents.c.kind == "setting",
    documents.c.id == literal("hidden.") + notice_queue.c.table_id,
    documents.c.body == "true",
)
# Built once, since every server runs it each second.
_DUE: Final = (
    select(*_SUBSCRIPTION, credentials.c.player_id, tables.c.stamp, _IS_HIDDEN.label("is_hidden"))
    .add_columns(notice_queue.c.table_id, notice_queue.c.last_sent, notice_queue.c.revision)
    .select_from(notice_queue.join(subscriptions).join(credentials).join(tables))
    .where(notice_queue.c.due <= bindparam("now"), subscriptions.c.not_before <= bindparam("now"))
    .where(subscriptions.c.service.not_in(bindparam("busy", expanding=True)))
    .order_by(notice_queue.c.due)
    .limit(bindparam("limit"))
)


class NoticeQueue(Queries):
    @transaction
    def subscribe(self, connection: Connection, player_id: str, new: Subscription) -> None:
        """The page sends its subscription at each visit. An endpoint belongs to the device that sent it last."""
        same = ("device", "endpoint", "public_key", "secret")
        if connection.scalar(select(exists().where(*(subscriptions.c[name] == getattr(new, name) for name in same)))):
            return
        replaced = (subscriptions.c.device == new.device) | (subscriptions.c.endpoint == new.endpoint)
        connection.execute(delete(subscriptions).where(replaced))
        count = select(func.count()).select_from(subscriptions.join(credentials))
        if connection.execute(count.where(credentials.c.player_id == player_id)).scalar_one() >= limits.SUBSCRIPTIONS:
            raise RefusedError(409, TOO_MANY)
        connection.execute(insert(subscriptions), {**new._asdict(), "not_before": 0})
        # A timer that is running already must give its warning too.
        timed = select(tables.c.id).join(seats).where(is_held(seats.c.token_hash, player_id), tables.c.due.is_not(None))
        mark_due(connection, connection.scalars(timed.distinct()).all())

    @transaction
    def unsubscribe(self, connection: Connection, device: str) -> None:
        connection.execute(delete(subscriptions).where(subscriptions.c.device == device))

    @transaction
    def services(self, connection: Connection, player_id: str) -> dict[str, str]:
        """The push service of each of a player's devices that has one."""
        query = select(subscriptions).join(credentials).where(credentials.c.player_id == player_id)
        return {row.device: row.service for row in connection.execute(query)}

    @transaction
    def due(
        self, connection: Connection, changed: Collection[str], busy_services: Collection[str], limit: int
    ) -> list[Entry]:
        mark_due(connection, changed)
        rows = connection.execute(_DUE, {"now": now(), "busy": list(busy_services), "limit": limit}).all()
        held = _held_at(connection, {row.table_id for row in rows}) if rows else {}
        return [
            Entry(
                Subscription(*row[: len(_SUBSCRIPTION)]),
                row.player_id,
                row.table_id,
                row.stamp,
                frozenset(() if row.is_hidden else held.get((row.table_id, row.player_id), ())),
                row.last_sent,
                row.revision,
            )
            for row in rows
        ]

    @transaction
    def settle(self, connection: Connection, settled: Collection[Settled]) -> None:
        for entry, last_sent, due in settled:
            unchanged = notice_queue.c.revision == entry.revision
            connection.execute(_update(entry).where(unchanged).values(last_sent=last_sent, due=due))

    @transaction
    def claim(self, connection: Connection, entries: Collection[Entry], until: int) -> list[Entry]:
        def is_claimed(entry: Entry) -> bool:
            unchanged = exists().where(
                notice_queue.c.device == entry.subscription.device,
                notice_queue.c.table_id == entry.table_id,
                notice_queue.c.revision == entry.revision,
            )
            free = _update_subscription(entry.subscription).where(subscriptions.c.not_before <= now(), unchanged)
            return bool(connection.execute(free.values(not_before=until)).rowcount)

        return list(filter(is_claimed, entries))

    @transaction
    def finish(self, connection: Connection, entry: Entry, sent: str) -> None:
        # The entry stays due, since another notice may follow.
        connection.execute(_update(entry).values(last_sent=sent))
        connection.execute(_update_subscription(entry.subscription).values(not_before=0, failures=0))

    @transaction
    def pause(self, connection: Connection, subscription: Subscription, until: int) -> None:
        failures = subscription.failures + 1
        connection.execute(_update_subscription(subscription).values(not_before=until, failures=failures))

    @transaction
    def drop(self, connection: Connection, subscription: Subscription) -> None:
        connection.execute(delete(subscriptions).where(subscriptions.c.endpoint == subscription.endpoint))


def _update(entry: Entry) -> Update:
    is_entry = notice_queue.c.device == entry.subscription.device, notice_queue.c.table_id == entry.table_id
    return update(notice_queue).where(*is_entry).values(revision=notice_queue.c.revision + 1)


def _update_subscription(subscription: Subscription) -> Update:
    """The device may have a new endpoint by now, which the old one's answers must not affect."""
    is_same = subscriptions.c.device == subscription.device, subscriptions.c.endpoint == subscription.endpoint
    return update(subscriptions).where(*is_same)


def _held_at(connection: Connection, table_ids: Collection[str]) -> dict[tuple[str, str], list[str]]:
    """The hashes of the seats' tokens, by table and player."""
    query = select(seats.c.table_id, holdings).join(holdings, holdings.c.token_hash == seats.c.token_hash)
    held: dict[tuple[str, str], list[str]] = {}
    for row in connection.execute(query.where(seats.c.table_id.in_(table_ids))):
        held.setdefault((row.table_id, row.player_id), []).append(row.token_hash)
    return held
