"""Audits the standard pack: every card is tested, has a source and is different, and every kind of effect appears."""

import re
from collections import Counter
from pathlib import Path

import pytest

import capetable

GAME = capetable.game("smash-masters")
CARDS = {card["name"]: card for card in GAME.catalogue()["cards"].values()}
TESTS = {"character": "test_characters*.py", "super": "test_supers*.py", "story": "test_stories*.py"}
PACK_CARDS = [card for card in CARDS.values() if card["kind"] in TESTS]
CHARACTERS = [card for card in PACK_CARDS if card["kind"] == "character"]
POWER_TYPES = ["Mutant", "Magic", "Nature", "Gadget"]


def cards_matching(pattern, kind=None):
    return [card["name"] for card in PACK_CARDS if re.search(pattern, card["text"]) and kind in (None, card["kind"])]


def test_the_pack_has_110_cards():
    assert Counter(card["kind"] for card in PACK_CARDS) == {"character": 36, "super": 36, "story": 38}


@pytest.mark.parametrize("kind", TESTS)
def test_every_card_has_a_test_of_its_own(kind):
    source = "".join(path.read_text(encoding="utf-8") for path in Path(__file__).parent.glob(TESTS[kind]))
    cards = [card for card in PACK_CARDS if card["kind"] == kind]
    untested = [
        card["name"]
        for card in cards
        if f"\ndef test_{card['picture'].replace('-', '_')}_" not in source or card["name"] not in source
    ]
    assert untested == []


def test_every_card_has_a_source_for_its_effect():
    unsourced = [card["name"] for card in PACK_CARDS if not {"card", "effect"} & set(card["source"])]
    assert unsourced == []


def test_only_what_the_rulebook_gives_is_called_printed_or_inferred():
    effects = {card["name"]: card["source"].get("effect") or card["source"]["card"] for card in PACK_CARDS}
    assert {name: origin for name, origin in effects.items() if origin != "original"} == {
        "Flashback!": "printed",
        "Gone parking!": "printed",
        "Cat Lady": "inferred",
        "Help Centaur": "inferred",
        "Dark Unicorn": "inferred",
        "Doctor Wizard": "inferred",
    }
    assert (CARDS["Pink Dolphin"]["power_type"], CARDS["Dark Unicorn"]["power_type"]) == ("Nature", "Gadget")


@pytest.mark.parametrize("part", ["flavour", "picture"])
def test_every_card_has_its_own_flavour_and_picture(part):
    assert len({card[part] for card in PACK_CARDS} - {""}) == len(PACK_CARDS)


def test_no_two_cards_have_the_same_effect():
    names = "|".join(re.escape(card["name"]) for card in CHARACTERS)
    effects = Counter(frozenset(re.sub(names, "self", card["text"]).rstrip(".").split(". ")) for card in PACK_CARDS)
    assert [effect for effect, count in effects.items() if count > 1] == []


def test_few_cards_are_reactions_and_each_needs_its_character():
    """Players are asked about a reaction whether or not they hold it, so each one slows the game."""
    assert cards_matching("^Play this only when") == cards_matching("^Play this only when", "super") != []
    assert len(cards_matching("Play this only when")) <= 3


def test_every_text_is_short_and_in_whole_sentences():
    clumsy = [card["text"] for card in PACK_CARDS if not re.fullmatch(r"([A-Z][^.{}]+\. ?)+", card["text"])]
    assert clumsy == []
    assert max(len(card["text"].split()) for card in PACK_CARDS) <= 45


def test_each_character_has_one_super():
    owners = sorted(card["character"] for card in PACK_CARDS if card["kind"] == "super")
    assert owners == sorted(card["id"] for card in CHARACTERS)


def test_there_are_about_nine_characters_of_each_power_type():
    counts = Counter(card["power_type"] for card in CHARACTERS)
    assert [name for name in POWER_TYPES if not 8 <= counts[name] <= 10] == []


@pytest.mark.parametrize("deck", GAME.catalogue()["decks"], ids=lambda deck: deck["name"])
def test_each_presorted_deck_leans_on_two_power_types_and_has_a_plan(deck):
    types = Counter(GAME.catalogue()["cards"][key]["power_type"] for key in deck["characters"])
    assert sum(count for _, count in types.most_common(2)) >= 5
    assert deck["plan"]


@pytest.mark.parametrize(
    ("pattern", "kind"),
    [
        pytest.param(r"^When ", "character", id="passive Powers that go off"),
        pytest.param(r"^While ", "character", id="passive Powers that are always on"),
        pytest.param(r"^Play even without", "super", id="Supers without their Character"),
        pytest.param(r"^Each rival|on each rival team", "story", id="Stories that spare your team"),
        pytest.param(r"unless its player plays a Smash", "story", id="Stories that demand a Smash"),
        pytest.param(r"unless its player plays a Smash", "super", id="Supers that demand a Smash"),
        pytest.param(r"[Dd]raws? \d cards", None, id="extra draws"),
        pytest.param(r"swap .* into the battle", None, id="a change of target"),
        pytest.param(r"[Ss]ummon", None, id="a team of more than three"),
        pytest.param(r" spot|beside", None, id="position"),
        *(pytest.param(f" {name} Character", None, id=name) for name in POWER_TYPES),
    ],
)
def test_the_pack_has_some_of_each_kind_that_the_rules_imply(pattern, kind):
    assert len(cards_matching(pattern, kind)) >= 2


@pytest.mark.parametrize(
    ("pattern", "term"),
    [
        (r"[Kk]nock (it )?down", "Knock down"),
        (r"Flip (?!a coin)", "Flip"),
        (r"Flip a coin", "Coin"),
        (r"Shield", "Shield"),
        (r"Switch off", "Switch off"),
        (r"[Bb]ench ", "Bench"),
        (r"[Ss]ummon", "Summon"),
        (r"[Bb]rings? back", "Bring back"),
        (r"a free ", "Free attack"),
        (r"Copy ", "Copy"),
        (r"swap ", "Swap"),
        (r"Characters left", "Characters left"),
        (r"unless its player plays a Smash", "Unless … Smash"),
        (r"unless its player plays a Team-Up", "Unless … Team-Up"),
    ],
)
def test_a_word_that_the_rulebook_lacks_is_explained_on_each_card_that_uses_it(pattern, term):
    explained = [card["name"] for card in PACK_CARDS if term in [each["word"] for each in card["terms"]]]
    assert cards_matching(pattern) == explained != []
