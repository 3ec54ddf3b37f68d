"""Replays over HTTP: frames, record files and playing on."""

import json
import random
from pathlib import Path

import pytest
from recording import bad_files, finished, left_the_script, record_of
from table_client import Table, problem

import capetable

GAMES = ["smash-masters", "squad-high"]
BAD_FILES = bad_files()


def upload(client, record):
    content = record if isinstance(record, bytes) else json.dumps(record)
    made = client.post("/api/page/records", content=content)
    assert made.status_code == 201, made.text
    return made.json()["id"]


def ask(client, table_id, **query):
    return client.get(f"/api/page/tables/{table_id}/replay", params=query)


def frame(client, table_id, **query):
    response = ask(client, table_id, **query)
    assert response.status_code == 200, response.text
    return response.json()


def ask_to_play_on(client, table_id, step, seat=0, bots="normal"):
    return client.post(f"/api/page/tables/{table_id}/play-on", json={"step": step, "seat": seat, "bots": bots})


def play_on(client, table_id, step, seat, bots="normal"):
    made = ask_to_play_on(client, table_id, step, seat, bots)
    assert made.status_code == 201, made.text
    table = Table.found(client, made.json()["id"], {seat: made.json()["token"]})
    settings = f"/api/page/tables/{table.id}/settings"
    assert client.patch(settings, json={"pace": "instant"}, headers=table.headers(seat)).status_code == 204
    return table


def concede(table, seat):
    path = f"/api/page/tables/{table.id}/concede"
    response = table.client.post(path, json={}, headers=table.headers(seat))
    assert response.status_code == 204, response.text


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("sit", [False, True], ids=["lobby", "in play"])
def test_nothing_of_a_game_that_is_not_over_is_replayed_for_anyone(client, game, sit):
    table = Table(client, game=game, sit=sit)
    path = f"/api/page/tables/{table.id}"
    answers = set()
    for token in [None, table.host_token, *table.tokens.values()]:
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        responses = [
            *(client.get(f"{path}/replay", params={"seat": seat}, headers=headers) for seat in ("all", "spectator", 1)),
            client.get(f"{path}/replay", params={"step": 10**6}, headers=headers),
            client.get(f"{path}/record", headers=headers),
            client.post(f"{path}/play-on", json={"step": 0, "seat": 1}, headers=headers),
        ]
        answers |= {(response.status_code, response.content) for response in responses}
    assert answers == {(409, b'{"detail":"This game is not over. Its replay and its record open when it is."}')}


def test_a_player_who_is_out_waits_for_the_others_to_finish(client):
    table = Table(client, seats=("human",) * 3)
    concede(table, 0)
    problem(client.get(f"/api/page/tables/{table.id}/replay", headers=table.headers(0)), 409)
    concede(table, 1)
    assert frame(client, table.id, step=2)["table"]["outcome"]["winners"] == [2]


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_seat_s_frame_is_what_that_seat_was_sent_then(client, game):
    table = Table(client, game=game)
    dice = random.Random(1)
    sent = []
    for _ in range(20):
        sent.append({seat: table.seen(seat) for seat in (0, 1, None)})
        table.move(sent[-1][None]["waiting"][0], dice.choice)
    for seat in (0, 1) if game == "squad-high" else (0,):
        concede(table, seat)
    for step in range(0, 20, 3):
        for seat, then in sent[step].items():
            now = frame(client, table.id, step=step, seat="spectator" if seat is None else seat)["table"]
            assert [now[key] for key in ("view", "log", "waiting", "outcome", "seat")] == [
                then[key] for key in ("view", "log", "waiting", "outcome", "seat")
            ]
            assert (now["actions"], now["controls"]["guides"], now["can_undo"]) == ([], [], False)

    download = client.get(f"/api/page/tables/{table.id}/record")
    assert download.json() == {**client.get(f"{table.path}/record").json(), "names": ["Person 0", "Person 1"]}
    assert capetable.game(game).load(download.content).outcome
    again = frame(client, upload(client, download.content), step=12)["table"]
    assert again["view"] == frame(client, table.id, step=12)["table"]["view"]
    assert [player["name"] for player in again["players"]] == ["Person 0", "Person 1"]


def test_a_frame_has_all_cards_up_unless_a_view_is_named(client):
    state = finished("smash-masters")
    table_id = upload(client, record_of(state))
    end = frame(client, table_id, step=10**6)
    assert end["step"] == end["shown"] == end["last"] == len(state.record.actions)
    assert (end["table"]["view"], end["events"]) == (state.all_cards_up(), len(state.record.events))
    assert frame(client, table_id, step=10**6, log_from=7)["table"]["log"] == end["table"]["log"][7:]
    assert "Field" in json.dumps(frame(client, table_id, step=1)["table"]["controls"])
    assert "Field" not in ask(client, table_id, step=1, seat=1).text


def test_a_bad_frame_is_refused(client):
    table_id = upload(client, record_of(finished("smash-masters")))
    for query in ({"step": -1}, {"step": "x"}, {"seat": "me"}, {"seat": -1}, {"log_from": -1}):
        problem(ask(client, table_id, **query), 422)
    assert "seats 0 to 1" in problem(ask(client, table_id, seat=2), 422)
    problem(ask(client, "nowhere"), 404)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_record_opens_as_an_editor_may_have_saved_it(client, encoding):
    record = record_of(finished("smash-masters"), names=["Zoë", "<b>🦸</b>"])
    content = json.dumps(record, indent=2, ensure_ascii=False).replace("\n", "\r\n").encode(encoding)
    assert client.get(f"/api/page/tables/{upload(client, content)}/record").json() == record


def test_a_record_says_which_seats_were_bots(client):
    record = record_of(finished("smash-masters"), seats=["human", "random"])
    table_id = upload(client, record)
    assert [each["kind"] for each in frame(client, table_id)["table"]["players"]] == ["human", "random"]
    assert client.get(f"/api/page/tables/{table_id}/record").json() == record


@pytest.mark.parametrize("kind", BAD_FILES)
def test_a_bad_file_is_refused_with_the_reason(client, kind):
    content, words = BAD_FILES[kind]
    assert words in problem(client.post("/api/page/records", content=content), 422)


@pytest.mark.parametrize("game", GAMES)
def test_an_unfinished_save_is_replayed_and_played_on_but_never_played(client, game):
    table_id = upload(client, (Path(__file__).parents[2] / "replays" / "format-1" / f"{game}.json").read_bytes())
    end = frame(client, table_id, step=10**6, seat=0)
    assert (end["table"]["outcome"], end["table"]["players"][0]["name"]) == (None, "Player 1")
    seen = client.get(f"/api/tables/{table_id}").json()
    assert (seen["archived"], seen["waiting"]) == (True, [])
    problem(client.post(f"/api/tables/{table_id}/seats", json={"name": "Eve"}), 409)
    assert play_on(client, table_id, end["last"], 0).seen(0)["actions"]


def test_whoever_opens_a_record_may_delete_it(client):
    made = client.post("/api/page/records", content=json.dumps(record_of(finished("smash-masters")))).json()
    headers = {"Authorization": f"Bearer {made['host_token']}"}
    assert client.delete(f"/api/tables/{made['id']}", headers=headers).status_code == 204
    problem(ask(client, made["id"]), 404)


def test_a_record_from_other_rules_shows_only_certain_positions(client):
    table_id = upload(client, left_the_script(finished("smash-masters"), 10))
    agreed, later = frame(client, table_id, step=9), frame(client, table_id, step=15)
    assert (later["shown"], later["table"]["view"]) == (9, agreed["table"]["view"])
    assert later["shown_events"] == agreed["events"] < later["events"] == len(later["table"]["log"])
    assert (agreed["seats_in_play"], later["seats_in_play"]) == ([0, 1], [])
    assert "cannot be rebuilt" in problem(ask_to_play_on(client, table_id, 15), 409)
    assert frame(client, table_id, step=later["last"])["table"]["outcome"]


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_playing_on_makes_a_table_whose_own_record_replays(own_server, own_client, game):
    client = own_client
    source = upload(client, record_of(finished(game, 3)))
    table = play_on(client, source, 20, seat=1, bots="random")
    players = table.seen(1)["players"]
    assert [(each["kind"], each["host"]) for each in players] == [("random", False), ("human", True), ("random", False)]
    assert players[1]["name"] == "Bo"
    own_server.restart()
    table.play(lambda seen: len(seen["log"]) > 150)
    if not table.seen()["outcome"]:
        concede(table, 1)
    assert table.until(lambda seen: seen["outcome"])

    end = frame(client, table.id, step=10**6)
    assert frame(client, table.id, step=end["last"] - 1)["shown"] == end["last"] - 1 > 20
    assert frame(client, table.id, step=20)["table"]["view"] == frame(client, source, step=20)["table"]["view"]


def test_playing_on_in_a_bots_seat_keeps_my_name_and_gives_it_to_no_bot(client):
    table = Table(client, ["human", "normal", "normal"], seed=1)
    table.done(0, "concede")
    table.until(lambda seen: seen["outcome"])

    def names(seat, **more):
        made = table.done(None, "play-on", step=0, seat=seat, **more)
        return [player["name"] for player in Table.found(client, made["id"], {}).seen()["players"]]

    assert names(0) == ["Person 0", "Dynamo", "Sprocket"]
    assert names(2) == ["Gizmo", "Dynamo", "Person 0"]
    assert names(1, name="Ann") == ["Gizmo", "Ann", "Sprocket"]
    assert "bot’s name" in problem(table.do(None, "play-on", step=0, seat=1, name="dynamo"), 422)


def test_playing_on_is_refused_where_it_makes_no_sense(client):
    state = finished("smash-masters", 3)
    table_id, last = upload(client, record_of(state)), len(state.record.actions)
    [out] = {0, 1, 2} - set(frame(client, table_id, step=last - 1)["seats_in_play"])
    assert "not in the game" in problem(ask_to_play_on(client, table_id, last - 1, out), 409)
    assert "over at this step" in problem(ask_to_play_on(client, table_id, last), 409)
    assert "no step" in problem(ask_to_play_on(client, table_id, last + 1), 422)
    assert "no seat" in problem(ask_to_play_on(client, table_id, 0, 3), 422)
    for bots in ("human", "clever"):
        assert "no bot" in problem(ask_to_play_on(client, table_id, 0, bots=bots), 422)
