"""Lists a hero's ways of stopping Dangers, each priced by what its cards and Likes would be worth later."""

from __future__ import annotations

from typing import Final

from capetable.core.bits import FEW, each
from capetable.games.squad_high.ai.heuristics.abilities import like_value
from capetable.games.squad_high.ai.heuristics.costumes import CostumeValues, base_value
from capetable.games.squad_high.ai.heuristics.danger_costs import bruise_cost, mask_of, matches
from capetable.games.squad_high.ai.heuristics.task_sharing import turns_left
from capetable.games.squad_high.rules import actions, constants
from capetable.games.squad_high.rules.actions import ABILITY_AT
from capetable.games.squad_high.rules.constants import NONE
from capetable.games.squad_high.rules.frames import Fight, VillainFight
from capetable.games.squad_high.rules.position import Hero, Table
from capetable.games.squad_high.rules.teamwork import punches_convert

# Later value is discounted, because the current Danger is certain and the next fight is not.
_CARD_DISCOUNT: Final = 0.8
_LIKE_DISCOUNT: Final = 0.75


class Play:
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
        # The stops that work on any Danger. With `aimed`, the first Danger must still be added to the action.
        self.stops = 0
        self.aimed = False
        self.and_bruise = False
        self.refreshes = 0

    def copy(self) -> Play:
        other = Play(self.action, self.price, self.likes, self.card)
        other.face = self.face
        other.most = self.most
        other.becomes = self.becomes
        other.stops = self.stops
        other.aimed = self.aimed
        other.and_bruise = self.and_bruise
        other.refreshes = self.refreshes
        return other

    def against(self, face: int, detail: int = 0, most: int = 1, becomes: int = NONE) -> Play:
        other = self.copy()
        other.action += detail
        other.face = face
        other.most = most
        other.becomes = becomes
        return other

    def stopping(self, stops: int) -> Play:
        other = self.copy()
        other.stops = stops
        return other


class Prices:
    """The value that a hero's Likes and cards would have after this fight."""

    def __init__(self, table: Table, hero: Hero, fight: Fight) -> None:
        components = table.components
        cards = each(hero.hand | hero.laundry)
        self.cards: dict[int, float] = {}
        villain_fight = table.frames[0]
        if isinstance(villain_fight, VillainFight):
            later = 0
            for task in villain_fight.tasks:
                later |= mask_of(components.tasks[task].suits)
            for card in cards:
                costume = components.costumes[card]
                fits = matches(costume.symbols, later)
                self.cards[card] = 0.03 + (0.3 * fits + 0.5 * base_value(costume) if later else 0.0)
            self.like = 0.4 if later else 0.03
            return
        costume_values = CostumeValues(table, hero)
        city = table.cities[hero.city]
        share = (1.0 if turns_left(table, hero) else 0.5) / len(city.heroes)
        for task in each(city.open_tasks):
            if len(city.heroes) > 1 or task // 2 != fight.task // 2:
                for suit in components.tasks[task].suits:
                    costume_values.today[suit] += share * 0.6
        for card in cards:
            refreshed = _CARD_DISCOUNT * costume_values.refreshed(card)
            self.cards[card] = 0.03 + 0.05 * base_value(components.costumes[card]) + refreshed
        self.like = _LIKE_DISCOUNT * like_value(table, hero)


class Resources:
    def __init__(self, table: Table, hero: Hero, fight: Fight, prices: Prices, approximate: bool = False) -> None:
        # For a teammate, consider fewer ways to change a die, since those take the most time to search.
        self.approximate = approximate
        self.table = table
        self.components = table.components
        self.hero = hero
        self.fight = fight
        self.player = table.players[hero.seat]
        self.costs = table.components.powers[self.player.power].costs
        self.suits = table.components.tasks[fight.task].suits
        self.hand = hero.hand
        self.likes = self.player.likes
        self.converted = fight.converted >> hero.number & 1 == 1
        # If the hero is not placed for Teamwork, they can only change a die.
        self.out_of_range = False
        self.prices = prices

    def _ability(self, ability: str, detail: int = 0, gain: float = 0.0) -> Play:
        likes = self.costs[ability]
        return Play(ABILITY_AT[ability] + detail, likes * self.prices.like - gain, likes)

    def _playable(self, card: int) -> bool:
        plays = 0
        for number, played in self.fight.plays:
            if played == card and number == self.hero.number:
                plays += 1
        return plays < self.components.plays_a_task

    def _changes(self, play: Play, types: list[int]) -> list[Play]:
        """Lists the useful changes of a die: to a Bruise, a Time, or a Danger that a second symbol in hand stops."""
        if self.approximate:
            return [play.against(old, becomes=constants.BRUISE) for old in types if old > constants.TIME]
        useful = 1 << constants.BRUISE | 1 << constants.TIME
        for card in each(self.hand):
            useful |= 1 << max(self.components.costumes[card].second, constants.BRUISE)
        useful &= 15
        return [play.against(old, old * 4 + new, becomes=new) for old in types for new in FEW[useful & ~(1 << old)]]

    def _card(self, card: int, types: list[int]) -> list[Play]:
        costume = self.components.costumes[card]
        plain = Play(actions.PLAY + card * actions.USES, self.prices.cards[card], 0, card)
        plays: list[Play] = []
        suits = mask_of(self.suits) | (1 << constants.PUNCH if self.converted else 0)
        stops = matches(costume.symbols, suits)
        if stops:
            play = plain.stopping(stops)
            play.aimed = True
            plays.append(play)
            punches = matches(costume.symbols, suits & 1 << constants.PUNCH)
            if punches and "double-punch" in self.costs:
                plays.append(self._paying(play, "double-punch").stopping(stops + punches))
        elif "beam" in self.costs and constants.ZAP in costume.symbols:
            beams = [plain.against(face, actions.AS_BEAM + face) for face in types if face != constants.TIME]
            plays += [self._paying(beam, "beam") for beam in beams]
        if constants.BRUISE <= costume.second < constants.GAIN_LIKE:
            play = plain.against(costume.second, actions.FOR_SECOND)
            play.price -= 0.001
            plays.append(play)
        elif costume.second == constants.CHANGE_DIE:
            plays += self._changes(plain.against(NONE, actions.TO_CHANGE), types)
        if "extra-bruise" in self.costs and constants.PROTECT in costume.symbols:
            for play in [self._paying(play, "extra-bruise") for play in plays]:
                play.and_bruise = True
                plays.append(play)
        return plays

    def _paying(self, play: Play, ability: str) -> Play:
        likes = self.costs[ability]
        other = play.copy()
        other.price += likes * self.prices.like
        other.likes += likes
        return other

    def play_groups(self, types: list[int]) -> list[list[Play]]:
        """Lists the alternative plays for each card or use of an ability. Those that change dice come first."""
        if not types:
            return [] if self.out_of_range else self._power([])
        found: list[list[Play]] = []
        if "change-die" in self.costs:
            found += [self._changes(self._ability("change-die"), types)] * min(self.likes, 3)
        if self.out_of_range:
            return found
        others: list[list[Play]] = []
        for card in each(self.hand):
            if self._playable(card):
                changes_die = self.components.costumes[card].second == constants.CHANGE_DIE
                (found if changes_die else others).append(self._card(card, types))
        return found + others + self._power(types)

    def _power(self, types: list[int]) -> list[list[Play]]:
        hero, fight = self.hero, self.fight
        villain = fight.neighborhood == NONE
        found: list[list[Play]] = []
        for ability, cost in self.costs.items():
            if cost > self.likes:
                continue
            uses = min(self.likes // max(cost, 1), 3)
            opened = fight.extra(hero.number, ability)
            play = self._ability(ability)
            by_face = [play.against(face, face) for face in types]
            if ability == "stop-kind":
                found += [[play.against(face, face, most=8) for face in types]] * uses
            elif ability == "spend-die":
                found += [[one for one in by_face if one.face == face] for face in self.player.dice]
            elif ability == "beam":
                found += [[one for one in by_face if one.face != constants.TIME]] * len(opened)
            elif ability == "extra-bruise":
                found += [[play.against(constants.BRUISE)]] * len(opened)
            elif ability == "double-punch":
                found += [[play.stopping(punches)] for punches in opened]
            elif ability == "take-bruise":
                for health in range(hero.health, max(hero.health - uses, int(villain)), -1):
                    hurting = self._ability(ability, gain=-bruise_cost(health) * (0.5 if villain else 0.9))
                    found.append([hurting.against(face, face) for face in types if face != constants.BRUISE])
            elif ability == "focus" and hero.health < self.components.health and not fight.focused >> hero.number & 1:
                healing = self._ability(ability, gain=bruise_cost(hero.health + 1))
                found.append([healing.stopping(self.components.health - hero.health)])
            elif ability == "refresh-colour" and hero.number != fight.hero:
                found.append(self._for_the_fighter())
            elif ability == "gain-double":
                gain = 0.0 if villain or self.player.double == constants.ON_CARD else 0.7
                found.append([self._ability(ability, gain=gain).against(constants.TIME)])
                found += [[play.against(constants.TIME)]] * (uses - 1)
        return found

    def _for_the_fighter(self) -> list[Play]:
        """Refreshing the fighter's cards of a colour is as good as playing them."""
        fighter = self.table.heroes[self.fight.hero]
        plays: list[Play] = []
        for colour, cards in enumerate(self.components.of_colour):
            stops = 0
            for card in each(fighter.laundry & cards):
                stops += matches(self.components.costumes[card].symbols, mask_of(self.suits))
            if stops and fighter.health:
                plays.append(self._ability("refresh-colour", fighter.number * 4 + colour).stopping(stops))
        return plays

    def _changed(self, gained: int, spent: int, likes: int) -> Resources:
        other = Resources(self.table, self.hero, self.fight, self.prices)
        other.hand = (self.hand | gained) & ~spent
        other.likes = self.likes + likes
        return other

    def _refresh_play(self, ability: str, detail: int, cards: int, most: int) -> tuple[Play, Resources]:
        back = sorted(each(self.hero.laundry & cards), key=self._value_now)[-most:]
        play = self._ability(ability, detail, 0.6 * sum([self.prices.cards[card] for card in back]))
        resources = self._changed(sum([1 << card for card in back]), 0, -play.likes)
        play.refreshes = cards if most > 2 else 0
        return play, resources

    def _value_now(self, card: int) -> float:
        costume = self.components.costumes[card]
        by_second_symbol = 0.0 if self.fight.die_showing(costume.second) == NONE else 0.9
        return max(float(matches(costume.symbols, mask_of(self.suits))), by_second_symbol) + base_value(costume) / 9

    def preparations(self) -> list[tuple[Play, Resources]]:
        """Lists the plays that stop no Danger but gain cards, Likes or symbols, each with the resources it leaves."""
        components, hero = self.components, self.hero
        found: list[tuple[Play, Resources]] = []
        for card in each(self.hand):
            second = components.costumes[card].second
            action = actions.PLAY + card * actions.USES + actions.FOR_SECOND
            if second == constants.GAIN_LIKE and self._playable(card) and self.table.cities[hero.city].likes:
                found.append((Play(action, self.prices.cards[card] - self.prices.like), self._changed(0, 1 << card, 1)))
            elif second == constants.REFRESH_ONE and self._playable(card) and hero.laundry:
                back = max(each(hero.laundry), key=self._value_now)
                price = max(self.prices.cards[card] - self.prices.cards[back], 0.0)
                found.append((Play(action, price), self._changed(1 << back, 1 << card, 0)))
        for ability, cost in self.costs.items():
            if cost > self.likes:
                continue
            if ability == "refresh-zaps" and hero.laundry & components.with_zap:
                found.append(self._refresh_play(ability, 0, components.with_zap, 99))
            elif ability == "refresh-two" or ability == "refresh-colour":
                first, most = (0, 2) if ability == "refresh-two" else (hero.number * 4, 99)
                colours = [(colour, cards) for colour, cards in enumerate(components.of_colour) if hero.laundry & cards]
                found += [self._refresh_play(ability, first + colour, cards, most) for colour, cards in colours]
            elif ability == "convert-punch" and self._could_convert():
                resources = self._changed(0, 0, -cost)
                resources.converted = True
                found.append((self._ability(ability), resources))
        return found

    def _could_convert(self) -> bool:
        return punches_convert(self.suits) and not self.converted and self.hand & self.components.with_punch != 0
