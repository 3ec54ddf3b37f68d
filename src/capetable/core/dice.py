"""The random number generator. It is part of the state, so a seed gives the same game, compiled or not."""

from __future__ import annotations

from hashlib import sha256
from struct import Struct
from typing import Any, Final

WORD: Final = 0xFFFFFFFF
_FOUR_WORDS: Final = Struct(">4I").unpack_from


class Dice:
    """The sfc32 generator. Four 32-bit words are cheap to copy, and too many to guess from a hand."""

    def __init__(self, a: int, b: int, c: int, d: int) -> None:
        self.a = a
        self.b = b
        self.c = c
        self.d = d

    def copy(self) -> Dice:
        return Dice(self.a, self.b, self.c, self.d)

    def words(self) -> list[int]:
        return [self.a, self.b, self.c, self.d]

    def word(self) -> int:
        b = self.b
        c = self.c
        self.d = count = (self.d + 1) & WORD
        result = (self.a + b + count) & WORD
        self.a = b ^ (b >> 9)
        self.b = (c + (c << 3)) & WORD
        self.c = (((c & 0x7FF) << 21 | c >> 11) + result) & WORD
        return result

    def below(self, bound: int) -> int:
        """Returns a number from 0 to `bound - 1`. For small bounds the bias is under one in ten million."""
        return self.word() % bound

    def shuffle(self, items: list[Any]) -> None:
        # `word` is inlined here, because shuffling is most of the cost of setting up or sampling a game.
        a, b, c, d = self.a, self.b, self.c, self.d
        size = len(items)
        while size > 1:
            d += 1
            word = (a + b + d) & WORD
            a = b ^ (b >> 9)
            b = (c + (c << 3)) & WORD
            c = (((c & 0x7FF) << 21 | c >> 11) + word) & WORD
            # Each random word is used for two swaps.
            last = size - 1
            other = word % size
            items[last], items[other] = items[other], items[last]
            other = word // size % last
            size -= 2
            items[size], items[other] = items[other], items[size]
        self.a, self.b, self.c, self.d = a, b, c, d & WORD


def seeded(seed: int) -> Dice:
    a, b, c, d = _FOUR_WORDS(sha256(str(seed).encode()).digest())
    return Dice(a, b, c, d)
