"""A host reissues a lost seat, and its own player can take it back."""

from table_client import HOST, Player, Table, closing_of, problem, room_update, sql


def with_owner(client, seat=1):
    table, owner = Table(client), Player(client)
    owner.keep(table, seat)
    return table, owner


def reissued(table, seat=1):
    """Returns the old token."""
    old, table.tokens[seat] = table.tokens[seat], table.reissue(seat).raise_for_status().json()["token"]
    return old


def get_with(table, token):
    return table.client.get(table.path, headers={"Authorization": f"Bearer {token}"})


def reclaim(table, player, seat=1):
    return player.call("POST", f"{table.path}/seats/{seat}/reclaim")


def test_the_new_token_opens_the_seat_the_old_ones_die_and_everyone_is_told(client):
    table = Table(client)
    link, hand = table.done(1, "link")["token"], table.seen(1)["view"]
    with table.room(0) as socket:
        old = reissued(table)
        assert "reissued" in room_update(socket, lambda room: room["messages"])["messages"][0]["text"]
    for token in (old, link):
        assert "has reissued" in problem(get_with(table, token), 401)
    assert [table.seen(1)[key] for key in ("seat", "view", "practice")] == [1, hand, ["reissued"]]


def test_only_a_host_reissues_and_only_a_persons_seat_that_is_not_connected(client):
    table = Table(client, ["human", "human", "normal"])
    problem(table.reissue(1, None), 401)
    problem(table.reissue(1, 0), 403)
    for seat in (-1, 2, 3):
        problem(table.reissue(seat), 404)
    with table.room(1):
        assert "connected" in problem(table.reissue(1), 409)
    assert table.seen(1)["practice"] == []


def test_its_own_player_takes_it_back_after_any_number_of_reissues_and_a_restart(own_server, own_client):
    table, owner = with_owner(own_client)
    guest, finder = Player(own_client), Player(own_client)
    guest.keep(table, 1)
    dead = []
    for _ in range(2):
        dead.append(reissued(table))
        finder.keep(table, 1)
        dead.append(reissued(table))
        own_server.kill()
        own_server.start()
        assert [each["seat"] for each in owner.done("GET", "/api/me/tables")["tables"]] == [1]
        assert owner.done("GET", table.path)["seat"] is None
        assert owner.done("GET", f"{table.page}/lost-seats")["reclaimable"] == [{"seat": 1, "name": "Person 1"}]
        for other in (guest, finder):
            assert other.done("GET", "/api/me/tables")["tables"] == []
            problem(reclaim(table, other), 403)
        with table.room(1) as socket:
            token = reclaim(table, owner).json()["token"]
            assert "taken it back" in closing_of(socket).reason
        dead.append(table.tokens[1])
        table.tokens[1] = token
        assert owner.done("GET", table.path)["seat"] == table.seen(1)["seat"] == 1
        assert {get_with(table, each).status_code for each in dead} == {401}


def test_an_old_token_gains_nothing_by_sitting_down_with_it_again(client):
    table, other, thief = Table(client, ["human"] * 2, sit=False), Table(client, sit=False), Player(client)
    table.sit("Max")
    old = reissued(table, 0)
    problem(table.sit("Noor", token=old), 401)
    thief.done("POST", f"{other.path}/seats", name="Noor", token=old)
    problem(reclaim(table, thief, 0), 403)


def test_the_hosts_powers_wait_for_the_seats_own_player(client):
    table, owner = Table(client, sit=False), Player(client)
    table.sit("Ann", HOST)
    table.sit("Max")
    owner.keep(table, 0)
    reissued(table, 0)
    for seat in (0, 1):
        problem(table.do(seat, "settings", "PATCH", hints=False), 403)
    reclaim(table, owner, 0)
    assert [each["host"] for each in table.seen()["players"]] == [True, False]


def test_a_rematch_with_a_reissued_seat_is_practice_and_not_that_seats_to_host(client):
    table, owner = with_owner(client)
    table.choose_teams()
    reissued(table)
    table.done(0, "concede")
    rematch = Table.found(client, table.done(1, "rematch")["id"], table.tokens)
    table.done(0, "rematch")
    assert (rematch.seen()["practice"], [each["host"] for each in rematch.seen()["players"]]) == (
        ["reissued"],
        [True, False],
    )
    assert reclaim(rematch, owner).is_success


def test_deleting_its_own_players_profile_takes_their_name_away_and_leaves_the_seat_in_play(server, client):
    table, owner = with_owner(client)
    guest = Player(client)
    guest.keep(table, 1)
    reissued(table)
    table.done(1, "chat", text="Hello")
    owner.done("DELETE", "/api/me")
    assert table.seen(1)["players"][1]["name"] == "A former player"
    assert set(sql(server, "SELECT name FROM messages WHERE table_id = ?", table.id)) == {("A former player",)}
    problem(reclaim(table, guest), 403)


def test_a_reissued_seats_own_player_finds_its_rematch_and_joins_by_taking_the_seat_back(client):
    table, owner = with_owner(client)
    table.choose_teams()
    reissued(table)
    table.done(0, "concede")
    rematch = Table.found(client, table.done(0, "rematch")["id"], table.tokens)
    listed = {each["id"]: each["invited_to"] for each in owner.done("GET", "/api/page/listings")}
    assert listed == {table.id: None, rematch.id: None}
    assert reclaim(rematch, owner).is_success
    assert [owner.done("GET", rematch.path)[key] for key in ("seat", "started")] == [1, True]
