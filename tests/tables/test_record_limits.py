"""A game from a file and a game from play meet the same limits, and no cache grows with what it is sent."""

import gc
import json
import tracemalloc
from dataclasses import replace

import pytest
from recording import finished, record_of
from table_client import Table, problem, received

import capetable
from capetable.core.packs import Pack
from capetable.core.packs import limits as pack_limits
from capetable.core.replay import Replay
from capetable.tables import limits, memory, outgoing, play, record_limits, replays
from capetable.tables.record_files import read_record
from capetable.tables.record_limits import apply_limits
from capetable.tables.table import RefusedError, Seat, StoredTable

GAMES = ["smash-masters", "squad-high"]


def unfinished(name):
    return Replay(finished(name)).position(10)


def padded(name, moves=0, events=(), **parts):
    """A record in mid-game, with more moves at its start and more events at its end."""
    record = record_of(unfinished(name))
    more = {part: {**record[part], **values} for part, values in parts.items()}
    return {
        **record,
        "actions": [[0, 0, 0]] * moves + record["actions"],
        "events": [*record["events"], *events],
        **more,
    }


def send(client, record):
    return client.post("/api/page/records", content=json.dumps(record, separators=(",", ":")))


def table_of(state):
    seats = tuple(Seat("human", f"Person {seat}", f"token {seat}") for seat in range(state.players))
    return StoredTable("id", "code", "host", seats, state)


def move(table, say=None):
    seat = table.state.waiting[0]
    return apply_limits(table, play.move(table, seat, table.version, table.state.legal_actions(seat)[0], say))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("changes", "limit"),
    [
        pytest.param({"moves": 5000}, "moves, and the limit is 5,000", id="moves"),
        pytest.param({"events": [[-1, "said", 0, "x"]] * 20_000}, "events, and the limit is 20,000", id="events"),
        pytest.param({"events": [[-1, "said", 0, "x" * 501]]}, "the limit is 500", id="words"),
        pytest.param({"events": [[-1, "said", 0, "🦸" * 500]] * 170}, "events is 1,000 kB", id="many words"),
        pytest.param({"events": [[-1, "revealed", *[0] * 120_000]]}, "the limit is 120,000", id="values"),
        pytest.param({"snapshot": {"frames": [0] * 25_000}}, "snapshot is 50 kB", id="snapshot"),
        pytest.param({"options": {"people": [0] * 125_000}}, "options is 250 kB", id="options"),
    ],
)
def test_a_record_past_a_limit_is_refused(client, game, changes, limit):
    assert limit in problem(send(client, padded(game, **changes)), 422)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_game_that_reaches_the_limit_stops_and_its_record_opens(client, game):
    opened = send(client, padded(game, moves=record_limits.MOVES - 14)).json()["id"]
    request = {"step": record_limits.MOVES - 4, "seat": 0}
    made = client.post(f"/api/page/tables/{opened}/play-on", json=request).json()
    table = Table.found(client, made["id"], {0: made["token"]})
    table.done(0, "settings", "PATCH", pace="instant")
    with table.socket() as socket:
        socket.send(json.dumps({"token": made["token"]}))
        while not (seen := received(socket))["archived"]:
            if 0 in seen["waiting"]:
                table.post(0, seen["version"], seen["actions"][0]["id"])
    assert (seen["version"], seen["waiting"]) == (record_limits.MOVES, [])
    assert client.get(f"{table.page}/replay").json()["stopped"]
    assert send(client, client.get(f"{table.page}/record").json()).status_code == 201


def test_a_stopped_game_takes_no_move(monkeypatch):
    table = table_of(unfinished("smash-masters"))
    monkeypatch.setattr(record_limits, "EVENTS", len(table.state.record.events))
    stopped = move(table)
    assert (stopped.archived, stopped.state, stopped.due) == (True, table.state, None)
    with pytest.raises(RefusedError, match="stopped"):
        move(stopped)


def test_leaving_and_coming_back_cannot_end_the_others_game():
    table = table_of(capetable.game("squad-high").new(2, 1, people=[0, 1]))
    for away in [True, False] * record_limits.MAX_RETURNS + [True]:
        table = apply_limits(table, play.set_away(table, 0, away))
    with pytest.raises(RefusedError, match="100 times"):
        apply_limits(table, play.set_away(table, 0, False))
    assert 2 * (record_limits.MAX_RETURNS + 1) * 8 < record_limits.MOVES / 2


def test_words_cannot_end_the_others_game():
    state = unfinished("squad-high")
    state.record.events += [(-1, "said", state.waiting[0], "🦸" * 500)] * 33
    with pytest.raises(RefusedError, match="without them"):
        move(table_of(state), "🦸" * 500)
    assert not move(table_of(state)).archived


def test_the_largest_game_with_the_largest_pack_fits_in_a_record():
    pack = pack_limits.MAX_TEXT + pack_limits.MAX_PICTURE_BYTES * 4 // 3 + pack_limits.MAX_PICTURES * 200
    moves = record_limits.MOVES * len(f"[7,{2**31},{record_limits.EVENTS}],")
    names_and_seed = 10_000
    assert pack + moves + sum(record_limits.BYTES.values()) + names_and_seed < limits.RECORD_BYTES


def test_a_stored_game_with_longer_words_than_the_limit_plays_on():
    state = unfinished("squad-high")
    state.record.events.append((-1, "said", 0, "x" * 600))
    assert not move(table_of(state)).archived


def test_a_game_past_the_limits_can_still_be_printed():
    content = json.dumps(padded("squad-high", events=[[-1, "said", 0, "x" * 501]])).encode()
    assert read_record(content, any_length=True).state.log(0)[-1]["about"]["words"] == "x" * 501


def kept_by(make):
    """What `make` gives, and the bytes that stay allocated."""
    tracemalloc.start()
    try:
        made = make()
        gc.collect()
        return made, tracemalloc.get_traced_memory()[0]
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("name", GAMES)
def test_the_estimates_of_memory_are_about_right(name):
    usual, text = capetable.game(name), finished(name).to_json()
    usual.load(text)
    state, size = kept_by(lambda: usual.load(text))
    assert size < memory.of_state(state) < 3 * size
    game, size = kept_by(lambda: type(usual)(Pack(json.loads(usual.pack.text))))
    assert size < game.pack.memory < 3 * size


def test_the_caches_let_large_games_go():
    """Together these pass each cache's bytes, though they are few games and few events."""
    game = capetable.game("smash-masters")
    tables = []
    for number in range(14):
        state = game.new(2, number)
        state.record.events.append((-1, "said", 0, chr(65 + number) * 1_000_000))
        tables.append(replace(table_of(state), archived=True))
        outgoing.as_seen_by(tables[-1], 0)
        replays.replay_for(tables[-1])
    for table, kept in ((tables[0], False), (tables[-1], True)):
        state = table.state
        assert ((state,) in replays._replay_of.cache) == kept
        assert (((game.pack.digest, state.mode()), state.record.events[-1]) in outgoing._narrate.cache) == kept
