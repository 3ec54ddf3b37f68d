"""Fit Smash Masters' three networks by self-play: `python scripts/fit_smash_masters.py`. It needs the `fit` extra.

Every seat draws its moves from the policy network. The value network moves toward what followed each position
(TD(lambda)), the policy toward the moves that did better than that network expected, and the hand network toward the
cards that rivals really held. It carries on from the weights in `--output`, or else from the package's, so run it
after a change to the pack or the inputs, and again if it is cut short. A compiled package on PYTHONPATH
(scripts/compile.py) plays about ten times as fast.
"""

import argparse
import gc
import json
import math
import random
from collections import deque
from concurrent.futures import Future, ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import capetable
from capetable.core.bits import FEW
from capetable.games.smash_masters.ai import hand_guess, policy_inputs, value_inputs
from capetable.games.smash_masters.ai.network import Inputs, softmax
from capetable.games.smash_masters.ai.networks import WEIGHTS, Networks
from capetable.games.smash_masters.game import SmashMasters
from capetable.games.smash_masters.rules.position import COUNTER, TEAM, TURN
from capetable.games.smash_masters.state import SmashState
from project import ROOT
from smash_learner import Batch, Learner, Moves, Targets

STORED = ROOT / "src/capetable/games/smash_masters/ai" / WEIGHTS
POLICY_UNITS, VALUE_UNITS, HAND_UNITS = 24, 32, 8
# A round is played with one policy. Each list is one step of learning: the number of players in each of its games.
PLAYERS = [[2] * 22 + more for more in ([3, 3], [4], [3, 5], [4], [2, 6], [3, 4], [2, 3], [8])]
LAMBDA = 0.6
# The share of seats with a deck of random cards, so that a card is judged apart from its usual company.
CUSTOM = 0.3
LINE_UPS_OFFERED = 24
HANDS_GUESSED = 0.1
# Playing costs far more than learning. So each step also repeats this many batches, out of so many of the latest.
REPEATS = {"policy": (1, 60), "value": (4, 800), "hand": (1, 800)}


@dataclass
class Lessons:
    """What some games teach. Each list of targets has a number for each option of each `Inputs`."""

    positions: list[Inputs] = field(default_factory=list)
    chances: list[float] = field(default_factory=list)
    hands: list[Inputs] = field(default_factory=list)
    held: list[float] = field(default_factory=list)
    decisions: list[Inputs] = field(default_factory=list)
    # For each decision: the option taken, the chance that it had of being drawn, and how much its seat gained.
    taken: list[int] = field(default_factory=list)
    odds: list[float] = field(default_factory=list)
    gains: list[float] = field(default_factory=list)

    def batches(self, cards: int) -> dict[str, Batch]:
        return {
            "policy": Moves(self.decisions, cards, self.taken, self.odds, self.gains),
            "value": Targets(self.positions, cards, True, self.chances),
            "hand": Targets(self.hands, cards, False, self.held),
        }


@cache
def standard_game() -> SmashMasters:
    game = capetable.game("smash-masters")
    assert isinstance(game, SmashMasters)
    return game


def random_deck(game: SmashMasters, rng: random.Random) -> dict[str, object]:
    characters = rng.sample([card for card in game.cards if card.kind == "character"], 6)
    numbers = {card.number for card in characters}
    supers = [card.name for card in game.cards if card.kind == "super" and card.character in numbers]
    stories = rng.sample([card.name for card in game.cards if card.kind == "story"], 15 - len(supers))
    names = [card.name for card in characters]
    return {"characters": names, "supers": supers, "stories": stories, "smash": 20, "team_up": 5}


def deal(game: SmashMasters, players: int, rng: random.Random) -> SmashState:
    decks = [random_deck(game, rng) if rng.random() < CUSTOM else rng.choice(list(game.decks)) for _ in range(players)]
    state = game.new(players, rng.getrandbits(64), decks=decks)
    assert isinstance(state, SmashState)
    return state


def play(state: SmashState, networks: Networks, rng: random.Random, lessons: Lessons) -> None:
    table, position = state.table, state.position
    # Each seat's chance at the deal and then at each turn, and the seat of each decision with the estimate before it.
    estimates = [dict.fromkeys(range(state.players), 1 / state.players)]
    decided: list[tuple[int, int]] = []
    while state.outcome is None:
        seat = state.waiting[0]
        if table.prompt == TURN:
            lessons.positions.append(value_inputs.value_inputs(position))
            chances = softmax(networks.value.seat_scores(lessons.positions[-1]))
            estimates.append(dict(zip(FEW[table.playing], chances, strict=True)))
        if table.prompt in (TURN, COUNTER) and rng.random() < HANDS_GUESSED:
            unseen = hand_guess.Unseen(position, seat, rng.choice(FEW[table.playing & ~(1 << seat)] or [seat]))
            if unseen.rival != seat and unseen.is_in_doubt():
                lessons.hands.append(hand_guess.hand_inputs(table, unseen))
                lessons.held += [unseen.hand.count(card) / len(unseen.hand) for card in unseen.copies]
        legal, taken = state.legal_actions(seat), 0
        if table.prompt == TEAM:
            legal = rng.sample(legal, LINE_UPS_OFFERED)
        if len(legal) > 1:
            lessons.decisions.append(policy_inputs.policy_inputs(table, seat, position.secrets[seat], legal))
            odds = softmax(networks.policy.option_scores(lessons.decisions[-1]))
            [taken] = rng.choices(range(len(legal)), odds)
            lessons.odds.append(odds[taken])
            lessons.taken.append(taken)
            decided.append((seat, len(estimates) - 1))
        state.apply_unchecked(seat, legal[taken])

    later = [state.game.evaluator.chance(state, seat) for seat in range(state.players)]
    targets = []
    for estimate in reversed(estimates):
        targets.append(later)
        later = [LAMBDA * chance + (1 - LAMBDA) * estimate.get(seat, 0.0) for seat, chance in enumerate(later)]
    targets.reverse()
    for estimate, target in zip(estimates[1:], targets[1:], strict=True):
        total = sum(target[seat] for seat in estimate)
        lessons.chances += [target[seat] / total for seat in estimate]
    lessons.gains += [targets[at][seat] - estimates[at].get(seat, 0.0) for seat, at in decided]


def play_round(weights: dict[str, Any], seed: int) -> list[dict[str, Batch]]:
    game, rng = standard_game(), random.Random(seed)
    networks, steps = Networks(weights, game.cards), []
    for counts in PLAYERS:
        lessons = Lessons()
        for players in counts:
            play(deal(game, players, rng), networks, rng, lessons)
        steps.append(lessons.batches(len(game.cards)))
    return steps


def weights_of(learners: dict[str, Learner]) -> dict[str, Any]:
    return {"format": 1} | {name: learner.weights() for name, learner in learners.items()}


def write(weights: dict[str, Any], path: Path) -> None:
    """Writes JSON with a line for each row of weights. A run that is cut short leaves a whole file."""
    draft = path.with_suffix(".part")
    draft.write_text(json.dumps(weights, separators=(",", ":")).replace("],", "],\n").replace(":{", ":{\n") + "\n")
    draft.replace(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--rate", type=float, default=0.003, help="the learning rate, which falls to zero")
    parser.add_argument("--afresh", action="store_true", help="start from random weights; it needs over 100,000 games")
    parser.add_argument("--jobs", type=int, default=2, help="how many processes play")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--output", type=Path, default=STORED, help="by default, the package's own weights")
    arguments = parser.parse_args()
    if arguments.games < 1 or arguments.jobs < 1:
        parser.error("--games and --jobs must be 1 or more.")
    if arguments.afresh and arguments.output.exists():
        parser.error(f"--afresh would replace the weights in {arguments.output}. Name a new file with --output.")
    game, rng = standard_game(), random.Random(arguments.seed)
    start = arguments.output if arguments.output.exists() else STORED
    stored = {} if arguments.afresh else json.loads(start.read_text())
    learners = {
        "policy": Learner(policy_inputs.LAYOUT, game.cards, POLICY_UNITS, False, stored.get("policy")),
        "value": Learner(value_inputs.LAYOUT, game.cards, VALUE_UNITS, True, stored.get("value")),
        "hand": Learner(hand_guess.LAYOUT, game.cards, HAND_UNITS, False, stored.get("hand")),
    }
    latest: dict[str, deque[Batch]] = {name: deque(maxlen=kept) for name, (_, kept) in REPEATS.items()}
    rounds = math.ceil(arguments.games / sum(map(len, PLAYERS)))
    # Lessons are long lists that hold no cycles, and the collector would go through them again and again.
    with ProcessPoolExecutor(arguments.jobs, initializer=gc.set_threshold, initargs=(200_000,)) as pool:
        playing: deque[Future[list[dict[str, Batch]]]] = deque()
        for done in range(rounds):
            while len(playing) <= arguments.jobs and done + len(playing) < rounds:
                playing.append(pool.submit(play_round, weights_of(learners), rng.getrandbits(64)))
            for step in playing.popleft().result():
                for name, new in step.items():
                    latest[name].append(new)
                    for batch in [new, *rng.choices(latest[name], k=REPEATS[name][0])]:
                        learners[name].learn(batch, arguments.rate * (1 - done / rounds))
            write(weights_of(learners), arguments.output)
            print(f"\rRound {done + 1} of {rounds}", end="", flush=True)
    print(f"\nThe weights are in {arguments.output}.")


if __name__ == "__main__":
    main()
