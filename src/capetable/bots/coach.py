"""Gives hints: the move that the search prefers, with the game's reason for it. It reads only the seat's view."""

import hashlib
import math
from typing import Final

from typing_extensions import TypedDict

from capetable.bots.levels import actions_of
from capetable.bots.search import Search
from capetable.core.dice import Dice, seeded
from capetable.core.events import Phrase
from capetable.core.game import Game
from capetable.core.replay import with_players
from capetable.core.view import View

# Public: docs/coach.md.
__all__ = ["hint"]

PLAYOUTS: Final = 480
# Even the only candidate move is played out this often, to estimate its chance.
LEAST_ROUNDS: Final = 48


class Hint(TypedDict):
    action: int
    label: list[Phrase]
    # The things to touch, as in `Move`.
    picks: list[str]
    reason: list[Phrase]
    # The seat's chance of winning if it makes this move, from 0 to 1.
    chance: float


def hint(game: Game, view: View, effort: float = 1.0) -> Hint:
    """Suggests a move. The same view gives the same hint, and `effort` scales the number of playouts."""
    actions_of(view)
    search = Search(game, view, dice_for(view, "hint"))
    best = search.run(playouts_for(game, PLAYOUTS, effort), math.inf, scaled(LEAST_ROUNDS, effort))
    return explain(view, best.action, best.chance())


def explain(view: View, action: int, chance: float) -> Hint:
    move = view.moves()[view.actions.index(action)]
    return {
        "action": action,
        "label": with_players(view.describe_in_full(action)),
        "picks": move["picks"],
        "reason": with_players(view.reason(action)),
        "chance": round(chance, 3),
    }


def dice_for(view: View, purpose: str) -> Dice:
    """Makes dice from the view alone. If they used the game's seed, a hint would depend on a secret."""
    return seeded(int.from_bytes(hashlib.sha256(f"{purpose} {view.to_json()}".encode()).digest()))


def playouts_for(game: Game, usual: int, effort: float) -> int:
    """A search that narrows finds as good a move with half the playouts."""
    return scaled(usual // 2 if game.evaluator.narrows() else usual, effort)


def scaled(count: int, effort: float) -> int:
    if not (isinstance(effort, int | float) and 0 < effort < math.inf):
        raise ValueError(f"effort must be a number above 0, not {effort!r}.")
    return math.ceil(count * effort)
