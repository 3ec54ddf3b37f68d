"""The one place where anything about a game leaves the server. It reads a seat's view and log, and no more."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any, Final, NamedTuple, TypeVar

from cachetools import Cache, FIFOCache, LRUCache

from capetable.core import lesson
from capetable.core.events import RawEvent, seen_by
from capetable.core.game import Game
from capetable.core.lesson_script import LEARNER
from capetable.core.state import State
from capetable.core.view import View
from capetable.tables import limits, memory, play, view_types
from capetable.tables.encoding import encode
from capetable.tables.listing import Brief, Standing, standing_of
from capetable.tables.packs import standard_game
from capetable.tables.table import Seat, StoredTable

K = TypeVar("K")
V = TypeVar("V")

_NO_SCENE: Final = b'"view":null,"controls":null,"actions":[]'
# The bytes that a cache's entry takes beside its text.
_ENTRY: Final = 500


class _Scenes(NamedTuple):
    """What has been laid out from one state."""

    open_data: Mapping[str, object]
    # By seat, and whether its player is away.
    by_viewer: dict[tuple[int | None, bool], bytes]
    memory: int


# A stored state never changes, and a move's answer, the mover's push and all the spectators' come together.
_scenes: Final = LRUCache[State, _Scenes](limits.SCENES_BYTES, lambda scenes: scenes.memory)
# The same few thousand events come up at every table, and telling one costs far more than finding it.
_told: Final = FIFOCache[tuple[tuple[str, str], RawEvent], bytes](
    limits.EVENTS_BYTES, lambda text: _ENTRY + 2 * len(text)
)
_long_lists: Final = LRUCache[Hashable, bytes](limits.MOVE_LISTS_BYTES, lambda text: _ENTRY + len(text))


def summary(table: StoredTable | Brief, standing: Standing, seat: int | None) -> view_types.Summary:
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
    """All of `view_types.Table` but the game itself."""
    state = table.state
    return {
        **summary(table, standing_of(table), seat),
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


def pack_info(game: Game) -> view_types.PackInfo:
    pack = game.pack
    standard = pack == standard_game(game.name).pack
    return {"digest": pack.digest, "game": game.name, "name": pack.data["name"], "standard": standard}


def as_seen_by(
    table: StoredTable, seat: int | None, log_from: int = 0, head: Mapping[str, Any] | None = None
) -> tuple[bytes, int]:
    """`view_types.Table` as JSON, and the length of the seat's whole log. `head` is its `heading`, if known."""
    head = head or heading(table, seat)
    if not table.started:
        return table_json(head, _NO_SCENE, table.state, [], 0), 0
    if seat == LEARNER and (step := lesson.lesson_step(table.state)):
        head = {**head, "lesson": step.page}
    seen = seen_by(seat, table.state.record.events)
    scene = _scene_of(table.state, seat, seat is not None and table.seats[seat].away)
    return table_json(head, scene, table.state, seen, log_from), len(seen)


def table_json(head: Mapping[str, Any], scene: bytes, state: State, seen: Sequence[RawEvent], log_from: int) -> bytes:
    start = min(log_from, len(seen))
    log = b",".join(_tell(state, seen[start:]))
    return b'%s,%s,"log":[%s],"log_from":%d}' % (encode(head)[:-1], scene, log, start)


def record(table: StoredTable) -> str | None:
    """The whole game, secrets and all, once it is over."""
    return table.state.to_json() if table.archived or table.state.outcome is not None else None


def _player(seat: Seat) -> view_types.Player:
    return {
        "name": seat.name,
        "kind": seat.kind,
        "host": seat.host,
        "ready": seat.ready,
        "away": seat.away,
        "conceded": seat.conceded,
    }


def _scene_of(state: State, seat: int | None, away: bool) -> bytes:
    scenes = _scenes.get(state) or _Scenes(state.view(None).for_people().data(), {}, memory.of_state_and_pack(state))
    if (seat, away) not in scenes.by_viewer:
        view = state.view(seat).for_people()
        data = scenes.open_data if seat is None else view.data_from(scenes.open_data)
        moves = b"[]" if away else _moves_json(view)
        scene = b'"view":%s,"controls":%s,"actions":%s' % (encode(data), encode(view.controls()), moves)
        scenes.by_viewer[seat, away] = scene
        _keep(_scenes, state, scenes._replace(memory=scenes.memory + 2 * len(scene)))
    return scenes.by_viewer[seat, away]


def _moves_json(view: View) -> bytes:
    key = view.moves_key()
    if key is None:
        return encode(view.moves())
    return _long_lists.get(key) or _keep(_long_lists, key, encode(view.moves()))


def _tell(state: State, raw_events: Iterable[RawEvent]) -> list[bytes]:
    wording = state.game.pack.digest, state.mode()
    return [
        _told.get((wording, each)) or _keep(_told, (wording, each), encode(state.tell(each))) for each in raw_events
    ]


def _keep(cache: Cache[K, V], key: K, value: V) -> V:
    # cachetools refuses a value that is larger than the whole cache.
    with suppress(ValueError):
        cache[key] = value
    return value
