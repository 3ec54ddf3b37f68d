"""Making a profile, bringing it to other devices, and the cookie that holds it."""

import json

import pytest
from serving import Server
from table_client import HOST, Player, Table, problem, received, sql
from websockets.exceptions import ConnectionClosed

from capetable.tables import limits

NONCE = {"nonce": "n" * 32}


@pytest.fixture
def new_browser(server):
    """Each is a client with cookies of its own."""
    opened = []
    yield lambda: opened.append(server.client()) or opened[-1]
    for each in opened:
        each.close()


def sign_up(browser, name="Ann"):
    return browser.post("/api/players", json={"name": name}).json()


def test_a_player_is_known_by_the_cookie_or_the_token(client, new_browser):
    browser = new_browser()
    problem(browser.get("/api/me"), 401)
    made = sign_up(browser)
    me = {"id": made["id"], "name": "Ann"}
    assert browser.get("/api/me").json() == me
    assert client.get("/api/me", headers={"Authorization": f"Bearer {made['token']}"}).json() == me
    problem(browser.get("/api/me", headers={"Authorization": "Bearer wrong"}), 401)
    problem(client.get("/api/me", headers={"Authorization": f"Bearer {made['recovery_code'].replace('-', '')}"}), 401)
    assert "bot" in problem(client.post("/api/players", json={"name": "Gizmo"}), 422)


@pytest.mark.parametrize(("headers", "secure"), [({}, False), ({"X-Forwarded-Proto": "https"}, True)])
def test_the_cookie_is_hidden_from_scripts_and_other_sites(new_browser, headers, secure):
    cookie = new_browser().post("/api/players", json={"name": "Ann"}, headers=headers).headers["set-cookie"]
    attributes = set(cookie.lower().split("; "))
    assert {"httponly", "samesite=strict", f"max-age={400 * 86400}"} <= attributes
    assert ("secure" in attributes) == secure


@pytest.mark.parametrize(
    "headers", [{"Origin": "http://127.0.0.1:1"}, {"Origin": "null"}, {"Sec-Fetch-Site": "same-site"}], ids=str
)
def test_another_sites_page_cannot_act_with_the_cookie(new_browser, headers):
    browser = new_browser()
    sign_up(browser)
    for method, path in (("DELETE", "/api/me"), ("GET", "/api/me/export")):
        assert browser.request(method, path, headers=headers).status_code in (401, 403)
    assert browser.get("/api/me").status_code == 200


def test_two_servers_on_one_host_keep_their_players(new_browser, own_server):
    browser = new_browser()
    first = sign_up(browser)
    browser.post(f"{own_server.url}/api/players", json={"name": "Max"})
    own_server.restart()
    assert browser.get("/api/me").json()["id"] == first["id"]
    assert browser.get(f"{own_server.url}/api/me").json()["name"] == "Max"


def test_no_secret_is_stored(server, new_browser):
    browser = new_browser()
    made = sign_up(browser)
    table = Table(browser, ["human", "normal"])
    link, code = browser.post(f"{table.page}/link").json()["token"], browser.post("/api/page/me/pairing-code").json()
    names = [name for (name,) in sql(server, "SELECT name FROM sqlite_master WHERE type = 'table'")]
    stored = str([sql(server, f"SELECT * FROM {name}") for name in names if name != "packs"])
    for secret in (made["token"], made["recovery_code"], code["code"], link, table.tokens[0], table.host_token):
        assert secret not in stored
        assert secret.replace("-", "") not in stored


def test_a_recovery_code_works_however_it_is_typed_until_it_is_replaced(client, new_browser):
    player = Player(client)
    for typed in (player.recovery_code, f" {player.recovery_code.lower().replace('-', ' ')}\n"):
        browser = new_browser()
        assert browser.post("/api/players/recover", json={"recovery_code": typed}).json()["id"] == player.id
        assert browser.get("/api/me").json()["id"] == player.id
    new = player.done("POST", "/api/page/me/recovery-code")["code"]
    problem(new_browser().post("/api/players/recover", json={"recovery_code": player.recovery_code}), 401)
    assert new_browser().post("/api/players/recover", json={"recovery_code": new}).json()["id"] == player.id


def test_wrong_guesses_are_limited_and_right_ones_are_not(own_client):
    player = Player(own_client)

    def recover(code):
        return own_client.post("/api/players/recover", json={"recovery_code": code}).status_code

    assert {recover(player.recovery_code) for _ in range(limits.GUESSES.burst + 2)} == {200}
    assert [recover("BCDF") for _ in range(limits.GUESSES.burst + 1)] == [401] * limits.GUESSES.burst + [429]
    assert recover(player.recovery_code) == 429


def test_a_pairing_code_works_once_and_only_for_a_while(server, client, new_browser):
    player, phone = Player(client), new_browser()
    code = player.done("POST", "/api/page/me/pairing-code")
    assert phone.post("/api/page/me/sign-in", json=code).status_code == 204
    assert phone.get("/api/me").json()["id"] == player.id
    problem(new_browser().post("/api/page/me/sign-in", json=code), 401)
    code = player.done("POST", "/api/page/me/pairing-code")
    sql(server, "UPDATE credentials SET expires = expires - 601 WHERE player_id = ?", player.id)
    assert "10 minutes" in problem(new_browser().post("/api/page/me/sign-in", json=code), 401)


def test_tabs_that_open_together_get_one_profile(new_browser):
    tabs = [new_browser(), new_browser()]
    for tab in (*tabs, tabs[0]):
        tab.post("/api/page/me", json=NONCE)
    assert len({tab.get("/api/me").json()["id"] for tab in tabs}) == 1


def test_profiles_that_meet_are_merged_with_nothing_lost(database):
    with Server(database.where) as server, server.client() as client:
        ann, other = Player(client), Player(client, "Annie")
        tables = [Table.found(client, made["id"], {0: made["host_token"]}) for made in lobbies(client, 3)]
        for player, own, text in ((ann, tables[:2], "1"), (other, tables[1:], "2")):
            for table in own:
                player.keep(table, 0)
            for kind, name in (("deck", "both"), ("deck", text), ("setting", "pace"), ("setting", f"only-{text}")):
                player.save(kind, name, text)
        assert other.done("POST", "/api/players/recover", recovery_code=ann.recovery_code)["id"] == ann.id
        client.cookies.clear()

        assert other.done("GET", "/api/me") == {"id": ann.id, "name": "Ann"}
        assert {each["id"] for each in ann.done("GET", "/api/me/tables")["tables"]} == {table.id for table in tables}
        assert sorted(ann.documents("deck").values()) == ["1", "1", "2", "2"]
        assert ann.documents("setting") == {"pace": "1", "only-1": "1", "only-2": "2"}
        assert client.post("/api/players/recover", json={"recovery_code": other.recovery_code}).json()["id"] == ann.id
        assert client.delete("/api/me").status_code == 204
        for name in ("players", "credentials", "holdings", "documents", "tables"):
            assert database.sql(f"SELECT count(*) FROM {name}") == [(0,)]


def lobbies(client, count):
    body = {"game": "smash-masters", "seats": ["human", "human"]}
    return [client.post("/api/tables", json=body).json() for _ in range(count)]


def test_a_device_that_is_signed_out_loses_its_seats_at_once(client, new_browser):
    player, table = Player(client), Table(client)
    player.keep(table, 1, HOST)
    phone = new_browser()
    phone.headers["User-Agent"] = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Version/17.0 Safari/604.1"
    token = phone.post("/api/players/recover", json={"recovery_code": player.recovery_code}).json()["token"]
    spare = phone.post("/api/page/me/pairing-code").json()
    devices = {each["label"]: each for each in player.done("GET", "/api/page/me/account")["devices"]}
    assert {label: each["is_this"] for label, each in devices.items()} == {
        "A program": True,
        "Safari on an iPhone": False,
    }
    with table.socket() as socket:
        socket.send(json.dumps({"token": token}))
        assert received(socket)["seat"] == 1
        player.done("DELETE", f"/api/page/me/devices/{devices['Safari on an iPhone']['id']}")
        with pytest.raises(ConnectionClosed, match="4401"):
            received(socket)
    assert phone.get(table.path).json()["seat"] is None
    problem(phone.post("/api/page/me/sign-in", json=spare), 401)
    assert player.done("GET", table.path)["seat"] == 1
    problem(Player(client).call("DELETE", f"/api/page/me/devices/{devices['A program']['id']}"), 404)
