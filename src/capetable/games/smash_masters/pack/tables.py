"""Converts a checked pack into the flat tables that the rules use."""

from collections.abc import Callable
from functools import cache
from sys import intern
from typing import Final, get_args

from capetable.core.errors import did_you_mean
from capetable.core.packs import slug
from capetable.games.smash_masters.pack import schema, shortcuts, steps, words
from capetable.games.smash_masters.pack.fit import OPTIONS, options_of
from capetable.games.smash_masters.pack.rules_text import steps_text
from capetable.games.smash_masters.pack.words import uses
from capetable.games.smash_masters.rules.cards import (
    NO_CARD,
    POWER_TYPES,
    Card,
    CardSet,
    Condition,
    Grant,
    Quantity,
    Selector,
    Step,
    Trigger,
)
from capetable.games.smash_masters.rules.pieces import OFF_TABLE
from capetable.games.smash_masters.rules.spots import ALL, LEFT, MIDDLE, RIGHT, TEAMS

Entry = schema.Super | schema.Story | schema.Character

_PLACES: Final = ("left", "middle", "right")
_SPOTS: Final = {"left": LEFT, "middle": MIDDLE, "right": RIGHT, "ends": LEFT | RIGHT}
_TEAMS: Final = {"all": [ALL] * len(TEAMS), "yours": TEAMS, "theirs": TEAMS, "rival": [ALL ^ team for team in TEAMS]}
_NO_LIMIT: Final = 999
# The traits that the rules always look for. The others are rare: see `Pieces.has_rare_traits`.
_COMMON_TRAITS: Final = {"story-proof", "hidden", "tough", "deadly", "counts-as-two", "counters-with-stories"}
_FLAGS: Final = [
    *POWER_TYPES,
    *get_args(words.CharacterEvent),
    *get_args(words.PlayerEvent),
    *get_args(words.Trait),
    "active-power",
    "passive-power",
    "while-stunned",
    # Its traits reach other Characters; it answers other Characters' events; who may attack it depends on how.
    "shares",
    "watches",
    "limits-targets",
]


def entries(pack: schema.SmashPack) -> list[Entry]:
    """Lists the pack's cards in the order of their numbers, after Smash and Team-Up. Saves rely on this order."""
    return [*pack.super, *pack.story, *pack.character]


def effect_of(entry: Entry) -> schema.Effect:
    return entry.power if isinstance(entry, schema.Character) else entry


def build_cards(pack: schema.SmashPack) -> CardSet:
    cards = [Card(0, "smash", "Smash", "smash"), Card(1, "team-up", "Team-Up", "team-up")]
    for entry in entries(pack):
        # The rules compare kinds and verbs very often, and interned strings compare faster.
        cards.append(Card(len(cards), slug(entry.name), entry.name, effect_of(entry).kind))
    for card, entry in zip(cards[2:], entries(pack), strict=True):
        card.power_type = getattr(entry, "type", "")
        if isinstance(entry, schema.Super):
            card.character = find(cards, "character", entry.character).number

    @cache
    def of_kinds(*kinds: str) -> set[int]:
        """The numbers of the cards of some kinds or Power Types, or of all. Steps share the sets, which are large."""
        return {card.number for card in cards if card.kind in kinds or card.power_type in kinds or not kinds}

    for card, entry in zip(cards[2:], entries(pack), strict=True):
        _Builder(cards, card, entry, of_kinds).fill()
    shortcuts.widen_copies(cards)
    card_set = CardSet(cards, [intern(flag) for flag in _FLAGS])
    card_set.counts_hands = any(
        uses(effect_of(entry), "most-cards", "fewest-cards") or _counts_hands(entry) for entry in entries(pack)
    )
    for card in card_set.reactions:
        assert card.trigger is not None
        card_set.flags[card.trigger.event] = OFF_TABLE
    return card_set


def _counts_hands(entry: Entry) -> bool:
    return not {("some", "hand"), ("for_each", "hand")}.isdisjoint(words.words_in(effect_of(entry)))


def find(cards: list[Card], kind: str, name: str) -> Card:
    """Finds a card by its name, ignoring case and punctuation. A Super can also be named by its Character."""
    key = slug(name)
    for card in cards:
        if card.key == key and card.kind == kind:
            return card
    names: dict[str, Card] = {}
    for card in cards:
        if card.kind == kind:
            names[card.name] = card
            if kind == "super":
                names.setdefault(cards[card.character].name, card)
    for known, card in names.items():
        if slug(known) == key:
            return card
    raise ValueError(f"there is no {kind.capitalize()} called {name!r}.{did_you_mean(name, names)}")


class _Builder:
    """Fills in one card from its entry in the pack."""

    def __init__(self, cards: list[Card], card: Card, entry: Entry, of_kinds: Callable[..., set[int]]) -> None:
        self.cards = cards
        self.of_kinds = of_kinds
        self.card = card
        self.entry = entry
        self.effect = effect_of(entry)

    def fill(self) -> None:
        card, entry, effect = self.card, self.entry, self.effect
        if isinstance(entry, schema.Super):
            card.anywhere = entry.anywhere
            card.needs = NO_CARD if entry.anywhere else card.character
        if isinstance(effect.choose, str):
            card.choose_player = effect.choose
        elif effect.choose is not None:
            card.choose = self._selector(effect.choose)
        card.trigger = None if effect.event is None else self._trigger(effect.event)
        card.free = effect.free
        card.costs = len(effect.cost)
        card.steps = [self._step(step) for step in effect.all_steps]
        for index, (step, written) in enumerate(zip(card.steps, effect.all_steps, strict=True)):
            if written.do == "decide":
                step.options = [steps_text(entry, each) for each in options_of(effect.all_steps[index + 1 :]).values()]
            if written.may:
                asking = step.part.steps[0] if step.part is not None and written.when else step
                asking.text = steps_text(entry, [written])
        shortcuts.fill(card, effect.all_steps)
        if isinstance(entry, schema.Character):
            self._fill_power(entry.power)
        for part in card.parts:
            part.power_name = card.power_name

    def _fill_power(self, power: schema.Power) -> None:
        card = self.card
        card.power_name = power.name
        card.may = power.may
        card.asks = power.may or not shortcuts.only_helps(power)
        card.once = power.once or ("turn" if power.free else "")
        if power.always:
            card.grant = self._grant(power.always, None if power.who else power.on, power)
            card.grant.conditions = [] if power.if_ is None else [self._condition(power.if_, True)]
        flags = [card.power_type, *_flags(card)]
        flags += ["active-power"] * bool(power.steps and not power.when)
        flags += ["passive-power"] * bool(power.when or power.always)
        flags += ["while-stunned"] * (power.while_stunned or "counters-while-stunned" in power.always)
        card.flags = [intern(flag) for flag in dict.fromkeys(flags)]
        card.has_rare_traits = bool({*power.always} - _COMMON_TRAITS or {"while-stunned", "limits-targets"} & {*flags})

    def _grant(self, traits: list[words.Trait], on: words.Target | None, keys: schema.Power | steps.Grant) -> Grant:
        grant = Grant(
            [intern(trait) for trait in traits], None if on is None else self._selector(on, True), keys.who or ""
        )
        grant.against = None if keys.against is None else self._selector(keys.against, True)
        grant.amount = keys.amount
        return grant

    def _trigger(self, event: words.Event) -> Trigger:
        trigger = Trigger(intern(event.event), None if event.of is None else self._selector(event.of), event.who or "")
        trigger.cause = "character" if event.cause == "power" else event.cause or ""
        return trigger

    def _selector(self, target: words.Target, printed_types: bool = False) -> Selector:
        if target in ("self", "chosen"):
            return Selector("self" if target == "self" else "it")
        if isinstance(target, str):
            target = words.Filter.model_validate({"only": target})
        selector = Selector(intern(target.team))
        selector.state = intern(target.state or "")
        selector.spots = _SPOTS.get(target.spot or "", selector.spots)
        selector.by_seat = [team & selector.spots for team in _TEAMS.get(selector.team, [])]
        selector.types = list(target.type)
        selector.not_types = list(target.not_type)
        selector.printed_types = printed_types
        selector.power = f"{target.power}-power" if target.power else ""
        selector.shield = target.shield or ""
        selector.spot_of = "" if target.spot in _SPOTS else target.spot or ""
        selector.beside = target.beside or ""
        selector.without = target.except_ or ""
        selector.only = target.only or ""
        selector.named = NO_CARD if target.name is None else find(self.cards, "character", target.name).number
        selector.tokens = target.tokens or 0
        selector.has_rare_filters = bool(selector.spot_of) or any(
            value for key, value in target if key not in ("team", "state", "spot")
        )
        return selector

    def _quantity(self, what: words.Countable, who: str, kinds: list[str], printed_types: bool = False) -> Quantity:
        if isinstance(what, str):
            return Quantity(what, None, who, self.of_kinds(*kinds) if what == "discards" else set())
        return Quantity(
            "characters", self._selector(what, printed_types), "theirs" if what.team == "theirs" else "you", set()
        )

    def _condition(self, condition: words.Condition, printed_types: bool = False) -> Condition:
        if isinstance(condition, words.Some):
            some = self._quantity(condition.some, condition.who, list(condition.cards), printed_types)
            return Condition(
                "some", some, condition.fewest, _NO_LIMIT if condition.at_most is None else condition.at_most
            )
        if condition in OPTIONS:
            return Condition("option", None, OPTIONS.index(condition) + 1, 0)
        return Condition(intern(condition), None, 0, 0)

    def _part(self, entry: steps.BaseStep) -> Card:
        """Makes the card that stands for what a step leaves in force."""
        card = self.card
        part = Card(card.number, card.key, card.name, card.kind)
        part.character, part.choose_player = card.character, card.choose_player
        part.part = len(card.parts)
        part.until = entry.until or ""
        part.turns = entry.turns if part.until.endswith("next-turn") else 0
        card.parts.append(part)
        return part

    def _step(self, entry: steps.Step) -> Step:
        if entry.when is not None:
            return self._waiting_step(entry, entry.when)
        step = Step(intern(entry.do))
        for condition in entry.conditions:
            (step.player_conditions if uses(condition, "theirs") else step.conditions).append(
                self._condition(condition)
            )
        step.may = entry.may
        step.demand = entry.unless or ""
        step.who = intern(getattr(entry, "who", None) or "you")
        if (on := steps.target_of(entry)) is not None:
            step.on = self._selector(on)
            step.pick = intern(getattr(entry, "pick", None) or "")
        if isinstance(entry, steps.Counted):
            step.count = entry.count
            step.for_each = None if entry.for_each is None else self._quantity(entry.for_each, "theirs", [])
        step.up_to = getattr(entry, "up_to", False)
        step.how = intern(getattr(entry, "how", None) or getattr(entry, "which", ""))
        step.kinds = list(getattr(entry, "cards", None) or getattr(entry, "type", []))
        if step.on is None:
            step.cards = self.of_kinds(*step.kinds)
        if isinstance(entry, steps.Transfer) and entry.character is not None:
            owner = find(self.cards, "character", entry.character).number
            step.kinds = ["super"]
            step.cards = {card.number for card in self.cards if card.character == owner}
        if isinstance(entry, steps.AimedStep) and entry.picked_by != "you":
            step.picked_by = entry.picked_by
        self._fill_verb(step, entry)
        if isinstance(entry, steps.Grant):
            step.part = self._part(entry)
            step.part.grant = self._grant(entry.trait, entry.on, entry)
            step.part.flags = _flags(step.part)
        elif entry.until:
            step.part = self._undoing_part(entry)
        return step

    def _fill_verb(self, step: Step, entry: steps.Step) -> None:
        match entry:
            case steps.Attack():
                step.by, step.team_up, step.deadly = entry.by, entry.with_ == "team-up", entry.deadly
            case steps.Swap():
                step.by = entry.with_
            case steps.Move():
                step.size = _PLACES.index(entry.to)
            case steps.Capture():
                step.receiver = entry.to
            case steps.Token():
                step.size = entry.tokens
            case steps.Draw():
                step.size = entry.hand or 0
            case steps.Salvage():
                step.pile, step.place = "discards", "hand"
            case steps.Search():
                step.pile, step.place, step.size = "top" if entry.top else "deck", "hand", entry.top or 0
            case steps.Discard():
                step.pile, step.place, step.you_pick = "hand", "discards", entry.how == "your-choice"
                step.how = intern(entry.how.removeprefix("your-"))
            case steps.Steal():
                step.pile, step.place, step.receiver, step.you_pick = entry.from_, "hand", "you", True
                step.how = "top" if entry.from_ == "deck" else step.how
            case steps.Give():
                step.pile, step.place, step.receiver = "hand", "hand", entry.to
            case steps.Order(do="swap-hands"):
                step.pile, step.place, step.receiver, step.you_pick = "hand", "hand", "you", True
            case steps.PutBack():
                step.pile, step.place = entry.from_, "deck" if entry.to == "shuffled" else entry.to
            case steps.Order(do="look-at-stack"):
                step.you_pick = True
            case steps.Order(do="arrange-stack"):
                step.how = "choice"
            case steps.Look():
                step.size, step.you_pick = entry.top or 0, True
            case steps.Arrange():
                step.pile, step.place, step.how, step.size, step.you_pick = "top", "top", "choice", entry.top, True
            case steps.Summon():
                step.place = "team"
                if entry.name is not None:
                    step.named = find(self.cards, "character", entry.name).number
                    step.cards = step.cards & {step.named}
            case steps.BringBack():
                step.place, step.you_pick = "stack" if entry.to == "stack" else "team", entry.to == "your-team"
            case steps.Replay():
                step.you_pick = True
            case steps.Decide(do="name-type"):
                step.options = POWER_TYPES

    def _waiting_step(self, entry: steps.Step, when: words.When) -> Step:
        """Makes a step that leaves the written one waiting for its event. Settled conditions are checked now."""
        settled = [each for each in entry.conditions if each in (*OPTIONS, "lucky", "heads", "tails", "done")]
        now = entry.model_copy(update={"when": None, "until": entry.until if entry.do == "grant" else None})
        step = Step("wait")
        step.conditions = [self._condition(condition) for condition in settled]
        step.part = part = self._part(entry)
        part.trigger = self._trigger(words.event_of(when, self.card.kind != "story"))
        part.steps = [self._step(now)]
        part.flags = _flags(part)
        shortcuts.fill(part, [now])
        return step

    def _undoing_part(self, entry: steps.Step) -> Card:
        part = self._part(entry)
        undo = Step(steps.UNDOING[entry.do])
        undo.on = self._selector("them")
        undo.receiver = "owner"
        part.steps = [undo]
        shortcuts.fill(part, [])
        return part


def _flags(card: Card) -> list[str]:
    """Lists the flags for a card's event and traits."""
    flags = []
    if (trigger := card.trigger) is not None:
        flags += [trigger.event] + ["watches"] * (trigger.of is not None and trigger.of.team != "self")
    if (grant := card.grant) is not None:
        flags += grant.traits + ["shares"] * (grant.on is None or grant.on.team != "self")
        narrow = {"smash-proof", "team-up-proof", "guard", *["hidden"] * (grant.against is not None)}
        flags += ["limits-targets"] * bool(narrow & {*grant.traits})
    return flags
