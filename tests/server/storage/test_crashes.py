"""`kill -9` at random moments under play. Whatever was acknowledged is there, and the games go on as dealt."""

import json
import random
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx
import pytest
from databases import PostgresDatabase, SQLiteDatabase
from serving import TIMEOUT, Server
from table_client import open_table

import capetable
from capetable.server.storage.database import open_database
from capetable.server.storage.store import Store

LINE_UPS = [
    ("smash-masters", ["human", "human"]),
    ("smash-masters", ["human", "human", "normal", "random"]),
    ("squad-high", ["human", "human"]),
    ("squad-high", ["human", "normal", "normal"]),
]


class Group:
    """The people at a table, with their own note of all that the server has acknowledged."""

    def __init__(self, client, database, line_up, seed):
        self.database, self.line_up, self.rng = database, line_up, random.Random(seed)
        self.table = open_table(client, *line_up)
        self.moves, self.chat = [], []
        # What the two would be if the request that is on its way were stored.
        self.perhaps = None
        # The latest answer, and the log as its seat has been told it.
        self.seen = self.table.seen(0)
        self.acknowledged = Counter()

    def play(self, under_way):
        """Until the server or the game ends."""
        try:
            while not self.seen["outcome"]:
                if self.step():
                    under_way.set()
        except httpx.TransportError:
            pass

    def step(self):
        seen, seat, chance = self.seen, self.seen["seat"], self.rng.random()
        if chance < 0.1:
            text = f"Message {len(self.chat)}"
            return self.ask("chat", {"text": text}, self.moves, [*self.chat, text])
        if seen["can_undo"] and chance < 0.4:
            return self.ask("undo", {"version": seen["version"]}, self.moves[:-1], self.chat)
        if seen["actions"]:
            action = self.rng.choice(seen["actions"])["id"]
            body = {"version": seen["version"], "action": action}
            return self.ask("actions", body, [*self.moves, (seat, action)], self.chat)
        self.seen = self.table.seen(next((each for each in seen["waiting"] if each in self.table.tokens), seat))
        return False

    def ask(self, what, body, moves, chat):
        table, seat = self.table, self.seen["seat"]
        path = table.path if what == "actions" else f"/api/page/tables/{table.id}"
        self.perhaps = moves, chat
        response = table.client.post(f"{path}/{what}", headers=table.headers(seat), json=body)
        self.perhaps = None
        if response.status_code in (409, 429):
            self.seen = table.seen(seat)
            return False
        assert response.is_success, response.text
        self.moves, self.chat = moves, chat
        self.acknowledged[what] += 1
        if what != "chat":
            self.seen = response.json() if what == "actions" else table.seen(seat)
        return True

    def check(self):
        """After a restart."""
        here = f"table_id = '{self.table.id}'"
        people = len(self.table.tokens)
        moves = self.database.sql(f"SELECT seat, action FROM moves WHERE {here} AND seat < {people} ORDER BY number")
        said = self.database.sql(f"SELECT text FROM messages WHERE {here} AND kind = 'chat' ORDER BY number")
        chat = [text for (text,) in said]
        # A table forgets its oldest messages, but only once it has 200.
        forgotten = int(chat[0].split()[1]) if chat and self.acknowledged.total() >= 200 else 0
        stored = moves, self.chat[:forgotten] + chat
        assert stored in [(self.moves, self.chat), self.perhaps]
        (self.moves, self.chat), self.perhaps = stored, None

        before, self.seen = self.seen, self.table.seen(self.seen["seat"])
        assert self.seen["version"] >= before["version"]
        if self.seen["version"] == before["version"]:
            assert self.seen == before
        elif self.seen["undos"] == before["undos"]:
            assert self.seen["log"][: len(before["log"])] == before["log"]


def replayed(state):
    """The same moves from the same seed, with no crash in between."""
    record = state.record
    again = capetable.game(state.game.name).new(record.players, record.seed, **record.options)
    ends = [first for _, _, first in record.actions[1:]] + [None]
    for (seat, action, first), end in zip(record.actions, ends, strict=False):
        words = [event[3] for event in record.events[first:end][:1] if event[1] == "said"]
        again.redo(seat, action, *words)
    return again


def play_through_crashes(database, crashes):
    rng = random.Random(1)
    with (
        Server(database.where) as server,
        server.client() as client,
        ThreadPoolExecutor(len(LINE_UPS)) as threads,
    ):
        groups = [Group(client, database, line_up, rng.random()) for line_up in LINE_UPS]
        everyone, unwatched = list(groups), []
        # So that even a few crashes have every kind of change to lose.
        while len(sum((group.acknowledged for group in groups), Counter())) < 3:
            rng.choice(groups).step()
        for crash in range(crashes):
            under_way = threading.Event()
            playing = [threads.submit(group.play, under_way) for group in groups]
            try:
                assert under_way.wait(TIMEOUT)
                time.sleep(rng.uniform(0, 0.25))
                if last := crash == crashes - 1:
                    # At a person's pace, so that the crash surely finds it in play.
                    unwatched.append(open_table(client, "smash-masters", ["normal"] * 2, pace="normal", seed=1))
                elif crash % 10 in (1, 2):
                    game, _ = LINE_UPS[crash * 2 % len(LINE_UPS)]
                    unwatched.append(open_table(client, game, ["normal", "random"], seed=crash))
            finally:
                server.kill()
            for thread in playing:
                thread.result()
            if last:
                assert database.sql(f"SELECT finished FROM tables WHERE id = '{unwatched[-1].id}'") == [(False,)]
                database.sql("UPDATE tables SET pace = 'instant'")
            server.start()
            for number, group in enumerate(groups):
                group.check()
                if group.seen["outcome"]:
                    groups[number] = Group(client, database, group.line_up, rng.random())
                    everyone.append(groups[number])

        # Nobody has asked for the bots' tables since they were made.
        ids = ", ".join(f"'{table.id}'" for table in unwatched)
        deadline = time.monotonic() + TIMEOUT
        while database.sql(f"SELECT id FROM tables WHERE id IN ({ids}) AND NOT finished"):
            assert time.monotonic() < deadline, "The bots have stopped."
            time.sleep(0.2)
        assert "Traceback" not in server.errors

    with closing(Store(open_database(database.where))) as store:
        for table in [*unwatched, *(group.table for group in everyone)]:
            state = store.load(table.id).state
            assert json.loads(replayed(state).to_json()) == json.loads(state.to_json())
    return sum((group.acknowledged for group in everyone), Counter())


@pytest.mark.slow
def test_crashes_lose_nothing(tmp_path, soak):
    database = SQLiteDatabase(tmp_path / "games.sqlite3")
    acknowledged = play_through_crashes(database, 50 if soak else 5)
    assert set(acknowledged) == {"actions", "undo", "chat"}
    assert database.sql("PRAGMA integrity_check") == [("ok",)]


def test_crashes_lose_nothing_on_postgresql(postgres):
    assert play_through_crashes(PostgresDatabase(postgres.new_database()), 5)["actions"]
