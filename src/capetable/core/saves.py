"""Reads and writes saves: versioned JSON that includes its pack, so later changes to cards cannot break it."""

import json
from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Any, Final

from pydantic import FailFast, Field, StrictInt, StrictStr, TypeAdapter, ValidationError
from typing_extensions import TypedDict

from capetable.core.errors import SaveError, faults
from capetable.core.text_files import decode

FORMAT: Final = 2

# A record's entries other than actions: a seat gave up, or passed between a person and a bot.
CONCEDE: Final = -1
TO_BOT: Final = -2
TO_PERSON: Final = -3
# This and all below it: a seat flipped the switch whose number is the distance from here.
SWITCH: Final = -4

Count = Annotated[StrictInt, Field(ge=0)]
# Pairs of a condition and the fault to report if it is false. A check may rely on those before it.
Checks = Iterator[tuple[bool, str]]


class NewerSaveError(SaveError):
    """Nothing is wrong with the save: this Capetable is too old for it."""


class Save(TypedDict):
    format: Annotated[StrictInt, Field(ge=1)]
    game: str
    players: Count
    options: dict[str, Any]
    # The seed is text, since JavaScript would round a number this long. A sampled state has none.
    seed: Annotated[str, Field(pattern=r"^-?[0-9]{1,200}$")] | None
    pack: dict[str, Any]
    # Seat, action, and how many events there were before it.
    actions: Annotated[list[tuple[Count, Annotated[StrictInt, Field(gt=-(2**31), lt=2**31)], Count]], FailFast()]
    # Listing every fault of a long record would take seconds.
    events: Annotated[list[Annotated[tuple[StrictInt | StrictStr, ...], Field(min_length=2), FailFast()]], FailFast()]
    snapshot: dict[str, Any]


_SAVE: Final = TypeAdapter(Save)


def fields(source: object, names: Iterable[str]) -> dict[str, object]:
    return {name: getattr(source, name) for name in names}


def assign(target: object, values: Mapping[str, object]) -> None:
    for name, value in values.items():
        setattr(target, name, value)


def require(checks: Checks) -> None:
    """Raise a `ValueError` that names the first fault."""
    for holds, fault in checks:
        if not holds:
            raise ValueError(fault)


def read_save(text: str | bytes) -> Save:
    if not isinstance(text, str | bytes | bytearray):
        raise SaveError(f"A save is text, not a {type(text).__name__}. To open a file, read it and pass what it holds.")
    try:
        data = json.loads(text.removeprefix("\ufeff") if isinstance(text, str) else decode(text))
    except (ValueError, RecursionError) as error:
        raise SaveError(f"This is not a Capetable save: it is not JSON ({error}).") from None
    return check_save(data)


def check_save(data: object) -> Save:
    if not isinstance(data, dict) or not isinstance(data.get("format"), int):
        raise SaveError("This is not a Capetable save: it names no format.")
    if data["format"] > FORMAT:
        raise NewerSaveError(
            f"This save has format {data['format']}, and this Capetable reads up to {FORMAT}. Upgrade to open it."
        )
    try:
        return _SAVE.validate_python(data)
    except ValidationError as error:
        raise SaveError(f"This save is damaged: {faults(error.errors())[0]}.") from None
