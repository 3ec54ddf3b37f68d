"""Finds the moves that lose on the spot. They are tried in worlds sampled from a view, so no secret is read."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from capetable.core.state import State
    from capetable.core.view import View

# A move must lose in this many worlds. Most are cleared by the first.
WORLDS: Final = 8


def losing_moves(view: View, suspects: list[int]) -> dict[int, str]:
    """The warning for each of the `suspects` that loses. They are legal actions of the view."""
    world = cache(lambda seed: view.game.sample(view, seed))
    found = {}
    for action in suspects:
        ends: list[State] = []
        while len(ends) < WORLDS:
            assert view.seat is not None
            end = world(len(ends)).clone()
            end.rush(view.seat, action)
            if not (reason := end.loss(view.seat)):
                break
            ends.append(end)
        else:
            # If the worlds tell different stories, luck has a part in it.
            certain = all(end.log(None) == ends[0].log(None) for end in ends)
            found[action] = f"This move {'loses' if certain else 'is very likely to lose'} the game: {reason}."
    return found
