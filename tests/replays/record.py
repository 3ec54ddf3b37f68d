"""Records the fixtures beside this file.

    python tests/replays/record.py             the whole games and their packs, after a deliberate change of the rules
    python tests/replays/record.py --format    a save of each game, in the current format
    python tests/replays/record.py --database  a database of the current revision

A format or a revision that has been released is never recorded again: its files must open as they are.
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
from capetable.server.storage.database import open_database
from capetable.server.storage.schema import REVISION
from capetable.server.storage.store import Store
from capetable.tables import play, tokens
from capetable.tables.table import Seat, StoredTable

HERE = Path(__file__).parent
SEEDS = 20_000


def at_random(view, rng):
    return rng.choice(view.actions)


def never(*words):
    """Plays by the heuristics, but shuns each move that has one of these words in its label or its picks."""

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
        if state.outcome.reason == reason and any(raw_event[1] == event for raw_event in record.events):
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


def stop_at(name, arguments, prompt):
    """A game some way in, where the first seat is asked the prompt."""
    for state in steps(capetable.game(name).new(seed=1, **arguments), never(), 1):
        if len(state.record.actions) > 20 and state.waiting == [0] and state.view(0).data()["prompt"] == prompt:
            return state
    raise SystemExit(f"The game of {name} never came to {prompt!r}.")


def record_format():
    for name, how in SAVES.items():
        write(HERE / f"format-{FORMAT}" / f"{name}.json", stop_at(name, *how).to_json())


def table_of(table_id, state, names, bots=0):
    """The first seat's token is the table's id, and the second's is that twice. The host's is "host"."""
    people = [
        Seat("human", name, name and tokens.hashed(table_id * number), host=number == 1)
        for number, name in enumerate(names, start=1)
    ]
    seats = (*people, *[Seat("normal", "Bot")] * bots)
    code = "".join(random.Random(table_id).choices(tokens.CODE_LETTERS, k=tokens.CODE_LENGTH))
    version = len(state.record.actions)
    table = StoredTable(table_id, code, tokens.hashed("host"), seats, state, "instant")
    return replace(table, started=table.is_full, version=version, fresh_from=(version,) * len(seats))


def play_until(table, done):
    rng = random.Random(1)
    while not done(table):
        seat = table.waiting[0]
        table = play.move(table, seat, table.version, never()(table.state.view(seat), rng))
    return table


def kept_tables():
    """One of each thing that a database must keep."""
    for name in SAVES:
        state = capetable.game(name).load((HERE / f"format-{FORMAT}" / f"{name}.json").read_bytes())
        yield table_of(name, state, ["Ann"], state.players - 1)
    smash, squad = capetable.game("smash-masters"), capetable.game("squad-high")
    lobby = table_of("lobby", smash.new(3, 2), ["Ann", None], 1)
    yield replace(lobby, timer=3600, hints=False).with_message("chat", 0, "Who’s in? 🦸 '); <b>")
    friends = table_of("undo", squad.new(2, 3, people=[0, 1]), ["Ann", "Max"])
    yield play_until(friends, lambda table: table.version > 10 and play.can_undo(table, 0))
    friends = table_of("stand-in", smash.new(2, 4), ["Ann", "Max"])
    friends = play_until(friends, lambda table: table.version > 10 and table.waiting == [0])
    yield play.set_away(friends, 1, True).with_seat(0, take_hits="online")
    friends = table_of("conceded", smash.new(2, 5), ["Ann", "Max"])
    yield play.concede(play_until(friends, lambda table: table.version > 10), 1, True)


def record_database():
    with tempfile.TemporaryDirectory() as scratch:
        database = Path(scratch, "games.sqlite3")
        with closing(Store(open_database(str(database)))) as store:
            for table in kept_tables():
                store.add(table)
        with closing(sqlite3.connect(database)) as connection:
            write(HERE / "databases" / f"{REVISION}.sql", "\n".join(connection.iterdump()))


def write(file, text):
    file.parent.mkdir(exist_ok=True)
    file.write_text(f"{text}\n", encoding="utf-8")
    print(file.relative_to(HERE))


if __name__ == "__main__":
    recorders = {"": record_games, "--format": record_format, "--database": record_database}
    recorders.get(" ".join(sys.argv[1:]), lambda: sys.exit(__doc__))()
