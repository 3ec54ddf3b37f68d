"""`Pieces` holds the Characters on the table, in Character Stacks and in Defeated Piles, and moves them.

All of it is public. The lists and dicts that are marked as shared belong to copies too, so replace them to change them.
"""

from typing import Final

from capetable.core.bits import FEW
from capetable.games.smash_masters.rules.cards import NO_CARD, Card, CardSet
from capetable.games.smash_masters.rules.frames import Resolution
from capetable.games.smash_masters.rules.spots import (
    NOWHERE,
    PLACES,
    SPOTS,
    STARTING_SPOTS,
    TEAM_SPOTS,
    TEAMS,
    exchanged,
    moved,
    team_of,
)

# A card that has not been face up, in a Character Stack or in a rival's hand.
FACE_DOWN: Final = -1
# In a flag's mask: a lasting effect or a reaction may have this trait or event too.
OFF_TABLE: Final = 1 << SPOTS
MAX_TOKENS: Final = 10
# A limit for packs whose effects last for ever and can be repeated.
MAX_LASTING: Final = 40

_NO_PAIRS: Final[list[tuple[int, int]]] = []
_NO_NUMBERS: Final[list[int]] = []
_NO_PILES: Final[list[list[int]]] = []
_NO_EFFECTS: Final[list[Resolution]] = []


class Pieces:
    def __init__(
        self, card_set: CardSet, characters: list[int], stacks: list[list[int]], defeated: list[list[int]]
    ) -> None:
        self.card_set = card_set
        self.cards = card_set.cards
        # The Character that stands in each spot, or that stood there last.
        self.characters = characters
        # Indexed by seat. A Stack lists its top card first, and a Defeated Pile lists its latest card last.
        self.stacks = stacks
        self.defeated = defeated
        self.standing = 0
        # These five masks hold only standing Characters, so `standing ^ stunned` gives the active ones.
        self.stunned = 0
        self.shielded = 0
        # Revived Characters, which have no Power until their player's next turn.
        self.groggy = 0
        self.depowered = 0
        # The Characters whose own players have switched their Powers off.
        self.declined = 0

        # The rest is shared.
        # The (owner, card) of each Character that has been brought back. Each returns once, so that games end.
        self.returned = _NO_PAIRS
        # The (spot, owner) of each Character that is on a rival's team.
        self.captured = _NO_PAIRS
        # The (seat, card) of each Power or free card that has had its one use of this turn or this game.
        self.spent = _NO_PAIRS
        # The spot of each token.
        self.tokens = _NO_NUMBERS
        self.lasting = _NO_EFFECTS
        # The mask of spots for each of the cards' flags.
        self.flags = card_set.flags
        # A shortcut: until a rare trait has been in play, the rules need not look for any.
        self.has_rare_traits = False
        # For the cards that count them. The sizes are kept only if the pack has such a card.
        self.discards = _NO_PILES
        self.hand_sizes = _NO_NUMBERS

    def card_at(self, spot: int) -> Card:
        return self.cards[self.characters[spot]]

    def active(self) -> int:
        return self.standing ^ self.stunned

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
        """Returns the spots open to a newcomer: the team's empty starting spots, or else its first empty extra spot."""
        empty = TEAMS[seat] & ~self.standing
        return empty & STARTING_SPOTS or empty & -empty

    def owner(self, spot: int) -> int:
        """Returns the player who brought a Character to the game."""
        for held, owner in self.captured:
            if held == spot:
                return owner
        return spot // TEAM_SPOTS

    def is_spent(self, seat: int, card: Card) -> bool:
        return bool(self.spent) and (seat, card.number) in self.spent

    def change(self, result: str, spot: int) -> None:
        """Makes the change to a Character that a kind of event names."""
        bit = 1 << spot
        if result == "stunned":
            self.stunned |= bit
        elif result == "defeated" or result == "left":
            self._move_to_pile(spot, self.defeated)
        elif result == "recalled":
            self._move_to_pile(spot, self.stacks)
        elif result == "revived":
            self.stunned &= ~bit
            self.groggy |= bit
        elif result == "shielded":
            self.shielded |= bit
        elif result == "unshielded":
            self.shielded &= ~bit
        elif result == "depowered":
            self.depowered |= bit
        elif result == "restored":
            self.depowered &= ~bit

    def _move_to_pile(self, spot: int, piles: list[list[int]]) -> None:
        piles[self.owner(spot)].append(self.characters[spot])
        self.standing = rest = self.standing & ~(1 << spot)
        self.stunned &= rest
        self.shielded &= rest
        self.groggy &= rest
        self.depowered &= rest
        self.declined &= rest
        if self.captured or self.tokens or self.lasting:
            self.captured = [each for each in self.captured if each[0] != spot]
            self.tokens = [each for each in self.tokens if each != spot]
            self.lasting = [left for left in [_without(each, spot) for each in self.lasting] if _is_in_force(left)]

    def place(self, spot: int, character: int) -> None:
        self._write(spot, character)
        self.standing |= 1 << spot

    def _write(self, spot: int, character: int) -> None:
        bit = 1 << spot
        flags = self.flags.copy()
        before = self.characters[spot]
        if before != NO_CARD:
            for flag in self.cards[before].flags:
                flags[flag] = flags[flag] ^ bit
        if character != NO_CARD:
            card = self.cards[character]
            self.has_rare_traits = self.has_rare_traits or card.has_rare_traits
            for flag in card.flags:
                flags[flag] = flags[flag] | bit
        self.flags = flags
        self.characters[spot] = character

    def exchange(self, one: int, other: int) -> None:
        """Swaps two spots' Characters, with all that is on them. Either spot may be empty."""
        owners = [(moved(spot, one, other), self.owner(spot)) for spot in (one, other) if self.standing >> spot & 1]
        others = [each for each in self.captured if each[0] != one and each[0] != other]
        self.captured = sorted(others + [each for each in owners if each[0] // TEAM_SPOTS != each[1]])
        character = self.characters[one]
        self._write(one, self.characters[other])
        self._write(other, character)
        self.standing = exchanged(self.standing, one, other)
        self.stunned = exchanged(self.stunned, one, other)
        self.shielded = exchanged(self.shielded, one, other)
        self.groggy = exchanged(self.groggy, one, other)
        self.depowered = exchanged(self.depowered, one, other)
        if team_of(one) == team_of(other):
            self.declined = exchanged(self.declined, one, other)
        else:
            self.declined &= ~(1 << one | 1 << other)
        self.tokens = sorted([moved(spot, one, other) for spot in self.tokens])
        self.lasting = [each.copy() for each in self.lasting]
        for effect in self.lasting:
            effect.exchange(one, other)

    def add_tokens(self, spot: int, count: int) -> int:
        """Adds tokens, or removes them if `count` is negative. It returns how many it could."""
        before = self.tokens.count(spot)
        after = max(0, min(before + count, MAX_TOKENS))
        self.tokens = sorted([each for each in self.tokens if each != spot] + [spot] * after)
        return abs(after - before)

    def add_lasting(self, effect: Resolution) -> None:
        if len(self.lasting) >= MAX_LASTING or not _is_in_force(effect):
            return
        self.lasting = [*self.lasting, effect]
        self.flags = self.flags.copy()
        for flag in effect.card.flags:
            self.flags[flag] |= OFF_TABLE
        self.has_rare_traits = self.has_rare_traits or effect.card.grant is not None

    def can_return(self, seat: int) -> list[int]:
        """Lists the defeated Characters that can be brought back, latest first."""
        return [character for character in reversed(self.defeated[seat]) if (seat, character) not in self.returned]

    def bring_back(self, seat: int, character: int) -> None:
        self.defeated[seat].remove(character)
        self.stacks[seat].append(character)
        self.returned = [*self.returned, (seat, character)]


def _is_in_force(lasting: Resolution) -> bool:
    """Checks that a lasting effect still has a Character or a player to hold for, or an event to wait for."""
    return bool(lasting.them or lasting.targets) or lasting.card.trigger is not None


def _without(lasting: Resolution, spot: int) -> Resolution:
    """Copies a lasting effect without a Character that has left, so that it never passes to the next in that spot."""
    other = lasting.copy()
    other.them &= ~(1 << spot)
    if other.source == spot:
        other.source = NOWHERE
    if other.chosen == spot and not other.card.choose_player:
        other.chosen = NOWHERE
    if other.foe == spot:
        other.foe = NOWHERE
    if other.subject == spot:
        other.subject = NOWHERE
    return other
