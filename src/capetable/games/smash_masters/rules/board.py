"""The Characters: on the table, in Character Stacks and in Defeated Piles. All of it is open information."""

from __future__ import annotations

from typing import Final

from capetable.core.bits import FEW, each
from capetable.games.smash_masters.rules.cards import MARKS, NO_CARD, Card, Condition, Selector
from capetable.games.smash_masters.rules.spots import (
    HOME,
    NOWHERE,
    PLACES,
    TEAM_SPOTS,
    TEAMS,
    beside,
    same_spot,
)

# A card in a Character Stack that has never been face up.
FACE_DOWN: Final = -1

_NO_MARKS: Final = dict.fromkeys(MARKS, 0)


class Board:
    def __init__(
        self, cards: list[Card], characters: list[int], stacks: list[list[int]], defeated: list[list[int]]
    ) -> None:
        self.cards = cards
        # Who stands in each spot, or stood there last.
        self.characters = characters
        # By seat. A Stack has its top first; a Defeated Pile its latest last.
        self.stacks = stacks
        self.defeated = defeated
        self.standing = 0
        # These four are of standing Characters only, so `standing ^ stunned` is those who are active.
        self.stunned = 0
        self.shielded = 0
        # Revived, so without a Power until their player's next turn.
        self.groggy = 0
        self.depowered = 0
        # (seat, card) of those that have left a Defeated Pile. Once each, or a game might never end.
        self.returned: list[tuple[int, int]] = []
        # Shared between copies, so replaced and never changed.
        self.marks = _NO_MARKS

    def copy(self) -> Board:
        other = Board(
            self.cards,
            self.characters.copy(),
            [stack.copy() for stack in self.stacks],
            [pile.copy() for pile in self.defeated],
        )
        other.standing = self.standing
        other.stunned = self.stunned
        other.shielded = self.shielded
        other.groggy = self.groggy
        other.depowered = self.depowered
        other.returned = self.returned.copy()
        other.marks = self.marks
        return other

    def card_at(self, spot: int) -> Card:
        return self.cards[self.characters[spot]]

    def active(self) -> int:
        return self.standing ^ self.stunned

    def powered(self) -> int:
        """Those whose Power is on."""
        return self.standing ^ (self.stunned | self.groggy | self.depowered)

    def find(self, seat: int, character: int) -> int:
        first = seat * TEAM_SPOTS
        for place in FEW[self.standing >> first & PLACES]:
            if self.characters[first + place] == character:
                return first + place
        return NOWHERE

    def left(self, seat: int) -> int:
        """How many Characters a player has, on the table and in the Stack."""
        return len(FEW[self.standing >> seat * TEAM_SPOTS & PLACES]) + len(self.stacks[seat])

    def vacant(self, seat: int) -> int:
        """Where a newcomer may stand: the team's empty spots, or with none, the first one beyond them."""
        empty = TEAMS[seat] & ~self.standing
        return empty & HOME or empty & -empty

    def may_team_up(self, seat: int) -> bool:
        active = TEAMS[seat] & (self.standing ^ self.stunned)
        if active & (active - 1):
            return True
        return active & self.having("counts-as-two") != 0

    def having(self, trait: str) -> int:
        """Those to whom an always-on Power gives this trait."""
        sources = self.marks[trait] & self.standing
        if not sources:
            return 0
        found = 0
        for source in each(sources & ~(self.stunned | self.groggy | self.depowered)):
            card = self.cards[self.characters[source]]
            seat = source // TEAM_SPOTS
            condition = card.aura_condition
            if condition is None or self.meets(condition, seat, source, NOWHERE):
                found |= self.select(card.aura, seat, source, NOWHERE)
        return found

    def has(self, spot: int, trait: str) -> bool:
        """Whether a Character is among those `having` a trait. Most Powers give it to nobody but their own."""
        sources = self.marks[trait]
        if not sources or not sources & (1 << spot | self.marks["shares"]):
            return False
        return self.having(trait) >> spot & 1 != 0

    def meets(self, condition: Condition, seat: int, source: int, chosen: int) -> bool:
        return condition.at_least <= self.count(condition.some, seat, source, chosen) <= condition.at_most

    def count(self, selector: Selector | None, seat: int, source: int, chosen: int) -> int:
        return len(each(self.select(selector, seat, source, chosen)))

    def select(self, selector: Selector | None, seat: int, source: int, chosen: int) -> int:
        """The Characters that a selector means, for an effect of `seat` that comes from `source`."""
        assert selector is not None
        if selector.by_seat:
            mask = selector.by_seat[seat] & self.standing
        elif selector.team == "self":
            return 0 if source == NOWHERE else self.standing & 1 << source
        elif selector.team == "it":
            return 0 if chosen == NOWHERE else self.standing & 1 << chosen
        else:
            if selector.team == "teammates":
                mask = TEAMS[seat] if source == NOWHERE else TEAMS[seat] ^ 1 << source
            elif selector.team == "chosen":
                mask = 0 if chosen == NOWHERE else TEAMS[chosen // TEAM_SPOTS]
            else:
                mask = self._extreme(selector.team == "leading")
            mask &= self.standing & selector.spots
        if selector.state:
            mask &= self.stunned if selector.state == "stunned" else ~self.stunned
        return self._narrow(mask, selector, source, chosen) if selector.fussy else mask

    def _extreme(self, leading: bool) -> int:
        """The teams with the most Characters left; or with the fewest, among those that have any."""
        left = [self.left(seat) for seat in range(len(self.stacks))]
        wanted = max(left) if leading else min([count or TEAM_SPOTS for count in left])
        return sum(TEAMS[seat] for seat in range(len(left)) if left[seat] == wanted)

    def _narrow(self, mask: int, selector: Selector, source: int, chosen: int) -> int:
        if selector.types:
            wanted = 0
            for name in selector.types:
                if name != "chosen":
                    wanted |= self.marks[name]
                elif chosen != NOWHERE:
                    wanted |= self.marks[self.card_at(chosen).power_type]
            mask &= wanted
        for name in selector.not_types:
            mask &= ~self.marks[name]
        if selector.power:
            mask &= self.marks[selector.power] & ~self.depowered
        if selector.shield:
            mask &= self.shielded if selector.shield == "with" else ~self.shielded
        if selector.spot_of:
            spot = source if selector.spot_of == "self" else chosen
            mask &= 0 if spot == NOWHERE else same_spot(spot)
        if selector.beside:
            spot = source if selector.beside == "self" else chosen
            mask &= 0 if spot == NOWHERE else beside(spot)
        if selector.without:
            spot = source if selector.without == "self" else chosen
            if spot != NOWHERE:
                mask &= ~(1 << spot)
        return mask

    def affected(self, verb: str) -> int:
        """Those to whom a verb would do anything."""
        if verb == "defeat" or verb == "knock-down":
            return self.standing
        if verb == "stun":
            return self.standing ^ self.stunned
        if verb == "revive":
            return self.stunned
        if verb == "attack":
            return self.standing & ~self.having("hidden")
        if verb == "shield":
            return self.standing ^ self.shielded
        if verb == "unshield":
            return self.shielded
        if verb == "depower":
            return self.standing ^ self.depowered
        return self.standing

    def suffer(self, verb: str, spot: int) -> str:
        """Do a verb to a Character that it affects, and name what came of it."""
        bit = 1 << spot
        if verb == "knock-down":
            verb = "defeat" if self.stunned & bit else "stun"
        elif verb == "flip":
            verb = "revive" if self.stunned & bit else "stun"

        if verb == "stun" or verb == "defeat":
            if self.shielded & bit:
                self.shielded ^= bit
                return "unshielded"
            if verb == "stun":
                self.stunned |= bit
                return "stunned"
            self._lift(spot, self.defeated)
            return "defeated"
        if verb == "dismiss":
            self._lift(spot, self.defeated)
            return "left"
        if verb == "revive":
            self.stunned &= ~bit
            self.groggy |= bit
            return "revived"
        if verb == "recall":
            self._lift(spot, self.stacks)
            return "recalled"
        if verb == "shield":
            self.shielded |= bit
            return "shielded"
        if verb == "unshield":
            self.shielded ^= bit
            return "unshielded"
        self.depowered |= bit
        return "depowered"

    def _lift(self, spot: int, piles: list[list[int]]) -> None:
        """Move a Character from the table to its player's pile."""
        piles[spot // TEAM_SPOTS].append(self.characters[spot])
        self.standing = rest = self.standing & ~(1 << spot)
        self.stunned &= rest
        if self.shielded or self.groggy or self.depowered:
            self.shielded &= rest
            self.groggy &= rest
            self.depowered &= rest

    def place(self, spot: int, character: int) -> None:
        bit = 1 << spot
        marks = self.marks.copy()
        before = self.characters[spot]
        if before != NO_CARD:
            for mark in self.cards[before].marks:
                marks[mark] = marks[mark] ^ bit
        for mark in self.cards[character].marks:
            marks[mark] = marks[mark] | bit
        self.marks = marks
        self.characters[spot] = character
        self.standing |= bit

    def fallen(self, seat: int, only: int) -> int:
        """The latest in a Defeated Pile that can come back; or `only`, if one is named and it can."""
        for character in reversed(self.defeated[seat]):
            if only in (NO_CARD, character) and (seat, character) not in self.returned:
                return character
        return NO_CARD

    def bring_back(self, seat: int, character: int) -> None:
        self.defeated[seat].remove(character)
        self.stacks[seat].append(character)
        self.returned.append((seat, character))
