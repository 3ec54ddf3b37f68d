"""Getting together: seats, decks, codes, rematches, and a device's list of tables."""

import pytest
from contract.profiles.smash_masters import custom_deck
from table_client import HOST, Player, Table, copy_rows, problem, received, sql, stored_state
from websockets.exceptions import ConnectionClosed


def lobby(client, people=3, **options):
    table = Table(client, ["human"] * people, sit=False, **options)
    assert table.sit("Ann", HOST).status_code == 201
    return table


def column(table, key):
    return [player[key] for player in table.seen()["players"]]


def test_friends_pick_decks_and_the_host_fills_the_rest_with_bots(client):
    table = lobby(client, 4)
    assert table.sit("Max", deck="F").status_code == 201
    table.done(0, "seats/0", "PATCH", deck="e")
    table.done(0, "seats/2", "PATCH", kind="random", deck="A")
    assert not table.seen()["started"]
    table.done(0, "fill")
    seen = table.settled()
    assert column(table, "kind") == ["human", "human", "random", "normal"]
    assert len(set(column(table, "name"))) == 4
    assert [player["deck"] for player in seen["view"]["players"]] == seen["options"]["decks"] == ["E", "F", "A", "D"]
    for route, method in (("fill", "POST"), ("seats", "POST"), ("seats/1", "DELETE"), ("leave", "POST")):
        assert "started" in problem(table.do(0, route, method), 409)
    problem(table.do(0, "seats/0", "PATCH", deck="B"), 409)


def test_a_bad_deck_takes_no_seat(client):
    table, squad = lobby(client), lobby(client, game="squad-high")
    assert "no deck 'Z'" in problem(table.sit("Max", deck="Z"), 422)
    assert "deck" in problem(squad.sit("Max", deck="A"), 422)
    assert column(table, "name") == column(squad, "name") == ["Ann", None, None]


def test_only_the_host_arranges_the_seats_and_only_its_player_picks_a_deck(client):
    table = lobby(client)
    table.sit("Max")
    before = table.answers()
    calls = [("fill", "POST", {}), ("seats", "POST", {}), ("seats/0", "DELETE", {})]
    calls += [("seats/2", "PATCH", {"kind": "normal"}), ("seats/1", "PATCH", {"kind": "normal"})]
    calls += [("seats/0", "PATCH", {"deck": "F"}), ("settings", "PATCH", {"timer": 10})]
    for route, method, body in calls:
        assert "host" in problem(table.do(1, route, method, **body), 403)
        problem(table.do(None, route, method, **body), 401)
    problem(table.delete(1), 403)
    problem(table.delete(None), 401)
    problem(table.do(HOST, "seats/1", "PATCH", deck="F"), 403)
    for seat in (-1, 3):
        problem(table.do(HOST, f"seats/{seat}", "PATCH", kind="normal"), 404)
        problem(table.do(HOST, f"seats/{seat}", "DELETE"), 404)
    problem(table.do(HOST, "seats/2", "PATCH", kind="wizard"), 422)
    problem(table.do(HOST, "fill", kind="human"), 422)
    assert table.answers() == before


def test_a_custom_deck_is_secret_and_leaves_with_its_player(server, client):
    table = lobby(client)
    table.sit("Max", deck=custom_deck(1))
    assert table.seen(HOST)["options"] == table.seen(0)["options"] == {"decks": ["A", None, "C"]}
    table.done(1, "leave")
    problem(table.get(1), 401)
    assert stored_state(server, table).record.options == {"decks": ["A", "B", "C"]}


def test_when_a_seat_goes_the_later_ones_move_up(client):
    table = lobby(client, 4)
    table.sit("Max")
    table.sit("Zoë", deck="F")
    with table.room(1) as turned_out, table.room(2) as moved:
        table.done(0, "seats/1", "DELETE")
        with pytest.raises(ConnectionClosed, match="4401"):
            [received(turned_out) for _ in range(9)]
        while received(moved).get("seat") != 1:
            pass
    assert (column(table, "name"), table.seen()["options"]["decks"]) == (["Ann", "Zoë", None], ["A", "F", "D"])


def test_seats_come_and_go_within_the_games_own_limits(client):
    table = lobby(client, 4, game="squad-high")
    for _ in range(4):
        table.done(0, "seats")
    assert table.seen()["options"]["multiverse"]
    assert "players" in problem(table.do(0, "seats"), 422)
    for _ in range(6):
        table.done(0, "seats/1", "DELETE")
    table.done(0, "fill")
    assert table.seen()["options"].items() >= {"multiverse": False, "people": [0]}.items()


def test_a_chosen_seed_is_dropped_when_a_second_person_can_join(server, client):
    table = Table(client, ["human", "normal"], sit=False, seed=7)
    table.done(HOST, "seats/0", "PATCH", deck="C")
    assert stored_state(server, table).record.seed == 7
    table.done(HOST, "seats/1", "PATCH", kind="human")
    assert stored_state(server, table).record.seed != 7


def test_a_short_code_finds_the_table_however_it_is_typed(client):
    table = lobby(client)
    code = table.seen()["code"]
    for typed in (code, code.lower(), f" {code[:3]}-{code[3:]} "):
        assert client.get(f"/api/page/codes/{typed}").json() == {"id": table.id}
    for wrong in ("AAAAAA", code[:-1], "%00", "é" * 300):
        assert "code" in problem(client.get(f"/api/page/codes/{wrong}"), 404)


def test_a_qr_code_has_its_quiet_zone_and_its_finder_patterns(client):
    code = client.post("/api/page/qr", json={"text": "http://192.168.1.20:8642/t/0123456789abcdef"}).json()
    assert code["path"].startswith("M4 4h7v1h-7z")
    assert f"M{code['size'] - 11} 4h7" in code["path"]
    assert client.post("/api/page/qr", json={"text": "🦸" * 400}).status_code == 200


def test_a_rematch_keeps_everyones_seat_and_starts_when_all_have_come(client):
    table = Table(client, ["human", "normal", "human"], decks=["F", "E", custom_deck(2)])
    assert "over" in problem(table.do(0, "rematch"), 409)
    for seat in table.tokens:
        table.done(seat, "concede")
    problem(table.do(None, "rematch"), 401)
    again = Table.found(client, table.done(2, "rematch")["id"], table.tokens)
    assert table.seen()["rematch"] == table.done(2, "rematch")["id"] == again.id
    assert (column(again, "ready"), column(again, "host")) == ([False, True, True], [False, False, True])
    problem(again.sit("A stranger"), 409)
    assert [table.listing(seat)["invited_to"] for seat in (0, 2)] == [again.id, None]
    assert table.done(0, "rematch") == {"id": again.id}
    assert table.listing(0)["invited_to"] is None
    assert column(again, "name") == column(table, "name")
    assert again.choose_teams()["options"] == {"decks": ["F", "E", None]}


def test_the_host_of_a_rematch_need_not_wait_for_whoever_has_gone(client):
    table = Table(client)
    table.done(0, "concede")
    again = Table.found(client, table.done(1, "rematch")["id"], table.tokens)
    again.done(1, "fill")
    assert column(again, "kind") == ["normal", "human"]
    assert "gone" in problem(table.do(0, "rematch"), 409)


def test_a_freed_seat_in_a_rematch_can_be_taken_while_it_is_open(client):
    table = Table(client, ["human"] * 3, decks=["F", custom_deck(2), "D"])
    for seat in (1, 2):
        table.done(seat, "concede")
    again = Table.found(client, table.done(0, "rematch")["id"], table.tokens)
    again.done(0, "seats/1", "PATCH", kind="human")
    assert table.done(1, "rematch") == {"id": again.id}
    seen = again.seen(1)
    assert (seen["seat"], seen["players"][1]["name"], seen["options"]["decks"]) == (1, "Person 1", ["F", None, "D"])


def test_the_host_of_a_rematch_stands_up_and_whoever_comes_next_is_host(client):
    table = Table(client)
    table.done(0, "concede")
    again = Table.found(client, table.done(1, "rematch")["id"], table.tokens)
    again.done(1, "leave")
    table.done(0, "rematch")
    again.done(0, "fill")
    assert column(again, "host") == [True, False]


def test_a_host_who_stands_up_passes_the_role_on_even_over_a_restart(server, client):
    table = lobby(client, 4)
    table.sit("Max")
    table.sit("Zoë")
    table.done(0, "leave")
    assert column(table, "host") == [False, True, False, False]
    table.done(1, "leave")
    table.done(2, "leave")
    table = copy_rows(server, table)
    table.sit("Teo")
    table.done(0, "fill")
    assert column(table, "host") == [True, False, False, False]


def test_a_request_for_a_seat_that_is_sent_again_gives_the_same_seat(client):
    table, token = lobby(client, 3), "a" * 32
    for name, mine, seat in (("Max", token, 1), ("Zoë", token * 2, 2)):
        assert [table.sit(name, token=mine).json() for _ in range(2)] == [{"seat": seat, "token": mine}] * 2
    assert (column(table, "name"), table.seen(2)["started"]) == (["Ann", "Max", "Zoë"], True)
    table = lobby(client)
    for weak in ("a" * 31, "a b" * 16, table.host_token):
        assert "token" in problem(table.sit("Max", token=weak), 422)


def test_a_host_who_meant_an_open_seat_turns_nobody_out(client):
    table = lobby(client, 4)
    table.sit("Max")
    assert "Max has just taken" in problem(table.do(0, "seats/1?unless_taken=true", "DELETE"), 409)
    assert "Max has just taken" in problem(table.do(0, "seats/1", "PATCH", kind="normal", unless_taken=True), 409)
    table.done(0, "seats/2?unless_taken=true", "DELETE")
    assert column(table, "name") == ["Ann", "Max", None]


def test_a_device_lists_its_own_tables_without_opening_them(server, client):
    table = Table(client)
    table.move(0)
    stored = copy_rows(server, table)
    sql(server, "UPDATE tables SET snapshot = '{}' WHERE id = ?", stored.id)
    listing = stored.listing(0, 1)
    assert (listing["seats"], listing["table"]["waiting"], listing["can_delete"]) == ([0, 1], [1], False)
    claims = [{"id": table.id, "tokens": ["wrong"]}, {"id": "\0", "tokens": [table.tokens[0]]}]
    player = Player(client)
    assert player.done("POST", "/api/page/me/tokens", tables=claims) == {"held": {}, "unknown": ["\0"]}
    assert player.done("GET", "/api/page/listings") == []


@pytest.mark.parametrize("damage", ["snapshot = '{}'", "standing = 'x', earlier = 'x'", "game = x'ff'"])
def test_a_damaged_table_is_listed_with_its_fault_and_can_be_deleted(server, client, damage):
    whole = Table(client)
    table = copy_rows(server, whole)
    sql(server, f"UPDATE tables SET {damage} WHERE id = ?", table.id)
    problem(table.get(), 503)
    listing = table.listing(1)
    assert "damaged" in listing["problem"]
    assert listing["can_delete"]
    problem(table.delete(None), 401)
    table.delete(1).raise_for_status()
    problem(table.get(), 404)
    assert whole.seen()["started"]


def test_a_host_deletes_a_lobby_or_a_game_alone_but_not_other_peoples_game(server, client):
    assert "Other people" in problem(Table(client).delete(HOST), 409)
    alone = Table(client, ["human", "normal"], sit=False)
    alone.sit("Ann", HOST)
    for table in (lobby(client), alone):
        assert table.listing(HOST, 0)["can_delete"]
        with table.room(0) as socket:
            table.delete(HOST).raise_for_status()
            with pytest.raises(ConnectionClosed, match="4404"):
                [received(socket) for _ in range(9)]
        problem(table.get(), 404)
        assert not sql(server, "SELECT * FROM seats WHERE table_id = ?", table.id)
