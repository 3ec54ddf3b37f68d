import pytest
from browser.staging import StagedTable


@pytest.fixture
def lay(server):
    """Puts a staged game on the server."""
    return lambda game: StagedTable(server, game)
