"""The bots' pauses go to what touches a person at the table."""

import pytest

import capetable
from capetable.core.state import seen_by
from capetable.tables.pauses import pause
from capetable.tables.table import Seat, StoredTable


@pytest.mark.parametrize("name", ["smash-masters", "squad-high"])
def test_a_person_waits_in_full_for_what_names_them_and_far_less_in_all(name):
    game = capetable.game(name)
    state, bot = game.new(4, 1), capetable.bot("normal", game, 1)
    bots = (Seat("normal", "Bot"),) * 4
    watched = StoredTable("id", "code", "", bots, state)
    played = StoredTable("id", "code", "", (Seat("human", "Ann"), *bots[1:]), state)
    totals, touched = [0.0, 0.0], 0
    while state.waiting:
        seat, seen = state.waiting[0], len(seen_by(None, state.record.events))
        state.apply(seat, bot.choose(state.view(seat)))
        assert pause(watched) == state.time_to_watch()
        if seat != 0 and any("Player 1" in event["text"] for event in state.log(None, seen)):
            assert pause(played) == pause(watched)
            touched += 1
        totals = [totals[0] + pause(played), totals[1] + pause(watched)]
    assert touched
    assert totals[0] < 0.7 * totals[1]
