"""Playing a roll: the cheapest way for all who take part to stop what is worth stopping, and one hero's part in it."""

from functools import lru_cache
from typing import Final, NamedTuple

from capetable.core.bits import each
from capetable.games.squad_high.rules import actions
from capetable.games.squad_high.rules.box import BRUISE, CLASSMATE, LOCATION, NONE, TIME
from capetable.games.squad_high.rules.frames import Fight
from capetable.games.squad_high.rules.position import Hero, Table
from capetable.games.squad_high.rules.teamwork import takes_part
from capetable.games.squad_high.thumb.means import Kit, Way
from capetable.games.squad_high.thumb.stakes import GAME, Stakes, actions_left, harm, least_harm, stakes_of

# The Dangers left, by kind; the stops that can go on any of them; and the Likes left to the hero in question.
_Left = tuple[int, int, int, int, int, int]
_Found = dict[_Left, tuple[float, tuple[Way, ...]]]
# A hero who can stop everything for this much does not look for help.
_CHEAP: Final = 1.2
# Among Dangers that cost the same.
_WORST_FIRST: Final = {LOCATION: 0.003, CLASSMATE: 0.002, TIME: 0.001, BRUISE: 0.0}


class Plan(NamedTuple):
    cost: float
    # The part of the cost that is Dangers left unstopped.
    harm: float
    ways: tuple[Way, ...]


@lru_cache(maxsize=100_000)
def _after(left: _Left, effect: tuple[int, int, int, int, int, bool]) -> _Left | None:
    likes, face, most, becomes, stops, and_bruise = effect
    if likes > left[5] or (face != NONE and not left[face]):
        return None
    after = list(left)
    if face != NONE:
        after[face] = max(after[face] - most, 0)
    if becomes != NONE:
        after[becomes] += 1
    if and_bruise:
        if not after[BRUISE]:
            return None
        after[BRUISE] -= 1
    if after[4] + stops >= sum(after[:4]):
        return (0, 0, 0, 0, 0, left[5] - likes)
    return (after[0], after[1], after[2], after[3], after[4] + stops, left[5] - likes)


def _spend(found: _Found, kit: Kit, faces: list[int], limit: float) -> _Found:
    """Every end that a hero's means could bring these beginnings to within a price, each by its cheapest ways."""
    found = {(*left[:5], kit.likes): plan for left, plan in sorted(found.items(), key=lambda item: -item[1][0])}
    for ways in kit.means(faces):
        before = list(found.items())
        for way in ways:
            effect = (way.likes, way.face, way.most, way.becomes, way.stops, way.and_bruise)
            for left, (price, taken) in before:
                price += way.price
                after = _after(left, effect) if price < limit else None
                if after is not None and (after not in found or price < found[after][0]):
                    found[after] = (price, (*taken, way))
                    if not any(after[:4]):
                        # Leave room for an ability that pays for itself.
                        limit = min(limit, price + 0.3)
    return found


def _cheapest(found: _Found, stakes: Stakes) -> Plan:
    best = Plan(float("inf"), 0.0, ())
    for left, (price, ways) in found.items():
        if price < best.cost:
            suffered = least_harm(stakes, left[BRUISE], left[TIME], left[LOCATION] + left[CLASSMATE], left[4])
            if price + suffered < best.cost:
                best = Plan(price + suffered, suffered, ways)
    return best


class Tactics:
    """One hero's view of the roll in hand."""

    def __init__(self, table: Table, hero: Hero, fight: Fight) -> None:
        self.table = table
        self.hero = hero
        self.fight = fight
        fighter = table.heroes[fight.hero]
        self.stakes = stakes_of(table, fighter, actions_left(fighter), fight.neighborhood == NONE)
        self.dangers = fight.dangers()

    def _counts_on(self, other: Hero) -> bool:
        """Only on bots that have yet to be asked: a person may have other plans for their cards."""
        fight = self.fight
        # A fighter who is done gets another look only after news.
        done = not fight.news if other.number == fight.hero else fight.passed >> other.number & 1
        if other is self.hero or done:
            return False
        return not self.table.people >> other.seat & 1 and takes_part(self.table, other, fight)

    def plan(self) -> Plan:
        """The best plan. Its ways are this hero's own, in the order of play."""
        table, hero, fight = self.table, self.hero, self.fight
        faces = sorted(set(self.dangers))
        count = self.dangers.count
        found: _Found = {(count(BRUISE), count(TIME), count(LOCATION), count(CLASSMATE), 0, 0): (0.0, ())}
        kit = Kit(table, hero, fight)
        kit.from_afar = not takes_part(table, hero, fight)
        best = _cheapest(_spend(found, kit, faces, GAME), self.stakes)
        # Helpers are asked together, so each leaves work only to those after it, and never to one that waits for it.
        helpers = [
            other for other in table.heroes if fight.hero in (hero.number, other.number) or other.seat > hero.seat
        ]
        helpers = [other for other in helpers if self._counts_on(other)]
        if helpers and (best.harm or best.cost > _CHEAP):
            for other in helpers:
                found = _spend(found, Kit(table, other, fight, roughly=True), faces, best.cost)
            found = {left: (price, ()) for left, (price, _) in found.items()}
            best = _cheapest(_spend(found, kit, faces, best.cost + 0.01), self.stakes)
        # Named Dangers first, so that the stops which can go anywhere go on what is left.
        best = best._replace(ways=tuple(sorted(best.ways, key=lambda way: (way.becomes == NONE, way.face == NONE))))
        for opener, changed in [] if kit.from_afar else kit.openers():
            if opener.price < 0 or best.harm > opener.price:
                then = _cheapest(_spend(found, changed, faces, best.cost - opener.price), self.stakes)
                # What is in hand goes first when it can then be refreshed as well.
                if then.cost + opener.price < best.cost - 0.01:
                    first = [way for way in then.ways if way.card != NONE and opener.refreshes >> way.card & 1]
                    first = [way for way in first if hero.hand >> way.card & 1 and not way.likes]
                    best = Plan(then.cost + opener.price, then.harm, (*first, opener))
        return best

    def relief(self, face: int) -> float:
        """What stopping one Danger of a kind would save, less if a card in hand could stop it by name."""
        count = self.dangers.count
        bruises, times, damage = count(BRUISE), count(TIME), count(LOCATION) + count(CLASSMATE)
        fewer = harm(self.stakes, bruises - (face == BRUISE), times - (face == TIME), damage - (face >= LOCATION))
        saved = harm(self.stakes, bruises, times, damage) - fewer + _WORST_FIRST[face] + 5 * (face >= LOCATION)
        table = self.table
        able = [other for other in table.heroes if other is self.hero or self._counts_on(other)]
        named = sum([table.box.costumes[card].second == face for other in able for card in each(other.hand)])
        return saved / 100 if named >= count(face) else saved

    def choice(self, legal: list[int]) -> tuple[int, float]:
        """The action to play, and the harm that the plan leaves."""
        if actions.DONE not in legal and any(actions.DANGER + face in legal for face in self.dangers):
            return actions.DANGER + max(set(self.dangers), key=self.relief), 0.0
        store = actions.ABILITY_AT["store-die"]
        kept = [face for face in range(4) if store + face in legal]
        if kept:
            return store + max(kept, key=lambda face: (face == TIME, face)), 0.0
        plan = self.plan()
        for way in plan.ways:
            action = way.action + max(set(self.dangers), key=self.relief) if way.aimed else way.action
            if action in legal:
                return action, plan.harm
        return actions.DONE, plan.harm
