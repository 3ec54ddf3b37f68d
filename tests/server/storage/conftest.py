import pytest
from databases import PostgresDatabase, SQLiteDatabase


@pytest.fixture(scope="session")
def reused(postgres):
    """Emptied for each test, since a database is hundreds of files to make and to delete."""
    return PostgresDatabase(postgres.new_database())


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    """An empty one, of each kind in turn."""
    if request.param == "sqlite":
        return SQLiteDatabase(tmp_path / "games.sqlite3")
    database = request.getfixturevalue("reused")
    others = "pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"
    database.sql(f"SELECT pg_terminate_backend(pid) FROM {others}; DROP SCHEMA public CASCADE; CREATE SCHEMA public")
    return database
