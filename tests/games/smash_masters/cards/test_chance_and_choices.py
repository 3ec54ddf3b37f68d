"""Coins, dice, random picks, options, optional steps, costs and free actions."""

from collections import Counter

import pytest
from smash_table import sample_game

from capetable.core.events import plain


def outcomes(sample, card, *labels, games=60, **position):
    start = sample(*card, **position)
    for seed in range(games):
        game = start.clone()
        game.state.position.dice.a += seed * 7919
        yield game.play(*labels)


def test_a_coin_has_two_sides_and_the_preview_shows_both(sample):
    position = {"teams": [["Tosser", "Zebro"]]}
    assert sample(**position).previews("Tosser uses Knack on Seagal") == {"Tosser": "stunned?", "Seagal": "stunned?"}
    ends = Counter(
        (*game.stunned(), game.log()[2]) for game in outcomes(sample, [], "Tosser uses Knack on Seagal", **position)
    )
    assert set(ends) == {("Seagal", "Player 1 flipped heads."), ("Tosser", "Player 1 flipped tails.")}


def test_each_side_of_a_die_does_what_the_card_says(sample):
    games = outcomes(sample, ["Dice Bomb"], "Play Dice Bomb", teams=[None, ["Zebro"]])
    ends = {game.log()[1][-2]: (game.stunned(), game.hand_sizes()[0]) for game in games}
    low, middle, high = (["Cat Lady"], 5), ([], 6), (["Zebro"], 5)
    assert ends == dict(zip("123456", [low, low, middle, middle, high, high], strict=True))


def test_a_count_can_be_the_roll(sample):
    for game in outcomes(sample, ["Jackpot"], "Play Jackpot", games=6):
        assert f"rolled a {len(game.discards(1, filler=True))}." in game.log()[1]


def test_a_random_pick_reaches_anyone_and_a_later_step_can_refer_to_it(sample):
    teams = [["Cat Lady", "Zebro"], ["Seagal", "El Bow"]]
    games = outcomes(sample, ["Stray Shot"], "Play Stray Shot", games=30, teams=teams, stacks=[[], []])
    pairs = {(*game.stunned(), *game.shielded()) for game in games}
    assert pairs == {("Cat Lady", "Zebro"), ("Zebro", "Cat Lady"), ("Seagal", "El Bow"), ("El Bow", "Seagal")}


def test_several_are_picked_before_any_is_hit_and_the_picker_may_stop(sample):
    game = sample("Double Tap", teams=[None, ["Zebro", "Seagal", "El Bow"]]).play("Play Double Tap", "Choose Seagal")
    assert (game.stunned(), game.options()) == ([], ["Choose nobody", "Choose Zebro", "Choose El Bow"])
    assert game.clone().play("Choose nobody").stunned() == ["Seagal"]
    assert game.play("Choose El Bow").stunned() == ["Seagal", "El Bow"]


def test_only_the_chosen_option_happens(sample):
    game = sample("Crossroads", players=3).play("Play Crossroads")
    draw, stun, reverse = game.options()
    assert draw == "Option A: Draw 2 cards"
    assert game.clone().play(draw).hand_sizes() == [7, 5, 5]
    assert game.clone().play(stun, "Choose Seagal").changes() == {"Seagal": "stunned"}
    assert [game.play(reverse).turn, game.idle().turn, game.idle().turn] == [2, 1, 0]


def test_a_rival_decides_and_cannot_choose_to_lose(sample):
    game = sample("Ultimatum").play("Play Ultimatum on Seagal")
    assert (game.asked, len(game.options())) == (1, 2)
    game = sample("Ultimatum", teams=[None, ["Seagal"]], stacks=[None, []]).play("Play Ultimatum on Seagal")
    assert game.options() == ["Option B: Its player skips their next turn"]


def test_a_power_type_is_named(sample):
    assert sample("Profiling").play("Play Profiling", "Name Gadget").stunned() == ["Queen of Diamonds", "El Bow"]


@pytest.mark.parametrize(("name", "result"), [("El Bow", "defeated"), ("Seagal", "stunned")])
def test_a_condition_can_be_about_the_chosen_character(sample, name, result):
    assert sample("Bane").play(f"Play Bane on {name}").changes() == {name: result}


def test_a_step_that_is_left_undone_gives_no_reward(sample):
    game = sample("Bargain").play("Play Bargain")
    assert plain(game.state.view(0).controls()["status"]) == "Bargain: You may stun one of your Characters. Will you?"
    assert game.clone().play("Leave it").hand_sizes() == [5, 5]
    assert game.play("Do it", "Choose Cat Lady").hand_sizes() == [8, 5]


def test_a_demand_can_be_on_a_player(sample):
    game = sample("Toll Gate", rival_hand=["Retcon!"]).play("Play Toll Gate")
    assert (game.clone().play("Take the hit").turn, game.play("Pay with Retcon!").turn) == (0, 1)


def test_a_cost_is_paid_in_full_or_the_card_cannot_be_played(sample):
    assert sample("Sacrifice", "Smash").options("Play") == []
    game = sample("Sacrifice", "Smash", "Smash").play("Play Sacrifice on Seagal")
    assert (game.hand(0), game.changes()) == ([], {"Seagal": "defeated"})


def test_a_copy_must_pay_too(sample):
    game = sample("Rerun", discards=[["Sacrifice", "Retcon!"]]).play("Play Rerun", "Copy Sacrifice", "Choose Seagal")
    assert (game.changes(), game.log()[-2]) == ({}, "Player 1 could not pay for Sacrifice.")


def test_tokens_are_gained_counted_and_spent(sample):
    game = sample("Smash", "Smash", teams=[["Battery", "Capacitor"]], stacks=[[]], stunned=["Seagal", "El Bow"])
    for target in ("Seagal", "El Bow"):
        assert game.options("Capacitor uses") == []
        game.play(f"Battery smashes {target}", "Battery uses Knack").idle()
    game.play("Capacitor uses Knack")
    assert (game.seen()["players"][0]["team"][0]["tokens"], len(game.stunned(1))) == (0, 3)


def test_a_free_action_leaves_the_turn_to_take_and_works_once_a_turn(sample):
    game = sample("Snack", teams=[["Hoarder"]]).play("Play Snack", "Hoarder uses Knack")
    assert (game.turn, game.hand_sizes(), game.options("Hoarder uses")) == (0, [7, 5], [])
    assert game.idle(2).play("Hoarder uses Knack").hand_sizes()[0] == 8


@pytest.mark.parametrize(("stack", "hand"), [([], ["Boomerang"]), (None, [])])
def test_a_card_can_come_back_to_the_hand(sample, stack, hand):
    assert sample("Boomerang", stacks=[None, stack]).play("Play Boomerang on Seagal").hand(0) == hand


@pytest.mark.parametrize(
    ("reply", "size"),
    [(["Rumble Bee takes the hit"], 6), (["Rumble Bee counters with a Smash", "Seagal takes the hit"], 5)],
)
def test_two_rivals_can_be_made_to_fight(table, reply, size):
    game = table(game=sample_game(False), hands=[["Bar Brawl"], [], ["Smash"]]).play("Play Bar Brawl on Seagal")
    assert len(game.options()) == 3
    assert game.play("Choose Rumble Bee", *reply).hand_sizes()[0] == size
