"""Switching a passive Power off at a table."""

from table_client import Table, problem

import capetable


def table_in_play(client):
    table = Table(client, state=capetable.game("smash-masters").new(2, seed=1, decks=["A", "B"]))
    table.choose_teams()
    return table


def test_a_switch_does_not_make_the_other_players_move_stale(client):
    table = table_in_play(client)
    [mover] = table.seen()["waiting"]
    seen, other = table.seen(mover), 1 - mover
    name = table.seen(other)["view"]["switches"][0]["card"]
    table.done(other, "switches", "PUT", name=name, on=False)
    assert table.seen(other)["view"]["switches"][0] == {"card": name, "on": False}
    assert table.post(mover, seen["version"], seen["actions"][-1]["id"]).is_success


def test_only_a_seats_own_passive_power_can_be_switched(client):
    table = table_in_play(client)
    version = table.seen()["version"]
    assert "nothing that you can switch" in problem(table.do(0, "switches", "PUT", name="doctor-wizard", on=False), 422)
    assert table.do(None, "switches", "PUT", name="sands-sheriff", on=False).status_code in (401, 403)
    assert table.seen()["version"] == version
