"""The presorted decks, and the rules for building your own."""

from collections import Counter

import pytest
from smash_table import FIRST_EDITION

GAME = FIRST_EDITION
CARDS = GAME.catalogue()["cards"]

# As the rulebook lists them, in its order and with its spelling.
PRINTED = {
    "A": (
        "Cat Lady; Implausible Man; Chillax; Queen of Diamonds; El Bow; Sands Sheriff",
        "Discontinued!; Plot Hole!; Largesse!; Put on your dance pants!; Recall, recall, recall!; "
        "Discard is my favorite!; Clones have more fun!; Decompression Ray!; X Forced!",
    ),
    "B": (
        "Fossil Fool; Cool Man; Doctor Wizard; The Quitter; Seagal; Crimson Crustacean",
        "Discontinued!; Zero issues!; Dinoshark rampage!; KRAKA-THOOM!; Year One!; Who spectates the Spectator!; "
        "Don’t make me angry!; What doesn’t kill you makes you incredibly, incredibly powerful!; "
        "Origin is the new smash!",
    ),
    "C": (
        "Ghost Pirate; Help Centaur; Wilder Ness; Zebro; Power Walker; Ninja Noir",
        "Globulus!; New mutation!; Golden age!; Spies dislike us!; Demolicious!; Don’t make me angry!; "
        "Origin is the new smash!; Decompression Ray!; Danger’s a foot!",
    ),
    "D": (
        "Dark Unicorn; Night Pony; Rage Ranger; Mister McMimmic; Doctor Deciduous; Eugene Djinni",
        "Shub Lubberbeth, The Writhing Thing From Worcester!!; Blockbuster!; You’ve been conned!; KRAKA-THOOM!; "
        "Gone parking!; Retcon!; Flashback!; Variant cover!; "
        "What doesn’t kill you makes you incredibly, incredibly powerful!",
    ),
    "E": (
        "One Man Army; Gila Dancer; Non Prophet; Stunt Double; Rumble Bee; Pink Dolphin",
        "Ultimate Wars!; Infringement!; That seems logical!; Don’t make me angry!; Rogue robots!; Demolicious!; "
        "Futility belt!; Discard is my favorite!; What doesn’t kill you makes you incredibly, incredibly powerful!",
    ),
    "F": (
        "Moth Mother; Witch Whatnow; Imaginary Friend; Gamblin’ Man; ThingamaBarb; Stormy Heather",
        "Globulus!; Infringement!; Plot hole!; New mutation!; Rogue robots!; Anti-weather machine!; "
        "Natural disaster grudge match!; Futility belt!; Dreaded judge!",
    ),
}
CHARACTERS, STORIES = (names.split("; ") for names in PRINTED["A"])
MORE_STORIES = PRINTED["E"][1].split("; ")[:7]


def deck_contents(deck):
    """The names of a deck's Characters, and how many it has of each other card, as its player sees them."""
    seen = GAME.new(2, seed=1, decks=[deck, "B"]).view(0).data()
    characters = sorted(CARDS[key]["name"] for key in seen["players"][0]["stack"])
    return characters, Counter(CARDS[key]["name"] for key in seen["hand"] + seen["deck"])


def custom(**changes):
    return {"characters": CHARACTERS, "stories": STORIES} | changes


def supers_of(characters):
    return [card["name"] for card in CARDS.values() if CARDS[card.get("character", "smash")]["name"] in characters]


@pytest.mark.parametrize("name", PRINTED)
def test_m1_a_presorted_deck_is_the_printed_list_with_its_supers_smashes_and_team_ups(name):
    characters, stories = (names.replace("Plot hole!", "Plot Hole!").split("; ") for names in PRINTED[name])
    cards = Counter(stories + supers_of(characters) + ["Smash"] * 20 + ["Team-Up"] * 5)
    assert deck_contents(name) == (sorted(characters), cards)
    assert (len(characters), cards.total()) == (6, 40)


def test_m1_the_presorted_decks_are_a_to_f():
    assert [deck["name"] for deck in GAME.catalogue()["decks"]] == list("ABCDEF")


def test_m1_plot_hole_is_one_card_however_it_is_spelt():
    with pytest.raises(ValueError, match="Plot Hole! is in the deck 2 times"):
        deck_contents(custom(stories=[*STORIES[1:], "Plot hole!"]))


def test_the_five_kinds_of_card_and_four_power_types():
    assert {card["kind"] for card in CARDS.values()} == {"character", "super", "smash", "team-up", "story"}
    types = {card["power_type"] for card in CARDS.values() if card["kind"] == "character"}
    assert types == {"Mutant", "Magic", "Nature", "Gadget"}


def test_a_custom_deck_gets_the_usual_supers_smashes_and_team_ups():
    assert deck_contents(custom()) == deck_contents("A")


def test_a_custom_deck_may_mix_presorted_ones_and_spell_names_loosely():
    characters, cards = deck_contents(custom(characters=["gamblin man", *CHARACTERS[1:]]))
    assert "Gamblin’ Man" in characters
    assert (cards["All In"], cards["Nine Lives"]) == (1, 0)


def test_a_deck_may_have_fewer_smashes_team_ups_and_supers():
    _, cards = deck_contents(custom(smash=19, team_up=0, supers=CHARACTERS[1:], stories=STORIES + MORE_STORIES))
    assert (cards["Smash"], cards["Team-Up"], cards["Nine Lives"], cards.total()) == (19, 0, 0, 40)


@pytest.mark.parametrize(
    ("changes", "problem"),
    [
        ({"characters": CHARACTERS[:5], "supers": CHARACTERS}, "5 Characters, but needs exactly 6"),
        ({"characters": [*CHARACTERS, "Zebro"], "supers": CHARACTERS}, "7 Characters, but needs exactly 6"),
        ({"characters": [*CHARACTERS[:5], "Cat Lady"], "supers": CHARACTERS}, "Cat Lady is in the deck 2 times"),
        ({"stories": STORIES[1:]}, "39 cards besides its Characters, but needs exactly 40"),
        ({"stories": [*STORIES, "Retcon!"]}, "41 cards besides its Characters, but needs exactly 40"),
        ({"stories": STORIES[1:], "smash": 21}, "21 Smash cards, but may have 0 to 20"),
        ({"stories": STORIES[1:], "team_up": 6}, "6 Team-Up cards, but may have 0 to 5"),
        ({"stories": STORIES + MORE_STORIES[:6], "team_up": -1}, "-1 Team-Up cards"),
        ({"stories": [*STORIES[1:], "Largesse!"]}, "Largesse! is in the deck 2 times"),
        ({"supers": [*CHARACTERS[:5], "Nine Lives"]}, "Nine Lives is in the deck 2 times"),
        ({"stories": [*STORIES[1:], "Retkon!"]}, "no Story called 'Retkon!'. Did you mean 'Retcon!'"),
        ({"stories": [*STORIES[1:], "Cat Lady"]}, "no Story called 'Cat Lady'"),
        ({"characters": [*CHARACTERS[1:], "Retcon!"]}, "no Character called 'Retcon!'"),
        ({"smashes": 20}, "smashes"),
        ({"smash": "lots"}, "smash: .*integer"),
        ({"stories": "Retcon!"}, "stories: .*list"),
    ],
)
def test_m2_an_illegal_deck_is_refused_with_its_problem(changes, problem):
    with pytest.raises(ValueError, match=f"^decks: .*{problem}"):
        deck_contents(custom(**changes))


def test_m2_a_super_without_its_character_is_legal_and_earns_a_warning():
    deck = custom(supers=[*CHARACTERS[1:], "All In"])
    assert deck_contents(deck)[1]["All In"] == 1
    notes = GAME.builder.read(GAME.builder.write(deck))["notes"]
    assert [note["message"] for note in notes] == ["All In is the Super of Gamblin’ Man, who is not in this deck."]
    assert GAME.builder.read(GAME.builder.write(custom()))["notes"] == []


def test_m3_seats_may_bring_the_same_deck():
    players = GAME.new(3, seed=1, decks=["D", "d", "D"]).view(None).data()["players"]
    assert [player["deck"] for player in players] == ["D", "D", "D"]


def test_m3_twins_are_told_apart_by_their_players(table):
    game = table(teams=[["Cat Lady"], ["Cat Lady"], ["Cat Lady"]], hands=[["Smash"]])
    assert game.options("smashes") == [f"Cat Lady smashes Cat Lady (Player {number})" for number in (2, 3)]
    game.play("Cat Lady smashes Cat Lady (Player 3)", "Cat Lady takes the hit")
    assert [game.stunned(seat) for seat in range(3)] == [[], [], ["Cat Lady"]]


def test_m5_a_presorted_deck_is_named_to_all_and_a_custom_list_is_secret():
    one, other = (
        GAME.new(2, seed=1, decks=["B", custom(stories=[story, *STORIES[1:]])]) for story in ("Retcon!", "Year One!")
    )
    assert [player["deck"] for player in one.view(0).data()["players"]] == ["B", None]
    for seat in (0, None):
        assert one.view(seat).to_json() == other.view(seat).to_json()
        assert one.log(seat) == other.log(seat)
