"""Tables whose game is over, or came from a file: their frames, their records, and new tables made from them.

These reveal secrets, so each starts from `_finished_state`. They are slow, so call them in a thread.
"""

import threading
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Final

from cachetools import LRUCache, cached
from typing_extensions import TypedDict

from capetable import bots
from capetable.core.events import player
from capetable.core.replay import ALL, Replay, Viewer
from capetable.core.state import State
from capetable.tables import limits, memory, names, outgoing, record_limits, view_types
from capetable.tables.record_files import RecordFile
from capetable.tables.table import HUMAN, RefusedError, Seat, StoredTable

SHORTEST_PAUSE: Final = 0.7


class Frame(TypedDict):
    """One step of a replay, as one viewer sees it."""

    step: int
    last: int
    # The step whose position `table` holds: `step`, unless that position is not certain.
    shown: int
    # It has no actions, and its status is the move in words. Its log runs to the later of the two steps.
    table: view_types.Table
    # How long the log is at `step`, and at `shown`.
    events: int
    shown_events: int
    # The seats that can be played on from here.
    seats_in_play: list[int]
    # The seconds that a person needs to take the move in.
    pause: float
    # The game was played at this table, and stopped at the limit on its length.
    stopped: bool


def frame(table: StoredTable, step: int, viewer: Viewer, log_from: int) -> dict[str, Any]:
    """A `Frame`. A step past the end is the end."""
    replay = _replay_of(_finished_state(table))
    seat = _valid_seat(replay, viewer) if isinstance(viewer, int) else None
    step = min(step, replay.last)
    shown = replay.shown_at(step)
    state = replay.position(shown)
    log_from = min(log_from, replay.log_length(viewer, max(step, shown)))
    # Who was away, and who voted to give up, is known only for the end.
    seats = tuple(Seat(each.kind, each.name, host=each.host) for each in table.seats)
    return {
        "step": step,
        "last": replay.last,
        "shown": shown,
        "table": {
            **outgoing.table_fields(replace(table, state=state, seats=seats, earlier=(), timer=None), seat),
            "waiting": state.waiting,
            "view": state.all_cards_up() if viewer == ALL else state.view(seat).for_people().data(),
            "controls": {"status": replay.summary(viewer, step).headline(), "guides": [], "buttons": {}},
            "actions": [],
            "log": replay.log(viewer, max(step, shown), log_from),
            "log_from": log_from,
        },
        "events": replay.log_length(viewer, step),
        "shown_events": replay.log_length(viewer, shown),
        "seats_in_play": [each for each in range(replay.players) if shown == step and state.in_play(each)],
        "pause": max(state.time_to_watch(), SHORTEST_PAUSE),
        "stopped": record_limits.was_stopped(table),
    }


def replay_for(table: StoredTable) -> Replay:
    return _replay_of(_finished_state(table))


def check_seat(table: StoredTable, seat: int) -> None:
    """Refuses unless the game is over and has that seat. This one is quick enough for the event loop."""
    _valid_seat(_finished_state(table), seat)


def record(table: StoredTable) -> str:
    seats = table.seats
    return RecordFile(_finished_state(table), [seat.name or "" for seat in seats], [seat.kind for seat in seats]).text()


def play_on(
    table: StoredTable, step: int, seat: int, level: str, name: str | None, token_hash: str, guests: Sequence[str] = ()
) -> tuple[State, list[Seat]]:
    """The game and the seats for a new table, with one person, who is its host. `level` is the bots'."""
    replay = _replay_of(_finished_state(table))
    mine = _valid_seat(replay, seat)
    if step > replay.last:
        raise RefusedError(422, f"There is no step {step}: this game has steps 0 to {replay.last}.")
    if level not in (known := [*bots.LEVELS, *guests]):
        raise RefusedError(422, f"There is no bot {level!r}. The bots are: {', '.join(known)}.")
    try:
        state = replay.play_on(step, mine)
    except ValueError as error:
        raise RefusedError(409, str(error)) from None
    people = [each.name for each in (table.seats[mine], *table.seats) if each.kind == HUMAN]
    name = name or next(iter(people), None) or player(mine)["text"]
    names.check(name)
    names.check_not_a_bot(name, guests)
    # A bot keeps its name, so that the story so far reads as it did. One in a person's seat gets a bot's name.
    kept_names = [each.name if each.name in names.BOT_NAMES else None for each in table.seats]
    free = names.for_bots(kept_names)
    seats = [
        Seat(HUMAN, name, token_hash, host=True) if number == mine else Seat(level, old or next(free))
        for number, old in enumerate(kept_names)
    ]
    return state, seats


def archived_seats(file: RecordFile) -> list[Seat]:
    """The seats of an opened record, which have no tokens."""
    return [Seat(kind, name) for kind, name in zip(file.seats, file.names, strict=True)]


def _finished_state(table: StoredTable) -> State:
    if not table.is_over:
        raise RefusedError(409, "This game is not over. Its replay and its record open when it is.")
    return table.state


# A stored state never changes, so it is its own key.
@cached(LRUCache(limits.REPLAYS_BYTES, memory.of_replay), lock=threading.Lock())
def _replay_of(state: State) -> Replay:
    return Replay(state)


def _valid_seat(game: Replay | State, seat: int) -> int:
    if seat >= game.players:
        raise RefusedError(422, f"There is no seat {seat}: this game has seats 0 to {game.players - 1}.")
    return seat
