"""Cards that change hands, private looks, and what each seat knows afterwards."""

import pytest

FIVE = ["Smash", "Team-Up", "Retcon!", "Largesse!", "Globulus!"]


def knows(game, viewer, seat, key):
    return game.seen(viewer)["players"][seat][key]


def test_a_stolen_card_is_seen_only_by_the_two_players(sample):
    game = sample("Pilfer", rival_hand=["Smash"] * 5, players=3).play("Play Pilfer on Player 2")
    assert (game.hand(0), game.hand_sizes()) == (["Smash"], [6, 5, 5])
    assert [game.log(seat)[-3:].count("That was a Smash.") for seat in (0, 1, 2, None)] == [1, 1, 0, 0]
    assert [knows(game, seat, 0, "borrowed")[0]["card"] for seat in (0, 1, 2, None)] == ["smash", "smash", None, None]


def test_a_rivals_card_goes_home_to_its_owners_discard_pile(sample):
    game = sample("Pilfer", rival_hand=["Smash"] * 5).play("Play Pilfer on Player 2").play("Discard a Smash")
    game.play("Cat Lady smashes Seagal", "Seagal takes the hit")
    assert (game.discards(0), game.discards(1)) == (["Pilfer"], ["Smash", "Smash"])
    assert knows(game, 1, 0, "seen") == knows(game, 1, 0, "borrowed") == []


def test_a_rivals_card_is_never_put_into_your_deck(sample):
    game = sample("Pilfer", "Stash", rival_hand=["Smash"] * 5).play("Play Pilfer on Player 2", "Discard a Smash")
    game.play("Play Stash", "Put back a Smash", "Pick no card")
    assert (game.deck(0), game.discards(1)) == ([], ["Smash", "Smash"])


def test_a_player_who_leaves_gives_the_rivals_cards_back(sample):
    game = sample("Pilfer", rival_hand=["Smash"] * 5, players=3).play("Play Pilfer on Player 2")
    game.state.concede(0)
    assert game.discards(1) == ["Smash"]


def test_whoever_picks_from_a_hand_remembers_the_rest_until_it_is_played(sample):
    game = sample("Frisk", rival_hand=FIVE, players=3).play("Play Frisk on Player 2")
    assert len(game.options("Take")) == 5
    game.play("Take a Team-Up", "Discard Retcon!")
    assert sorted(knows(game, 0, 1, "seen")) == ["globulus", "largesse", "smash"]
    assert knows(game, 2, 1, "seen") == game.shown(1) == []


def test_a_seat_forgets_a_hand_from_which_an_unseen_card_has_gone(sample):
    game = sample("Spyglass", rival_hand=["Stash"], players=3).play("Play Spyglass on Player 2")
    assert len(knows(game, 0, 1, "seen")) == 5
    game.play("Play Stash").play(*game.options("Put back")[:1], "Pick no card")
    assert knows(game, 0, 1, "seen") == knows(game, 0, 1, "top") == []


def test_a_known_top_card_is_known_in_the_hand_once_drawn_and_is_in_every_sample(sample):
    game = sample("Spyglass", rival_hand=["Smash"], decks=[[], ["Team-Up", "Retcon!"]], whole=True)
    game.play("Play Spyglass on Player 2", "Discard a Smash")
    assert ("team-up" in knows(game, 0, 1, "seen"), knows(game, 0, 1, "top")) == (True, ["retcon"])
    for seed in range(5):
        world = game.state.game.sample(game.state.view(0), seed)
        assert world.view(1).data()["hand"] == game.seen(1)["hand"]
        assert world.game.cards[world.position.secrets[1].deck[-1]].name == "Retcon!"


def test_cards_are_put_back_in_any_order_which_only_that_player_knows(sample):
    game = sample("Foresight", decks=[["Globulus!", "Smash", "Team-Up", "Retcon!"]]).play("Play Foresight")
    assert game.options() == ["Put next a Smash", "Put next a Team-Up", "Put next Retcon!"]
    game.play("Put next Retcon!", "Put next a Team-Up")
    assert (knows(game, 0, 0, "top"), knows(game, 1, 0, "top")) == (["retcon", "team-up", "smash"], [])
    assert game.idle(2).hand(0) == ["Globulus!", "Retcon!"]


def test_one_of_the_top_cards_is_kept_in_secret(sample):
    game = sample("Dig", decks=[["Globulus!", "Smash", "Team-Up", "Retcon!"]]).play("Play Dig", "Take a Team-Up")
    assert (game.hand(0), game.shown(0)) == (["Globulus!", "Team-Up"], [])
    assert knows(game, 0, 0, "top") == ["smash", "retcon"]
    assert not any("Team-Up" in line for line in game.log(1))


def test_a_look_cannot_be_taken_back(sample):
    game = sample("Spyglass", *["Smash"] * 5)
    assert game.clone().play("Play Spyglass on Player 2").state.revealed_since(game.state)


@pytest.mark.parametrize(
    ("card", "label", "got"),
    [("Grave Goods", "Play Grave Goods", ["Retcon!"]), ("Skim", "Play Skim", ["Smash", "Team-Up"])],
)
def test_a_card_from_a_rivals_pile_is_taken_face_up(sample, card, label, got):
    game = sample(card, discards=[[], ["Retcon!", "Smash"]], decks=[[], ["Smash", "Team-Up"]]).play(label)
    assert game.hand(0) == game.shown(0) == got


def test_hands_are_swapped_or_passed_on_all_at_once(sample):
    game = sample("Trade", "Smash", rival_hand=FIVE).play("Play Trade on Player 2")
    assert (game.hand(0), game.hand(1)) == (sorted(FIVE), ["Smash"])
    game = sample("Pass the Parcel", "Smash", rival_hand=FIVE, players=3).play("Play Pass the Parcel")
    assert [game.hand(seat) for seat in range(3)] == [[], ["Smash"], sorted(FIVE)]


def test_each_rival_picks_what_to_give_and_draws_back_up(sample):
    game = sample("Tribute", rival_hand=FIVE).play("Play Tribute")
    assert (game.asked, game.play("Give Retcon!").hand(0), game.hand_sizes()) == (1, ["Retcon!"], [6, 5])


def test_a_full_hand_takes_no_more(sample):
    game = sample("Skim", *["Smash"] * 9).play("Play Skim")
    assert game.hand_sizes() == [10, 5]


def test_you_pick_the_discard_of_whoever_holds_most(sample):
    game = sample("Sabotage", rival_hand=[*FIVE, "Smash"]).play("Play Sabotage")
    assert (game.asked, game.play("Discard a Team-Up").discards(1)) == (0, ["Team-Up"])


def test_a_count_can_be_of_what_the_step_before_moved(sample):
    game = sample("Stash", "Smash", "Team-Up").play("Play Stash", "Put back a Smash", "Put back a Team-Up")
    assert (game.hand(0), game.hand_sizes()) == (["Smash", "Team-Up"], [7, 5])


def test_cards_go_into_or_under_a_deck(sample):
    game = sample("Recycle", discards=[["Smash", "Retcon!"]]).play("Play Recycle")
    assert (game.deck(0), game.discards(0)) == (["Retcon!", "Smash"], ["Recycle"])
    game = sample("Bury", rival_hand=["Smash"] * 5).play("Play Bury")
    assert (game.hand(1), game.state.position.secrets[1].deck[0]) == (["Smash"] * 4, 0)


def test_counts_and_conditions_can_be_about_each_player(sample):
    six = [*FIVE, "Smash"]
    assert sample("Top Up", rival_hand=six).play("Play Top Up").hand_sizes() == [7, 6]
    assert sample("Wealth Tax", rival_hand=six).play("Play Wealth Tax").asked == 1
    assert sample("Wealth Tax").play("Play Wealth Tax").turn == 1
    assert sample("Sympathy", stunned=["Seagal", "El Bow"]).play("Play Sympathy").hand_sizes() == [5, 7]


@pytest.mark.parametrize(("stories", "stack", "size"), [(2, [], 7), (1, [], 5), (2, None, 5)])
def test_both_conditions_must_hold(sample, stories, stack, size):
    piles = {"discards": [["Retcon!", "Globulus!"][:stories]], "defeated": [["Zebro", "Chillax"]], "stacks": [stack]}
    assert sample("Archive", **piles).play("Play Archive").hand_sizes()[0] == size


def test_a_player_with_no_card_at_all_may_pass(sample):
    game = sample()
    own = game.state.position.secrets[0]
    own.hand.clear()
    own.deck.clear()
    assert game.clone().play("Pass").turn == 1
    assert "Pass" not in sample().options()


def test_a_search_can_be_for_one_characters_super(sample):
    game = sample("Signature Move", decks=[["Smash", "Deep Freeze", "Nine Lives"]]).play("Play Signature Move")
    assert game.hand(0) == ["Nine Lives", "Smash"]
