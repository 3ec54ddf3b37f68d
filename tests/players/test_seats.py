"""A player's cookie or token opens every seat and host's place that they have, and no other."""

import json

from table_client import HOST, Player, Table, problem, received, sql

from capetable.server.api.routes.players import PAGE_SIZE

LOBBY = {"game": "smash-masters", "seats": ["human"] * 3}


def test_a_player_hosts_sits_and_moves_with_their_own_token(client):
    ann, max_ = Player(client), Player(client, "Max")
    table = Table.found(client, ann.done("POST", "/api/tables", **LOBBY)["id"], {})
    for player, name in ((max_, "Max"), (ann, "Ann")):
        player.done("POST", f"{table.path}/seats", name=name)
    problem(max_.call("POST", f"{table.page}/fill", kind="normal"), 403)
    ann.done("POST", f"{table.page}/fill", kind="normal")
    seen = max_.done("GET", table.path)
    assert (seen["seat"], [each["host"] for each in seen["players"]]) == (0, [False, True, False])
    max_.done("POST", f"{table.path}/actions", version=seen["version"], action=seen["actions"][0]["id"])
    mine = {"id": table.id, "game": "smash-masters", "outcome": None}
    assert max_.done("GET", "/api/me/tables") == {"tables": [mine | {"seat": 0, "your_turn": False}], "next": None}
    assert ann.done("GET", "/api/me/tables")["tables"] == [mine | {"seat": 1, "your_turn": True}]

    stranger = Player(client)
    assert stranger.done("GET", table.path) == table.seen()
    problem(stranger.call("POST", f"{table.path}/actions", version=0, action=0), 403)


def test_several_people_at_one_device_each_have_their_seat_and_only_the_first_is_a_host(client):
    device = Player(client)
    table = Table.found(client, device.done("POST", "/api/tables", **LOBBY)["id"], {})
    for name in ("Ann", "Max"):
        device.done("POST", f"{table.path}/seats", name=name)
    table.sit("Kim")
    seen = device.done("GET", table.path)
    assert (seen["seat"], [each["host"] for each in seen["players"]]) == (0, [True, False, False])
    device.done("POST", f"{table.path}/actions", version=seen["version"], action=seen["actions"][0]["id"])
    assert [device.done("GET", table.path + query)["seat"] for query in ("", "?as_seat=0")] == [1, 0]
    assert device.done("GET", f"{table.path}?spectator=true") == table.seen()
    problem(device.call("GET", f"{table.path}?as_seat=2"), 403)
    with table.socket() as socket:
        socket.send(json.dumps({"token": device.token, "as_seat": 0}))
        assert received(socket)["seat"] == 0


def test_a_seat_that_is_refused_is_not_kept(server, client):
    player = Player(client)
    problem(player.call("POST", f"{Table(client).path}/seats", name="Kim"), 409)
    assert not sql(server, "SELECT * FROM holdings WHERE player_id = ?", player.id)


def test_the_pages_name_for_a_seat_opens_it_only_beside_its_holders_cookie(server, client):
    table = Table(client)
    with server.client() as own, server.client() as other:
        for browser in (own, other):
            browser.post("/api/players", json={"name": "Ann"})
        kept = own.post("/api/page/me/tokens", json={"tables": [{"id": table.id, "tokens": [table.tokens[1]]}]}).json()
        name = kept["held"][table.tokens[1]]
        headers = {"Authorization": f"Bearer {name}"}
        assert own.get(table.path, headers=headers).json()["seat"] == 1
        for stranger in (other, client):
            problem(stranger.get(table.path, headers=headers), 401)
        claims = [{"id": table.id, "tokens": [name, name.removeprefix("held.")]}]
        assert other.post("/api/page/me/tokens", json={"tables": claims}).json()["held"] == {}


def test_a_link_opens_its_seat_alone_and_can_be_kept_by_another_player(client):
    table, host, guest = Table(client), Player(client), Player(client, "Max")
    name = host.keep(table, 0, 1, HOST)["held"][table.tokens[1]]
    table.tokens[1] = host.done("POST", f"{table.page}/link?as_seat=1")["token"]
    assert table.seen(1)["seat"] == 1
    guest.keep(table, 1)
    host.done("DELETE", f"/api/page/me/tokens/{name}")
    assert guest.done("GET", table.path)["seat"] == 1
    problem(guest.call("PATCH", f"{table.page}/settings", hints=False), 403)
    problem(host.call("GET", f"{table.path}?as_seat=1"), 403)


def test_a_rematch_is_in_the_profile_too(client):
    table, player = Table(client), Player(client)
    player.keep(table, 1)
    table.done(0, "concede")
    again = table.done(0, "rematch")["id"]
    assert [(each["id"], each["invited_to"]) for each in player.done("GET", "/api/page/listings")] == [
        (table.id, again)
    ]
    assert player.done("POST", f"{table.page}/rematch")["id"] == again
    assert player.done("GET", f"/api/tables/{again}")["seat"] == 1


def test_a_seats_link_counts_the_rematches_that_it_opens_too(client):
    table = Table(client)
    assert table.done(0, "link")["other_games"] == 0
    table.done(0, "concede")
    again = Table.found(client, table.done(0, "rematch")["id"], table.tokens)
    assert [each.done(0, "link")["other_games"] for each in (table, again)] == [1, 1]


def test_every_table_is_listed_a_page_at_a_time(client):
    player = Player(client)
    made = [player.done("POST", "/api/tables", **LOBBY)["id"] for _ in range(PAGE_SIZE + 1)]
    first = player.done("GET", "/api/me/tables")
    second = player.done("GET", first["next"])
    assert sorted(each["id"] for each in first["tables"] + second["tables"]) == sorted(made)
    assert (len(second["tables"]), second["next"]) == (1, None)
    problem(player.call("GET", "/api/me/tables?after=x"), 422)
