"""A host starts play, and keeps order: spectators, the chat and players."""

import json

import pytest
from table_client import HOST, Player, Table, closing_of, copy_rows, problem, room_update


def lobby(client, seats=("human", "human"), **settings):
    table = Table(client, seats, sit=False, settings=settings)
    table.sit("Ann", HOST)
    return table


def start(table, who):
    return table.client.post(f"{table.path}/start", headers=table.headers(who))


def finished(client, **settings):
    table = Table(client, settings=settings)
    start(table, HOST)
    for seat in (0, 1):
        table.move(seat)
    table.done(1, "concede")
    assert table.seen(0)["outcome"]
    return table


def test_a_full_table_waits_for_its_host(server, client):
    table = lobby(client, start="host")
    assert "every seat" in problem(start(table, HOST), 409)
    table.sit("Max")
    table = copy_rows(server, table)
    assert [table.seen(1)[key] for key in ("started", "view", "waiting")] == [False, None, []]
    assert not table.listing(1)["table"]["started"]
    assert "host says" in problem(table.post(1, 0, 0), 409)
    table.done(HOST, "seats/1", "PATCH", kind="human")
    table.sit("Noor")
    problem(start(table, None), 401)
    problem(start(table, 1), 403)
    assert [start(table, 0).status_code for _ in range(2)] == [204, 204]
    assert table.seen()["waiting"] == [0, 1]
    assert table.listing(1)["table"]["started"]


def test_filling_the_seats_with_bots_is_the_hosts_word_to_start(client):
    table = lobby(client, start="host")
    table.done(HOST, "fill")
    assert table.seen()["started"]


def test_a_rematch_has_the_same_settings_and_waits_for_the_host_only_if_a_stranger_joins(client):
    settings = {"start": "host", "chat": False, "spectators": False}
    for stranger in (False, True):
        table = finished(client, **settings)
        rematch = Table.found(client, table.done(0, "rematch")["id"], dict(table.tokens))
        if stranger:
            rematch.done(0, "seats/1", "PATCH", kind="human")
            rematch.sit("Noor")
        else:
            table.done(1, "rematch")
        assert rematch.seen(0).items() >= {**settings, "started": not stranger}.items()


def test_without_spectators_nothing_of_a_table_is_shown_to_a_stranger(client):
    table, stranger, player = finished(client, spectators=False), Player(client), Player(client)
    player.keep(table, 1)
    paths = [table.path, f"{table.path}?spectator=true", f"{table.path}/record"]
    paths += [f"{table.page}/{route}" for route in ("record", "replay", "catalogue", "ending")]
    for headers in ({}, stranger.headers):
        for path in [*paths, f"{table.page}/invitation"]:
            assert "spectators off" in problem(client.get(path, headers=headers), 403)
        problem(client.post(f"{table.page}/marks", json={"at": "stage"}, headers=headers), 403)
        problem(client.post(f"{table.page}/play-on", json={"step": 0, "seat": 0}, headers=headers), 403)
        with table.socket("review/0", headers) as socket:
            assert closing_of(socket).code == 4403
    for token in (None, stranger.token):
        with table.socket() as socket:
            socket.send(json.dumps({"token": token}))
            assert closing_of(socket, most=0).code == 4403
    for headers in (table.headers(0), table.headers(HOST), player.headers):
        assert [client.get(path, headers=headers).status_code for path in paths] == [200] * len(paths)
    with table.socket("review/0", table.headers(0)) as socket:
        assert "progress" in socket.recv()


def test_an_invited_friend_sees_enough_to_sit_down_until_the_seats_are_taken(client):
    table = lobby(client, spectators=False, start="host")
    problem(table.get(), 403)
    assert [each["name"] for each in table.done(None, "invitation", "GET")["players"]] == ["Ann", None]
    assert table.done(None, "catalogue", "GET")["cards"]
    assert table.sit("Max", deck="C").status_code == 201
    for route in ("invitation", "catalogue"):
        problem(table.do(None, route, "GET"), 403)


def test_players_see_who_is_watching_and_switching_it_off_sends_them_away(client):
    table, noor = Table(client), Player(client, "Noor")
    with table.room(0) as own, table.room() as nameless, table.room(token=noor.token), table.room(token=noor.token):
        assert room_update(own, lambda room: room["spectator_names"])["spectators"] == 2
        problem(table.do(1, "settings", "PATCH", spectators=False), 403)
        table.done(HOST, "settings", "PATCH", spectators=False)
        assert closing_of(nameless).code == 4403
        assert room_update(own, lambda room: not room["spectators"])["spectator_names"] == []


def test_with_the_chat_off_nobody_writes_or_says_anything_with_a_move(client):
    table = Table(client, settings={"chat": False})
    action = table.seen(0)["actions"][0]["id"]
    assert "chat off" in problem(table.do(0, "chat", text="Hello"), 403)
    assert "chat off" in problem(table.post(0, 0, action, say="Hello"), 403)
    table.done(HOST, "settings", "PATCH", chat=True)
    table.done(0, "chat", text="Hello")
    assert table.post(0, 0, action, say="Hello").is_success


def test_a_deleted_line_leaves_every_screen_and_the_disk_and_a_second_click_spares_the_next(server, client):
    table = Table(client)
    table.done(1, "chat", text="Rude")
    with table.room(0) as socket:
        problem(table.do(1, "chat/1", "DELETE"), 403)
        table.done(HOST, "chat/1", "DELETE")
        assert "Rude" not in str(room_update(socket, lambda room: room["edited"]))
    table.done(1, "chat", text="Sorry")
    problem(table.do(HOST, "chat/1", "DELETE"), 404)
    with copy_rows(server, table).room() as socket:
        assert [each["text"] for each in socket.first_update["messages"]] == [
            "wrote a line that the host deleted",
            "Sorry",
        ]


def test_a_muted_player_plays_on_but_cannot_write_or_point(server, client):
    table = Table(client)
    problem(table.do(0, "seats/1/mute"), 403)
    table.done(HOST, "seats/1/mute")
    table = copy_rows(server, table)
    action = table.seen(1)["actions"][0]["id"]
    for response in (table.do(1, "chat", text="Hi"), table.do(1, "marks", at="x"), table.post(1, 0, action, say="Hi")):
        assert "muted" in problem(response, 403)
    assert table.post(1, 0, action).is_success
    table.done(HOST, "seats/1/mute", on=False)
    table.done(1, "chat", text="Hi")


@pytest.mark.parametrize("game", ["smash-masters", "squad-high"])
def test_a_bot_plays_for_a_removed_player_who_is_told_why_and_cannot_come_back(server, client, game):
    table, player = Table(client, game=game), Player(client)
    player.keep(table, 1)
    problem(table.do(0, "seats/1/remove"), 403)
    with table.room(1) as socket:
        table.done(HOST, "seats/1/remove")
        closed = closing_of(socket)
    assert (closed.code, "removed you" in closed.reason) == (4401, True)
    assert "removed you" in problem(copy_rows(server, table).do(1, "seats/1/away", on=False), 401)
    assert "removed you" in player.done("GET", f"{table.page}/lost-seats")["reason"]
    problem(player.call("POST", f"{table.path}/seats/1/reclaim"), 403)
    problem(table.reissue(1), 404)
    assert player.done("GET", "/api/me/tables")["tables"] == []
    assert table.until(lambda seen: seen["waiting"] == [0])["practice"] == ["removed"]
    player.done("DELETE", "/api/me")
    assert table.seen()["players"][1]["name"] == "A former player"


def test_a_player_who_became_a_host_cannot_turn_out_the_first(client):
    table = lobby(client)
    table.sit("Max")
    table.done(0, "seats/0/away")
    assert table.seen()["players"][1]["host"]
    for route in ("mute", "remove"):
        assert "who made the table" in problem(table.do(1, f"seats/0/{route}"), 403)
    table.done(HOST, "seats/1/remove")


def test_a_finished_game_keeps_its_players(client):
    table = finished(client)
    problem(table.do(HOST, "seats/1/remove"), 409)
    problem(table.reissue(1), 409)
    assert table.seen()["practice"] == []
