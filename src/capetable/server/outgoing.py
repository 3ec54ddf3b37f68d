"""The one place where anything about a game leaves the server. It reads a seat's view and log, and no more."""

from capetable.server import wire
from capetable.server.store import StoredTable


def summary(table: StoredTable, seat: int | None) -> wire.Summary:
    state = table.state
    outcome = state.outcome
    return {
        "id": table.id,
        "game": state.game.name,
        "version": table.version,
        "seat": seat,
        "players": [{"name": each.name, "kind": each.kind} for each in table.seats],
        "pace": table.pace,
        "waiting": state.waiting if table.started else [],
        "outcome": None if outcome is None else {"winners": outcome.winners, "reason": outcome.reason},
        "updated": table.updated,
    }


def as_seen_by(table: StoredTable, seat: int | None, log_from: int = 0) -> wire.Table:
    if not table.started:
        return {**summary(table, seat), "view": None, "controls": None, "actions": [], "log": [], "log_from": 0}
    view = table.state.view(seat).for_people()
    return {
        **summary(table, seat),
        "view": view.data(),
        "controls": view.controls(),
        "actions": view.moves(),
        "log": table.state.log(seat, log_from),
        "log_from": log_from,
    }


def record(table: StoredTable) -> str | None:
    """The whole game, secrets and all, once it is over."""
    return None if table.state.outcome is None else table.state.to_json()
