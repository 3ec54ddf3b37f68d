"""Guest bots: the operator's own classes, which `capetable serve --bot` offers beside the levels.

A seat holds only a guest's name. Which code that name stands for is known from the command line alone.
"""

import re
from collections.abc import Hashable
from typing import Final, Protocol

from capetable import bots
from capetable.core.game import Game
from capetable.core.view import View
from capetable.tables.table import HUMAN

NAME_RULE: Final = "up to 24 letters, digits, dots, dashes and underscores, the first a letter or a digit"
_NAME: Final = re.compile(r"[A-Za-z0-9][A-Za-z0-9._-]{0,23}")


class Guests(Protocol):
    """`server/workers` implements it."""

    def names(self, game: str | None = None) -> list[str]:
        """The guests that this server offers: all of them, or those that play one game."""

    async def choose(
        self, name: str, place: Hashable, game: Game, view: View, seed: int, bots_only: bool = False
    ) -> tuple[int, str | None] | None:
        """A legal action and a remark. It is None if the guest failed or is not offered, which the operator is told.

        Each `place` has a bot of its own, which is made with the first `seed`. A table with `bots_only` gives way.
        """


def is_guest(kind: str) -> bool:
    return kind != HUMAN and kind not in bots.LEVELS


def is_guest_name(name: object) -> bool:
    return isinstance(name, str) and bool(_NAME.fullmatch(name)) and is_guest(name.lower())
