"""M19: an action that is certain to put its own player out is illegal, and no other is."""

import random

import pytest
from smash_table import FIRST_EDITION

SHUB = "Shub Lubberbeth, The Writhing Thing From Worcester!!"
GRUDGE = "Natural disaster grudge match!"
CARDS = FIRST_EDITION.catalogue()["cards"]


@pytest.fixture
def no_reserve(table):
    """Seat 0 has no reserve, and holds these cards."""

    def stage(team, *hand, rivals=None, rival_stack=None, **position):
        return table(teams=[team, rivals], stacks=[[], rival_stack], hands=[hand], **position)

    return stage


@pytest.mark.parametrize(
    ("team", "stunned", "story"),
    [
        (["Zebro"], [], "Gone parking!"),
        (["Zebro", "Pink Dolphin", "Fossil Fool"], [], "Gone parking!"),
        ([None, "Zebro"], [], "Plot Hole!"),
        (["Zebro", "Chillax"], ["Zebro", "Chillax"], "Discontinued!"),
        (["Zebro"], ["Zebro"], "Ultimate Wars!"),
        (["Chillax"], ["Chillax"], "New mutation!"),
        (["Zebro"], [], "Dinoshark rampage!"),
        (["Zebro"], ["Zebro"], "Demolicious!"),
        (["Zebro"], [], "Danger’s a foot!"),
    ],
)
def test_a_story_that_takes_your_last_characters_can_only_be_discarded(table, no_reserve, team, stunned, story):
    assert no_reserve(team, story, stunned=stunned).options(story) == [f"Discard {story}"]
    for rescuer in ({"stacks": [["Cat Lady"]]}, {"stacks": [[]], "shielded": [team[-1]]}):
        assert f"Play {story}" in table(teams=[team], hands=[[story]], stunned=stunned, **rescuer).options()


@pytest.mark.parametrize(
    ("team", "story"),
    [
        (["Zebro", "Chillax"], "Gone parking!"),
        (["Zebro"], "Plot Hole!"),
        (["Zebro"], "Ultimate Wars!"),
        (["Zebro", "Chillax"], "Dinoshark rampage!"),
        (["Zebro", "Cool Man", "Seagal"], "Ultimate Wars!"),
        (["Zebro"], "Globulus!"),
        (["Doctor Deciduous"], "Gone parking!"),
    ],
)
def test_a_story_that_leaves_you_somebody_is_legal(no_reserve, team, story):
    assert f"Play {story}" in no_reserve(team, story).options()


def test_benching_your_last_character_is_legal_as_it_comes_straight_back(no_reserve):
    game = no_reserve(["Zebro"], "Variant cover!").play("Play Variant cover! on Zebro", "Zebro takes the right spot")
    assert (game.team(0), game.turn) == ([None, None, "Zebro"], 1)


def test_a_character_that_has_come_back_once_is_no_escape(no_reserve):
    game = no_reserve(["Doctor Deciduous"], "Gone parking!", "Plot Hole!", rivals=["Chillax"], rival_stack=[])
    game.play(
        "Play Gone parking!", "Doctor Deciduous uses Back in Spring", "Doctor Deciduous takes the middle spot"
    ).idle()
    assert game.options("Play") == []


def test_it_is_banned_even_if_everyone_else_would_go_out_too(no_reserve):
    game = no_reserve(["Rumble Bee"], "Gone parking!", "Globulus!", rivals=["Seagal"], rival_stack=[])
    assert [label for label in game.options() if not label.startswith("Discard")] == []


def test_a_power_is_banned_like_a_card_and_so_is_its_copy(no_reserve):
    assert no_reserve(["Rumble Bee"]).options("Last Sting") == []
    assert no_reserve(["Rumble Bee", "Zebro"]).options("Last Sting") != []
    game = no_reserve(["Mister McMimmic"], rivals=["Rumble Bee", "Seagal"])
    assert game.options("Copycat") == ["Mister McMimmic uses Copycat on Seagal"]


def test_only_the_fatal_target_is_banned(no_reserve):
    game = no_reserve(["Zebro"], "KRAKA-THOOM!", stunned=["Zebro"], rivals=["Chillax", "Seagal"])
    assert game.options("Play") == ["Play KRAKA-THOOM! on Seagal"]


def test_copying_a_fatal_story_is_banned(no_reserve):
    game = no_reserve(["Zebro"], "Infringement!", discards=[[], ["Gone parking!"], ["Retcon!"]])
    assert game.options("Play") == ["Play Infringement! on Player 3"]


def test_a_fatal_choice_in_the_middle_of_an_effect_is_banned(no_reserve):
    game = no_reserve(
        ["Zebro"], "Infringement!", stunned=["Zebro"], rivals=["Chillax", "Seagal"], discards=[[], ["KRAKA-THOOM!"]]
    )
    assert game.play("Play Infringement! on Player 2").options() == ["Choose Seagal"]


def test_the_revival_by_a_super_is_counted(no_reserve):
    game = no_reserve(["Stunt Double"], "Take Two", stunned=["Stunt Double"], discards=[["Discontinued!"]])
    assert game.play("Play Take Two").outcome is None


@pytest.mark.parametrize(
    ("team", "hand", "deck", "discards", "legal"),
    [
        pytest.param(["Zebro"], [], [], [], False, id="no Smash anywhere"),
        pytest.param(["Zebro"], ["Smash"], [], [], True, id="one in the hand"),
        pytest.param(["Zebro"], [], ["Retcon!", "Smash"], [], True, id="the replacement might be one"),
        pytest.param(["Zebro"], [], ["Retcon!"], ["Smash"], False, id="one that cannot be drawn"),
        pytest.param(["Zebro"], [], [], ["Retcon!", "Smash"], True, id="a reshuffle might bring one"),
        pytest.param(["Zebro"], ["Team-Up"] * 5, ["Smash"], [], False, id="a hand too big to draw"),
        pytest.param(["Zebro"], ["Team-Up"], [], [], False, id="a Team-Up with no partner"),
        pytest.param(["Zebro", "Chillax"], ["Team-Up"], [], [], True, id="a Team-Up with a partner"),
        pytest.param(["One Man Army"], ["Team-Up"], [], [], True, id="a Team-Up by a Power"),
        pytest.param(["Implausible Man"], ["Retcon!"], [], [], True, id="a Story by a Power"),
        pytest.param(["Implausible Man"], [], [], [], False, id="but not the Story being played"),
    ],
)
def test_a_demand_is_fatal_only_if_no_smash_could_meet_it(no_reserve, team, hand, deck, discards, legal):
    game = no_reserve(team, SHUB, *hand, decks=[deck], discards=[discards], deck_size=0)
    assert (f"Play {SHUB}" in game.options()) == legal


def test_a_demand_is_fatal_to_the_stunned_whatever_the_hand(no_reserve):
    assert no_reserve(["Zebro"], SHUB, "Smash", stunned=["Zebro"]).options("Play") == []


@pytest.mark.parametrize(("team", "legal"), [(["Zebro", "Non Prophet"], True), (["Non Prophet", "Zebro"], False)])
def test_a_smash_that_a_passive_power_might_draw_in_time_is_counted(no_reserve, team, legal):
    stories = ["Retcon!", "Largesse!", "Flashback!", "Year One!", "Golden age!"]
    game = no_reserve(team, SHUB, *stories, decks=[["Smash"]])
    assert (f"Play {SHUB}" in game.options()) == legal


@pytest.mark.parametrize(
    ("deck", "discards", "legal"),
    [
        (["Retcon!", "Largesse!", "Smash"], [], True),
        (["Retcon!", "Largesse!"], ["Smash"], False),
        (["Retcon!"], ["Largesse!", "Team-Up"], True),
        (["Smash"], ["Retcon!"], False),
        ([], ["Smash"], False),
        ([], [], False),
    ],
)
def test_a_gamble_is_fatal_only_if_no_winning_card_could_turn_up(no_reserve, deck, discards, legal):
    game = no_reserve(
        ["Gamblin’ Man"], "All In", GRUDGE, decks=[deck], discards=[discards], deck_size=0, stunned=["Gamblin’ Man"]
    )
    assert ("Play All In on Seagal" in game.options()) == (f"Play {GRUDGE}" in game.options()) == legal


def test_the_ban_goes_by_what_the_player_knows_not_by_the_order_of_the_deck(no_reserve):
    game = no_reserve(["Gamblin’ Man"], "All In", decks=[["Retcon!", "Largesse!", "Smash"]])
    assert game.play("Play All In on Seagal").outcome.winners == [1]


def test_an_attack_that_might_lose_is_legal_and_so_is_declining_to_counter(table):
    game = table(teams=[["Sands Sheriff"]], stacks=[[]], hands=[["High Noon", "Smash"], ["Smash"]])
    game.play("Play High Noon on Seagal", "Seagal counters with a Smash")
    assert game.options() == ["Sands Sheriff takes the hit", "Sands Sheriff counters with a Smash"]
    assert game.play("Sands Sheriff takes the hit").outcome.winners == [1]


def test_a_forced_choice_of_one_is_made_for_you(table):
    game = table(teams=[None, ["Seagal"]], stacks=[None, []], hands=[["Dinoshark rampage!"]])
    assert game.play("Play Dinoshark rampage!", "Choose Cat Lady").outcome.winners == [0]


# The check against real play. A position is staged twice: with no reserve, and with one, which lifts the ban and
# changes nothing else. Whatever only the second allows is played there in every way, and must always cost the team.
RISKY = [card for card in CARDS.values() if any(word in card["text"].lower() for word in ("defeat", "knock", "copy"))]
STORIES = [card["name"] for card in RISKY if card["kind"] == "story" and "Globulus" not in card["name"]]
CAST = ["Zebro", "Rumble Bee", "Non Prophet", "Doctor Deciduous", "Implausible Man", "One Man Army", "Cool Man"]
CAST += ["Gamblin’ Man", "Mister McMimmic", "Stunt Double", "Fossil Fool", "Rage Ranger"]
SUPERS = {CARDS[card["character"]]["name"]: card["name"] for card in CARDS.values() if card["kind"] == "super"}
RESERVE = "Chillax"


def risky_position(dice):
    team = dice.sample(CAST, dice.choice([1, 1, 2]))
    stories = dice.sample(STORIES, len(STORIES))
    hand = [stories.pop() for _ in range(dice.choice([3, 5]))] + [SUPERS[name] for name in team]
    return {
        "teams": [dice.sample(team + [None] * (3 - len(team)), 3), ["Rumble Bee", "Help Centaur"]],
        "hands": [hand + dice.choice([[], [], ["Smash"], ["Team-Up"]]), ["Smash"]],
        "decks": [dice.sample(["Smash", "Team-Up", "Retcon!", "Largesse!", "Flashback!"], dice.randrange(4))],
        "discards": [dice.sample(["Smash", stories.pop()], dice.randrange(3)), [stories.pop(), "All In"]],
        "stunned": [(0, name) for name in team if dice.random() < 0.3],
        "shielded": [(0, name) for name in team if dice.random() < 0.1],
        "deck_size": 0,
    }


def can_survive(game):
    """Whether any replies leave seat 0 a Character other than its extra reserve."""
    if game.prompt in ("turn", "place", "over"):
        return bool(set(game.team(0) + game.stack(0)) - {None, RESERVE})
    return any(can_survive(game.clone().play(label)) for label in game.options())


@pytest.mark.slow
def test_a_banned_action_would_always_put_its_player_out_and_a_legal_one_need_not(table):
    dice = random.Random(19)
    banned = 0
    for _ in range(150):
        position = risky_position(dice)
        allowed = table(stacks=[[], []], **position).options()
        deck = position["decks"][0]
        # Each card of the Deck comes first and second in some world; the seeds vary the reshuffles.
        orders = [deck[turn:] + deck[:turn] for turn in range(len(deck))] or [[]]
        orders = orders if len(deck) > 1 else orders * 8
        worlds = [
            table(stacks=[[RESERVE], []], seed=seed, **position | {"decks": [order]})
            for seed, order in enumerate(orders)
        ]
        for label in worlds[0].options():
            if label.startswith("Play") or " uses " in label:
                survives = any(can_survive(world.clone().play(label)) for world in worlds)
                assert survives == (label in allowed), (label, position)
                banned += not survives
    assert banned >= 80
