"""The steps that change a rule for a time: those with an `until`, and those that are always on."""

from typing import Final

from capetable.core.bits import each
from capetable.games.squad_high.rules import amounts
from capetable.games.squad_high.rules.components import Ability, Step
from capetable.games.squad_high.rules.constants import CLASSMATES, NONE
from capetable.games.squad_high.rules.frames import Effect
from capetable.games.squad_high.rules.position import Hero, Table
from capetable.games.squad_high.rules.supplies import location_at

_NO_STEPS: Final[list[Step]] = []


def is_in_play(table: Table, hero: Hero, ability: Ability) -> bool:
    """Whether a hero has an ability's card. The cards on the board belong to every hero of their city."""
    kind = ability.kind
    card = ability.card
    if kind == "power":
        return table.players[hero.seat].power == card
    if kind == "student":
        return table.players[hero.seat].student == card
    if kind == "costume":
        return hero.hand >> card & 1 == 1
    city = table.cities[hero.city]
    if kind == "classmate":
        seat = card // 2 % CLASSMATES
        return city.classmate_card(seat) == card and city.friends[seat] == hero.number
    if kind == "crime":
        return card in city.crimes
    if kind == "clue":
        return card in city.clues
    if card < table.components.class_count:
        return card in city.classes
    nights = table.components.night_locations
    return card not in nights or not city.damaged_locations >> nights.index(card) & 1


def _held(table: Table, hero: Hero, verb: str) -> list[Step]:
    steps = table.components.steps
    return [steps[number] for number in table.players[hero.seat].lasting if steps[number].do == verb]


def is_active(table: Table, hero: Hero, step: Step) -> bool:
    """Whether the `while` of a step that a hero holds is true now."""
    return step.during is None or amounts.holds(table, Effect(hero.number, step.ability), step.during)


def foresees(table: Table, seat: int) -> bool:
    """Whether a seat may look at its city's Crimes under the Leader token."""
    return seat != NONE and "foresee" in table.components.verbs and bool(_held(table, table.hero_at(seat), "foresee"))


def use_lead(table: Table, usual: int) -> int:
    """Returns the hero whom a `lead` makes the next Leader, or else `usual`, and uses that step up."""
    for hero in table.heroes if "lead" in table.components.verbs else []:
        for step in _held(table, hero, "lead"):
            drop(table, hero, step)
            return hero.number
    return usual


def drop(table: Table, hero: Hero, step: Step) -> None:
    player = table.players[hero.seat]
    player.lasting = player.lasting.copy()
    player.lasting.remove(step.number)


def in_force(table: Table, hero: Hero, verb: str, task: int = NONE) -> list[Step]:
    """Lists the steps with a verb that apply to a hero now. `task` is one that they might take."""
    components = table.components
    lasting = table.players[hero.seat].lasting
    if not lasting and not components.always:
        return _NO_STEPS
    found = [step for step in _held(table, hero, verb) if is_active(table, hero, step)]
    fight = table.fight()
    if task == NONE and fight is not None:
        task = fight.task
    for ability in components.always:
        if task in ability.tasks if ability.on_tasks else is_in_play(table, hero, ability):
            effect = Effect(hero.number, ability.number)
            if amounts.holds(table, effect, ability.condition):
                found += [
                    step for step in ability.steps if step.do == verb and amounts.holds(table, effect, step.condition)
                ]
    return found


def adjusted(table: Table, hero: Hero, what: str, usual: int) -> int:
    """Returns a number after every `raise` and `lower` of it."""
    if not table.components.adjusts:
        return usual
    for verb, sign in (("raise", 1), ("lower", -1)):
        for step in in_force(table, hero, verb):
            if step.what == what:
                usual += sign * amounts.times(table, Effect(hero.number, step.ability), step)
    return max(usual, 0)


def is_banned(table: Table, hero: Hero, what: str) -> bool:
    return table.components.bans and any(step.what == what for step in in_force(table, hero, "ban"))


def playable(table: Table, hero: Hero) -> int:
    """Returns a mask of the Costumes in a hero's hand that are not banned."""
    cards = hero.hand
    if table.components.bans:
        for step in in_force(table, hero, "ban"):
            if step.what == "costumes":
                cards &= ~step.cards
    return cards


def open_spaces(table: Table, hero: Hero, spaces: int) -> int:
    """Returns a mask of those of some spaces that are not banned for a hero."""
    if table.components.bans:
        city = table.cities[hero.city]
        for step in in_force(table, hero, "ban"):
            if step.what == "spaces":
                card = table.components.abilities[step.ability].card
                for at in each(spaces & step.spaces):
                    if step.icon in (NONE, city.icons[at]) and (
                        not step.this or location_at(table.components, city, at) == card
                    ):
                        spaces ^= 1 << at
    return spaces


def open_tasks(table: Table, hero: Hero) -> list[int]:
    """Lists the tasks of Crimes that a hero can take. The list may be shared, so do not change it."""
    tasks = each(table.cities[hero.city].open_tasks if hero.health else 0)
    if not table.components.bans:
        return tasks
    return [task for task in tasks if all(step.what != "tasks" for step in in_force(table, hero, "ban", task))]


def use_cover(table: Table, fighter: Hero) -> Hero:
    """Returns the hero who takes the fighter's next Bruise, and uses up the `cover` that says so."""
    for hero in table.heroes if "cover" in table.components.verbs else []:
        for step in in_force(table, hero, "cover") if hero is not fighter and hero.health else []:
            drop(table, hero, step)
            return hero
    return fighter


def expire(table: Table, period: str) -> None:
    """Ends the steps that last for a period, and starts the limits of that period afresh."""
    components = table.components
    for player in table.players:
        if player.lasting:
            player.lasting = [number for number in player.lasting if components.steps[number].until != period]
        if player.used:
            player.used = [number for number in player.used if components.abilities[number].per != period]
    if period == "day":
        expire(table, "turn")
        expire(table, "task")
        for player in table.players:
            player.uses_today = 0
        for city in table.cities:
            city.foreseen = 0
