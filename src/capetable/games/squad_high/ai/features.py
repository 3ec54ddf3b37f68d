"""Computes the network's input features for a city. They use only public information, and name no card."""

from __future__ import annotations

from typing import Final

from capetable.core.bits import each
from capetable.games.squad_high.ai.heuristics import portals
from capetable.games.squad_high.ai.heuristics.abilities import ROLES, gift_of, role, size
from capetable.games.squad_high.ai.heuristics.danger_costs import actions_left, mask_of
from capetable.games.squad_high.ai.heuristics.friends import Friendships
from capetable.games.squad_high.ai.heuristics.task_sharing import overdue, turns_left
from capetable.games.squad_high.ai.threats import Fighter, Forecast, OpenTasks, VillainTasks
from capetable.games.squad_high.rules import constants
from capetable.games.squad_high.rules.constants import NONE
from capetable.games.squad_high.rules.position import City, Table

_ROLE: Final = {name: index for index, name in enumerate(ROLES)}
# The feature index for what a Student ID gives. The skill icons, and all else, share index 0.
_GIFT: Final = {constants.LIKE: 1, constants.HEAL: 2, constants.CHAT_ANY: 3, constants.NIGHT_TOKEN: 4}


class FeatureVector:
    """Feature values in a fixed order. With `named`, it also keeps their names, to match them with stored weights."""

    def __init__(self, named: bool) -> None:
        self.named = named
        self.names: list[str] = []
        self.values: list[float] = []

    def add(self, name: str, value: float) -> None:
        self.values.append(value)
        if self.named:
            self.names.append(name)

    def flag(self, name: str, true: bool) -> None:
        self.add(name, 1.0 if true else 0.0)

    def add_zeros(self, name: str, count: int) -> int:
        """Adds `count` features that are zero, and returns the index of the first."""
        start = len(self.values)
        self.values += [0.0] * count
        if self.named:
            self.names += [f"{name} {index}" for index in range(count)]
        return start

    def one_hot(self, name: str, count: int, index: int, value: float = 1.0) -> None:
        """Adds `count` features, all zero except the one at `index`, which is clamped to the range."""
        start = self.add_zeros(name, count)
        self.values[start + max(min(index, count - 1), 0)] = value


def counts_portal_risk(table: Table, city: City) -> bool:
    """Whether this city's features include the risk of a third Portal. It ends both cities, so only one counts it."""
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
        for time in range(table.time, constants.NIGHT + 1):
            icons = 0
            for space in each(table.components.spaces_at[time] & ~city.taken):
                icons |= 1 << city.icons[space] + 1
            self.free[time] = icons >> 1

        self.heroes = [FeatureVector(named) for _ in self.fighters]
        for index, fighter in enumerate(self.fighters):
            self._fight_features(self.heroes[index], fighter)
            self._grade_features(self.heroes[index], fighter)
            self._ability_features(self.heroes[index], fighter)
        self.city_vector = FeatureVector(named)
        self._time_features(self.city_vector)
        self._threat_features(self.city_vector)
        self._relationship_features(self.city_vector)

    def _fight_features(self, vector: FeatureVector, fighter: Fighter) -> None:
        table, hero = self.table, fighter.hero
        vector.one_hot("health", 4, hero.health)
        vector.add("turns", turns_left(table, hero))
        vector.add("actions", fighter.actions)
        vector.add("Night actions", actions_left(hero, constants.NIGHT * 2, 2))
        vector.add("cards", fighter.hand.cards)
        vector.add("symbols", fighter.hand.symbols)
        vector.add("cards against damage", fighter.hand.against_damage)
        vector.add("tricks", fighter.hand.other_seconds)
        vector.add("Laundry", fighter.laundry.cards)
        vector.add("Laundry symbols", fighter.laundry.symbols)
        vector.add("backlog", max(fighter.laundry.cards - fighter.allowance, 0))
        vector.add("Power stops", fighter.mean_power)
        vector.flag("fighting", hero.number in (self.open_tasks.fighting, self.villain_tasks.fighting))
        vector.add("tasks", fighter.tasks)
        vector.add("task risk", fighter.risk)
        vector.add("spending", fighter.spending)
        vector.add("helping", fighter.helping)
        vector.add("rewards", fighter.rewards)
        today, tomorrow = self.today, self.tomorrow
        vector.add("risk today", 0.0 if today is None else today.risk(fighter, 0.0))
        vector.add("risk tomorrow", 0.0 if tomorrow is None else tomorrow.risk(fighter, fighter.refresh_share))
        vector.add("villain stops", fighter.villain_stops)
        vector.add("villain risk", fighter.villain_risk)
        vector.flag("veteran", fighter not in self.villain_tasks.without_task)

    def _grade_features(self, vector: FeatureVector, fighter: Fighter) -> None:
        table, hero = self.table, fighter.hero
        late = -9 if self.showdown else overdue(table, hero)
        icons = mask_of(hero.schoolwork) | 1 << constants.WILD_STUDY
        chances = 0
        for time in range(table.time, constants.NIGHT + 1):
            if self.free[time] & icons:
                chances += min(actions_left(hero, time * 2, 2), 1 if time == constants.NIGHT else 2)
        if table.time < constants.NIGHT:
            chances -= fighter.tasks - int(hero.number == self.open_tasks.fighting)
        vector.add("allowance", 0 if self.showdown else fighter.allowance)
        vector.add("schoolwork", 0 if self.showdown else len(hero.schoolwork))
        vector.add("overdue", max(late, 0))
        vector.add("overdue tomorrow", max(late + table.components.new_schoolwork, 0) if self.days else 0)
        vector.add("overdue by the end", max(late + self.days * table.components.new_schoolwork, 0))
        vector.one_hot("chances to spare", 4, chances - late + 1, 1.0 if late > 0 else 0.0)

    def _ability_features(self, vector: FeatureVector, fighter: Fighter) -> None:
        table, hero, city = self.table, fighter.hero, self.city
        player = table.players[hero.seat]
        first = table.student_of(hero.seat).abilities[0]
        gift, marks = _GIFT.get(gift_of(first), 0), max(first.cost, 2)
        vector.one_hot("gives", 5, gift, 1 / marks)
        vector.one_hot("Marks for", 5, gift, len(hero.marks) / marks)
        vector.add("gifts ready", len(hero.marks) // marks)
        vector.add("Likes", min(player.likes, 8))
        vector.flag("a Like", player.likes > 0)
        has = vector.add_zeros("ability", len(ROLES))
        uses = vector.add_zeros("uses of ability", len(ROLES))
        for ability in table.power_of(hero.seat).abilities:
            index = _ROLE[role(ability)]
            vector.values[has + index] = 1.0
            vector.values[uses + index] = min(player.likes / ability.cost, 4.0) if ability.cost else 0.0
        vector.add("stored dice", len(player.dice))
        vector.flag("Time Double", player.double == constants.ON_CARD)
        besties = sweethearts = 0
        for classmate, friend in enumerate(city.friends):
            if friend == hero.number and not city.damaged_classmates >> classmate & 1:
                sweethearts += city.sweethearts >> classmate & 1
                besties += 1 - (city.sweethearts >> classmate & 1)
        vector.add("Besties", besties)
        vector.add("Sweethearts", sweethearts)

    def _time_features(self, vector: FeatureVector) -> None:
        table, city = self.table, self.city
        vector.add("always", 1.0)
        vector.one_hot("heroes", 4, len(city.heroes) - 1)
        vector.one_hot("time", 4, constants.NIGHT + 1 if self.showdown else table.time)
        vector.one_hot("days left", 5, self.days)
        vector.flag("unmasked", city.villain != NONE)
        vector.flag("Group Chat", table.group_chat)
        vector.flag("Multiverse", len(table.cities) > 1)
        counts_portals = counts_portal_risk(table, city)
        vector.add("Days of Portals", 1 + self.days if counts_portals else 0)
        vector.add("Portals", size(table.portals()) if counts_portals else 0)
        vector.add("Portal danger", portals.danger(table) if counts_portals else 0.0)

    def _threat_features(self, vector: FeatureVector) -> None:
        city, open_tasks, villain_tasks = self.city, self.open_tasks, self.villain_tasks
        today, tomorrow = self.today, self.tomorrow
        vector.one_hot("supply", 5, city.supply - open_tasks.escapes - 1)
        vector.add("damage tokens", city.supply)
        vector.flag("doomed", open_tasks.escapes >= city.supply)
        vector.add("open tasks", open_tasks.open)
        vector.add("escapes", open_tasks.escapes)
        vector.add("task risk", open_tasks.risk)
        vector.add("true task risk", min(open_tasks.true_risk, 40.0))
        vector.add("tucked", city.tucked)
        vector.add("tucked dice", 0.0 if today is None else city.tucked * today.dice)
        vector.add("tucked for the Night", 0.0 if today is None else city.tucked * today.at_night)
        vector.add("risk today", 0.0 if today is None else city.tucked * today.squad_risk())
        vector.add("risk tomorrow", 0.0 if tomorrow is None else city.squad.crimes * tomorrow.squad_risk())
        vector.add("later dice", 0.0 if tomorrow is None else self.days * city.squad.crimes * tomorrow.dice)
        vector.add("villain tasks", len(villain_tasks.tasks))
        vector.add("hidden villain tasks", villain_tasks.hidden)
        vector.add("villain risk", villain_tasks.risk)
        vector.add("villain risk tonight", 0.0 if self.days else villain_tasks.risk)
        tokens = max(city.supply - open_tasks.escapes, 1)
        vector.add("villain risk a token", 0.0 if self.days else villain_tasks.risk / tokens)
        vector.add("villain shortfall", villain_tasks.shortfall)
        scheme = 0 if villain_tasks.begun else city.scheme_damage + open_tasks.escapes
        vector.add("Scheme damage", scheme)
        vector.add("Scheme penalties", scheme // 2)
        vector.add("Likes to lose", villain_tasks.amount if villain_tasks.penalty == "likes" else 0)
        vector.add("Costumes to lose", villain_tasks.amount if villain_tasks.penalty == "costumes" else 0)
        vector.add("health to lose", villain_tasks.amount if villain_tasks.penalty == "health" else 0)

    def _relationship_features(self, vector: FeatureVector) -> None:
        table, city = self.table, self.city
        friendships = Friendships(table, city)
        needed = friendships.needed
        meetups = [0, 0, 0, 0]
        for space in each(table.components.spaces_at[constants.NIGHT] & ~city.taken):
            if constants.MEETUP <= city.icons[space] < constants.CHAT_ANY:
                meetups[city.icons[space] - constants.MEETUP] += 1
        # Count the Classmates by the actions needed to befriend them: those who can be met tonight, and the nearest.
        tonight = vector.add_zeros("tonight in steps", 4)
        nearest = vector.add_zeros("nearest in steps", 4)
        counted = met = ready = work_tonight = chats = beyond = 0
        for steps in range(1, 5):
            for classmate in range(constants.CLASSMATES):
                if friendships.steps[classmate] != steps or not needed:
                    continue
                interest = table.components.interests[classmate]
                if counted < needed:
                    vector.values[nearest + steps - 1] += 1.0
                    chats += int(steps > 1 and self.free[table.time] >> constants.CHAT + interest & 1 == 1)
                else:
                    beyond += 4 - steps
                counted += 1
                if met < needed and meetups[interest]:
                    meetups[interest] -= 1
                    vector.values[tonight + steps - 1] += 1.0
                    met += 1
                    ready += int(steps == 1)
                    work_tonight += steps
        actions = night = 0.0
        for fighter in self.fighters:
            busy = fighter.tasks - int(fighter.hero.number == self.open_tasks.fighting)
            actions += fighter.actions - busy - max(overdue(table, fighter.hero), 0)
            night += actions_left(fighter.hero, constants.NIGHT * 2, 2) - (busy if table.time == constants.NIGHT else 0)
        if self.today is not None:
            tasks = city.tucked * min(len(city.heroes), 2)
            actions -= tasks
            night -= tasks * self.today.at_night
        left_over = needed - min(float(ready), max(night, 0.0))
        last_day = needed > 0 and not self.days
        vector.add("needed", needed)
        vector.add("out of reach", max(needed - counted, 0))
        vector.add("work", friendships.work)
        vector.add("work against spare", min(friendships.work / friendships.spare, 3.0))
        vector.add("traits beyond need", beyond)
        vector.add("Chats at hand", chats)
        vector.add("free actions", actions)
        vector.add("free Night actions", night)
        vector.add("needed after tonight", left_over)
        vector.add("needed a later Night", left_over / max(self.days, 1) / len(city.heroes))
        vector.flag("ready to unmask", needed > 0 and left_over <= 0)
        vector.flag("last Day", last_day)
        vector.add("last Day's work", friendships.work if last_day else 0)
        vector.add("last Day's lack of actions", max(work_tonight - actions, -3.0) + 3.0 if last_day else 0.0)
        vector.add("last Day's lack of Night", max(needed - night, -2.0) + 2.0 if last_day else 0.0)
        vector.add("last Day's lack of places", needed - met if last_day else 0)
        vector.add("damaged Locations", size(city.damaged_locations))
