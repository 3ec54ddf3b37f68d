"""Decides which hero takes each of the villain's tasks."""

from itertools import permutations

from capetable.games.squad_high.ai.heuristics.danger_costs import risk, stakes_of, stops_of
from capetable.games.squad_high.rules.frames import VillainFight
from capetable.games.squad_high.rules.position import Table
from capetable.games.squad_high.rules.villain_fight import heroes_without_task


def assignments(table: Table, villain_fight: VillainFight) -> dict[int, float]:
    """Returns, for each hero who could take the next task, the least expected harm if they do."""
    heroes = [table.heroes[number] for number in table.cities[villain_fight.city].heroes]
    stops = {(hero.number, task): stops_of(table, hero, task) for hero in heroes for task in villain_fight.tasks}
    veterans = [hero.number for hero in heroes if villain_fight.veterans >> hero.number & 1 and hero.health]
    least: dict[int, float] = {}
    for order in permutations(heroes_without_task(table, villain_fight)):
        total = 0.0
        for index, (number, task) in enumerate(zip(order, villain_fight.tasks, strict=True)):
            hero = table.heroes[number]
            # A KO'ed hero costs the same token on any task.
            if hero.health:
                pool = stops[number, task]
                # Those who went before have spent much of what they had.
                for helper in veterans + [other for other in order[:index] if table.heroes[other].health]:
                    pool = pool.pooled(stops[helper, task], 0.5 if helper in veterans else 0.3)
                dice = table.components.tasks[task].dice
                total += risk(table.components.die, dice, stakes_of(table, hero, 0, True), pool)
        least[order[0]] = min(total, least.get(order[0], total))
    return least
