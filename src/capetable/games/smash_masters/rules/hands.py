"""Moves cards between a player's own Deck, hand, table and discard pile."""

from capetable.core.bits import FEW, holds
from capetable.core.events import EVERYONE
from capetable.games.smash_masters.rules import tracking
from capetable.games.smash_masters.rules.board import HAND_LIMIT, HAND_SIZE
from capetable.games.smash_masters.rules.pieces import FACE_DOWN
from capetable.games.smash_masters.rules.position import Position, Table


def take_top(position: Position, seat: int, into_hand: bool = False) -> int:
    """Takes the top card off a Deck, reshuffling first if it is empty. The caller must check `can_draw`."""
    table = position.table
    deck = position.secrets[seat].deck
    if not deck:
        remember_seen_cards(table, seat)
        deck += table.discards[seat]
        table.discards[seat].clear()
        position.dice.shuffle(deck)
        position.events.append((EVERYONE, "reshuffled", seat))
    elif table.tracking:
        tracking.took_top(position, seat, into_hand)
    return deck.pop()


def can_draw(position: Position, seat: int) -> bool:
    return bool(position.secrets[seat].deck or position.table.discards[seat])


def draw(position: Position, seat: int, size: int) -> None:
    """Draws until the hand has `size` cards, or there are none left to draw."""
    hand = position.secrets[seat].hand
    while len(hand) < size and can_draw(position, seat):
        card = take_top(position, seat, True)
        hand.append(card)
        position.events.append((1 << seat, "drew", seat, card))


def refill(position: Position, seat: int) -> None:
    draw(position, seat, position.board.hand_size(seat))


def draw_extra(position: Position, seat: int, count: int) -> int:
    """Draws cards beyond the usual replacement, and returns how many it could."""
    hand = position.secrets[seat].hand
    before = len(hand)
    if not position.board.binds(seat, "no-extra-draws"):
        draw(position, seat, min(before + count, HAND_LIMIT))
    position.events.append((EVERYONE, "drew-extra", seat, len(hand) - before))
    return len(hand) - before


def remove_from_hand(position: Position, seat: int, card: int) -> int:
    """Takes a card out of a hand in everyone's sight, and returns its owner."""
    if position.table.tracking:
        owner = tracking.next_owner(position, seat, card)
        tracking.take_out(position, seat, card, EVERYONE)
        if owner != seat:
            position.events.append((EVERYONE, "went-home", owner, card))
        return owner
    position.secrets[seat].hand.remove(card)
    shown = position.table.shown[seat]
    if shown and card in shown:
        shown.remove(card)
    return seat


def _replace(position: Position, seat: int) -> None:
    """Does `refill`, with a shortcut for the usual case, since nearly every move comes here."""
    own = position.secrets[seat]
    if len(own.hand) == HAND_SIZE - 1 and own.deck and not (position.table.tracking or position.board.has_rare_traits):
        card = own.deck.pop()
        own.hand.append(card)
        position.events.append((1 << seat, "drew", seat, card))
    else:
        refill(position, seat)


def play(position: Position, seat: int, card: int) -> None:
    """Puts a card on the table, and draws its replacement."""
    position.table.played.append((remove_from_hand(position, seat, card), card))
    _replace(position, seat)


def discard_and_draw(position: Position, seat: int, card: int) -> None:
    position.events.append((EVERYONE, "discarded", seat, card))
    position.table.discards[remove_from_hand(position, seat, card)].append(card)
    _replace(position, seat)


def discard(position: Position, seat: int, cards: list[int]) -> None:
    position.events.append((EVERYONE, "discarded", seat, *cards))
    for card in cards:
        position.table.discards[remove_from_hand(position, seat, card)].append(card)


def reveal(position: Position, seat: int) -> None:
    cards = sorted(position.secrets[seat].hand)
    position.table.shown[seat] = cards
    if position.table.tracking:
        tracking.turn_hand_face_up(position, seat)
    position.events.append((EVERYONE, "revealed", seat, *cards))


def keep_open(position: Position) -> None:
    """Reveals the new cards of each player who must play with an open hand."""
    table = position.table
    for seat in FEW[table.playing]:
        if len(table.shown[seat]) < len(position.secrets[seat].hand) and position.board.binds(seat, "open-hand"):
            reveal(position, seat)


def count(position: Position) -> None:
    """Tells the board the sizes of the hands, if a card may ask."""
    if position.board.card_set.counts_hands:
        position.board.hand_sizes = [len(own.hand) for own in position.secrets]


def return_borrowed(position: Position, seat: int) -> None:
    """Sends home the rivals' cards that a player holds on leaving the game."""
    if position.secrets[seat].borrowed:
        reveal(position, seat)
        discard(position, seat, [card for _, card in position.secrets[seat].borrowed])


def clear_table(position: Position) -> None:
    table = position.table
    for seat, card in table.played:
        table.discards[seat].append(card)
    table.played.clear()
    for own in position.secrets:
        # A hand is short only if the whole Deck was on the table.
        if not own.deck:
            refill(position, position.secrets.index(own))


def public_cards(table: Table, seat: int) -> list[int]:
    """Lists a player's own cards whose place everyone knows."""
    cards = table.discards[seat] + table.shown[seat] + [card for owner, card in table.played if owner == seat]
    if table.loans:
        cards = without(cards, [card for _, card in tracking.face_up_loans(table, seat)])
        cards += [card for _, owner, card in table.loans if owner == seat and card != FACE_DOWN]
    return cards


def without(cards: list[int], others: list[int]) -> list[int]:
    """Returns `cards` with one copy removed for each of `others`. It is `tracking.less`, made fast for numbers."""
    rest = cards.copy()
    for card in others:
        if holds(rest, card):
            rest.remove(card)
    return rest


def remember_seen_cards(table: Table, seat: int) -> None:
    """Notes the face-up cards of a custom deck, before some of them are turned face down."""
    if not table.deck_names[seat]:
        seen = public_cards(table, seat)
        table.glimpsed = table.glimpsed.copy()
        table.glimpsed[seat] = sorted(seen + without(table.glimpsed[seat], seen))
