"""When Powers and Supers work."""

import pytest


def test_a_stunned_character_cannot_use_its_power(table):
    assert table(stunned=["Queen of Diamonds"]).options("Crown Jewels") == []


def test_a_power_can_be_used_every_turn(table):
    use = "Queen of Diamonds uses Crown Jewels"
    assert table().play(use).idle().play(use).hand_sizes() == [9, 5]


def test_only_a_character_on_the_table_has_a_power(table):
    game = table(stacks=[["Power Walker", "Doctor Wizard"]], defeated=[["Pink Dolphin"]], hands=[[], ["Flashback!"]])
    assert game.options(" uses ") == ["Queen of Diamonds uses Crown Jewels"]
    assert game.idle().play("Play Flashback!").hand_sizes() == [5, 5]


def test_a_passive_power_is_no_action_and_costs_no_turn(table):
    game = table(teams=[None, ["Doctor Wizard", "Cool Man"]], hands=[["Flashback!"]]).play("Play Flashback!")
    assert (game.hand_sizes(), game.turn, game.options(" uses ")) == ([5, 7], 1, [])


@pytest.mark.parametrize(
    ("name", "position"),
    [
        ("Cat Lady", {}),
        ("Help Centaur", {}),
        ("Fossil Fool", {"discards": [["Retcon!"]]}),
        ("Eugene Djinni", {"decks": [["Smash"]], "deck_size": 0}),
        ("Queen of Diamonds", {"hands": [["Smash"] * 10]}),
        ("Dark Unicorn", {}),
        ("ThingamaBarb", {"shielded": ["Chillax"]}),
        ("Witch Whatnow", {"hands": [["Retcon!"]], "stunned": ["Cool Man", "Seagal", "El Bow"]}),
    ],
)
def test_a_power_whose_first_step_would_do_nothing_cannot_be_used(table, name, position):
    assert table(teams=[[name, "Chillax"]], **position).options(" uses ") == []


@pytest.mark.parametrize("off", ["stunned", "depowered"])
def test_m11_a_passive_power_is_off_too(table, off):
    game = table(
        teams=[None, ["Doctor Wizard", "Cool Man"]], hands=[["Plot Hole!"]], **{off: ["Doctor Wizard", "Cool Man"]}
    )
    game.play("Play Plot Hole!")
    assert (game.defeated(1), game.hand_sizes()) == (["Cool Man"], [5, 5])


def test_m11_a_revived_power_stays_off_until_its_owners_next_turn(table):
    game = table(
        teams=[["Cat Lady", "Doctor Wizard"]], hands=[[], ["Flashback!", "Retcon!"]], stunned=["Doctor Wizard"]
    )
    game.play("Cat Lady uses Purr Therapy on Doctor Wizard", "Play Flashback!")
    assert game.hand_sizes() == [5, 5]
    assert game.idle().play("Play Retcon!").hand_sizes() == [7, 5]


def test_m11_a_power_revived_on_a_rivals_turn_is_on_for_its_owners_next(table):
    game = table(
        teams=[None, None, ["Doctor Wizard", "Rumble Bee"]],
        hands=[["Zero issues!"], ["Flashback!"]],
        stunned=["Doctor Wizard", "Rumble Bee"],
    )
    game.play("Play Zero issues!", "Play Flashback!")
    assert game.hand_sizes()[2] == 5
    assert "Rumble Bee uses Last Sting on Seagal" in game.options()


def test_m11_an_extra_turn_is_a_next_turn(table):
    game = table(teams=[["Doctor Wizard"]], hands=[["Second Opinion"], ["Flashback!"]], stunned=["Doctor Wizard"])
    assert game.play("Play Second Opinion").idle().play("Play Flashback!").hand_sizes() == [7, 5]


def test_m11_a_revived_character_fights_and_teams_up_at_once(table):
    game = table(teams=[["Cat Lady", "Zebro"]], hands=[["Team-Up"], ["Smash"]], stunned=["Zebro"])
    game.play("Cat Lady uses Purr Therapy on Zebro", "Seagal smashes Zebro")
    assert game.options("counters") == ["Zebro counters with a Team-Up"]


def test_m11_a_passive_may_can_be_declined(table):
    game = table(teams=[None, ["The Quitter"]], hands=[["Smash"]]).play("Cat Lady smashes The Quitter")
    assert (game.asked, game.options()) == (1, ["The Quitter does not use I’m Out", "The Quitter uses I’m Out"])


def test_a_passive_power_resolves_in_the_middle_of_what_triggered_it(table):
    game = table(
        teams=[["Zebro"], ["El Bow", "Non Prophet", "Power Walker"]], hands=[["Rogue robots!"]], decks=[[], ["Smash"]]
    )
    game.play("Play Rogue robots!", "El Bow takes the hit")
    assert game.hand_sizes() == [5, 7]
    assert "Save Power Walker with a Smash" in game.options()


def test_a_passive_power_goes_off_before_the_story_that_stuns_its_character(table):
    game = table(teams=[None, ["Doctor Wizard"]], hands=[["That seems logical!"]]).play("Play That seems logical!")
    assert (game.stunned(1), game.hand_sizes()) == (["Doctor Wizard"], [5, 7])


def test_passive_powers_set_off_together_go_clockwise_from_the_player_whose_turn_it_is(table):
    game = table(teams=[["Doctor Wizard"], None, ["Doctor Wizard"]], hands=[[], ["Flashback!"]], turn=1)
    draws = [line for line in game.play("Play Flashback!").log() if "extra" in line]
    assert draws == ["Player 3 drew 2 extra.", "Player 1 drew 2 extra."]


def test_a_switched_off_power_returns_when_its_character_next_comes_in(table):
    game = table(hands=[["Variant cover!"]], stacks=[[]], depowered=["Queen of Diamonds"])
    assert game.options("Crown Jewels") == []
    assert game.play("Play Variant cover! on Queen of Diamonds").idle().options("Crown Jewels") != []


@pytest.mark.parametrize(
    ("position", "playable"),
    [
        ({}, True),
        ({"stunned": ["Cat Lady"]}, True),
        ({"depowered": ["Cat Lady"]}, True),
        ({"teams": [["Zebro"]], "stacks": [["Cat Lady"]]}, False),
        ({"teams": [["Zebro"]], "defeated": [["Cat Lady"]]}, False),
        ({"teams": [["Zebro"], ["Cat Lady"]]}, False),
    ],
)
def test_m10_a_super_needs_its_character_on_your_team(table, position, playable):
    assert ("Play Nine Lives" in table(hands=[["Nine Lives"]], **position).options()) == playable


def test_m10_a_super_revives_its_character_first_and_then_does_its_effect(table):
    game = table(teams=[["Dark Unicorn", "Zebro", "Chillax"]], hands=[["Point of Justice"]], stunned=["Dark Unicorn"])
    assert game.play("Play Point of Justice on Seagal").changes() == {"Dark Unicorn": "revived", "Seagal": "defeated"}


def test_a_super_revives_nobody_else_not_even_a_twin(table):
    game = table(
        teams=[["Rumble Bee", "Zebro"], ["Rumble Bee"]], hands=[["Hive Mind"]], stunned=["Zebro", (1, "Rumble Bee")]
    )
    assert game.play("Play Hive Mind").stunned() == ["Zebro", "Rumble Bee"]


def test_a_super_with_nothing_to_choose_can_still_be_played_to_revive(table):
    game = table(teams=[["Chillax"], ["Seagal"]], hands=[["Deep Freeze"]], stunned=["Chillax", "Seagal"])
    game.play("Play Deep Freeze")
    assert (game.changes(), game.turn) == ({"Chillax": "revived"}, 1)


@pytest.mark.parametrize(
    ("team", "stack", "left"),
    [
        (["Cool Man"], [], ["Cool Man", None, None]),
        (["Cool Man", "Zebro"], [], [None, "Zebro", None]),
        (["Cool Man", "Zebro", "Chillax"], ["Cat Lady"], ["Cat Lady", "Zebro", "Chillax"]),
    ],
)
def test_m21_cool_mans_super_takes_him_off_the_team_unless_he_is_its_last(table, team, stack, left):
    game = table(teams=[team, ["Seagal", "El Bow"]], stacks=[stack, []], hands=[["Too Cool for This"]])
    assert game.play("Play Too Cool for This on Seagal").team(0) == left


def test_m21_cool_man_leaves_despite_a_shield_and_with_only_a_stunned_teammate(table):
    game = table(
        teams=[["Cool Man", "Zebro"], ["Seagal", "El Bow"]],
        stacks=[[], []],
        hands=[["Too Cool for This"]],
        shielded=["Cool Man"],
        stunned=["Zebro"],
    )
    assert game.play("Play Too Cool for This on Seagal").defeated(0) == ["Cool Man"]
