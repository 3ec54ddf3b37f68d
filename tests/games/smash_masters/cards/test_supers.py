"""Each Super does what its text says. A test's name starts with its card's picture name."""

import pytest
from smash_table import over_seeds, stage_standard

import capetable

CARDS = capetable.game("smash-masters").catalogue()["cards"]
SUPERS = {card["name"]: card for card in CARDS.values() if card["kind"] == "super"}
OWNERS = {name: CARDS[card["character"]]["name"] for name, card in SUPERS.items()}
ANYWHERE = ["Somehow, He’s Back", "Dead Men Tell Tales", "I Believe in You"]
REACTIONS = ["Nine Lives", "Second Opinion"]
# Nature, Magic and Gadget.
RIVALS = ["Seagal", "Witch Whatnow", "El Bow"]


def holding(name, team=None, rivals=RIVALS, hand=(), rival_hand=(), **position):
    """Seat 0 holds a Super, and fields its Character left of Pink Dolphin and Eugene Djinni, against RIVALS."""
    team = team or [OWNERS[name], "Pink Dolphin", "Eugene Djinni"]
    return stage_standard(teams=[team, rivals], hands=[[name, *hand], rival_hand], **position)


def all_are(result, *names):
    return dict.fromkeys(names, result)


@pytest.mark.parametrize("name", SUPERS)
def test_a_super_needs_its_character_unless_it_says_otherwise(name):
    team = [other for other in ("Cat Lady", "Zebro", "Chillax") if other != OWNERS[name]]
    game = holding(name, team=team, stacks=[[OWNERS[name]]], rivals=["Seagal", OWNERS[name]])
    assert bool(game.options(f"Play {name}")) == (name in ANYWHERE) == ("Play even without" in SUPERS[name]["text"])


@pytest.mark.parametrize("name", [name for name in SUPERS if name not in REACTIONS])
def test_a_super_first_revives_its_character(name):
    owner = OWNERS[name]
    game = holding(name, team=[owner], stunned=[(0, owner)])
    game.play(game.options(f"Play {name}")[0])
    stories = [line for line in game.log() if " chose " not in line]
    assert stories[1] == f"Player 1’s {owner} was revived."


def test_nine_lives_saves_cat_lady_once():
    game = holding("Nine Lives", rival_hand=["Smash"], stunned=["Cat Lady"], turn=1)
    game.play("Seagal smashes Cat Lady", "Play Nine Lives")
    assert (game.team(0)[0], game.stunned(), game.hand(0)) == ("Cat Lady", [], [])


def test_somehow_hes_back_returns_implausible_man_to_the_team_with_a_story_and_another_turn():
    team = ["Cat Lady", "Chillax", "Help Centaur"]
    game = holding(
        "Somehow, He’s Back", team=team, stacks=[[]], defeated=[["Implausible Man", "Zebro"]], discards=[["Retcon!"]]
    )
    game.play("Play Somehow, He’s Back")
    assert (game.team(0), game.defeated(0), game.turn) == ([*team, "Implausible Man"], ["Zebro"], 0)
    assert game.hand(0) == ["Retcon!"]


def test_deep_freeze_stuns_an_active_rival_and_costs_its_player_a_turn():
    game = holding("Deep Freeze", players=3, stunned=["El Bow"])
    assert "Play Deep Freeze on El Bow" not in game.options()
    assert game.play("Play Deep Freeze on Seagal").changes() == {"Seagal": "stunned"}
    assert [game.turn, game.idle().turn, game.idle().turn] == [2, 0, 1]


def test_royal_flush_trades_stories_and_supers_for_a_team_up_and_another_turn():
    game = holding("Royal Flush", hand=["Smash", "Smash", "Smash", "Retcon!"], decks=[["Smash", "Smash", "Team-Up"]])
    game.play("Play Royal Flush")
    assert (game.hand(0), game.turn) == (["Smash"] * 5 + ["Team-Up"], 0)


def test_elbow_room_knocks_down_those_beside_its_target():
    game = holding("Elbow Room", rivals=["Seagal", "Witch Whatnow", "Chillax"], stunned=["Seagal"])
    assert game.play("Play Elbow Room on Witch Whatnow").changes() == {"Seagal": "defeated", "Chillax": "stunned"}


def test_high_noon_is_a_battle_to_the_defeat_that_no_smash_can_counter():
    game = holding("High Noon", rival_hand=["Smash", "Team-Up"]).play("Play High Noon on Seagal")
    assert game.options("counters") == ["Seagal counters with a Team-Up"]
    assert game.play("Seagal takes the hit").changes() == {"Seagal": "defeated"}


def test_extinction_event_knocks_down_one_power_type_on_one_team():
    game = holding("Extinction Event", rivals=["Seagal", "El Bow", "Rumble Bee"], stunned=["Rumble Bee"])
    assert game.play("Play Extinction Event on Seagal").changes() == {"Seagal": "stunned", "Rumble Bee": "defeated"}


def test_too_cool_for_this_takes_cool_man_off_the_team_unless_he_is_alone():
    game = holding("Too Cool for This").play("Play Too Cool for This on Seagal")
    assert game.changes() == {"Cool Man": "defeated", "Seagal": "defeated", "Witch Whatnow": "stunned"}
    game = holding("Too Cool for This", team=["Cool Man"], stacks=[[]]).play("Play Too Cool for This on Seagal")
    assert game.defeated(0) == []


def test_second_opinion_cancels_a_rivals_story_and_takes_it():
    game = holding("Second Opinion", rival_hand=["Gone parking!"], depowered=["Doctor Wizard"], turn=1)
    game.play("Play Gone parking!", "Play Second Opinion")
    assert (game.changes(), game.hand(0), game.turn) == ({}, ["Gone parking!"], 0)


def test_flip_the_table_flips_a_rival_team_and_the_quitters_teammates():
    game = holding("Flip the Table", stunned=["Seagal", "Pink Dolphin"]).play("Play Flip the Table on Player 2")
    stunned = all_are("stunned", "Eugene Djinni", "Witch Whatnow", "El Bow")
    assert game.changes() == stunned | all_are("revived", "Seagal", "Pink Dolphin")


def test_under_siege_knocks_down_a_team_unless_saved_without_a_turn():
    game = holding(
        "Under Siege", rivals=["Chillax", "Witch Whatnow", "El Bow"], rival_hand=["Smash"], stunned=["El Bow"]
    )
    game.play("Play Under Siege on Player 2", "Save Chillax with a Smash").take_hits()
    assert (game.changes(), game.turn) == ({"Witch Whatnow": "stunned", "El Bow": "defeated"}, 0)


def test_pincer_movement_attacks_both_ends_of_a_team():
    game = holding("Pincer Movement").play("Play Pincer Movement on Player 2")
    assert game.take_hits() == ["Seagal", "El Bow"]


def test_dead_men_tell_tales_threatens_a_rival_for_each_of_your_defeated():
    game = holding("Dead Men Tell Tales", team=["Zebro"], stacks=[[]], defeated=[["Ghost Pirate", "Chillax"]])
    game.play("Play Dead Men Tell Tales on Player 2", "Choose Seagal", "Choose El Bow").take_hits()
    assert (game.changes(), game.turn) == (all_are("stunned", "Seagal", "El Bow"), 0)


def test_off_and_on_again_stuns_a_rival_for_the_rest_of_your_turn():
    game = holding("Off and On Again", hand=["Smash"]).play("Play Off and On Again on Seagal")
    assert game.clone().play("Help Centaur smashes Seagal").changes() == {"Seagal": "defeated"}
    assert game.idle().changes() == {}


def test_rare_sighting_defeats_the_rival_in_her_spot_and_shields_wilder_ness():
    game = holding("Rare Sighting")
    [play] = game.options("Play")
    assert game.play(play).changes() == {"Wilder Ness": "shielded", "Seagal": "defeated"}


def test_bring_the_herd_summons_and_stuns_a_rival_for_each_of_your_nature_characters():
    game = holding("Bring the Herd", team=["Zebro", "Chillax", "Cat Lady"], stacks=[["Wilder Ness"]])
    game.play("Play Bring the Herd on Player 2", "Choose Seagal", "Choose El Bow")
    assert (game.team(0)[3], game.changes()) == ("Wilder Ness", all_are("stunned", "Seagal", "El Bow"))
    assert game.turn == 0


def test_on_your_left_knocks_down_a_rival_on_the_left_and_goes_again():
    game = holding("On Your Left")
    [play] = game.options("Play")
    assert (game.play(play).changes(), game.turn) == ({"Seagal": "stunned"}, 0)


def test_the_big_sleep_stuns_a_rival_for_good():
    game = holding("The Big Sleep", rival_hand=["Flashback!"], stunned=["El Bow"])
    assert game.play("Play The Big Sleep on Seagal", "Play Flashback!").stunned() == ["Seagal"]


def test_point_of_justice_makes_dark_unicorns_smash_a_sure_defeat():
    game = holding("Point of Justice", hand=["Smash"], rival_hand=["Team-Up"])
    assert game.play("Play Point of Justice", "Dark Unicorn smashes Seagal").changes() == {"Seagal": "defeated"}


def test_the_one_trick_is_a_battle_to_the_defeat_and_returns_after_a_win():
    game = holding("The One Trick", rival_hand=["Smash"]).play("Play The One Trick on Seagal")
    won = game.clone().play("Seagal takes the hit")
    assert (won.changes(), won.hand(0)) == ({"Seagal": "defeated"}, ["The One Trick"])
    assert (won.turn, won.play("Play The One Trick on El Bow", "El Bow takes the hit").turn) == (0, 1)
    game.play("Seagal counters with a Smash", "Night Pony takes the hit")
    assert (game.changes(), game.hand(0)) == ({"Night Pony": "defeated"}, [])


def test_blind_fury_knocks_down_three_rivals_and_stuns_rage_rangers_neighbours():
    game = holding("Blind Fury", stunned=["El Bow"]).play("Play Blind Fury")
    assert game.changes() == {"El Bow": "defeated"} | all_are("stunned", "Seagal", "Witch Whatnow", "Pink Dolphin")


def test_anything_you_can_do_copies_a_rivals_latest_super_and_shields():
    game = holding("Anything You Can Do", discards=[[], ["Three Wishes", "Deep Freeze", "Smash"]])
    game.play("Play Anything You Can Do on Player 2", "Choose Seagal")
    assert game.changes() == {"Seagal": "stunned", "Mister McMimmic": "shielded"}


def test_the_fall_leaves_rivals_only_their_smashes_and_goes_again():
    game = holding("The Fall", rival_hand=["Smash", "Team-Up", "Retcon!", "Deep Freeze"]).play("Play The Fall")
    assert (game.hand(1), game.turn) == (["Smash"], 0)


def test_three_wishes_takes_any_three_cards_from_the_deck_and_goes_again():
    game = holding("Three Wishes", decks=[["Smash", "Smash", "Team-Up", "Retcon!", "Largesse!"]])
    game.play("Play Three Wishes", "Take a Team-Up", "Take Retcon!", "Take Largesse!")
    assert (game.hand(0), game.turn) == (["Largesse!", "Retcon!", "Smash", "Team-Up"], 0)


def test_full_deployment_draws_for_your_mutants_and_attacks_a_whole_team():
    game = holding("Full Deployment").play("Play Full Deployment on Player 2")
    assert (game.take_hits(), game.hand_sizes()) == (RIVALS, [7, 5])


def test_venom_tango_stuns_a_rival_and_switches_off_those_beside_it():
    game = holding("Venom Tango").play("Play Venom Tango on Witch Whatnow")
    assert game.changes() == {"Witch Whatnow": "stunned"} | all_are("depowered", "Seagal", "El Bow")


def test_charity_drive_collects_a_team_up_and_revives_a_teammate():
    game = holding("Charity Drive", rival_hand=["Team-Up"], stunned=["Pink Dolphin"]).play("Play Charity Drive")
    assert (game.hand(0), game.hand(1), game.changes()) == (["Team-Up"], [], {"Pink Dolphin": "revived"})


def test_take_two_brings_the_latest_defeated_straight_back_to_the_team():
    game = holding("Take Two", defeated=[["Zebro", "Chillax"]]).play("Play Take Two")
    assert (game.team(0)[3], game.defeated(0)) == ("Chillax", ["Zebro"])


def test_hive_mind_revives_and_shields_your_nature_characters_and_summons_another():
    game = holding("Hive Mind", stacks=[["Chillax", "Zebro"]], stunned=["Pink Dolphin"]).play("Play Hive Mind")
    assert (game.shielded(), game.stunned()) == (["Rumble Bee", "Pink Dolphin"], [])
    assert game.team(0)[3] == "Zebro"


def test_double_flipper_flips_two_characters_of_one_team():
    game = holding("Double Flipper", team=["Pink Dolphin"], stunned=["El Bow"])
    game.play("Play Double Flipper on Player 2", "Choose Seagal", "Choose El Bow")
    assert game.changes() == {"Seagal": "stunned", "El Bow": "revived"}


def test_lights_out_knocks_down_a_teams_magic_and_gadgets_and_shields_moth_mother():
    game = holding("Lights Out", stunned=["El Bow"]).play("Play Lights Out on Player 2")
    assert game.changes() == {"Moth Mother": "shielded", "Witch Whatnow": "stunned", "El Bow": "defeated"}


def test_wait_what_knocks_down_a_rival_and_swaps_hands():
    game = holding("Wait, What?", rivals=["Seagal"], hand=["Smash"], rival_hand=["Team-Up"])
    game.play("Play Wait, What? on Seagal")
    assert (game.changes(), game.hand(0), game.hand(1)) == ({"Seagal": "stunned"}, ["Team-Up"], ["Smash"])


def test_i_believe_in_you_revives_and_shields_one_of_yours_without_a_turn():
    game = holding("I Believe in You", team=["Zebro"], stunned=["Zebro"]).play("Play I Believe in You on Zebro")
    assert (game.changes(), game.turn) == ({"Zebro": "revived and shielded"}, 0)


@pytest.mark.parametrize(
    ("top", "results"),
    [("Smash", {"Seagal": "defeated", "Witch Whatnow": "stunned"}), ("Retcon!", {"Gamblin’ Man": "defeated"})],
)
def test_all_in_stakes_gamblin_man_on_the_top_card(top, results):
    assert holding("All In", decks=[["Smash", top]]).play("Play All In on Seagal").changes() == results


def test_just_the_doohickey_revives_a_teammate_or_shields_thingamabarb():
    game = holding("Just the Doohickey", stunned=["Pink Dolphin"]).play("Play Just the Doohickey")
    results = [game.clone().play(option).changes() for option in game.options()]
    assert results == [{"Pink Dolphin": "revived"}, {"ThingamaBarb": "shielded"}]


def test_perfect_storm_readies_stormy_heather_to_stun_a_whole_team():
    def storm(seed):
        game = holding("Perfect Storm", seed=seed)
        return game.play("Play Perfect Storm", "Stormy Heather uses Gathering Storm on Player 2").stunned()

    assert over_seeds(storm) == [RIVALS, []]
