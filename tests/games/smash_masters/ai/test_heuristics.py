"""The normal bot makes the moves that a sensible player would."""

from itertools import permutations

import pytest
from smash_table import FIRST_EDITION, stage, stage_standard

import capetable


def choices(game):
    """What the bot plays, over several seeds."""
    view = game.state.view(game.asked)
    return {view.describe(capetable.bot("normal", game.state.game, seed).choose(view)) for seed in range(8)}


def test_it_finishes_off_a_stunned_rival():
    game = stage(hands=[["Smash", "Smash", "Smash"]], stunned=["Seagal"])
    assert all(choice.endswith("smashes Seagal") for choice in choices(game))


def test_it_spends_a_smash_on_a_stunned_rival_and_keeps_its_team_up():
    game = stage(hands=[["Smash", "Team-Up"]], stunned=["Seagal"])
    assert all(choice.endswith("smashes Seagal") for choice in choices(game))


def test_it_keeps_its_last_smash_to_counter_with():
    game = stage(hands=[["Smash"]], decks=[[], ["Smash"] * 8], whole=True)
    assert not any("Smash" in choice or "smashes" in choice for choice in choices(game))


def test_it_attacks_with_a_hand_full_of_smashes():
    game = stage(teams=[["Cat Lady", "Chillax", "Help Centaur"]], hands=[["Smash"] * 5], whole=True)
    assert all("smashes" in choice for choice in choices(game))


def test_it_counters_when_it_can():
    game = stage(hands=[["Smash"], ["Smash"]]).play("Cat Lady smashes Seagal")
    assert choices(game) == {"Seagal counters with a Smash"}


def test_it_answers_a_team_up_with_its_own():
    game = stage(hands=[["Team-Up"], ["Team-Up", "Smash"]]).play("Cat Lady leads a Team-Up against Seagal")
    assert choices(game) == {"Seagal counters with a Team-Up"}


def test_it_meets_a_demand_with_a_smash_and_not_a_team_up():
    game = stage(hands=[["Smash", "Team-Up"]], turn=1).play("El Bow uses Sharp Elbows on Cat Lady")
    assert choices(game) == {"Save Cat Lady with a Smash"}


def test_it_revives_a_stunned_teammate():
    game = stage(stunned=["Queen of Diamonds"])
    assert all("Purr Therapy" in choice or "Next in Line" in choice for choice in choices(game))


@pytest.mark.parametrize(
    ("story", "stunned"),
    [
        ("Discontinued!", ["Queen of Diamonds"]),
        ("Discontinued!", ["Queen of Diamonds", "Cat Lady", "Seagal"]),
        ("That seems logical!", []),
        ("Ultimate Wars!", ["Help Centaur"]),
        ("Zero issues!", ["Seagal", "El Bow"]),
        ("Retcon!", ["Seagal", "El Bow"]),
    ],
)
def test_it_does_not_play_a_story_that_hurts_its_own_team_more(story, stunned):
    assert f"Play {story}" not in choices(stage(hands=[[story]], stunned=stunned))


def test_it_plays_a_story_that_hurts_its_rival_more():
    game = stage(hands=[["Discontinued!", "Smash"]], stunned=["Seagal", "El Bow"])
    assert choices(game) == {"Play Discontinued!"}


def test_it_takes_a_win():
    game = stage(teams=[None, ["Seagal"]], stacks=[None, []], hands=[["Gone parking!", "Smash", "Smash"]])
    assert choices(game) == {"Play Gone parking!"}


def test_it_gives_the_dinoshark_its_stunned_character():
    game = stage(hands=[["Dinoshark rampage!"]], stunned=["El Bow"]).play("Play Dinoshark rampage!", "Choose Cat Lady")
    assert choices(game) == {"Choose El Bow"}


def test_it_beats_the_random_bot_from_either_seat_with_every_deck():
    game = FIRST_EDITION
    wins = 0
    pairs = list(permutations("ABCDEF", 2))
    for seed, decks in enumerate(pairs):
        state = game.new(2, seed, decks=decks)
        bots = [capetable.bot("normal" if seat == seed % 2 else "random", game, seed) for seat in range(2)]
        while state.outcome is None:
            seat = state.waiting[0]
            state.apply(seat, bots[seat].choose(state.view(seat)))
        wins += state.outcome.winners == [seed % 2]
    assert wins >= 0.9 * len(pairs)


def test_it_uses_a_free_power_before_its_turns_action():
    game = stage_standard(teams=[["Ninja Noir", "Help Centaur"]], hands=[["Smash", "Smash"]], stunned=["El Bow"])
    assert choices(game) == {"Ninja Noir uses Loose Ends on El Bow"}


@pytest.mark.parametrize(("hand", "played"), [(["Smash"], True), ([], False)])
def test_it_stuns_for_one_turn_only_when_it_can_follow_up(hand, played):
    game = stage_standard(hands=[["Off and On Again", *hand]])
    assert all(choice.startswith("Play Off and On Again") == played for choice in choices(game))


@pytest.mark.parametrize("seed", range(4))
def test_its_line_up_follows_what_the_powers_need(seed):
    game = capetable.game("smash-masters")
    state = game.new(3, seed, decks=["B", "D", "F"])
    views = [state.view(seat) for seat in range(3)]
    b, d, f = (view.describe(view.rated_best()).removeprefix("Field ").split(";")[0].split(", ") for view in views)
    assert "Crimson Crustacean" not in b
    assert ("Dark Unicorn" in d, "Night Pony" in d) == (True, False)
    assert "Moth Mother" not in f or f[1] in ("Moth Mother", "Imaginary Friend")
