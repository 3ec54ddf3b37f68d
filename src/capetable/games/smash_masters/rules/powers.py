"""When Powers can be used, and what sets passive ones off."""

from typing import Final

from capetable.core.bits import each, first_from
from capetable.games.smash_masters.rules import targeting
from capetable.games.smash_masters.rules.board import Board
from capetable.games.smash_masters.rules.cards import NO_CARD, Card, Step
from capetable.games.smash_masters.rules.frames import Battle, Resolution
from capetable.games.smash_masters.rules.position import HAND_LIMIT, Secrets, Table
from capetable.games.smash_masters.rules.spots import NOWHERE, TEAM_SPOTS

# A backstop for packs whose Powers set each other off without end. Standard cards never come near it.
TRIGGERS_A_TURN: Final = 200
# Lists of aims may be shared: read them only.
NO_TARGET: Final = [NOWHERE]
NO_AIMS: Final[list[int]] = []


def trigger(table: Table, listeners: int, foe: int) -> None:
    """Set off the passive Powers of some Characters, clockwise from the player whose turn it is."""
    while listeners and table.trigger_count < TRIGGERS_A_TURN:
        spot = first_from(listeners, table.turn * TEAM_SPOTS)
        listeners ^= 1 << spot
        table.trigger_count += 1
        card = table.board.card_at(spot)
        run = Resolution(card, spot // TEAM_SPOTS, card.number, spot, foe)
        run.stage = "offered"
        table.triggered.append(run)


def can_start(table: Table, run: Resolution, own: Secrets | None) -> bool:
    """Whether a Power would do anything: its first step must. A turn has no pass, and an idle Power is one.

    Without its player's secrets, this asks whether it might, which is all that a prompt may depend on.
    """
    board = table.board
    step = run.card.steps[0]
    if step.condition is not None and not targeting.holds(board, run, step):
        return len(run.card.steps) > 1
    if step.verb == "mimic":
        return any(_can_mimic(table, run, spot, own) for spot in each(targeting.targets(board, run, step)))
    if step.verb == "retarget" and not _battle_goes_on(table):
        return False
    if step.on is not None:
        return targeting.targets(board, run, step) != 0
    return _can_carry_out(table, step, run.seat, run.character, own)


def _can_carry_out(table: Table, step: Step, seat: int, character: int, own: Secrets | None) -> bool:
    """Whether a step on players would do anything."""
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
        return targeting.returning(table.board, character, step, seat) != NO_CARD
    if verb == "replay":
        return targeting.replayed(table, step, seat) is not None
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


def _can_mimic(table: Table, run: Resolution, spot: int, own: Secrets | None) -> bool:
    card = targeting.mimicked(table.board, spot)
    return card is not None and bool(aims(table, run.borrow(card), own))


def usable_at(table: Table, card: Card, spot: int, own: Secrets) -> list[int]:
    """`aims`, for the Character in a spot. Most Powers can tell without the cost of a `Resolution`."""
    seat = spot // TEAM_SPOTS
    if card.fussy:
        return aims(table, Resolution(card, seat, card.number, spot, NOWHERE), own)
    step = card.steps[0]
    if step.on is None and not _can_carry_out(table, step, seat, card.number, own):
        return NO_AIMS
    return each(targeting.choices(table, table.board, card, seat, spot)) if card.chooses else NO_TARGET


def aims(table: Table, run: Resolution, own: Secrets | None) -> list[int]:
    """The targets with which a Power would do something; `[NOWHERE]` for one that takes none."""
    card = run.card
    if not card.chooses:
        return NO_TARGET if can_start(table, run, own) else NO_AIMS
    options = each(targeting.choices(table, table.board, card, run.seat, run.source))
    if not card.fussy:
        return options if options and _can_start_on(table, run, options[0], own) else NO_AIMS
    return [spot for spot in options if _can_start_on(table, run, spot, own)]


def _can_start_on(table: Table, run: Resolution, spot: int, own: Secrets | None) -> bool:
    run.chosen = spot
    return can_start(table, run, own)


def source_of(board: Board, card: Card, seat: int) -> int:
    """Where the Character of a Super or a Power stands."""
    if card.kind == "story":
        return NOWHERE
    return board.find(seat, card.number if card.kind == "character" else card.character)


def resolution(board: Board, card: Card, seat: int, chosen: int) -> Resolution:
    """A Story, a Super or a Character's Power, about to begin."""
    character = card.number if card.kind == "character" else card.character
    return Resolution(card, seat, character, NOWHERE if character == NO_CARD else board.find(seat, character), chosen)
