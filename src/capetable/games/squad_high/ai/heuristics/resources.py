"""Lists a hero's ways of stopping Dangers, each priced by what its cards and Likes would be worth later."""

from __future__ import annotations

from typing import Final

from capetable.core.bits import FEW, each
from capetable.games.squad_high.ai.heuristics.abilities import like_worth
from capetable.games.squad_high.ai.heuristics.costumes import CostumeValues, plain_worth
from capetable.games.squad_high.ai.heuristics.danger_costs import bruise_cost, mask_of, matches
from capetable.games.squad_high.ai.heuristics.task_sharing import turns_left
from capetable.games.squad_high.rules import actions
from capetable.games.squad_high.rules.actions import ABILITY_AT
from capetable.games.squad_high.rules.components import (
    BRUISE,
    CHANGE_DIE,
    GAIN_LIKE,
    NONE,
    PROTECT,
    PUNCH,
    REFRESH_ONE,
    TIME,
    ZAP,
)
from capetable.games.squad_high.rules.frames import Fight, Showdown
from capetable.games.squad_high.rules.position import ON_CARD, Hero, Table

# How much of a card's later worth holds it back: the Danger in hand is certain, and the next fight is not.
_THRIFT: Final = 0.8
_LIKE_THRIFT: Final = 0.75


class Way:
    """One way to use a card or an ability, and the action that begins it."""

    def __init__(self, action: int, price: float, likes: int = 0, card: int = NONE) -> None:
        self.action = action
        self.price = price
        self.likes = likes
        self.card = card
        # It stops up to `most` Dangers of this kind, or changes one so that it `becomes` another.
        self.face = NONE
        self.most = 1
        self.becomes = NONE
        # Stops that can go on any Danger. With `aimed`, the action has still to name the first.
        self.stops = 0
        self.aimed = False
        self.and_bruise = False
        self.refreshes = 0

    def copy(self) -> Way:
        other = Way(self.action, self.price, self.likes, self.card)
        other.face = self.face
        other.most = self.most
        other.becomes = self.becomes
        other.stops = self.stops
        other.aimed = self.aimed
        other.and_bruise = self.and_bruise
        other.refreshes = self.refreshes
        return other

    def against(self, face: int, detail: int = 0, most: int = 1, becomes: int = NONE) -> Way:
        other = self.copy()
        other.action += detail
        other.face = face
        other.most = most
        other.becomes = becomes
        return other

    def stopping(self, stops: int) -> Way:
        other = self.copy()
        other.stops = stops
        return other


class Prices:
    """What a hero's Likes and cards would be worth after a fight."""

    def __init__(self, table: Table, hero: Hero, fight: Fight) -> None:
        box = table.box
        cards = each(hero.hand | hero.laundry)
        self.cards: dict[int, float] = {}
        showdown = table.frames[0]
        if isinstance(showdown, Showdown):
            later = 0
            for task in showdown.tasks:
                later |= mask_of(box.tasks[task].suits)
            for card in cards:
                costume = box.costumes[card]
                fits = matches(costume.symbols, later)
                self.cards[card] = 0.03 + (0.3 * fits + 0.5 * plain_worth(costume) if later else 0.0)
            self.like = 0.4 if later else 0.03
            return
        costume_values = CostumeValues(table, hero)
        city = table.cities[hero.city]
        share = (1.0 if turns_left(table, hero) else 0.5) / len(city.heroes)
        for task in each(city.open_tasks):
            if len(city.heroes) > 1 or task // 2 != fight.task // 2:
                for suit in box.tasks[task].suits:
                    costume_values.today[suit] += share * 0.6
        for card in cards:
            self.cards[card] = 0.03 + 0.05 * plain_worth(box.costumes[card]) + _THRIFT * costume_values.refreshed(card)
        self.like = _LIKE_THRIFT * like_worth(table, hero)


class Resources:
    def __init__(self, table: Table, hero: Hero, fight: Fight, prices: Prices, roughly: bool = False) -> None:
        # A teammate's kit is judged without its finer tricks, which cost the most time.
        self.roughly = roughly
        self.table = table
        self.box = table.box
        self.hero = hero
        self.fight = fight
        self.player = table.players[hero.seat]
        self.costs = table.box.powers[self.player.power].costs
        self.suits = table.box.tasks[fight.task].suits
        self.hand = hero.hand
        self.likes = self.player.likes
        self.converted = fight.converted >> hero.number & 1 == 1
        # Too far off for Teamwork, so that only changing a die is possible.
        self.from_afar = False
        self.prices = prices

    def _ability(self, ability: str, detail: int = 0, gain: float = 0.0) -> Way:
        likes = self.costs[ability]
        return Way(ABILITY_AT[ability] + detail, likes * self.prices.like - gain, likes)

    def _playable(self, card: int) -> bool:
        plays = 0
        for number, played in self.fight.plays:
            if played == card and number == self.hero.number:
                plays += 1
        return plays < self.box.plays_a_task

    def _changes(self, way: Way, faces: list[int]) -> list[Way]:
        """To a Bruise or a Time, or to anything that a card in hand stops by name."""
        if self.roughly:
            return [way.against(old, becomes=BRUISE) for old in faces if old > TIME]
        useful = 1 << BRUISE | 1 << TIME
        for card in each(self.hand):
            useful |= 1 << max(self.box.costumes[card].second, BRUISE)
        return [way.against(old, old * 4 + new, becomes=new) for old in faces for new in FEW[useful & 15 & ~(1 << old)]]

    def _card(self, card: int, faces: list[int]) -> list[Way]:
        costume = self.box.costumes[card]
        plain = Way(actions.PLAY + card * actions.USES, self.prices.cards[card], 0, card)
        ways: list[Way] = []
        suits = mask_of(self.suits) | (1 << PUNCH if self.converted else 0)
        stops = matches(costume.symbols, suits)
        if stops:
            way = plain.stopping(stops)
            way.aimed = True
            ways.append(way)
            punches = matches(costume.symbols, suits & 1 << PUNCH)
            if punches and "double-punch" in self.costs:
                ways.append(self._paying(way, "double-punch").stopping(stops + punches))
        elif "beam" in self.costs and ZAP in costume.symbols:
            beams = [plain.against(face, actions.AS_BEAM + face) for face in faces if face != TIME]
            ways += [self._paying(beam, "beam") for beam in beams]
        if BRUISE <= costume.second < GAIN_LIKE:
            way = plain.against(costume.second, actions.FOR_SECOND)
            way.price -= 0.001
            ways.append(way)
        elif costume.second == CHANGE_DIE:
            ways += self._changes(plain.against(NONE, actions.TO_CHANGE), faces)
        if "extra-bruise" in self.costs and PROTECT in costume.symbols:
            for way in [self._paying(way, "extra-bruise") for way in ways]:
                way.and_bruise = True
                ways.append(way)
        return ways

    def _paying(self, way: Way, ability: str) -> Way:
        likes = self.costs[ability]
        other = way.copy()
        other.price += likes * self.prices.like
        other.likes += likes
        return other

    def means(self, faces: list[int]) -> list[list[Way]]:
        """For each thing that can be used once, its ways. Those that change dice come first."""
        if not faces:
            return [] if self.from_afar else self._power([])
        found: list[list[Way]] = []
        if "change-die" in self.costs:
            found += [self._changes(self._ability("change-die"), faces)] * min(self.likes, 3)
        if self.from_afar:
            return found
        others: list[list[Way]] = []
        for card in each(self.hand):
            if self._playable(card):
                (found if self.box.costumes[card].second == CHANGE_DIE else others).append(self._card(card, faces))
        return found + others + self._power(faces)

    def _power(self, faces: list[int]) -> list[list[Way]]:
        hero, fight = self.hero, self.fight
        villain = fight.neighborhood == NONE
        found: list[list[Way]] = []
        for ability, cost in self.costs.items():
            if cost > self.likes:
                continue
            uses = min(self.likes // max(cost, 1), 3)
            opened = fight.extra(hero.number, ability)
            way = self._ability(ability)
            by_face = [way.against(face, face) for face in faces]
            if ability == "stop-kind":
                found += [[way.against(face, face, most=8) for face in faces]] * uses
            elif ability == "spend-die":
                found += [[one for one in by_face if one.face == face] for face in self.player.dice]
            elif ability == "beam":
                found += [[one for one in by_face if one.face != TIME]] * len(opened)
            elif ability == "extra-bruise":
                found += [[way.against(BRUISE)]] * len(opened)
            elif ability == "double-punch":
                found += [[way.stopping(punches)] for punches in opened]
            elif ability == "take-bruise":
                for health in range(hero.health, max(hero.health - uses, int(villain)), -1):
                    hurting = self._ability(ability, gain=-bruise_cost(health) * (0.5 if villain else 0.9))
                    found.append([hurting.against(face, face) for face in faces if face != BRUISE])
            elif ability == "focus" and hero.health < self.box.health and not fight.focused >> hero.number & 1:
                healing = self._ability(ability, gain=bruise_cost(hero.health + 1))
                found.append([healing.stopping(self.box.health - hero.health)])
            elif ability == "refresh-colour" and hero.number != fight.hero:
                found.append(self._for_the_fighter())
            elif ability == "gain-double":
                gain = 0.0 if villain or self.player.double == ON_CARD else 0.7
                found.append([self._ability(ability, gain=gain).against(TIME)])
                found += [[way.against(TIME)]] * (uses - 1)
        return found

    def _for_the_fighter(self) -> list[Way]:
        """Refreshing the fighter's cards of a colour is as good as playing them."""
        fighter = self.table.heroes[self.fight.hero]
        ways: list[Way] = []
        for colour, cards in enumerate(self.box.of_colour):
            stops = 0
            for card in each(fighter.laundry & cards):
                stops += matches(self.box.costumes[card].symbols, mask_of(self.suits))
            if stops and fighter.health:
                ways.append(self._ability("refresh-colour", fighter.number * 4 + colour).stopping(stops))
        return ways

    def _changed(self, gained: int, spent: int, likes: int) -> Resources:
        other = Resources(self.table, self.hero, self.fight, self.prices)
        other.hand = (self.hand | gained) & ~spent
        other.likes = self.likes + likes
        return other

    def _refresher(self, ability: str, detail: int, cards: int, most: int) -> tuple[Way, Resources]:
        back = sorted(each(self.hero.laundry & cards), key=self._use_now)[-most:]
        way = self._ability(ability, detail, 0.6 * sum([self.prices.cards[card] for card in back]))
        kit = self._changed(sum([1 << card for card in back]), 0, -way.likes)
        way.refreshes = cards if most > 2 else 0
        return way, kit

    def _use_now(self, card: int) -> float:
        costume = self.box.costumes[card]
        named = 0.0 if self.fight.die_showing(costume.second) == NONE else 0.9
        return max(float(matches(costume.symbols, mask_of(self.suits))), named) + plain_worth(costume) / 9

    def openers(self) -> list[tuple[Way, Resources]]:
        """What stops nothing itself but changes the means, with the kit that it leaves."""
        box, hero = self.box, self.hero
        found: list[tuple[Way, Resources]] = []
        for card in each(self.hand):
            second = box.costumes[card].second
            action = actions.PLAY + card * actions.USES + actions.FOR_SECOND
            if second == GAIN_LIKE and self._playable(card) and self.table.cities[hero.city].likes:
                found.append((Way(action, self.prices.cards[card] - self.prices.like), self._changed(0, 1 << card, 1)))
            elif second == REFRESH_ONE and self._playable(card) and hero.laundry:
                back = max(each(hero.laundry), key=self._use_now)
                price = max(self.prices.cards[card] - self.prices.cards[back], 0.0)
                found.append((Way(action, price), self._changed(1 << back, 1 << card, 0)))
        for ability, cost in self.costs.items():
            if cost > self.likes:
                continue
            if ability == "refresh-zaps" and hero.laundry & box.with_zap:
                found.append(self._refresher(ability, 0, box.with_zap, 99))
            elif ability == "refresh-two" or ability == "refresh-colour":
                first, most = (0, 2) if ability == "refresh-two" else (hero.number * 4, 99)
                colours = [(colour, cards) for colour, cards in enumerate(box.of_colour) if hero.laundry & cards]
                found += [self._refresher(ability, first + colour, cards, most) for colour, cards in colours]
            elif ability == "convert-punch" and self._could_convert():
                kit = self._changed(0, 0, -cost)
                kit.converted = True
                found.append((self._ability(ability), kit))
        return found

    def _could_convert(self) -> bool:
        fits = PUNCH not in self.suits and (ZAP in self.suits or PROTECT in self.suits)
        return fits and not self.converted and self.hand & self.box.with_punch != 0
