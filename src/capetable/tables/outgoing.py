"""The one place where anything about a game leaves the server. It reads a seat's view and log, and no more."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from cachetools import FIFOCache, cached
from msgspec.json import encode

from capetable.core import lesson
from capetable.core.events import Event, RawEvent
from capetable.core.game import Game
from capetable.core.lesson_script import LEARNER
from capetable.core.state import State, seen_by
from capetable.tables import challenges, limits, memory, play, take_back, view_types
from capetable.tables.listing import ListedTable, Status, status_of
from capetable.tables.packs import is_built_in, is_rated
from capetable.tables.table import HUMAN, Message, Seat, StoredMessage, StoredTable


class TableJson(NamedTuple):
    """A `view_types.Table` as JSON, and the length of its reader's whole log."""

    text: str
    log_length: int


class Shared:
    """The parts of a table that all its readers are sent. Each is made once, when it is first needed."""

    def __init__(self, table: StoredTable) -> None:
        self._table = table
        self.fields = _open_fields(table)
        self._view: Mapping[str, object] | None = None

    def view(self) -> Mapping[str, object]:
        if self._view is None:
            self._view = self._table.state.view(None).for_people().data()
        return self._view

    def drop_view(self) -> None:
        self._view = None


def as_seen_by(table: StoredTable, seat: int | None, log_from: int = 0, shared: Shared | None = None) -> TableJson:
    """The table for a seat or, with None, for a spectator. Its log leaves out the first `log_from` events."""
    data = _table_data(table, seat, log_from, shared)
    return TableJson(encode(data).decode(), data["log_from"] + len(data["log"]))


def _table_data(table: StoredTable, seat: int | None, log_from: int, shared: Shared | None) -> dict[str, Any]:
    fields = shared.fields | _seat_fields(table, seat) if shared else table_fields(table, seat)
    if not table.started:
        return fields | {"view": None, "controls": None, "actions": [], "log": [], "log_from": 0}
    state = table.state
    if seat == LEARNER and (step := lesson.lesson_step(state)):
        fields["lesson"] = step.page
    if card := challenges.card_at(table):
        fields["challenge"] = card
    view = state.view(seat).for_people()
    events = seen_by(seat, state.record.events)
    wording = state.game.pack.digest, state.mode()
    return fields | {
        "view": view.data_sharing(shared.view) if shared else view.data(),
        "controls": view.controls(),
        "actions": [] if seat is not None and table.seats[seat].away else view.moves(),
        "log": [_narrate(state, wording, event) for event in events[log_from:]],
        "log_from": min(log_from, len(events)),
    }


def summary(table: StoredTable | ListedTable, status: Status, seat: int | None) -> view_types.Summary:
    return {
        "id": table.id,
        "game": table.game if isinstance(table, ListedTable) else table.state.game.name,
        "version": table.version,
        "seat": seat,
        "players": [_player(each) for each in table.seats],
        "started": table.started,
        "waiting": status["waiting"],
        "outcome": status["outcome"],
        "updated": table.updated,
        "practice": list(table.practice),
        "origin": table.origin,
    }


def table_fields(table: StoredTable, seat: int | None) -> dict[str, Any]:
    """All of `view_types.Table` but the game itself."""
    return _open_fields(table) | _seat_fields(table, seat)


def _seat_fields(table: StoredTable, seat: int | None) -> dict[str, Any]:
    return {
        "seat": seat,
        "can_undo": play.can_undo(table, seat),
        "can_take_back": take_back.can_ask(table, seat),
        "take_hits": "never" if seat is None else table.seats[seat].take_hits,
    }


def _open_fields(table: StoredTable) -> dict[str, Any]:
    state = table.state
    return {
        **summary(table, status_of(table), None),
        "code": table.code,
        "options": state.game.open_options(state.record.options),
        "pack": pack_info(state.game),
        "rated": is_rated(table),
        "pace": table.pace,
        "skipping": table.skipping,
        "timer": table.timer,
        "deadline": table.deadline,
        "in_play": [each for each in range(state.players) if state.in_play(each)],
        "hints": table.gives_hints,
        "spectators": table.spectators,
        "chat": table.chat,
        "start": table.start,
        "since": table.since,
        "rematch": table.rematch,
        "archived": table.archived,
        "take_back": _take_back(table),
        "undos": table.undos,
    }


def pack_info(game: Game) -> view_types.PackInfo:
    pack = game.pack
    standard = pack == game.standard_pack()
    # The first edition's own name is "Standard", which cannot change without changing its digest.
    name = "First edition" if is_built_in(game) and not standard else pack.data["name"]
    return {"digest": pack.digest, "game": game.name, "name": name, "standard": standard}


def record(table: StoredTable) -> str | None:
    """The whole game, secrets and all, once it is over."""
    return table.state.to_json() if table.is_over else None


def message(stored: StoredMessage) -> Message:
    number, kind, seat, name = stored["number"], stored["kind"], stored["seat"], stored["name"]
    return Message(number=number, kind=kind, seat=seat, name=name, text=stored["text"], time=stored["time"])


def _player(seat: Seat) -> view_types.Player:
    return {
        "name": seat.name,
        "kind": seat.kind,
        "host": seat.is_host,
        "ready": seat.ready,
        "away": seat.away,
        "conceded": seat.conceded,
        "muted": seat.muted,
        "reissued": seat.is_reissued,
        "gone": seat.kind == HUMAN and seat.name is not None and seat.token_hash is None,
    }


def _take_back(table: StoredTable) -> view_types.PendingTakeBack | None:
    if (request := table.take_back) is None:
        return None
    return {
        "seat": request["seat"],
        "moves": sum(action >= 0 for _, action, _ in table.state.record.actions[request["step"] :]),
        "waiting": [each for each in take_back.voters(table, request["seat"]) if each not in request["agreed"]],
    }


# A program that sends no `log_from` gets the whole log at every move, and the same events come up at every table.
@cached(FIFOCache(limits.EVENTS_BYTES, memory.of_event), key=lambda _, wording, event: (wording, event))
def _narrate(state: State, wording: tuple[str, str], event: RawEvent) -> Event:
    return state.narrate(event)
