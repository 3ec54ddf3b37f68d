import pytest
from browser.tables import HostedTable, SeatWithBots, find_smash_state, smash_decks


@pytest.fixture
def new_game(join_bots):
    """Takes the first seat at a new game against bots."""
    return lambda players=2, seed=1, **more: join_bots(
        "smash-masters", players, seed, decks=smash_decks(players, seed), **more
    )


@pytest.fixture
def find_position(server):
    """Gives the first seat of a game against bots, at a `wanted` decision, and the table as that seat sees it."""

    def find(wanted, players=2):
        seat = SeatWithBots(HostedTable.stored(server, find_smash_state(wanted, players, people=[0]), people=[0]))
        return seat, seat.table()

    return find
