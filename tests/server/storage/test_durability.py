"""A move is stored before it is answered, so a crash or a failed write loses nothing."""

import json
from contextlib import closing
from dataclasses import replace

import pytest
from table_client import Table, copy_rows, problem, received, sql, stored_state

from capetable.server.storage.database import open_database
from capetable.server.storage.store import Store
from capetable.tables import play


def in_battle(seen):
    return seen["view"]["prompt"] == "counter"


def fail_on(server, change, when="1"):
    sql(server, f"CREATE TRIGGER failing BEFORE {change} WHEN {when} BEGIN SELECT RAISE(ABORT, 'disk is full'); END")


def stop_failing(server):
    sql(server, "DROP TRIGGER failing")


def test_a_move_is_in_the_database_when_it_is_answered(server, client):
    table = Table(client)
    for _ in range(8):
        seat = table.seen()["waiting"][0]
        answer = table.move(seat, max)
        state = stored_state(server, table)
        assert len(state.record.actions) == answer["version"]
        assert (state.view(seat).data(), state.log(seat)) == (answer["view"], answer["log"])


def test_a_failed_write_gets_503_and_loses_nothing(own_server, own_client):
    table, lobby = Table(own_client), Table(own_client, sit=False)
    seat = table.choose_teams()["waiting"][0]
    seen, before, stored = table.seen(seat), table.answers(), stored_state(own_server, table).to_json()
    move = seat, seen["version"], seen["actions"][0]["id"]
    with table.socket() as socket:
        socket.send("{}")
        received(socket)
        # Each half of the write in turn: neither may stay without the other.
        for change in ("INSERT ON moves", "UPDATE ON tables"):
            fail_on(own_server, change)
            assert "disk is full" in problem(table.post(*move, say="Lost"), 503)
            assert table.answers() == before
            assert stored_state(own_server, table).to_json() == stored
            stop_failing(own_server)
        assert table.post(*move).status_code == 200
        assert received(socket) == table.seen()

    fail_on(own_server, "INSERT ON seats")
    problem(lobby.sit("Ann"), 503)
    stop_failing(own_server)
    assert lobby.sit("Max").json()["seat"] == 0

    fail_on(own_server, "INSERT ON seats")
    problem(own_client.post("/api/tables", json={"game": "smash-masters", "seats": ["human"] * 2}), 503)
    assert sql(own_server, "SELECT count(*) FROM tables") == [(2,)]
    stop_failing(own_server)

    fail_on(own_server, "INSERT ON moves", when="NEW.seat = 1")
    with_bot = Table(own_client, ["human", "normal"], seed=1)
    assert with_bot.move(0)["waiting"] == [1]
    stop_failing(own_server)
    assert with_bot.settled()["view"]["prompt"] != "team"


@pytest.mark.slow
def test_a_crash_in_mid_battle_changes_nothing(own_server, own_client):
    crashing, steady = (Table(own_client, ["human", "normal"], seed=11) for _ in range(2))
    for table in (crashing, steady):
        table.settled()
        assert in_battle(table.play(in_battle))
    steady.play(seed=1)
    choosing, lobby = Table(own_client), Table(own_client, sit=False)
    choosing.move(0)
    lobby.sit("Ann")
    tables = (crashing, steady, choosing, lobby)
    before = [table.answers() for table in tables]
    record = own_client.get(f"{steady.path}/record").content

    own_server.restart()

    assert [table.answers() for table in tables] == before
    assert own_client.get(f"{steady.path}/record").content == record
    assert lobby.sit("Max").json()["seat"] == 1
    # The rules on versions have come through too.
    line_up = choosing.seen(1)["actions"][0]["id"]
    problem(choosing.post(0, 0, line_up), 409)
    assert choosing.post(1, 0, line_up).status_code == 200
    # The same cards come off the same decks, and the bot makes the same moves.
    crashing.play(seed=1)
    assert own_client.get(f"{crashing.path}/record").content == record


@pytest.mark.slow
def test_bots_carry_on_after_a_crash(own_server, own_client):
    bots = ["normal", "random", "normal"]
    steady = Table(own_client, bots, seed=4)
    steady.settled()
    crashing = Table(own_client, bots, seed=4, pace="normal")
    crashing.until(lambda seen: seen["version"] >= 3)
    own_server.kill()
    assert stored_state(own_server, crashing).outcome is None
    sql(own_server, "UPDATE tables SET pace = 'instant'")
    own_server.start()
    assert crashing.settled()["outcome"]
    assert own_client.get(f"{crashing.path}/record").content == own_client.get(f"{steady.path}/record").content


def test_a_write_that_seemed_to_fail_and_went_through_is_not_overwritten(server, client):
    table = Table(client)
    line_up = table.seen(0)["actions"][0]["id"]
    with closing(Store(open_database(str(server.database)))) as store:
        before = store.load(table.id)
        store.save_all([(before, replace(play.move(before, 0, 0, line_up), stamp=before.stamp + 1))])
    problem(table.post(0, 0, line_up + 1), 409)
    assert table.seen()["waiting"] == [1]
    assert table.move(1)["version"] == 2
    assert stored_state(server, table).record.actions[0][:2] == (0, line_up)


def test_a_table_keeps_the_pack_that_it_began_with(server, client):
    table = copy_rows(server, Table(client))
    [(body,)] = sql(server, "SELECT body FROM packs JOIN tables ON digest = pack_digest WHERE id = ?", table.id)
    pack = json.loads(body)
    pack["deck"][0]["title"] = "An older title"
    sql(server, "INSERT INTO packs (digest, body) VALUES (?, ?)", table.id, json.dumps(pack))
    sql(server, "UPDATE tables SET pack_digest = id WHERE id = ?", table.id)
    table.choose_teams()
    assert client.get(f"/api/page/tables/{table.id}/catalogue").json()["decks"][0]["title"] == "An older title"
