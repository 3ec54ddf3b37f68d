"""Who is calling: which player, and which of a table's seats their token or their cookie opens."""

from collections.abc import Awaitable, Callable, Collection, Mapping
from typing import Final, NamedTuple

from capetable.players.store import Player, PlayerStore
from capetable.tables import tokens
from capetable.tables.listing import ListedTable
from capetable.tables.live import NO_TABLE
from capetable.tables.table import WRONG_TOKEN, OriginKind, RefusedError, StoredTable

# Our page keeps no secret. In place of a token it sends this and the token's hash, which opens the seat only
# beside the cookie of a player who holds it.
HELD: Final = "held."
NOT_HELD: Final = "This device no longer has that seat."
NO_SPECTATORS: Final = "This table is for its players only: the host has switched spectators off."
# Refuses, unless a player who has no place at a table may watch it.
CheckMayWatch = Callable[[Player | None, StoredTable], Awaitable[None]]


class Secrets(NamedTuple):
    """What a request carries. The token may be a seat's, a host's, a link's or a player's."""

    token: str | None
    cookie: str | None


class Caller(NamedTuple):
    """Who sent a request. Seats can change hands while it waits for the table's lock, so check inside the change."""

    token_hash: str | None
    # Set if the caller is known as a player, and not by a token of this table's.
    player: Player | None = None
    # The player has the host's place under another token than their seat's.
    host_hash: str | None = None

    def seat(self, table: StoredTable) -> int:
        seat = table.seat_of(self.token_hash)
        if seat is None:
            status = 401 if self.player is None else 403
            raise RefusedError(status, "Only a seat can do that. Send its token as 'Authorization: Bearer TOKEN'.")
        return seat

    def is_host(self, table: StoredTable) -> bool:
        return table.is_host(self.host_hash or self.token_hash)

    def require_host(self, table: StoredTable) -> StoredTable:
        if not self.is_host(table):
            raise RefusedError(403 if self.token_hash or self.player else 401, "Only the host can do that.")
        return table


def token_hashes(table: StoredTable | ListedTable) -> list[str]:
    """Those of the seats in order, and then the host's."""
    return [*(seat.token_hash for seat in table.seats if seat.token_hash), table.host_token_hash]


def seat_hashes(table: StoredTable | ListedTable) -> set[str]:
    """Those of the seats, and those by which the reissued seats' own players are known."""
    owners = (seat.owner_hash for seat in table.seats if seat.is_reissued)
    return set(filter(None, [*owners, *(seat.token_hash for seat in table.seats)]))


def check_may_see(table: StoredTable, own: Collection[str]) -> None:
    """`own` is from `Access.own_hashes`. Of a deleted table, this allows only the finished game."""
    if (table.spectators and not table.history_only) or not seat_hashes(table).isdisjoint(own):
        return
    if table.history_only:
        raise RefusedError(404, NO_TABLE)
    if table.host_token_hash not in own:
        raise RefusedError(403, NO_SPECTATORS)


def _wrong_token(table: StoredTable | ListedTable, token_hash: str) -> RefusedError:
    return table.wrong_token(token_hash) if isinstance(table, StoredTable) else RefusedError(401, WRONG_TOKEN)


class Access:
    def __init__(self, store: PlayerStore, origin_checks: Mapping[OriginKind, CheckMayWatch]) -> None:
        """A table whose origin is among `origin_checks` is not for everyone who has its link."""
        self._store = store
        self._origin_checks = origin_checks

    async def player(self, sent: Secrets) -> Player | None:
        """A player's token counts before the cookie. Any other token is passed over."""
        for token in filter(None, sent):
            if not token.startswith(HELD) and (player := await self._store.on_device(tokens.hashed(token))):
                return player
        return None

    async def caller(self, sent: Secrets, table: StoredTable | ListedTable, seat: int | None = None) -> Caller:
        """`seat` chooses among a player's seats. Without it they get one that is waited for, or else their first."""
        known = token_hashes(table)
        if sent.token is None:
            player = await self.player(sent)
            return Caller(None) if player is None else await self._as_player(player, table, seat)
        if sent.token.startswith(HELD):
            if (token_hash := sent.token.removeprefix(HELD)) not in known:
                raise _wrong_token(table, token_hash)
            player = await self._store.holder_on_device(tokens.hashed(sent.cookie), token_hash) if sent.cookie else None
            if player is None:
                raise RefusedError(401, NOT_HELD)
            return Caller(token_hash, player)
        # A seat's own token costs no query.
        if (token_hash := tokens.hashed(sent.token)) in known:
            return Caller(token_hash)
        if player := await self._store.on_device(token_hash):
            return await self._as_player(player, table, seat)
        if (linked := (await self._store.follow_links([token_hash])).get(token_hash)) in known:
            return Caller(linked)
        raise _wrong_token(table, linked or token_hash)

    async def own_hashes(self, caller: Caller, table: StoredTable) -> set[str]:
        """The caller's token, those here that their player holds, and those of their own seats that were reissued."""
        own = {caller.token_hash} if caller.token_hash else set()
        if caller.player is None:
            return own
        current = token_hashes(table)
        for token_hash, players in (await self._store.holders({*current, *seat_hashes(table)})).items():
            # Every holder of a token may use it, but a reissued seat is only its first holder's to take back.
            if caller.player.id in (players if token_hash in current else players[:1]):
                own.add(token_hash)
        return own

    async def check_may_see(self, sent: Secrets, table: StoredTable) -> None:
        """It looks at the caller only if it must."""
        if table.spectators and not table.history_only and table.origin is None:
            return
        try:
            caller = await self.caller(sent, table)
        except RefusedError:
            # A wrong token must not show that a deleted table is still there.
            if not table.history_only:
                raise
            caller = Caller(None)
        own = await self.own_hashes(caller, table)
        check_may_see(table, own)
        await self.check_origin(caller, table, own)

    async def check_origin(self, caller: Caller, table: StoredTable, own: Collection[str]) -> None:
        check = table.origin and self._origin_checks.get(table.origin["kind"])
        if check and {table.host_token_hash, *seat_hashes(table)}.isdisjoint(own):
            await check(caller.player, table)

    async def keep(
        self, player: Player, tables: Collection[ListedTable], claims: Mapping[str, Collection[str]]
    ) -> dict[str, str]:
        """Gives the player those of the tokens claimed for each table that open it. Returns their hashes, by token."""
        hashes = {token: tokens.hashed(token) for claimed in claims.values() for token in claimed}
        links = await self._store.follow_links(hashes.values())
        hashes = {token: links.get(digest, digest) for token, digest in hashes.items()}
        kept = {
            token: hashes[token]
            for table in tables
            for token in claims[table.id]
            if hashes[token] in token_hashes(table)
        }
        await self._store.hold(player.id, set(kept.values()))
        return kept

    async def _as_player(self, player: Player, table: StoredTable | ListedTable, seat: int | None) -> Caller:
        held = await self._store.held(player.id, token_hashes(table))
        own = [number for number, each in enumerate(table.seats) if each.token_hash in held]
        if seat is not None and seat not in own:
            raise RefusedError(403, f"Seat {seat} is not yours.")
        hosts = [table.host_token_hash, *(each.token_hash for each in table.seats if each.is_host)]
        host_hash = next((each for each in hosts if each in held), None)
        waiting = table.waiting if isinstance(table, StoredTable) else []
        chosen = seat if seat is not None else min(own, key=lambda number: number not in waiting, default=None)
        return Caller(host_hash if chosen is None else table.seats[chosen].token_hash, player, host_hash)
