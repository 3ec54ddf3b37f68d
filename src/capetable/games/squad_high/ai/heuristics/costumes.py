"""Values a Costume for a hero, given the fights to come."""

from typing import Final

from capetable.core.bits import each
from capetable.games.squad_high.ai.heuristics.abilities import size
from capetable.games.squad_high.rules import supplies
from capetable.games.squad_high.rules.components import NONE, Box, Costume
from capetable.games.squad_high.rules.position import Hero, Table

# What one more symbol of a suit saves in a task, by how many are there already.
_NEXT_SYMBOL: Final = [1.3, 1.15, 0.95, 0.7, 0.5, 0.3, 0.15]
# What a second symbol saves in a task, in the order of `SECONDS`; the last is for a card with none.
_SECOND: Final = [0.1, 0.17, 0.27, 0.27, 0.15, 0.17, 0.24, 0.0]
# The weight of a task on a later Day, when the card may be in the Laundry; and of the villain's.
_LATER_CRIME: Final = 0.17
_VILLAIN: Final = 0.75
_VILLAIN_TONIGHT: Final = 1.2
# The most that a card left in the Laundry is missed, against a new one.
_MISSED: Final = 0.55


def plain_worth(costume: Costume) -> float:
    """A card's worth in a task of which nothing is known."""
    return 0.25 * len(costume.symbols) + _SECOND[costume.second]


def villain_suits(table: Table, hero: Hero) -> list[float]:
    """How likely each suit is to count in a hero's villain task, as far as the Clues tell."""
    city = table.cities[hero.city]
    heroes = len(city.heroes)
    shown: list[int] = []
    for index, clue in enumerate(city.clues):
        count = 1 if index == 0 else min(heroes - 1, 1) if index == 1 else max(heroes - 2, 0)
        shown += table.box.clues[clue].tasks[:count]
    suits = [0.5 * (heroes - len(shown)) / heroes] * 4
    for task in shown:
        for suit in table.box.tasks[task].suits:
            suits[suit] += 1 / heroes
    return suits


def _symbols(box: Box, cards: int) -> list[int]:
    counts = [0, 0, 0, 0]
    for card in each(cards):
        for symbol in box.costumes[card].symbols:
            counts[symbol] += 1
    return counts


class CostumeValues:
    def __init__(self, table: Table, hero: Hero) -> None:
        self.table = table
        self.hero = hero
        box = table.box
        self.box = box
        city = table.cities[hero.city]
        heroes = len(city.heroes)
        a_crime = 1.0 if heroes == 1 else 2 / heroes
        days = max(city.squad.days - table.day, 0) if city.villain == NONE else 0
        # The tasks of each suit to expect: in the rest of today, and after the Allowance.
        self.today = [city.tucked * a_crime / 4] * 4
        crimes = days * city.squad.crimes * a_crime / 4
        self.later = [
            _LATER_CRIME * crimes + (_VILLAIN if days else _VILLAIN_TONIGHT) * chance
            for chance in villain_suits(table, hero)
        ]
        if city.finished:
            self.today, self.later = [0.15] * 4, [0.0] * 4
        self.allowance = 0 if city.finished else box.allowances[min(supplies.grade(box, hero), len(box.grades) - 2)]
        self.in_hand = _symbols(box, hero.hand)
        self.owned = _symbols(box, hero.hand | hero.laundry)

    def _gain(self, card: int, held: list[int], tasks: list[float]) -> float:
        costume = self.box.costumes[card]
        gain = _SECOND[costume.second] * (tasks[0] + tasks[1] + tasks[2] + tasks[3]) * 0.75
        for index, symbol in enumerate(costume.symbols):
            count = held[symbol]
            for earlier in range(index):
                if costume.symbols[earlier] == symbol:
                    count += 1
            gain += tasks[symbol] * _NEXT_SYMBOL[min(count, len(_NEXT_SYMBOL) - 1)]
        return gain

    def new(self, card: int) -> float:
        return self._gain(card, self.in_hand, self.today) + self._gain(card, self.owned, self.later)

    def for_later(self, card: int) -> float:
        return self._gain(card, self.in_hand, self.later)

    def refreshed(self, card: int) -> float:
        """Beyond today, it counts only if the Allowance would not have brought it back."""
        backlog = size(self.hero.laundry) + 8 * self.today[0] - self.allowance
        return self._gain(card, self.in_hand, self.today) + min(max(backlog / 3, 0.05), _MISSED) * self.for_later(card)
