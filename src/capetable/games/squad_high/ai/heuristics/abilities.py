"""Values Powers and Student IDs, by their ability keys and icons."""

from typing import Final

from capetable.core.bits import each
from capetable.games.squad_high.rules.components import (
    CHAT_ANY,
    HEAL,
    LIKE,
    NIGHT_TOKEN,
    PROTECT,
    PUNCH,
    ZAP,
    Power,
    Student,
)
from capetable.games.squad_high.rules.position import Hero, Table

# What a Like spent on each ability brings.
_A_LIKE: Final = {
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
# A Like can be kept for the Danger that matters most.
_LIKES: Final = 1.15
# Over a whole game, how many starting Costumes an ability is worth beyond the weakest, as the lab measures it.
_HEAD_START: Final = {"dash": 3, "place-double": 3, "stop-kind": 1}
# A starting Costume, on the scale of `student_worth`.
_A_KIT_CARD: Final = 0.125
_A_GIFT: Final = {CHAT_ANY: 1.5, NIGHT_TOKEN: 1.6, LIKE: 0.8, HEAL: 0.8}


def size(mask: int) -> int:
    """Compiled, this is quicker than `bit_count`."""
    return len(each(mask))


def power_worth(power: Power) -> float:
    """The worth of a Like to the hero who has this Power."""
    worth = 0.0
    for ability in power.costs:
        worth = max(worth, _A_LIKE[ability])
    return worth


def student_worth(student: Student) -> float:
    """The worth of a Mark to the hero who has this Student ID."""
    return _A_GIFT.get(student.gives, 1.2) / student.cost


def power_appeal(power: Power) -> float:
    """The worth of choosing a Power, with its kit."""
    return _A_KIT_CARD * (max([_HEAD_START.get(ability, 0) for ability in power.costs]) + len(power.kit))


def student_appeal(student: Student) -> float:
    # Rounded, so that cards of about the same worth tie, and each gets chosen.
    return round(student_worth(student) + _A_KIT_CARD * len(student.kit), 1)


def like_worth(table: Table, hero: Hero) -> float:
    """The worth of one more Like, which falls as they pile up."""
    player = table.players[hero.seat]
    return _LIKES * power_worth(table.box.powers[player.power]) * min(1.0, 3 / (player.likes + 1))


def power_stops(table: Table, hero: Hero, suits: list[int]) -> float:
    """Roughly how many Dangers a hero's Likes would stop on a task of these suits."""
    player = table.players[hero.seat]
    most = 0.0
    if player.likes:
        for ability, cost in table.box.powers[player.power].costs.items():
            if 0 < cost <= player.likes:
                most = max(most, _stops(table, hero, suits, ability, player.likes // cost))
    return most


def _stops(table: Table, hero: Hero, suits: list[int], ability: str, uses: int) -> float:
    box = table.box
    if ability == "stop-kind":
        return 1.6 * uses
    if ability == "change-die":
        return 0.7 * uses
    if ability == "take-bruise":
        return 0.6 * min(uses, hero.health - 1)
    if ability == "focus":
        return box.health - hero.health + 0.5
    if ability == "gain-double":
        return 0.6 * min(uses, 2)
    if ability == "spend-die":
        return 0.6 * min(uses, len(table.players[hero.seat].dice))
    if ability == "beam":
        return 0.0 if ZAP in suits else 0.8 * min(uses, size(hero.hand & box.with_zap))
    if ability == "double-punch":
        return float(min(uses, size(hero.hand & box.with_punch))) if PUNCH in suits else 0.0
    if ability == "convert-punch":
        fits = PUNCH not in suits and (ZAP in suits or PROTECT in suits)
        return float(size(hero.hand & box.with_punch)) if fits else 0.0
    if ability == "extra-bruise":
        return 0.4 if any(PROTECT in box.costumes[card].symbols for card in each(hero.hand)) else 0.0
    if ability == "dash" or ability == "place-double":
        return 0.0
    # The rest refresh cards, which can then be played again.
    if ability == "refresh-zaps":
        return float(size((hero.hand | hero.laundry) & box.with_zap)) if ZAP in suits else 0.0
    cards = 0
    for suit in suits:
        cards = max(cards, size((hero.hand | hero.laundry) & box.of_colour[suit]))
    return float(min(cards, 2) if ability == "refresh-two" else cards)
