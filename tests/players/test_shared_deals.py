"""“Can you beat this?”: a finished game against bots, sent to a friend."""

import time

import pytest
from deals import play_out, table_of
from table_client import HOST, Player, Table, problem


def sent(client, game="smash-masters", finish=lambda table: table.done(0, "concede"), **options):
    ann, table = Player(client), Table(client, ["human", "normal"], game=game, **options)
    ann.keep(table, 0, HOST)
    finish(table)
    return ann, table, f"/api/page/deals/{ann.done('POST', f'{table.page}/share')['key']}"


def try_at(player, deal):
    return table_of(player, player.done("POST", f"{deal}?pace=instant")["id"])


@pytest.mark.slow
@pytest.mark.parametrize("game", ["smash-masters", "squad-high"])
def test_a_friend_who_plays_alike_has_the_same_game_and_sees_both_results(client, game):
    _, table, deal = sent(client, game, play_out)
    friend = Player(client, "Max")
    before = friend.call("GET", deal)
    assert table.id not in before.text
    assert (before.json()["to_beat"]["name"], before.json()["to_beat"]["score_lines"]) == ("Ann", [])
    own = try_at(friend, deal)
    # Of equal scores the earlier is listed first, and the server's times are whole seconds.
    time.sleep(1)
    play_out(own)
    assert client.get(f"{own.path}/record").json() == client.get(f"{table.path}/record").json()
    after = friend.done("GET", deal)
    assert after["mine"]["score_lines"] == after["to_beat"]["score_lines"] != []
    assert [(each["name"], each["rank"]) for each in after["entries"]] == [("Ann", 1), ("Max", 1)]


def test_each_has_one_try_and_the_link_is_the_same_whoever_sends_it(client):
    ann, table, deal = sent(client, seed=3)
    assert try_at(ann, deal).id == table.id
    friend = Player(client, "Max")
    own = try_at(friend, deal)
    assert not own.seen(0)["hints"]
    own.done(0, "concede")
    assert try_at(friend, deal).id == own.id
    for player, each in ((ann, table), (friend, own)):
        assert deal.endswith(player.done("POST", f"{each.page}/share")["key"])
    assert [each["practice"] for each in ann.done("GET", deal)["entries"] if each["mine"]] == [True]


def test_the_link_lasts_while_any_of_its_games_is_stored(client):
    _, table, deal = sent(client)
    own = try_at(Player(client, "Max"), deal)
    own.done(0, "concede")
    assert table.delete(HOST).status_code == 204
    assert client.get(deal).json()["to_beat"]["name"] == "Max"
    assert own.delete(0).status_code == 204
    for path in (deal, "/api/page/deals/%00"):
        assert "no deal" in problem(client.get(path), 404)


def test_only_ones_own_finished_game_among_bots_is_sent(client):
    ann, playing, friends = Player(client), Table(client, ["human", "normal"]), Table(client)
    friends.done(0, "concede")
    problem(ann.call("POST", f"{friends.page}/share"), 403)
    for table in (playing, friends):
        ann.keep(table, 0)
        assert "finished game of one person" in problem(ann.call("POST", f"{table.page}/share"), 409)
