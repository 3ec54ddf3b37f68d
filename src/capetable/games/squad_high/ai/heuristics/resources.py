"""Lists a hero's ways of stopping Dangers, each priced by what its cards and Likes would be worth later."""

from __future__ import annotations

from typing import Final

from capetable.core.bits import FEW, each
from capetable.games.squad_high.ai.heuristics.abilities import like_value
from capetable.games.squad_high.ai.heuristics.costumes import CostumeValues, base_value
from capetable.games.squad_high.ai.heuristics.danger_costs import LOST_GAME, bruise_cost, mask_of, matches
from capetable.games.squad_high.ai.heuristics.step_values import StepValues
from capetable.games.squad_high.ai.heuristics.task_sharing import turns_left
from capetable.games.squad_high.rules import abilities, actions, amounts, constants, lasting, teamwork
from capetable.games.squad_high.rules.components import Ability
from capetable.games.squad_high.rules.constants import NONE
from capetable.games.squad_high.rules.frames import Effect, Fight, VillainFight
from capetable.games.squad_high.rules.position import Hero, Table

# Later value is discounted, because the current Danger is certain and the next fight is not.
_CARD_DISCOUNT: Final = 0.8
_LIKE_DISCOUNT: Final = 0.75


def is_planned(ability: Ability) -> bool:
    """Whether a fight's plan covers an ability. The others are weighed one at a time, once the plan is carried out."""
    first = ability.steps[0]
    simple = first.condition is None and not first.when and not any(step.alternative for step in ability.steps)
    if ability.kind != "power" or not simple or (first.for_each is not None and not first.spare):
        return False
    if first.do == "refresh":
        return not ability.unlocks and not ability.payments and first.who in ("you", "hero")
    return first.do == "stop" or (
        not ability.unlocks and (first.do == "convert" or (first.do == "change" and ability.direct))
    )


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
        # A further Danger that it stops, by an ability that the card unlocks.
        self.also = NONE
        self.refreshes = 0

    def copy(self) -> Play:
        other = Play(self.action, self.price, self.likes, self.card)
        other.face = self.face
        other.most = self.most
        other.becomes = self.becomes
        other.stops = self.stops
        other.aimed = self.aimed
        other.also = self.also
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
        self.abilities = [
            ability
            for ability in table.power_of(hero.seat).in_fight
            if is_planned(ability) and self._could_use(ability)
        ]
        self.suits = table.components.tasks[fight.task].suits
        self.hand = lasting.playable(table, hero)
        self.likes = self.player.likes
        # The suits that count for this hero.
        self.matching = teamwork.suits_for(table, hero, fight.task)
        self.seconds = not lasting.is_banned(table, hero, "seconds")
        # If the hero is not placed for Teamwork, they have only the abilities that reach any fight.
        self.out_of_range = False
        self.prices = prices

    def _could_use(self, ability: Ability) -> bool:
        """Whether only Likes, which the plan counts, could be lacking."""
        table, hero = self.table, self.hero
        if abilities.uses_left(table, hero, ability) <= 0 or lasting.is_banned(table, hero, "powers"):
            return False
        plain = ability.condition is None and not ability.payments
        return plain or abilities.is_allowed(table, abilities.new_effect(table, hero, ability), ability)

    def _ability(self, ability: Ability, detail: int = 0, gain: float = 0.0) -> Play:
        likes = abilities.cost(self.table, self.hero, ability)
        return Play(ability.action + detail, likes * self.prices.like - gain, likes)

    def _side_effects(self, ability: Ability, earlier_uses: int) -> float:
        """Values all that an ability does and costs besides its first step and its Likes."""
        hero = self.hero
        villain = self.fight.neighborhood == NONE
        total = 0.0
        for step in ability.payments + ability.steps[1:]:
            own = step.who == "you" and step.condition is None and step.count == 1 and not step.when
            if own and step.what == "health":
                health = hero.health - earlier_uses
                total -= LOST_GAME if health <= villain else bruise_cost(health) * (0.5 if villain else 0.9)
            elif own and step.icon == constants.HEAL:
                total += bruise_cost(hero.health + 1) if hero.health < self.components.health else 0.0
            elif step.do == "gain-double":
                total += 0.0 if villain or earlier_uses or self.player.double == constants.ON_CARD else 0.7
            else:
                total += StepValues(self.table).sequence(abilities.new_effect(self.table, hero, ability), [step])
        return total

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
        stopping = [each for each in self.abilities if each.unlocks and each.suits & costume.suits]
        plays: list[Play] = []
        stops = matches(costume.symbols, self.matching)
        if stops:
            play = plain.stopping(stops)
            play.aimed = True
            plays.append(play)
        for ability in stopping:
            step = ability.steps[0]
            fitting = matches(costume.symbols, self.matching & ability.suits)
            if ability.when == "match" and fitting and step.kinds == constants.ALL_FOUR:
                more = min(step.count, 4) * (fitting if step.spare else 1)
                plays.append(self._paying(plays[0], ability).stopping(stops + more))
            elif ability.when == "symbol" and not stops:
                for face in [face for face in types if step.kinds >> face & 1]:
                    detail = actions.FOR_ABILITY + face * ability.direct
                    plays.append(self._paying(plain.against(face, detail), ability))
        if self.seconds and constants.BRUISE <= costume.second < constants.GAIN_LIKE:
            play = plain.against(costume.second, actions.FOR_SECOND)
            play.price -= 0.001
            plays.append(play)
        elif self.seconds and costume.second == constants.CHANGE_DIE:
            plays += self._changes(plain.against(NONE, actions.TO_CHANGE), types)
        elif self.seconds and costume.special is not None:
            plays += self._special(plain, costume.special, types)
        for ability in stopping:
            if ability.when == "play":
                for play in plays.copy():
                    for face in FEW[ability.steps[0].kinds]:
                        plays.append(self._paying(play, ability))
                        plays[-1].also = face
        return plays

    def _special(self, plain: Play, ability: Ability, types: list[int]) -> list[Play]:
        """Lists the plays of a card whose Special second symbol begins by stopping Dangers."""
        step = ability.steps[0]
        if step.do != "stop" or step.kept or step.when or not abilities.details(self.table, self.hero, ability):
            return []
        paid = self._paying(plain, ability)
        most = min(amounts.times(self.table, Effect(self.hero.number, ability.number), step), constants.MAX_DICE)
        if step.kinds == constants.ALL_FOUR and not step.same:
            return [paid.against(NONE, actions.FOR_SECOND).stopping(most)]
        return [paid.against(face, actions.FOR_SECOND, most) for face in types if step.kinds >> face & 1]

    def _paying(self, play: Play, ability: Ability) -> Play:
        paid = self._ability(ability, gain=self._side_effects(ability, 0))
        other = play.copy()
        other.price += paid.price
        other.likes += paid.likes
        return other

    def _uses(self, ability: Ability) -> int:
        """Returns how many uses of an ability to plan for."""
        cost = abilities.cost(self.table, self.hero, ability)
        most = min(abilities.uses_left(self.table, self.hero, ability), 1 if ability.payments else 3)
        return min(self.likes // cost, most) if cost else most

    def play_groups(self, types: list[int]) -> list[list[Play]]:
        """Lists the alternative plays for each card or use of an ability. Those that change dice come first."""
        found: list[list[Play]] = []
        for ability in self.abilities if types else []:
            step = ability.steps[0]
            if step.do == "change" and (ability.when == "any-fight" or not self.out_of_range):
                changes = self._changes(self._ability(ability, gain=self._side_effects(ability, 0)), types)
                allowed = [play for play in changes if step.kinds >> play.face & 1 and step.to >> play.becomes & 1]
                found += [allowed] * self._uses(ability)
        others: list[list[Play]] = []
        for card in each(self.hand) if types and not self.out_of_range else []:
            if self._playable(card):
                changes_die = self.components.costumes[card].second == constants.CHANGE_DIE
                (found if changes_die else others).append(self._card(card, types))
        found += others
        for ability in self.abilities:
            step = ability.steps[0]
            if self._uses(ability) and (ability.when == "any-fight" or not self.out_of_range):
                if step.do == "stop":
                    found += self._stops(ability, types)
                elif step.do == "refresh" and step.picks_hero and self.hero.number != self.fight.hero:
                    found.append(self._for_the_fighter(ability))
        return found

    def _stops(self, ability: Ability, types: list[int]) -> list[list[Play]]:
        """Lists the alternative plays for each use of an ability that stops Dangers."""
        step = ability.steps[0]
        unlocked = self.fight.extra(self.hero.number, ability.key)
        uses = min(len(unlocked), ability.limit or len(unlocked)) if ability.unlocks else self._uses(ability)
        faces = [face for face in types if step.kinds >> face & 1]
        found: list[list[Play]] = []
        for use in range(len(self.player.dice) if step.kept else uses):
            play = self._ability(ability, gain=self._side_effects(ability, use))
            if step.spare:
                effect = Effect(self.hero.number, ability.number)
                effect.symbols = unlocked[use] if unlocked else 0
                stops = amounts.times(self.table, effect, step)
                found.append([play.stopping(stops)] if stops else [])
            elif step.count > 1 and not step.same and not step.kept and step.kinds == constants.ALL_FOUR:
                found.append([play.stopping(min(step.count, constants.MAX_DICE))])
                found[-1][0].aimed = ability.direct and bool(types)
            else:
                usable = [face for face in faces if not step.kept or face == self.player.dice[use]]
                most = 1 if step.kept else min(step.count, constants.MAX_DICE)
                found.append([play.against(face, face * ability.direct, most) for face in usable])
        return found

    def _refreshes(self, ability: Ability, hero: Hero) -> list[tuple[int, int]]:
        """Lists the detail of each way in which an ability can refresh a hero's cards, and a mask of those cards."""
        step = ability.steps[0]
        first = hero.number * step.stride if step.picks_hero else 0
        if not step.same:
            return [(first, step.cards)] if hero.laundry & step.cards else []
        colours = enumerate(self.components.of_colour)
        return [(first + colour, cards & step.cards) for colour, cards in colours if hero.laundry & cards & step.cards]

    def _for_the_fighter(self, ability: Ability) -> list[Play]:
        """Refreshing the fighter's cards is as good as playing them."""
        fighter = self.table.heroes[self.fight.hero]
        plays: list[Play] = []
        for detail, cards in self._refreshes(ability, fighter) if fighter.health else []:
            symbols = [self.components.costumes[card].symbols for card in each(fighter.laundry & cards)]
            stops = sum(sorted([matches(one, mask_of(self.suits)) for one in symbols])[-ability.steps[0].count :])
            if stops:
                plays.append(self._ability(ability, detail, self._side_effects(ability, 0)).stopping(stops))
        return plays

    def _changed(self, gained: int, spent: int, likes: int) -> Resources:
        other = Resources(self.table, self.hero, self.fight, self.prices)
        other.hand = (self.hand | gained) & ~spent
        other.likes = self.likes + likes
        return other

    def _refresh_play(self, ability: Ability, detail: int, cards: int) -> tuple[Play, Resources]:
        most = ability.steps[0].count
        back = sorted(each(self.hero.laundry & cards), key=self._value_now)[-most:]
        play = self._ability(
            ability, detail, 0.6 * sum([self.prices.cards[card] for card in back]) + self._side_effects(ability, 0)
        )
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
            second = components.costumes[card].second if self.seconds else NONE
            action = actions.PLAY + card * actions.USES + actions.FOR_SECOND
            if second == constants.GAIN_LIKE and self._playable(card) and self.table.cities[hero.city].likes:
                found.append((Play(action, self.prices.cards[card] - self.prices.like), self._changed(0, 1 << card, 1)))
            elif second == constants.REFRESH_ONE and self._playable(card) and hero.laundry:
                back = max(each(hero.laundry), key=self._value_now)
                price = max(self.prices.cards[card] - self.prices.cards[back], 0.0)
                found.append((Play(action, price), self._changed(1 << back, 1 << card, 0)))
        for ability in self.abilities:
            step = ability.steps[0]
            if step.do == "refresh" and self._uses(ability):
                found += [self._refresh_play(ability, *way) for way in self._refreshes(ability, hero)]
            elif step.do == "convert" and self._uses(ability) and self.hand & step.cards:
                gained = teamwork.converted(step, mask_of(self.suits)) & ~self.matching
                if gained:
                    play = self._ability(
                        ability, hero.number * step.stride * ability.direct, self._side_effects(ability, 0)
                    )
                    resources = self._changed(0, 0, -play.likes)
                    resources.matching |= gained
                    found.append((play, resources))
        return found
