"""The types of a view's JSON data. Never compile this: the schema is read from annotations, which mypyc erases."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict


class SmashSpot(TypedDict):
    spot: int
    card: str | None
    stunned: bool
    shielded: bool
    # "waking" lasts from a revival until its player's next turn. "off" means that an effect switched it off.
    power: Literal["on", "waking", "off"]


class SmashPlayer(TypedDict):
    # None for a custom deck.
    deck: str | None
    out: bool
    choosing: bool
    skips_turn: bool
    team: list[SmashSpot]
    # Top first, with None for a card that this seat has not seen.
    stack: list[str | None]
    defeated: list[str]
    came_back: list[str]
    discards: list[str]
    hand_size: int
    deck_size: int
    # The cards in the hand that everyone has seen, and the cards of a custom deck that were seen before a shuffle.
    shown: list[str]
    glimpsed: list[str]
    # The whole hand, only in a replay with all cards up.
    open_hand: NotRequired[list[str]]


class SmashPlayed(TypedDict):
    seat: int
    card: str


class SmashFighter(TypedDict):
    spot: int
    card: str
    # What losing would cost it: "shield", "stun" or "defeat".
    risks: str


class SmashBattle(TypedDict):
    attacker: SmashFighter
    defender: SmashFighter
    due: int
    team_up: bool
    free: bool
    pile: list[SmashPlayed]


class SmashEffect(TypedDict):
    card: str
    seat: int
    step: int
    chosen: int | None
    # The spots that the effect has yet to act on, and the spot for which it now demands a Smash.
    targets: list[int]
    demand: int | None


class SmashTable(TypedDict):
    game: Literal["smash-masters"]
    seat: int | None
    prompt: str
    asked: int | None
    turn: int | None
    turn_number: int
    extra_turn: str
    turns_to_stalemate: int
    players: list[SmashPlayer]
    hand: list[str]
    # What is left in this seat's Deck, sorted.
    deck: list[str]
    played: list[SmashPlayed]
    battle: SmashBattle | None
    # Outermost first.
    effects: list[SmashEffect]
