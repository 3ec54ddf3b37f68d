"""What profiles need from a database. `server/storage` implements it, and each call is one transaction."""

from collections.abc import Collection
from typing import Literal, NamedTuple, Protocol

from capetable.tables.listing import ListedTable

CredentialKind = Literal["device", "recovery", "pairing"]


class Credential(NamedTuple):
    """A secret that leads to a player: a device's token, a recovery code, or a code that adds a device."""

    hash: str
    player_id: str
    kind: CredentialKind
    created: int
    used: int
    # What a device is called in the list of them.
    label: str = ""
    expires: int | None = None


class Player(NamedTuple):
    id: str
    name: str
    # The hash of the token by which the caller is known.
    device: str
    # When that device last opened the page.
    used: int


class PlayersTable(NamedTuple):
    table: ListedTable
    # The hashes of the player's tokens for it, with those of their own seats that have been reissued.
    held: frozenset[str]

    @property
    def seats(self) -> list[int]:
        seats = enumerate(self.table.seats)
        return [number for number, seat in seats if self.held & {seat.token_hash, seat.owner_hash}]


class PlayerStore(Protocol):
    """A player holds a seat, or a host's place, by holding the hash of its token.

    Several players may hold one seat, as when its link is opened in another browser. It is the first holder's own.
    """

    async def add(self, player_id: str, name: str, credentials: Collection[Credential], /) -> None: ...

    async def rename(self, player_id: str, name: str, /) -> None: ...

    async def merge(self, source: str, target: str, /) -> None:
        """Gives the target all that the source has, and deletes the source."""

    async def delete(self, player_id: str, /) -> None: ...

    async def holder_on_device(self, device_hash: str, token_hash: str, /) -> Player | None:
        """The device's player, if they hold the token. Each move from our page asks, so it is one query."""

    async def on_device(self, token_hash: str, /) -> Player | None: ...

    async def credential(self, secret_hash: str, kind: CredentialKind, /) -> Credential | None:
        """One that has not expired."""

    async def credentials(self, player_id: str, /) -> list[Credential]:
        """The one that was used last comes first."""

    async def add_credential(self, credential: Credential, /, keep: int) -> None:
        """The player keeps that many others of its kind: those that were used last."""

    async def mark_used(self, secret_hash: str, /) -> None: ...

    async def remove_credential(self, secret_hash: str, /) -> bool:
        """Returns whether it was there."""

    async def hold(self, player_id: str, token_hashes: Collection[str], /) -> None:
        """Refuses past the profile's quota."""

    async def release(self, player_id: str, token_hash: str, /) -> None: ...

    async def held(self, player_id: str, among: Collection[str], /) -> set[str]: ...

    async def holders(self, token_hashes: Collection[str], /) -> dict[str, list[str]]:
        """The ids of the players who hold each token, with the first holder first."""

    async def tables(self, player_id: str, /, limit: int, after: tuple[int, str] | None = None) -> list[PlayersTable]:
        """The newest first. `after` is the `created` and the `id` of the table before them."""

    async def recent_tables(self, player_id: str, finished: int, /) -> list[PlayersTable]:
        """All whose game is not over, and the `finished` that ended last."""

    async def tables_left(self, player_id: str, /) -> list[str]:
        """The ids of the tables where a message or a lost seat is the player's, even if they have no seat now."""

    async def erase_from_damaged(self, player_id: str, table_id: str, new_name: str, /) -> None:
        """Takes the player's name and messages out of a table that will not open."""

    async def count_tables(self, token_hash: str, /) -> int:
        """How many tables have a seat that the token opens."""

    async def add_link(self, link_hash: str, token_hash: str, /) -> None:
        """A link's token opens what another token opens."""

    async def follow_links(self, link_hashes: Collection[str], /) -> dict[str, str]: ...
