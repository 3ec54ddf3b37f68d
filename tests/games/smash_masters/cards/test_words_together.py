"""Words that are simple alone, and need care when one card combines them."""

import pytest
from smash_table import stage

import capetable
from capetable.games import from_draft


def with_cards(**cards):
    return from_draft({"format": 1, "game": "smash-masters", "name": "Test", "extends": "standard", **cards})


def with_story(*steps, **effect):
    return with_cards(story=[{"name": "Test", "steps": list(steps), **effect}])


@pytest.mark.parametrize(("stack", "size"), [(None, 6), ([], 5)])
def test_a_step_whose_condition_fails_was_not_done(stack, size):
    cards = with_story({"do": "coin"}, {"do": "shuffle", "if": "reserve"}, {"do": "draw", "if": "done"})
    assert stage(game=cards, hands=[["Test"]], stacks=[stack]).play("Play Test").hand_sizes()[0] == size


def test_otherwise_cannot_follow_a_condition_on_each_player():
    full_hand = {"some": "hand", "who": "theirs", "at_least": 6}
    with pytest.raises(capetable.PackError, match="asked of each player"):
        with_story({"do": "discard", "who": "everyone", "if": full_hand}, {"do": "draw", "if": "otherwise"})


@pytest.mark.parametrize(("deck_size", "playable"), [(3, False), (4, True)])
def test_a_cost_from_the_deck_needs_the_cards_after_the_replacement_is_drawn(deck_size, playable):
    cards = with_story({"do": "shield", "on": {"team": "yours"}}, cost=[{"do": "mill", "count": 3}])
    game = stage(game=cards, hands=[["Test"]], deck_size=deck_size)
    assert ("Play Test" in game.options()) == playable
    if playable:
        assert len(game.play("Play Test").shielded()) == 3


@pytest.mark.parametrize("count", [1, 2])
def test_a_cost_from_the_discards_is_paid_in_full(count):
    cards = with_story({"do": "draw"}, cost=[{"do": "put-back", "from": "discards", "count": 2}])
    game = stage(game=cards, hands=[["Test"]], discards=[["Smash"] * count])
    assert ("Play Test" in game.options()) == (count == 2)


def test_a_rivals_copy_of_the_same_story_is_another_story():
    cards = with_story({"do": "shield", "on": {"team": "yours"}, "until": "next-story"})
    game = stage(game=cards, teams=[["Cat Lady"], ["Seagal"]], stacks=[[], []], hands=[["Test"], ["Test"]])
    assert game.play("Play Test", "Play Test").shielded() == ["Seagal"]


@pytest.mark.parametrize(("first", "size"), [([], 6), ([{"do": "grant", "trait": "no-power", "on": {}}], 5)])
def test_a_character_with_no_power_does_not_answer_its_own_revival(first, size):
    riser = {"name": "Riser", "type": "Magic", "power": {"name": "Up", "when": "revived", "steps": [{"do": "draw"}]}}
    cards = with_cards(
        story=[{"name": "Test", "steps": [*first, {"do": "revive", "on": {}}]}],
        character=[riser],
        super=[{"name": "Rise", "character": "Riser", "steps": [{"do": "draw"}]}],
    )
    game = stage(game=cards, teams=[["Riser"]], stacks=[[]], stunned=["Riser"], hands=[["Test"]])
    assert game.play("Play Test").hand_sizes()[0] == size
