"""Information-set Monte Carlo tree search. It is given a view, and plays only in worlds sampled from it.

Each round samples one world and tries every move still in the running there, with the same cards and dice to come, so
luck mostly cancels between them. A move that has clearly fallen behind drops out, and a game may have the rest narrowed
as the budget runs out. Below those moves, the tree holds the seat's own later decisions; the other seats follow the
rollout policy.
"""

from __future__ import annotations

import math
import time
from typing import Final

from capetable.core.dice import Dice
from capetable.core.evaluator import Evaluator
from capetable.core.game import Game
from capetable.core.state import State
from capetable.core.view import View

# The heuristics' rating of a move weighs as much as this many rounds of search.
PRIOR_ROUNDS: Final = 24.0
# A move is pruned when it trails the best by this many standard errors.
PRUNING_STANDARD_ERRORS: Final = 2.5
ROUNDS_BETWEEN_PRUNING: Final = 16
# A decision in the tree follows the rollout policy until it has come up this often.
MIN_VISITS: Final = 24
EXPLORATION: Final = 0.08
_HASH_MASK: Final = (1 << 40) - 1


class Node:
    """One of the seat's later decisions. It is identified by the moves that led to it and by its options."""

    def __init__(self, options: int) -> None:
        self.visits = 0
        self.tries = [0] * options
        self.totals = [0.0] * options

    def pick(self) -> int:
        if self.visits < MIN_VISITS:
            return 0
        best, best_score = 0, -1.0
        for index, tries in enumerate(self.tries):
            if not tries:
                return index
            score = self.totals[index] / tries + EXPLORATION * math.sqrt(self.visits) / (1 + tries)
            if score > best_score:
                best, best_score = index, score
        return best

    def update(self, index: int, chance: float) -> None:
        self.visits += 1
        self.tries[index] += 1
        self.totals[index] += chance


class Candidate:
    def __init__(self, action: int, handicap: float, prior_rounds: float = PRIOR_ROUNDS) -> None:
        self.action = action
        self.prior_rounds = prior_rounds
        self.handicap = handicap
        # The move's chance of winning in each round.
        self.results: list[float] = []
        self.total = 0.0
        # True if the playout involved no chance, so that every round would give the same result.
        self.certain = False

    def chance(self) -> float:
        return self.total / len(self.results)

    def score(self) -> float:
        rounds = len(self.results)
        return (self.total + self.handicap * (rounds + self.prior_rounds)) / rounds if rounds else self.handicap

    def gap_to(self, other: Candidate) -> tuple[float, float]:
        """Returns how much less often this move wins than `other` in the same rounds, and the standard error."""
        rounds = min(len(self.results), len(other.results))
        total = squares = 0.0
        for index in range(rounds):
            gap = other.results[index] - self.results[index]
            total += gap
            squares += gap * gap
        mean = total / rounds
        return mean, math.sqrt(max(squares / rounds - mean * mean, 0.0) / rounds)


class Search:
    def __init__(self, game: Game, view: View, dice: Dice, also: int = -1) -> None:
        """`also` is an extra action to evaluate, which is never pruned."""
        assert view.seat is not None
        self.game = game
        self.evaluator: Evaluator = game.evaluator
        self.view = view
        self.seat: int = view.seat
        self.dice = dice
        self.also = also
        handicaps = self.evaluator.shortlist(view)
        if also >= 0 and also not in handicaps:
            handicaps[also] = self.evaluator.handicap(view, also)
        prior_rounds = self.evaluator.prior_rounds(PRIOR_ROUNDS)
        self.candidates = [Candidate(action, handicap, prior_rounds) for action, handicap in handicaps.items()]
        self.running = self.candidates.copy()
        self.playouts = 0
        self._tree: dict[int, Node] = {}

    def run(self, playouts: int, seconds: float, least_rounds: int = 0) -> Candidate:
        """Searches until a limit is reached or one move is left. The result has a `chance` only if a round ran."""
        start = time.perf_counter()
        rounds_between_pruning = self.evaluator.rounds_between_pruning(self.view, ROUNDS_BETWEEN_PRUNING)
        rounds = 0
        while rounds < least_rounds or (len(self.running) > 1 and 0 < self._unsettled() <= playouts - self.playouts):
            if rounds and self.evaluator.narrows():
                share_of_time = (time.perf_counter() - start) / seconds
                share_of_work = self.playouts / playouts if playouts else rounds / least_rounds
                self._narrow(max(share_of_time, share_of_work))
            if not self._round(start + seconds):
                break
            rounds += 1
            if rounds % rounds_between_pruning == 0:
                self._prune()
        return self.best()

    def best(self) -> Candidate:
        best = self.running[0]
        for candidate in self.running:
            if candidate.score() > best.score():
                best = candidate
        return best

    def _unsettled(self) -> int:
        return len([candidate for candidate in self.running if not candidate.certain])

    def _round(self, deadline: float) -> bool:
        """Returns False if time ran out. Such a round does not count, since its moves have not had the same luck."""
        world = self.game.sample(self.view, self.dice.word())
        self.evaluator.guess(world, self.seat)
        horizon = self.evaluator.horizon(world)
        tried: list[tuple[Candidate, float, bool]] = []
        for candidate in self.running:
            if time.perf_counter() >= deadline:
                return False
            if candidate.certain:
                tried.append((candidate, candidate.results[0], True))
                continue
            end = world.clone()
            chance = self._playout(end, candidate.action, horizon)
            tried.append((candidate, chance, not candidate.results and not self.evaluator.involved_chance(world, end)))
            self.playouts += 1
        for candidate, chance, certain in tried:
            candidate.results.append(chance)
            candidate.total += chance
            candidate.certain = certain
        return True

    def _prune(self) -> None:
        best = self.best()
        self.running = [
            candidate
            for candidate in self.running
            if candidate is best
            or candidate.action == self.also
            or best.score() - candidate.score() < PRUNING_STANDARD_ERRORS * candidate.gap_to(best)[1]
        ]

    def _narrow(self, spent: float) -> None:
        """Keeps as large a share of the moves as is left of the budget, so that the best get the most rounds."""
        keep = max(2, math.ceil(len(self.candidates) * (1 - spent)))
        if len(self.running) > keep:
            leaders = sorted(self.running, key=lambda candidate: -candidate.score())[:keep]
            self.running = [each for each in self.running if each in leaders or each.action == self.also]

    def _playout(self, world: State, first: int, horizon: int) -> float:
        evaluator = self.evaluator
        nodes: list[Node] = []
        picks: list[int] = []
        path = first
        in_tree = True
        world.apply_unchecked(self.seat, first)
        while world.outcome is None and evaluator.clock(world) < horizon:
            seat = world.waiting[0]
            if in_tree and seat == self.seat:
                options = evaluator.options(world, seat)
                action = options[0]
                if len(options) > 1:
                    key = path
                    for option in options:
                        key = _hash_step(key, option)
                    node = self._tree.get(key)
                    if node is None or len(node.tries) != len(options):
                        node = self._tree[key] = Node(len(options))
                    in_tree = node.visits >= MIN_VISITS
                    nodes.append(node)
                    picks.append(node.pick())
                    action = options[picks[-1]]
            else:
                action = evaluator.rollout_action(world, seat)
            path = _hash_step(path, action)
            world.apply_unchecked(seat, action)
        chance = evaluator.chance(world, self.seat)
        for depth, visited in enumerate(nodes):
            visited.update(picks[depth], chance)
        return chance


def _hash_step(path: int, action: int) -> int:
    """A hash that stays a small integer, which compiled code keeps in a register."""
    return (path * 1_000_003 + action + 1) & _HASH_MASK
