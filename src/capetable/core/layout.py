"""`Layout` names the fields of a flat array of bytes, and the functions here write counts into one."""

from math import prod
from typing import Any, Final, NamedTuple

MAX_COUNT: Final = 255


class Field(NamedTuple):
    start: int
    shape: tuple[int, ...]
    meaning: str


class Layout:
    def __init__(self) -> None:
        self.fields: dict[str, Field] = {}
        self.size = 0

    def add(self, name: str, shape: tuple[int, ...], meaning: str) -> int:
        """Appends a field, and returns where it starts."""
        start = self.size
        self.fields[name] = Field(start, shape, meaning)
        self.size += prod(shape)
        return start

    def split(self, array: Any) -> dict[str, Any]:
        """Cuts the last axis of an array or a tensor into its fields, which share its memory."""
        if array.shape[-1] != self.size:
            raise ValueError(f"This array has {array.shape[-1]} numbers in its last axis, not {self.size}.")
        return {
            name: array[..., field.start : field.start + prod(field.shape)].reshape(*array.shape[:-1], *field.shape)
            for name, field in self.fields.items()
        }


def put(out: bytearray, at: int, count: int) -> None:
    """Writes a count where there is still a 0."""
    if count > 0:
        out[at] = count if count < MAX_COUNT else MAX_COUNT


def mark(out: bytearray, at: int, holds: bool) -> None:
    if holds:
        out[at] = 1


def add(out: bytearray, at: int) -> None:
    count = out[at]
    if count < MAX_COUNT:
        out[at] = count + 1


def add_each(out: bytearray, start: int, offsets: list[int]) -> None:
    # `add` is inlined here, because this loop is most of the cost of an observation.
    for offset in offsets:
        count = out[start + offset]
        if count < MAX_COUNT:
            out[start + offset] = count + 1
