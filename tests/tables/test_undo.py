"""A move can be taken back until something is drawn, rolled, revealed or answered."""

import json
import random

import pytest
from table_client import HOST, Table, copy_rows, problem, received, sql, stored_state

SAME = ("view", "actions", "controls", "log", "waiting")


def game_of(seen):
    return [seen[key] for key in SAME]


@pytest.mark.parametrize("game", ["smash-masters", "squad-high"])
def test_every_move_can_be_taken_back_whole_or_not_at_all(server, client, game):
    table, rng, undone, refused = Table(client, game=game), random.Random(2), 0, 0
    while undone < 4 or refused < 4:
        seat = table.seen()["waiting"][0]
        before, stored = [table.seen(each) for each in (0, 1)], stored_state(server, table)
        after = table.move(seat, rng.choice)
        version, moved = after["version"], stored_state(server, table)
        assert not table.seen(1 - seat)["can_undo"]
        problem(table.do(1 - seat, "undo", version=version), 409)
        if not after["can_undo"]:
            assert "drawn, rolled, revealed or answered" in problem(table.do(seat, "undo", version=version), 409)
            assert moved.revealed_since(stored)
            refused += 1
            continue
        assert moved.snapshot()["dice"] == stored.snapshot()["dice"]
        assert table.done(seat, "undo", version=version)["version"] == version + 1
        assert [game_of(table.seen(each)) for each in (0, 1)] == [game_of(seen) for seen in before]
        assert stored_state(server, table).to_json() == stored.to_json()
        table.move(seat, lambda _, moved=moved: moved.record.actions[-1][1])
        undone += 1


def test_an_answer_settles_a_move_even_if_it_is_taken_back_in_turn(client):
    table = Table(client, ["human"] * 3)
    assert table.move(0)["can_undo"]
    table.done(1, "undo", version=table.move(1)["version"])
    assert not table.seen(0)["can_undo"]
    problem(table.do(0, "undo", version=table.seen()["version"]), 409)


def test_a_double_click_takes_back_one_move_and_a_move_from_before_it_is_stale(client):
    table = Table(client)
    action = table.seen(0)["actions"][0]["id"]
    table.post(0, 0, action)
    assert [table.do(0, "undo", version=1).status_code for _ in range(2)] == [200, 409]
    problem(table.post(0, 0, action), 409)
    # The other player's choice, made meanwhile, still lands.
    assert table.post(1, 0, action).status_code == 200


def test_a_socket_gets_its_log_afresh_and_the_words_said_go_too(client):
    table = Table(client)
    with table.socket() as socket:
        socket.send(json.dumps({"token": table.tokens[1], "log_from": 0}))
        first = received(socket)
        table.post(0, 0, table.seen(0)["actions"][0]["id"], say="Oops")
        assert received(socket)["log_from"] == len(first["log"])
        table.done(0, "undo", version=1)
        pushed = received(socket)
    assert (pushed["undos"], pushed["log_from"], pushed["log"]) == (1, 0, first["log"])


def test_it_outlives_a_restart_and_damage_to_it_costs_no_move(server, client):
    table = Table(client)
    table.move(0)
    reopened, damaged = copy_rows(server, table), copy_rows(server, table)
    reopened.done(0, "undo", version=1)
    assert reopened.seen()["waiting"] == [0, 1]
    sql(server, "UPDATE tables SET earlier = '[{}]' WHERE id = ?", damaged.id)
    assert "stands" in problem(damaged.do(0, "undo", version=1), 409)
    assert damaged.move(1)["version"] == 2


@pytest.mark.parametrize("game", ["smash-masters", "squad-high"])
def test_moving_and_undoing_wins_no_time(server, client, game):
    table = Table(client, game=game)
    table.done(HOST, "settings", "PATCH", timer=600)
    table = copy_rows(server, table)
    sql(server, "UPDATE tables SET since = since - 100 WHERE id = ?", table.id)
    while not (after := table.move(seat := (before := table.seen())["waiting"][0]))["can_undo"]:
        table = copy_rows(server, table)
        sql(server, "UPDATE tables SET since = since - 100 WHERE id = ?", table.id)
    late = copy_rows(server, table)
    table.done(seat, "undo", version=after["version"])
    assert table.seen()["since"] == before["since"]

    clock = before["since"] - 600
    sql(server, "UPDATE tables SET earlier = json_set(earlier, '$[0].clock', ?) WHERE id = ?", clock, late.id)
    assert "run out" in problem(late.do(seat, "undo", version=after["version"]), 409)
    late.done(HOST, "settings", "PATCH", timer=None)
    late.done(seat, "undo", version=after["version"])
