"""`State`, the base class of a game in progress. It checks and records moves; each game supplies the rules."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Mapping
from operator import index
from typing import TYPE_CHECKING, Any, NamedTuple, SupportsIndex

from capetable.core.bits import holds
from capetable.core.canonical import canonical
from capetable.core.errors import IllegalAction
from capetable.core.events import EVERYONE, Event, RawEvent, event, player
from capetable.core.saves import CONCEDE, FORMAT, SWITCH, TO_BOT, TO_PERSON
from capetable.core.view import View

if TYPE_CHECKING:
    from capetable.core.game import Game


class Outcome(NamedTuple):
    """`winners` is empty for a draw or a lost co-operative game."""

    winners: list[int]
    reason: str


class Record:
    """How a game was set up and all that has happened since."""

    def __init__(self, players: int, seed: int | None, options: Mapping[str, Any]) -> None:
        self.players = players
        self.seed = seed
        self.options = options
        # Seat, action, and how many events there were before it.
        self.actions: list[tuple[int, int, int]] = []
        self.events: list[RawEvent] = []

    def copy(self) -> Record:
        other = Record(self.players, self.seed, self.options)
        other.actions = self.actions.copy()
        other.events = self.events.copy()
        return other

    def last_seen_by_all(self) -> list[str]:
        """Lists the kinds of the last move's events that everyone saw."""
        start = self.actions[-1][2] if self.actions else 0
        return [raw_event[1] for raw_event in self.events[start:] if raw_event[0] == EVERYONE]


def seen_by(seat: int | None, events: list[RawEvent]) -> list[RawEvent]:
    if seat is None:
        return [raw_event for raw_event in events if raw_event[0] == EVERYONE]
    bit = 1 << seat
    return [raw_event for raw_event in events if raw_event[0] & bit]


class State:
    # Not an ABC, which would give each compiled state a dict, and slow every call on it. mypy checks the subclasses.

    def __init__(self, game: Game, record: Record) -> None:
        self.game = game
        self.record = record
        self.players = record.players
        self.outcome: Outcome | None = None
        # The legal actions of the seat that last asked, kept until the next move.
        self._cached_seat = -1
        self._cached: list[int] = []

    @property
    @abstractmethod
    def waiting(self) -> list[int]:
        """The seats that must decide, lowest first."""

    def legal_actions(self, seat: SupportsIndex) -> list[int]:
        number = seat if type(seat) is int and 0 <= seat < self.players else self._seat(seat)
        if number != self._cached_seat:
            self._cached = self._legal(number)
            self._cached_seat = number
        return self._cached.copy()

    def describe(self, seat: SupportsIndex, action: SupportsIndex) -> str:
        number = self._seat(seat)
        return self._view(number).describe(self._checked(number, action))

    def apply(self, seat: SupportsIndex, action: SupportsIndex, say: str | None = None) -> None:
        """Play an action, or raise `IllegalAction` and change nothing. The rules ignore `say`."""
        if type(seat) is int and type(action) is int and seat == self._cached_seat >= 0 and holds(self._cached, action):
            number, move = seat, action
        else:
            number = self._seat(seat)
            move = self._checked(number, action)
        self._cached_seat = -1
        record = self.record
        before = len(record.events)
        if say:
            record.events.append((self._listeners(number), "said", number, str(say)))
        record.actions.append((number, move, before))
        self._play(number, move)

    def apply_unchecked(self, seat: int, action: int) -> None:
        """Plays a legal action without checking or recording it. A search uses this in its sampled worlds."""
        self._cached_seat = -1
        self._play(seat, action)

    def concede(self, seat: SupportsIndex) -> None:
        """Give up, at any moment. In a co-operative game that ends it for everyone."""
        number = self._seat(seat)
        if not self.in_play(number):
            raise IllegalAction("The game is over for this seat already.")
        self._note(number, CONCEDE)
        self._concede(number)

    def set_person(self, seat: int, person: bool) -> None:
        """A person takes a seat over from a bot, or hands it to one. Most games do not care, and record nothing."""
        return

    def switch(self, seat: SupportsIndex, name: str, on: bool) -> None:
        """Switches off, or back on, something of a seat's that works by itself. It can be done at any moment."""
        number = self._seat(seat)
        switches = self._switches(number) if self.in_play(number) else {}
        if name not in switches:
            raise IllegalAction("That is nothing that you can switch off or on.")
        if switches[name][1] != on:
            self._note(number, SWITCH - switches[name][0])
            self._flip(number, switches[name][0])

    def redo(self, seat: int, action: int, say: str | None = None) -> None:
        """Plays an entry of a record: an action, a concession, a switch, or a seat's passing to or from a bot."""
        if action == CONCEDE:
            self.concede(seat)
        elif action in (TO_BOT, TO_PERSON):
            self.set_person(self._seat(seat), action == TO_PERSON)
        elif action <= SWITCH:
            names = {number: (name, on) for name, (number, on) in self._switches(self._seat(seat)).items()}
            name, on = names.get(SWITCH - action, ("", True))
            self.switch(seat, name, not on)
        else:
            self.apply(seat, action, say)

    def is_free(self, action: int) -> bool:
        """Whether a legal action leaves its seat's decision still to be made."""
        return False

    def in_play(self, seat: int) -> bool:
        """Whether a seat may yet have anything to decide."""
        return self.outcome is None

    def loss(self, seat: int) -> str:
        """Why a seat has lost, in words that follow "This move loses the game: ". Empty unless it has."""
        outcome = self.outcome
        return outcome.reason if outcome is not None and seat not in outcome.winners else ""

    def view(self, seat: SupportsIndex | None) -> View:
        """All that a seat may know. `None` is a spectator."""
        return self._view(None if seat is None else self._seat(seat))

    def log(self, seat: SupportsIndex | None, start: int = 0) -> list[Event]:
        """The events that a seat saw, leaving out the first `start` of them."""
        number = None if seat is None else self._seat(seat)
        return [self.narrate(raw_event) for raw_event in seen_by(number, self.record.events)[start:]]

    def last_move_touches(self, seats: int) -> bool:
        """Whether the last move's open events name one of a mask of seats, apart from the mover, who knows their move.

        Every move touches `EVERYONE`.
        """
        if seats == EVERYONE or not self.record.actions:
            return True
        mover, _, start = self.record.actions[-1]
        events = [self.narrate(each) for each in seen_by(None, self.record.events[start:])]
        named = [phrase["seat"] for each in events for phrase in each["phrases"] if "seat" in phrase]
        return any(seat != mover and seats >> seat & 1 == 1 for seat in named)

    def mode(self) -> str:
        """Names the way of playing, in a game that words some events differently in each."""
        return ""

    def narrate(self, raw_event: RawEvent) -> Event:
        """Puts a stored event into words, which depend only on the event, the pack and the `mode`."""
        return _speech_event(raw_event) if raw_event[1] == "said" else self._narrate(raw_event)

    @abstractmethod
    def clone(self) -> State:
        """An independent copy."""

    def to_json(self) -> str:
        """Writes a save of the whole game, including its secrets. The same state gives the same bytes."""
        return canonical(self.save_data())

    def save_data(self) -> dict[str, object]:
        """The data that `to_json` writes. It shares parts with the state, so do not change it."""
        record = self.record
        return {
            "format": FORMAT,
            "game": self.game.name,
            "players": record.players,
            "options": record.options,
            "seed": None if record.seed is None else str(record.seed),
            "actions": record.actions,
            "events": record.events,
            "snapshot": self.snapshot(),
            "pack": self.game.pack.data,
        }

    @property
    @abstractmethod
    def decision(self) -> int:
        """Changes when the decision at hand has passed. One of several simultaneous choices leaves it alone."""

    @abstractmethod
    def time_to_watch(self, seats: int = EVERYONE) -> float:
        """The seconds that the people in a mask of seats need to take in the last move: fewer if it left them alone.

        It must follow from open information alone.
        """

    @abstractmethod
    def revealed_since(self, before: State) -> bool:
        """Whether the move made from `before` drew, rolled or revealed anything. If so, it cannot be undone."""

    @abstractmethod
    def snapshot(self) -> Mapping[str, object]:
        """The position, without its history, as JSON data."""

    @abstractmethod
    def all_cards_up(self) -> Mapping[str, object]:
        """A spectator's `View.data()` with the secrets revealed, for replays. It cannot be reached from a view."""

    @abstractmethod
    def components(self) -> list[object]:
        """Every card and token, wherever it is, sorted. Play never changes this list."""

    @abstractmethod
    def _legal(self, seat: int) -> list[int]:
        """Lists the legal actions in ascending order. The list may be shared, so do not change it."""

    @abstractmethod
    def _play(self, seat: int, action: int) -> None:
        """Play an action that is known to be legal."""

    @abstractmethod
    def _concede(self, seat: int) -> None: ...

    @abstractmethod
    def _view(self, seat: int | None) -> View: ...

    @abstractmethod
    def _narrate(self, raw_event: RawEvent) -> Event: ...

    def _switches(self, seat: int) -> dict[str, tuple[int, bool]]:
        """Maps the name of each of a seat's switches to its number, and to whether it is on."""
        return {}

    def _flip(self, seat: int, number: int) -> None:
        raise NotImplementedError

    def _listeners(self, seat: int) -> int:
        """The audience of what a seat says."""
        return EVERYONE

    def _note(self, seat: int, entry: int) -> None:
        self._cached_seat = -1
        self.record.actions.append((seat, entry, len(self.record.events)))

    def _seat(self, seat: SupportsIndex) -> int:
        number = _as_integer(seat)
        if not 0 <= number < self.players:
            raise IllegalAction(f"There is no seat {_quoted(seat)}: this game has seats 0 to {self.players - 1}.")
        return number

    def _checked(self, seat: int, action: SupportsIndex) -> int:
        number = _as_integer(action)
        if number in self.legal_actions(seat):
            return number
        if number < 0:
            raise IllegalAction(f"{_quoted(action)} is not an action: take one from legal_actions.")
        raise IllegalAction(self._view(seat).refusal(number))

    def __deepcopy__(self, memo: object) -> State:
        return self.clone()

    def __reduce__(self) -> tuple[Any, ...]:
        return self.game.load, (self.to_json(),)


def _as_integer(value: SupportsIndex) -> int:
    """Converts an integer, including NumPy's. Anything else, or a huge one, becomes -1: no seat or action."""
    try:
        number = int(index(value))
    except TypeError:
        return -1
    return number if number.bit_length() < 64 else -1


def _quoted(value: object) -> str:
    """Returns `repr(value)`, except for an integer that is too long for Python to write out."""
    return "(a huge number)" if isinstance(value, int) and value.bit_length() > 400 else repr(value)


def _speech_event(raw_event: RawEvent) -> Event:
    seat, words = raw_event[2], raw_event[3]
    return event("said", [player(seat), {"text": f" said: “{words}”"}], {"seat": seat, "words": words})
