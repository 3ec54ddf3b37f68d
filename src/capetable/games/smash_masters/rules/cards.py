"""Cards as flat tables. Play knows a card by its number and its effect, never by its name."""

from typing import Final

from capetable.games.smash_masters.rules.actions import DISCARD, PLAY, USE_CARD, USES
from capetable.games.smash_masters.rules.spots import ALL

SMASH: Final = 0
TEAM_UP: Final = 1
NO_CARD: Final = -1

# What the board keeps a mask of spots for, so that finding such Characters costs one look-up.
MARKS: Final = [
    "Mutant",
    "Magic",
    "Nature",
    "Gadget",
    "active-power",
    "passive-power",
    "joins",
    "teammate-joins",
    "attacked",
    "teammate-attacked",
    "counters",
    "wins",
    "loses",
    "teammate-loses",
    "defeated",
    "teammate-defeated",
    "rival-plays-story",
    "rival-plays-super",
    "story-proof",
    "hidden",
    "tough",
    "deadly",
    "counts-as-two",
    "counters-with-stories",
    # Its always-on Power gives a trait to others.
    "shares",
]


class Selector:
    """Which Characters. `team` may also be "self" or "it", for one Character; "it" is the chosen one or the foe."""

    def __init__(self, team: str) -> None:
        self.team = team
        self.state = ""
        self.spots = ALL
        # For each seat, the spots that `team` and `spots` allow. Empty if that depends on more than the seat.
        self.by_seat: list[int] = []
        # Whether any of the rarer filters below is set.
        self.fussy = False
        self.types: list[str] = []
        self.not_types: list[str] = []
        self.power = ""
        self.shield = ""
        self.spot_of = ""
        self.beside = ""
        self.without = ""


class Condition:
    def __init__(self, kind: str, some: Selector | None, at_least: int, at_most: int) -> None:
        self.kind = kind
        self.some = some
        self.at_least = at_least
        self.at_most = at_most


class Step:
    def __init__(self, verb: str) -> None:
        self.verb = verb
        self.condition: Condition | None = None
        # Verbs that act on Characters.
        self.on: Selector | None = None
        self.pick = ""
        self.demand = False
        self.by = "self"
        self.team_up = False
        self.deadly = False
        # Verbs that act on players.
        self.who = "you"
        self.count = 1
        self.for_each: Selector | None = None
        self.kinds: list[str] = []
        # The numbers of the cards of those kinds; of every card, if it names none.
        self.cards: set[int] = set()
        self.how = ""
        self.named = NO_CARD


class Card:
    """A card and its effect. A Character's effect is its Power."""

    def __init__(self, number: int, key: str, name: str, kind: str) -> None:
        self.number = number
        self.key = key
        self.name = name
        self.kind = kind
        self.steps: list[Step] = []
        # What is announced with it: a Character that `choose` selects, or a "rival" or any "player".
        self.choose: Selector | None = None
        self.choose_player = ""
        # Worked out once from the above, to spare play the trouble.
        self.discard_action = USE_CARD + number * USES + DISCARD
        # With no target. Add 1 + the target, if there is one.
        self.play_action = USE_CARD + number * USES + PLAY
        self.chooses = False
        # A Story with nothing to choose.
        self.always_playable = False
        self.attacks_chosen = False
        self.borrows = False
        # Whether it could turn a card over, or ask for a Smash, by a step of its own or a borrowed one.
        self.gambles = False
        self.demands = False
        # The steps that could cost a player a Character, whoever chooses; then the player whose card it is.
        self.removals: list[Step] = []
        self.own_removals: list[Step] = []
        # Whether it could do so to its own player, by a step of its own or a borrowed one.
        self.risky = False
        # Whether its first step has an `if`, or might do nothing to the Characters that it means.
        self.fussy = False
        # Characters.
        self.power_name = ""
        self.power_type = ""
        self.marks: list[str] = []
        self.may = False
        self.aura: Selector | None = None
        self.aura_condition: Condition | None = None
        # Supers.
        self.character = NO_CARD
        self.anywhere = False
        # The Character that must be on the table, if any.
        self.needs = NO_CARD


class Deck:
    """What a player brings. A custom deck has no name."""

    def __init__(self, name: str, characters: list[int], cards: list[int]) -> None:
        self.name = name
        self.characters = sorted(characters)
        self.cards = sorted(cards)
