"""Shares the Crimes' tasks among the heroes' remaining actions in this Time of Day."""

from __future__ import annotations

from typing import Final

from capetable.core.bits import FEW, each
from capetable.games.squad_high.ai.heuristics.abilities import like_worth
from capetable.games.squad_high.ai.heuristics.danger_costs import (
    GAME,
    Stops,
    actions_left,
    damage_cost,
    danger_costs_of,
    risk,
    stops_of,
)
from capetable.games.squad_high.rules.components import HEAL, LIKE, MAX_PLAYERS, NIGHT, NONE
from capetable.games.squad_high.rules.position import ON_TASK, Hero, Table
from capetable.games.squad_high.rules.teamwork import is_near

NEVER: Final = 1000.0
# A second task meets a thinner hand, and a Time on the first may take its action.
_SECOND_TASK: Final = 1.7
# What an escape costs beyond its tokens, since it feeds the Scheme.
_SCHEME: Final = 2.5


class Plan:
    """What it costs to see to some jobs: a hero takes a task, and the `rest` follow. With no rest, they all escape."""

    def __init__(self, cost: float, hero: int, task: int, rest: Plan | None) -> None:
        self.cost = cost
        self.hero = hero
        self.task = task
        self.rest = rest


# One for each set of jobs, as a mask.
Plans = list[Plan]


def wish(table: Table, hero: int, task: int) -> bool | None:
    """Whether a hero was last asked to take a task or to leave it."""
    for asked, about, take in reversed(table.wishes):
        if asked == hero and about == task:
            return take == 1
    return None


def turns_left(table: Table, hero: Hero) -> int:
    return actions_left(hero, table.time * 2, 2)


def overdue(table: Table, hero: Hero) -> int:
    """The schoolwork to complete today, or fail. Below zero, the room to spare."""
    return len(hero.schoolwork) - (len(table.box.grades) - 2)


def _takers(plan: Plan) -> dict[int, int]:
    """The hero for each task."""
    if plan.rest is None:
        return {}
    takers = _takers(plan.rest)
    takers[plan.task] = plan.hero
    return takers


class TaskSharing:
    """The best sharing as one hero sees it. With `acting`, they are about to place one of their tokens."""

    def __init__(self, table: Table, hero: Hero, acting: bool, action_worth: float) -> None:
        self.table = table
        self.hero = hero
        city = table.cities[hero.city]
        self.city = city
        self.acting = acting
        self.action_worth = action_worth
        self._stops: dict[int, Stops] = {}
        self._costs: dict[int, float] = {}
        # A job is a task, or for a lone hero either task of a Crime.
        solo = len(city.heroes) == 1
        tasks = each(city.open_tasks)
        self.jobs = [[task, task + 1] for task in tasks if task % 2 == 0] if solo else [[task] for task in tasks]
        self.all = (1 << len(self.jobs)) - 1
        escapes = [
            damage_cost(city.supply, count * 2 if solo else count) + _SCHEME * count
            for count in range(len(self.jobs) + 1)
        ]
        plans: Plans = [Plan(escapes[len(FEW[jobs])], NONE, NONE, None) for jobs in range(self.all + 1)]
        for number in city.heroes:
            if self.all and number != hero.number:
                for extra in self._offers(table.heroes[number]):
                    plans = self._with(plans, table.heroes[number], extra)
        # By whether this hero fights now.
        self.if_not = plans
        self.if_so = plans
        for later in range(turns_left(table, hero) - int(acting) if self.all and hero.health else 0):
            price = self._price(hero) + later * _SECOND_TASK
            self.if_so = self._with(self.if_so, hero, price + _SECOND_TASK)
            self.if_not = self._with(self.if_not, hero, price)
        self.takers = _takers(self.if_not[self.all])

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
            task = job[0]
            cost = self.cost(hero, task) + price
            if len(job) > 1 and self.cost(hero, job[1]) + price < cost:
                task = job[1]
                cost = self.cost(hero, task) + price
            bit = 1 << index
            for jobs in range(bit, self.all + 1):
                if jobs & bit:
                    rest = plans[jobs ^ bit]
                    if rest.cost + cost < better[jobs].cost:
                        better[jobs] = Plan(rest.cost + cost, hero.number, task, rest)
        return better

    def stops(self, hero: Hero, task: int) -> Stops:
        """A hero's own, with most of what those nearby could add."""
        key = task * MAX_PLAYERS + hero.number
        stops = self._stops.get(key)
        if stops is None:
            table = self.table
            where = table.box.crimes[task // 2].neighborhood
            stops = stops_of(table, hero, task)
            for other in table.heroes:
                reaches = other.city == hero.city or table.portals() >> where & 1 == 1
                if other is not hero and other.health and reaches and is_near(table, other, where):
                    stops = stops.pooled(stops_of(table, other, task), 0.7)
            self._stops[key] = stops
        return stops

    def risk(self, hero: Hero, task: int, more: Stops | None = None) -> float:
        box = self.table.box
        stops = self.stops(hero, task)
        stakes = danger_costs_of(self.table, hero, actions_left(hero) - 1)
        return risk(box.die, box.tasks[task].dice, stakes, stops if more is None else stops.pooled(more, 1.0))

    def cost(self, hero: Hero, task: int) -> float:
        key = task * MAX_PLAYERS + hero.number
        cost = self._costs.get(key)
        if cost is None:
            asked = wish(self.table, hero.number, task)
            reward = 0.0
            for icon in self.table.box.tasks[task].reward:
                reward += self._reward(hero, icon)
            cost = self._costs[key] = self.risk(hero, task) - reward if asked is None else -10.0 if asked else NEVER
        return cost

    def _reward(self, hero: Hero, icon: int) -> float:
        if icon == LIKE:
            return like_worth(self.table, hero)
        return 1.2 if icon != HEAL else 0.6 if hero.health < self.table.box.health else 0.0

    def worth(self, task: int) -> float:
        """What the team gains if this hero takes a task now."""
        asked = wish(self.table, self.hero.number, task)
        if asked is not None:
            return NEVER if asked else -NEVER
        bit = next((1 << index for index, job in enumerate(self.jobs) if task in job), 0)
        return self.if_not[self.all].cost - self.if_so[self.all ^ bit].cost - self.cost(self.hero, task)

    def candidate(self, task: int) -> tuple[Hero | None, float]:
        """Who will take a task, and how likely that is. One that nobody is fit for may yet go to the fittest."""
        if task in self.takers:
            return self.table.heroes[self.takers[task]], 1.0
        if len(self.city.heroes) == 1 and task ^ 1 in self.takers:
            return None, 0.0
        taken = list(self.takers.values())
        fittest: Hero | None = None
        least = NEVER
        for number in self.city.heroes:
            hero = self.table.heroes[number]
            busy = taken.count(number) + int(self.acting and hero is self.hero)
            if hero.health and turns_left(self.table, hero) > busy and self.cost(hero, task) < least:
                fittest, least = hero, self.cost(hero, task)
        return fittest, 0.7

    def mine(self) -> list[int]:
        """The tasks that fall to this hero later, if they do something else now."""
        return [task for task, taker in self.takers.items() if taker == self.hero.number]
