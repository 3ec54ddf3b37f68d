"""The value network's inputs: a row for each seat in play, at the start of a turn in a sampled world."""

import math
from typing import Final

from capetable.core.bits import FEW, each
from capetable.games.smash_masters.ai.estimates import Estimator
from capetable.games.smash_masters.ai.network import Inputs, Layout
from capetable.games.smash_masters.rules.board import HAND_SIZE
from capetable.games.smash_masters.rules.cards import SMASH, TEAM_UP
from capetable.games.smash_masters.rules.position import Position, Table
from capetable.games.smash_masters.rules.powers import playable_at, power_resolution, usable_at
from capetable.games.smash_masters.rules.spots import CLOCKWISE, MIDDLE, NOWHERE, TEAM_SIZE, TEAM_SPOTS
from capetable.games.smash_masters.rules.teams import stack_of

_ACTIVE_IN: Final = ["left active", "middle active", "right active"]
_STUNNED_IN: Final = ["left stunned", "middle stunned", "right stunned"]
# Estimates above this many Characters mean a win, whatever their size.
_DECISIVE: Final = 2.0

LAYOUT: Final = Layout(
    [
        *["more rivals", "to move", "wait", "extra turn", "skipping", "stunned share", "stunned and doomed"],
        *["can team up", "shields", "switched off", "groggy", "tokens", "lasting effects", *_ACTIVE_IN, *_STUNNED_IN],
        *["can finish one", "can finish one now", "Team-Up ready", "Team-Up ready now", "extra cards", "shown cards"],
        *["best card", "good cards", "dead cards", "reactions", "best Power", "free Powers"],
        *["best move", "best move now", "winning move", "winning move now"],
        *["Smashes to come", "Team-Ups to come", "Deck size"],
    ],
    ["left", "active", "stunned", "Smashes", "Team-Ups"],
    [
        *["active", "stunned", "in the middle", "next reserve", "later reserve"],
        *["held", "held for later", "dead", "worth", "to come"],
    ],
)


def value_inputs(position: Position) -> Inputs:
    table = position.table
    inputs = Inputs(LAYOUT)
    for seat in FEW[table.playing]:
        estimator = Estimator(table, seat, position.secrets[seat])
        _add_turn(inputs, table, seat)
        _add_team(inputs, estimator)
        _add_moves(inputs, estimator)
        _add_deck(inputs, estimator)
        inputs.end_option(2.0 * math.log(table.board.remaining(seat)))
    return inputs


def turns_until(table: Table, seat: int) -> float:
    """Returns how far round the table a seat is from the one to move, from 0 to under 1."""
    order = CLOCKWISE[table.playing][table.turn]
    place = order.index(seat)
    return (len(order) - place if table.backwards and place else place) / len(order)


def _add_turn(inputs: Inputs, table: Table, seat: int) -> None:
    inputs.number("more rivals", 1.0 - 1.0 / (len(FEW[table.playing]) - 1))
    inputs.flag("to move", seat == table.turn)
    inputs.number("wait", turns_until(table, seat))
    inputs.flag("extra turn", seat == table.turn and table.extra_turn != "")
    inputs.flag("skipping", table.skipping >> seat & 1 != 0)


def _add_team(inputs: Inputs, estimator: Estimator) -> None:
    board, seat = estimator.board, estimator.seat
    team = board.standing & estimator.team
    left, stunned = board.remaining(seat), len(each(team & board.stunned))
    inputs.count("left", left)
    inputs.count("active", len(each(team)) - stunned)
    inputs.count("stunned", stunned)
    inputs.number("stunned share", stunned / left)
    inputs.flag("stunned and doomed", stunned == left)
    inputs.flag("can team up", board.may_team_up(seat))
    inputs.number("shields", float(len(each(team & board.shielded))))
    inputs.number("switched off", float(len(each(team & board.depowered))))
    inputs.number("groggy", float(len(each(team & board.groggy))))
    inputs.number("tokens", min(len([spot for spot in board.tokens if team >> spot & 1]), 4) / 2)
    lasting = sum(estimator.lasting_value(effect) for effect in board.lasting if effect.seat == seat)
    inputs.number("lasting effects", max(-_DECISIVE, min(float(lasting), _DECISIVE)))
    for spot in each(team):
        down = board.stunned >> spot & 1 != 0
        if spot % TEAM_SPOTS < TEAM_SIZE:
            inputs.flag((_STUNNED_IN if down else _ACTIVE_IN)[spot % TEAM_SPOTS])
        if not board.depowered >> spot & 1:
            inputs.card("stunned" if down else "active", board.characters[spot])
            if MIDDLE >> spot & 1 and not down:
                inputs.card("in the middle", board.characters[spot])
    for depth, character in enumerate(stack_of(board, seat, estimator.own)):
        inputs.card("later reserve" if depth else "next reserve", character, 1.0 / max(depth, 1))


def _add_moves(inputs: Inputs, estimator: Estimator) -> None:
    """Adds the hand and the Powers, with what the best of them would do if the seat were to move."""
    table, board, seat, own = estimator.table, estimator.board, estimator.seat, estimator.own
    now = seat == table.turn
    best = good = dead = reactions = 0.0
    for number in own.hand:
        if number > TEAM_UP:
            card = table.cards[number]
            value = 0.0
            for target in playable_at(table, card, seat, own):
                value = max(value, min(estimator.effect_value(card, target), _DECISIVE))
            best = max(best, value)
            good += value
            dead += 0.0 if value or card.trigger is not None else 1.0
            reactions += 1.0 if card.trigger is not None and estimator.card_value(number) > 0 else 0.0
            inputs.card(holding(table, seat, number), number)
            inputs.card("worth", number, value)
    best_power = free_powers = 0.0
    active = board.active() & estimator.team
    for spot in each(active & ~board.depowered & board.flags["active-power"]):
        value = 0.0
        for target in usable_at(table, spot, own):
            value = max(value, min(estimator.steps_value(power_resolution(board, spot, target)), _DECISIVE))
        inputs.card("worth", board.characters[spot], value)
        if board.card_at(spot).free:
            free_powers += value
        else:
            best_power = max(best_power, value)
    inputs.count("Smashes", estimator.smashes)
    inputs.count("Team-Ups", own.hand.count(TEAM_UP))
    inputs.number("extra cards", (len(own.hand) - HAND_SIZE) / 2)
    inputs.number("shown cards", len(table.shown[seat]) / HAND_SIZE)
    inputs.number("best card", best)
    inputs.number("good cards", min(good - best, _DECISIVE))
    inputs.number("dead cards", dead / 2)
    inputs.number("reactions", reactions)
    inputs.number("best Power", best_power)
    inputs.number("free Powers", free_powers)
    finish = active != 0 and estimator.smashes + estimator.team_ups > 0 and board.stunned & ~estimator.team != 0
    inputs.flag("can finish one now" if now else "can finish one", finish)
    inputs.flag("Team-Up ready now" if now else "Team-Up ready", estimator.team_ups > 0)
    move = max(max(best, best_power), 0.4 if finish else 0.0)
    inputs.number("best move now" if now else "best move", move)
    inputs.flag("winning move now" if now else "winning move", move >= _DECISIVE)


def holding(table: Table, seat: int, number: int) -> str:
    """Returns the role of a card in a hand, from public information: whether its Character is here, to come or gone."""
    needs = table.cards[number].needs
    if needs < 0 or table.board.find(seat, needs) != NOWHERE:
        return "held"
    return "dead" if needs in table.board.defeated[seat] or not table.board.stacks[seat] else "held for later"


def _add_deck(inputs: Inputs, estimator: Estimator) -> None:
    table, deck = estimator.table, estimator.own.deck
    if not deck:
        return
    smashes = team_ups = 0
    # A card in a small Deck comes sooner.
    soon = min(8.0 / len(deck), 1.0)
    for number in deck:
        if number == SMASH:
            smashes += 1
        elif number == TEAM_UP:
            team_ups += 1
        elif holding(table, estimator.seat, number) == "held":
            inputs.card("to come", number, soon)
    inputs.number("Smashes to come", 2.0 * smashes / len(deck))
    inputs.number("Team-Ups to come", 4.0 * team_ups / len(deck))
    inputs.number("Deck size", len(deck) / 35)
