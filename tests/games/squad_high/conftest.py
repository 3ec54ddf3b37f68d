import pytest
from squad_table import stage


@pytest.fixture
def table():
    """Stages a position: see `squad_table.stage`."""
    return stage
