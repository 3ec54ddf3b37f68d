"""`View`, the interface to what one seat may know, and the types of the moves and prompts sent to the page."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Any, NotRequired

from typing_extensions import TypedDict

from capetable.core.canonical import canonical
from capetable.core.events import Phrase


class Preview(TypedDict):
    """What an action would do to one thing on the table."""

    at: str
    fate: str
    sure: bool
    harms_you: bool


class Move(TypedDict):
    """A legal action, with the things to touch, in order, that make it."""

    id: int
    label: str
    picks: list[str]
    # A secondary use, such as discarding the card. The page ignores it when it fills in a step that has one choice.
    aside: NotRequired[bool]
    previews: NotRequired[list[Preview]]
    # Likely mistakes, which the page points out before the move is made.
    warnings: NotRequired[list[str]]
    # The warning for a move that loses on the spot. The table always asks before it makes one.
    loses: NotRequired[str]
    # Something that can be done at any time, and that the game is not waiting for.
    free: NotRequired[bool]


class Guide(TypedDict):
    """What to tell a player who has touched `after` so far. A `*` there stands for any pick."""

    after: list[str]
    ask: str
    why_not: dict[str, str]


class Plan(TypedDict):
    """Moves that the table offers as one tap. The page makes them in order, and stops if anything else happens."""

    actions: list[int]
    # What they do and cost, and the words on the button that accepts them.
    text: str
    button: str


class Controls(TypedDict):
    status: list[Phrase]
    guides: list[Guide]
    # The words on the picks that are buttons, not things on the table.
    buttons: dict[str, str]
    # An action that the table offers to fill in, where a choice takes many picks.
    suggested: NotRequired[int]
    plan: NotRequired[Plan]


class View(ABC):
    """All that a seat may know. It is built from what may be seen, never by removing what may not."""

    seat: int | None
    actions: list[int]
    # Whether `for_people` has left anything out of this view.
    forgetful = False

    def to_json(self) -> str:
        return canonical(self.data())

    @abstractmethod
    def describe(self, action: int) -> str:
        """One of this seat's legal actions, in words."""

    def describe_in_full(self, action: int) -> str:
        """Like `describe`, but it also says whose each thing is, for a reader who does not see the table."""
        return self.describe(action)

    @abstractmethod
    def data(self) -> Mapping[str, object]:
        """The whole view as JSON data."""

    def data_sharing(self, spectator: Callable[[], Any]) -> Mapping[str, object]:
        """Equal to `data`. A game whose data is large can take its open parts from a spectator's, to save time.

        `spectator` gives `view(None).for_people().data()` for the same position.
        """
        return self.data()

    @abstractmethod
    def refusal(self, action: int) -> str:
        """Why an action that is not among `actions` is illegal."""

    @abstractmethod
    def moves(self) -> list[Move]: ...

    @abstractmethod
    def controls(self) -> Controls: ...

    @abstractmethod
    def rate_actions(self) -> list[float]:
        """The game's heuristics: a score for each of `actions`, higher for better."""

    def rated_best(self) -> int:
        scores = self.rate_actions()
        return self.actions[scores.index(max(scores))]

    @abstractmethod
    def reason(self, action: int) -> str:
        """Argues for a legal action, in a sentence or two of facts that this view and the rules show."""

    def remark(self, action: int) -> str | None:
        """What a player who follows those heuristics would tell the table while making this move."""
        return None

    def hit(self) -> int | None:
        """The action that takes a hit, if this seat is being asked about one that the table may take for it."""
        return None

    def for_people(self) -> View:
        """The view without what the rules expect a person to remember unaided."""
        return self

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and self.data() == other.data()

    def __hash__(self) -> int:
        return hash(self.to_json())
