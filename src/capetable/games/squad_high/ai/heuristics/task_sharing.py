"""Shares the Crimes' tasks among the heroes' remaining actions in this Time of Day."""

from __future__ import annotations

from typing import Final

from capetable.core.bits import FEW, each
from capetable.games.squad_high.ai.heuristics import danger_costs
from capetable.games.squad_high.ai.heuristics.abilities import like_value
from capetable.games.squad_high.rules.abilities import can_follow_up
from capetable.games.squad_high.rules.constants import HEAL, LIKE, MAX_PLAYERS, NIGHT, NONE, ON_TASK
from capetable.games.squad_high.rules.position import Hero, Table
from capetable.games.squad_high.rules.reach import has_token_in

NEVER: Final = 1000.0
# The extra cost of a hero's second task: fewer cards are left, and a Time on the first may take the action.
_SECOND_TASK: Final = 1.7
# What a getaway costs beyond its damage tokens, since they go on the Scheme.
_SCHEME_COST: Final = 2.5


class Plan:
    """A linked list of assignments with its total cost. At the end, where `rest` is None, the other jobs get away."""

    def __init__(self, cost: float, hero: int, task: int, rest: Plan | None) -> None:
        self.cost = cost
        self.hero = hero
        self.task = task
        self.rest = rest


# The best plan for each mask of jobs.
Plans = list[Plan]


def last_request(table: Table, hero: int, task: int) -> bool | None:
    """Returns True if a hero was last asked to take a task, False if to leave it, and None if never asked."""
    for asked, about, take in reversed(table.wishes):
        if asked == hero and about == task:
            return take == 1
    return None


def turns_left(table: Table, hero: Hero) -> int:
    return danger_costs.actions_left(hero, table.time * 2, 2)


def overdue(table: Table, hero: Hero) -> int:
    """Returns how much schoolwork a hero must complete today to avoid an F. Below zero, it is the room to spare."""
    return len(hero.schoolwork) - (len(table.components.grades) - 2)


def _takers(plan: Plan) -> dict[int, int]:
    """Maps each task in a plan to the hero who takes it."""
    if plan.rest is None:
        return {}
    takers = _takers(plan.rest)
    takers[plan.task] = plan.hero
    return takers


class TaskSharing:
    """The best assignment of tasks, as one hero sees it. With `acting`, the hero is about to place an action token."""

    def __init__(self, table: Table, hero: Hero, acting: bool, action_value: float) -> None:
        self.table = table
        self.hero = hero
        city = table.cities[hero.city]
        self.city = city
        self.acting = acting
        self.action_value = action_value
        self._stops: dict[int, danger_costs.Stops] = {}
        self._costs: dict[int, float] = {}
        # A job is a task, or for a lone hero either task of a Crime.
        solo = len(city.heroes) == 1
        tasks = each(city.open_tasks)
        self.jobs = [[task, task + 1] for task in tasks if task % 2 == 0] if solo else [[task] for task in tasks]
        self.all = (1 << len(self.jobs)) - 1
        escapes = [
            danger_costs.damage_cost(city.supply, count * 2 if solo else count) + _SCHEME_COST * count
            for count in range(len(self.jobs) + 1)
        ]
        plans: Plans = [Plan(escapes[len(FEW[jobs])], NONE, NONE, None) for jobs in range(self.all + 1)]
        for number in city.heroes:
            if self.all and number != hero.number:
                for extra in self._offers(table.heroes[number]):
                    plans = self._with(plans, table.heroes[number], extra)
        self.if_visiting = plans
        self.if_fighting = plans
        for later in range(turns_left(table, hero) - int(acting) if self.all and hero.health else 0):
            price = self._price(hero) + later * _SECOND_TASK
            self.if_fighting = self._with(self.if_fighting, hero, price + _SECOND_TASK)
            self.if_visiting = self._with(self.if_visiting, hero, price)
        self.takers = _takers(self.if_visiting[self.all])

    def _price(self, hero: Hero) -> float:
        """Returns the value that a hero gives up by using an action to fight."""
        if can_follow_up(self.table, hero):
            return like_value(self.table, hero)
        late = self.table.time > 0 and overdue(self.table, hero) > 0
        return self.action_value + (
            0.0 if not late else danger_costs.LOST_GAME / 2 if self.table.time == NIGHT else 3.0
        )

    def _offers(self, other: Hero) -> list[float]:
        """Returns the price of each action that a teammate could still spend on a task."""
        turns = turns_left(self.table, other) if other.health else 0
        price = self._price(other)
        if not self.table.people >> other.seat & 1:
            return [price, price + _SECOND_TASK][:turns]
        # Prefer to leave a person one task, but do not rely on them if a getaway could lose the game.
        if turns == 1 and self.city.supply <= 2:
            return [price + 4.0]
        busy = any(token >= ON_TASK for token in other.tokens)
        return [price + (2.5 if busy else -0.7), price + 3.5][:turns]

    def _with(self, plans: Plans, hero: Hero, price: float) -> Plans:
        """Returns the plans improved by one more action of a hero's."""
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

    def stops(self, hero: Hero, task: int) -> danger_costs.Stops:
        """Returns a hero's own stops on a task, plus most of what nearby heroes could add."""
        key = task * MAX_PLAYERS + hero.number
        stops = self._stops.get(key)
        if stops is None:
            table = self.table
            where = table.components.crimes[task // 2].neighborhood
            stops = danger_costs.stops_of(table, hero, task)
            for other in table.heroes:
                reaches = other.city == hero.city or table.portals() >> where & 1 == 1
                if other is not hero and other.health and reaches and has_token_in(table, other, where):
                    stops = stops.pooled(danger_costs.stops_of(table, other, task), 0.7)
            self._stops[key] = stops
        return stops

    def risk(self, hero: Hero, task: int, more: danger_costs.Stops | None = None) -> float:
        components = self.table.components
        stops = self.stops(hero, task)
        stakes = danger_costs.stakes_of(self.table, hero, danger_costs.actions_left(hero) - 1)
        stops = stops if more is None else stops.pooled(more, 1.0)
        return danger_costs.risk(components.die, components.tasks[task].dice, stakes, stops)

    def cost(self, hero: Hero, task: int) -> float:
        key = task * MAX_PLAYERS + hero.number
        cost = self._costs.get(key)
        if cost is None:
            asked = last_request(self.table, hero.number, task)
            reward = 0.0
            for icon in self.table.components.tasks[task].reward:
                reward += self._reward(hero, icon)
            cost = self._costs[key] = self.risk(hero, task) - reward if asked is None else -10.0 if asked else NEVER
        return cost

    def _reward(self, hero: Hero, icon: int) -> float:
        if icon == LIKE:
            return like_value(self.table, hero)
        return 1.2 if icon != HEAL else 0.6 if hero.health < self.table.components.health else 0.0

    def value(self, task: int) -> float:
        """Returns what the team gains if this hero takes a task now."""
        asked = last_request(self.table, self.hero.number, task)
        if asked is not None:
            return NEVER if asked else -NEVER
        bit = next((1 << index for index, job in enumerate(self.jobs) if task in job), 0)
        return self.if_visiting[self.all].cost - self.if_fighting[self.all ^ bit].cost - self.cost(self.hero, task)

    def candidate(self, task: int) -> tuple[Hero | None, float]:
        """Returns who will take a task, and how likely that is. An unassigned task may still go to the best hero."""
        if task in self.takers:
            return self.table.heroes[self.takers[task]], 1.0
        if len(self.city.heroes) == 1 and task ^ 1 in self.takers:
            return None, 0.0
        taken = list(self.takers.values())
        best_hero: Hero | None = None
        least = NEVER
        for number in self.city.heroes:
            hero = self.table.heroes[number]
            busy = taken.count(number) + int(self.acting and hero is self.hero)
            if hero.health and turns_left(self.table, hero) > busy and self.cost(hero, task) < least:
                best_hero, least = hero, self.cost(hero, task)
        return best_hero, 0.7

    def own_tasks(self) -> list[int]:
        """Returns the tasks assigned to this hero for later, if they do something else now."""
        return [task for task, taker in self.takers.items() if taker == self.hero.number]
