"""Runs a fight from the roll to the reward. `stopping` has the cards and Powers played during it."""

from capetable.core.events import EVERYONE
from capetable.games.squad_high.rules import abilities, constants, lasting, supplies
from capetable.games.squad_high.rules.constants import NONE
from capetable.games.squad_high.rules.fight_options import fight_actions
from capetable.games.squad_high.rules.frames import Fight, Icon
from capetable.games.squad_high.rules.position import City, Hero, Position, Table


def place_crime(position: Position, city: City, crime: int) -> None:
    city.crime_deck ^= 1 << crime
    city.crimes = [*city.crimes, crime]
    city.open_tasks |= 3 << crime * 2
    position.events.append((EVERYONE, "crime", city.number, crime, position.components.crimes[crime].neighborhood))


def fight_crime(position: Position, hero: Hero, token: int, task: int) -> None:
    hero.tokens[token] = constants.ON_TASK + task
    position.table.cities[hero.city].open_tasks ^= 1 << task
    position.events.append((EVERYONE, "took-on", hero.seat, task // 2))
    roll(position, hero, task, position.components.crimes[task // 2].neighborhood, 0)


def roll_die(position: Position) -> int:
    die = position.components.die
    return die[position.dice.below(len(die))]


def roll(position: Position, hero: Hero, task: int, neighborhood: int, veterans: int) -> None:
    fight = Fight(hero.number, task, [])
    fight.neighborhood = neighborhood
    fight.veterans = veterans
    position.table.frames.append(fight)
    count = lasting.adjusted(position.table, hero, "dice", position.components.tasks[task].dice)
    fight.dice = sorted([roll_die(position) for _ in range(min(max(count, 1), constants.MAX_DICE))])
    position.table.decision += 1
    position.events.append((EVERYONE, "rolled", hero.seat, task, *fight.dice))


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
    return abilities.last_call(table, 0) != 0


def _can_act(table: Table, hero: Hero, fight: Fight) -> bool:
    """Whether to ask a hero. Once every Danger is stopped, only a hero whose play has unlocked an ability is asked."""
    found = fight_actions(table, hero, fight)
    if fight.dangers():
        return bool(found)
    used = [abilities.used_by(table, hero, action) for action in found]
    return any(ability is not None and ability.unlocks and ability.when != "symbol" for ability in used)


def helpers_due(table: Table, fight: Fight) -> int:
    """Returns a mask of the seats that can help and have not passed, or that still have a spare symbol to use."""
    seats = 0
    for hero in table.heroes:
        due = not fight.passed >> hero.number & 1 or fight.must_place_stop(hero.number)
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
    if face == constants.TIME and fight.neighborhood != NONE and table.spare_tokens(hero):
        lose_action(position, hero)
    elif face in (constants.BRUISE, constants.TIME):
        take_bruise(position, lasting.use_cover(table, hero))
    elif fight.neighborhood == NONE:
        supplies.discard_damage(position, city)
    elif face == constants.LOCATION:
        supplies.damage_location(position, city, fight.neighborhood)
    else:
        supplies.damage_classmate(position, city, fight.neighborhood)


def take_bruise(position: Position, hero: Hero) -> None:
    """Gives a hero a Bruise. A KO during a task of their villain's costs a damage token."""
    table = position.table
    fight = table.fight()
    at_villain = fight is not None and fight.neighborhood == NONE and table.heroes[fight.hero].city == hero.city
    if supplies.bruise(position, hero) and at_villain:
        supplies.discard_damage(position, table.cities[hero.city])


def lose_action(position: Position, hero: Hero) -> None:
    hero.tokens[position.table.spare_tokens(hero)[0]] = constants.SIDEWAYS
    position.events.append((EVERYONE, "delayed", hero.seat))


def _finish(position: Position, fight: Fight) -> None:
    table = position.table
    table.frames.pop()
    hero = table.heroes[fight.hero]
    position.events.append((EVERYONE, "completed", hero.seat, fight.task))
    if not fight.suffered and "perfect" in position.components.triggers:
        position.events.append((EVERYONE, "perfect", hero.seat, fight.task))
    if not position.components.triggers:
        # Otherwise they end in `triggers.set_off`, after those that wait for the task's end.
        lasting.expire(table, "task")
    if fight.neighborhood != NONE:
        close_task(position, hero, fight.task)


def close_task(position: Position, hero: Hero, task: int) -> None:
    """Stops a finished task's Crime if nothing is left of it, and gives the hero the reward."""
    table = position.table
    city = table.cities[hero.city]
    crime = task // 2
    if len(city.heroes) == 1 or not city.open_tasks >> crime * 2 & 3:
        position.events.append((EVERYONE, "crime-stopped", city.number, crime))
        clear_crime(table, city, crime)
    for icon in reversed(position.components.tasks[task].reward):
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
