"""Computes the network's input features for a city. They come from the open table alone, and name no card."""

from __future__ import annotations

from typing import Final

from capetable.core.bits import each
from capetable.games.squad_high.ai.heuristics import portals
from capetable.games.squad_high.ai.heuristics.abilities import size
from capetable.games.squad_high.ai.heuristics.danger_costs import actions_left, mask_of
from capetable.games.squad_high.ai.heuristics.friends import Friendships
from capetable.games.squad_high.ai.heuristics.task_sharing import overdue
from capetable.games.squad_high.ai.threats import Fighter, Forecast, OpenTasks, VillainTasks
from capetable.games.squad_high.rules.components import (
    ABILITIES,
    CHAT,
    CHAT_ANY,
    CLASSMATES,
    HEAL,
    LIKE,
    MEETUP,
    NIGHT,
    NIGHT_TOKEN,
    NONE,
    WILD_STUDY,
)
from capetable.games.squad_high.rules.position import ON_CARD, City, Table

_ABILITY: Final = {ability: index for index, ability in enumerate(ABILITIES)}
# What a Student ID gives. The rest give a skill.
_GIFT: Final = {LIKE: 1, HEAL: 2, CHAT_ANY: 3, NIGHT_TOKEN: 4}


class FeatureVector:
    """Figures in a fixed order. Their names are kept only when asked for, to match them with stored weights."""

    def __init__(self, named: bool) -> None:
        self.named = named
        self.names: list[str] = []
        self.figures: list[float] = []

    def put(self, name: str, figure: float) -> None:
        self.figures.append(figure)
        if self.named:
            self.names.append(name)

    def flag(self, name: str, true: bool) -> None:
        self.put(name, 1.0 if true else 0.0)

    def blanks(self, name: str, count: int) -> int:
        """So many zeros, and where they start."""
        start = len(self.figures)
        self.figures += [0.0] * count
        if self.named:
            self.names += [f"{name} {index}" for index in range(count)]
        return start

    def one_of(self, name: str, count: int, index: int, figure: float = 1.0) -> None:
        """The first and the last also stand for all beyond them."""
        start = self.blanks(name, count)
        self.figures[start + max(min(index, count - 1), 0)] = figure


def minds_the_portals(table: Table, city: City) -> bool:
    """A third Portal loses both cities, so only one of them counts that danger."""
    return len(table.cities) > 1 and (city.number == 0 or table.cities[0].finished)


class Features:
    def __init__(self, table: Table, city: City, named: bool = False) -> None:
        self.table = table
        self.city = city
        self.days = max(city.squad.days - table.day, 0) if city.villain == NONE else 0
        self.showdown = table.phase == "showdown"
        self.fighters = [Fighter(table, table.heroes[number]) for number in city.heroes]
        self.open_tasks = OpenTasks(table, city, self.fighters)
        self.villain_tasks = VillainTasks(table, city, self.fighters)
        self.today = Forecast(table, city, table.day, table.time + 1) if city.tucked else None
        self.tomorrow = Forecast(table, city, table.day + 1, 0) if self.days else None
        # For each Time, the icons of the spaces that are still free, as a mask.
        self.free = [0, 0, 0]
        for time in range(table.time, NIGHT + 1):
            icons = 0
            for space in each(table.box.spaces_at[time] & ~city.taken):
                icons |= 1 << city.icons[space] + 1
            self.free[time] = icons >> 1

        self.heroes = [FeatureVector(named) for _ in self.fighters]
        for index, fighter in enumerate(self.fighters):
            self._body(self.heroes[index], fighter)
            self._school(self.heroes[index], fighter)
            self._identity(self.heroes[index], fighter)
        self.sheet = FeatureVector(named)
        self._clock(self.sheet)
        self._dangers(self.sheet)
        self._friends(self.sheet)

    def _body(self, sheet: FeatureVector, fighter: Fighter) -> None:
        table, hero = self.table, fighter.hero
        sheet.one_of("health", 4, hero.health)
        sheet.put("turns", actions_left(hero, table.time * 2, 2))
        sheet.put("actions", fighter.actions)
        sheet.put("Night actions", actions_left(hero, NIGHT * 2, 2))
        sheet.put("cards", fighter.hand.cards)
        sheet.put("symbols", fighter.hand.symbols)
        sheet.put("cards against damage", fighter.hand.against_damage)
        sheet.put("tricks", fighter.hand.tricks)
        sheet.put("Laundry", fighter.laundry.cards)
        sheet.put("Laundry symbols", fighter.laundry.symbols)
        sheet.put("backlog", max(fighter.laundry.cards - fighter.allowance, 0))
        sheet.put("Power stops", fighter.mean_power)
        sheet.flag("fighting", hero.number in (self.open_tasks.fighting, self.villain_tasks.fighting))
        sheet.put("tasks", fighter.tasks)
        sheet.put("task risk", fighter.risk)
        sheet.put("spending", fighter.spending)
        sheet.put("helping", fighter.helping)
        sheet.put("rewards", fighter.rewards)
        today, tomorrow = self.today, self.tomorrow
        sheet.put("risk today", 0.0 if today is None else today.risk(fighter, 0.0))
        sheet.put("risk tomorrow", 0.0 if tomorrow is None else tomorrow.risk(fighter, fighter.washed))
        sheet.put("villain stops", fighter.villain_stops)
        sheet.put("villain risk", fighter.villain_risk)
        sheet.flag("veteran", fighter not in self.villain_tasks.fresh)

    def _school(self, sheet: FeatureVector, fighter: Fighter) -> None:
        table, hero = self.table, fighter.hero
        late = -9 if self.showdown else overdue(table, hero)
        icons = mask_of(hero.schoolwork) | 1 << WILD_STUDY
        chances = 0
        for time in range(table.time, NIGHT + 1):
            if self.free[time] & icons:
                chances += min(actions_left(hero, time * 2, 2), 1 if time == NIGHT else 2)
        if table.time < NIGHT:
            chances -= fighter.tasks - int(hero.number == self.open_tasks.fighting)
        sheet.put("allowance", 0 if self.showdown else fighter.allowance)
        sheet.put("schoolwork", 0 if self.showdown else len(hero.schoolwork))
        sheet.put("overdue", max(late, 0))
        sheet.put("overdue tomorrow", max(late + table.box.new_schoolwork, 0) if self.days else 0)
        sheet.put("overdue by the end", max(late + self.days * table.box.new_schoolwork, 0))
        sheet.one_of("chances to spare", 4, chances - late + 1, 1.0 if late > 0 else 0.0)

    def _identity(self, sheet: FeatureVector, fighter: Fighter) -> None:
        table, hero, city = self.table, fighter.hero, self.city
        player = table.players[hero.seat]
        student = table.box.students[player.student]
        gift = _GIFT.get(student.gives, 0)
        sheet.one_of("gives", 5, gift, 1 / student.cost)
        sheet.one_of("Marks for", 5, gift, len(hero.marks) / student.cost)
        sheet.put("gifts ready", len(hero.marks) // student.cost)
        sheet.put("Likes", min(player.likes, 8))
        sheet.flag("a Like", player.likes > 0)
        has = sheet.blanks("ability", len(ABILITIES))
        uses = sheet.blanks("uses of ability", len(ABILITIES))
        for ability, cost in table.box.powers[player.power].costs.items():
            sheet.figures[has + _ABILITY[ability]] = 1.0
            sheet.figures[uses + _ABILITY[ability]] = min(player.likes / cost, 4.0) if cost else 0.0
        sheet.put("stored dice", len(player.dice))
        sheet.flag("Time Double", player.double == ON_CARD)
        besties = sweethearts = 0
        for classmate, friend in enumerate(city.friends):
            if friend == hero.number and not city.damaged_classmates >> classmate & 1:
                sweethearts += city.sweethearts >> classmate & 1
                besties += 1 - (city.sweethearts >> classmate & 1)
        sheet.put("Besties", besties)
        sheet.put("Sweethearts", sweethearts)

    def _clock(self, sheet: FeatureVector) -> None:
        table, city = self.table, self.city
        sheet.put("always", 1.0)
        sheet.one_of("heroes", 4, len(city.heroes) - 1)
        sheet.one_of("time", 4, NIGHT + 1 if self.showdown else table.time)
        sheet.one_of("days left", 5, self.days)
        sheet.flag("unmasked", city.villain != NONE)
        sheet.flag("Group Chat", table.group_chat)
        sheet.flag("Multiverse", len(table.cities) > 1)
        minding = minds_the_portals(table, city)
        sheet.put("Days of Portals", 1 + self.days if minding else 0)
        sheet.put("Portals", size(table.portals()) if minding else 0)
        sheet.put("Portal danger", portals.danger(table) if minding else 0.0)

    def _dangers(self, sheet: FeatureVector) -> None:
        city, open_tasks, villain_tasks, today, tomorrow = (
            self.city,
            self.open_tasks,
            self.villain_tasks,
            self.today,
            self.tomorrow,
        )
        sheet.one_of("supply", 5, city.supply - open_tasks.escapes - 1)
        sheet.put("damage tokens", city.supply)
        sheet.flag("doomed", open_tasks.escapes >= city.supply)
        sheet.put("open tasks", open_tasks.open)
        sheet.put("escapes", open_tasks.escapes)
        sheet.put("task risk", open_tasks.risk)
        sheet.put("true task risk", min(open_tasks.true_risk, 40.0))
        sheet.put("tucked", city.tucked)
        sheet.put("tucked dice", 0.0 if today is None else city.tucked * today.dice)
        sheet.put("tucked for the Night", 0.0 if today is None else city.tucked * today.at_night)
        sheet.put("risk today", 0.0 if today is None else city.tucked * today.squad_risk())
        sheet.put("risk tomorrow", 0.0 if tomorrow is None else city.squad.crimes * tomorrow.squad_risk())
        sheet.put("later dice", 0.0 if tomorrow is None else self.days * city.squad.crimes * tomorrow.dice)
        sheet.put("villain tasks", len(villain_tasks.tasks))
        sheet.put("hidden villain tasks", villain_tasks.hidden)
        sheet.put("villain risk", villain_tasks.risk)
        sheet.put("villain risk tonight", 0.0 if self.days else villain_tasks.risk)
        sheet.put(
            "villain risk a token", 0.0 if self.days else villain_tasks.risk / max(city.supply - open_tasks.escapes, 1)
        )
        sheet.put("villain shortfall", villain_tasks.shortfall)
        scheme = 0 if villain_tasks.begun else city.scheme_damage + open_tasks.escapes
        sheet.put("Scheme damage", scheme)
        sheet.put("Scheme penalties", scheme // 2)
        sheet.put("Likes to lose", villain_tasks.amount if villain_tasks.penalty == "likes" else 0)
        sheet.put("Costumes to lose", villain_tasks.amount if villain_tasks.penalty == "costumes" else 0)
        sheet.put("health to lose", villain_tasks.amount if villain_tasks.penalty == "health" else 0)

    def _friends(self, sheet: FeatureVector) -> None:
        table, city = self.table, self.city
        circle = Friendships(table, city)
        needed = circle.needed
        meetups = [0, 0, 0, 0]
        for space in each(table.box.spaces_at[NIGHT] & ~city.taken):
            if MEETUP <= city.icons[space] < CHAT_ANY:
                meetups[city.icons[space] - MEETUP] += 1
        # The nearest Classmates by their steps: those who could be met tonight, and then the rest.
        tonight = sheet.blanks("tonight in steps", 4)
        nearest = sheet.blanks("nearest in steps", 4)
        counted = met = ready = work_tonight = chats = beyond = 0
        for steps in range(1, 5):
            for classmate in range(CLASSMATES):
                if circle.steps[classmate] != steps or not needed:
                    continue
                interest = table.box.interests[classmate]
                if counted < needed:
                    sheet.figures[nearest + steps - 1] += 1.0
                    chats += int(steps > 1 and self.free[table.time] >> CHAT + interest & 1 == 1)
                else:
                    beyond += 4 - steps
                counted += 1
                if met < needed and meetups[interest]:
                    meetups[interest] -= 1
                    sheet.figures[tonight + steps - 1] += 1.0
                    met += 1
                    ready += int(steps == 1)
                    work_tonight += steps
        actions = night = 0.0
        for fighter in self.fighters:
            busy = fighter.tasks - int(fighter.hero.number == self.open_tasks.fighting)
            actions += fighter.actions - busy - max(overdue(table, fighter.hero), 0)
            night += actions_left(fighter.hero, NIGHT * 2, 2) - (busy if table.time == NIGHT else 0)
        if self.today is not None:
            tasks = city.tucked * min(len(city.heroes), 2)
            actions -= tasks
            night -= tasks * self.today.at_night
        left_over = needed - min(float(ready), max(night, 0.0))
        last_day = needed > 0 and not self.days
        sheet.put("needed", needed)
        sheet.put("out of reach", max(needed - counted, 0))
        sheet.put("work", circle.work)
        sheet.put("work against spare", min(circle.work / circle.spare, 3.0))
        sheet.put("traits beyond need", beyond)
        sheet.put("Chats at hand", chats)
        sheet.put("free actions", actions)
        sheet.put("free Night actions", night)
        sheet.put("needed after tonight", left_over)
        sheet.put("needed a later Night", left_over / max(self.days, 1) / len(city.heroes))
        sheet.flag("ready to unmask", needed > 0 and left_over <= 0)
        sheet.flag("last Day", last_day)
        sheet.put("last Day's work", circle.work if last_day else 0)
        sheet.put("last Day's lack of actions", max(work_tonight - actions, -3.0) + 3.0 if last_day else 0.0)
        sheet.put("last Day's lack of Night", max(needed - night, -2.0) + 2.0 if last_day else 0.0)
        sheet.put("last Day's lack of places", needed - met if last_day else 0)
        sheet.put("damaged Locations", size(city.damaged_locations))
