"""Runs a fight from the roll to the reward. `stopping` has the cards and Powers played during it."""

from capetable.core.events import EVERYONE
from capetable.games.squad_high.rules import constants, supplies
from capetable.games.squad_high.rules.actions import ABILITY_AT, DETAILS
from capetable.games.squad_high.rules.constants import NONE
from capetable.games.squad_high.rules.frames import Fight, Icon
from capetable.games.squad_high.rules.position import City, Hero, Position, Table
from capetable.games.squad_high.rules.students import student_actions
from capetable.games.squad_high.rules.teamwork import fight_actions


def fight_crime(position: Position, hero: Hero, token: int, task: int) -> None:
    hero.tokens[token] = constants.ON_TASK + task
    position.table.cities[hero.city].open_tasks ^= 1 << task
    position.events.append((EVERYONE, "took-on", hero.seat, task // 2))
    roll(position, hero, task).neighborhood = position.components.crimes[task // 2].neighborhood


def roll(position: Position, hero: Hero, task: int) -> Fight:
    die = position.components.die
    dice = sorted([die[position.dice.below(len(die))] for _ in range(position.components.tasks[task].dice)])
    fight = Fight(hero.number, task, dice)
    position.table.frames.append(fight)
    position.table.decision += 1
    position.events.append((EVERYONE, "rolled", hero.seat, task, *dice))
    return fight


def run(position: Position, fight: Fight) -> None:
    table = position.table
    fighter = table.heroes[fight.hero]
    if fight.stage == "helpers":
        table.waiting = helpers_due(table, fight)
        if table.waiting:
            return
        again = fight.news and _can_act(table, fighter, fight)
        fight.news = False
        fight.stage = "play" if again else "dangers"
        if not again:
            table.decision += 1
    dangers = fight.dangers()
    if fight.stage == "play" or len(dangers) > 1 or (dangers and fight.suffered and _student_id_ready(table)):
        table.waiting = 1 << fighter.seat
    elif dangers:
        suffer(position, fight, dangers[0])
    else:
        _finish(position, fight)


def _student_id_ready(table: Table) -> bool:
    """Whether anyone could use a Student ID. If so, even a single remaining Danger is not resolved automatically."""
    return any(student_actions(table, hero) for hero in table.heroes)


def _can_act(table: Table, hero: Hero, fight: Fight) -> bool:
    """Whether to ask a hero. Once every Danger is stopped, only a hero who can store a die is asked."""
    if fight.dangers():
        return bool(fight_actions(table, hero, fight))
    first = ABILITY_AT["store-die"]
    return any(first <= action < first + DETAILS for action in fight_actions(table, hero, fight))


def helpers_due(table: Table, fight: Fight) -> int:
    """Returns a mask of the seats that can help and have not passed, or that still have a spare symbol to use."""
    seats = 0
    for hero in table.heroes:
        due = not fight.passed >> hero.number & 1 or bool(fight.extra(hero.number, "stop") and fight.dangers())
        if hero.number != fight.hero and due and _can_act(table, hero, fight):
            seats |= 1 << hero.seat
    return seats


def finish_stage(position: Position, fight: Fight, hero: Hero) -> None:
    if fight.stage == "play":
        fight.stage = "helpers"
    elif fight.stage == "helpers":
        fight.passed |= 1 << hero.number
    else:
        # Time before Bruises, and damage last, since that may end the game.
        for face in sorted(fight.dangers(), key=lambda face: face != constants.TIME):
            if not position.table.ending:
                suffer(position, fight, face)


def suffer(position: Position, fight: Fight, face: int) -> None:
    table = position.table
    hero = table.heroes[fight.hero]
    city = table.cities[hero.city]
    fight.suffered |= 1 << fight.die_showing(face)
    if face == constants.TIME and fight.neighborhood != NONE and _lose_action(hero):
        position.events.append((EVERYONE, "delayed", hero.seat))
    elif face in (constants.BRUISE, constants.TIME):
        take_bruise(position, fight, hero)
    elif fight.neighborhood == NONE:
        supplies.discard_damage(position, city)
    elif face == constants.LOCATION:
        supplies.damage_location(position, city, fight.neighborhood)
    else:
        supplies.damage_classmate(position, city, fight.neighborhood)


def take_bruise(position: Position, fight: Fight, hero: Hero) -> None:
    if supplies.bruise(position, hero) and fight.neighborhood == NONE:
        supplies.discard_damage(position, position.table.cities[hero.city])


def _lose_action(hero: Hero) -> bool:
    for state in (constants.UPRIGHT, constants.RETURNED):
        if state in hero.tokens:
            hero.tokens[hero.tokens.index(state)] = constants.SIDEWAYS
            return True
    return False


def _finish(position: Position, fight: Fight) -> None:
    table = position.table
    table.frames.pop()
    hero = table.heroes[fight.hero]
    position.events.append((EVERYONE, "completed", hero.seat, fight.task))
    if fight.neighborhood == NONE:
        return
    city = table.cities[hero.city]
    crime = fight.task // 2
    if len(city.heroes) == 1 or not city.open_tasks >> crime * 2 & 3:
        position.events.append((EVERYONE, "crime-stopped", city.number, crime))
        clear_crime(table, city, crime)
    for icon in reversed(position.components.tasks[fight.task].reward):
        table.frames.append(Icon(hero.number, icon, 0))


def clear_crime(table: Table, city: City, crime: int) -> None:
    """Discard a Crime, and move the tokens on it to the Rooftops."""
    city.crimes = [other for other in city.crimes if other != crime]
    city.open_tasks &= ~(3 << crime * 2)
    for number in city.heroes:
        tokens = table.heroes[number].tokens
        for index, token in enumerate(tokens):
            if token >= constants.ON_TASK and (token - constants.ON_TASK) // 2 == crime:
                tokens[index] = constants.ROOFTOPS + table.components.crimes[crime].neighborhood
    table.wishes = [wish for wish in table.wishes if wish[1] // 2 != crime or wish[0] not in city.heroes]
