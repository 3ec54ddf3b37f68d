"""Rates line-ups, from what each Character's Power needs: time on the table, neighbours, losses or discards."""

from typing import Final

from capetable.games.smash_masters.rules import actions
from capetable.games.smash_masters.rules.cards import Card, Condition
from capetable.games.smash_masters.rules.knowledge import Knowledge

# How much of the game a Character sees from each place in a line-up: the three spots, then the Stack from the top.
PRESENCE: Final = [1.0, 1.0, 1.0, 0.5, 0.25, 0.0]
# The reasons for a Character to come in early, or late.
SUPER_IN_HAND: Final = 3.0
ACTIVE_POWER: Final = 0.5
FREE_POWER: Final = 1.0
HELPS_NEIGHBOURS: Final = 0.5
NEEDS_DISCARDS: Final = -0.5
NEEDS_LOSSES: Final = -1.5
SUMMONS: Final = 3.0
WASTED: Final = -4.0
# The middle spot has two neighbours, to help or to harm.
IN_THE_MIDDLE: Final = 1.5

_HARMS: Final = ("stun", "knock-down", "defeat")


def rate(known: Knowledge, legal: list[int]) -> list[float]:
    roster = [known.cards[card] for card in known.own.reserves]
    needed = {known.cards[card].needs for card in known.own.hand}
    early = [_earliness(card, roster) + SUPER_IN_HAND * (card.number in needed) for card in roster]
    starting = [_start_value(card, roster) for card in roster]
    middle = [IN_THE_MIDDLE * (helps_neighbours(card) - _harms_neighbours(known, card)) for card in roster]
    scores = []
    for action in legal:
        order = actions.ORDERS[action - actions.LINE_UP]
        score = starting[order[0]] + starting[order[1]] + starting[order[2]] + middle[order[1]]
        for place, index in enumerate(order):
            score += PRESENCE[place] * early[index]
        scores.append(score)
    return scores


def _earliness(card: Card, roster: list[Card]) -> float:
    """Returns how much a Character gains by starting on the team, instead of coming in last."""
    return (
        ACTIVE_POWER * ("active-power" in card.flags)
        + FREE_POWER * card.free
        + HELPS_NEIGHBOURS * helps_neighbours(card)
        + NEEDS_DISCARDS * any(step.pile == "discards" for step in card.steps)
        + NEEDS_LOSSES * any(each.kind == "behind" for each in _conditions(card))
        + SUMMONS * any(_summons(card, other) for other in roster)
    )


def _start_value(card: Card, roster: list[Card]) -> float:
    """Starting wastes a Character that a teammate summons, or one whose arrival does something only after a loss."""
    after_a_loss = any(each.some is not None and each.some.kind == "defeated" for each in _conditions(card))
    return WASTED * (("joins" in card.flags and after_a_loss) or any(_summons(other, card) for other in roster))


def _conditions(card: Card) -> list[Condition]:
    conditions = [condition for step in card.steps for condition in step.conditions]
    return conditions if card.grant is None else conditions + card.grant.conditions


def _summons(card: Card, other: Card) -> bool:
    return any(step.named == other.number for step in card.steps)


def _harms_neighbours(known: Knowledge, card: Card) -> bool:
    own = [each for each in known.cards if each is card or each.needs == card.number]
    steps = [step for each in own for step in each.steps]
    return any(step.verb in _HARMS and step.on is not None and step.on.beside == "self" for step in steps)


def revives(card: Card) -> bool:
    return any(step.verb == "revive" for step in card.steps)


def helps_neighbours(card: Card) -> bool:
    selectors = [
        card.choose,
        None if card.grant is None else card.grant.on,
        None if card.trigger is None else card.trigger.of,
        *(step.on for step in card.steps if step.verb not in _HARMS),
    ]
    return any(selector is not None and selector.beside == "self" for selector in selectors)
