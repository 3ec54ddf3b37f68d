"""Each Story does what its text says. A test's name starts with its card's picture name."""

import pytest

MINE = ["Cat Lady", "Queen of Diamonds", "Help Centaur"]
THEIRS = ["Chillax", "El Bow", "Witch Whatnow"]
# Mutant, Gadget, Magic and Nature, on each team.
ALL_TYPES = [[*MINE, "Pink Dolphin"], [*THEIRS, "Seagal"]]
SHUB = "Shub Lubberbeth, The Writhing Thing From Worcester!!"
POWERFUL = "What doesn’t kill you makes you incredibly, incredibly powerful!"


@pytest.fixture
def story(table):
    """Seat 0 holds a Story, and plays it unless it has a choice to make."""

    def stage(name, teams=(MINE, THEIRS), hand=(), rival_hand=(), **position):
        game = table(teams=teams, hands=[[name, *hand], rival_hand], **position)
        return game.play(f"Play {name}") if f"Play {name}" in game.options() else game

    return stage


def all_are(result, *names):
    return dict.fromkeys(names, result)


def test_discontinued_defeats_the_stunned(story):
    assert story("Discontinued!", stunned=["Cat Lady", "El Bow"]).changes() == all_are("defeated", "Cat Lady", "El Bow")


def test_plot_hole_defeats_every_middle(story):
    results = story("Plot Hole!", players=3, stunned=["El Bow"]).changes()
    assert results == all_are("defeated", "Queen of Diamonds", "El Bow", "Stormy Heather")


def test_largesse_gives_you_four_cards_and_each_rival_one(story):
    assert story("Largesse!", players=3).hand_sizes() == [9, 6, 6]


def test_put_on_your_dance_pants_stuns_whoever_is_not_saved(story):
    game = story("Put on your dance pants!", hand=["Smash"], stunned=["El Bow"])
    assert game.hand_sizes() == [7, 5]
    hit = game.play("Save Cat Lady with a Smash").take_hits()
    assert hit == ["Queen of Diamonds", "Help Centaur", "Chillax", "Witch Whatnow"]
    assert game.changes() == all_are("stunned", *hit)


def test_recall_recall_recall_benches_the_stunned_and_draws(story):
    game = story("Recall, recall, recall!", stunned=["Cat Lady", "El Bow"])
    assert (game.changes(), game.hand_sizes()) == (all_are("benched", "Cat Lady", "El Bow"), [6, 5])
    assert game.stack(0) == ["Pink Dolphin", "Eugene Djinni", "Cat Lady"]


def test_discard_is_my_favorite_renews_every_hand_and_gives_you_one_card_back(story):
    game = story("Discard is my favorite!", hand=["Team-Up", "Smash"], rival_hand=["Smash"]).play("Take a Team-Up")
    assert (game.hand(0), game.hand(1), game.hand_sizes(), game.turn) == (["Team-Up"], [], [6, 5], 1)


def test_clones_have_more_fun_summons_for_everyone_and_gives_another_turn(story):
    game = story("Clones have more fun!", stacks=[None, None, []])
    assert [game.team(seat)[3:] for seat in range(3)] == [["Power Walker"], ["Fossil Fool"], []]
    assert game.turn == 0


def test_decompression_ray_stuns_the_ends_and_every_rival_loses_a_turn(story):
    game = story("Decompression Ray!", teams=[*ALL_TYPES, [None, "Zebro"]], stacks=[None, None, []])
    assert game.changes() == all_are("stunned", "Cat Lady", "Help Centaur", "Chillax", "Witch Whatnow")
    assert [game.turn, game.idle().turn, game.idle().turn] == [0, 1, 2]


def test_x_forced_revives_mutants_and_stuns_the_rest_unless_saved(story):
    game = story("X Forced!", teams=ALL_TYPES, hand=["Smash"], stunned=["Cat Lady", "Chillax", "El Bow"])
    game.play("Save Queen of Diamonds with a Smash").take_hits()
    stunned = all_are("stunned", "Help Centaur", "Pink Dolphin", "Witch Whatnow", "Seagal")
    assert game.changes() == all_are("revived", "Cat Lady", "Chillax") | stunned


def test_zero_issues_revives_everyone_and_draws_two(story):
    game = story("Zero issues!", stunned=["Cat Lady", "El Bow"])
    assert (game.changes(), game.hand_sizes()) == (all_are("revived", "Cat Lady", "El Bow"), [7, 5])


def test_dinoshark_rampage_has_each_player_give_up_a_character(story):
    game = story("Dinoshark rampage!")
    assert (game.asked, game.options()) == (0, [f"Choose {name}" for name in MINE])
    game.play("Choose Cat Lady")
    assert (game.asked, game.options()) == (1, [f"Choose {name}" for name in THEIRS])
    assert game.play("Choose El Bow").changes() == all_are("defeated", "Cat Lady", "El Bow")


def test_kraka_thoom_knocks_down_one_spot_on_every_team(story):
    game = story("KRAKA-THOOM!", players=3, stunned=["Witch Whatnow"]).play("Play KRAKA-THOOM! on Help Centaur")
    assert game.changes() == {"Help Centaur": "stunned", "Witch Whatnow": "defeated", "Dark Unicorn": "stunned"}


def test_year_one_brings_back_everyones_latest_and_draws(story):
    game = story("Year One!", defeated=[["Zebro", "Seagal"], ["Cool Man"], []])
    assert [game.defeated(seat) for seat in range(3)] == [["Zebro"], [], []]
    assert (game.stack(0)[-1], game.stack(1)[-1], game.hand_sizes()) == ("Seagal", "Cool Man", [6, 5, 5])


def test_who_spectates_the_spectator_reveals_every_hand_and_gives_another_turn(story):
    game = story("Who spectates the Spectator!", players=3)
    assert [game.shown(seat) for seat in range(3)] == [game.hand(seat, filler=True) for seat in range(3)]
    assert game.turn == 0


def test_dont_make_me_angry_revives_one_of_yours_for_a_battle_to_the_end(story):
    game = story("Don’t make me angry!", rival_hand=["Smash"], stunned=["Cat Lady", "Witch Whatnow"])
    [play] = game.options("Play")
    assert game.play(play).options() == [f"Choose {name}" for name in THEIRS]
    game.play("Choose El Bow")
    won = game.clone().play("El Bow takes the hit")
    assert won.changes() == {"Cat Lady": "revived and shielded", "El Bow": "defeated"}
    assert game.play("El Bow counters with a Smash", "Cat Lady takes the hit").changes() == {"Cat Lady": "revived"}


def test_what_doesnt_kill_you_revives_and_shields_the_stunned(story):
    results = story(POWERFUL, stunned=["Cat Lady", "El Bow"]).changes()
    assert results == all_are("revived and shielded", "Cat Lady", "El Bow")


def test_origin_is_the_new_smash_draws_two_and_attacks_for_free(story):
    game = story("Origin is the new smash!", stunned=["Queen of Diamonds"])
    play = "Play Origin is the new smash! on "
    assert game.options("Play") == [play + "Cat Lady", play + "Help Centaur"]
    assert game.play(play + "Help Centaur").hand_sizes() == [7, 5]
    assert game.play("Choose El Bow", "El Bow takes the hit").changes() == {"El Bow": "stunned"}
    assert "Player 1’s Help Centaur attacked Player 2’s El Bow with a Smash." in game.log()


def test_globulus_hits_the_team_with_most_characters_counting_its_stack(story):
    game = story("Globulus!", teams=[ALL_TYPES[0], THEIRS], stacks=[[], ["Zebro", "Seagal"]])
    assert (game.asked, game.options()) == (0, [f"Choose {name}" for name in THEIRS])
    assert game.play("Choose El Bow").changes() == {"El Bow": "defeated"}


def test_globulus_hits_every_team_in_a_tie_yours_included(story):
    game = story("Globulus!", stacks=[["Zebro"], ["Seagal"], []]).play("Choose Cat Lady")
    assert game.asked == 0
    assert game.play("Choose El Bow").changes() == all_are("defeated", "Cat Lady", "El Bow")


def test_new_mutation_knocks_down_mutants_unless_saved(story):
    game = story("New mutation!", teams=ALL_TYPES, hand=["Smash"], stunned=["Chillax", "El Bow"])
    assert game.clone().play("Save Cat Lady with a Smash").changes() == {"Chillax": "defeated"}
    assert game.play("Cat Lady takes the hit").changes() == {"Cat Lady": "stunned", "Chillax": "defeated"}


def test_golden_age_revives_and_shields_magic(story):
    results = story("Golden age!", teams=ALL_TYPES, stunned=["Witch Whatnow", "Cat Lady"]).changes()
    assert results == {"Help Centaur": "shielded", "Witch Whatnow": "revived and shielded"}


def test_spies_dislike_us_strips_rivals_of_team_ups_and_supers(story):
    held = ["Smash", "Team-Up", "Team-Up", "Deep Freeze", "Retcon!"]
    game = story("Spies dislike us!", hand=["Team-Up"], rival_hand=held)
    assert (game.hand(0), game.shown(0)) == (["Team-Up"], [])
    assert game.hand(1) == game.shown(1) == ["Retcon!", "Smash"]
    assert (game.discards(1), game.hand_sizes()) == (["Team-Up", "Team-Up", "Deep Freeze"], [5, 5])


def test_spies_dislike_us_then_fetches_one_of_those_for_you(story):
    game = story("Spies dislike us!", decks=[["Smash", "Smash", "Team-Up"]])
    assert game.play("Take a Team-Up").hand(0) == ["Smash", "Team-Up"]


def test_demolicious_knocks_down_your_pick_of_each_team(story):
    game = story("Demolicious!", stunned=["El Bow"]).play("Choose Cat Lady")
    assert game.asked == 0
    assert game.play("Choose El Bow").changes() == {"Cat Lady": "stunned", "El Bow": "defeated"}
    assert game.hand_sizes() == [7, 5]


def test_dangers_a_foot_defeats_every_left_unless_saved(story):
    game = story("Danger’s a foot!", players=3, rival_hand=["Smash"])
    game.play("Cat Lady takes the hit", "Save Chillax with a Smash", "Rumble Bee takes the hit")
    assert game.changes() == all_are("defeated", "Cat Lady", "Rumble Bee")


def test_shub_lubberbeth_defeats_all_but_magic_unless_saved(story):
    game = story(SHUB, teams=ALL_TYPES, hand=["Smash"]).play("Save Cat Lady with a Smash")
    game.take_hits()
    assert game.changes() == all_are("defeated", "Queen of Diamonds", "Pink Dolphin", "Chillax", "El Bow", "Seagal")


@pytest.mark.parametrize(("in_deck", "taken"), [(3, 1), (0, 0)])
def test_blockbuster_breaks_shields_finds_everyone_a_team_up_and_draws(story, in_deck, taken):
    decks = [["Smash"] * 2 + ["Team-Up"] * in_deck, ["Smash", "Team-Up"]]
    game = story("Blockbuster!", shielded=["Cat Lady", "El Bow"], decks=decks)
    assert game.changes() == all_are("unshielded", "Cat Lady", "El Bow")
    assert (game.shown(0), game.hand(1), game.hand_sizes()) == (["Team-Up"] * taken, ["Team-Up"], [7 + taken, 6])


def test_youve_been_conned_benches_a_rival_and_costs_its_player_a_turn(story):
    game = story("You’ve been conned!", players=3).play("Play You’ve been conned! on El Bow")
    assert (game.changes(), game.hand_sizes(), game.turn) == ({"El Bow": "benched"}, [5, 5, 5], 2)


def test_gone_parking_defeats_nature_on_every_team(story):
    assert story("Gone parking!", teams=ALL_TYPES).changes() == all_are("defeated", "Pink Dolphin", "Seagal")


def test_retcon_flips_everyone(story):
    results = story("Retcon!", stunned=[*MINE[:2], "El Bow"]).changes()
    revived = all_are("revived", "Cat Lady", "Queen of Diamonds", "El Bow")
    assert results == revived | all_are("stunned", "Help Centaur", "Chillax", "Witch Whatnow")


def test_flashback_revives_your_team_alone(story):
    assert story("Flashback!", stunned=[*MINE, "El Bow"]).changes() == all_are("revived", *MINE)


def test_variant_cover_benches_one_of_yours_and_draws(story):
    game = story("Variant cover!", stunned=["Cat Lady"])
    assert game.options("Play") == [f"Play Variant cover! on {name}" for name in MINE]
    game.play("Play Variant cover! on Cat Lady")
    assert (game.changes(), game.team(0)[0], game.hand_sizes()) == ({"Cat Lady": "benched"}, "Power Walker", [6, 5])


def test_ultimate_wars_knocks_down_everyone(story):
    results = story("Ultimate Wars!", stunned=["Cat Lady", "El Bow"]).changes()
    assert results == all_are("stunned", *MINE, *THEIRS) | all_are("defeated", "Cat Lady", "El Bow")


def test_infringement_copies_a_rivals_top_story_as_your_own(story):
    pile = ["Ultimate Wars!", "Flashback!", "Infringement!", "Deep Freeze"]
    game = story("Infringement!", discards=[["Retcon!"], pile], stunned=["Cat Lady", "El Bow"])
    assert game.play("Play Infringement! on Player 2").changes() == {"Cat Lady": "revived"}
    assert game.discards(1) == pile


def test_infringement_asks_for_the_choice_of_the_story_that_it_copies(story):
    game = story("Infringement!", discards=[[], ["You’ve been conned!"]]).play("Play Infringement! on Player 2")
    assert game.options() == [f"Choose {name}" for name in THEIRS]
    assert game.play("Choose El Bow").changes() == {"El Bow": "benched"}


def test_that_seems_logical_stuns_magic(story):
    assert story("That seems logical!", teams=ALL_TYPES).changes() == all_are(
        "stunned", "Help Centaur", "Witch Whatnow"
    )


def test_rogue_robots_defeats_gadgets_unless_saved_and_switches_the_rest_off(story):
    game = story("Rogue robots!", teams=ALL_TYPES, hand=["Smash"])
    game.play("Save Queen of Diamonds with a Smash", "El Bow takes the hit")
    assert (game.changes(), game.turn) == ({"Queen of Diamonds": "depowered", "El Bow": "defeated"}, 1)


def test_futility_belt_switches_off_your_pick_of_each_rival_team_and_draws(story):
    game = story("Futility belt!", players=3).play("Choose El Bow")
    assert game.asked == 0
    assert game.play("Choose Rumble Bee").changes() == all_are("depowered", "El Bow", "Rumble Bee")
    assert (game.options("Sharp Elbows"), game.hand_sizes(), game.turn) == ([], [6, 5, 5], 1)


def test_anti_weather_machine_knocks_down_nature_and_revives_gadgets(story):
    game = story(
        "Anti-weather machine!", teams=ALL_TYPES, stunned=["Queen of Diamonds", "El Bow", "Cat Lady", "Seagal"]
    )
    hit = {"Pink Dolphin": "stunned", "Seagal": "defeated"}
    assert game.changes() == hit | all_are("revived", "Queen of Diamonds", "El Bow")


@pytest.mark.parametrize(
    ("top", "results"),
    [
        ("Smash", {"Chillax": "defeated", "Witch Whatnow": "stunned"}),
        ("Team-Up", {"Chillax": "defeated", "Witch Whatnow": "stunned"}),
        ("Retcon!", {"Cat Lady": "defeated", "Help Centaur": "stunned"}),
    ],
)
def test_natural_disaster_grudge_match_knocks_down_their_ends_or_yours(story, top, results):
    game = story("Natural disaster grudge match!", decks=[["Largesse!", top]], stunned=["Cat Lady", "Chillax"])
    assert (game.changes(), game.discards(0)[0]) == (results, top)


def test_dreaded_judge_stuns_those_with_a_passive_power(story):
    game = story("Dreaded judge!", teams=[["Cat Lady", "Zebro", "Moth Mother"], THEIRS], depowered=["Moth Mother"])
    assert game.changes() == all_are("stunned", "Zebro", "Chillax")
