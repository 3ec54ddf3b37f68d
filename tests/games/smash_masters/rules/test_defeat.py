"""Replacing Characters, going out, and the end of the game."""

import pytest
from smash_table import write_pack

SHUB = "Shub Lubberbeth, The Writhing Thing From Worcester!!"


def test_the_top_reserve_takes_the_vacant_spot_and_nobody_moves(table):
    game = table(hands=[["Smash"]], stunned=["Seagal"]).play("Cat Lady smashes Seagal")
    assert game.team(1) == ["Cool Man", "Fossil Fool", "El Bow"]
    assert (game.stack(1), game.defeated(1), game.stunned()) == (["Witch Whatnow", "ThingamaBarb"], ["Seagal"], [])


def test_with_no_reserve_the_spot_stays_empty(table):
    game = table(hands=[["Smash"]], stunned=["Seagal"], stacks=[None, []]).play("Cat Lady smashes Seagal")
    assert game.team(1) == ["Cool Man", None, "El Bow"]


def test_a_reserve_is_drawn_only_for_a_team_of_fewer_than_three(table):
    game = table(
        teams=[None, ["Cool Man", "Seagal", "El Bow", "Chillax"]], hands=[["Smash"] * 2], stunned=["Seagal", "Chillax"]
    )
    assert game.play("Cat Lady smashes Seagal").team(1) == ["Cool Man", None, "El Bow", "Chillax"]
    assert game.idle().play("Cat Lady smashes Chillax").team(1) == ["Cool Man", "Fossil Fool", "El Bow"]


def test_a_stunned_character_is_not_replaced(table):
    game = table(hands=[["Ultimate Wars!"]]).play("Play Ultimate Wars!")
    assert (len(game.stunned(0)), len(game.stack(0))) == (3, 3)


def test_m17_with_two_spots_empty_the_owner_places_each_reserve(table):
    game = table(hands=[["Discontinued!"]], stunned=["Cool Man", "El Bow"]).play("Play Discontinued!")
    assert (game.asked, game.options()) == (1, ["Fossil Fool takes the left spot", "Fossil Fool takes the right spot"])
    assert game.play("Fossil Fool takes the right spot").team(1) == ["Witch Whatnow", "Seagal", "Fossil Fool"]
    assert game.turn == 1


def test_m17_a_last_reserve_has_its_pick_of_two_empty_spots(table):
    game = table(hands=[["Discontinued!"]], stunned=["Cool Man", "El Bow"], stacks=[None, ["Zebro"]])
    assert game.play("Play Discontinued!", "Zebro takes the right spot").team(1) == [None, "Seagal", "Zebro"]


def test_m17_an_effect_resolves_clockwise_from_its_player_and_spots_fill_afterwards(table):
    game = table(teams=[None, ["Zebro", "Seagal", "El Bow"], None], hands=[[], ["Danger’s a foot!"]], turn=1)
    game.play("Play Danger’s a foot!", "Zebro takes the hit", "Rumble Bee takes the hit")
    assert [game.team(seat)[0] for seat in range(3)] == ["Cat Lady", None, None]
    game.play("Cat Lady takes the hit")
    joined = [line.removesuffix(" joined the fight.") for line in game.log() if "joined" in line]
    assert joined == ["Player 2’s Fossil Fool", "Player 3’s Gamblin’ Man", "Player 1’s Power Walker"]


def test_m17_targets_are_fixed_before_any_is_hit(table):
    game = table(teams=[["One Man Army"], ["Moth Mother", "Seagal", "El Bow"]], hands=[["Full Deployment"]])
    assert game.play("Play Full Deployment on Player 2").take_hits() == ["Moth Mother", "El Bow"]


def test_m17_a_reserve_is_never_hit_by_the_effect_that_called_it_in(table):
    game = table(hands=[["Gone parking!"]]).play("Play Gone parking!")
    assert (game.defeated(1), game.team(1)[1]) == (["Seagal"], "Fossil Fool")


def test_m17_a_later_step_does_not_hit_the_reserve_either(table):
    game = table(teams=[["Ninja Noir"]], stacks=[[]], hands=[["The Big Sleep"]])
    game.play("Play The Big Sleep on Seagal", "Seagal takes the hit")
    assert (game.team(1)[1], game.stunned()) == ("Fossil Fool", [])


def test_a_character_comes_back_from_the_defeated_pile_once_a_game(table):
    game = table(
        teams=[None, ["Seagal", "Doctor Deciduous", "El Bow"]],
        stacks=[None, []],
        hands=[["Team-Up"] * 2, ["Year One!"]],
    )
    attack = ["Cat Lady leads a Team-Up against Doctor Deciduous", "Doctor Deciduous takes the hit"]
    assert game.play(*attack, "Doctor Deciduous uses Back in Spring").team(1) == [
        "Seagal",
        "Doctor Deciduous",
        "El Bow",
    ]
    assert game.play(*attack).defeated(1) == ["Doctor Deciduous"]
    assert game.play("Play Year One!").defeated(1) == ["Doctor Deciduous"]


def test_a_character_that_comes_back_is_active_and_fills_an_empty_spot(table):
    game = table(teams=[["Cat Lady", None, "Zebro"]], stacks=[[]], defeated=[["Chillax"]], hands=[["Year One!"]])
    assert (game.play("Play Year One!").team(0), game.stunned()) == (["Cat Lady", "Chillax", "Zebro"], [])


def test_m18_a_team_of_stunned_characters_still_stands(table):
    game = table(teams=[None, ["Seagal"]], stacks=[None, []], hands=[["Smash"]])
    game.play("Cat Lady smashes Seagal", "Seagal takes the hit")
    assert (game.outcome, game.turn) == (None, 1)


def test_m18_an_empty_table_is_no_loss_while_there_is_a_reserve(table):
    game = table(hands=[["Discontinued!"]], stunned=["Cool Man", "Seagal", "El Bow"], stacks=[None, ["Zebro"]])
    game.play("Play Discontinued!", "Zebro takes the middle spot")
    assert (game.outcome, game.turn) == (None, 1)


def test_the_last_team_standing_wins_even_if_stunned(table):
    game = table(teams=[["Cat Lady"], ["Seagal"]], stacks=[[], []], hands=[["Gone parking!"]], stunned=["Cat Lady"])
    assert game.play("Play Gone parking!").outcome == ([0], "last team standing")
    assert game.state.waiting == game.state.legal_actions(0) == game.state.legal_actions(1) == []


def test_an_attacker_who_loses_their_last_character_loses_the_game(table):
    game = table(teams=[["Cat Lady"]], stacks=[[]], hands=[["Smash"], ["Team-Up"]])
    game.play("Cat Lady smashes Seagal", "Seagal counters with a Team-Up", "Cat Lady takes the hit")
    assert game.outcome == ([1], "last team standing")


def test_m18_the_rest_play_on_without_a_player_who_is_out(table):
    game = table(teams=[None, ["Seagal"], None], stacks=[None, []], hands=[["Smash", "Largesse!"]], stunned=["Seagal"])
    game.play("Cat Lady smashes Seagal")
    assert (game.outcome, game.turn, game.idle().turn) == (None, 2, 0)
    assert game.play("Play Largesse!").hand_sizes() == [9, 5, 6]


def test_m18_a_player_who_is_out_is_not_chosen_and_does_not_come_back(table):
    game = table(teams=[["Pink Dolphin"], [], None], stacks=[[], []], defeated=[[], ["Seagal"]], hands=[["Year One!"]])
    assert game.options("Sonar") == ["Pink Dolphin uses Sonar on Player 3"]
    assert (game.play("Play Year One!").turn, game.defeated(1)) == (2, ["Seagal"])


def test_m18_play_passes_on_from_a_player_who_goes_out_on_their_own_turn(table):
    game = table(teams=[None, ["Seagal"], None], stacks=[None, []], hands=[["Team-Up"], ["Smash"]], turn=1)
    game.play("Seagal smashes Cat Lady", "Cat Lady counters with a Team-Up", "Seagal takes the hit")
    assert (game.outcome, game.turn) == (None, 2)


def test_m20_with_no_team_left_the_game_is_a_draw(table):
    game = table(teams=[["Cat Lady"], ["Seagal"]], stacks=[[], []], hands=[[SHUB]], decks=[["Retcon!", "Smash"]])
    game.play(f"Play {SHUB}", "Cat Lady takes the hit")
    assert game.outcome is None
    assert game.play("Seagal takes the hit").outcome == ([], "no team left")


@pytest.mark.parametrize("players", [2, 3])
def test_m20_fifty_rounds_with_no_defeat_are_a_draw(table, players):
    game = table(players=players).idle(50 * players - 1)
    assert game.outcome is None
    assert game.idle().outcome == ([], "stalemate")


@pytest.mark.parametrize(("attack", "turns_left"), [("leads a Team-Up against", 6), ("smashes", 1)])
def test_m20_the_count_is_the_packs_and_starts_again_at_a_defeat_not_a_stun(table, tmp_path, attack, turns_left):
    file = write_pack(tmp_path) / "pack.toml"
    file.write_text(file.read_text(encoding="utf-8").replace("value = 50", "value = 3"), encoding="utf-8")
    game = table(pack=tmp_path, hands=[["Smash", "Team-Up"]]).idle(4)
    game.play(f"Cat Lady {attack} Seagal", "Seagal takes the hit").idle(turns_left - 1)
    assert game.outcome is None
    assert game.idle().outcome == ([], "stalemate")
