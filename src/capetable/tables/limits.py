"""Limits on each client's request rates and sizes, and on the server's memory. docs/limits.md lists them.

The operator may `change` any of them at start-up, so read each as `limits.NAME`.
"""

import ipaddress
import math
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache, partial
from typing import NamedTuple

from cachetools import TLRUCache

from capetable.tables.table import RefusedError

BODY_BYTES = 64 * 1024
# A little over a deck list's own limit, so that its reader can say what is wrong.
LIST_BYTES = 1024 * 1024
RECORD_BYTES = 4 * 1024 * 1024
# A pack with its pictures, and a pack without them, which the card editor sends at each change.
PACK_BYTES = 16 * 1024 * 1024
DRAFT_BYTES = 1024 * 1024
# How many packs may be uploading at once: from one client, and from all.
CLIENT_UPLOADS = 2
UPLOADS = 8
# Recent packs in memory; tables' packs in the database; and the packs of deck links in the database.
PACK_CACHE_BYTES = 96 * 1024 * 1024
STORED_BYTES = 512 * 1024 * 1024
SHARED_BYTES = 128 * 1024 * 1024
# The packs that have been sent lately, where several servers share a database.
SENT_BYTES = 128 * 1024 * 1024
# Tables in memory: all of them, and the idle ones. A large table, or one with its own pack, may use only half of all.
TABLES_BYTES = 256 * 1024 * 1024
IDLE_TABLES_BYTES = 48 * 1024 * 1024
LARGE_TABLE_BYTES = 1024 * 1024
# The caches.
REPLAYS_BYTES = 48 * 1024 * 1024
REVIEWS_BYTES = 48 * 1024 * 1024
# For each open table.
TABLE_JSON_BYTES = 64 * 1024
EVENTS_BYTES = 16 * 1024 * 1024
# A profile's quota: its settings, decks, packs and pictures, and its seats and host's places.
PROFILE_BYTES = 256 * 1024 * 1024
DOCUMENTS = 20_000
DOCUMENT_BYTES = 2 * 1024 * 1024
PICTURE_BYTES = 4 * 1024 * 1024
HOLDINGS = 200_000
# Past this, the device that has gone longest unused is signed out.
DEVICES = 100
# The devices of one profile that take notices, and the characters in the address that each takes them at.
SUBSCRIPTIONS = 20
ENDPOINT_LENGTH = 2048
# The documents of all profiles together.
ALL_PROFILES_BYTES = 4 * 1024 * 1024 * 1024
# Past this size of the database, or with less than this free on an SQLite file's disk, nothing new is begun.
STORAGE_BYTES = 20 * 1024 * 1024 * 1024
FREE_DISK_BYTES = 256 * 1024 * 1024
# The clubs that one player organises or is in; a club's members; and its roster, which keeps those who have gone.
CLUBS = 50
CLUB_MEMBERS = 100
CLUB_ROSTER = 2000
BODY_SECONDS = 60
NESTING = 16
SOCKETS = 600
# Programs on the server's own machine, such as bots and benchmarks, get this many times as much.
LOCAL_FACTOR = 100


class Rate(NamedTuple):
    """A client may make `burst` requests at once, and the allowance refills evenly over `seconds`."""

    burst: int
    seconds: int
    what: str


# One client may be a school, where 200 pupils share an address.
REQUESTS = Rate(4000, 10, "requests")
TABLES = Rate(1000, 3600, "new tables")
WRONG_CODES = Rate(100, 300, "wrong codes")
PLAYERS = Rate(600, 3600, "new profiles")
GUESSES = Rate(30, 900, "wrong codes for a profile")
LINKS = Rate(600, 3600, "links and codes")
SAVES = Rate(4000, 120, "saved changes")
EXPORTS = Rate(10, 3600, "exports")
COACHING = Rate(600, 120, "hints")
REVIEWS = Rate(200, 600, "reviews")
DECK_CHECKS = Rate(3000, 60, "changes to a deck")
DECK_LISTS = Rate(30, 60, "deck lists")
RATINGS = Rate(30, 600, "ratings")
IMPROVEMENTS = Rate(10, 1200, "searches for swaps")
PACKS = Rate(60, 600, "packs")
DRAFT_CHECKS = Rate(180, 60, "changes to a pack")
PACK_JOBS = Rate(20, 600, "trials and printings of packs")
STORED_PACKS = Rate(20, 3600, "tables and links with new packs")
TAKE_BACKS = Rate(300, 60, "take-backs")
NEW_CLUBS = Rate(20, 3600, "new clubs")
ROUNDS = Rate(60, 3600, "rounds")
# These rates count for each seat, not for each client.
HINTS = Rate(20, 60, "hints")
CHAT = Rate(30, 30, "messages")
MARKS = Rate(20, 10, "marks")
TAKE_BACK_REQUESTS = Rate(5, 300, "requests to take a move back")


def current() -> dict[str, int]:
    """Each limit's number, by the name that `change` takes. For a rate, that is its burst."""
    found = {name.lower().replace("_", "-"): value for name, value in globals().items() if name.isupper()}
    return {name: value.burst if isinstance(value, Rate) else value for name, value in found.items()}


def change(name: str, number: int) -> None:
    old = globals()[key := name.upper().replace("-", "_")]
    globals()[key] = old._replace(burst=number) if isinstance(old, Rate) else number


class Client(NamedTuple):
    name: str
    is_local: bool = False


# Changes an allowance in the database, by its name. The function is given when it will be full, and the time.
SharedAllowance = Callable[[str, Callable[[float | None, float], float]], Awaitable[None]]


class RateLimitError(RefusedError):
    def __init__(self, message: str, seconds: int) -> None:
        super().__init__(429, message)
        self.seconds = seconds


@lru_cache(maxsize=1024)
def client_at(address: str, direct: bool) -> Client:
    """`direct` is false if the request came through a proxy, whose address may be this machine's too."""
    try:
        parsed = ipaddress.ip_address(address)
    except ValueError:
        return Client(address)
    if isinstance(parsed, ipaddress.IPv6Address):
        parsed = parsed.ipv4_mapped or parsed
    if parsed.version == 6 and not parsed.is_loopback:
        # One household has a whole /64.
        return Client(str(ipaddress.ip_network((int(parsed), 64), strict=False)))
    return Client(str(parsed), direct and parsed.is_loopback)


def _cost(rate: Rate, client: Client) -> float:
    """The seconds in which one request's share of the allowance comes back."""
    return rate.seconds / (rate.burst * (LOCAL_FACTOR if client.is_local else 1))


def _after_spending(rate: Rate, client: Client, amount: int, full_at: float | None, now: float) -> float:
    """When an allowance will be full again. Refuses unless it has room for one request; a refund is never refused."""
    cost, full_at = _cost(rate, client), max(full_at or now, now)
    if amount >= 0 and (excess := full_at + cost - now - rate.seconds) > cost / 2:
        wait = math.ceil(excess)
        raise RateLimitError(f"Too many {rate.what} in a short time. Try again in {wait} s.", wait)
    return full_at + amount * cost


class RateLimiter:
    """Each server counts for itself, except by the `_shared` methods, which are for what lasts and for guesses."""

    def __init__(self) -> None:
        # Set where several servers may share the database.
        self.shared: SharedAllowance | None = None
        # When each allowance will be full again, by the monotonic clock. The entry expires at that moment.
        self._full_at = TLRUCache[tuple[Rate, Client], float](math.inf, lambda _, full_at, now: full_at, time.monotonic)
        self._sockets: Counter[Client] = Counter()
        self._uploads: list[Client] = []

    def check(self, rate: Rate, client: Client) -> None:
        """Refuses if the allowance is used up."""
        self.spend(rate, client, 0)

    def spend(self, rate: Rate, client: Client, amount: int = 1) -> None:
        full_at = self._full_at.get((rate, client))
        full_at = _after_spending(rate, client, amount, full_at, time.monotonic())
        if amount < 0:
            # The cache would pass over a time that has gone by, and keep the old one.
            self._full_at.pop((rate, client), None)
        self._full_at[rate, client] = full_at

    async def check_shared(self, rate: Rate, client: Client) -> None:
        await self.spend_shared(rate, client, 0)

    async def spend_shared(self, rate: Rate, client: Client, amount: int = 1) -> None:
        """An `amount` of -1 refunds a right guess. It is paid for first, or many sent together would all pass."""
        if self.shared is None:
            return self.spend(rate, client, amount)
        return await self.shared(f"{rate.what} {client}", partial(_after_spending, rate, client, amount))

    @property
    def open_sockets(self) -> int:
        return sum(self._sockets.copy().values())

    @contextmanager
    def socket(self, client: Client) -> Iterator[None]:
        if self._sockets[client] >= SOCKETS * (LOCAL_FACTOR if client.is_local else 1):
            raise RateLimitError("Too many tables are open from your address. Close some tabs.", 10)
        self._sockets[client] += 1
        try:
            yield
        finally:
            self._sockets[client] -= 1
            if not self._sockets[client]:
                del self._sockets[client]

    @contextmanager
    def upload(self, client: Client) -> Iterator[None]:
        """Limits the uploads in progress, since each is held in memory while it arrives."""
        if len(self._uploads) >= UPLOADS or (self._uploads.count(client) >= CLIENT_UPLOADS and not client.is_local):
            raise RateLimitError("Too many packs are being sent at once. Try again in a moment.", 2)
        self._uploads.append(client)
        try:
            yield
        finally:
            self._uploads.remove(client)
