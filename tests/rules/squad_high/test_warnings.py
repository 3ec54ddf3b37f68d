"""What a good friend would point out, and that it is true."""

import pytest
from squad_table import stage

import capetable

FAILING = "You will end the Day with an F, unless something else lets you Study."


def warned(game, containing):
    """The warnings of the moves whose labels hold some words. They must agree."""
    moves = game.state.view(game.asked).moves()
    (found,) = {tuple(move.get("warnings", ())) for move in moves if containing in move["label"]}
    return list(found)


def last_action(players=2, **position):
    return stage(players, lap=1, turn=players - 1, **{"time": "afternoon", "crimes": ["Theft"], **position})


@pytest.mark.parametrize(("supply", "cost"), [(5, "2 damage tokens"), (2, "the last token")])
def test_a_crime_gets_away_after_the_last_action(supply, cost):
    assert warned(last_action(supply=supply), "Patrol") == [f"Theft gets away after this action, and takes {cost}."]


def test_one_task_leaves_the_other_open_except_in_solo():
    assert warned(last_action(), "Search Scene") == ["Theft gets away after this action, and takes 1 damage token."]
    assert warned(last_action(1), "Search Scene") == []


def test_no_crime_is_given_up_while_anyone_may_still_act():
    assert warned(stage(2, time="afternoon", lap=1, turn=0, crimes=["Theft"]), "Patrol") == []
    assert warned(last_action(powers={1: "Super Speed"}), "Patrol") == []
    assert warned(last_action(time="night", crimes=["Mime Wave"], students=["Zee"], marks=[3]), "Patrol") == []


def test_an_f_is_foreseen_once_too_few_actions_are_left():
    behind = {"time": "night", "schoolwork": [["blue"] * 5]}
    assert warned(stage(1, lap=0, **behind), "Patrol") == []
    assert warned(stage(1, lap=1, **behind), "Patrol") == [FAILING]
    assert warned(stage(1, lap=1, **behind), "Study") == []


def test_a_third_portal_is_foreseen_by_all_but_the_move_that_closes_one():
    rifts = {"rifts": ["Hillside", "Downtown"]}
    game = stage(4, multiverse=True, day=2, time="night", lap=1, alternate=rifts, **rifts)
    assert warned(game, "Patrol") == ["One more Portal ends the game."]
    assert warned(game, "Portal") == []


def test_each_crime_that_is_said_to_get_away_does_unless_the_game_ends_first():
    game, said = capetable.game("squad-high"), 0
    for seed in range(16):
        state, bot = game.new(1 + seed % 4, seed), capetable.bot("easy", game, seed)
        doomed = ""
        while state.outcome is None:
            view = state.view(seat := state.waiting[0])
            action, told = bot.choose(view), len(state.record.events)
            move = view.moves()[view.actions.index(action)]
            doomed += "".join(words for words in move.get("warnings", ()) if " away " in words)
            state.apply(seat, action)
            for event in state.record.events[told:]:
                if event[1] == "got-away":
                    name = game.box.crimes[event[3]].name
                    said, doomed = said + (name in doomed), doomed.replace(name, "")
                elif event[1] in ("time", "end-of-day"):
                    assert not [crime.name for crime in game.box.crimes if crime.name in doomed]
    assert said > 5
