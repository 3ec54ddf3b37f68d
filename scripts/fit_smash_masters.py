"""Fit the Smash Masters evaluator by self-play, and rewrite its weights.py.

It needs the `fit` extra, and is far quicker on a compiled build.
"""

import argparse
import random
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss

import capetable
from capetable.core.bits import FEW
from capetable.games.smash_masters.ai import features
from capetable.games.smash_masters.evaluator import SmashEvaluator
from capetable.games.smash_masters.game import SmashMasters
from capetable.games.smash_masters.rules.position import TEAM, TURN
from capetable.games.smash_masters.state import SmashState
from project import ROOT

Floats = NDArray[np.float64]
# For each seat in play, whether it is to move and its features; and which of those seats won.
Sample = tuple[list[tuple[bool, list[float]]], int]

WEIGHTS = ROOT / "src/capetable/games/smash_masters/ai/weights.py"
RIDGE = 2.0


def deal(game: SmashMasters, players: int, rng: random.Random) -> SmashState:
    state = game.new(players, rng.getrandbits(64), decks=rng.choices(list(game.decks), k=players))
    assert isinstance(state, SmashState)
    while state.table.prompt == TEAM:
        seat = state.waiting[0]
        state.apply_unchecked(seat, rng.choice(state.legal_actions(seat)))
    return state


def samples(game: SmashMasters, players: int, rng: random.Random) -> Iterator[Sample]:
    """A few turns of one game played by the rollout policy. More would only repeat its one result."""
    evaluator, state = SmashEvaluator(), deal(game, players, rng)
    seen = []
    while state.outcome is None:
        table = state.table
        if table.prompt == TURN and rng.random() < 0.5 / players:
            seats = FEW[table.playing]
            sides = [(seat == table.turn, features.features(state.position, seat)) for seat in seats]
            seen.append((seats, sides))
        seat = state.waiting[0]
        state.apply_unchecked(seat, evaluator.rollout_action(state, seat))
    for winner in state.outcome.winners:
        yield from ((sides, seats.index(winner)) for seats, sides in seen)


def fit(data: list[Sample]) -> Floats:
    """Two rows of weights: for the seat to move, and for any other.

    The evaluator shares the chance of winning among the seats by a softmax. Between the winner and any one loser, that
    is a logistic regression on the difference of their features.
    """
    differences = []
    for sides, winner in data:
        rows = np.array([np.outer([moving, not moving], values).ravel() for moving, values in sides])
        differences.extend(rows[winner] - np.delete(rows, winner, axis=0))
    # Each pair is given in both orders, which doubles its weight against the penalty.
    inputs, won = np.vstack([differences, np.negative(differences)]), np.repeat([True, False], len(differences))
    model = LogisticRegression(C=1 / (2 * RIDGE), fit_intercept=False, solver="newton-cholesky").fit(inputs, won)
    print(f"{len(data):,} positions, log loss between two seats {log_loss(won, model.predict_proba(inputs)):.4f}")
    return np.reshape(model.coef_, (2, len(features.FEATURES)))


def source(tables: dict[str, Floats]) -> str:
    lines = ['"""Written by scripts/fit_smash_masters.py: each weight for the seat to move, and for any other."""', ""]
    lines.append("from typing import Final")
    for name, weights in tables.items():
        lines += ["", f"{name}: Final = {{"]
        lines += [f'    "{word}": ({a:.3f}, {b:.3f}),' for word, a, b in zip(features.FEATURES, *weights, strict=True)]
        lines.append("}")
    return "\n".join(lines) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=9000, help="with two players; a third as many with more")
    games = parser.parse_args().games
    game, rng = capetable.game("smash-masters"), random.Random(1)
    assert isinstance(game, SmashMasters)
    counts = [2] * games + [3, 4, 4, 4, 6] * (games // 15)
    data = [sample for players in counts for sample in samples(game, players, rng)]
    duels = [sample for sample in data if len(sample[0]) == 2]
    brawls = [sample for sample in data if len(sample[0]) > 2]
    WEIGHTS.write_text(source({"TWO_PLAYERS": fit(duels), "MULTIPLAYER": fit(brawls)}))


if __name__ == "__main__":
    main()
