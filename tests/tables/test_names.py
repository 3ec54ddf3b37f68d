"""A reader can tell every name at a table from the others, from the bots' and from the table's own words."""

import pytest
from table_client import Table, problem

LIKE_ANN = ["Ann", "ann", " ANN ", "Ann\u200b", "A\u00adnn", "A\u200ann", "Ann\ufe0f", "\u0410nn", "\u0391NN"]
LIKE_ANN += ["\uff21nn", "\U0001d400nn", "Ann\u3164", "Ann.", "(Ann)"]
BLANK = ["\u200b", "\u3164", "\u2800\u2800", "\u2060 \ufeff", "\u0301", "\U000e0041", "\u115f\u1160"]


@pytest.fixture(scope="module")
def table(client):
    table = Table(client, ["human"] * 8, sit=False)
    for name in ("Ann", "Zoë", "Bill", "Ian"):
        assert table.sit(name).status_code == 201
    return table


@pytest.mark.parametrize("name", [*LIKE_ANN, "Zoe\u0308", "BiII", "Bi11", "lan"], ids=ascii)
def test_a_name_like_another_at_the_table_is_refused(table, name):
    assert "in use" in problem(table.sit(name), 409)


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        *((name, "nothing") for name in BLANK),
        *(
            (name, "bot’s name")
            for name in ("Dynamo", "gizmo", "So1der", "S0lder", "Gizmo (bot)", "normal bot", "Riv\u200det")
        ),
        *((name, "its own sentences") for name in ("You", "y\u043eu", "the host", "Y0u", "you.")),
        ("\u202ennA", "direction"),
    ],
    ids=ascii,
)
def test_a_name_that_could_mislead_at_any_table_is_refused(table, name, reason):
    assert reason in problem(table.sit(name), 422)


@pytest.mark.parametrize(
    "names",
    [
        ["Ann", "Anna", "Ann B", "Zoe", "Zoë", "Ian", "Lan", "Young"],
        ["Player 1", "Player 2", "李明", "李朋", "مهدی\u200cپور", "👩\u200d🚀", "❤\ufe0f", "Наташа"],
    ],
)
def test_names_that_differ_are_kept_as_typed(client, names):
    table = Table(client, ["human"] * 8, sit=False)
    for name in names:
        assert table.sit(name).status_code == 201, name
    assert [player["name"] for player in table.seen()["players"]] == names
