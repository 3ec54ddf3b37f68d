"""Finds what answers an event: passive Powers, lasting effects, and cards that can be played as reactions."""

from typing import Final

from capetable.core.bits import first_from
from capetable.games.smash_masters.rules.board import Board
from capetable.games.smash_masters.rules.cards import NO_CARD, Card
from capetable.games.smash_masters.rules.frames import Battle, Frame, Harm, Resolution
from capetable.games.smash_masters.rules.hands import public_cards
from capetable.games.smash_masters.rules.pieces import FACE_DOWN, OFF_TABLE
from capetable.games.smash_masters.rules.position import Table
from capetable.games.smash_masters.rules.spots import CLOCKWISE, NOWHERE, TEAM_SPOTS

# A limit for packs whose Powers trigger each other endlessly. The standard cards never come near it.
MAX_TRIGGERS: Final = 200
# This list is shared, so do not change it.
NO_LISTENERS: Final[list[Resolution]] = []

_CARD_EVENTS: Final = ("plays-story", "plays-super", "plays-story-or-super", "uses-power")
_HARM_EVENTS: Final = ("would-be-stunned", "would-be-defeated")


def fire(table: Table, event: str, subject: int, foe: int = NOWHERE) -> None:
    """Announces something that happened to a Character."""
    if table.board.flags[event]:
        queue(table, listeners(table, event, subject, foe))


def fire_for_player(table: Table, event: str, seat: int) -> None:
    if table.board.flags[event]:
        queue(table, _listeners(table, event, seat, NOWHERE, NOWHERE))


def listeners(table: Table, event: str, subject: int, foe: int = NOWHERE) -> list[Resolution]:
    """Lists what answers an event on a Character. Call it before the Character changes, and `queue` the list after."""
    sources = table.board.flags[event]
    # Most Powers listen only for their own Character, which allows a shortcut.
    if not sources or not sources & (1 << subject | table.board.flags["watches"] | OFF_TABLE):
        return NO_LISTENERS
    return _listeners(table, event, subject // TEAM_SPOTS, subject, foe)


def queue(table: Table, effects: list[Resolution]) -> None:
    for effect in effects:
        if table.trigger_count < MAX_TRIGGERS:
            table.trigger_count += 1
            table.triggered.append(effect)


def powers_on(board: Board, event: str, seat: int, subject: int, start: int, cause: str = "") -> list[Resolution]:
    """Lists the Powers that an event sets off, clockwise from the seat `start`. An empty `cause` fits any."""
    sources = board.flags[event] & board.powered()
    if event == "revived":
        # Its Power is not back yet, but one that waits for this very moment would otherwise never work.
        off = board.depowered | board.declined | board.with_trait("no-power")
        sources |= board.flags[event] & 1 << subject & ~off
    found = []
    while sources:
        spot = first_from(sources, start * TEAM_SPOTS)
        sources ^= 1 << spot
        card = board.card_at(spot)
        effect = Resolution(card, spot // TEAM_SPOTS, card.number, spot, NOWHERE)
        if _hears(board, effect, event, seat, subject, cause) and not board.is_spent(effect.seat, card):
            effect.stage = "offered"
            found.append(effect)
    return found


def _listeners(table: Table, event: str, seat: int, subject: int, foe: int) -> list[Resolution]:
    board = table.board
    cause = _acting_now(table)
    found = powers_on(board, event, seat, subject, table.turn, cause)
    if board.flags[event] & OFF_TABLE:
        found += _lasting_effects(table, event, seat, subject, cause) + _reactions(table, event, seat, subject, cause)
    for effect in found:
        # A delayed step keeps its card's foe, unless its own event has one.
        if foe != NOWHERE:
            effect.foe = foe
        effect.set_subject(seat, subject)
    return found


def _acting_now(table: Table) -> str:
    """Returns the kind of card whose step is being carried out, or else "battle"."""
    for frame in reversed(table.frames):
        if isinstance(frame, Resolution) and frame.stage == "doing":
            return "battle" if frame.current_step().verb == "attack" else frame.card.kind
    return "battle"


def _hears(board: Board, effect: Resolution, event: str, seat: int, subject: int, cause: str) -> bool:
    trigger = effect.card.trigger
    if trigger is None or trigger.event != event or (cause and trigger.cause and trigger.cause != cause):
        return False
    if trigger.of is not None:
        return board.select(trigger.of, effect.seat, effect.source, effect.chosen, effect) >> subject & 1 != 0
    return board.seats(trigger.who, effect.seat, effect.chosen, effect, board.present() | 1 << seat) >> seat & 1 != 0


def _lasting_effects(table: Table, event: str, seat: int, subject: int, cause: str) -> list[Resolution]:
    board = table.board
    heard = [
        each
        for each in board.lasting
        if table.playing >> each.seat & 1 and _hears(board, each, event, seat, subject, cause)
    ]
    if heard:
        board.lasting = [each for each in board.lasting if each.card.until or each not in heard]
    found = [each.copy() for each in heard]
    for effect in found:
        effect.owed = 0
        effect.stage = "offered"
    return found


def _reactions(table: Table, event: str, seat: int, subject: int, cause: str) -> list[Resolution]:
    """Lists each reaction that each player might hold. It reads no hand, so being asked gives nothing away."""
    board = table.board
    found = []
    for holder in CLOCKWISE[table.playing][table.turn]:
        for card in board.card_set.reactions:
            source = NOWHERE if card.character == NO_CARD else board.find(holder, card.character)
            effect = Resolution(card, holder, card.character, source, NOWHERE)
            able = source != NOWHERE or not board.needs_character(holder, card)
            if able and _hears(board, effect, event, seat, subject, cause) and _might_hold(table, holder, card):
                effect.stage = "reaction"
                found.append(effect)
    return found


def _might_hold(table: Table, seat: int, card: Card) -> bool:
    if card.number in table.shown[seat]:
        return True
    owners = [seat] + [owner for holder, owner, held in table.loans if holder == seat and held == FACE_DOWN]
    for owner in owners:
        name = table.deck_names[owner]
        if (not name or name in card.in_decks) and card.number not in public_cards(table, owner):
            return True
    return False


def reactions_asked(table: Table) -> list[Resolution]:
    """Lists the reactions on top of the stack that belong to one player, who is asked about them together."""
    found: list[Resolution] = []
    for frame in reversed(table.frames):
        if not isinstance(frame, Resolution) or frame.stage != "reaction" or (found and frame.seat != found[0].seat):
            break
        found.append(frame)
    return found


def cause(table: Table, effect: Resolution, even_if_cancelled: bool = False) -> Frame | None:
    """Returns the card, the harm or the battle that set an effect off, unless it has been cancelled."""
    trigger = effect.card.trigger
    event = "" if trigger is None else trigger.event
    for frame in reversed(table.frames):
        if event in _CARD_EVENTS:
            if isinstance(frame, Resolution) and _is_announced(frame):
                return frame if frame.stage == "next" or even_if_cancelled else None
        elif event in _HARM_EVENTS:
            if isinstance(frame, Harm):
                return None if frame.called_off else frame
        elif isinstance(frame, Battle):
            return None if frame.called_off else frame
    return None


def _is_announced(effect: Resolution) -> bool:
    """Checks whether an effect is that of a card or a Power that has been used, and has done nothing yet."""
    return effect.step == 0 and effect.stage in ("next", "cancelled") and effect.card.part < 0
