"""Scores the choices of a turn: each space, task and Portal."""

from typing import Final

from capetable.games.squad_high.ai.heuristics.icon_values import IconValues
from capetable.games.squad_high.ai.heuristics.portals import closing_value
from capetable.games.squad_high.ai.heuristics.step_values import StepValues
from capetable.games.squad_high.ai.heuristics.task_sharing import NEVER, turns_left
from capetable.games.squad_high.rules import abilities, actions
from capetable.games.squad_high.rules.constants import MAX_PLAYERS
from capetable.games.squad_high.rules.frames import Turn
from capetable.games.squad_high.rules.position import Hero, Table

# Added to the score of a useful move that takes no action, so that it is played first.
FREE: Final = 200.0


def rate_turn(table: Table, hero: Hero, turn: Turn, legal: list[int]) -> list[float]:
    moves = [actions.decode(action) for action in legal]
    icon_values = IconValues(table, hero, not turn.acted)
    follow_up = abilities.follow_up_fight(table, hero)
    values = StepValues(table)
    fights = {task: icon_values.sharing.value(task) for verb, task in moves if verb == "fight"}
    price = 0.0 if follow_up is None else 0.8 * icon_values.like * follow_up.cost
    # With a Power such as Super Speed, a visit need not cost the fight.
    then_fight = 0.0
    if fights and abilities.can_follow_up(table, hero) and max(fights.values()) < NEVER:
        then_fight = max(max(fights.values()) - price, 0.0)

    scores: list[float] = []
    for index, (verb, number) in enumerate(moves):
        if verb == "visit":
            space, option = divmod(number, actions.OPTIONS)
            score = icon_values.visit(space, option) + then_fight
            if table.components.triggers:
                score += values.of_visit(hero, space, option)
        elif verb == "fight":
            score = fights[number] - (price if turn.acted else 0.0)
        elif verb == "double" or verb == "ability":
            ability = abilities.used_by(table, hero, legal[index])
            assert ability is not None
            if verb == "double" and len(ability.steps) == 1:
                value = icon_values.visit(number // actions.OPTIONS, number % actions.OPTIONS)
                gain = value - icon_values.like * ability.cost - 0.2
            else:
                gain = values.margin(hero, ability, abilities.detail_of(ability, legal[index])) - 0.2
            score = FREE + gain if gain > 0 else -NEVER
        elif verb == "close":
            score = _closing(table, hero, number // MAX_PLAYERS, number % MAX_PLAYERS)
        else:
            score = 0.0
        scores.append(score)
    return scores


def _closing(table: Table, hero: Hero, neighborhood: int, partner: int) -> float:
    value = closing_value(table, hero.city, neighborhood)
    # While other bots have actions left, one of them may have less to give up.
    bots = [other for other in table.heroes if not table.people >> other.seat & 1]
    chances = sum([turns_left(table, other) for other in bots if not table.cities[other.city].finished])
    if chances > 2:
        value = min(value, 1.5 + value / chances)
    # Given the choice, leave a person in their own universe.
    return value - 0.1 * (table.people >> table.heroes[partner].seat & 1)
