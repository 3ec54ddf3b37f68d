"""`Board` adds to the pieces the traits that are in force, and what each verb does under them."""

from __future__ import annotations

from typing import Final

from capetable.core.bits import each
from capetable.games.smash_masters.rules.cards import NO_CARD, Card, CardSet, Grant
from capetable.games.smash_masters.rules.frames import Resolution
from capetable.games.smash_masters.rules.pieces import OFF_TABLE
from capetable.games.smash_masters.rules.selection import Selection
from capetable.games.smash_masters.rules.spots import NOWHERE, TEAM_SIZE, TEAM_SPOTS, TEAMS, TEAMS_OF, team_of

HAND_SIZE: Final = 5
HAND_LIMIT: Final = 10

_BANS: Final = {"smash": "no-smashes", "team-up": "no-team-ups", "super": "no-supers", "story": "no-stories"}
# The kind of event that each plain verb results in.
_RESULTS: Final = {
    "dismiss": "left",
    "shield": "shielded",
    "unshield": "unshielded",
    "depower": "depowered",
    "restore": "restored",
}


class Board(Selection):
    def copy(self) -> Board:
        other = Board(
            self.card_set,
            self.characters.copy(),
            [stack.copy() for stack in self.stacks],
            [pile.copy() for pile in self.defeated],
        )
        other.standing = self.standing
        other.stunned = self.stunned
        other.shielded = self.shielded
        other.groggy = self.groggy
        other.depowered = self.depowered
        other.declined = self.declined
        other.returned = self.returned
        other.captured = self.captured
        other.spent = self.spent
        other.tokens = self.tokens
        other.lasting = self.lasting
        other.flags = self.flags
        other.has_rare_traits = self.has_rare_traits
        other.discards = self.discards
        other.hand_sizes = self.hand_sizes
        return other

    def powered(self) -> int:
        """Returns the mask of the Characters whose Power is on."""
        if self.has_rare_traits:
            return self._powered_but_for_traits() & ~self.with_trait("no-power")
        return self.standing & ~(self.stunned | self.groggy | self.depowered | self.declined)

    def _powered_but_for_traits(self) -> int:
        resting = (self.stunned | self.groggy) & ~self.flags["while-stunned"]
        return self.standing & ~(resting | self.depowered | self.declined)

    def with_trait(self, trait: str, other: int = NOWHERE) -> int:
        """Returns the mask of the spots that have a trait, in a battle with the Character in `other`, if any."""
        sources = self.flags[trait]
        if not sources:
            return 0
        found = 0
        for source in each(sources & (self._powered_but_for_traits() if trait == "no-power" else self.powered())):
            found |= self._covered_by_power(source, other)
        if sources & OFF_TABLE:
            for effect in self.lasting:
                found |= self._covered_by_effect(effect, trait, other)
        return found

    def _covered_by_power(self, source: int, other: int) -> int:
        grant = self.card_at(source).grant
        assert grant is not None
        seat = source // TEAM_SPOTS
        for condition in grant.conditions:
            if not self.meets(condition, seat, source, NOWHERE, None, seat):
                return 0
        if not self._holds_against(grant, other, seat, source, None):
            return 0
        if grant.on is not None:
            return self.select(grant.on, seat, source, NOWHERE, None)
        return TEAMS_OF[self.seats(grant.who, seat, NOWHERE, None, self.present())]

    def _covered_by_effect(self, effect: Resolution, trait: str, other: int) -> int:
        grant = effect.card.grant
        if grant is None or trait not in grant.traits:
            return 0
        if not self._holds_against(grant, other, effect.seat, effect.source, effect):
            return 0
        return effect.them if grant.on is not None else TEAMS_OF[effect.targets]

    def _holds_against(self, grant: Grant, other: int, seat: int, source: int, effect: Resolution | None) -> bool:
        if grant.against is None:
            return True
        chosen = NOWHERE if effect is None else effect.chosen
        return other != NOWHERE and self.select(grant.against, seat, source, chosen, effect) >> other & 1 != 0

    def has_trait(self, spot: int, trait: str, other: int = NOWHERE) -> bool:
        """Checks one Character for a trait. Most Powers affect only their own Character, which allows a shortcut."""
        sources = self.flags[trait]
        if not sources or not sources & (1 << spot | self.flags["shares"] | OFF_TABLE):
            return False
        return self.with_trait(trait, other) >> spot & 1 != 0

    def binds(self, seat: int, trait: str) -> bool:
        """Checks a player for a trait."""
        return self.has_rare_traits and self.with_trait(trait) & TEAMS[seat] != 0

    def bans(self, seat: int, card: Card) -> bool:
        return self.has_rare_traits and self.binds(seat, _BANS[card.kind])

    def needs_character(self, seat: int, card: Card) -> bool:
        """Checks whether a player can play a card only with its Character on the table."""
        return card.needs != NO_CARD and not self.binds(seat, "supers-anywhere")

    def hand_size(self, seat: int) -> int:
        """Returns the size that a hand is drawn back up to."""
        if not self.has_rare_traits:
            return HAND_SIZE
        size = HAND_SIZE + self._total(seat, "bigger-hand") - self._total(seat, "smaller-hand")
        return max(1, min(size, HAND_LIMIT))

    def team_size(self, seat: int) -> int:
        """Returns the size that a team is filled back up to."""
        return min(TEAM_SIZE + self._total(seat, "bigger-team"), TEAM_SPOTS) if self.has_rare_traits else TEAM_SIZE

    def _total(self, seat: int, trait: str) -> int:
        """Adds up the amounts of everything that gives a player a trait."""
        if not self.flags[trait]:
            return 0
        team = TEAMS[seat]
        sources = each(self.flags[trait] & self.powered())
        cards = [self.card_at(source) for source in sources if self._covered_by_power(source, NOWHERE) & team]
        cards += [effect.card for effect in self.lasting if self._covered_by_effect(effect, trait, NOWHERE) & team]
        return sum([card.grant.amount for card in cards if card.grant is not None])

    def may_team_up(self, seat: int) -> bool:
        if self.has_rare_traits and self.binds(seat, "no-team-ups"):
            return False
        active = TEAMS[seat] & (self.standing ^ self.stunned)
        if active & (active - 1):
            return True
        return active & self.with_trait("counts-as-two") != 0

    def attackers(self) -> int:
        active = self.standing ^ self.stunned
        return active & ~self.with_trait("cannot-attack") if self.has_rare_traits else active

    def defenders(self, attacker: int, team_up: bool) -> int:
        """Returns the mask of the Characters that one may attack."""
        mask = self.standing & ~team_of(attacker) & ~self.with_trait("hidden", attacker)
        if self.has_rare_traits:
            mask &= ~self.with_trait("team-up-proof" if team_up else "smash-proof", attacker)
            guards = mask & self.with_trait("guard", attacker)
            for guard in each(guards):
                mask &= guards | ~team_of(guard)
        return mask

    def immune(self, card: Card, seat: int) -> int:
        """Returns the mask of the Characters that a player's card or Power cannot affect."""
        if card.kind == "story":
            return self.with_trait("story-proof")
        if not self.has_rare_traits:
            return 0
        return self.with_trait("super-proof" if card.kind == "super" else "power-proof") & ~TEAMS[seat]

    def affected(self, verb: str) -> int:
        """Returns the mask of the Characters that a verb would change."""
        if verb == "defeat" or verb == "knock-down":
            mask = self.standing
        elif verb == "stun":
            mask = self.standing ^ self.stunned
        elif verb == "revive":
            mask = self.stunned
        elif verb == "shield":
            return self.standing ^ self.shielded
        elif verb == "unshield":
            return self.shielded
        elif verb == "depower":
            return self.standing ^ self.depowered
        elif verb == "restore":
            return self.depowered
        elif verb == "remove-token":
            return sum({1 << spot for spot in self.tokens})
        else:
            return self.standing
        return mask & ~self._resisting(verb) if self.has_rare_traits else mask

    def _resisting(self, verb: str) -> int:
        if verb == "knock-down":
            return self._resisting("defeat") & self.stunned | self._resisting("stun") & ~self.stunned
        if verb == "stun":
            return self.with_trait("cannot-be-stunned")
        return self.with_trait("cannot-be-defeated" if verb == "defeat" else "cannot-be-revived")

    def outcome(self, verb: str, spot: int) -> str:
        """Returns the kind of event that a verb would result in, or "" if it does not change a Character's state."""
        bit = 1 << spot
        if verb == "knock-down":
            verb = "defeat" if self.stunned & bit else "stun"
        elif verb == "flip":
            verb = "revive" if self.stunned & bit else "stun"
        if verb == "stun" or verb == "defeat" or verb == "revive":
            if self.has_rare_traits:
                if verb == "stun" and not self._resisting(verb) & bit and self.has_trait(spot, "fragile"):
                    verb = "defeat"
                if self._resisting(verb) & bit:
                    return "resisted"
            if verb == "revive":
                return "revived"
            return "unshielded" if self.shielded & bit else "stunned" if verb == "stun" else "defeated"
        if verb == "recall":
            # A captured Character has no Stack to go back to once its owner is out.
            return "recalled" if self.remaining(self.owner(spot)) else "left"
        return _RESULTS.get(verb, "")

    def apply_verb(self, verb: str, spot: int) -> str:
        """Applies a verb to a Character that it affects, and returns the kind of event that resulted."""
        result = self.outcome(verb, spot)
        self.change(result, spot)
        return result


def empty_board(card_set: CardSet, players: int) -> Board:
    board = Board(card_set, [NO_CARD] * (players * TEAM_SPOTS), [], [])
    board.hand_sizes = [HAND_SIZE] * players
    for _ in range(players):
        board.stacks.append([])
        board.defeated.append([])
    return board
