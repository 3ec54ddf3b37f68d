"""Finds where a game stands in its lesson's script, and the page to show the learner there.

Nothing about it is stored. A game is in its lesson for as long as its seed and its moves are the script's.
"""

import threading
from typing import NamedTuple

from cachetools import LRUCache, cached
from typing_extensions import TypedDict

from capetable.core.game import Game
from capetable.core.lesson_script import BOT, LEARNER, Idea, Tip, Turn
from capetable.core.state import State


class Page(TypedDict):
    """What a lesson shows the learner at one moment."""

    ideas: list[str]
    idea: int
    tips: list[Tip]
    # The learner's move, and the text for each of its picks. While the bot moves, None and a line about that.
    action: int | None
    words: list[str]
    last: bool


class Step(NamedTuple):
    seat: int
    action: int
    page: Page


def lesson_step(state: State) -> Step | None:
    """Finds a game's step in its lesson. After the script, the last page stays until the learner moves again."""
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


# The key is the pack's digest, so that the cache keeps no pack in memory.
@cached(LRUCache(8), key=lambda game: game.pack.digest, lock=threading.Lock())
def steps(game: Game) -> list[Step]:
    """Plays the script, and lists its steps and the last page. It is empty if the pack gives another deal."""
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
