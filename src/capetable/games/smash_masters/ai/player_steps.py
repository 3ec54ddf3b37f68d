"""Fast estimates of a step that acts on a player's cards or turns."""

from capetable.games.smash_masters.ai import values
from capetable.games.smash_masters.ai.basics import BasicEstimator
from capetable.games.smash_masters.rules import targeting
from capetable.games.smash_masters.rules.board import HAND_LIMIT, HAND_SIZE
from capetable.games.smash_masters.rules.cards import SMASH, TEAM_UP, Step
from capetable.games.smash_masters.rules.frames import Resolution
from capetable.games.smash_masters.rules.spots import NOBODY


def transfer_value(estimator: BasicEstimator, step: Step, giver: int, receiver: int, count: int) -> float:
    """Estimates the value to this seat of cards that go from one player to another."""
    if receiver == NOBODY or (receiver == estimator.seat and len(estimator.own.hand) >= HAND_LIMIT):
        return 0.0
    if step.verb == "swap-hands":
        held = sum([estimator.card_value(card) for card in estimator.own.hand if card <= TEAM_UP])
        return (values.USUAL_HAND - held) * (1 + estimator.rival_weight) if estimator.seat in (giver, receiver) else 0.0
    if step.pile == "discards":
        return estimator.value_for(receiver, _taken_value(estimator, estimator.table.discards[giver], step, count))
    if giver == estimator.seat and not step.you_pick:
        return _shed_value(estimator, step, count) + count * estimator.value_for(
            receiver, values.STEAL_GOOD if step.kinds else 0.0
        )
    good = SMASH not in step.cards or (step.you_pick and step.how == "choice" and TEAM_UP in step.cards)
    worth = values.STEAL_GOOD if good else values.STEAL
    return count * (estimator.value_for(receiver, worth) - estimator.value_for(giver, worth - values.DRAW))


def own_step_value(estimator: BasicEstimator, effect: Resolution, step: Step, seat: int, count: int) -> float:
    """Estimates the value of a step to the player that it acts on."""
    board = estimator.board
    verb = step.verb
    held = len(estimator.own.hand) if seat == estimator.seat else HAND_SIZE
    room = HAND_LIMIT - held
    if verb == "draw":
        return values.DRAW * min(max(step.size - held, 0) if step.size else count, room)
    if (verb == "salvage" or verb == "search") and seat == estimator.seat and not step.size:
        pile = estimator.own.deck if verb == "search" else estimator.table.discards[seat]
        return _taken_value(estimator, pile, step, min(count, room)) * room / HAND_SIZE
    if verb == "salvage" or verb == "search" or verb == "keep":
        return values.TAKE_CARD * min(count, room)
    if verb == "discard" and seat == estimator.seat:
        return _shed_value(estimator, step, count)
    if verb == "discard":
        return -values.FORCED_DISCARD if step.kinds or step.you_pick else 0.0
    if verb == "put-back":
        return values.ARRANGE if step.pile == "discards" else 0.0
    if verb == "skip-turn":
        return 0.0 if estimator.table.skipping >> seat & 1 else -values.SKIP
    if verb == "another-turn":
        return 0.0 if estimator.table.extra_turn or seat != estimator.table.turn else values.EXTRA_TURN
    if verb == "summon":
        return values.SUMMON if board.stacks[seat] else 0.0
    if verb == "bring-back":
        return values.BRING_BACK if targeting.to_bring_back(board, effect.character, step, seat) else 0.0
    if verb == "replay":
        return values.COPY if targeting.cards_to_copy(estimator.table, effect, step, seat) else 0.0
    return 0.0


def _taken_value(estimator: BasicEstimator, pile: list[int], step: Step, count: int) -> float:
    """Estimates the value of taking the best cards that fit from a pile."""
    best = sorted([estimator.card_value(card) for card in targeting.matching(pile, step)], reverse=True)[:count]
    return sum(best) + values.DRAW * len(best)


def _shed_value(estimator: BasicEstimator, step: Step, count: int) -> float:
    """Estimates the value of replacing the cards that a step takes from this seat's hand."""
    gains = sorted([-estimator.card_value(card) for card in targeting.matching(estimator.own.hand, step)], reverse=True)
    if step.how == "random":
        return sum(gains) * min(count / max(len(gains), 1), 1.0)
    return sum(gains if step.how == "all" else gains[:count])
