"""A hero's means of stopping Dangers, each with its price: what the cards and Likes would have been worth later."""

from __future__ import annotations

from copy import copy
from typing import Final, NamedTuple

from capetable.core.bits import each
from capetable.games.squad_high.rules import actions
from capetable.games.squad_high.rules.actions import ABILITY_AT
from capetable.games.squad_high.rules.box import (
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
from capetable.games.squad_high.thumb.abilities import like_worth
from capetable.games.squad_high.thumb.sharing import turns_left
from capetable.games.squad_high.thumb.stakes import bruise_cost
from capetable.games.squad_high.thumb.wardrobe import Wardrobe, plain_worth

# How much of a card's later worth holds it back: the Danger in hand is certain, and the next fight is not.
_THRIFT: Final = 0.8
_LIKE_THRIFT: Final = 0.75


class Way(NamedTuple):
    """One way to use a card or an ability, and the action that begins it."""

    action: int
    price: float
    likes: int = 0
    # It stops up to `most` Dangers of this kind, or changes one so that it `becomes` another.
    face: int = NONE
    most: int = 1
    becomes: int = NONE
    # Stops that can go on any Danger. With `aimed`, the action has still to name the first.
    stops: int = 0
    aimed: bool = False
    and_bruise: bool = False
    card: int = NONE
    refreshes: int = 0


class Kit:
    def __init__(self, table: Table, hero: Hero, fight: Fight, roughly: bool = False) -> None:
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
        self.like_price, self.prices = self._prices()

    def _prices(self) -> tuple[float, dict[int, float]]:
        table, hero, box = self.table, self.hero, self.box
        cards = each(hero.hand | hero.laundry)
        showdown = next((frame for frame in table.frames if isinstance(frame, Showdown)), None)
        if showdown is not None:
            later = [suit for task in showdown.tasks for suit in box.tasks[task].suits]
            prices = {}
            for card in cards:
                costume = box.costumes[card]
                fits = sum([symbol in later for symbol in costume.symbols])
                prices[card] = 0.03 + (0.3 * fits + 0.5 * plain_worth(costume) if later else 0.0)
            return (0.4 if later else 0.03), prices
        wardrobe = Wardrobe(table, hero)
        city = table.cities[hero.city]
        share = (1.0 if turns_left(table, hero) else 0.5) / len(city.heroes)
        for task in each(city.open_tasks):
            if len(city.heroes) > 1 or task // 2 != self.fight.task // 2:
                for suit in box.tasks[task].suits:
                    wardrobe.today[suit] += share * 0.6
        prices = {
            card: 0.03 + 0.05 * plain_worth(box.costumes[card]) + _THRIFT * wardrobe.refreshed(card) for card in cards
        }
        return _LIKE_THRIFT * like_worth(table, hero), prices

    def _ability(self, ability: str, detail: int = 0, gain: float = 0.0) -> Way:
        likes = self.costs[ability]
        return Way(ABILITY_AT[ability] + detail, likes * self.like_price - gain, likes)

    def _playable(self, card: int) -> bool:
        return self.fight.plays.count((self.hero.number, card)) < self.box.plays_a_task

    def _changes(self, way: Way, faces: list[int]) -> list[Way]:
        """To a Bruise or a Time, or to anything that a card in hand stops by name."""
        if self.roughly:
            return [way._replace(face=old, becomes=BRUISE) for old in faces if old > TIME]
        useful = {BRUISE, TIME} | {self.box.costumes[card].second for card in each(self.hand)}
        return [
            way._replace(action=way.action + old * 4 + new, face=old, becomes=new)
            for old in faces
            for new in range(4)
            if new != old and new in useful
        ]

    def _card(self, card: int, faces: list[int]) -> list[Way]:
        costume = self.box.costumes[card]
        base = actions.PLAY + card * actions.USES
        price = self.prices[card]
        ways: list[Way] = []
        symbols = [each for each in costume.symbols if each in self.suits or (self.converted and each == PUNCH)]
        if symbols:
            ways.append(Way(base + actions.FOR_SUIT, price, stops=len(symbols), aimed=True, card=card))
            if PUNCH in symbols and "double-punch" in self.costs:
                ways.append(self._paying(ways[0], "double-punch")._replace(stops=len(symbols) + symbols.count(PUNCH)))
        elif ZAP in costume.symbols and "beam" in self.costs:
            beams = [Way(base + actions.AS_BEAM + face, price, face=face, card=card) for face in faces if face != TIME]
            ways += [self._paying(way, "beam") for way in beams]
        if BRUISE <= costume.second < GAIN_LIKE:
            ways.append(Way(base + actions.FOR_SECOND, price - 0.001, face=costume.second, card=card))
        elif costume.second == CHANGE_DIE:
            ways += self._changes(Way(base + actions.TO_CHANGE, price, card=card), faces)
        if PROTECT in costume.symbols and "extra-bruise" in self.costs:
            ways += [self._paying(way, "extra-bruise")._replace(and_bruise=True) for way in ways]
        return ways

    def _paying(self, way: Way, ability: str) -> Way:
        likes = self.costs[ability]
        return way._replace(price=way.price + likes * self.like_price, likes=way.likes + likes)

    def means(self, faces: list[int]) -> list[list[Way]]:
        """For each thing that can be used once, its ways. Those that change dice come first."""
        if not faces:
            return [] if self.from_afar else self._power([])
        found: list[list[Way]] = []
        if "change-die" in self.costs:
            found += [self._changes(self._ability("change-die"), faces)] * min(self.likes, 3)
        if self.from_afar:
            return found
        cards = [card for card in each(self.hand) if self._playable(card)]
        cards.sort(key=lambda card: self.box.costumes[card].second != CHANGE_DIE)
        return [ways for ways in found + [self._card(card, faces) for card in cards] + self._power(faces) if ways]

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
            by_face = [way._replace(action=way.action + face, face=face) for face in faces]
            if ability == "stop-kind":
                found += [[each._replace(most=8) for each in by_face]] * uses
            elif ability == "spend-die":
                found += [[each for each in by_face if each.face == face] for face in self.player.dice]
            elif ability == "beam":
                found += [[each for each in by_face if each.face != TIME]] * len(opened)
            elif ability == "extra-bruise":
                found += [[way._replace(face=BRUISE)]] * len(opened)
            elif ability == "double-punch":
                found += [[way._replace(stops=punches)] for punches in opened]
            elif ability == "take-bruise":
                for health in range(hero.health, max(hero.health - uses, int(villain)), -1):
                    hurt = bruise_cost(health) * (0.5 if villain else 0.9)
                    found.append([each._replace(price=each.price + hurt) for each in by_face if each.face != BRUISE])
            elif ability == "focus" and hero.health < self.box.health and not fight.focused >> hero.number & 1:
                healing = self._ability(ability, gain=bruise_cost(hero.health + 1))
                found.append([healing._replace(stops=self.box.health - hero.health)])
            elif ability == "refresh-colour" and hero.number != fight.hero:
                found.append(self._for_the_fighter())
            elif ability == "gain-double":
                gain = 0.0 if villain or self.player.double == ON_CARD else 0.7
                found.append([self._ability(ability, gain=gain)._replace(face=TIME)])
                found += [[way._replace(face=TIME)]] * (uses - 1)
        return found

    def _for_the_fighter(self) -> list[Way]:
        """Refreshing the fighter's cards of a colour is as good as playing them."""
        fighter = self.table.heroes[self.fight.hero]
        ways: list[Way] = []
        for colour, cards in enumerate(self.box.of_colour):
            symbols = [symbol for card in each(fighter.laundry & cards) for symbol in self.box.costumes[card].symbols]
            stops = sum([symbol in self.suits for symbol in symbols])
            if stops and fighter.health:
                ways.append(self._ability("refresh-colour", fighter.number * 4 + colour)._replace(stops=stops))
        return ways

    def _changed(self, gained: int, spent: int, likes: int) -> Kit:
        other = copy(self)
        other.hand = (self.hand | gained) & ~spent
        other.likes = self.likes + likes
        return other

    def _refresher(self, ability: str, detail: int, cards: int, most: int) -> tuple[Way, Kit]:
        back = sorted(each(self.hero.laundry & cards), key=self._use_now)[-most:]
        way = self._ability(ability, detail, 0.6 * sum([self.prices[card] for card in back]))
        kit = self._changed(sum([1 << card for card in back]), 0, -way.likes)
        return way._replace(refreshes=cards if most > 2 else 0), kit

    def _use_now(self, card: int) -> float:
        costume = self.box.costumes[card]
        named = costume.second in self.fight.dangers()
        return max(sum([symbol in self.suits for symbol in costume.symbols]), 0.9 * named) + plain_worth(costume) / 9

    def openers(self) -> list[tuple[Way, Kit]]:
        """What stops nothing itself but changes the means, with the kit that it leaves."""
        box, hero = self.box, self.hero
        found: list[tuple[Way, Kit]] = []
        for card in each(self.hand):
            second = box.costumes[card].second
            action = actions.PLAY + card * actions.USES + actions.FOR_SECOND
            if second == GAIN_LIKE and self._playable(card) and self.table.cities[hero.city].likes:
                found.append((Way(action, self.prices[card] - self.like_price), self._changed(0, 1 << card, 1)))
            elif second == REFRESH_ONE and self._playable(card) and hero.laundry:
                back = max(each(hero.laundry), key=self._use_now)
                price = max(self.prices[card] - self.prices[back], 0.0)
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
