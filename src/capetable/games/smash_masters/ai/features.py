"""The features of a position at the start of a turn. The chances of winning are the softmax of their weighted sums."""

import math
from typing import Final

from capetable.core.bits import FEW, each
from capetable.games.smash_masters.ai.estimates import Estimator
from capetable.games.smash_masters.rules.board import HAND_SIZE
from capetable.games.smash_masters.rules.cards import TEAM_UP
from capetable.games.smash_masters.rules.position import Position
from capetable.games.smash_masters.rules.powers import playable_at, power_resolution, usable_at

FEATURES: Final = [
    "playing",
    "left",
    "log left",
    "stunned",
    "stunned share",
    "nobody active",
    "can team up",
    "shields",
    "active Powers",
    "passive Powers",
    "a Smash",
    "Smashes",
    "Team-Ups",
    "extra cards",
    "best card",
    "good cards",
    "dead cards",
    "can finish one",
    "stunned and doomed",
    "skipping",
    "best Power",
    "free Powers",
    "switched off",
    "tokens",
    "lasting effects",
    "reactions",
    "free places",
]


def rows(weights: dict[str, tuple[float, float]]) -> list[list[float]]:
    return [[weights[name][row] for name in FEATURES] for row in (0, 1)]


def features(position: Position, seat: int) -> list[float]:
    """Returns a seat's feature values, in the order of `FEATURES`."""
    table = position.table
    board = position.board
    own = position.secrets[seat]
    estimator = Estimator(table, seat, own)
    team = board.standing & estimator.team
    left = board.remaining(seat)
    stunned = len(each(team & board.stunned))
    active = team & ~board.stunned
    powered = active & ~board.depowered
    best = good = dead = reactions = 0.0
    for number in own.hand:
        if number > TEAM_UP:
            card = table.cards[number]
            value = 0.0
            for target in playable_at(table, card, seat, own):
                value = max(value, min(estimator.effect_value(card, target), 2.0))
            best = max(best, value)
            good += value
            dead += 0.0 if value or card.trigger is not None else 1.0
            reactions += 1.0 if card.trigger is not None and estimator.card_value(number) > 0 else 0.0
    best_power = free_powers = 0.0
    for spot in each(powered & board.flags["active-power"]):
        value = 0.0
        for target in usable_at(table, spot, own):
            value = max(value, min(estimator.steps_value(power_resolution(board, spot, target)), 2.0))
        if board.card_at(spot).free:
            free_powers += value
        else:
            best_power = max(best_power, value)
    can_attack = active != 0 and estimator.smashes + estimator.team_ups > 0
    return [
        1.0,
        float(left),
        math.log(left),
        float(stunned),
        stunned / left,
        0.0 if active else 1.0,
        1.0 if board.may_team_up(seat) else 0.0,
        float(len(each(team & board.shielded))),
        float(len(each(powered & board.flags["active-power"]))),
        float(len(each(powered & board.flags["passive-power"]))),
        1.0 if estimator.smashes else 0.0,
        float(estimator.smashes),
        float(estimator.team_ups),
        float(len(own.hand) - HAND_SIZE),
        best,
        good - best,
        dead,
        1.0 if can_attack and board.stunned & ~team else 0.0,
        1.0 if stunned == left else 0.0,
        float(table.skipping >> seat & 1),
        best_power,
        free_powers,
        float(len(each(team & board.depowered))),
        float(len([spot for spot in board.tokens if team >> spot & 1])),
        _lasting_value(estimator),
        reactions,
        float(board.hand_size(seat) - len([number for number in own.hand if number > TEAM_UP])),
    ]


def _lasting_value(estimator: Estimator) -> float:
    """Estimates what the effects that a seat has left in force are worth to it."""
    total = 0.0
    for effect in estimator.board.lasting:
        if effect.seat == estimator.seat:
            total += estimator.lasting_value(effect)
    return total


def chance(weights: list[list[float]], position: Position, seat: int) -> float:
    """Returns a seat's chance of winning. `weights` has a row for the seat to move, and one for the others."""
    table = position.table
    mine = total = 0.0
    for other in FEW[table.playing]:
        row = weights[0 if other == table.turn else 1]
        strength = 0.0
        for index, value in enumerate(features(position, other)):
            strength += row[index] * value
        share = math.exp(strength)
        total += share
        if other == seat:
            mine = share
    return mine / total
