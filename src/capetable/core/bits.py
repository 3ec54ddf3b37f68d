"""Helpers for sets of small numbers. Most are held as bit masks, which are cheap to copy."""

from functools import lru_cache
from typing import Final

# Masks below this are looked up in a table.
_SMALL: Final = 1 << 12


def each(mask: int) -> list[int]:
    """Lists the numbers in a mask, lowest first. The list is shared, so do not change it."""
    return _SMALL_LISTS[mask] if 0 <= mask < _SMALL else _bits(mask)


@lru_cache(maxsize=20_000)
def _bits(mask: int) -> list[int]:
    bits = []
    while mask:
        low = mask & -mask
        bits.append(low.bit_length() - 1)
        mask ^= low
    return bits


def _table(size: int) -> list[list[int]]:
    lists: list[list[int]] = [[]]
    for number in range(size.bit_length() - 1):
        lists += [[*lower, number] for lower in lists]
    return lists


_SMALL_LISTS: Final = _table(_SMALL)
# The same as `each` for a mask of up to eight bits, such as of seats, without the cost of a call.
FEW: Final = _SMALL_LISTS[:256]


def holds(numbers: list[int], wanted: int) -> bool:
    """The same as `wanted in numbers`. Compiled, this loop is several times as fast."""
    for number in numbers:  # noqa: SIM110 - `any` is slow in pure Python
        if number == wanted:
            return True
    return False


def first_from(mask: int, start: int) -> int:
    """Returns the first number in a mask from `start` upwards, wrapping round to the lowest."""
    mask = mask >> start << start or mask
    return (mask & -mask).bit_length() - 1
