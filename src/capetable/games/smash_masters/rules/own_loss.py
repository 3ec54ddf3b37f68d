"""The rule that it is illegal to cause yourself to lose."""

from capetable.games.smash_masters.rules.board import Board
from capetable.games.smash_masters.rules.cards import Card
from capetable.games.smash_masters.rules.forecast import MANY_SMASHES, Scenario, simulate, starting_board
from capetable.games.smash_masters.rules.frames import Resolution
from capetable.games.smash_masters.rules.position import Secrets, Table
from capetable.games.smash_masters.rules.possible_draws import possible_draws
from capetable.games.smash_masters.rules.spots import TEAMS


def is_certain_loss(table: Table, effect: Resolution, seat: int, own: Secrets) -> bool:
    """Checks whether an effect must put a player out, even with the most favourable hidden cards and replies."""
    board = table.board
    card = effect.card
    if board.stacks[seat]:
        return False
    aimed = effect.stage != "aiming" and not (effect.stage == "offered" and card.chooses)
    if aimed and any_safe(board, card, effect.seat, effect.source, effect.chosen, seat, effect.stage == "next"):
        return False
    possible = False
    for luck in card.lucks:
        # The rivals' hands make no difference to an effect that never asks about them.
        for rivals in [0, MANY_SMASHES] if card.demands else [0]:
            start = Scenario(starting_board(table, effect), [rivals] * len(table.discards), luck)
            start.possible_draws = possible_draws(table, effect, seat, own)
            for scenario in simulate(table, start, effect.copy(), seat):
                if scenario.impossible:
                    continue
                if scenario.incomplete or scenario.board.remaining(seat):
                    return False
                possible = True
    return possible


def any_safe(board: Board, card: Card, user: int, source: int, chosen: int, seat: int, fresh: bool) -> bool:
    """Quickly checks whether at least one of a seat's Characters is safe from a card that `user` uses.

    `fresh` is false if a step is under way.
    """
    if card.intricate or board.captured or (board.has_rare_traits and board.flags["fragile"]):
        return False
    safe = board.standing & TEAMS[seat]
    for step in card.own_removals if seat == user else card.removals:
        on = step.on
        assert on is not None
        first = fresh and step is card.steps[0] and card.kind != "super"
        if not first and (on.state or on.power or on.shield or on.team == "leading" or on.team == "trailing"):
            return False  # an earlier step may change which Characters it selects
        reach = board.select(on, user, source, chosen, None) & safe
        if first and step.verb == "knock-down":
            reach &= board.stunned
        safe ^= reach & -reach if step.pick and len(card.removals) == 1 else reach
    return safe != 0


def is_risky(board: Board, card: Card) -> bool:
    """Checks whether a card could take one of its own player's Characters off the team for good."""
    return card.risky or bool(board.captured) or (board.has_rare_traits and board.flags["fragile"] != 0)
