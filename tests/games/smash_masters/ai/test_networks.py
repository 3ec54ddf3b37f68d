"""The networks of the hard bot read effects, keep to what a seat knows, and fit the standard cards."""

import copy
import random
from collections import Counter

import pytest
from contract.playing import CASES, moments
from smash_table import FIRST_EDITION, stage

import capetable
from capetable.games.smash_masters.ai import hand_guess, policy_inputs, value_inputs
from capetable.games.smash_masters.ai.card_words import card_words
from capetable.games.smash_masters.ai.networks import Networks, stored_weights

GAME = capetable.game("smash-masters")
SMASH_CASES = [case for case in CASES if "smash-masters" in str(case)]


def some_moments(case):
    found = [state for state in moments(case) if state.outcome is None]
    return case.rng("networks").sample(found, min(6, len(found)))


@pytest.mark.parametrize(("name", "inputs"), [("policy", policy_inputs), ("value", value_inputs), ("hand", hand_guess)])
def test_the_weights_cover_every_input_and_every_word_of_the_standard_cards(name, inputs):
    weights = stored_weights()[name]
    assert list(weights["inputs"]) == inputs.LAYOUT.names
    assert list(weights["roles"]) == inputs.LAYOUT.roles
    assert {word for card in GAME.cards for word in card_words(card)} <= set(weights["words"])


def test_a_card_is_judged_by_its_effect_and_not_by_its_name():
    position = stage(hands=[["Retcon!", "Smash"]], whole=True).state.position
    cards = position.table.cards
    story = next(card for card in cards if card.name == "Retcon!")

    def scores(**changes):
        changed = copy.copy(story)
        for field, value in changes.items():
            setattr(changed, field, value)
        networks = Networks(stored_weights(), [changed if card is story else card for card in cards])
        return networks.value.seat_scores(value_inputs.value_inputs(position))

    assert scores(name="Other", key="other") == scores() != scores(steps=[])


@pytest.mark.parametrize("case", SMASH_CASES, ids=str)
def test_a_guess_changes_nothing_that_the_seat_knows_and_loses_no_card(case):
    for state in some_moments(case):
        seat = state.waiting[0]
        view = state.view(seat)
        world = case.game.sample(view, 1)
        cards = Counter(world.components())
        case.game.evaluator.guess(world, seat)
        assert world.view(seat).to_json() == view.to_json()
        assert Counter(world.components()) == cards


@pytest.mark.parametrize("case", SMASH_CASES, ids=str)
def test_the_rollout_policy_uses_no_other_seats_secrets(case):
    for state in some_moments(case):
        seat = state.waiting[0]
        twin = case.profile.change_secrets(state, seat, case.rng("secrets"))
        options = case.game.evaluator.options(state, seat)
        assert options == case.game.evaluator.options(twin, seat)
        assert set(options) <= set(state.legal_actions(seat))


def test_a_guess_expects_a_rival_to_be_left_with_supers_that_cannot_be_played():
    def stuck(world):
        return sum(value_inputs.holding(world.table, 1, card) != "held" for card in world.position.secrets[1].hand)

    even = guessed = 0
    for seed in range(6):
        state = GAME.new(2, seed, decks=random.Random(seed).sample(list(GAME.decks), 2))
        bot = capetable.bot("normal", GAME, seed)
        while state.outcome is None and state.table.turn_number < 12:
            state.apply(state.waiting[0], bot.choose(state.view(state.waiting[0])))
        for number in range(0 if state.outcome else 40):
            world = GAME.sample(state.view(0), number)
            even += stuck(world)
            GAME.evaluator.guess(world, 0)
            guessed += stuck(world)
    assert guessed > 1.15 * even


def test_the_shortlist_spreads_its_attacks_over_the_targets():
    view = stage(hands=[["Smash", "Smash", "Smash"]], whole=True).state.view(0)
    attacks = [words for words in map(view.describe, FIRST_EDITION.evaluator.shortlist(view)) if " smashes " in words]
    assert {words.split(" smashes ")[1] for words in attacks} == {"Cool Man", "Seagal", "El Bow"}
    assert len(attacks) <= 5
