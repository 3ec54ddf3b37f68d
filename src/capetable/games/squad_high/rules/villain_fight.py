"""The villain fight: the Scheme's penalty, then a task for each hero."""

from capetable.core.events import EVERYONE
from capetable.games.squad_high.rules import fights, supplies
from capetable.games.squad_high.rules.constants import NONE, VICTORY
from capetable.games.squad_high.rules.frames import LastCall, Laundry, VillainFight
from capetable.games.squad_high.rules.position import City, Position, Table


def begin(position: Position, city: City) -> None:
    villain, scheme, motive = [position.components.clues[clue].tasks for clue in city.clues]
    heroes = len(city.heroes)
    tasks = motive[: max(heroes - 2, 0)] + scheme[: heroes - 1] + villain
    position.table.frames.append(VillainFight(city.number, tasks, 0, False))
    position.table.frames.append(LastCall("villain", 0))
    position.table.decision += 1


def run(position: Position, frame: VillainFight) -> None:
    table = position.table
    city = table.cities[frame.city]
    if not frame.begun:
        frame.begun = True
        position.events.append((EVERYONE, "showdown", city.number, city.clues[0]))
        _apply_scheme_penalty(position, city)
    elif not frame.tasks:
        table.frames.pop()
        city.finished = True
        position.events.append((EVERYONE, "city-saved", city.number, city.clues[0]))
        if all(each.finished for each in table.cities):
            supplies.end(position, VICTORY)
    elif len(frame.tasks) == 1:
        assign(position, frame, heroes_without_task(table, frame)[0])
    else:
        # Any person in the city may decide for the group. If there is none, one bot decides.
        decider = table.leader if table.leader in city.heroes else city.heroes[0]
        table.waiting = table.seats_in(city.number) & table.people or 1 << table.heroes[decider].seat


def heroes_without_task(table: Table, frame: VillainFight) -> list[int]:
    return [hero for hero in table.cities[frame.city].heroes if not frame.veterans >> hero & 1]


def _apply_scheme_penalty(position: Position, city: City) -> None:
    table = position.table
    scheme = position.components.clues[city.clues[1]]
    count = city.scheme_damage // 2 * scheme.amount
    if not count:
        return
    position.events.append((EVERYONE, f"penalty-{scheme.penalty}", city.clues[1], count))
    for number in reversed(city.heroes):
        hero = table.heroes[number]
        if scheme.penalty == "likes":
            supplies.return_likes(position, hero, min(count, table.players[hero.seat].likes))
        elif scheme.penalty == "costumes":
            table.frames.append(Laundry(number, count, -1, True))
        else:
            for _ in range(count):
                supplies.bruise(position, hero)


def assign(position: Position, frame: VillainFight, number: int) -> None:
    table = position.table
    hero = table.heroes[number]
    task = frame.tasks.pop(0)
    table.decision += 1
    if hero.health:
        fights.roll(position, hero, task, NONE, frame.veterans)
    else:
        position.events.append((EVERYONE, "staggered", hero.seat, task))
        supplies.discard_damage(position, table.cities[frame.city])
    frame.veterans |= 1 << number
