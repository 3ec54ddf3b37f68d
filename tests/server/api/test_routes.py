"""Each route's answers: tables, seats, tokens, the log and the record."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from pydantic import TypeAdapter
from table_client import GAME, Table, problem, received, sql

import capetable
from capetable.games import GAMES
from capetable.tables import view_types


def test_health_and_the_openapi_description(client):
    assert client.get("/healthz").status_code == 200
    paths = client.get("/openapi.json").json()["paths"]
    for method, path, statuses in [
        ("post", "/api/tables", {"201", "422"}),
        ("post", "/api/tables/{table_id}/seats", {"201", "404", "409", "422"}),
        ("get", "/api/tables/{table_id}", {"200", "401", "404"}),
        ("post", "/api/tables/{table_id}/actions", {"200", "401", "404", "409", "422", "503"}),
        ("get", "/api/tables/{table_id}/record", {"200", "404", "409"}),
    ]:
        assert statuses <= set(paths[path][method]["responses"])


def test_a_table_has_the_same_page_as_home(client):
    home, table = client.get("/"), client.get(f"/t/{Table(client).id}")
    assert (table.status_code, table.content) == (home.status_code, home.content)
    assert "<html" in home.text if home.status_code == 200 else "./play" in problem(home, 503)


def test_options_and_pace_may_be_left_out(client):
    made = client.post("/api/tables", json={"game": GAME, "seats": ["human", "normal"]})
    assert made.status_code == 201
    assert set(made.json()) == {"id", "host_token"}
    assert client.get(f"/api/tables/{made.json()['id']}").json()["pace"] == "normal"


def test_play_starts_when_the_last_seat_is_taken(client):
    table = Table(client, ["human", "normal", "human"], sit=False)
    assert table.sit("  Zoë 🦸 ").json()["seat"] == 0
    early = table.seen(0)
    assert (early["waiting"], early["view"], early["actions"], early["log"]) == ([], None, [], [])
    assert [player["name"] for player in early["players"]][::2] == ["Zoë 🦸", None]
    assert "last seat" in problem(table.post(0, early["version"], 0), 409)

    assert table.sit("Max").json()["seat"] == 2
    assert table.settled()["waiting"] == [0, 2]
    assert "taken" in problem(table.sit("Late"), 409)


def test_a_rush_for_the_seats_gives_each_to_one_person(client):
    table = Table(client, ["human"] * 3, sit=False)
    with ThreadPoolExecutor(8) as pool:
        statuses = sorted(response.status_code for response in pool.map(table.sit, "ABCDEFGH"))
    assert statuses == [201] * 3 + [409] * 5
    assert [table.seen(seat)["seat"] for seat in range(3)] == [0, 1, 2]


def test_a_seat_gets_the_engines_view_of_its_game(client):
    table = Table(client, ["human", "normal"], seed=7, decks=["F", "C"])
    table.choose_teams()
    seen = table.seen(0)
    assert {"version", "seat", "waiting", "view", "actions", "log", "outcome"} <= set(seen)
    TypeAdapter(view_types.Table).validate_json(table.get(0).content, strict=True)
    assert (seen["seat"], seen["waiting"], seen["outcome"]) == (0, [0], None)
    assert [player["deck"] for player in seen["view"]["players"]] == ["F", "C"]
    assert seen["log"][:5] == capetable.game(GAME).new(2, 7, decks=["F", "C"]).log(0)
    assert seen["actions"]
    assert all(action["label"] for action in seen["actions"])


def test_no_token_or_the_hosts_makes_a_spectator(client):
    table = Table(client)
    as_host = {"Authorization": f"Bearer {table.host_token}"}
    watching = table.seen()
    assert (watching["seat"], watching["actions"], watching["view"]["hand"]) == (None, [], [])
    assert client.get(table.path, headers=as_host).json() == watching
    move = {"version": 0, "action": table.seen(0)["actions"][0]["id"]}
    for headers in ({}, as_host):
        problem(client.post(f"{table.path}/actions", json=move, headers=headers), 401)


def test_a_wrong_token_gets_401(client):
    table, other = Table(client), Table(client)
    token = table.tokens[0]
    move = {"version": 0, "action": table.seen(0)["actions"][0]["id"]}
    wrong = [f"Bearer {other.tokens[0]}", f"Bearer {token[:-1]}", "Bearer", token, f"Basic {token}", b"Bearer \xff\xfe"]
    for header in wrong:
        for response in (
            client.get(table.path, headers={"Authorization": header}),
            client.post(f"{table.path}/actions", headers={"Authorization": header}, json=move),
            client.post(f"{table.page}/marks", headers={"Authorization": header}, json={"at": "stage"}),
        ):
            problem(response, 401)
            assert response.headers["WWW-Authenticate"] == "Bearer"
    assert table.seen()["version"] == 0


def test_tokens_are_neither_stored_nor_shown(server, client):
    table = Table(client)
    rows = sql(server, "SELECT * FROM tables JOIN seats ON id = table_id WHERE id = ?", table.id)
    assert len(rows) == 2
    for token in (table.host_token, *table.tokens.values()):
        assert token not in repr([rows, table.answers()])


@pytest.mark.parametrize("table_id", ["0123456789abcdef", "x", "%00", "%F0%9F%A6%B8", "%ED%A0%80", "9" * 5000], ids=len)
def test_an_unknown_table_gets_404(client, table_id):
    path = f"/api/tables/{table_id}"
    problem(client.get(path), 404)
    problem(client.get(f"{path}/record"), 404)
    problem(client.post(f"{path}/seats", json={"name": "Ann"}), 404)
    problem(client.post(f"{path}/actions", json={"version": 0, "action": 0}), 404)
    problem(client.delete(f"/api/tables/{table_id}"), 404)
    problem(client.get(f"/api/page/tables/{table_id}/catalogue"), 404)


def test_a_table_with_two_people_takes_no_seed(client):
    for seed in (0, 7):
        body = {"game": GAME, "seats": ["human", "normal", "human"], "options": {"seed": seed}}
        assert "seed" in problem(client.post("/api/tables", json=body), 422)


def test_tables_without_a_seed_are_dealt_differently(server, client):
    body = {"game": GAME, "seats": ["human", "human"]}
    ids = [client.post("/api/tables", json=body).json()["id"] for _ in range(2)]
    assert len(sql(server, "SELECT DISTINCT snapshot FROM tables WHERE id IN (?, ?)", *ids)) == 2


def test_log_from_leaves_out_the_start_of_the_log(client):
    table = Table(client)
    mover = table.choose_teams()["waiting"][0]
    for seat in (mover, None):
        whole = table.seen(seat)
        for start in (0, 3, len(whole["log"])):
            assert table.seen(seat, log_from=start) == {**whole, "log": whole["log"][start:], "log_from": start}
        assert table.seen(seat, log_from=10**30)["log"] == []
    before = table.seen(mover)
    move = {"version": before["version"], "action": before["actions"][0]["id"], "say": " Take that! "}
    after = client.post(f"{table.path}/actions?log_from={len(before['log'])}", json=move, headers=table.headers(mover))
    assert before["log"] + after.json()["log"] == table.seen(mover)["log"]
    assert "“Take that!”" in after.json()["log"][0]["text"]


def test_the_record_comes_only_when_the_game_is_over(client):
    table = Table(client, ["human", "normal"], seed=3)
    table.choose_teams()
    for headers in ({}, table.headers(0), {"Authorization": f"Bearer {table.host_token}"}):
        problem(client.get(f"{table.path}/record", headers=headers), 409)

    end = table.play()
    record = client.get(f"{table.path}/record")
    assert record.status_code == 200
    game = capetable.game(GAME)
    state = game.load(record.text)
    assert end["outcome"] == state.outcome._asdict()
    assert (end["waiting"], table.seen(0)["actions"], table.seen(0)["log"]) == ([], [], state.log(0))
    assert "over" in problem(table.post(0, end["version"], 0), 422)

    replayed = game.new(2, 3)
    for seat, action, _ in record.json()["actions"]:
        replayed.apply(seat, action)
    assert replayed.to_json() == record.text


@pytest.mark.slow
def test_bots_alone_play_the_same_game_from_the_same_seed(client):
    tables = [Table(client, ["normal", "random", "normal"], seed=5) for _ in range(2)]
    assert all(table.settled()["outcome"] for table in tables)
    assert len({client.get(f"{table.path}/record").content for table in tables}) == 1
    problem(tables[0].sit("Ann"), 409)


def test_the_pages_own_routes(client):
    assert [game["name"] for game in client.get("/api/page/games").json()] == list(GAMES)
    table = Table(client)
    catalogue = capetable.game(GAME).catalogue()
    assert client.get(f"/api/page/games/{GAME}/catalogue").json() == catalogue
    assert client.get(f"/api/page/tables/{table.id}/catalogue").json() == catalogue
    problem(client.get("/api/page/games/chess/catalogue"), 404)
    assert table.listing(1)["table"].items() <= table.seen(1).items()


def test_a_mover_with_a_socket_can_be_sent_the_table_only_once(client):
    table = Table(client)
    with table.room(0) as socket:
        move = {"version": 0, "action": table.seen(0)["actions"][0]["id"]}
        answer = client.post(f"{table.path}/actions?version_only=true", json=move, headers=table.headers(0))
        assert answer.json() == {"version": 1}
        pushed = received(socket)
    assert pushed == table.seen(0, log_from=pushed["log_from"])


def test_a_move_is_read_with_or_without_a_character_set(client):
    for kind in ("application/json", "application/json; charset=utf-8"):
        table = Table(client, ["human", "random"], seed=2, pace="normal")
        headers = {"Content-Type": kind, **table.headers(0)}
        seen = table.seen(0)
        move = json.dumps({"version": seen["version"], "action": seen["actions"][0]["id"]})
        path = f"/api/tables/{table.id}/actions"
        tries = [
            client.post(path, content=move, headers={"Content-Type": kind}),
            client.post("/api/tables/nowhere/actions", content=move, headers=headers),
            client.post(f"{path}?log_from=1", content=move, headers=headers),
            client.post(path, content=move, headers=headers),
        ]
        assert [answer.status_code for answer in tries] == [401, 404, 200, 409]
