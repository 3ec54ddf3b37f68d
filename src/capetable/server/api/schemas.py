"""The bodies of the public routes' requests and answers. The page's types are generated from these."""

from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StrictBool, StrictInt, StringConstraints
from typing_extensions import TypedDict

from capetable.tables.names import Name
from capetable.tables.record_limits import MAX_TEXT_LENGTH
from capetable.tables.table import Deck, Pace, Start
from capetable.tables.view_types import Result


def _storable(text: str) -> str:
    if "\0" in text:
        raise ValueError("it must be plain text")
    return text


ChatText = Annotated[
    str, StringConstraints(strip_whitespace=True, max_length=MAX_TEXT_LENGTH), AfterValidator(_storable)
]
# Seconds for each decision: from ten to a fortnight.
Timer = Annotated[StrictInt, Field(ge=10, le=14 * 24 * 3600)]


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid")


class NewTable(Request):
    game: str
    seats: list[str] = Field(description='For each seat, "human", the level of a bot, or the name of a guest bot.')
    options: dict[str, Any] = Field({}, description="The options of `game.new`, and `seed`.")
    pack: str | None = Field(None, max_length=64, description="The digest of a pack that the server has.")
    pace: Pace = "normal"
    timer: Timer | None = Field(None, description="Seconds for each decision, after which a bot makes it.")
    hints: StrictBool = Field(True, description="Whether players may ask for hints.")
    spectators: StrictBool = Field(True, description="Whether anyone but the players and the host may see the table.")
    chat: StrictBool = Field(True, description="Whether players may chat, and say something with a move.")
    start: Start = Field("full", description="Whether play starts once every seat is taken, or when the host says.")


class NewSeat(Request):
    name: Name
    deck: Deck | None = Field(None, description="In a game with decks, the one that this player brings.")
    token: Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]{32,128}$")] | None = Field(
        None, description="A random secret to be the seat's token. The same request again then gives the same seat."
    )


class NewAction(Request):
    version: Annotated[StrictInt, Field(ge=0, description="The version of the table that this move answers.")]
    action: StrictInt
    say: ChatText | None = None


class NewHint(Request):
    version: Annotated[StrictInt, Field(ge=0, description="The version of the table that shows the decision.")]


class Hello(Request):
    """The first message on a table's WebSocket."""

    token: str | None = None
    # For a player with several seats at the table, the one to show.
    as_seat: StrictInt | None = None
    # For our page: show what a spectator sees, whatever seats the cookie opens.
    spectator: bool = False
    # With this, each message leaves out the events that were sent before, counting from here.
    log_from: Annotated[StrictInt, Field(ge=0)] | None = None
    # For our page: also send `RoomNews`.
    room: bool = False
    # For our page: a random name for the browser, so that its own tabs are not taken for another device.
    device: str | None = Field(None, max_length=64)
    # For our page: answer each later message with `null`, as a heartbeat.
    echo: bool = False
    # For our page: its tab is hidden, so its player gets notices. A later "hidden" or "shown" changes that.
    hidden: bool = False


class NewPlayer(Request):
    name: Name


class Recovery(Request):
    recovery_code: str = Field(max_length=200, description="Case, spaces and dashes do not matter.")


class Recovered(TypedDict):
    id: str
    token: str


class PlayerMade(Recovered):
    recovery_code: str


class Me(TypedDict):
    id: str
    name: str


class MyTable(TypedDict):
    id: str
    game: str
    # The player's first seat, or None if they only host the table.
    seat: int | None
    your_turn: bool
    outcome: Result | None


class MyTables(TypedDict):
    tables: list[MyTable]
    # The address of the next page, or None after the last.
    next: str | None


class TableMade(TypedDict):
    id: str
    host_token: str


class SeatTaken(TypedDict):
    seat: int
    token: str


class Moved(TypedDict):
    version: int


class Problem(TypedDict):
    detail: str
