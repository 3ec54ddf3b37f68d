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
SHORTLIST_SIZE: Final = 8
SHORTLIST_MARGIN: Final = 0.7
# The same limits for a beginner's choice, and the margin for a second option deeper in the tree.
BEGINNER_SIZE: Final = 8
BEGINNER_MARGIN: Final = 0.55
SECOND_OPTION_MARGIN: Final = 0.2
# Converts a rating in Characters to a chance of winning. It is small, since playouts judge far better.
CHANCE_PER_CHARACTER: Final = 0.02
# A few playouts judge worse than the rating does, so the rating counts as this many rounds of them.
PRIOR_ROUNDS: Final = 100.0
# The length of a playout with two players, in turns. A line-up takes longer to show its value.
PLAYOUT_TURNS: Final = 3
LINE_UP_PLAYOUT_TURNS: Final = 12


class SmashEvaluator(Evaluator):
    def __init__(self) -> None:
        self.two_players = features.rows(weights.TWO_PLAYERS)
        self.multiplayer = features.rows(weights.MULTIPLAYER)

    def shortlist(self, view: View) -> dict[int, float]:
        gaps = self._best(view, SHORTLIST_SIZE, SHORTLIST_MARGIN)
        return {action: gap * CHANCE_PER_CHARACTER for action, gap in gaps.items()}

    def plausible(self, view: View) -> list[int]:
        return list(self._best(view, BEGINNER_SIZE, BEGINNER_MARGIN))

    def prior_rounds(self, usual: float) -> float:
        return PRIOR_ROUNDS

    def _best(self, view: View, size: int, margin: float) -> dict[int, float]:
        assert isinstance(view, SmashView)
        scores = self._scores(view)
        ranked = sorted(view.actions, key=lambda action: -scores[action])
        if view.known.table.prompt == TEAM:
            # One order for each choice of starters.
            by_starters: dict[frozenset[int], int] = {}
            for action in ranked:
                by_starters.setdefault(frozenset(ORDERS[action - LINE_UP][:TEAM_SIZE]), action)
            ranked = list(by_starters.values())
        best = scores[ranked[0]]
        return {action: scores[action] - best for action in ranked[:size] if best - scores[action] <= margin}

    def handicap(self, view: View, action: int) -> float:
        assert isinstance(view, SmashView)
        scores = self._scores(view)
        return (scores[action] - max(scores.values())) * CHANCE_PER_CHARACTER

    def _scores(self, view: SmashView) -> dict[int, float]:
        known = view.known
        rated = zip(view.actions, view.rate_actions(), strict=True)
        if known.table.prompt == TEAM:
            return {action: score * 0.3 for action, score in rated}
        estimator = Estimator(known.table, known.seat, known.own)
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
        return [best, second] if second != best and best_score - second_score < SECOND_OPTION_MARGIN else [best]

    def horizon(self, world: State) -> int:
        assert isinstance(world, SmashState)
        table = world.table
        turns = LINE_UP_PLAYOUT_TURNS if table.prompt == TEAM else PLAYOUT_TURNS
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
        return features.chance(self.two_players if len(playing) == 2 else self.multiplayer, world.position, seat)
