"""Drawing, the size of a hand, and reshuffling."""

import pytest

SMASHES = ["Smash"] * 5


@pytest.mark.parametrize("label", ["Cat Lady smashes Seagal", "Play Flashback!", "Play Nine Lives", "Discard a Smash"])
def test_m7_a_card_that_leaves_the_hand_is_replaced_at_once(table, label):
    game = table(hands=[["Smash", "Flashback!", "Nine Lives"]], decks=[["Team-Up", "Retcon!"]]).play(label)
    assert "Team-Up" in game.hand(0)
    assert (game.hand_sizes(), game.deck(0)) == ([5, 5], ["Retcon!"])


def test_m7_a_card_drawn_in_mid_battle_can_be_played_in_that_battle(table):
    game = table(hands=[["Smash"], ["Smash"]], decks=[["Smash"], ["Team-Up"]])
    game.play("Cat Lady smashes Seagal", "Seagal counters with a Smash", "Cat Lady counters with a Smash")
    assert game.play("Seagal counters with a Team-Up", "Cat Lady takes the hit").defeated(0) == ["Cat Lady"]


def test_m7_a_card_drawn_for_meeting_a_demand_can_meet_the_next(table):
    game = table(hands=[["Put on your dance pants!"], ["Smash"]], decks=[[], ["Smash"]])
    game.play("Play Put on your dance pants!", *(f"{name} takes the hit" for name in game.team(0)))
    assert game.play("Save Seagal with a Smash", "Save El Bow with a Smash").stunned(1) == []


@pytest.mark.parametrize("label", ["Cat Lady smashes Seagal", "Play Flashback!", "Discard a Smash"])
@pytest.mark.parametrize("size", [6, 8])
def test_m7_nothing_is_drawn_while_the_hand_has_five_or_more(table, label, size):
    game = table(hands=[["Flashback!"] + ["Smash"] * (size - 1)], decks=[["Team-Up"]]).play(label)
    assert (game.hand_sizes(), game.deck(0)) == ([size - 1, 5], ["Team-Up"])


def test_a_power_costs_no_card_and_draws_none(table):
    game = table(stunned=["Help Centaur"], decks=[["Smash"]]).play("Cat Lady uses Purr Therapy on Help Centaur")
    assert (game.hand_sizes(), game.deck(0)) == ([5, 5], ["Smash"])


@pytest.mark.parametrize(("before", "after"), [(5, 9), (6, 9), (7, 10), (8, 10), (10, 10)])
def test_m7_extra_draws_follow_the_replacement_and_stop_at_ten(table, before, after):
    game = table(hands=[["Largesse!"] + ["Smash"] * (before - 1), ["Smash"] * 10]).play("Play Largesse!")
    assert game.hand_sizes() == [after, 10]


def test_cards_taken_from_a_pile_or_the_deck_stop_at_ten_too(table):
    game = table(hands=[["Blockbuster!"] + ["Smash"] * 9], decks=[["Team-Up"] * 2]).play("Play Blockbuster!")
    assert (game.hand_sizes(), game.deck(0)) == ([10, 5], ["Team-Up"])
    game = table(teams=[["ThingamaBarb"]], hands=[["Just the Doohickey"] + ["Smash"] * 9], discards=[["Team-Up"] * 2])
    assert game.play("Play Just the Doohickey").hand_sizes() == [10, 5]


def test_m7_a_hand_above_five_is_never_trimmed(table):
    game = table().play("Queen of Diamonds uses Crown Jewels").idle()
    assert game.play("Queen of Diamonds uses Crown Jewels").idle().hand_sizes() == [9, 5]


def test_an_empty_deck_is_remade_from_the_discard_pile(table):
    game = table(hands=[["Flashback!"]], discards=[["Team-Up"] * 3], deck_size=0).play("Play Flashback!")
    assert (game.hand(0), game.deck(0), game.discards(0)) == (["Team-Up"], ["Team-Up"] * 2, ["Flashback!"])


def test_the_new_deck_is_shuffled(table):
    pile = ["Smash", "Team-Up", "Retcon!"]
    games = [table(hands=[["Flashback!"]], discards=[pile], deck_size=0, seed=seed) for seed in range(15)]
    assert {game.play("Play Flashback!").hand(0)[0] for game in games} == set(pile)


def test_the_last_card_of_the_deck_is_drawn_before_any_reshuffle(table):
    game = table(decks=[["Retcon!"]], discards=[["Team-Up"] * 3], deck_size=0)
    assert game.clone().idle().discards(0) == ["Team-Up"] * 3
    assert game.play("Queen of Diamonds uses Crown Jewels").hand(0) == ["Retcon!", "Team-Up"]


def test_m8_a_reshuffle_in_mid_battle_leaves_out_the_cards_on_the_table(table):
    game = table(
        hands=[["Smash"] * 2, ["Smash"]], decks=[["Largesse!"]], discards=[["Retcon!", "Flashback!"]], deck_size=0
    )
    game.play("Cat Lady smashes Seagal", "Seagal counters with a Smash", "Cat Lady counters with a Smash")
    assert [played["seat"] for played in game.seen()["played"]] == [0, 1, 0]
    assert sorted(game.hand(0) + game.deck(0)) == ["Flashback!", "Largesse!", "Retcon!"]
    assert game.play("Seagal takes the hit").discards(0) == ["Smash", "Smash"]


def test_m8_with_deck_and_discard_pile_both_empty_nothing_is_drawn(table):
    game = table(hands=[SMASHES], deck_size=0).play("Cat Lady smashes Seagal")
    assert game.hand_sizes() == [4, 5]
    assert game.play("Seagal takes the hit").hand(0) == SMASHES
    assert table(deck_size=0).play("Queen of Diamonds uses Crown Jewels").hand_sizes() == [5, 5]


def test_each_player_discards_to_their_own_pile(table):
    game = table(hands=[["Smash"], ["Team-Up"]])
    game.play("Cat Lady smashes Seagal", "Seagal counters with a Team-Up")
    assert (game.discards(0), game.discards(1)) == ([], [])
    game.play("Cat Lady takes the hit")
    assert (game.discards(0), game.discards(1), game.seen()["played"]) == (["Smash"], ["Team-Up"], [])
