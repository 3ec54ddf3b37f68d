import json
import random

import pytest

import capetable


@pytest.fixture(scope="session")
def game():
    return capetable.game("smash-masters")


@pytest.fixture(scope="session")
def saves(game):
    """A save at each kind of prompt."""
    found = {}
    for seed in range(200):
        state, rng = game.new(3, seed, decks=random.Random(seed).sample("ABCDEF", 3)), random.Random(seed)
        while True:
            prompt = state.view(None).data()["prompt"]
            if prompt not in found:
                found[prompt] = state.to_json()
            if state.outcome is not None:
                break
            state.apply(state.waiting[0], rng.choice(state.legal_actions(state.waiting[0])))
        if len(found) == 9:
            return found
    raise AssertionError(f"Random play met only these prompts: {list(found)}")


@pytest.fixture
def save(saves):
    """The data of a save in mid-battle, to damage."""
    return json.loads(saves["counter"])
