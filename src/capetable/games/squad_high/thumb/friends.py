"""Whom to get to know. Plans rest on which traits have been seen, which is open, and never on what they show."""

from typing import Final

from capetable.core.bits import FEW, each
from capetable.games.squad_high.rules import actions, meetups
from capetable.games.squad_high.rules.box import CLASSMATES, MEETUP, NIGHT, NONE, SYMBOLS, TRAITS
from capetable.games.squad_high.rules.frames import Meetup
from capetable.games.squad_high.rules.position import City, Table
from capetable.games.squad_high.rules.sight import Sight
from capetable.games.squad_high.thumb.stakes import GAME, actions_left

# The trait tokens of one type, as a mask.
_OF_TYPE: Final = [sum(1 << classmate * 3 + kind for classmate in range(CLASSMATES)) for kind in range(3)]
# A step's worth with time to spare, and what is added when the steps would take every spare action.
_EASY_PACE: Final = 1.05
_HURRY: Final = 1.5


class Circle:
    """How far a city's heroes have got with its Classmates. What one has seen, they will suggest to another."""

    def __init__(self, table: Table, city: City) -> None:
        self.table = table
        self.city = city
        self.known = city.face_up
        for number in city.heroes:
            self.known |= table.players[table.heroes[number].seat].seen >> city.number * TRAITS & (1 << TRAITS) - 1
        self.needed = max(city.squad.clues_at[-1] - city.rumors, 0)
        # The actions that each Classmate who can still be met would take.
        self.steps = {
            classmate: 1 + self.unknown(classmate)
            for classmate in range(CLASSMATES)
            if city.friends[classmate] == NONE and MEETUP + table.box.interests[classmate] in city.icons
        }
        nearest = sorted(self.steps.values())[: self.needed]
        self.furthest = max(nearest, default=0)
        self.work = sum(nearest)
        self.last_day = table.day >= city.squad.days
        self.pace = self._pace() if self.needed else 0.0

    def unknown(self, classmate: int) -> int:
        return 3 - (self.known >> classmate * 3 & 7).bit_count()

    def _pace(self) -> float:
        """The worth of one step toward a relationship, which rises as spare actions run short."""
        table, city = self.table, self.city
        heroes = len(city.heroes)
        tasks = 1 if heroes == 1 else 2
        today = sum([actions_left(table.heroes[number]) for number in city.heroes])
        today -= (city.tucked + len(city.crimes)) * tasks
        a_day = heroes * (5 - table.box.new_schoolwork * 0.7) - city.squad.crimes * tasks
        spare = max(today * 0.8 + max(city.squad.days - table.day, 0) * a_day, 0.5)
        return min(_EASY_PACE + _HURRY * (self.work / spare) ** 2, 6.0)

    def wanted(self, classmate: int) -> bool:
        return self.steps.get(classmate, 9) <= self.furthest

    def peek(self, token: int) -> float:
        if self.known >> token & 1 or not self.needed:
            return 0.0
        classmate = token // 3
        if not self.wanted(classmate):
            return 0.25 * self.pace if self.steps.get(classmate) == self.furthest + 1 else 0.05
        # The last trait can as well be guessed at a Meetup, so it counts for no more than the second.
        return self.pace * (1.0, 1.08, 1.1, 1.0)[self.unknown(classmate)]

    def meetup(self, classmate: int, seat: int) -> float:
        """A Meetup that fails still shows a trait, so it is never worse than a Chat."""
        if not self.needed:
            return 0.2 if not self.unknown(classmate) else 0.0
        table = self.table
        seen = self.city.face_up | table.players[seat].seen >> self.city.number * TRAITS
        chance = 1.0
        for kind in FEW[~self.known >> classmate * 3 & 7]:
            chance /= SYMBOLS - (seen & _OF_TYPE[kind]).bit_count()
        now_or_never = self.last_day and table.time == NIGHT
        success = GAME / 2 if now_or_never else self.pace * (1.9 + self.unknown(classmate) / 2)
        failure = self.pace * (1.05 if self.wanted(classmate) else 0.25)
        return chance * success + (1 - chance) * failure


def rate_answer(sight: Sight, meetup: Meetup, action: int) -> float:
    """An answer, or a suggestion: what was seen, else what was suggested, else a symbol that nobody else has."""
    if action == actions.DONE:
        return 0.0
    kind, symbol = divmod(action - actions.ANSWER, SYMBOLS)
    token = meetups.token_of(sight.table, meetup, kind)
    if sight.traits[token] != NONE:
        return 10.0 if sight.traits[token] == symbol else -1.0
    if meetup.stage == "suggest":
        return -1.0
    first = token - token % TRAITS
    elsewhere = [sight.traits[first + other] for other in each(_OF_TYPE[kind])]
    if symbol in elsewhere:
        return -1.0
    return sight.suggested.count(symbol) + 1 / elsewhere.count(NONE)
