"""Decides which hero takes each of the villain's tasks."""

from itertools import permutations

from capetable.games.squad_high.ai.heuristics.danger_costs import danger_costs_of, risk, stops_of
from capetable.games.squad_high.rules.frames import Showdown
from capetable.games.squad_high.rules.position import Table
from capetable.games.squad_high.rules.villain_fight import fresh


def assignments(table: Table, showdown: Showdown) -> dict[int, float]:
    """For each hero who could take the next task, the harm to expect from the best order that begins so."""
    heroes = [table.heroes[number] for number in table.cities[showdown.city].heroes]
    stops = {(hero.number, task): stops_of(table, hero, task) for hero in heroes for task in showdown.tasks}
    veterans = [hero.number for hero in heroes if showdown.veterans >> hero.number & 1 and hero.health]
    least: dict[int, float] = {}
    for order in permutations(fresh(table, showdown)):
        total = 0.0
        for place, (number, task) in enumerate(zip(order, showdown.tasks, strict=True)):
            hero = table.heroes[number]
            # A KO'ed hero costs the same token on any task.
            if hero.health:
                pool = stops[number, task]
                # Those who went before have spent much of what they had.
                for helper in veterans + [other for other in order[:place] if table.heroes[other].health]:
                    pool = pool.pooled(stops[helper, task], 0.5 if helper in veterans else 0.3)
                total += risk(table.box.die, table.box.tasks[task].dice, danger_costs_of(table, hero, 0, True), pool)
        least[order[0]] = min(total, least.get(order[0], total))
    return least
