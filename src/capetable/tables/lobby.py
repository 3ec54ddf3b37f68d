"""Before play starts: who sits where, with which deck. Each function returns a new table, and stores nothing."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from capetable import bots
from capetable.core.game import Game
from capetable.core.state import State
from capetable.tables import names
from capetable.tables.table import HUMAN, Deck, RefusedError, Seat, StoredTable, now


def new_seats(kinds: Sequence[str], beside: Sequence[Seat] = (), guests: Sequence[str] = ()) -> list[Seat]:
    """Empty seats for people, and bots with names that nobody has yet. `guests` are the bots besides the levels."""
    free = names.for_bots(seat.name for seat in beside)
    known = [HUMAN, *bots.LEVELS, *guests]
    for kind in kinds:
        if kind not in known:
            raise RefusedError(422, f"A seat in this game is one of {', '.join(known)}; not {kind!r}.")
    return [Seat(kind, None if kind == HUMAN else next(free)) for kind in kinds]


def deal(game: Game, seats: Sequence[Seat], options: Mapping[str, Any], seed: Any = None) -> State:
    try:
        game.check_options(options)
        if "people" in game.option_names:
            options = {**options, "people": [at for at, seat in enumerate(seats) if seat.kind == HUMAN]}
        return game.new(len(seats), seed, **options)
    except ValueError as error:
        raise RefusedError(422, str(error)) from None


def sit(table: StoredTable, name: str, token_hash: str, host: bool, deck: Deck | None) -> StoredTable:
    """Takes the first open seat. A token that has a seat already keeps it, so a request can be sent again."""
    if token_hash == table.host_token_hash:
        raise RefusedError(422, "token: a seat needs a token of its own, not the host’s.")
    if token_hash in table.revoked:
        raise table.wrong_token(token_hash)
    for number, seat in enumerate(table.seats):
        if seat.token_hash == token_hash:
            return table if seat.ready else _after_change(table.with_seat(number, ready=True))
    free = next((number for number, seat in enumerate(table.seats) if seat.name is None), None)
    if free is None:
        raise RefusedError(409, "Every seat at this table is taken.")
    names.check(name, (seat.name for seat in table.seats))
    if deck is not None:
        table = choose_deck(table, free, deck)
    return _after_change(table.with_seat(free, name=name, token_hash=token_hash, host=host))


def choose_deck(table: StoredTable, number: int, deck: Deck) -> StoredTable:
    _check_open(table, number)
    options = table.state.record.options
    if "decks" not in options:
        raise RefusedError(422, f"deck: nobody brings one to {table.state.game.title}.")
    decks = [deck if at == number else each for at, each in enumerate(options["decks"])]
    return _deal_again(table, table.seats, {**options, "decks": decks})


def set_kind(table: StoredTable, numbers: Sequence[int], kind: str, guests: Sequence[str] = ()) -> StoredTable:
    """Opens some seats, or gives them to bots. Whoever sat there leaves, and takes a custom deck along."""
    _check_open(table, *numbers)
    seats = list(table.seats)
    for number, seat in zip(numbers, new_seats([kind] * len(numbers), seats, guests), strict=True):
        seats[number] = seat
    order = [None if at in numbers and seat.token_hash else at for at, seat in enumerate(table.seats)]
    return _reseat(table, seats, order)


def fill(table: StoredTable, kind: str, guests: Sequence[str] = ()) -> StoredTable:
    if kind == HUMAN:
        raise RefusedError(
            422, f"kind: the seats are filled with bots, which are {', '.join([*bots.LEVELS, *guests])}."
        )
    empty = [number for number, seat in enumerate(table.seats) if not seat.is_filled]
    return start(set_kind(table, empty, kind, guests))


def start(table: StoredTable) -> StoredTable:
    """A table that has started stays as it is, so a request can be sent again."""
    if not table.is_full:
        raise RefusedError(409, "Play cannot start until every seat has a player or a bot.")
    return table if table.started else _after_change(replace(table, started=True))


def add_seat(table: StoredTable) -> StoredTable:
    _check_open(table)
    return _reseat(table, [*table.seats, Seat(HUMAN)], [*range(len(table.seats)), None])


def remove_seat(table: StoredTable, number: int) -> StoredTable:
    _check_open(table, number)
    kept = [at for at in range(len(table.seats)) if at != number]
    return _reseat(table, [table.seats[at] for at in kept], [*kept])


def rematch_seats(table: StoredTable, asker: int) -> list[Seat]:
    """The same seats, kept for the same tokens. Whoever asks first is there already, and is the host."""
    seats = list(table.seats)
    for at, seat in enumerate(table.seats):
        if seat.token_hash:
            host = at == asker and not seat.is_reissued
            seats[at] = replace(seat, host=host, ready=at == asker, away=False, conceded=False, missed=0, hinted=None)
        elif seat.kind == HUMAN:
            # Its player has gone for good.
            seats[at] = Seat(HUMAN)
    return seats


def arrive(table: StoredTable, last: StoredTable, number: int) -> StoredTable:
    """Someone from the `last` game takes the seat that its rematch has kept or, if that was freed, any open one."""
    old = last.seats[number]
    if all(seat.name is not None and seat.token_hash != old.token_hash for seat in table.seats):
        raise RefusedError(409, "Your seat in the rematch has gone, and no other is open. You can still watch.")
    decks = last.state.record.options.get("decks")
    table = sit(table, old.name or "", old.token_hash or "", False, decks[number] if decks else None)
    # The host need not vet the same people again.
    known = {None, *(seat.token_hash for seat in last.seats)}
    return start(table) if table.is_full and all(seat.token_hash in known for seat in table.seats) else table


def check_not_taken(table: StoredTable, number: int) -> None:
    """Refuses if a person has taken the seat since the host saw it open."""
    _check_open(table, number)
    if (seat := table.seats[number]).token_hash:
        raise RefusedError(409, f"{seat.name} has just taken that seat.")


def _check_open(table: StoredTable, *numbers: int) -> None:
    if table.started:
        raise RefusedError(409, "Play has started, so the seats and decks are settled.")
    if any(not 0 <= number < len(table.seats) for number in numbers):
        raise RefusedError(404, "There is no such seat.")


def _reseat(table: StoredTable, seats: Sequence[Seat], order: list[int | None]) -> StoredTable:
    state = table.state
    return _deal_again(table, seats, state.game.reseat(state.record.options, order))


def _deal_again(table: StoredTable, seats: Sequence[Seat], options: Mapping[str, Any]) -> StoredTable:
    # Someone playing alone may have chosen the seed, and so would know the cards of whoever joins.
    alone = sum(seat.kind == HUMAN for seat in seats) < 2
    state = deal(table.state.game, seats, options, table.state.record.seed if alone else None)
    host_sat = table.host_sat or any(seat.host for seat in table.seats)
    practice = tuple(reason for reason in table.practice if alone or reason != "seed")
    table = replace(table, seats=tuple(seats), state=state, fresh_from=(), host_sat=host_sat, practice=practice)
    return _after_change(table)


def _after_change(table: StoredTable) -> StoredTable:
    started = table.started or (table.start == "full" and table.is_full)
    return replace(table, started=started, updated=now()).restart_clock().ensure_host()
