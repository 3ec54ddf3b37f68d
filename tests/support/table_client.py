"""A table as a client knows it: its id and its tokens."""

import copy
import json
import random
import re
import secrets
import sqlite3
from contextlib import closing, contextmanager

import pytest
from contract.playing import profile_of
from serving import TIMEOUT
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

import capetable
from capetable.server.storage.database import open_database
from capetable.server.storage.store import Store

GAME = "smash-masters"
SEED = 1
HOST = "host"


def sql(server, statement, *values):
    """Run one statement on the server's database, from outside."""
    with closing(sqlite3.connect(server.database, timeout=TIMEOUT)) as connection, connection:
        connection.execute("PRAGMA synchronous = OFF")
        return connection.execute(statement, values).fetchall()


def problem(response, status):
    """The message of a refusal."""
    assert response.status_code == status, response.text
    assert list(response.json()) == ["detail"]
    assert isinstance(response.json()["detail"], str)
    return response.json()["detail"]


def received(socket):
    return json.loads(socket.recv(TIMEOUT))


def room_update(socket, wanted=lambda room: True):
    """The next news of the room that is `wanted`."""
    while "room" not in (message := received(socket)) or not wanted(message["room"]):
        pass
    return message["room"]


def closing_of(socket, most=20):
    """The code and the reason with which the server closes a socket, after at `most` so many messages."""
    with pytest.raises(ConnectionClosed) as closed:
        [socket.recv(TIMEOUT) for _ in range(most + 1)]
    return closed.value.rcvd


class Player:
    """A profile, known by its token. The client's cookies are left as they were, since tests share it."""

    def __init__(self, client, name="Ann"):
        self.client = client
        made = client.post("/api/players", json={"name": name})
        client.cookies.clear()
        assert made.status_code == 201, made.text
        self.id, self.token, self.recovery_code = (made.json()[key] for key in ("id", "token", "recovery_code"))
        self.headers = {"Authorization": f"Bearer {self.token}"}

    def call(self, method, path, **body):
        return self.client.request(method, path, headers=self.headers, json=body or None)

    def done(self, method, path, **body):
        response = self.call(method, path, **body)
        assert response.is_success, response.text
        return response.json() if response.content else None

    def save(self, kind, name, body, **more):
        """Saves a document as the page does."""
        edit = {"kind": kind, "id": name, "body": body, "base": 0, "writer": "laptop" * 4, "sequence": 0}
        return self.call("POST", "/api/page/me/documents", **edit | more)

    def documents(self, kind):
        return {
            each["id"]: each["body"] for each in self.done("GET", "/api/page/me")["documents"] if each["kind"] == kind
        }

    def keep(self, table, *who):
        """Puts some of a table's seats, or its host's place, into the profile."""
        claim = {"id": table.id, "tokens": [table.token(each) or "" for each in who]}
        return self.done("POST", "/api/page/me/tokens", tables=[claim])


class Table:
    """By default two people, both seated. Further arguments are the options of the game.

    With `state`, play starts from there, with the game and options that it has.
    """

    def __init__(
        self, client, seats=("human", "human"), sit=True, pace="instant", game=GAME, state=None, settings=(), **options
    ):
        if state is not None:
            game, options = state.game.name, state.record.options
        self.client = client
        body = {"game": game, "seats": seats, "options": options, "pace": pace, **dict(settings)}
        made = client.post("/api/tables", json=body)
        assert made.status_code == 201, made.text
        self.id, self.host_token = made.json()["id"], made.json()["host_token"]
        if state is not None:
            self._deal_again(state)
        elif seats.count("human") > 1:
            options = stored_state(client.server, self).record.options
            self._deal_again(capetable.game(game).new(len(seats), SEED, **options))
        self.path = f"/api/tables/{self.id}"
        self.tokens = {}
        for number in range(seats.count("human") if sit else 0):
            assert self.sit(f"Person {number}").status_code == 201

    @classmethod
    def found(cls, client, table_id, tokens):
        """A table that the database holds already."""
        table = cls.__new__(cls)
        table.client, table.id, table.path, table.tokens = client, table_id, f"/api/tables/{table_id}", tokens
        return table

    def _deal_again(self, state):
        """The server takes no seed for two people, so put one in its rows, under an id that it has yet to read."""
        made, self.id = self.id, secrets.token_hex(8)
        deal = json.dumps(state.snapshot()), json.dumps(state.record.events), str(SEED)
        statement = "UPDATE tables SET id = ?, snapshot = ?, opening_events = ?, seed = ? WHERE id = ?"
        sql(self.client.server, statement, self.id, *deal, made)
        sql(self.client.server, "UPDATE seats SET table_id = ? WHERE table_id = ?", self.id, made)

    def sit(self, name, who=None, **more):
        response = self.client.post(f"{self.path}/seats", json={"name": name, **more}, headers=self.headers(who))
        if response.status_code == 201:
            self.tokens[response.json()["seat"]] = response.json()["token"]
        return response

    @property
    def page(self):
        return f"/api/page/tables/{self.id}"

    def token(self, who):
        """`who` is a seat, `HOST`, or None for a spectator."""
        return self.host_token if who == HOST else None if who is None else self.tokens[who]

    def headers(self, who):
        return {} if who is None else {"Authorization": f"Bearer {self.token(who)}"}

    def do(self, who, route, method="POST", **body):
        """Call one of the page's routes."""
        return self.client.request(method, f"{self.page}/{route}".rstrip("/"), headers=self.headers(who), json=body)

    def done(self, who, route, method="POST", **body):
        response = self.do(who, route, method, **body)
        assert response.is_success, response.text
        return response.json() if response.content else None

    def listing(self, *who):
        """Its entry in the home page's list, if any, for a new player who has these seats or the host's place."""
        player = Player(self.client)
        player.keep(self, *who)
        return next((each for each in player.done("GET", "/api/page/listings") if each["id"] == self.id), None)

    def get(self, seat=None, **query):
        return self.client.get(self.path, headers=self.headers(seat), params=query)

    def seen(self, seat=None, **query):
        response = self.get(seat, **query)
        assert response.status_code == 200, response.text
        return response.json()

    def post(self, seat, version, action, **more):
        body = {"version": version, "action": action, **more}
        return self.client.post(f"{self.path}/actions", headers=self.headers(seat), json=body)

    def move(self, seat, choose=min):
        seen = self.seen(seat)
        response = self.post(seat, seen["version"], choose([action["id"] for action in seen["actions"]]))
        assert response.status_code == 200, response.text
        return response.json()

    def choose_teams(self):
        """Every person chooses. Gives the table once the bots have caught up."""
        for seat in self.tokens:
            self.move(seat)
        return self.settled()

    def reissue(self, seat, who=HOST):
        return self.client.post(f"{self.path}/seats/{seat}/reissue", headers=self.headers(who))

    def delete(self, who):
        return self.client.delete(self.path, headers=self.headers(who))

    def socket(self, route="live", headers=None):
        address = self.client.base_url.copy_with(scheme="ws", path=f"{self.path}/{route}")
        return connect(
            str(address), additional_headers=headers, proxy=None, open_timeout=TIMEOUT, max_size=None, max_queue=None
        )

    @contextmanager
    def room(self, who=None, **more):
        """A socket as the page opens it, once the server has counted it as online."""
        with self.socket() as socket:
            socket.send(json.dumps({"token": self.token(who), "log_from": 0, "room": True, **more}))
            socket.first_update = room_update(socket)
            yield socket

    def until(self, done, seat=None):
        """The first push that satisfies `done`."""
        with self.socket() as socket:
            socket.send(json.dumps({"token": self.tokens.get(seat), "log_from": 0}))
            while not done(seen := received(socket)):
                pass
        return seen

    def settled(self):
        """Wait until no bot is due, and give a spectator's answer."""
        self.until(lambda seen: set(seen["waiting"]) <= set(self.tokens))
        return self.seen()

    def play(self, done=lambda seen: False, seed=0):
        """The people play at random, until a spectator's answer satisfies `done` or the game is over."""
        rng = random.Random(seed)
        while not (seen := self.settled())["outcome"] and not done(seen):
            self.move(seen["waiting"][0], rng.choice)
        return seen

    def answers(self):
        """The bytes that each person and a spectator get."""
        return [self.get(seat).content for seat in [*self.tokens, None]]


def copy_rows(server, table):
    """The same table under a new id, which the server has yet to read: alter its rows first, if need be."""
    twin = copy.copy(table)
    twin.id = secrets.token_hex(8)
    twin.path = f"/api/tables/{twin.id}"
    with closing(sqlite3.connect(server.database, timeout=TIMEOUT)) as connection, connection:
        # One transaction, since a bot may be moving.
        connection.executescript("PRAGMA synchronous = OFF; BEGIN IMMEDIATE")
        for name, key in (("tables", "id"), ("seats", "table_id"), ("moves", "table_id"), ("messages", "table_id")):
            rest = ", ".join(row[1] for row in connection.execute(f"PRAGMA table_info({name})") if row[1] != key)
            statement = f"INSERT INTO {name} ({key}, {rest}) SELECT ?, {rest} FROM {name} WHERE {key} = ?"
            connection.execute(statement, (twin.id, table.id))
    return twin


def stored_state(server, table):
    """The game as the database holds it."""
    store = Store(open_database(str(server.database)))
    with closing(store):
        return store.load(table.id).state


def with_other_secrets(server, table, seat, rng):
    state = stored_state(server, table)
    save = json.loads(profile_of(state.game.name).change_secrets(state, seat, rng).to_json())
    twin = copy_rows(server, table)
    marks = [before for _, _, before in save["actions"]] + [len(save["events"])]
    columns = [json.dumps(part) for part in (save["options"], save["snapshot"], save["events"][: marks[0]])]
    statement = "UPDATE tables SET options = ?, snapshot = ?, opening_events = ?, seed = ? WHERE id = ?"
    sql(server, statement, *columns, save["seed"], twin.id)
    for number in range(1, len(marks)):
        events = json.dumps(save["events"][marks[number - 1] : marks[number]])
        sql(server, "UPDATE moves SET events = ? WHERE table_id = ? AND number = ?", events, twin.id, number)
    return twin


def every_byte(table, seat):
    client, headers, version = table.client, table.headers(seat), table.seen()["version"]
    legal = {action["id"] for action in table.seen(seat)["actions"]}
    responses = [
        table.get(seat),
        table.get(seat, log_from=4),
        client.get(f"{table.path}/record", headers=headers),
        table.do(seat, "undo", version=version + 1),
        client.get(f"/api/page/tables/{table.id}/catalogue", headers=headers),
        *(table.post(seat, version, action) for action in range(0, 5000, 613) if action not in legal),
    ]
    with table.socket() as socket:
        socket.send(json.dumps({"token": table.tokens.get(seat), "room": True}))
        sent = [socket.recv(TIMEOUT), str({**received(socket)["room"], "now": 0, "online": [], "spectators": 0})]
    sent.append(json.dumps(table.listing(seat), separators=(",", ":")))
    sent += [f"{response.status_code} {sorted(response.headers)} {response.text}" for response in responses]
    return [re.sub(r'"now":\d+', "NOW", text.replace(table.id, "ID")) for text in sent]


def open_table(client, game, seats, pace="instant", **options):
    """A table made by the public routes alone, so that any database will do."""
    made = client.post("/api/tables", json={"game": game, "seats": seats, "options": options, "pace": pace})
    assert made.status_code == 201, made.text
    table = Table.found(client, made.json()["id"], {})
    for number in range(seats.count("human")):
        assert table.sit(f"Person {number}").status_code == 201
    return table
