"""What every level keeps to, in every game, and how the search spends its budget."""

import math
import tomllib
from pathlib import Path

import pytest
from contract.playing import CASES, moments
from smash_table import FIRST_EDITION, stage, write_pack

import capetable
from capetable.bots import search
from capetable.core.dice import seeded

SMASH = FIRST_EDITION


def decisions(case, count):
    found = [state for state in moments(case) if state.outcome is None]
    return case.rng("levels").sample(found, min(count, len(found)))


def play(game, levels, seed, playouts=24, **options):
    state = game.new(len(levels), seed, **options)
    bots = [capetable.bot(level, game, seed, playouts=playouts) for level in levels]
    while state.outcome is None:
        seat = state.waiting[0]
        state.apply(seat, bots[seat].choose(state.view(seat)))
    return state


def mid_game():
    return stage(hands=[["Smash", "Smash", "Team-Up", "Retcon!"]], whole=True).state.view(0)


def worst_rated(view):
    return min(view.actions, key=lambda action: SMASH.evaluator.handicap(view, action))


@pytest.mark.parametrize("level", ["easy", "hard"])
@pytest.mark.parametrize("case", CASES, ids=str)
def test_a_move_is_legal_and_follows_from_the_view_and_the_seed_alone(case, level):
    for state in decisions(case, 3):
        seat = state.waiting[0]
        before = state.to_json()
        twin = case.profile.change_secrets(state, seat, case.rng("secrets"))
        moves = {capetable.bot(level, case.game, 5, playouts=8).choose(each.view(seat)) for each in (state, twin)}
        assert len(moves) == 1
        assert moves <= set(state.legal_actions(seat))
        assert state.to_json() == before


@pytest.mark.slow
@pytest.mark.parametrize("players", [2, 5])
def test_mixed_levels_finish_a_game_and_repeat_it(players):
    levels = (["hard", "easy", "normal", "easy"] * 2)[:players]
    assert play(SMASH, levels, players).to_json() == play(SMASH, levels, players).to_json()


def test_easy_lies_between_random_and_normal():
    def wins(rival):
        games = [play(SMASH, ["easy", rival][:: 1 - seed % 2 * 2], seed // 2) for seed in range(40)]
        return sum(state.outcome.winners == [seed % 2] for seed, state in enumerate(games))

    assert wins("random") >= 32
    assert wins("normal") <= 16


def test_hard_takes_a_win():
    game = stage(teams=[None, ["Seagal"]], stacks=[None, []], hands=[["Gone parking!", "Smash", "Smash"]], whole=True)
    view = game.state.view(0)
    assert view.describe(capetable.bot("hard", SMASH, 1, playouts=64).choose(view)) == "Play Gone parking!"


@pytest.mark.slow
def test_hard_plays_with_a_pack_that_it_has_never_seen(tmp_path):
    text = (Path(__file__).parents[1] / "games/smash_masters/cards/vocabulary.toml").read_text(encoding="utf-8")
    game = capetable.game("smash-masters", pack=write_pack(tmp_path, text))
    names = {kind: [card["name"] for card in tomllib.loads(text)[kind]] for kind in ("character", "story")}
    deck = {"characters": names["character"][:6], "stories": names["story"], "supers": [], "smash": 20, "team_up": 5}
    deck["stories"] += [card.name for card in game.cards if card.kind == "story"][: 15 - len(deck["stories"])]
    games = [play(game, ["hard", "random"], seed, 100, decks=[deck, deck]) for seed in range(6)]
    assert [state.outcome.winners for state in games] == [[0]] * 6
    # Against a shorter search, luck gives the random bot about one game in 200.
    games = [play(game, ["hard", "random"], seed, decks=[deck, deck]) for seed in range(20)]
    assert sum(state.outcome.winners == [0] for state in games) >= 19


def test_the_chances_of_all_seats_add_up_to_one():
    state = SMASH.new(4, 1)
    bot = capetable.bot("normal", SMASH, 1)
    while state.outcome is None:
        if SMASH.evaluator.clock(state) >= 0:
            assert sum(SMASH.evaluator.chance(state, seat) for seat in range(4)) == pytest.approx(1)
        state.apply(state.waiting[0], bot.choose(state.view(state.waiting[0])))
    assert [seat for seat in range(4) if SMASH.evaluator.chance(state, seat) == 1] == state.outcome.winners


@pytest.mark.parametrize("playouts", [1, 20, 100])
def test_a_search_keeps_to_its_playouts(playouts):
    view = mid_game()
    # The move that is asked about is never pruned, so the search cannot end early with one move left.
    thinking = search.Search(SMASH, view, seeded(1), also=worst_rated(view))
    thinking.run(playouts, math.inf)
    assert len(thinking.running) > 1
    assert playouts - len(thinking.running) < thinking.playouts <= playouts


def test_a_search_narrows_to_its_leaders_and_the_move_that_it_was_asked_about():
    view = mid_game()
    worst = worst_rated(view)
    thinking = search.Search(SMASH, view, seeded(1), also=worst)
    best = thinking.run(60, math.inf)
    rounds = {candidate.action: len(candidate.results) for candidate in thinking.candidates}
    assert rounds[best.action] == rounds[worst] > 60 / len(rounds) > min(rounds.values())


def search_at_a_second_a_playout(monkeypatch, seconds):
    thinking = search.Search(SMASH, mid_game(), seeded(1))
    monkeypatch.setattr(search.time, "perf_counter", lambda: thinking.playouts)
    thinking.run(10**9, seconds)
    return thinking


@pytest.mark.parametrize("seconds", [1, 3, 40, 41, 42])
def test_a_search_starts_no_playout_after_its_time_and_counts_only_whole_rounds(monkeypatch, seconds):
    thinking = search_at_a_second_a_playout(monkeypatch, seconds)
    assert thinking.playouts == seconds
    assert len({len(candidate.results) for candidate in thinking.running}) == 1


def test_a_search_with_no_time_for_a_round_takes_the_best_rated_move(monkeypatch):
    thinking = search_at_a_second_a_playout(monkeypatch, 2)
    assert thinking.best() is thinking.candidates[0]
    assert thinking.best().results == []


@pytest.mark.parametrize(
    "budget", [{"think": 0}, {"think": math.nan}, {"think": "1"}, {"playouts": 0}, {"playouts": 1.5}], ids=str
)
def test_a_bad_budget_is_named(budget):
    with pytest.raises(ValueError, match=next(iter(budget))):
        capetable.bot("hard", SMASH, **budget)
