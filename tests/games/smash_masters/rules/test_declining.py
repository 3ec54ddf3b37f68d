"""M11, M17 and M19: what a player may decline, and what they are asked."""

import pytest
from smash_table import FIRST_EDITION

import capetable
from capetable.core.replay import Replay

SHUB = "Shub Lubberbeth, The Writhing Thing From Worcester!!"


def power(game, spot):
    return game.seen()["players"][spot // 6]["team"][spot % 6]["power"]


def test_m11_a_power_that_costs_its_owner_something_asks_first(table):
    game = table(teams=[None, ["Doctor Deciduous", "Zebro"]], hands=[["Danger’s a foot!", "Smash"]])
    game.play("Play Danger’s a foot!", "Save Cat Lady with a Smash", "Doctor Deciduous takes the hit")
    game.play("Doctor Deciduous does not use Back in Spring", *game.clone().play(game.options()[0]).options()[:1])
    assert (game.defeated(1), game.turn) == (["Doctor Deciduous"], 1)


def test_m11_of_the_first_editions_forced_powers_only_that_one_asks():
    forced = [card for card in FIRST_EDITION.cards if card.kind == "character" and card.trigger and not card.may]
    assert (len(forced), [card.name for card in forced if card.asks]) == (8, ["Doctor Deciduous"])


def test_m11_a_power_that_only_helps_goes_off_unless_it_is_switched_off(table):
    game = table(teams=[None, ["Sands Sheriff"]], hands=[["Smash"]])
    assert game.clone().play("Cat Lady smashes Sands Sheriff").hand_sizes() == [5, 7]
    game.state.switch(1, "sands-sheriff", False)
    assert (power(game, 6), game.clone().play("Cat Lady smashes Sands Sheriff").hand_sizes()) == ("declined", [5, 5])
    game.state.switch(1, "sands-sheriff", True)
    assert game.play("Cat Lady smashes Sands Sheriff").hand_sizes() == [5, 7]


def test_m11_a_power_that_is_always_on_can_be_switched_off_too(table):
    game = table(teams=[["Cool Man", "Zebro", "Chillax"]], hands=[["Retcon!"]])
    game.state.switch(0, "cool-man", False)
    assert "Cool Man" in game.play("Play Retcon!").stunned(0)


def test_m11_switching_off_a_reserve_tells_nobody_until_it_joins(table):
    game = table(stacks=[["Night Pony"]], stunned=["Cat Lady"], decks=[["Team-Up"]])
    before = game.seen(1), game.log(1), game.state.decision
    game.state.switch(0, "night-pony", False)
    assert (game.seen(1), game.log(1), game.state.decision) == before
    assert (game.play("Retire Cat Lady").hand(0), power(game, 0)) == ([], "declined")


@pytest.mark.parametrize(("seat", "name"), [(0, "cat-lady"), (0, "cool-man"), (1, "nobody")])
def test_m11_only_your_own_passive_powers_can_be_switched(table, seat, name):
    state = table().state
    before = state.to_json()
    with pytest.raises(capetable.IllegalAction):
        state.switch(seat, name, False)
    assert state.to_json() == before


def test_m11_a_switch_is_saved_and_replayed():
    state = FIRST_EDITION.new(2, seed=1, decks=["A", "B"])
    state.switch(0, "sands-sheriff", False)
    for _ in range(12):
        state.apply(state.waiting[0], state.legal_actions(state.waiting[0])[-1])
    state.switch(1, "doctor-wizard", False)
    replay = Replay(FIRST_EDITION.load(state.to_json()))
    assert replay.agreed == replay.last == 14
    assert replay.summary(1, 1).label == "Switch something off or on"


def test_m17_a_summoned_character_is_placed_by_its_owner(table):
    game = table(teams=[[None, "Zebro"]], stacks=[[]], defeated=[["Implausible Man"]], hands=[["Somehow, He’s Back"]])
    game.play("Play Somehow, He’s Back")
    assert game.options() == ["Implausible Man takes the left spot", "Implausible Man takes the right spot"]
    assert game.play("Implausible Man takes the right spot").team(0) == [None, "Zebro", "Implausible Man"]


@pytest.mark.parametrize("story", [SHUB, "Danger’s a foot!"])
def test_m19_you_must_meet_your_own_cards_demand_if_refusing_would_put_you_out(table, story):
    game = table(teams=[["Cat Lady"]], stacks=[[]], hands=[[story, "Smash"]]).play(f"Play {story}")
    assert (game.options(), game.state.view(0).hit()) == (["Save Cat Lady with a Smash"], None)
    assert "you may not cause yourself to lose" in game.refusal(0)


def test_m19_you_may_let_one_character_go_and_save_the_next(table):
    game = table(teams=[["Cat Lady", "Chillax"]], stacks=[[]], hands=[[SHUB, "Smash"]]).play(f"Play {SHUB}")
    assert game.play("Cat Lady takes the hit").options() == ["Save Chillax with a Smash"]


def test_m19_you_may_not_refuse_if_that_leaves_the_next_one_unable_to_answer(table):
    game = table(teams=[["Cat Lady", "Chillax"]], stacks=[[]], hands=[[SHUB, "Team-Up"]]).play(f"Play {SHUB}")
    assert game.options() == ["Save Cat Lady with a Team-Up"]


def test_m19_you_may_refuse_a_rivals_demand(table):
    game = table(teams=[["Doctor Wizard"], ["Seagal"]], stacks=[[], []], hands=[[SHUB], ["Smash"]]).play(f"Play {SHUB}")
    assert game.play("Seagal takes the hit").outcome.winners == [0]


def test_an_extra_turn_that_the_rules_would_swallow_earns_a_warning(table):
    story = "Who spectates the Spectator!"
    game = table(teams=[["Power Walker"]], hands=[[story, "Smash"]])

    def warnings():
        return next(move for move in game.state.view(0).moves() if move["label"] == f"Play {story}").get("warnings")

    assert warnings() is None
    game.play("Power Walker uses Keep Moving", "Discard a Smash")
    assert warnings() == ["This Story gives no extra turn, since you are taking one already."]
