"""Setting up, choosing heroes, and the options."""

from collections import Counter

import pytest
from squad_table import StagedGame, pinned_data, pinned_game

import capetable
from capetable.core.packs import Pack
from capetable.games.squad_high.game import SquadHigh


def new(players, seed=1, **options):
    return StagedGame(pinned_game().new(players, seed=seed, **options))


def at_first_turn(players, seed=1, **options):
    game = new(players, seed, **options)
    while game.prompt != "turn":
        game.play(game.options()[0])
    return game


def test_everyone_keeps_one_of_two_student_ids_and_powers_at_once():
    """H1."""
    game = new(4)
    heroes = game.seen()["heroes"]
    assert game.waiting == [0, 1, 2, 3]
    for kind in ("students_dealt", "powers_dealt"):
        assert [len(hero[kind]) for hero in heroes] == [2] * 4
        assert len({card for hero in heroes for card in hero[kind]}) == 8
    assert len(game.options(seat=2)) == 4
    game.play(game.options(seat=2)[3], seat=2)
    assert game.waiting == [0, 1, 3]
    assert game.hero(2)["student"] == heroes[2]["students_dealt"][1]
    assert game.hero(2)["power"] == heroes[2]["powers_dealt"][1]


def test_free_choice_offers_whatever_nobody_has_taken():
    """H1."""
    game = new(2, free_choice=True)
    assert len(game.options()) == 64
    game.play("Be Zee, with Flight", seat=1)
    assert (len(game.options()), game.options("Zee"), game.options("Flight")) == (49, [], [])


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_a_hero_starts_with_what_the_pack_says(players):
    """H2, H5, H6."""
    game = at_first_turn(players)
    for hero in game.seen()["heroes"]:
        assert (hero["health"], hero["likes"], hero["marks"], len(hero["schoolwork"])) == (4, 1, 0, 2)
        assert (hero["cubes"], hero["relationships_left"], hero["tokens"]) == (6, 4, ["upright"] * 6)
        colours = [game.state.game.catalogue()["cards"][card]["colour"] for card in hero["hand"]]
        assert sorted(colours) == ["blue", "gray", "orange", "yellow"]
    city = game.city()
    assert (city["supply"], city["likes"], city["bag"]) == (5, 24 - players, 32 - 2 * players)


def colours(game, seat):
    cards = game.state.game.catalogue()["cards"]
    return Counter(cards[card]["colour"] for card in game.hero(seat)["hand"])


def with_kits(**kits):
    data = pinned_data()
    for card in data["power"] + data["student"]:
        card["kit"] = kits.get(card["name"], [])
    return StagedGame(SquadHigh.with_pack(Pack(data)).new(2, seed=1, free_choice=True))


def test_both_cards_kits_are_drawn_once_everyone_has_chosen_in_whatever_order():
    """H2."""
    game = with_kits(Flight=["blue", "blue"], Zee=["orange"], Max=["blue"])
    other = game.clone().play("Be Max, with Time Jump", seat=1)
    assert colours(game.play("Be Zee, with Flight", seat=0), 0).total() == 4
    game.play("Be Max, with Time Jump", seat=1)
    assert colours(game, 0) == {"blue": 3, "orange": 2, "gray": 1, "yellow": 1}
    assert colours(game, 1) == {"blue": 2, "orange": 1, "gray": 1, "yellow": 1}
    assert other.play("Be Zee, with Flight", seat=0).seen() == game.seen()
    assert game.state.game.catalogue()["cards"]["flight"]["text"].endswith(" Start with 2 more blue Costumes.")
    mixed = with_kits(Flight=["blue", "gray", "blue", "orange"]).state.game.catalogue()["cards"]["flight"]
    assert mixed["kit"] == "Start with 4 more Costumes: 2 blue, 1 gray and 1 orange."


def test_a_kit_takes_what_is_left_of_a_colour():
    game = with_kits(Flight=["blue"] * 6, Max=["blue"] * 6)
    game.play("Be Zee, with Flight", seat=0).play("Be Max, with Time Jump", seat=1)
    assert [colours(game, seat)["blue"] for seat in (0, 1)] == [7, 3]


@pytest.mark.parametrize(("players", "multiverse", "cards"), [(2, False, 2), (4, False, 1), (3, True, 2), (4, True, 7)])
def test_the_difficulty_the_squad_and_multiverse_each_add_to_the_starting_costumes(players, multiverse, cards):
    data = pinned_data()
    data["difficulty"] |= {"hard": {"cards": -3}, "multiverse": [{"players": 4, "cards": 5}]}
    data["squad"][1]["hard"] = {"cards": 1}
    game = StagedGame(SquadHigh.with_pack(Pack(data)).new(players, seed=1, difficulty="hard", multiverse=multiverse))
    assert colours(game, 0).total() == cards
    assert max(colours(game, 0).values()) == (cards + 3) // 4


@pytest.mark.parametrize(("players", "cards", "rumors"), [(1, 2, 3), (2, 2, 4), (3, 3, 5), (4, 4, 6)])
@pytest.mark.parametrize("difficulty", ["easy", "normal", "hard"])
def test_the_standard_pack_scales_as_printed(players, cards, rumors, difficulty):
    """H4."""
    game = StagedGame(capetable.game("squad-high").new(players, seed=1, difficulty=difficulty))
    while game.prompt != "turn":
        game.play(game.options()[0])
    city = game.city()
    assert (len(city["classes"]), city["tucked"] + len(game.crimes()), city["clues_at"][-1]) == (cards, cards, rumors)
    assert city["supply"] == 5


def test_sides_traits_clues_and_the_first_leader_are_random():
    """H2."""
    games = [at_first_turn(3, seed) for seed in range(25)]
    assert {game.city()["classmates"][0]["card"] for game in games} == {"kayla", "kendell"}
    assert {game.seen()["leader"] for game in games} == {0, 1, 2}
    assert all(game.asked == game.seen()["leader"] for game in games)
    secrets = [game.state.position.secrets for game in games]
    assert all(sorted(each.traits[kind::3]) == list(range(8)) for each in secrets for kind in range(3))
    assert len({tuple(each.traits) for each in secrets}) == 25
    assert len({tuple(each.clues[0]) for each in secrets}) > 15


def test_hands_are_open_and_secrets_are_hidden_from_everyone(table):
    """H7."""
    hands = [["Knee Pads"], ["Duct Tape"]]
    one = table(hands=hands, tucked=["Theft", "Mime Wave"])
    other = table(
        hands=hands,
        tucked=["Slime Spill", "Fake Haunting"],
        clues=["Dark Mode", "Cancel Summer", "Homesick"],
        traits={"Kayla": ["Duck", "Dog", "Star"]},
        seed=2,
    )
    for seat in (0, 1, None):
        assert one.seen(seat) == other.seen(seat)
        assert [hero["hand"] for hero in one.seen(seat)["heroes"]] == [["knee-pads"], ["duct-tape"]]


def test_difficulty_moves_the_numbers_by_what_the_pack_says():
    easy, hard = at_first_turn(2, difficulty="easy"), at_first_turn(2, difficulty="hard")
    assert (easy.city()["days"], easy.hero()["likes"], len(easy.hero()["schoolwork"])) == (5, 2, 2)
    assert (hard.city()["days"], hard.hero()["likes"], len(hard.hero()["schoolwork"])) == (4, 0, 3)


@pytest.mark.parametrize(("players", "sizes"), [(3, [2, 1]), (4, [2, 2]), (5, [3, 2]), (7, [4, 3]), (8, [4, 4])])
def test_prime_has_the_larger_half_and_each_city_its_own_numbers(players, sizes):
    """H34."""
    game = at_first_turn(players, multiverse=True)
    for number, size in enumerate(sizes):
        city = game.city(number)
        assert (len(city["heroes"]), len(city["classes"]), city["clues_at"][-1]) == (size, max(size, 2), size + 2)
        assert (city["supply"], city["likes"], city["days"]) == (5, 24 - size, 5 if size == 1 else 4)
        assert city["tucked"] + len(game.crimes(number)) == max(size, 2)
    wildcards = [hero["seat"] for hero in game.seen()["heroes"] if hero["wildcard"]]
    assert wildcards == [sizes[0] - 1] * (players % 2)


def test_the_first_leader_is_from_prime():
    assert {at_first_turn(4, seed, multiverse=True).seen()["leader"] for seed in range(12)} == {0, 1}


def test_alternates_copy_one_card_and_draw_two_of_the_other_kind():
    """H1."""
    game = new(4, multiverse=True)
    assert game.waiting == [0, 1]
    game.play(game.options()[0]).play(game.options()[0])
    assert (game.waiting, game.prompt) == ([2, 3], "copy")
    student, power = game.named([game.hero(0)["student"], game.hero(1)["power"]])
    game.play(f"Copy {student}", f"Copy {power}")
    assert len(game.options(f"Be {student},", seat=2)) == len(game.options(seat=2)) == 2
    assert len(game.options(f"with {power}", seat=3)) == len(game.options(seat=3)) == 2
    assert game.options(power, seat=2) == game.options(student, seat=3) == []


@pytest.mark.parametrize(
    ("players", "options", "reason"),
    [
        (0, {}, "players must be from 1 to 8"),
        (9, {}, "players must be from 1 to 8"),
        (2, {"multiverse": True}, "multiverse needs 3 players or more"),
        (5, {"multiverse": False}, "multiverse cannot be off with more than 4"),
        (2, {"group_chat": "yes"}, "group_chat must be true or false"),
        (2, {"notebook": 1}, "notebook must be true or false"),
        (2, {"difficulty": "brutal"}, "difficulty must be one of easy, normal, hard"),
        (2, {"difficulty": []}, "difficulty must be one of"),
        (2, {"people": [2]}, "people must be a list of seats, from 0 to 1"),
        (2, {"people": [True]}, "people must be a list of seats"),
        (2, {"people": 0}, "people must be a list of seats"),
        (2, {"groupchat": True}, "no option 'groupchat'.*group_chat"),
    ],
)
def test_a_bad_option_is_named(players, options, reason):
    with pytest.raises(ValueError, match=reason):
        capetable.game("squad-high").new(players, **options)


def test_five_players_or_more_play_multiverse_by_default():
    assert [new(players).seen()["options"]["multiverse"] for players in (4, 5)] == [False, True]
