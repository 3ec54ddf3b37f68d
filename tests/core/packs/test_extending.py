"""A pack that extends the standard one: what it replaces, inherits and adds, and that its cards come up in play."""

import random
from copy import deepcopy

import pytest
from contract.playing import play_out
from pack_making import DRAW, cards, draft, faults_of, hero
from smash_table import FIRST_EDITION

import capetable
from capetable.games import GAMES, from_draft

SMASH = FIRST_EDITION
SQUAD = capetable.game("squad-high")
OWN = {"card": "pack"}


@pytest.mark.parametrize("name", GAMES)
def test_a_pack_with_no_changes_is_the_standard_one_and_stands_alone(name):
    game, standard = from_draft(draft(name, format=2)), capetable.game(name)
    assert game.pack.data == {**standard.pack.data, "name": "Mine"}
    assert game.own_cards() == set()
    assert not any("pack" in card["source"].values() for card in cards(standard).values())


def test_one_card_is_replaced_in_its_place_and_inherits_what_it_leaves_out():
    written = draft(character=[{"name": "cat lady", "power": {"always": "tough"}}])
    before = deepcopy(written)
    game = from_draft(written)
    assert written == before
    assert [card.key for card in game.cards] == [card.key for card in SMASH.cards]
    assert game.own_cards() == {"cat-lady"}
    new, old = cards(game)["cat-lady"], cards(SMASH)["cat-lady"]
    assert all(new[key] == old[key] for key in ("picture", "flavour", "power_type", "power_name"))
    assert (new["text"], new["source"]) == (
        "While active, cat lady is only stunned by losing a battle, never defeated.",
        OWN,
    )


def test_an_effect_is_replaced_whole():
    anywhere = next(entry["name"] for entry in SMASH.pack.data["super"] if entry.get("anywhere"))
    chooses = next(entry["name"] for entry in SMASH.pack.data["story"] if "choose" in entry)
    game = from_draft(draft(super=[{"name": anywhere, "steps": DRAW}], story=[{"name": chooses, "steps": DRAW}]))
    assert [cards(game)[key]["text"] for key in game.own_cards()] == ["Draw a card."] * 2
    squad = from_draft(draft("squad-high", costume=[{"name": "Foam Finger", "symbols": ["zap"]}]))
    assert cards(squad)["foam-finger"]["text"] == "Zap."


@pytest.mark.parametrize("extends", [True, False])
def test_a_changed_copy_of_our_card_loses_our_source_but_keeps_one_of_its_own(extends):
    first, second, third, *rest = deepcopy(SMASH.pack.data["story"])
    first["steps"] = second["steps"] = DRAW
    second["source"] = {"words": "printed"}
    story = [first, second, third, *rest]
    game = from_draft(draft(story=story) if extends else {**SMASH.pack.data, "story": story})
    sources = [card["source"] for card in cards(game).values() if card["kind"] == "story"]
    assert sources[:3] == [OWN, {"words": "printed"}, third["source"]]


def test_whatever_names_a_renamed_card_follows_it():
    game = from_draft(draft(character=[{"replaces": "Night Pony", "name": "Day Pony"}]))
    assert "night-pony" not in cards(game)
    assert "Night Pony" not in str([card["text"] for card in cards(game).values()])
    assert any("day-pony" in deck["characters"] for deck in game.catalogue()["decks"])
    renames = {
        "neighborhood": [{"replaces": "Hillside", "name": "Dale"}],
        "trait": [{"replaces": "Bee", "name": "Ant"}],
    }
    assert "in Dale" in cards(from_draft(draft("squad-high", **renames)))["theft"]["text"]


def test_two_cards_can_swap_names():
    swap = [{"replaces": "Cat Lady", "name": "Chillax"}, {"replaces": "Chillax", "name": "Cat Lady"}]
    game = from_draft(draft(character=swap))
    assert (cards(game)["chillax"]["picture"], cards(game)["nine-lives"]["character"]) == ("cat-lady", "chillax")


def test_removing_a_character_takes_its_super_and_names_the_decks_to_mend():
    gone = [{"name": "Cat Lady", "remove": True}]
    (fault,) = faults_of(draft(character=gone))
    assert (fault.card.kind, fault.card.name, fault.place) == ("deck", "A", ("character", 0))
    assert fault.suggestion.startswith("This removes it. Change whatever names it")
    game = from_draft(draft(character=gone, deck=[{"name": "A", "remove": True}]))
    assert {"cat-lady", "nine-lives"}.isdisjoint(cards(game))


def test_new_cards_that_no_deck_lists_get_decks_of_their_own():
    written = draft(
        character=[hero(f"Hero {n}") for n in range(7)],
        super=[{"name": "Encore", "character": "Cat Lady", "steps": DRAW}],
        story=[{"name": f"Tale {n}", "steps": DRAW} for n in range(20)],
    )
    game = from_draft(written)
    decks = game.catalogue()["decks"]
    assert decks[:6] == SMASH.catalogue()["decks"]
    assert [deck["name"] for deck in decks[6:]] == ["G", "H"]
    assert game.own_cards() <= {
        card for deck in decks for key in ("characters", "supers", "stories") for card in deck[key]
    }
    assert play_out(game.new(2, seed=1, decks=["G", "H"]), random.Random(1)).outcome
    assert from_draft(game.pack.data).catalogue() == game.catalogue()


def test_numbers_and_the_board_merge_by_key():
    hillside = {
        "name": "Hillside",
        "location": [{"name": "Dance Club", "night": ["heal"]}, {"name": "Zoo", "night": ["like"]}],
    }
    game = from_draft(
        draft("squad-high", numbers={"health": 9}, squad=[{"heroes": 2, "days": 11}], neighborhood=[hillside])
    )
    numbers, squads, ours = game.pack.data["numbers"], game.pack.data["squad"], SQUAD.first_edition().data
    assert numbers == {**ours["numbers"], "health": {"value": 9}}
    assert [squad["days"] for squad in squads] == [
        11 if each["heroes"] == 2 else each["days"] for each in ours["squad"]
    ]
    assert {key: cards(game)[key]["text"] for key in game.own_cards()} == {
        "dance-club": "Night: Heal.",
        "zoo": "Night: Like.",
    }


def test_new_classmates_crimes_and_meetups_come_up_and_survive_a_save():
    crime = {**SQUAD.pack.data["crime"][0], "name": "Mischief", "tier": 1}
    crime["tasks"] = [{**task, "name": f"Task {n}"} for n, task in enumerate(crime["tasks"])]
    classmates = [{"interest": "geeky", "help": "heal", "face": [{"name": f"Kid {n}"}]} for n in range(5)]
    meetup = {**next(each for each in SQUAD.pack.data["meetup"] if each["interest"] == "geeky"), "name": "Outing"}
    game = from_draft(draft("squad-high", crime=[crime], classmate=classmates, meetup=[meetup]))
    assert game.own_cards() == {"mischief", "outing", *(f"kid-{n}" for n in range(5))}
    unseen = game.own_cards()
    for seed in range(300):
        state, chance = game.new(4, seed=seed), random.Random(seed)
        while state.outcome is None:
            seat = state.waiting[0]
            state.apply(seat, chance.choice(state.legal_actions(seat)))
            if any(event[1] in ("met", "crime") for event in state.record.events[-4:]):
                unseen -= {key for key in unseen if repr(key) in str(state.view(None).data())}
        if not unseen:
            break
    assert not unseen
    assert SQUAD.load(state.to_json()).view(0).data() == state.view(0).data()
    helps = {face.key: icon for face, icon in zip(game.components.classmates, game.components.help_icons, strict=True)}
    assert helps["kid-0"] == helps["kid-4"] != helps["sophie"]


def test_a_seats_help_changes_for_all_who_sit_there():
    game = from_draft(draft("squad-high", classmate=[{"seat": 0, "help": "heal"}]))
    changed = {key: (cards(game)[key]["icon"], cards(game)[key]["source"]) for key in game.own_cards()}
    assert changed == {"kendell": ("heal", OWN), "kayla": ("heal", OWN)}


@pytest.mark.parametrize(
    ("written", "place", "words"),
    [
        (draft(story=[{"replaces": "Plot Hol", "name": "X"}]), ("story", 0, "replaces"), "Did you mean 'Plot Hole!'?"),
        (draft(story=[{"name": "Nothing", "remove": True}]), ("story", 0, "name"), "has no story called 'Nothing'"),
        (draft(story=[{"name": "Plot Hole!"}] * 2), ("story", 1), "changes 'Plot Hole!' twice"),
        (draft(story={"name": "X", "steps": DRAW}), ("story",), "[[story]], in two brackets"),
        (draft(story=[{"name": "Cat Lady", "steps": DRAW}]), ("story", 0, "name"), "under [[story]] and [[character]]"),
        (draft(character=[{"name": "Cat Ldy", "type": "Magic"}]), ("character", 0, "power"), "mean 'Cat Lady'?"),
        (draft(story=[{"name": "Plot Hle!", "flavour": "Oops."}]), ("story", 0), "mean 'Plot Hole!'?"),
        (draft(character=[{"name": "Chillax", "type": "Ice"}]), ("character", 0, "type"), "Write 'Mutant'"),
        (draft(extends="other"), ("extends",), "only the standard one"),
        ({**draft(), "extends": None}, ("game",), 'write extends = "standard"'),
        ({**draft(), "game": "smash"}, ("game",), 'game = "smash-masters"'),
        (draft("squad-high", classmate=[{"seat": 8}]), ("classmate", 0, "seat"), "no such seat"),
        (draft("squad-high", classmate=[{"face": [{"name": "Z"}]}]), ("classmate", 0, "interest"), "needs a seat"),
        (
            draft("squad-high", trait=[{"name": "Z", "type": "sad", "answers": ["Oh."]}]),
            ("trait",),
            "give it `replaces`",
        ),
    ],
)
def test_a_fault_is_placed_in_the_draft(written, place, words):
    (fault,) = faults_of(written)
    assert fault.place == place
    assert words in str(fault)
