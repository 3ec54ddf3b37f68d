"""Converts a position to JSON data and back. The keys here are a stored format."""

from collections.abc import Mapping
from typing import Annotated, Final, Literal, NotRequired

from pydantic import Field, TypeAdapter
from typing_extensions import TypedDict

from capetable.core.dice import Dice
from capetable.core.events import RawEvent
from capetable.core.saves import assign, fields
from capetable.games.smash_masters.rules.board import Board
from capetable.games.smash_masters.rules.cards import NO_CARD, Card
from capetable.games.smash_masters.rules.frames import Battle, Frame, Resolution
from capetable.games.smash_masters.rules.position import Position, Secrets, Table

Mask = Annotated[int, Field(ge=0)]


class _Battle(TypedDict):
    attacker: int
    defender: int
    team_up: bool
    first_card: int
    attacker_answers: bool
    free: bool
    deadly: bool
    called_off: bool


class _Resolution(TypedDict):
    card: Annotated[int, Field(ge=0)]
    seat: int
    character: int
    source: int
    chosen: int
    step: int
    stage: Literal["offered", "aiming", "next", "picking", "doing"]
    pool: Mask
    targets: Mask
    owed: int
    spared: Mask
    lucky: bool
    held: bool


class _Board(TypedDict):
    characters: list[int]
    stacks: list[list[int]]
    defeated: list[list[int]]
    standing: Mask
    stunned: Mask
    shielded: Mask
    groggy: Mask
    depowered: Mask
    returned: list[tuple[int, int]]


class _Table(TypedDict):
    deck_names: list[str]
    discards: list[list[int]]
    shown: list[list[int]]
    glimpsed: list[list[int]]
    played: list[tuple[int, int]]
    trigger_count: int
    prompt: Literal["team", "turn", "counter", "demand", "place", "target", "card", "may", "over"]
    asked: int
    choosing: Mask
    playing: Mask
    skipping: Mask
    conceded: NotRequired[Mask]
    turn: int
    turn_number: int
    acted: bool
    extra_turn: str
    gaps: bool
    quiet_turns: int
    quiet_rounds: int


class _Secrets(TypedDict):
    hand: list[int]
    deck: list[int]
    reserves: list[int]


class _Snapshot(TypedDict):
    board: _Board
    table: _Table
    frames: list[_Battle | _Resolution]
    triggered: list[_Battle | _Resolution]
    secrets: list[_Secrets]
    dice: tuple[int, int, int, int]


_SNAPSHOT: Final = TypeAdapter(_Snapshot)


def dump(position: Position) -> dict[str, object]:
    """Returns a position as JSON data. The data shares lists with the position, so write it out before play goes on."""
    table = position.table
    return {
        "board": fields(table.board, _Board.__annotations__),
        "table": fields(table, _Table.__annotations__),
        "frames": [_dump_frame(frame) for frame in table.frames],
        "triggered": [_dump_frame(frame) for frame in table.triggered],
        "secrets": [fields(own, _Secrets.__annotations__) for own in position.secrets],
        "dice": position.dice.words(),
    }


def load(data: Mapping[str, object], cards: list[Card], events: list[RawEvent]) -> Position:
    snapshot = _SNAPSHOT.validate_python(data)
    board = Board(cards, [NO_CARD] * len(snapshot["board"]["characters"]), [], [])
    for spot, character in enumerate(snapshot["board"]["characters"]):
        if character != NO_CARD:
            board.place(spot, character)
    assign(board, snapshot["board"])
    table = Table(board, [], [], [])
    assign(table, snapshot["table"])
    table.frames = [_load_frame(frame, cards) for frame in snapshot["frames"]]
    table.triggered = [_load_frame(frame, cards) for frame in snapshot["triggered"]]
    secrets = [Secrets(own["hand"], own["deck"], own["reserves"]) for own in snapshot["secrets"]]
    return Position(table, secrets, Dice(*snapshot["dice"]), events)


def _dump_frame(frame: Frame) -> dict[str, object]:
    if isinstance(frame, Resolution):
        return {**fields(frame, _Resolution.__annotations__), "card": frame.card.number}
    return fields(frame, _Battle.__annotations__)


def _load_frame(data: Mapping[str, object], cards: list[Card]) -> Frame:
    values = dict(data)
    card = values.pop("card", None)
    frame = Resolution(cards[card], 0, 0, 0, 0) if isinstance(card, int) else Battle(0, 0, False, 0)
    assign(frame, values)
    return frame
