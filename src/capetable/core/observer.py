"""`Observer` and `Encoding`, the base classes that turn what a seat knows into numbers for the adapters."""

from __future__ import annotations

import random
from abc import abstractmethod
from collections.abc import Iterable, Mapping
from typing import Any, ClassVar, Final

from capetable.core.game import Game
from capetable.core.layout import Layout
from capetable.core.state import State
from capetable.core.view import View

# The `partial` of a decision in which nothing has been picked yet.
NOTHING_PICKED: Final = 0


class Encoding:
    """One seat's decision, ready to be written into bytes that are all 0."""

    def __init__(self, choices: list[int]) -> None:
        # One for each row of features. It is an action, or else it is negative, and stands for a part of one. Then
        # it is the `partial` of the next encoding.
        self.choices = choices

    @abstractmethod
    def write_observation(self, out: bytearray, start: int) -> None: ...

    @abstractmethod
    def write_features(self, out: bytearray, start: int) -> None:
        """Writes a row for each of the choices."""


class Observer:
    # Not an ABC, for the same reason as `State`.

    usual_players: ClassVar[int] = 2
    # The options that OpenSpiel takes as parameters, with their defaults. "" and False leave the choice to the game.
    parameters: ClassVar[Mapping[str, str | bool]] = {}

    def __init__(self, game: Game, view: View, actions: int, words: list[str]) -> None:
        """`view` is of any game with the same `sizes` as those that will be observed."""
        self.game = game
        self.example = view
        # How many action numbers the engine has.
        self.actions = actions
        # What each column of a card's description counts.
        self.words = words
        self.observation = Layout()
        self.features = Layout()

    @staticmethod
    @abstractmethod
    def sizes(view: View) -> tuple[int, ...]:
        """All that an observation's shape depends on, such as the number of players."""

    def split(self, observation: Any) -> dict[str, Any]:
        return self.observation.split(observation)

    def split_features(self, action_features: Any) -> dict[str, Any]:
        return self.features.split(action_features)

    @abstractmethod
    def encode(self, view: View, partial: int) -> Encoding: ...

    def encode_state(self, state: State, seat: int, partial: int) -> Encoding:
        """Encodes a seat's view. A game may skip the copy that a view makes, so write it before the next move."""
        return self.encode(state.view(seat), partial)

    def varied_options(self, players: int, chance: random.Random) -> dict[str, Any]:
        """The options of `game.new` that a training environment draws anew for each game, unless they are given."""
        return {}

    def progress(self, state: State, seat: int) -> float:
        """How well a seat is doing, by public facts. A shaped reward is its change, which must stay between ±1."""
        return 0.0

    def text(self, view: View) -> str:
        status = "".join([phrase["text"] for phrase in view.controls()["status"]])
        return "\n".join([*self._lines(view.data()), status])

    @abstractmethod
    def _lines(self, table: Any) -> Iterable[str]: ...

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.game, self.example)


def returns(state: State) -> list[float]:
    """Gives each seat's reward: 1 for a win and -1 for a co-operative loss. Among rivals, rewards sum to 0."""
    seats = range(state.players)
    if state.outcome is None:
        return [0.0 for _ in seats]
    winners = state.outcome.winners
    if state.game.cooperative:
        return [1.0 if winners else -1.0 for _ in seats]
    return [1.0 if seat in winners else -len(winners) / (state.players - 1) + 0.0 for seat in seats]
