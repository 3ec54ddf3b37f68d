"""Counts what a step's `if` and `for_each` ask about. It uses only public information."""

from capetable.core.bits import each
from capetable.games.squad_high.rules import constants
from capetable.games.squad_high.rules.components import Ability, Amount, Step
from capetable.games.squad_high.rules.constants import NONE
from capetable.games.squad_high.rules.frames import Effect, Fight
from capetable.games.squad_high.rules.position import Hero, Table
from capetable.games.squad_high.rules.reach import can_reach, has_token_in
from capetable.games.squad_high.rules.supplies import location_at


def hero_named(table: Table, effect: Effect, who: str) -> Hero | None:
    """Returns the hero that "you", "them" or "fighter" means, if there is one."""
    if who == "them":
        return None if effect.them == NONE else table.heroes[effect.them]
    if who == "fighter":
        fight = table.fight()
        return None if fight is None else table.heroes[fight.hero]
    return table.heroes[effect.hero]


def holds(table: Table, effect: Effect, condition: Amount | None) -> bool:
    if condition is None:
        return True
    found = count(table, effect, condition)
    if not condition.rank:
        return condition.least <= found <= condition.most
    hero = hero_named(table, effect, condition.whose)
    return hero is not None and all(
        condition.rank * (found - _count_for(table, effect, table.heroes[other], condition)) >= 0
        for other in table.cities[hero.city].heroes
    )


def times(table: Table, effect: Effect, step: Step) -> int:
    """Returns how many things a step acts on."""
    if step.for_each is None:
        return step.count
    return min(step.count * count(table, effect, step.for_each), constants.MAX_COUNT)


def count(table: Table, effect: Effect, amount: Amount) -> int:
    what = amount.of
    if what == "symbols":
        return max(effect.symbols, 0)
    if what == "lucky":
        return int(effect.lucky)
    if what == "open-tasks":
        ability = table.components.abilities[effect.ability]
        tasks = table.cities[table.heroes[effect.hero].city].open_tasks
        return (tasks >> ability.card * 2 & 3 if ability.kind == "crime" else tasks).bit_count()
    if what == "here":
        return int(_is_here(table, table.components.abilities[effect.ability]))
    hero = hero_named(table, effect, amount.whose)
    return 0 if hero is None else _count_for(table, effect, hero, amount)


def _count_for(table: Table, effect: Effect, hero: Hero, amount: Amount) -> int:
    if amount.of == "tokens":
        return _tokens_on(table, hero, table.components.abilities[effect.ability])
    found = _on_board(table, hero, amount)
    if found == NONE:
        found = _in_city(table, hero, amount.of)
    if found == NONE:
        fight = table.fight()
        found = 0 if fight is None else _in_fight(table, hero, fight, amount)
    return found


def _tokens_on(table: Table, hero: Hero, ability: Ability) -> int:
    """Counts a hero's action tokens on the tasks or the spaces of an ability's card."""
    if ability.kind == "crime":
        return len([token for token in hero.tokens if (token - constants.ON_TASK) // 2 == ability.card])
    spaces = [token for token in hero.tokens if 0 <= token < constants.MAX_SPACES]
    return [location_at(table.components, table.cities[hero.city], space) for space in spaces].count(ability.card)


def _is_here(table: Table, ability: Ability) -> bool:
    """Whether the fight is on a task of an ability's card, or else in its neighborhood."""
    fight = table.fight()
    if fight is None:
        return False
    return fight.task in ability.tasks if ability.tasks else NONE != ability.neighborhood == fight.neighborhood


def _among(numbers: list[int], mask: int) -> int:
    return sum([mask >> number & 1 for number in numbers])


def _on_board(table: Table, hero: Hero, amount: Amount) -> int:
    what = amount.of
    if what == "bruises":
        return table.components.health - hero.health
    if what == "health":
        return hero.health
    if what == "likes":
        return table.players[hero.seat].likes
    if what == "marks" or what == "schoolwork":
        return _among(hero.marks if what == "marks" else hero.schoolwork, amount.kinds)
    if what == "hand" or what == "laundry":
        return len(each((hero.hand if what == "hand" else hero.laundry) & amount.cards))
    if what == "actions":
        return len(table.spare_tokens(hero))
    if what == "kept-dice":
        return _among(table.players[hero.seat].dice, amount.kinds)
    return int(table.leader == hero.number) if what == "leader" else NONE


def _in_city(table: Table, hero: Hero, what: str) -> int:
    city = table.cities[hero.city]
    if what in ("friends", "besties", "sweethearts"):
        wanted = -1 if what == "friends" else city.sweethearts if what == "sweethearts" else ~city.sweethearts
        return _among([at for at, friend in enumerate(city.friends) if friend == hero.number], wanted)
    if what in constants.TIMES:
        return int(constants.TIMES[table.time] == what)
    return {
        "crimes": len(city.crimes),
        "clues": len(city.clues),
        "supply": city.supply,
        "damaged": city.damaged_locations.bit_count() + city.damaged_classmates.bit_count(),
        "damaged-locations": city.damaged_locations.bit_count(),
        "damaged-classmates": city.damaged_classmates.bit_count(),
        "scheme": city.scheme_damage,
        "penalties": city.scheme_damage // 2,
        "days": table.day,
        "heroes": len(city.heroes),
    }.get(what, NONE)


def _in_fight(table: Table, hero: Hero, fight: Fight, amount: Amount) -> int:
    what = amount.of
    if what == "dangers":
        return _among(fight.dangers(), amount.kinds)
    if what == "stopped":
        return _among([fight.dice[die] for die in each(fight.stopped)], amount.kinds)
    if what == "played":
        return _among([card for player, card in fight.plays if player == hero.number], amount.cards)
    if what == "helpers":
        return len([other for other in table.heroes if _is_near(table, other, fight)])
    if what == "task":
        return min(_among(table.components.tasks[fight.task].suits, amount.kinds), 1)
    return int(fight.hero == hero.number if what == "fighter" else fight.neighborhood == NONE)


def _is_near(table: Table, hero: Hero, fight: Fight) -> bool:
    if hero.number == fight.hero or not hero.health:
        return False
    if fight.veterans >> hero.number & 1:
        return True
    return can_reach(table, hero, fight) and has_token_in(table, hero, fight.neighborhood)
