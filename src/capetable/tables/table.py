"""A table at one moment, as a frozen value. A change makes a new value, which takes effect once stored."""

import time
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Final, Literal, Self

from typing_extensions import TypedDict

from capetable.core.state import State

HUMAN = "human"
Pace = Literal["slow", "normal", "brisk", "instant"]
# A presorted deck's name, or a deck's cards, as `game.new` takes them.
Deck = str | dict[str, Any]
# When the table takes a hit that a seat cannot counter: never, while its player is online, or always.
TakeHits = Literal["never", "online", "always"]
# Why a game is practice, and so does not count for ratings.
Practice = Literal["hints", "take-back", "seed", "reissued", "removed", "played on", "stopped"]
# Whether play starts when the last seat is taken, or when the host says so.
Start = Literal["full", "host"]
# What a table was set up for, if its host did not choose its game.
OriginKind = Literal["challenge", "daily", "shared", "club"]
# Why a token no longer opens its seat, and what its bearer is told.
Revocation = Literal["reissued", "reclaimed", "removed"]
REVOCATIONS: Final[dict[Revocation, str]] = {
    "reissued": "The host has reissued this seat, so its old link no longer works.",
    "reclaimed": "This seat’s own player has taken it back, so its reissued link no longer works.",
    "removed": "The host has removed you from this game, and a bot has your seat.",
}
REVOCATIONS_KEPT: Final = 50
# What a host sets when making a table, and a rematch inherits.
SETTINGS: Final = ("pace", "timer", "hints", "spectators", "chat", "start")
MESSAGES_KEPT: Final = 200
# In a message, the seat of a host who has none.
NO_SEAT: Final = -1
WRONG_TOKEN: Final = "That token belongs to no seat at this table."


class Message(TypedDict):
    number: int
    # "chat" holds a player's own words. The other kinds are notices, whose `text` is shown after the seat's name.
    kind: Literal["chat", "notice", "hint"]
    # -1 for a host who has no seat.
    seat: int
    # The name at the time: in a lobby, seats change hands and numbers.
    name: str
    text: str
    time: int


class StoredMessage(Message):
    # The hash of the seat's token, by which a player's messages are found after they have left. It is never sent.
    author: str | None


class Origin(TypedDict):
    kind: OriginKind
    # Which one: a challenge's id, a daily deal's date, a shared deal's id, or a club's round.
    key: str


class TakeBackRequest(TypedDict):
    seat: int
    # How many of the record's moves would stay.
    step: int
    agreed: list[int]


def now() -> int:
    return int(time.time())


def is_try(origin: Origin | None) -> bool:
    """Whether a table is a player's one try at a deal that others play too. Nothing may help them there."""
    return origin is not None and origin["kind"] in ("daily", "shared")


def in_club(origin: Origin | None) -> bool:
    return origin is not None and origin["kind"] == "club"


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
    # How many decisions in a row the timer has made for this seat.
    missed: int = 0
    muted: bool = False
    # The version at which the last decision that it had a hint for began.
    hinted: int | None = None
    # Set once the seat has been reissued or removed: the first holder of this old token is the seat's own player.
    owner_hash: str | None = None
    # Its own player has no more right to the table. They are still known, so that their name can be erased.
    removed: bool = False

    @property
    def is_reissued(self) -> bool:
        return self.owner_hash is not None and not self.removed

    @property
    def is_host(self) -> bool:
        """A reissued seat's powers wait for its own player."""
        return self.host and not self.is_reissued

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
    # The host has asked for the end of this one game, so the bots do not pause.
    skipping: bool = False
    timer: int | None = None
    hints: bool = True
    spectators: bool = True
    chat: bool = True
    start: Start = "full"
    # False in the lobby.
    started: bool = True
    # Its host has deleted it, and only its game is kept, for the other people who played.
    history_only: bool = False
    # A record that somebody opened: it can be replayed, and never played.
    archived: bool = False
    rematch: str | None = None
    # A host has had a seat here, so the role passes from seat to seat. Until then, the host's token alone has it.
    host_sat: bool = False
    # Counts the changes to the game: moves, and moves taken back.
    version: int = 0
    # Counts every change of any kind, so that the store can refuse a write that is out of date.
    stamp: int = 0
    # For each seat, the oldest version that its move may name. Empty until the first move.
    fresh_from: tuple[int, ...] = ()
    # A snapshot from before each move that can still be taken back. Those moves were all made by one seat.
    earlier: tuple[Mapping[str, Any], ...] = ()
    # Counts the times that the log has lost something: a move, or a deleted player's words. Sockets send it again.
    undos: int = 0
    # The latest chat lines and notices.
    messages: tuple[StoredMessage, ...] = ()
    # Counts the changes to earlier messages, or to the record but for its end. Each stores them all again.
    edits: int = 0
    # When the table was made, the waiting seats were first waited for, and the game last changed: seconds since 1970.
    created: int = 0
    since: int = 0
    updated: int = 0
    # Seconds from `since` that the open decision keeps even if the timer gives fewer: see timer.py.
    time_granted: int = 0
    # Each reason once, in the order that they arose.
    practice: tuple[Practice, ...] = ()
    # A request that awaits the other people's answers. It lapses when the game changes.
    take_back: TakeBackRequest | None = None
    # The latest tokens that have lost their seats, by their hashes.
    revoked: Mapping[str, Revocation] = field(default_factory=dict)
    origin: Origin | None = None

    @cached_property
    def snapshot(self) -> Mapping[str, object]:
        """The limits, the store, the other servers and the next move all need it."""
        return self.state.snapshot()

    @property
    def is_try(self) -> bool:
        return is_try(self.origin)

    @property
    def in_club(self) -> bool:
        return in_club(self.origin)

    @property
    def gives_hints(self) -> bool:
        return self.hints and not self.is_try

    @property
    def is_full(self) -> bool:
        return all(seat.is_filled for seat in self.seats)

    @property
    def has_open_seat(self) -> bool:
        return any(seat.name is None for seat in self.seats)

    @property
    def is_over(self) -> bool:
        return self.archived or self.state.outcome is not None

    @property
    def waiting(self) -> list[int]:
        return self.state.waiting if self.started and not self.archived else []

    @property
    def people(self) -> int:
        return sum(seat.kind == HUMAN for seat in self.seats)

    @property
    def due(self) -> int | None:
        """When a bot or the timer must next act, for which the table must be in memory."""
        return self.since if any(not self.seats[number].is_person for number in self.waiting) else self.deadline

    @property
    def time_allowed(self) -> int:
        return max(self.timer or 0, self.time_granted)

    @property
    def deadline(self) -> int | None:
        """When the timer makes the open decision, if a person is waited for."""
        timed = self.timer and any(self.seats[number].is_person for number in self.waiting)
        return self.since + self.time_allowed if timed else None

    def oldest_valid_version(self, seat: int) -> int:
        return self.fresh_from[seat] if self.fresh_from else 0

    def seat_of(self, token_hash: str | None) -> int | None:
        """The seat that a token opens. It is None for a spectator, who has no token or only the host's."""
        if token_hash is None:
            return None
        for number, seat in enumerate(self.seats):
            if seat.token_hash == token_hash:
                return number
        if token_hash == self.host_token_hash:
            return None
        raise self.wrong_token(token_hash)

    def wrong_token(self, token_hash: str) -> RefusedError:
        cause = self.revoked.get(token_hash)
        return RefusedError(401, REVOCATIONS[cause] if cause else WRONG_TOKEN)

    def taken_seat(self, number: int) -> Seat:
        if not 0 <= number < len(self.seats) or self.seats[number].token_hash is None:
            raise RefusedError(404, "No person sits there.")
        return self.seats[number]

    def check_may_speak(self, seat: int) -> None:
        if not self.chat:
            raise RefusedError(403, "The host has switched the chat off, and words with moves too.")
        self.check_not_muted(seat)

    def check_not_muted(self, seat: int | None) -> None:
        if seat is not None and self.seats[seat].muted:
            raise RefusedError(403, "The host has muted you.")

    def check_not_a_try(self, help_asked: str) -> None:
        if self.is_try:
            raise RefusedError(403, f"Everyone plays this deal alone and once, so there is no {help_asked}.")

    def check_not_in_club(self) -> None:
        """Before a table is made from this one, which anyone could see."""
        if self.in_club:
            raise RefusedError(403, "A club’s games stay in the club.")

    def is_host(self, token_hash: str | None) -> bool:
        seat = self.seat_of(token_hash)
        return token_hash is not None and (seat is None or self.seats[seat].is_host)

    def with_message(self, kind: Literal["chat", "notice", "hint"], seat: int | None, text: str) -> Self:
        """Adds a message. If `seat` is None, the message is from the host."""
        number = self.messages[-1]["number"] + 1 if self.messages else 1
        author = None if seat is None else self.seats[seat].token_hash
        seat, name = (NO_SEAT, "The host") if seat is None else (seat, self.seats[seat].name or "")
        message = StoredMessage(number=number, kind=kind, seat=seat, name=name, text=text, time=now(), author=author)
        return replace(self, messages=(*self.messages[1 - MESSAGES_KEPT :], message))

    def with_seat(self, number: int, **changes: Any) -> Self:
        seats = list(self.seats)
        seats[number] = replace(seats[number], **changes)
        return replace(self, seats=tuple(seats))

    def with_revoked(self, token_hash: str | None, cause: Revocation) -> Self:
        if token_hash is None:
            return self
        others = [each for each in self.revoked.items() if each[0] != token_hash]
        return replace(self, revoked=dict([*others[1 - REVOCATIONS_KEPT :], (token_hash, cause)]))

    def as_practice(self, reason: Practice) -> Self:
        """A finished game stays as it ended."""
        settled = reason in self.practice or self.state.outcome is not None
        return self if settled else replace(self, practice=(*self.practice, reason))

    def restart_clock(self) -> Self:
        return replace(self, since=now(), time_granted=0)

    def ensure_host(self) -> Self:
        """Makes the first person still playing a host, if every host has left, conceded or let a bot play."""
        conceding_is_a_vote = self.state.game.cooperative
        here = [
            number
            for number, seat in enumerate(self.seats)
            if seat.is_person and seat.is_filled and (conceding_is_a_vote or not seat.conceded)
        ]
        # A club's tables are its organiser's, whoever that is.
        passes_on = not self.in_club and (self.host_sat or any(seat.host for seat in self.seats))
        heir = next((number for number in here if not self.seats[number].is_reissued), None)
        if not passes_on or heir is None or self.state.outcome or any(self.seats[number].host for number in here):
            return self
        return self.with_seat(heir, host=True).with_message("notice", heir, "is now a host")


def passes_lease(before: StoredTable, after: StoredTable) -> bool:
    """Whether the server that stores a change takes over the table's bots and timer. A line of chat leaves them be."""
    return (before.version, before.due) != (after.version, after.due)
