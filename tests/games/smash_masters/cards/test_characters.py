"""Each Character's Power does what its text says. A test's name starts with its card's picture name."""

import pytest
from smash_table import over_seeds, stage_standard

RIVALS = ["Cool Man", "Seagal", "El Bow"]


@pytest.fixture
def table():
    return stage_standard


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
    game = table(teams=theirs("Implausible Man"), hands=[["Smash"], ["Gone parking!"]])
    game.play("Cat Lady smashes Implausible Man", "Implausible Man counters with Gone parking!").take_hits()
    assert game.changes() == {"Cat Lady": "stunned"}
    assert game.discards(1) == ["Gone parking!"]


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


def test_queen_of_diamonds_turns_a_card_into_a_shield(table):
    game = table(hands=[["Smash", "Retcon!"]]).play("Queen of Diamonds uses Under Pressure")
    game.play("Discard Retcon!", "Choose Cat Lady")
    assert (game.changes(), game.hand(0), game.hand_sizes()) == ({"Cat Lady": "shielded"}, ["Smash"], [5, 5])


def test_el_bow_stuns_a_rival_at_either_end_and_his_neighbour_unless_saved(table):
    game = table(turn=1, hands=[[], ["Smash"]])
    use = "El Bow uses Sharp Elbows on "
    assert game.options("Elbows") == [use + "Cat Lady", use + "Help Centaur"]
    game.play(use + "Cat Lady")
    assert game.clone().play("Save Seagal with a Smash").changes() == {"Cat Lady": "stunned"}
    assert game.play("Seagal takes the hit").changes() == {"Cat Lady": "stunned", "Seagal": "stunned"}


def test_sands_sheriff_attacks_the_rival_in_his_spot_without_a_card_or_a_turn(table):
    game = table(teams=mine("Sands Sheriff"))
    [use] = game.options("Quick Draw")
    game.play(use, "Cool Man takes the hit")
    assert (game.changes(), game.turn, game.options("Quick Draw")) == ({"Cool Man": "stunned"}, 0, [])


def test_fossil_fool_takes_any_card_from_the_discard_pile(table):
    game = table(teams=mine("Fossil Fool"), discards=[["Smash", "Retcon!"]])
    assert game.play("Fossil Fool uses Dig It Up").options() == ["Take a Smash", "Take Retcon!"]
    game.play("Take Retcon!")
    assert (game.hand(0), game.discards(0), game.hand_sizes()) == (["Retcon!"], ["Smash"], [6, 5])


@pytest.mark.parametrize(("action", "stunned"), [("Retire Cat Lady", 1), ("Play Plot Hole!", 0)])
def test_cool_man_stuns_a_rival_as_he_joins_once_his_team_has_had_a_loss(table, action, stunned):
    teams = [None, ["Seagal", None, "El Bow"]]
    game = table(teams=teams, stacks=[["Cool Man"], []], hands=[["Plot Hole!"]], stunned=["Cat Lady"]).play(action)
    assert "Cool Man" in game.team(0)
    assert len(game.stunned(1)) == stunned


def test_doctor_wizard_takes_one_of_his_top_three_cards_when_a_rival_plays_a_story(table):
    top = ["Smash", "Team-Up", "Retcon!", "Largesse!"]
    game = table(
        teams=theirs("Doctor Wizard"), hands=[["Flashback!"]], decks=[[], top], discards=[[], ["Second Opinion"]]
    )
    assert game.play("Play Flashback!").options() == ["Take a Smash", "Take a Team-Up", "Take Retcon!"]
    assert (game.play("Take Retcon!").hand(1), game.hand_sizes()) == (["Retcon!"], [5, 6])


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


def test_seagal_steals_a_team_up_and_attacks(table):
    game = table(turn=1, hands=[["Smash", "Team-Up"]]).play("Seagal uses Mine! on Help Centaur")
    assert (game.hand(0), game.hand(1)) == (["Smash"], ["Team-Up"])
    assert game.play("Help Centaur takes the hit").changes() == {"Help Centaur": "stunned"}


@pytest.mark.parametrize(("action", "shielded"), [("Retire Cat Lady", ["Crimson Crustacean"]), ("Play Plot Hole!", [])])
def test_crimson_crustacean_joins_with_a_shield_once_his_team_has_had_a_loss(table, action, shielded):
    game = table(stacks=[["Crimson Crustacean"]], hands=[["Plot Hole!"]], stunned=["Cat Lady"]).play(action)
    assert "Crimson Crustacean" in game.team(0)
    assert game.shielded() == shielded


def test_ghost_pirate_plunders_a_discarded_team_up_as_he_attacks(table):
    game = table(teams=mine("Ghost Pirate"), hands=[["Smash"]], discards=[[], ["Smash", "Team-Up"]])
    assert game.clone().play("Help Centaur smashes Seagal").hand(0) == []
    game.play("Ghost Pirate smashes Seagal")
    assert (game.hand(0), game.discards(1)) == (["Team-Up"], ["Smash"])


def test_help_centaur_pays_a_story_to_revive_his_neighbours_without_a_turn(table):
    team, stunned = ["Cat Lady", "Help Centaur", "Zebro"], ["Cat Lady", "Zebro"]
    assert table(teams=[team], stunned=stunned).options("Next in Line") == []
    game = table(teams=[team], stunned=stunned, hands=[["Retcon!"]]).play("Help Centaur uses Next in Line")
    game.play("Discard Retcon!")
    assert (game.changes(), game.discards(0), game.turn) == (dict.fromkeys(stunned, "revived"), ["Retcon!"], 0)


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
    assert game.play("Play On Your Left on Wilder Ness").changes() == {"Wilder Ness": "stunned"}


def test_zebro_draws_every_attack_and_defeats_whoever_loses_to_him(table):
    game = table(teams=[["Help Centaur"], ["Zebro", "Seagal"]], hands=[["Smash"], ["Smash"]])
    assert game.options("smashes") == ["Help Centaur smashes Zebro"]
    game.play("Help Centaur smashes Zebro", "Zebro counters with a Smash", "Help Centaur takes the hit")
    assert game.changes() == {"Help Centaur": "defeated"}


def test_power_walker_replaces_one_card_a_turn_without_using_the_turn(table):
    game = table(teams=mine("Power Walker"), hands=[["Retcon!"]], decks=[["Smash"]])
    game.play("Power Walker uses Keep Moving", "Discard Retcon!")
    assert (game.hand(0), game.discards(0), game.turn, game.options("Keep")) == (["Smash"], ["Retcon!"], 0, [])


def test_ninja_noir_pays_a_smash_to_finish_a_stunned_rival_at_either_end_without_a_turn(table):
    game = table(teams=mine("Ninja Noir"), hands=[["Smash"]], stunned=["Seagal", "El Bow"])
    [use] = game.options("Loose Ends")
    assert (game.play(use).changes(), game.discards(0), game.turn) == ({"El Bow": "defeated"}, ["Smash"], 0)


def test_dark_unicorn_summons_night_pony_takes_a_shield_and_leads_a_free_team_up(table):
    game = table(teams=mine("Dark Unicorn"), stacks=[["Zebro", "Night Pony", "Chillax"]])
    game.play("Dark Unicorn uses Pony Signal", "Choose Seagal", "Seagal takes the hit")
    assert game.team(0) == ["Dark Unicorn", "Queen of Diamonds", "Help Centaur", "Night Pony"]
    assert game.changes() == {"Dark Unicorn": "shielded", "Seagal": "defeated"}
    assert table(teams=mine("Dark Unicorn"), defeated=[["Night Pony"]]).options("Pony Signal") == []


def test_night_pony_takes_one_team_up_from_the_deck_on_joining(table):
    game = table(stacks=[["Night Pony"]], stunned=["Cat Lady"], decks=[["Smash", "Team-Up", "Team-Up"]])
    game.play("Retire Cat Lady")
    assert (game.hand(0), game.deck(0), game.hand_sizes()) == (["Team-Up"], ["Smash", "Team-Up"], [6, 5])


@pytest.mark.parametrize(("action", "smash_counters"), [("Retire Cat Lady", False), ("Play Plot Hole!", True)])
def test_rage_ranger_is_countered_only_by_a_team_up_if_she_joins_after_a_loss(table, action, smash_counters):
    hands = [["Plot Hole!", "Smash"], ["Smash", "Team-Up"]]
    teams = [None, ["Seagal", None, "El Bow"]]
    game = table(teams=teams, stacks=[["Rage Ranger"], []], hands=hands, stunned=["Cat Lady"]).play(action)
    if game.turn == 1:
        game.idle()
    game.play("Rage Ranger smashes Seagal")
    assert "Seagal counters with a Team-Up" in game.options()
    assert ("Seagal counters with a Smash" in game.options()) == smash_counters


def test_mister_mcmimmic_uses_a_copied_power_as_his_own(table):
    game = table(teams=[["Mister McMimmic", "Queen of Diamonds"], ["Rumble Bee", "Cool Man", "Chillax"]])
    use = "Mister McMimmic uses Copycat on "
    assert game.options("Copycat") == [use + "Queen of Diamonds", use + "Rumble Bee"]
    game.play(use + "Rumble Bee", "Choose Chillax")
    assert game.changes() == {"Mister McMimmic": "defeated", "Chillax": "defeated"}


def test_mister_mcmimmic_cannot_copy_a_power_that_is_off_or_that_copies(table):
    game = table(
        teams=[["Mister McMimmic", "Queen of Diamonds"], ["Mister McMimmic", "Seagal"]],
        stunned=["Queen of Diamonds"],
        depowered=["Seagal"],
    )
    assert game.options("Copycat") == []


def test_doctor_deciduous_is_revived_at_the_start_of_his_turn(table):
    game = table(teams=theirs("Doctor Deciduous"), stunned=["Doctor Deciduous", "Seagal"])
    assert (game.idle().changes(), game.turn) == ({"Doctor Deciduous": "revived"}, 1)


def test_eugene_djinni_grants_a_card_or_a_revival(table):
    game = table(teams=mine("Eugene Djinni"), decks=[["Smash", "Team-Up"]], deck_size=0, stunned=["Help Centaur"])
    card, revival = game.play("Eugene Djinni uses Your Wish").options()
    assert game.clone().play(card, "Take a Team-Up").hand(0) == ["Team-Up"]
    assert game.play(revival).changes() == {"Help Centaur": "revived"}


@pytest.mark.parametrize(("stack", "counters"), [([], ["a Smash", "a Team-Up"]), (["Zebro", "Chillax"], [])])
def test_one_man_army_is_a_match_for_a_team_up_while_outnumbered(table, stack, counters):
    teams, hands = [["Seagal", "El Bow"], ["One Man Army"]], [["Team-Up"], ["Smash", "Team-Up"]]
    game = table(teams=teams, stacks=[[], stack], hands=hands).play("Seagal leads a Team-Up against One Man Army")
    assert game.options("counters") == [f"One Man Army counters with {card}" for card in counters]


@pytest.mark.parametrize(("target", "bitten"), [("Seagal", True), ("El Bow", False), ("Gila Dancer", False)])
def test_gila_dancer_stuns_whoever_beats_her_neighbour_unless_saved(table, target, bitten):
    game = table(teams=theirs("Gila Dancer"), hands=[["Smash"]])
    game.play(f"Cat Lady smashes {target}").take_hits()
    assert game.stunned(0) == ["Cat Lady"] * bitten


def test_non_prophet_gives_two_cards_away_to_shield_his_neighbours(table):
    game = table(teams=mine("Non Prophet")).play("Non Prophet uses Good Cause on Player 2")
    assert (game.changes(), game.hand_sizes()) == ({"Queen of Diamonds": "shielded"}, [5, 7])


def test_stunt_double_may_fight_in_a_neighbours_place(table):
    game = table(teams=theirs("Stunt Double"), hands=[["Smash"], ["Smash"]], stunned=["Seagal"])
    assert game.clone().play("Cat Lady smashes Stunt Double").prompt == "counter"
    assert game.clone().play("Cat Lady smashes El Bow").prompt == "counter"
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


@pytest.mark.parametrize("stunned", [[], ["Rumble Bee"]])
def test_rumble_bee_defeats_a_rival_and_herself_even_while_stunned(table, stunned):
    game = table(teams=mine("Rumble Bee"), stunned=stunned)
    assert game.options("Last Sting") == [f"Rumble Bee uses Last Sting on {name}" for name in RIVALS]
    assert game.play("Rumble Bee uses Last Sting on Seagal").changes() == {
        "Rumble Bee": "defeated",
        "Seagal": "defeated",
    }


def test_pink_dolphin_stuns_the_rival_in_her_spot_and_reveals_that_hand(table):
    game = table(teams=mine("Pink Dolphin"))
    [use] = game.options("Sonar")
    assert (game.play(use).changes(), game.shown(1)) == ({"Cool Man": "stunned"}, game.hand(1, filler=True))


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


def test_witch_whatnow_flips_a_rival_at_random(table):
    def cast(seed):
        game = table(teams=mine("Witch Whatnow"), stunned=["Seagal"], seed=seed)
        return game.play("Witch Whatnow uses Some Spell or Other").changes()

    assert over_seeds(cast) == [{"Cool Man": "stunned"}, {"El Bow": "stunned"}, {"Seagal": "revived"}]


def test_imaginary_friend_may_leave_a_battle_to_a_neighbour_even_while_stunned(table):
    game = table(teams=theirs("Imaginary Friend"), hands=[["Smash"]], stunned=["Imaginary Friend"])
    game.play("Cat Lady smashes Imaginary Friend", "Imaginary Friend uses Not Really There", "Seagal takes the hit")
    assert game.changes() == {"Seagal": "stunned"}


def test_gamblin_man_stakes_himself_against_a_rival_on_a_coin_without_a_turn(table):
    def bet(seed):
        game = table(teams=mine("Gamblin’ Man"), seed=seed).play("Gamblin’ Man uses Feeling Lucky on Seagal")
        return game.changes(), game.turn

    assert over_seeds(bet) == [({"Gamblin’ Man": "stunned"}, 0), ({"Seagal": "stunned"}, 0)]


def test_thingamabarb_rolls_for_a_shield_or_a_knock_down(table):
    def tinker(seed):
        game = table(teams=mine("ThingamaBarb"), seed=seed).play("ThingamaBarb uses Whatchamacallit")
        return game.play(game.options()[-1]).changes()

    assert over_seeds(tinker) == [{"El Bow": "stunned"}, {"Help Centaur": "shielded"}]


def test_stormy_heather_may_stun_one_more_rival_each_time(table):
    def storm(seed):
        game = table(teams=[["Stormy Heather"], ["Seagal", "El Bow"]], stacks=[[], []], seed=seed)
        first = game.play("Stormy Heather uses Gathering Storm on Player 2").prompt
        return first if first == "target" else len(game.idle().play(game.options("Storm on")[0]).stunned())

    assert over_seeds(storm, 40) == ["target", 0, 2]
