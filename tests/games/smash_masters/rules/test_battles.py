"""Smash Battles, Team-Ups, and demands for a Smash."""

import pytest

BOTH = ["Smash", "Team-Up"]


def test_any_active_character_may_attack_any_rival_character(table):
    game = table(players=3, hands=[["Smash"]], stunned=["Queen of Diamonds", "Seagal"])
    rivals = game.team(1) + game.team(2)
    fighters = ["Cat Lady", "Help Centaur"]
    assert game.options("smashes") == [f"{fighter} smashes {rival}" for fighter in fighters for rival in rivals]


def test_an_attack_needs_its_card(table):
    assert table(hands=[["Team-Up"]]).options("smashes") == []
    assert table(hands=[["Smash"]]).options("leads") == []


def test_an_unanswered_smash_stuns_the_defender(table):
    game = table(hands=[["Smash"]]).play("Cat Lady smashes Cool Man", "Cool Man takes the hit")
    assert (game.changes(), game.team(1)) == ({"Cool Man": "stunned"}, ["Cool Man", "Seagal", "El Bow"])


def test_an_unanswered_counter_stuns_the_attacker(table):
    game = table(hands=[["Smash"], ["Smash"]])
    game.play("Cat Lady smashes Cool Man", "Cool Man counters with a Smash", "Cat Lady takes the hit")
    assert game.changes() == {"Cat Lady": "stunned"}


def test_counters_go_back_and_forth_between_the_same_two_fighters(table):
    game = table(players=3, hands=[["Smash"] * 4, ["Smash"] * 3, ["Smash"]]).play("Cat Lady smashes Seagal")
    for seat, name in [(1, "Seagal"), (0, "Cat Lady")] * 3:
        assert game.state.waiting == [seat]
        assert game.options() == [f"{name} takes the hit", f"{name} counters with a Smash"]
        assert game.state.legal_actions(2) == []
        game.play(f"{name} counters with a Smash")
    assert game.play("Seagal takes the hit").changes() == {"Seagal": "stunned"}


def test_stories_and_supers_are_not_played_in_mid_battle(table):
    game = table(hands=[["Smash"], ["Flashback!", "Under Siege"]]).play("Cat Lady smashes Seagal")
    assert game.options() == ["Seagal takes the hit"]


def test_a_stun_lasts(table):
    assert table(stunned=["Seagal"]).idle(4).stunned() == ["Seagal"]


@pytest.mark.parametrize("attack", ["smashes", "leads a Team-Up against"])
def test_m14_a_stunned_target_is_defeated_and_nobody_counters_for_it(table, attack):
    game = table(hands=[BOTH, BOTH], stunned=["Seagal"]).play(f"Cat Lady {attack} Seagal")
    assert (game.defeated(1), game.hand(1), game.turn) == (["Seagal"], BOTH, 1)


def test_m13_countering_is_optional(table):
    game = table(hands=[["Smash"], BOTH]).play("Cat Lady smashes Seagal", "Seagal takes the hit")
    assert (game.stunned(), game.hand(1)) == (["Seagal"], BOTH)


@pytest.mark.parametrize(
    "label", ["Cat Lady smashes Seagal", "Cat Lady leads a Team-Up against Seagal", "Play Rogue robots!"]
)
def test_m13_an_active_character_is_asked_whatever_is_in_the_hand(table, label):
    games = [
        table(
            teams=[["Cat Lady", "Zebro"]],
            hands=[[*BOTH, "Rogue robots!"] + ["Smash"] * 2, hand],
            decks=[["Smash"] * 15],
        )
        for hand in (BOTH, [])
    ]
    armed, unarmed = (game.play(label) for game in games)
    assert armed.asked == unarmed.asked == 1
    assert (armed.seen(0), armed.log(0)) == (unarmed.seen(0), unarmed.log(0))
    assert len(unarmed.options()) == 1


def test_an_unanswered_team_up_defeats_the_defender(table):
    game = table(hands=[["Team-Up"]]).play("Cat Lady leads a Team-Up against Seagal", "Seagal takes the hit")
    assert game.changes() == {"Seagal": "defeated"}


def test_an_unanswered_team_up_defeats_the_attacker(table):
    game = table(hands=[["Smash"], ["Team-Up"]])
    game.play("Cat Lady smashes Cool Man", "Cool Man counters with a Team-Up", "Cat Lady takes the hit")
    assert game.defeated(0) == ["Cat Lady"]


def test_m12_only_the_lead_of_a_team_up_is_at_risk(table):
    game = table(hands=[["Team-Up"], ["Team-Up"]])
    game.play("Help Centaur leads a Team-Up against Seagal", "Seagal counters with a Team-Up")
    assert game.play("Help Centaur takes the hit").changes() == {"Help Centaur": "defeated"}


@pytest.mark.parametrize(("stunned", "leads"), [(["Help Centaur"], 2), (["Help Centaur", "Queen of Diamonds"], 0)])
def test_m12_attacking_with_a_team_up_needs_two_active_characters(table, stunned, leads):
    assert len(table(hands=[["Team-Up"]], stunned=stunned).options("against Seagal")) == leads


@pytest.mark.parametrize(("stunned", "allowed"), [(["El Bow"], True), (["El Bow", "Cool Man"], False)])
def test_m12_countering_with_a_team_up_needs_two_active_characters(table, stunned, allowed):
    game = table(hands=[["Smash"], ["Team-Up"]], stunned=stunned).play("Cat Lady smashes Seagal")
    assert ("Seagal counters with a Team-Up" in game.options()) == allowed


def test_m12_reserves_do_not_count_towards_a_team_up(table):
    assert table(teams=[["Cat Lady"]], hands=[["Team-Up"]]).options("leads") == []


def test_m15_once_a_team_up_is_down_only_team_ups_answer(table):
    game = table(hands=[["Smash", "Smash", "Team-Up"], ["Smash", "Smash", "Team-Up"]])
    game.play("Cat Lady smashes Seagal", "Seagal counters with a Smash", "Cat Lady counters with a Team-Up")
    assert game.options() == ["Seagal takes the hit", "Seagal counters with a Team-Up"]
    assert game.clone().play("Seagal takes the hit").changes() == {"Seagal": "defeated"}
    assert game.play("Seagal counters with a Team-Up").options() == ["Cat Lady takes the hit"]
    assert game.play("Cat Lady takes the hit").changes() == {"Cat Lady": "defeated"}


def test_m15_the_stakes_fall_again_for_the_next_battle(table):
    game = table(hands=[["Team-Up"], ["Smash"]]).play("Cat Lady leads a Team-Up against Seagal", "Seagal takes the hit")
    assert game.play("El Bow smashes Cat Lady", "Cat Lady takes the hit").stunned() == ["Cat Lady"]


@pytest.mark.parametrize("label", ["Play Danger’s a foot!", "Play The Big Sleep on Seagal"])
def test_m16_a_team_up_meets_a_demand_for_a_smash_given_two_active_characters(table, label):
    def asked(stunned):
        teams = [[None, "Ninja Noir"], ["Seagal", "El Bow"]]
        hands = [["Danger’s a foot!", "The Big Sleep"], ["Team-Up"]]
        return table(teams=teams, hands=hands, stunned=stunned).play(label)

    game = asked([]).play("Save Seagal with a Team-Up")
    assert (game.defeated(1), game.discards(1), game.hand_sizes()) == ([], ["Team-Up"], [5, 5])
    assert asked(["El Bow"]).options() == ["Seagal takes the hit"]


def test_m16_two_active_characters_are_counted_as_each_demand_comes(table):
    game = table(teams=[["Cat Lady", "Zebro"]], hands=[["Put on your dance pants!", "Team-Up"]])
    assert "Save Cat Lady with a Team-Up" in game.play("Play Put on your dance pants!").options()
    assert game.play("Cat Lady takes the hit").options() == ["Zebro takes the hit"]


def test_a_stunned_character_cannot_meet_a_demand(table):
    game = table(teams=[["Cat Lady"]], hands=[["Rogue robots!"], BOTH], stunned=["El Bow"]).play("Play Rogue robots!")
    assert (game.defeated(1), game.hand(1)) == (["El Bow"], BOTH)


@pytest.mark.parametrize("attack", ["smashes", "leads a Team-Up against"])
@pytest.mark.parametrize("stunned", [[], ["Seagal"]])
def test_a_shield_takes_one_hit_of_any_kind(table, attack, stunned):
    game = table(hands=[BOTH], shielded=["Seagal"], stunned=stunned).play(f"Cat Lady {attack} Seagal")
    game.take_hits()
    assert game.changes() == {"Seagal": "unshielded"}
