"""Who is at a table: the sockets that are open on this server, and those that the other servers report."""

import asyncio
from collections import deque
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Final, NamedTuple

from cachetools import FIFOCache

from capetable.tables.table import StoredTable, now
from capetable.tables.view_types import Mark

LOOKS_KEPT: Final = 64
NAMES_SHOWN: Final = 20
# A table sends a crowd only so many messages, so in a quick game each may bring several moves.
CROWD: Final = 50
CROWD_MESSAGES_A_SECOND: Final = 500


class Presence(NamedTuple):
    # The seats that are connected.
    online: list[int]
    # How many others are watching, and the names of the first few who have one.
    spectators: int
    names: list[str]


class Attendee(NamedTuple):
    """Whoever has a socket open."""

    token_hash: str | None
    device: str | None = None
    # The player by whose right it is open, if it has no token of its own.
    player_id: str | None = None
    name: str = ""
    # Its page's tab is hidden.
    hidden: bool = False

    @property
    def identities(self) -> set[str]:
        """Its token's hash and its player's id, or whichever it has."""
        return {each for each in (self.token_hash, self.player_id) if each}


@dataclass(eq=False)
class Watcher:
    """A socket here. It is only told that something changed, and reads the table later, so it delays nobody."""

    who: Attendee
    # Its player may have lost the right to it.
    in_doubt: bool = False
    changed: asyncio.Event = field(default_factory=asyncio.Event)
    marks: deque[Mark] = field(default_factory=lambda: deque(maxlen=8))


class Look(NamedTuple):
    """The last time that somebody had the table in sight."""

    # The table's stamp then.
    stamp: int
    # In seconds since 1970, or None if they are still looking.
    ended: int | None


class Attendance(NamedTuple):
    """What one server tells the others of a table."""

    attendees: list[Attendee]
    # By a token's hash or a player's id.
    looks: dict[str, Look]


class Room:
    def __init__(self, table: StoredTable, on_change: Callable[[], None]) -> None:
        """`on_change` is called when who is present may have changed."""
        self._table = table
        self.on_change = on_change
        # Called when `attendance` has changed, and when a player stops looking at the table.
        self.on_attendance: Callable[[], None] = lambda: None
        self.on_leave: Callable[[], None] = lambda: None
        self.watchers: set[Watcher] = set()
        self._looks = FIFOCache[str, Look](LOOKS_KEPT)
        self._remote: Sequence[Attendance] = ()
        self._presence: Presence | None = None
        # Whether a crowd of spectators was woken too lately to be woken again, and whether it has missed a change.
        self._crowd_is_resting = False
        self._crowd_is_behind = False

    def show(self, table: StoredTable) -> None:
        before, self._table = self._table, table
        if not before.started:
            # Whoever has just sat down is about to open the table.
            had_sat = {seat.token_hash for seat in before.seats if seat.ready}
            arrived = [seat.token_hash for seat in table.seats if seat.ready and seat.token_hash not in had_sat]
            self._note_looks(list(filter(None, arrived)))
        if table.seats is not before.seats:
            self._presence = None

    def wake(self) -> None:
        """The players first, so that they do not wait behind a crowd."""
        for watcher in self.watchers:
            if watcher.who.token_hash is not None:
                watcher.changed.set()
        self._crowd_is_behind = True
        if not self._crowd_is_resting:
            self._wake_spectators()

    def _wake_spectators(self) -> None:
        self._crowd_is_resting = self._crowd_is_behind and len(self.watchers) > CROWD
        if self._crowd_is_resting:
            asyncio.get_running_loop().call_later(len(self.watchers) / CROWD_MESSAGES_A_SECOND, self._wake_spectators)
        if self._crowd_is_behind:
            self._crowd_is_behind = False
            for watcher in self.watchers:
                if watcher.who.token_hash is None:
                    watcher.changed.set()

    @contextmanager
    def watch(self, who: Attendee) -> Iterator[Watcher]:
        watcher = Watcher(who)
        self.watchers.add(watcher)
        self._changed_here()
        try:
            yield watcher
        finally:
            self.set_hidden(watcher, True)
            self.watchers.discard(watcher)
            self._changed_here()

    def identify(self, watcher: Watcher, player_id: str | None, name: str) -> None:
        watcher.who = watcher.who._replace(player_id=player_id, name=name)
        self._changed_here()

    def set_hidden(self, watcher: Watcher, hidden: bool) -> None:
        if hidden and not watcher.who.hidden and watcher.who.token_hash:
            self._note_looks(watcher.who.identities)
            self.on_leave()
        watcher.who = watcher.who._replace(hidden=hidden)
        self.on_attendance()

    def add_mark(self, mark: Mark) -> None:
        for watcher in self.watchers:
            watcher.marks.append(mark)
        self.wake()

    def recheck(self, player_id: str | None) -> None:
        """Has a player's sockets, or with None all players', check that they may still show their seats."""
        for watcher in self.watchers:
            if watcher.who.player_id and player_id in (None, watcher.who.player_id):
                watcher.in_doubt = True
                watcher.changed.set()

    def attendance(self) -> Attendance:
        return Attendance([watcher.who for watcher in self.watchers], dict(self._looks))

    def set_remote(self, remote: Sequence[Attendance]) -> None:
        if list(remote) != list(self._remote):
            self._remote, self._presence = remote, None
            self.on_change()

    def last_look(self, identities: Collection[str]) -> Look:
        """The latest by anyone with one of these tokens' hashes or players' ids."""
        if any(not each.hidden and not each.identities.isdisjoint(identities) for each in self._everyone()):
            return Look(self._table.stamp, None)
        known = [self._looks, *(each.looks for each in self._remote)]
        return max((looks[each] for looks in known for each in identities if each in looks), default=Look(-1, 0))

    def online(self) -> list[int]:
        return self.presence().online

    def elsewhere(self, reader: Attendee) -> list[int]:
        """The seats that are open in a browser other than the reader's, and of another player."""
        # A spectator has no seat to move, and there may be a thousand of them to tell.
        if reader.token_hash is None:
            return []
        others = [each for each in self._everyone() if each.token_hash and each.device not in (None, reader.device)]
        # The player's own other devices open all their seats, so they do not show that a seat has moved.
        tokens = {each.token_hash for each in others if not each.player_id or each.player_id != reader.player_id}
        return [number for number, seat in enumerate(self._table.seats) if seat.token_hash in tokens]

    def presence(self) -> Presence:
        if self._presence is None:
            everyone, seated = list(self._everyone()), [seat.token_hash for seat in self._table.seats]
            playing = {each.token_hash for each in everyone if each.token_hash}.intersection(seated)
            online = [number for number, token in enumerate(seated) if token in playing]
            # A player with several tabs counts once.
            others = {
                each.player_id or at: each.name for at, each in enumerate(everyone) if each.token_hash not in playing
            }
            self._presence = Presence(online, len(others), sorted(filter(None, others.values()))[:NAMES_SHOWN])
        return self._presence

    def _everyone(self) -> Iterator[Attendee]:
        yield from (watcher.who for watcher in self.watchers)
        yield from (attendee for each in self._remote for attendee in each.attendees)

    def _note_looks(self, identities: Collection[str]) -> None:
        if identities:
            self._looks.update(dict.fromkeys(identities, Look(self._table.stamp, now())))
            self.on_attendance()

    def _changed_here(self) -> None:
        self._presence = None
        self.on_attendance()
        self.on_change()
