"""Battles and effects in progress, held as plain data on a stack. A frame holds only public information."""

from __future__ import annotations

from capetable.games.smash_masters.rules.cards import Card
from capetable.games.smash_masters.rules.spots import NOWHERE


class Frame:
    def copy(self) -> Frame:
        raise NotImplementedError


class Battle(Frame):
    def __init__(self, attacker: int, defender: int, team_up: bool, first_card: int) -> None:
        self.attacker = attacker
        self.defender = defender
        self.team_up = team_up
        # Where its pile starts among the cards played in this action.
        self.first_card = first_card
        self.attacker_answers = False
        # Opened by an effect, with no card.
        self.free = False
        self.deadly = False
        # A fighter has left the table, so it ends with no loser.
        self.called_off = False

    def copy(self) -> Battle:
        other = Battle(self.attacker, self.defender, self.team_up, self.first_card)
        other.attacker_answers = self.attacker_answers
        other.free = self.free
        other.deadly = self.deadly
        other.called_off = self.called_off
        return other

    def due(self) -> int:
        """The fighter who must counter, or lose."""
        return self.attacker if self.attacker_answers else self.defender

    def ahead(self) -> int:
        return self.defender if self.attacker_answers else self.attacker


class Resolution(Frame):
    """A Story, a Super or a Power, part-way through its steps."""

    def __init__(self, card: Card, seat: int, character: int, source: int, chosen: int) -> None:
        self.card = card
        self.seat = seat
        # Who "self" is, and where they stand if they do.
        self.character = character
        self.source = source
        # The chosen Character, the first spot of the chosen player, or the foe.
        self.chosen = chosen
        self.step = 0
        # Before the steps: "offered" (a may), "aiming" (a borrowed effect). In one: "next", "picking", "doing".
        self.stage = "next"
        # Characters still to pick from; then those still to act on. For a verb on players, `targets` is seats.
        self.pool = 0
        self.targets = 0
        # How many more cards the player at hand must pick.
        self.owed = 0
        # Those who came in after it began, and are never hit by it.
        self.spared = 0
        self.lucky = False
        # Whether the last `if` held.
        self.held = False

    def copy(self) -> Resolution:
        other = Resolution(self.card, self.seat, self.character, self.source, self.chosen)
        other.step = self.step
        other.stage = self.stage
        other.pool = self.pool
        other.targets = self.targets
        other.owed = self.owed
        other.spared = self.spared
        other.lucky = self.lucky
        other.held = self.held
        return other

    def borrow(self, card: Card) -> Resolution:
        """Another card's effect, as if it were this one's."""
        other = Resolution(card, self.seat, self.character, self.source, NOWHERE)
        other.spared = self.spared
        if card.chooses:
            other.stage = "aiming"
        return other

    def finish_step(self) -> None:
        self.step += 1
        self.stage = "next"
