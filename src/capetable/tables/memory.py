"""Estimates of what games take in memory, in bytes, by which the caches and the open tables are bounded."""

from typing import Final

from msgspec.json import encode

from capetable.core.events import Event
from capetable.core.replay import Replay
from capetable.core.state import State
from capetable.tables.table import StoredTable

# Measured with tracemalloc, and rounded up: a position; a move or an event; and a message, without its text.
POSITION: Final = 12_000
ENTRY: Final = 80
MESSAGE: Final = 600
# A character of text may take four bytes, and a number of one digit in JSON takes eight in a tuple.
PER_CHARACTER: Final = 4


def of_data(data: object) -> int:
    return PER_CHARACTER * len(encode(data))


def of_event(event: Event) -> int:
    """An event in words."""
    return 2 * MESSAGE + of_data(event)


def of_state(state: State) -> int:
    """The pack is not counted, since states share it."""
    record = state.record
    return POSITION + ENTRY * (len(record.actions) + len(record.events)) + of_data(record.events)


def of_replay(replay: Replay) -> int:
    return sum(map(of_state, replay.states)) + replay.game.pack.memory


def of_table(table: StoredTable) -> int:
    """The pack is not counted."""
    chat = sum(MESSAGE + PER_CHARACTER * len(message["text"]) for message in table.messages)
    return of_state(table.state) + POSITION * (1 + len(table.earlier)) + chat
