"""Battles and effects in progress, held as plain data on a stack. A frame holds only public information."""

from __future__ import annotations

from capetable.games.smash_masters.rules.cards import Card, Step
from capetable.games.smash_masters.rules.spots import CLOCKWISE, NOBODY, NOWHERE, exchanged, moved, team_of


class Frame:
    def copy(self) -> Frame:
        raise NotImplementedError

    def exchange(self, one: int, other: int) -> None:
        """Follows the Characters of two spots that have been swapped."""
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
        # Whether a fighter has left the table or its team, so that the battle ends with no loser.
        self.called_off = False
        # Whether the first of two counters that are needed has been played.
        self.half_countered = False

    def copy(self) -> Battle:
        other = Battle(self.attacker, self.defender, self.team_up, self.first_card)
        other.attacker_answers = self.attacker_answers
        other.free = self.free
        other.deadly = self.deadly
        other.called_off = self.called_off
        other.half_countered = self.half_countered
        return other

    def exchange(self, one: int, other: int) -> None:
        if team_of(one) != team_of(other) and (self.attacker in (one, other) or self.defender in (one, other)):
            self.called_off = True
        self.attacker = moved(self.attacker, one, other)
        self.defender = moved(self.defender, one, other)

    def due(self) -> int:
        """Returns the spot of the fighter who must counter or lose."""
        return self.attacker if self.attacker_answers else self.defender

    def ahead(self) -> int:
        """Returns the spot of the fighter who wins unless the other counters."""
        return self.defender if self.attacker_answers else self.attacker


class Harm(Frame):
    """A stun or a defeat that waits while Powers and reactions answer it."""

    def __init__(self, verb: str, spot: int) -> None:
        self.verb = verb
        self.spot = spot
        self.called_off = False

    def copy(self) -> Harm:
        other = Harm(self.verb, self.spot)
        other.called_off = self.called_off
        return other

    def exchange(self, one: int, other: int) -> None:
        self.spot = moved(self.spot, one, other)


class Resolution(Frame):
    """A Story, a Super or a Power, part-way through its steps. A lasting effect is one too: see `lasting`."""

    def __init__(self, card: Card, seat: int, character: int, source: int, chosen: int) -> None:
        self.card = card
        self.seat = seat
        # The Character that "self" refers to, and its spot, or NOWHERE if it is not on the table.
        self.character = character
        self.source = source
        # The chosen Character, or the first spot of the chosen player.
        self.chosen = chosen
        # For an effect that an event set off: the other fighter, and the Character and the player that it happened to.
        self.foe = NOWHERE
        self.subject = NOWHERE
        self.subject_seat = NOBODY
        self.step = 0
        # Before the steps: "offered" (a triggered Power), "reaction" (a card that its player might hold), "aiming"
        # or "cancelled". Then "next", "picking" and "doing" in each step.
        self.stage = "next"
        # Masks of the Characters still to pick from, and still to act on. For a verb on players, `targets` is seats.
        self.pool = 0
        self.targets = 0
        # How many more cards the current player must pick, or how many Characters beyond the first.
        self.owed = 0
        self.picked = 0
        # Whether the current step's `may` has been accepted, and its demand refused.
        self.agreed = False
        self.refused = False
        # The empty spot that was chosen for a Character who is about to arrive.
        self.spot = NOWHERE
        # The Characters that joined after the effect began, which it never hits.
        self.spared = 0
        self.lucky = False
        self.roll = 0
        # The option, or the Power Type, that was last decided on. They count from 1.
        self.option = 0
        # Whether the last `if` held.
        self.held = False
        # If the card remembers: the spots or seats that this step has acted on, and how many things it has affected.
        self.acted = 0
        self.affecting = 0
        # The Characters that the last step on Characters acted on, and how many things the last step affected.
        self.them = 0
        self.affected = 0

    def copy(self) -> Resolution:
        other = Resolution(self.card, self.seat, self.character, self.source, self.chosen)
        other.foe = self.foe
        other.subject = self.subject
        other.subject_seat = self.subject_seat
        other.step = self.step
        other.stage = self.stage
        other.pool = self.pool
        other.targets = self.targets
        other.owed = self.owed
        other.picked = self.picked
        other.agreed = self.agreed
        other.refused = self.refused
        other.spot = self.spot
        other.spared = self.spared
        other.lucky = self.lucky
        other.roll = self.roll
        other.option = self.option
        other.held = self.held
        other.acted = self.acted
        other.affecting = self.affecting
        other.them = self.them
        other.affected = self.affected
        return other

    def copy_effect(self, card: Card) -> Resolution:
        """Returns a resolution of another card's effect, for the same player and Character as this one."""
        other = Resolution(card, self.seat, self.character, self.source, NOWHERE)
        other.spared = self.spared
        if card.chooses:
            other.stage = "aiming"
        return other

    def exchange(self, one: int, other: int) -> None:
        self.source = moved(self.source, one, other)
        self.foe = moved(self.foe, one, other)
        self.subject = moved(self.subject, one, other)
        if not self.card.choose_player:
            self.chosen = moved(self.chosen, one, other)
        self.spared = exchanged(self.spared, one, other)
        self.them = exchanged(self.them, one, other)
        if self.stage in ("picking", "doing") and self.current_step().on is not None:
            self.pool = exchanged(self.pool, one, other)
            self.targets = exchanged(self.targets, one, other)
            self.acted = exchanged(self.acted, one, other)

    def current_step(self) -> Step:
        return self.card.steps[self.step]

    def current_seat(self) -> int:
        """Returns the player that a step on players is acting on. It goes clockwise from the effect's own."""
        return CLOCKWISE[self.targets][self.seat][0]

    def set_subject(self, seat: int, spot: int) -> None:
        if self.card.remembers:
            self.subject_seat = seat
            self.subject = spot

    def note(self, bit: int, count: int) -> None:
        """Remembers that the step acted on a spot or a seat, and affected so many things."""
        if self.card.remembers:
            self.acted |= bit
            self.affecting += count

    def finish_player(self, seat: int) -> None:
        self.targets ^= 1 << seat
        self.owed = self.picked = 0
        self.agreed = self.refused = False
        self.spot = NOWHERE

    def finish_step(self) -> None:
        if self.card.remembers:
            if self.current_step().on is not None:
                self.them = self.acted
            self.affected = self.affecting
            self.acted = self.affecting = 0
        self.owed = 0
        self.agreed = False
        self.step += 1
        self.stage = "next"
