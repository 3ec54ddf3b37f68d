"""Packs that have been sent to one server, kept in PostgreSQL for a while so that the others can find them."""

import time
from typing import Final

from sqlalchemy import Connection, delete, func, select
from sqlalchemy.dialects.postgresql import insert

from capetable.core.packs import Pack
from capetable.server.storage.schema import sent_packs
from capetable.tables import limits

SENT_PACK_SECONDS: Final = 24 * 3600


def offer(connection: Connection, pack: Pack) -> None:
    """Past the limit, the oldest go."""
    row = {"digest": pack.digest, "sent": time.time(), "size": len(pack.text), "body": pack.text}
    connection.execute(insert(sent_packs).values(row).on_conflict_do_update(sent_packs.primary_key, set_=row))
    so_far = func.sum(sent_packs.c.size).over(order_by=sent_packs.c.sent.desc()).label("so_far")
    sizes = select(sent_packs.c.digest, so_far).subquery()
    oldest = select(sizes.c.digest).where(sizes.c.so_far > limits.SENT_BYTES)
    connection.execute(delete(sent_packs).where(sent_packs.c.digest.in_(oldest)))


def delete_expired(connection: Connection) -> None:
    connection.execute(delete(sent_packs).where(sent_packs.c.sent < time.time() - SENT_PACK_SECONDS))
