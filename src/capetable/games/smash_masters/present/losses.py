"""Finds the moves that could put their own player out, and checks if a player is out. See `GameView.losing_moves`."""

from capetable.core.bits import each
from capetable.games.smash_masters.rules.cards import Card
from capetable.games.smash_masters.rules.frames import Resolution
from capetable.games.smash_masters.rules.intent import decode_action
from capetable.games.smash_masters.rules.knowledge import Knowledge
from capetable.games.smash_masters.rules.position import Table


def risky_actions(known: Knowledge, actions: list[int]) -> list[int]:
    """Lists the actions that might put the seat out. While it has a reserve, none can."""
    board = known.board
    if not actions or board.stacks[known.seat]:
        return []
    # An attacker is always asked before it loses, unless a passive Power strikes first.
    passives = [board.card_at(spot) for spot in each(board.flags["passive-power"] & board.powered())]
    safe = ("discard",) if any(map(_can_remove, passives)) else ("discard", "attack")
    return [action for action in actions if decode_action(known.seat, action).verb not in safe]


def _can_remove(card: Card) -> bool:
    return bool(card.removals) or card.copies or any(step.verb in ("attack", "retarget") for step in card.steps)


def loss(table: Table, seat: int) -> str:
    """A player with no Characters is out once the action ends, unless an effect brings one back before then."""
    if table.board.remaining(seat):
        return ""
    pending = [frame.card for frame in table.frames + table.triggered if isinstance(frame, Resolution)]
    rescue = any(card.copies or any(step.verb == "bring-back" for step in card.steps) for card in pending)
    return "" if rescue else "you would have no Characters left"
