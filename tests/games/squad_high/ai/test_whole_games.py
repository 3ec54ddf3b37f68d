"""Whole games of Squad High between normal bots."""

from collections import Counter
from functools import cache

import pytest

import capetable
from capetable.games.squad_high.rules.knowledge import current_meetup

# Far more than any game takes.
MOST_MOVES = 5_000


@cache
def play(players, seed, level="normal", **options):
    """The finished game, and each remark with its seat, its turn and whether a Meetup was going on."""
    state = capetable.game("squad-high").new(players, seed, **options)
    bot = capetable.bot(level, state.game, seed)
    remarks = []
    for _ in range(MOST_MOVES):
        if state.outcome is not None:
            return state, remarks
        seat = state.waiting[0]
        view = state.view(seat)
        action = bot.choose(view)
        words = bot.remark(view, action)
        table = state.table
        turn, meeting = (table.day, table.time, table.step), current_meetup(table) is not None
        state.apply(seat, action, words)
        if words:
            remarks.append((seat, turn, meeting, words))
    pytest.fail("The game did not end.")


def wins(players, seeds, **options):
    return any(play(players, seed, **options)[0].outcome.winners for seed in range(seeds))


@pytest.mark.slow
@pytest.mark.parametrize("players", range(1, 9))
def test_a_team_wins_some_games(players):
    assert wins(players, 20)


def test_a_team_wins_some_games_of_group_chat():
    assert wins(2, 12, group_chat=True)


def test_a_random_team_does_not():
    assert not wins(2, 20, level="random")


@pytest.mark.parametrize("players", [1, 3, 4])
def test_a_game_ends_when_bots_sit_in_for_people(players):
    state, _ = play(players, 0, people=tuple(range(players)), multiverse=players == 3, free_choice=True)
    assert not {"looked-again", "asked-to-take", "asked-to-leave"} & {event[1] for event in state.record.events}


def test_a_bot_in_solo_has_nobody_to_tell_its_plans():
    assert play(1, 0)[1] == []


@pytest.mark.parametrize("players", [2, 4, 6])
def test_remarks_are_few_varied_and_name_no_trait(players):
    state, remarks = play(players, 0)
    assert remarks
    assert max(Counter(turn for _, turn, _, _ in remarks).values()) == 1
    assert max(Counter((seat, words) for seat, _, _, words in remarks).values()) <= 3
    assert not any(meeting for _, _, meeting, _ in remarks)
    components = state.game.components
    for *_, words in remarks:
        for task in components.tasks:
            words = words.replace(task.name, "")
        assert not any(trait.name in words for trait in components.traits)
