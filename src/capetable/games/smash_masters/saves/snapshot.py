"""Converts a position to JSON data and back. The keys here are a stored format."""

from collections.abc import Mapping
from typing import Annotated, Any, Final, Literal

from pydantic import Field, TypeAdapter
from typing_extensions import TypedDict

from capetable.core.dice import Dice
from capetable.core.events import RawEvent
from capetable.core.saves import assign, fields
from capetable.games.smash_masters.rules.board import Board
from capetable.games.smash_masters.rules.cards import NO_CARD, POWER_TYPES, SIDES, Card, CardSet
from capetable.games.smash_masters.rules.frames import Battle, Frame, Harm, Resolution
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
    half_countered: bool


class _Harm(TypedDict):
    verb: Literal["stun", "defeat", "knock-down", "flip"]
    spot: int
    called_off: bool


class _Resolution(TypedDict):
    card: Annotated[int, Field(ge=0)]
    part: Annotated[int, Field(ge=-1)]
    seat: int
    character: int
    source: int
    chosen: int
    foe: int
    subject: int
    subject_seat: int
    step: int
    stage: Literal["offered", "reaction", "cancelled", "aiming", "next", "picking", "doing"]
    pool: Mask
    targets: Mask
    owed: int
    picked: Mask
    agreed: bool
    refused: bool
    spot: int
    spared: Mask
    lucky: bool
    roll: Annotated[int, Field(ge=0, le=SIDES)]
    option: Annotated[int, Field(ge=0, le=len(POWER_TYPES))]
    held: bool
    acted: Mask
    affecting: Mask
    them: Mask
    affected: Mask


class _Board(TypedDict):
    characters: list[int]
    stacks: list[list[int]]
    defeated: list[list[int]]
    standing: Mask
    stunned: Mask
    shielded: Mask
    groggy: Mask
    depowered: Mask
    declined: Mask
    returned: list[tuple[int, int]]
    captured: list[tuple[int, int]]
    spent: list[tuple[int, int]]
    tokens: list[int]


class _Table(TypedDict):
    deck_names: list[str]
    discards: list[list[int]]
    shown: list[list[int]]
    glimpsed: list[list[int]]
    loans: list[tuple[int, int, int]]
    tracking: bool
    played: list[tuple[int, int]]
    trigger_count: int
    prompt: Literal["team", "turn", "counter", "demand", "place", "target", "card", "may", "option", "react", "over"]
    asked: int
    choosing: Mask
    playing: Mask
    skipping: Mask
    conceded: Mask
    turn: int
    turn_number: int
    acted: bool
    resuming: bool
    ending: bool
    backwards: bool
    extra_turn: str
    gaps: bool
    quiet_turns: int
    quiet_rounds: int
    switches: Mask
    first_rules: bool


class _Secrets(TypedDict):
    hand: list[int]
    deck: list[int]
    reserves: list[int]
    borrowed: list[tuple[int, int]]
    seen: list[tuple[int, int, int]]
    tops: list[tuple[int, int]]
    stacks: list[tuple[int, int]]
    declined: list[int]


class _Snapshot(TypedDict):
    board: _Board
    table: _Table
    frames: list[_Battle | _Resolution | _Harm]
    triggered: list[_Battle | _Resolution | _Harm]
    lasting: list[_Resolution]
    secrets: list[_Secrets]
    dice: tuple[int, int, int, int]


_SNAPSHOT: Final = TypeAdapter(_Snapshot)
_RESOLUTION_FIELDS: Final = [name for name in _Resolution.__annotations__ if name not in ("card", "part")]


def dump(position: Position) -> dict[str, object]:
    """Returns a position as JSON data. The data shares lists with the position, so write it out before play goes on."""
    table = position.table
    return {
        "board": fields(table.board, _Board.__annotations__),
        "table": fields(table, _Table.__annotations__),
        "frames": [_dump_frame(frame) for frame in table.frames],
        "triggered": [_dump_frame(frame) for frame in table.triggered],
        "lasting": [_dump_frame(effect) for effect in table.board.lasting],
        "secrets": [fields(own, _Secrets.__annotations__) for own in position.secrets],
        "dice": position.dice.words(),
    }


def load(data: Mapping[str, object], card_set: CardSet, events: list[RawEvent]) -> Position:
    snapshot = _SNAPSHOT.validate_python(data)
    cards = card_set.cards
    board = Board(card_set, [NO_CARD] * len(snapshot["board"]["characters"]), [], [])
    for spot, character in enumerate(snapshot["board"]["characters"]):
        if character != NO_CARD:
            board.place(spot, character)
    assign(board, snapshot["board"])
    table = Table(board, [], [], [])
    assign(table, snapshot["table"])
    table.frames = [_load_frame(frame, cards) for frame in snapshot["frames"]]
    table.triggered = [_load_frame(frame, cards) for frame in snapshot["triggered"]]
    for effect in snapshot["lasting"]:
        board.add_lasting(_load_resolution(effect, cards))
    board.discards = table.discards
    secrets = [Secrets([], [], []) for _ in snapshot["secrets"]]
    for own, values in zip(secrets, snapshot["secrets"], strict=True):
        assign(own, values)
    board.hand_sizes = [len(own.hand) for own in secrets]
    return Position(table, secrets, Dice(*snapshot["dice"]), events)


def _dump_frame(frame: Frame) -> dict[str, object]:
    if isinstance(frame, Resolution):
        return {"card": frame.card.number, "part": frame.card.part, **fields(frame, _RESOLUTION_FIELDS)}
    return fields(frame, (_Battle if isinstance(frame, Battle) else _Harm).__annotations__)


def _load_frame(data: Mapping[str, Any], cards: list[Card]) -> Frame:
    if "card" in data:
        return _load_resolution(data, cards)
    frame = Harm("", 0) if "verb" in data else Battle(0, 0, False, 0)
    assign(frame, data)
    return frame


def _load_resolution(data: Mapping[str, Any], cards: list[Card]) -> Resolution:
    card = cards[data["card"]]
    effect = Resolution(card if data["part"] < 0 else card.parts[data["part"]], 0, 0, 0, 0)
    assign(effect, {name: data[name] for name in _RESOLUTION_FIELDS})
    return effect
