"""A table at one moment. A change makes a new one, which counts once it is stored."""

import time
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Final, Literal, Self

from capetable.core.state import State
from capetable.server.page_wire import Message
from capetable.server.wire import HUMAN, Pace, TakeHits

MESSAGES_KEPT: Final = 200


def now() -> int:
    return int(time.time())


class RefusedError(Exception):
    """A request that cannot be met, with the HTTP status that says so."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


@dataclass(frozen=True)
class Seat:
    kind: str
    name: str | None = None
    token_hash: str | None = None
    # This seat's token has the host's powers too, so they follow its link to another device.
    host: bool = False
    # False while a rematch keeps the seat for someone who has not come yet.
    ready: bool = True
    # A bot is playing for this person.
    away: bool = False
    conceded: bool = False
    take_hits: TakeHits = "never"
    # How many decisions running the timer has made.
    missed: int = 0

    @property
    def is_person(self) -> bool:
        """Whether a person decides here now."""
        return self.kind == HUMAN and not self.away

    @property
    def is_filled(self) -> bool:
        return self.name is not None and self.ready


@dataclass(frozen=True)
class StoredTable:
    id: str
    code: str
    host_token_hash: str
    seats: tuple[Seat, ...]
    # Dealt when the table is made, and shown to nobody until play starts.
    state: State
    pace: Pace = "normal"
    timer: int | None = None
    hints: bool = True
    # A record that somebody opened: it can be replayed, and never played.
    archived: bool = False
    rematch: str | None = None
    # Counts the changes to the game: moves, and moves taken back.
    version: int = 0
    # Counts every change, so that the store can tell when it holds a later one.
    stamp: int = 0
    # For each seat, the earliest version that a move may still answer. Empty until the first move.
    fresh_from: tuple[int, ...] = ()
    # The snapshots before the latest moves, while those can be taken back. They are all one seat's.
    earlier: tuple[Mapping[str, Any], ...] = ()
    undos: int = 0
    # The latest of the chat and the notices.
    messages: tuple[Message, ...] = ()
    # When the waiting seats were first waited for, and when the game last changed, in seconds since 1970.
    since: int = 0
    updated: int = 0

    @property
    def started(self) -> bool:
        return all(seat.is_filled for seat in self.seats)

    @property
    def waiting(self) -> list[int]:
        return self.state.waiting if self.started and not self.archived else []

    @property
    def people(self) -> int:
        return sum(seat.kind == HUMAN for seat in self.seats)

    @property
    def due(self) -> int | None:
        """When the table next has something to do unasked, so that it must be in memory."""
        seats = [self.seats[number] for number in self.waiting]
        if any(not seat.is_person for seat in seats):
            return self.since
        return self.since + self.timer if seats and self.timer else None

    def earliest(self, seat: int) -> int:
        return self.fresh_from[seat] if self.fresh_from else 0

    def seat_of(self, token_hash: str | None) -> int | None:
        """Whose token it is. With none, or with the host's, the caller is a spectator."""
        if token_hash is None:
            return None
        for number, seat in enumerate(self.seats):
            if seat.token_hash == token_hash:
                return number
        if token_hash == self.host_token_hash:
            return None
        raise RefusedError(401, "That token belongs to no seat at this table.")

    def is_host(self, token_hash: str | None) -> bool:
        seat = self.seat_of(token_hash)
        return token_hash is not None and (seat is None or self.seats[seat].host)

    def with_message(self, kind: Literal["chat", "notice", "hint"], seat: int, text: str) -> Self:
        number = self.messages[-1]["number"] + 1 if self.messages else 1
        name = self.seats[seat].name or ""
        message: Message = {"number": number, "kind": kind, "seat": seat, "name": name, "text": text, "time": now()}
        return replace(self, messages=(*self.messages[1 - MESSAGES_KEPT :], message))

    def with_seat(self, number: int, **changes: Any) -> Self:
        seats = list(self.seats)
        seats[number] = replace(seats[number], **changes)
        return replace(self, seats=tuple(seats))
