import pytest
from postgres import Postgres
from store.databases import PostgresDatabase, SQLiteDatabase


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as postgres:
        yield postgres


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    """An empty one, of each kind in turn."""
    if request.param == "sqlite":
        return SQLiteDatabase(tmp_path / "games.sqlite3")
    return PostgresDatabase(request.getfixturevalue("postgres").new_database())
