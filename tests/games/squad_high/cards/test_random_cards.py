"""Packs of random cards keep the contract of every game. RANDOM_PACKS=100 hunts for longer."""

import os
from functools import cache
from types import SimpleNamespace

import pytest
from contract import (
    test_concede_and_undo,
    test_copies,
    test_losing_moves,
    test_play,
    test_refusals,
    test_samples,
    test_secrecy,
)
from contract.playing import Case, played
from contract.profiles import squad_high
from squad_random_cards import random_pack

from capetable.adapters import arrays
from capetable.core.packs import Pack
from capetable.games.squad_high.game import SquadHigh

PACKS = int(os.environ.get("RANDOM_PACKS", "0"))
SETUPS = ["2-players", "solo", "3-multiverse", "4-free-choice", "3-notebook"]
CHECKS = [
    test_play.test_a_waiting_seat_always_has_a_legal_action,
    test_play.test_each_move_has_words_and_picks_of_its_own,
    test_play.test_no_card_appears_or_vanishes,
    test_play.test_a_view_is_json_of_the_declared_shape,
    test_play.test_every_event_is_a_sentence,
    test_samples.test_a_sample_fits_its_view_at_every_decision,
    test_secrecy.test_other_secrets_look_the_same,
    test_secrecy.test_other_secrets_leave_the_same_log,
]
SLOW_CHECKS = [
    test_play.test_many_more_random_games_end,
    test_play.test_every_legal_action_can_be_played,
    test_copies.test_a_clone_is_independent,
    test_samples.test_a_sample_is_a_whole_game,
    test_secrecy.test_a_move_goes_the_same_way_until_it_reveals_something,
    test_losing_moves.test_a_move_that_is_sure_to_lose_says_so_and_no_other_does,
    test_refusals.test_a_refused_move_changes_nothing,
    test_concede_and_undo.test_a_move_that_can_be_taken_back_taught_its_player_nothing,
]


@cache
def game_of(seed):
    return SquadHigh(Pack(random_pack(seed)))


class RandomCase(Case):
    """A case whose pack is random. Its `number` is negative, so that it shares no game with the contract's own."""

    @property
    def game(self):
        return game_of(self.number)

    @property
    def profile(self):
        return SimpleNamespace(**vars(squad_high) | {"GOALS": {self.setup: ("day",)}})


def cases(quick, soak):
    for seed in range(PACKS or soak):
        case = RandomCase("squad-high", SETUPS[seed % len(SETUPS)], -1 - seed)
        yield pytest.param(case, id=str(seed), marks=[pytest.mark.soak] * (seed >= quick and not PACKS))


@pytest.mark.slow
@pytest.mark.parametrize("case", list(cases(2, 20)))
def test_random_cards_keep_the_contract(case):
    for check in CHECKS:
        check(case)
    for state, seat, action in played(case)[0]:
        assert squad_high.state_of(squad_high.save_of(state), state.game).snapshot() == state.snapshot()
        view = state.view(seat)
        assert view.reason(action)
        assert view.controls()["status"]
        assert arrays.encode(view).action_features.any(axis=1).sum() == len(view.actions)
    for card in case.game.catalogue()["cards"].values():
        assert "{" not in card["text"]
        assert all(text for _, text in case.game.printed_card(card).paragraphs)


@pytest.mark.slow
@pytest.mark.parametrize("case", list(cases(1, 10)))
def test_random_cards_keep_the_rest_of_the_contract_and_bots_finish_with_them(case):
    for check in SLOW_CHECKS:
        check(case)
    for level in ("normal", "easy", "hard"):
        test_play.test_every_game_between_any_bots_ends(case, level)
