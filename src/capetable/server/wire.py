"""What goes over HTTP. The page's types are generated from these."""

import operator
import unicodedata
from collections.abc import Mapping
from functools import reduce
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StrictInt, StringConstraints
from typing_extensions import TypedDict

from capetable.core.events import Event
from capetable.core.view import Controls, Move
from capetable.games import GAMES

if TYPE_CHECKING:
    GameView = Mapping[str, object]
    Catalogue = Mapping[str, object]
else:
    GameView = reduce(operator.or_, (game.view_type for game in GAMES.values()))
    Catalogue = reduce(operator.or_, (game.catalogue_type for game in GAMES.values()))

HUMAN = "human"
Pace = Literal["normal", "instant"]


def _one_line(text: str) -> str:
    if any(unicodedata.category(letter) in ("Cc", "Zl", "Zp") for letter in text):
        raise ValueError("it must be one line of plain text")
    return text


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid")


class NewTable(Request):
    game: str
    seats: list[str] = Field(description='"human", or the level of a bot, for each seat.')
    options: dict[str, Any] = Field({}, description="The options of `game.new`, and `seed`.")
    pace: Pace = "normal"


class NewSeat(Request):
    name: Annotated[
        str, StringConstraints(strip_whitespace=True, min_length=1, max_length=40), AfterValidator(_one_line)
    ]


class NewAction(Request):
    version: Annotated[StrictInt, Field(ge=0, description="The version of the table that this move answers.")]
    action: StrictInt
    say: Annotated[str, StringConstraints(strip_whitespace=True, max_length=500)] | None = None


class Hello(Request):
    """The first message on a table's WebSocket."""

    token: str | None = None
    # With this, each message leaves out the events that were sent before, counting from here.
    log_from: Annotated[StrictInt, Field(ge=0)] | None = None


class TableMade(TypedDict):
    id: str
    host_token: str


class SeatTaken(TypedDict):
    seat: int
    token: str


class Player(TypedDict):
    # None while nobody has taken the seat.
    name: str | None
    kind: str


class Result(TypedDict):
    winners: list[int]
    reason: str


class Summary(TypedDict):
    id: str
    game: str
    version: int
    # None for a spectator.
    seat: int | None
    players: list[Player]
    pace: Pace
    waiting: list[int]
    outcome: Result | None
    # Seconds since 1970.
    updated: int


class Table(Summary):
    # The view and the controls are None until the last seat is taken.
    view: GameView | None
    controls: Controls | None
    actions: list[Move]
    log: list[Event]
    # How many events come before `log`.
    log_from: int


class GameInfo(TypedDict):
    name: str
    title: str
    min_players: int
    max_players: int
    bots: list[str]


class Problem(TypedDict):
    detail: str
