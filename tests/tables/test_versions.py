"""A move names the version that it answers."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from table_client import Table, problem


def first_move(table, seat):
    seen = table.seen(seat)
    return seat, seen["version"], seen["actions"][0]["id"]


def test_a_move_is_answered_with_the_table_as_it_then_stands(client):
    table = Table(client)
    answer = table.post(*first_move(table, 1))
    assert answer.status_code == 200
    assert answer.content == table.get(1).content
    assert (answer.json()["version"], answer.json()["waiting"]) == (1, [0])


@pytest.mark.parametrize("game", ["smash-masters", "squad-high"])
def test_a_double_click_plays_once(client, game):
    table = Table(client, game=game)
    for _ in range(12):
        move = first_move(table, table.seen()["waiting"][0])
        with ThreadPoolExecutor(3) as pool:
            clicks = [pool.submit(table.post, *move) for _ in range(3)]
        assert sorted(click.result().status_code for click in clicks) == [200, 409, 409]
        assert table.seen()["version"] == move[1] + 1
        if table.seen()["outcome"]:
            break


def test_a_simultaneous_choice_ends_nobody_elses_decision(client):
    table = Table(client, ["human"] * 3)
    moves = [first_move(table, seat) for seat in (2, 0, 1)]
    assert [table.post(*move).status_code for move in moves] == [200] * 3
    assert table.seen()["view"]["prompt"] != "team"


def test_eight_choices_at_the_same_moment_all_land(client):
    table = Table(client, ["human"] * 8)
    moves = [first_move(table, seat) for seat in range(8)]
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda move: table.post(*move), moves))
    assert sorted(answer.json()["version"] for answer in answers) == list(range(1, 9))


def test_the_bots_choices_do_not_make_a_persons_stale(client):
    table = Table(client, ["normal", "human", "random"], seed=1)
    assert table.settled()["version"] == 2
    assert table.post(1, 0, table.seen(1)["actions"][0]["id"]).status_code == 200


def test_a_choice_cannot_be_made_twice(client):
    table = Table(client)
    seat, version, action = first_move(table, 0)
    assert table.post(seat, version, action).status_code == 200
    problem(table.post(seat, version, action + 1), 409)
    assert "chosen" in problem(table.post(seat, version + 1, action + 1), 422)


def test_a_move_for_a_decision_that_has_passed_is_stale_even_if_it_is_legal_now(client):
    table = Table(client)
    table.choose_teams()
    table.move(table.seen()["waiting"][0], max)
    seat, version, action = first_move(table, table.seen()["waiting"][0])
    before = table.answers()
    for other in (0, version - 1, version + 1, 10**30):
        problem(table.post(seat, other, action), 409)
    assert table.answers() == before
    assert table.post(seat, version, action).status_code == 200


def test_an_illegal_move_gets_422_with_the_reason(client):
    table = Table(client)
    seat, version, action = first_move(table, table.choose_teams()["waiting"][0])
    before = table.answers()
    assert "not your move" in problem(table.post(1 - seat, version, action), 422)
    legal = {move["id"] for move in table.seen(seat)["actions"]}
    for illegal in {0, 1, 60, max(legal) + 1, -1, 2**63, 10**400} - legal:
        assert problem(table.post(seat, version, illegal, say="Unheard"), 422)
    assert table.answers() == before
