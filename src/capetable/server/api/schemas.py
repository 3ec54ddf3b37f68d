"""What goes over the public routes. The page's types are generated from these, and from `page_wire`."""

import operator
import unicodedata
from collections.abc import Mapping
from functools import reduce
from typing import TYPE_CHECKING, Annotated, Any, Final, Literal, NotRequired

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StrictBool, StrictInt, StringConstraints
from typing_extensions import TypedDict

from capetable.core.events import Event
from capetable.core.lesson import Page
from capetable.core.view import Controls, Move
from capetable.games import GAMES

if TYPE_CHECKING:
    GameView = Mapping[str, object]
    Catalogue = Mapping[str, object]
else:
    GameView = reduce(operator.or_, (game.view_type for game in GAMES.values()))
    Catalogue = reduce(operator.or_, (game.catalogue_type for game in GAMES.values()))

HUMAN = "human"
Pace = Literal["slow", "normal", "brisk", "instant"]


def _one_line(text: str) -> str:
    if any(unicodedata.category(letter) in ("Cc", "Zl", "Zp") for letter in text):
        raise ValueError("it must be one line of plain text")
    return text


def _storable(text: str) -> str:
    if "\0" in text:
        raise ValueError("it must be plain text")
    return text


Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=40), AfterValidator(_one_line)]
LONGEST_WORDS: Final = 500
Words = Annotated[str, StringConstraints(strip_whitespace=True, max_length=LONGEST_WORDS), AfterValidator(_storable)]
# Seconds for each decision: from ten to a fortnight.
Timer = Annotated[StrictInt, Field(ge=10, le=14 * 24 * 3600)]
# A presorted deck's name, or a deck's cards, as `game.new` takes them.
Deck = str | dict[str, Any]
# When the table takes a hit that a seat cannot counter: never, while its player is online, or always.
TakeHits = Literal["never", "online", "always"]


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid")


class NewTable(Request):
    game: str
    seats: list[str] = Field(description='"human", or the level of a bot, for each seat.')
    options: dict[str, Any] = Field({}, description="The options of `game.new`, and `seed`.")
    pack: str | None = Field(None, max_length=64, description="The digest of a pack that the server has.")
    pace: Pace = "normal"
    timer: Timer | None = Field(None, description="Seconds for each decision, after which a bot makes it.")
    hints: StrictBool = Field(True, description="Whether players may ask for hints.")


class NewSeat(Request):
    name: Name
    deck: Deck | None = Field(None, description="In a game with decks, the one that this player brings.")
    token: Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]{32,128}$")] | None = Field(
        None, description="A random secret to be the seat's token. The same request again then gives the same seat."
    )


class NewAction(Request):
    version: Annotated[StrictInt, Field(ge=0, description="The version of the table that this move answers.")]
    action: StrictInt
    say: Words | None = None


class NewHint(Request):
    version: Annotated[StrictInt, Field(ge=0, description="The version of the table that shows the decision.")]


class Hello(Request):
    """The first message on a table's WebSocket."""

    token: str | None = None
    # With this, each message leaves out the events that were sent before, counting from here.
    log_from: Annotated[StrictInt, Field(ge=0)] | None = None
    # For our page: also send `RoomNews`, and count these further tokens (the device's other seats) as online.
    room: bool = False
    also: list[str] = Field([], max_length=16)
    # For our page: a random name for the browser, so that its own tabs are not taken for another device.
    device: str | None = Field(None, max_length=64)
    # For our page: answer each later message with `null`.
    echo: bool = False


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
    host: bool
    # False while a rematch keeps the seat for someone who has not come yet.
    ready: bool
    # A bot is playing for this person.
    away: bool
    # In a co-operative game, a vote: the heroes give up once every person at the table has.
    conceded: bool


class Result(TypedDict):
    winners: list[int]
    reason: str


class PackInfo(TypedDict):
    digest: str
    game: str
    name: str
    # Whether it is the one that comes with this Capetable.
    standard: bool


class Summary(TypedDict):
    id: str
    game: str
    version: int
    # None for a spectator.
    seat: int | None
    players: list[Player]
    started: bool
    waiting: list[int]
    outcome: Result | None
    # Seconds since 1970, as are all times.
    updated: int


class Table(Summary):
    # The short code that leads here.
    code: str
    # The game's options, less what is secret: a custom deck is None.
    options: dict[str, Any]
    pack: PackInfo
    pace: Pace
    # The bots do not pause for the rest of this game.
    skipping: bool
    timer: int | None
    hints: bool
    # When the seats in `waiting` were first waited for, and when the timer will decide for them.
    since: int
    deadline: int | None
    # The seats that may yet have something to decide.
    in_play: list[int]
    # The id of the table where the same people are playing again.
    rematch: str | None
    # A record that somebody opened: it can be replayed, and never played.
    archived: bool
    can_undo: bool
    take_hits: TakeHits
    # The view and the controls are None until play starts.
    view: GameView | None
    controls: Controls | None
    actions: list[Move]
    log: list[Event]
    # How many events come before `log`.
    log_from: int
    # How many moves were ever taken back. When this changes, the log has lost events from its end.
    undos: int
    # For our page, while the game keeps to the script of a guided one.
    lesson: NotRequired[Page]


class Problem(TypedDict):
    detail: str
