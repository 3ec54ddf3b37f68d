"""Gives any legal action a fast score. A rollout plays the action with the highest."""

from capetable.games.smash_masters.ai import values
from capetable.games.smash_masters.ai.estimates import Estimator
from capetable.games.smash_masters.rules import targeting
from capetable.games.smash_masters.rules.actions import (
    ACCEPT,
    AIMS,
    ATTACK,
    ATTACKS,
    DECLINE,
    PLAY,
    POINT,
    POWER,
    RETIRE,
    USE_CARD,
    USES,
)
from capetable.games.smash_masters.rules.cards import SMASH, TEAM_UP
from capetable.games.smash_masters.rules.frames import Battle, Resolution
from capetable.games.smash_masters.rules.position import CARD, COUNTER, DEMAND, MAY, TARGET, TURN
from capetable.games.smash_masters.rules.spots import TEAM_SPOTS


def score(estimator: Estimator, action: int) -> float:
    table = estimator.table
    prompt = table.prompt
    if prompt == TURN:
        return _turn(estimator, action)
    if not table.frames:
        return 0.0
    frame = table.frames[-1]
    if prompt == COUNTER:
        assert isinstance(frame, Battle)
        return _counter(estimator, frame, action)
    assert isinstance(frame, Resolution)
    step = frame.card.steps[frame.step]
    if prompt == DEMAND:
        return (
            estimator.strike(step.verb, targeting.next_target(frame))
            if action == DECLINE
            else -_price(estimator, action)
        )
    if prompt == CARD and action != DECLINE:
        return -_price(estimator, action) if step.verb == "discard" else _price(estimator, action)
    if prompt == TARGET:
        spot = action - POINT
        if frame.stage == "aiming":
            return estimator.effect(frame.card, spot)
        return estimator.strike("defeat", spot) if step.verb == "retarget" else estimator.on_one(frame, step, spot)
    if prompt == MAY and action == ACCEPT:
        can_hold = estimator.team_ups > 0 or estimator.smashes > 1
        own_skin = step.on is not None and step.on.team == "self"
        if own_skin and step.verb == "recall":
            return -0.1 if can_hold else 0.1
        return -0.1 if own_skin and step.verb == "retarget" and not can_hold else 0.1
    return 0.0


def _price(estimator: Estimator, action: int) -> float:
    return estimator.keep((action - USE_CARD) // USES)


def _turn(estimator: Estimator, action: int) -> float:
    first = estimator.seat * TEAM_SPOTS
    if action >= USE_CARD:
        number, use = (action - USE_CARD) // USES, (action - USE_CARD) % USES
        worth = estimator.effect(estimator.table.cards[number], use - PLAY - 1) if use >= PLAY else 0.0
        return worth - estimator.keep(number)
    if action >= POWER:
        return estimator.effect(estimator.board.card_at(first + (action - POWER) // AIMS), (action - POWER) % AIMS - 1)
    if action >= ATTACK:
        card, place, target = ATTACKS[action - ATTACK]
        return estimator.attack(first + place, target, card == TEAM_UP, card, False) - estimator.keep(card)
    helpless = not estimator.board.active() & estimator.team
    return estimator.strike("dismiss", first + action - RETIRE) + (values.RETIRE if helpless else 0.0)


def _counter(estimator: Estimator, battle: Battle, action: int) -> float:
    if action == DECLINE:
        return estimator.strike("defeat" if battle.team_up or battle.deadly else "stun", battle.due())
    card = (action - USE_CARD) // USES
    team_up = card == TEAM_UP
    worth = estimator.attack(battle.due(), battle.ahead(), team_up, card if team_up else SMASH, battle.deadly)
    return worth - values.ATTACK - estimator.keep(card)
