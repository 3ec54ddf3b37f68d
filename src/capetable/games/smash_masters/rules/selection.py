"""`Selection` adds to the pieces what cards ask about them: who matches a filter, a count, or whether an `if` holds.

Each question is asked for a `seat`, from the spot `source`, with a `chosen` spot. Rarer words need the whole effect.
"""

from capetable.core.bits import FEW, each
from capetable.games.smash_masters.rules.cards import NO_CARD, POWER_TYPES, Condition, Quantity, Selector
from capetable.games.smash_masters.rules.frames import Resolution
from capetable.games.smash_masters.rules.pieces import Pieces
from capetable.games.smash_masters.rules.spots import (
    CLOCKWISE,
    NOBODY,
    NOWHERE,
    TEAM_SPOTS,
    TEAMS,
    TEAMS_OF,
    beside,
    same_spot,
)


class Selection(Pieces):
    def with_trait(self, trait: str, other: int = NOWHERE) -> int:
        raise NotImplementedError

    def select(self, selector: Selector | None, seat: int, source: int, chosen: int, effect: Resolution | None) -> int:
        """Returns the mask of the Characters that match a selector."""
        assert selector is not None
        if selector.by_seat:
            mask = selector.by_seat[seat] & self.standing
        elif selector.team == "self":
            return 0 if source == NOWHERE else self.standing & 1 << source
        elif selector.team == "it":
            return 0 if chosen == NOWHERE else self.standing & 1 << chosen
        elif selector.team == "teammates":
            mask = self.standing & selector.spots & (TEAMS[seat] if source == NOWHERE else TEAMS[seat] & ~(1 << source))
        else:
            mask = (
                self.standing
                & selector.spots
                & TEAMS_OF[self.seats(selector.team, seat, chosen, effect, self.present())]
            )
        if selector.state:
            mask &= self.stunned if selector.state == "stunned" else ~self.stunned
        return self._apply_rare_filters(mask, selector, source, chosen, effect) if selector.has_rare_filters else mask

    def _apply_rare_filters(
        self, mask: int, selector: Selector, source: int, chosen: int, effect: Resolution | None
    ) -> int:
        if selector.types:
            wanted = 0
            for name in selector.types:
                wanted |= self._of_type(name, selector, source, chosen, effect)
            mask &= wanted
        for name in selector.not_types:
            mask &= ~self._of_type(name, selector, source, chosen, effect)
        if selector.power:
            mask &= self.flags[selector.power] & ~self.depowered
        if selector.shield:
            mask &= self.shielded if selector.shield == "with" else ~self.shielded
        if selector.spot_of:
            mask &= sum({same_spot(spot) for spot in each(referred_to(selector.spot_of, source, chosen, effect))})
        if selector.beside:
            near = 0
            for spot in each(referred_to(selector.beside, source, chosen, effect)):
                near |= beside(spot)
            mask &= near
        if selector.without:
            mask &= ~referred_to(selector.without, source, chosen, effect)
        if selector.only:
            mask &= referred_to(selector.only, source, chosen, effect)
        if selector.named != NO_CARD:
            mask = sum([1 << spot for spot in each(mask) if self.characters[spot] == selector.named])
        if selector.tokens:
            mask = sum([1 << spot for spot in each(mask) if self.tokens.count(spot) >= selector.tokens])
        return mask

    def _of_type(self, name: str, selector: Selector, source: int, chosen: int, effect: Resolution | None) -> int:
        """Returns the Characters of a Power Type, which may be the named one or that of another Character."""
        if name in POWER_TYPES:
            types = [name]
        elif name == "named":
            types = [] if effect is None else POWER_TYPES[effect.option - 1 : effect.option]
        else:
            types = [self.card_at(spot).power_type for spot in each(referred_to(name, source, chosen, effect))]
        mask = 0
        for power_type in types:
            if power_type:
                mask |= self.flags[power_type]
                if self.has_rare_traits and not selector.printed_types:
                    mask |= self.with_trait(f"counts-as-{power_type.lower()}")
        return mask

    def present(self) -> int:
        """Returns the mask of the seats that have a Character left."""
        return sum([1 << seat for seat in range(len(self.stacks)) if self.remaining(seat)])

    def seats(self, who: str, seat: int, chosen: int, effect: Resolution | None, among: int) -> int:
        """Returns the mask of the players that a word names, from the mask `among`."""
        if who == "you":
            return among & 1 << seat
        if who == "everyone":
            return among
        rivals = among & ~(1 << seat)
        if who == "rivals":
            return rivals
        if who == "chosen" or who == "foe":
            spot = chosen if who == "chosen" else NOWHERE if effect is None else effect.foe
            return 0 if spot == NOWHERE else among & 1 << spot // TEAM_SPOTS
        if who == "subject":
            return 0 if effect is None or effect.subject_seat == NOBODY else among & 1 << effect.subject_seat
        if who == "left" or who == "right":
            return 1 << CLOCKWISE[rivals][seat][0 if who == "left" else -1] if rivals else 0
        if who == "leading" or who == "trailing":
            counts = {other: self.remaining(other) for other in FEW[among] if self.remaining(other)}
        else:
            counts = {other: self.hand_sizes[other] for other in FEW[among]}
        if not counts:
            return 0
        wanted = max(counts.values()) if who == "leading" or who == "most-cards" else min(counts.values())
        return sum([1 << other for other, count in counts.items() if count == wanted])

    def amount(
        self, quantity: Quantity, seat: int, source: int, chosen: int, effect: Resolution | None, theirs: int
    ) -> int:
        """Counts something. `theirs` is the player that the step is acting on."""
        kind = quantity.kind
        if quantity.selector is not None:
            return len(
                each(
                    self.select(quantity.selector, theirs if quantity.who == "theirs" else seat, source, chosen, effect)
                )
            )
        if kind == "tokens":
            return self.tokens.count(source)
        if kind == "roll" or kind == "affected":
            return 0 if effect is None else effect.roll if kind == "roll" else effect.affected
        if kind == "rivals":
            return len(FEW[self.present() & ~(1 << seat)])
        everyone = (1 << len(self.stacks)) - 1
        among = self.present() if quantity.who in ("left", "right") else everyone
        for player in (
            [theirs] if quantity.who == "theirs" else FEW[self.seats(quantity.who, seat, chosen, effect, among)]
        ):
            if kind == "hand":
                return self.hand_sizes[player]
            if kind == "discards":
                return len([card for card in self.discards[player] if card in quantity.cards])
            return len(self.stacks[player] if kind == "reserves" else self.defeated[player])
        return 0

    def meets(
        self, condition: Condition, seat: int, source: int, chosen: int, effect: Resolution | None, theirs: int
    ) -> bool:
        kind = condition.kind
        if condition.some is not None:
            amount = self.amount(condition.some, seat, source, chosen, effect, theirs)
            return condition.at_least <= amount <= condition.at_most
        if kind == "reserve":
            return bool(self.stacks[seat])
        if kind == "ahead" or kind == "behind":
            best = max([self.remaining(other) for other in range(len(self.stacks)) if other != seat])
            return self.remaining(seat) > best if kind == "ahead" else self.remaining(seat) < best
        assert effect is not None
        if kind == "fallen":
            return effect.character in self.defeated[seat]
        if kind == "option":
            return effect.option == condition.at_least
        if kind == "done":
            return effect.affected > 0
        if kind == "otherwise":
            return not effect.held
        return effect.lucky != (kind == "tails")


def referred_to(word: str, source: int, chosen: int, effect: Resolution | None) -> int:
    """Returns the mask of the spots that "self", "chosen", "foe", "subject" or "them" refers to."""
    if word == "self" or word == "chosen":
        spot = source if word == "self" else chosen
    elif effect is None:
        return 0
    elif word == "them":
        return effect.them
    else:
        spot = effect.foe if word == "foe" else effect.subject
    return 0 if spot == NOWHERE else 1 << spot
