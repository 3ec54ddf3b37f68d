"""A guided first game: a fixed deal, a script of every seat's moves, and what to tell the learner on the way.

Nothing about it is stored. A game is in its lesson for as long as its seed and its moves are the script's.
"""

import threading
from collections.abc import Mapping
from typing import TYPE_CHECKING, Final, NamedTuple, NotRequired

from cachetools import LRUCache, cached
from typing_extensions import TypedDict

if TYPE_CHECKING:
    from capetable.core.game import Game
    from capetable.core.state import State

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


class Page(TypedDict):
    """A lesson at one moment."""

    ideas: list[str]
    idea: int
    tips: list[Tip]
    # The learner's move, with words for each of its picks; or none, with words to watch the bot by.
    action: int | None
    words: list[str]
    last: bool


class Step(NamedTuple):
    seat: int
    action: int
    page: Page


def tip(text: str, at: str | None = None) -> Tip:
    return {"text": text, "at": at}


def you(move: str, *words: str) -> Turn:
    return Turn(LEARNER, move, words)


def bot(move: str, words: str = "") -> Turn:
    return Turn(BOT, move, (words,) if words else ())


def step_of(state: "State") -> Step | None:
    """Where a game stands in its lesson. After the script, that is a last page until the learner moves again."""
    record, lesson = state.record, state.game.lesson
    if lesson is None or record.seed != lesson.seed or record.players != 2:
        return None
    if any(record.options.get(name) != value for name, value in lesson.options.items()):
        return None
    if not steps(state.game):
        return None
    *script, closing = steps(state.game)
    played = record.actions
    if any((step.seat, step.action) != move[:2] for step, move in zip(script, played, strict=False)):
        return None
    if len(played) < len(script):
        return script[len(played)]
    return None if any(seat == LEARNER for seat, _, _ in played[len(script) :]) else closing


# By digest, so that it keeps no pack alive.
@cached(LRUCache(8), key=lambda game: game.pack.digest, lock=threading.Lock())
def steps(game: "Game") -> list[Step]:
    """The script as actions, and then the last page. Empty if the game's pack deals it differently."""
    lesson = game.lesson
    assert lesson is not None
    try:
        state = game.new(2, lesson.seed, **lesson.options)
    except ValueError:
        return []
    ideas = [line.title for line in lesson.script if isinstance(line, Idea)]
    page: Page = {"ideas": ideas, "idea": 0, "tips": [], "action": None, "words": [], "last": False}
    found = []
    for line in lesson.script:
        if isinstance(line, Idea):
            page["idea"] = ideas.index(line.title)
        elif not isinstance(line, Turn):
            page["tips"].append({**line, "idea": page["idea"]})
        else:
            view = state.view(line.seat)
            action = next((each for each in view.actions if view.describe(each) == line.move), None)
            if action is None:
                return []
            state.apply(line.seat, action)
            if line.seat == LEARNER:
                found.append(Step(LEARNER, action, {**page, "action": action, "words": list(line.words)}))
                page = {**page, "tips": []}
            else:
                page["words"] = list(line.words) or page["words"]
                found.append(Step(BOT, action, {**page, "tips": []}))
    return [*found, Step(LEARNER, -1, {**page, "words": [], "last": True})]
