"""The bodies of the routes that our own page uses for a profile. They are not public, and may change."""

import json
from typing import Annotated, Self

from pydantic import Field, StrictInt, StringConstraints, model_validator
from typing_extensions import TypedDict

from capetable.players.documents import ID_LENGTH, Kind
from capetable.server.api.schemas import Request

Secret = Annotated[str, StringConstraints(max_length=128)]
RandomName = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]{16,64}$")]


class StoredDocument(TypedDict):
    kind: Kind
    id: str
    revision: int
    # JSON, in a shape of the page's own.
    body: str


class Profile(TypedDict):
    id: str
    name: str
    # The settings and the decks. Packs are larger, and are asked for apart.
    documents: list[StoredDocument]


class FirstVisit(Request):
    nonce: RandomName


class Pairing(Request):
    code: Secret


class Code(TypedDict):
    code: str


class Device(TypedDict):
    id: str
    label: str
    created: int
    used: int
    is_this: bool


class Account(TypedDict):
    devices: list[Device]
    used_bytes: int
    quota_bytes: int


class Claim(Request):
    id: Annotated[str, StringConstraints(max_length=64)]
    tokens: list[Secret] = Field(max_length=32)


class Claims(Request):
    tables: list[Claim] = Field(max_length=200)


class Kept(TypedDict):
    # What the page sends from now on, for each token that opened its table.
    held: dict[str, str]
    # The tables that this server does not have.
    unknown: list[str]


class SeatLink(TypedDict):
    token: str
    # How many more tables the link opens, since a rematch keeps its seats' tokens.
    other_games: int


class DocumentEdit(Request):
    kind: Annotated[Kind, Field(description="A picture has a route of its own.")]
    id: Annotated[str, StringConstraints(pattern=r"^[^\x00-\x1f]+$", max_length=ID_LENGTH)]
    body: str | None = Field(description="JSON as text, or null to delete the document.")
    base: Annotated[StrictInt, Field(ge=0, lt=2**30, description="The revision that the edit began from, or 0.")]
    writer: Annotated[RandomName, Field(description="The browser's name for itself.")]
    sequence: Annotated[StrictInt, Field(ge=0, lt=2**53, description="It grows with each of the writer's edits.")]

    @model_validator(mode="after")
    def _check_body(self) -> Self:
        if self.kind == "picture":
            raise ValueError("a picture has a route of its own")
        if self.body is not None:
            try:
                json.loads(self.body.encode())
            except (ValueError, RecursionError):
                raise ValueError("its body is not JSON") from None
        return self


class Saved(TypedDict):
    # Another id than the edit's if the document has changed on another device, so that the edit became a copy.
    id: str
    revision: int
