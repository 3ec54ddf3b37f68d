"""A profile's settings, decks, packs and pictures: saved from two devices, and within a quota."""

import json

import pytest
from fastapi.testclient import TestClient
from table_client import Player, problem, sql

from capetable.server.api.app import create_app
from capetable.server.storage.database import open_database
from capetable.server.storage.store import Store
from capetable.tables import limits

PHONE = {"writer": "phone" * 4}


def pack(*pictures):
    return json.dumps({"draft": {}, "pictures": {f"{number}.jpg": each for number, each in enumerate(pictures)}})


def upload(player, text):
    return player.client.post("/api/page/me/pictures", headers=player.headers, content=text)


def test_edits_from_two_devices_are_both_kept(client):
    player = Player(client)
    assert player.save("deck", "d", '"first"').json() == {"id": "d", "revision": 1}
    assert player.save("deck", "d", '"laptop"', base=1).json() == {"id": "d", "revision": 2}
    copy = player.save("deck", "d", '"phone"', base=1, **PHONE).json()["id"]
    # The phone goes on before it hears of the copy.
    assert player.save("deck", "d", '"phone again"', base=1, **PHONE).json()["id"] == copy
    assert player.documents("deck") == {"d": '"laptop"', copy: '"phone again"'}

    player.save("deck", "d", '"laptop again"', base=2)
    later = player.save("deck", "d", '"another day"', base=2, **PHONE).json()["id"]
    assert player.documents("deck") == {"d": '"laptop again"', copy: '"phone again"', later: '"another day"'}


def test_a_lost_answer_or_a_late_request_makes_no_copy_and_loses_nothing(client):
    player = Player(client)
    for body, sequence in (("1", 1), ("3", 3), ("2", 2)):
        assert player.save("deck", "d", body, sequence=sequence).json()["id"] == "d"
    assert player.save("deck", "d", "3", **PHONE).json()["id"] == "d"
    assert player.documents("deck") == {"d": "3"}


def test_a_deck_that_changed_elsewhere_is_not_deleted(client):
    player = Player(client)
    player.save("deck", "d", "1")
    player.save("deck", "d", "2", base=1)
    assert "another device" in problem(player.save("deck", "d", None, base=1, **PHONE), 409)
    player.save("deck", "d", None, base=2, **PHONE)
    assert player.documents("deck") == {}


def test_a_setting_takes_its_latest_value_and_the_name_is_the_players(client):
    player = Player(client)
    player.save("setting", "name", '"Annie"')
    player.save("setting", "name", '"Anna"', **PHONE)
    assert player.documents("setting") == {"name": '"Anna"'}
    player.save("setting", "name", '"The host"')
    assert player.done("GET", "/api/me")["name"] == "Anna"


@pytest.mark.parametrize(
    ("kind", "name", "body"),
    [("deck", "d", "{"), ("deck", "\0", "1"), ("picture", "d", "1"), ("pack", "d", "[" * 100_000), ("x", "d", "1")],
    ids=range(5),
)
def test_a_bad_document_is_refused(client, kind, name, body):
    problem(Player(client).save(kind, name, body), 422)


def test_a_picture_is_its_owners_and_stays_while_a_pack_names_it(client):
    player = Player(client)
    shared, own = (upload(player, text).json()["id"] for text in ("shared", "own"))
    player.save("pack", "a", pack(shared, own))
    player.save("pack", "b", pack(shared))
    problem(Player(client).call("GET", f"/api/page/me/pictures/{own}"), 404)
    player.save("pack", "a", None, base=1)
    assert player.call("GET", f"/api/page/me/pictures/{shared}").text == "shared"
    problem(player.call("GET", f"/api/page/me/pictures/{own}"), 404)
    assert "Send it again" in problem(player.save("pack", "b", pack(own), base=1), 409)


def test_a_full_profile_refuses_more_and_loses_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "PROFILE_BYTES", 100)
    with TestClient(create_app(Store(open_database(str(tmp_path / "games.sqlite3")))), "http://localhost") as client:
        player = Player(client)
        player.save("deck", "d", "1" * 90)
        assert "profile is full" in problem(player.save("deck", "d", "1" * 101, base=1), 507)
        problem(upload(player, "x" * 11), 507)
        assert player.documents("deck") == {"d": "1" * 90}
        assert player.save("deck", "d", "1", base=1).is_success
        assert upload(player, "x" * 11).is_success


def test_a_picture_whose_pack_never_came_makes_room_for_the_next(server, client):
    player = Player(client)
    named, stray = (upload(player, text).json()["id"] for text in ("named", "stray"))
    player.save("pack", "a", pack(named))
    sql(server, "UPDATE documents SET updated = 0 WHERE player_id = ?", player.id)
    upload(player, "next")
    assert [player.call("GET", f"/api/page/me/pictures/{each}").status_code for each in (named, stray)] == [200, 404]
