"""The long-lived parts of one running server, put together. Routes reach everything through this."""

import asyncio
import secrets
from collections.abc import Sequence
from functools import partial

from capetable.bots.levels import THINK
from capetable.core.game import Game
from capetable.players.access import Access
from capetable.players.clubs.rounds import Rounds
from capetable.players.daily import DailyDeals
from capetable.players.notifier import Notifier
from capetable.players.profiles import Profiles
from capetable.players.progress import Attempts
from capetable.players.shared_deals import SharedDeals
from capetable.players.store import Player
from capetable.server import metrics
from capetable.server.api.schemas import NewTable
from capetable.server.push.keys import new_server_key
from capetable.server.push.sender import Sender
from capetable.server.storage.capacity import Capacity
from capetable.server.storage.clubs import Clubs
from capetable.server.storage.documents import Documents
from capetable.server.storage.history import History
from capetable.server.storage.notice_queue import NoticeQueue
from capetable.server.storage.pack_cache import PackCache
from capetable.server.storage.players import Players
from capetable.server.storage.store import Store
from capetable.server.storage.tries import Tries
from capetable.server.storage.writer import Writer
from capetable.server.workers.deck_trials import DeckTrials
from capetable.server.workers.guests import GuestBots
from capetable.server.workers.pool import WorkerPool
from capetable.server.workers.print_job import Printer
from capetable.server.workers.reviews import Reviews
from capetable.tables import lobby
from capetable.tables.jobs import Priority
from capetable.tables.limits import Client, RateLimiter
from capetable.tables.peers import Peers
from capetable.tables.registry import Registry
from capetable.tables.table import HUMAN, SETTINGS, RefusedError, StoredTable


class Services:
    def __init__(
        self,
        store: Store,
        limiter: RateLimiter,
        think: float = THINK,
        packs: Sequence[Game] = (),
        push_services: Sequence[str] = (),
        address: str | None = None,
        keep_days: int | None = None,
        guests: GuestBots | None = None,
    ) -> None:
        """`think` is the seconds that a hard bot has for a move. A review's effort is in proportion."""
        self.limits = limiter
        self.writer = Writer(store)
        self.peers = _peers(self.writer, limiter)
        self.packs = PackCache(self.writer, self.peers, limiter, packs)
        self.capacity = Capacity(self.writer, keep_days)
        self._upkeep = asyncio.create_task(self.capacity.keep_up())
        self.workers = WorkerPool(guests=guests)
        self.guests = self.workers.guests
        self.reviews = Reviews(self.workers, think / THINK)
        self.deck_trials = DeckTrials(self.workers)
        self.printer = Printer()
        self.registry = Registry(self.writer, self.peers, self.workers, limiter, self._check_room, think)
        self.players = Players(self.writer)
        self.documents = Documents(self.writer)
        self.history = History(self.writer)
        self.tries = Tries(self.writer)
        deal_secret = store.server_value("deal secret", secrets.token_hex)
        self.daily = DailyDeals(self.tries, self.players, self.registry, deal_secret)
        self.shared_deals = SharedDeals(self.tries, self.players, self.registry, deal_secret)
        self.attempts = Attempts(self.history, self.players, self.registry)
        self.clubs = Clubs(self.writer)
        self.rounds = Rounds(self.clubs, self.players, self.registry, self.packs.game_for)
        self.access = Access(self.players, {"daily": self.daily.check_may_watch, "club": self.rounds.check_may_watch})
        self.profiles = Profiles(self.players, limiter, self.registry.recheck)
        self.notice_queue = NoticeQueue(self.writer)
        self.sender = Sender(store.server_value("push key", new_server_key), push_services, address)
        self.notifier = Notifier(self.notice_queue, self.sender, self.registry)
        # A browser gives one host's cookies to all its ports, so each database names its own.
        self.cookie_name = store.server_value("cookie", lambda: f"capetable-{secrets.token_hex(6)}")
        metrics.TABLES.set_function(lambda: len(self.registry))
        metrics.SOCKETS.set_function(lambda: limiter.open_sockets)
        metrics.DATABASE_UP.set_function(lambda: self.registry.coordinator.is_connected)
        metrics.WORKERS.set(self.workers.size)
        for kind in Priority:
            metrics.WORKER_JOBS.labels(kind.name.lower()).set_function(partial(self.workers.demand, kind))

    async def create_table(self, client: Client, request: NewTable) -> tuple[StoredTable, str]:
        """A new table, and its host's token."""
        options = dict(request.options)
        seed = options.pop("seed", None)
        game = await self.packs.game_for(request.game, request.pack)
        seats = lobby.new_seats(request.seats, guests=self.guests.names(game.name))
        if seed is not None and request.seats.count(HUMAN) > 1:
            raise RefusedError(
                422, "A table with two or more people takes no seed: whoever set it would know the cards."
            )
        state = lobby.deal(game, seats, options, seed)
        settings = request.model_dump(include=set(SETTINGS))
        return await self.registry.create(client, state, seats, practice=() if seed is None else ("seed",), **settings)

    async def hold(self, player: Player | None, token_hash: str) -> None:
        """Keeps a new seat or host's place in the caller's profile, if they have one."""
        if player is not None:
            await self.players.hold(player.id, [token_hash])

    async def _check_room(self, client: Client, game: Game) -> None:
        await self.capacity.check()
        await self.packs.check_storable(client, game)

    async def drain(self) -> None:
        """Once the last request has been answered: hands this server's bots and timers to the others."""
        self.registry.close()
        await self.registry.coordinator.leave()

    def close(self) -> None:
        self._upkeep.cancel()
        self.notifier.close()
        self.sender.close()
        self.registry.close()
        self.reviews.close()
        self.packs.close()
        self.workers.close()
        self.printer.close()
        self.writer.close()


def _peers(writer: Writer, limiter: RateLimiter) -> Peers:
    if not writer.store.is_postgresql:
        # Any lease is left from this server's own last run.
        writer.store.release(None)
        return Peers()
    # Imported late, since it needs an extra.
    from capetable.server.storage.peers import PostgresPeers

    peers = PostgresPeers(writer)
    limiter.shared = peers.change_allowance
    return peers
