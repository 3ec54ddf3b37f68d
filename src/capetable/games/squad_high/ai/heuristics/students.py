"""Decides when to use an ability that can be used at any time, such as a Student ID's, and for whom."""

from capetable.games.squad_high.ai.heuristics.abilities import gift_of
from capetable.games.squad_high.ai.heuristics.step_values import StepValues, night_token_value
from capetable.games.squad_high.rules.components import Ability
from capetable.games.squad_high.rules.constants import CHAT, LIKE, NIGHT_TOKEN, NONE
from capetable.games.squad_high.rules.frames import Fight, LastCall, Turn
from capetable.games.squad_high.rules.position import Hero
from capetable.games.squad_high.rules.teamwork import takes_part


def any_time_margin(values: StepValues, hero: Hero, ability: Ability, choice: int) -> float:
    """Returns how much better it is to use an ability now than to keep what it costs."""
    table = values.table
    frame = table.frames[-1]
    gift = gift_of(ability)
    first = ability.steps[0]
    target = table.heroes[choice // first.stride] if first.picks_hero and choice != NONE else hero
    if gift == NIGHT_TOKEN:
        # At a last call it is plain who needs the action most.
        last = isinstance(frame, LastCall)
        return night_token_value(values.icons(target), choice % first.stride) - 0.5 if last else -1.0
    if isinstance(frame, Fight) and any(step.on_dice for step in ability.steps):
        # The fighter's cards come first, so wait until they are played.
        ready = values.out_of_plays or (frame.stage == "helpers" and hero.number != frame.hero)
        return StepValues(table, True).margin(hero, ability, choice) if ready else -1.0
    if isinstance(frame, Fight):
        return _rescue_value(values, frame, gift, target) if values.out_of_plays else -1.0
    if isinstance(frame, LastCall) and frame.before == "villain" and gift != NONE:
        return values.icons(target).best(gift) * (0.2 if table.cities[target.city].finished else 1.0)
    return values.margin(hero, ability, choice) if isinstance(frame, (LastCall, Turn)) else -1.0


def _rescue_value(values: StepValues, fight: Fight, gift: int, target: Hero) -> float:
    """Values a gift in a fight that is going badly. Only a card or a Like for a hero in the fight helps."""
    if not takes_part(values.table, target, fight):
        return -1.0
    # A hero who has finished or passed could not use the gift.
    if fight.passed >> target.number & 1 or (target.number == fight.hero and fight.stage != "play"):
        return -1.0
    if gift == LIKE:
        return values.icons(target).like
    return values.icons(target).best(gift) - 1.5 if 0 <= gift < CHAT else -1.0
