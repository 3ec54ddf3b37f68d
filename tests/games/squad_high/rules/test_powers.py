"""Both abilities of each Power."""

import pytest

import capetable

MIXED = ("bruise", "time", "location")
BRUISES = ("bruise",) * 3
TASKS = {"punch": "Defeat Minions", "protect": "Build a Dam", "zap": "Jam the Signal", "investigate": "Get One to Talk"}


@pytest.fixture
def fight(table):
    """The first seat, with a Power and five Likes, has rolled three dice on a task of a suit."""

    def begin(power, suit="punch", faces=MIXED, hand=(), **more):
        crimes = ["Theft", "Slime Spill", "Gnome Uprising", "Mime Wave"]
        usual = {"time": "afternoon", "crimes": crimes, "powers": [power], "likes": [5], "hands": [hand]}
        return table(**usual | more).fight(TASKS[suit], *faces)

    return begin


def likes(game, seat=0):
    return game.hero(seat)["likes"]


def test_a_power_needs_its_likes_and_returns_them_to_the_city(fight):
    assert fight("Flight", likes=[0]).options() == ["Finish"]
    assert fight("Flight", likes=[1]).options("Airlift") == []
    assert fight("Flight", likes=[2]).play("Airlift: Time").city()["likes"] == 24


@pytest.mark.parametrize("power", ["Cyborg Body", "Particle Beam", "Psychic Focus", "Super Speed", "Flight"])
def test_powers_are_for_fights(table, power):
    staged = {"powers": [power], "health": [2], "laundry": [["Freeze Ray"]]}
    assert table(likes=[5], **staged).options() == table(**staged).options()


def test_cyborg_body_stops_an_extra_bruise_once_a_card(fight):
    """H25."""
    game = fight("Cyborg Body", "protect", BRUISES, ["Safety Net"])
    assert game.options("Plating") == []
    game.play("Safety Net stops a Bruise", "Plating")
    assert (game.dangers(), likes(game), game.options("Plating")) == (["bruise"], 4, [])


@pytest.mark.parametrize(
    ("play", "follows"),
    [("Knee Pads stops a Time", True), ("Grappling Hook: Stop Time", True), ("Mouthguard stops a Time", False)],
)
def test_cyborg_body_follows_any_play_of_a_card_that_bears_protect(fight, play, follows):
    game = fight("Cyborg Body", hand=["Knee Pads", "Grappling Hook", "Mouthguard"]).play(play)
    assert bool(game.options("Plating")) == follows


def test_cyborg_body_refreshes_one_colour_for_any_hero(fight):
    game = fight("Cyborg Body", laundry=[["Knee Pads"], ["Freeze Ray", "Static Socks", "Force Bubble", "Black Light"]])
    game.play("Reboot: blue for Player 2")
    assert (game.laundry(1), likes(game)) == (["Black Light"], 3)
    assert game.play("Reboot: yellow for Player 1").hand() == ["Knee Pads"]


def test_eidetic_memory_keeps_two_dice_stopped_with_investigate_for_free(fight):
    game = fight("Eidetic Memory", "investigate", hand=["Deerstalker", "Black Light"], likes=[0])
    game.play("Black Light stops a Time")
    assert game.options("Remember") == ["Remember: Time"]
    game.play("Remember: Time", "Deerstalker stops a Bruise", "Remember: Location Damage")
    assert (game.hero()["stored_dice"], game.options()) == (["time", "location"], ["Finish"])


@pytest.mark.parametrize("play", ["Nightvision Goggles: Stop Time", "Knee Pads stops a Time"])
def test_eidetic_memory_keeps_no_die_stopped_otherwise(fight, play):
    assert fight("Eidetic Memory", hand=["Nightvision Goggles", "Knee Pads"]).play(play).options("Remember") == []


def test_eidetic_memory_spends_a_die_on_a_matching_danger(fight):
    game = fight("Eidetic Memory", stored=[["time", "classmate"]])
    assert game.options("Recall") == ["Recall: Time"]
    game.play("Recall: Time")
    assert (game.dangers(), game.hero()["stored_dice"], likes(game)) == (["bruise", "location"], ["classmate"], 4)


def test_kept_dice_last_from_day_to_day(table):
    """H27."""
    game = table(time="night", powers=["Eidetic Memory"], stored=[["time"]]).skip_time()
    assert (game.when[0], game.hero()["stored_dice"]) == (2, ["time"])


def test_a_helper_who_stops_the_last_danger_can_still_keep_it(fight):
    hands = [["Deerstalker"], ["Black Light"]]
    game = fight("", "investigate", BRUISES, powers={1: "Eidetic Memory"}, hands=hands, rooftops={1: "Old Town"})
    game.play("Deerstalker stops a Bruise", "Finish", "Black Light stops a Bruise")
    assert game.clone().play("No more help").seen()["fight"] is None
    game.play("Remember: Bruise")
    assert (game.hero(1)["stored_dice"], game.seen()["fight"]) == (["bruise"], None)


def test_flight_changes_dice_again_and_again_and_stops_all_of_a_kind(fight):
    """H25."""
    game = fight("Flight").play("Swoop: turn a Bruise into a Time", "Swoop: turn a Location Damage into a Time")
    assert (game.dangers(), likes(game)) == (["time"] * 3, 3)
    assert (game.play("Airlift: Time").dangers(), likes(game)) == ([], 1)


def test_flight_changes_a_die_at_any_crime_but_does_no_more_from_afar(fight):
    """H26."""
    afar = {"powers": {1: "Flight"}, "likes": [0, 3], "hands": {1: ["Knee Pads"]}}
    game = fight("", **afar)
    assert game.options(seat=1) == game.options("Swoop", seat=1) != []
    assert game.play("Finish").waiting == [1]
    assert fight("", health={1: 0}, **afar).options(seat=1) == []
    assert fight("", rooftops={1: "Hillside"}, **afar).options("Airlift", seat=1)


def test_particle_beam_plays_any_zap_against_anything_but_time(fight):
    game = fight("Particle Beam", faces=("bruise", "time", "classmate"), hand=["Black Light", "Bin Lid Shield"])
    assert game.options() == ["Finish", "Black Light for Beam: Bruise", "Black Light for Beam: Classmate Damage"]
    game.play("Black Light for Beam: Bruise")
    assert (game.dangers(), game.laundry(), likes(game)) == (["time", "classmate"], ["Black Light"], 4)
    assert game.options("Beam") == []


def test_particle_beam_pays_for_each_zap_of_a_card(fight):
    game = fight("Particle Beam", hand=["Laser Pointer"]).play(
        "Laser Pointer for Beam: Bruise", "Beam: Location Damage"
    )
    assert (game.dangers(), likes(game)) == (["time"], 3)


def test_particle_beam_refreshes_every_zap_of_any_colour(fight):
    game = fight("Particle Beam", laundry=[["Freeze Ray", "Black Light", "Shock Knuckles", "Knee Pads"]])
    assert (game.play("Recharge").laundry(), likes(game)) == (["Knee Pads"], 3)


def test_psychic_focus_takes_a_bruise_to_stop_anything_even_into_a_ko(fight):
    game = fight("Psychic Focus", health=[2], hand=["Knee Pads"]).play("Strain: Time", "Strain: Location Damage")
    assert (game.dangers(), game.hero()["health"], likes(game), game.options()) == (["bruise"], 0, 3, ["Finish"])


def test_psychic_focus_stops_a_danger_a_bruise_and_heals_once_a_roll(fight):
    """H25."""
    game = fight("Psychic Focus", health=[2]).play("Focus", "Stop a Time", "Stop a Location Damage")
    assert (game.dangers(), game.hero()["health"], likes(game), game.options("Focus")) == (["bruise"], 3, 3, [])


def test_a_psychic_helper_takes_the_bruise_themselves(fight):
    game = fight("", powers={1: "Psychic Focus"}, likes=[0, 1], rooftops={1: "Hillside"}).play("Strain: Time", seat=1)
    assert [game.hero(seat)["health"] for seat in (0, 1)] == [4, 3]


def test_super_speed_resolves_the_location_then_frees_it_and_fights(table):
    """H28."""
    game = table(crimes=["Bank Job"], powers=["Super Speed"], likes=[2], laundry=[["Laser Pointer"]])
    game.play("Physics: Refresh blue")
    assert game.clone().play("End the turn").options("Physics: Prep") == []
    game.fight("Melt the Drill", "time", "time")
    assert likes(game) == 1
    game.play("Laser Pointer stops a Time", "Finish")
    assert (game.asked, game.hero()["tokens"][:2]) == (1, ["placed", "upright"])
    assert "Physics: Prep blue" in game.options()


def test_super_speed_can_pay_with_the_like_it_came_for_and_leaves_a_patrol_behind(table):
    game = table(time="night", crimes=["Mime Wave"], powers=["Super Speed"])
    assert len(game.play("Dance Club: Gain a Like").options("Dash")) == 2
    game = table(crimes=["Bank Job"], powers=["Super Speed"], likes=[1]).play("The Rooftops of Hillside: Patrol")
    assert game.fight("Melt the Drill", "time", "time").city()["neighborhoods"][0]["patrol"]["hero"] is None


@pytest.mark.parametrize("lack", [{"likes": [0]}, {"health": [0]}, {"crimes": []}])
def test_super_speed_is_offered_only_when_it_can_be_used(table, lack):
    game = table(**{"crimes": ["Bank Job"], "powers": ["Super Speed"], "likes": [1]} | lack)
    assert game.play("The Rooftops of Hillside: Patrol").asked == 1


def test_super_speed_refreshes_two_of_a_colour(fight):
    game = fight("Super Speed", laundry=[["Knee Pads", "Mouthguard", "Titan Belt", "Freeze Ray"]])
    assert len(game.play("Quick Change: yellow").options()) == 3
    game.play("Refresh Knee Pads", "Refresh Titan Belt")
    assert (game.hand(), likes(game), game.prompt) == (["Knee Pads", "Titan Belt"], 3, "play")


def test_super_strength_doubles_a_cards_punches_once(fight):
    """H25."""
    game = fight("Super Strength", faces=BRUISES, hand=["Knee Pads"]).play("Knee Pads stops a Bruise", "Haymaker")
    assert (game.dangers(), likes(game), game.options("Haymaker")) == (["bruise"], 4, [])


def test_super_strength_makes_two_punches_four(table):
    game = table(day=3, crimes=["Robot Parade"], powers=["Super Strength"], likes=[1], hands=[["Power Gloves"]])
    game.fight("Topple the Leader", *["time"] * 4).play("Power Gloves stops a Time", "Haymaker")
    assert game.dangers() == []


@pytest.mark.parametrize("suit", ["zap", "protect"])
def test_super_strength_turns_punches_for_the_whole_task(fight, suit):
    game = fight("Super Strength", suit, hand=["Foam Finger", "Hockey Stick"])
    assert game.options("stops") == []
    game.play("Brute Force", "Foam Finger stops a Time", "Hockey Stick stops a Bruise")
    assert (game.dangers(), likes(game)) == (["location"], 4)
    assert game.play("Haymaker").dangers() == []


def test_super_strength_cannot_investigate_and_turns_only_its_own_punches(fight):
    assert fight("Super Strength", "investigate", hand=["Power Gloves"]).options() == ["Finish"]
    game = fight("Super Strength", "zap", hands=[["Power Gloves"], ["Knee Pads"]], rooftops={1: "Hillside"})
    assert game.play("Brute Force").options(seat=1) == []


def test_time_jump_stops_time_and_gains_the_double(fight):
    """H29."""
    game = fight("Time Jump", faces=("time", "time", "bruise"))
    assert game.options() == ["Finish", "Rewind"]
    game.play("Rewind", "Rewind")
    assert (game.dangers(), likes(game), game.hero()["double"], game.options("Rewind")) == (["bruise"], 3, "ready", [])


def test_the_double_goes_to_any_time_of_day_in_mid_fight_until_it_is_called_back(fight):
    """H29."""
    heal = "Time Double to Arcade (night): Heal"
    game = fight("Time Jump", faces=("time", "time", "bruise"), health=[1]).play("Rewind", heal)
    assert (game.hero()["health"], likes(game), game.options("Time Double"), game.prompt) == (2, 3, [], "play")
    assert game.play("Rewind", heal).hero()["health"] == 3


def test_the_double_costs_no_action_and_holds_its_space_for_the_day(table):
    """H29."""
    game = table(powers=["Time Jump"], likes=[1], doubles=[0]).play("Time Double to Dance Club (night): Gain a Like")
    assert (game.asked, game.hero()["tokens"], game.hero()["double"]) == (0, ["upright"] * 6, "placed")
    assert game.skip_time().skip_time().options("Gain a Like") == []
    assert game.skip_time().hero()["double"] == "none"


def test_the_double_goes_after_the_action_too_but_never_to_a_full_or_damaged_space(table):
    game = table(powers=["Time Jump"], likes=[1], doubles=[0], damaged=["Museum"])
    game.play("The Rooftops of Hillside: Patrol")
    assert game.options("Downtown")
    assert game.options("Hillside") == game.options("Museum") == []
    assert game.play("End the turn").options(seat=0) == []


def test_the_double_can_go_on_a_meetup_in_the_middle_of_a_fight(fight):
    game = fight("Time Jump", doubles=[0]).play("Time Double to Dance Club (night): Meet up with Kayla")
    game.answer_correctly("Kayla").play("Become Besties")
    assert (game.city()["rumors"], game.prompt, game.dangers()) == (1, "play", list(MIXED))


def test_a_double_on_patrol_gives_no_teamwork(table):
    game = table(crimes=["Bank Job"], powers=["Time Jump"], likes=[1], doubles=[0], hands=[["Laser Pointer"]])
    game.play("Time Double to the Rooftops of Downtown: Patrol").skip().fight("Melt the Drill", "time", "time")
    assert game.options(seat=0) == []


def test_the_double_can_be_placed_at_any_decision_of_its_heros_own_turn(table):
    """H29."""
    staged = {"time": "night", "powers": ["Time Jump"], "likes": [1], "doubles": [0], "health": [3]}
    game = table(**staged).play("Dance Club: Meet up with Kayla")
    [heal] = game.options(": Heal")[:1]
    assert (game.play(heal).hero()["health"], game.prompt, game.seen()["meetup"]["classmate"]) == (4, "answer", 0)
    game = table(**staged | {"time": "morning"}).play("Drawing: Prep orange")
    assert (game.prompt, bool(game.options("Time Double"))) == ("prep", True)
    assert not table(**staged, turn=1).play("Dance Club: Meet up with Kayla").options("Time Double", seat=0)


def test_a_game_under_the_first_rules_offers_no_double_in_a_meetup(table):
    game = table(time="night", powers=["Time Jump"], likes=[1], doubles=[0])
    game.state.table.first_rules = True
    assert game.options("Time Double")
    assert not game.play("Dance Club: Meet up with Kayla").options("Time Double")


def test_a_meetup_that_the_double_reaches_during_another_comes_after_it(table):
    """H29."""
    game = table(time="night", powers=["Time Jump"], likes=[1], doubles=[0]).play("Dance Club: Meet up with Kayla")
    assert not game.options("Meet up")
    game.play(game.options("Geeky Meetup, after this one")[0]).answer_correctly("Kayla").play("Become Besties")
    assert game.options() == ["Meet up with Sophie", "Meet up with Gwen"]


def test_the_standard_cards_can_be_played_as_often_as_they_come_back(table):
    """H22. With all 24 Likes, and a card that earns one back each time, Quick Change still runs out first."""
    game = capetable.game("squad-high")
    card = next(each.name for each in game.contents.costume if each.second == "like")
    staged = table(1, game=game, crimes=["Theft"], powers=["Super Speed"], likes=[23], hands=[[card]])
    staged.play(staged.options("Fight")[0])
    plays = 0
    while staged.options(f"{card}: Gain a Like"):
        staged.play(f"{card}: Gain a Like").play(*staged.options("Quick Change"))
        plays += 1
    assert (plays, staged.hero()["likes"], staged.hand()) == (24, 1, [])
