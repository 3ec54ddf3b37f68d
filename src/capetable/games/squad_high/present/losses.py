"""Finds the moves that could lose the game, and whether it is lost. See `GameView.losing_moves`."""

from typing import Final

from capetable.games.squad_high.present.scenes import pending_harm
from capetable.games.squad_high.rules import constants
from capetable.games.squad_high.rules.abilities import last_call
from capetable.games.squad_high.rules.constants import BRUISE, NIGHT, PATROL_SPACES, TIME
from capetable.games.squad_high.rules.frames import Fight, Turn
from capetable.games.squad_high.rules.position import Table
from capetable.games.squad_high.rules.supplies import grade

_REASONS: Final = {
    constants.TOO_MUCH_DAMAGE: "the last damage token would go",
    constants.FAILING_GRADE: "the Day would end with a failing grade",
    constants.OUT_OF_TIME: "the last Day would end with the villain still masked",
    constants.THREE_PORTALS: "a third Portal would open",
}


def risky_actions(table: Table, actions: list[int]) -> list[int]:
    """Returns the actions that might lose the game. It can be lost only in a fight or when time moves on."""
    if not table.frames:
        return []
    if _has_surprises(table):
        # With such cards, any move might set off the damage or the schoolwork that loses it.
        return actions
    fight = next((frame for frame in table.frames if isinstance(frame, Fight)), None)
    if fight is not None and table.cities[table.heroes[fight.hero].city].supply <= len(fight.dangers()) + 1:
        return actions
    return [] if _turn_is_certain(table, table.time, fight) or _time_ends_safely(table, fight) else actions


def _has_surprises(table: Table) -> bool:
    """Whether the pack has abilities that the reasoning here does not cover."""
    components = table.components
    if components.triggers or components.verbs & {
        "damage",
        "schoolwork",
        "summon",
        "roll",
        "give",
        "take",
        "ban",
        "lead",
    }:
        return True
    return any(step.what == "action" for step in components.steps)


def _turn_is_certain(table: Table, time: int, fight: Fight | None) -> bool:
    """Whether some hero is sure to get a turn in a Time of Day. Two free Patrols suffice, since a move takes one."""
    turn = table.frames[0]
    for hero in table.heroes:
        in_use = isinstance(turn, Turn) and turn.hero == hero.number and not turn.acted and time == table.time
        # A fighter may lose the action to a Time.
        if fight is None or fight.hero != hero.number:
            spare = hero.tokens[time * 2 : time * 2 + 2].count(constants.UPRIGHT) - in_use
            if spare > 0 and (PATROL_SPACES & ~table.cities[hero.city].taken).bit_count() > 1:
                return True
    return False


def _time_ends_safely(table: Table, fight: Fight | None) -> bool:
    """Whether nothing could lose the game between this Time of Day and the next turn. New Crimes may open Portals."""
    city = table.cities[0]
    if fight is not None or len(table.cities) > 1 or city.open_tasks.bit_count() >= city.supply:
        return False
    if table.time < NIGHT:
        return _turn_is_certain(table, table.time + 1, None)
    failing = any(grade(table.components, hero) == len(table.components.grades) - 1 for hero in table.heroes)
    return not failing and table.day < city.squad.days and city.rumors + 1 < city.squad.clues_at[-1]


def loss(table: Table) -> str:
    """Says why the game is lost, if it is. That includes when it is too late to save the last damage token."""
    fight = table.top_frame()
    if table.ending or not isinstance(fight, Fight) or fight.stage != "dangers":
        return _REASONS.get(table.ending, "")
    if "repair" in table.components.verbs:
        return ""
    damage = pending_harm(table, fight).damage
    if last_call(table, 0) or table.components.triggers or "cover" in table.components.verbs:
        # An ability could still heal the fighter, and so prevent a KO.
        damage = sum(face not in (BRUISE, TIME) for face in fight.dangers())
    return _REASONS[constants.TOO_MUCH_DAMAGE] if damage >= table.cities[table.heroes[fight.hero].city].supply else ""
