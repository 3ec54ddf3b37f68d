"""Guesses which of a rival's unseen cards are in the hand. Players spend some cards at once, and hold on to others."""

import math
from typing import Final

from capetable.core.bits import FEW, each
from capetable.games.smash_masters.ai.network import Inputs, Layout, Network, softmax
from capetable.games.smash_masters.ai.value_inputs import holding, turns_until
from capetable.games.smash_masters.rules import tracking
from capetable.games.smash_masters.rules.cards import SMASH, TEAM_UP
from capetable.games.smash_masters.rules.hands import without
from capetable.games.smash_masters.rules.position import Position, Table
from capetable.games.smash_masters.rules.spots import NOWHERE, TEAMS

# The roles of a rival's two latest discards.
_LATEST: Final = ["last discard", "discard before"]
# The dice draw whole numbers, so chances are scaled up by this much.
_CHANCE_SCALE: Final = 1 << 16

LAYOUT: Final = Layout(
    [
        *["more rivals", "their turn", "wait", "can team up", "others stunned", "others active", "reshuffled"],
        *["Character stunned", "share", "Smashes in play", "Team-Ups in play", "Smashes in a row"],
    ],
    ["left", "active", "stunned", "hidden", "drawn"],
    ["held", "held for later", "dead", "active", *_LATEST],
)


class Unseen:
    """The cards of a rival's that a seat cannot place: some are in the hand, and the others in the Deck."""

    def __init__(self, position: Position, seat: int, rival: int) -> None:
        own, theirs = position.secrets[seat], position.secrets[rival]
        self.rival = rival
        self.seen = tracking.known_hand(position.table, own, rival)
        # Borrowed cards belong to another Deck, so such a hand is left as it was dealt.
        self.hand = [] if theirs.borrowed else without(theirs.hand, self.seen)
        self.deck = theirs.deck[: len(theirs.deck) - len(tracking.known_top(own, rival))]
        self.copies: dict[int, int] = {}
        for number in sorted(self.hand + self.deck):
            self.copies[number] = self.copies.get(number, 0) + 1

    def is_in_doubt(self) -> bool:
        return len(self.hand) > 0 and len(self.deck) > 0


def guess_hands(network: Network, position: Position, seat: int) -> None:
    """Deals each rival's unseen cards again, favouring those that the network expects in a hand."""
    for rival in FEW[position.table.playing & ~(1 << seat)]:
        unseen = Unseen(position, seat, rival)
        if not unseen.is_in_doubt():
            continue
        shares = softmax(network.option_scores(hand_inputs(position.table, unseen)))
        cards: list[int] = []
        weights: list[int] = []
        for index, (number, copies) in enumerate(unseen.copies.items()):
            cards += [number] * copies
            weights += [1 + int(_CHANCE_SCALE * shares[index] / copies)] * copies
        theirs = position.secrets[rival]
        theirs.hand = unseen.seen.copy()
        for _ in unseen.hand:
            drawn, ticket = 0, position.dice.below(sum(weight for weight in weights))
            while ticket >= weights[drawn]:
                ticket -= weights[drawn]
                drawn += 1
            weights.pop(drawn)
            theirs.hand.append(cards.pop(drawn))
        position.dice.shuffle(cards)
        theirs.deck = cards + theirs.deck[len(cards) :]


def hand_inputs(table: Table, unseen: Unseen) -> Inputs:
    """A row for what is public about the rival, then one for each different unseen card."""
    inputs, board, rival = Inputs(LAYOUT), table.board, unseen.rival
    team, discards = TEAMS[rival], table.discards[rival]
    inputs.number("more rivals", 1.0 - 1.0 / (len(FEW[table.playing]) - 1))
    inputs.flag("their turn", table.turn == rival)
    inputs.number("wait", turns_until(table, rival))
    inputs.flag("can team up", board.may_team_up(rival))
    inputs.number("others stunned", min(len(each(board.stunned & ~team)), 3) / 2)
    inputs.number("others active", min(len(each(board.active() & ~team)), 3) / 2)
    inputs.count("left", board.remaining(rival))
    inputs.count("active", len(each(board.active() & team)))
    inputs.count("stunned", len(each(board.stunned & team)))
    inputs.count("hidden", len(unseen.hand))
    inputs.count("drawn", (len(discards) + 2) // 3)
    # Far fewer discards than turns taken mean that the pile has been shuffled into a new Deck.
    inputs.flag("reshuffled", len(discards) * len(table.discards) < table.turn_number - 2 * len(table.discards))
    played = [card for owner, card in table.played if owner == rival]
    inputs.number("Smashes in play", played.count(SMASH) / 2)
    inputs.number("Team-Ups in play", float(played.count(TEAM_UP)))
    in_a_row = 0
    while in_a_row < min(len(discards), 6) and discards[-1 - in_a_row] == SMASH:
        in_a_row += 1
    inputs.number("Smashes in a row", in_a_row / 3)
    for back in range(min(len(discards), len(_LATEST))):
        inputs.card(_LATEST[back], discards[-1 - back])
    for spot in each(board.active() & team):
        inputs.card("active", board.characters[spot])
    inputs.end_row()
    total = len(unseen.hand) + len(unseen.deck)
    for number, copies in unseen.copies.items():
        inputs.card(holding(table, rival, number), number)
        inputs.number("share", 2.0 * copies / total)
        needs = table.cards[number].needs
        spot = NOWHERE if needs < 0 else board.find(rival, needs)
        inputs.flag("Character stunned", spot != NOWHERE and board.stunned >> spot & 1 != 0)
        inputs.end_option(math.log(copies))
    return inputs
