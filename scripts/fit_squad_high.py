"""Fit the weights of Squad High's evaluator by self-play: `python scripts/fit_squad_high.py`. It needs the `fit` extra.

The evaluator predicts for a team of normal bots. This plays such games, with a few moves made at random, and moves
the network toward what followed each position (TD(lambda)). It carries on from the stored weights, so run it after a
change to the pack, the heuristics or the features. A compiled package on PYTHONPATH (scripts/compile.py)
plays about six times as fast.
"""

import argparse
import json
import random
from array import array
from pathlib import Path
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import optax
from numpy.typing import NDArray

import capetable
from capetable.games.squad_high.ai.features import Features, counts_portal_risk
from capetable.games.squad_high.ai.heuristics.task_sharing import overdue
from capetable.games.squad_high.evaluator import WEIGHTS, SquadEvaluator, is_evaluation_point
from capetable.games.squad_high.game import SquadHigh
from capetable.games.squad_high.rules.constants import (
    DIFFICULTIES,
    FAILING_GRADE,
    OUT_OF_TIME,
    THREE_PORTALS,
    TOO_MUCH_DAMAGE,
    VICTORY,
)
from capetable.games.squad_high.rules.frames import Fight
from capetable.games.squad_high.rules.position import City, Table
from capetable.games.squad_high.state import SquadState

STORED = Path(__file__).parents[1] / "src/capetable/games/squad_high/ai" / WEIGHTS
ENDINGS = (VICTORY, OUT_OF_TIME, TOO_MUCH_DAMAGE, FAILING_GRADE, THREE_PORTALS)
HERO_UNITS, CITY_UNITS = 16, 32
LAMBDA, RATE, DECAY, BATCH = 0.8, 0.003, 0.2, 512
# The share of moves picked at random from the shortlist, so that the network sees what they lead to.
EXPLORING, EXPLORING_FIGHTS, EXPLORING_HEROES = 0.04, 0.015, 0.6
MULTIVERSE = 0.15
# A position's outcome is an index into ENDINGS, or one of these: play went on, or what followed must be ignored.
CONTINUES, CUT = -1, -2

Array = NDArray[np.float32]
Weights = dict[str, Any]


class Positions:
    """The features of positions from many games, for cities with the same number of heroes."""

    def __init__(self) -> None:
        self.cities = array("f")
        self.heroes = array("f")
        self.outcomes: list[int] = []

    def extend(self, other: "Positions") -> None:
        self.cities += other.cities
        self.heroes += other.heroes
        self.outcomes += other.outcomes


def ending_of(table: Table, city: City) -> int:
    """Returns a city's ending, or CUT if the game was lost by the other city."""
    if city.finished:
        return ENDINGS.index(VICTORY)
    caused_by_city = {
        OUT_OF_TIME: city.villain < 0 and table.day >= city.squad.days,
        TOO_MUCH_DAMAGE: not city.supply,
        FAILING_GRADE: any(overdue(table, table.heroes[number]) > 0 for number in city.heroes),
        THREE_PORTALS: counts_portal_risk(table, city),
    }
    return ENDINGS.index(table.ending) if caused_by_city[table.ending] else CUT


def deal(game: SquadHigh, rng: random.Random) -> SquadState:
    """Starts a game. Harder games are favoured, since a mix of wins and losses teaches the most."""
    multiverse = rng.random() < MULTIVERSE
    state = game.new(
        rng.randint(3, 8) if multiverse else rng.randint(1, 4),
        rng.getrandbits(64),
        multiverse=multiverse,
        group_chat=rng.random() < 0.1,
        difficulty=rng.choices(DIFFICULTIES, [1, 5, 6, 4])[0],
    )
    assert isinstance(state, SquadState)
    return state


def play(game: SquadHigh, rng: random.Random, seen: dict[int, Positions]) -> bool:
    """Play a game and add its positions to `seen`. Returns whether it was won."""
    state = deal(game, rng)
    table, evaluator = state.table, game.evaluator
    by_city = [Positions() for _ in table.cities]
    last_recorded = -1
    while state.outcome is None:
        seat = state.waiting[0]
        # Record a city only at its own moves. The other city's moves would add positions that teach nothing.
        city = table.cities[table.hero_at(seat).city]
        positions = by_city[city.number]
        if table.decision != last_recorded and is_evaluation_point(table) and not city.finished:
            last_recorded = table.decision
            features = Features(table, city)
            positions.cities.fromlist(features.city_vector.values)
            for vector in features.heroes:
                positions.heroes.fromlist(vector.values)
            positions.outcomes.append(CONTINUES)
        fighting = isinstance(table.top_frame(), Fight)
        if rng.random() < (EXPLORING_FIGHTS if fighting else EXPLORING if table.frames else EXPLORING_HEROES):
            shortlist = list(evaluator.shortlist(state.view(seat)))
            action = rng.choice(shortlist)
            if positions.outcomes and len(shortlist) > 1 and not city.finished:
                positions.outcomes[-1] = CUT
        else:
            action = evaluator.rollout_action(state, seat)
        state.apply_unchecked(seat, action)
    for city, positions in zip(table.cities, by_city, strict=True):
        if positions.outcomes:
            positions.outcomes[-1] = ending_of(table, city) if positions.outcomes[-1] == CONTINUES else CUT
            seen.setdefault(len(city.heroes), Positions()).extend(positions)
    return table.ending == VICTORY


def input_names(game: SquadHigh) -> dict[str, list[str]]:
    """The names of each layer's inputs."""
    state = deal(game, random.Random(0))
    while not state.table.frames:
        state.apply(state.waiting[0], state.legal_actions(state.waiting[0])[0])
    features = Features(state.table, state.table.cities[0], named=True)
    return {
        "city to hero": features.city_vector.names,
        "hero": features.heroes[0].names,
        "city": features.city_vector.names,
        "squad": [f"unit {unit}" for unit in range(HERO_UNITS)],
        "losses": [*(f"unit {unit}" for unit in range(CITY_UNITS)), "always"],
    }


def starting_weights(game: SquadHigh, stored: Weights | None) -> Weights:
    """Returns the stored weights, with zeros for any new feature, or random weights if none are stored."""
    units = {"city to hero": HERO_UNITS, "hero": HERO_UNITS, "city": CITY_UNITS, "squad": CITY_UNITS}
    rng = random.Random(0)
    layers: Weights = {}
    for layer, names in input_names(game).items():
        count = units.get(layer, len(ENDINGS) - 1)
        if stored is None:
            spread = 0.1 if layer in ("squad", "losses") else 0.02
            layers[layer] = {name: [rng.gauss(0, spread) for _ in range(count)] for name in names}
        else:
            layers[layer] = {name: stored["layers"][layer].get(name, [0.0] * count) for name in names}
    return {"format": 1, "layers": layers}


def log_odds(weights: Weights, cities: Array, heroes: Array) -> Any:
    """The network of ai/network.py, over many positions at once: the log odds of each of ENDS against a victory."""
    per_hero = jax.nn.squareplus(heroes @ weights["hero"] + (cities @ weights["city to hero"])[:, None], 1)
    top = jax.nn.squareplus(cities @ weights["city"] + per_hero.sum(1) @ weights["squad"], 1)
    return jnp.pad(top @ weights["losses"][:-1] + weights["losses"][-1], ((0, 0), (1, 0)))


def cross_entropy(weights: Weights, cities: Array, heroes: Array, targets: Array) -> Any:
    return optax.softmax_cross_entropy(log_odds(weights, cities, heroes), targets).mean()


class Learner:
    """Fits the network to positions, whose features it scales to mean 0 and spread 1."""

    def __init__(self, weights: Weights, seen: list[tuple[int, Positions]]) -> None:
        self.names = {layer: list(rows) for layer, rows in weights["layers"].items()}
        self.w = {layer: np.array(list(rows.values()), np.float32) for layer, rows in weights["layers"].items()}
        self.outcomes = [np.array(positions.outcomes) for _, positions in seen]
        cities = [np.frombuffer(each.cities, np.float32).reshape(len(each.outcomes), -1) for _, each in seen]
        heroes = [np.frombuffer(each.heroes, np.float32).reshape(len(each.outcomes), count, -1) for count, each in seen]
        some_cities = np.concatenate([rows[::23] for rows in cities])
        some_heroes = np.concatenate([rows[::23, 0] for rows in heroes])
        self.city_mean, self.city_spread = some_cities.mean(0), some_cities.std(0) + 0.2
        self.hero_mean, self.hero_spread = some_heroes.mean(0), some_heroes.std(0) + 0.2
        # The first feature is always 1, so its weights act as the bias that absorbs the means.
        self.city_mean[0], self.city_spread[0] = 0.0, 1.0
        self.cities = [(rows - self.city_mean) / self.city_spread for rows in cities]
        self.heroes = [(rows - self.hero_mean) / self.hero_spread for rows in heroes]
        for layer, bias_layer, mean, spread in self._scalings():
            self.w[bias_layer][0] += mean @ self.w[layer]
            self.w[layer] *= spread[:, None]

    def _scalings(self) -> list[tuple[str, str, Array, Array]]:
        return [
            ("city", "city", self.city_mean, self.city_spread),
            ("city to hero", "city to hero", self.city_mean, self.city_spread),
            ("hero", "city to hero", self.hero_mean, self.hero_spread),
        ]

    def weights(self) -> Weights:
        plain = {layer: np.array(rows) for layer, rows in self.w.items()}
        for layer, bias_layer, mean, spread in self._scalings():
            plain[layer] /= spread[:, None]
            plain[bias_layer][0] -= mean @ plain[layer]
        rounded = {layer: rows.astype(float).round(3).tolist() for layer, rows in plain.items()}
        return {"format": 1, "layers": {at: dict(zip(self.names[at], rounded[at], strict=True)) for at in rounded}}

    def chances(self, part: int) -> Array:
        return np.asarray(jax.nn.softmax(log_odds(self.w, self.cities[part], self.heroes[part])))

    def _targets(self, part: int) -> Array:
        chances, outcomes = self.chances(part), self.outcomes[part]
        targets = chances.copy()
        targets[outcomes >= 0] = np.eye(len(ENDINGS), dtype=np.float32)[outcomes[outcomes >= 0]]
        # Work backwards from the ends of all the games at once.
        rows = np.flatnonzero(outcomes != CONTINUES)
        while len(rows):
            rows = rows[outcomes[rows - 1] == CONTINUES] - 1
            targets[rows] = (1 - LAMBDA) * chances[rows + 1] + LAMBDA * targets[rows + 1]
        return targets

    def learn(self, epochs: int) -> None:
        """Runs AdamW, with a learning rate that warms up and then falls to zero."""
        rng = np.random.default_rng(0)
        usable = [np.flatnonzero(outcomes != CUT) for outcomes in self.outcomes]
        steps = epochs * sum(len(rows) // BATCH + 1 for rows in usable)
        optimizer = optax.adamw(
            lambda step: RATE * jnp.minimum((step + 1) / 100, 1) * (1 - step / steps),
            b2=0.998,
            eps=1e-5,
            weight_decay=DECAY,
        )

        def update(weights: Weights, moments: Any, *batch: Array) -> tuple[Weights, Any]:
            changes, moments = optimizer.update(jax.grad(cross_entropy)(weights, *batch), moments, weights)
            return optax.apply_updates(weights, changes), moments

        quick_update, moments = jax.jit(update), optimizer.init(self.w)
        for _ in range(epochs):
            targets = [self._targets(part) for part in range(len(usable))]
            batches = [
                (part, batch)
                for part, rows in enumerate(usable)
                for batch in np.array_split(rng.permutation(rows), len(rows) // BATCH + 1)
            ]
            for part, rows in map(batches.__getitem__, rng.permutation(len(batches))):
                batch = self.cities[part][rows], self.heroes[part][rows], targets[part][rows]
                self.w, moments = quick_update(self.w, moments, *batch)


def write(weights: Weights, path: Path) -> None:
    """Writes JSON with a line for each row of weights."""
    path.write_text(json.dumps(weights, separators=(",", ":")).replace("],", "],\n").replace(":{", ":{\n") + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=6000)
    parser.add_argument("--epochs", type=int, default=16)
    parser.add_argument("--afresh", action="store_true", help="forget the stored weights; this needs some 40 epochs")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--output", type=Path, default=STORED)
    arguments = parser.parse_args()
    if arguments.games < 1 or arguments.epochs < 1:
        parser.error("--games and --epochs must be 1 or more.")
    game = capetable.game("squad-high")
    assert isinstance(game, SquadHigh)
    weights = starting_weights(game, None if arguments.afresh else json.loads(STORED.read_text()))
    # The stored weights may no longer fit the features.
    game.evaluator = SquadEvaluator(weights)
    rng = random.Random(arguments.seed)
    seen: dict[int, Positions] = {}
    wins = sum(play(game, rng, seen) for _ in range(arguments.games))
    print(f"Won {wins} of {arguments.games} games. Fitting.", flush=True)
    learner = Learner(weights, list(seen.items()))
    learner.learn(arguments.epochs)
    write(learner.weights(), arguments.output)


if __name__ == "__main__":
    main()
