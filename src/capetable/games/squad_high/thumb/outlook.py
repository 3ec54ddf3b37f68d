"""What each use of an icon is worth to a hero."""

from functools import cached_property
from typing import Final

from capetable.core.bits import each
from capetable.games.squad_high.rules.actions import DO, DRAW, HELP, MEET, PEEK, TAKE_BACK
from capetable.games.squad_high.rules.box import CHAT, FIRST_PATROL, HEAL, LIKE, MARK, NIGHT, NONE, PATROL
from capetable.games.squad_high.rules.frames import Fight
from capetable.games.squad_high.rules.options import options
from capetable.games.squad_high.rules.position import UPRIGHT, Hero, Table
from capetable.games.squad_high.rules.teamwork import is_near, takes_part
from capetable.games.squad_high.thumb.abilities import like_worth, student_worth
from capetable.games.squad_high.thumb.friends import Circle
from capetable.games.squad_high.thumb.sharing import NEVER, Shares, overdue, turns_left
from capetable.games.squad_high.thumb.stakes import ANY, GAME, bruise_cost, stops_of
from capetable.games.squad_high.thumb.wardrobe import Wardrobe

# Cards that are spent in Teamwork are missed later.
_STANDING_BY: Final = 0.6
# Schoolwork that would have to be completed on a later Day, and a Heal against the Bruise that it undoes.
_STUDY_AHEAD: Final = 1.1
_HEALING: Final = 1.05


class Outlook:
    """One hero's needs at one decision. With `acting`, they are about to place an action token."""

    def __init__(self, table: Table, hero: Hero, acting: bool = False) -> None:
        self.table = table
        self.box = table.box
        self.hero = hero
        self.city = table.cities[hero.city]
        self.acting = acting
        self._worths: dict[tuple[int, int], float] = {}

    @cached_property
    def circle(self) -> Circle:
        return Circle(self.table, self.city)

    @cached_property
    def wardrobe(self) -> Wardrobe:
        return Wardrobe(self.table, self.hero)

    @cached_property
    def shares(self) -> Shares:
        return Shares(self.table, self.hero, self.acting, max(self.circle.pace, 1.2))

    @cached_property
    def _next_task(self) -> tuple[list[int], list[float]]:
        """The suits of the task that this hero faces next, and what one more stop of each kind would save on it."""
        for frame in self.table.frames:
            if isinstance(frame, Fight) and frame.dangers() and takes_part(self.table, self.hero, frame):
                return self.box.tasks[frame.task].suits, [2.0 * (face in frame.dangers()) for face in range(ANY)] + [
                    2.5
                ]
        candidates = [(*self.shares.candidate(task), task) for task in each(self.city.open_tasks)]
        mine = [(chance, task) for taker, chance, task in candidates if taker is self.hero]
        if not mine and self.hero.health and turns_left(self.table, self.hero) > self.acting:
            # With better cards, this hero might relieve a teammate who has two.
            takers = [taker for taker, _, _ in candidates]
            mine = [(0.5, task) for taker, _, task in candidates if taker is not None and takers.count(taker) > 1]
            mine = [(chance, task) for chance, task in mine if self.shares.cost(self.hero, task) < NEVER]
        if not mine:
            return [], [0.0] * (ANY + 1)
        chance, task = max(mine, key=lambda found: (found[0], -self.shares.cost(self.hero, found[1])))
        now = self.shares.risk(self.hero, task)
        more = [[float(kind == extra) for kind in range(ANY + 1)] for extra in range(ANY + 1)]
        return self.box.tasks[task].suits, [chance * (now - self.shares.risk(self.hero, task, stop)) for stop in more]

    def _at_once(self, card: int) -> float:
        suits, saves = self._next_task
        costume = self.box.costumes[card]
        matches = sum([symbol in suits for symbol in costume.symbols])
        if matches:
            return saves[ANY] * (0.4 + 0.6 * matches)
        return saves[costume.second] if 0 <= costume.second < ANY else 0.0

    def new_card(self, card: int) -> float:
        return self.wardrobe.new(card) + self._at_once(card)

    def refreshed(self, card: int) -> float:
        if self.table.phase == "showdown":
            return self.wardrobe.for_later(card) + self._at_once(card)
        return self.wardrobe.refreshed(card) + self._at_once(card)

    def _refresh(self, allowed: int, count: int) -> float:
        return sum(sorted([self.refreshed(card) for card in each(self.hero.laundry & allowed)])[-count:])

    def _draw(self, colour: int) -> float:
        """The better of two cards, on average."""
        cards = self.box.of_colour[colour]
        deck = each(self.city.costume_deck & cards) or [card for card in self.city.costumes_under if cards >> card & 1]
        worths = sorted([self.new_card(card) for card in deck])
        return sum([worth * (2 * rank + 1) for rank, worth in enumerate(worths)]) / len(worths) ** 2

    @cached_property
    def mark(self) -> float:
        return 0.8 * student_worth(self.box.students[self.table.players[self.hero.seat].student])

    @cached_property
    def study(self) -> float:
        table, box, hero = self.table, self.box, self.hero
        if self.city.finished or table.phase == "showdown":
            return self.mark
        late = overdue(table, hero)
        if late > 0:
            # The Night has few places to Study, and any fight can cost an action.
            spare = hero.tokens[: NIGHT * 2].count(UPRIGHT) - late
            return GAME if table.time == NIGHT else 12.0 if spare <= 0 else 5.0 if spare == 1 else 3.2
        days = max(self.city.squad.days - table.day, 0) if self.city.villain == NONE else 0
        count = len(hero.schoolwork)
        worth = self.mark + 0.3 * (box.allowances[count - 1] - box.allowances[count])
        if late + days * box.new_schoolwork <= 0:
            return worth
        return worth + _STUDY_AHEAD + 0.3 * max(late + box.new_schoolwork, 0)

    @cached_property
    def heal(self) -> float:
        hero = self.hero
        if hero.health >= self.box.health:
            return 0.0
        if self.city.finished:
            return 0.1 if hero.health else 1.0
        return _HEALING * bruise_cost(hero.health + 1) + (3.0 if not hero.health else 0.0)

    @cached_property
    def like(self) -> float:
        return like_worth(self.table, self.hero) if self.city.likes else 0.0

    def _standing_by(self, where: int) -> float:
        """What this hero's Teamwork would save on the open tasks of a neighborhood, here or through a Portal."""
        table, hero = self.table, self.hero
        if not hero.health or is_near(table, hero, where):
            return 0.0
        saved = 0.0
        for city in table.cities:
            tasks = [task for task in each(city.open_tasks) if self.box.crimes[task // 2].neighborhood == where]
            if not tasks or (city is not self.city and not table.portals() >> where & 1):
                continue
            shares = self.shares if city is self.city else Shares(table, table.heroes[city.heroes[0]], False, 1.2)
            for task in tasks:
                taker, chance = shares.candidate(task)
                if taker is not None and taker is not hero:
                    saved += chance * (shares.risk(taker, task) - shares.risk(taker, task, stops_of(table, hero, task)))
        return _STANDING_BY * saved + (0.1 if self.city.finished and table.portals() >> where & 1 else 0.0)

    def visit(self, space: int, option: int) -> float:
        icon = self.city.icons[space]
        worth = self.use(icon, option)
        if icon == PATROL:
            return worth + self._standing_by(space - FIRST_PATROL)
        # Leave the wild spaces to those who need them.
        return worth + 0.02 if icon < CHAT else worth

    def use(self, icon: int, option: int, visited: int = 0) -> float:
        if HELP <= option < PEEK:
            return self._help(option - HELP, visited)
        if (icon, option) not in self._worths:
            self._worths[icon, option] = self._use(icon, option)
        return self._worths[icon, option]

    def best(self, icon: int, visited: int = 0) -> float:
        found = options(self.table, self.hero, icon, visited)
        return max([self.use(icon, option, visited) for option in found], default=0.0)

    def _use(self, icon: int, option: int) -> float:
        if option < DRAW:
            # Keep schoolwork of many colours, so that more Classes will do.
            return self.study + 0.01 * self.hero.schoolwork.count(option)
        if option < TAKE_BACK:
            return self._draw(option - DRAW)
        if option == TAKE_BACK:
            return self._refresh(self.box.of_colour[icon] if icon < CHAT else -1, 1)
        if option == DO:
            if icon == HEAL:
                return self.heal
            if icon == LIKE:
                return self.like
            return self.mark if icon == MARK else self._refresh(-1, 2 if icon == PATROL else 1)
        if option < HELP:
            return self.circle.meetup(option - MEET, self.hero.seat)
        return self.circle.peek(option - PEEK)

    def _help(self, classmate: int, visited: int) -> float:
        worth = self.best(self.box.helps[classmate], visited | 1 << classmate)
        if self.city.friends[classmate] != self.hero.number:
            return worth - 0.01
        bonus = self.heal if self.city.sweethearts >> classmate & 1 else self.like
        return worth + (0.3 * bonus if visited else bonus)
