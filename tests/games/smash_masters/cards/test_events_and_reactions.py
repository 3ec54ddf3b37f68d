"""Powers that answer any event, and cards that are played out of turn."""

import pytest
from smash_table import sample_game

import capetable


def test_a_power_goes_off_as_its_turn_starts_and_the_turn_is_still_to_take(sample):
    game = sample(teams=[None, ["Early Bird", "Seagal"]], stunned=["Seagal"]).idle()
    assert (game.stunned(), game.turn) == ([], 1)


def test_a_triggered_power_can_choose(sample):
    game = sample(teams=[["Night Nurse", "Zebro", "Chillax"]]).idle()
    assert (game.asked, game.play("Choose Zebro").shielded(), game.turn) == (0, ["Zebro"], 1)


def test_a_power_can_work_while_stunned_and_only_once_a_game(sample):
    game = sample("Nap Gas", "Bane", teams=[None, ["Phoenix"]], stunned=["Phoenix"]).idle().play("Phoenix uses Knack")
    assert game.stunned() == []
    assert (game.idle().play("Play Bane on Phoenix").stunned(), game.turn) == (["Phoenix"], 1)


def test_being_stunned_and_being_revived_are_events(sample):
    assert sample("Bane", teams=[None, ["Thorns"]], players=3).play("Play Bane on Thorns").hand_sizes() == [5, 7, 5]
    assert sample("Flashback!", teams=[["Riser"]], stunned=["Riser"]).play("Play Flashback!").hand_sizes() == [8, 5]


def test_what_players_do_is_an_event(sample):
    assert sample(teams=[None, ["Vulture"]]).idle().hand_sizes() == [5, 6]
    game = sample("Snack", teams=[None, ["Auditor"]], decks=[["Smash", "Smash", "Retcon!"]]).play("Play Snack")
    assert game.discards(0) == ["Retcon!"]
    game = sample("Team-Up", teams=[["Cheerleader", "Zebro"]]).play("Zebro leads a Team-Up against Seagal")
    assert game.hand_sizes() == [6, 5]
    game = sample("Smash", teams=[["Drummer"]], decks=[["Smash", "Retcon!"]]).play("Drummer smashes Seagal")
    assert game.play("Drummer uses Knack").hand_sizes() == [6, 5]


def test_a_stun_can_be_prevented_once_a_turn(sample):
    game = sample("Double Tap", teams=[None, ["Bubble", "Seagal", "El Bow"]])
    game.play("Play Double Tap", "Choose Seagal", "Choose El Bow", "Bubble uses Knack")
    assert (game.stunned(), game.turn) == (["El Bow"], 1)


def test_an_event_can_be_narrowed_to_its_cause(sample):
    def after(card, target, *labels):
        return sample(card, teams=[None, [target, "Seagal"]]).play(*labels)

    assert after("Bane", "Brick", "Play Bane on Brick", "Brick uses Knack").stunned() == []
    assert after("Smash", "Brick", "Cat Lady smashes Brick", "Brick takes the hit").stunned() == ["Brick"]
    assert after("Bane", "Martyr", "Play Bane on Martyr").hand_sizes() == [5, 5]
    assert after("Smash", "Martyr", "Cat Lady smashes Martyr", "Martyr takes the hit").hand_sizes() == [5, 6]


@pytest.mark.parametrize("kind", ["story", "super"])
def test_one_event_is_for_both_stories_and_supers(sample, kind):
    cards = sample_game().catalogue()["cards"].values()
    own_super = next(card["name"] for card in cards if card["kind"] == "super" and card["character"] == "cat-lady")
    game = sample(card := "Largesse!" if kind == "story" else own_super, teams=[None, ["Seer"]])
    game.play(game.options(f"Play {card}")[0], "Seer uses Knack")
    assert "cancelled" in [event["kind"] for event in game.state.log(0)]


def test_an_effect_can_last_until_another_story(sample):
    game = sample("Power Dampener", "Largesse!").play("Play Power Dampener").idle()
    assert not game.options(" uses ")
    assert game.play("Play Largesse!").idle().options(" uses ")


def test_a_power_can_be_cancelled_at_a_cost(sample):
    game = sample(rival_hand=["Smash"], teams=[None, ["Jammer"]]).play("Queen of Diamonds uses Crown Jewels")
    game.play("Jammer uses Knack", "Discard a Smash")
    assert (game.hand_sizes(), game.shielded(), game.turn) == ([5, 5], [], 1)


def test_a_reaction_cancels_a_story_and_takes_no_turn(sample):
    game = sample("Ultimate Wars!", rival_hand=["Nope"], reactions=True).play("Play Ultimate Wars!")
    assert (game.asked, game.options()) == (1, ["Pass", "Play Nope"])
    assert len(game.clone().play("Pass").stunned()) > 0
    game.play("Play Nope", "Pass")
    assert (game.stunned(), game.discards(0), game.discards(1), game.turn) == ([], ["Ultimate Wars!"], ["Nope"], 1)


def test_a_reaction_can_be_cancelled_in_its_turn(sample):
    game = sample("Largesse!", "Nope", rival_hand=["Nope"], reactions=True)
    game.play("Play Largesse!", "Play Nope", "Play Nope")
    assert game.hand_sizes() == [9, 6]


def test_a_reaction_cannot_be_played_as_a_turn(sample):
    assert sample("Nope", reactions=True).options("Nope") == ["Discard Nope"]


def test_m35_whoever_might_hold_a_reaction_is_asked(sample):
    game = sample("Largesse!", reactions=True).play("Play Largesse!")
    assert (game.prompt, game.options(), game.state.view(1).hit()) == ("react", ["Pass"], 0)
    game = sample("Largesse!", discards=[[], ["Nope", "Echo"]], reactions=True).play("Play Largesse!")
    assert game.turn == 1


def test_m35_a_presorted_deck_without_reactions_is_never_asked():
    game, state = sample_game(), sample_game().new(2, seed=1, decks=["A", "B"])
    bot = capetable.bot("normal", game, 1)
    while state.outcome is None:
        assert state.view(None).data()["prompt"] != "react"
        state.apply(state.waiting[0], bot.choose(state.view(state.waiting[0])))


def test_the_card_just_played_can_be_copied_or_taken(sample):
    game = sample("Largesse!", rival_hand=["Echo"], reactions=True).play("Play Largesse!", "Play Echo", "Pass")
    assert game.hand_sizes() == [10, 10]
    game = sample("Nine Lives", rival_hand=["Snatch"], reactions=True).play("Play Nine Lives", "Play Snatch", "Pass")
    assert (game.shielded(), game.hand(1), game.discards(0)) == (["Cat Lady"], ["Nine Lives"], [])


def test_an_attack_can_be_passed_to_a_third_team(sample):
    game = sample("Smash", rival_hand=["Deflect"], players=3, reactions=True).play("Cat Lady smashes Seagal")
    game.play("Play Deflect", "Pass", "Pass", "Choose Rumble Bee")
    assert game.take_hits() == ["Rumble Bee"]


def test_a_defeat_can_be_turned_into_a_stun(sample):
    game = sample("Team-Up", rival_hand=["Last Gasp"], reactions=True)
    game.play("Cat Lady leads a Team-Up against Seagal", "Pass", "Seagal takes the hit")
    assert "Seagal is about to be defeated" in "".join(each["text"] for each in game.state.view(1).controls()["status"])
    assert game.play("Play Last Gasp", "Pass").changes() == {"Seagal": "stunned"}


@pytest.mark.parametrize(("story", "label"), [("Discontinued!", "Play Nope"), ("Zero issues!", "Pass")])
def test_the_bot_cancels_a_story_only_if_it_would_hurt(sample, story, label):
    game = sample(story, rival_hand=["Nope"], stunned=["Seagal", "El Bow"], reactions=True).play(f"Play {story}")
    view = game.state.view(1)
    assert view.describe(view.rated_best()) == label


def test_a_counter_without_a_card_makes_the_attacker_answer(sample):
    game = sample("Smash", rival_hand=["Parry"], reactions=True).play("Cat Lady smashes Seagal")
    view = game.state.view(1)
    assert view.describe(view.rated_best()) == "Play Parry"
    assert game.play("Play Parry", "Pass").take_hits() == ["Cat Lady"]
