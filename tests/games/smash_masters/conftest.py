import pytest
from smash_table import sample_game, stage


@pytest.fixture
def table():
    """Stages a position: see `smash_table.stage`."""
    return stage


@pytest.fixture
def sample():
    """Stages a position with the sample cards. The first seat holds `hand`, and the second `rival_hand`."""

    def staged(*hand, rival_hand=(), reactions=False, **position):
        return stage(game=sample_game(reactions), hands=[hand, rival_hand], **position)

    return staged
