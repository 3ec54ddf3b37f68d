"""What a list of tables shows of each. The store keeps it beside the game, so that a list opens no game."""

from dataclasses import dataclass

from typing_extensions import TypedDict

from capetable.tables.table import Seat, StoredTable
from capetable.tables.view_types import Result


class Standing(TypedDict):
    waiting: list[int]
    outcome: Result | None


@dataclass(frozen=True)
class Brief:
    """What a list of tables shows, and who may ask."""

    id: str
    game: str
    host_token_hash: str
    seats: tuple[Seat, ...]
    version: int
    updated: int
    # None if only the game itself can tell.
    standing: Standing | None
    damaged: bool
    rematch: str | None


def standing_of(table: StoredTable) -> Standing:
    outcome = table.state.outcome
    result: Result | None = None if outcome is None else {"winners": outcome.winners, "reason": outcome.reason}
    return {"waiting": table.waiting, "outcome": result}
