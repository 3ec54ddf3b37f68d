"""Each Story does what its text says. A test's name starts with its card's picture name."""

import pytest
from smash_table import over_seeds, stage_standard

# Mutant, Gadget and Magic, on each team.
MINE = ["Non Prophet", "Queen of Diamonds", "Help Centaur"]
THEIRS = ["Implausible Man", "El Bow", "Witch Whatnow"]
WITH_NATURE = [[*MINE, "Rumble Bee"], [*THEIRS, "Seagal"]]
SHUB = "Shub Lubberbeth, The Writhing Thing From Worcester!!"
POWERFUL = "What doesn’t kill you makes you incredibly, incredibly powerful!"


def story(name, on=None, teams=(MINE, THEIRS), hand=(), rival_hand=(), **position):
    """Seat 0 plays a Story."""
    game = stage_standard(teams=teams, hands=[[name, *hand], rival_hand], **position)
    return game.play(f"Play {name} on {on}" if on else f"Play {name}")


def all_are(result, *names):
    return dict.fromkeys(names, result)


def test_discontinued_defeats_the_stunned_without_a_turn():
    game = story("Discontinued!", stunned=["Non Prophet", "El Bow"])
    assert (game.changes(), game.turn) == (all_are("defeated", "Non Prophet", "El Bow"), 0)


def test_plot_hole_benches_every_middle_without_a_turn():
    game = story("Plot Hole!")
    assert (game.changes(), game.turn) == (all_are("benched", "Queen of Diamonds", "El Bow"), 0)


def test_largesse_gives_everyone_two_cards_and_keeps_your_hand_at_seven():
    game = story("Largesse!")
    assert game.hand_sizes() == [7, 7]
    assert game.idle(2).hand_sizes() == [7, 6]


def test_put_on_your_dance_pants_flips_one_character_on_each_team():
    game = story("Put on your dance pants!", stunned=["Help Centaur"]).play("Choose Help Centaur", "Choose El Bow")
    assert game.changes() == {"Help Centaur": "revived", "El Bow": "stunned"}


def test_recall_recall_recall_takes_back_three_team_ups_or_stories():
    game = story("Recall, recall, recall!", discards=[["Team-Up", "Smash", "Retcon!", "Team-Up"]])
    assert game.options() == ["Take a Team-Up", "Take Retcon!"]
    assert game.play("Take Retcon!").hand(0) == ["Retcon!", "Team-Up", "Team-Up"]
    assert game.turn == 0


def test_discard_is_my_favorite_renews_every_hand_and_gives_you_two_cards_back():
    game = story("Discard is my favorite!", hand=["Team-Up", "Smash"], rival_hand=["Smash"])
    game.play("Take a Team-Up", "Take a Smash")
    assert (game.hand(0), game.hand(1), game.hand_sizes()) == (["Smash", "Team-Up"], [], [7, 5])


def test_clones_have_more_fun_summons_and_copies_one_of_your_stories():
    game = story("Clones have more fun!", discards=[["Flashback!"]], stunned=["Help Centaur"])
    assert (game.team(0)[3], game.changes()) == ("Power Walker", {"Help Centaur": "revived"})


def test_decompression_ray_switches_a_rival_off_now_and_knocks_it_down_next_turn():
    game = story("Decompression Ray!", "El Bow")
    assert game.changes() == {"El Bow": "depowered"}
    assert game.idle().changes() == {"El Bow": "stunned and depowered"}


def test_x_forced_gives_one_of_your_mutants_a_free_team_up_without_a_turn():
    game = story("X Forced!", "Non Prophet").play("Choose El Bow", "El Bow takes the hit")
    assert (game.changes(), game.turn) == ({"El Bow": "defeated"}, 0)


def test_zero_issues_shields_two_of_a_team_with_nobody_stunned():
    game = story("Zero issues!").play("Choose Non Prophet", "Choose Help Centaur")
    assert game.changes() == all_are("shielded", "Non Prophet", "Help Centaur")
    assert story("Zero issues!", stunned=["Help Centaur"]).changes() == {}


def test_dinoshark_rampage_takes_one_character_of_each_players_choice():
    game = story("Dinoshark rampage!").play("Choose Help Centaur")
    assert game.asked == 1
    assert game.play("Choose El Bow").changes() == all_are("defeated", "Help Centaur", "El Bow")


def test_kraka_thoom_costs_a_team_up_or_super_and_hits_a_rival_and_its_neighbours():
    game = story("KRAKA-THOOM!", "El Bow", hand=["Team-Up"], rival_hand=["Smash"])
    game.play("Discard a Team-Up", "Save Implausible Man with a Smash").take_hits()
    assert game.changes() == {"El Bow": "defeated", "Witch Whatnow": "stunned"}


def test_year_one_brings_back_a_character_for_whoever_has_fewest():
    game = story("Year One!", stacks=[[], ["Seagal"]], defeated=[["Zebro", "Chillax"], ["Rumble Bee"]])
    assert (game.stack(0), game.defeated(1)) == (["Chillax"], ["Rumble Bee"])


def test_who_spectates_the_spectator_shows_rivals_hands_and_stops_their_team_ups_this_turn():
    game = story("Who spectates the Spectator!", hand=["Team-Up"], rival_hand=["Team-Up"])
    assert "Team-Up" in game.shown(1)
    assert game.play("Non Prophet leads a Team-Up against El Bow").options() == ["El Bow takes the hit"]


def test_dont_make_me_angry_defeats_the_next_winner_against_you():
    game = story("Don’t make me angry!", rival_hand=["Smash"])
    game.play("El Bow smashes Help Centaur", "Help Centaur takes the hit")
    assert game.changes() == {"Help Centaur": "stunned", "El Bow": "defeated"}


def test_what_doesnt_kill_you_revives_a_character_with_a_shield_and_a_deadly_smash():
    game = story(POWERFUL, "Help Centaur", hand=["Smash"], stunned=["Help Centaur"])
    game.idle().play("Help Centaur smashes El Bow", "El Bow takes the hit")
    assert game.changes() == {"Help Centaur": "revived and shielded", "El Bow": "defeated"}


def test_origin_is_the_new_smash_is_an_attack_that_takes_no_turn():
    game = story("Origin is the new smash!", "Help Centaur").play("Choose El Bow", "El Bow takes the hit")
    assert (game.changes(), game.turn) == ({"El Bow": "stunned"}, 0)


def test_globulus_eats_from_the_biggest_team_if_you_are_behind():
    game = story("Globulus!", stacks=[[], ["Seagal"]]).play("Choose El Bow")
    assert game.changes() == {"El Bow": "defeated"}
    assert story("Globulus!", stacks=[[], []]).changes() == {}


def test_new_mutation_makes_a_shielded_mutant_that_no_smash_can_counter():
    game = story("New mutation!", "Help Centaur", hand=["Smash", "X Forced!"], rival_hand=["Smash"]).idle()
    assert game.shielded() == ["Help Centaur"]
    assert "Play X Forced! on Help Centaur" in game.options()
    assert game.play("Help Centaur smashes El Bow").options() == ["El Bow takes the hit"]


def test_golden_age_shields_all_magic_without_a_turn():
    game = story("Golden age!")
    assert (game.changes(), game.turn) == (all_are("shielded", "Help Centaur", "Witch Whatnow"), 0)


def test_spies_dislike_us_takes_rivals_team_ups_and_stories():
    game = story("Spies dislike us!", rival_hand=["Smash", "Team-Up", "Retcon!"])
    assert (game.hand(0), game.hand(1)) == (["Retcon!", "Team-Up"], ["Smash"])


def test_demolicious_breaks_every_shield_and_knocks_down_a_rival_at_random():
    def wreck(seed):
        game = story("Demolicious!", shielded=["Help Centaur", *THEIRS], seed=seed)
        return game.shielded(), game.stunned()

    assert over_seeds(wreck) == [([], [name]) for name in sorted(THEIRS)]


def test_dangers_a_foot_defeats_a_rival_on_the_left_unless_a_team_up_saves_it():
    game = story("Danger’s a foot!", "Implausible Man", rival_hand=["Smash", "Team-Up"])
    assert game.options("Save") == ["Save Implausible Man with a Team-Up"]
    game.take_hits()
    assert game.changes() == {"Implausible Man": "defeated"}


def test_shub_lubberbeth_takes_a_rival_who_is_not_magic_and_your_next_turn_unless_you_have_magic():
    assert over_seeds(lambda seed: story(SHUB, seed=seed).defeated(1)) == [["El Bow"], ["Implausible Man"]]
    assert [story(SHUB, teams=[team, THEIRS]).idle().turn for team in (MINE, MINE[:2])] == [0, 1]


def test_blockbuster_summons_for_everyone_and_finds_you_a_team_up_and_another_turn():
    game = story("Blockbuster!", decks=[["Smash", "Team-Up", "Team-Up"]])
    assert (game.team(0)[3], game.team(1)[3]) == ("Power Walker", "Fossil Fool")
    assert (game.hand(0), game.turn) == (["Smash", "Team-Up"], 0)


def test_youve_been_conned_benches_a_rival_and_costs_its_player_a_turn():
    game = story("You’ve been conned!", "El Bow")
    assert (game.changes(), game.turn) == ({"El Bow": "benched"}, 0)


def test_gone_parking_defeats_all_nature():
    assert story("Gone parking!", teams=WITH_NATURE).changes() == all_are("defeated", "Rumble Bee", "Seagal")


def test_retcon_trades_one_of_yours_for_the_rival_in_its_spot_unless_a_team_up_stops_it():
    game = story("Retcon!", "Queen of Diamonds", rival_hand=["Team-Up"], stunned=["Queen of Diamonds"])
    assert game.clone().play("Save El Bow with a Team-Up").team(0) == MINE
    game.take_hits()
    assert (game.team(0)[1], game.stunned(1)) == ("El Bow", ["Queen of Diamonds"])


def test_flashback_revives_your_team_alone():
    game = story("Flashback!", stunned=["Non Prophet", "Help Centaur", "El Bow"])
    assert game.changes() == all_are("revived", "Non Prophet", "Help Centaur")


def test_variant_cover_benches_one_of_yours_and_shields_the_next_to_join():
    game = story("Variant cover!", "Help Centaur")
    assert (game.changes(), game.shielded()) == ({"Help Centaur": "benched"}, ["Power Walker"])


def test_ultimate_wars_makes_every_battle_deadly_for_a_round():
    game = story("Ultimate Wars!", hand=["Smash", "Smash"], rival_hand=["Smash"])
    game.play("Non Prophet smashes El Bow").take_hits()
    game.play("Witch Whatnow smashes Help Centaur").take_hits()
    game.play("Non Prophet smashes Witch Whatnow").take_hits()
    assert game.changes() == all_are("defeated", "El Bow", "Help Centaur") | {"Witch Whatnow": "stunned"}


def test_infringement_copies_a_rivals_latest_story_or_super():
    game = story("Infringement!", "Player 2", discards=[[], ["Flashback!", "Deep Freeze", "Smash"]])
    assert game.play("Choose El Bow").changes() == {"El Bow": "stunned"}


@pytest.mark.parametrize("target", ["Help Centaur", "Witch Whatnow"])
def test_that_seems_logical_defeats_a_magic_character(target):
    assert story("That seems logical!", target).changes() == {target: "defeated"}


def test_rogue_robots_turns_a_gadget_on_its_neighbours():
    game = story("Rogue robots!", "El Bow", stunned=["Witch Whatnow"])
    assert game.changes() == {"Implausible Man": "stunned", "El Bow": "depowered", "Witch Whatnow": "defeated"}
    assert game.turn == 0


def test_futility_belt_switches_off_a_power_on_each_rival_team_without_a_turn():
    game = story("Futility belt!", players=3).play("Choose El Bow", "Choose Rumble Bee")
    assert (game.changes(), game.turn) == (all_are("depowered", "El Bow", "Rumble Bee"), 0)


def test_anti_weather_machine_threatens_a_nature_character_and_stops_stories_for_a_round():
    game = story("Anti-weather machine!", teams=WITH_NATURE, hand=["Flashback!"], rival_hand=["Flashback!"])
    game.play("Choose Seagal", "Seagal takes the hit")
    assert game.changes() == {"Seagal": "defeated"}
    assert ["Play Flashback!" in game.idle(turns).options() for turns in (0, 1, 1)] == [False, False, True]


def test_natural_disaster_grudge_match_knocks_down_a_rivals_ends_or_else_yours():
    results = over_seeds(lambda seed: story("Natural disaster grudge match!", "Player 2", seed=seed).stunned(), 30)
    assert results == [["Implausible Man", "Witch Whatnow"], ["Non Prophet", "Help Centaur"]]


def test_dreaded_judge_stuns_those_with_passive_powers_but_the_one_you_choose():
    game = story("Dreaded judge!", "Zebro", teams=[["Zebro", "Chillax", "Help Centaur"], THEIRS])
    assert game.changes() == all_are("stunned", "Chillax", "Implausible Man")
