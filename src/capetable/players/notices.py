"""Which notice a player is due at a table. It is worked out just before sending, and only from what is open to all."""

from collections.abc import Collection
from typing import Final, Literal, NamedTuple, get_args

from capetable.tables.pauses import HIT_MAX, automatic_hit
from capetable.tables.table import StoredTable

# The timer's warning comes when a quarter of the time is left, within these bounds in seconds.
WARNING_MIN: Final = 15
WARNING_MAX: Final = 3 * 3600
# By this long after a move, the table has taken any hit that it can take by itself.
HIT_SECONDS: Final = int(HIT_MAX) + 2
# The longest that a notice is kept for a device that is switched off.
KEEP_SECONDS: Final = 3 * 24 * 3600
# A notice names this many of the other players.
NAMES: Final = 3

# In the order in which they can follow one another.
Kind = Literal["full", "started", "turn", "timer", "ended", "rematch"]
KINDS: Final = get_args(Kind)


class Notice(NamedTuple):
    kind: Kind
    title: str
    body: str
    # When it may first be sent, and when it is no longer worth delivering: seconds since 1970.
    not_before: int
    expires: int
    # Tells one wait for the player from the next.
    wait: int = 0

    @property
    def key(self) -> str:
        return f"{self.kind} {self.wait}"

    def is_covered_by(self, sent_key: str) -> bool:
        """Whether that is its own key, or the key of a later notice for the same wait."""
        return any(sent_key == self._replace(kind=kind).key for kind in KINDS[KINDS.index(self.kind) :])

    @property
    def needs_a_move(self) -> bool:
        return self.kind in ("turn", "timer")


def may_differ(before: StoredTable, after: StoredTable) -> bool:
    """Whether a change to a table can have changed anybody's notices."""
    same = (before.version, before.rematch, before.started) == (after.version, after.rematch, after.started)
    return not (same and before.due == after.due) if after.started else after.is_full != before.is_full


def unsent(
    table: StoredTable, rematch: StoredTable | None, held: Collection[str], last_sent: str, subscribed: int, now: int
) -> list[Notice]:
    """What a device has yet to be told, in order of time. Its player has the seats whose token hashes are `held`."""
    seats = [number for number, seat in enumerate(table.seats) if seat.token_hash in held]
    if not seats or table.archived:
        return []
    waited_for = [number for number in seats if number in table.waiting and table.seats[number].is_person]
    if not table.started:
        notices = _for_a_host(table, seats, subscribed)
    elif waited_for:
        notices = _for_a_wait(table, seats, waited_for, now)
    else:
        notices = _news(table, seats, subscribed, is_first=last_sent in ("", "full 0")) + _invitation(
            table, seats, rematch
        )
    notices = [notice for notice in notices if notice.expires > now and not notice.is_covered_by(last_sent)]
    # Of those whose time has come, the last says all that the others would.
    overdue = sum(notice.not_before <= now for notice in notices)
    return notices[max(overdue - 1, 0) :]


def _for_a_host(table: StoredTable, seats: list[int], subscribed: int) -> list[Notice]:
    """A full lobby waits for its host."""
    if not table.is_full or table.updated < subscribed or not any(table.seats[number].is_host for number in seats):
        return []
    return [Notice("full", "Everyone is here: start the game", _about(table, seats), 0, table.updated + KEEP_SECONDS)]


def _for_a_wait(table: StoredTable, seats: list[int], waited_for: list[int], now: int) -> list[Notice]:
    wait = max(table.oldest_valid_version(seat) for seat in waited_for)
    # The same delay whether or not the hand has an answer to the hit. By then everyone can see if it was taken.
    may_be_taken = all(automatic_hit(table, seat) is not None for seat in waited_for)
    start = table.updated + HIT_SECONDS if may_be_taken else 0
    title = "Your move" if _has_moved(table, seats) else "The game has started: your move"
    about, deadline = _about(table, seats), table.deadline
    if deadline is None:
        return [Notice("turn", title, about, start, now + KEEP_SECONDS, wait)]
    warning = deadline - min(max(table.time_allowed // 4, WARNING_MIN), WARNING_MAX)
    left = f"{about} {_in_words(deadline - now)} left."
    return [
        Notice("turn", title, left, start, deadline, wait),
        Notice("timer", "Your time is running out", left, max(start, warning), deadline, wait),
    ]


def _news(table: StoredTable, seats: list[int], subscribed: int, is_first: bool) -> list[Notice]:
    if table.updated < subscribed:
        return []
    about, expires, outcome = _about(table, seats), table.updated + KEEP_SECONDS, table.state.outcome
    if outcome is not None:
        title = "The game is over: you won" if set(seats) <= set(outcome.winners) else "The game is over"
        return [Notice("ended", title, about, 0, expires)]
    if is_first and not _has_moved(table, seats):
        return [Notice("started", "The game has started", about, 0, expires)]
    return []


def _invitation(table: StoredTable, seats: list[int], rematch: StoredTable | None) -> list[Notice]:
    own = {table.seats[number].token_hash for number in seats}
    if rematch is None or not any(seat.token_hash in own and not seat.ready for seat in rematch.seats):
        return []
    expires = rematch.created + KEEP_SECONDS
    return [Notice("rematch", "You are invited to a rematch", _about(table, seats), 0, expires)]


def _has_moved(table: StoredTable, seats: list[int]) -> bool:
    return any(seat in seats for seat, _, _ in table.state.record.actions)


def _about(table: StoredTable, seats: list[int]) -> str:
    others = [seat.name or "" for number, seat in enumerate(table.seats) if number not in seats]
    names = ", ".join(others[:NAMES]) + (f" and {len(others) - NAMES} more" if others[NAMES:] else "")
    return f"{table.state.game.title}, with {names}." if others else f"{table.state.game.title}."


def _in_words(seconds: int) -> str:
    for unit, length in (("days", 86400), ("hours", 3600), ("minutes", 60)):
        if seconds >= 2 * length:
            return f"About {round(seconds / length)} {unit}"
    return f"About {seconds} seconds"
