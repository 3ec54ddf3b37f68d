"""Plans a fight's roll: the cheapest way for the heroes to stop the Dangers worth stopping."""

from __future__ import annotations

import math
from typing import Final

from capetable.core.bits import FEW, each
from capetable.games.squad_high.ai.heuristics.danger_costs import (
    GAME,
    DangerCosts,
    actions_left,
    danger_costs_of,
    harm,
    least_harm,
    mask_of,
)
from capetable.games.squad_high.ai.heuristics.resources import Prices, Resources, Way
from capetable.games.squad_high.rules import actions
from capetable.games.squad_high.rules.components import BRUISE, CLASSMATE, LOCATION, NONE, TIME
from capetable.games.squad_high.rules.frames import Fight
from capetable.games.squad_high.rules.position import Hero, Table
from capetable.games.squad_high.rules.teamwork import takes_part

# What is left is packed into one integer, a field each: the Dangers, by kind; the stops that can go on any of them;
# and the Likes of the hero in question.
_FIELD: Final = 6
_FULL: Final = 63
_STOPS: Final = 4 * _FIELD
_LIKES: Final = 5 * _FIELD
# A hero who can stop everything for this much does not look for help.
_CHEAP: Final = 1.2
# Among Dangers that cost the same.
_WORST_FIRST: Final = {LOCATION: 0.003, CLASSMATE: 0.002, TIME: 0.001, BRUISE: 0.0}


class Path:
    """Some ways, as the last and those before it; their price, and what they leave."""

    def __init__(self, left: int, price: float, way: Way | None = None, before: Path | None = None) -> None:
        self.left = left
        self.price = price
        self.way = way
        self.before = before

    def ways(self) -> list[Way]:
        return [] if self.way is None or self.before is None else [*self.before.ways(), self.way]


class Plan:
    def __init__(self, cost: float, harm: float, ways: list[Way]) -> None:
        self.cost = cost
        # The part of the cost that is Dangers left unstopped.
        self.harm = harm
        self.ways = ways


def _showing(left: int, face: int) -> int:
    return left >> face * _FIELD & _FULL


def _after(left: int, way: Way) -> int:
    """NONE if the way cannot be used."""
    if way.likes > left >> _LIKES:
        return NONE
    left -= way.likes << _LIKES
    if way.face != NONE:
        showing = _showing(left, way.face)
        if not showing:
            return NONE
        left -= min(showing, way.most) << way.face * _FIELD
    if way.becomes != NONE:
        left += 1 << way.becomes * _FIELD
    if way.and_bruise:
        if not _showing(left, BRUISE):
            return NONE
        left -= 1 << BRUISE * _FIELD
    dangers = _showing(left, BRUISE) + _showing(left, TIME) + _showing(left, LOCATION) + _showing(left, CLASSMATE)
    if (left >> _STOPS & _FULL) + way.stops >= dangers:
        return left >> _LIKES << _LIKES
    return left + (way.stops << _STOPS)


def _dearest_first(path: Path) -> float:
    return -path.price


def _spend(beginnings: list[Path], kit: Resources, faces: list[int], limit: float) -> list[Path]:
    """Every end that a hero's means could bring these beginnings to within a price, each by its cheapest ways."""
    found: dict[int, Path] = {}
    for path in sorted(beginnings, key=_dearest_first) if len(beginnings) > 1 else beginnings:
        left = path.left & (1 << _LIKES) - 1 | kit.likes << _LIKES
        found[left] = Path(left, path.price)
    for ways in kit.means(faces):
        before = list(found.values()) if ways else []
        for way in ways:
            for path in before:
                price = path.price + way.price
                after = _after(path.left, way) if price < limit else NONE
                if after == NONE:
                    continue
                rival = found.get(after)
                if rival is None or price < rival.price:
                    found[after] = Path(after, price, way, path)
                    if not after & (1 << _STOPS) - 1:
                        # Leave room for an ability that pays for itself.
                        limit = min(limit, price + 0.3)
    return list(found.values())


def _cheapest(paths: list[Path], stakes: DangerCosts) -> Plan:
    best, cost, harm_left = paths[0], math.inf, 0.0
    for path in paths:
        if path.price < cost:
            left = path.left
            damage = _showing(left, LOCATION) + _showing(left, CLASSMATE)
            suffered = least_harm(stakes, _showing(left, BRUISE), _showing(left, TIME), damage, left >> _STOPS & _FULL)
            if path.price + suffered < cost:
                best, cost, harm_left = path, path.price + suffered, suffered
    return Plan(cost, harm_left, best.ways())


def _named_first(way: Way) -> int:
    """So that the stops which can go anywhere go on what is left."""
    return 2 * int(way.becomes == NONE) + int(way.face == NONE)


class Tactics:
    """One hero's view of the roll in hand."""

    def __init__(self, table: Table, hero: Hero, fight: Fight) -> None:
        self.table = table
        self.hero = hero
        self.fight = fight
        fighter = table.heroes[fight.hero]
        self.stakes = danger_costs_of(table, fighter, actions_left(fighter), fight.neighborhood == NONE)
        self.dangers = fight.dangers()
        self.left = 0
        for face in self.dangers:
            self.left += 1 << face * _FIELD
        self.faces = FEW[mask_of(self.dangers)]

    def _counts_on(self, other: Hero) -> bool:
        """Only on bots that have yet to be asked: a person may have other plans for their cards."""
        fight = self.fight
        # A fighter who is done gets another look only after news.
        done = not fight.news if other.number == fight.hero else fight.passed >> other.number & 1 == 1
        if other is self.hero or done:
            return False
        return not self.table.people >> other.seat & 1 and takes_part(self.table, other, fight)

    def plan(self) -> Plan:
        """The best plan. Its ways are this hero's own, in the order of play."""
        table, hero, fight, faces = self.table, self.hero, self.fight, self.faces
        found = [Path(self.left, 0.0)]
        kit = Resources(table, hero, fight, Prices(table, hero, fight))
        kit.from_afar = not takes_part(table, hero, fight)
        best = _cheapest(_spend(found, kit, faces, GAME), self.stakes)
        # Helpers are asked together, so each leaves work only to those after it, and never to one that waits for it.
        helpers = [
            other for other in table.heroes if fight.hero in (hero.number, other.number) or other.seat > hero.seat
        ]
        helpers = [other for other in helpers if self._counts_on(other)]
        if helpers and (best.harm or best.cost > _CHEAP):
            for other in helpers:
                found = _spend(
                    found, Resources(table, other, fight, Prices(table, other, fight), True), faces, best.cost
                )
            best = _cheapest(_spend(found, kit, faces, best.cost + 0.01), self.stakes)
        best.ways.sort(key=_named_first)
        for opener, changed in [] if kit.from_afar else kit.openers():
            if opener.price < 0 or best.harm > opener.price:
                then = _cheapest(_spend(found, changed, faces, best.cost - opener.price), self.stakes)
                # What is in hand goes first when it can then be refreshed as well.
                if then.cost + opener.price < best.cost - 0.01:
                    first = [way for way in then.ways if way.card != NONE and opener.refreshes >> way.card & 1]
                    first = [way for way in first if hero.hand >> way.card & 1 and not way.likes]
                    best = Plan(then.cost + opener.price, then.harm, [*first, opener])
        return best

    def relief(self, face: int) -> float:
        """What stopping one Danger of a kind would save, less if a card in hand could stop it by name."""
        left = self.left
        bruises, times = _showing(left, BRUISE), _showing(left, TIME)
        damage = _showing(left, LOCATION) + _showing(left, CLASSMATE)
        damages = int(face >= LOCATION)
        fewer = harm(self.stakes, bruises - int(face == BRUISE), times - int(face == TIME), damage - damages)
        saved = harm(self.stakes, bruises, times, damage) - fewer + _WORST_FIRST[face] + 5 * damages
        named = 0
        for other in self.table.heroes:
            if other is self.hero or self._counts_on(other):
                for card in each(other.hand):
                    named += int(self.table.box.costumes[card].second == face)
        return saved / 100 if named >= _showing(left, face) else saved

    def worst(self) -> int:
        """The Danger to stop first."""
        return self.faces[0] if len(self.faces) == 1 else max(self.faces, key=self.relief)

    def choice(self, legal: list[int]) -> tuple[int, float]:
        """The action to play, and the harm that the plan leaves."""
        if actions.DONE not in legal and any(actions.DANGER + face in legal for face in self.dangers):
            return actions.DANGER + self.worst(), 0.0
        store = actions.ABILITY_AT["store-die"]
        kept = [face for face in range(4) if store + face in legal]
        if kept:
            return store + (TIME if TIME in kept else kept[-1]), 0.0
        plan = self.plan()
        for way in plan.ways:
            action = way.action + self.worst() if way.aimed else way.action
            if action in legal:
                return action, plan.harm
        return actions.DONE, plan.harm
