"""A save that opens gives a next save that opens, whichever field was changed."""

import json
import os
import random

import pytest
from core.saves.changing import SQUAD_WORDS, places, put

from capetable import SaveError

# Set it higher for a longer hunt.
CHANGED_SAVES = int(os.environ.get("CHANGED_SAVES", "120"))


def check_next_saves(game, save, rng, most_moves=60):
    """Whether it opens. If so, it is opened again after each of its next moves, and then now and again for a while."""
    try:
        state = game.load(json.dumps(save))
    except SaveError:
        return False
    for moves in range(most_moves):
        if moves < 4 or moves % 8 == 0 or state.outcome is not None:
            game.load(state.to_json())
        if state.outcome is not None:
            break
        seat = rng.choice(state.waiting)
        state.apply(seat, rng.choice(state.legal_actions(seat)))
    return True


def other_values(key, old, rng):
    if isinstance(old, bool):
        return [not old]
    if isinstance(old, int):
        return [old + 1, old - 1, old ^ 1 << rng.randrange(18), rng.randrange(8), 0, -1, 1000, 10**6, 10**30]
    if isinstance(old, list):
        return [old[1:], old[:-1], old + old[-1:], old[::-1], [*old, 0]]
    return SQUAD_WORDS.get(key, ["", "earned", "taking", "turn", "doing", "next"])


@pytest.mark.slow
def test_a_changed_save_that_opens_gives_next_saves_that_open(game, saves):
    rng, opened = random.Random(0), 0
    for _ in range(CHANGED_SAVES):
        prompt = rng.choice(list(saves))
        save = json.loads(saves[prompt])
        path, old = rng.choice(list(places({part: save[part] for part in ("options", "snapshot")})))
        put(save, path, value := rng.choice(other_values(path[-1], old, rng)))
        try:
            opened += check_next_saves(game, save, rng)
        except Exception as error:
            error.add_note(f"At {prompt!r}, {path} was changed from {old} to {value}.")
            raise
    assert opened > CHANGED_SAVES // 10


@pytest.mark.slow
@pytest.mark.parametrize("game", ["squad-high"], indirect=True)
@pytest.mark.parametrize("key", ["leader", "step", "decision"])
def test_the_order_of_turns_cannot_spoil_the_next_save(game, key):
    state, rng, opened = game.new(3, 1), random.Random(1), 0
    for _ in range(12):
        state.apply(state.waiting[0], rng.choice(state.legal_actions(state.waiting[0])))
        for value in (0, 1, 2, 10**6):
            save = json.loads(state.to_json())
            save["snapshot"]["table"][key] = value
            opened += check_next_saves(game, save, rng, most_moves=4)
    assert opened
