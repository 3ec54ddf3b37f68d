"""Moves cards between Deck, hand, table and discard pile."""

from capetable.core.bits import holds
from capetable.core.events import EVERYONE
from capetable.games.smash_masters.rules.position import HAND_LIMIT, HAND_SIZE, Position, Table


def take_top(position: Position, seat: int) -> int:
    """Takes the top card off a Deck, reshuffling first if it is empty. The caller must check `can_draw`."""
    deck = position.secrets[seat].deck
    if not deck:
        table = position.table
        _remember_seen_cards(table, seat)
        deck += table.discards[seat]
        table.discards[seat].clear()
        position.dice.shuffle(deck)
        position.events.append((EVERYONE, "reshuffled", seat))
    return deck.pop()


def can_draw(position: Position, seat: int) -> bool:
    return bool(position.secrets[seat].deck or position.table.discards[seat])


def draw(position: Position, seat: int, size: int) -> None:
    """Draws until the hand has `size` cards, or there are none left to draw."""
    own = position.secrets[seat]
    hand = own.hand
    while len(hand) < size:
        if own.deck:
            card = own.deck.pop()
        elif position.table.discards[seat]:
            card = take_top(position, seat)
        else:
            return
        hand.append(card)
        position.events.append((1 << seat, "drew", seat, card))


def draw_extra(position: Position, seat: int, count: int) -> None:
    hand = position.secrets[seat].hand
    before = len(hand)
    draw(position, seat, min(before + count, HAND_LIMIT))
    position.events.append((EVERYONE, "drew-extra", seat, len(hand) - before))


def remove_from_hand(position: Position, seat: int, card: int) -> None:
    position.secrets[seat].hand.remove(card)
    shown = position.table.shown[seat]
    if card in shown:
        shown.remove(card)


def remove_and_draw(position: Position, seat: int, card: int) -> None:
    """Does `remove_from_hand` and then `draw`. Both are inlined, since nearly every move comes here."""
    own = position.secrets[seat]
    hand = own.hand
    hand.remove(card)
    if card in position.table.shown[seat]:
        position.table.shown[seat].remove(card)
    size = len(hand)
    if size == HAND_SIZE - 1 and own.deck:
        card = own.deck.pop()
        hand.append(card)
        position.events.append((1 << seat, "drew", seat, card))
    elif size < HAND_SIZE:
        draw(position, seat, HAND_SIZE)


def play(position: Position, seat: int, card: int) -> None:
    """Puts a card on the table, and draws its replacement."""
    position.table.played.append((seat, card))
    remove_and_draw(position, seat, card)


def discard_and_draw(position: Position, seat: int, card: int) -> None:
    position.table.discards[seat].append(card)
    position.events.append((EVERYONE, "discarded", seat, card))
    remove_and_draw(position, seat, card)


def discard(position: Position, seat: int, card: int) -> None:
    remove_from_hand(position, seat, card)
    position.table.discards[seat].append(card)
    position.events.append((EVERYONE, "discarded", seat, card))


def add_face_up(position: Position, seat: int, card: int) -> None:
    position.secrets[seat].hand.append(card)
    position.table.shown[seat].append(card)


def reveal(position: Position, seat: int) -> None:
    cards = sorted(position.secrets[seat].hand)
    position.table.shown[seat] = cards
    position.events.append((EVERYONE, "revealed", seat, *cards))


def clear_table(position: Position) -> None:
    table = position.table
    for seat, card in table.played:
        table.discards[seat].append(card)
    table.played.clear()
    for own in position.secrets:
        # A hand is short only if the whole Deck was on the table.
        if not own.deck:
            draw(position, position.secrets.index(own), HAND_SIZE)


def public_cards(table: Table, seat: int) -> list[int]:
    """Lists a player's cards whose place everyone knows."""
    return table.discards[seat] + table.shown[seat] + [card for owner, card in table.played if owner == seat]


def without(cards: list[int], others: list[int]) -> list[int]:
    """Returns `cards` with one copy removed for each of `others`."""
    rest = cards.copy()
    for card in others:
        if holds(rest, card):
            rest.remove(card)
    return rest


def _remember_seen_cards(table: Table, seat: int) -> None:
    if not table.deck_names[seat]:
        seen = public_cards(table, seat)
        table.glimpsed = table.glimpsed.copy()
        table.glimpsed[seat] = sorted(seen + without(table.glimpsed[seat], seen))
