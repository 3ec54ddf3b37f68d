"""Fits one network of Smash Masters' ai/network.py, over many decisions at once.

Its inputs are sparse, and SciPy multiplies those far faster than JAX does, so the gradients are written out here.
"""

from abc import ABC, abstractmethod
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from capetable.games.smash_masters.ai.card_words import card_words
from capetable.games.smash_masters.ai.network import Inputs, Layout
from capetable.games.smash_masters.rules.cards import Card

Array = NDArray[np.floating[Any]]
EMBEDDING = 16
DECAY = 0.02
# The chance of winning that the policy gives up for one unit of log odds, so that it goes on trying other moves.
TEMPERATURE = 0.005
CLIP = 0.3


def flat(lists: list[list[Any]], dtype: type) -> NDArray[Any]:
    return np.fromiter(chain.from_iterable(lists), dtype, sum(map(len, lists)))


class Batch(ABC):
    """The inputs of many decisions. Each has a group of options, which share a softmax."""

    def __init__(self, groups: list[Inputs], cards: int, seats: bool) -> None:
        columns = len(groups[0].layout.names) + cards * len(groups[0].layout.roles)
        self.sizes = np.array([len(each.offsets) for each in groups])
        self.starts = np.cumsum(self.sizes) - self.sizes
        self.offsets = flat([each.offsets for each in groups], np.float32)
        rows = self.sizes + (not seats)
        lengths = np.array([len(each.indices) for each in groups])
        ends = flat([each.bounds[1:] for each in groups], np.int32) + np.repeat(np.cumsum(lengths) - lengths, rows)
        entries = flat([each.values for each in groups], np.float32), flat([each.indices for each in groups], np.int32)
        self.inputs = csr_array((*entries, np.append(0, ends)), (len(ends), columns))
        # Each option takes its own row, and `shared` adds its decision's first row or the mean of its rivals' rows.
        options, group = np.arange(len(self.offsets)), np.repeat(np.arange(len(groups)), self.sizes)
        ones = np.ones(len(options), np.float32)
        if seats:
            member = csr_array((ones, (options, group)))
            others = member @ member.T - csr_array((ones, (options, options)))
            self.own, self.shared = options, csr_array(others.multiply(1 / others.sum(1)[:, None]), dtype=np.float32)
        else:
            self.own = options + group + 1
            self.shared = csr_array((ones, (options, self.starts[group] + group)), (len(options), len(ends)))

    def total(self, values: Array) -> Array:
        """Gives each option the sum over its group."""
        return np.repeat(np.add.reduceat(values, self.starts), self.sizes)

    def log_softmax(self, scores: Array) -> Array:
        scores = scores - np.repeat(np.maximum.reduceat(scores, self.starts), self.sizes)
        return np.asarray(scores - np.log(self.total(np.exp(scores))))

    @abstractmethod
    def slope(self, logs: Array) -> Array:
        """From the options' log chances, returns the gradient of the loss for their scores."""


class Targets(Batch):
    """Each option has a chance that it should be given."""

    def __init__(self, groups: list[Inputs], cards: int, seats: bool, targets: list[float]) -> None:
        super().__init__(groups, cards, seats)
        self.targets = np.array(targets)

    def slope(self, logs: Array) -> Array:
        return np.asarray(np.exp(logs) - self.targets)


class Moves(Batch):
    """Each decision has the option taken, the chance that it had of being drawn, and how much its seat gained."""

    def __init__(
        self, groups: list[Inputs], cards: int, taken: list[int], odds: list[float], gains: list[float]
    ) -> None:
        super().__init__(groups, cards, False)
        self.taken, self.odds, self.gains = self.starts + taken, np.array(odds), np.array(gains)

    def slope(self, logs: Array) -> Array:
        """PPO's clipped loss, with a reward for entropy."""
        chances = np.exp(logs)
        ratios = chances[self.taken] / self.odds
        pulls = self.gains * np.minimum(ratios, 2) * (np.sign(self.gains) * (ratios - 1) < CLIP)
        slope: Array = chances * (np.repeat(pulls, self.sizes) + TEMPERATURE * (logs - self.total(chances * logs)))
        slope[self.taken] -= pulls
        return slope


class Learner:
    def __init__(self, layout: Layout, cards: list[Card], units: int, seats: bool, stored: Any) -> None:
        """Starts from the stored weights, if any. A new input or word starts at zero."""
        self.layout, self.units = layout, units
        described = [card_words(card) for card in cards]
        self.words = sorted(set(chain.from_iterable(described)))
        marks = np.array([[word in each for word in self.words] for each in described])
        self.cards = (marks / np.sqrt(marks.sum(1, keepdims=True))).astype(np.float32)
        width, rng = units * (1 + seats), np.random.default_rng(0)
        parts = {
            "inputs": (layout.names, (width,), 0.2),
            "words": (self.words, (EMBEDDING,), 0.3),
            "roles": (layout.roles, (EMBEDDING, width), 0.1),
        }
        self.names = {part: names for part, (names, _, _) in parts.items()}
        self.w = {"output": np.array(stored["output"] if stored else rng.normal(0, 0.1, units), np.float32)}
        for part, (names, shape, spread) in parts.items():
            rows = [
                stored[part].get(name, np.zeros(shape)) if stored else rng.normal(0, spread, shape) for name in names
            ]
            self.w[part] = np.array(rows, np.float32)
        self.moments = {part: (np.zeros_like(rows), np.zeros_like(rows)) for part, rows in self.w.items()}
        self.steps = 0

    def weights(self) -> dict[str, Any]:
        rounded = {part: rows.astype(float).round(3).tolist() for part, rows in self.w.items()}
        return rounded | {part: dict(zip(names, rounded[part], strict=True)) for part, names in self.names.items()}

    def learn(self, batch: Batch, rate: float) -> None:
        w, units, named = self.w, self.units, len(self.layout.names)
        embeddings = self.cards @ w["words"]
        rows = np.vstack([w["inputs"], (embeddings @ w["roles"]).swapaxes(0, 1).reshape(-1, w["inputs"].shape[1])])
        sums = batch.inputs @ rows
        inner = sums[batch.own, :units] + batch.shared @ sums[:, -units:]
        root = np.sqrt(inner * inner + 1)
        hidden = (inner + root) / 2

        by_score = batch.slope(batch.log_softmax(hidden @ w["output"] + batch.offsets)).astype(np.float32)
        by_score /= len(batch.sizes)
        by_inner = by_score[:, None] * w["output"] * hidden / root
        by_sums = np.zeros_like(sums)
        by_sums[batch.own, :units] = by_inner
        by_sums[:, -units:] += batch.shared.T @ by_inner
        by_rows = batch.inputs.T @ by_sums
        by_cards = by_rows[named:].reshape(len(self.cards), len(self.layout.roles), -1).swapaxes(0, 1)
        gradients = {
            "output": by_score @ hidden,
            "inputs": by_rows[:named],
            "roles": embeddings.T @ by_cards,
            "words": self.cards.T @ (by_cards @ w["roles"].swapaxes(1, 2)).sum(0),
        }
        self._adamw(gradients, rate)

    def _adamw(self, gradients: dict[str, Array], rate: float) -> None:
        self.steps += 1
        for part, gradient in gradients.items():
            mean, square = self.moments[part]
            mean += 0.1 * (gradient - mean)
            square += 0.005 * (gradient * gradient - square)
            change = mean / (np.sqrt(square / (1 - 0.995**self.steps)) + 1e-7)
            self.w[part] -= rate * (change + DECAY * self.w[part])
