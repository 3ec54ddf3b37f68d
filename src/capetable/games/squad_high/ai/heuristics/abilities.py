"""Values Powers and Student IDs, by what their abilities do."""

from typing import Final

from capetable.core.bits import each
from capetable.games.squad_high.rules import amounts, teamwork
from capetable.games.squad_high.rules.components import Ability, HeroCard
from capetable.games.squad_high.rules.constants import ALL_FOUR, CHAT_ANY, HEAL, LIKE, NIGHT_TOKEN, NONE
from capetable.games.squad_high.rules.frames import Effect
from capetable.games.squad_high.rules.position import Hero, Table

# The roles that an ability can have, each with the value of a Like that is spent on it. The network's features
# follow this order.
ROLES: Final = {
    "stop after a play": 0.4,
    "refresh for anyone": 0.6,
    "keep a die": 0.0,
    "stop with a kept die": 0.55,
    "change dice": 0.9,
    "stop several": 0.8,
    "stop with a symbol": 0.6,
    "refresh all": 0.55,
    "stop any": 0.8,
    "stop by a count": 1.0,
    "fight again": 1.1,
    "gain something": 0.6,
    "stop again": 0.75,
    "convert": 0.7,
    "stop one kind": 1.1,
    "use a space": 1.1,
}
_ROLE_OF_VERB: Final = {
    "keep": "keep a die",
    "change": "change dice",
    "reroll": "change dice",
    "fight": "fight again",
    "convert": "convert",
    "send-double": "use a space",
    "visit": "use a space",
}
_ROLE_OF_TIMING: Final = {"symbol": "stop with a symbol", "match": "stop again"}
# A Like is worth a little more than its average use, since it can be saved for the worst Danger.
_LIKE_FLEXIBILITY: Final = 1.15
# How much stronger an ability is than the weakest, in starting Costumes, as measured by simulation.
_ABILITY_BONUS: Final = {
    "fight again": 3,
    "use a space": 3,
    "stop several": 1,
    "stop with a symbol": 1,
    "stop again": 1,
    "stop after a play": 1,
}
# The value of a starting Costume, on the scale of `mark_value`.
_KIT_CARD_VALUE: Final = 0.125
_GIFT_VALUE: Final = {CHAT_ANY: 1.5, NIGHT_TOKEN: 1.6, LIKE: 0.8, HEAL: 0.8}


def size(mask: int) -> int:
    """Counts the bits in a mask. Compiled, this is faster than `bit_count`."""
    return len(each(mask))


def role(ability: Ability) -> str:
    """Sorts an ability into one of the `ROLES`, by its first step."""
    first = ability.steps[0]
    if first.do == "refresh":
        return "refresh for anyone" if first.picks_hero else "refresh all" if first.every else "gain something"
    if first.do != "stop":
        return _ROLE_OF_VERB.get(first.do, "gain something")
    if ability.unlocks:
        return _ROLE_OF_TIMING.get(ability.when, "stop after a play")
    if first.kept:
        return "stop with a kept die"
    if first.for_each is not None:
        return "stop by a count"
    return "stop several" if first.count > 1 else "stop any" if first.kinds == ALL_FOUR else "stop one kind"


def gift_of(ability: Ability) -> int:
    """Returns the icon that an ability gives, if giving one is all that it does. Otherwise it returns NONE."""
    first = ability.steps[0]
    if len(ability.steps) > 1 or not ability.direct:
        return NONE
    return NIGHT_TOKEN if first.do == "take-back" else first.icon


def _like_value_for(power: HeroCard) -> float:
    # Even with no use for them on the Power, Likes pay for what other cards offer.
    value = 0.0 if any(ability.cost for ability in power.abilities) else 0.1
    for ability in power.abilities:
        if ability.cost:
            value = max(value, ROLES[role(ability)])
    return value


def mark_value(student: HeroCard) -> float:
    """Returns the value of one Mark to the hero who has this Student ID."""
    value = 0.05
    for ability in student.abilities:
        if ability.cost:
            value = max(value, _GIFT_VALUE.get(gift_of(ability), 1.2) / ability.cost)
    return value


def power_rating(power: HeroCard) -> float:
    """Scores a Power and its starting Costumes, for choosing a hero."""
    bonus = max([_ABILITY_BONUS.get(role(ability), 0) for ability in power.abilities])
    return _KIT_CARD_VALUE * (bonus + power.extra_costumes)


def student_rating(student: HeroCard) -> float:
    # Rounded, so that cards of about the same value tie, and each gets chosen.
    return round(4 * (mark_value(student) + _KIT_CARD_VALUE * student.extra_costumes)) / 4


def like_value(table: Table, hero: Hero) -> float:
    """Returns the value of one more Like, which falls as the hero gains more."""
    player = table.players[hero.seat]
    return _LIKE_FLEXIBILITY * _like_value_for(table.components.powers[player.power]) * min(1.0, 3 / (player.likes + 1))


def power_stops(table: Table, hero: Hero, suits: list[int]) -> float:
    """Estimates how many Dangers a hero's Likes would stop on a task of these suits."""
    player = table.players[hero.seat]
    most = 0.0
    for ability in table.components.powers[player.power].in_fight:
        if ability.cost <= player.likes and (ability.cost or ability.limit or ability.payments):
            uses = player.likes // ability.cost if ability.cost else ability.limit or 1
            most = max(most, _stops(table, hero, suits, ability, min(uses, ability.limit or uses)))
    return most


def _stops(table: Table, hero: Hero, suits: list[int], ability: Ability, uses: int) -> float:
    first = ability.steps[0]
    kind = role(ability)
    printed = teamwork.suit_mask(suits)
    if ability.unlocks and first.do == "stop":
        holding = min(uses, size(hero.hand & _with_suits(table, ability.suits)))
        if kind == "stop after a play":
            return 0.4 * min(holding, 1)
        on_task = ability.suits & printed != 0
        return float(holding * on_task) if kind == "stop again" else 0.8 * holding * (not on_task)
    if kind == "change dice":
        return (0.7 if first.do == "change" else 0.3) * uses * min(first.count, 3)
    if kind == "stop several":
        return 1.6 * uses
    if kind == "stop any":
        hurts = any(step.what == "health" for step in ability.payments + ability.steps)
        return 0.6 * min(uses, hero.health - 1) if hurts else 0.9 * uses
    if kind == "stop by a count":
        return amounts.times(table, Effect(hero.number, ability.number), first) + 0.5
    if kind == "stop one kind":
        return 0.6 * min(uses, 2)
    if kind == "stop with a kept die":
        return 0.6 * min(uses, len(table.players[hero.seat].dice))
    if kind == "convert":
        return float(size(hero.hand & first.cards)) if teamwork.converted(first, printed) else 0.0
    if first.do != "refresh":
        return 0.0
    # Refreshed cards can be played again.
    owned = (hero.hand | hero.laundry) & first.cards
    if first.kinds != ALL_FOUR:
        return float(min(size(owned), first.count)) if first.kinds & printed else 0.0
    cards = 0
    for suit in suits:
        cards = max(cards, size(owned & table.components.of_colour[suit]))
    return float(min(cards, first.count))


def _with_suits(table: Table, suits: int) -> int:
    cards = 0
    for suit in each(suits):
        cards |= table.components.with_suit[suit]
    return cards
