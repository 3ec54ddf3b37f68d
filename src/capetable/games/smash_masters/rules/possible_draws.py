"""Tracks which cards a player could draw during an effect, going by what that player knows."""

from __future__ import annotations

from typing import Final

from capetable.games.smash_masters.rules import hands
from capetable.games.smash_masters.rules.cards import SMASH, TEAM_UP, Step
from capetable.games.smash_masters.rules.frames import Resolution
from capetable.games.smash_masters.rules.position import REACT, TURN, Secrets, Table

# A number of draws so large that any card of the Deck or the discard pile might be among them.
_ANY: Final = 99


class PossibleDraws:
    def __init__(self, seat: int, hand: list[int], deck: list[int], discards: list[int], drawn: int) -> None:
        self.seat = seat
        # The lists are shared, so do not change them.
        self.hand = hand
        self.deck = deck
        self.discards = discards
        self.drawn = drawn

    def copy(self) -> PossibleDraws:
        return PossibleDraws(self.seat, self.hand, self.deck, self.discards, self.drawn)

    def held(self) -> list[int]:
        """Lists every card that might be in the hand by now."""
        if not self.drawn:
            return self.hand
        return self.hand + self.deck + (self.discards if self.drawn > len(self.deck) else [])

    def record_step(self, step: Step, count: int) -> None:
        """Records a step that the player carries out. For a draw, `count` is the number of cards."""
        verb = step.verb
        if verb == "draw":
            self.drawn += count
        elif step.pile or verb == "attack" or verb == "mill":
            self.drawn = _ANY

    def record_gift(self) -> None:
        """Records that a card may have come from a rival, which at best answers any demand."""
        self.hand = [*self.hand, SMASH, TEAM_UP]

    def gamble(self, step: Step, lucky: bool) -> bool:
        """Turns the top card over, and returns whether the gamble could have the given result."""
        tops = self.deck if self.drawn < len(self.deck) else self.discards
        if self.drawn >= _ANY:
            tops = self.held()
        elif self.drawn >= len(self.deck) + len(self.discards):
            tops = []
        self.drawn += 1
        return any((card in step.cards) == lucky for card in tops) if tops else not lucky


def possible_draws(table: Table, effect: Resolution, seat: int, own: Secrets) -> PossibleDraws:
    """Starts tracking a player's draws for an effect. A card that is about to be played is replaced first."""
    if table.prompt not in (TURN, REACT) or effect.card.kind == "character":
        return PossibleDraws(seat, own.hand, own.deck, table.discards[seat], 0)
    hand = hands.without(own.hand, [effect.card.number])
    return PossibleDraws(seat, hand, own.deck, table.discards[seat], max(table.board.hand_size(seat) - len(hand), 0))
