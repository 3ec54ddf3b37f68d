"""The `Evaluator` for Smash Masters: candidate moves, the rollout policy and the chance of winning."""

from typing import Final

from capetable.core.bits import FEW
from capetable.core.evaluator import Evaluator
from capetable.core.state import State
from capetable.core.view import View
from capetable.games.smash_masters.ai import features, rollout_policy, weights
from capetable.games.smash_masters.ai.estimates import Estimator
from capetable.games.smash_masters.rules.actions import LINE_UP, ORDERS
from capetable.games.smash_masters.rules.legal import legal_actions
from capetable.games.smash_masters.rules.position import TEAM, TURN
from capetable.games.smash_masters.rules.spots import TEAM_SIZE
from capetable.games.smash_masters.state import SmashState
from capetable.games.smash_masters.view import SmashView

# How many moves are searched, and how far below the best they may be rated, in Characters.
WIDTH: Final = 8
REACH: Final = 0.7
# The same for a beginner's choice, and for the second option deeper in the tree.
BEGINNERS_WIDTH: Final = 8
BEGINNERS_REACH: Final = 0.55
DEEP_REACH: Final = 0.2
# The chance of winning that a Character's worth of rating counts for. Playouts judge far better, so it is little.
TRUST: Final = 0.02
# But a few playouts judge worse, so until there are many it counts for more.
PRIOR_ROUNDS: Final = 100.0
# The turns in a playout with two players. A line-up takes longer to tell.
TURNS: Final = 3
TURNS_FOR_A_LINE_UP: Final = 12


class SmashEvaluator(Evaluator):
    def __init__(self) -> None:
        self.duel = features.rows(weights.DUEL)
        self.brawl = features.rows(weights.BRAWL)

    def shortlist(self, view: View) -> dict[int, float]:
        return {action: lag * TRUST for action, lag in self._best(view, WIDTH, REACH).items()}

    def plausible(self, view: View) -> list[int]:
        return list(self._best(view, BEGINNERS_WIDTH, BEGINNERS_REACH))

    def prior_rounds(self, usual: float) -> float:
        return PRIOR_ROUNDS

    def _best(self, view: View, width: int, reach: float) -> dict[int, float]:
        assert isinstance(view, SmashView)
        scores = self._scores(view)
        ranked = sorted(view.actions, key=lambda action: -scores[action])
        if view.sight.table.prompt == TEAM:
            # One order for each choice of starters.
            by_starters: dict[frozenset[int], int] = {}
            for action in ranked:
                by_starters.setdefault(frozenset(ORDERS[action - LINE_UP][:TEAM_SIZE]), action)
            ranked = list(by_starters.values())
        best = scores[ranked[0]]
        return {action: scores[action] - best for action in ranked[:width] if best - scores[action] <= reach}

    def handicap(self, view: View, action: int) -> float:
        assert isinstance(view, SmashView)
        scores = self._scores(view)
        return (scores[action] - max(scores.values())) * TRUST

    def _scores(self, view: SmashView) -> dict[int, float]:
        sight = view.sight
        rated = zip(view.actions, view.rate_actions(), strict=True)
        if sight.table.prompt == TEAM:
            return {action: score * 0.3 for action, score in rated}
        estimator = Estimator(sight.table, sight.seat, sight.own)
        return {action: (score + rollout_policy.score(estimator, action)) / 2 for action, score in rated}

    def rollout_action(self, world: State, seat: int) -> int:
        assert isinstance(world, SmashState)
        own = world.position.secrets[seat]
        legal = legal_actions(world.table, seat, own)
        best = legal[0]
        if len(legal) > 1 and world.table.prompt != TEAM:
            estimator = Estimator(world.table, seat, own)
            best_score = -999.0
            for action in legal:
                score = rollout_policy.score(estimator, action)
                if score > best_score:
                    best, best_score = action, score
        return best

    def options(self, world: State, seat: int) -> list[int]:
        assert isinstance(world, SmashState)
        own = world.position.secrets[seat]
        legal = legal_actions(world.table, seat, own)
        best = second = legal[0]
        best_score = second_score = -999.0
        if len(legal) > 1 and world.table.prompt != TEAM:
            estimator = Estimator(world.table, seat, own)
            for action in legal:
                score = rollout_policy.score(estimator, action)
                if score > best_score:
                    second, second_score = best, best_score
                    best, best_score = action, score
                elif second_score < score < best_score:
                    second, second_score = action, score
        return [best, second] if second != best and best_score - second_score < DEEP_REACH else [best]

    def horizon(self, world: State) -> int:
        assert isinstance(world, SmashState)
        table = world.table
        turns = TURNS_FOR_A_LINE_UP if table.prompt == TEAM else TURNS
        return table.turn_number + turns + len(FEW[table.playing]) - 2

    def clock(self, world: State) -> int:
        assert isinstance(world, SmashState)
        return world.table.turn_number if world.table.prompt == TURN else -1

    def chance(self, world: State, seat: int) -> float:
        assert isinstance(world, SmashState)
        playing = FEW[world.table.playing]
        if world.outcome is not None:
            return 1 / world.players if not playing else 1 / len(playing) if seat in playing else 0.0
        if seat not in playing:
            return 0.0
        return features.chance(self.duel if len(playing) == 2 else self.brawl, world.position, seat)
