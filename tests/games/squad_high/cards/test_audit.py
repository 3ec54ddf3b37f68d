"""The standard pack: what the rulebook prints, and what our own design promises."""

import re
from collections import Counter
from itertools import combinations, permutations, product
from pathlib import Path

import pytest
from squad_table import CLASSMATES, stage

import capetable
from capetable.games.squad_high.game import SquadHigh
from capetable.games.squad_high.rules.constants import SECOND_SYMBOLS

GAME = capetable.game("squad-high")
PACK = GAME.contents
CARDS = {card["name"]: card for card in GAME.catalogue()["cards"].values()}
SUIT_OF = {"yellow": "punch", "blue": "zap", "gray": "protect", "orange": "investigate"}
INTERESTS = {"edgy", "geeky", "artsy", "trendy"}
LOCATIONS = [location for each in PACK.neighborhood for location in each.location]
ART = Path(__file__).parents[4] / "web/art/squad-high"


def test_the_components_match_the_rulebooks_list():
    kinds = Counter(card["kind"] for card in CARDS.values())
    printed = {"student": 8, "power": 8, "costume": 40, "meetup": 24, "crime": 16, "class": 12, "trait": 24}
    printed |= {"classmate": 8 * 2, "villain": 6, "scheme": 6, "motive": 6, "neighborhood": 4, "study-hall": 1}
    assert {kind: kinds[kind] for kind in printed} == printed
    assert Counter(card.colour for card in PACK.costume) == dict.fromkeys(SUIT_OF, 10)
    assert Counter(card.tier for card in PACK.crime) == {1: 8, 2: 8}
    assert Counter(card.type for card in PACK.trait) == {"funny": 8, "sad": 8, "flirty": 8}
    assert Counter(card.interest for card in PACK.meetup) == dict.fromkeys(INTERESTS, 6)


def test_the_printed_numbers():
    numbers = PACK.numbers
    assert (numbers.damage_tokens.value, numbers.new_schoolwork.value, numbers.villain_dice.value) == (5, 2, 6)
    assert Counter(PACK.danger_die.faces) == {"bruise": 2, "time": 2, "location": 1, "classmate": 1}
    allowances = [grade.allowance for grade in PACK.grades.track]
    assert (PACK.grades.track[-1].letter, allowances) == ("F", sorted(allowances, reverse=True))


def test_the_printed_powers_and_student_ids():
    """Each is written as steps, and does just what the first edition's card of that name does."""
    first = SquadHigh(GAME.first_edition()).contents
    for card, old in zip([*PACK.power, *PACK.student], [*first.power, *first.student], strict=True):
        assert (card.name, card.ability) == (old.name, list(old.all_abilities().values()))
    assert {power.name: power.abilities for power in first.power} == {
        "Cyborg Body": {"extra-bruise": 1, "refresh-colour": 2},
        "Eidetic Memory": {"store-die": 0, "spend-die": 1},
        "Flight": {"change-die": 1, "stop-kind": 2},
        "Particle Beam": {"beam": 1, "refresh-zaps": 2},
        "Psychic Focus": {"take-bruise": 1, "focus": 2},
        "Super Speed": {"dash": 1, "refresh-two": 2},
        "Super Strength": {"double-punch": 1, "convert-punch": 1},
        "Time Jump": {"gain-double": 1, "place-double": 1},
    }
    assert [each.title for each in PACK.student] == [each.title for each in first.student]
    assert {each.name: (each.title, each.gives, each.cost) for each in first.student} == {
        "Ajay": ("Gear Head", "tools", 3),
        "Becca": ("Science Nerd", "science", 3),
        "Indra": ("Livestreamer", "like", 2),
        "Jesse": ("Slacker", "heal", 2),
        "Max": ("Star Athlete", "athletics", 3),
        "Quinn": ("Media Geek", "reason", 3),
        "Robin": ("Popular Kid", "chat-any", 2),
        "Zee": ("Night Owl", "night-token", 3),
    }


def test_the_printed_city_and_classes():
    assert (PACK.city.name, PACK.study_hall.name) == ("Excelsior City", "Study Hall")
    assert CARDS["Hillside"]["kind"] == "neighborhood"
    night = {location.name: location.night for location in LOCATIONS}
    assert "meetup-trendy" in night["Dance Club"]
    assert {"Coffee Shop", "Museum"} <= night.keys()
    classes = {card.name: card for card in PACK.class_}
    assert "reason" in classes["Drawing"].morning
    assert "science" in classes["Physics"].morning
    assert "chat-trendy" in classes["Team Practice"].afternoon


def test_the_printed_costumes_and_crime():
    assert "investigate" in set(CARDS["Nightvision Goggles"]["symbols"]) & set(CARDS["Forensics Kit"]["symbols"])
    assert CARDS["Fiber Mesh Armor"]["second"] == "stop-bruise"
    assert "in Hillside" in CARDS["Theft"]["text"]
    assert CARDS["Theft"]["tasks"] == [
        {"name": "Search Scene", "suits": ["investigate"], "dice": 4, "reward": ["like"]},
        {"name": "Defeat Minions", "suits": ["punch"], "dice": 3, "reward": ["like"]},
    ]


def test_the_printed_classmates_traits_and_clues():
    seats = {face.name: seat for seat, each in enumerate(PACK.classmate) for face in each.face}
    assert seats["Kendell"] == seats["Kayla"]
    assert [CARDS["Kayla"]["interest"], CARDS["Kayla"]["icon"]] == ["trendy", "chat-any"]
    assert CARDS["Sophie"]["interest"] == "geeky"
    known = ["Violin", "Tennis Racket", "Bee", "Tree", "Flower", "Dessert"]
    assert [CARDS[name]["type"] for name in known] == ["funny", "funny", "sad", "sad", "flirty", "flirty"]
    diva, scheme = CARDS["Drone Diva"], CARDS["Destroy the School"]
    assert (set(diva["interests"]), diva["tasks"][0]["name"]) == ({"trendy", "geeky"}, "Disable Drones")
    assert (scheme["tasks"][0]["name"], scheme["tasks"][0]["suits"]) == ("Defuse Device", ["zap", "protect"])
    assert "on the left" in scheme["text"]
    assert {seats["Kayla"], seats["Sophie"]} <= set(scheme["seats"])
    funny = [motive.order for motive in PACK.motive if "Violin" in motive.order]
    assert any(order.index("Tennis Racket") < order.index("Violin") for order in funny)


def test_every_card_and_number_says_where_it_comes_from():
    for each in [*CARDS.values(), *GAME.catalogue()["numbers"]]:
        assert each["source"], each["name"]
    printed = {name for name, card in CARDS.items() if "printed" in card["source"].values()}
    assert printed - {each.name for each in [*PACK.power, *PACK.student]} == {
        *["Study Hall", "Hillside", "Dance Club", "Museum", "Coffee Shop", "Drawing", "Physics", "Team Practice"],
        *["Nightvision Goggles", "Forensics Kit", "Fiber Mesh Armor", "Theft", "Kendell", "Kayla", "Sophie"],
        *["Violin", "Tennis Racket", "Bee", "Tree", "Flower", "Dessert", "Drone Diva", "Destroy the School"],
    }


def test_every_card_has_text_and_a_drawing_of_its_own():
    assert all(card["text"] for card in CARDS.values())
    pictures = [card["picture"] for card in CARDS.values()]
    assert len(set(pictures) - {""}) == len(pictures)
    recipes = "".join(path.read_text(encoding="utf-8") for path in ART.rglob("*.ts"))
    assert set(pictures) - set(re.findall(r'^  "?([a-z0-9-]+)"?:', recipes, re.MULTILINE)) == set()


def test_costumes_bear_their_own_suit_and_between_them_every_symbol():
    assert all(SUIT_OF[card.colour] in card.symbols for card in PACK.costume)
    assert {card.second for card in PACK.costume} >= set(SECOND_SYMBOLS) - {"special"}
    assert any(len(card.symbols) == 2 and len(set(card.symbols)) == 1 for card in PACK.costume)
    assert any(set(card.symbols) - {SUIT_OF[card.colour]} for card in PACK.costume)


def test_no_two_costumes_do_the_same():
    assert len({(*sorted(card.symbols), card.second) for card in PACK.costume}) == 40


def test_no_two_refreshes_can_fetch_each_other():
    """H22."""
    assert [card.second for card in PACK.costume].count("refresh") == 1


def test_no_refreshing_power_pays_for_itself():
    """H22. A Refresh trades one card for one, so it is worth a Like at most, like the card that it can fetch."""
    costs = {ability.name: ability.cost for power in PACK.power for ability in power.ability}
    earners = [card for card in PACK.costume if card.second in ("like", "refresh")]
    assert max(Counter(card.colour for card in earners).values()) < min(costs["Reboot"], costs["Quick Change"])
    assert sum("zap" in card.symbols for card in earners) < costs["Recharge"]


@pytest.mark.parametrize("power", [power.name for power in PACK.power])
def test_no_run_of_plays_comes_back_to_the_same_hand_with_more(power):
    """H22, by trying every run of Likes and refreshes that leaves the dice alone, with no limit on plays."""
    earners = [card.name for card in PACK.costume if card.second in ("like", "refresh")]
    start = stage(1, game=GAME, crimes=["Theft"], powers=[power], hands=[earners], likes=[2])
    start.fight("Defeat Minions", "time", "time", "time")
    seen, runs = set(), [(start, [])]
    while runs:
        game, before = runs.pop()
        game.state.table.frames[1].plays.clear()
        game = game.clone()
        hand, likes = game.state.table.heroes[0].hand, game.state.table.players[0].likes
        if len(game.state.table.frames) == 2:
            assert not any(
                hand & held == held and likes >= had and (hand, likes) != (held, had) for held, had in before
            )
            if (hand, likes) in seen:
                continue
            seen.add((hand, likes))
            before = [*before, (hand, likes)]
        for label in game.options():
            if re.search("Like|Refresh|Reboot|Recharge|Quick Change", label):
                runs.append((game.clone().play(label), before))
    assert len(seen) > 4


def test_crimes_cover_every_time_neighborhood_and_suit_in_each_tier():
    for tier in (1, 2):
        crimes = [crime for crime in PACK.crime if crime.tier == tier]
        assert (len({crime.time for crime in crimes}), len({crime.neighborhood for crime in crimes})) == (3, 4)
        assert {suit for crime in crimes for task in crime.tasks for suit in task.suits} == set(SUIT_OF.values())


def test_any_four_seats_in_a_row_hold_each_interest():
    interests = [each.interest for each in PACK.classmate] * 2
    assert all(set(interests[seat : seat + 4]) == INTERESTS for seat in range(8))


def test_there_are_72_different_prompts_and_a_few_answers_a_trait():
    assert len({prompt.text for card in PACK.meetup for prompt in card.prompts}) == 72
    assert all(len(set(trait.answers)) >= 3 for trait in PACK.trait)


def test_the_clues_cover_every_pair_of_interests_and_every_penalty():
    assert {frozenset(each.interests) for each in PACK.villain} == set(map(frozenset, combinations(INTERESTS, 2)))
    assert {each.penalty.lose for each in PACK.scheme} == {"likes", "costumes", "health"}
    assert all(len(each.tasks) == 2 for each in PACK.motive)


def test_every_villain_scheme_and_motive_name_exactly_one_classmate_whatever_the_traits():
    for motive in PACK.motive:
        kind = CARDS[motive.order[0]]["type"]
        assert sorted(motive.order) == sorted(trait.name for trait in PACK.trait if trait.type == kind)
    for number, (villain, scheme, motive) in enumerate(product(PACK.villain, PACK.scheme, PACK.motive)):
        pair = [seat for seat in CARDS[scheme.name]["seats"] if PACK.classmate[seat].interest in villain.interests]
        traits = list(combinations(motive.order, 2))[number % 28]
        for first, second in permutations(pair):
            game = stage(
                1,
                game=GAME,
                clues=[villain.name, scheme.name, motive.name],
                traits={CLASSMATES[first]: [traits[0]], CLASSMATES[second]: [traits[1]]},
                unmasked=True,
            )
            assert game.state.table.cities[0].villain == first


def test_every_interest_has_a_chat_and_a_meetup_whichever_classes_are_dealt():
    always = Counter(icon for location in LOCATIONS for icon in location.night)
    assert all(always[f"chat-{interest}"] and always[f"meetup-{interest}"] for interest in INTERESTS)


def test_one_damaged_location_cuts_no_interest_off_from_meetups():
    """Damage starts at a neighborhood's first Location (H24)."""
    assert not any(icon.startswith("meetup") for each in PACK.neighborhood for icon in each.location[0].night)


@pytest.mark.parametrize("time", ["morning", "afternoon"])
def test_the_last_of_four_heroes_has_a_choice_at_school(time):
    fewest = sorted(len(getattr(card, time)) for card in PACK.class_)[:4]
    assert sum(fewest) + len(getattr(PACK.study_hall, time)) - 7 >= 2


@pytest.mark.parametrize(("damaged", "patrols", "choices"), [(3, 0, 2), (4, 1, 2), (4, 0, 1)])
def test_the_last_of_four_heroes_has_a_choice_at_night_even_with_damage(damaged, patrols, choices):
    """Seven tokens are down, and none on a Crime. A fifth damage token ends the game."""
    spaces = sorted(len(location.night) for location in LOCATIONS)[:-damaged]
    assert sum(spaces) + patrols - 7 >= choices
