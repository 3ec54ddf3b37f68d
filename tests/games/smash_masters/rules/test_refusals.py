"""The reasons that `IllegalAction` gives. Each action's number is taken from a position where it is legal."""

import pytest
from smash_table import FIRST_EDITION, StagedGame

BOTH = ["Smash", "Team-Up"]
MINE = ["Cat Lady", "Queen of Diamonds", "Help Centaur"]
SMASH = "Cat Lady smashes Seagal"
TEAM_UP = "Cat Lady leads a Team-Up against Seagal"
JEWELS = "Queen of Diamonds uses Crown Jewels"
NEEDS_TWO = "A Team-Up needs two active Characters on your team."
OWN_LOSS = "That would put you out of the game, and you may not cause yourself to lose."
LEGAL = {
    "hands": [[*BOTH, "Nine Lives", "Gone parking!", "You’ve been conned!", "Don’t make me angry!"], BOTH],
    "stunned": ["Help Centaur"],
}


@pytest.mark.parametrize(
    ("label", "changes", "reason"),
    [
        (SMASH, {"hands": []}, "Smash is not in your hand."),
        ("Discard Nine Lives", {"hands": []}, "Nine Lives is not in your hand."),
        (SMASH, {"stunned": ["Cat Lady"]}, "Your Cat Lady is stunned, and cannot attack."),
        (SMASH, {"stunned": MINE}, "All your Characters are stunned, so none can attack."),
        (SMASH, {"teams": [[None, *MINE[1:]]]}, "You have no Character in that spot."),
        (SMASH, {"teams": [None, ["El Bow"]]}, "Nobody stands in that spot."),
        (SMASH, {"teams": [None, ["Moth Mother", "Seagal"]]}, "A Power keeps Player 2’s Seagal from being attacked."),
        (TEAM_UP, {"stunned": MINE[1:]}, NEEDS_TWO),
        (JEWELS, {"stunned": MINE}, "Your Queen of Diamonds is stunned, and has no Power."),
        (JEWELS, {"depowered": MINE}, "The Power of your Queen of Diamonds has been switched off."),
        (JEWELS, {"hands": [["Smash"] * 10]}, "No hand may hold more than 10 cards."),
        (JEWELS, {"teams": [["Zebro", "Chillax", "Help Centaur"]]}, "No Worries is passive: it works by itself."),
        (JEWELS, {"teams": [["Zebro", "Dark Unicorn", "Help Centaur"]]}, "Night Pony is not in your Character Stack."),
        (JEWELS, {"teams": [["Zebro", "Fossil Fool", "Help Centaur"]]}, "Your discard pile has no card for Dig It Up."),
        (JEWELS, {"teams": [["Zebro", "Rumble Bee", "Help Centaur"]]}, "Choose a Character on the table."),
        (JEWELS, {"teams": [["Zebro", "Pink Dolphin", "Help Centaur"]]}, "Choose a rival who is still in the game."),
        ("Cat Lady uses Purr Therapy on Help Centaur", {"stunned": []}, "Purr Therapy has no target now."),
        (
            "Cat Lady uses Purr Therapy on Help Centaur",
            {"stunned": ["Queen of Diamonds"]},
            "Purr Therapy cannot be used on your Help Centaur.",
        ),
        ("Play Nine Lives", {"teams": [["Help Centaur"]]}, "This Super needs Cat Lady on your team."),
        ("Play Don’t make me angry! on Help Centaur", {"stunned": []}, "This Story has no target now."),
        (
            "Play You’ve been conned! on Seagal",
            {"teams": [None, ["Zebro", "Cool Man", "El Bow"]]},
            "Stories do not affect Player 2’s Cool Man.",
        ),
        ("Play Gone parking!", {"teams": [["Zebro"]], "stacks": [[]], "stunned": []}, OWN_LOSS),
        ("Retire Help Centaur", {"stunned": []}, "Only a stunned Character can be retired."),
        ("Retire Help Centaur", {"stacks": [[]]}, "Your Help Centaur is stunned, and you have no reserve"),
    ],
)
def test_the_reasons_on_your_turn(table, label, changes, reason):
    assert table(**LEGAL | changes).refusal(table(**LEGAL).action(label)).startswith(reason)


def test_you_cannot_attack_your_own_team(table):
    rivals_move = table(hands=[[], BOTH], turn=1).action("Cool Man smashes Help Centaur")
    assert table(hands=[BOTH]).refusal(rivals_move) == "Attack a rival, not your own team."


def test_there_is_no_pass(table):
    decline = table(**LEGAL).play(SMASH).action("Seagal takes the hit")
    assert "there is no pass" in table().refusal(decline)


@pytest.mark.parametrize(
    ("attack", "card", "changes", "reason"),
    [
        (TEAM_UP, "Smash", {}, "Only a Team-Up can counter a Team-Up."),
        (SMASH, "Team-Up", {"stunned": ["Cool Man", "El Bow"]}, NEEDS_TWO),
        (SMASH, "Smash", {"hands": [BOTH]}, "Smash is not in your hand."),
    ],
)
def test_the_reasons_in_a_battle(table, attack, card, changes, reason):
    counter = table(**LEGAL).play(SMASH).action(f"Seagal counters with a {card}")
    assert table(**LEGAL | changes).play(attack).refusal(counter) == reason


def test_a_story_is_no_counter(table):
    hands = [BOTH, ["Retcon!"]]
    game = table(teams=[None, ["Implausible Man"]], hands=hands).play("Cat Lady smashes Implausible Man")
    counter = game.action("Implausible Man counters with Retcon!")
    assert table(hands=hands).play(SMASH).refusal(counter) == "Only a Smash or a Team-Up will do here."


@pytest.mark.parametrize(
    ("label", "position", "reason"),
    [
        (SMASH, {}, "The battle comes first: counter, or take the hit."),
        ("Play Rogue robots!", {}, "A Smash is demanded: play one, or take the hit."),
        ("Play Discontinued!", {"stunned": MINE}, "First choose an empty spot for your next reserve."),
        ("Play Demolicious!", {}, "The effect is waiting for you to choose."),
        (
            "Power Walker uses Keep Moving",
            {"teams": [["Power Walker"]]},
            "The effect is waiting for you to pick a card.",
        ),
        (SMASH, {"teams": [None, ["Stunt Double", "Seagal"]]}, "Say first whether you use the Power."),
    ],
)
def test_the_current_prompt_comes_first(table, label, position, reason):
    game = table(hands=[["Smash", "Rogue robots!", "Discontinued!", "Demolicious!"], BOTH], **position)
    discard = game.action("Discard a Smash")
    assert game.play(label).refusal(discard) == reason


def test_a_choice_must_be_one_of_those_offered(table):
    game = table(hands=[["Demolicious!"]]).play("Play Demolicious!")
    a_rival = game.clone().play("Choose Cat Lady").action("Choose Seagal")
    assert game.refusal(a_rival) == "That is not one of the choices."


def test_why_a_seat_has_no_move(table):
    game = table(teams=[None, ["Seagal"], []], stacks=[None, [], []], hands=[BOTH, BOTH], stunned=["Seagal"])
    discard = game.action("Discard a Smash")
    assert game.refusal(discard, seat=1) == "It is not your move."
    assert game.refusal(discard, seat=2) == "You are out of this game."
    assert game.play(SMASH).refusal(discard, seat=0) == "The game is over."


def test_the_reasons_while_teams_are_chosen(table):
    game = StagedGame(FIRST_EDITION.new(2, seed=1))
    assert game.refusal(table(**LEGAL).action(SMASH)) == "Choose your team first."
    line_up = game.state.legal_actions(0)[0]
    game.state.apply(0, line_up)
    assert game.refusal(line_up, seat=0) == "Your team is chosen. The others are still choosing."


@pytest.mark.parametrize("action", [-1, 10**9, "Smash", None, 1.5])
def test_a_value_that_is_not_an_action_is_refused(table, action):
    assert "is not an action" in table().refusal(action)


@pytest.mark.parametrize("seat", [-1, 2, "0"])
def test_a_value_that_is_not_a_seat_is_refused(table, seat):
    assert table().refusal(0, seat=seat) == f"There is no seat {seat!r}: this game has seats 0 to 1."


@pytest.mark.parametrize(
    "opening", [[], [SMASH], ["Play Gone parking!"], ["Play Don’t make me angry! on Help Centaur"]]
)
def test_every_illegal_number_gets_a_sentence(table, opening):
    game = table(**LEGAL, teams=[None, ["Zebro", "Seagal", "El Bow"]]).play(*opening)
    view = game.state.view(game.asked)
    reasons = {view.refusal(action) for action in range(8000) if action not in view.actions}
    assert [reason for reason in reasons if not reason.endswith(".")] == []
