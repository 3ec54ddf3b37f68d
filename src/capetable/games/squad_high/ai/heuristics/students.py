"""Decides when to spend Marks on a Student ID ability, and for whom."""

from capetable.core.bits import each
from capetable.games.squad_high.ai.heuristics.abilities import mark_value
from capetable.games.squad_high.ai.heuristics.icon_values import IconValues
from capetable.games.squad_high.ai.heuristics.task_sharing import last_request
from capetable.games.squad_high.rules.constants import CHAT, LIKE, MAX_SPACES, NIGHT, NIGHT_TOKEN, NONE
from capetable.games.squad_high.rules.frames import Fight, LastCall, Turn
from capetable.games.squad_high.rules.options import options
from capetable.games.squad_high.rules.position import Hero, Table
from capetable.games.squad_high.rules.teamwork import takes_part


def gift_margin(table: Table, hero: Hero, target: Hero, second: int) -> float:
    """Returns how much better it is to use the Student ID now than to keep the Marks."""
    student = table.student_of(hero.seat)
    frame = table.frames[-1]
    if student.gives == NIGHT_TOKEN:
        # At a last call it is plain who needs the action most.
        return _night_token_value(table, target, second) - 0.5 if isinstance(frame, LastCall) else -1.0
    if not isinstance(frame, (LastCall, Turn)):
        return -1.0
    value = IconValues(table, target).best(student.gives) * (0.2 if table.cities[target.city].finished else 1.0)
    if isinstance(frame, LastCall) and frame.before == "villain":
        return value
    return value - 0.75 * mark_value(student) * student.cost


def _night_token_value(table: Table, target: Hero, second: int) -> float:
    city = table.cities[target.city]
    if city.finished:
        return 0.0
    icon_values = IconValues(table, target)
    freed = target.tokens[NIGHT * 2 + second]
    spaces = table.components.spaces_at[NIGHT] & ~city.taken | (1 << freed if freed < MAX_SPACES else 0)
    values = [
        icon_values.visit(space, option)
        for space in each(spaces)
        if city.icons[space] != NONE
        for option in options(table, target, city.icons[space], 0)
    ]
    if target.health:
        tasks = [task for task in each(city.open_tasks) if last_request(table, target.number, task) is None]
        values += [icon_values.sharing.value(task) for task in tasks]
    return max(values, default=0.0)


def rescue_value(table: Table, hero: Hero, target: Hero) -> float:
    """Values a Student ID in a fight that is going badly. Only a card or a Like for a hero in the fight helps."""
    fight = table.frames[-1]
    gives = table.student_of(hero.seat).gives
    if not isinstance(fight, Fight) or not takes_part(table, target, fight):
        return -1.0
    # A hero who has finished or passed could not use the gift.
    if fight.passed >> target.number & 1 or (target.number == fight.hero and fight.stage != "play"):
        return -1.0
    if gives == LIKE:
        return IconValues(table, target).like
    return IconValues(table, target).best(gives) - 1.5 if gives < CHAT else -1.0
