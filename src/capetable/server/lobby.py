"""Before play starts: who sits where, with which deck. Each function gives the table as it would then be."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, Final

from capetable import bots
from capetable.core.game import Game
from capetable.core.state import State
from capetable.server.table import RefusedError, Seat, StoredTable, now
from capetable.server.wire import HUMAN, Deck

BOT_NAMES: Final = ("Dynamo", "Sprocket", "Gizmo", "Rivet", "Piston", "Widget", "Ratchet", "Solder")


def new_seats(kinds: Sequence[str], beside: Sequence[Seat] = ()) -> list[Seat]:
    """Empty seats for people, and bots with names that nobody has yet."""
    names = (name for name in BOT_NAMES if all(seat.name != name for seat in beside))
    for kind in kinds:
        if kind != HUMAN and kind not in bots.LEVELS:
            raise RefusedError(422, f"A seat is one of {', '.join([HUMAN, *bots.LEVELS])}; not {kind!r}.")
    return [Seat(kind, None if kind == HUMAN else next(names, "Bot")) for kind in kinds]


def deal(game: Game, seats: Sequence[Seat], options: Mapping[str, Any], seed: Any = None) -> State:
    try:
        game.check_options(options)
        if "people" in game.option_names:
            options = {**options, "people": [at for at, seat in enumerate(seats) if seat.kind == HUMAN]}
        return game.new(len(seats), seed, **options)
    except ValueError as error:
        raise RefusedError(422, str(error)) from None


def sit(table: StoredTable, name: str, token_hash: str, host: bool, deck: Deck | None) -> StoredTable:
    free = next((number for number, seat in enumerate(table.seats) if seat.name is None), None)
    if free is None:
        raise RefusedError(409, "Every seat at this table is taken.")
    if deck is not None:
        table = choose_deck(table, free, deck)
    return _changed(table.with_seat(free, name=name, token_hash=token_hash, host=host))


def choose_deck(table: StoredTable, number: int, deck: Deck) -> StoredTable:
    _check(table, number)
    options = table.state.record.options
    if "decks" not in options:
        raise RefusedError(422, f"deck: nobody brings one to {table.state.game.title}.")
    decks = [deck if at == number else each for at, each in enumerate(options["decks"])]
    return _dealt_again(table, table.seats, {**options, "decks": decks})


def set_kind(table: StoredTable, numbers: Sequence[int], kind: str) -> StoredTable:
    """Open some seats, or give them to bots. Whoever sat there leaves, and takes a custom deck along."""
    _check(table, *numbers)
    seats = list(table.seats)
    for number, seat in zip(numbers, new_seats([kind] * len(numbers), seats), strict=True):
        seats[number] = seat
    order = [None if at in numbers and seat.token_hash else at for at, seat in enumerate(table.seats)]
    return _reseated(table, seats, order)


def fill(table: StoredTable, kind: str) -> StoredTable:
    if kind == HUMAN:
        raise RefusedError(422, f"kind: the seats are filled with bots, which are {', '.join(bots.LEVELS)}.")
    return set_kind(table, [number for number, seat in enumerate(table.seats) if not seat.is_filled], kind)


def add_seat(table: StoredTable) -> StoredTable:
    _check(table)
    return _reseated(table, [*table.seats, Seat(HUMAN)], [*range(len(table.seats)), None])


def remove_seat(table: StoredTable, number: int) -> StoredTable:
    _check(table, number)
    kept = [at for at in range(len(table.seats)) if at != number]
    return _reseated(table, [table.seats[at] for at in kept], [*kept])


def rematch_seats(table: StoredTable, asker: int) -> list[Seat]:
    """The same seats, kept for the same tokens. Whoever asks first is there already, and is the host."""
    return [
        Seat(seat.kind, seat.name, seat.token_hash, at == asker, at == asker, take_hits=seat.take_hits)
        if seat.kind == HUMAN
        else seat
        for at, seat in enumerate(table.seats)
    ]


def arrive(table: StoredTable, token_hash: str) -> StoredTable:
    """Take the seat that a rematch has kept."""
    for number, seat in enumerate(table.seats):
        if seat.token_hash == token_hash:
            return table if seat.ready else _changed(table.with_seat(number, ready=True))
    raise RefusedError(409, "Your seat in the rematch has gone to someone else.")


def _check(table: StoredTable, *numbers: int) -> None:
    if table.started:
        raise RefusedError(409, "Play has started, so the seats and decks are settled.")
    if any(not 0 <= number < len(table.seats) for number in numbers):
        raise RefusedError(404, "There is no such seat.")


def _reseated(table: StoredTable, seats: Sequence[Seat], order: list[int | None]) -> StoredTable:
    state = table.state
    return _dealt_again(table, seats, state.game.reseat(state.record.options, order))


def _dealt_again(table: StoredTable, seats: Sequence[Seat], options: Mapping[str, Any]) -> StoredTable:
    # Someone playing alone may have chosen the seed, and so would know the cards of whoever joins.
    alone = sum(seat.kind == HUMAN for seat in seats) < 2
    state = deal(table.state.game, seats, options, table.state.record.seed if alone else None)
    return _changed(replace(table, seats=tuple(seats), state=state, fresh_from=()))


def _changed(table: StoredTable) -> StoredTable:
    return replace(table, since=now(), updated=now())
