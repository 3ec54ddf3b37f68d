"""The cards as plain objects for fast play. The rules use a card's number and effect, never its name."""

from __future__ import annotations

from typing import Final

from capetable.games.smash_masters.rules.actions import DISCARD, PLAY, USE_CARD, USES
from capetable.games.smash_masters.rules.spots import ALL

SMASH: Final = 0
TEAM_UP: Final = 1
NO_CARD: Final = -1

POWER_TYPES: Final = ["Mutant", "Magic", "Nature", "Gadget"]
# A forecast numbers the outcomes of chance as the sides of a die, from 0. The higher half is lucky, or heads.
SIDES: Final = 6


class Selector:
    """A filter for Characters. A `team` of "self" means the card's own Character, and "it" means the chosen one."""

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
        # A trait's own filters see only printed Power Types, since a trait can change a type.
        self.printed_types = False
        self.power = ""
        self.shield = ""
        self.spot_of = ""
        self.beside = ""
        self.without = ""
        self.only = ""
        self.named = NO_CARD
        self.tokens = 0


class Quantity:
    """Something to count: the Characters that match `selector`, or else what `kind` names, of the player `who`."""

    def __init__(self, kind: str, selector: Selector | None, who: str, cards: set[int]) -> None:
        self.kind = kind
        self.selector = selector
        self.who = who
        # The cards that count in a discard pile.
        self.cards = cards


class Condition:
    def __init__(self, kind: str, some: Quantity | None, at_least: int, at_most: int) -> None:
        self.kind = kind
        self.some = some
        self.at_least = at_least
        self.at_most = at_most


class Trigger:
    """An event, and the Characters (`of`) or the players (`who`) that it must happen to."""

    def __init__(self, event: str, of: Selector | None, who: str) -> None:
        self.event = event
        self.of = of
        self.who = who
        # For a stun or a defeat: the kind of card that must cause it, or "battle". Empty if anything may.
        self.cause = ""


class Grant:
    """Traits that an always-on Power or a lasting effect gives, to Characters (`on`) or to whole teams (`who`)."""

    def __init__(self, traits: list[str], on: Selector | None, who: str) -> None:
        self.traits = traits
        self.on = on
        self.who = who
        self.conditions: list[Condition] = []
        # The traits hold only in a battle with such a Character.
        self.against: Selector | None = None
        # How much bigger or smaller a hand or a team is.
        self.amount = 1


class Step:
    """One step of an effect: a verb, with the Characters or players that it acts on."""

    def __init__(self, verb: str) -> None:
        self.verb = verb
        self.conditions: list[Condition] = []
        # The conditions that are checked for each player that the step acts on.
        self.player_conditions: list[Condition] = []
        self.may = False
        # What can be played to avoid it: "smash", "team-up" or "discard".
        self.demand = ""
        self.count = 1
        self.for_each: Quantity | None = None
        self.up_to = False
        # What the step leaves in force: its traits, its own delayed action, or what undoes it.
        self.part: Card | None = None
        # For verbs that act on Characters. `by` is the attacker, or the other Character of a swap.
        self.on: Selector | None = None
        self.pick = ""
        self.picked_by = ""
        self.by = "self"
        self.team_up = False
        self.deadly = False
        # A place in a team, a hand's size, a number of tokens, or how many cards from the top of a Deck.
        self.size = 0
        # For verbs that act on players.
        self.who = "you"
        self.kinds: list[str] = []
        # The numbers of the cards of those kinds, or of every card if `kinds` is empty.
        self.cards: set[int] = set()
        self.how = ""
        self.named = NO_CARD
        # For verbs that move cards: where from, where to, to which player, and whether the effect's player picks them.
        self.pile = ""
        self.place = ""
        self.receiver = ""
        self.you_pick = False
        # What a player is shown when asked: the text of a step that says "may", or of each option of a decision.
        self.text = ""
        self.options: list[str] = []


class Card:
    """A card and its effect. A Character's effect is its Power."""

    def __init__(self, number: int, key: str, name: str, kind: str) -> None:
        self.number = number
        self.key = key
        self.name = name
        self.kind = kind
        self.steps: list[Step] = []
        # How many of the first steps are its cost.
        self.costs = 0
        # What its player chooses when playing it: a Character that matches `choose`, a "rival" or any "player".
        self.choose: Selector | None = None
        self.choose_player = ""
        # What sets off a Power, or lets a Story or a Super be played as a reaction.
        self.trigger: Trigger | None = None
        self.grant: Grant | None = None
        # Whether it leaves its player's action still to take.
        self.free = False
        # The presorted decks that hold it.
        self.in_decks: list[str] = []

        # What a step leaves in force is a card of its own, with the same number. `part` is its index in `parts`.
        self.parts: list[Card] = []
        self.part = -1
        # When it ends, and how many more of its player's turns must have begun by then.
        self.until = ""
        self.turns = 0

        # The next fields are precomputed from those above, for speed.
        self.discard_action = USE_CARD + number * USES + DISCARD
        # The action that plays it with no target. For a target, add 1 + its spot.
        self.play_action = USE_CARD + number * USES + PLAY
        self.chooses = False
        # Whether it is a Story with nothing to choose, to pay or to wait for.
        self.always_playable = False
        self.attacks_chosen = False
        self.copies = False
        # Whether it could gamble, or demand a card, by a step of its own or a copied one.
        self.gambles = False
        self.demands = False
        # The outcomes of chance that a forecast must try: see `SIDES`.
        self.lucks = [0]
        # Whether its steps refer to what an earlier step did, or to the subject of its event.
        self.remembers = False
        # Whether it copies, moves Characters, gives traits or refers back, so that only a forecast can judge it.
        self.intricate = False
        # Whether it depends on more luck, or more hidden cards, than a forecast tries.
        self.unforeseeable = False
        # The steps that could remove a Character, and those of them that could remove its own player's.
        self.removals: list[Step] = []
        self.own_removals: list[Step] = []
        # Whether it could remove a Character of its own player, by a step of its own or a copied one.
        self.risky = False
        # Whether it has a cost, or its first step has an `if` or might do nothing to the Characters that it selects.
        self.may_do_nothing = False

        # For Characters only.
        self.power_name = ""
        self.power_type = ""
        # Its Power Type, kind of Power, event and traits. The board keeps a mask of spots for each.
        self.flags: list[str] = []
        self.has_rare_traits = False
        # Whether a triggered Power says "may", and whether it does or could ever cost its player something.
        self.may = False
        self.asks = False
        # "turn" or "game", if the Power can be used only once in each.
        self.once = ""
        # For Supers only.
        self.character = NO_CARD
        self.anywhere = False
        # The Character that must be on the table, if any.
        self.needs = NO_CARD


class CardSet:
    """A pack's cards, with what the rules need to know about them as a whole."""

    def __init__(self, cards: list[Card], flags: list[str]) -> None:
        self.cards = cards
        self.flags = dict.fromkeys(flags, 0)
        self.reactions = [card for card in cards if card.trigger is not None and card.kind != "character"]
        # Whether any card depends on the size of a hand.
        self.counts_hands = False


class Deck:
    """The Characters and cards that a player brings to a game. A custom deck has an empty name."""

    def __init__(self, name: str, characters: list[int], cards: list[int]) -> None:
        self.name = name
        self.characters = sorted(characters)
        self.cards = sorted(cards)
