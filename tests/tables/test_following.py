"""A server follows another's moves from the news alone, and wakes a crowd of spectators only so often."""

import asyncio
from contextlib import ExitStack
from dataclasses import replace

import pytest
from server.storage.test_store import new_table

from capetable.tables import room
from capetable.tables.live import LiveTable
from capetable.tables.peers import PlainMove, change_news, repeated
from capetable.tables.room import Attendee, Room


def plain_move(table):
    seat = table.waiting[0]
    move = PlainMove(seat, table.version, table.state.legal_actions(seat)[0], by_person=True)
    return replace(move.make(table), stamp=table.stamp + 1), move


@pytest.mark.parametrize("game", ["smash-masters", "squad-high"])
def test_a_move_is_repeated_whatever_the_order_of_the_snapshots_keys_but_not_if_it_ends_elsewhere(game):
    table = new_table(game)
    after, move = plain_move(table)
    vars(after)["snapshot"] = dict(reversed(after.snapshot.items()))
    assert repeated(table, change_news(after, move).detail).state.to_json() == after.state.to_json()
    vars(after)["snapshot"] = table.snapshot
    assert repeated(table, change_news(after, move).detail) is None


def test_news_that_overtakes_the_servers_own_commit_needs_no_read():
    class SlowStore:
        committing, committed = asyncio.Event(), asyncio.Event()

        async def save(self, before, after, move):
            self.committing.set()
            await self.committed.wait()

    async def run():
        live = LiveTable(new_table(), store := SlowStore())
        ours, move = plain_move(live.stored)
        detail = change_news(*plain_move(ours)).detail
        changing = asyncio.create_task(live.change(move.make))
        await store.committing.wait()
        assert not live.hear_of_change(detail)
        store.committed.set()
        assert await live.hear_in_turn(detail)
        assert ((await changing).version, live.stored.version, live.is_stale) == (1, 2, False)

    asyncio.run(run())


def test_a_crowd_waits_for_a_second_change_and_a_player_does_not(monkeypatch):
    monkeypatch.setattr(room, "CROWD", 2)

    async def run():
        here = Room(new_table(), lambda: None)
        with ExitStack() as stack:
            player, *crowd = watchers = [stack.enter_context(here.watch(Attendee(each))) for each in ("a", None, None)]
            for expected in ([True, True, True], [True, False, False]):
                here.wake()
                assert [each.changed.is_set() for each in watchers] == expected
                for each in watchers:
                    each.changed.clear()
            await asyncio.wait_for(crowd[0].changed.wait(), 30)
            assert [each.changed.is_set() for each in (player, *crowd)] == [False, True, True]

    asyncio.run(run())
