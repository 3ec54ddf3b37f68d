"""Lists of a player's tables, a page at a time. The order is that of their making, which play does not change."""

from collections.abc import Sequence
from typing import Annotated

from fastapi import Depends, Query

from capetable.players.store import PlayersTable


async def _after(
    after: Annotated[str | None, Query(pattern=r"^[0-9]{1,12}\.[a-z0-9-]{1,32}$", description="From `next`.")] = None,
) -> tuple[int, str] | None:
    created, _, table_id = (after or "").partition(".")
    return (int(created), table_id) if after else None


After = Annotated[tuple[int, str] | None, Depends(_after)]


def next_page(path: str, found: Sequence[PlayersTable], size: int) -> str | None:
    """`found` has one more than `size` if there is a next page."""
    last = found[size - 1].table if len(found) > size else None
    return f"{path}?after={last.created}.{last.id}" if last else None
