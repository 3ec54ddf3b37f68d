"""Values any step, and so any ability, in ordinary actions. A harmful step has a negative value."""

from __future__ import annotations

from typing import Final

from capetable.core.bits import each
from capetable.games.squad_high.ai.heuristics import danger_costs
from capetable.games.squad_high.ai.heuristics.abilities import like_value, mark_value, size
from capetable.games.squad_high.ai.heuristics.costumes import drawable
from capetable.games.squad_high.ai.heuristics.icon_values import IconValues
from capetable.games.squad_high.ai.heuristics.task_sharing import NEVER, last_request, overdue
from capetable.games.squad_high.rules import abilities, actions, amounts, choices, constants, teamwork
from capetable.games.squad_high.rules.components import Ability, Step
from capetable.games.squad_high.rules.constants import BRUISE, NIGHT, NONE, TIME
from capetable.games.squad_high.rules.frames import Effect, Fight
from capetable.games.squad_high.rules.options import options
from capetable.games.squad_high.rules.position import Hero, Table
from capetable.games.squad_high.rules.supplies import location_at

# What stopping a Danger is worth while the fighter's own cards could still stop it.
_CARD_SAVED: Final = 0.6
# The value of one task's worth of a lasting step, and of a step that waits for an event.
_LASTING: Final = 0.8
_WAITING: Final = 0.7
_PLAIN: Final = {"keep": 0.5, "gain-double": 0.7, "gamble": 0.0, "reveal": 0.6, "summon": -5.0, "delegate": 0.0}
# Resources that are spent now cannot be saved for a better moment, but may never find one.
_SPENDING: Final = 0.75


class StepValues:
    """Values steps at one decision. With `out_of_plays`, the Dangers that remain will otherwise be suffered."""

    def __init__(self, table: Table, out_of_plays: bool = False) -> None:
        self.table = table
        self.out_of_plays = out_of_plays
        self._icons: dict[int, IconValues] = {}

    def icons(self, hero: Hero) -> IconValues:
        if hero.number not in self._icons:
            self._icons[hero.number] = IconValues(self.table, hero)
        return self._icons[hero.number]

    def margin(self, hero: Hero, ability: Ability, choice: int) -> float:
        """Returns what using an ability gains, less what it costs. `choice` is that of its first step, or NONE."""
        return self.margin_of(abilities.new_effect(self.table, hero, ability), choice)

    def margin_of(self, effect: Effect, choice: int) -> float:
        table = self.table
        ability = table.components.abilities[effect.ability]
        hero = table.heroes[effect.hero]
        each_costs = mark_value(table.student_of(hero.seat)) if ability.kind == "student" else like_value(table, hero)
        total = -_SPENDING * each_costs * abilities.cost(table, hero, ability)
        steps = ability.payments + ability.steps
        if choice == NONE:
            return total + self.sequence(effect, steps)
        first = steps[0]
        effect = effect.copy()
        effect.left = first.count
        total += self.choice(effect, first, choice)
        if first.picks_hero:
            effect.them = choice // first.stride
            effect.hero = effect.them if first.do == "delegate" else effect.hero
        return total + self.sequence(effect, steps[1:])

    def of_visit(self, hero: Hero, space: int, option: int) -> float:
        """Returns the value of what using a space sets off on its own card, or on the Classmate who gives Help."""
        table = self.table
        city = table.cities[hero.city]
        place = location_at(table.components, city, space)
        total = self._of_card(hero, "place", place, "visit", city.icons[space])
        if actions.HELP <= option < actions.PEEK:
            card = city.classmate_card(option - actions.HELP)
            total += self._of_card(hero, "classmate", card, "help", table.components.help_icons[card])
        return total

    def _of_card(self, hero: Hero, kind: str, card: int, trigger: str, icon: int) -> float:
        table = self.table
        total = 0.0
        for word in [trigger, "special"] if icon == constants.SPECIAL else [trigger]:
            for ability in table.components.triggers.get(word, []):
                effect = abilities.new_effect(table, hero, ability)
                own = ability.kind == kind and ability.card == card
                if own and abilities.is_ready(table, hero, ability) and abilities.is_allowed(table, effect, ability):
                    margin = self.margin_of(effect, NONE)
                    total += max(margin, 0.0) if ability.optional else margin
        return total

    def sequence(self, effect: Effect, steps: list[Step]) -> float:
        total = last = 0.0
        chance_held = 1.0
        for step in steps:
            chance = 1.0 - chance_held if step.otherwise else 1.0
            if step.condition is not None:
                lucky = step.condition.of == "lucky"
                chance_held = 0.5 if lucky else 1.0 if amounts.holds(self.table, effect, step.condition) else 0.0
                chance *= 1.0 if step.on_each else chance_held
            value = chance * self.step(effect, step) if chance else 0.0
            if step.alternative:
                total, value = total - last, max(value, last)
            total, last = total + value, value
        return total

    def step(self, effect: Effect, step: Step) -> float:
        """Returns the value of a whole step, with the best choices."""
        table = self.table
        if step.on_each and not effect.scope:
            parts = [effect.part(hero.number, step.number, "each") for hero in choices.heroes_for(table, effect, step)]
            return _total([self.step(part, step) for part in parts if amounts.holds(table, part, step.condition)])
        effect = effect.copy()
        effect.left = amounts.times(table, effect, step)
        found = choices.of_step(table, effect, step) if effect.left else []
        best = max([self.choice(effect, step, choice) for choice in found]) if found else 0.0
        if step.do == "keep" and not found:
            # The die comes from an earlier step.
            best = _PLAIN["keep"]
        return max(best, 0.0) if step.may else best

    def choice(self, effect: Effect, step: Step, choice: int) -> float:
        """Returns the value of a step that begins with this choice, and is repeated `effect.left` times."""
        table = self.table
        if choices.picks_hero(effect, step):
            hero, choice = table.heroes[choice // step.stride], choice % step.stride
        else:
            hero = choices.heroes_for(table, effect, step)[0]
        count = max(effect.left, 1)
        if choices.is_waiting(effect, step):
            harmful = step.do in ("lose", "damage", "discard", "schoolwork", "roll", "lock", "toughen", "summon")
            return (-_WAITING if harmful else _WAITING) * min(step.count, 3) * self._tasks_within(step.until)
        if step.on_dice:
            fight = table.fight()
            return 0.0 if fight is None else self._dice(fight, step, choice, count)
        if step.do == "cover":
            return self._cover(hero, step)
        if step.do == "lead" or step.do == "foresee":
            # These heuristics plan with neither the order of turns nor the Crimes to come.
            return 0.0
        if step.do == "copy":
            return self._copy(effect, step, hero, choice)
        if step.lasts:
            helps = step.do in ("convert", "reach") or (step.do == "raise") == (step.what == "allowance")
            return (_LASTING if helps and step.do != "ban" else -_LASTING) * count * self._tasks_within(step.until)
        if step.do == "give" or step.do == "take":
            user = table.heroes[effect.hero]
            giver, taker = (user, hero) if step.do == "give" else (hero, user)
            # The margin keeps a thing from being passed back and forth.
            gained, lost = self._holding(taker, step.what, choice), self._holding(giver, step.what, choice)
            return count * (gained - lost - 0.3)
        value = self._on_hero(hero, step, choice, count, effect.visited)
        return value * (0.2 if table.cities[hero.city].finished else 1.0)

    def _copy(self, effect: Effect, step: Step, owner: Hero, option: int) -> float:
        table = self.table
        user, fight = table.heroes[effect.hero], table.fight()
        if step.what != "costume":
            return max(self.margin(user, choices.copied_ability(table, step, owner, option), NONE), 0.0)
        assert fight is not None
        stops = len(teamwork.matching(table, fight, user, table.components.costumes[option]))
        return self._dice(fight, step, max(fight.stoppable()), stops)

    def _tasks_within(self, period: str) -> float:
        """Estimates how many of a hero's tasks a period covers."""
        table = self.table
        if period == "game":
            return 2.5
        fight = table.fight()
        now = 1.0 if fight is not None and fight.dangers() else 0.0
        ahead = any(city.open_tasks for city in table.cities)
        if period == "task" or period == "turn":
            return now or 0.6 * ahead
        return now + (1.0 if ahead or any(city.tucked for city in table.cities) else 0.2)

    def _cover(self, hero: Hero, step: Step) -> float:
        fight = self.table.fight()
        covered = self.table.players[hero.seat].lasting.count(step.number)
        if fight is None or fight.hero == hero.number or fight.dangers().count(BRUISE) <= covered:
            return 0.0
        fighter = self.table.heroes[fight.hero]
        return danger_costs.bruise_cost(
            max(fighter.health - fight.dangers().count(BRUISE) + covered + 1, 1)
        ) - danger_costs.bruise_cost(hero.health - covered)

    def _holding(self, hero: Hero, what: str, option: int) -> float:
        if what == "schoolwork":
            return -1.0 - max(overdue(self.table, hero) + 1, 0)
        return self.icons(hero).new_card(option) if what == "costume" else self._resource(hero, what)

    def _resource(self, hero: Hero, what: str) -> float:
        return like_value(self.table, hero) if what == "like" else self.icons(hero).mark

    def _on_hero(self, hero: Hero, step: Step, choice: int, count: int, visited: int) -> float:
        table = self.table
        city = table.cities[hero.city]
        icons = self.icons(hero)
        verb = step.do
        if verb == "gain":
            if step.icon == constants.HEAL:
                count = min(count, table.components.health - hero.health)
            return icons.best(step.icon, visited) * (0.2 + 0.8 * count)
        if verb == "refresh":
            return icons.refresh(step.cards & table.components.of_colour[choice] if step.same else step.cards, count)
        if verb == "draw":
            values = [icons.new_card(card) for card in drawable(table.components, city, choice)]
            return min(count, len(values)) * _total(values) / len(values)
        if verb == "discard":
            choice = each(hero.hand & step.cards)[0] if step.random and not step.this else choice
            return -count * icons.new_card(table.components.abilities[step.ability].card if step.this else choice)
        if verb == "move":
            return icons.teamwork_value(choice % 4) - 0.3 * (hero.tokens[choice // 4] >= constants.ROOFTOPS)
        if verb == "complete":
            return danger_costs.LOST_ACTION + icons.sharing.risk(hero, choice)
        if verb == "lose":
            return -self._loss(hero, step, min(count, choices.owned(table, hero, step)))
        if verb == "schoolwork":
            failing = table.phase != "showdown" and overdue(table, hero) + count > 0
            return -count * (danger_costs.LOST_GAME / 2 if failing and table.time == NIGHT else 3.0 if failing else 1.2)
        if verb == "take-back":
            return night_token_value(icons, choice)
        if verb == "restore":
            return danger_costs.LOST_ACTION if step.what == "action" else 0.1
        if verb == "send-double" or verb == "visit":
            return icons.visit(choice // actions.OPTIONS, choice % actions.OPTIONS)
        if verb == "fight":
            return icons.sharing.value(choice)
        if verb == "damage":
            return -danger_costs.damage_cost(city.supply, count)
        if verb == "repair":
            return danger_costs.damage_cost(city.supply + 1, 1)
        if step.what == "clue":
            return 8.0 if len(city.clues) == 2 else 0.5
        return count * icons.friendships.peek(choice) if step.what == "trait" else _PLAIN[verb]

    def _loss(self, hero: Hero, step: Step, count: int) -> float:
        what = step.what
        if what == "health":
            return _total([danger_costs.bruise_cost(hero.health - taken) for taken in range(count)])
        if what == "costume":
            values = sorted([self.icons(hero).refreshed(card) for card in each(hero.hand & step.cards)])
            return _total(values[:count]) + 0.1 * count / max(size(hero.hand), 1)
        if what == "schoolwork":
            return count * self._holding(hero, what, NONE)
        if what == "like" or what == "mark":
            return _SPENDING * count * self._resource(hero, what)
        return count * (danger_costs.LOST_ACTION if what == "action" else 0.4 if what == "kept-die" else 0.1)

    def _dice(self, fight: Fight, step: Step, choice: int, count: int) -> float:
        table = self.table
        die = table.components.die
        fighter = table.heroes[fight.hero]
        stakes = danger_costs.stakes_of(table, fighter, danger_costs.actions_left(fighter), fight.neighborhood == NONE)
        dangers = fight.dangers()
        before = _harm(stakes, dangers)
        covered = not self.out_of_plays and danger_costs.stops_of(table, fighter, fight.task).any >= len(dangers)
        if step.do == "lock" or step.do == "toughen":
            return -_harm(stakes, [face for face in dangers if step.kinds >> face & 1])
        if step.do == "roll":
            return -count * _total([_harm(stakes, [*dangers, side]) - before for side in die]) / len(die)
        face = choice // 4 if step.do == "change" else choice
        allowed = 1 << face if step.same else step.kinds
        # The chosen die first, and then the worst of the others.
        others = sorted([other for other in dangers if allowed >> other & 1], reverse=True)
        others.remove(face)
        taken = [face, *others][:count]
        for gone in taken:
            dangers.remove(gone)
        if step.do == "stop" or step.do == "copy":
            saved = before - _harm(stakes, dangers) + 0.01 * face
            return min(saved, _CARD_SAVED * len(taken) + 0.01 * saved) if covered else saved
        sides = [choice % 4] if step.do == "change" else die
        after = _total([_harm(stakes, dangers + [side] * len(taken)) for side in sides]) / len(sides)
        return (before - after) * (0.1 if covered else 1.0)


def _total(values: list[float]) -> float:
    # Compiled, `sum` expects integers when its result is multiplied by one.
    total = 0.0
    for value in values:
        total += value
    return total


def _harm(stakes: danger_costs.Stakes, dangers: list[int]) -> float:
    bruises, times = dangers.count(BRUISE), dangers.count(TIME)
    return danger_costs.harm(stakes, bruises, times, len(dangers) - bruises - times)


def night_token_value(icons: IconValues, second: int) -> float:
    """Values giving a hero one of their Night tokens back."""
    table, hero, city = icons.table, icons.hero, icons.city
    if city.finished:
        return 0.0
    freed = hero.tokens[NIGHT * 2 + second]
    spaces = table.components.spaces_at[NIGHT] & ~city.taken | (1 << freed if freed < constants.MAX_SPACES else 0)
    values = [
        icons.visit(space, option)
        for space in each(spaces)
        if city.icons[space] != NONE
        for option in options(table, hero, city.icons[space], 0)
    ]
    if hero.health:
        tasks = [task for task in each(city.open_tasks) if last_request(table, hero.number, task) is None]
        values += [icons.sharing.value(task) for task in tasks]
    return max(values, default=0.0)


def rate_effect(table: Table, effect: Effect, legal: list[int]) -> list[float]:
    """Scores the answers to what an ability asks. Declining scores zero."""
    values = StepValues(table, effect.stage != "offer")
    steps = table.components.steps
    scores: list[float] = []
    for action in legal:
        if action == actions.DONE:
            scores.append(0.0)
        elif effect.stage == "offer":
            scores.append(values.margin_of(effect, NONE))
        elif effect.stage == "pick":
            scores.append(values.step(effect, steps[effect.step + action - actions.CHOOSE]))
        else:
            # Each die is weighed alone, since the player can stop or choose another after it.
            single = effect.copy()
            step = steps[effect.step]
            single.left = 1 if step.on_dice and not step.same else effect.left
            scores.append(max(values.choice(single, step, actions.decode(action)[1]), -NEVER))
    return scores
