"""Decides when Powers can be used, and triggers the passive ones."""

from typing import Final

from capetable.core.bits import each, first_from
from capetable.games.smash_masters.rules import targeting
from capetable.games.smash_masters.rules.board import Board
from capetable.games.smash_masters.rules.cards import NO_CARD, Card, Step
from capetable.games.smash_masters.rules.frames import Battle, Resolution
from capetable.games.smash_masters.rules.position import HAND_LIMIT, Secrets, Table
from capetable.games.smash_masters.rules.spots import NOWHERE, TEAM_SPOTS

# A limit for packs whose Powers trigger each other endlessly. The standard cards never come near it.
MAX_TRIGGERS: Final = 200
# These lists of targets are shared, so do not change them.
NO_TARGET: Final = [NOWHERE]
NO_AIMS: Final[list[int]] = []


def trigger(table: Table, listeners: int, foe: int) -> None:
    """Triggers the passive Powers of some Characters, clockwise from the player whose turn it is."""
    while listeners and table.trigger_count < MAX_TRIGGERS:
        spot = first_from(listeners, table.turn * TEAM_SPOTS)
        listeners ^= 1 << spot
        table.trigger_count += 1
        card = table.board.card_at(spot)
        effect = Resolution(card, spot // TEAM_SPOTS, card.number, spot, foe)
        effect.stage = "offered"
        table.triggered.append(effect)


def can_start(table: Table, effect: Resolution, own: Secrets | None) -> bool:
    """Checks that a Power's first step would do something. Otherwise using it would be a pass, which is illegal.

    If `own` is None, it checks only that the step might do something, since a prompt must not depend on secrets.
    """
    board = table.board
    step = effect.card.steps[0]
    if step.condition is not None and not targeting.condition_holds(board, effect, step):
        return len(effect.card.steps) > 1
    if step.verb == "mimic":
        return any(_can_mimic(table, effect, spot, own) for spot in each(targeting.targets(board, effect, step)))
    if step.verb == "retarget" and not _battle_goes_on(table):
        return False
    if step.on is not None:
        return targeting.targets(board, effect, step) != 0
    return _can_carry_out(table, step, effect.seat, effect.character, own)


def _can_carry_out(table: Table, step: Step, seat: int, character: int, own: Secrets | None) -> bool:
    """Checks that a step on players would do something."""
    if step.who != "you":
        return True
    verb = step.verb
    if verb == "draw":
        return own is None or len(own.hand) < HAND_LIMIT
    if verb == "summon":
        stack = table.board.stacks[seat]
        if step.named == NO_CARD or own is None:
            return bool(stack)
        return step.named in stack or step.named in own.reserves
    if verb == "bring-back":
        return targeting.to_bring_back(table.board, character, step, seat) != NO_CARD
    if verb == "replay":
        return targeting.card_to_copy(table, step, seat) is not None
    if verb == "salvage" and step.cards.isdisjoint(table.discards[seat]):
        return False
    if own is None:
        return True
    if verb == "discard":
        return not step.cards.isdisjoint(own.hand)
    if verb == "search" and step.cards.isdisjoint(own.deck):
        return False
    return len(own.hand) < HAND_LIMIT or not (verb == "search" or verb == "salvage")


def _battle_goes_on(table: Table) -> bool:
    for frame in reversed(table.frames):
        if isinstance(frame, Battle):
            return not frame.called_off
    return False


def _can_mimic(table: Table, effect: Resolution, spot: int, own: Secrets | None) -> bool:
    card = targeting.power_to_copy(table.board, spot)
    return card is not None and bool(aims(table, effect.copy_effect(card), own))


def usable_at(table: Table, card: Card, spot: int, own: Secrets) -> list[int]:
    """Returns `aims` for the Character in a spot. For most Powers it avoids the cost of building a `Resolution`."""
    seat = spot // TEAM_SPOTS
    if card.may_do_nothing:
        return aims(table, Resolution(card, seat, card.number, spot, NOWHERE), own)
    step = card.steps[0]
    if step.on is None and not _can_carry_out(table, step, seat, card.number, own):
        return NO_AIMS
    return each(targeting.choices(table, table.board, card, seat, spot)) if card.chooses else NO_TARGET


def aims(table: Table, effect: Resolution, own: Secrets | None) -> list[int]:
    """Lists the targets on which a Power would do something. It is `[NOWHERE]` for a Power without a target."""
    card = effect.card
    if not card.chooses:
        return NO_TARGET if can_start(table, effect, own) else NO_AIMS
    options = each(targeting.choices(table, table.board, card, effect.seat, effect.source))
    if not card.may_do_nothing:
        return options if options and _can_start_on(table, effect, options[0], own) else NO_AIMS
    return [spot for spot in options if _can_start_on(table, effect, spot, own)]


def _can_start_on(table: Table, effect: Resolution, spot: int, own: Secrets | None) -> bool:
    effect.chosen = spot
    return can_start(table, effect, own)


def source_of(board: Board, card: Card, seat: int) -> int:
    """Returns the spot of a Super's or a Power's Character, or NOWHERE."""
    if card.kind == "story":
        return NOWHERE
    return board.find(seat, card.number if card.kind == "character" else card.character)


def resolution(board: Board, card: Card, seat: int, chosen: int) -> Resolution:
    """Builds the resolution of a Story, a Super or a Power that is about to start."""
    character = card.number if card.kind == "character" else card.character
    return Resolution(card, seat, character, NOWHERE if character == NO_CARD else board.find(seat, character), chosen)
