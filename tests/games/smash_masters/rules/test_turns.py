"""What a turn may be spent on, and whose turn comes next."""

import pytest

EVERY_KIND = {
    "hands": [["Smash", "Team-Up", "Flashback!", "Nine Lives", "Smash"]],
    "teams": [["Cat Lady", "Queen of Diamonds", "Chillax"], ["Seagal"]],
    "stunned": ["Chillax"],
}
CHOICES = [
    "Retire Chillax",
    "Cat Lady smashes Seagal",
    "Queen of Diamonds smashes Seagal",
    "Cat Lady leads a Team-Up against Seagal",
    "Queen of Diamonds leads a Team-Up against Seagal",
    "Cat Lady uses Purr Therapy on Chillax",
    "Queen of Diamonds uses Crown Jewels",
    "Play Nine Lives",
    "Play Flashback!",
    "Discard a Smash",
    "Discard a Team-Up",
    "Discard Nine Lives",
    "Discard Flashback!",
]


def turns(game, count):
    return [game.turn] + [game.idle().turn for _ in range(count - 1)]


def test_a_turn_offers_the_seven_kinds_of_action_and_nothing_else(table):
    game = table(**EVERY_KIND)
    assert sorted(game.options()) == sorted(CHOICES)
    assert game.state.legal_actions(1) == []


@pytest.mark.parametrize("label", CHOICES)
def test_m6_one_action_is_the_whole_turn(table, label):
    game = table(**EVERY_KIND).play(label)
    game.take_hits()
    if game.prompt == "place":
        game.play(*game.options("middle"))
    if game.prompt == "place":
        game.play(*game.options("left"))
    assert game.turn == 1


def test_m6_a_player_who_can_do_nothing_else_must_discard(table):
    game = table(teams=[["Chillax"]], stacks=[[]], stunned=["Chillax"], hands=[["Smash"] * 4 + ["Team-Up"]])
    assert game.options() == ["Discard a Smash", "Discard a Team-Up"]


def test_a_discard_is_replaced_from_the_deck_and_has_no_effect(table):
    game = table(hands=[["Ultimate Wars!"]], decks=[["Team-Up"]]).play("Discard Ultimate Wars!")
    assert (game.hand(0), game.discards(0), game.changes()) == (["Team-Up"], ["Ultimate Wars!"], {})


@pytest.mark.parametrize(("players", "first", "order"), [(2, 1, [1, 0, 1]), (3, 1, [1, 2, 0, 1]), (8, 6, [6, 7, 0, 1])])
def test_play_moves_clockwise(table, players, first, order):
    assert turns(table(players=players, turn=first), len(order)) == order


def test_a_battle_does_not_cost_the_defender_a_turn_or_bring_theirs_sooner(table):
    game = table(hands=[["Smash"], [], ["Smash"]])
    game.play("Cat Lady smashes Rumble Bee", "Rumble Bee counters with a Smash", "Cat Lady takes the hit")
    assert turns(game, 3) == [1, 2, 0]


def test_a_story_hits_its_own_players_team_too(table):
    game = table(players=3, hands=[["That seems logical!"]]).play("Play That seems logical!")
    assert game.stunned() == ["Help Centaur", "Stormy Heather"]


def test_stories_and_supers_can_be_played_with_the_whole_team_stunned(table):
    team = ["Cat Lady", "Queen of Diamonds", "Help Centaur"]
    game = table(hands=[["Smash", "Team-Up", "Flashback!", "Royal Flush"]], stunned=team)
    plays = [label for label in game.options() if not label.startswith(("Discard", "Retire"))]
    assert plays == ["Play Royal Flush", "Play Flashback!"]


def test_a_story_may_be_played_to_no_effect_but_not_with_nothing_to_choose(table):
    game = table(hands=[["Flashback!", "Don’t make me angry!"]])
    assert game.options("Play") == ["Play Flashback!"]


def test_retiring_swaps_a_stunned_character_for_the_top_reserve(table):
    game = table(stunned=["Queen of Diamonds", "Seagal"])
    assert game.options("Retire") == ["Retire Queen of Diamonds"]
    game.play("Retire Queen of Diamonds")
    assert game.team(0) == ["Cat Lady", "Power Walker", "Help Centaur"]
    assert (game.defeated(0), game.stunned(0), game.hand_sizes()) == (["Queen of Diamonds"], [], [5, 5])


def test_m9_retiring_needs_a_reserve(table):
    assert table(stunned=["Cat Lady"], stacks=[[]]).options("Retire") == []


def test_retiring_from_a_team_of_four_draws_no_replacement(table):
    game = table(teams=[["Cat Lady", "Zebro", "Chillax", "Seagal"]], stunned=["Zebro"]).play("Retire Zebro")
    assert (game.team(0), len(game.stack(0))) == (["Cat Lady", None, "Chillax", "Seagal"], 3)


def test_retiring_is_no_defeat_so_no_shield_or_power_answers_it(table):
    game = table(teams=[["Non Prophet", "Zebro", "Chillax"]], stunned=["Zebro"], shielded=["Zebro"])
    game.play("Retire Zebro")
    assert (game.defeated(0), game.shielded(), game.hand_sizes()) == (["Zebro"], [], [5, 5])


def test_an_extra_turn_never_earns_another(table):
    game = table(hands=[["Who spectates the Spectator!", "Variant cover!", "Clones have more fun!"]])
    assert game.play("Play Who spectates the Spectator!").turn == 0
    assert game.play("Play Variant cover! on Cat Lady").turn == 1
    assert game.idle().play("Play Clones have more fun!").turn == 0


def test_a_skipped_player_loses_one_turn_only(table):
    game = table(hands=[["You’ve been conned!"]]).play("Play You’ve been conned! on Seagal")
    assert turns(game, 4) == [0, 1, 0, 1]


def test_a_player_who_will_skip_a_turn_still_counters(table):
    game = table(players=3, turn=2, hands=[["Smash"], ["Smash"], ["You’ve been conned!"]])
    game.play("Play You’ve been conned! on Seagal", "Cat Lady smashes El Bow", "El Bow counters with a Smash")
    assert game.play("Cat Lady takes the hit").turn == 2
