"""Every byte that a seat or a spectator is sent comes from its own view and log."""

import random
from dataclasses import replace

import pytest
from contract.playing import CASES, moments, played
from contract.profiles.smash_masters import custom_deck
from table_client import Table, copy_rows, every_byte, with_other_secrets

from capetable.core.events import EVERYONE
from capetable.tables.pauses import pause
from capetable.tables.table import Seat, StoredTable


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
    seats = (Seat("human", "Ann"), *[Seat("normal", "Bot")] * (state.players - 1))
    return StoredTable("id", "code", "", seats, state, pace, version=len(state.record.actions))


@pytest.mark.parametrize("case", [case for case in CASES if case.number == 0][::5], ids=str)
def test_a_bots_pause_depends_on_open_information_alone(case):
    pauses = set()
    for state in moments(case):
        table = at_a_table(state)
        other = case.profile.change_secrets(state, None, case.rng())
        assert pause(at_a_table(other)) == pause(table) <= 4
        # Nor on how much happened in secret.
        other.record.events += [event for event in played(case)[1].record.events if event[0] != EVERYONE][:3]
        assert pause(at_a_table(other)) == pause(table)
        assert pause(replace(table, pace="instant")) == 0
        pauses.add(pause(table))
    assert max(pauses) > 0
