"""The report of a finished game, and the deck to try next."""

import re

import pytest
from recording import finished

import capetable
from capetable.core.events import plain
from capetable.core.replay import Replay

GAME = capetable.game("smash-masters")


def told(state):
    return {each["title"]: plain(each["phrases"]) for each in GAME.match_report(state)["highlights"]}


@pytest.mark.parametrize(("players", "seed"), [(2, 1), (2, 2), (2, 3), (3, 3), (4, 3)])
def test_after_the_turning_point_the_winner_is_always_ahead(players, seed):
    state = finished("smash-masters", players, seed)
    [winner] = state.outcome.winners
    found = re.fullmatch(r"Turn (\d+)\. .+ put Player (\d) ahead for good, .+", told(state)["Turning point"])
    assert int(found[2]) == winner + 1
    replay = Replay(state)
    tables = [replay.position(step).table for step in range(replay.last + 1)]
    ahead = [
        (table.turn_number, all(table.board.remaining(winner) > table.board.remaining(seat) for seat in rivals))
        for table in tables
        if (rivals := set(range(players)) - {winner})
    ]
    assert all(leads for turn, leads in ahead if turn > int(found[1]))
    # One move can span the end of a turn and the start of the next.
    assert not all(leads for turn, leads in ahead if turn >= int(found[1]) - 1)


def test_the_character_of_the_match_did_most():
    state = GAME.new(2, 1)
    state.concede(1)
    first, second = (GAME.deck(name).characters[0] for name in "AB")
    state.record.events[:] = [
        (-1, "won-battle", 0, first, 6, second),
        (-1, "won-battle", 6, second, 0, first),
        (-1, "won-battle", 7, second, 0, first),
        (-1, "used-power", 6, second),
    ]
    card = GAME.cards[second]
    assert told(state) == {
        "Character of the match": f"Player 2’s {card.name} won 2 battles and used {card.power_name} once."
    }


@pytest.mark.parametrize(("decks", "after"), [("AB", "CB"), ("FC", "AC"), ("CABDEF", "DABDEF")])
def test_the_next_deck_is_one_that_nobody_had_if_possible(decks, after):
    assert GAME.next_step(GAME.new(len(decks), 1, decks=list(decks)), 0).options == {"decks": list(after)}
