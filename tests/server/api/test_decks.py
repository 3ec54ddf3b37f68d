"""The deck builder's routes, and custom decks at a table."""

import asyncio
import json
import os
from contextlib import aclosing, closing

import pytest
from deck_lists import BUILDER, DECK, GAME, PLAIN, TEAM
from serving import TIMEOUT
from table_client import problem, received
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from capetable.lab.deck_trials import Rating
from capetable.server.workers import deck_trials
from capetable.server.workers.deck_trials import DeckTrials
from capetable.server.workers.pool import WorkerPool
from capetable.tables import limits
from capetable.tables.jobs import Priority
from capetable.tables.table import RefusedError

QUERY = {"game": GAME.name}


def post(client, route, params=QUERY, **body):
    return client.post(f"/api/page/decks/{route}", params=params, **body)


def trial_socket(client):
    address = f"{client.server.url.replace('http', 'ws')}/api/page/decks/trial?game={GAME.name}"
    return connect(address, proxy=None, open_timeout=TIMEOUT)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="It needs a named pipe.")
def test_a_deck_that_arrives_as_a_string_never_opens_a_file(client, tmp_path):
    """Reading the pipe would hang the server, and reading the file would seat its deck."""
    (tmp_path / "deck.txt").write_text("\n".join(PLAIN), encoding="utf-8")
    os.mkfifo(tmp_path / "pipe")
    table = {"game": GAME.name, "seats": ["human", "human"]}
    made = client.post("/api/tables", json=table).json()
    host = {"Authorization": f"Bearer {made['host_token']}"}
    client.post(f"/api/page/tables/{made['id']}/seats", headers=host).raise_for_status()
    seat = f"/api/page/tables/{made['id']}/seats/2"
    client.patch(seat, json={"kind": "normal"}, headers=host).raise_for_status()
    state = GAME.new(2, seed=1)
    state.concede(0)
    record = json.loads(state.to_json())
    for name in (str(tmp_path / each) for each in ("deck.txt", "pipe", "none")):
        record["options"]["decks"][0] = name
        for answer in (
            client.post("/api/tables", json={**table, "options": {"decks": [name, "A"]}}),
            client.post(f"/api/tables/{made['id']}/seats", json={"name": "Sam", "deck": name}),
            client.patch(seat, json={"deck": name}, headers=host),
            client.post("/api/page/records", json=record),
        ):
            # The same words whether or not the file is there.
            assert problem(answer, 422).endswith("The presorted decks are A, B, C, D, E, F.")


def test_a_draft_is_checked_and_exported_whatever_state_it_is_in(client):
    draft = {"characters": ["zebro", "nobody"], "supers": [], "stories": [], "smash": 20, "team_up": 5}
    verdict = post(client, "check", json={"name": "<b>Mine", "deck": draft}).json()
    assert [message[:28] for message in verdict["problems"]] == [
        "There is no Character called",
        "The deck has 1 Character, bu",
        "The deck has 25 cards beside",
    ]
    assert "Zebro’s Super" in verdict["tips"][0]["message"]
    assert BUILDER.read(verdict["text"])["name"] == "<b>Mine"
    assert "stories" in problem(post(client, "check", json={"deck": {"characters": []}}), 422)
    assert "Nobody brings" in problem(post(client, "check", {"game": "squad-high"}, json={"deck": DECK}), 422)
    assert "pack" in problem(post(client, "check", {**QUERY, "pack": "0" * 64}, json={"deck": DECK}), 422)


def test_a_list_is_read_from_its_bytes_up_to_the_limit(client):
    padded = "\n".join([*PLAIN, *["# " + "[" * 80] * 3000])
    assert post(client, "read", content=padded.encode("utf-16")).json()["deck"] == DECK
    assert "1 MB" in post(client, "read", content=b"x" * limits.LIST_BYTES).json()["problems"][0]["message"]
    assert "too large" in problem(post(client, "read", content=b"x" * (limits.LIST_BYTES + 1)), 413)


def test_a_search_streams_its_progress_and_keeps_the_pins(client):
    with trial_socket(client) as socket:
        socket.send(json.dumps({"task": "improve", "deck": DECK, "pins": TEAM}))
        first, second = received(socket), received(socket)
    assert (first["games"], first["stage"]) == (0, "searching")
    assert second["games"] > 0
    assert 0 < second["progress"] < 1
    assert second["deck"]["characters"] == TEAM


@pytest.mark.parametrize(
    ("order", "words"),
    [
        ({"task": "rate", "deck": DECK | {"smash": 1}}, "not legal"),
        ({"task": "rate", "deck": "A"}, "deck"),
        (7, "object"),
    ],
)
def test_a_bad_order_closes_the_socket_with_its_reason(client, order, words):
    with trial_socket(client) as socket:
        socket.send(json.dumps(order))
        with pytest.raises(ConnectionClosed) as closed:
            received(socket)
    assert closed.value.rcvd.code == 4422
    assert words in closed.value.rcvd.reason


def test_trials_wait_behind_tables_stop_when_left_and_refuse_a_crowd(monkeypatch):
    monkeypatch.setattr(deck_trials, "MAX_RUNNING", 1)
    spent = []

    async def main(pool):
        office = DeckTrials(pool)

        async def follow(games):
            reports = office.follow(lambda: Rating(GAME, DECK, 1, games, TIMEOUT), lambda: spent.append(games))
            async with aclosing(reports):
                return [report async for report in reports]

        endless = asyncio.create_task(follow(10**6))
        while not pool.demand(Priority.BACKGROUND):
            await asyncio.sleep(0.005)
        with pytest.raises(RefusedError, match="too busy"):
            await follow(12)
        async with pool.reserve(Priority.MOVE, GAME), pool.reserve(Priority.HINT, GAME):
            assert not endless.done()
        endless.cancel()
        await asyncio.wait([endless])
        await asyncio.sleep(0)
        assert (office.running, pool.demand(Priority.BACKGROUND)) == (0, 0)
        last = (await follow(12))[-1]
        assert (last["complete"], last["games"], spent) == (True, 12, [10**6, 12])

    async def run():
        with closing(WorkerPool(2)) as pool:
            await asyncio.wait_for(main(pool), TIMEOUT)

    asyncio.run(run())
