"""How long the bots wait, so that a move can be watched."""

import pytest
from smash_table import FIRST_EDITION

# The longest pause after an ordinary move.
ORDINARY = 2.5


def test_the_teams_turning_over_is_a_big_moment():
    state = FIRST_EDITION.new(2, seed=1)
    for seat in (0, 1):
        assert state.time_to_watch() == 0
        state.apply(seat, state.legal_actions(seat)[0])
    assert state.time_to_watch() > ORDINARY


@pytest.mark.parametrize(("card", "big"), [("Nine Lives", True), ("Ultimate Wars!", False)])
def test_a_super_is_a_big_moment(table, card, big):
    assert (table(hands=[[card]]).play(f"Play {card}").state.time_to_watch() > ORDINARY) == big


@pytest.mark.parametrize(("counters", "big"), [(3, False), (4, True)])
def test_the_end_of_a_long_battle_is_a_big_moment(table, counters, big):
    game = table(hands=[["Smash"] * 3] * 2).play("Cat Lady smashes Seagal")
    for _ in range(counters):
        assert game.play(*game.options("counters")).state.time_to_watch() < ORDINARY
    game.take_hits()
    assert (game.state.time_to_watch() > ORDINARY) == big


def test_a_player_going_out_is_a_big_moment(table):
    game = table(players=3, teams=[None, ["Seagal"]], stacks=[None, []], stunned=["Seagal"], hands=[["Smash"]])
    assert game.play("Cat Lady smashes Seagal").state.time_to_watch() > ORDINARY


def test_a_move_is_brief_but_for_those_whom_it_touches(table):
    state = table(players=3, hands=[["Smash"]]).play("Cat Lady smashes Seagal").state
    mover, defender, bystander = (state.time_to_watch(1 << seat) for seat in range(3))
    assert mover == bystander < 0.5 < defender
    assert state.time_to_watch(0b110) == state.time_to_watch() == defender


def test_a_bystander_has_time_for_a_turns_caption_and_for_a_panel(table):
    game = table(players=3, hands=[["Smash"]]).play("Cat Lady smashes Seagal")
    game.take_hits()
    assert 0.5 < game.state.time_to_watch(0b100) < game.state.time_to_watch(0b001)
    assert table(players=3, hands=[["Nine Lives"]]).play("Play Nine Lives").state.time_to_watch(0b100) > 2
