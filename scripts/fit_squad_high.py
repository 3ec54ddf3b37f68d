"""Fit the weights of Squad High's evaluator by self-play: `python scripts/fit_squad_high.py`. Needs numpy.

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

import numpy as np
from numpy.typing import NDArray

import capetable
from capetable.games.squad_high.ai.features import Features, minds_the_portals
from capetable.games.squad_high.ai.heuristics.task_sharing import overdue
from capetable.games.squad_high.evaluator import WEIGHTS, SquadEvaluator, settled
from capetable.games.squad_high.game import SquadHigh
from capetable.games.squad_high.rules.frames import Fight
from capetable.games.squad_high.rules.position import FAILED, OUT_OF_TIME, UNRAVELLED, VICTORY, WRECKED, City, Table
from capetable.games.squad_high.state import SquadState

STORED = Path(__file__).parents[1] / "src/capetable/games/squad_high/ai" / WEIGHTS
ENDS = (VICTORY, OUT_OF_TIME, WRECKED, FAILED, UNRAVELLED)
HERO_UNITS, CITY_UNITS = 16, 32
LAMBDA, RATE, DECAY, BATCH = 0.8, 0.003, 0.2, 512
# The share of moves made at random among those worth weighing, so that the network sees what they lead to.
EXPLORING, EXPLORING_FIGHTS, EXPLORING_HEROES = 0.04, 0.015, 0.6
MULTIVERSE = 0.15
# After a position: the next one follows from it; or nothing can be learnt from what followed. Otherwise one of ENDS.
GOES_ON, CUT = -1, -2

Array = NDArray[np.float32]
Weights = dict[str, Any]


class Positions:
    """Those of cities with the same number of heroes, game after game."""

    def __init__(self) -> None:
        self.cities = array("f")
        self.heroes = array("f")
        self.sequels: list[int] = []

    def extend(self, other: "Positions") -> None:
        self.cities += other.cities
        self.heroes += other.heroes
        self.sequels += other.sequels


def end_of(table: Table, city: City) -> int:
    """A city that was still standing when the other fell teaches nothing by its end."""
    if city.finished:
        return ENDS.index(VICTORY)
    to_blame = {
        OUT_OF_TIME: city.villain < 0 and table.day >= city.squad.days,
        WRECKED: not city.supply,
        FAILED: any(overdue(table, table.heroes[number]) > 0 for number in city.heroes),
        UNRAVELLED: minds_the_portals(table, city),
    }
    return ENDS.index(table.ending) if to_blame[table.ending] else CUT


def deal(game: SquadHigh, chance: random.Random) -> SquadState:
    """Mostly the harder games, since more is learnt where wins and losses are mixed."""
    multiverse = chance.random() < MULTIVERSE
    state = game.new(
        chance.randint(3, 8) if multiverse else chance.randint(1, 4),
        chance.getrandbits(64),
        multiverse=multiverse,
        group_chat=chance.random() < 0.1,
        difficulty=chance.choices(["easy", "normal", "hard"], [2, 5, 7])[0],
    )
    assert isinstance(state, SquadState)
    return state


def play(game: SquadHigh, chance: random.Random, seen: dict[int, Positions]) -> bool:
    """Play a game and note its positions."""
    state = deal(game, chance)
    table, evaluator = state.table, game.evaluator
    notes = [Positions() for _ in table.cities]
    noted = -1
    while state.outcome is None:
        seat = state.waiting[0]
        # A city is noted only at its own moves: the other's would lengthen its game and teach nothing.
        city = table.cities[table.heroes[table.players[seat].hero].city]
        note = notes[city.number]
        if table.decision != noted and settled(table) and not city.finished:
            noted = table.decision
            features = Features(table, city)
            note.cities.fromlist(features.sheet.figures)
            for sheet in features.heroes:
                note.heroes.fromlist(sheet.figures)
            note.sequels.append(GOES_ON)
        fighting = bool(table.frames) and isinstance(table.frames[-1], Fight)
        if chance.random() < (EXPLORING_FIGHTS if fighting else EXPLORING if table.frames else EXPLORING_HEROES):
            worth_weighing = list(evaluator.shortlist(state.view(seat)))
            action = chance.choice(worth_weighing)
            if note.sequels and len(worth_weighing) > 1 and not city.finished:
                note.sequels[-1] = CUT
        else:
            action = evaluator.rollout_action(state, seat)
        state.apply_unchecked(seat, action)
    for city, note in zip(table.cities, notes, strict=True):
        if note.sequels:
            note.sequels[-1] = end_of(table, city) if note.sequels[-1] == GOES_ON else CUT
            seen.setdefault(len(city.heroes), Positions()).extend(note)
    return table.ending == VICTORY


def input_names(game: SquadHigh) -> dict[str, list[str]]:
    """For each layer."""
    state = deal(game, random.Random(0))
    while not state.table.frames:
        state.apply(state.waiting[0], state.legal_actions(state.waiting[0])[0])
    features = Features(state.table, state.table.cities[0], named=True)
    return {
        "city to hero": features.sheet.names,
        "hero": features.heroes[0].names,
        "city": features.sheet.names,
        "squad": [f"unit {unit}" for unit in range(HERO_UNITS)],
        "losses": [*(f"unit {unit}" for unit in range(CITY_UNITS)), "always"],
    }


def starting_weights(game: SquadHigh, stored: Weights | None) -> Weights:
    """A new feature starts with no weight."""
    units = {"city to hero": HERO_UNITS, "hero": HERO_UNITS, "city": CITY_UNITS, "squad": CITY_UNITS}
    chance = random.Random(0)
    layers: Weights = {}
    for layer, names in input_names(game).items():
        count = units.get(layer, len(ENDS) - 1)
        if stored is None:
            spread = 0.1 if layer in ("squad", "losses") else 0.02
            layers[layer] = {name: [chance.gauss(0, spread) for _ in range(count)] for name in names}
        else:
            layers[layer] = {name: stored["layers"][layer].get(name, [0.0] * count) for name in names}
    return {"format": 1, "layers": layers}


class Learner:
    """The network of ai/network.py, over many positions at once. It learns on inputs of mean 0 and spread 1."""

    def __init__(self, weights: Weights, seen: list[tuple[int, Positions]]) -> None:
        self.names = {layer: list(rows) for layer, rows in weights["layers"].items()}
        self.w = {layer: np.array(list(rows.values()), np.float32) for layer, rows in weights["layers"].items()}
        self.sequels = [np.array(positions.sequels) for _, positions in seen]
        cities = [np.frombuffer(each.cities, np.float32).reshape(len(each.sequels), -1) for _, each in seen]
        heroes = [np.frombuffer(each.heroes, np.float32).reshape(len(each.sequels), count, -1) for count, each in seen]
        some_cities = np.concatenate([rows[::23] for rows in cities])
        some_heroes = np.concatenate([rows[::23, 0] for rows in heroes])
        self.city_mean, self.city_spread = some_cities.mean(0), some_cities.std(0) + 0.2
        self.hero_mean, self.hero_spread = some_heroes.mean(0), some_heroes.std(0) + 0.2
        # The first figure is always 1, and takes up the means.
        self.city_mean[0], self.city_spread[0] = 0.0, 1.0
        self.cities = [(rows - self.city_mean) / self.city_spread for rows in cities]
        self.heroes = [(rows - self.hero_mean) / self.hero_spread for rows in heroes]
        for layer, takes_up, mean, spread in self._scalings():
            self.w[takes_up][0] += mean @ self.w[layer]
            self.w[layer] *= spread[:, None]

    def _scalings(self) -> list[tuple[str, str, Array, Array]]:
        return [
            ("city", "city", self.city_mean, self.city_spread),
            ("city to hero", "city to hero", self.city_mean, self.city_spread),
            ("hero", "city to hero", self.hero_mean, self.hero_spread),
        ]

    def weights(self) -> Weights:
        plain = {layer: rows.copy() for layer, rows in self.w.items()}
        for layer, takes_up, mean, spread in self._scalings():
            plain[layer] /= spread[:, None]
            plain[takes_up][0] -= mean @ plain[layer]
        rounded = {layer: rows.astype(float).round(3).tolist() for layer, rows in plain.items()}
        return {"format": 1, "layers": {at: dict(zip(self.names[at], rounded[at], strict=True)) for at in rounded}}

    def _pass(self, cities: Array, heroes: Array, targets: Array | None = None) -> tuple[Array, dict[str, Array]]:
        """The chance of each end; and, given targets, the gradient of the cross-entropy."""
        w = self.w
        flat = heroes.reshape(-1, heroes.shape[2])
        first = (flat @ w["hero"]).reshape(len(heroes), -1, HERO_UNITS) + (cities @ w["city to hero"])[:, None]
        first_root = np.sqrt(first * first + 1)
        bent = (first + first_root) / 2
        squad = np.einsum("phu->pu", bent)
        second = cities @ w["city"] + squad @ w["squad"]
        second_root = np.sqrt(second * second + 1)
        top = (second + second_root) / 2
        odds = np.ones((len(cities), len(ENDS)), np.float32)
        odds[:, 1:] = np.exp(np.clip(top @ w["losses"][:-1] + w["losses"][-1], -20, 20))
        chances = odds / odds.sum(1, keepdims=True)
        if targets is None:
            return chances, {}
        error = (chances - targets)[:, 1:] / len(cities)
        at_second = error @ w["losses"][:-1].T * top / second_root
        at_first = (at_second @ w["squad"].T)[:, None] * bent / first_root
        return chances, {
            "losses": np.vstack([top.T @ error, error.sum(0)]),
            "city": cities.T @ at_second,
            "squad": squad.T @ at_second,
            "hero": flat.T @ at_first.reshape(-1, HERO_UNITS),
            "city to hero": cities.T @ np.einsum("phu->pu", at_first),
        }

    def chances(self, part: int) -> Array:
        cities, heroes = self.cities[part], self.heroes[part]
        starts = range(0, len(cities), 2048)
        return np.concatenate([self._pass(cities[at : at + 2048], heroes[at : at + 2048])[0] for at in starts])

    def _targets(self, part: int) -> Array:
        chances, sequels = self.chances(part), self.sequels[part]
        targets = chances.copy()
        targets[sequels >= 0] = np.eye(len(ENDS), dtype=np.float32)[sequels[sequels >= 0]]
        # Back from every end at once.
        rows = np.flatnonzero(sequels != GOES_ON)
        while len(rows):
            rows = rows[sequels[rows - 1] == GOES_ON] - 1
            targets[rows] = (1 - LAMBDA) * chances[rows + 1] + LAMBDA * targets[rows + 1]
        return targets

    def learn(self, epochs: int) -> None:
        """By Adam, with a rate that falls to nothing."""
        shuffler = np.random.default_rng(0)
        mean = {layer: np.zeros_like(rows) for layer, rows in self.w.items()}
        square = {layer: np.zeros_like(rows) for layer, rows in self.w.items()}
        step = 0
        for _ in range(epochs):
            targets = [self._targets(part) for part in range(len(self.sequels))]
            batches = []
            for part, sequels in enumerate(self.sequels):
                order = shuffler.permutation(np.flatnonzero(sequels != CUT))
                batches += [(part, rows) for rows in np.array_split(order, len(order) // BATCH + 1)]
            for index in shuffler.permutation(len(batches)):
                part, rows = batches[index]
                step += 1
                now = RATE * min(step / 100, 1) * (1 - step / (epochs * len(batches) + 1))
                _, slopes = self._pass(self.cities[part][rows], self.heroes[part][rows], targets[part][rows])
                for layer, slope in slopes.items():
                    mean[layer] += 0.1 * (slope - mean[layer])
                    square[layer] += max(0.002, 1 / step) * (slope * slope - square[layer])
                    self.w[layer] -= now * (mean[layer] / (np.sqrt(square[layer]) + 1e-5) + DECAY * self.w[layer])


def write(weights: Weights, path: Path) -> None:
    """A line a row."""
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
    chance = random.Random(arguments.seed)
    seen: dict[int, Positions] = {}
    wins = sum(play(game, chance, seen) for _ in range(arguments.games))
    print(f"Won {wins} of {arguments.games} games. Fitting.", flush=True)
    learner = Learner(weights, list(seen.items()))
    learner.learn(arguments.epochs)
    write(learner.weights(), arguments.output)


if __name__ == "__main__":
    main()
