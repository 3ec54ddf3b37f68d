"""The round robin and its ratings, on games whose winners are drawn from known ratings."""

import math
import random
from collections import Counter
from itertools import permutations
from statistics import mean

import pytest

import capetable
from capetable.lab import ratings
from capetable.lab.luce import Fit
from capetable.lab.plan import Plan
from capetable.lab.tally import Tally

GAME = capetable.game("smash-masters")
TRUE = {"a": 1750, "b": 1550, "c": 1500, "d": 1200}


def plan_for(players, bots="abcd", decks=""):
    return Plan(GAME, 0, 1, players, tuple(bots), tuple(decks))


def rated(plan, games):
    """`games` are pairs: the bots by seat, and the seats that won."""
    tally = Tally()
    for bots, winners in games:
        ratings.observe(tally, plan, bots, winners)
    [section] = ratings.comparison(plan, tally)
    return section


def test_every_ordered_pair_of_bots_plays_every_pairing_of_decks():
    plan = plan_for((2,), decks="ABC")
    games = [(*setup.bots, *setup.options["decks"]) for setup in map(plan.setup, range(72))]
    assert sorted(games) == [(*bots, *decks) for bots in permutations("abcd", 2) for decks in permutations("ABC", 2)]
    assert len({game[:2] for game in games[:12]}) == 12


def test_at_a_larger_table_every_bot_has_every_seat_and_deck_equally():
    plan = plan_for((3,), "abcde", "ABCD")
    setups = list(map(plan.setup, range(400)))
    seated = Counter(
        each for setup in setups for each in enumerate(zip(setup.bots, setup.options["decks"], strict=True))
    )
    assert list(seated.values()) == [20] * 60
    met = Counter(pair for setup in setups for pair in permutations(setup.bots, 2))
    assert len(met) == 20
    assert 100 <= min(met.values()) <= max(met.values()) <= 140


@pytest.mark.parametrize(("players", "games"), [((2,), 120), ((3,), 120), ((2, 6), 400)])
def test_the_intervals_cover_known_ratings(players, games, soak):
    plan, rng = plan_for(players), random.Random(1)
    seatings = [plan.setup(number).bots for number in range(games)]
    covered, leads_covered, errors = [], [], []
    for _ in range(1000 if soak else 50):
        winners = [rng.choices(range(len(bots)), [10 ** (TRUE[bot] / 400) for bot in bots]) for bots in seatings]
        rows = rated(plan, zip(seatings, winners, strict=True)).rows
        covered += [row.low <= TRUE[name] <= row.high for name, row in rows.items()]
        errors += [(row.rating - TRUE[name]) / (row.high - row.low) * 2 * 1.96 for name, row in rows.items()]
        for (name, row), below in zip(rows.items(), list(rows)[1:], strict=False):
            leads_covered.append(row.lead.low <= TRUE[name] - TRUE[below] <= (row.lead.high or math.inf))
    assert 0.935 < mean(covered) < 0.965 if soak else 0.9 < mean(covered) < 0.99
    assert mean(leads_covered) > 0.9
    # Nor are they wider than they need be.
    assert 0.75 < mean(error**2 for error in errors) < 1.25


def test_two_bots_get_the_odds_and_the_standard_error_of_the_textbook():
    value, low, high = Fit(2, {(0, 1): {0: 30_000, 1: 10_000}}).estimate([1, -1])
    assert value == pytest.approx(math.log(3), abs=1e-4)
    assert high - low == pytest.approx(2 * 1.96 * math.sqrt(1 / 30_000 + 1 / 10_000), rel=1e-3)


@pytest.mark.parametrize("rounds", [1, 30, 10**7])
def test_bots_that_win_or_lose_every_game_get_finite_ratings_in_order(rounds):
    fit = Fit(6, {(a, b): {a: rounds} for a in range(6) for b in range(a + 1, 6)})
    assert list(fit.strengths) == sorted(fit.strengths, reverse=True)
    value, low, high = fit.estimate([1, -1, 0, 0, 0, 0])
    assert 0 < value - low < high - value < 30
    assert (low > 0) == (rounds > 1)


def test_a_lead_that_no_game_limits_is_left_open():
    section = rated(plan_for((2,), "abc"), [("ab", [0]), ("ab", [1]), ("ab", [0]), ("ac", [0]), ("cb", [1])] * 20)
    assert [(name, row.games) for name, row in section.rows.items()] == [("a", 80), ("b", 80), ("c", 40)]
    first, second, third = (row.lead for row in section.rows.values())
    assert first.low < 400 * math.log10(2) < first.high
    assert (second.low > 300, second.high, third) == (True, None, None)
    assert "or more" in str(second)
    assert "no upper limit" in section.note


def test_a_draw_is_shared_and_a_bot_with_no_game_is_left_out():
    section = rated(plan_for((2,)), [("ad", [])] * 10)
    assert {name: round(row.rating) for name, row in section.rows.items()} == {"a": 1500, "d": 1500}
    assert "no upper limit" not in section.note
    assert rated(plan_for((2,)), []).rows == {}
