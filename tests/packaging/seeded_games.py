"""A program that plays seeded games and prints a digest of each save, so that two builds can be compared."""

import copy
import hashlib
import pickle
import sys

import capetable
from capetable.games import GAMES

# Players and options, for the rules that the defaults never reach.
MODES = {
    "squad-high": [
        (2, {"group_chat": True, "free_choice": True}),
        (3, {"multiverse": True, "difficulty": "easy", "people": [0, 2]}),
    ]
}


class Integer:
    """Like NumPy's integers: usable as an index, and no `int`."""

    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


def digest(text):
    return hashlib.sha256(text.encode()).hexdigest()


def play(game, players, seed, level, options, number=int, carry=lambda state: state):
    """`number` wraps each integer that is passed in; `carry` swaps the state for a copy every few moves."""
    state = game.new(number(players), seed=number(seed), **options)
    bot = capetable.bot(level, game, seed=seed)
    moves = 0
    while state.outcome is None:
        seat = state.waiting[0]
        view = state.view(number(seat))
        action = bot.choose(view)
        assert action in state.legal_actions(number(seat))
        assert state.describe(number(seat), number(action))
        state.apply(number(seat), number(action))
        moves += 1
        if moves % 11 == 0:
            state = carry(state)
            print("sample", digest(game.sample(view, number(moves)).to_json()))
    assert state.log(number(0))
    assert pickle.loads(pickle.dumps(state.outcome)) == state.outcome
    return state.to_json()


def main(way):
    for name in GAMES:
        game = capetable.game(name)
        how = {
            "plain": {},
            "cloned": {"carry": lambda state: state.clone()},
            "deep-copied": {"carry": copy.deepcopy},
            "pickled": {"carry": lambda state: pickle.loads(pickle.dumps(state))},
            "loaded": {"carry": lambda state: state.game.load(state.to_json())},
            "numpy-like": {"number": Integer},
        }[way]
        for players in game.player_counts:
            for seed, level in enumerate(["random", "normal"]):
                print(name, players, level, digest(play(game, players, seed, level, {}, **how)))
        for players, options in MODES.get(name, []):
            print(name, players, options, digest(play(game, players, 2, "normal", options, **how)))


if __name__ == "__main__":
    main(sys.argv[1])
