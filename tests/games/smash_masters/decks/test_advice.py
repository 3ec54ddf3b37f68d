"""Advice and tags, tested on made-up cards to show that they come from the effects and not the names."""

import pytest

import capetable

TYPES = ["Nature"] * 6 + ["Magic", "Mutant", "Gadget"] * 6
DRAW = 'steps = [{ do = "draw" }]'
POWERS = {6: 'steps = [{ do = "revive", on = { team = "teammates" } }]', 7: 'always = "story-proof"'}
POWERS[9] = 'steps = [{ do = "summon", name = "Hero 23" }]'
STORIES = {
    "Blight": 'steps = [{ do = "defeat", on = { type = "Nature" } }]',
    "Weeding": 'steps = [{ do = "defeat", on = { type = "Nature", team = "rival" } }]',
    "Quake": 'steps = [{ do = "stun", on = {} }]',
    "Nap": 'steps = [{ do = "revive", on = { team = "yours" } }]',
    "Oil": 'steps = [{ do = "revive", on = { type = "Gadget" } }]',
    # Names that a list could take for something else.
    **dict.fromkeys(["Supers", "2 Fast", "x2", "No. 9, or #10", "Qty, Name", "Name: Zed", "a", "b", "c"], DRAW),
}
FILLERS = list(STORIES)[5:]


@pytest.fixture(scope="module")
def builder(tmp_path_factory):
    def table(kind, name, rest):
        return f'[[{kind}]]\nname = "{name}"\nsource = "original"\n{rest}\n'

    text = 'format = 1\ngame = "smash-masters"\nname = "Plain"\n'
    text += '[numbers]\nquiet_rounds = { value = 50, source = "original" }\n'
    for at, kind in enumerate(TYPES):
        text += table("character", f"Hero {at}", f'type = "{kind}"\npower = {{ name = "P", {POWERS.get(at, DRAW)} }}')
        text += table("super", f"Feat {at}", f'character = "Hero {at}"\n{DRAW}')
    text += "".join(table("story", name, steps) for name, steps in STORIES.items())
    text += table("deck", "A", f'title = "A"\ncharacters = {deck(range(6))["characters"]}\nstories = {FILLERS}')
    folder = tmp_path_factory.mktemp("pack")
    (folder / "pack.toml").write_text(text)
    return capetable.game("smash-masters", folder).builder


def deck(team, *stories, **more):
    return {"characters": [f"Hero {at}" for at in team], "stories": [*stories, *FILLERS][:9], **more}


def tips(builder, *args, **more):
    return [(tip["message"], tip["add"], tip["remove"]) for tip in builder.advise(deck(*args, **more))]


def test_a_good_deck_gets_no_advice(builder):
    assert tips(builder, [0, 1, 6, 12, 15, 18], "Blight", "Quake") == []


def test_a_story_wrecks_only_a_team_that_it_hits_harder_than_others(builder):
    assert tips(builder, [0, 1, 2, 6, 12, 15], "Blight", "Weeding", "Quake") == [
        ("Blight would wreck this team: it hits Hero 0, Hero 1 and Hero 2.", [], ["blight"])
    ]


def test_a_team_with_no_healer_is_offered_the_stories_that_would_revive_it(builder):
    team = [0, 1, 2, 12, 15, 18]
    assert tips(builder, team, "Oil") == [("This team has no healer, and no Story to revive it.", ["nap"], [])]
    assert tips(builder, team, "Nap") == tips(builder, [8, 11, 14, 17, 0, 1], "Oil") == []


def test_missing_and_unmatched_supers_partners_and_attacks(builder):
    supers = ["Hero 0", "Hero 1", "Hero 6", "Hero 9", "Hero 12", "Hero 20"]
    assert tips(builder, [0, 1, 6, 9, 12, 15], supers=supers, smash=19) == [
        ("Hero 15’s Super, Feat 15, is missing.", ["feat-15"], []),
        ("Feat 20 is the Super of Hero 20, who is not in this deck.", [], ["feat-20"]),
        ("Hero 9 summons Hero 23, who is not in this deck.", ["hero-23"], []),
        ("Most decks take all 20 Smash cards, and this one has 19.", [], []),
    ]


def test_a_team_should_lean_on_two_power_types(builder):
    assert "whole team is Nature" in tips(builder, range(6), "Nap")[0][0]
    assert "of two types" in tips(builder, [0, 1, 6, 7, 8, 12])[0][0]


def test_cards_are_tagged_by_what_they_do(builder):
    tags = builder.guide()["tags"]
    assert tags["Revives"] == ["nap", "oil", "hero-6"]
    assert tags["Cares about Power Type"] == ["blight", "weeding", "oil"]
    assert tags["Protects"] == tags["Passive Power"] == ["hero-7"]


def test_any_name_that_a_pack_gives_a_card_survives_export(builder):
    whole = builder.presorted()["A"]
    assert builder.read(builder.write(whole, "Hero 1")) == {
        "name": "Hero 1",
        "deck": whole,
        "problems": [],
        "notes": [],
        "unread": [],
    }
