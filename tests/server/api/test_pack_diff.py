"""What the card editor's download holds."""

import copy

import pytest

import capetable
from capetable.core.packs.files import read_zip
from capetable.games import from_draft
from capetable.server.api import drafts


def a_classmate(pack):
    pack["classmate"][3]["face"][1]["name"] = "Zork"
    pack["classmate"][5]["help"] = "chat-any"
    pack["classmate"][5]["face"].append({"name": "Quux"})
    return {"classmate": 2}


def things_taken_away(pack):
    del pack["crime"][0]["flavour"], pack["crime"][0]["picture"], pack["difficulty"]["easy"]["cards"]
    return {"crime": 1, "difficulty": 1}


def a_number(pack):
    pack["numbers"]["health"] = {"value": 9}
    pack["squad"][1]["likes"] += 1
    return {"numbers": 1, "squad": 1}


def a_rename_after_a_removal(pack):
    del pack["costume"][1]
    pack["costume"][5]["name"] = "Zork"
    return {"costume": 2}


def cards_in_no_deck(pack):
    power = {"name": "Think", "steps": [{"do": "draw"}]}
    pack["character"].append({"name": "Zork", "type": "Magic", "power": power})
    pack["story"].append(power)
    return {"character": 1, "story": 1}


def a_change_taken_back(pack):
    del pack["story"][0]["source"]
    return {}


SQUAD = [("squad-high", edit) for edit in (a_classmate, things_taken_away, a_number, a_rename_after_a_removal)]
SMASH = [("smash-masters", edit) for edit in (cards_in_no_deck, a_change_taken_back)]


@pytest.mark.parametrize(("game", "edit"), SQUAD + SMASH)
def test_it_holds_the_changes_alone_and_gives_the_same_cards(game, edit):
    pack = copy.deepcopy(capetable.game(game).pack.data)
    sizes = edit(pack)
    short = read_zip(drafts.zipped(pack))
    assert short.data["extends"] == "standard"
    assert {key: len(value) for key, value in short.data.items() if value and not isinstance(value, str | int)} == sizes

    def cards(draft):
        return [{**card, "source": None} for card in from_draft(draft).catalogue()["cards"].values()]

    assert cards(short) == cards(pack)
