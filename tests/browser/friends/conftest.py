import pytest
from browser.friends.hosting import HostedTable


@pytest.fixture
def host(server):
    """Makes a `HostedTable`."""
    return lambda *args, **kwargs: HostedTable(server, *args, **kwargs)
