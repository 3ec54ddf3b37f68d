"""Turns, Locations, the End of Day, and running out of time."""

import pytest

LAST_TURNS = {"time": "night", "lap": 1}
YELLOWS = ["Foam Finger", "Hockey Stick", "Knee Pads", "Mouthguard", "Power Gloves", "Titan Belt", "Mascot Suit"]


def test_each_time_of_day_goes_round_twice_from_the_leader(table):
    """H8."""
    game = table(3, leader=1)
    turns = []
    while game.when[0] == 1:
        turns.append((game.when[1], game.asked))
        game.skip()
    assert turns == [(time, seat) for time in ("morning", "afternoon", "night") for seat in (1, 2, 0) * 2]
    assert (game.asked, game.seen()["leader"]) == (2, 2)


def test_a_space_is_held_until_the_end_of_day(table):
    """H8."""
    patrol = "The Rooftops of Hillside: Patrol"
    game = table().play(patrol)
    for _ in range(3):
        assert patrol not in game.options()
        game.skip_time()
    assert patrol in game.options()


def test_only_the_spaces_of_the_time_of_day_are_open(table):
    def locations(time):
        return {label.split(":")[0] for label in table(time=time).options() if "Rooftops" not in label}

    assert locations("morning") == {"Drawing", "Physics"}
    assert locations("afternoon") == {"Drawing", "Physics", "Study Hall"}
    assert len(locations("night")) == 8
    assert locations("night").isdisjoint(locations("afternoon"))


def test_a_crime_appears_at_its_time_in_its_neighborhood(table):
    game = table(tucked=["Slime Spill", "Mime Wave"])
    assert (game.crimes(), game.city()["tucked"]) == ([], 2)
    game.skip_time()
    assert [len(each["crimes"]) for each in game.city()["neighborhoods"]] == [0, 0, 1, 0]
    assert (game.crimes(), game.city()["tucked"]) == (["Slime Spill"], 1)
    assert game.skip_time().crimes() == ["Mime Wave"]


def test_there_is_no_pass_and_no_useless_icon_except_patrol(table):
    """H9."""
    game = table()
    assert all(": " in label for label in game.options())
    assert game.options("Study") == []
    assert len(game.options("Patrol")) == 4
    assert table(health=[3], schoolwork=[["gray"]]).options("Study Hall") == [
        "Study Hall: Study Tools",
        "Study Hall: Heal",
    ]


def test_with_nowhere_to_go_the_token_is_spent(table):
    """H9."""
    game = table()
    game.state.table.cities[0].taken = (1 << 60) - 1
    game.skip()
    assert "Player 2 had nowhere to go." in game.log()
    assert game.when == (2, "morning")


def test_schoolwork_is_done_in_any_order_and_slides_up(table):
    game = table(schoolwork=[["gray", "blue", "yellow"]])
    assert game.options("Drawing: Study") == []
    game.play("Physics: Study Science")
    assert (game.hero()["schoolwork"], game.hero()["grade"], game.hero()["marks"]) == (["gray", "yellow"], 2, 1)


def test_a_skill_can_refresh_a_card_of_its_colour(table):
    game = table(laundry=[["Freeze Ray", "Force Bubble", "Knee Pads"]])
    assert game.options("Drawing: Refresh") == []
    assert game.play("Physics: Refresh blue").options() == ["Refresh Freeze Ray", "Refresh Force Bubble"]
    assert (game.play("Refresh Freeze Ray").hand(), game.asked) == (["Freeze Ray"], 1)


def test_a_wild_prep_draws_or_refreshes_any_colour(table):
    """H10."""
    game = table(time="afternoon", laundry=[["Freeze Ray", "Knee Pads"]])
    assert len(game.options("Study Hall: Prep")) == 4
    assert game.play("Study Hall: Refresh any colour", "Refresh Knee Pads").hand() == ["Knee Pads"]


def test_a_returned_costume_comes_up_last_and_an_empty_deck_gives_nothing(table):
    game = table(4, time="afternoon", hands={3: YELLOWS}).play("Study Hall: Prep yellow")
    kept, returned = [label.removeprefix("Keep ") for label in game.options()]
    game.play(f"Keep {kept}", "Team Practice: Prep yellow", f"Keep {returned}").skip_time()
    game.play("Skate Park: Prep yellow")
    assert (len(game.hand(0)), game.asked, game.city()["costume_decks"]["yellow"]) == (2, 1, 0)
    assert game.skip_time().options("Prep yellow") == []


def test_patrol_refreshes_any_two(table):
    game = table(laundry=[["Freeze Ray", "Knee Pads", "Duct Tape"]]).play("The Rooftops of Downtown: Patrol")
    game.play("Refresh Knee Pads", "Refresh Duct Tape")
    assert (game.laundry(), game.asked) == (["Freeze Ray"], 1)


def test_heal_and_like(table):
    game = table(time="night", health=[2]).play("Arcade: Heal", "Dance Club: Gain a Like")
    assert (game.hero(0)["health"], game.hero(1)["likes"], game.city()["likes"]) == (3, 1, 23)


def test_a_city_has_24_likes(table):
    """H6."""
    assert table(time="night", likes=[12, 12]).options("Gain a Like") == []


def test_the_end_of_day(table):
    game = table(**LAST_TURNS, laundry=[YELLOWS[:4], ["Duct Tape"]], schoolwork=[["blue"] * 4, []])
    game.skip_time().play(*[f"Refresh {card}" for card in YELLOWS[:3]])
    assert (game.when, game.asked) == ((2, "morning"), 1)
    assert (game.laundry(0), game.hand(1)) == (["Mouthguard"], ["Duct Tape"])
    assert [len(game.hero(seat)["schoolwork"]) for seat in (0, 1)] == [6, 2]
    assert game.hero()["schoolwork"][:4] == ["blue"] * 4
    assert game.hero()["tokens"] == ["upright"] * 6
    classes = game.named(each["card"] for each in game.city()["classes"])
    assert len(set(classes) - {"Drawing", "Physics"}) == 2


@pytest.mark.parametrize(("undone", "allowance"), [(0, 6), (1, 5), (2, 4), (3, 4), (4, 3)])
def test_the_allowance_follows_the_best_grade_that_shows(table, undone, allowance):
    game = table(**LAST_TURNS, laundry=[YELLOWS], schoolwork=[["blue"] * undone]).skip_time()
    while game.prompt == "refresh":
        game.play(game.options()[0])
    assert len(game.hand()) == allowance


@pytest.mark.parametrize("undone", [5, 6])
def test_one_failing_grade_loses_but_only_at_the_end_of_day(table, undone):
    game = table(**LAST_TURNS, schoolwork={1: ["blue"] * undone}, unmasked=True).skip()
    assert game.ending is None
    assert game.skip().state.outcome == ([], "failing grade")


@pytest.mark.parametrize(("players", "days"), [(1, 5), (2, 4), (4, 4)])
def test_time_runs_out(table, players, days):
    """H3."""
    assert table(players, day=days - 1, **LAST_TURNS).skip_time().ending is None
    assert table(players, day=days, **LAST_TURNS).skip_time().state.outcome == ([], "out of time")


def test_unmasking_on_the_last_day_earns_the_fight(table):
    """H3."""
    assert table(day=4, **LAST_TURNS, unmasked=True).skip_time().prompt == "assign"


def drawn(game):
    position = game.state.position
    return [game.components.crimes[crime] for crime in position.secrets.tucked[0] + position.table.cities[0].crimes]


@pytest.mark.parametrize(("day", "tier"), [(2, 1), (3, 2), (4, 2)])
def test_crimes_are_of_the_days_tier(table, day, tier):
    """H3."""
    assert [crime.tier for crime in drawn(table(4, day=day - 1, **LAST_TURNS).skip_time())] == [tier] * 4


def test_empty_decks_are_reshuffled(table):
    """H6."""
    game = table(4, **LAST_TURNS)
    city = game.state.table.cities[0]
    city.class_deck, city.crime_deck, city.meetup_deck = 1 << 11, 1, 0
    assert game.clone().play("Museum: Meet up with Paloma").prompt == "answer"
    game.skip_time()
    classes, crimes = {each["card"] for each in game.city()["classes"]}, {crime.name for crime in drawn(game)}
    assert (len(classes), len(crimes)) == (4, 4)
    assert "school-paper" in classes
    assert "Theft" in crimes


def test_an_empty_bag_sets_no_schoolwork(table):
    """H6."""
    game = table(**LAST_TURNS, marks=[0, 31], students=["Ajay", "Jesse"]).skip_time()
    assert [len(game.hero(seat)["schoolwork"]) for seat in (0, 1)] == [1, 0]
