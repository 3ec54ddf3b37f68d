"""Converts a pack's abilities into the flat tables that the rules use, and gives each its action numbers."""

from collections.abc import Iterable, Iterator
from typing import Final

from capetable.core.packs import slug
from capetable.games.squad_high.pack import ability_schema, schema, step_schema
from capetable.games.squad_high.pack.migrations import NAMED_ABILITIES
from capetable.games.squad_high.pack.step_text import ability_text, step_text
from capetable.games.squad_high.rules import actions, choices, constants
from capetable.games.squad_high.rules.components import Ability, Amount, Components, HeroCard, Named, Step
from capetable.games.squad_high.rules.constants import NONE

# The verbs whose choice always matters.
_ALWAYS_CHOOSE: Final = ("change", "keep", "take-back", "fight", "send-double", "visit", "move", "complete", "copy")
_CHOSEN_THINGS: Final = (
    ("give", "costume"),
    ("take", "costume"),
    ("give", "schoolwork"),
    ("take", "schoolwork"),
    ("lose", "kept-die"),
    ("lose", "schoolwork"),
)


def add_abilities(components: Components, pack: schema.SquadPack) -> None:
    heroes: list[Iterable[tuple[schema.Power | schema.Student, HeroCard]]] = [
        zip(pack.power, components.powers, strict=True),
        zip(pack.student, components.students, strict=True),
    ]
    for pairs in heroes:
        for number, (entry, hero_card) in enumerate(pairs):
            for key, written in entry.all_abilities().items():
                ability = _ability(components, written, key, entry.kind, number, hero_card)
                ability.name = written.name or getattr(entry, "title", "")
                _add_to_hero(hero_card, ability)
    for kind, number, named, card in _other_cards(components, pack):
        for written in card.ability:
            ability = _ability(components, written, "", kind, number, named)
            if kind in ("crime", "clue"):
                tasks = components.clues[number].tasks if kind == "clue" else [number * 2, number * 2 + 1]
                ability.tasks = [tasks[written.task - 1]] if written.task else tasks
                ability.on_tasks = written.is_about_fights()
            if kind == "crime":
                ability.neighborhood = components.crimes[number].neighborhood
            elif kind == "place":
                ability.neighborhood = components.locations[number].neighborhood
            elif (kind, written.when) == ("costume", "special"):
                components.costumes[number].special = ability
            for step, as_written in zip(ability.steps, written.steps, strict=True):
                if getattr(as_written, "here", False):
                    step.spaces = sum(
                        each.spaces for each in components.locations if each.neighborhood == ability.neighborhood
                    )
    # The cards on the board come first, so that a hero can answer what they do.
    for ability in sorted(components.abilities, key=lambda each: not each.shared):
        if ability.when == "always":
            components.always.append(ability)
        elif ability.when not in constants.TIMINGS and not ability.unlocks and not _is_second_symbol(ability):
            components.triggers.setdefault(ability.when, []).append(ability)
    for step in components.steps:
        components.verbs.add(step.do)
        if step.when:
            components.triggers.setdefault(step.when, [])
    components.bans = "ban" in components.verbs
    components.adjusts = bool({"raise", "lower"} & components.verbs)


def _is_second_symbol(ability: Ability) -> bool:
    return (ability.kind, ability.when) == ("costume", "special")


def _other_cards(components: Components, pack: schema.SquadPack) -> Iterator[tuple[str, int, Named, schema.Card]]:
    """Lists the other cards that have abilities, each with its kind and its number in the rules."""
    written = {slug(card.name): card for _, card in pack.all_cards() if isinstance(card, schema.Card) and card.ability}
    groups: dict[str, Iterable[Named]] = {
        "place": components.locations,
        "costume": components.costumes,
        "crime": components.crimes,
        "classmate": components.classmates,
        "clue": components.clues,
    }
    for kind, cards in groups.items():
        for number, named in enumerate(cards):
            if named.key in written:
                yield kind, number, named, written.pop(named.key)


def _ability(
    components: Components, written: ability_schema.Ability, key: str, kind: str, card: int, named: Named
) -> Ability:
    when: str = written.when
    ability = Ability(len(components.abilities), key, kind, card, named)
    components.abilities.append(ability)
    ability.name = written.name or named.name
    ability.text, ability.written = ability_text(written, kind), written
    ability.when, ability.by, ability.cost = when, written.by, written.cost
    ability.suits = _mask(constants.SUITS, [written.suit] if written.suit else [])
    ability.condition, ability.for_each = _amount(components, written.if_), _amount(components, written.for_each)
    ability.limit, ability.per = written.limit or 0, written.per or "day"
    ability.optional = bool(written.may or written.cost or written.pay)
    ability.shared = kind in constants.SHARED_CARDS
    ability.about_itself = when in constants.ABOUT_ITSELF.get(kind, ())
    ability.unlocks = kind in ("power", "student") and when in constants.UNLOCKING and written.by == "you"
    ability.first_step = len(components.steps)
    ability.payments = [_step(components, step_schema.Lose(do="lose", **dict(each)), ability) for each in written.pay]
    ability.steps = [_step(components, each, ability) for each in written.steps]
    for index, step in enumerate(ability.steps):
        free = step.kinds == constants.ALL_FOUR and not (step.same or step.kept or step.may or step.when)
        dice_later = any(later.on_dice or later.do == "keep" for later in ability.steps[index + 1 :])
        in_fight = ability.unlocks or when == "fight"
        step.spare = step.do == "stop" and step.for_each is not None and free and in_fight and not dice_later
    return ability


def _add_to_hero(card: HeroCard, ability: Ability) -> None:
    slot = len(card.abilities) + constants.MAX_ABILITIES * (ability.kind == "student")
    first = ability.steps[0]
    ability.direct = _is_direct(ability)
    ability.action = (actions.ANY_TIME if ability.when == "any-time" else actions.NEW_ABILITY) + slot * actions.DETAILS
    if ability.key in NAMED_ABILITIES:
        ability.action = actions.ABILITY + list(NAMED_ABILITIES).index(ability.key) * actions.DETAILS
    shared = choices.first_action(first)
    if ability.kind == "student" and ability.when == "any-time" and not card.abilities and _takes_two_per_hero(ability):
        ability.action, ability.button, first.stride = actions.STUDENT, "do:student", 2
    elif shared != actions.CHOOSE:
        # One ability of a Power can use the actions that name a space or a task. Any other asks for it next.
        timings = ("after-visit",) if shared == actions.FIGHT else ("turn", "turn-or-fight")
        unused = all(other.action != shared for other in card.abilities)
        ability.direct = ability.direct and ability.kind == "power" and ability.when in timings and unused
        ability.action = shared if ability.direct else ability.action
    if ability.when == "symbol":
        # A play of a Costume has room only for a Danger.
        ability.direct = ability.direct and first.do in ("stop", "reroll")
        card.with_symbol = ability
    card.abilities.append(ability)
    if ability.when == "any-time":
        card.any_time.append(ability)
    if ability.when in ("turn", "turn-or-fight", "after-visit"):
        card.on_turn.append(ability)
    if ability.unlocks or ability.when in ("fight", "any-fight", "turn-or-fight"):
        card.in_fight.append(ability)


def _takes_two_per_hero(ability: Ability) -> bool:
    first = ability.steps[0]
    return ability.direct and first.picks_hero and (first.do == "take-back" or not first.chooses)


def _is_direct(ability: Ability) -> bool:
    first = ability.steps[0]
    has_alternative = len(ability.steps) > 1 and ability.steps[1].alternative
    plain = not (
        ability.payments or has_alternative or first.condition or first.for_each or first.when or first.on_each
    )
    return plain and (first.chooses or first.picks_hero) and first.stride == constants.STRIDE


def _mask(vocabulary: list[str], words: Iterable[str | None]) -> int:
    """Returns a mask of some of the four words of a vocabulary. With none named, it has them all."""
    return sum({1 << vocabulary.index(word) for word in words if word}) or constants.ALL_FOUR


def _cards(components: Components, colour: str | None, suit: str | None) -> int:
    colours, suits = _mask(constants.COLOURS, [colour]), _mask(constants.SUITS, [suit])
    cards = enumerate(components.costumes)
    return sum(1 << number for number, card in cards if colours >> card.colour & 1 and card.suits & suits)


def _kinds(dangers: Iterable[str], colour: str | None, suit: str | None) -> int:
    return _mask(constants.DANGERS, dangers) & _mask(constants.COLOURS, [colour]) & _mask(constants.SUITS, [suit])


def _amount(components: Components, written: step_schema.Amount | None) -> Amount | None:
    if written is None:
        return None
    kinds = _kinds(written.danger, written.colour, written.suit)
    amount = Amount(written.of, written.whose, kinds, _cards(components, written.colour, written.suit))
    if isinstance(written, step_schema.Condition) and written.at_most is not None:
        amount.least, amount.most = written.at_least or 0, written.at_most
    elif isinstance(written, step_schema.Condition):
        amount.least = written.at_least or 1
        amount.rank = {"most": 1, "fewest": -1, None: 0}[written.rank]
    return amount


def _step(components: Components, written: step_schema.AnyStep, ability: Ability) -> Step:
    keys = dict(written)
    colour, suit = keys.get("colour"), keys.get("suit")
    step = Step(len(components.steps), ability.number, written.do, step_text(written))
    components.steps.append(step)
    step.who, step.what = written.who, keys.get("what", "")
    step.icon = constants.ICONS.index(keys["icon"]) if keys.get("icon") else NONE
    step.every, step.same, step.kept, step.this = (keys.get(key, False) for key in ("all", "same", "kept", "this"))
    step.random, step.forever = keys.get("random", False), keys.get("forever", False)
    step.among, step.during = keys.get("among") or 1, _amount(components, written.while_)
    step.ranking, step.sign = _amount(components, written.most or written.fewest), -1 if written.fewest else 1
    step.count = constants.MAX_COSTUMES if step.every else keys.get("count", 1)
    step.kinds = _kinds(keys.get("danger", []), colour, suit)
    step.cards = _cards(components, colour, suit) & (1 << ability.card if step.this else -1)
    step.to = _mask(constants.SUITS if step.do == "convert" else constants.DANGERS, keys.get("to", []))
    step.condition, step.for_each = _amount(components, written.if_), _amount(components, keys.get("for_each"))
    step.otherwise, step.alternative, step.may = written.otherwise, written.or_, written.may
    step.when, step.until = written.when or "", written.until or ""
    step.on_dice, step.lasts = step.do in constants.DICE_VERBS, step.do in constants.LASTING_VERBS
    step.picks_hero, step.on_each = step.who in ("hero", "teammate"), step.who in ("everyone", "teammates")
    step.chooses = _chooses(step)
    if step.do in ("discard", "complete") or (step.do in ("give", "take", "copy") and step.what == "costume"):
        step.stride = constants.MAX_COSTUMES
    return step


def _chooses(step: Step) -> bool:
    """Whether a step asks for more than a hero."""
    several = step.kinds.bit_count() > 1
    if step.do in ("stop", "reroll"):
        return several and (step.same or step.may or not step.every)
    if step.do == "discard":
        return not step.this and not step.random
    if step.do in ("repair", "reveal"):
        return step.what in ("location", "classmate", "trait")
    if step.do in ("refresh", "draw"):
        return step.same or (step.do == "draw" and several)
    return step.do in _ALWAYS_CHOOSE or (step.do, step.what) in _CHOSEN_THINGS
