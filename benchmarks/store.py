"""Whether long games and many games slow a server down: `python benchmarks/store.py`.

The cases take turns within one run, since a machine's speed drifts.
"""

import argparse
import asyncio
import json
import random
import statistics
import tempfile
import time
from collections.abc import Awaitable
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from hosting import Connection, serving

import capetable
from capetable.server.storage.database import open_database
from capetable.server.storage.store import Store
from capetable.tables import tokens
from capetable.tables.table import Seat, StoredTable

TOKENS = [f"token {seat}" for seat in range(4)]
SEATS = tuple(Seat("human", "Player", tokens.hashed(token)) for token in TOKENS)
LISTED = 20
ROUNDS = 5


def table_of(state: capetable.State) -> StoredTable:
    version = len(state.record.actions)
    return StoredTable(tokens.new_table_id(), tokens.new_code(), "", SEATS, state, version=version)


def positions(name: str, seed: int) -> list[capetable.State]:
    """Every position of a game between `normal` bots."""
    state = capetable.game(name).new(len(SEATS), seed)
    bot = capetable.bot("normal", state.game, seed)
    found = []
    while state.outcome is None:
        found.append(state.clone())
        state.apply(state.waiting[0], bot.choose(state.view(state.waiting[0])))
    return [*found, state]


async def timed(call: Awaitable[object]) -> float:
    began = time.perf_counter()
    await call
    return time.perf_counter() - began


def early_and_late(folder: Path, name: str) -> None:
    """The same moves from the same positions: once with no history behind them, once with a long one."""
    game = max((positions(name, seed) for seed in range(ROUNDS)), key=len)
    history = game[-1].record
    plans = []
    with closing(Store(open_database(str(folder / f"{name}.db")))) as store:
        for at in random.Random(1).sample(range(len(SEATS), len(game) - 1), 100):
            for late in (False, True):
                state = game[at].clone()
                state.record.actions[:] = history.actions if late else []
                state.record.events[:] = history.events if late else []
                store.add(table := table_of(state))
                plans.append((late, table, history.actions[at]))

    async def measure(connection: Connection) -> dict[bool, list[float]]:
        times: dict[bool, list[float]] = {False: [], True: []}
        for late, table, (seat, action, _) in plans:
            seen = await connection.call("GET", f"/api/tables/{table.id}", token=TOKENS[seat])
            path = f"/api/tables/{table.id}/actions?log_from={len(seen['log'])}"
            body = {"version": table.version, "action": action}
            times[late].append(await timed(connection.send("POST", path, body, TOKENS[seat])))
        connection.close()
        return times

    with serving(str(folder / f"{name}.db")) as server:
        early, late_ms = (
            statistics.median(each) * 1e3 for each in asyncio.run(measure(Connection(server.port))).values()
        )
    print(f"{name}: a move takes {early:.2f} ms as the first, and {late_ms:.2f} ms after {len(history.actions)} others")


def fill(database: Path, count: int) -> list[str]:
    """Games of both kinds with all their moves: a tenth in mid-play, the rest finished."""
    games = [positions(name, 1) for name in ("smash-masters", "squad-high")]
    samples = [table_of(game[-1]) for game in games] * 9 + [table_of(game[len(game) // 2]) for game in games]
    ids = [tokens.new_table_id() for _ in range(count)]
    with closing(Store(open_database(str(database)))) as store:
        for number, table_id in enumerate(ids):
            # Its id is its host's token too.
            table = replace(samples[number % len(samples)], id=table_id, code=tokens.new_code())
            store.add(replace(table, host_token_hash=tokens.hashed(table_id)))
    return ids


def few_and_many(folder: Path, many: int) -> None:
    ids = {count: fill(folder / f"{count}.db", count) for count in (LISTED, many)}
    starts: dict[int, list[float]] = {count: [] for count in ids}
    lists: dict[int, list[float]] = {count: [] for count in ids}

    async def list_tables(connection: Connection, count: int) -> None:
        player = json.loads(await connection.send("POST", "/api/players", {"name": "Player"}))["token"]
        claims = [{"id": table_id, "tokens": [table_id]} for table_id in random.sample(ids[count], LISTED)]
        await connection.send("POST", "/api/page/me/tokens", {"tables": claims}, player)
        for _ in range(20):
            lists[count].append(await timed(connection.send("GET", "/api/page/listings", token=player)))
        connection.close()

    for _ in range(ROUNDS):
        for count in ids:
            with serving(str(folder / f"{count}.db")) as server:
                starts[count].append(server.seconds_to_start)
                asyncio.run(list_tables(Connection(server.port), count))
    for count in ids:
        start, listing = statistics.median(starts[count]), statistics.median(lists[count]) * 1e3
        size = (folder / f"{count}.db").stat().st_size / 1e6
        print(f"{count:,} games ({size:,.0f} MB): starts in {start:.2f} s, and lists {LISTED} in {listing:.1f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        for name in ("smash-masters", "squad-high"):
            early_and_late(Path(folder), name)
        few_and_many(Path(folder), options.games)


if __name__ == "__main__":
    main()
