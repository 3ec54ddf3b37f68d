"""The open decision's time: nothing that a player does wins more, and nothing that the host does takes any away."""

import random
import time
from dataclasses import replace

import pytest
from squad_table import stage
from table_client import HOST, Table, copy_rows, sql

import capetable
from capetable.tables import lobby, play, timer
from capetable.tables.table import Seat, StoredTable, now

DAYS_3 = 3 * 86400
GAMES = ["smash-masters", "squad-high"]


def waiting_for(seconds, game="smash-masters", timer=600):
    seats = (Seat("human", "Ann", "ann"), Seat("human", "Max", "max"))
    state = lobby.deal(capetable.game(game), seats, {}, 1)
    return StoredTable("id", "code", "", seats, state, timer=timer, since=now() - seconds)


@pytest.mark.parametrize("game", GAMES)
def test_leaving_and_coming_back_wins_no_time_at_any_decision(game):
    table, rng, checked = waiting_for(0, game), random.Random(1), 0
    while table.waiting and checked < 150:
        table = replace(table, since=now() - 100)
        seat = table.waiting[0]
        back = play.set_away(play.set_away(table, seat, True), seat, False)
        # At a Meetup the bot has answered at once, and that is a decision made.
        if len(back.state.record.events) == len(table.state.record.events):
            assert back.deadline == table.deadline
            checked += 1
        table = play.move(table, seat, table.version, rng.choice(table.state.legal_actions(seat)))
    assert checked > 20


def test_asking_a_bot_to_take_a_task_wins_no_time():
    state = stage(time="afternoon", crimes=["Theft"], people=[0]).state
    table = before = replace(waiting_for(100), seats=(Seat("human", "Ann"), Seat("normal", "Gizmo")), state=state)
    while free := [move["id"] for move in table.state.view(0).moves() if move.get("free")]:
        table = play.move(table, 0, table.version, free[0])
    assert (table.version >= 2, table.deadline) == (True, before.deadline)


@pytest.mark.parametrize("through", [[30], [None, 30], [60, 30]])
def test_a_shorter_timer_starts_with_the_next_decision(through):
    before = table = waiting_for(1000, timer=DAYS_3)
    for seconds in through:
        table = timer.set_timer(table, seconds, 0)
    assert table.deadline == before.deadline
    assert table.messages[-1]["text"] == "set the turn timer to 30 seconds, from the next decision on"
    for seat in (0, 1):
        table = play.move(table, seat, table.version, table.state.legal_actions(seat)[0])
    assert table.deadline == table.since + 30 <= now() + 30


def test_a_longer_timer_counts_at_once_and_a_new_one_gives_its_whole_time():
    table = waiting_for(100)
    assert timer.set_timer(table, 3600, 0).deadline == table.since + 3600
    started = now()
    assert started + 30 <= timer.set_timer(waiting_for(1000, timer=None), 30, 0).deadline <= now() + 30


def test_a_move_taken_back_keeps_the_time_that_its_decision_had():
    before = waiting_for(1000, timer=DAYS_3)
    table = play.move(timer.set_timer(before, 30, 0), 0, 0, before.state.legal_actions(0)[0])
    assert play.undo(table, 0, table.version).deadline == before.deadline


def test_everyone_is_told_of_a_new_timer_and_the_open_decision_keeps_its_time_on_disk(server, client):
    table = Table(client)
    table.done(HOST, "settings", "PATCH", timer=DAYS_3)
    deadline = table.seen()["deadline"]
    table.done(HOST, "settings", "PATCH", timer=30)
    stored = copy_rows(server, table)
    assert (stored.seen()["timer"], stored.seen()["deadline"]) == (30, deadline)
    stored.done(HOST, "settings", "PATCH", timer=None)
    with stored.room(1) as socket:
        assert [f"{each['name']} {each['text']}" for each in socket.first_update["messages"]] == [
            "The host set the turn timer to 3 days",
            "The host set the turn timer to 30 seconds, from the next decision on",
            "The host switched the turn timer off",
        ]
    assert stored.seen()["deadline"] is None


@pytest.mark.slow
def test_after_a_restart_the_table_shows_the_time_that_the_server_grants(own_server, own_client):
    table = Table(own_client)
    table.done(HOST, "settings", "PATCH", timer=300)
    own_server.kill()
    sql(own_server, "UPDATE tables SET since = since - 1000")
    stopped = int(time.time())
    own_server.start()
    seen = table.seen()
    assert seen["version"] == 0
    assert stopped + 60 <= seen["deadline"] <= time.time() + 60
