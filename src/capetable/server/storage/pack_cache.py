"""Packs by their digests: the server's own, those sent lately, and those of stored tables.

A pack that is sent stays in memory, until newer ones push it out. It reaches the disk only with a table, or
with a link to a deck.
"""

import asyncio
import json
import re
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Final, TypeVar

from cachetools import LRUCache

from capetable import games
from capetable.core.game import Game
from capetable.core.packs import Pack
from capetable.server.storage.writer import Writer
from capetable.tables import limits
from capetable.tables.limits import Client, RateLimiter
from capetable.tables.packs import first_edition_game, standard_game
from capetable.tables.peers import Peers
from capetable.tables.table import RefusedError

T = TypeVar("T")

DIGEST: Final = re.compile(r"[0-9a-f]{64}")
NO_PACK: Final = "This server does not have that pack. Send it again."
NO_ROOM_TO_SHARE: Final = (
    "This server has no room for another link’s pack. Send the deck as text, and the pack as a file, instead."
)
# The most jobs that may wait for the thread, each with a body in memory.
MAX_QUEUED: Final = 8


class PackCache:
    def __init__(self, writer: Writer, peers: Peers, limiter: RateLimiter, offered: Sequence[Game] = ()) -> None:
        # Every server offers the first editions, so that decks which were built for them can still be played with them.
        earlier = [game for game in map(first_edition_game, games.GAMES) if game.pack != game.standard_pack()]
        self.offered = {game.pack.digest: game for game in (*offered, *earlier)}
        self._writer = writer
        self._peers = peers
        self._limits = limiter
        self._recent = LRUCache[str, Game](limits.PACK_CACHE_BYTES, lambda game: game.pack.memory)
        self._loading: dict[str, asyncio.Task[Game | None]] = {}
        self._thread = ThreadPoolExecutor(1, "packs")
        self._jobs = 0
        self._sharing = asyncio.Lock()

    async def in_thread(self, work: Callable[[], T]) -> T:
        """Runs work on a pack, which is too slow for the event loop."""
        if self._jobs >= MAX_QUEUED:
            raise RefusedError(503, "The server is busy with other packs. Try again in a moment.")
        self._jobs += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)
        finally:
            self._jobs -= 1

    async def put(self, game: Game) -> None:
        """For a pack that has been sent."""
        self._recent[game.pack.digest] = game
        await self._peers.offer_pack(game.pack)

    async def game_for(self, name: str, pack: str | None) -> Game:
        """The game with the pack that has this digest, or with its standard pack. Refuses an unknown one with 422."""
        try:
            game = standard_game(name)
        except ValueError as error:
            raise RefusedError(422, str(error)) from None
        if pack is None or pack == game.pack.digest:
            return game
        found = await self.find(pack)
        if found is None:
            raise RefusedError(422, f"pack: {NO_PACK}")
        if found.name != name:
            raise RefusedError(422, f"pack: it is for {found.title}, not {game.title}.")
        return found

    async def find(self, digest: str) -> Game | None:
        if digest in self.offered:
            return self.offered[digest]
        if digest in self._recent:
            return self._recent[digest]
        if not DIGEST.fullmatch(digest):
            return None
        # A page asks for all of a pack's pictures together, and it is read once for them all.
        if digest not in self._loading:
            self._loading[digest] = asyncio.create_task(self._load(digest))
        return await asyncio.shield(self._loading[digest])

    async def check_storable(self, client: Client, game: Game) -> None:
        """Refuses, unless this client may have the game's pack stored."""
        pack, store = game.pack, self._writer.store
        if pack == standard_game(game.name).pack or pack.digest in self.offered:
            return
        if await self._writer.run(store.packs.has, pack.digest):
            return
        if not client.is_local and await self._writer.run(store.packs.size) + len(pack.text) > limits.STORED_BYTES:
            raise RefusedError(507, "This server has no room for another pack. Play with one that it has.")
        await self._limits.spend_shared(limits.STORED_PACKS, client)

    async def share(self, client: Client, game: Game) -> None:
        """Stores a pack for a deck link. Such packs are never removed, so they have room apart from those of tables."""
        pack, store = game.pack, self._writer.store
        # One at a time, so that requests that come together cannot each take the last of the room.
        async with self._sharing:
            if await self._writer.run(store.packs.is_shared, pack.digest):
                return
            size = await self._writer.run(store.packs.size, True) + len(pack.text)
            if size > limits.SHARED_BYTES and not client.is_local:
                raise RefusedError(507, NO_ROOM_TO_SHARE)
            await self._limits.spend_shared(limits.STORED_PACKS, client)
            await self._writer.run(store.packs.share, pack)

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    async def _load(self, digest: str) -> Game | None:
        try:
            body = await self._writer.run(self._writer.store.packs.text, digest)
            game = None if body is None else await self.in_thread(lambda: _game_from(body))
        finally:
            del self._loading[digest]
        if game is not None:
            self._recent[digest] = game
        return game


def _game_from(body: str) -> Game | None:
    try:
        data = json.loads(body)
        return games.GAMES[data["game"]].with_pack(Pack(data))
    except (ValueError, LookupError, TypeError, RecursionError):
        return None
