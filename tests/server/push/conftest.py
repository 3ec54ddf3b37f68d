import pytest
from notifying import notifying


@pytest.fixture
def host(tmp_path, caplog):
    with notifying(tmp_path / "games.sqlite3") as server:
        yield server
    assert not [record for record in caplog.get_records("call") if record.levelname == "ERROR"]
