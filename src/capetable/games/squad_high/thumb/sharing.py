"""Sharing out the tasks of the Crimes, among the actions that are left in this Time of Day."""

from typing import Final

from capetable.core.bits import each
from capetable.games.squad_high.rules.box import HEAL, LIKE, NIGHT
from capetable.games.squad_high.rules.position import ON_TASK, RETURNED, UPRIGHT, Hero, Table
from capetable.games.squad_high.rules.teamwork import is_near
from capetable.games.squad_high.thumb.abilities import like_worth
from capetable.games.squad_high.thumb.stakes import (
    GAME,
    actions_left,
    damage_cost,
    pooled,
    risk,
    stakes_of,
    stops_of,
)

NEVER: Final = 1000.0
# A second task meets a thinner hand, and a Time on the first may take its action.
_SECOND_TASK: Final = 1.7
# What an escape costs beyond its tokens, since it feeds the Scheme.
_SCHEME: Final = 2.5
# For each set of jobs, as a mask: what it costs to see to them, and who takes which task.
Plans = list[tuple[float, tuple[tuple[int, int], ...]]]


def wish(table: Table, hero: int, task: int) -> bool | None:
    """Whether a hero was last asked to take a task or to leave it."""
    for asked, about, take in reversed(table.wishes):
        if asked == hero and about == task:
            return take == 1
    return None


def turns_left(table: Table, hero: Hero) -> int:
    tokens = hero.tokens[table.time * 2 : table.time * 2 + 2]
    return tokens.count(UPRIGHT) + tokens.count(RETURNED)


def overdue(table: Table, hero: Hero) -> int:
    """The schoolwork to complete today, or fail. Below zero, the room to spare."""
    return len(hero.schoolwork) - (len(table.box.grades) - 2)


class Shares:
    """The best sharing as one hero sees it. With `acting`, they are about to place one of their tokens."""

    def __init__(self, table: Table, hero: Hero, acting: bool, action_worth: float) -> None:
        self.table = table
        self.hero = hero
        self.city = city = table.cities[hero.city]
        self.acting = acting
        self.action_worth = action_worth
        self._stops: dict[tuple[int, int], list[float]] = {}
        self._costs: dict[tuple[int, int], float] = {}
        # A job is a task, or for a lone hero either task of a Crime.
        solo = len(city.heroes) == 1
        tasks = each(city.open_tasks)
        self.jobs = [[task, task + 1] for task in tasks if task % 2 == 0] if solo else [[task] for task in tasks]
        self.all = (1 << len(self.jobs)) - 1
        escapes = [
            damage_cost(city.supply, count * (1 + solo)) + _SCHEME * count for count in range(len(self.jobs) + 1)
        ]
        plans: Plans = [(escapes[jobs.bit_count()], ()) for jobs in range(self.all + 1)]
        for number in city.heroes:
            if number != hero.number:
                for extra in self._offers(table.heroes[number]):
                    plans = self._with(plans, table.heroes[number], extra)
        # By whether this hero fights now.
        self.if_not = self.if_so = plans
        for later in range(turns_left(table, hero) - acting if hero.health else 0):
            price = self._price(hero) + later * _SECOND_TASK
            self.if_so = self._with(self.if_so, hero, price + _SECOND_TASK)
            self.if_not = self._with(self.if_not, hero, price)
        self.takers = {task: taker for taker, task in self.if_not[self.all][1]}

    def _price(self, hero: Hero) -> float:
        """What a hero gives up by fighting."""
        if self.table.can_pay(hero, "dash"):
            return like_worth(self.table, hero)
        late = self.table.time > 0 and overdue(self.table, hero) > 0
        return self.action_worth + (0.0 if not late else GAME / 2 if self.table.time == NIGHT else 3.0)

    def _offers(self, other: Hero) -> list[float]:
        """The price of each task that a teammate could still take."""
        turns = turns_left(self.table, other) if other.health else 0
        price = self._price(other)
        if not self.table.people >> other.seat & 1:
            return [price, price + _SECOND_TASK][:turns]
        # A person is left one task, gladly, but is not relied on when the city could fall by it.
        if turns == 1 and self.city.supply <= 2:
            return [price + 4.0]
        busy = any(token >= ON_TASK for token in other.tokens)
        return [price + (2.5 if busy else -0.7), price + 3.5][:turns]

    def _with(self, plans: Plans, hero: Hero, price: float) -> Plans:
        """The plans, given one more action."""
        better = plans.copy()
        for index, job in enumerate(self.jobs):
            cost, task = min([(self.cost(hero, task) + price, task) for task in job])
            bit = 1 << index
            for jobs in range(bit, self.all + 1):
                if jobs & bit and plans[jobs ^ bit][0] + cost < better[jobs][0]:
                    rest, takers = plans[jobs ^ bit]
                    better[jobs] = (rest + cost, (*takers, (hero.number, task)))
        return better

    def stops(self, hero: Hero, task: int) -> list[float]:
        """A hero's own, with most of what those nearby could add."""
        if (hero.number, task) not in self._stops:
            table = self.table
            where = table.box.crimes[task // 2].neighborhood
            stops = stops_of(table, hero, task)
            for other in table.heroes:
                reaches = other.city == hero.city or table.portals() >> where & 1
                if other is not hero and other.health and reaches and is_near(table, other, where):
                    stops = pooled(stops, stops_of(table, other, task), 0.7)
            self._stops[hero.number, task] = stops
        return self._stops[hero.number, task]

    def risk(self, hero: Hero, task: int, more: list[float] | None = None) -> float:
        stops = self.stops(hero, task)
        stakes = stakes_of(self.table, hero, actions_left(hero) - 1)
        return risk(self.table, task, stakes, stops if more is None else pooled(stops, more, 1.0))

    def cost(self, hero: Hero, task: int) -> float:
        if (hero.number, task) not in self._costs:
            asked = wish(self.table, hero.number, task)
            reward = sum([self._reward(hero, icon) for icon in self.table.box.tasks[task].reward])
            cost = self.risk(hero, task) - reward
            self._costs[hero.number, task] = cost if asked is None else -10.0 if asked else NEVER
        return self._costs[hero.number, task]

    def _reward(self, hero: Hero, icon: int) -> float:
        if icon == LIKE:
            return like_worth(self.table, hero)
        return 0.6 * (hero.health < self.table.box.health) if icon == HEAL else 1.2

    def worth(self, task: int) -> float:
        """What the team gains if this hero takes a task now."""
        asked = wish(self.table, self.hero.number, task)
        if asked is not None:
            return NEVER if asked else -NEVER
        bit = next((1 << index for index, job in enumerate(self.jobs) if task in job), 0)
        return self.if_not[self.all][0] - self.if_so[self.all ^ bit][0] - self.cost(self.hero, task)

    def candidate(self, task: int) -> tuple[Hero | None, float]:
        """Who will take a task, and how likely that is. One that nobody is fit for may yet go to the fittest."""
        if task in self.takers:
            return self.table.heroes[self.takers[task]], 1.0
        if len(self.city.heroes) == 1 and task ^ 1 in self.takers:
            return None, 0.0
        taken = list(self.takers.values())
        free = [
            hero
            for hero in [self.table.heroes[number] for number in self.city.heroes]
            if hero.health and self.cost(hero, task) < NEVER
            if turns_left(self.table, hero) > taken.count(hero.number) + (self.acting and hero is self.hero)
        ]
        return min(free, key=lambda hero: self.cost(hero, task), default=None), 0.7

    def mine(self) -> list[int]:
        """The tasks that fall to this hero later, if they do something else now."""
        return [task for task, taker in self.takers.items() if taker == self.hero.number]
