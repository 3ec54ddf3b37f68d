"""`Evaluator`, the interface that gives the search its candidate moves, rollout policy and chances of winning."""

from __future__ import annotations

from abc import ABC, abstractmethod

from capetable.core.state import State
from capetable.core.view import View


class Evaluator(ABC):
    """An evaluator is given only worlds sampled from a view, never the real game."""

    @abstractmethod
    def shortlist(self, view: View) -> dict[int, float]:
        """The actions worth searching. The first is the best by a quick rating.

        Each has its handicap: its chance of winning less the first's, by that rating, so 0 or below.
        """

    @abstractmethod
    def plausible(self, view: View) -> list[int]:
        """Lists the actions that a beginner might take: none is absurd, and each brings the end nearer."""

    @abstractmethod
    def handicap(self, view: View, action: int) -> float:
        """Returns the handicap, as `shortlist` defines it, of any legal action."""

    @abstractmethod
    def rollout_action(self, world: State, seat: int) -> int:
        """Quickly picks a reasonable move for a waiting seat, using only what that seat could know."""

    @abstractmethod
    def options(self, world: State, seat: int) -> list[int]:
        """The few moves worth trying deeper in the tree. The first is the `rollout_action`."""

    @abstractmethod
    def horizon(self, world: State) -> int:
        """The `clock` at which a playout from here stops."""

    @abstractmethod
    def clock(self, world: State) -> int:
        """Measures how far the game has come. It is -1 in the middle of something that `chance` cannot judge."""

    @abstractmethod
    def chance(self, world: State, seat: int) -> float:
        """The seat's chance of winning. A draw is shared."""

    def guess(self, world: State, seat: int) -> None:  # noqa: B027 - an even deal will do for most games
        """Deals a new world's hidden cards again, in the way that the seat should expect from how people play."""

    def prior_rounds(self, usual: float) -> float:
        """How many rounds of evidence the heuristics count for, on top of their handicap."""
        return usual

    def rounds_between_pruning(self, view: View, usual: int) -> int:
        """The number of rounds between prunings. It can be lower where playouts involve little chance."""
        return usual

    def narrows(self) -> bool:
        """Whether the search drops the trailing moves as its budget runs out, which suits a long shortlist."""
        return False

    def involved_chance(self, start: State, end: State) -> bool:
        """Whether a playout could end differently in another world. If not, the search plays it only once."""
        return True

    def remark(self, view: View, action: int) -> str | None:
        """What a bot says when it does not simply follow the heuristics."""
        return view.remark(action)
