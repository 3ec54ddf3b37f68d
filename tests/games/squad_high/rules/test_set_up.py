"""Setting up, choosing heroes, and the options."""

import pytest
from squad_table import StagedGame, pinned_data, pinned_game

import capetable
from capetable.core.packs import Pack
from capetable.games.squad_high.game import SquadHigh


def new(players, seed=1, **options):
    return StagedGame(pinned_game().new(players, seed=seed, **options))


def until_first_turn(game):
    while game.prompt != "turn":
        game.state.apply(game.asked, game.state.legal_actions(game.asked)[0])
    return game


def at_first_turn(players, seed=1, **options):
    return until_first_turn(new(players, seed, **options))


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
        assert len(hero["hand"]) == 4
    city = game.city()
    assert (city["supply"], city["likes"], city["bag"]) == (5, 24 - players, 32 - 2 * players)


@pytest.mark.parametrize(
    ("players", "multiverse", "difficulty", "cards"),
    [
        (2, False, "hard", 2),
        (4, False, "hard", 1),
        (3, True, "hard", 2),
        (4, True, "hard", 7),
        (2, False, "legendary", 1),
    ],
)
def test_the_difficulty_the_squad_and_multiverse_each_add_to_the_starting_costumes(
    players, multiverse, difficulty, cards
):
    data = pinned_data()
    data["difficulty"] |= {
        "hard": {"cards": -3},
        "legendary": {"cards": -1},
        "multiverse": [{"players": 4, "cards": 5}],
    }
    data["squad"][1]["hard"] = {"cards": 1}
    state = SquadHigh.with_pack(Pack(data)).new(players, seed=1, difficulty=difficulty, multiverse=multiverse)
    assert len(until_first_turn(StagedGame(state)).hand(0)) == cards


def test_legendary_is_harder_than_hard_in_a_pack_that_does_not_mention_it():
    first_edition = SquadHigh.with_pack(SquadHigh.first_edition())
    hard, legendary = (StagedGame(first_edition.new(1, seed=1, difficulty=level)) for level in ("hard", "legendary"))
    assert (hard.city()["starting_costumes"], len(hard.hero()["schoolwork"])) == (4, 3)
    assert (legendary.city()["starting_costumes"], len(legendary.hero()["schoolwork"])) == (2, 4)


@pytest.mark.parametrize(("players", "cards", "rumors"), [(1, 2, 3), (2, 2, 4), (3, 3, 5), (4, 4, 6)])
@pytest.mark.parametrize("difficulty", ["easy", "normal", "hard", "legendary"])
def test_the_standard_pack_scales_as_printed(players, cards, rumors, difficulty):
    """H4."""
    game = until_first_turn(StagedGame(capetable.game("squad-high").new(players, seed=1, difficulty=difficulty)))
    city = game.city()
    assert (len(city["classes"]), city["tucked"] + len(game.crimes()), city["clues_at"][-1]) == (cards, cards, rumors)
    assert city["supply"] == 5


@pytest.mark.parametrize("difficulty", ["easy", "normal", "hard", "legendary"])
def test_every_city_of_the_standard_pack_has_four_days_or_more(difficulty):
    """H3."""
    set_ups = [(players, False) for players in range(1, 5)] + [(players, True) for players in range(3, 9)]
    for players, multiverse in set_ups:
        state = capetable.game("squad-high").new(players, seed=1, difficulty=difficulty, multiverse=multiverse)
        assert min(city["days"] for city in state.view(None).data()["cities"]) >= 4


def with_morning_crimes(count):
    """The first `count` Crimes of tier 1 come in the Morning, spread over three neighborhoods."""
    data = pinned_data()
    for number, crime in enumerate(crime for crime in data["crime"] if crime["tier"] == 1):
        crime["time"] = "morning" if number < count else "night"
        crime["neighborhood"] = data["neighborhood"][number % 3]["name"]
    return SquadHigh.with_pack(Pack(data))


def after_set_up(game, seed):
    state = game.new(8, seed=seed)
    while not state.outcome and not state.table.frames:
        state.apply(state.waiting[0], state.legal_actions(state.waiting[0])[0])
    return state


def test_crimes_that_would_open_a_third_portal_before_anyone_acts_are_dealt_again():
    """H52. Without it, about a third of these deals would be lost at once."""
    game = with_morning_crimes(7)
    states = [after_set_up(game, seed) for seed in range(30)]
    assert {state.outcome for state in states} == {None}
    assert max(state.table.portals().bit_count() for state in states) == 2
    assert all(len(city.crimes) + city.tucked == 4 for state in states for city in state.table.cities)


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
        (2, {"difficulty": "brutal"}, "difficulty must be one of easy, normal, hard, legendary"),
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
