"""Quick estimates of the fights ahead of a city: the Crimes on the table, those to come, and the villain."""

from __future__ import annotations

from typing import Final

from capetable.core.bits import FEW, each
from capetable.games.squad_high.ai.heuristics.abilities import power_stops, size
from capetable.games.squad_high.ai.heuristics.danger_costs import ANY, DangerCosts, Stops, actions_left, risk, stops_of
from capetable.games.squad_high.ai.heuristics.task_sharing import turns_left
from capetable.games.squad_high.rules import supplies
from capetable.games.squad_high.rules.components import NIGHT, NONE, Box
from capetable.games.squad_high.rules.frames import Fight, Showdown
from capetable.games.squad_high.rules.position import City, Hero, Table
from capetable.games.squad_high.rules.teamwork import is_near

# With so many damage tokens, each costs the same. The network learns what it means to have fewer.
_PLENTY: Final = 20
# A second symbol, in stops; and the share of their stops that others lend in Teamwork.
_SECOND: Final = 0.5
_TEAMWORK: Final = 0.7
_AFTER_OWN_TASK: Final = 0.35
# What is left of a hand for a second task.
_THINNED: Final = 0.6


class Pile:
    """What some Costumes could stop."""

    def __init__(self, box: Box, cards: int) -> None:
        self.cards = size(cards)
        self.symbols = 0
        self.seconds = 0.0
        self.against_damage = 0
        self.tricks = 0
        # What a task of each suit adds to the `seconds`, since a card is played for one or the other.
        self.by_suit = [0.0, 0.0, 0.0, 0.0]
        for card in each(cards):
            costume = box.costumes[card]
            second = 0.0 if costume.second == NONE else _SECOND
            self.seconds += second
            self.against_damage += int(2 <= costume.second < ANY)
            self.tricks += int(costume.second >= ANY)
            self.symbols += len(costume.symbols)
            last = NONE
            for symbol in costume.symbols:
                self.by_suit[symbol] += 1.0 if symbol == last else 1.0 - second
                last = symbol

    def stops(self, suits: list[int]) -> float:
        total = self.seconds
        for suit in suits:
            total += self.by_suit[suit]
        return total


class Fighter:
    """A hero's means, and the tasks that fall to them."""

    def __init__(self, table: Table, hero: Hero) -> None:
        box = table.box
        self.table = table
        self.hero = hero
        self.hand = Pile(box, hero.hand)
        self.laundry = Pile(box, hero.laundry)
        self.allowance = box.allowances[min(supplies.grade(box, hero), len(box.grades) - 2)]
        # The share of the Laundry that the Allowance will bring back.
        self.washed = 0.0 if table.phase == "showdown" else min(self.allowance / max(self.laundry.cards, 1), 1.0)
        self.power = [power_stops(table, hero, FEW[1 << suit]) for suit in range(4)]
        self.mean_power = (self.power[0] + self.power[1] + self.power[2] + self.power[3]) / 4
        self.turns = turns_left(table, hero) if hero.health else 0
        self.actions = actions_left(hero)
        self.tasks = 0
        self.risk = 0.0
        self.spending = 0.0
        self.rewards = 0
        self.helping = 0.0
        self.villain_stops = 0.0
        self.villain_risk = 0.0

    def against(self, suits: list[int], washed: float) -> float:
        power = 0.0
        for suit in suits:
            power = max(power, self.power[suit])
        return self.hand.stops(suits) + washed * self.laundry.stops(suits) + power

    def against_unknown(self, suits: int) -> float:
        """On a villain's task of so many suits."""
        total = self.hand.seconds + self.washed * self.laundry.seconds + self.mean_power
        for suit in range(4):
            total += (self.hand.by_suit[suit] + self.washed * self.laundry.by_suit[suit]) * suits / 4
        return total


def _plain_risk(box: Box, dice: float, stakes: DangerCosts, stops: float) -> float:
    """A fraction of a die short is as good as that much of a stop."""
    whole = int(dice + 0.999)
    return risk(box.die, whole, stakes, Stops().add(ANY, stops + max(whole - dice, 0.0)))


class OpenTasks:
    """The tasks on the table, shared out greedily. A roll in hand counts as not yet made."""

    def __init__(self, table: Table, city: City, fighters: list[Fighter]) -> None:
        self.table = table
        self.city = city
        self.fighters = fighters
        self.risk = 0.0
        # The same, with the damage tokens that are really left.
        self.true_risk = 0.0
        self.escapes = 0
        self.fighting = NONE
        tasks = city.open_tasks
        for frame in table.frames:
            if isinstance(frame, Fight) and frame.neighborhood != NONE and frame.hero in city.heroes:
                self.fighting = frame.hero
                fighter = fighters[city.heroes.index(frame.hero)]
                self._give(fighter, frame.task, self._stops(fighter, frame.task), fighter.actions)
                if len(fighters) == 1:
                    tasks &= ~(3 << frame.task // 2 * 2)
        self.open = size(tasks)
        if tasks:
            self._share_out(each(tasks).copy())

    def _stops(self, fighter: Fighter, task: int) -> Stops:
        table = self.table
        stops = stops_of(table, fighter.hero, task)
        for other in self._near(fighter, task):
            stops.any += _TEAMWORK * other.against(table.box.tasks[task].suits, 0.0)
        return stops

    def _near(self, fighter: Fighter, task: int) -> list[Fighter]:
        where = self.table.box.crimes[task // 2].neighborhood
        return [
            other
            for other in self.fighters
            if other is not fighter and other.hero.health and is_near(self.table, other.hero, where)
        ]

    def _risk(self, fighter: Fighter, task: int, stops: Stops, actions: int, supply: int) -> float:
        box = self.table.box
        stakes = DangerCosts(fighter.hero.health, max(min(actions, 3), 0), supply, False)
        return risk(box.die, box.tasks[task].dice, stakes, Stops().pooled(stops, _THINNED) if fighter.tasks else stops)

    def _give(self, fighter: Fighter, task: int, stops: Stops, actions: int) -> None:
        details = self.table.box.tasks[task]
        harm = self._risk(fighter, task, stops, actions, _PLENTY)
        self.risk += harm
        self.true_risk += self._risk(fighter, task, stops, actions, self.city.supply)
        fighter.risk += harm
        fighter.tasks += 1
        fighter.rewards += len(details.reward)
        own = min(fighter.against(details.suits, 0.0), float(details.dice))
        fighter.spending += own
        for other in self._near(fighter, task):
            other.helping += min(other.against(details.suits, 0.0), details.dice - own)

    def _share_out(self, tasks: list[int]) -> None:
        able = [fighter for fighter in self.fighters if fighter.turns]
        stops = {task: [self._stops(fighter, task) for fighter in able] for task in tasks}
        solo = len(self.fighters) == 1
        turns = 0
        for fighter in able:
            turns += fighter.turns
        while tasks and turns:
            # With actions enough for all, the hardest task has first pick of the heroes. Otherwise the easiest.
            sign = 1.0 if turns >= len(tasks) and not solo else -1.0
            chosen, taker, most = NONE, NONE, -1e9
            for task in tasks:
                fittest, least = NONE, 1e9
                for index, fighter in enumerate(able):
                    if fighter.turns:
                        harm = self._risk(fighter, task, stops[task][index], fighter.actions - 1, _PLENTY)
                        if harm + fighter.tasks < least:
                            fittest, least = index, harm + fighter.tasks
                if sign * least > most:
                    chosen, taker, most = task, fittest, sign * least
            self._give(able[taker], chosen, stops[chosen][taker], able[taker].actions - 1)
            able[taker].turns -= 1
            turns -= 1
            tasks = [task for task in tasks if task != chosen and not (solo and task == chosen ^ 1)]
        self.escapes = len(tasks)


class Forecast:
    """The Crimes that could yet come on a Day, from a Time on."""

    def __init__(self, table: Table, city: City, day: int, time: int) -> None:
        box = table.box
        self.box = box
        tier = 1 if day <= box.easy_days else 2
        of_tier = [number for number, crime in enumerate(box.crimes) if crime.tier == tier and crime.time >= time]
        possible = [number for number in of_tier if city.crime_deck >> number & 1] or of_tier
        self.dice = 0.0
        self.at_night = 0.0
        self.suits = [0.0, 0.0, 0.0, 0.0]
        for number in possible:
            share = 0.5 / len(possible)
            self.at_night += 2 * share * int(box.crimes[number].time == NIGHT)
            for task in range(number * 2, number * 2 + 2):
                details = box.tasks[task]
                self.dice += share * details.dice
                for suit in details.suits:
                    self.suits[suit] += share / len(details.suits)
        # The harm to expect from one such task, in the hands of the fittest hero.
        self.least = [9.0, 9.0, 9.0, 9.0]

    def risk(self, fighter: Fighter, washed: float) -> float:
        """The harm to expect if this hero takes one such task."""
        stakes = DangerCosts(max(fighter.hero.health, 1), 1, _PLENTY, False)
        total = 0.0
        for suit in range(4):
            harm = _plain_risk(self.box, self.dice, stakes, fighter.against(FEW[1 << suit], washed))
            total += self.suits[suit] * harm
            self.least[suit] = min(self.least[suit], harm)
        return total

    def squad_risk(self) -> float:
        """Among the heroes whose `risk` has been asked for."""
        total = 0.0
        for suit in range(4):
            total += self.suits[suit] * self.least[suit]
        return total


class VillainTasks:
    """The villain's tasks, as far as the Clues tell, in the best order of heroes."""

    def __init__(self, table: Table, city: City, fighters: list[Fighter]) -> None:
        box = table.box
        self.box = box
        # Next first. For one that is still hidden, a task like it.
        self.tasks: list[int] = []
        self.hidden = 0
        self.fighting = NONE
        done = 0
        showdown = table.frames[0] if table.frames else None
        if isinstance(showdown, Showdown) and showdown.city == city.number:
            self.begun = showdown.begun
            self.tasks, done = showdown.tasks.copy(), showdown.veterans
            for frame in table.frames:
                if isinstance(frame, Fight):
                    self.tasks.insert(0, frame.task)
                    self.fighting, done = frame.hero, frame.veterans
        else:
            self.begun = False
            for index in (2, 1, 0):
                known = index < len(city.clues)
                clue = box.clues[city.clues[index] if known else box.clue_decks[index][0]]
                self.tasks += clue.tasks[: max(len(fighters) - index, 0)]
                self.hidden = self.hidden if known else len(self.tasks)
        self.fresh = [fighter for fighter in fighters if not done >> fighter.hero.number & 1]
        self.veterans = [fighter for fighter in fighters if done >> fighter.hero.number & 1 and fighter.hero.health]
        # What the Scheme will take from each hero.
        scheme = box.clues[city.clues[1]] if len(city.clues) > 1 and not self.begun else None
        self.penalty = "" if scheme is None else scheme.penalty
        self.amount = 0 if scheme is None else city.scheme_damage // 2 * scheme.amount
        self.risk = 0.0
        self.shortfall = 0.0
        if self.tasks:
            self._assign()

    def _stops(self, fighter: Fighter, place: int) -> float:
        suits = self.box.tasks[self.tasks[place]].suits
        return fighter.against_unknown(len(suits)) if place < self.hidden else fighter.against(suits, fighter.washed)

    def _assign(self) -> None:
        count = len(self.tasks)
        stops: list[float] = []
        harms: list[float] = []
        for place, task in enumerate(self.tasks):
            own = [self._stops(fighter, place) for fighter in self.fresh]
            lent = 0.0
            for each_own in own:
                lent += _AFTER_OWN_TASK * place * each_own / count
            for veteran in self.veterans:
                lent += _TEAMWORK * self._stops(veteran, place) / (place + 1)
            for index, fighter in enumerate(self.fresh):
                health = fighter.hero.health - (self.amount if self.penalty == "health" else 0)
                stakes = DangerCosts(max(health, 0), 0, _PLENTY, True)
                harm = (
                    _plain_risk(self.box, self.box.tasks[task].dice, stakes, own[index] + lent) if health > 0 else 4.0
                )
                taken = place == 0 and self.fighting not in (NONE, fighter.hero.number)
                harms.append(1e6 if taken else harm)
                stops.append(own[index])
        # For each set of heroes: the least harm from as many of the first tasks, and who takes the last of those.
        least = [0.0] * (1 << count)
        last = [0] * (1 << count)
        for heroes in range(1, 1 << count):
            row = (len(FEW[heroes]) - 1) * count
            best = 1e9
            for index in FEW[heroes]:
                total = least[heroes ^ 1 << index] + harms[row + index]
                if total < best:
                    best, last[heroes] = total, index
            least[heroes] = best
        heroes = (1 << count) - 1
        self.risk = least[heroes]
        for place in range(count - 1, -1, -1):
            index = last[heroes]
            heroes ^= 1 << index
            self.fresh[index].villain_stops = stops[place * count + index]
            self.fresh[index].villain_risk = harms[place * count + index]
            self.shortfall += self.box.tasks[self.tasks[place]].dice - stops[place * count + index]
