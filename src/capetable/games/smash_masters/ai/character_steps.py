"""Fast estimates of a step that acts on Characters, or that grants traits."""

from capetable.core.bits import FEW, each
from capetable.games.smash_masters.ai import values
from capetable.games.smash_masters.ai.basics import BasicEstimator
from capetable.games.smash_masters.rules import targeting
from capetable.games.smash_masters.rules.board import Board
from capetable.games.smash_masters.rules.cards import NO_CARD, Card, Step
from capetable.games.smash_masters.rules.frames import Resolution
from capetable.games.smash_masters.rules.spots import NOBODY, NOWHERE, TEAM_SPOTS, TEAMS, TEAMS_OF


def total_value(estimator: BasicEstimator, effect: Resolution, step: Step, new_tokens: int) -> float:
    """Adds up a step over the Characters that it would reach, and notes them in `effect.them`."""
    mask = targeting.targets(estimator.table, estimator.board, effect, step)
    total = 0.0
    if not step.pick:
        effect.them = mask
        for spot in each(mask):
            total += step_value(estimator, effect, step, spot)
        return total
    picks = targeting.count(estimator.board, effect, step, effect.seat)
    if step.for_each is not None and step.for_each.kind == "tokens":
        picks += new_tokens
    picked = 0
    while mask:
        group = mask if step.pick == "one" or step.pick == "random" else mask & TEAMS[each(mask)[0] // TEAM_SPOTS]
        mask ^= group
        if step.pick == "random":
            mean = sum([step_value(estimator, effect, step, spot) for spot in each(group)]) / len(each(group))
            total += mean * min(picks, len(each(group)))
            continue
        # A rival picks what suits this seat least.
        picker = each(group)[0] // TEAM_SPOTS if step.pick == "owners" else NOBODY if step.picked_by else effect.seat
        sign = 1.0 if picker == estimator.seat else -1.0
        for _ in range(min(picks, len(each(group)))):
            best, best_spot = -99.0, NOWHERE
            for spot in each(group & ~picked):
                value = sign * step_value(estimator, effect, step, spot)
                if value > best:
                    best, best_spot = value, spot
            picked |= 1 << best_spot
            total += sign * (max(best, 0.0) if step.up_to else best)
    effect.them = picked
    return total


def step_value(estimator: BasicEstimator, effect: Resolution, step: Step, spot: int) -> float:
    value = unopposed_value(estimator, effect, step, spot)
    if step.part is not None and step.verb != "grant":
        value *= 1 - (values.RETURNED if step.verb == "capture" else values.UNDONE)
    if not step.demand or not targeting.can_be_saved(estimator.board, step, spot):
        return value
    if estimator.team >> spot & 1:
        return value * values.UNMET / (1 + estimator.smashes) * 2 - values.DEMAND
    return value * values.UNMET + values.DEMAND * estimator.rival_weight


def unopposed_value(estimator: BasicEstimator, effect: Resolution, step: Step, spot: int) -> float:
    board = estimator.board
    verb = step.verb
    if verb == "attack":
        attacker = targeting.fighter(board, effect, step)
        return (
            0.0 if attacker == NOWHERE else estimator.attack_value(attacker, spot, step.team_up, NO_CARD, step.deadly)
        )
    if verb == "counter":
        return -estimator.verb_value("stun", spot) * values.UNMET
    if verb == "mimic":
        return 0.0 if targeting.power_to_copy(board, spot) is None else estimator.value_for(effect.seat, values.COPY)
    if verb == "grant":
        return traits_value(estimator, step.part, 1 << spot, 0)
    if verb == "capture":
        captor = targeting.captor(estimator.table, board, effect, step, spot)
        return (
            0.0
            if captor == NOBODY
            else estimator.verb_value("dismiss", spot) + estimator.value_for(captor, _worth(board, spot))
        )
    if verb == "swap":
        other = targeting.partner(board, effect, step)
        gain = 0.0 if other == NOWHERE else _worth(board, spot) - _worth(board, other)
        return estimator.value_for(other // TEAM_SPOTS, gain) - estimator.value_for(spot // TEAM_SPOTS, gain)
    return estimator.verb_value(verb, spot)


def _worth(board: Board, spot: int) -> float:
    return 1 - values.RIVAL_STUN * (board.stunned >> spot & 1) + values.SHIELD * (board.shielded >> spot & 1)


def traits_value(estimator: BasicEstimator, part: Card | None, spots: int, seats: int, in_force: bool = False) -> float:
    """Estimates the value of giving traits to some Characters, or to some players and their teams."""
    assert part is not None
    assert part.grant is not None
    total = 0.0
    for trait in part.grant.traits:
        value = values.TRAITS.get(trait, 0.0) * part.grant.amount
        have = 0 if in_force else estimator.board.with_trait(trait)
        if trait.startswith(("no-", "open-", "supers-", "bigger-", "smaller-")) and trait != "no-power":
            total += sum([estimator.value_for(seat, value) for seat in FEW[seats] if not have & TEAMS[seat]])
        else:
            holders = (spots | TEAMS_OF[seats]) & estimator.board.standing & ~have
            total += sum([estimator.value_for(spot // TEAM_SPOTS, value) for spot in each(holders)])
    return total * values.ROUNDS[part.until] * max(part.turns, 1)
