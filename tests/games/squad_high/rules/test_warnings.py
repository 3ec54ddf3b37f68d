"""Warnings of likely mistakes appear when they should, and what they predict comes true."""

import pytest
from squad_table import stage

import capetable

FAILING = "You will end the Day with an F, unless something else lets you Study."
GETAWAY = "Theft gets away after this action, and takes 2 damage tokens."


def warnings_of(game, containing):
    """Returns the warnings of the moves whose labels contain some words. All those moves must have the same ones."""
    moves = game.state.view(game.asked).moves()
    (found,) = {tuple(move.get("warnings", ())) for move in moves if containing in move["label"]}
    return list(found)


def last_action(players=2, **position):
    return stage(players, lap=1, turn=players - 1, **{"time": "afternoon", "crimes": ["Theft"], **position})


@pytest.mark.parametrize(("supply", "cost"), [(5, "2 damage tokens"), (2, "the last token")])
def test_a_crime_gets_away_after_the_last_action(supply, cost):
    assert warnings_of(last_action(supply=supply), "Patrol") == [
        f"Theft gets away after this action, and takes {cost}."
    ]


def test_one_task_leaves_the_other_open_except_in_solo():
    assert warnings_of(last_action(), "Search Scene") == [
        "Theft gets away after this action, and takes 1 damage token."
    ]
    assert warnings_of(last_action(1), "Search Scene") == []


def test_there_is_no_getaway_warning_while_anyone_may_still_act():
    assert warnings_of(stage(2, time="afternoon", lap=1, turn=0, crimes=["Theft"]), "Patrol") == []
    assert warnings_of(last_action(powers={1: "Super Speed"}, likes={1: 1}), "Patrol") == []
    assert warnings_of(last_action(time="night", crimes=["Mime Wave"], students=["Zee"], marks=[3]), "Patrol") == []


@pytest.mark.parametrize("hero", [{}, {"likes": {1: 1}, "health": {1: 0}}])
def test_super_speed_saves_nothing_without_a_like_or_health(hero):
    assert warnings_of(last_action(powers={1: "Super Speed"}, **hero), "Patrol") == [GETAWAY]


def test_a_dash_may_be_paid_for_by_the_action_before_it():
    game = last_action(time="night", powers={1: "Super Speed"})
    assert warnings_of(game, "Gain a Like") == []
    game.play(*game.options("Gain a Like"))
    assert warnings_of(game, "End the turn") == ["Theft gets away if you end the turn, and takes 2 damage tokens."]


def test_night_owl_counts_only_a_mark_that_the_action_earns():
    short = {"time": "night", "schoolwork": {1: ["blue"]}}
    own = last_action(students={1: "Zee"}, marks={1: 2}, **short)
    assert warnings_of(own, "Study") == []
    assert warnings_of(own, "Patrol") == [GETAWAY]
    assert warnings_of(last_action(students=["Zee"], marks=[2], **short), "Study") == [GETAWAY]


def test_a_getaway_that_loses_the_game_is_foreseen_while_it_can_be_stopped():
    warning = ["Too few actions will be left: a Crime will get away and take the last token."]
    game = stage(2, time="afternoon", lap=1, crimes=["Theft"], supply=1)
    assert (warnings_of(game, "Patrol"), warnings_of(game, "Search Scene")) == (warning, [])
    solo = stage(1, time="afternoon", crimes=["Theft", "Mime Wave"], supply=2)
    assert (warnings_of(solo, "Patrol"), warnings_of(solo, "Search Scene")) == (warning, [])
    assert warnings_of(stage(1, time="afternoon", crimes=["Theft"], supply=1), "Patrol") == []


def test_three_crimes_are_listed_with_a_comma():
    (words,) = warnings_of(last_action(3, crimes=["Theft", "Runaway Bus", "Mime Wave"]), "Patrol")
    assert words == "Theft, Runaway Bus and Mime Wave get away after this action, and take the last token."


def test_an_f_is_foreseen_when_no_space_is_left_to_study_at():
    behind = {"time": "afternoon", "lap": 1, "schoolwork": [["blue"] * 5]}
    assert warnings_of(stage(1, **behind), "Patrol") == []
    assert warnings_of(stage(1, damaged=["Coffee Shop"], **behind), "Patrol") == [FAILING]
    assert warnings_of(stage(1, **behind | {"schoolwork": [["blue"] * 6]}), "Patrol") == [FAILING]


def test_only_help_that_can_be_a_study_averts_an_f():
    behind = {"time": "night", "lap": 1, "schoolwork": [["blue"] * 5]}
    game = stage(1, besties={"Sophie": 0, "Raven": 0}, **behind)
    assert warnings_of(game, "Help from Raven") == [FAILING]
    assert warnings_of(game, "Help from Sophie") == []
    game.play(game.options("Help from Sophie")[0])
    assert warnings_of(game, "Study") == []
    assert warnings_of(game, "Prep") == [FAILING.replace("You", "Pass up this Study, and you")]


def test_a_reward_that_can_be_a_study_averts_an_f():
    behind = {"time": "night", "lap": 1, "schoolwork": [["blue"] * 5], "crimes": ["Mime Wave"]}
    game = stage(1, besties={"Sophie": 0}, **behind)
    assert warnings_of(game, "Get One to Talk") == []
    assert warnings_of(game, "Break the Invisible Box") == [FAILING]


@pytest.mark.parametrize(("face", "warns"), [("time", True), ("bruise", False)])
def test_a_time_that_takes_the_last_chance_to_study(face, warns):
    game = stage(1, time="night", schoolwork=[["blue"] * 5], crimes=["Theft"])
    game.fight("Defeat Minions", face, "bruise", "bruise")
    assert warnings_of(game, "Finish") == [FAILING.replace("You", "Lose this Time, and you")] * warns


def test_an_f_is_foreseen_once_too_few_actions_are_left():
    behind = {"time": "night", "schoolwork": [["blue"] * 5]}
    assert warnings_of(stage(1, lap=0, **behind), "Patrol") == []
    assert warnings_of(stage(1, lap=1, **behind), "Patrol") == [FAILING]
    assert warnings_of(stage(1, lap=1, **behind), "Study") == []


def test_a_third_portal_is_foreseen_by_all_but_the_move_that_closes_one():
    rifts = {"rifts": ["Hillside", "Downtown"]}
    game = stage(4, multiverse=True, day=2, time="night", lap=1, alternate=rifts, **rifts)
    assert warnings_of(game, "Patrol") == ["One more Portal ends the game."]
    assert warnings_of(game, "Portal") == []


def test_two_portals_at_once_are_foreseen_only_when_they_are_likely_enough():
    night = {"multiverse": True, "day": 2, "time": "night", "lap": 1}
    near = stage(4, rifts=["Old Town", "Hillside"], alternate={"rifts": ["Old Town", "The Docks"]}, **night)
    assert warnings_of(near, "Patrol") == ["Two more Portals end the game, and the next Crimes could bring both."]
    assert warnings_of(near, "Portal") == []
    assert warnings_of(stage(4, rifts=["Hillside"], alternate={"rifts": ["Hillside"]}, **night), "Patrol") == []


@pytest.mark.slow
def test_each_crime_that_is_said_to_get_away_does_unless_the_game_ends_first():
    game, said = capetable.game("squad-high"), 0
    for seed in range(16):
        state, bot = game.new(1 + seed % 4, seed), capetable.bot("easy", game, seed)
        warned = ""
        while state.outcome is None:
            view = state.view(seat := state.waiting[0])
            action, logged = bot.choose(view), len(state.record.events)
            move = view.moves()[view.actions.index(action)]
            warned += "".join(words for words in move.get("warnings", ()) if " away " in words)
            state.apply(seat, action)
            for event in state.record.events[logged:]:
                if event[1] == "got-away":
                    name = game.components.crimes[event[3]].name
                    said, warned = said + (name in warned), warned.replace(name, "")
                elif event[1] in ("time", "end-of-day"):
                    assert not [crime.name for crime in game.components.crimes if crime.name in warned]
    assert said > 5


LAST_TOKEN = "This move loses the game: the last damage token would go."


def losing(game, seat=None):
    moves = game.state.view(game.asked if seat is None else seat).moves()
    return {move["label"]: move["loses"] for move in moves if "loses" in move}


def against_the_villain(*faces, **position):
    game = stage(1, time="night", lap=1, unmasked=True, supply=1, **position)
    return game.roll(*faces, *["bruise"] * (game.components.tasks[-1].dice - len(faces))).skip()


@pytest.mark.parametrize(("health", "loses"), [(1, True), (2, False)])
def test_strain_loses_the_villain_fight_with_the_last_health_and_token(health, loses):
    game = against_the_villain(powers=["Psychic Focus"], likes=[1], health=[health])
    assert losing(game).get("Strain: Bruise") == (LAST_TOKEN if loses else None)
    assert bool(game.play("Strain: Bruise").ending) == loses


def test_a_fight_is_lost_by_the_move_after_which_nobody_can_stop_the_damage():
    position = {"time": "afternoon", "crimes": ["Theft"], "supply": 1}
    roll = ("location", "bruise", "bruise", "time")
    assert losing(stage(2, **position).fight("Search Scene", *roll)) == {"Finish": LAST_TOKEN}
    helped = stage(2, rooftops={1: "Hillside"}, hands=[[], ["Freeze Ray"]], **position).fight("Search Scene", *roll)
    assert not losing(helped)
    assert losing(helped.play("Finish")) == {"No more help": LAST_TOKEN}


def test_the_last_action_of_a_day_can_lose_by_a_grade_or_by_the_clock():
    failing = stage(1, time="night", lap=1, schoolwork=[["blue"] * 5])
    assert "the Day would end with a failing grade" in losing(failing)[failing.options("Patrol")[0]]
    assert failing.options("Study")
    assert not set(failing.options("Study")) & set(losing(failing))
    late = stage(1, time="night", lap=1, day=failing.city()["days"])
    assert "the villain still masked" in losing(late)[late.options("Patrol")[0]]
