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
    passives = [board.card_at(spot) for spot in each(board.flags["passive-power"] & board.standing)]
    dangers = [card.trigger.event for card in passives if card.trigger is not None and _can_remove(card)]
    if (
        board.lasting
        or board.has_rare_traits
        or any(event.startswith(("turn", "discards", "draws")) for event in dangers)
    ):
        return actions
    # An attacker is always asked before it loses, unless a passive Power strikes first.
    safe = ("discard",) if dangers else ("discard", "attack")
    return [action for action in actions if decode_action(known.seat, action).verb not in safe]


def _can_remove(card: Card) -> bool:
    return (
        bool(card.removals)
        or card.intricate
        or any(step.verb in ("attack", "retarget", "counter") for step in card.steps)
    )


def loss(table: Table, seat: int) -> str:
    """A player with no Characters is out once the action ends, unless an effect gives them one before then."""
    board = table.board
    if board.remaining(seat):
        return ""
    pending = [frame.card for frame in table.frames + table.triggered if isinstance(frame, Resolution)]
    # What is still to be resolved may set off any of these.
    waiting = [effect.card for effect in board.lasting] + board.card_set.reactions
    waiting += [board.card_at(spot) for spot in each(board.flags["passive-power"] & board.standing)]
    rescue = table.playing >> seat & 1 and any(map(_can_rescue, pending + waiting))
    return "" if rescue else "you would have no Characters left"


def _can_rescue(card: Card) -> bool:
    steps = [step for each_card in (card, *card.parts) for step in each_card.steps]
    return card.copies or any(step.verb in ("bring-back", "capture") for step in steps)
