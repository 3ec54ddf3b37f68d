"""The types of a view's JSON data. Never compile this: the schema is read from annotations, which mypyc erases."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict


class SmashSpot(TypedDict):
    spot: int
    card: str | None
    stunned: bool
    shielded: bool
    # "waking" lasts from a revival until its player's next turn. "off" means that an effect switched it off, and
    # "declined" that its own player did. "spent" has had its one use of the turn or the game.
    power: Literal["on", "waking", "off", "declined", "spent"]
    tokens: int
    # The player who brought it, if that is not the player of this team.
    owner: int | None


class SmashLoan(TypedDict):
    owner: int
    # None for a card that this seat has not seen.
    card: str | None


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
    # What this seat alone has seen: more cards of the hand, and the top of the Deck, topmost first.
    seen: list[str]
    top: list[str]
    # The rivals' cards in the hand.
    borrowed: list[SmashLoan]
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
    # The fighter who is due has played the first of two counters.
    half_countered: bool
    pile: list[SmashPlayed]


class SmashEffect(TypedDict):
    card: str
    seat: int
    step: int
    chosen: int | None
    # The spots that the effect has yet to act on, and the spot for which it now demands a Smash.
    targets: list[int]
    demand: int | None


class SmashLasting(TypedDict):
    """A card's effect that is still in force, on some Characters, on some players, or waiting for an event."""

    card: str
    seat: int
    spots: list[int]
    seats: list[int]
    traits: list[str]
    # A duration of the cards' vocabulary, or "" for a step that waits for its event once.
    until: str
    # How many more of its player's turns must begin before it ends.
    turns: int


class SmashSwitch(TypedDict):
    """A Character of this seat whose passive Power can be switched off."""

    card: str
    on: bool


class SmashTable(TypedDict):
    game: Literal["smash-masters"]
    seat: int | None
    prompt: str
    asked: int | None
    turn: int | None
    turn_number: int
    extra_turn: str
    turns_to_stalemate: int
    # Whether the order of play has been reversed.
    backwards: bool
    players: list[SmashPlayer]
    hand: list[str]
    # What is left in this seat's Deck, sorted.
    deck: list[str]
    played: list[SmashPlayed]
    battle: SmashBattle | None
    # Outermost first.
    effects: list[SmashEffect]
    lasting: list[SmashLasting]
    switches: list[SmashSwitch]
