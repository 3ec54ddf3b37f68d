"""Converts a checked pack into the flat tables that the rules use."""

from sys import intern
from typing import Final

from capetable.core.errors import did_you_mean
from capetable.core.packs import slug
from capetable.games.smash_masters.pack import schema
from capetable.games.smash_masters.rules.cards import NO_CARD, Card, Condition, Selector, Step
from capetable.games.smash_masters.rules.spots import ALL, LEFT, MIDDLE, RIGHT, SPOTS, TEAMS

_SPOTS: Final = {"left": LEFT, "middle": MIDDLE, "right": RIGHT, "ends": LEFT | RIGHT}
_TEAMS: Final = {"all": [ALL] * len(TEAMS), "yours": TEAMS, "rival": [ALL ^ team for team in TEAMS]}
_REMOVING: Final = ("defeat", "knock-down", "dismiss")


def entries(pack: schema.SmashPack) -> list[schema.Super | schema.Story | schema.Character]:
    """Lists the pack's cards in the order of their numbers, after Smash and Team-Up. Saves rely on this order."""
    return [*pack.super, *pack.story, *pack.character]


def build_cards(pack: schema.SmashPack) -> list[Card]:
    cards = [Card(0, "smash", "Smash", "smash"), Card(1, "team-up", "Team-Up", "team-up")]
    for entry in entries(pack):
        # The rules compare kinds and verbs very often, and interned strings compare faster.
        cards.append(Card(len(cards), slug(entry.name), entry.name, intern(type(entry).__name__.lower())))
    for card, entry in zip(cards[2:], entries(pack), strict=True):
        _fill(card, entry, cards)
    return cards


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


def _fill(card: Card, entry: schema.Super | schema.Story | schema.Character, cards: list[Card]) -> None:
    effect = entry.power if isinstance(entry, schema.Character) else entry
    card.steps = [_step(step, cards) for step in effect.steps]
    if isinstance(effect.choose, str):
        card.choose_player = effect.choose
    elif effect.choose is not None:
        card.choose = _selector(effect.choose)
    card.attacks_chosen = any(isinstance(step, schema.Attack) and step.on == "chosen" for step in effect.steps)
    card.copies = any(step.verb in ("mimic", "replay") for step in card.steps)
    card.gambles = card.copies or any(step.verb == "gamble" for step in card.steps)
    card.demands = card.copies or any(step.demand for step in card.steps)
    card.chooses = effect.choose is not None
    card.always_playable = card.kind == "story" and not card.chooses
    card.removals = [step for step in card.steps if step.verb in _REMOVING]
    card.own_removals = [step for step in card.removals if not _spares_own(card, step)]
    card.risky = card.copies or bool(card.own_removals)
    card.may_do_nothing = any(_may_do_nothing(card, step) for step in card.steps[:1])

    if isinstance(entry, schema.Super):
        card.character = find(cards, "character", entry.character).number
        card.anywhere = entry.anywhere
        card.needs = NO_CARD if entry.anywhere else card.character
    elif isinstance(entry, schema.Character):
        power = entry.power
        passive = power.when or power.always
        card.power_name = power.name
        card.power_type = entry.type
        card.flags = [entry.type, "passive-power", passive] if passive else [entry.type, "active-power"]
        card.may = power.may
        card.trait_targets = _selector(power.on)
        if power.always and card.trait_targets.team != "self":
            card.flags.append("shares")
        card.trait_condition = _condition(power.if_)


def _may_do_nothing(card: Card, step: Step) -> bool:
    if step.condition is not None or step.on is None:
        return step.condition is not None
    # Some verbs affect any Character. Others are sure to if `choose` allows only the state that they change.
    state = card.choose.state if card.choose is not None else None
    sure = step.verb in (*_REMOVING, "flip", "recall") or (step.verb, state) in (
        ("stun", "active"),
        ("revive", "stunned"),
    )
    return not (step.on.team == "it" and card.choose is not None and sure)


def _spares_own(card: Card, step: Step) -> bool:
    assert step.on is not None
    chose_rival = card.choose_player == "rival" or (card.choose is not None and card.choose.team == "rival")
    return step.on.team == "rival" or (step.on.team in ("it", "chosen") and chose_rival)


def _selector(target: schema.Target) -> Selector:
    if isinstance(target, str):
        return Selector("self" if target == "self" else "it")
    selector = Selector("chosen" if target.team == "foe" else target.team)
    selector.state = target.state or ""
    selector.spots = _SPOTS.get(target.spot or "", selector.spots)
    selector.by_seat = [team & selector.spots for team in _TEAMS.get(selector.team, [])]
    selector.types = list(target.type)
    selector.not_types = list(target.not_type)
    selector.power = f"{target.power}-power" if target.power else ""
    selector.shield = target.shield or ""
    selector.spot_of = target.spot if target.spot in ("self", "chosen") else ""
    selector.beside = target.beside or ""
    selector.without = target.except_ or ""
    selector.has_rare_filters = bool(selector.shield) or any(
        (selector.types, selector.not_types, selector.power, selector.spot_of, selector.beside, selector.without)
    )
    return selector


def _condition(condition: schema.Condition | None) -> Condition | None:
    if isinstance(condition, schema.Some):
        bounds = (condition.at_least, SPOTS) if condition.at_most is None else (0, condition.at_most)
        return Condition("some", _selector(condition.some), *bounds)
    return None if condition is None else Condition(condition, None, 0, 0)


def _step(entry: schema.Step, cards: list[Card]) -> Step:
    step = Step(intern(entry.do))
    step.condition = _condition(entry.if_)
    if isinstance(entry, schema.AimedStep):
        step.on = _selector(entry.on)
        step.pick = entry.pick or ""
    if isinstance(entry, schema.PlayerStep):
        step.who = entry.who
    if isinstance(entry, schema.Draw | schema.Mill | schema.Take | schema.Discard):
        step.count = entry.count
    if isinstance(entry, schema.Take | schema.Discard | schema.Replay):
        step.kinds = list(entry.cards)
        step.cards = {card.number for card in cards if card.kind in step.kinds or not step.kinds}
    match entry:
        case schema.Strike():
            step.demand = entry.unless is not None
        case schema.Attack():
            step.by = entry.by
            step.team_up = entry.with_ == "team-up"
            step.deadly = entry.deadly
        case schema.Draw(for_each=schema.Filter() as each):
            step.for_each = _selector(each)
        case schema.Discard():
            step.how = entry.how
        case schema.BringBack():
            step.how = entry.which
        case schema.Summon(name=str(name)):
            step.named = find(cards, "character", name).number
    return step
