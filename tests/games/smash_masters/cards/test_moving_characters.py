"""Characters that change spots or teams, and those that are called in."""

from smash_table import trait_bearer


def test_a_swap_across_teams_keeps_each_characters_state(sample):
    game = sample("Switcheroo", stunned=["Cat Lady"], shielded=["Seagal"]).play("Play Switcheroo on Cat Lady")
    assert game.previews("Choose Seagal") == {"Cat Lady": "captured", "Seagal": "captured"}
    game.play("Choose Seagal")
    assert (game.team(0)[0], game.team(1)[1]) == ("Seagal", "Cat Lady")
    assert (game.stunned(1), game.shielded(0)) == (["Cat Lady"], ["Seagal"])


def test_a_captured_character_is_defeated_to_its_owners_pile(sample):
    game = sample("Defection", rival_hand=["Smash"], stunned=["Seagal"]).play("Play Defection on Seagal")
    assert (game.team(0)[3], game.team(1)[1]) == ("Seagal", "Fossil Fool")
    game.play("Cool Man smashes Seagal")
    assert (game.defeated(0), game.defeated(1)) == ([], ["Seagal"])


def test_a_team_up_can_be_demanded(sample):
    game = sample("Defection", rival_hand=["Smash", "Team-Up"]).play("Play Defection on Seagal")
    assert game.options() == ["Seagal takes the hit", "Save Seagal with a Team-Up"]


def test_a_borrowed_character_fights_and_then_goes_back(sample):
    game = sample("Mind Control", "Smash").play("Play Mind Control on Seagal").idle()
    game.play("Seagal smashes El Bow", "El Bow takes the hit")
    assert (len(game.team(0)), game.team(1)[3], game.turn) == (3, "Seagal", 1)


def test_control_can_last_while_the_captor_stays(sample):
    game = sample(rival_hand=["Plot Hole!"], teams=[["Cat Lady", "Puppeteer", "Zebro"]])
    game.play("Puppeteer uses Knack on El Bow", "Play Plot Hole!")
    assert "El Bow" in game.team(1)


def test_taking_a_rivals_last_character_wins_and_giving_away_your_own_is_banned(sample):
    game = sample("Mind Control", teams=[None, ["Seagal"]], stacks=[None, []]).play("Play Mind Control on Seagal")
    assert game.outcome.winners == [0]
    game = sample("Exchange Student", teams=[["Cat Lady"], ["Seagal"]], stacks=[[], []])
    assert game.options("Play") == ["Play Exchange Student"]
    game = sample(
        "Exchange Student", teams=[["Cat Lady"], [None, "Seagal", "El Bow"], [None, "Zebro"]], stacks=[[], [], []]
    )
    assert game.options("Play") == []


def test_m17_a_captured_character_is_placed_by_its_new_player(sample):
    game = sample("Mind Control", teams=[[None, "Cat Lady"]], stacks=[[]]).play("Play Mind Control on Seagal")
    assert game.options() == ["Seagal takes the left spot", "Seagal takes the right spot"]


def test_twins_on_one_team_have_labels_of_their_own(sample):
    game = sample("Defection", "Smash", teams=[["Seagal", "Zebro", "Chillax"]])
    game.play("Play Defection on Seagal (Player 2)", "Seagal takes the hit").idle()
    assert game.options("smashes El Bow")[::3] == [
        "Seagal in the left spot smashes El Bow",
        "Seagal in the fourth spot smashes El Bow",
    ]


def test_a_move_swaps_with_whoever_is_there_and_a_lasting_effect_follows(sample):
    game = sample("Hex", "Spotlight On", rival_hand=["Smash"]).play("Play Hex on El Bow").idle()
    game.play("Play Spotlight On on El Bow")
    assert game.team(1) == ["Cool Man", "El Bow", "Seagal"]
    assert game.options("smashes Cat Lady") == ["Cool Man smashes Cat Lady", "Seagal smashes Cat Lady"]


def test_any_reserve_can_be_summoned_by_choice(sample):
    game = sample("Hand-Picked").play("Play Hand-Picked", "Summon Eugene Djinni")
    assert (game.team(0)[3], game.stack(0)) == ("Eugene Djinni", ["Power Walker", "Pink Dolphin"])


def test_a_character_of_a_type_comes_straight_back(sample):
    game = sample("Second Wind", defeated=[["Doctor Wizard", "Zebro"]]).play("Play Second Wind")
    assert (game.team(0)[3], game.defeated(0)) == ("Doctor Wizard", ["Zebro"])


def test_a_rivals_defeated_character_can_join_your_team(sample):
    game = sample("Necromancy", defeated=[[], ["Doctor Wizard", "Zebro"]]).play("Play Necromancy on Player 2")
    game.play("Bring back Doctor Wizard")
    assert (game.seen()["players"][0]["team"][3]["owner"], game.defeated(1)) == (1, ["Zebro"])


def test_a_bigger_team_fills_up_as_its_turn_begins(sample):
    game = sample(teams=[None, ["Seagal", trait_bearer("bigger-team"), "El Bow"]]).idle()
    assert (game.team(1)[3], game.turn) == ("Fossil Fool", 1)


def test_a_rivals_stack_is_seen_in_private_and_your_own_is_put_in_order(sample):
    game = sample("Scouting", stunned=["Seagal"], players=3).play("Play Scouting on Player 2")
    game.play("Put next Eugene Djinni", "Put next Pink Dolphin", "Retire Seagal")
    assert game.stack(0) == ["Eugene Djinni", "Pink Dolphin", "Power Walker"]
    assert [game.seen(seat)["players"][1]["stack"] for seat in (0, 2)] == [
        ["witch-whatnow", "thingamabarb"],
        [None] * 2,
    ]


def test_a_rival_can_be_the_one_who_picks(sample):
    game = sample("Scapegoat").play("Play Scapegoat on Player 2")
    assert (game.asked, game.play("Choose Cat Lady").stunned()) == (1, ["Cat Lady"])
