"""Battles and effects in progress, held as plain data on a stack. A frame holds only public information."""

from __future__ import annotations

from capetable.games.smash_masters.rules.cards import Card, Step
from capetable.games.smash_masters.rules.spots import NOWHERE


class Frame:
    def copy(self) -> Frame:
        raise NotImplementedError


class Battle(Frame):
    def __init__(self, attacker: int, defender: int, team_up: bool, first_card: int) -> None:
        self.attacker = attacker
        self.defender = defender
        self.team_up = team_up
        # The index in `Table.played` of this battle's first card.
        self.first_card = first_card
        self.attacker_answers = False
        # Whether an effect started it, with no card.
        self.free = False
        self.deadly = False
        # Whether a fighter has left the table, so that the battle ends with no loser.
        self.called_off = False

    def copy(self) -> Battle:
        other = Battle(self.attacker, self.defender, self.team_up, self.first_card)
        other.attacker_answers = self.attacker_answers
        other.free = self.free
        other.deadly = self.deadly
        other.called_off = self.called_off
        return other

    def due(self) -> int:
        """Returns the spot of the fighter who must counter or lose."""
        return self.attacker if self.attacker_answers else self.defender

    def ahead(self) -> int:
        """Returns the spot of the fighter who wins unless the other counters."""
        return self.defender if self.attacker_answers else self.attacker


class Resolution(Frame):
    """A Story, a Super or a Power, part-way through its steps."""

    def __init__(self, card: Card, seat: int, character: int, source: int, chosen: int) -> None:
        self.card = card
        self.seat = seat
        # The Character that "self" refers to, and its spot, or NOWHERE if it is not on the table.
        self.character = character
        self.source = source
        # The chosen Character, the first spot of the chosen player, or the foe.
        self.chosen = chosen
        self.step = 0
        # "offered" (a triggered Power) or "aiming" (a copied effect); then "next", "picking", "doing" in each step.
        self.stage = "next"
        # Masks of the Characters still to pick from, and still to act on. For a verb on players, `targets` is seats.
        self.pool = 0
        self.targets = 0
        # How many more cards the current player must pick.
        self.owed = 0
        # The Characters that joined after the effect began, which it never hits.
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

    def copy_effect(self, card: Card) -> Resolution:
        """Returns a resolution of another card's effect, for the same player and Character as this one."""
        other = Resolution(card, self.seat, self.character, self.source, NOWHERE)
        other.spared = self.spared
        if card.chooses:
            other.stage = "aiming"
        return other

    def current_step(self) -> Step:
        return self.card.steps[self.step]

    def finish_step(self) -> None:
        self.step += 1
        self.stage = "next"
