"""A game that had help, or whose deal was known, is practice, and does not count for ratings."""

import pytest
from table_client import HOST, Table, copy_rows, open_table, problem


@pytest.mark.parametrize(("game", "rated"), [("smash-masters", True), ("squad-high", False)])
def test_a_game_counts_unless_it_is_co_operative(client, game, rated):
    seen = Table(client, game=game).seen()
    assert (seen["rated"], seen["practice"]) == (rated, [])


def test_a_hint_that_is_given_makes_it_practice_and_an_undo_does_not(server, client):
    table = Table(client)
    table.done(0, "undo", version=table.move(0)["version"])
    problem(client.post(f"{table.path}/hint", json={"version": 0}, headers=table.headers(0)), 409)
    assert table.seen()["practice"] == []
    for seat in (0, 1):
        assert client.post(f"{table.path}/hint", json={"version": 2}, headers=table.headers(seat)).is_success
    assert copy_rows(server, table).seen()["practice"] == ["hints"]
    assert table.listing(0)["table"]["practice"] == ["hints"]


def test_a_chosen_seed_is_practice_until_the_cards_are_dealt_afresh(client):
    table = Table(client, ["human", "normal"], sit=False, seed=3)
    assert table.seen()["practice"] == ["seed"]
    table.done(HOST, "seats")
    assert table.seen()["practice"] == []


def test_a_game_played_on_from_a_replay_is_practice_and_a_rematch_is_not(client):
    table = open_table(client, "smash-masters", ["human", "normal"], seed=3)
    table.choose_teams()
    table.done(0, "concede")
    table.until(lambda seen: seen["outcome"])
    made = table.done(None, "play-on", step=0, seat=0), table.done(0, "rematch")
    assert [Table.found(client, each["id"], {}).seen()["practice"] for each in made] == [["played on"], []]
