"""`Board` holds the Characters on the table, in Character Stacks and in Defeated Piles. All of it is public."""

from __future__ import annotations

from typing import Final

from capetable.core.bits import FEW, each
from capetable.games.smash_masters.rules.cards import FLAGS, NO_CARD, Card, Condition, Selector
from capetable.games.smash_masters.rules.spots import (
    NOWHERE,
    PLACES,
    STARTING_SPOTS,
    TEAM_SPOTS,
    TEAMS,
    beside,
    same_spot,
)

# A card in a Character Stack that has never been face up.
FACE_DOWN: Final = -1

_NO_FLAGS: Final = dict.fromkeys(FLAGS, 0)


class Board:
    def __init__(
        self, cards: list[Card], characters: list[int], stacks: list[list[int]], defeated: list[list[int]]
    ) -> None:
        self.cards = cards
        # The Character that stands in each spot, or that stood there last.
        self.characters = characters
        # Indexed by seat. A Stack lists its top card first, and a Defeated Pile lists its latest card last.
        self.stacks = stacks
        self.defeated = defeated
        self.standing = 0
        # These four masks hold only standing Characters, so `standing ^ stunned` gives the active ones.
        self.stunned = 0
        self.shielded = 0
        # Revived Characters, which have no Power until their player's next turn.
        self.groggy = 0
        self.depowered = 0
        # The (seat, card) of each Character that has been brought back. Each returns once, so that games end.
        self.returned: list[tuple[int, int]] = []
        # The mask of spots for each of `FLAGS`. Copies share this dict, so it is replaced and never changed.
        self.flags = _NO_FLAGS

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
        other.flags = self.flags
        return other

    def card_at(self, spot: int) -> Card:
        return self.cards[self.characters[spot]]

    def active(self) -> int:
        return self.standing ^ self.stunned

    def powered(self) -> int:
        """Returns the mask of the Characters whose Power is on."""
        return self.standing ^ (self.stunned | self.groggy | self.depowered)

    def find(self, seat: int, character: int) -> int:
        first = seat * TEAM_SPOTS
        for place in FEW[self.standing >> first & PLACES]:
            if self.characters[first + place] == character:
                return first + place
        return NOWHERE

    def remaining(self, seat: int) -> int:
        """Counts a player's Characters on the table and in the Stack."""
        return len(FEW[self.standing >> seat * TEAM_SPOTS & PLACES]) + len(self.stacks[seat])

    def vacant(self, seat: int) -> int:
        """Returns the spots open to a reserve: the team's empty starting spots, or else its first empty extra spot."""
        empty = TEAMS[seat] & ~self.standing
        return empty & STARTING_SPOTS or empty & -empty

    def may_team_up(self, seat: int) -> bool:
        active = TEAMS[seat] & (self.standing ^ self.stunned)
        if active & (active - 1):
            return True
        return active & self.with_trait("counts-as-two") != 0

    def with_trait(self, trait: str) -> int:
        """Returns the mask of the Characters to which an always-on Power gives this trait."""
        sources = self.flags[trait] & self.standing
        if not sources:
            return 0
        found = 0
        for source in each(sources & ~(self.stunned | self.groggy | self.depowered)):
            card = self.cards[self.characters[source]]
            seat = source // TEAM_SPOTS
            condition = card.trait_condition
            if condition is None or self.meets(condition, seat, source, NOWHERE):
                found |= self.select(card.trait_targets, seat, source, NOWHERE)
        return found

    def has_trait(self, spot: int, trait: str) -> bool:
        """Checks one Character for a trait. Most Powers affect only their own Character, which allows a shortcut."""
        sources = self.flags[trait]
        if not sources or not sources & (1 << spot | self.flags["shares"]):
            return False
        return self.with_trait(trait) >> spot & 1 != 0

    def meets(self, condition: Condition, seat: int, source: int, chosen: int) -> bool:
        return condition.at_least <= self.count(condition.some, seat, source, chosen) <= condition.at_most

    def count(self, selector: Selector | None, seat: int, source: int, chosen: int) -> int:
        return len(each(self.select(selector, seat, source, chosen)))

    def select(self, selector: Selector | None, seat: int, source: int, chosen: int) -> int:
        """Returns the mask of the Characters that match a selector, for an effect of `seat` used from `source`."""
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
                mask = self._leading_or_trailing(selector.team == "leading")
            mask &= self.standing & selector.spots
        if selector.state:
            mask &= self.stunned if selector.state == "stunned" else ~self.stunned
        return self._apply_rare_filters(mask, selector, source, chosen) if selector.has_rare_filters else mask

    def _leading_or_trailing(self, leading: bool) -> int:
        """Returns the teams with the most Characters left, or those with the fewest that still have any."""
        counts = [self.remaining(seat) for seat in range(len(self.stacks))]
        wanted = max(counts) if leading else min([count or TEAM_SPOTS for count in counts])
        return sum(TEAMS[seat] for seat in range(len(counts)) if counts[seat] == wanted)

    def _apply_rare_filters(self, mask: int, selector: Selector, source: int, chosen: int) -> int:
        if selector.types:
            wanted = 0
            for name in selector.types:
                if name != "chosen":
                    wanted |= self.flags[name]
                elif chosen != NOWHERE:
                    wanted |= self.flags[self.card_at(chosen).power_type]
            mask &= wanted
        for name in selector.not_types:
            mask &= ~self.flags[name]
        if selector.power:
            mask &= self.flags[selector.power] & ~self.depowered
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
        """Returns the mask of the Characters that a verb would change."""
        if verb == "defeat" or verb == "knock-down":
            return self.standing
        if verb == "stun":
            return self.standing ^ self.stunned
        if verb == "revive":
            return self.stunned
        if verb == "attack":
            return self.standing & ~self.with_trait("hidden")
        if verb == "shield":
            return self.standing ^ self.shielded
        if verb == "unshield":
            return self.shielded
        if verb == "depower":
            return self.standing ^ self.depowered
        return self.standing

    def apply_verb(self, verb: str, spot: int) -> str:
        """Applies a verb to a Character that it affects, and returns the kind of event that resulted."""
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
            self._move_to_pile(spot, self.defeated)
            return "defeated"
        if verb == "dismiss":
            self._move_to_pile(spot, self.defeated)
            return "left"
        if verb == "revive":
            self.stunned &= ~bit
            self.groggy |= bit
            return "revived"
        if verb == "recall":
            self._move_to_pile(spot, self.stacks)
            return "recalled"
        if verb == "shield":
            self.shielded |= bit
            return "shielded"
        if verb == "unshield":
            self.shielded ^= bit
            return "unshielded"
        self.depowered |= bit
        return "depowered"

    def _move_to_pile(self, spot: int, piles: list[list[int]]) -> None:
        piles[spot // TEAM_SPOTS].append(self.characters[spot])
        self.standing = rest = self.standing & ~(1 << spot)
        self.stunned &= rest
        if self.shielded or self.groggy or self.depowered:
            self.shielded &= rest
            self.groggy &= rest
            self.depowered &= rest

    def place(self, spot: int, character: int) -> None:
        bit = 1 << spot
        flags = self.flags.copy()
        before = self.characters[spot]
        if before != NO_CARD:
            for flag in self.cards[before].flags:
                flags[flag] = flags[flag] ^ bit
        for flag in self.cards[character].flags:
            flags[flag] = flags[flag] | bit
        self.flags = flags
        self.characters[spot] = character
        self.standing |= bit

    def next_to_return(self, seat: int, only: int) -> int:
        """Returns the latest defeated Character that can be brought back, considering just `only` if that is a card."""
        for character in reversed(self.defeated[seat]):
            if only in (NO_CARD, character) and (seat, character) not in self.returned:
                return character
        return NO_CARD

    def bring_back(self, seat: int, character: int) -> None:
        self.defeated[seat].remove(character)
        self.stacks[seat].append(character)
        self.returned.append((seat, character))
