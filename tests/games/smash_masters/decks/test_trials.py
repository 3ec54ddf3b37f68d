"""Rating and improving. The search is tried on a made-up world, in which every card's value is known."""

import random

import pytest
from deck_lists import BUILDER, DECK, GAME, SUPER_OF, TEAM, USUAL

from capetable.lab import deck_trials
from capetable.lab.deck_search import DeckSearch, paired_gain
from capetable.lab.deck_trials import Rating, Score, play
from capetable.lab.regression import Regression

VALUES = {"Cat Lady": 0.15, "Seagal": 0.12, "Zebro": -0.12, "El Bow": -0.15}


def run_trial(trial, values):
    """Runs a trial with made-up results, and returns every match that was played."""
    played, luck = [], random.Random(1)
    while matches := trial.next_round():
        played += matches
        leads = [sum(values.get(name, 0) for name in deck["characters"]) + luck.gauss(0, 0.4) for deck, _, _ in matches]
        trial.learn([Score(lead > 0, lead) for lead in leads])
    return played


def test_the_search_finds_the_swaps_that_matter_and_confirms_them_on_games_that_it_never_saw():
    trial = DeckSearch(GAME, USUAL, seed=1, swaps=2, games=2000)
    played, report = run_trial(trial, VALUES), trial.report()
    assert {swap["remove"] for swap in report["swaps"]} == {"Zebro", "El Bow"}
    assert {swap["add"] for swap in report["swaps"]} == {"Cat Lady", "Seagal"}
    assert sorted(report["deck"]["supers"]) == sorted(SUPER_OF[name] for name in report["deck"]["characters"])
    assert (report["games"], report["confirmed"], report["stage"]) == (2000, True, "done")
    assert report["gain"]["value"] == pytest.approx(report["after"]["win_rate"] - report["before"]["win_rate"])
    search, test = played[:1300], played[1300:]
    assert not {match.seed for match in search} & {match.seed for match in test}
    assert [match[1:] for match in test[::2]] == [match[1:] for match in test[1::2]]


def test_where_no_card_matters_no_gain_is_confirmed():
    trial = DeckSearch(GAME, USUAL, seed=1, games=600)
    run_trial(trial, {})
    report = trial.report()
    assert (report["complete"], report["confirmed"]) == (True, False)
    assert report["gain"]["low"] < 0 < report["gain"]["high"]


@pytest.mark.parametrize(
    "deck", [USUAL, DECK | {"supers": [*DECK["supers"][:3], "Nine Lives", "Deep Freeze", "High Noon"]}]
)
def test_every_deck_that_is_tried_is_legal_and_keeps_the_pins(deck):
    pins = ["el bow", SUPER_OF[TEAM[0]], "Year One", "Smash"]
    for tried, _, _ in run_trial(DeckSearch(GAME, deck, 1, pins, swaps=20, games=400), VALUES):
        assert BUILDER.problems(tried) == []
        assert {"El Bow", TEAM[0]} <= set(tried["characters"])
        assert SUPER_OF[TEAM[0]] in tried["supers"]
        assert "Year One!" in tried["stories"]
        assert tried["smash"] >= deck["smash"]


@pytest.mark.parametrize(
    ("deck", "pins", "words"),
    [
        (USUAL, ["Zebra"], "Did you mean Zebro"),
        (USUAL, ["Cat Lady"], "not in the deck"),
        (USUAL, [*TEAM, *USUAL["stories"], "Smash", "Team-Up"], "Pin fewer"),
        (USUAL | {"smash": 3}, [], "not legal"),
    ],
)
def test_a_search_that_cannot_start_says_why(deck, pins, words):
    with pytest.raises(ValueError, match=words):
        DeckSearch(GAME, deck, 1, pins)


@pytest.mark.parametrize("game_seconds", [0.002, 0.02, 0.1])
@pytest.mark.parametrize(("kind", "limit"), [(Rating, 9), (DeckSearch, 55)])
def test_the_clock_ends_a_trial_on_a_machine_of_any_speed(monkeypatch, kind, limit, game_seconds):
    monkeypatch.setattr("capetable.lab.deck_search.GAMES", 1500)
    monkeypatch.setattr(deck_trials, "time", type("Clock", (), {"monotonic": lambda: now}))
    now = 0.0
    trial = kind(GAME, USUAL, 1)
    while matches := trial.next_round():
        now += len(matches) * game_seconds
        trial.learn([Score("Zebro" not in match.deck["characters"], 0.0) for match in matches])
    assert now < limit
    assert trial.report()["games"] > min(1000, 6 / game_seconds)
    assert kind is Rating or trial.report()["after"]["games"] > 50


def test_a_rating_gives_each_rival_its_own_games():
    trial = Rating(GAME, USUAL, 1, games=300)
    while matches := trial.next_round():
        trial.learn([Score(match.rival in "BE", 0.0) for match in matches])
    report = trial.report()
    assert {rival: (row["games"], row["wins"]) for rival, row in report["by_deck"].items()} == {
        rival: (50, 50 * (rival in "BE")) for rival in "ABCDEF"
    }
    assert (report["overall"]["low"], report["overall"]["high"]) == pytest.approx((0.2824, 0.3885), abs=1e-4)


def test_real_games_are_repeatable_and_their_leads_agree_with_their_winners():
    matches = Rating(GAME, USUAL, 1, games=12).next_round()
    scores = play(GAME, matches)
    assert scores == play(GAME, matches)
    assert all(score.lead > 0 for score in scores if score.won)


def test_the_gains_interval_holds_the_true_value_as_often_as_it_claims():
    luck = random.Random(1)
    gains = [paired_gain([(luck.random() < 0.5, luck.random() < 0.6) for _ in range(60)]) for _ in range(1000)]
    assert 930 <= sum(gain["low"] <= 0.1 <= gain["high"] for gain in gains) <= 975


def test_the_regression_tells_apart_things_that_mostly_come_together():
    luck, regression = random.Random(1), Regression(dict.fromkeys("ab", (0.0, 1.0)) | {"unseen": (0.5, 0.2)}, 0.1)
    for at in range(500):
        a = luck.random() < 0.5
        b = a if at % 4 else not a
        regression.add({"a": a, "b": b}, 3 + 0.4 * a - 0.2 * b + luck.gauss(0, 0.1))
    regression.fit()
    assert regression.values == pytest.approx({"a": 0.4, "b": -0.2, "unseen": 0.5}, abs=0.03)
    assert regression.uncertainty("unseen") == pytest.approx(0.2)
