"""A bad request gets 422 and a message, never 500, and changes nothing."""

import json

from hypothesis import given, settings
from hypothesis import strategies as st
from table_client import GAME, Table, problem, sql

JSON = {"Content-Type": "application/json"}
HALF_A_PAIR = "\ud800"
UNREADABLE = [b"", b"{", b"null", b"[]", b"7", b'"text"', b"{}", b"\xff\xfe\xfd", b'{"name": "\xe9"}', b"[" * 50_000]
UNREADABLE += [b'{"action": %s}' % (b"9" * 5000), b'{"version": NaN, "action": Infinity}']


def send(client, path, body, headers=None):
    """Unlike httpx's own encoder, this lets any text through."""
    return client.post(path, content=json.dumps(body), headers={**JSON, **(headers or {})})


def test_a_body_that_is_no_json_object(client):
    table = Table(client, sit=False)
    table.sit("Ann")
    for path in ("/api/tables", f"{table.path}/seats", f"{table.path}/actions"):
        for body in UNREADABLE:
            for kind in ("application/json", "text/plain"):
                headers = {"Content-Type": kind, **table.headers(0)}
                assert problem(client.post(path, content=body, headers=headers), 422)


def test_a_bad_table_is_refused_with_what_is_wrong(server, client):
    deck = {"characters": ["Cat Lady"], "stories": []}
    bad = [
        ({"game": "smash-master"}, "Did you mean 'smash-masters'"),
        *(({"game": game}, "game") for game in ("", "../smash-masters", HALF_A_PAIR, None, 7, [GAME])),
        *(({"seats": ["human"] * count}, "players") for count in (0, 1, 9, 5000)),
        *(({"seats": ["human", kind]}, "seat") for kind in ("wizard", "", HALF_A_PAIR, None, 1, {})),
        *(({"seats": seats}, "seats") for seats in ("human", None, {"0": "human"})),
        *(({"pace": pace}, "pace") for pace in ("fast", None, 0)),
        *(({"options": options}, "options") for options in ([], "decks", None)),
        *(({"options": {name: 1}}, "option") for name in ("deck", "players", "self", "pack", "", HALF_A_PAIR)),
        *(({"options": {"seed": seed}}, "seed") for seed in ("7", 1.5, True, [], 10**400, float("nan"))),
        *(({"options": {"decks": decks}}, "decks") for decks in ("AB", [], ["A"], ["A"] * 3, {"A": 1, "B": 2}, 7)),
        *(({"options": {"decks": ["A", each]}}, "decks") for each in ("Z", "", HALF_A_PAIR, None, 1, [], {}, deck)),
        ({"options": {"decks": ["A", {**deck, "characters": [HALF_A_PAIR]}]}}, "decks"),
        ({"options": {"decks": ["A", {**deck, HALF_A_PAIR: 1}]}}, "decks"),
        ({"options": {"decks": ["A", {**deck, "smash": int("9" * 4300), "team_up": 5}]}}, "decks"),
        ({"colour": "red"}, "colour"),
        ({HALF_A_PAIR: 1}, ""),
    ]
    before = sql(server, "SELECT count(*) FROM tables")
    for change, word in bad:
        body = {"game": GAME, "seats": ["human", "normal"], **change}
        assert word in problem(send(client, "/api/tables", body), 422), ascii(change)[:200]
    assert sql(server, "SELECT count(*) FROM tables") == before


def test_a_bad_name_takes_no_seat(client):
    table = Table(client, sit=False)
    for name in ("", "  ", "x" * 41, "A\nB", "A\0B", "A\x85B", "A\u2028B", HALF_A_PAIR, None, 7, ["Ann"]):
        assert "name" in problem(send(client, f"{table.path}/seats", {"name": name}), 422)
    problem(send(client, f"{table.path}/seats", {"name": "Ann", "seat": 1}), 422)
    assert table.sit("x" * 40).json()["seat"] == 0


def test_a_bad_move_is_not_played(client):
    table = Table(client)
    action = table.seen(0)["actions"][0]["id"]
    before = table.answers()
    bad = [
        *({"version": version} for version in (-1, "0", 0.0, False, None, [0])),
        *({"action": each} for each in (str(action), float(action), True, None, [action], {"id": action})),
        *({"say": say} for say in ("x" * 501, HALF_A_PAIR, 7, [])),
        {"seat": 1},
    ]
    for change in bad:
        response = send(client, f"{table.path}/actions", {"version": 0, "action": action, **change}, table.headers(0))
        assert next(iter(change)) in problem(response, 422)
    for log_from in ("-1", "x", "1.5", "9" * 5000):
        assert "log_from" in problem(table.get(0, log_from=log_from), 422)
        path = f"{table.path}/actions?log_from={log_from}"
        problem(send(client, path, {"version": 0, "action": action}, table.headers(0)), 422)
    assert table.answers() == before


WORDS = st.sampled_from(["decks", "seed", "characters", "stories", "supers", "smash", "A", "Cat Lady", "human"])
TEXT = WORDS | st.text(st.characters(), max_size=8)
ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=8,
)


@settings(max_examples=60, derandomize=True, database=None, deadline=None)
@given(ANYTHING, st.sampled_from(["game", "seats", "options", "pace"]))
def test_anything_at_all_is_taken_or_refused(client, value, field):
    for change in ({field: value}, {"options": {"decks": ["A", value]}}):
        body = {"game": GAME, "seats": ["human", "human"], **change}
        assert send(client, "/api/tables", body).status_code in (201, 422)
