"""The cards as plain objects for fast play. The rules use a card's number and effect, never its name."""

from typing import Final

from capetable.games.smash_masters.rules.actions import DISCARD, PLAY, USE_CARD, USES
from capetable.games.smash_masters.rules.spots import ALL

SMASH: Final = 0
TEAM_UP: Final = 1
NO_CARD: Final = -1

# A Character's Power Type, kind of Power, trigger and trait. The board keeps a mask of spots for each, for speed.
FLAGS: Final = [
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
    # The Character's always-on Power gives a trait to other Characters.
    "shares",
]


class Selector:
    """A filter for Characters. A `team` of "self" means the card's own, and "it" means the chosen one or the foe."""

    def __init__(self, team: str) -> None:
        self.team = team
        self.state = ""
        self.spots = ALL
        # For each seat, the spots that `team` and `spots` allow. Empty if that depends on more than the seat.
        self.by_seat: list[int] = []
        # Whether any of the filters below is set.
        self.has_rare_filters = False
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
    """One step of an effect: a verb, with the Characters or players that it acts on."""

    def __init__(self, verb: str) -> None:
        self.verb = verb
        self.condition: Condition | None = None
        # For verbs that act on Characters.
        self.on: Selector | None = None
        self.pick = ""
        self.demand = False
        self.by = "self"
        self.team_up = False
        self.deadly = False
        # For verbs that act on players.
        self.who = "you"
        self.count = 1
        self.for_each: Selector | None = None
        self.kinds: list[str] = []
        # The numbers of the cards of those kinds, or of every card if `kinds` is empty.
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
        # What its player chooses when playing it: a Character that matches `choose`, a "rival" or any "player".
        self.choose: Selector | None = None
        self.choose_player = ""
        # The next fields are precomputed from those above, for speed.
        self.discard_action = USE_CARD + number * USES + DISCARD
        # The action that plays it with no target. For a target, add 1 + its spot.
        self.play_action = USE_CARD + number * USES + PLAY
        self.chooses = False
        # Whether it is a Story with nothing to choose.
        self.always_playable = False
        self.attacks_chosen = False
        self.copies = False
        # Whether it could gamble, or demand a Smash, by a step of its own or a copied one.
        self.gambles = False
        self.demands = False
        # The steps that could remove a Character, and those of them that could remove its own player's.
        self.removals: list[Step] = []
        self.own_removals: list[Step] = []
        # Whether it could remove a Character of its own player, by a step of its own or a copied one.
        self.risky = False
        # Whether its first step has an `if`, or might do nothing to the Characters that it selects.
        self.may_do_nothing = False
        # For Characters only.
        self.power_name = ""
        self.power_type = ""
        self.flags: list[str] = []
        self.may = False
        self.trait_targets: Selector | None = None
        self.trait_condition: Condition | None = None
        # For Supers only.
        self.character = NO_CARD
        self.anywhere = False
        # The Character that must be on the table, if any.
        self.needs = NO_CARD


class Deck:
    """The Characters and cards that a player brings to a game. A custom deck has an empty name."""

    def __init__(self, name: str, characters: list[int], cards: list[int]) -> None:
        self.name = name
        self.characters = sorted(characters)
        self.cards = sorted(cards)
