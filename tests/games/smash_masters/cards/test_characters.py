"""Each Character's Power does what its text says. A test's name starts with its card's picture name."""

import pytest

RIVALS = ["Cool Man", "Seagal", "El Bow"]


def mine(name):
    return [[name, "Queen of Diamonds", "Help Centaur"]]


def theirs(name):
    return [None, [name, "Seagal", "El Bow"]]


def test_cat_lady_revives_one_stunned_teammate(table):
    game = table(stunned=["Queen of Diamonds", "Help Centaur", "Seagal"])
    assert game.options("Purr") == [
        "Cat Lady uses Purr Therapy on Queen of Diamonds",
        "Cat Lady uses Purr Therapy on Help Centaur",
    ]
    assert game.play("Cat Lady uses Purr Therapy on Help Centaur").changes() == {"Help Centaur": "revived"}


def test_implausible_man_counters_a_smash_with_a_story_that_does_nothing_else(table):
    game = table(teams=theirs("Implausible Man"), hands=[["Smash"], ["Ultimate Wars!"]])
    game.play("Cat Lady smashes Implausible Man", "Implausible Man counters with Ultimate Wars!").take_hits()
    assert game.changes() == {"Cat Lady": "stunned"}
    assert game.discards(1) == ["Ultimate Wars!"]


def test_implausible_man_meets_a_demand_with_a_story_for_himself_alone(table):
    game = table(
        teams=[["Fossil Fool", "Seagal"], ["Implausible Man", "El Bow"]],
        hands=[["Under Siege"], ["Retcon!", "Largesse!"]],
    )
    game.play("Play Under Siege on Player 2", "Save Implausible Man with Retcon!")
    assert game.options() == ["El Bow takes the hit"]


@pytest.mark.parametrize(
    ("attack", "defender"), [("leads a Team-Up against", "Implausible Man"), ("smashes", "Seagal")]
)
def test_implausible_man_helps_neither_against_a_team_up_nor_for_a_teammate(table, attack, defender):
    game = table(teams=theirs("Implausible Man"), hands=[["Smash", "Team-Up"], ["Retcon!"]])
    assert game.play(f"Cat Lady {attack} {defender}").options() == [f"{defender} takes the hit"]


def test_chillax_is_only_stunned_by_a_team_up(table):
    game = table(teams=theirs("Chillax"), hands=[["Team-Up"]])
    for target, result in (("Chillax", "stunned"), ("Seagal", "defeated")):
        after = game.clone().play(f"Cat Lady leads a Team-Up against {target}", f"{target} takes the hit")
        assert after.changes() == {target: result}


def test_chillax_is_defeated_once_stunned_or_outside_a_battle(table):
    game = table(teams=theirs("Chillax"), hands=[["Smash"]], stunned=["Chillax"])
    assert game.play("Cat Lady smashes Chillax").changes() == {"Chillax": "defeated"}
    game = table(teams=[["Rumble Bee"], ["Chillax"]])
    assert game.play("Rumble Bee uses Last Sting on Chillax").defeated(1) == ["Chillax"]


def test_queen_of_diamonds_draws_two_and_takes_a_shield(table):
    game = table(decks=[["Smash", "Team-Up", "Retcon!"]]).play("Queen of Diamonds uses Crown Jewels")
    assert game.hand(0) == ["Smash", "Team-Up"]
    assert (game.hand_sizes(), game.shielded()) == ([7, 5], ["Queen of Diamonds"])


def test_el_bow_knocks_down_a_rival_at_either_end_unless_saved(table):
    game = table(turn=1, hands=[["Smash"]], stunned=["Help Centaur"])
    use = "El Bow uses Sharp Elbows on "
    assert game.options("Elbows") == [use + "Cat Lady", use + "Help Centaur"]
    assert game.clone().play(use + "Help Centaur").changes() == {"Help Centaur": "defeated"}
    assert game.clone().play(use + "Cat Lady", "Cat Lady takes the hit").changes() == {"Cat Lady": "stunned"}
    assert game.play(use + "Cat Lady", "Save Cat Lady with a Smash").changes() == {}


def test_sands_sheriff_draws_when_attacked_in_time_to_counter(table):
    game = table(teams=theirs("Sands Sheriff"), hands=[["Smash"]], decks=[[], ["Smash"]])
    assert game.clone().play("Cat Lady smashes Seagal").hand_sizes() == [5, 5]
    game.play("Cat Lady smashes Sands Sheriff")
    assert game.hand_sizes() == [5, 7]
    assert game.options("counters") == ["Sands Sheriff counters with a Smash"]


def test_sands_sheriff_does_not_draw_for_being_countered(table):
    game = table(teams=mine("Sands Sheriff"), hands=[["Smash"], ["Smash"]])
    assert game.play("Sands Sheriff smashes Seagal", "Seagal counters with a Smash").hand_sizes() == [5, 5]


def test_fossil_fool_takes_a_smash_or_team_up_from_the_discard_pile(table):
    game = table(teams=mine("Fossil Fool"), discards=[["Smash", "Retcon!", "Team-Up"]])
    assert game.play("Fossil Fool uses Dig It Up").options() == ["Take a Smash", "Take a Team-Up"]
    game.play("Take a Team-Up")
    assert (game.hand(0), game.discards(0), game.hand_sizes()) == (["Team-Up"], ["Smash", "Retcon!"], [6, 5])


def test_cool_man_is_untouched_by_stories_of_any_player(table):
    for seat in (0, 1):
        game = table(hands=[["Ultimate Wars!"]] * 2, turn=seat).play("Play Ultimate Wars!")
        assert game.stunned(1) == ["Seagal", "El Bow"]
    game = table(hands=[["You’ve been conned!"]])
    assert game.options("Play") == ["Play You’ve been conned! on Seagal", "Play You’ve been conned! on El Bow"]


def test_cool_man_is_hit_by_supers_and_once_stunned_by_stories(table):
    game = table(teams=mine("Wilder Ness"), hands=[["Rare Sighting", "Discontinued!"]]).play("Play Rare Sighting")
    assert game.stunned() == ["Cool Man"]
    assert game.idle().play("Play Discontinued!").defeated(1) == ["Cool Man"]


def test_cool_man_needs_an_audience_of_two(table):
    game = table(hands=[["Ultimate Wars!"]], stunned=["Seagal"]).play("Play Ultimate Wars!")
    assert "Cool Man" in game.stunned(1)


def test_doctor_wizard_draws_two_for_a_rivals_story_only(table):
    game = table(teams=theirs("Doctor Wizard"), hands=[["Flashback!", "Nine Lives"], ["Flashback!"]])
    assert game.clone().play("Play Flashback!").hand_sizes() == [5, 7]
    assert game.clone().play("Discard Flashback!").hand_sizes() == [5, 5]
    assert game.play("Play Nine Lives", "Play Flashback!").hand_sizes() == [5, 5]


def test_the_quitter_may_leave_a_battle_for_the_bottom_of_the_stack(table):
    game = table(teams=theirs("The Quitter"), hands=[["Team-Up"]]).play("Cat Lady leads a Team-Up against The Quitter")
    assert game.clone().play("The Quitter does not use I’m Out").take_hits() == ["The Quitter"]
    game.play("The Quitter uses I’m Out")
    assert game.changes() == {"The Quitter": "benched"}
    assert game.team(1) == ["Fossil Fool", "Seagal", "El Bow"]
    assert game.stack(1) == ["Witch Whatnow", "ThingamaBarb", "The Quitter"]
    assert (game.discards(0), game.turn) == (["Team-Up"], 1)


def test_the_quitter_must_stay_without_a_reserve(table):
    game = table(teams=theirs("The Quitter"), stacks=[None, []], hands=[["Smash"]])
    assert game.play("Cat Lady smashes The Quitter").options() == ["The Quitter takes the hit"]


def test_seagal_makes_one_rival_discard_two_at_random_and_draws(table):
    hand = ["Largesse!", "Retcon!", "Flashback!", "Smash", "Team-Up"]
    lost = set()
    for seed in range(12):
        game = table(players=3, turn=1, hands=[hand], seed=seed).play("Seagal uses Mine! on Player 1")
        assert [len(game.discards(seat, filler=True)) for seat in range(3)] == [2, 0, 0]
        assert game.hand_sizes() == [5, 6, 5]
        lost.update(game.discards(0))
    assert lost == set(hand)


def test_crimson_crustacean_takes_a_shield_as_he_counters(table):
    game = table(teams=theirs("Crimson Crustacean"), hands=[["Smash"] * 2, ["Smash"]])
    assert game.play("Cat Lady smashes Crimson Crustacean").shielded() == []
    assert game.play("Crimson Crustacean counters with a Smash").shielded() == ["Crimson Crustacean"]
    assert game.play("Cat Lady counters with a Smash", "Crimson Crustacean takes the hit").changes() == {}


def test_ghost_pirate_draws_two_for_winning_as_attacker_or_defender(table):
    game = table(teams=mine("Ghost Pirate"), hands=[["Smash"], ["Smash"]])
    assert game.clone().play("Ghost Pirate smashes Seagal", "Seagal takes the hit").hand_sizes() == [7, 5]
    assert game.clone().play("Help Centaur smashes Seagal", "Seagal takes the hit").hand_sizes() == [5, 5]
    game.idle().play("Seagal smashes Ghost Pirate")
    assert game.clone().play("Ghost Pirate takes the hit").hand_sizes() == [5, 5]
    assert game.play("Ghost Pirate counters with a Smash", "Seagal takes the hit").hand_sizes() == [7, 5]


def test_help_centaur_revives_neighbours_and_draws(table):
    game = table(stunned=["Cat Lady", "Queen of Diamonds", "Cool Man"]).play("Help Centaur uses Next in Line")
    assert game.changes() == {"Queen of Diamonds": "revived"}
    assert game.hand_sizes() == [6, 5]
    game = table(teams=[["Cat Lady", "Help Centaur", "Zebro"]], stunned=["Cat Lady", "Zebro"])
    assert game.play("Help Centaur uses Next in Line").changes() == {"Cat Lady": "revived", "Zebro": "revived"}


@pytest.mark.parametrize(("stunned", "open_to_attack"), [(["Seagal"], False), (["Seagal", "El Bow"], True)])
def test_wilder_ness_cannot_be_attacked_while_a_teammate_is_active(table, stunned, open_to_attack):
    game = table(teams=theirs("Wilder Ness"), hands=[["Smash", "Team-Up"]], stunned=stunned)
    assert bool(game.options("Wilder Ness")) == open_to_attack
    assert "Cat Lady smashes Seagal" in game.options()


def test_wilder_ness_is_safe_from_free_attacks_but_not_from_other_effects(table):
    game = table(
        teams=[["Sands Sheriff", "Power Walker"], ["Wilder Ness", "Seagal"]], hands=[["High Noon", "On Your Left"]]
    )
    assert game.options("Play High Noon") == ["Play High Noon on Seagal"]
    assert game.play("Play On Your Left").changes() == {"Wilder Ness": "defeated"}


def test_zebro_may_attack_whoever_beat_a_teammate(table):
    game = table(teams=theirs("Zebro"), hands=[["Smash"]]).play("Cat Lady smashes Seagal", "Seagal takes the hit")
    assert game.clone().play("Zebro does not use Come at Me, Bro").changes() == {"Seagal": "stunned"}
    game.play("Zebro uses Come at Me, Bro", "Cat Lady takes the hit")
    assert game.changes() == {"Cat Lady": "stunned", "Seagal": "stunned"}
    assert (game.discards(1, filler=True), game.turn) == ([], 1)


def test_zebro_does_not_avenge_himself(table):
    game = table(teams=theirs("Zebro"), hands=[["Smash"]], shielded=["Zebro"])
    assert game.play("Cat Lady smashes Zebro", "Zebro takes the hit").turn == 1


def test_power_walker_discards_a_card_and_goes_again(table):
    game = table(teams=mine("Power Walker"), hands=[["Retcon!"]], decks=[["Smash"]])
    game.play("Power Walker uses Keep Moving", "Discard Retcon!")
    assert (game.hand(0), game.discards(0), game.turn) == (["Smash"], ["Retcon!"], 0)


def test_ninja_noir_may_swap_a_stunned_foe_into_the_battle_by_countering(table):
    game = table(
        teams=theirs("Ninja Noir"),
        hands=[["Smash"], ["Smash"]],
        stunned=["Queen of Diamonds", "Help Centaur", "Seagal"],
    )
    game.play("Cat Lady smashes Ninja Noir", "Ninja Noir counters with a Smash")
    assert game.clone().play("Ninja Noir does not use Plot Twist").take_hits() == ["Cat Lady"]
    assert game.play("Ninja Noir uses Plot Twist").options() == ["Choose Queen of Diamonds", "Choose Help Centaur"]
    assert game.play("Choose Help Centaur").changes() == {"Help Centaur": "defeated"}


def test_ninja_noir_cannot_turn_on_a_bystander_or_on_one_who_cannot_be_attacked(table):
    game = table(
        teams=[["Cat Lady", "Moth Mother", "Help Centaur"], ["Ninja Noir"], None],
        hands=[["Smash"], ["Smash"]],
        stunned=["Help Centaur", "Rumble Bee"],
    )
    game.play("Cat Lady smashes Ninja Noir", "Ninja Noir counters with a Smash")
    assert game.options() == ["Cat Lady takes the hit"]


def test_dark_unicorn_summons_night_pony_from_anywhere_in_the_stack_and_draws(table):
    game = table(teams=mine("Dark Unicorn"), stacks=[["Zebro", "Night Pony", "Chillax"]])
    game.play("Dark Unicorn uses Pony Signal")
    assert game.team(0) == ["Dark Unicorn", "Queen of Diamonds", "Help Centaur", "Night Pony"]
    assert (game.stack(0), game.hand_sizes()) == (["Zebro", "Chillax"], [6, 5])
    assert table(teams=mine("Dark Unicorn"), defeated=[["Night Pony"]]).options("Pony Signal") == []


def test_night_pony_takes_one_team_up_from_the_deck_on_joining(table):
    game = table(stacks=[["Night Pony"]], stunned=["Cat Lady"], decks=[["Smash", "Team-Up", "Team-Up"]])
    game.play("Retire Cat Lady")
    assert (game.hand(0), game.deck(0), game.hand_sizes()) == (["Team-Up"], ["Smash", "Team-Up"], [6, 5])


@pytest.mark.parametrize(
    ("fighter", "stunned", "result"),
    [
        ("Rage Ranger", ["Help Centaur"], "defeated"),
        ("Rage Ranger", ["El Bow"], "stunned"),
        ("Queen of Diamonds", ["Help Centaur"], "stunned"),
    ],
)
def test_rage_ranger_defeats_with_a_smash_while_a_teammate_is_stunned(table, fighter, stunned, result):
    game = table(teams=mine("Rage Ranger"), hands=[["Smash"]], stunned=stunned)
    assert game.play(f"{fighter} smashes Seagal", "Seagal takes the hit").changes() == {"Seagal": result}


def test_rage_ranger_is_deadly_in_defence_and_risks_only_a_stun(table):
    game = table(teams=mine("Rage Ranger"), hands=[["Smash"], ["Smash"]], stunned=["Help Centaur"], turn=1)
    game.play("Seagal smashes Rage Ranger")
    assert game.clone().play("Rage Ranger takes the hit").changes() == {"Rage Ranger": "stunned"}
    assert game.play("Rage Ranger counters with a Smash", "Seagal takes the hit").changes() == {"Seagal": "defeated"}


def test_mister_mcmimmic_uses_a_copied_power_as_his_own(table):
    game = table(teams=[["Mister McMimmic", "Queen of Diamonds"], ["Rumble Bee", "Cool Man", "Chillax"]])
    use = "Mister McMimmic uses Copycat on "
    assert game.options("Copycat") == [use + "Queen of Diamonds", use + "Rumble Bee"]
    assert game.clone().play(use + "Queen of Diamonds").hand_sizes() == [7, 5]
    game.play(use + "Rumble Bee", "Choose Chillax")
    assert game.changes() == {"Mister McMimmic": "defeated", "Chillax": "defeated"}


def test_mister_mcmimmic_cannot_copy_a_power_that_is_off_or_that_copies(table):
    game = table(
        teams=[["Mister McMimmic", "Queen of Diamonds"], ["Mister McMimmic", "Seagal"]],
        stunned=["Queen of Diamonds"],
        depowered=["Seagal"],
    )
    assert game.options("Copycat") == []


def test_doctor_deciduous_comes_back_for_a_turn_when_defeated_while_active(table):
    game = table(teams=theirs("Doctor Deciduous"), hands=[["Gone parking!"]]).play("Play Gone parking!")
    game.play("Doctor Deciduous uses Back in Spring")
    assert (game.defeated(1), game.stack(1)[-1]) == (["Seagal"], "Doctor Deciduous")
    assert game.play(game.options()[0]).turn == 0
    game = table(teams=theirs("Doctor Deciduous"), hands=[["Smash"]], stunned=["Doctor Deciduous"])
    assert game.play("Cat Lady smashes Doctor Deciduous").defeated(1) == ["Doctor Deciduous"]


def test_eugene_djinni_takes_a_super_or_story_from_the_deck(table):
    game = table(teams=mine("Eugene Djinni"), decks=[["Smash", "Team-Up", "Retcon!", "Three Wishes"]], deck_size=0)
    assert game.play("Eugene Djinni uses Your Wish").options() == ["Take Three Wishes", "Take Retcon!"]
    game.play("Take Retcon!")
    assert (game.hand(0), game.shown(0)) == (["Retcon!"], ["Retcon!"])
    assert game.deck(0) == ["Smash", "Team-Up", "Three Wishes"]


def test_one_man_army_teams_up_alone(table):
    game = table(teams=[["One Man Army"], ["Seagal"]], hands=[["Team-Up"], ["Smash", "Team-Up"]])
    assert game.clone().play("One Man Army leads a Team-Up against Seagal").options() == ["Seagal takes the hit"]
    game.idle().play("Seagal smashes One Man Army")
    assert game.options("counters") == ["One Man Army counters with a Team-Up"]


def test_one_man_army_counts_for_nothing_while_stunned(table):
    game = table(teams=[["One Man Army", "Cat Lady"]], hands=[["Team-Up"]], stunned=["One Man Army"])
    assert game.options("leads") == []


@pytest.mark.parametrize(("attack", "result"), [("smashes", "stunned"), ("leads a Team-Up against", "defeated")])
def test_gila_dancer_stuns_whoever_beats_her(table, attack, result):
    game = table(teams=theirs("Gila Dancer"), hands=[["Smash", "Team-Up"]])
    assert game.clone().play(f"Cat Lady {attack} Seagal", "Seagal takes the hit").changes() == {"Seagal": result}
    game.play(f"Cat Lady {attack} Gila Dancer", "Gila Dancer takes the hit")
    assert game.changes() == {"Gila Dancer": result, "Cat Lady": "stunned"}


def test_gila_dancer_does_not_bite_when_already_stunned(table):
    game = table(teams=theirs("Gila Dancer"), hands=[["Smash"]], stunned=["Gila Dancer"])
    assert game.play("Cat Lady smashes Gila Dancer").changes() == {"Gila Dancer": "defeated"}


def test_non_prophet_draws_two_for_a_defeated_teammate_only(table):
    game = table(teams=theirs("Non Prophet"), hands=[["Smash", "Team-Up"]])
    for attack, sizes in (
        ("leads a Team-Up against Seagal", [5, 7]),
        ("leads a Team-Up against Non Prophet", [5, 5]),
        ("smashes Seagal", [5, 5]),
    ):
        after = game.clone().play(f"Cat Lady {attack}")
        after.take_hits()
        assert after.hand_sizes() == sizes


def test_stunt_double_may_fight_in_a_teammates_place(table):
    game = table(teams=theirs("Stunt Double"), hands=[["Smash"], ["Smash"]], stunned=["Seagal"])
    assert game.clone().play("Cat Lady smashes Stunt Double").prompt == "counter"
    game.play("Cat Lady smashes Seagal")
    assert game.clone().play("Stunt Double does not use Stand-In").changes() == {"Seagal": "defeated"}
    game.play("Stunt Double uses Stand-In")
    assert game.clone().play("Stunt Double takes the hit").changes() == {"Stunt Double": "stunned"}
    assert game.play("Stunt Double counters with a Smash", "Cat Lady takes the hit").changes() == {
        "Cat Lady": "stunned"
    }


def test_stunt_double_is_not_offered_a_battle_that_is_called_off(table):
    game = table(teams=[None, ["The Quitter", "Stunt Double"]], hands=[["Smash"]])
    game.play("Cat Lady smashes The Quitter", "The Quitter uses I’m Out")
    assert game.options("Stand-In") == []


def test_rumble_bee_defeats_a_rival_and_herself(table):
    game = table(teams=mine("Rumble Bee"))
    assert game.options("Last Sting") == [f"Rumble Bee uses Last Sting on {name}" for name in RIVALS]
    assert game.play("Rumble Bee uses Last Sting on Seagal").changes() == {
        "Rumble Bee": "defeated",
        "Seagal": "defeated",
    }


def test_pink_dolphin_reveals_one_rivals_hand_and_draws(table):
    game = table(players=3, teams=mine("Pink Dolphin"), hands=[[], [], ["Smash"]])
    game.play("Pink Dolphin uses Sonar on Player 3")
    assert [game.shown(seat) for seat in range(3)] == [[], [], game.hand(2, filler=True)]
    assert game.hand_sizes() == [6, 5, 5]


@pytest.mark.parametrize(
    ("team", "stunned", "targets"),
    [
        (["Seagal", "Moth Mother", "El Bow"], [], ["Moth Mother"]),
        (["Moth Mother", "Seagal", "El Bow"], ["Seagal"], ["Moth Mother", "El Bow"]),
        (["Seagal", "Moth Mother", "El Bow"], ["Moth Mother"], ["Seagal", "Moth Mother", "El Bow"]),
    ],
)
def test_moth_mother_keeps_attacks_off_her_neighbours(table, team, stunned, targets):
    game = table(teams=[None, team], hands=[["Smash"]], stunned=stunned)
    assert game.options("Cat Lady smashes") == [f"Cat Lady smashes {name}" for name in targets]


def test_witch_whatnow_pays_a_story_to_stun_an_active_rival(table):
    game = table(teams=mine("Witch Whatnow"), hands=[["Smash", "Retcon!", "Largesse!"]], stunned=["Seagal"])
    use = "Witch Whatnow uses Lose the Plot on "
    assert game.options("Plot") == [use + "Cool Man", use + "El Bow"]
    assert game.play(use + "Cool Man").options() == ["Discard Largesse!", "Discard Retcon!"]
    assert game.play("Discard Retcon!").changes() == {"Cool Man": "stunned"}
    assert (game.discards(0), game.hand_sizes()) == (["Retcon!"], [5, 5])
    assert table(teams=mine("Witch Whatnow"), hands=[["Smash"]]).options("Plot") == []


def test_imaginary_friend_may_bring_the_next_reserve_along(table):
    game = table(stacks=[["Imaginary Friend", "Zebro", "Chillax"]], stunned=["Cat Lady"]).play("Retire Cat Lady")
    assert game.clone().play("Imaginary Friend does not use Takes Up No Room").stack(0) == ["Zebro", "Chillax"]
    game.play("Imaginary Friend uses Takes Up No Room")
    assert game.team(0) == ["Imaginary Friend", "Queen of Diamonds", "Help Centaur", "Zebro"]


@pytest.mark.parametrize(
    ("top", "target", "results"),
    [
        ("Smash", "Seagal", {"Seagal": "stunned"}),
        ("Team-Up", "El Bow", {"El Bow": "defeated"}),
        ("Retcon!", "Seagal", {"Gamblin’ Man": "stunned"}),
    ],
)
def test_gamblin_man_stakes_himself_on_the_top_card(table, top, target, results):
    game = table(teams=mine("Gamblin’ Man"), decks=[[top]], stunned=["El Bow"])
    assert game.play(f"Gamblin’ Man uses Feeling Lucky on {target}").changes() == results
    assert game.discards(0) == [top]


def test_thingamabarb_shields_a_teammate_who_has_no_shield(table):
    game = table(teams=mine("ThingamaBarb"), shielded=["Help Centaur"])
    [use] = game.options("Whatchamacallit")
    assert game.play(use).changes() == {"Queen of Diamonds": "shielded"}


def test_stormy_heather_knocks_down_every_other_middle_unless_saved(table):
    game = table(players=3, turn=2, hands=[["Smash"]], stunned=["Seagal"]).play("Stormy Heather uses Lightning Rod")
    assert game.clone().play("Save Queen of Diamonds with a Smash").changes() == {"Seagal": "defeated"}
    assert game.play("Queen of Diamonds takes the hit").changes() == {
        "Queen of Diamonds": "stunned",
        "Seagal": "defeated",
    }


def test_stormy_heather_strikes_her_own_middle_too(table):
    game = table(teams=mine("Stormy Heather")).play("Stormy Heather uses Lightning Rod")
    assert game.take_hits() == ["Queen of Diamonds", "Seagal"]
