"""How large a game may be. A file that is opened and a game that is played meet the same limits.

With the largest pack, a game within them still makes a record under `limits.RECORD_BYTES`. docs/limits.md states them.
"""

from collections.abc import Collection, Iterator, Mapping, Sized
from dataclasses import replace
from typing import Final

from msgspec.json import encode

from capetable.core.saves import TO_PERSON
from capetable.core.state import State
from capetable.tables.table import RefusedError, StoredTable

# The longest real games have some 830 moves and 1,450 events, in 30 kB.
MOVES: Final = 5_000
EVENTS: Final = 20_000
# The seats, cards and numbers that the events name. Each becomes a phrase for every reader.
EVENT_VALUES: Final = 120_000
BYTES: Final = {"events": 1_000_000, "snapshot": 50_000, "options": 250_000}
# These two keep one player from taking everyone's game to its limits. The bytes are shared evenly among the seats.
WORD_BYTES: Final = 400_000
MAX_RETURNS: Final = 100
# The characters that a player may say with one move, or in one line of chat.
MAX_TEXT_LENGTH: Final = 500

STOPPED: Final = "reached the limit on a game’s length, so the game was stopped"
_ASCII: Final = bytes(range(128))


def file_over_limit(save: Mapping[str, object]) -> str | None:
    """Describes the first limit that a record file exceeds, if any. It runs before the slower check of its shape."""
    moves, events = (part if isinstance(part, list) else [] for part in (save.get("actions"), save.get("events")))
    if len(events) <= EVENTS:
        events = [event for event in events if isinstance(event, list)]
        for event in events:
            if len(event) > 3 and event[1] == "said" and isinstance(event[3], str) and len(event[3]) > MAX_TEXT_LENGTH:
                return f"somebody says {len(event[3]):,} characters at once, and the limit is {MAX_TEXT_LENGTH}"
    return next(_limits_passed(moves, events, save), None)


def game_over_limit(state: State, snapshot: Mapping[str, object] | None = None) -> str | None:
    """Describes the first limit that a game in play exceeds, if any. The move's route has limited what was said."""
    record = state.record
    parts = {"events": record.events, "options": record.options, "snapshot": snapshot or state.snapshot()}
    return next(_limits_passed(record.actions, record.events, parts), None)


def apply_limits(before: StoredTable, after: StoredTable) -> StoredTable:
    """The table to store for a change. A game that would pass a limit stops where it was, and is kept as a record."""
    if after.state is before.state:
        return after
    if before.archived:
        raise RefusedError(409, "This game has been stopped, since it reached the limit on a game’s length.")
    moves = after.state.record.actions[len(before.state.record.actions) :]
    for seat, action, start in moves:
        _check_seat_limits(after, seat, action, start)
    if game_over_limit(after.state, after.snapshot) is None:
        return after
    stopped = replace(before, stamp=after.stamp, archived=True, earlier=(), take_back=None)
    return stopped.with_message("notice", moves[0][0] if moves else 0, STOPPED)


def was_stopped(table: StoredTable) -> bool:
    return any(message["kind"] == "notice" and message["text"] == STOPPED for message in table.messages)


def _check_seat_limits(table: StoredTable, seat: int, action: int, first_event: int) -> None:
    record = table.state.record
    if action == TO_PERSON and sum(move[:2] == (seat, TO_PERSON) for move in record.actions) > MAX_RETURNS:
        raise RefusedError(409, f"A seat can be taken back {MAX_RETURNS} times in a game, so the bot keeps it now.")
    if table.seats[seat].is_person and any(event[1] == "said" for event in record.events[first_event:]):
        words = [event[3] for event in record.events if event[1:3] == ("said", seat)]
        if _is_larger(words, WORD_BYTES // record.players):
            raise RefusedError(422, "This game has no room for more of your words. Make the move without them.")


def _limits_passed(moves: Sized, events: Collection[Sized], save: Mapping[str, object]) -> Iterator[str]:
    if len(moves) > MOVES:
        yield f"it has {len(moves):,} moves, and the limit is {MOVES:,}"
    if len(events) > EVENTS:
        yield f"it has {len(events):,} events, and the limit is {EVENTS:,}"
    if (values := sum(map(len, events))) > EVENT_VALUES:
        yield f"its events hold {values:,} values, and the limit is {EVENT_VALUES:,}"
    for part, limit in BYTES.items():
        if _is_larger(save.get(part), limit):
            yield f"the limit for its {part} is {limit // 1000:,} kB"


def _is_larger(data: object, limit: int) -> bool:
    """Whether it may take more bytes than that in a save, where all but printable ASCII is escaped."""
    text = encode(data)
    # No byte becomes more than six, so most data needs no counting.
    return 6 * len(text) > limit and len(text) + 2 * len(text.translate(None, _ASCII)) + 5 * text.count(b"\x7f") > limit
