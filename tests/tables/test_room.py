"""Who is online, the chat, and marks on the board."""

import pytest
from table_client import HOST, Table, copy_rows, problem, received, room_update, sql


def test_the_room_says_who_is_online(client):
    table = Table(client, ["human"] * 3)
    with table.room(2), table.room(0) as socket:
        assert (socket.first_update["online"], socket.first_update["spectators"]) == ([0, 2], 0)
        with table.room(1), table.room():
            assert room_update(socket, lambda room: room["spectators"] == 1)["online"] == [0, 1, 2]
        assert room_update(socket, lambda room: not room["spectators"] and 1 not in room["online"])["online"] == [0, 2]


def test_chat_reaches_everyone_as_it_was_typed_and_is_kept(server, client):
    table = Table(client, ["human"] * 3, sit=False)
    table.sit("Ann")
    words = "<img src=x onerror=alert(1)> '); DROP TABLE moves; -- 🦸 “hi”"
    with table.room() as socket:
        table.done(0, "chat", text=f" {words} ")
        [message] = room_update(socket)["messages"]
    assert (message["kind"], message["seat"], message["name"], message["text"]) == ("chat", 0, "Ann", words)
    for text in ("", "  ", "x" * 501, "a\0b", None):
        assert "text" in problem(table.do(0, "chat", text=text), 422)
    for who in (None, HOST):
        problem(table.do(who, "chat", text="Psst"), 401)
    with copy_rows(server, table).room(0) as socket:
        assert socket.first_update["messages"] == [message]


@pytest.mark.slow
def test_only_the_latest_messages_are_kept(server, client):
    table = Table(client, ["human"] * 8)
    for number in range(208):
        table.done(number % 8, "chat", text=str(number))
    with table.room() as socket:
        assert [message["text"] for message in socket.first_update["messages"]] == list(map(str, range(8, 208)))
    assert sql(server, "SELECT count(*) FROM messages WHERE table_id = ?", table.id) == [(200,)]


def test_anyone_can_point_and_a_mark_is_not_kept(client):
    table = Table(client)
    with table.room(1) as socket:
        for who in (0, None):
            table.done(who, "marks", at="spot:1")
            assert room_update(socket)["marks"] == [{"seat": who, "at": "spot:1"}]
    problem(table.do(0, "marks", at='"], body, [x="'), 422)
    with table.room(1) as socket:
        assert socket.first_update["marks"] == []


def test_a_program_that_asked_for_no_room_hears_only_of_the_table(client):
    table = Table(client)
    with table.socket() as socket:
        socket.send("{}")
        received(socket)
        with table.room(0):
            table.done(0, "chat", text="Hello")
            table.done(0, "marks", at="stage")
        table.move(0)
        assert received(socket) == table.seen()
