"""What players' own decks need of packs: ids that outlast a rename, the finished cards, and a pack for a link."""

import copy

import pytest
from server.tables import GAME, client_of, problem, sql
from server.test_guards import visitor
from server.test_packs import draft, png, send, table_with, whole
from serving import Server

from capetable.core.packs.files import read_zip
from capetable.games import from_draft
from capetable.server import drafts, limits

DRAW = {"steps": [{"do": "draw"}]}
HALF_MADE = {"steps": [{"do": "draw", "count": 99}]}


def stable_ids(pack):
    return {card["name"]: card["stable_id"] for card in from_draft(pack).catalogue()["cards"].values()}


def test_a_renamed_card_keeps_its_stable_id_even_when_another_takes_its_name():
    stories = [{"replaces": "Plot Hole!", "name": "Pothole"}, {"name": "Plot Hole!", **DRAW}]
    ids = stable_ids({**draft(), "story": stories})
    assert (ids["Pothole"], ids["Zebro"]) == ("plot-hole", "zebro")
    assert len(set(ids.values())) == len(ids)


def test_a_download_tells_a_new_card_from_a_renamed_one_by_its_id():
    pack = whole("squad-high")
    gone, renamed = pack["costume"].pop(-2), pack["costume"][-1]
    first_name = renamed["name"]
    renamed |= {"id": first_name, "name": "Zork"}
    pack["costume"].append({**gone, "id": "k3x", "name": "Quux"})
    written = read_zip(drafts.zipped(pack)).data["costume"]
    assert [(each["name"], each.get("replaces"), each.get("id")) for each in written] == [
        ("Zork", first_name, first_name),
        ("Quux", None, "k3x"),
        (gone["name"], None, None),
    ]


def test_half_made_cards_are_left_out_with_what_needs_them_and_the_rest_can_be_used(client):
    pack = whole()
    pack["story"] += [{"name": "Sound", **DRAW}, {"name": "Half", "id": "k3x", **HALF_MADE}]
    next(each for each in pack["character"] if each["name"] == "Cat Lady")["power"] |= HALF_MADE
    part = client.post("/api/page/drafts/finished", json=pack).json()
    assert {each["name"]: each["stable_id"] for each in part["left_out"]} == {
        "Half": "k3x",
        "Cat Lady": "cat-lady",
        "Nine Lives": "nine-lives",
        "A": "a",
    }
    cards = client.get(f"/api/page/packs/{part['digest']}/catalogue").json()["cards"]
    assert ("sound" in cards, "cat-lady" in cards) == (True, False)
    assert table_with(client, part["digest"], ("human", "human")).status_code == 201


@pytest.mark.parametrize("place", ["trait", "neighborhood"])
def test_a_pack_that_cannot_do_without_a_half_made_card_is_not_played_with_ours_instead(client, place):
    pack = whole("squad-high")
    pack[place][0]["flavour"] = "x" * 201
    assert client.post("/api/page/drafts/finished", json=pack).json() == {"digest": None, "left_out": []}


def test_a_half_made_character_leaves_their_super_drawn_after_another_card_is_removed():
    pack = whole()
    pack["character"].reverse()
    next(each for each in pack["character"] if each["name"] == "Cat Lady")["power"] |= HALF_MADE
    assert "nine-lives" in drafts.check(copy.deepcopy(pack))["catalogue"]["cards"]


def share(client, digest, character, **more):
    deck = {"characters": [character], "stories": []}
    return client.post(f"/api/page/decks/share?game={GAME}&pack={digest}", json={"deck": deck}, **more)


def test_a_shared_pack_is_stored_only_if_the_deck_needs_it_and_outlasts_its_tables_and_a_restart(tmp_path):
    with Server(tmp_path / "games.sqlite3") as server, client_of(server) as client:
        digest = send(client, draft())
        assert share(client, digest, "zebro").json() == {"pack": None}
        assert sql(server, "SELECT count(*) FROM packs") == [(0,)]
        assert share(client, digest, "cat-lady").json() == {"pack": digest}
        table = table_with(client, digest, ("human", "human")).json()
        host = {"Authorization": f"Bearer {table['host_token']}"}
        client.delete(f"/api/page/tables/{table['id']}", headers=host).raise_for_status()

        server.restart()
        received = client.get(f"/api/page/packs/{digest}/whole").json()
        assert client.post("/api/page/drafts/finished", json=received).json() == {"digest": digest, "left_out": []}
        assert client.get(f"/api/page/pictures/{digest}/cat.png").content == png()


def test_a_visitor_can_store_only_so_many_packs_by_sharing(client):
    answers = [
        share(client, send(client, draft(f"Box {number}")), "cat-lady", headers=visitor(71))
        for number in range(limits.STORED_PACKS.burst + 1)
    ]
    assert {answer.status_code for answer in answers[:-1]} == {200}
    assert "links with new packs" in problem(answers[-1], 429)
