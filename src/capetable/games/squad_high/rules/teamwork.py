"""Decides who can take part in a fight, and which of their symbols count. It uses only public information."""

from capetable.games.squad_high.rules import lasting
from capetable.games.squad_high.rules.components import Costume, Step
from capetable.games.squad_high.rules.frames import Fight
from capetable.games.squad_high.rules.position import Hero, Table
from capetable.games.squad_high.rules.reach import can_reach, has_token_in


def takes_part(table: Table, hero: Hero, fight: Fight) -> bool:
    if not hero.health:
        return False
    if hero.number == fight.hero:
        return True
    if lasting.is_banned(table, hero, "teamwork"):
        return False
    if fight.veterans >> hero.number & 1:
        return True
    if not can_reach(table, hero, fight):
        return False
    return has_token_in(table, hero, fight.neighborhood) or bool(lasting.in_force(table, hero, "reach"))


def suit_mask(suits: list[int]) -> int:
    mask = 0
    for suit in suits:
        mask |= 1 << suit
    return mask


def converted(step: Step, suits: int) -> int:
    """Returns a mask of the suits that a `convert` adds to a task with these suits."""
    return step.kinds & ~suits if step.to & suits else 0


def suits_for(table: Table, hero: Hero, task: int) -> int:
    """Returns a mask of the suits with which a hero can stop the Dangers of a task."""
    printed = suit_mask(table.components.tasks[task].suits)
    suits = printed
    for step in lasting.in_force(table, hero, "convert", task):
        suits |= converted(step, printed)
    return suits


def matching(table: Table, fight: Fight, hero: Hero, costume: Costume) -> list[int]:
    """Returns the symbols on a Costume that stop a Danger on this task."""
    suits = suits_for(table, hero, fight.task)
    return [symbol for symbol in costume.symbols if suits >> symbol & 1]
