"""A neural network with one hidden layer, whose inputs are named numbers and cards.

A card comes in a role, such as "held" or "stunned". Its weights are worked out from the words of its effect, once for
each role, so a card costs no more to read than a number.
"""

import math
from typing import Any, Final

from capetable.core.layers import Lanes, Layer, in_lanes
from capetable.games.smash_masters.ai.card_words import card_words
from capetable.games.smash_masters.rules.cards import Card

# A count has an input for each value below this. Higher values share the last.
COUNTS: Final = 8


class Layout:
    """Numbers a network's inputs: first the numbers, then the counts, then each card in each role."""

    def __init__(self, numbers: list[str], counts: list[str], roles: list[str]) -> None:
        self.names = numbers + [f"{name} {count}" for name in counts for count in range(COUNTS)]
        self.roles = roles
        self.numbers = {name: index for index, name in enumerate(numbers)}
        self.counts = {name: len(numbers) + index * COUNTS for index, name in enumerate(counts)}
        self.first_cards = {role: len(self.names) + index for index, role in enumerate(roles)}


class Inputs:
    """The rows of a sparse matrix: a row for each thing to be scored, and perhaps a first row that all share."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.indices: list[int] = []
        self.values: list[float] = []
        # Where each row begins, and where the last ends.
        self.bounds = [0]
        # What is added to each thing's score, outside the network.
        self.offsets: list[float] = []

    def number(self, name: str, value: float) -> None:
        if value != 0.0:
            self.indices.append(self.layout.numbers[name])
            self.values.append(value)

    def flag(self, name: str, holds: bool = True) -> None:
        if holds:
            self.number(name, 1.0)

    def count(self, name: str, count: int) -> None:
        self.indices.append(self.layout.counts[name] + max(0, min(count, COUNTS - 1)))
        self.values.append(1.0)

    def card(self, role: str, number: int, value: float = 1.0) -> None:
        if value != 0.0:
            self.indices.append(self.layout.first_cards[role] + number * len(self.layout.roles))
            self.values.append(value)

    def end_row(self) -> None:
        self.bounds.append(len(self.indices))

    def end_option(self, offset: float) -> None:
        self.end_row()
        self.offsets.append(offset)


class Network:
    def __init__(self, layout: Layout, weights: dict[str, Any], cards: list[Card]) -> None:
        self.layout = layout
        self.cards = cards
        self.words: dict[str, list[float]] = weights["words"]
        self.roles = [Layer(weights["roles"][role]) for role in layout.roles]
        self.output = in_lanes(weights["output"])
        self.rows: list[list[Lanes] | None] = [in_lanes(weights["inputs"][name]) for name in layout.names]
        self.rows += [None] * (len(cards) * len(layout.roles))
        self._embeddings: dict[int, list[float]] = {}

    def option_scores(self, inputs: Inputs) -> list[float]:
        """Scores each row after the first, which holds what they have in common."""
        shared = self._sums(inputs, 0, len(self.output))
        scores = []
        for option, offset in enumerate(inputs.offsets):
            score = offset
            for part, sums in enumerate(self._sums(inputs, option + 1, len(self.output))):
                sums.add(shared[part], 1.0)
                score += sums.output(self.output[part])
            scores.append(score)
        return scores

    def seat_scores(self, inputs: Inputs) -> list[float]:
        """Scores each row against the mean of the others. The second half of a row's weights is for its rivals."""
        width, seats = len(self.output), len(inputs.offsets)
        rows = [self._sums(inputs, seat, 2 * width) for seat in range(seats)]
        scores = []
        for seat, row in enumerate(rows):
            score = inputs.offsets[seat]
            for part in range(width):
                for rival in range(seats):
                    if rival != seat:
                        row[part].add(rows[rival][width + part], 1.0 / (seats - 1))
                score += row[part].output(self.output[part])
            scores.append(score)
        return scores

    def _sums(self, inputs: Inputs, row: int, width: int) -> list[Lanes]:
        totals = [Lanes() for _ in range(width)]
        for at in range(inputs.bounds[row], inputs.bounds[row + 1]):
            weights = self.rows[inputs.indices[at]]
            if weights is None:
                weights = self._card_row(inputs.indices[at])
            value = inputs.values[at]
            for part in range(width):
                totals[part].add(weights[part], value)
        return totals

    def _card_row(self, index: int) -> list[Lanes]:
        number, role = divmod(index - len(self.layout.names), len(self.roles))
        if number not in self._embeddings:
            known = [self.words[word] for word in card_words(self.cards[number]) if word in self.words]
            self._embeddings[number] = [sum(part) / math.sqrt(len(known)) for part in zip(*known, strict=True)]
        row = self.rows[index] = self.roles[role].sums(self._embeddings[number])
        return row


def softmax(scores: list[float]) -> list[float]:
    best = max(scores)
    shares = [math.exp(score - best) for score in scores]
    total = sum(share for share in shares)
    return [share / total for share in shares]
