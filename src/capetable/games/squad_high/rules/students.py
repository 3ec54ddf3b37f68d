"""Student ID abilities, which anyone can use at any decision."""

from capetable.core.bits import FEW
from capetable.core.events import EVERYONE
from capetable.games.squad_high.rules.actions import STUDENT
from capetable.games.squad_high.rules.constants import MAX_SPACES, NIGHT, NIGHT_TOKEN, RETURNED
from capetable.games.squad_high.rules.frames import Fight, Icon, LastCall
from capetable.games.squad_high.rules.options import options
from capetable.games.squad_high.rules.position import Hero, Position, Table


def student_actions(table: Table, hero: Hero) -> list[int]:
    """Lists the uses of a hero's Student ID that they can pay for and that would have an effect."""
    student = table.student_of(hero.seat)
    if len(hero.marks) < student.cost:
        return []
    if student.gives != NIGHT_TOKEN:
        return [STUDENT + other.number * 2 for other in table.heroes if options(table, other, student.gives, 0)]
    if table.time != NIGHT or table.phase == "showdown":
        return []
    return [
        STUDENT + other.number * 2 + second
        for other in table.heroes
        for second in range(2)
        if other.tokens[NIGHT * 2 + second] >= 0
    ]


def use(position: Position, hero: Hero, target: Hero, second: int) -> None:
    table = position.table
    number = table.players[hero.seat].student
    student = position.components.students[number]
    city = table.cities[hero.city]
    city.bag = city.bag.copy()
    for colour in hero.marks[: student.cost]:
        city.bag[colour] += 1
    hero.marks = hero.marks[student.cost :]
    position.events.append((EVERYONE, "used-student", hero.seat, number, target.seat))
    if student.gives != NIGHT_TOKEN:
        for frame in table.frames:
            if isinstance(frame, Fight) and frame.hero == target.number:
                frame.note_change_for_fighter()
        table.frames.append(Icon(target.number, student.gives, 0))
        return
    where = target.tokens[NIGHT * 2 + second]
    if where < MAX_SPACES:
        table.cities[target.city].taken &= ~(1 << where)
    target.tokens[NIGHT * 2 + second] = RETURNED


def run_last_call(table: Table, frame: LastCall) -> None:
    for seat in FEW[~frame.passed & (1 << len(table.players)) - 1]:
        if student_actions(table, table.hero_at(seat)):
            table.waiting |= 1 << seat
    if not table.waiting:
        table.frames.pop()
