"""Values a Costume for a hero, given the fights to come."""

from typing import Final

from capetable.core.bits import each
from capetable.games.squad_high.ai.heuristics.abilities import size
from capetable.games.squad_high.rules import supplies
from capetable.games.squad_high.rules.components import Components, Costume
from capetable.games.squad_high.rules.constants import NONE
from capetable.games.squad_high.rules.position import City, Hero, Table

# What one more symbol of a suit saves in a task, by how many are there already.
_NEXT_SYMBOL: Final = [1.3, 1.15, 0.95, 0.7, 0.5, 0.3, 0.15]
# What a second symbol saves in a task, in the order of `SECOND_SYMBOLS`; the last is for a card with none.
_SECOND: Final = [0.1, 0.17, 0.27, 0.27, 0.15, 0.17, 0.24, 0.25, 0.0]
# The weight of a task on a later Day, when the card may be in the Laundry; and of the villain's.
_LATER_CRIME: Final = 0.17
_VILLAIN: Final = 0.75
_VILLAIN_TONIGHT: Final = 1.2
# The most that refreshing a card is worth on later Days, as a share of a new card's value.
_MAX_REFRESH_SHARE: Final = 0.55


def base_value(costume: Costume) -> float:
    """Returns a card's value in a task of unknown suit."""
    return 0.25 * len(costume.symbols) + _SECOND[costume.second]


def drawable(components: Components, city: City, colour: int) -> list[int]:
    """Lists the cards that a draw of a colour could bring."""
    cards = components.of_colour[colour]
    return each(city.costume_deck & cards) or [card for card in city.costumes_under if cards >> card & 1]


def better_of_two(values: list[float]) -> float:
    """Returns the expected value of the better of two cards, drawn from cards with these values."""
    total = 0.0
    for rank, value in enumerate(sorted(values)):
        total += value * (2 * rank + 1)
    return total / (len(values) * len(values))


def villain_suits(table: Table, hero: Hero) -> list[float]:
    """Returns the chance that each suit is in a hero's villain task, given the revealed Clues."""
    city = table.cities[hero.city]
    heroes = len(city.heroes)
    shown: list[int] = []
    for index, clue in enumerate(city.clues):
        count = 1 if index == 0 else min(heroes - 1, 1) if index == 1 else max(heroes - 2, 0)
        shown += table.components.clues[clue].tasks[:count]
    suits = [0.5 * (heroes - len(shown)) / heroes] * 4
    for task in shown:
        for suit in table.components.tasks[task].suits:
            suits[suit] += 1 / heroes
    return suits


def _symbols(components: Components, cards: int) -> list[int]:
    counts = [0, 0, 0, 0]
    for card in each(cards):
        for symbol in components.costumes[card].symbols:
            counts[symbol] += 1
    return counts


class CostumeValues:
    def __init__(self, table: Table, hero: Hero) -> None:
        self.table = table
        self.hero = hero
        components = table.components
        self.components = components
        city = table.cities[hero.city]
        heroes = len(city.heroes)
        tasks_per_crime = 1.0 if heroes == 1 else 2 / heroes
        days = max(city.squad.days - table.day, 0) if city.villain == NONE else 0
        # The tasks of each suit to expect: in the rest of today, and after the Allowance.
        self.today = [city.tucked * tasks_per_crime / 4] * 4
        crimes = days * city.squad.crimes * tasks_per_crime / 4
        self.later = [
            _LATER_CRIME * crimes + (_VILLAIN if days else _VILLAIN_TONIGHT) * chance
            for chance in villain_suits(table, hero)
        ]
        if city.finished:
            self.today, self.later = [0.15] * 4, [0.0] * 4
        self.allowance = 0 if city.finished else supplies.allowance(components, hero)
        self.in_hand = _symbols(components, hero.hand)
        self.owned = _symbols(components, hero.hand | hero.laundry)

    def _gain(self, card: int, held: list[int], tasks: list[float]) -> float:
        costume = self.components.costumes[card]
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
        """Returns the value of refreshing a card. Later Days count only if the Allowance would not bring it back."""
        backlog = size(self.hero.laundry) + 8 * self.today[0] - self.allowance
        share = min(max(backlog / 3, 0.05), _MAX_REFRESH_SHARE)
        return self._gain(card, self.in_hand, self.today) + share * self.for_later(card)
