"""`Knowledge` is what one seat knows: the public table, the sizes of the hidden piles, and its own secrets."""

from capetable.games.smash_masters.rules.position import Position, Secrets, Table
from capetable.games.smash_masters.rules.spots import NOBODY
from capetable.games.smash_masters.rules.tracking import lent


class Knowledge:
    def __init__(self, table: Table, seat: int, own: Secrets, hand_sizes: list[int], deck_sizes: list[int]) -> None:
        self.table = table
        self.board = table.board
        self.cards = table.cards
        # NOBODY for a spectator, whose secrets are empty.
        self.seat = seat
        # The Deck is sorted: its owner can work out what is in it, but not the order.
        self.own = own
        self.hand_sizes = hand_sizes
        self.deck_sizes = deck_sizes
        # The seat's own cards that are in rivals' hands. It saw each of them go.
        self.lent: list[int] = []


def shared_knowledge(position: Position, seat: int) -> Knowledge:
    """Like `knowledge_of`, but nothing is copied or sorted. Read it before the next move, and not the piles' order."""
    secrets = position.secrets
    hand_sizes = [len(each.hand) for each in secrets]
    return Knowledge(position.table, seat, secrets[seat], hand_sizes, [len(each.deck) for each in secrets])


def knowledge_of(position: Position, seat: int) -> Knowledge:
    secrets = position.secrets
    own = Secrets([], [], [])
    if seat != NOBODY:
        own = secrets[seat].with_piles(sorted(secrets[seat].hand), sorted(secrets[seat].deck))
    hand_sizes = [len(each.hand) for each in secrets]
    known = Knowledge(position.table.copy(), seat, own, hand_sizes, [len(each.deck) for each in secrets])
    if position.table.loans:
        known.lent = lent(position, seat)
    return known
