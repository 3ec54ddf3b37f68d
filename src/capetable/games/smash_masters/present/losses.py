"""Which moves could put their own player out, and whether a player is out. See `GameView.losing_moves`."""

from capetable.core.bits import each
from capetable.games.smash_masters.rules.cards import Card
from capetable.games.smash_masters.rules.frames import Resolution
from capetable.games.smash_masters.rules.intent import read
from capetable.games.smash_masters.rules.knowledge import Sight
from capetable.games.smash_masters.rules.position import Table


def suspects(sight: Sight, actions: list[int]) -> list[int]:
    """The actions that are worth trying out. With a reserve left, nothing can put a player out."""
    board = sight.board
    if not actions or board.stacks[sight.seat]:
        return []
    # An attacker is always asked before it loses, unless a passive Power strikes first.
    passives = [board.card_at(spot) for spot in each(board.marks["passive-power"] & board.powered())]
    safe = ("discard",) if any(map(_can_remove, passives)) else ("discard", "attack")
    return [action for action in actions if read(sight.seat, action).verb not in safe]


def _can_remove(card: Card) -> bool:
    return bool(card.removals) or card.borrows or any(step.verb in ("attack", "retarget") for step in card.steps)


def loss(table: Table, seat: int) -> str:
    """A player with no Characters is out once the action ends, unless an effect brings one back before then."""
    if table.board.left(seat):
        return ""
    pending = [frame.card for frame in table.frames + table.triggered if isinstance(frame, Resolution)]
    rescue = any(card.borrows or any(step.verb == "bring-back" for step in card.steps) for card in pending)
    return "" if rescue else "you would have no Characters left"
