"""`Knowledge` is what one seat knows: the public table, the sizes of the hidden piles, and its own secrets."""

from capetable.games.smash_masters.rules.position import NOBODY, Position, Secrets, Table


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


def knowledge_of(position: Position, seat: int) -> Knowledge:
    secrets = position.secrets
    own = Secrets([], [], [])
    if seat != NOBODY:
        own = Secrets(sorted(secrets[seat].hand), sorted(secrets[seat].deck), secrets[seat].reserves.copy())
    hand_sizes = [len(each.hand) for each in secrets]
    return Knowledge(position.table.copy(), seat, own, hand_sizes, [len(each.deck) for each in secrets])
