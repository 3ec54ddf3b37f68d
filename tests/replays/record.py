"""Records the fixtures beside this file.

    python tests/replays/record.py           the whole games and their packs, after a deliberate change of the rules
    python tests/replays/record.py --format  also a save of each game and a database, in the current format

The folder of a format that has been released is never recorded again: its files must open as they are.
"""

import json
import random
import sqlite3
import sys
import tempfile
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import capetable
from capetable.core.saves import FORMAT
from capetable.games import GAMES
from capetable.server import tokens
from capetable.server.database import open_database
from capetable.server.store import Seat, Store, StoredTable

HERE = Path(__file__).parent
SEEDS = 20_000


def at_random(view, rng):
    return rng.choice(view.actions)


def never(*words):
    """Plays by the rules of thumb, but shuns each move that has one of these words in its label or its picks."""

    def choose(view, rng):
        shunned = [any(word in f"{move['label']} {move['picks']}" for word in words) for move in view.moves()]
        scores = [(not shun, score, rng.random()) for shun, score in zip(shunned, view.rate_actions(), strict=True)]
        return view.actions[scores.index(max(scores))]

    return choose


def discarding(view, rng):
    return rng.choice([move["id"] for move in view.moves() if move.get("aside")] or view.actions)


# Game, name, the arguments of `game.new`, how it is played, how it must end, and an event that it must hold.
WANTED = [
    ("smash-masters", "win", {"players": 3}, never(), "last team standing", "out"),
    ("smash-masters", "no-team-left", {"players": 2, "decks": ["C", "F"]}, at_random, "no team left", "wiped-out"),
    ("smash-masters", "stalemate", {"players": 2}, discarding, "stalemate", "stalemate"),
    ("squad-high", "win", {"players": 3}, never(), "villain defeated", "suggested"),
    ("squad-high", "multiverse-win", {"players": 5, "group_chat": True}, never(), "villain defeated", "swapped"),
    ("squad-high", "out-of-time", {"players": 1}, never("do:meet"), "out of time", "crime-stopped"),
    ("squad-high", "too-much-damage", {"players": 2}, never("costume:"), "too much damage", "location-damaged"),
    ("squad-high", "failing-grade", {"players": 2}, never("do:study"), "failing grade", "graded"),
    ("squad-high", "three-portals", {"players": 4, "multiverse": True}, never("do:leap"), "three portals", "portal"),
]
# The arguments of `game.new` for the saves, and the prompt that they stop at once a few moves have been made.
SAVES = {
    "smash-masters": ({"players": 2}, "counter"),
    "squad-high": ({"players": 3, "multiverse": True, "people": [0]}, "play"),
}


def steps(state, choose, seed):
    """Plays a game on, and gives the state after each move."""
    rng = random.Random(seed)
    while state.outcome is None:
        seat = state.waiting[0]
        state.apply(seat, choose(state.view(seat), rng))
        yield state


def whole_game(name, arguments, choose, reason, event):
    for seed in range(SEEDS):
        *_, state = steps(capetable.game(name).new(seed=seed, **arguments), choose, seed)
        record = state.record
        if state.outcome.reason == reason and any(happening[1] == event for happening in record.events):
            return {
                "game": name,
                "players": record.players,
                "options": record.options,
                "seed": seed,
                "outcome": state.outcome._asdict(),
                "actions": [[seat, action] for seat, action, _ in record.actions],
            }
    raise SystemExit(f"No game of {name} ended with {reason!r}.")


def record_games():
    for name in GAMES:
        write(HERE / "packs" / f"{name}.json", capetable.game(name).pack.text)
    for name, title, *how in WANTED:
        lines = [f"  {json.dumps(key)}: {json.dumps(value)}" for key, value in whole_game(name, *how).items()]
        write(HERE / "games" / f"{name}-{title}.json", "{\n" + ",\n".join(lines) + "\n}")


def store_a_game(store, name, arguments, prompt):
    """A person, whose token is the game's name, beside bots. It stops when the person is asked the prompt."""
    state = capetable.game(name).new(seed=1, **arguments)
    seats = (Seat("human", "Ann", tokens.hashed(name)), *[Seat("normal", "Bot")] * (state.players - 1))
    table = StoredTable(name, "instant", tokens.hashed("host"), seats, state, 0, (0,) * state.players, 0)
    store.add_table(table)
    for version, _ in enumerate(steps(state, never(), 1), start=1):
        store.add_move(replace(table, version=version, fresh_from=(version,) * state.players))
        if version > 20 and state.waiting == [0] and state.view(0).data()["prompt"] == prompt:
            return state
    raise SystemExit(f"The game of {name} never came to {prompt!r}.")


def record_format():
    folder = HERE / f"format-{FORMAT}"
    with tempfile.TemporaryDirectory() as scratch:
        database = Path(scratch, "games.sqlite3")
        with closing(Store(open_database(str(database)))) as store:
            for name, how in SAVES.items():
                write(folder / f"{name}.json", store_a_game(store, name, *how).to_json())
        with closing(sqlite3.connect(database)) as connection:
            write(folder / "database.sql", "\n".join(connection.iterdump()))


def write(file, text):
    file.parent.mkdir(exist_ok=True)
    file.write_text(f"{text}\n", encoding="utf-8")
    print(file.relative_to(HERE))


if __name__ == "__main__":
    if sys.argv[1:] not in ([], ["--format"]):
        raise SystemExit(__doc__)
    record_games()
    if sys.argv[1:]:
        record_format()
