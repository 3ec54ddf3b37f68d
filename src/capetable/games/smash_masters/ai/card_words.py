"""Describes a card to the networks by the words of its effect. They ignore a word that no standard card has."""

from capetable.games.smash_masters.rules.cards import NO_CARD, Card, Condition, Selector, Step


def card_words(card: Card) -> list[str]:
    return sorted(set(_effect_words(card)))


def _effect_words(card: Card) -> list[str]:
    marks = {"free": card.free, "may": card.may, "cost": card.costs > 0, "once": card.once != ""}
    marks |= {"anywhere": card.anywhere, "chooses a player": card.choose_player != ""}
    words = [card.kind, *card.flags, *[mark for mark, holds in marks.items() if holds]]
    words += _selector_words("choose", card.choose)
    if card.until:
        words.append(f"until {card.until}")
    if card.trigger is not None:
        words += [f"when {card.trigger.event}", *_selector_words("of", card.trigger.of)]
    if card.grant is not None:
        words += _selector_words("grant", card.grant.on) + _condition_words(card.grant.conditions)
    for step in card.steps:
        words += _step_words(step)
    return words


def _step_words(step: Step) -> list[str]:
    marks = {"may": step.may, "several": step.count > 1, "for each": step.for_each is not None}
    marks |= {"with a Team-Up": step.team_up, "deadly": step.deadly, "named": step.named != NO_CARD}
    words = [f"{step.verb} {step.who if step.on is None else step.on.team}", step.verb]
    words += [mark for mark, holds in marks.items() if holds]
    details = {"pick": step.pick, "unless": step.demand, "how": step.how}
    words += [f"{key} {word}" for key, word in details.items() if word]
    words += [f"cards {kind}" for kind in step.kinds]
    words += _selector_words("on", step.on) + _condition_words(step.conditions)
    return words if step.part is None else words + _effect_words(step.part)


def _selector_words(use: str, selector: Selector | None) -> list[str]:
    if selector is None:
        return []
    # The same places are allowed on every team, so those of the first team stand for all.
    words = [selector.team, selector.state, selector.power, f"places {selector.spots & 7}"]
    words += ["beside" if selector.beside else "", "same spot" if selector.spot_of else ""]
    words += ["type" if selector.types or selector.not_types else ""]
    return [f"{use} {word}" for word in words if word and word != "places 7"]


def _condition_words(conditions: list[Condition]) -> list[str]:
    return [f"if {each.kind if each.some is None else each.some.kind}" for each in conditions]
