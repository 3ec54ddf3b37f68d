"""Gives any legal action a fast score, in Characters. The `easy` bot and the policy network both build on it."""

from typing import Final

from capetable.games.smash_masters.ai import character_steps, values
from capetable.games.smash_masters.ai.estimates import Estimator
from capetable.games.smash_masters.rules import battles, legal, powers, targeting
from capetable.games.smash_masters.rules.actions import (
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
from capetable.games.smash_masters.rules.cards import SMASH, TEAM_UP, Card
from capetable.games.smash_masters.rules.forecast import after_choosing
from capetable.games.smash_masters.rules.frames import Battle, Resolution
from capetable.games.smash_masters.rules.position import CARD, COUNTER, DEMAND, MAY, OPTION, REACT, TARGET, TURN
from capetable.games.smash_masters.rules.spots import NOWHERE, TEAM_SPOTS

FREE: Final = 1.0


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
    if prompt == REACT:
        if action == DECLINE:
            return 0.0
        number, use = (action - USE_CARD) // USES, (action - USE_CARD) % USES
        return estimator.steps_value(powers.reaction(table, number, use - PLAY - 1)) - estimator.card_value(number)
    step = frame.current_step()
    if prompt == DEMAND:
        if action != DECLINE:
            return -_card_value(estimator, action)
        spot = targeting.demanded_spot(frame)
        if spot == NOWHERE:
            return estimator.player_step_value(frame, step, estimator.seat)
        return character_steps.unopposed_value(estimator, frame, step, spot)
    if action == DECLINE:
        return 0.0
    if prompt == CARD:
        return estimator.pick_value(frame, (action - USE_CARD) // USES, _card_value(estimator, action))
    if prompt == OPTION:
        return estimator.resolution_value(legal.continuations(table, frame)[action])
    if prompt == TARGET:
        spot = action - CHOOSE_SPOT
        if frame.stage == "aiming":
            return estimator.resolution_value(after_choosing(frame, spot))
        if step.verb == "retarget":
            return estimator.verb_value("defeat", spot)
        return character_steps.step_value(estimator, frame, step, spot)
    return _score_accept(estimator, frame) if prompt == MAY else 0.0


def _score_accept(estimator: Estimator, effect: Resolution) -> float:
    step = effect.current_step()
    can_counter = estimator.team_ups > 0 or estimator.smashes > 1
    on_self = step.on is not None and step.on.team == "self"
    if on_self and step.verb == "recall":
        return -0.1 if can_counter else 0.1
    if step.verb == "retarget":
        return -0.1 if on_self and not can_counter else 0.1
    return estimator.resolution_value(effect)


def _card_value(estimator: Estimator, action: int) -> float:
    return estimator.card_value((action - USE_CARD) // USES)


def _score_turn(estimator: Estimator, action: int) -> float:
    first = estimator.seat * TEAM_SPOTS
    if action >= USE_CARD:
        number, use = (action - USE_CARD) // USES, (action - USE_CARD) % USES
        if use < PLAY:
            return -estimator.card_value(number)
        played = estimator.table.cards[number]
        return _if_free(played, estimator.effect_value(played, use - PLAY - 1) - estimator.card_value(number))
    if action >= POWER:
        place, aim = (action - POWER) // AIMS, (action - POWER) % AIMS
        power = powers.power_resolution(estimator.board, first + place, aim - 1)
        return _if_free(power.card, estimator.steps_value(power))
    if action >= ATTACK:
        card, place, target = ATTACKS[action - ATTACK]
        return estimator.attack_value(first + place, target, card == TEAM_UP, card, False) - estimator.card_value(card)
    if action == DECLINE:
        return 0.0
    helpless = not estimator.board.active() & estimator.team
    return estimator.verb_value("dismiss", first + action - RETIRE) + (values.RETIRE if helpless else 0.0)


def _if_free(card: Card, value: float) -> float:
    """An action that leaves the turn still to take should come first, if it is worth anything."""
    return value + FREE if card.free and value > 0 else value


def _score_counter(estimator: Estimator, battle: Battle, action: int) -> float:
    if action == DECLINE:
        return estimator.verb_value("defeat" if battle.team_up or battle.deadly else "stun", battle.due())
    card = (action - USE_CARD) // USES
    if estimator.smashes < 2 and battles.needs_another(estimator.board, battle, card):
        return -9.0
    team_up = card == TEAM_UP
    value = estimator.attack_value(battle.due(), battle.ahead(), team_up, card if team_up else SMASH, battle.deadly)
    return value - values.ATTACK - estimator.card_value(card)
