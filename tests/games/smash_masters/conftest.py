import pytest
from smash_table import stage


@pytest.fixture
def table():
    """Stages a position: see `smash_table.stage`."""
    return stage
