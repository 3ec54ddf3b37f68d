"""Every byte that a seat or a spectator is sent comes from its own view and log."""

import json
import random
from dataclasses import replace

import pytest
from contract.playing import CASES, moments, played
from contract.profiles.smash_masters import change_secrets, custom_deck
from server.tables import Table, copy_rows, sql, stored_state
from serving import PATIENCE

from capetable.core.events import EVERYONE
from capetable.server.live import LONGEST_PAUSE, pause
from capetable.server.store import Seat, StoredTable


def with_other_secrets(server, table, seat, rng):
    save = json.loads(change_secrets(stored_state(server, table), seat, rng).to_json())
    twin = copy_rows(server, table)
    marks = [before for _, _, before in save["actions"]] + [len(save["events"])]
    columns = [json.dumps(part) for part in (save["options"], save["snapshot"], save["events"][: marks[0]])]
    statement = "UPDATE tables SET options = ?, snapshot = ?, opening_events = ?, seed = ? WHERE id = ?"
    sql(server, statement, *columns, save["seed"], twin.id)
    for number in range(1, len(marks)):
        events = json.dumps(save["events"][marks[number - 1] : marks[number]])
        sql(server, "UPDATE moves SET events = ? WHERE table_id = ? AND number = ?", events, twin.id, number)
    return twin


def every_byte(table, seat):
    client, headers, version = table.client, table.headers(seat), table.seen()["version"]
    legal = {action["id"] for action in table.seen(seat)["actions"]}
    responses = [
        table.get(seat),
        table.get(seat, log_from=4),
        client.get(f"{table.path}/record", headers=headers),
        client.get(f"/api/page/tables/{table.id}/summary", headers=headers),
        client.get(f"/api/page/tables/{table.id}/catalogue", headers=headers),
        *(table.post(seat, version, action) for action in range(0, 5000, 613) if action not in legal),
    ]
    with table.socket() as socket:
        socket.send(json.dumps({"token": table.tokens.get(seat)}))
        sent = [socket.recv(PATIENCE)]
    sent += [f"{response.status_code} {sorted(response.headers)} {response.text}" for response in responses]
    return [text.replace(table.id, "ID") for text in sent]


def test_other_secrets_change_no_byte(server, client):
    rng = random.Random(1)
    table = Table(client, ["human"] * 3, decks=["A", custom_deck(1), custom_deck(2)])
    for version in (1, 4, 10):
        table.play(lambda seen, version=version: seen["version"] >= version)
        for seat in (0, 1, None):
            twin = with_other_secrets(server, table, seat, rng)
            assert every_byte(twin, seat) == every_byte(table, seat)
            assert twin.seen(2)["view"] != table.seen(2)["view"]


def test_a_choice_of_team_stays_secret_until_all_have_chosen(server, client):
    table = Table(client)
    twin = copy_rows(server, table)
    table.move(0, min)
    twin.move(0, max)
    for seat in (1, None):
        assert {**table.seen(seat), "id": "", "updated": 0} == {**twin.seen(seat), "id": "", "updated": 0}


def at_a_table(state, pace="normal"):
    seats = (Seat("normal", "Bot"),) * state.players
    return StoredTable("id", pace, "", seats, state, len(state.record.actions), (0,) * state.players, 0)


@pytest.mark.parametrize("case", [case for case in CASES if case.number == 0][::5], ids=str)
def test_a_bots_pause_depends_on_open_information_alone(case):
    pauses = set()
    for state in moments(case):
        table = at_a_table(state)
        other = case.profile.change_secrets(state, None, case.rng())
        assert pause(at_a_table(other)) == pause(table) <= LONGEST_PAUSE
        # Nor on how much happened in secret.
        other.record.events += [event for event in played(case)[1].record.events if event[0] != EVERYONE][:3]
        assert pause(at_a_table(other)) == pause(table)
        assert pause(replace(table, pace="instant")) == 0
        pauses.add(pause(table))
    assert max(pauses) > 0
