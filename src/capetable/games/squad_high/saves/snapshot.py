"""Converts a position to JSON data and back. The keys here are a stored format."""

from collections.abc import Callable, Mapping
from typing import Annotated, Any, Final, Literal, NotRequired

from pydantic import Field, Strict, TypeAdapter
from typing_extensions import TypedDict

from capetable.core.dice import Dice
from capetable.core.events import RawEvent
from capetable.core.saves import assign, fields
from capetable.games.squad_high.rules import frames
from capetable.games.squad_high.rules.position import Position, Secrets, Table
from capetable.games.squad_high.rules.supplies import update_icons

Int = Annotated[int, Strict(), Field(ge=-4, le=1000)]
Count = Annotated[int, Strict(), Field(ge=0, le=1_000_000)]
Mask = Annotated[int, Strict(), Field(ge=0)]
# It grows during play, so with an upper limit a save could open and then write one that does not.
Counter = Annotated[int, Strict(), Field(ge=0)]
Small = Annotated[int, Strict(), Field(ge=0, le=3)]
Word = Annotated[int, Strict(), Field(ge=0, lt=2**32)]


class _Player(TypedDict):
    hero: Count
    student: Int
    power: Int
    students_dealt: Mask
    powers_dealt: Mask
    likes: Count
    dice: list[Small]
    double: Int
    lasting: list[Count]
    used: list[Count]
    uses_today: Count
    seen: Mask
    looking: Mask


class _Hero(TypedDict):
    seat: Count
    tokens: Annotated[list[Int], Field(min_length=6, max_length=6)]
    schoolwork: list[Small]
    marks: list[Small]
    health: Count
    hand: Mask
    laundry: Mask
    drawn: Mask
    cubes: Count
    cubed: Mask
    cubes_spent: Count


class _City(TypedDict):
    supply: Count
    scheme_damage: Count
    damage_discarded: Count
    damaged_locations: Mask
    damaged_classmates: Mask
    likes: Count
    bag: Annotated[list[Count], Field(min_length=4, max_length=4)]
    classes: list[Count]
    taken: Mask
    class_deck: Mask
    meetup_deck: Mask
    costume_deck: Mask
    crime_deck: Mask
    costumes_under: list[Count]
    costumes_out: Mask
    tucked: Count
    foreseen: Mask
    crimes: list[Count]
    open_tasks: Mask
    sides: Mask
    friends: Annotated[list[Int], Field(min_length=8, max_length=8)]
    sweethearts: Mask
    face_up: Mask
    rumors: Count
    clues: list[Count]
    villain: Int
    unmasked_early: bool
    finished: bool
    rifts: Mask


class _Table(TypedDict):
    first_rules: Annotated[bool, Strict()]
    # If it is missing, it is true.
    first_meetups: NotRequired[Annotated[bool, Strict()]]
    phase: Literal[
        "heroes", "copy", "alternates", "costumes", "dawn", "crimes", "turns", "getaway", "grades", "showdown", "dusk"
    ]
    day: Count
    time: Annotated[int, Strict(), Field(ge=0, le=2)]
    step: Counter
    leader: Count
    waiting: Mask
    decision: Counter
    ending: Literal[
        "", "villain defeated", "out of time", "too much damage", "failing grade", "three portals", "gave up"
    ]
    # If it is missing, the `people` option applies.
    people: NotRequired[Mask]
    seen_by_all: Mask
    swaps: list[tuple[Count, Count]]
    wishes: list[tuple[Count, Count, Count]]


class _Turn(TypedDict):
    kind: Literal["turn"]
    hero: Count
    token: Annotated[int, Strict(), Field(ge=0, le=5)]
    acted: bool


class _Icon(TypedDict):
    kind: Literal["icon"]
    hero: Count
    icon: Count
    visited: Mask


class _Bonus(TypedDict):
    kind: Literal["bonus"]
    hero: Count
    bestie: bool
    sweetheart: bool


class _Prep(TypedDict):
    kind: Literal["prep"]
    hero: Count
    cards: Mask


class _Laundry(TypedDict):
    kind: Literal["laundry"]
    hero: Count
    count: Count
    allowed: Annotated[int, Strict()]
    losing: bool


class _Meetup(TypedDict):
    kind: Literal["meetup"]
    hero: Count
    classmate: Count
    card: Int
    stage: Literal["suggest", "answer", "bond", "goodbye"]
    turned: list[Small]
    heard: Mask
    suggesters: list[Count]


class _Fight(TypedDict):
    kind: Literal["fight"]
    hero: Count
    task: Count
    dice: list[Small]
    neighborhood: Int
    veterans: Mask
    stage: Literal["play", "helpers", "dangers"]
    stopped: Mask
    suffered: Mask
    tough: Mask
    locked: Annotated[int, Strict(), Field(ge=0, lt=16)]
    passed: Mask
    news: bool
    plays: list[tuple[Count, Count]]
    extras: list[tuple[Count, str, Int]]


class _Effect(TypedDict):
    kind: Literal["effect"]
    hero: Count
    ability: Count
    stage: Literal["offer", "begin", "pick", "do"]
    step: Count
    end: Count
    scope: Literal["", "each", "due"]
    them: Int
    held: bool
    lucky: bool
    symbols: Small
    faces: Mask
    visited: Mask
    left: Count
    target: Int
    danger: Int
    marked: Mask


class _LastCall(TypedDict):
    kind: Literal["last-call"]
    before: Literal["crimes", "grades", "villain"]
    passed: Mask


class _VillainFight(TypedDict):
    kind: Literal["showdown"]
    city: Count
    tasks: list[Count]
    veterans: Mask
    begun: bool


class _Secrets(TypedDict):
    traits: list[Count]
    clues: list[list[Count]]
    tucked: list[list[Count]]
    suggested: list[Count]
    guess: Int


_Frame = _Turn | _Icon | _Bonus | _Prep | _Laundry | _Meetup | _Fight | _Effect | _LastCall | _VillainFight


class _Snapshot(TypedDict):
    table: _Table
    players: list[_Player]
    heroes: list[_Hero]
    cities: list[_City]
    frames: list[Annotated[_Frame, Field(discriminator="kind")]]
    secrets: _Secrets
    dice: tuple[Word, Word, Word, Word]


_SNAPSHOT: Final = TypeAdapter(_Snapshot)
# For each kind of frame: its stored type, and how to make a blank one.
_FRAMES: Final[dict[str, tuple[type, Callable[[], frames.Frame]]]] = {
    "turn": (_Turn, lambda: frames.Turn(0, 0, False)),
    "icon": (_Icon, lambda: frames.Icon(0, 0, 0)),
    "bonus": (_Bonus, lambda: frames.Bonus(0, False, False)),
    "prep": (_Prep, lambda: frames.Prep(0, 0)),
    "laundry": (_Laundry, lambda: frames.Laundry(0, 0, 0, False)),
    "meetup": (_Meetup, lambda: frames.Meetup(0, 0, 0)),
    "fight": (_Fight, lambda: frames.Fight(0, 0, [])),
    "effect": (_Effect, lambda: frames.Effect(0, 0)),
    "last-call": (_LastCall, lambda: frames.LastCall("", 0)),
    "showdown": (_VillainFight, lambda: frames.VillainFight(0, [], 0, False)),
}
_KINDS: Final = {type(blank()): kind for kind, (_, blank) in _FRAMES.items()}


def dump(position: Position) -> dict[str, object]:
    """Returns data that shares lists with the position, so it must be written out before play goes on."""
    table = position.table
    return {
        "table": fields(table, _Table.__annotations__),
        "players": [fields(player, _Player.__annotations__) for player in table.players],
        "heroes": [fields(hero, _Hero.__annotations__) for hero in table.heroes],
        "cities": [fields(city, _City.__annotations__) for city in table.cities],
        "frames": [_dump_frame(frame) for frame in table.frames],
        "secrets": fields(position.secrets, _Secrets.__annotations__),
        "dice": position.dice.words(),
    }


def load(data: Mapping[str, object], table: Table, events: list[RawEvent]) -> Position:
    """Fills an empty table, which was made from the game's options, from a save's data."""
    snapshot = _SNAPSHOT.validate_python(data)
    if (len(snapshot["players"]), len(snapshot["heroes"]), len(snapshot["cities"])) != (
        len(table.players),
        len(table.heroes),
        len(table.cities),
    ):
        raise ValueError("its numbers of heroes and cities do not match its options")
    assign(table, {"first_meetups": True, **snapshot["table"]})
    for player, saved_player in zip(table.players, snapshot["players"], strict=True):
        assign(player, saved_player)
    for hero, saved_hero in zip(table.heroes, snapshot["heroes"], strict=True):
        assign(hero, saved_hero)
    for city, saved_city in zip(table.cities, snapshot["cities"], strict=True):
        assign(city, saved_city)
        if city.damaged_locations >> len(table.components.night_locations):
            raise ValueError("a damaged Location does not exist")
        update_icons(table.components, city)
    table.frames = [_load_frame(dict(frame)) for frame in snapshot["frames"]]
    return Position(table, Secrets(**snapshot["secrets"]), Dice(*snapshot["dice"]), events)


def _dump_frame(frame: frames.Frame) -> dict[str, object]:
    kind = _KINDS[type(frame)]
    return {"kind": kind, **fields(frame, [name for name in _FRAMES[kind][0].__annotations__ if name != "kind"])}


def _load_frame(data: dict[str, Any]) -> frames.Frame:
    frame = _FRAMES[data.pop("kind")][1]()
    assign(frame, data)
    return frame
