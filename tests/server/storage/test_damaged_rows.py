"""Tables whose rows are damaged."""

import pytest
from table_client import Player, Table, copy_rows, problem, received, sql
from websockets.exceptions import ConnectionClosed


@pytest.fixture(scope="module")
def healthy(client):
    table = Table(client)
    table.play(lambda seen: seen["version"] >= 4)
    return table


DAMAGE = [
    "UPDATE tables SET snapshot = substr(snapshot, 1, 100) WHERE id = ?",
    "UPDATE tables SET snapshot = '{}' WHERE id = ?",
    "UPDATE tables SET snapshot = x'fffe00' WHERE id = ?",
    "UPDATE tables SET snapshot = json_set(snapshot, '$.table.asked', 5) WHERE id = ?",
    "UPDATE tables SET snapshot = json_set(snapshot, '$.secrets[0].hand[0]', 999) WHERE id = ?",
    "UPDATE tables SET game = 'chess' WHERE id = ?",
    "UPDATE tables SET pace = 'fast' WHERE id = ?",
    "UPDATE tables SET seed = 'seven' WHERE id = ?",
    "UPDATE tables SET options = '[]' WHERE id = ?",
    "UPDATE tables SET opening_events = '7' WHERE id = ?",
    "UPDATE tables SET pack_digest = 'lost' WHERE id = ?",
    "UPDATE tables SET version = 'four' WHERE id = ?",
    "UPDATE tables SET fresh_from = '[]' WHERE id = ?",
    "UPDATE tables SET fresh_from = '[99, 99]' WHERE id = ?",
    "UPDATE tables SET updated = x'ff' WHERE id = ?",
    "UPDATE tables SET earlier = '7' WHERE id = ?",
    "UPDATE tables SET timer = 'soon' WHERE id = ?",
    "UPDATE tables SET stamp = -1 WHERE id = ?",
    "UPDATE tables SET move_count = 2 WHERE id = ?",
    "UPDATE tables SET seed = CAST(x'fffe' AS TEXT) WHERE id = ?",
    "INSERT INTO messages VALUES (?, 1, 'shout', 0, 'Ann', 'Hello', 0, NULL)",
    "UPDATE seats SET take_hits = 'gladly' WHERE table_id = ?",
    "UPDATE seats SET name = CAST(x'fffe' AS TEXT) WHERE table_id = ?",
    "UPDATE seats SET kind = 'wizard' WHERE table_id = ?",
    "UPDATE seats SET name = x'ff' WHERE table_id = ?",
    "UPDATE seats SET seat = seat + 5 WHERE table_id = ?",
    "DELETE FROM seats WHERE table_id = ? AND seat = 1",
    "UPDATE moves SET events = '[[-1, \"exploded\"]]' WHERE table_id = ?",
    "UPDATE moves SET events = '[[1, \"drew\", 0, 999]]' WHERE table_id = ?",
    "UPDATE moves SET number = number + 10 WHERE table_id = ?",
    "DELETE FROM moves WHERE table_id = ? AND number = 2",
    "DELETE FROM moves WHERE table_id = ? AND number = 4",
]


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_table_is_set_aside_and_the_others_open(server, healthy, damage):
    damaged, whole = copy_rows(server, healthy), copy_rows(server, healthy)
    sql(server, damage, damaged.id)
    for response in (damaged.get(), damaged.get(0), damaged.sit("Ann"), damaged.post(0, 4, 0)):
        assert (
            problem(response, 503) == "This table's save is damaged, and cannot be opened. Other tables are unharmed."
        )
    with damaged.socket() as socket:
        socket.send("{}")
        with pytest.raises(ConnectionClosed, match="4503"):
            received(socket)
    assert whole.seen(0) == {**healthy.seen(0), "id": whole.id}
    player = Player(healthy.client)
    for table in (damaged, whole):
        player.keep(table, 0)
    listings = [each for each in player.done("GET", "/api/page/listings") if each["id"] in (damaged.id, whole.id)]
    assert {entry["id"]: entry["table"] is None for entry in listings} == {damaged.id: True, whole.id: False}
    assert healthy.client.delete(f"/api/tables/{damaged.id}", headers=damaged.headers(0)).status_code == 204
    problem(damaged.get(), 404)


def test_a_table_from_a_newer_capetable_asks_for_an_upgrade(server, healthy):
    newer = copy_rows(server, healthy)
    sql(server, "UPDATE tables SET format = 99 WHERE id = ?", newer.id)
    assert "Upgrade" in problem(newer.get(), 503)
