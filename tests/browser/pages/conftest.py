import pytest
from browser.tables import HostedTable


@pytest.fixture
def host(server):
    """Makes a `HostedTable`."""
    return lambda *args, **kwargs: HostedTable(server, *args, **kwargs)
