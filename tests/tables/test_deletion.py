"""A host deletes a table, and the other people who played keep the game."""

import json

from table_client import HOST, Player, Table, closing_of, problem, sql


def hosted(client, seats=("human", "human")):
    table, host = Table(client, seats, sit=False), Player(client)
    table.sit("Ann", HOST)
    host.keep(table, HOST, 0)
    for number in range(1, seats.count("human")):
        table.sit(f"Guest {number}")
    table.choose_teams()
    return table, host


def ids(player):
    return [each["id"] for each in player.done("GET", "/api/me/tables")["tables"]]


def rows(server, table, name):
    return sql(server, f"SELECT * FROM {name} WHERE table_id = ?", table.id)


def test_its_chat_and_link_go_and_only_the_other_players_keep_the_game(server, client):
    (table, host), guest, stranger = hosted(client), Player(client), Player(client)
    guest.keep(table, 1)
    table.done(1, "chat", text="Hello")
    assert "once the game is over" in problem(host.call("DELETE", table.path), 409)
    assert not host.done("GET", "/api/page/listings")[0]["can_delete"]
    table.done(0, "concede")
    code, record = table.seen()["code"], client.get(f"{table.path}/record").content
    problem(guest.call("DELETE", table.path), 403)
    with table.room(1) as socket:
        host.done("DELETE", table.path)
        assert closing_of(socket).code == 4404

    assert not rows(server, table, "messages")
    problem(client.get(f"/api/page/codes/{code}"), 404)
    assert (ids(host), ids(guest)) == ([], [table.id])
    assert [table.id in player.call("GET", "/api/page/me/history").text for player in (host, guest)] == [False, True]
    [listing] = guest.done("GET", "/api/page/listings")
    assert (listing["history_only"], listing["can_delete"]) == (True, False)
    kept = [f"{table.path}/record", *(f"{table.page}/{route}" for route in ("record", "replay", "catalogue"))]
    for headers in ({}, stranger.headers, host.headers, table.headers(0), table.headers(HOST)):
        for path in [table.path, *kept]:
            problem(client.get(path, headers=headers), 404)
        with table.socket("review/0", headers) as socket:
            assert closing_of(socket).code == 4404
    for headers in (guest.headers, table.headers(1)):
        problem(client.get(table.path, headers=headers), 404)
        problem(client.post(f"{table.page}/rematch", headers=headers), 404)
        assert [client.get(path, headers=headers).status_code for path in kept] == [200] * len(kept)
    assert guest.call("GET", kept[0]).content == record
    with table.socket() as socket:
        socket.send(json.dumps({"token": table.tokens[1]}))
        assert closing_of(socket, most=0).code == 4404

    host.done("DELETE", "/api/me")
    assert guest.done("GET", kept[2])["table"]["players"][0]["name"] == "A former player"
    guest.done("DELETE", "/api/me")
    assert not rows(server, table, "seats")


def test_its_rematch_can_still_be_joined(client):
    table, host = hosted(client)
    table.done(0, "concede")
    rematch = table.done(0, "rematch")["id"]
    host.done("DELETE", table.path)
    assert table.listing(1)["invited_to"] == table.done(1, "rematch")["id"] == rematch
    assert host.done("GET", f"/api/tables/{rematch}")["started"]


def test_a_game_with_no_other_people_is_deleted_outright(server, client):
    for over in (False, True):
        table, host = hosted(client, ["human", "normal"])
        if over:
            table.done(0, "concede")
        host.done("DELETE", table.path)
        assert not rows(server, table, "seats")


def test_a_game_in_play_is_not_the_hosts_alone_if_its_seat_is_anothers_or_was_reissued(client):
    problem(Table(client, ["human", "normal"]).delete(HOST), 409)
    table, host = hosted(client)
    table.tokens[1] = table.reissue(1).json()["token"]
    host.keep(table, 1)
    problem(host.call("DELETE", table.path), 409)
