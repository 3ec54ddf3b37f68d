"""An illegal action is refused with a reason. Most here are borrowed from a position in which they are legal."""

import random

import pytest
from squad_table import StagedGame, pinned_game

from capetable.games.squad_high.rules import actions

NIGHT = {"time": "night"}
MEET = "Dance Club: Meet up with Kayla"
PATROL = "The Rooftops of Hillside: Patrol"
PORTAL = {"players": 4, "multiverse": True, "rifts": ["Hillside"], "alternate": {"rifts": ["Hillside"]}}
CLOSE = "Close the Portal over Hillside, and swap with Player 3"
DOUBLE = {"powers": ["Time Jump"], "likes": [1], "doubles": [0]}
FOUR_FRIENDS = dict.fromkeys(["Raven", "Vex", "Gwen", "Odette"], 0)


@pytest.mark.parametrize(
    ("legal", "label", "change", "reason"),
    [
        (NIGHT, MEET, {"time": "morning"}, "That space is for the Night."),
        (NIGHT, MEET, {"damaged": ["Dance Club"]}, "That Location is damaged."),
        (NIGHT, MEET, {"players": 4, "besties": FOUR_FRIENDS}, "You cannot do that with any Classmate of that"),
        (NIGHT, MEET, {"besties": {"Kayla": 1}, "damaged": ["Kayla"]}, "Kayla is hurt, and gives no Help."),
        ({"health": [3]}, "Study Hall: Heal", {"health": [4]}, "You have no Bruise to heal."),
        ({"schoolwork": [["gray"]]}, "Study Hall: Study Tools", {"schoolwork": []}, "You have no schoolwork."),
        (NIGHT, "Dance Club: Gain a Like", {"likes": [24]}, "The city has no Likes left."),
        ({"players": 4}, "Wood Shop: Prep gray", {"players": 2}, "There is no such space."),
        ({"crimes": ["Theft"]}, "Fight Theft: Search Scene", {"crimes": []}, "That Crime is not happening"),
        ({"crimes": ["Theft"]}, "Fight Theft: Search Scene", {"health": [0]}, "You are KO’ed."),
        ({"marks": [3]}, "Gear Head for Player 1", {"marks": [2]}, "Gear Head costs 3 Marks, and you have 2."),
        ({"marks": [3]}, "Gear Head for Player 1", {"students": ["Jesse"]}, "Slacker would do nothing"),
        (PORTAL, CLOSE, {"rifts": []}, "There is no Portal there."),
        (PORTAL, CLOSE, {"turn": 1}, "You can swap only with your counterpart"),
        (PORTAL, CLOSE, {"finished": True}, "Your city is saved"),
        (PORTAL, "Physics: Prep blue", {"finished": True}, "Your city is saved"),
        (DOUBLE, "Time Double to Museum (night): Meet up with Paloma", {"damaged": ["Museum"]}, "That Location is dam"),
        (DOUBLE, "Time Double to Physics (morning): Prep blue", {"likes": [0]}, "Time Double costs 1 Like"),
        (DOUBLE, "Time Double to Physics (morning): Prep blue", {"doubles": []}, "Your Time Double is not ready."),
    ],
)
def test_on_a_turn(table, legal, label, change, reason):
    assert table(**legal | change).refusal(table(**legal).action(label)).startswith(reason)


def test_out_of_turn_on_a_full_space_and_on_a_task_that_is_taken(table):
    game = table(crimes=["Bank Job"])
    patrol, drill = game.action(PATROL), game.action("Fight Bank Job: Melt the Drill")
    assert game.refusal(patrol, seat=1) == "It is not your move."
    assert "there is no pass" in game.refusal(actions.DONE)
    assert game.play(PATROL).refusal(patrol) == "A token is there already, until the End of Day."
    assert game.fight("Melt the Drill", "bruise", "bruise").refusal(patrol).startswith("The fight comes first")
    assert game.suffer().refusal(drill) == "That task is taken."


@pytest.mark.parametrize(
    ("label", "change", "reason"),
    [
        ("Knee Pads stops a Time", {"hands": []}, "Knee Pads is not in your hand."),
        ("Knee Pads stops a Time", {"hands": [], "laundry": {1: ["Knee Pads"]}}, "Knee Pads is in your Laundry."),
        ("Knee Pads stops a Time", {"rooftops": []}, "To help, you need a token on the Rooftops or a Crime"),
        ("Knee Pads stops a Time", {"health": {1: 0}}, "You are KO’ed"),
        ("Airlift: Time", {"likes": {1: 1}}, "Airlift costs 2 Likes, and you have 1."),
        ("Airlift: Time", {"powers": {1: "Super Speed"}}, "Quick Change would do nothing now."),
        ("Swoop: turn a Time into a Bruise", {"powers": {1: "Super Speed"}}, "You have no such ability."),
    ],
)
def test_in_a_fight(table, label, change, reason):
    legal = {"hands": {1: ["Knee Pads"]}, "rooftops": {1: "Hillside"}, "powers": {1: "Flight"}, "likes": {1: 2}}
    allowed, refused = (
        table(time="afternoon", crimes=["Theft"], **staged).fight("Defeat Minions", "time", "time", "time")
        for staged in (legal, legal | change)
    )
    assert refused.refusal(allowed.action(label, 1), seat=1).startswith(reason)


def test_after_the_end(table):
    assert table(day=4, **NIGHT).skip_time().refusal(actions.DONE, seat=0) == "The game is over."


@pytest.mark.parametrize(("players", "options"), [(1, {}), (3, {"people": [0]}), (5, {"group_chat": True})])
def test_every_kind_of_illegal_action_has_a_sentence_at_every_decision(players, options):
    chance = random.Random(players)
    blocks = {}
    for action in range(actions.COUNT + 1):
        blocks.setdefault(actions.decode(action)[0] if action < actions.COUNT else "", []).append(action)
    for seed in range(3):
        game = StagedGame(pinned_game().new(players, seed=seed, **options))
        while not game.ending:
            for seat in (game.asked, chance.randrange(players)):
                view = game.state.view(seat)
                for action in {chance.choice(block) for block in blocks.values()} - set(view.actions):
                    assert view.refusal(action).endswith((".", "?"))
            game.play(chance.choice(game.options()))
