import pytest
from server.tables import client_of
from serving import Server


def _run(database):
    with Server(database) as server:
        yield server
        assert "Traceback" not in server.errors


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared, so a test may touch only its own tables."""
    yield from _run(tmp_path_factory.mktemp("server") / "games.sqlite3")


@pytest.fixture(scope="session")
def client(server):
    with client_of(server) as client:
        yield client


@pytest.fixture
def own_server(tmp_path):
    """One to kill, or whose database is to suffer."""
    yield from _run(tmp_path / "games.sqlite3")


@pytest.fixture
def own_client(own_server):
    with client_of(own_server) as client:
        yield client
