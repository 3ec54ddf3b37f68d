"""What was made with the first edition of a standard pack keeps its cards, however the second edition differs."""

import copy
import json
import re
from pathlib import Path

import pytest
from pack_making import DRAW, cards, draft
from server.api.test_deck_packs import needs_pack
from server.api.test_packs import send
from table_client import GAME

from capetable.core.packs.drafts import Draft
from capetable.core.packs.files import read_zip
from capetable.games import GAMES, from_draft
from capetable.server.api import catalogue, drafts
from capetable.tables.packs import first_edition_game, standard_game

ROOT = Path(__file__).parents[3]
# The digests of the standard packs in version 0.1.0.
RELEASED = {
    "smash-masters": "b4ff1273d2401fecb8f76c65246ff51e1b38d9ee0a8715c6707fba771c2af449",
    "squad-high": "e6e3905a661a236c1837cb65cd5c9ad6cef8716fbbd2344d3c9078f8bf0b40a2",
}
each_game = pytest.mark.parametrize("name", RELEASED)


def first_edition(name):
    return copy.deepcopy(GAMES[name].first_edition().data)


@each_game
def test_the_format_chooses_the_edition_that_a_pack_extends(name):
    assert from_draft(draft(name) | {"name": "Standard"}).pack.digest == RELEASED[name]
    assert from_draft(draft(name, format=2) | {"name": "Standard"}).pack == standard_game(name).pack


@each_game
def test_the_editor_opens_checks_and_exports_a_pack_of_format_1_against_the_first_edition(name):
    whole = drafts.whole_pack(Draft(draft(name)))
    assert whole == json.loads(drafts.editor_data(name))["first_edition"] | {"name": "Mine"}
    assert drafts.check(whole) == {"faults": [], "catalogue": catalogue.catalogue(first_edition_game(name))}
    assert from_draft(whole).own_cards() == set()
    assert read_zip(drafts.zipped(whole)).data == draft(name)


def test_a_half_made_card_of_format_1_is_shown_as_the_first_edition_has_it():
    whole = first_edition(GAME)
    for story in whole["story"]:
        story["steps"] = [{"do": "draw", "count": 99}]
    assert drafts.check(whole)["catalogue"] == catalogue.catalogue(first_edition_game(GAME))


@each_game
def test_the_first_editions_pictures_are_still_drawn_and_shown(name):
    game = first_edition_game(name)
    pictures = {card["picture"] for card in cards(game).values()}
    assert {card["picture"] for card in catalogue.catalogue(game)["cards"].values()} == pictures
    recipes = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "web/art" / name).rglob("*.ts"))
    assert pictures - set(re.findall(r'^\s*"?([a-z0-9-]+)"?:', recipes, re.MULTILINE)) == set()


def test_a_pack_of_format_2_may_name_the_first_editions_pictures():
    pictures = [story["picture"] for story in first_edition(GAME)["story"]]
    stories = [{"name": f"Old {picture}", "picture": picture, "steps": DRAW} for picture in pictures]
    shown = catalogue.catalogue(from_draft(draft(format=2, story=stories)))["cards"]
    assert [shown[f"old-{picture}"]["picture"] for picture in pictures] == pictures


@each_game
def test_an_old_game_says_that_it_has_the_first_edition_and_the_server_offers_that(client, name):
    info = {"digest": RELEASED[name], "game": name, "name": "First edition", "standard": False}
    assert info in client.get("/api/page/packs").json()
    assert client.get(f"/api/page/packs/{RELEASED[name]}").json() == info
    made = client.post("/api/tables", json={"game": name, "seats": ["human"] * 2, "pack": RELEASED[name]}).json()
    assert client.get(f"/api/tables/{made['id']}").json()["pack"] == info


def test_a_link_needs_a_pack_of_format_1_for_each_card_that_the_second_edition_changed(client):
    digest = send(client, draft())
    before, now = cards(first_edition_game(GAME)), cards(standard_game(GAME))
    keys = [key for key, card in before.items() if card["kind"] == "character"]
    for key in keys[::4]:
        changed = before[key] | {"source": None} != now[key] | {"source": None}
        assert needs_pack(client, digest, before[key]["name"]) == changed
