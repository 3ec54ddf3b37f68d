"""What a seat can do once play has started. Each function returns a new table, and stores nothing."""

from dataclasses import replace
from typing import Final

from capetable.core.errors import IllegalAction, SaveError
from capetable.core.state import State
from capetable.tables.table import HUMAN, RefusedError, StoredTable, now

MOVED_ON: Final = "The table has moved on since then. Look at it again."
AWAY: Final = "A bot is playing for you. Take your seat back first."
LEFT: Final = "left, and a bot took over"
UNDO_DEPTH: Final = 8
# After this many timeouts in a row, a bot takes the seat over.
MAX_TIMEOUTS: Final = 2
# Seconds that the game must have waited for an absent player before anyone but the host may call a bot in.
ABSENCE_SECONDS: Final = 60
# At a table with a timer, these keys in an earlier snapshot hold when that decision's time began, and its length.
SINCE_KEY: Final = "clock"
TIME_ALLOWED_KEY: Final = "time_allowed"


def move(table: StoredTable, seat: int, version: int, action: int, say: str | None = None) -> StoredTable:
    """A person's own move."""
    if table.seats[seat].away:
        raise RefusedError(409, AWAY)
    if say:
        table.check_may_speak(seat)
    if not table.oldest_valid_version(seat) <= version <= table.version:
        raise RefusedError(409, MOVED_ON)
    before = table.state
    state = _state_after(table, seat, version, action, say)
    after = _with_state(table, seat, state, decided=not state.is_free(action))
    if after.state.outcome is None and not table.is_try and not after.state.revealed_since(before):
        earlier = table.earlier[1 - UNDO_DEPTH :] if can_undo(table, seat) else ()
        clock = {SINCE_KEY: table.since, TIME_ALLOWED_KEY: table.time_allowed} if table.timer else {}
        after = replace(after, earlier=(*earlier, {**table.snapshot, **clock}))
    return after.with_seat(seat, missed=0) if table.seats[seat].missed else after


def move_for(table: StoredTable, seat: int, version: int, action: int, say: str | None = None) -> StoredTable:
    """A move by a bot or by the table. It is refused after any other move, which may have changed the best choice."""
    if version != table.version:
        raise RefusedError(409, MOVED_ON)
    return _with_state(table, seat, _state_after(table, seat, version, action, say))


def time_out(table: StoredTable, seat: int, version: int, action: int) -> StoredTable:
    missed = table.seats[seat].missed + 1
    table = move_for(table, seat, version, action).with_seat(seat, missed=missed)
    if missed >= MAX_TIMEOUTS and table.state.in_play(seat):
        return hand_over(table, seat, True, "ran out of time again, and a bot took over")
    return table.with_message("notice", seat, "ran out of time, and a bot made the move")


def can_undo(table: StoredTable, seat: int | None) -> bool:
    return bool(table.earlier) and table.state.record.actions[-1][0] == seat


def undo(table: StoredTable, seat: int, version: int) -> StoredTable:
    table.check_not_a_try("taking back")
    if not can_undo(table, seat):
        raise RefusedError(409, "A move can be taken back only until something is drawn, rolled, revealed or answered.")
    if version != table.version:
        raise RefusedError(409, MOVED_ON)
    snapshot, since, allowed = table.earlier[-1], None, 0
    if isinstance(snapshot, dict) and SINCE_KEY in snapshot:
        snapshot = dict(snapshot)
        since, allowed = snapshot.pop(SINCE_KEY), snapshot.pop(TIME_ALLOWED_KEY, 0)
    try:
        state = table.state.game.take_back(table.state, snapshot)
    except SaveError as error:
        raise RefusedError(409, str(error)) from None
    after = replace(_with_state(table, seat, state), earlier=table.earlier[:-1], undos=table.undos + 1)
    # The decision gets its old clock back, or moving and undoing would hold the timer off for ever.
    if table.timer and type(since) is int and type(allowed) is int:
        after = replace(after, since=since, time_granted=allowed)
        if now() > since + after.time_allowed:
            raise RefusedError(409, "The time for that decision has run out, so the move stands.")
    return after.with_message("notice", seat, "took a move back")


def concede(table: StoredTable, seat: int, on: bool) -> StoredTable:
    """In a co-operative game, conceding is a vote, so that nobody can end the others' game."""
    _check_playing(table, seat)
    if not table.state.game.cooperative:
        return _apply_concession(table.with_seat(seat, conceded=True), seat).ensure_host() if on else table
    if table.seats[seat].conceded != on:
        notice = "voted to give up" if on else "voted to play on"
        table = table.with_seat(seat, conceded=on).with_message("notice", seat, notice)
    # Only a vote ends the game. If the only player against it leaves, one of the others must vote again.
    agreed = on and all(each.conceded for each in table.seats if each.is_person)
    return _apply_concession(table, seat) if agreed else table


def switch(table: StoredTable, seat: int, name: str, on: bool) -> StoredTable:
    """Switches something of a seat's off or on. That answers no decision, so the clock runs on."""
    _check_playing(table, seat)
    state = table.state.clone()
    try:
        state.switch(seat, name, on)
    except IllegalAction as error:
        raise RefusedError(422, str(error)) from None
    changed = len(state.record.actions) > len(table.state.record.actions)
    return _with_state(table, seat, state, decided=False) if changed else table


def set_away(table: StoredTable, seat: int, away: bool) -> StoredTable:
    """A person hands their own seat to a bot, or takes it back."""
    if table.seats[seat].away == away:
        return table
    if not away and table.state.outcome is not None:
        return table.with_seat(seat, away=False)
    if away:
        table.check_not_a_try("bot to play for you")
        if table.in_club and not table.state.game.cooperative:
            raise RefusedError(403, "In a club, a bot does not win points for you. To leave this game, concede.")
        _check_playing(table, seat)
    return hand_over(table, seat, away, LEFT if away else "came back")


def call_bot(table: StoredTable, seat: int, by_host: bool, online: bool) -> StoredTable:
    """Somebody else hands a person's seat to a bot."""
    if not 0 <= seat < len(table.seats) or table.seats[seat].kind != HUMAN:
        raise RefusedError(404, "No person sits there.")
    _check_playing(table, seat)
    table.check_not_a_try("bot to play for you")
    name = table.seats[seat].name
    if online:
        raise RefusedError(403, f"{name} is online, so only they can hand their seat to a bot.")
    if not by_host and table.timer:
        raise RefusedError(403, f"The timer will move for {name}. Before that, only the host can call a bot in.")
    if not by_host and (seat not in table.waiting or now() - table.since < ABSENCE_SECONDS):
        raise RefusedError(403, f"Until the game has waited a minute for {name}, only the host can call a bot in.")
    return table if table.seats[seat].away else hand_over(table, seat, True, "was away, and a bot was called in")


def hand_over(table: StoredTable, seat: int, away: bool, notice: str) -> StoredTable:
    """To a bot, or back. The clock runs on, or leaving and coming back would hold the timer off for ever."""
    table = replace(table.with_seat(seat, away=away, missed=0), earlier=()).with_message("notice", seat, notice)
    state = table.state.clone()
    state.set_person(seat, not away)
    if len(state.record.actions) > len(table.state.record.actions):
        table = _with_state(table, seat, state, decided=False)
    return table.ensure_host()


def check_started(table: StoredTable) -> None:
    if not table.started:
        when = "the last seat is taken" if table.start == "full" else "the host says so"
        raise RefusedError(409, f"Play starts when {when}.")


def check_in_progress(table: StoredTable) -> None:
    check_started(table)
    if table.is_over:
        raise RefusedError(409, "The game is over.")


def _check_playing(table: StoredTable, seat: int) -> None:
    check_started(table)
    if table.archived or not table.state.in_play(seat):
        raise RefusedError(409, "The game is over for that seat.")


def _state_after(table: StoredTable, seat: int, version: int, action: int, say: str | None) -> State:
    state = table.state.clone()
    try:
        state.apply(seat, action, say)
    except IllegalAction as error:
        raise RefusedError(422 if version == table.version else 409, str(error)) from None
    return state


def _apply_concession(table: StoredTable, seat: int) -> StoredTable:
    state = table.state.clone()
    state.concede(seat)
    return _with_state(table, seat, state)


def _with_state(table: StoredTable, seat: int, state: State, decided: bool = True) -> StoredTable:
    """The table after a seat has changed the game. Others may still name older versions, until their decision ends.

    `decided` is false for a side action, such as a Student ID, which does not restart the seat's clock.
    """
    version = table.version + 1
    passed = state.decision != table.state.decision
    seats = range(len(table.seats))
    fresh_from = tuple(version if passed or other == seat else table.oldest_valid_version(other) for other in seats)
    still_waited_for = {other for other in table.state.waiting if other != seat or not decided}
    restarts = passed or not still_waited_for.issuperset(state.waiting)
    return replace(
        table,
        state=state,
        version=version,
        fresh_from=fresh_from,
        earlier=(),
        take_back=None,
        updated=now(),
        since=now() if restarts else table.since,
        time_granted=0 if restarts else table.time_granted,
    )
