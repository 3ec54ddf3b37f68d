"""A player's history, and their rating."""

import random
from contextlib import closing
from dataclasses import replace

import pytest
from serving import Server
from table_client import HOST, Player, Table, open_table, sql

import capetable
from capetable import bots
from capetable.players import ratings
from capetable.players.ratings import NEWCOMER, RatedGame, Rival
from capetable.server.storage.database import open_database
from capetable.server.storage.store import Store
from capetable.tables import play
from capetable.tables.store import OutOfDateError

SMASH = "smash-masters"


def points(player):
    return [each["rating"] for each in player.done("GET", "/api/page/me/rating")["points"]]


def match(client, winner, loser):
    table = open_table(client, SMASH, ["human", "human"])
    for seat, player in enumerate((winner, loser)):
        if player:
            player.keep(table, seat)
    table.done(1, "concede")
    return table


def against(level, place, rivals=1):
    bot = ratings.starting_skill(level)
    return RatedGame("t", SMASH, 0, place, [Rival(*bot, each) for each in range(rivals + 1) if each != place])


@pytest.mark.parametrize(("level", "rate"), [("easy", 0.26), ("normal", 0.5), ("hard", 0.81)])
def test_someone_who_does_as_well_as_a_bot_comes_to_its_rating(level, rate):
    rng = random.Random(1)
    steps = ratings.rate_all(against("normal", int(rng.random() >= rate)) for _ in range(3000))
    later = [skill.mu for _, skill in steps][100:]
    assert sum(later) / len(later) == pytest.approx(ratings.BOT_RATINGS[level], abs=25)


def test_every_level_is_an_anchor_and_coming_last_never_gains():
    assert list(ratings.BOT_RATINGS) == list(bots.LEVELS)
    for level in bots.LEVELS:
        for rivals in (1, 3, 7):
            first, last = (ratings.after(NEWCOMER, against(level, place, rivals)).mu for place in (0, rivals))
            assert last < NEWCOMER.mu < first


def test_places_follow_the_order_of_going_out():
    state = capetable.game(SMASH).new(4, 1)
    for seat in (2, 0, 3):
        state.concede(seat)
    assert state.game.places(state) == [2, 0, 3, 1]


def test_a_game_between_people_moves_both_ratings_and_enters_both_histories(client):
    ann, max_ = Player(client), Player(client, "Max")
    table = match(client, ann, max_)
    [won], [lost] = points(ann), points(max_)
    assert won - 1500 == 1500 - lost > 0
    [game] = max_.done("GET", "/api/page/me/history")["games"]
    assert (game["table"]["id"], game["seats"], game["played_with"]["Deck"][:3]) == (table.id, [1], "B: ")


def test_someone_alone_has_a_rating_and_deleting_the_table_leaves_it(client):
    player = Player(client)
    made = player.done("POST", "/api/tables", game=SMASH, seats=["human", "easy"])["id"]
    player.done("POST", f"/api/tables/{made}/seats", name="Ann")
    player.done("POST", f"/api/page/tables/{made}/concede", on=True)
    [rating] = points(player)
    assert rating < 1500
    player.done("DELETE", f"/api/tables/{made}")
    assert points(player) == [rating]


def test_practice_a_team_game_and_a_game_against_oneself_are_in_the_history_but_not_rated(server, client):
    player = Player(client)
    seeded, team = Table(client, ["human", "normal"], seed=1), Table(client, ["human"], game="squad-high")
    for table in (seeded, team):
        player.keep(table, 0, HOST)
        table.done(0, "concede")
    match(client, player, player)
    # As a game that ended under the first release.
    sql(server, "UPDATE tables SET played_with = NULL WHERE id = ?", team.id)
    games = {each["table"]["id"]: each["played_with"] for each in player.done("GET", "/api/page/me/history")["games"]}
    assert (points(player), len(games), list(games[team.id])) == ([], 3, ["Power", "Difficulty"])


def test_a_shared_device_costs_a_friend_no_rating(client):
    table, shared, friend = open_table(client, SMASH, ["human"] * 3), Player(client), Player(client, "Max")
    shared.keep(table, 0, 1)
    friend.keep(table, 2)
    for seat in (0, 1):
        table.done(seat, "concede")
    assert (points(shared), len(points(friend))) == ([], 1)


def test_a_seat_is_rated_for_its_first_holder_alone(client):
    table, ann, friend = open_table(client, SMASH, ["human", "human"]), Player(client), Player(client, "Max")
    for player in (ann, friend):
        player.keep(table, 0)
    table.done(1, "concede")
    assert (len(points(ann)), points(friend)) == (1, [])


def test_merged_profiles_are_rated_as_one_without_their_games_against_each_other(server, client):
    ann, annie, twin = (Player(client) for _ in range(3))
    match(client, ann, None)
    match(client, None, annie)
    sql(server, "UPDATE ratings SET ended = ended + 5 WHERE player_id = ?", annie.id)
    match(client, ann, annie)
    annie.done("POST", "/api/players/recover", recovery_code=ann.recovery_code)
    client.cookies.clear()
    match(client, twin, None)
    match(client, None, twin)
    assert points(ann) == points(twin)


def test_a_result_is_stored_with_its_last_move_or_not_at_all(database):
    with Server(database.where) as server, server.client() as client:
        ann, table = Player(client), open_table(client, SMASH, ["human", "human"])
        ann.keep(table, 0)
        database.fail_on("INSERT", "ratings")
        assert table.do(1, "concede").status_code == 503
        assert (table.seen()["outcome"], points(ann)) == (None, [])
        database.stop_failing()
        server.kill()
        with closing(Store(open_database(database.where))) as store:
            before = store.load(table.id)
            change = before, replace(play.concede(before, 1, True), stamp=before.stamp + 1)
            store.save_all([change])
            # As if the server had never heard that the first write was stored.
            with pytest.raises(OutOfDateError):
                store.save_all([change])
        server.start()
        assert (table.seen()["outcome"]["winners"], len(points(ann))) == ([0], 1)


@pytest.mark.parametrize("seed", range(20))
def test_the_winners_and_only_they_come_first_unless_nobody_wins(seed):
    state, rng = capetable.game(SMASH).new(2 + seed % 3, seed), random.Random(seed)
    while state.outcome is None:
        state.apply(seat := state.waiting[0], rng.choice(state.legal_actions(seat)))
    first = [seat for seat, place in enumerate(state.game.places(state)) if place == 0]
    assert first == state.outcome.winners if state.outcome.winners else len(first) > 1
