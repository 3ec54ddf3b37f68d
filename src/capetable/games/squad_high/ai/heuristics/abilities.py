"""Values Powers and Student IDs, by their ability keys and icons."""

from typing import Final

from capetable.core.bits import each
from capetable.games.squad_high.rules.components import Power, Student
from capetable.games.squad_high.rules.constants import CHAT_ANY, HEAL, LIKE, NIGHT_TOKEN, PROTECT, PUNCH, ZAP
from capetable.games.squad_high.rules.position import Hero, Table
from capetable.games.squad_high.rules.teamwork import punches_convert

_VALUE_PER_LIKE: Final = {
    "extra-bruise": 0.4,
    "refresh-colour": 0.6,
    "store-die": 0.0,
    "spend-die": 0.55,
    "change-die": 0.9,
    "stop-kind": 0.8,
    "beam": 0.6,
    "refresh-zaps": 0.55,
    "take-bruise": 0.8,
    "focus": 1.0,
    "dash": 1.1,
    "refresh-two": 0.6,
    "double-punch": 0.75,
    "convert-punch": 0.7,
    "gain-double": 1.1,
    "place-double": 1.1,
}
# A Like is worth a little more than its average use, since it can be saved for the worst Danger.
_LIKE_FLEXIBILITY: Final = 1.15
# How much stronger an ability is than the weakest, in starting Costumes, as measured by simulation.
_ABILITY_BONUS: Final = {"dash": 3, "place-double": 3, "stop-kind": 1}
# The value of a starting Costume, on the scale of `mark_value`.
_KIT_CARD_VALUE: Final = 0.125
_GIFT_VALUE: Final = {CHAT_ANY: 1.5, NIGHT_TOKEN: 1.6, LIKE: 0.8, HEAL: 0.8}


def size(mask: int) -> int:
    """Counts the bits in a mask. Compiled, this is faster than `bit_count`."""
    return len(each(mask))


def _like_value_for(power: Power) -> float:
    value = 0.0
    for ability in power.costs:
        value = max(value, _VALUE_PER_LIKE[ability])
    return value


def mark_value(student: Student) -> float:
    """Returns the value of one Mark to the hero who has this Student ID."""
    return _GIFT_VALUE.get(student.gives, 1.2) / student.cost


def power_rating(power: Power) -> float:
    """Scores a Power and its starting Costumes, for choosing a hero."""
    return _KIT_CARD_VALUE * (max([_ABILITY_BONUS.get(ability, 0) for ability in power.costs]) + power.extra_costumes)


def student_rating(student: Student) -> float:
    # Rounded, so that cards of about the same value tie, and each gets chosen.
    return round(mark_value(student) + _KIT_CARD_VALUE * student.extra_costumes, 1)


def like_value(table: Table, hero: Hero) -> float:
    """Returns the value of one more Like, which falls as the hero gains more."""
    player = table.players[hero.seat]
    return _LIKE_FLEXIBILITY * _like_value_for(table.components.powers[player.power]) * min(1.0, 3 / (player.likes + 1))


def power_stops(table: Table, hero: Hero, suits: list[int]) -> float:
    """Estimates how many Dangers a hero's Likes would stop on a task of these suits."""
    player = table.players[hero.seat]
    most = 0.0
    if player.likes:
        for ability, cost in table.components.powers[player.power].costs.items():
            if 0 < cost <= player.likes:
                most = max(most, _stops(table, hero, suits, ability, player.likes // cost))
    return most


def _stops(table: Table, hero: Hero, suits: list[int], ability: str, uses: int) -> float:
    components = table.components
    if ability == "stop-kind":
        return 1.6 * uses
    if ability == "change-die":
        return 0.7 * uses
    if ability == "take-bruise":
        return 0.6 * min(uses, hero.health - 1)
    if ability == "focus":
        return components.health - hero.health + 0.5
    if ability == "gain-double":
        return 0.6 * min(uses, 2)
    if ability == "spend-die":
        return 0.6 * min(uses, len(table.players[hero.seat].dice))
    if ability == "beam":
        return 0.0 if ZAP in suits else 0.8 * min(uses, size(hero.hand & components.with_zap))
    if ability == "double-punch":
        return float(min(uses, size(hero.hand & components.with_punch))) if PUNCH in suits else 0.0
    if ability == "convert-punch":
        return float(size(hero.hand & components.with_punch)) if punches_convert(suits) else 0.0
    if ability == "extra-bruise":
        return 0.4 if any(PROTECT in components.costumes[card].symbols for card in each(hero.hand)) else 0.0
    if ability == "dash" or ability == "place-double":
        return 0.0
    # The rest refresh cards, which can then be played again.
    if ability == "refresh-zaps":
        return float(size((hero.hand | hero.laundry) & components.with_zap)) if ZAP in suits else 0.0
    cards = 0
    for suit in suits:
        cards = max(cards, size((hero.hand | hero.laundry) & components.of_colour[suit]))
    return float(min(cards, 2) if ability == "refresh-two" else cards)
