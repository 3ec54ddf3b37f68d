"""Tracks which cards a player could draw during an effect, going by what that player knows."""

from __future__ import annotations

from typing import Final

from capetable.games.smash_masters.rules import hands
from capetable.games.smash_masters.rules.cards import TEAM_UP, Step
from capetable.games.smash_masters.rules.frames import Resolution
from capetable.games.smash_masters.rules.position import HAND_SIZE, TURN, Secrets, Table

# So many draws that any card of the Deck or the discard pile might be among them.
_ANY: Final = 99


class PossibleDraws:
    def __init__(self, seat: int, hand: list[int], deck: list[int], discards: list[int], drawn: int) -> None:
        self.seat = seat
        # The lists are shared: read them only.
        self.hand = hand
        self.deck = deck
        self.discards = discards
        self.drawn = drawn

    def copy(self) -> PossibleDraws:
        return PossibleDraws(self.seat, self.hand, self.deck, self.discards, self.drawn)

    def held(self) -> list[int]:
        """Every card that might be in the hand by now."""
        if not self.drawn:
            return self.hand
        return self.hand + self.deck + (self.discards if self.drawn > len(self.deck) else [])

    def follow(self, step: Step, count: int) -> None:
        """Take note of a step that the player carries out. `count` is how many cards it draws, if it does."""
        verb = step.verb
        if verb == "draw":
            self.drawn += count
        elif verb == "discard" or verb == "search" or verb == "salvage" or verb == "attack" or verb == "mill":
            self.drawn = _ANY

    def gamble(self, lucky: bool) -> bool:
        """Turn the top card over, and say whether it could fall that way."""
        tops = self.deck if self.drawn < len(self.deck) else self.discards
        if self.drawn >= _ANY:
            tops = self.held()
        elif self.drawn >= len(self.deck) + len(self.discards):
            tops = []
        self.drawn += 1
        return any((card <= TEAM_UP) == lucky for card in tops) if tops else not lucky


def possible_draws(table: Table, run: Resolution, seat: int, own: Secrets) -> PossibleDraws:
    """As a resolution begins or goes on. A card that is about to be played is replaced first."""
    if table.prompt != TURN or run.card.kind == "character":
        return PossibleDraws(seat, own.hand, own.deck, table.discards[seat], 0)
    hand = hands.without(own.hand, [run.card.number])
    return PossibleDraws(seat, hand, own.deck, table.discards[seat], max(HAND_SIZE - len(hand), 0))
