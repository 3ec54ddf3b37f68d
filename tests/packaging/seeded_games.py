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


class Relay(capetable.Bot):
    """A user's own bot, which sends each view to another as if to a worker process."""

    def __init__(self, game, other):
        super().__init__(game, seed=1)
        self.other = other

    def choose(self, view):
        sent = pickle.loads(pickle.dumps(view)) if self.random.random() < 0.03 else view
        return self.other.choose(sent)


COPIES = [
    lambda state: state.clone(),
    copy.deepcopy,
    lambda state: pickle.loads(pickle.dumps(state)),
    lambda state: state.game.load(state.to_json()),
]


def digest(text):
    return hashlib.sha256(text.encode()).hexdigest()


def play(game, players, seed, level, options, way):
    """The way "copied" swaps the state for a copy now and then; "foreign" passes in a user's integers and bot."""
    number = Integer if way == "foreign" else int
    state = game.new(number(players), seed=number(seed), **options)
    bot = capetable.bot(level, game, seed=number(seed), playouts=8)
    if way == "foreign":
        bot = Relay(game, bot)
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
            if way == "copied":
                state = COPIES[(players + moves) % len(COPIES)](state)
                view = copy.deepcopy(view)
            print("sample", digest(game.sample(view, number(moves)).to_json()))
    assert state.log(number(0))
    assert pickle.loads(pickle.dumps(state.outcome)) == state.outcome
    return state.to_json()


def main(way):
    for name in GAMES:
        game = capetable.game(name)
        if way == "copied":
            game = pickle.loads(pickle.dumps(game))
        for players in game.player_counts:
            for seed, level in enumerate(["random", "normal"]):
                print(name, players, level, digest(play(game, players, seed, level, {}, way)))
        for level in ("easy", "hard"):
            print(name, 2, level, digest(play(game, 2, 3, level, {}, way)))
        for players, options in MODES.get(name, []):
            print(name, players, options, digest(play(game, players, 2, "normal", options, way)))


if __name__ == "__main__":
    main(sys.argv[1])
