"""How the tests are shared among the workers of ./check, and in what order."""

import gc
import os
import signal
from collections import Counter
from pathlib import Path

import pytest
from serving import Server

HERE = Path(__file__).parent
# The long groups come first, so that no worker is left alone with one at the end. The server's tests often wait, which
# leaves a core to the compiler.
RUN_FIRST = [
    "wheel",
    "postgresql",
    "server",
    "tables",
    "players",
    "browser",
    "packaging",
    "third_game",
    "replays",
    "cli",
    "contract",
]
# Folders whose files share something slow: a server, or seeded games.
GROUPED_BY_FOLDER = {"server", "tables", "players", "contract"}
# Under --quick, a test that takes a seeded `case` gets one in this many of them.
QUICK_CASES = 7


@pytest.fixture(scope="session")
def postgres():
    # Imported late, since the wheel's tests run without psycopg.
    from postgres import Postgres

    with Postgres() as postgres:
        yield postgres


@pytest.fixture(scope="session")
def reused(postgres):
    """Emptied for each test, since a database is hundreds of files to make and to delete."""
    from databases import PostgresDatabase

    return PostgresDatabase(postgres.new_database())


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    """An empty one, of each kind in turn."""
    from databases import SQLiteDatabase

    if request.param == "sqlite":
        return SQLiteDatabase(tmp_path / "games.sqlite3")
    database = request.getfixturevalue("reused")
    others = "pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"
    database.sql(f"SELECT pg_terminate_backend(pid) FROM {others}; DROP SCHEMA public CASCADE; CREATE SCHEMA public")
    return database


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
    with server.client() as client:
        yield client


@pytest.fixture
def own_server(tmp_path):
    """A server for one test alone, which may kill it or damage its database."""
    yield from _run(tmp_path / "games.sqlite3")


@pytest.fixture
def own_client(own_server):
    with own_server.client() as client:
        yield client


@pytest.fixture(autouse=True)
def unchanged_environment():
    """Starting a worker sets a variable for the whole process, which must not reach later tests' subprocesses."""
    before = os.environ.copy()
    yield
    for name in os.environ.keys() - before.keys():
        del os.environ[name]


@pytest.fixture(scope="session")
def soak(pytestconfig):
    """True under --all, where a test may repeat itself many more times."""
    return pytestconfig.getoption("all")


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="Add the soak tests, which repeat what others check once.")
    parser.addoption("--quick", action="store_true", help="Leave out slow, browser, wheel and PostgreSQL tests.")


def pytest_ignore_collect(collection_path, config):
    return True if config.getoption("quick") and collection_path in (HERE / "browser", HERE / "packaging") else None


def parameters(item):
    return item.callspec.params if hasattr(item, "callspec") else {}


def needs_postgresql(item):
    return "postgres" in item.fixturenames or parameters(item).get("database") == "postgresql"


def is_left_out(item, cases_seen):
    if item.get_closest_marker("soak") or getattr(parameters(item).get("case"), "is_soak", False):
        return not item.config.getoption("all")
    if not item.config.getoption("quick"):
        return False
    if item.get_closest_marker("slow"):
        return True
    if "case" in parameters(item):
        # Counted apart for each value of the other parameters, so that every one of those is still tried.
        key = item.function, repr(parameters(item) | {"case": None})
        cases_seen[key] += 1
        return cases_seen[key] % QUICK_CASES != 1
    return needs_postgresql(item)


def pytest_configure():
    # A shell's `&` has Ctrl-C ignored, and so would the commands that the tests press it on.
    if signal.getsignal(signal.SIGINT) is signal.SIG_IGN:
        signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.hookimpl(wrapper=True)
def pytest_xdist_auto_num_workers():
    """One more than the cores, since some worker is usually waiting for a server or an install."""
    return (yield) + 1


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    """A file's tests share a worker, and so its fixtures, unless they name an xdist_group of their own."""
    seen = Counter()
    kept, left_out = [], []
    for item in items:
        (left_out if is_left_out(item, seen) else kept).append(item)
    config.hook.pytest_deselected(items=left_out)
    ranks = {}
    for item in kept:
        path = item.path.relative_to(HERE)
        kind = path.parts[0]
        if group := item.get_closest_marker("xdist_group"):
            kind = group.args[0] if group.args[0] in RUN_FIRST else kind
        elif needs_postgresql(item):
            item.add_marker(pytest.mark.xdist_group(kind := "postgresql"))
        else:
            item.add_marker(pytest.mark.xdist_group((path.parent if kind in GROUPED_BY_FOLDER else path).as_posix()))
        ranks[item] = RUN_FIRST.index(kind) if kind in RUN_FIRST else len(RUN_FIRST)
    items[:] = sorted(kept, key=ranks.get)


def pytest_collection_finish():
    # What has been imported stays to the end, so the collector need not go through it again and again.
    gc.freeze()
    gc.set_threshold(20_000)
