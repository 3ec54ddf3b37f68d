"""Fit the Smash Masters evaluator by self-play, and rewrite its weights.py. It is far quicker on a compiled build."""

import argparse
import random
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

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


def deal(game: SmashMasters, players: int, luck: random.Random) -> SmashState:
    state = game.new(players, luck.getrandbits(64), decks=luck.choices(list(game.decks), k=players))
    assert isinstance(state, SmashState)
    while state.table.prompt == TEAM:
        seat = state.waiting[0]
        state.apply_unchecked(seat, luck.choice(state.legal_actions(seat)))
    return state


def samples(game: SmashMasters, players: int, luck: random.Random) -> Iterator[Sample]:
    """A few turns of one game played by the rollout policy. More would only repeat its one result."""
    evaluator, state = SmashEvaluator(), deal(game, players, luck)
    seen = []
    while state.outcome is None:
        table = state.table
        if table.prompt == TURN and luck.random() < 0.5 / players:
            seats = FEW[table.playing]
            sides = [(seat == table.turn, features.features(state.position, seat)) for seat in seats]
            seen.append((seats, sides))
        seat = state.waiting[0]
        state.apply_unchecked(seat, evaluator.rollout_action(state, seat))
    for winner in state.outcome.winners:
        yield from ((sides, seats.index(winner)) for seats, sides in seen)


def fit(data: list[Sample]) -> Floats:
    """A conditional logit, by Newton's method: one row for the seat to move, and one for the others."""
    width = len(features.FEATURES)
    most = max(len(sides) for sides, _ in data)
    x = np.zeros((len(data), most, 2, width))
    absent = np.full((len(data), most), -np.inf)
    for row, (sides, _) in enumerate(data):
        for column, (moving, values) in enumerate(sides):
            x[row, column, 0 if moving else 1] = values
            absent[row, column] = 0.0
    flat = x.reshape(len(data), most, 2 * width)
    won = (np.arange(len(data)), np.array([winner for _, winner in data]))
    weights = np.zeros(2 * width)
    for _ in range(8):
        shares = np.exp(flat @ weights + absent)
        shares /= shares.sum(axis=1, keepdims=True)
        spread = flat - np.einsum("ns,nsf->nf", shares, flat)[:, None]
        scaled = (spread * np.sqrt(shares)[..., None]).reshape(-1, 2 * width)
        weights += np.linalg.solve(scaled.T @ scaled + RIDGE * np.eye(2 * width), spread[won].sum(0) - RIDGE * weights)
    print(f"{len(data):,} positions, log loss {-np.log(shares[won]).mean():.4f}")
    return weights.reshape(2, width)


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
    game, luck = capetable.game("smash-masters"), random.Random(1)
    assert isinstance(game, SmashMasters)
    counts = [2] * games + [3, 4, 4, 4, 6] * (games // 15)
    data = [sample for players in counts for sample in samples(game, players, luck)]
    duels = [sample for sample in data if len(sample[0]) == 2]
    brawls = [sample for sample in data if len(sample[0]) > 2]
    WEIGHTS.write_text(source({"DUEL": fit(duels), "BRAWL": fit(brawls)}))


if __name__ == "__main__":
    main()
