"""Gives any legal action a fast score. A rollout plays the action with the highest."""

from capetable.games.smash_masters.ai import values
from capetable.games.smash_masters.ai.estimates import Estimator
from capetable.games.smash_masters.rules import targeting
from capetable.games.smash_masters.rules.actions import (
    ACCEPT,
    AIMS,
    ATTACK,
    ATTACKS,
    CHOOSE_SPOT,
    DECLINE,
    PLAY,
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
        return _score_turn(estimator, action)
    if not table.frames:
        return 0.0
    frame = table.frames[-1]
    if prompt == COUNTER:
        assert isinstance(frame, Battle)
        return _score_counter(estimator, frame, action)
    assert isinstance(frame, Resolution)
    step = frame.current_step()
    if prompt == DEMAND:
        spot = targeting.next_target(frame)
        return estimator.verb_value(step.verb, spot) if action == DECLINE else -_card_value(estimator, action)
    if prompt == CARD and action != DECLINE:
        return -_card_value(estimator, action) if step.verb == "discard" else _card_value(estimator, action)
    if prompt == TARGET:
        spot = action - CHOOSE_SPOT
        if frame.stage == "aiming":
            return estimator.effect_value(frame.card, spot)
        if step.verb == "retarget":
            return estimator.verb_value("defeat", spot)
        return estimator.step_value(frame, step, spot)
    if prompt == MAY and action == ACCEPT:
        can_counter = estimator.team_ups > 0 or estimator.smashes > 1
        on_self = step.on is not None and step.on.team == "self"
        if on_self and step.verb == "recall":
            return -0.1 if can_counter else 0.1
        return -0.1 if on_self and step.verb == "retarget" and not can_counter else 0.1
    return 0.0


def _card_value(estimator: Estimator, action: int) -> float:
    return estimator.card_value((action - USE_CARD) // USES)


def _score_turn(estimator: Estimator, action: int) -> float:
    first = estimator.seat * TEAM_SPOTS
    if action >= USE_CARD:
        number, use = (action - USE_CARD) // USES, (action - USE_CARD) % USES
        value = estimator.effect_value(estimator.table.cards[number], use - PLAY - 1) if use >= PLAY else 0.0
        return value - estimator.card_value(number)
    if action >= POWER:
        place, aim = (action - POWER) // AIMS, (action - POWER) % AIMS
        return estimator.effect_value(estimator.board.card_at(first + place), aim - 1)
    if action >= ATTACK:
        card, place, target = ATTACKS[action - ATTACK]
        return estimator.attack_value(first + place, target, card == TEAM_UP, card, False) - estimator.card_value(card)
    helpless = not estimator.board.active() & estimator.team
    return estimator.verb_value("dismiss", first + action - RETIRE) + (values.RETIRE if helpless else 0.0)


def _score_counter(estimator: Estimator, battle: Battle, action: int) -> float:
    if action == DECLINE:
        return estimator.verb_value("defeat" if battle.team_up or battle.deadly else "stun", battle.due())
    card = (action - USE_CARD) // USES
    team_up = card == TEAM_UP
    value = estimator.attack_value(battle.due(), battle.ahead(), team_up, card if team_up else SMASH, battle.deadly)
    return value - values.ATTACK - estimator.card_value(card)
