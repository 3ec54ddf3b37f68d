"""Runs an ability: its costs, then each step in turn. `verbs` has what the steps do."""

from capetable.core.bits import each
from capetable.core.events import EVERYONE
from capetable.games.squad_high.rules import abilities, amounts, choices, supplies, verbs
from capetable.games.squad_high.rules.components import Ability, Step
from capetable.games.squad_high.rules.constants import NONE
from capetable.games.squad_high.rules.frames import Effect
from capetable.games.squad_high.rules.position import Hero, Position


def use(position: Position, hero: Hero, ability: Ability, choice: int) -> None:
    """Begins an ability that a hero has chosen to use. `choice` is that of its first step, or NONE."""
    table = position.table
    effect = abilities.new_effect(table, hero, ability)
    first = ability.steps[0]
    if ability.unlocks:
        _use_up_play(position, effect, ability, choice if first.do == "keep" else NONE)
    _pay(position, hero, ability, table.heroes[choice // first.stride] if choice != NONE and first.picks_hero else hero)
    table.frames.append(effect)
    if choice != NONE:
        effect.stage = "do"
        effect.left = first.count
        choose(position, effect, choice)


def _use_up_play(position: Position, effect: Effect, ability: Ability, face: int) -> None:
    """Removes the play that unlocked an ability: the one that stopped this face, or else the best."""
    fight = position.table.fight()
    assert fight is not None
    value = effect.symbols
    if ability.when == "stop":
        value = each(effect.faces)[-1] if face == NONE else face
        effect.faces = 1 << value
    fight.extras.remove((effect.hero, ability.key, value))


def _pay(position: Position, hero: Hero, ability: Ability, target: Hero) -> None:
    table = position.table
    player = table.players[hero.seat]
    # A Costume that lowered the cost may just have left the hand.
    cost = min(abilities.cost(table, hero, ability), abilities.funds(table, hero, ability))
    if ability.kind == "student":
        supplies.return_marks(position, hero, cost)
        position.events.append((EVERYONE, "used-student", hero.seat, ability.card, target.seat))
    else:
        supplies.return_likes(position, hero, cost)
        if ability.kind == "power":
            position.events.append((EVERYONE, "used-power", hero.seat, ability.card))
        else:
            position.events.append((EVERYONE, "took-effect", hero.seat, ability.number))
    if ability.limit:
        player.used = sorted([*player.used, ability.number])
    # The first rules kept no count, and none of their abilities needs one.
    if not table.first_rules:
        player.uses_today += 1


def run(position: Position, effect: Effect) -> None:
    table = position.table
    hero = table.heroes[effect.hero]
    if effect.stage == "offer":
        _offer(position, effect, hero)
        return
    step = position.components.steps[effect.step]
    if effect.stage == "begin":
        group = position.components.steps[effect.step : choices.after_alternatives(table, effect)]
        if len(group) > 1 and (effect.scope or not step.on_each or any(other.who != step.who for other in group)):
            effect.stage = "pick"
        else:
            _begin_step(position, effect, step)
        return
    found = choices.alternatives(table, effect) if effect.stage == "pick" else choices.of_step(table, effect, step)
    if not found:
        _end_step(position, effect)
    elif len(found) > 1 or step.may:
        table.waiting = 1 << hero.seat
    else:
        choose(position, effect, found[0])


def _offer(position: Position, effect: Effect, hero: Hero) -> None:
    """Starts an ability that an event has set off, or asks whether to."""
    table = position.table
    ability = position.components.abilities[effect.ability]
    if ability.optional:
        useful = choices.ability_would_work(table, effect, ability)
    else:
        useful = any(choices.would_work(table, effect, step) for step in ability.steps)
    if not (useful and abilities.is_ready(table, hero, ability) and abilities.is_allowed(table, effect, ability)):
        table.frames.pop()
    elif ability.optional:
        table.waiting = 1 << hero.seat
    else:
        choose(position, effect, 0)


def _begin_step(position: Position, effect: Effect, step: Step) -> None:
    table = position.table
    if step.otherwise and effect.held:
        _end_step(position, effect)
    elif step.on_each and not effect.scope:
        parts = [effect.part(hero.number, step.number, "each") for hero in choices.heroes_for(table, effect, step)]
        if effect.stage == "begin":
            # Each hero picks among the alternatives, and takes any `otherwise`, for themselves.
            end = _after_own_steps(position, effect, step)
            for part in parts:
                part.end = end
            effect.step = end - 1
        if step.condition is not None:
            effect.held = any(amounts.holds(table, part, step.condition) for part in parts)
        _end_step(position, effect)
        table.frames += parts[::-1]
    else:
        happens = effect.scope == "due" or amounts.holds(table, effect, step.condition)
        if step.condition is not None:
            effect.held = happens
        effect.stage = "do"
        effect.left = 1 if choices.is_waiting(effect, step) else amounts.times(table, effect, step)
        if not happens or not effect.left:
            _end_step(position, effect)


def _after_own_steps(position: Position, effect: Effect, first: Step) -> int:
    """Returns the step after the alternatives to a step for several heroes, and after its `otherwise` for them."""
    end = choices.after_alternatives(position.table, effect)
    if first.condition is not None and first.ranking is None:
        for step in position.components.steps[end : effect.end]:
            if not (step.otherwise or step.alternative) or step.who != first.who or step.ranking is not None:
                break
            end += 1
    return end


def choose(position: Position, effect: Effect, choice: int) -> None:
    table = position.table
    if effect.stage == "offer":
        hero = table.heroes[effect.hero]
        _pay(position, hero, position.components.abilities[effect.ability], hero)
        effect.stage = "begin"
        return
    if effect.stage == "pick":
        effect.step += choice
        _begin_step(position, effect, position.components.steps[effect.step])
        return
    step = position.components.steps[effect.step]
    if choices.picks_hero(effect, step):
        effect.them = effect.target = choice // step.stride
        choice %= step.stride
    target = choices.heroes_for(table, effect, step)[0]
    effect.left -= verbs.apply(position, effect, step, target, choice)
    if effect.left <= 0:
        _end_step(position, effect)


def decline(position: Position, effect: Effect) -> None:
    if effect.stage == "offer":
        position.table.frames.pop()
    else:
        _end_step(position, effect)


def _end_step(position: Position, effect: Effect) -> None:
    steps = position.components.steps
    if effect.marked and steps[effect.step].do == "reroll":
        verbs.reroll(position, effect)
    effect.step = choices.after_alternatives(position.table, effect)
    effect.stage = "begin"
    effect.left = effect.marked = 0
    effect.target = effect.danger = NONE
    if effect.step == effect.end:
        position.table.frames.remove(effect)
