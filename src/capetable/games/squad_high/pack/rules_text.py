"""Generates each card's rules text from its data, so that the two cannot disagree."""

from collections import Counter
from collections.abc import Iterable
from typing import Final

from capetable.games.squad_high.pack import schema, step_schema
from capetable.games.squad_high.pack.ability_schema import Ability
from capetable.games.squad_high.pack.glossary import WORDS, counted, dice, gift, join_with_and, meaning, price
from capetable.games.squad_high.pack.step_text import ability_text
from capetable.games.squad_high.pack.words import Icon, Suit
from capetable.games.squad_high.rules import constants

_SIDES: Final = {6: "on the left", 2: "on the right", 0: "along the top", 4: "along the bottom"}
_CORNERS: Final = {
    1: "round the top right",
    3: "round the bottom right",
    5: "round the bottom left",
    7: "round the top left",
}


def kit_text(card: schema.Power | schema.Student) -> str:
    count = schema.extra_costumes(card)
    return f"Start with {counted(count, 'more Costume')}." if count else ""


def gift_of(ability: Ability) -> str:
    """Returns the icon that an ability gives to any hero at any time, if that is all that it does."""
    step = ability.steps[0]
    plain = ability.model_fields_set <= {"cost", "steps"} and step.model_fields_set <= {"do", "who", "icon"}
    if not plain or len(ability.steps) > 1 or step.who != "hero":
        return ""
    return step.icon if isinstance(step, step_schema.Gain) else "night-token" * (step.do == "take-back")


def abilities_text(card: schema.Card) -> str:
    sturdy = ["Cannot be damaged."] if getattr(card, "sturdy", False) else []
    return " ".join([*sturdy, *(ability_text(each, card.kind) for each in card.ability)])


def _names(keys: list[Icon] | list[Suit], joiner: str) -> str:
    return joiner.join(WORDS[key][0] for key in keys)


def _reward(icons: list[Icon]) -> str:
    gifts: list[str] = []
    for key, count in Counter(icons).items():
        several = counted(count, WORDS[key][0] + " icon" * (key not in ("like", "mark")))
        gifts.append(gift(key) if count == 1 else several)
    return join_with_and(gifts)


def _task(task: schema.Task) -> str:
    text = f"{task.name}: {_names(task.suits, ' or ')}"
    if isinstance(task, schema.CrimeTask):
        text += f", {dice(task.dice)}"
        text += f", for {_reward(task.reward)}" if task.reward else ""
    return f"{text}."


def _penalty(penalty: schema.Penalty) -> str:
    noun = {"likes": "Like", "costumes": "Costume", "health": "health"}[penalty.lose]
    return f"For every two tokens on the Scheme, each hero loses {counted(penalty.count, noun)}."


def _hero_ability(ability: Ability, kind: str, modes: Iterable[str]) -> str:
    if kind == "student" and (icon := gift_of(ability)):
        return f"{price(ability.cost, kind)}, at any time, for any hero. {WORDS[icon][0]}: {meaning(icon, modes)}"
    if ability.cost or ability.when in (*constants.TIMINGS, *constants.UNLOCKING):
        return f"{price(ability.cost, kind).replace('free', 'Free')}: {ability_text(ability, kind)}"
    return ability_text(ability, kind)


def rules_text(card: schema.Face, modes: Iterable[str] = ()) -> str:
    own = _usual_text(card, modes)
    text = f"{own} {abilities_text(card)}".strip() if isinstance(card, schema.Card) else own
    return text.replace("Or: Special. For its", "Or, for its")


def _usual_text(card: schema.Face, modes: Iterable[str]) -> str:
    match card:
        case schema.Place():
            return " ".join(f"{time.capitalize()}: {_names(icons, ', ')}." for time, icons in card.spaces().items())
        case schema.Neighborhood():
            return f"Patrol its Rooftops at any Time of Day. {meaning('patrol', modes)}"
        case schema.Costume():
            second = f" Or: {WORDS[f'second-{card.second}'][0]}." if card.second else ""
            return f"{_names(card.symbols, ' and ')}.{second}"
        case schema.Crime():
            return " ".join([f"{card.time.capitalize()}, in {card.neighborhood}.", *map(_task, card.tasks)])
        case schema.Trait():
            return f"A {card.type.capitalize()} trait. Exactly one Classmate has it."
        case schema.Meetup():
            return " ".join(prompt.text for prompt in card.prompts)
        case schema.Villain():
            return f"The villain is {' or '.join(each.capitalize() for each in card.interests)}. {_task(card.task)}"
        case schema.Scheme():
            seats = f"The villain is one of the four who sit {(_SIDES | _CORNERS)[card.first_seat]}."
            return " ".join([seats, *([_penalty(card.penalty)] if card.penalty else []), _task(card.task)])
        case schema.Motive():
            order = ", ".join(card.order)
            return " ".join([f"Of the last two, the villain’s trait comes first: {order}.", *map(_task, card.tasks)])
        case schema.Power() | schema.Student():
            texts = [_hero_ability(each, card.kind, modes) for each in card.all_abilities().values()]
            return " ".join([*texts, kit_text(card)]).rstrip()
    return ""
