"""The one place where anything about a game leaves the server. It reads a seat's view and log, and no more."""

import json
from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any, Final

import orjson

from capetable.core import lesson
from capetable.core.events import Happening, seen_by
from capetable.core.game import Game
from capetable.core.state import State
from capetable.core.view import View
from capetable.server import play, rows, shelf, wire
from capetable.server.rows import Brief, Standing
from capetable.server.table import Seat, StoredTable

EVENTS_KEPT: Final = 20_000
LONG_LISTS_KEPT: Final = 32
_NO_SCENE: Final = b'"view":null,"controls":null,"actions":[]'
# The same few thousand events come up at every table, and telling one costs far more than finding it.
_told: Final[dict[tuple[Game, str, Happening], bytes]] = {}
_long_lists: Final[dict[Hashable, bytes]] = {}


def encode(data: object) -> bytes:
    try:
        return orjson.dumps(data)
    except orjson.JSONEncodeError:
        # A record from elsewhere may hold half a surrogate pair.
        return json.dumps(data, separators=(",", ":")).encode()


def summary(table: StoredTable | Brief, standing: Standing, seat: int | None) -> wire.Summary:
    return {
        "id": table.id,
        "game": table.game if isinstance(table, Brief) else table.state.game.name,
        "version": table.version,
        "seat": seat,
        "players": [_player(each) for each in table.seats],
        "started": all(each.is_filled for each in table.seats),
        "waiting": standing["waiting"],
        "outcome": standing["outcome"],
        "updated": table.updated,
    }


def heading(table: StoredTable, seat: int | None) -> dict[str, Any]:
    """All of `wire.Table` but the game itself."""
    state = table.state
    return {
        **summary(table, rows.standing(table), seat),
        "code": table.code,
        "options": state.game.open_options(state.record.options),
        "pack": pack_info(state.game),
        "pace": table.pace,
        "skipping": table.skipping,
        "timer": table.timer,
        "deadline": table.deadline,
        "in_play": [each for each in range(state.players) if state.in_play(each)],
        "hints": table.hints,
        "since": table.since,
        "rematch": table.rematch,
        "archived": table.archived,
        "can_undo": play.can_undo(table, seat),
        "take_hits": "never" if seat is None else table.seats[seat].take_hits,
        "undos": table.undos,
    }


def pack_info(game: Game) -> wire.PackInfo:
    pack = game.pack
    standard = pack == shelf.standard(game.name).pack
    return {"digest": pack.digest, "game": game.name, "name": pack.data["name"], "standard": standard}


def as_seen_by(
    table: StoredTable, seat: int | None, log_from: int = 0, head: Mapping[str, Any] | None = None
) -> tuple[bytes, int]:
    """`wire.Table` as JSON, and the length of the seat's whole log. `head` is its `heading`, if that is at hand."""
    head = head or heading(table, seat)
    if not table.started:
        return table_json(head, _NO_SCENE, table.state, [], 0), 0
    if seat == lesson.LEARNER and (step := lesson.step_of(table.state)):
        head = {**head, "lesson": step.page}
    seen = seen_by(seat, table.state.record.events)
    scene = _scene_of(table.state, seat, seat is not None and table.seats[seat].away)
    return table_json(head, scene, table.state, seen, log_from), len(seen)


def table_json(head: Mapping[str, Any], scene: bytes, state: State, seen: Sequence[Happening], log_from: int) -> bytes:
    start = min(log_from, len(seen))
    log = b",".join(_tell(state, seen[start:]))
    return b'%s,%s,"log":[%s],"log_from":%d}' % (encode(head)[:-1], scene, log, start)


def record(table: StoredTable) -> str | None:
    """The whole game, secrets and all, once it is over."""
    return table.state.to_json() if table.archived or table.state.outcome is not None else None


def _player(seat: Seat) -> wire.Player:
    return {
        "name": seat.name,
        "kind": seat.kind,
        "host": seat.host,
        "ready": seat.ready,
        "away": seat.away,
        "conceded": seat.conceded,
    }


# A stored state never changes, and a move's answer, the mover's push and all the spectators' come together.
@lru_cache(maxsize=32)
def _scene_of(state: State, seat: int | None, away: bool) -> bytes:
    view = state.view(seat).for_people()
    data = _open_data(state) if seat is None else view.data_from(_open_data(state))
    moves = b"[]" if away else _moves_json(view)
    return b'"view":%s,"controls":%s,"actions":%s' % (encode(data), encode(view.controls()), moves)


@lru_cache(maxsize=16)
def _open_data(state: State) -> Mapping[str, object]:
    return state.view(None).for_people().data()


def _moves_json(view: View) -> bytes:
    key = view.moves_key()
    if key is None:
        return encode(view.moves())
    if key not in _long_lists:
        if len(_long_lists) >= LONG_LISTS_KEPT:
            del _long_lists[next(iter(_long_lists))]
        _long_lists[key] = encode(view.moves())
    return _long_lists[key]


def _tell(state: State, happenings: Iterable[Happening]) -> list[bytes]:
    if len(_told) > EVENTS_KEPT:
        _told.clear()
    game, mode = state.game, state.mode()
    events = []
    for happening in happenings:
        event = _told.get((game, mode, happening))
        if event is None:
            event = _told[game, mode, happening] = encode(state.tell(happening))
        events.append(event)
    return events
