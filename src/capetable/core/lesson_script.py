"""The script of a guided first game: a fixed deal, both seats' moves, and what to tell the learner."""

from collections.abc import Mapping
from typing import Final, NamedTuple, NotRequired

from typing_extensions import TypedDict

LEARNER: Final = 0
BOT: Final = 1


class Tip(TypedDict):
    """Something to read before going on. `at` is the `data-at` of the thing that it is about."""

    text: str
    at: str | None
    idea: NotRequired[int]


class Turn(NamedTuple):
    seat: int
    # As `View.describe` words it.
    move: str
    # For the learner, what to say at each pick. For the bot, one line to show while it moves, or none.
    words: tuple[str, ...]


class Idea(NamedTuple):
    title: str


class Lesson(NamedTuple):
    minutes: int
    seed: int
    options: Mapping[str, object]
    # The level of the bot, which plays for itself once the script is over or left.
    bot: str
    # Tips go with the learner's next move. Those after the last move close the lesson. Where both seats choose
    # at once the bot comes first, since it waits for nobody.
    script: tuple[Idea | Tip | Turn, ...]


def tip(text: str, at: str | None = None) -> Tip:
    return {"text": text, "at": at}


def you(move: str, *words: str) -> Turn:
    return Turn(LEARNER, move, words)


def bot(move: str, words: str = "") -> Turn:
    return Turn(BOT, move, (words,) if words else ())
