"""The WebSocket: the table, pushed at each change."""

import json

import pytest
from table_client import Table, copy_rows, open_table, received
from websockets.exceptions import ConnectionClosed


def test_each_change_is_pushed_as_the_seat_would_get_it(client):
    table = Table(client, sit=False)
    table.sit("Ann")
    with table.socket() as seated, table.socket() as watching:
        seated.send(json.dumps({"token": table.tokens[0]}))
        watching.send(json.dumps({"token": None}))
        for change in (lambda: None, lambda: table.sit("Max"), lambda: table.move(1), lambda: table.move(0)):
            change()
            assert received(seated) == table.seen(0)
            assert received(watching) == table.seen()


def test_readers_who_share_a_view_each_get_what_they_would_get_alone(server, client):
    table = open_table(client, "squad-high", ["human", "human"])
    with table.socket() as first, table.socket() as second:
        for seat, socket in enumerate((first, second)):
            socket.send(json.dumps({"token": table.tokens[seat]}))
            received(socket)
        table.move(0)
        pushed = [received(first), received(second)]
    alone = copy_rows(server, table)
    for seat, message in enumerate(pushed):
        assert message | {"id": alone.id} == alone.seen(seat)


def test_with_log_from_each_event_is_pushed_once(client):
    table = Table(client, ["human", "normal"], seed=2)
    with table.socket() as socket:
        socket.send(json.dumps({"token": table.tokens[0], "log_from": 2}))
        last = table.play(lambda seen: seen["version"] > 12)
        log, version = table.seen(0)["log"][:2], -1
        while version < last["version"]:
            pushed = received(socket)
            assert pushed["version"] >= version
            assert pushed["log_from"] == len(log)
            log, version = log + pushed["log"], pushed["version"]
    assert log == table.seen(0)["log"]


def test_a_refused_move_is_not_pushed_and_later_messages_are_ignored(client):
    table = Table(client)
    with table.socket() as socket:
        socket.send("{}")
        assert received(socket)["seat"] is None
        socket.send(json.dumps({"token": table.tokens[1]}))
        socket.send(b"\xff")
        assert table.post(0, 0, 0).status_code == 422
        table.move(0)
        assert received(socket) == table.seen()


def test_a_watcher_who_leaves_holds_nobody_up(client):
    table = Table(client)
    with table.socket():
        pass
    with table.socket() as socket:
        socket.send("{}")
    assert table.choose_teams()["version"] == 2


def closing_code(table, hello):
    with table.socket() as socket:
        socket.send(hello)
        with pytest.raises(ConnectionClosed) as closed:
            received(socket)
    assert closed.value.rcvd.reason
    return closed.value.rcvd.code


def test_a_refusal_closes_the_socket_before_anything_is_sent(client):
    table = Table(client)
    for token in ("wrong", "", Table(client).tokens[0]):
        assert closing_code(table, json.dumps({"token": token})) == 4401
    for hello in ("", "token", "[]", '{"token": 7}', '{"seat": 0}', '{"log_from": -1}', b"\xff", "[" * 5000):
        assert closing_code(table, hello) == 4422
    table.path = "/api/tables/nowhere"
    assert closing_code(table, "{}") == 4404
