import json
import random

import pytest
from contract.playing import Case, states

import capetable
from capetable.games import GAMES


@pytest.fixture(scope="session", params=GAMES)
def game(request):
    """Each game in turn. A test of one game alone says so with `parametrize("game", [name], indirect=True)`."""
    return capetable.game(request.param)


@pytest.fixture(scope="session")
def saves(game):
    """A save at each kind of prompt."""
    return {"smash-masters": smash_saves, "squad-high": squad_saves}[game.name](game)


def squad_saves(game):
    """From the contract's games, which reach the villain. Each is the last of its kind, and so the most eventful."""
    found = {}
    for setup in ("solo-group-chat", "2-players", "3-multiverse"):
        for state in states(Case(game.name, setup, 0)):
            seen = state.view(None).data()
            found[seen["prompt"] + " against the villain" * bool(seen["showdown"])] = state
    return {prompt: state.to_json() for prompt, state in found.items()}


def smash_saves(game):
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
def save(game, saves):
    """The data of a save in mid-battle or mid-fight, to damage."""
    return json.loads(saves[{"smash-masters": "counter", "squad-high": "play"}[game.name]])
