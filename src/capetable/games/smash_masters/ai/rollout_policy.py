"""Picks a playout's moves. The policy network is slow, so it is asked only where the quick scores leave a doubt."""

from typing import Final

from capetable.games.smash_masters.ai import quick_scores
from capetable.games.smash_masters.ai.estimates import Estimator
from capetable.games.smash_masters.ai.network import Network
from capetable.games.smash_masters.ai.policy_inputs import move_inputs, policy_inputs
from capetable.games.smash_masters.rules.legal import legal_actions
from capetable.games.smash_masters.rules.position import CARD, MAY, TEAM, TURN, Secrets, Table

# The network is shown the moves that are this close to the best quick score, in Characters.
DOUBT: Final = 0.3
# How close a second option must be: by the quick scores, in Characters, and by the network, in log odds.
QUICK_MARGIN: Final = 0.2
NETWORK_MARGIN: Final = 6.0
# Of the 720 line-ups, only every so-many-th is scored.
LINE_UP_STRIDE: Final = 67


def options(policy: Network, table: Table, seat: int, own: Secrets) -> list[int]:
    """Returns the best move, and the second best if it is close."""
    legal = legal_actions(table, seat, own)
    if len(legal) == 1:
        return [legal[0]]
    prompt = table.prompt
    if prompt == TEAM:
        some = legal[::LINE_UP_STRIDE]
        return _best_two(some, policy.option_scores(policy_inputs(table, seat, own, some)), 0.0)
    estimator = Estimator(table, seat, own)
    scores = [quick_scores.score(estimator, action) for action in legal]
    # At the other prompts the network nearly always agrees with the quick scores.
    if prompt != TURN and prompt != CARD and prompt != MAY:
        return _best_two(legal, scores, QUICK_MARGIN)
    best = -999.0
    for score in scores:
        # A score may hold the bonus for leaving the turn still to take, which must not hide all the other moves.
        best = max(best, score - quick_scores.FREE if score > quick_scores.FREE else score)
    close = [index for index, score in enumerate(scores) if score >= best - DOUBT]
    moves = [legal[index] for index in close]
    if len(moves) == 1:
        return moves
    inputs = move_inputs(estimator, moves, [scores[index] for index in close])
    return _best_two(moves, policy.option_scores(inputs), NETWORK_MARGIN)


def _best_two(moves: list[int], scores: list[float], margin: float) -> list[int]:
    best = second = moves[0]
    best_score = second_score = -999.0
    for index, score in enumerate(scores):
        if score > best_score:
            second, second_score = best, best_score
            best, best_score = moves[index], score
        elif second_score < score < best_score:
            second, second_score = moves[index], score
    return [best, second] if best_score - second_score < margin else [best]
