"""Turns a view into the arrays that the environments give, and a policy's picks among them into an action."""

from collections.abc import Callable
from operator import index
from typing import SupportsIndex

from capetable.adapters import NEEDS_EXTRA

try:
    import numpy as np
    from numpy.typing import NDArray
except ImportError as error:
    raise ImportError(NEEDS_EXTRA.format("arrays")) from error

from capetable.adapters.setting import VERSION, observer_for
from capetable.core.errors import IllegalAction
from capetable.core.observer import NOTHING_PICKED, Observer
from capetable.core.state import State
from capetable.core.view import View

# Public: docs/research.md.
__all__ = ["VERSION", "Decision", "choose", "encode"]

Bytes = NDArray[np.uint8]


class Decision:
    """A seat's `observation`, and a row of `action_features` for each of its `count` choices."""

    def __init__(self, view: View, rows: int | None = None) -> None:
        if not isinstance(view, View):
            raise TypeError(f"Give a view, such as state.view(seat), and not a {type(view).__name__}.")
        if view.seat is None:
            raise ValueError("A spectator has no arrays: give the view of a seat.")
        if rows is not None and rows < 2:
            raise ValueError(f"rows must be 2 or more, not {rows!r}.")
        self.observer = observer_for(view)
        self._view = view
        self._rows = rows
        self._encode(NOTHING_PICKED)

    def pick(self, row: SupportsIndex) -> int | None:
        """Returns the action of a row. If more must be picked first, it returns None and the arrays change."""
        try:
            number = index(row)
        except TypeError:
            raise TypeError(f"Give one row's number, such as scores.argmax(), and not {row!r}.") from None
        if not 0 <= number < self.count:
            raise IllegalAction(f"There is no row {number}: this decision has {self.count} choices, counted from 0.")
        if number == self.count - 1 and len(self._choices) > self.count:
            self._show(self._choices[number:], self._features[number:])
        elif self._choices[number] < 0:
            self._encode(self._choices[number])
        else:
            return self._choices[number]
        return None

    def _encode(self, partial: int) -> None:
        encoding = self.observer.encode(self._view, partial)
        width = self.observer.features.size
        observation, features = bytearray(self.observer.observation.size), bytearray(len(encoding.choices) * width)
        encoding.write_observation(observation, 0)
        encoding.write_features(features, 0)
        self.observation: Bytes = np.frombuffer(observation, np.uint8)
        self._show(encoding.choices, np.frombuffer(features, np.uint8).reshape(-1, width))

    def _show(self, choices: list[int], features: Bytes) -> None:
        self._choices, self._features = choices, features
        self.count = min(len(choices), self._rows or len(choices))
        self.action_features: Bytes = features
        if self._rows is not None:
            # With too many choices, the last row stays empty, and stands for those that do not fit.
            shown = self.count - (len(choices) > self.count)
            self.action_features = np.zeros((self._rows, features.shape[1]), np.uint8)
            self.action_features[:shown] = features[:shown]


def encode(view: View, rows: int | None = None) -> Decision:
    """`rows` fixes the number of rows, as the Gymnasium environment does."""
    return Decision(view, rows)


def choose(view: View, policy: Callable[[Decision], SupportsIndex], rows: int | None = None) -> int:
    """Asks a policy for rows until they make an action."""
    decision = Decision(view, rows)
    if not decision.count:
        raise ValueError("This view has no legal action: give the view of a seat in state.waiting.")
    while (action := decision.pick(policy(decision))) is None:
        pass
    return action


def observation_of(observer: Observer, state: State, seat: int) -> NDArray[np.float32]:
    out = bytearray(observer.observation.size)
    observer.encode_state(state, seat, NOTHING_PICKED).write_observation(out, 0)
    return np.frombuffer(out, np.uint8).astype(np.float32)
