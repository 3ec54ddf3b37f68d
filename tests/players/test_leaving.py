"""Exporting a player's data, and deleting the player."""

import base64
import io
import json
import random
from zipfile import ZipFile

from PIL import Image
from table_client import HOST, Player, Table, copy_rows, problem, received, room_update, sql, stored_state

import capetable
from capetable.core.replay import Replay
from capetable.players.deletion import FORMER_PLAYER

NAME, WORDS = "Zebedee", "my own words"


def everything(server, table):
    keys = {"seats": "table_id", "moves": "table_id", "messages": "table_id", "tables": "id"}
    return str([sql(server, f"SELECT * FROM {name} WHERE {key} = ?", table.id) for name, key in keys.items()])


def exported(player):
    return ZipFile(io.BytesIO(player.call("GET", "/api/me/export").content))


def with_friend(client, player, seats=2):
    table = Table(client, ["human"] * seats, sit=False)
    table.sit(NAME, HOST)
    table.sit("Max")
    player.keep(table, 0, HOST)
    table.done(0, "chat", text=WORDS)
    table.done(1, "chat", text="Hello")
    return table


def test_the_export_holds_all_that_is_the_players_and_no_rivals_secret(client):
    player = Player(client, NAME)
    playing, finished = with_friend(client, player), with_friend(client, player)
    finished.done(1, "concede")
    Image.new("RGB", (8, 8)).save(photo := io.BytesIO(), "JPEG")
    text = base64.b64encode(photo.getvalue())
    picture = client.post("/api/page/me/pictures", headers=player.headers, content=text).json()["id"]
    story = {"name": "Tea break", "picture": "tea.jpg", "steps": [{"do": "draw"}]}
    draft = {"format": 2, "game": "smash-masters", "name": "../Ours", "extends": "standard", "story": [story]}
    player.save("pack", "../p", json.dumps({"draft": draft, "pictures": {"tea.jpg": picture}}))
    player.save("deck", "d", '{"name": "Mine \\ud83d"}')
    player.save("setting", "theme", '"dark"')

    archive = exported(player)
    tables = [f"{playing.id}/seat-0", f"{playing.id}/table", f"{finished.id}/record", f"{finished.id}/table"]
    files = {"profile.json", "decks.json", "packs/1.json", "packs/1.zip", *(f"tables/{each}.json" for each in tables)}
    assert files <= set(archive.namelist())
    assert f"tables/{playing.id}/record.json" not in archive.namelist()
    read = {name: json.loads(archive.read(name)) for name in files if name.endswith("json")}
    assert (read["profile.json"]["name"], read["profile.json"]["settings"]) == (NAME, {"theme": "dark"})
    assert read["decks.json"] == [{"name": "Mine \ud83d"}]
    assert read[f"tables/{playing.id}/seat-0.json"] == playing.seen(0)
    assert [each["text"] for each in read[f"tables/{playing.id}/table.json"]["my_messages"]] == [WORDS]
    assert capetable.game("smash-masters").load(archive.read(f"tables/{finished.id}/record.json")).outcome.winners == [
        0
    ]
    assert client.post("/api/packs", content=archive.read("packs/1.zip")).json()["name"] == "../Ours"
    assert ZipFile(io.BytesIO(archive.read("packs/1.zip"))).read("pictures/tea.jpg") == photo.getvalue()


def test_a_deleted_players_name_and_words_leave_every_table_and_the_others_play_on(server, client):
    player = Player(client, NAME)
    playing, finished = with_friend(client, player), with_friend(client, player)
    lobby, left = with_friend(client, player, 3), with_friend(client, player, 3)
    damaged = copy_rows(server, playing)
    sql(server, "UPDATE tables SET snapshot = '{}' WHERE id = ?", damaged.id)
    alone = Table(client, ["human", "normal"])
    player.keep(alone, 0, HOST)
    left.done(0, "leave")
    for table in (playing, finished):
        seen = table.seen(0)
        assert table.post(0, seen["version"], seen["actions"][0]["id"], say=WORDS).is_success
    finished.done(0, "concede")

    with playing.room(1) as socket:
        player.done("DELETE", "/api/me")
        room = room_update(socket, lambda room: room["edited"])
    assert [each["text"] for each in room["messages"] if each["kind"] == "chat"] == ["Hello"]
    problem(player.call("GET", "/api/me"), 401)
    problem(client.post("/api/players/recover", json={"recovery_code": player.recovery_code}), 401)
    problem(alone.get(), 404)
    for table in (playing, finished, lobby, left, damaged):
        stored = everything(server, table)
        assert (NAME in stored, WORDS in stored, "Hello" in stored) == (False, False, True)
    problem(playing.get(0), 401)
    assert [(each["name"], each["host"]) for each in lobby.seen()["players"]][:2] == [(None, False), ("Max", True)]
    replay = Replay(stored_state(server, finished))
    assert replay.agreed == replay.last

    del playing.tokens[0]
    seen = playing.play(lambda seen: seen["version"] > 8)
    assert [(each["name"], each["away"]) for each in seen["players"]] == [(FORMER_PLAYER, True), ("Max", False)]
    again = Table.found(client, finished.done(1, "rematch")["id"], {})
    assert [each["name"] for each in again.seen()["players"]] == [None, "Max"]


def test_deleting_a_player_leaves_a_seat_that_a_friend_also_has(client):
    table, host, guest = Table(client), Player(client), Player(client, "Max")
    host.keep(table, 0, 1, HOST)
    guest.keep(table, 1)
    host.done("DELETE", "/api/me")
    seen = guest.done("GET", table.path)
    assert (seen["seat"], seen["players"][1]["away"]) == (1, False)


def test_the_export_has_the_chat_from_seats_that_the_player_has_lost(client):
    player = Player(client, NAME)
    reclaimed, removed, left = (with_friend(client, player, seats) for seats in (2, 2, 3))
    reclaimed.reissue(0).raise_for_status()
    player.done("POST", f"{reclaimed.path}/seats/0/reclaim")
    left.done(0, "leave")
    guest = Player(client, "Max")
    guest.keep(removed, 1)
    removed.done(HOST, "seats/1/remove")
    for who, table, words in ((player, reclaimed, WORDS), (player, left, WORDS), (guest, removed, "Hello")):
        about = json.loads(exported(who).read(f"tables/{table.id}/table.json"))
        assert [each["text"] for each in about["my_messages"] if each["kind"] == "chat"] == [words]
    assert list(about) == ["id", "my_messages"]


def test_deleting_a_player_ends_a_request_for_a_take_back(client):
    table, voter = Table(client), Player(client)
    voter.keep(table, 1)
    seen = table.choose_teams()
    table.done(0, "take-back", version=seen["version"], undos=0)
    voter.done("DELETE", "/api/me")
    assert table.seen(0)["take_back"] is None


def test_a_bot_takes_even_the_seat_of_a_deleted_player_who_is_out(client):
    state, rng = capetable.game("smash-masters").new(3, 1), random.Random(0)
    while all(map(state.in_play, range(3))):
        state.apply(state.waiting[0], rng.choice(state.legal_actions(state.waiting[0])))
    [out] = [seat for seat in range(3) if not state.in_play(seat)]
    table, player = Table(client, ["human"] * 3, state=state), Player(client)
    player.keep(table, out)
    player.done("DELETE", "/api/me")
    assert table.seen()["players"][out]["away"]


def test_a_socket_sends_the_log_again_only_when_undos_goes_up(client):
    player = Player(client, NAME)
    table = with_friend(client, player)
    assert table.post(0, 0, table.seen(0)["actions"][0]["id"], say=WORDS).is_success
    with table.socket() as socket:
        socket.send(json.dumps({"token": None, "log_from": 0}))
        assert WORDS in str(received(socket)["log"])
        table.done(HOST, "chat/2", "DELETE")
        table.done(HOST, "settings", "PATCH", hints=False)
        assert received(socket)["log"] == []
        player.done("DELETE", "/api/me")
        again = received(socket)
    assert (again["undos"], again["log_from"], WORDS in str(again)) == (1, 0, False)


def test_a_lobby_whose_host_never_sat_and_is_deleted_gets_a_new_host(client):
    host = Player(client)
    made = host.done("POST", "/api/tables", game="smash-masters", seats=["human", "normal"], start="host")
    table = Table.found(client, made["id"], {})
    table.sit("Max")
    host.done("DELETE", "/api/me")
    assert client.post(f"{table.path}/start", headers=table.headers(0)).is_success
    assert table.seen()["started"]
