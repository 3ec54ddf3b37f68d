"""The villain fight: the Scheme's penalty, then a task for each hero."""

from capetable.core.events import EVERYONE
from capetable.games.squad_high.rules import fights, supplies
from capetable.games.squad_high.rules.frames import LastCall, Laundry, Showdown
from capetable.games.squad_high.rules.position import VICTORY, City, Position, Table


def begin(position: Position, city: City) -> None:
    villain, scheme, motive = [position.box.clues[clue].tasks for clue in city.clues]
    heroes = len(city.heroes)
    tasks = motive[: max(heroes - 2, 0)] + scheme[: heroes - 1] + villain
    position.table.frames.append(Showdown(city.number, tasks, 0, False))
    position.table.frames.append(LastCall("villain", 0))
    position.table.decision += 1


def run(position: Position, frame: Showdown) -> None:
    table = position.table
    city = table.cities[frame.city]
    if not frame.begun:
        frame.begun = True
        position.events.append((EVERYONE, "showdown", city.number, city.clues[0]))
        _penalty(position, city)
    elif not frame.tasks:
        table.frames.pop()
        city.finished = True
        position.events.append((EVERYONE, "city-saved", city.number, city.clues[0]))
        if all(each.finished for each in table.cities):
            supplies.end(position, VICTORY)
    elif len(frame.tasks) == 1:
        assign(position, frame, fresh(table, frame)[0])
    else:
        # The group decides: any person in the city can speak for it, and with none, one hero does.
        speaker = table.leader if table.leader in city.heroes else city.heroes[0]
        table.waiting = table.seats_in(city.number) & table.people or 1 << table.heroes[speaker].seat


def fresh(table: Table, frame: Showdown) -> list[int]:
    """The heroes who have yet to take a task."""
    return [hero for hero in table.cities[frame.city].heroes if not frame.veterans >> hero & 1]


def _penalty(position: Position, city: City) -> None:
    table = position.table
    scheme = position.box.clues[city.clues[1]]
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


def assign(position: Position, frame: Showdown, number: int) -> None:
    table = position.table
    hero = table.heroes[number]
    task = frame.tasks.pop(0)
    table.decision += 1
    if hero.health:
        fights.roll(position, hero, task).veterans = frame.veterans
    else:
        position.events.append((EVERYONE, "staggered", hero.seat, task))
        supplies.discard_damage(position, table.cities[frame.city])
    frame.veterans |= 1 << number
