import pytest
from browser.tables import HostedTable, find_smash_state


@pytest.fixture
def find_position(server):
    """Gives a table of two people at a `wanted` decision of Smash Masters, and what the deciding seat sees of it."""

    def find(wanted):
        state = find_smash_state(wanted, players=2, people=[0, 1])
        hosted = HostedTable.stored(server, state, people=[0, 1])
        return hosted, hosted.table(state.waiting[0])

    return find
