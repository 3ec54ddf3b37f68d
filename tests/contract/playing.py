"""Seeded games of every registered game, for the contract that they all keep.

A game joins with one file in `profiles/`, named as its folder in `capetable/games` is. It holds:

SETUPS                            name -> the arguments of `game.new`; every player count, mode and kind of deck
SOAK_SETUPS                       optional: the names of those that only ./check --all plays
PACKS                             optional: a set-up's name -> a function from a seed to the draft that it plays with
GOALS                             name -> the kinds of event, in order, that its game must hold; the rest are random
steered_move(state, rng)          only with GOALS: a seat and an action that are good enough to get there
pieces(state)                     a Counter of all cards and tokens, counted without `state.components()`
change_secrets(state, seat, rng)  another state that differs in all that the seat cannot know, and in nothing else
reveals(event, seat)              whether an event shows the seat a secret or a roll of the dice
reveals_unlogged(old, new, seat)  whether a move showed the seat such a thing with no event to say what it was
without_the_open_deal(data)       a first view's data, less what is dealt face up with no event
unseen(state, seat)               the things in a new game that the seat cannot know, each of them hashable
forgotten(sample, log)            what the log showed and the sample contradicts; empty if all is well

CONTRACT_GAMES=20 plays that many games of each set-up, for a longer hunt.
CONTRACT_SETUPS="mixed solo" plays only the set-ups with those names.
"""

import os
import random
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

import capetable
from capetable.games import GAMES, from_draft

GAMES_A_SETUP = int(os.environ.get("CONTRACT_GAMES", "1"))
ONLY_SETUPS = os.environ.get("CONTRACT_SETUPS", "").split()
# Far more decisions than any game that ends.
ENDLESS = 20_000
ATTEMPTS = 100
FEW_MOMENTS = 5


def has_profile(name):
    return (Path(__file__).parent / "profiles" / f"{name.replace('-', '_')}.py").is_file()


def profile_of(name):
    return import_module(f"contract.profiles.{name.replace('-', '_')}")


class Case(NamedTuple):
    name: str
    setup: str
    number: int

    def __str__(self):
        return f"{self.name}-{self.setup}-{self.number}"

    @property
    def game(self):
        return _game_of(self)

    @property
    def profile(self):
        return profile_of(self.name)

    @property
    def is_soak(self):
        """A set-up that differs only in its number of players from a smaller one and a larger one."""
        return self.setup in getattr(self.profile, "SOAK_SETUPS", ())

    def rng(self, purpose=""):
        return random.Random(f"{self} {purpose}")

    def new(self, seed=None):
        seed = self.rng("deal").getrandbits(64) if seed is None else seed
        return self.game.new(seed=seed, **self.profile.SETUPS[self.setup])


@cache
def _game_of(case):
    make_pack = getattr(case.profile, "PACKS", {}).get(case.setup)
    return capetable.game(case.name) if make_pack is None else from_draft(make_pack(str(case)))


CASES = [
    Case(name, setup, number)
    for name in GAMES
    if has_profile(name)
    for setup in profile_of(name).SETUPS
    if setup in ONLY_SETUPS or not ONLY_SETUPS
    for number in range(GAMES_A_SETUP)
]


class Step(NamedTuple):
    """A decision and the move made there. Tests share `state`, so they clone it before they play."""

    state: capetable.State
    seat: int
    action: int


def random_move(state, rng):
    """Mostly by a seat that is waited for; now and then by any that can act, out of turn or not."""
    seats = state.waiting
    if rng.random() < 0.2:
        seats = [seat for seat in range(state.players) if state.legal_actions(seat)]
    seat = rng.choice(seats)
    return seat, rng.choice(state.legal_actions(seat))


def play_out(state, rng):
    for _ in range(ENDLESS):
        if state.outcome is not None:
            return state
        state.apply(*random_move(state, rng))
    raise AssertionError(f"The game has not ended after {ENDLESS} decisions.")


def reaches(state, goals):
    kinds = (raw_event[1] for raw_event in state.record.events)
    return all(goal in kinds for goal in goals)


@cache
def played(case):
    """Every step of the case's game, and its last state. The same deal is played again until it meets its goals."""
    rng, goals = case.rng("moves"), case.profile.GOALS.get(case.setup, ())
    choose = case.profile.steered_move if goals else random_move
    for _ in range(ATTEMPTS):
        state, steps = case.new(), []
        while state.outcome is None:
            assert len(steps) < ENDLESS, "The game does not end."
            step = Step(state.clone(), *choose(state, rng))
            steps.append(step)
            state.apply(step.seat, step.action)
        if reaches(state, goals):
            return steps, state
    raise AssertionError(f"None of {ATTEMPTS} games came to {goals}.")


def states(case):
    steps, end = played(case)
    return [*(step.state for step in steps), end]


@cache
def moments(case):
    """For slower checks: the first state, the last, and one after each kind of event that can lead to a decision."""
    every = states(case)
    by_kind = {}
    for state in every[1:-1]:
        kinds = tuple(raw_event[1] for raw_event in state.record.events[-1:])
        by_kind.setdefault((kinds, len(state.waiting) > 1), []).append(state)
    rng = case.rng("moments")
    kinds, goals = list(by_kind.values()), case.profile.GOALS
    if goals and case.setup not in goals:
        # The set-ups with goals cover every kind of decision, so a few moments will do from the others.
        kinds = rng.sample(kinds, min(len(kinds), FEW_MOMENTS))
    return [every[0], *(rng.choice(alike) for alike in kinds), every[-1]]


def some_viewers(state, rng):
    """A seat that must decide, any seat, and a spectator."""
    return list(dict.fromkeys([*state.waiting[:1], rng.randrange(state.players), None]))
