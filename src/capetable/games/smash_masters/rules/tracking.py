"""Tracks whose each card in a hand is, and what each player has privately seen of hands and Decks.

A player's knowledge changes only by what that player saw. Whoever cannot tell which card moved forgets that hand.
"""

from typing import TypeVar

from capetable.games.smash_masters.rules.pieces import FACE_DOWN
from capetable.games.smash_masters.rules.position import Position, Secrets, Table

T = TypeVar("T")


def less(items: list[T], others: list[T]) -> list[T]:
    """Returns `items` with one copy removed for each of `others`."""
    rest = items.copy()
    for item in others:
        if item in rest:
            rest.remove(item)
    return rest


def next_owner(position: Position, seat: int, card: int) -> int:
    """Returns the owner of the copy that would leave a hand first: a face-up one, and of those a rival's."""
    if card in position.table.shown[seat]:
        owners = [owner for holder, owner, held in position.table.loans if holder == seat and held == card]
    else:
        owners = [owner for owner, held in position.secrets[seat].borrowed if held == card]
    return owners[0] if owners else seat


def take_out(position: Position, seat: int, card: int, witnesses: int) -> bool:
    """Takes a card out of a hand, in the sight of a mask of seats. It returns whether the card was face up."""
    table = position.table
    own = position.secrets[seat]
    owner = next_owner(position, seat, card)
    face_up = card in table.shown[seat]
    own.hand.remove(card)
    if owner != seat:
        own.borrowed = less(own.borrowed, [(owner, card)])
        table.loans = less(table.loans, [(seat, owner, card if face_up else FACE_DOWN)])
    if face_up:
        table.shown[seat].remove(card)
        return True
    for viewer, secrets in enumerate(position.secrets):
        if witnesses >> viewer & 1:
            secrets.seen = less(secrets.seen, [(seat, owner, card)])
        else:
            secrets.seen = [known for known in secrets.seen if known[0] != seat]
    return False


def put_in(position: Position, seat: int, card: int, owner: int, face_up: bool, giver: int) -> None:
    table = position.table
    own = position.secrets[seat]
    own.hand.append(card)
    if face_up:
        table.shown[seat].append(card)
    elif giver != seat:
        table.tracking = True
        position.secrets[giver].seen = sorted([*position.secrets[giver].seen, (seat, owner, card)])
    if owner != seat:
        table.tracking = True
        own.borrowed = sorted([*own.borrowed, (owner, card)])
        table.loans = sorted([*table.loans, (seat, owner, card if face_up else FACE_DOWN)])


def face_up_loans(table: Table, seat: int) -> list[tuple[int, int]]:
    """Lists the (owner, card) of the rivals' cards that are face up in a hand."""
    return [(owner, card) for holder, owner, card in table.loans if holder == seat and card != FACE_DOWN]


def face_down_cards(table: Table, seat: int, own: Secrets) -> list[tuple[int, int]]:
    """Lists the (owner, card) of the cards in a hand that are not face up."""
    borrowed = less(own.borrowed, face_up_loans(table, seat))
    hidden = less(own.hand, table.shown[seat] + [card for _, card in borrowed])
    return borrowed + [(seat, card) for card in hidden]


def lent(position: Position, seat: int) -> list[int]:
    """Lists a player's cards that are in rivals' hands."""
    return sorted([card for other in position.secrets for owner, card in other.borrowed if owner == seat])


def turn_hand_face_up(position: Position, seat: int) -> None:
    table = position.table
    loans = [(seat, owner, card) for owner, card in position.secrets[seat].borrowed]
    table.loans = sorted([loan for loan in table.loans if loan[0] != seat] + loans)
    for secrets in position.secrets:
        secrets.seen = [known for known in secrets.seen if known[0] != seat]


def look_at_hand(position: Position, viewer: int, seat: int) -> None:
    position.table.tracking = True
    own = position.secrets[viewer]
    cards = [(seat, owner, card) for owner, card in face_down_cards(position.table, seat, position.secrets[seat])]
    own.seen = sorted([known for known in own.seen if known[0] != seat] + cards)


def known_hand(table: Table, own: Secrets, seat: int) -> list[int]:
    """Lists the cards that a player knows to be in a rival's hand."""
    return sorted(table.shown[seat] + [card for holder, _, card in own.seen if holder == seat])


def known_top(own: Secrets, seat: int) -> list[int]:
    """Lists the cards that a player knows to be on top of a Deck, the topmost first."""
    return [card for deck, card in own.tops if deck == seat]


def set_known_top(own: Secrets, seat: int, cards: list[int]) -> None:
    own.tops = with_pile(own.tops, seat, cards)


def known_reserves(own: Secrets, seat: int) -> list[int]:
    """Lists a rival's face-down reserves from the top, if this player has seen them. Otherwise the list is empty."""
    return [card for stack, card in own.stacks if stack == seat]


def with_pile(known: list[tuple[int, int]], seat: int, cards: list[int]) -> list[tuple[int, int]]:
    """Returns a list of (seat, card) in which one seat's cards are replaced."""
    before = [each for each in known if each[0] < seat]
    return before + [(seat, card) for card in cards] + [each for each in known if each[0] > seat]


def look_at_top(position: Position, viewer: int, seat: int, count: int) -> list[int]:
    """Shows a player the top of a Deck, and returns those cards, the topmost first."""
    position.table.tracking = True
    own = position.secrets[viewer]
    cards = position.secrets[seat].deck[::-1][:count]
    if len(cards) > len(known_top(own, seat)):
        set_known_top(own, seat, cards)
    return cards


def forget_top(position: Position, seat: int, witnesses: int = 0) -> None:
    """Makes everyone but a mask of seats forget the top of a Deck, whose order has changed."""
    for viewer, secrets in enumerate(position.secrets):
        if secrets.tops and not witnesses >> viewer & 1:
            set_known_top(secrets, seat, [])


def took_top(position: Position, seat: int, into_hand: bool) -> None:
    """Records that the top card has left a Deck. Whoever knew it knows where it went."""
    for viewer, secrets in enumerate(position.secrets):
        if top := known_top(secrets, seat):
            set_known_top(secrets, seat, top[1:])
            if into_hand and viewer != seat:
                secrets.seen = sorted([*secrets.seen, (seat, seat, top[0])])


def put_on_top(position: Position, seat: int, card: int, witnesses: int) -> None:
    position.table.tracking = True
    position.secrets[seat].deck.append(card)
    for viewer, secrets in enumerate(position.secrets):
        set_known_top(secrets, seat, [card, *known_top(secrets, seat)] if witnesses >> viewer & 1 else [])
