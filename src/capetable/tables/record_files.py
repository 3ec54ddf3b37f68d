"""A record as a file: a save, with its players' names and its bots' levels beside it."""

import json
from typing import Final, NamedTuple

from pydantic import TypeAdapter, ValidationError

from capetable import bots
from capetable.core.canonical import canonical
from capetable.core.errors import SaveError, faults
from capetable.core.events import player
from capetable.core.saves import check_save
from capetable.core.state import State
from capetable.core.text_files import binary_kind, decode
from capetable.games import GAMES, game
from capetable.tables import record_limits
from capetable.tables.guests import is_guest_name
from capetable.tables.limits import RECORD_BYTES
from capetable.tables.names import Name
from capetable.tables.table import HUMAN

_NAMES: Final = TypeAdapter(list[Name])


class RecordFile(NamedTuple):
    state: State
    names: list[str]
    # For each seat, "human", a bot's level, or a guest bot's name.
    seats: list[str]

    def text(self) -> str:
        """`game.load` ignores the names and the seats."""
        seats = {"seats": self.seats} if set(self.seats) != {HUMAN} else {}
        return canonical({"names": self.names, **seats, **self.state.save_data()})


def read_record(content: bytes, any_length: bool = False) -> RecordFile:
    """Open a record or a save of any game, or raise a `SaveError` that says why not.

    `any_length` is for a game that no table will hold.
    """
    data = _parse(content, any_length)
    save = check_save(data)
    if save["game"] not in GAMES:
        raise SaveError(f"This is a record of {save['game'][:60]!r}. This Capetable has: {', '.join(GAMES)}.")
    state = game(save["game"]).resume(save)
    assert isinstance(data, dict)
    return RecordFile(state, _names(data.get("names"), state.players), _seats(data.get("seats"), state.players))


def _parse(content: bytes, any_length: bool) -> object:
    if len(content) > RECORD_BYTES:
        raise SaveError("This is not a Capetable record: it is over 4 MB.")
    text = decode(content)
    if binary_kind(content) or "\0" in text:
        raise SaveError("This is not a Capetable record: it is not text.")
    if not text.strip():
        raise SaveError("This is not a Capetable record: it is empty.")
    try:
        data = json.loads(text)
        excess = record_limits.file_over_limit(data) if isinstance(data, dict) and not any_length else None
        if excess is None:
            # JSON can spell half of a surrogate pair, which could never be stored or sent.
            json.dumps(data, ensure_ascii=False, allow_nan=False).encode()
    except UnicodeError:
        raise SaveError("This record is damaged: it holds half of a character.") from None
    except (ValueError, RecursionError) as error:
        if text.lstrip().startswith("{"):
            raise SaveError(f"This record is damaged, or cut short: it is not whole JSON ({error}).") from None
        raise SaveError("This is not a Capetable record: it is not JSON.") from None
    if excess is not None:
        raise SaveError(f"This record is larger than a game can be: {excess}.")
    return data


def _names(given: object, players: int) -> list[str]:
    if given is None:
        return [player(seat)["text"] for seat in range(players)]
    if isinstance(given, list) and len(given) != players:
        raise SaveError(f"This record’s names are damaged: it has {len(given)} for {players} players.")
    try:
        return _NAMES.validate_python(given)
    except ValidationError as error:
        raise SaveError(f"This record’s names are damaged: {faults(error.errors())[0]}.") from None


def _seats(given: object, players: int) -> list[str]:
    if given is None:
        return [HUMAN] * players
    kinds = [HUMAN, *bots.LEVELS]
    if (
        not isinstance(given, list)
        or len(given) != players
        or not all(kind in kinds or is_guest_name(kind) for kind in given)
    ):
        choices = f"one of {', '.join(kinds)}, or a guest bot’s name"
        raise SaveError(f"This record’s seats are damaged: each of the {players} must be {choices}.")
    return given
