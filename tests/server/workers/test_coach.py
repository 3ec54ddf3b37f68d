"""Hints, reviews and hard bots, on a real server."""

import json
import random
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import psutil
import pytest
from serving import TIMEOUT, Server
from table_client import HOST, Table, problem, room_update, stored_state, with_other_secrets
from websockets.exceptions import ConnectionClosedError
from websockets.sync.client import connect

from capetable.bots.coach import hint
from capetable.bots.review import review
from capetable.tables import limits

THINK = 0.02
# Each hint is a real search, in a worker that must first be started.
pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("coach") / "games.sqlite3", arguments=["--think", str(THINK)]) as server:
        yield server
        assert "Traceback" not in server.errors


@pytest.fixture(scope="module")
def client(server):
    with server.client() as client:
        yield client


def ask(table, seat, version=None):
    version = table.seen()["version"] if version is None else version
    return table.client.post(f"{table.path}/hint", headers=table.headers(seat), json={"version": version})


def review_socket(table, seat):
    address = table.client.base_url.copy_with(scheme="ws", path=f"{table.path}/review/{seat}")
    return connect(str(address), proxy=None, open_timeout=TIMEOUT)


def reports(table, seat):
    with review_socket(table, seat) as socket:
        return [json.loads(message) for message in socket]


def finished(client, moves=12, **more):
    table = Table(client, ["human", "normal"], seed=1, **more)
    table.play(lambda seen: seen["version"] >= moves)
    table.done(0, "concede")
    return table


def eventually(condition):
    deadline = time.monotonic() + TIMEOUT
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@pytest.mark.parametrize("game", ["smash-masters", "squad-high"])
def test_a_hint_comes_from_the_seats_view_and_the_others_hear_only_that_it_was_asked(server, client, game):
    table = Table(client, game=game)
    seat = table.play(lambda seen: seen["version"] >= 4)["waiting"][0]
    twin = with_other_secrets(server, table, seat, random.Random(1))
    before = table.answers()
    with table.room(1 - seat) as rival:
        given = ask(table, seat).raise_for_status().json()
        [notice] = room_update(rival, lambda room: room["messages"])["messages"]
    assert (notice["kind"], notice["seat"], notice["text"]) == ("hint", seat, "asked for a hint")
    assert table.answers() == [each.replace(b'"practice":[]', b'"practice":["hints"]') for each in before]
    state = stored_state(server, table)
    assert given == hint(state.game, state.view(seat).for_people())
    assert ask(table, seat).json() == ask(twin, seat).json() == given
    with table.room() as spectator:
        assert len(spectator.first_update["messages"]) == 1
    assert table.post(seat, table.seen()["version"], given["action"]).status_code == 200


def test_anothers_simultaneous_choice_leaves_a_hint_as_it_was(client):
    table = Table(client)
    given = ask(table, 0).json()
    table.move(1)
    assert ask(table, 0).json() == given


def test_a_hint_is_only_for_the_decision_at_hand(client):
    table = Table(client, sit=False)
    table.sit("Ann")
    assert "last seat" in problem(ask(table, 0), 409)
    table.sit("Max")
    seat = table.choose_teams()["waiting"][0]
    problem(ask(table, None), 401)
    problem(ask(table, HOST), 401)
    assert "not waiting for you" in problem(ask(table, 1 - seat), 409)
    assert "moved on" in problem(ask(table, seat, 0), 409)
    problem(ask(table, seat, "now"), 422)
    with table.room() as spectator:
        assert not spectator.first_update["messages"]


def test_the_host_switches_hints_off_and_a_rematch_keeps_that(client):
    table = Table(client)
    assert table.seen()["hints"]
    problem(table.do(1, "settings", "PATCH", hints=False), 403)
    ask(table, 0).raise_for_status()
    table.done(HOST, "settings", "PATCH", hints=False)
    table.done(HOST, "settings", "PATCH", pace="normal")
    assert "switched hints off" in problem(ask(table, 0), 403)
    table.done(1, "concede")
    assert client.get(f"/api/tables/{table.done(0, 'rematch')['id']}").json()["hints"] is False
    made = client.post("/api/tables", json={"game": "squad-high", "seats": ["human"], "hints": False}).json()
    assert client.get(f"/api/tables/{made['id']}").json()["hints"] is False


def test_a_seat_may_ask_only_so_often(client):
    table = Table(client, ["human"], game="squad-high", seed=1)
    count = 0
    while (response := ask(table, 0)).status_code == 200:
        count += 1
        assert ask(table, 0).status_code == 200
        table.move(0, lambda _, response=response: response.json()["action"])
    assert "Too many hints" in problem(response, 429)
    assert count >= limits.HINTS.burst


@pytest.mark.parametrize("game", ["smash-masters", "squad-high"])
def test_a_review_streams_in_and_is_kept(server, client, game):
    table = finished(client, game=game)
    whole = review(stored_state(server, table), 0, THINK)
    streamed = reports(table, 0)
    assert streamed[-1] == whole
    assert [each["progress"] for each in streamed] == sorted(each["progress"] for each in streamed)
    assert reports(table, 0) == [whole]
    opened = client.post("/api/page/records", content=client.get(f"{table.page}/record").content).json()
    assert reports(Table.found(client, opened["id"], {}), 0)[-1] == whole


def test_a_review_is_refused_until_the_game_is_over(client):
    playing, over = Table(client), finished(client, 2)
    for table, seat, code in [
        (playing, 0, 4409),
        (over, 2, 4422),
        (over, "me", 4422),
        (Table.found(client, "x", {}), 0, 4404),
    ]:
        with pytest.raises(ConnectionClosedError) as closed:
            reports(table, seat)
        assert closed.value.rcvd.code == code


@pytest.mark.parametrize("game", ["smash-masters", "squad-high"])
def test_easy_and_hard_bots_play(client, game):
    table = Table(client, ["easy", "hard"], game=game, seed=1)
    assert table.until(lambda seen: seen["version"] >= 10)
    table.delete(HOST).raise_for_status()


def test_workers_stop_with_their_readers_outlive_no_server_and_lose_no_move(tmp_path):
    with Server(tmp_path / "games.sqlite3", arguments=["--think", "2"]) as server, server.client() as client:
        over = finished(client, 30)
        parent = psutil.Process(server.pid)
        assert not parent.children()

        with review_socket(over, 0) as socket:
            while not (left_at := json.loads(socket.recv(TIMEOUT)))["points"]:
                pass
        assert left_at["progress"] < 0.5
        eventually(lambda: processor_seconds(parent) == (time.sleep(0.3) or processor_seconds(parent)))
        with review_socket(over, 0) as socket:
            assert left_at["progress"] <= json.loads(socket.recv(TIMEOUT))["progress"] < 1

        friends = Table(client)
        with friends.room(1) as rival, ThreadPoolExecutor(1) as thread:
            asking = thread.submit(ask, friends, 0, 0)
            room_update(rival, lambda room: room["messages"])
            friends.post(0, 0, stored_state(server, friends).legal_actions(0)[0]).raise_for_status()
            assert "moved on" in problem(asking.result(), 409)
        eventually(lambda: not workers_of(parent))

        table = Table(client, ["hard", "human"], seed=1)
        eventually(lambda: workers_of(parent))
        for each in workers_of(parent):
            each.kill()
        assert table.until(lambda seen: 0 not in seen["waiting"])

        with review_socket(over, 1) as socket:
            while not json.loads(socket.recv(TIMEOUT))["points"]:
                pass
            workers = parent.children(recursive=True)
            assert workers_of(parent)
            server.kill()
        eventually(lambda: not any(map(is_alive, workers)))
        assert "Traceback" not in server.errors


def workers_of(server):
    """The server's processes that have a lower priority, which its fork server does not."""
    workers = []
    for process in server.children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            workers += [process] if process.nice() > server.nice() and is_alive(process) else []
    return workers


def processor_seconds(server):
    """How long the workers that are alive now have worked."""
    seconds = 0
    for worker in workers_of(server):
        with suppress(psutil.NoSuchProcess):
            seconds += worker.cpu_times().user
    return seconds


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
