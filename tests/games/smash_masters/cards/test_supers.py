"""Each Super does what its text says. A test's name starts with its card's picture name."""

import pytest
from smash_table import FIRST_EDITION

CARDS = FIRST_EDITION.catalogue()["cards"]
SUPERS = {card["name"]: card for card in CARDS.values() if card["kind"] == "super"}
OWNERS = {name: CARDS[card["character"]]["name"] for name, card in SUPERS.items()}
ANYWHERE = ["Somehow, He’s Back", "Dead Men Tell Tales", "I Believe in You"]
RIVALS = ["Seagal", "Witch Whatnow", "El Bow"]


@pytest.fixture
def holding(table):
    """Seat 0 holds a Super, and fields its Character left of Pink Dolphin and Eugene Djinni, against RIVALS."""

    def stage(name, team=None, rivals=RIVALS, hand=(), rival_hand=(), **position):
        team = team or [OWNERS[name], "Pink Dolphin", "Eugene Djinni"]
        return table(teams=[team, rivals], hands=[[name, *hand], rival_hand], **position)

    return stage


@pytest.mark.parametrize("name", SUPERS)
def test_a_super_needs_its_character_unless_it_says_otherwise(holding, name):
    team = [other for other in ("Cat Lady", "Zebro", "Chillax") if other != OWNERS[name]]
    game = holding(name, team=team, stacks=[[OWNERS[name]]], rivals=["Seagal", OWNERS[name]])
    assert bool(game.options(f"Play {name}")) == (name in ANYWHERE) == ("Play even without" in SUPERS[name]["text"])


@pytest.mark.parametrize("name", SUPERS)
def test_a_super_first_revives_its_character(holding, name):
    owner = OWNERS[name]
    game = holding(name, team=[owner], stunned=[(0, owner)])
    game.play(game.options(f"Play {name}")[0])
    stories = [line for line in game.log() if " chose " not in line]
    assert stories[1] == f"Player 1’s {owner} was revived."


def test_nine_lives_revives_teammates_and_shields_cat_lady(holding):
    game = holding("Nine Lives", stunned=["Pink Dolphin", "Eugene Djinni", "Seagal"]).play("Play Nine Lives")
    assert game.changes() == {"Cat Lady": "shielded", "Pink Dolphin": "revived", "Eugene Djinni": "revived"}


def test_somehow_hes_back_puts_implausible_man_alone_straight_on_the_team_with_another_turn(holding):
    team = ["Cat Lady", "Chillax", "Help Centaur"]
    game = holding("Somehow, He’s Back", team=team, stacks=[[]], defeated=[["Implausible Man", "Zebro"]])
    game.play("Play Somehow, He’s Back")
    assert (game.team(0), game.defeated(0), game.turn) == ([*team, "Implausible Man"], ["Zebro"], 0)
    game = holding("Somehow, He’s Back", defeated=[["Zebro"]]).play("Play Somehow, He’s Back")
    assert (game.defeated(0), len(game.team(0)), game.turn) == (["Zebro"], 3, 0)


def test_deep_freeze_stuns_an_active_rival_and_costs_its_player_a_turn(holding):
    game = holding("Deep Freeze", players=3, stunned=["El Bow"])
    assert "Play Deep Freeze on El Bow" not in game.options()
    assert game.play("Play Deep Freeze on Seagal").changes() == {"Seagal": "stunned"}
    assert [game.turn, game.idle().turn, game.idle().turn] == [2, 0, 1]


def test_royal_flush_trades_stories_and_supers_for_a_bigger_hand(holding):
    game = holding("Royal Flush", hand=["Smash", "Team-Up", "Retcon!", "Nine Lives"], decks=[["Largesse!"]])
    game.play("Play Royal Flush")
    assert sorted(game.discards(0)) == ["Largesse!", "Nine Lives", "Retcon!", "Royal Flush"]
    assert game.hand(0) == game.shown(0) == ["Smash", "Team-Up"]
    assert (game.hand_sizes(), game.turn) == ([8, 5], 0)


@pytest.mark.parametrize(("target", "hit"), [("Witch Whatnow", ["Seagal", "El Bow"]), ("Seagal", ["Witch Whatnow"])])
def test_elbow_room_stuns_the_neighbours_of_a_rival(holding, target, hit):
    game = holding("Elbow Room", rivals=RIVALS, team=["Cat Lady", "Zebro", "El Bow"])
    assert game.play(f"Play Elbow Room on {target}").changes() == dict.fromkeys(hit, "stunned")
    assert game.stunned(0) == []


def test_high_noon_draws_two_and_starts_a_battle_to_the_end(holding):
    game = holding("High Noon", rival_hand=["Smash"]).play("Play High Noon on Seagal")
    assert game.hand_sizes() == [7, 5]
    assert game.clone().play("Seagal takes the hit").changes() == {"Seagal": "defeated"}
    game.play("Seagal counters with a Smash", "Sands Sheriff takes the hit")
    assert game.changes() == {"Sands Sheriff": "defeated"}


def test_extinction_event_knocks_down_a_power_type_but_for_fossil_fool(holding):
    game = holding("Extinction Event", stunned=["Seagal"])
    assert "Play Extinction Event on Fossil Fool" not in game.options()
    results = game.clone().play("Play Extinction Event on Seagal").changes()
    assert results == {"Pink Dolphin": "stunned", "Seagal": "defeated"}
    assert game.play("Play Extinction Event on El Bow").changes() == {"El Bow": "stunned"}


def test_too_cool_for_this_defeats_a_rival_stuns_its_neighbours_and_cool_man_leaves(holding):
    game = holding("Too Cool for This").play("Play Too Cool for This on Seagal")
    assert game.changes() == {"Cool Man": "defeated", "Seagal": "defeated", "Witch Whatnow": "stunned"}
    game = holding("Too Cool for This", team=["Cool Man"], stacks=[[]]).play("Play Too Cool for This on Witch Whatnow")
    assert game.changes() == {"Seagal": "stunned", "Witch Whatnow": "defeated", "El Bow": "stunned"}


def test_second_opinion_takes_a_discarded_story_and_another_turn(holding):
    game = holding("Second Opinion", discards=[["Retcon!", "Smash", "Largesse!", "Nine Lives"]])
    assert game.play("Play Second Opinion").options() == ["Take Largesse!", "Take Retcon!"]
    game.play("Take Retcon!")
    assert (game.hand(0), game.hand_sizes(), game.turn) == (["Retcon!"], [6, 5], 0)


def test_flip_the_table_renews_every_hand_and_gives_another_turn(holding):
    game = holding("Flip the Table", hand=["Smash"], rival_hand=["Team-Up"] * 7).play("Play Flip the Table")
    assert (game.discards(0), game.discards(1)) == (["Smash", "Flip the Table"], ["Team-Up"] * 7)
    assert (game.hand_sizes(), game.turn) == ([5, 5], 0)


def test_under_siege_demands_a_smash_for_each_character_of_one_team(holding):
    rivals = ["Zebro", "Witch Whatnow", "El Bow"]
    game = holding("Under Siege", players=3, rivals=rivals, rival_hand=["Smash"], stunned=["El Bow"])
    game.play("Play Under Siege on Player 2", "Save Zebro with a Smash", "Witch Whatnow takes the hit")
    assert (game.changes(), game.turn) == ({"Witch Whatnow": "stunned", "El Bow": "defeated"}, 1)


@pytest.mark.parametrize(
    ("stunned", "result"), [(["Pink Dolphin"], "defeated"), (["Pink Dolphin", "Eugene Djinni"], "stunned")]
)
def test_pincer_movement_defeats_a_middle_with_help_and_stuns_it_without(holding, stunned, result):
    game = holding("Pincer Movement", stunned=stunned)
    [play] = game.options("Play")
    assert game.play(play).changes() == {"Witch Whatnow": result}


@pytest.mark.parametrize(
    ("team", "defeated", "result"),
    [
        (["Cat Lady"], [["Ghost Pirate"]], "defeated"),
        (["Cat Lady"], [[], ["Ghost Pirate"]], "stunned"),
        (["Ghost Pirate"], [], "stunned"),
    ],
)
def test_dead_men_tell_tales_defeats_from_the_grave_and_otherwise_stuns(holding, team, defeated, result):
    game = holding("Dead Men Tell Tales", team=team, defeated=defeated)
    assert game.play("Play Dead Men Tell Tales on Seagal").changes() == {"Seagal": result}


def test_off_and_on_again_trades_the_hand_for_reviving_teammates(holding):
    game = holding("Off and On Again", hand=["Smash"], stunned=["Pink Dolphin", "Eugene Djinni", "Seagal"])
    game.play("Play Off and On Again", "Choose Pink Dolphin")
    assert game.changes() == {"Pink Dolphin": "revived and shielded", "Eugene Djinni": "revived"}
    assert (game.hand(0), len(game.discards(0, filler=True)), game.hand_sizes()) == ([], 6, [5, 5])


def test_rare_sighting_stuns_those_opposite_and_shields_wilder_ness(holding):
    game = holding("Rare Sighting", players=3, team=["Cat Lady", "Zebro", "Wilder Ness"]).play("Play Rare Sighting")
    assert game.changes() == {"Wilder Ness": "shielded", "El Bow": "stunned", "Dark Unicorn": "stunned"}


def test_bring_the_herd_summons_and_draws_for_each_active_character(holding):
    game = holding("Bring the Herd", stunned=["Pink Dolphin"]).play("Play Bring the Herd")
    assert game.team(0) == ["Zebro", "Pink Dolphin", "Eugene Djinni", "Power Walker"]
    assert game.hand_sizes() == [8, 5]
    assert game.play("Choose Seagal", "Seagal takes the hit").changes() == {"Seagal": "stunned"}


def test_on_your_left_knocks_down_each_rivals_left_and_attacks_one(holding):
    game = holding("On Your Left", players=3).play("Play On Your Left")
    assert game.changes() == {"Seagal": "stunned", "Rumble Bee": "stunned"}
    assert game.play("Choose Seagal").changes() == {"Seagal": "defeated", "Rumble Bee": "stunned"}


def test_the_big_sleep_defeats_a_rival_whom_a_smash_leaves_stunned(holding):
    game = holding("The Big Sleep", rival_hand=["Smash"]).play("Play The Big Sleep on Seagal")
    assert game.clone().play("Seagal takes the hit").changes() == {"Seagal": "defeated"}
    assert game.play("Save Seagal with a Smash").changes() == {"Seagal": "stunned"}


@pytest.mark.parametrize(
    ("stunned", "results"),
    [([], {"Seagal": "defeated"}), (["Pink Dolphin"], {"Seagal": "stunned"}), (["Pink Dolphin", "Seagal"], {})],
)
def test_point_of_justice_defeats_with_three_active_and_otherwise_stuns(holding, stunned, results):
    assert holding("Point of Justice", stunned=stunned).play("Play Point of Justice on Seagal").changes() == results


def test_the_one_trick_is_a_free_team_up(holding):
    game = holding("The One Trick", rival_hand=["Smash", "Team-Up"]).play("Play The One Trick on Seagal")
    assert game.options() == ["Seagal takes the hit", "Seagal counters with a Team-Up"]
    assert game.clone().play("Seagal takes the hit").changes() == {"Seagal": "defeated"}
    assert game.play("Seagal counters with a Team-Up", "Night Pony takes the hit").changes() == {
        "Night Pony": "defeated"
    }


def test_the_one_trick_needs_two_active_characters(holding):
    game = holding("The One Trick", stunned=["Pink Dolphin", "Eugene Djinni"]).play("Play The One Trick on Seagal")
    assert (game.changes(), game.turn) == ({}, 1)


def test_blind_fury_defeats_a_rival_and_stuns_whoever_stands_beside_her(holding):
    game = holding("Blind Fury").play("Play Blind Fury on Seagal")
    assert game.changes() == {"Seagal": "defeated", "Pink Dolphin": "stunned"}


def test_anything_you_can_do_copies_a_rivals_top_super_and_draws(holding):
    pile = ["On Your Left", "Nine Lives", "Ultimate Wars!"]
    game = holding("Anything You Can Do", discards=[["Hive Mind"], pile], stunned=["Pink Dolphin", "Seagal"])
    game.play("Play Anything You Can Do on Player 2")
    assert game.changes() == {"Mister McMimmic": "shielded", "Pink Dolphin": "revived"}
    assert (game.discards(1), game.hand_sizes()) == (pile, [6, 5])
    game = holding("Anything You Can Do").play("Play Anything You Can Do on Player 2")
    assert (game.changes(), game.hand_sizes()) == ({}, [6, 5])


def test_the_fall_strips_rivals_of_smashes_and_team_ups_and_draws(holding):
    game = holding("The Fall", players=3, hand=["Smash"], rival_hand=["Smash", "Smash", "Team-Up", "Retcon!"])
    game.play("Play The Fall")
    assert (game.hand(0), game.hand(1), game.discards(1)) == (["Smash"], ["Retcon!"], ["Smash", "Smash", "Team-Up"])
    assert [len(game.shown(seat)) for seat in range(3)] == [0, 2, 5]
    assert game.hand_sizes() == [6, 5, 5]


def test_three_wishes_stuns_revives_and_draws(holding):
    game = holding("Three Wishes", team=["Eugene Djinni", "Cat Lady", "Zebro"], stunned=["Cat Lady", "Zebro", "El Bow"])
    assert game.options("Play") == ["Play Three Wishes on Seagal", "Play Three Wishes on Witch Whatnow"]
    game.play("Play Three Wishes on Seagal", "Choose Zebro")
    assert (game.changes(), game.hand_sizes()) == ({"Seagal": "stunned", "Zebro": "revived"}, [6, 5])


def test_full_deployment_draws_and_attacks_a_whole_team_in_turn(holding):
    game = holding("Full Deployment", players=3, stunned=["Witch Whatnow"]).play("Play Full Deployment on Player 2")
    assert game.hand_sizes() == [8, 5, 5]
    assert game.take_hits() == ["Seagal", "El Bow"]
    assert game.changes() == {"Seagal": "stunned", "Witch Whatnow": "defeated", "El Bow": "stunned"}


def test_full_deployment_stops_when_one_man_army_loses(holding):
    game = holding("Full Deployment", rival_hand=["Smash"], stunned=["El Bow"])
    game.play("Play Full Deployment on Player 2", "Seagal counters with a Smash", "One Man Army takes the hit")
    assert (game.changes(), game.turn) == ({"One Man Army": "stunned"}, 1)


def test_venom_tango_stuns_a_rival_and_switches_off_its_neighbours(holding):
    game = holding("Venom Tango").play("Play Venom Tango on Seagal")
    assert game.changes() == {"Seagal": "stunned", "Witch Whatnow": "depowered"}


def test_charity_drive_costs_each_rival_two_cards_and_brings_back_the_latest(holding):
    game = holding("Charity Drive", players=3, defeated=[["Zebro", "Chillax"], ["Cool Man"]]).play("Play Charity Drive")
    assert [len(game.discards(seat, filler=True)) for seat in range(3)] == [1, 2, 2]
    assert (game.defeated(0), game.defeated(1), game.stack(0)) == (["Zebro"], ["Cool Man"], ["Power Walker", "Chillax"])


def test_take_two_shields_stunt_double_and_copies_the_top_discarded_story(holding):
    game = holding("Take Two", discards=[["Ultimate Wars!", "That seems logical!", "Smash"], ["Retcon!"]])
    results = game.play("Play Take Two").changes()
    assert results == {"Stunt Double": "shielded", "Eugene Djinni": "stunned", "Witch Whatnow": "stunned"}


def test_hive_mind_shields_your_nature_characters(holding):
    assert holding("Hive Mind").play("Play Hive Mind").changes() == {
        "Rumble Bee": "shielded",
        "Pink Dolphin": "shielded",
    }


def test_double_flipper_flips_the_ends_of_any_one_team(holding):
    game = holding("Double Flipper", team=["Zebro", "Pink Dolphin", "Cat Lady"], stunned=["Zebro", "El Bow"])
    assert game.clone().play("Play Double Flipper on Player 1").changes() == {"Zebro": "revived", "Cat Lady": "stunned"}
    assert game.play("Play Double Flipper on Player 2").changes() == {"Seagal": "stunned", "El Bow": "revived"}


def test_lights_out_stuns_rival_magic_and_gadgets_and_draws(holding):
    game = holding("Lights Out", rivals=["Witch Whatnow", "El Bow", "Chillax"]).play("Play Lights Out")
    assert (game.changes(), game.hand_sizes()) == ({"Witch Whatnow": "stunned", "El Bow": "stunned"}, [6, 5])


@pytest.mark.parametrize(("stunned", "result"), [([], "stunned"), (["Seagal"], "defeated")])
def test_wait_what_knocks_down_a_rival_and_its_player_discards_their_hand(holding, stunned, result):
    game = holding("Wait, What?", players=3, team=["Witch Whatnow", "Cat Lady", "Zebro"], stunned=stunned).play(
        "Play Wait, What? on Seagal"
    )
    assert game.changes() == {"Seagal": result}
    assert [len(game.discards(seat, filler=True)) for seat in range(3)] == [1, 5, 0]


def test_i_believe_in_you_revives_and_shields_one_of_yours(holding):
    game = holding("I Believe in You", team=["Cat Lady", "Zebro"], stunned=["Zebro"])
    assert game.options("Play") == ["Play I Believe in You on Cat Lady", "Play I Believe in You on Zebro"]
    assert game.clone().play("Play I Believe in You on Cat Lady").changes() == {"Cat Lady": "shielded"}
    assert game.play("Play I Believe in You on Zebro").changes() == {"Zebro": "revived and shielded"}


@pytest.mark.parametrize(
    ("top", "results"),
    [
        ("Smash", {"Seagal": "defeated", "Witch Whatnow": "stunned"}),
        ("Team-Up", {"Seagal": "defeated", "Witch Whatnow": "stunned"}),
        ("Retcon!", {"Gamblin’ Man": "defeated"}),
    ],
)
def test_all_in_stakes_gamblin_man_on_the_card_under_the_replacement(holding, top, results):
    game = holding("All In", decks=[["Largesse!", top]]).play("Play All In on Seagal")
    assert (game.changes(), game.discards(0)) == (results, [top, "All In"])


def test_just_the_doohickey_takes_any_two_discards_but_not_itself(holding):
    game = holding("Just the Doohickey", discards=[["Smash", "Retcon!", "Nine Lives"]]).play("Play Just the Doohickey")
    assert game.options() == ["Take a Smash", "Take Nine Lives", "Take Retcon!"]
    game.play("Take Retcon!", "Take a Smash")
    assert (game.hand(0), game.hand_sizes()) == (["Retcon!", "Smash"], [7, 5])


def test_perfect_storm_demands_a_smash_of_everyone_else_and_shields_stormy_heather(holding):
    game = holding("Perfect Storm", hand=["Smash"], stunned=["El Bow"])
    game.play("Play Perfect Storm", "Save Pink Dolphin with a Smash").take_hits()
    stunned = dict.fromkeys(["Eugene Djinni", "Seagal", "Witch Whatnow"], "stunned")
    assert game.changes() == {"Stormy Heather": "shielded", **stunned}
