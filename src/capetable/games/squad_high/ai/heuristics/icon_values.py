"""Values each use of an icon for one hero."""

from typing import Final

from capetable.core.bits import each
from capetable.games.squad_high.ai.heuristics import danger_costs
from capetable.games.squad_high.ai.heuristics.abilities import like_value, mark_value
from capetable.games.squad_high.ai.heuristics.costumes import CostumeValues, better_of_two, drawable
from capetable.games.squad_high.ai.heuristics.friends import Friendships
from capetable.games.squad_high.ai.heuristics.task_sharing import NEVER, TaskSharing, overdue, turns_left
from capetable.games.squad_high.rules.actions import DRAW, HELP, MEET, NO_CHOICE, OPTIONS, PEEK, TAKE_BACK
from capetable.games.squad_high.rules.constants import (
    CHAT,
    CHAT_ANY,
    FIRST_PATROL,
    HEAL,
    LIKE,
    MARK,
    NIGHT,
    NONE,
    PATROL,
    PATROL_SPACES,
    SPECIAL,
    UPRIGHT,
)
from capetable.games.squad_high.rules.frames import Fight
from capetable.games.squad_high.rules.options import options
from capetable.games.squad_high.rules.position import Hero, Table
from capetable.games.squad_high.rules.reach import has_token_in
from capetable.games.squad_high.rules.teamwork import takes_part

# Teamwork is discounted because the cards that it spends are missed later.
_TEAMWORK_DISCOUNT: Final = 0.6
# The extra value of Studying before it is due, and a Heal's value relative to the Bruise that it undoes.
_STUDY_AHEAD: Final = 1.1
_HEALING: Final = 1.05
# The value of a Special icon, whose steps are valued separately, and of a Meetup that is put off.
_UNSEEN_GAIN: Final = 0.3


class NextTask:
    """The suits of the task that a hero faces next, and what one more stop of each kind would save on it."""

    def __init__(self, suits: list[int], saves: list[float]) -> None:
        self.suits = danger_costs.mask_of(suits)
        self.saves = saves


_NO_TASK: Final = NextTask([], [0.0] * (danger_costs.ANY + 1))


class IconValues:
    """Values icons for one hero at one decision. With `acting`, the hero is about to place an action token."""

    def __init__(self, table: Table, hero: Hero, acting: bool = False) -> None:
        self.table = table
        self.components = table.components
        self.hero = hero
        self.city = table.cities[hero.city]
        self.acting = acting
        self._values: dict[int, float] = {}
        # Each is worked out when first needed.
        self._friendships: Friendships | None = None
        self._costume_values: CostumeValues | None = None
        self._sharing: TaskSharing | None = None
        self._next_task: NextTask | None = None

    @property
    def friendships(self) -> Friendships:
        if self._friendships is None:
            self._friendships = Friendships(self.table, self.city)
        return self._friendships

    @property
    def costume_values(self) -> CostumeValues:
        if self._costume_values is None:
            self._costume_values = CostumeValues(self.table, self.hero)
        return self._costume_values

    @property
    def sharing(self) -> TaskSharing:
        if self._sharing is None:
            self._sharing = TaskSharing(self.table, self.hero, self.acting, max(self.friendships.step_value, 1.2))
        return self._sharing

    def _find_next_task(self) -> NextTask:
        table, hero = self.table, self.hero
        for frame in table.frames:
            if isinstance(frame, Fight) and frame.dangers() and takes_part(table, hero, frame):
                saves = [2.0 if face in frame.dangers() else 0.0 for face in range(danger_costs.ANY)]
                return NextTask(self.components.tasks[frame.task].suits, [*saves, 2.5])
        if not self.city.open_tasks:
            return _NO_TASK
        sharing = self.sharing
        tasks = each(self.city.open_tasks)
        candidates = [sharing.candidate(task) for task in tasks]
        mine = [(candidates[index][1], task) for index, task in enumerate(tasks) if candidates[index][0] is hero]
        if not mine and hero.health and turns_left(table, hero) > int(self.acting):
            # With better cards, this hero might relieve a teammate who has two.
            takers = [taker for taker, _ in candidates]
            for index, task in enumerate(tasks):
                if takers[index] is not None and takers.count(takers[index]) > 1 and sharing.cost(hero, task) < NEVER:
                    mine.append((0.5, task))
        if not mine:
            return _NO_TASK
        chance, task = mine[0]
        for odds, other in mine:
            if odds > chance or (odds == chance and sharing.cost(hero, other) < sharing.cost(hero, task)):
                chance, task = odds, other
        now = sharing.risk(hero, task)
        saves = [
            chance * (now - sharing.risk(hero, task, danger_costs.Stops().add(kind, 1.0)))
            for kind in range(danger_costs.ANY + 1)
        ]
        return NextTask(self.components.tasks[task].suits, saves)

    def _value_for_next_task(self, card: int) -> float:
        if self._next_task is None:
            self._next_task = self._find_next_task()
        saves = self._next_task.saves
        costume = self.components.costumes[card]
        count = danger_costs.matches(costume.symbols, self._next_task.suits)
        if count:
            return saves[danger_costs.ANY] * (0.4 + 0.6 * count)
        return saves[costume.second] if 0 <= costume.second < danger_costs.ANY else 0.0

    def new_card(self, card: int) -> float:
        return self.costume_values.new(card) + self._value_for_next_task(card)

    def refreshed(self, card: int) -> float:
        if self.table.phase == "showdown":
            return self.costume_values.for_later(card) + self._value_for_next_task(card)
        return self.costume_values.refreshed(card) + self._value_for_next_task(card)

    def refresh(self, allowed: int, count: int) -> float:
        total = 0.0
        for value in sorted([self.refreshed(card) for card in each(self.hero.laundry & allowed)])[-count:]:
            total += value
        return total

    def _draw(self, colour: int) -> float:
        return better_of_two([self.new_card(card) for card in drawable(self.components, self.city, colour)])

    @property
    def mark(self) -> float:
        return 0.8 * mark_value(self.table.student_of(self.hero.seat))

    @property
    def study(self) -> float:
        table, components, hero = self.table, self.components, self.hero
        if self.city.finished or table.phase == "showdown":
            return self.mark
        late = overdue(table, hero)
        if late > 0:
            # The Night has few places to Study, and any fight can cost an action.
            spare = hero.tokens[: NIGHT * 2].count(UPRIGHT) - late
            return danger_costs.LOST_GAME if table.time == NIGHT else 12.0 if spare <= 0 else 5.0 if spare == 1 else 3.2
        days = max(self.city.squad.days - table.day, 0) if self.city.villain == NONE else 0
        count = len(hero.schoolwork)
        value = self.mark + 0.3 * (components.allowances[count - 1] - components.allowances[count])
        if late + days * components.new_schoolwork <= 0:
            return value
        return value + _STUDY_AHEAD + 0.3 * max(late + components.new_schoolwork, 0)

    @property
    def heal(self) -> float:
        hero = self.hero
        if hero.health >= self.components.health:
            return 0.0
        if self.city.finished:
            return 0.1 if hero.health else 1.0
        return _HEALING * danger_costs.bruise_cost(hero.health + 1) + (3.0 if not hero.health else 0.0)

    @property
    def like(self) -> float:
        return like_value(self.table, self.hero) if self.city.likes else 0.0

    def teamwork_value(self, where: int) -> float:
        """Returns the harm that this hero's Teamwork would prevent in a neighborhood, here or through a Portal."""
        table, hero = self.table, self.hero
        if not hero.health or has_token_in(table, hero, where):
            return 0.0
        saved = 0.0
        for city in table.cities:
            tasks = [task for task in each(city.open_tasks) if self.components.crimes[task // 2].neighborhood == where]
            if not tasks or (city is not self.city and not table.portals() >> where & 1):
                continue
            sharing = (
                self.sharing if city is self.city else TaskSharing(table, table.heroes[city.heroes[0]], False, 1.2)
            )
            for task in tasks:
                taker, chance = sharing.candidate(task)
                if taker is not None and taker is not hero:
                    helped = sharing.risk(taker, task, danger_costs.stops_of(table, hero, task))
                    saved += chance * (sharing.risk(taker, task) - helped)
        return _TEAMWORK_DISCOUNT * saved + (0.1 if self.city.finished and table.portals() >> where & 1 else 0.0)

    def visit(self, space: int, option: int) -> float:
        icon = self.city.icons[space]
        value = self.use(icon, option)
        if PATROL_SPACES >> space & 1:
            return value + self.teamwork_value(space - FIRST_PATROL)
        # Leave the wild spaces to those who need them.
        return value + 0.02 if icon < CHAT else value

    def use(self, icon: int, option: int, visited: int = 0) -> float:
        if HELP <= option < PEEK:
            return self._help(option - HELP, visited)
        # Only a refresh or an icon with nothing to choose depends on which icon it is.
        key = icon * OPTIONS + option if option in (TAKE_BACK, NO_CHOICE) else option
        value = self._values.get(key)
        if value is None:
            value = self._values[key] = self._use(icon, option)
        return value

    def best(self, icon: int, visited: int = 0) -> float:
        found = options(self.table, self.hero, icon, visited)
        best = -NEVER if found else 0.0
        for option in found:
            best = max(best, self.use(icon, option, visited))
        return best

    def _use(self, icon: int, option: int) -> float:
        if option < DRAW:
            # Keep schoolwork of many colours, so that more Classes will do.
            return self.study + 0.01 * self.hero.schoolwork.count(option)
        if option < TAKE_BACK:
            return self._draw(option - DRAW)
        if option == TAKE_BACK:
            return self.refresh(self.components.of_colour[icon] if icon < CHAT else -1, 1)
        if option == NO_CHOICE:
            if icon == HEAL:
                return self.heal
            if icon == SPECIAL or icon < CHAT_ANY:
                return _UNSEEN_GAIN
            if icon == LIKE:
                return self.like
            return self.mark if icon == MARK else self.refresh(-1, 2 if icon == PATROL else 1)
        if option < HELP:
            return self.friendships.meetup(option - MEET, self.hero.seat)
        return self.friendships.peek(option - PEEK)

    def _help(self, classmate: int, visited: int) -> float:
        value = self.best(self.table.help_icon(self.city, classmate), visited | 1 << classmate)
        if self.city.friends[classmate] != self.hero.number:
            return value - 0.01
        bonus = self.heal if self.city.sweethearts >> classmate & 1 else self.like
        return value + (0.3 * bonus if visited else bonus)
