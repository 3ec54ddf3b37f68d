"""`Columns` describes each of a pack's cards by the columns that it adds 1 to, for observations and action features."""

from typing import Final

from capetable.games.squad_high.rules import constants
from capetable.games.squad_high.rules.components import Components, Costume, HeroCard, Task
from capetable.games.squad_high.rules.constants import NONE
from capetable.games.squad_high.rules.knowledge import Knowledge

ICONS: Final = len(constants.ICONS)
# Its colour, its symbols and its second symbol.
COSTUME: Final = 4 + 4 + len(constants.SECOND_SYMBOLS)
# Its suits, its dice and its reward's icons.
TASK: Final = 4 + 1 + ICONS


class Columns:
    def __init__(self, components: Components, width: int, abilities: list[list[int]], steps: list[list[int]]) -> None:
        """`abilities` and `steps` hold the words of each, which take `width` columns."""
        self.width = width
        self.abilities = abilities
        self.steps = steps
        self.costumes = [_costume(card) for card in components.costumes]
        self.tasks = [_task(task) for task in components.tasks]
        # The words of all of a card's abilities.
        self.powers = [self._hero_words(card) for card in components.powers]
        self.students = [self._hero_words(card) for card in components.students]
        self.costume_words = self._words(components, "costume", len(components.costumes))
        self.place_words = self._words(components, "place", len(components.locations))
        self.crime_words = self._words(components, "crime", len(components.crimes))
        self.classmate_words = self._words(components, "classmate", len(components.classmates))
        self.clue_words = self._words(components, "clue", len(components.clues))

    def _hero_words(self, card: HeroCard) -> list[int]:
        return [word for ability in card.abilities for word in self.abilities[ability.number]]

    def _words(self, components: Components, kind: str, count: int) -> list[list[int]]:
        found: list[list[int]] = [[] for _ in range(count)]
        for ability in components.abilities:
            if ability.kind == kind:
                found[ability.card] += self.abilities[ability.number]
        return found


def _costume(card: Costume) -> list[int]:
    return [card.colour] + [4 + suit for suit in card.symbols] + ([] if card.second == NONE else [8 + card.second])


def _task(task: Task) -> list[int]:
    return task.suits + [4] * task.dice + [5 + icon for icon in task.reward]


def hero_row(known: Knowledge, hero: int) -> int:
    """Counts a hero in turn order from the observer's own."""
    return (hero - known.table.players[known.seat].hero) % len(known.table.heroes)
