"""Plans a fight after the roll: the cheapest plays that stop the Dangers worth stopping."""

from __future__ import annotations

import math
from typing import Final

from capetable.core.bits import each
from capetable.games.squad_high.ai.heuristics.danger_costs import (
    LOST_GAME,
    Stakes,
    actions_left,
    harm,
    least_harm,
    stakes_of,
)
from capetable.games.squad_high.ai.heuristics.resources import Play, Prices, Resources
from capetable.games.squad_high.rules import actions
from capetable.games.squad_high.rules.constants import BRUISE, CLASSMATE, LOCATION, NONE, TIME
from capetable.games.squad_high.rules.frames import Fight
from capetable.games.squad_high.rules.position import Hero, Table
from capetable.games.squad_high.rules.teamwork import takes_part

# A search state, called `left`, is one integer with six fields: the count of each type of Danger, the spare stops
# that work on any type, and the current hero's Likes.
_FIELD_BITS: Final = 6
_FIELD_MASK: Final = 63
_STOPS: Final = 4 * _FIELD_BITS
_LIKES: Final = 5 * _FIELD_BITS
# A hero who can stop everything for this much does not look for help.
_CHEAP: Final = 1.2
# Breaks ties between Dangers that cost the same.
_WORST_FIRST: Final = {LOCATION: 0.003, CLASSMATE: 0.002, TIME: 0.001, BRUISE: 0.0}


class Path:
    """A sequence of plays as a linked list, with its total price and the state that it leaves."""

    def __init__(self, left: int, price: float, play: Play | None = None, before: Path | None = None) -> None:
        self.left = left
        self.price = price
        self.play = play
        self.before = before

    def plays(self) -> list[Play]:
        return [] if self.play is None or self.before is None else [*self.before.plays(), self.play]


class Plan:
    def __init__(self, cost: float, harm: float, plays: list[Play]) -> None:
        self.cost = cost
        # The part of the cost that is Dangers left unstopped.
        self.harm = harm
        self.plays = plays


def _showing(left: int, face: int) -> int:
    return left >> face * _FIELD_BITS & _FIELD_MASK


def _after(left: int, play: Play) -> int:
    """Returns the state after a play, or NONE if the play is not possible."""
    if play.likes > left >> _LIKES:
        return NONE
    left -= play.likes << _LIKES
    if play.face != NONE:
        showing = _showing(left, play.face)
        if not showing:
            return NONE
        left -= min(showing, play.most) << play.face * _FIELD_BITS
    if play.becomes != NONE:
        left += 1 << play.becomes * _FIELD_BITS
    if play.also != NONE:
        if not _showing(left, play.also):
            return NONE
        left -= 1 << play.also * _FIELD_BITS
    dangers = _showing(left, BRUISE) + _showing(left, TIME) + _showing(left, LOCATION) + _showing(left, CLASSMATE)
    if (left >> _STOPS & _FIELD_MASK) + play.stops >= dangers:
        return left >> _LIKES << _LIKES
    return left + (play.stops << _STOPS)


def _costliest_first(path: Path) -> float:
    return -path.price


def _spend(starts: list[Path], resources: Resources, types: list[int], limit: float) -> list[Path]:
    """Extends these paths by one hero's plays. Returns the cheapest path to each state that costs under `limit`."""
    found: dict[int, Path] = {}
    for path in sorted(starts, key=_costliest_first) if len(starts) > 1 else starts:
        left = path.left & (1 << _LIKES) - 1 | resources.likes << _LIKES
        found[left] = Path(left, path.price)
    for plays in resources.play_groups(types):
        before = list(found.values()) if plays else []
        for play in plays:
            for path in before:
                price = path.price + play.price
                after = _after(path.left, play) if price < limit else NONE
                if after == NONE:
                    continue
                previous = found.get(after)
                if previous is None or price < previous.price:
                    found[after] = Path(after, price, play, path)
                    if not after & (1 << _STOPS) - 1:
                        # Leave room for an ability that pays for itself.
                        limit = min(limit, price + 0.3)
    return list(found.values())


def _cheapest(paths: list[Path], stakes: Stakes) -> Plan:
    best, cost, harm_left = paths[0], math.inf, 0.0
    for path in paths:
        if path.price < cost:
            left = path.left
            damage = _showing(left, LOCATION) + _showing(left, CLASSMATE)
            stops = left >> _STOPS & _FIELD_MASK
            suffered = least_harm(stakes, _showing(left, BRUISE), _showing(left, TIME), damage, stops)
            if path.price + suffered < cost:
                best, cost, harm_left = path, path.price + suffered, suffered
    return Plan(cost, harm_left, best.plays())


def _specific_first(play: Play) -> int:
    """Sorts plays against one type of Danger first, so that the flexible stops go on what is left."""
    return 2 * int(play.becomes == NONE) + int(play.face == NONE)


class Tactics:
    """Chooses one hero's plays in the current fight."""

    def __init__(self, table: Table, hero: Hero, fight: Fight) -> None:
        self.table = table
        self.hero = hero
        self.fight = fight
        fighter = table.heroes[fight.hero]
        self.stakes = stakes_of(table, fighter, actions_left(fighter), fight.neighborhood == NONE)
        self.dangers = fight.stoppable()
        self.left = 0
        for face in self.dangers:
            self.left += 1 << face * _FIELD_BITS
        self.types = fight.danger_types(fight.locked)

    def _counts_on(self, other: Hero) -> bool:
        """Whether to plan on a hero's help. Only bots that have not passed count, since a person may choose not to."""
        fight = self.fight
        # A fighter who has finished is asked again only if a helper changes something.
        done = not fight.news if other.number == fight.hero else fight.passed >> other.number & 1 == 1
        if other is self.hero or done:
            return False
        return not self.table.people >> other.seat & 1 and takes_part(self.table, other, fight)

    def plan(self) -> Plan:
        """Returns the best plan. It lists only this hero's own plays, in order."""
        table, hero, fight, types = self.table, self.hero, self.fight, self.types
        found = [Path(self.left, 0.0)]
        resources = Resources(table, hero, fight, Prices(table, hero, fight))
        resources.out_of_range = not takes_part(table, hero, fight)
        best = _cheapest(_spend(found, resources, types, LOST_GAME), self.stakes)
        # Helpers are asked at once. Each relies only on later seats, so that two never wait for each other.
        helpers = [
            other for other in table.heroes if fight.hero in (hero.number, other.number) or other.seat > hero.seat
        ]
        helpers = [other for other in helpers if self._counts_on(other)]
        if helpers and (best.harm or best.cost > _CHEAP):
            for other in helpers:
                found = _spend(
                    found, Resources(table, other, fight, Prices(table, other, fight), True), types, best.cost
                )
            best = _cheapest(_spend(found, resources, types, best.cost + 0.01), self.stakes)
        best.plays.sort(key=_specific_first)
        for preparation, changed in [] if resources.out_of_range else resources.preparations():
            if preparation.price < 0 or best.harm > preparation.price:
                then = _cheapest(_spend(found, changed, types, best.cost - preparation.price), self.stakes)
                # Play the cards in hand first if the refresh would then bring them back too.
                if then.cost + preparation.price < best.cost - 0.01:
                    cards = preparation.refreshes & hero.hand
                    first = [
                        play for play in then.plays if play.card != NONE and cards >> play.card & 1 and not play.likes
                    ]
                    best = Plan(then.cost + preparation.price, then.harm, [*first, preparation])
        return best

    def saving(self, face: int) -> float:
        """Returns the harm avoided by stopping one Danger of a type, or far less if a second symbol could stop it."""
        left = self.left
        bruises, times = _showing(left, BRUISE), _showing(left, TIME)
        damage = _showing(left, LOCATION) + _showing(left, CLASSMATE)
        damages = int(face >= LOCATION)
        fewer = harm(self.stakes, bruises - int(face == BRUISE), times - int(face == TIME), damage - damages)
        saved = harm(self.stakes, bruises, times, damage) - fewer + _WORST_FIRST[face] + 5 * damages
        second_symbols = 0
        for other in self.table.heroes:
            if other is self.hero or self._counts_on(other):
                for card in each(other.hand):
                    second_symbols += int(self.table.components.costumes[card].second == face)
        return saved / 100 if second_symbols >= _showing(left, face) else saved

    def worst(self) -> int:
        """Returns the type of Danger to stop first."""
        return self.types[0] if len(self.types) == 1 else max(self.types, key=self.saving)

    def choice(self, legal: list[int]) -> tuple[int, float]:
        """Returns the action to play, and the harm that the plan leaves."""
        if actions.DONE not in legal and any(actions.DANGER + face in legal for face in self.dangers):
            return actions.DANGER + self.worst(), 0.0
        for ability in self.table.power_of(self.hero.seat).in_fight:
            if ability.steps[0].do == "keep" and ability.direct and not ability.cost:
                kept = [face for face in range(4) if ability.action + face in legal]
                if kept:
                    return ability.action + (TIME if TIME in kept else kept[-1]), 0.0
        plan = self.plan()
        for play in plan.plays:
            action = play.action + self.worst() if play.aimed else play.action
            if action in legal:
                return action, plan.harm
        return actions.DONE, plan.harm
