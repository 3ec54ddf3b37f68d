"""`Observer`, which encodes a view as numbers and text for the adapters. It reads only `View.data()`."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from math import prod
from pkgutil import resolve_name
from typing import Any, ClassVar, Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from capetable.core.game import Game
from capetable.core.state import State
from capetable.core.view import View

Numbers = NDArray[np.float32]
# Counts are clipped to this, so that the observation space is bounded.
MAX_COUNT: Final = 255


class Field(NamedTuple):
    shape: tuple[int, ...]
    meaning: str


class Observer(ABC):
    usual_players: int
    # The options that OpenSpiel takes as parameters, with their defaults. "" and False leave the choice to the game.
    parameters: ClassVar[Mapping[str, str | bool]] = {}
    actions: int
    fields: dict[str, Field]

    def __init__(self, game: Game, state: State) -> None:
        """`state` is any game with the same players and options as the games that will be observed."""
        catalogue: Any = game.catalogue()
        self.cards: dict[str, Any] = catalogue["cards"]
        self.players = state.players

    @property
    def size(self) -> int:
        return sum(prod(field.shape) for field in self.fields.values())

    def split(self, numbers: Numbers) -> dict[str, Numbers]:
        """The fields of a flat observation, by name. They share its memory."""
        parts, start = {}, 0
        for name, field in self.fields.items():
            parts[name] = numbers[start : start + prod(field.shape)].reshape(field.shape)
            start += prod(field.shape)
        return parts

    def numbers(self, view: View) -> Numbers:
        numbers = np.zeros(self.size, np.float32)
        self._fill(self.split(numbers), view.data())
        return numbers.clip(0, MAX_COUNT)

    def text(self, view: View) -> str:
        status = "".join(phrase["text"] for phrase in view.controls()["status"])
        return "\n".join([*self._lines(view.data()), status])

    def _names(self, cards: Iterable[str]) -> str:
        return ", ".join(self.cards[card]["name"] for card in cards) or "none"

    @abstractmethod
    def _fill(self, parts: Mapping[str, Numbers], table: Any) -> None: ...

    @abstractmethod
    def _lines(self, table: Any) -> Iterable[str]: ...


def observer_of(game: type[Game]) -> type[Observer]:
    if game.observer_class is None:
        raise ValueError(f"{game.title} has no observer, so it cannot be an environment.")
    found: type[Observer] = resolve_name(game.observer_class)
    return found


def numbered(names: Iterable[Any]) -> dict[Any, int]:
    return {name: number for number, name in enumerate(names)}


def mark(row: Numbers, *places: int | None) -> None:
    """Adds one at each of the indices, skipping None."""
    for place in places:
        if place is not None:
            row[place] += 1


def returns(state: State) -> list[float]:
    """Gives each seat's reward: 1 for a win and -1 for a co-operative loss. Among rivals, rewards sum to 0."""
    seats = range(state.players)
    if state.outcome is None:
        return [0.0 for _ in seats]
    winners = state.outcome.winners
    if state.game.cooperative:
        return [1.0 if winners else -1.0 for _ in seats]
    return [1.0 if seat in winners else -len(winners) / (state.players - 1) + 0.0 for seat in seats]
