"""Trains a Smash Masters bot by self-play with PPO, and measures it against `normal`. See docs/training.md.

pip install '.[arrays]' torch matplotlib
python examples/train_smash_masters.py
"""

import argparse
import math
import random
import time
from functools import cache, partial
from itertools import cycle, product
from pathlib import Path
from typing import Any, Final, NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

import capetable
from capetable.adapters import arrays, batch

GAME: Final = "smash-masters"
POLICY_FILE: Final = Path("smash-policy.pt")
CURVE_FILE: Final = Path("smash-curve.png")

GAMES_AT_ONCE: Final = 512
STEPS_PER_UPDATE: Final = 48
EPOCHS: Final = 2
LEARNING_RATE: Final = 1e-3
CLIP: Final = 0.2
ENTROPY_BONUS: Final = 0.01
GAE_LAMBDA: Final = 0.85
CURVE_POINTS: Final = 12
CURVE_GAMES: Final = 216
CARD_SIZE: Final = 32


class Inputs(NamedTuple):
    """The parts of a batch's arrays that the network reads. It has rows for the legal actions only."""

    counts: Tensor
    cards: Tensor
    action_counts: Tensor
    action_cards: Tensor
    legal: Tensor


def inputs_of(observer: Any, observations: Any, action_features: Any, counts: Any) -> Inputs:
    """Keeps the observer's seat and the next one, so that the network fits a table of any size."""

    def joined(parts: list[Any], *shape: int) -> Tensor:
        return torch.from_numpy(np.concatenate([part.reshape(len(part), -1, *shape) for part in parts], axis=1))

    seen, words = observer.split(observations), len(observer.words)
    legal = np.arange(action_features.shape[1]) < counts[:, None]
    rows = observer.split_features(action_features[legal])
    # A team seldom has more than four Characters.
    spots = [0, 1, 2, 3, 6, 7, 8, 9]
    piles = [seen["hand"], seen["deck"], seen["discards"][:, :2], seen["shown"][:, 1]]
    # A pile's first five words count its cards of each kind.
    facts = [pile[..., :5] for pile in piles] + [seen[name] for name in ("prompt", "line_up", "clock", "battle_kind")]
    facts += [seen["players"][:, :2], seen["spots"][:, spots], seen["battle"][..., spots]]
    cards = [
        seen["characters"][:, spots],
        seen["stacks"][:, 0, :2],
        seen["hand"],
        seen["effect"],
        seen["lasting"][:, :2],
    ]
    action_cards = [rows.pop("card"), rows.pop("target_card")]
    return Inputs(
        joined(facts).float().log1p(),
        joined(cards, words),
        joined(list(rows.values())).float().log1p(),
        joined(action_cards, words),
        torch.from_numpy(legal),
    )


class Network(nn.Module):  # type: ignore[misc]
    """Scores each legal action from its own row and a summary of the table, and estimates the seat's result."""

    def __init__(self) -> None:
        super().__init__()
        # All cards pass through one layer, so what it learns about a word holds for every card with that word.
        self.card = nn.Sequential(nn.LazyLinear(CARD_SIZE), nn.ReLU())
        self.table = nn.Sequential(nn.LazyLinear(192), nn.ReLU(), nn.Linear(192, 96))
        self.action = nn.LazyLinear(96)
        self.score = nn.Sequential(nn.ReLU(), nn.Linear(96, 48), nn.ReLU(), nn.Linear(48, 1))
        self.value = nn.Sequential(nn.ReLU(), nn.Linear(96, 48), nn.ReLU(), nn.Linear(48, 1))

    def forward(self, inputs: Inputs) -> tuple[Tensor, Tensor]:
        """Returns each action's log probability, and the value."""
        table = self.table(torch.cat([inputs.counts, self.card(inputs.cards.float()).flatten(1)], 1))
        actions = self.action(torch.cat([inputs.action_counts, self.card(inputs.action_cards.float()).flatten(1)], 1))
        scores = self.score(actions + table.index_select(0, inputs.legal.nonzero()[:, 0]))
        logits = torch.full(inputs.legal.shape, -1e9).masked_scatter(inputs.legal, scores)
        return logits.log_softmax(1), self.value(table)[:, 0]


class TrainedBot(capetable.Bot):
    """Plays the action that the network likes best."""

    games = (GAME,)

    def __init__(self, game: capetable.Game, seed: int | None = None, network: Network | None = None) -> None:
        super().__init__(game, seed)
        self.network = saved_network() if network is None else network

    def choose(self, view: capetable.View) -> int:
        return arrays.choose(view, self.best_row)

    def best_row(self, decision: arrays.Decision) -> int:
        rows = decision.observation[None], decision.action_features[None], np.array([decision.count])
        with torch.no_grad():
            return int(self.network(inputs_of(decision.observer, *rows))[0].argmax())


@cache
def saved_network() -> Network:
    if not POLICY_FILE.is_file():
        raise ValueError(f"There is no {POLICY_FILE} in {Path.cwd()}. Train first, or run from the folder that has it.")
    saved, network = torch.load(POLICY_FILE), Network()
    if saved["version"] != arrays.VERSION:
        raise ValueError(f"{POLICY_FILE} was trained on another version of the arrays. Train it again.")
    network.load_state_dict(saved["weights"])
    return network


class Sample(NamedTuple):
    """One step of every game. The games are independent, so it also serves as a minibatch."""

    inputs: Inputs
    seats: Tensor
    actions: Tensor
    log_probabilities: Tensor
    values: Tensor
    rewards: Tensor
    done: Tensor


def play(network: Network, games: batch.Environment, step: batch.Step) -> tuple[list[Sample], batch.Step]:
    samples = []
    for _ in range(STEPS_PER_UPDATE):
        inputs = inputs_of(games.observer, step.observations, step.action_features, step.counts)
        with torch.no_grad():
            policy, values = network(inputs)
        actions, seats = torch.multinomial(policy.exp(), 1), torch.from_numpy(step.seats)
        step = games.step(actions[:, 0].numpy())
        results = torch.from_numpy(step.rewards), torch.from_numpy(step.done)
        samples.append(Sample(inputs, seats, actions, policy.gather(1, actions)[:, 0], values, *results))
    return samples, step


def advantages(samples: list[Sample]) -> list[Tensor]:
    """Generalised advantage estimation, along each seat's own decisions. The last sample only gives values."""
    last, games = samples[-1], torch.arange(GAMES_AT_ONCE)
    # For each game and seat, the return that is expected after this point.
    targets = torch.where(last.seats[:, None] == torch.arange(2), 1, -1) * last.values[:, None]
    found = []
    for sample in reversed(samples[:-1]):
        targets = torch.where(sample.done[:, None], sample.rewards, targets)
        advantage = targets[games, sample.seats] - sample.values
        targets[games, sample.seats] = sample.values + GAE_LAMBDA * advantage
        found.append(advantage)
    return found[::-1]


def learn(network: Network, optimiser: Any, samples: list[Sample]) -> None:
    minibatches = list(zip(samples[:-1], advantages(samples), strict=True))
    for _ in range(EPOCHS):
        for sample, advantage in random.sample(minibatches, len(minibatches)):
            policy, values = network(sample.inputs)
            ratio = (policy.gather(1, sample.actions)[:, 0] - sample.log_probabilities).exp()
            scaled = (advantage - advantage.mean()) / advantage.std()
            gain = torch.minimum(ratio * scaled, ratio.clamp(1 - CLIP, 1 + CLIP) * scaled)
            entropy = -(policy.exp() * policy).sum(1)
            loss = ((values - sample.values - advantage) ** 2 - gain - ENTROPY_BONUS * entropy).mean()
            optimiser.zero_grad()
            loss.backward()
            nn.utils.clip_grad_norm_(network.parameters(), 1.0)
            optimiser.step()


def pairings_of(game: capetable.Game, deck: str | None = None) -> list[tuple[str, ...]]:
    """Lists every pairing of the presorted decks, or those in which one side has `deck`."""
    names = [each["name"] for each in game.pack.data["deck"]]
    if deck not in (None, *names):
        raise ValueError(f"There is no deck {deck!r}. The decks are: {', '.join(names)}.")
    return [pair for pair in product(names, repeat=2) if deck in (None, *pair)]


def share_won(network: Network, game: capetable.Game, pairings: list[tuple[str, ...]], seeds: range) -> float:
    """Plays `normal` once for each seed, with each pairing from each seat in turn."""
    wins = 0
    for seed, (decks, seat) in zip(seeds, cycle(product(pairings, range(2)))):
        state = game.new(2, seed, decks=decks)
        ours, theirs = TrainedBot(game, seed, network), capetable.bot("normal", game, seed)
        while state.outcome is None:
            mover = state.waiting[0]
            state.apply(mover, (ours if mover == seat else theirs).choose(state.view(mover)))
        wins += seat in state.outcome.winners
    return wins / len(seeds)


def train(minutes: float, seed: int) -> Network:
    random.seed(seed)
    torch.manual_seed(seed)
    games, network = batch.env(GAME, GAMES_AT_ONCE, seed), Network()
    # Playing once gives the lazy layers their sizes.
    _, step = play(network, games, games.reset())
    optimiser = torch.optim.Adam(network.parameters(), fused=True)
    game = capetable.game(GAME)
    measure = partial(share_won, network, game, pairings_of(game), range(CURVE_GAMES))
    curve = {0.0: measure()}
    start, steps, passed = time.monotonic(), 0, 0.0
    while passed < 1:
        optimiser.param_groups[0]["lr"] = LEARNING_RATE * (1 - passed)
        samples, step = play(network, games, step)
        learn(network, optimiser, samples)
        steps += STEPS_PER_UPDATE * GAMES_AT_ONCE
        passed = (time.monotonic() - start) / 60 / minutes
        if passed >= len(curve) / CURVE_POINTS:
            share = curve[passed * minutes] = measure()
            print(f"{passed * minutes:4.1f} minutes, {steps:>10,} steps: wins {share:.0%} against normal", flush=True)
            torch.save({"version": arrays.VERSION, "weights": network.state_dict()}, POLICY_FILE)
            plot(curve)
    return network


def plot(curve: dict[float, float]) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(6, 3.2), layout="constrained")
    axes = figure.add_subplot(xlabel="Minutes of training", ylabel=f"% of {CURVE_GAMES} games won against normal")
    axes.axhline(50, color="grey", linestyle=":")
    axes.plot(list(curve), [100 * share for share in curve.values()], marker="o")
    figure.savefig(CURVE_FILE)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--minutes", type=float, default=28, help=f"of training; 0 only measures {POLICY_FILE}")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--games", type=int, default=1000, help="in the final match")
    parser.add_argument("--pack", type=Path, help="the cards of the final match; training uses the standard ones")
    parser.add_argument("--deck", help="a deck that is in every game of the final match")
    options = parser.parse_args()
    try:
        if options.games < 1:
            raise ValueError("--games must be 1 or more.")
        game = capetable.game(GAME, options.pack)
        pairings = pairings_of(game, options.deck)
        if options.minutes <= 0:
            saved_network()
    except (capetable.PackError, ValueError) as error:
        parser.error(str(error))
    network = train(options.minutes, options.seed) if options.minutes > 0 else saved_network()
    # The seeds are others than the curve's.
    share = share_won(network, game, pairings, range(CURVE_GAMES, CURVE_GAMES + options.games))
    margin = 1.96 * math.sqrt(share * (1 - share) / options.games)
    print(f"It won {share:.1%} ± {margin:.1%} of {options.games} games against normal.")


if __name__ == "__main__":
    main()
