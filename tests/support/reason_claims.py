"""Reads back each sentence of a hint's reason, and holds it against what the engine then does.

A sentence that no pattern here knows fails the test, so a new claim cannot go unchecked.
"""

import os
import random
import re
from collections import Counter

import capetable

# CONTRACT_GAMES=20 makes it a longer hunt.
GAMES = int(os.environ.get("CONTRACT_GAMES", "1"))


class Case:
    """A move, and the game before and after it."""

    def __init__(self, state, seat, action, view):
        self.before, self.seat, self.action, self.view = state, seat, action, view
        self.after = self.trying(action)

    def trying(self, action):
        state = self.before.clone()
        state.record.events.clear()
        state.apply(self.seat, action)
        return state


def kinds(state):
    return [raw_event[1] for raw_event in state.record.events]


def check(claims, case, used):
    text = rest = case.view.reason(case.action)
    assert 10 < len(text) < 260
    while rest:
        found = next(((pattern, match) for pattern in claims if (match := re.match(pattern, rest))), None)
        assert found, f"Nothing checks {rest!r}"
        pattern, match = found
        assert claims[pattern](case, *match.groups()), f"{case.view.describe(case.action)}: {match[0]!r} in {text!r}"
        used[pattern] += 1
        rest = rest[match.end() :].lstrip()


def walk(name, setups, claims, tries):
    """Sound play with some slips. At each decision it checks the move made and some others."""
    game, used = capetable.game(name), Counter()
    for seed, setup in enumerate(setups):
        state, rng, bot = game.new(seed=seed, **setup), random.Random(seed), capetable.bot("normal", game, seed)
        while state.outcome is None:
            seat = state.waiting[0]
            view = state.view(seat)
            action = rng.choice(view.actions) if rng.random() < 0.08 else bot.choose(view)
            for tried in {action, *rng.sample(view.actions, min(tries, len(view.actions)))}:
                check(claims, Case(state, seat, tried, rng.choice([view, view.for_people()])), used)
            state.apply(seat, action)
    return used
