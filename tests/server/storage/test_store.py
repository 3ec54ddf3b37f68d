"""What goes into the store comes out again, from either kind of database."""

import json
import random
from contextlib import closing
from dataclasses import fields, replace

import pytest

import capetable
from capetable.core.packs import Pack
from capetable.games import GAMES
from capetable.server.storage.database import open_database
from capetable.server.storage.leases import LEASE_SECONDS
from capetable.server.storage.store import Store
from capetable.tables import lobby, play, tokens
from capetable.tables.store import DamagedError, OutOfDateError, StoreError
from capetable.tables.table import Seat, StoredTable, now

ODD = "🦸🏽‍♀️ O'Neil \"Zoë\" \\u0000 %s :name ?'); DROP TABLE seats; -- 英雄"


@pytest.fixture
def store(database):
    with closing(Store(open_database(database.where, serving=True))) as store:
        yield store


def new_table(game="smash-masters", names=("Ann", "Max"), bots=0, **more):
    seats = [Seat("human", name, name and tokens.hashed(name)) for name in names] + lobby.new_seats(["normal"] * bots)
    # The largest seed that the server ever draws.
    state = lobby.deal(capetable.game(game), seats, {}, 2**128 - 1)
    more = {"started": all(names), **more}
    return StoredTable(tokens.new_table_id(), tokens.new_code(), tokens.hashed("host"), tuple(seats), state, **more)


def added(store, *arguments, **options):
    table = new_table(*arguments, **options)
    store.add(table)
    return table


def saved(store, before, after):
    after = replace(after, stamp=before.stamp + 1)
    store.save_all([(before, after)])
    return after


def moved(table, choose=min, say=None):
    seat = table.waiting[0]
    return play.move(table, seat, table.version, choose(table.state.legal_actions(seat)), say)


def whole(table):
    """All of a table, in a form that compares."""
    return {each.name: getattr(table, each.name) for each in fields(table)} | {
        "state": json.loads(table.state.to_json()),
        "earlier": json.loads(json.dumps(table.earlier)),
        "fresh_from": [table.oldest_valid_version(seat) for seat in range(len(table.seats))],
    }


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_with_undos_comes_back_as_it_stood(store, game):
    table, rng = added(store, game), random.Random(1)
    while table.state.outcome is None:
        table = saved(store, table, moved(table, rng.choice))
        seat = table.state.record.actions[-1][0]
        if play.can_undo(table, seat) and table.undos < 3:
            assert whole(store.load(table.id)) == whole(table)
            table = saved(store, table, play.undo(store.load(table.id), seat, table.version))
            assert whole(store.load(table.id)) == whole(table)
    assert table.undos
    assert whole(store.load(table.id)) == whole(table)


@pytest.mark.parametrize("game", GAMES)
def test_a_game_that_has_begun_is_added_with_its_moves(store, game):
    table = new_table(game, archived=True)
    state = moved(moved(moved(replace(table, archived=False)))).state
    table = replace(table, state=state, version=3).with_message("chat", 0, "Hello")
    store.add(table)
    assert whole(store.load(table.id)) == whole(table)


def test_every_change_to_a_table_is_kept(store):
    table = added(store, names=("Ann", None, None))
    for change in (
        lobby.add_seat,
        lambda table: lobby.sit(table, "Max", tokens.hashed("Max"), True, "C"),
        lambda table: lobby.remove_seat(table, 3),
        lambda table: replace(table, pace="instant", timer=14 * 24 * 3600, rematch="next", since=2**33, updated=2**33),
        lambda table: table.with_seat(1, ready=False, take_hits="always", missed=1),
        lambda table: lobby.arrive(table, table, 1),
        lambda table: lobby.fill(table, "random"),
        lambda table: moved(moved(moved(table))),
        lambda table: play.set_away(table, 0, True),
        lambda table: play.concede(table, 1, True),
    ):
        table = saved(store, table, change(table))
        assert whole(store.load(table.id)) == whole(table)


def test_odd_text_stays_as_it_is(store):
    table = added(store, "squad-high", names=(ODD, "Max"))
    table = saved(store, table, table.with_message("chat", 0, f"{ODD}\r\n\t"))
    rng = random.Random(1)
    while "DROP TABLE" not in json.dumps(table.state.record.events[-20:]):
        view = table.state.view(table.waiting[0])
        rated = sorted(zip(view.rate_actions(), [rng.random() for _ in view.actions], view.actions, strict=True))
        table = saved(store, table, moved(table, lambda _, best=rated[-1][2]: best, ODD))
    assert whole(store.load(table.id)) == whole(table)
    assert store.list_tables([table.id])[0].seats[0].name == ODD


@pytest.mark.parametrize("unknown", ["nothing", "", ODD, "a\0b", "\ud800"], ids=ascii)
def test_what_is_not_there_is_not_found(store, unknown):
    table = added(store)
    assert [each.id for each in store.list_tables([unknown, table.id])] == [table.id]
    assert (store.load("nothing"), store.find("NOCODE"), store.list_tables([])) == (None, None, [])


def test_only_the_latest_messages_are_kept(store, database):
    table = added(store)
    for turn in range(3):
        after = table
        for number in range(90):
            after = after.with_message("chat", number % 2, f"{turn} {number}")
        table = saved(store, table, after)
    assert store.load(table.id).messages == table.messages
    assert database.sql("SELECT count(*), max(number) FROM messages") == [(200, 270)]


def test_a_change_to_an_earlier_state_is_refused(store, database):
    table = added(store)
    saved(store, table, moved(table))
    before = database.contents()
    with pytest.raises(OutOfDateError):
        saved(store, table, moved(table, max))
    assert database.contents() == before


def test_deleting_takes_one_table_and_all_its_rows(store, database):
    kept = added(store)
    before = database.contents()
    table = added(store)
    table = saved(store, table, moved(table).with_message("chat", 0, "Bye"))
    store.delete(table.id)
    assert database.contents() == before
    assert (store.find(table.code), store.find(kept.code)) == (None, kept.id)
    with pytest.raises(OutOfDateError):
        saved(store, table, moved(table))


def test_a_pack_is_kept_once_and_goes_with_its_last_table(store):
    standard = added(store).state.game
    own = standard.with_pack(Pack(standard.pack.data | {"name": "Mine"}))
    tables = [replace(new_table(), state=own.new(2, seed=1)) for _ in range(2)]
    for table in tables:
        store.add(table)
    assert store.packs.size() == len(standard.pack.text) + len(own.pack.text)
    store.delete(tables[0].id)
    assert (store.packs.has(own.pack.digest), store.packs.text(own.pack.digest)) == (True, own.pack.text)
    store.delete(tables[1].id)
    assert (store.packs.has(own.pack.digest), store.packs.text(own.pack.digest)) == (False, None)
    assert store.packs.size() == len(standard.pack.text)


def test_briefs_say_how_tables_stand(store):
    waiting, playing, over = added(store, names=("Ann", None)), added(store), added(store)
    playing, over = saved(store, playing, moved(playing)), saved(store, over, play.concede(over, 0, True))
    added(store)
    listed = store.list_tables([waiting.id, playing.id, over.id])
    assert {each.id: (each.seats, each.version, each.status, each.damaged) for each in listed} == {
        waiting.id: (waiting.seats, 0, {"waiting": [], "outcome": None}, False),
        playing.id: (playing.seats, 1, {"waiting": [1], "outcome": None}, False),
        over.id: (over.seats, 1, {"waiting": [], "outcome": over.state.outcome._asdict()}, False),
    }


def test_a_table_is_due_when_a_bot_or_its_timer_is(store):
    bot, timed = added(store, bots=1, since=100), added(store, timer=60, since=100)
    added(store, since=100)
    added(store, names=(None,), bots=1, timer=60, since=100)
    assert [store.claim(by) for by in (99, 159, 160, 160)] == [[], [bot.id], [timed.id], []]
    saved(store, timed, play.concede(timed, 0, True))
    store.release([bot.id, timed.id])
    assert store.claim(2**40) == [bot.id]


def test_a_lease_goes_with_a_move_and_ends_unless_it_is_renewed(store, monkeypatch):
    renewed, moved_on, chatted = (added(store, timer=60, since=100) for _ in range(3))
    saved(store, moved_on, moved(moved_on, min))
    saved(store, chatted, chatted.with_message("chat", 0, "Hello"))
    assert set(store.claim(2**40)) == {renewed.id, chatted.id}
    later = now() + LEASE_SECONDS
    monkeypatch.setattr("capetable.server.storage.leases.now", lambda: later - 1)
    assert store.claim(0, [renewed.id]) == []
    monkeypatch.setattr("capetable.server.storage.leases.now", lambda: later)
    assert set(store.claim(2**40)) == {moved_on.id, chatted.id}


def test_a_damaged_table_is_set_aside_until_it_is_mended(store, database):
    table, other = added(store, bots=1), added(store, bots=1)
    database.sql(f"UPDATE tables SET game = 'chess' WHERE id = '{table.id}'")
    with pytest.raises(DamagedError):
        store.load(table.id)
    assert (store.claim(1), store.list_tables([table.id])[0].damaged) == ([other.id], True)
    assert whole(store.load(other.id)) == whole(other)
    database.sql("UPDATE tables SET game = 'smash-masters'")
    assert whole(store.load(table.id)) == whole(table)
    assert store.claim(1) == [table.id]


@pytest.mark.parametrize(
    ("call", "steps"),
    [
        ("add", "INSERT packs, INSERT tables, INSERT seats, INSERT moves, INSERT messages"),
        ("save", "UPDATE tables, DELETE seats, INSERT seats, INSERT moves, INSERT messages"),
        ("undo", "UPDATE tables, DELETE moves, INSERT messages"),
        ("delete", "DELETE messages, DELETE moves, DELETE seats, DELETE tables"),
    ],
)
def test_a_failed_write_leaves_nothing_half_done(store, database, call, steps):
    table, rng = new_table("squad-high").with_message("chat", 0, "Hello"), random.Random(1)
    while not table.earlier:
        table = moved(table, rng.choice)
    if call != "add":
        store.add(table)
    write = {
        "add": lambda: store.add(table),
        "save": lambda: saved(store, table, play.set_away(moved(table), 1, True)),
        "undo": lambda: saved(store, table, play.undo(table, table.state.record.actions[-1][0], table.version)),
        "delete": lambda: store.delete(table.id),
    }[call]
    before = database.contents()
    for step in steps.split(", "):
        database.fail_on(*step.split())
        with pytest.raises(StoreError, match=r"^The database failed \(disk is full\)\."):
            write()
        database.stop_failing()
        assert database.contents() == before
    write()
    assert database.contents() != before
