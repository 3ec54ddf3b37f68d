"""The `Evaluator` for Smash Masters: candidate moves, the rollout policy and the chance of winning."""

from typing import Final

from capetable.core.bits import FEW
from capetable.core.evaluator import Evaluator
from capetable.core.state import State
from capetable.core.view import View
from capetable.games.smash_masters.ai import quick_scores, rollout_policy
from capetable.games.smash_masters.ai.estimates import Estimator
from capetable.games.smash_masters.ai.hand_guess import guess_hands
from capetable.games.smash_masters.ai.network import softmax
from capetable.games.smash_masters.ai.networks import Networks, stored_weights
from capetable.games.smash_masters.ai.policy_inputs import policy_inputs
from capetable.games.smash_masters.ai.value_inputs import value_inputs
from capetable.games.smash_masters.rules.actions import ATTACK, ATTACKS, LINE_UP, ORDERS, POWER
from capetable.games.smash_masters.rules.cards import Card
from capetable.games.smash_masters.rules.position import TEAM, TURN
from capetable.games.smash_masters.rules.spots import TEAM_SIZE
from capetable.games.smash_masters.state import SmashState
from capetable.games.smash_masters.view import SmashView

# How many moves are searched, and how far below the best the policy network may score them, in log odds.
SHORTLIST_SIZE: Final = 11
SHORTLIST_MARGIN: Final = 20.0
# The same limits for a beginner's choice, by the heuristics, in Characters.
BEGINNER_SIZE: Final = 8
BEGINNER_MARGIN: Final = 0.55
# Converts the policy's log odds to a chance of winning, with two players and with more. Playouts judge far better.
CHANCE_PER_LOG_ODDS: Final = 0.0009
MULTIPLAYER_CHANCE_PER_LOG_ODDS: Final = 0.002
# The policy also counts as this many rounds of playouts.
PRIOR_ROUNDS: Final = 30.0
# The length of a playout with two players, in turns.
PLAYOUT_TURNS: Final = 3
# Line-ups differ by little and take long to show it, so fewer are searched, for longer, and the policy counts for more.
LINE_UPS: Final = 4
LINE_UP_PLAYOUT_TURNS: Final = 6
LINE_UP_CHANCE_PER_LOG_ODDS: Final = 0.004


class SmashEvaluator(Evaluator):
    def __init__(self, cards: list[Card]) -> None:
        self.cards = cards
        self._networks: Networks | None = None

    def networks(self) -> Networks:
        """They are loaded when first needed, since most games never search."""
        if self._networks is None:
            self._networks = Networks(stored_weights(), self.cards)
        return self._networks

    def shortlist(self, view: View) -> dict[int, float]:
        assert isinstance(view, SmashView)
        gaps = self._gaps(view)
        if view.known.table.prompt == TEAM:
            best = _best(view, gaps, LINE_UPS, SHORTLIST_MARGIN)
        else:
            best = _best(view, _without_lesser_fighters(gaps), SHORTLIST_SIZE, SHORTLIST_MARGIN)
            # The heuristics forecast an effect exactly, which counts for most with cards that the network never saw.
            best.append(view.rated_best())
        return {action: _handicap(view, gaps[action]) for action in best}

    def handicap(self, view: View, action: int) -> float:
        assert isinstance(view, SmashView)
        return _handicap(view, self._gaps(view)[action])

    def _gaps(self, view: SmashView) -> dict[int, float]:
        """Maps each action to how far the policy scores it below the best."""
        known = view.known
        scores = self.networks().policy.option_scores(policy_inputs(known.table, known.seat, known.own, view.actions))
        best = max(scores)
        return {action: score - best for action, score in zip(view.actions, scores, strict=True)}

    def plausible(self, view: View) -> list[int]:
        assert isinstance(view, SmashView)
        known = view.known
        rated = zip(view.actions, view.rate_actions(), strict=True)
        if known.table.prompt == TEAM:
            scores = {action: score * 0.3 for action, score in rated}
        else:
            estimator = Estimator(known.table, known.seat, known.own)
            scores = {action: (score + quick_scores.score(estimator, action)) / 2 for action, score in rated}
        return _best(view, scores, BEGINNER_SIZE, BEGINNER_MARGIN)

    def prior_rounds(self, usual: float) -> float:
        return PRIOR_ROUNDS

    def narrows(self) -> bool:
        return True

    def guess(self, world: State, seat: int) -> None:
        assert isinstance(world, SmashState)
        if world.table.prompt != TEAM:
            guess_hands(self.networks().hand, world.position, seat)

    def rollout_action(self, world: State, seat: int) -> int:
        return self.options(world, seat)[0]

    def options(self, world: State, seat: int) -> list[int]:
        assert isinstance(world, SmashState)
        return rollout_policy.options(self.networks().policy, world.table, seat, world.position.secrets[seat])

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
        return softmax(self.networks().value.seat_scores(value_inputs(world.position)))[playing.index(seat)]


def _best(view: SmashView, scores: dict[int, float], size: int, margin: float) -> list[int]:
    """Up to `size` actions within `margin` of the best. The margin is in the same unit as the scores."""
    ranked = sorted(scores, key=lambda action: -scores[action])
    if view.known.table.prompt == TEAM:
        # One order for each choice of starters.
        by_starters: dict[frozenset[int], int] = {}
        for action in ranked:
            by_starters.setdefault(frozenset(ORDERS[action - LINE_UP][:TEAM_SIZE]), action)
        ranked = list(by_starters.values())
    return [action for action in ranked[:size] if scores[ranked[0]] - scores[action] <= margin]


def _without_lesser_fighters(gaps: dict[int, float]) -> dict[int, float]:
    """Keeps the best fighter for each card and target, and the next best attack, so that attacks leave room."""
    kept: dict[int, float] = {}
    seen: set[tuple[int, int]] = set()
    spare = True
    for action in sorted(gaps, key=lambda action: -gaps[action]):
        if ATTACK <= action < POWER:
            card, _, target = ATTACKS[action - ATTACK]
            if (card, target) in seen:
                if not spare:
                    continue
                spare = False
            seen.add((card, target))
        kept[action] = gaps[action]
    return kept


def _handicap(view: SmashView, gap: float) -> float:
    table = view.known.table
    usual = CHANCE_PER_LOG_ODDS if len(FEW[table.playing]) == 2 else MULTIPLAYER_CHANCE_PER_LOG_ODDS
    return max(gap, -SHORTLIST_MARGIN) * (LINE_UP_CHANCE_PER_LOG_ODDS if table.prompt == TEAM else usual)
