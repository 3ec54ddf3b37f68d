"""Moving cards between Deck, hand, table and discard pile."""

from capetable.core.bits import holds
from capetable.core.events import EVERYONE
from capetable.games.smash_masters.rules.position import HAND_LIMIT, HAND_SIZE, Position, Table


def take_top(position: Position, seat: int) -> int:
    """Take the top card off a Deck, reshuffling first if need be. The caller has checked `can_draw`."""
    deck = position.secrets[seat].deck
    if not deck:
        table = position.table
        _remember(table, seat)
        deck += table.discards[seat]
        table.discards[seat].clear()
        position.dice.shuffle(deck)
        position.events.append((EVERYONE, "reshuffled", seat))
    return deck.pop()


def can_draw(position: Position, seat: int) -> bool:
    return bool(position.secrets[seat].deck or position.table.discards[seat])


def draw(position: Position, seat: int, size: int) -> None:
    """Draw until the hand has `size` cards, or there are none left to draw."""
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


def give_up(position: Position, seat: int, card: int) -> None:
    """Take a card out of a hand, face up."""
    position.secrets[seat].hand.remove(card)
    shown = position.table.shown[seat]
    if card in shown:
        shown.remove(card)


def replace(position: Position, seat: int, card: int) -> None:
    """`give_up`, then `draw`. Nearly every move does this, so it is spelt out for the usual one card."""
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
    """Play a card, draw a card."""
    position.table.played.append((seat, card))
    replace(position, seat, card)


def swap(position: Position, seat: int, card: int) -> None:
    """Discard a card, draw a card."""
    position.table.discards[seat].append(card)
    position.events.append((EVERYONE, "discarded", seat, card))
    replace(position, seat, card)


def discard(position: Position, seat: int, card: int) -> None:
    give_up(position, seat, card)
    position.table.discards[seat].append(card)
    position.events.append((EVERYONE, "discarded", seat, card))


def gain(position: Position, seat: int, card: int) -> None:
    """Put a card into a hand while everyone watches."""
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


def in_sight(table: Table, seat: int) -> list[int]:
    """A player's cards that everyone can place."""
    return table.discards[seat] + table.shown[seat] + [card for owner, card in table.played if owner == seat]


def without(cards: list[int], others: list[int]) -> list[int]:
    """`cards`, less one copy for each of `others`."""
    rest = cards.copy()
    for card in others:
        if holds(rest, card):
            rest.remove(card)
    return rest


def _remember(table: Table, seat: int) -> None:
    if not table.deck_names[seat]:
        seen = in_sight(table, seat)
        table.glimpsed = table.glimpsed.copy()
        table.glimpsed[seat] = sorted(seen + without(table.glimpsed[seat], seen))
