"""Hints and reviews, in plain Python."""

import copy
import pickle
import random
from functools import cache

import pytest
from contract.playing import CASES, moments
from smash_table import FIRST_EDITION

import capetable
from capetable.bots import review as reviews
from capetable.bots.coach import hint
from capetable.bots.review import Estimate, Reviewer, review
from capetable.core.events import plain
from capetable.core.lesson import steps
from capetable.core.replay import Replay
from capetable.tables.hints import hint_job

SOME_CASES = [case for case in CASES if case.number == 0][::3]
LITTLE = 0.02


def decisions(case, most=3):
    states = [state for state in moments(case) if state.outcome is None]
    return [(state, state.waiting[0]) for state in case.rng("coach").sample(states, min(most, len(states)))]


@pytest.mark.parametrize("case", SOME_CASES, ids=str)
def test_a_hint_is_a_legal_move_and_other_secrets_change_nothing_in_it(case):
    for state, seat in decisions(case):
        view = state.view(seat)
        given = hint(case.game, view, LITTLE)
        assert given["picks"] == view.moves()[view.actions.index(given["action"])]["picks"]
        assert plain(given["label"]) == view.describe_in_full(given["action"])
        assert plain(given["reason"]) == view.reason(given["action"])
        assert 0 <= given["chance"] <= 1
        twin = case.profile.change_secrets(state, seat, case.rng("secrets"))
        assert hint(case.game, twin.view(seat), LITTLE) == given


@pytest.mark.parametrize("case", SOME_CASES, ids=str)
def test_an_errand_holds_no_secret_and_gives_the_hint_that_its_view_would(case):
    for state, seat in decisions(case):
        view = state.view(seat).for_people()
        job = hint_job(case.game, view, LITTLE)
        twin = case.profile.change_secrets(state, seat, case.rng("secrets"))
        assert hint_job(case.game, twin.view(seat).for_people(), LITTLE).keywords == job.keywords
        assert pickle.loads(pickle.dumps(job))(case.game) == hint(case.game, view, LITTLE)


def asked_for_a_forgotten_trait():
    game = capetable.game("squad-high")
    state, bot = game.new(1, 1, people=[0]), capetable.bot("normal", game, 1)
    while "Trust your memory" not in (view := state.view(0)).for_people().reason(action := bot.choose(view)):
        state.apply(0, action)
    return state, action


def test_without_a_notebook_a_hint_gives_back_no_trait():
    state, right = asked_for_a_forgotten_trait()
    game = state.game
    assert hint(game, state.view(0), LITTLE)["action"] == right
    given = hint_job(game, state.view(0).for_people(), LITTLE)(game)
    assert "only a guess" in plain(given["reason"])
    # The same table, where this player has seen other traits.
    twins = [game.sample(state.view(0).for_people(), seed) for seed in range(6)]
    assert len({twin.view(0) for twin in twins}) > 2
    for twin in twins:
        assert hint_job(game, twin.view(0).for_people(), LITTLE)(game) == given


@pytest.mark.parametrize("effort", [0, -1, float("nan"), "lots"])
def test_a_bad_effort_is_named(effort):
    game = FIRST_EDITION
    with pytest.raises(ValueError, match="effort must be"):
        hint(game, game.new(2, 1).view(0), effort)


@cache
def with_a_blunder():
    """Sound play, but that the first seat retires a Character on its first turn. Gives the game and that step."""
    game = FIRST_EDITION
    state, bot, blunder = game.new(2, 4), capetable.bot("normal", game, 2), None
    while state.outcome is None and len(state.record.actions) < 24:
        seat = state.waiting[0]
        view = state.view(seat)
        retiring = [move["id"] for move in view.moves() if move["label"].startswith("Retire")]
        if seat == 0 and blunder is None and retiring:
            blunder = len(state.record.actions)
            state.apply(seat, retiring[0])
        else:
            state.apply(seat, bot.choose(view))
    state.concede(0)
    return state, blunder


@pytest.mark.slow
def test_a_review_finds_the_blunder_and_says_what_was_better():
    state, blunder = with_a_blunder()
    found = review(state, 0, 0.3)
    worst = found["mistakes"][0]
    assert (worst["step"], plain(worst["played"])[:6]) == (blunder, "Retire")
    assert worst["better"]["action"] in Replay(state).position(blunder).legal_actions(0)
    assert worst["better"]["chance"] - worst["chance"] > 3 * worst["error"]
    steps = [point["step"] for point in found["points"]]
    assert steps == sorted(set(steps))
    assert (found["progress"], found["points"][-1]) == (1, {"step": found["last"], "chance": 0})


def test_a_review_is_the_same_in_any_order_and_its_progress_never_falls():
    state, _ = with_a_blunder()
    reviewer, rng, progress = Reviewer(Replay(state), 0, 0.1), random.Random(1), []
    while questions := reviewer.questions():
        progress.append(reviewer.report()["progress"])
        question = rng.choice(questions)
        reviewer.learn(question, reviews.evaluate(state.game, reviewer.view(question.step), question))
    assert progress == sorted(progress)
    assert progress[-1] < 1
    assert reviewer.report() == review(state, 0, 0.1)


def mistakes_when(gap):
    """If every rival move is better by `gap`, and each finding is as noisy as a real one."""
    state, _ = with_a_blunder()
    found, fresh = [], Reviewer(Replay(state), 0)
    fresh.view = cache(fresh.view)
    for seed in range(40):
        reviewer, rng = copy.copy(fresh), random.Random(seed)
        reviewer._estimates = {}
        while questions := reviewer.questions():
            for question in questions:
                others = [action for action in reviewer.view(question.step).actions if action != question.played]
                estimate = Estimate(others[0], 0.4, rng.gauss(gap, 0.03), 0.03) if others else None
                reviewer.learn(question, estimate or Estimate(question.played, 0.4, 0.0, 0.0))
        found.append(reviewer.report()["mistakes"])
    return found


def test_noise_is_not_called_a_mistake_and_the_dearest_three_are():
    assert sum(map(len, mistakes_when(0.0))) <= 2
    for mistakes in mistakes_when(0.1):
        costs = [each["better"]["chance"] - each["chance"] for each in mistakes]
        assert len(costs) == 3
        assert costs == pytest.approx(sorted(costs, reverse=True), abs=0.002)


def test_a_record_that_cannot_be_played_again_has_only_its_end():
    state = with_a_blunder()[0].clone()
    state.record.seed = None
    found = review(state, 1)
    assert (found["rebuilt"], found["choices"], found["mistakes"]) == (0, 0, [])
    assert found["points"] == [{"step": found["last"], "chance": 1}]


def test_a_review_finds_no_fault_with_what_the_guide_dictated():
    game = FIRST_EDITION
    state = game.new(2, game.lesson.seed, **game.lesson.options)
    for step in steps(game)[:-1]:
        state.apply(step.seat, step.action)
    reviewer = Reviewer(Replay(state), 0)
    while questions := reviewer.questions():
        for question in questions:
            reviewer.learn(question, Estimate(question.played + 1, 0.1, 0.8, 0.01))
    found = reviewer.report()
    assert (found["progress"], found["choices"], found["mistakes"]) == (1, 0, [])
    assert len(found["points"]) > 5


def review_that_doubts_every_move(state, seat):
    """The hints are real, and every other finding says that the move played was far worse than another."""
    reviewer = Reviewer(Replay(state), seat, LITTLE)
    while questions := reviewer.questions():
        for question in questions:
            view = reviewer.view(question.step)
            other = next((action for action in view.actions if action != question.played), question.played)
            real = question.kind == "hint"
            reviewer.learn(
                question, reviews.evaluate(state.game, view, question) if real else Estimate(other, 0.1, 0.8, 0.01)
            )
    return [mistake["step"] for mistake in reviewer.report()["mistakes"]]


@pytest.mark.slow
@pytest.mark.parametrize("name", ["smash-masters", "squad-high"])
def test_a_review_never_faults_a_hint_even_one_given_before_another_seat_chose(name, monkeypatch):
    # What matters is that a review repeats a hint's search, however long that is.
    monkeypatch.setattr("capetable.bots.coach.PLAYOUTS", 96)
    monkeypatch.setattr("capetable.bots.coach.LEAST_ROUNDS", 8)
    game = capetable.game(name)
    state = game.new(2, 3)
    earlier = state.view(0).for_people()
    given = hint(game, earlier)["action"]
    state.apply(1, state.legal_actions(1)[0])
    # A review asks for hints at its own effort too.
    views = (earlier, state.view(0).for_people())
    hinted = {hint(game, view, effort)["action"] for view in views for effort in (1.0, LITTLE)}
    unhinted = next(action for action in state.legal_actions(0) if action not in hinted)
    for action, mistakes in ((given, []), (unhinted, [1])):
        played = state.clone()
        played.apply(0, action)
        played.concede(0)
        assert review_that_doubts_every_move(game.load(played.to_json()), 0) == mistakes


def test_a_review_names_a_seat_that_is_not_there():
    with pytest.raises(ValueError, match="no seat 2"):
        review(with_a_blunder()[0], 2)
