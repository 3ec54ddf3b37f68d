"""Decides whether a Power or a card can be used, and on whom."""

from typing import Final

from capetable.core.bits import FEW, each
from capetable.games.smash_masters.rules import arrivals, targeting, triggers
from capetable.games.smash_masters.rules.board import HAND_LIMIT, Board
from capetable.games.smash_masters.rules.cards import NO_CARD, Card, Step
from capetable.games.smash_masters.rules.frames import Battle, Resolution
from capetable.games.smash_masters.rules.hands import without
from capetable.games.smash_masters.rules.pieces import FACE_DOWN
from capetable.games.smash_masters.rules.position import Secrets, Table
from capetable.games.smash_masters.rules.spots import NOWHERE, TEAM_SPOTS

# These lists of targets are shared, so do not change them.
NO_TARGET: Final = [NOWHERE]
NO_AIMS: Final[list[int]] = []


def can_start(table: Table, effect: Resolution, own: Secrets | None) -> bool:
    """Checks that a Power's cost can be paid and its first step would do something. Otherwise it would be a pass.

    If `own` is None, it checks only that this might be so, since a prompt must not depend on secrets.
    """
    card = effect.card
    if card.costs and not can_pay(table, effect, own):
        return False
    step = card.steps[card.costs]
    if card.costs and card.remembers:
        return True  # it may depend on what was paid
    if step.conditions and not targeting.condition_holds(table.board, effect, step):
        return len(card.steps) > card.costs + 1
    return _does_something(table, effect, step, own)


def _does_something(table: Table, effect: Resolution, step: Step, own: Secrets | None) -> bool:
    if step.on is None:
        return _can_carry_out(table, effect, step, own)
    if step.verb == "retarget" and not _battle_goes_on(table):
        return False
    targets = targeting.targets(table, table.board, effect, step)
    if step.verb == "mimic":
        return any(_can_mimic(table, effect, spot, own) for spot in each(targets))
    return targets != 0


def can_pay(table: Table, effect: Resolution, own: Secrets | None) -> bool:
    """Checks that each cost can be paid in full. The cards for one cost are not counted again for the next."""
    board = table.board
    hand = None if own is None else own.hand
    for step in effect.card.steps[: effect.card.costs]:
        count = targeting.count(board, effect, step, effect.seat)
        if not _does_something(table, effect, step, own):
            return False
        if step.on is not None:
            targets = each(targeting.targets(table, board, effect, step))
            if step.verb == "remove-token":
                targets = [spot for spot in targets if board.tokens.count(spot) >= step.size]
            if len(targets) < count:
                return False
        elif step.pile == "hand" and step.who == "you" and hand is not None:
            cards = targeting.matching(hand, step)
            if len(cards) < count:
                return False
            hand = without(hand, cards[:count])
        elif step.pile == "discards" and step.who == "you":
            if len(targeting.matching(table.discards[effect.seat], step)) < count:
                return False
        elif step.verb == "mill" and step.who == "you" and own is not None and hand is not None:
            drawn_first = max(board.hand_size(effect.seat) - len(hand), 0)
            if len(own.deck) - drawn_first < count:
                return False
    return True


def _can_carry_out(table: Table, effect: Resolution, step: Step, own: Secrets | None) -> bool:
    """Checks that a step on players would do something."""
    seat = effect.seat
    verb = step.verb
    if step.who != "you" or step.player_conditions:
        return bool(FEW[targeting.players(table, table.board, effect, step)])
    if verb == "draw":
        room = own is None or len(own.hand) < (step.size or HAND_LIMIT)
        return room and not table.board.binds(seat, "no-extra-draws")
    if verb == "summon" and own is None:
        return bool(table.board.stacks[seat])
    if verb == "summon" or verb == "bring-back":
        possible = arrivals.might_arrive(table, effect, step, seat)
        return bool(possible and (own is None or arrivals.candidates(table, effect, step, seat, own)))
    if verb == "replay":
        return bool(targeting.cards_to_copy(table, effect, step, seat))
    if verb == "arrange-stack":
        return table.board.stacks[seat].count(FACE_DOWN) > 1
    if verb == "cancel":
        return triggers.cause(table, effect) is not None
    if step.pile == "discards" and step.cards.isdisjoint(table.discards[seat]):
        return False
    if own is None or not step.pile:
        return True
    if step.pile == "hand":
        return not step.cards.isdisjoint(own.hand)
    if step.pile != "discards" and step.cards.isdisjoint(own.deck):
        return False
    return len(own.hand) < HAND_LIMIT or step.place != "hand"


def _battle_goes_on(table: Table) -> bool:
    for frame in reversed(table.frames):
        if isinstance(frame, Battle):
            return not frame.called_off
    return False


def _can_mimic(table: Table, effect: Resolution, spot: int, own: Secrets | None) -> bool:
    card = targeting.power_to_copy(table.board, spot)
    return card is not None and bool(aims(table, effect.copy_effect(card), own))


def usable_at(table: Table, spot: int, own: Secrets) -> list[int]:
    """Returns `aims` for the Power of the Character in a spot."""
    board = table.board
    card = board.card_at(spot)
    seat = spot // TEAM_SPOTS
    if card.once and board.is_spent(seat, card):
        return NO_AIMS
    if card.choose is not None and card.steps[0].on is not None and not (card.may_do_nothing or board.has_rare_traits):
        return each(targeting.choices(table, board, card, seat, spot))
    return aims(table, Resolution(card, seat, card.number, spot, NOWHERE), own)


def aims(table: Table, effect: Resolution, own: Secrets | None) -> list[int]:
    """Lists the targets on which a Power would do something. It is `[NOWHERE]` for a Power without a target."""
    card = effect.card
    if not card.chooses:
        return NO_TARGET if can_start(table, effect, own) else NO_AIMS
    options = targeting.choices_for(table, table.board, effect)
    if not (card.may_do_nothing or table.board.has_rare_traits):
        return options if options and _can_start_on(table, effect, options[0], own) else NO_AIMS
    return [spot for spot in options if _can_start_on(table, effect, spot, own)]


def _can_start_on(table: Table, effect: Resolution, spot: int, own: Secrets | None) -> bool:
    effect.chosen = spot
    return can_start(table, effect, own)


def playable_at(table: Table, card: Card, seat: int, own: Secrets) -> list[int]:
    """Lists the targets of a Story or a Super as a turn's action. It is `[NOWHERE]` if it is played without one."""
    board = table.board
    source = source_of(board, card, seat)
    if card.trigger is not None or (source == NOWHERE and board.needs_character(seat, card)) or board.bans(seat, card):
        return NO_AIMS
    options = each(targeting.choices(table, board, card, seat, source)) if card.chooses else NO_TARGET
    # With nothing to choose, a Super can still revive its Character.
    if not options and card.kind == "super":
        options = NO_TARGET
    if card.costs:
        rest = _after_playing(own, card)
        return [spot for spot in options if can_pay(table, resolution(board, card, seat, spot), rest)]
    return options


def reaction_aims(table: Table, offer: Resolution, own: Secrets | None) -> list[int]:
    """Lists the targets of a reaction. Without `own`, it lists them as if its player held the card."""
    card = offer.card
    if table.board.bans(offer.seat, card) or (own is not None and card.number not in own.hand):
        return NO_AIMS
    return aims(table, offer.copy(), None if own is None else _after_playing(own, card))


def _after_playing(own: Secrets, card: Card) -> Secrets:
    return own.with_piles(without(own.hand, [card.number]), own.deck)


def source_of(board: Board, card: Card, seat: int) -> int:
    """Returns the spot of a Super's Character, or NOWHERE."""
    return NOWHERE if card.character == NO_CARD else board.find(seat, card.character)


def resolution(board: Board, card: Card, seat: int, chosen: int) -> Resolution:
    """Builds the resolution of a Story or a Super that is about to start."""
    return Resolution(card, seat, card.character, source_of(board, card, seat), chosen)


def power_resolution(board: Board, spot: int, chosen: int) -> Resolution:
    card = board.card_at(spot)
    return Resolution(card, spot // TEAM_SPOTS, card.number, spot, chosen)


def reaction(table: Table, number: int, chosen: int) -> Resolution:
    """Builds the resolution of a card that is about to be played as a reaction."""
    offers = [offer for offer in triggers.reactions_asked(table) if offer.card.number == number]
    effect = offers[0].copy()
    effect.chosen = chosen
    effect.stage = "next"
    return effect
