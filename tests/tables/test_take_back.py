"""Taking a decision back across draws and others' moves: at once against bots, and by consent among people."""

import random
from dataclasses import replace

import pytest
from table_client import HOST, Table, copy_rows, problem, sql, stored_state

import capetable
from capetable.core.replay import Replay
from capetable.tables import play, take_back
from capetable.tables.table import RefusedError, Seat, StoredTable, now

GAMES = ["smash-masters", "squad-high"]


def ask(table, seat=0):
    seen = table.seen(seat)
    return table.do(seat, "take-back", version=seen["version"], undos=seen["undos"])


def answer(table, seat, agree=True, asker=0):
    return table.do(seat, "take-back/answer", version=table.seen()["version"], asker=asker, agree=agree)


def after_a_draw(client, people=2):
    """Seat 0 has made a move that no undo takes back. Returns the table, and what each seat saw before it."""
    table = Table(client, ["human"] * people)
    table.choose_teams()
    table.play(lambda seen: seen["waiting"] == [0])
    before = views(table)
    assert not table.move(0, max)["can_undo"]
    return table, before


def views(table):
    return [[table.seen(seat)[key] for key in ("view", "actions", "log")] for seat in [*table.tokens, None]]


def alone(state, **fields):
    seats = (Seat("human", "Ann", "hash"), Seat("normal", "Bot"))
    return StoredTable("id", "code", "", seats, state, version=len(state.record.actions), **fields)


@pytest.mark.parametrize("game", GAMES)
def test_alone_each_decision_comes_back_in_turn_with_the_bots_moves_since(server, client, game):
    table, rng, saves = Table(client, ["human", "normal"], game=game, seed=1), random.Random(1), []
    table.settled()
    assert not table.seen(0)["can_take_back"]
    problem(ask(table), 409)
    for _ in range(6):
        saves.append(stored_state(server, table).to_json())
        table.move(0, rng.choice)
        version = table.settled()["version"]
    for undos, save in enumerate(reversed(saves), start=1):
        assert table.seen(0)["can_take_back"]
        assert ask(table).json() == {"version": version + undos}
        assert stored_state(server, table).to_json() == save
    assert [table.seen()[key] for key in ("undos", "practice")] == [6, ["seed", "take-back"]]
    table = copy_rows(server, table)
    table.move(0)
    table.settled()
    replay = Replay(stored_state(server, table))
    assert replay.agreed == replay.last


def test_a_double_click_goes_back_once_and_a_move_from_before_it_is_stale(client):
    table = Table(client, ["human", "normal"], seed=1)
    table.play(lambda seen: seen["version"] > 6)
    seen = table.seen(0)
    assert [table.do(0, "take-back", version=seen["version"], undos=0).status_code for _ in range(2)] == [200, 409]
    problem(table.post(0, seen["version"], table.seen(0)["actions"][0]["id"]), 409)


def test_among_people_it_needs_everyone_and_outlives_a_restart(server, client):
    table, before = after_a_draw(client, 3)
    after = views(table)
    ask(table).raise_for_status()
    problem(ask(table, 1), 409)
    problem(answer(table, 0), 403)
    problem(answer(table, None), 401)
    answer(table, 1).raise_for_status()
    table = copy_rows(server, table)
    assert (table.seen()["take_back"], table.seen()["practice"]) == ({"seat": 0, "moves": 1, "waiting": [2]}, [])
    assert views(table) == after
    answer(table, 2).raise_for_status()
    assert views(table) == before
    assert (table.seen()["take_back"], table.seen()["practice"]) == (None, ["take-back"])


def test_a_request_ends_when_refused_withdrawn_or_overtaken_and_cannot_be_repeated_without_end(client):
    table, _ = after_a_draw(client)
    deadline = table.done(HOST, "settings", "PATCH", timer=600) or table.seen()["deadline"]
    for seat in (1, 0):
        ask(table).raise_for_status()
        answer(table, seat, agree=False).raise_for_status()
        problem(answer(table, 1), 409)
    ask(table).raise_for_status()
    assert table.seen()["deadline"] == deadline
    table.move(table.seen()["waiting"][0])
    problem(answer(table, 1), 409)
    assert [table.seen()[key] for key in ("take_back", "undos", "practice")] == [None, 0, []]
    assert [ask(table).status_code for _ in range(3)] == [200, 409, 429]


def test_somebody_for_whom_a_bot_plays_must_still_agree(client):
    table, _ = after_a_draw(client)
    table.done(1, "seats/1/away")
    table.until(lambda seen: seen["waiting"] == [0])
    ask(table).raise_for_status()
    assert table.seen()["take_back"]["waiting"] == [1]


def test_a_switch_made_since_stays_and_is_stored_in_its_new_place(server, client):
    table, _ = after_a_draw(client)
    name = table.seen(1)["view"]["switches"][0]["card"]
    table.done(1, "switches", "PUT", name=name, on=False)
    ask(table).raise_for_status()
    answer(table, 1).raise_for_status()
    assert table.seen(1)["view"]["switches"][0] == {"card": name, "on": False}
    assert views(copy_rows(server, table)) == views(table)


def test_a_concession_and_a_result_stand(client):
    table, _ = after_a_draw(client, 3)
    table.done(2, "concede")
    assert "concession" in problem(ask(table), 409)
    table.done(1, "concede")
    table.play()
    assert "over" in problem(ask(table), 409)


def test_a_record_that_cannot_be_played_again_is_refused_and_the_game_goes_on(server, client):
    table = copy_rows(server, after_a_draw(client)[0])
    sql(server, "UPDATE tables SET seed = '2' WHERE id = ?", table.id)
    assert "cannot be rebuilt" in problem(ask(table), 409)
    assert table.move(table.seen()["waiting"][0])["take_back"] is None


def test_alone_it_wins_no_time_and_cannot_hold_the_timer_off_for_ever():
    state = capetable.game("smash-masters").new(2, 1)
    while len(state.record.actions) < 6 or state.waiting != [0]:
        state.apply(state.waiting[0], state.legal_actions(state.waiting[0])[0])
    table = alone(state, timer=60, since=now() - 50)
    assert take_back.ask(table, 0, table.version, 0).deadline == table.deadline
    with pytest.raises(RefusedError, match="With a turn timer"):
        take_back.ask(replace(table, undos=100), 0, table.version, 100)


def test_it_goes_back_past_a_hit_that_the_table_would_take_again():
    table, rng = alone(capetable.game("smash-masters").new(2, 1)).with_seat(0, take_hits="always"), random.Random(1)
    while (actions := table.state.legal_actions(seat := table.waiting[0])) != [table.state.view(0).hit()]:
        if seat == 0:
            last_decision = table.state
        table = play.move_for(table, seat, table.version, rng.choice(actions))
    table = play.move_for(table, 0, table.version, actions[0])
    assert take_back.ask(table, 0, table.version, 0).state.to_json() == last_decision.to_json()
