"""Decides which abilities a hero can use, and numbers their actions. It uses only public information."""

from typing import Final

from capetable.core.bits import FEW, each
from capetable.games.squad_high.rules import actions, amounts, choices, constants, lasting
from capetable.games.squad_high.rules.components import Ability
from capetable.games.squad_high.rules.constants import NONE
from capetable.games.squad_high.rules.frames import Effect, Fight, Turn
from capetable.games.squad_high.rules.position import Hero, Table

_NO_DETAIL: Final = [0]
_UNUSABLE: Final[list[int]] = []


def of_hero(table: Table, hero: Hero) -> list[Ability]:
    return table.power_of(hero.seat).abilities + table.student_of(hero.seat).abilities


def in_fight(table: Table, hero: Hero) -> list[Ability]:
    """Lists the abilities that a hero can choose in a fight. The list may be shared, so do not change it."""
    power, student = table.power_of(hero.seat).in_fight, table.student_of(hero.seat).in_fight
    return power + student if student else power


def cost(table: Table, hero: Hero, ability: Ability) -> int:
    """Returns an ability's cost now: in Marks on a Student ID, and otherwise in Likes."""
    if not table.components.adjusts or not ability.cost:
        return ability.cost
    return lasting.adjusted(table, hero, f"{ability.kind}-cost", ability.cost)


def _currency(ability: Ability) -> str:
    return "mark" if ability.kind == "student" else "like"


def funds(table: Table, hero: Hero, ability: Ability) -> int:
    return len(hero.marks) if ability.kind == "student" else table.players[hero.seat].likes


def uses_left(table: Table, hero: Hero, ability: Ability) -> int:
    player = table.players[hero.seat]
    left = constants.USES_A_DAY - player.uses_today
    if not ability.limit:
        return left
    # The limit of a card on the board is shared by the city's heroes.
    sharing = table.cities[hero.city].heroes if ability.shared else [hero.number]
    used = sum([table.players[table.heroes[number].seat].used.count(ability.number) for number in sharing])
    return min(left, ability.limit - used)


def is_ready(table: Table, hero: Hero, ability: Ability) -> bool:
    """Whether a hero can meet an ability's `cost`, and neither its limit nor a ban is in the way."""
    if cost(table, hero, ability) > funds(table, hero, ability) or uses_left(table, hero, ability) <= 0:
        return False
    return not table.components.bans or not lasting.is_banned(table, hero, f"{ability.kind}s")


def can_pay_rest(table: Table, effect: Effect, ability: Ability) -> bool:
    """Whether a hero can meet an ability's `pay` as well as its `cost`."""
    hero = table.heroes[effect.hero]
    owed = {_currency(ability): cost(table, hero, ability)}
    # Each entry is a mask of the Costumes that might be spent before a payment, and how many of them are.
    spent = [(_played_for(table, hero, ability), 1)]
    for step in ability.payments:
        if step.what == "costume":
            needed = step.count + sum([min(count, len(each(cards & step.cards))) for cards, count in spent])
            spent.append((hero.hand & step.cards, step.count))
        else:
            needed = owed[step.what] = owed.get(step.what, 0) + step.count
        if choices.owned(table, hero, step) < needed:
            return False
    return True


def _played_for(table: Table, hero: Hero, ability: Ability) -> int:
    """Returns a mask of the Costumes in a hand that could be played to use an ability."""
    if ability.when == "symbol":
        return sum([1 << card for card in each(hero.hand) if table.components.costumes[card].suits & ability.suits])
    return hero.hand & 1 << ability.card if (ability.kind, ability.when) == ("costume", "special") else 0


def is_allowed(table: Table, effect: Effect, ability: Ability) -> bool:
    return amounts.holds(table, effect, ability.condition) and (
        not ability.payments or can_pay_rest(table, effect, ability)
    )


def new_effect(table: Table, hero: Hero, ability: Ability) -> Effect:
    """Makes the frame for an ability that a hero chooses to use. It reads what the hero's plays have unlocked."""
    effect = Effect(hero.number, ability.number)
    effect.step = ability.first_step
    effect.end = ability.first_step + len(ability.payments) + len(ability.steps)
    if ability.unlocks:
        fight = table.fight()
        for value in [] if fight is None else fight.extra(hero.number, ability.key):
            if ability.when == "stop":
                effect.faces |= 1 << value
            else:
                effect.symbols = max(effect.symbols, value)
    return effect


def details(table: Table, hero: Hero, ability: Ability) -> list[int]:
    """Lists the offsets from `ability.action` with which a hero can use it. The caller checks the timing."""
    if not is_ready(table, hero, ability):
        return _UNUSABLE
    effect = new_effect(table, hero, ability)
    if not is_allowed(table, effect, ability):
        return _UNUSABLE
    first = ability.steps[0]
    if (
        first.do == "give"
        and first.what == _currency(ability)
        and funds(table, hero, ability) <= cost(table, hero, ability)
    ):
        return _UNUSABLE
    if first.do == "copy" and first.what != "costume" and not (first.may or first.condition):
        found = [one for one in choices.of_step(table, effect, first) if _can_copy(table, effect, ability, one)]
        if ability.direct or not found:
            return found
    if ability.direct:
        return choices.of_step(table, effect, first)
    return _NO_DETAIL if choices.ability_would_work(table, effect, ability) else _UNUSABLE


def _can_copy(table: Table, effect: Effect, ability: Ability, choice: int) -> bool:
    """Whether a hero who has paid for an ability could still use the one that its first step copies."""
    first, hero = ability.steps[0], table.heroes[effect.hero]
    owner = table.heroes[choice // first.stride] if first.picks_hero else choices.heroes_for(table, effect, first)[0]
    copied = choices.copied_ability(table, first, owner, choice % first.stride)
    spent = cost(table, hero, ability) if _currency(copied) == _currency(ability) else 0
    return (
        cost(table, hero, copied) + spent <= funds(table, hero, copied)
        and is_ready(table, hero, copied)
        and is_allowed(table, new_effect(table, hero, copied), copied)
    )


def _add_actions(found: list[int], table: Table, hero: Hero, abilities: list[Ability], without: str = "") -> None:
    for ability in abilities:
        if ability.when != without:
            for detail in details(table, hero, ability):
                found.append(ability.action + detail)


def might_act_any_time(table: Table, hero: Hero) -> bool:
    """Rules `any_time_actions` out quickly for most heroes, who have too few Marks."""
    for ability in table.student_of(hero.seat).any_time:
        if ability.cost <= len(hero.marks):
            return True
    return table.components.adjusts or bool(table.power_of(hero.seat).any_time)


def any_time_actions(table: Table, hero: Hero) -> list[int]:
    """Lists the uses of abilities that need no prompt, such as those of the printed Student IDs."""
    found: list[int] = []
    _add_actions(found, table, hero, table.student_of(hero.seat).any_time)
    _add_actions(found, table, hero, table.power_of(hero.seat).any_time)
    return found


def turn_actions(table: Table, hero: Hero, after_visit: bool) -> list[int]:
    """Lists the uses of abilities on a hero's own turn."""
    found: list[int] = []
    without = "" if after_visit else "after-visit"
    _add_actions(found, table, hero, table.power_of(hero.seat).on_turn, without)
    _add_actions(found, table, hero, table.student_of(hero.seat).on_turn, without)
    return found


def fight_actions(table: Table, hero: Hero, fight: Fight, near: bool) -> list[int]:
    """Lists the uses of abilities in a fight. A hero who is not `near` has only those that reach any fight."""
    found: list[int] = []
    for ability in in_fight(table, hero):
        if (near or ability.when == "any-fight") and (not ability.unlocks or fight.extra(hero.number, ability.key)):
            for detail in details(table, hero, ability):
                found.append(ability.action + detail)
    return found


def follow_up_fight(table: Table, hero: Hero) -> Ability | None:
    """Returns the ability, if any, by which a hero can use a space and then fight with the same action token."""
    for ability in table.power_of(hero.seat).on_turn:
        if ability.action == actions.FIGHT:
            return ability
    return None


def can_follow_up(table: Table, hero: Hero) -> bool:
    ability = follow_up_fight(table, hero)
    return ability is not None and is_ready(table, hero, ability)


def asks_for_space(table: Table) -> bool:
    top = table.frames[-1]
    if not isinstance(top, Effect) or top.stage != "do":
        return False
    return choices.first_action(table.components.steps[top.step]) == actions.DOUBLE


def used_by(table: Table, hero: Hero, action: int) -> Ability | None:
    """Returns the ability of this hero's that an action would begin, if any."""
    if action < actions.FIGHT:
        return None
    verb, number = actions.decode(action)
    if verb == "play":
        use = number % actions.USES
        if use == actions.FOR_SECOND:
            return table.components.costumes[number // actions.USES].special
        return table.power_of(hero.seat).with_symbol if actions.FOR_ABILITY <= use < actions.TO_CHANGE else None
    if verb == "fight":
        top = table.top_frame()
        return follow_up_fight(table, hero) if isinstance(top, Turn) and top.acted else None
    if verb == "ability" or verb == "student" or verb == "any-time" or (verb == "double" and not asks_for_space(table)):
        first = action - (number if verb == "student" or verb == "double" else number % actions.DETAILS)
        for ability in of_hero(table, hero):
            if ability.action == first:
                return ability
    return None


def detail_of(ability: Ability, action: int) -> int:
    """Returns the first step's choice that an action includes, or NONE."""
    if not ability.direct:
        return NONE
    if actions.decode(action)[0] == "play":
        return (action - actions.PLAY) % actions.USES - actions.FOR_ABILITY
    return action - ability.action


def last_call(table: Table, passed: int) -> int:
    """Returns a mask of the seats that could still use an ability, and have not passed."""
    seats = 0
    for seat in FEW[~passed & (1 << len(table.players)) - 1]:
        if any_time_actions(table, table.hero_at(seat)):
            seats |= 1 << seat
    return seats
