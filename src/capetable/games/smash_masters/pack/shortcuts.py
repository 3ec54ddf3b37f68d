"""Works out in advance what a card could ever do, so that the rules can skip the checks that cannot matter."""

from collections.abc import Sequence
from typing import Final

from capetable.games.smash_masters.pack import schema, steps
from capetable.games.smash_masters.pack.words import Filter, uses, words_in
from capetable.games.smash_masters.rules.cards import SIDES, Card, Step

_REMOVING: Final = ("defeat", "knock-down", "dismiss")
_REARRANGING: Final = ("swap", "move", "capture", "grant", "add-token", "remove-token")
_COUNTS_OF_CARDS: Final = {(key, word) for key in ("some", "for_each") for word in ("hand", "discards")}
# The verbs that can only help, and those that can only harm, the Characters or the players that they act on.
_HELPING: Final = ("revive", "shield", "restore", "draw", "search", "salvage", "bring-back", "another-turn")
_HELPING_TRAITS: Final = {"tough", "deadly", "two-to-counter", "team-up-to-counter", "cannot-be-countered"}
_HARMING: Final = ("stun", "defeat", "knock-down", "dismiss", "unshield", "depower", "skip-turn", "reveal", "mill")
_HARMLESS: Final = ("look", "look-at-stack", "arrange", "arrange-stack", "coin", "roll", "decide", "name-type", "keep")


def fill(card: Card, written: Sequence[steps.Step]) -> None:
    """Fills in a card's precomputed fields, from its steps both as they are played and as they were written."""
    verbs = {step.verb for step in card.steps}
    card.chooses = card.choose is not None or (card.part < 0 and bool(card.choose_player))
    card.always_playable = card.kind == "story" and not (card.chooses or card.costs or card.trigger)
    card.attacks_chosen = any(
        isinstance(step, steps.Attack) and step.on == "chosen" and not step.when for step in written
    )
    card.copies = any(step.do in ("mimic", "replay") for step in written)
    card.gambles = card.copies or "gamble" in verbs
    card.demands = card.copies or any(step.demand for step in card.steps)
    card.remembers = card.part >= 0 or bool(card.parts) or uses(list(written), "them", "done", "affected", "subject")
    card.remembers = card.remembers or (card.choose is not None and _refers_to_event(card))
    card.intricate = (
        card.copies or card.remembers or bool(verbs & {*_REARRANGING}) or uses(list(written), "foe", "named")
    )
    card.removals = [step for step in card.steps if step.verb in _REMOVING]
    card.own_removals = [step for step in card.removals if not _spares_own(card, step)]
    card.risky = card.intricate or bool(card.own_removals)
    card.may_do_nothing = bool(card.costs) or any(_may_do_nothing(card, step) for step in card.steps[:1])

    chances = [
        sides for before, step in zip([None, *written], written, strict=False) for sides in _chances(before, step)
    ]
    card.lucks = list(range(SIDES)) if SIDES in chances else [0, SIDES - 1] if chances or card.copies else [0]
    pairs = zip([None, *written], written, strict=False)
    card.unforeseeable = len(chances) + card.copies > 1 or any(_depends_on_cards(*pair) for pair in pairs)


def widen_copies(cards: list[Card]) -> None:
    """A card that copies must try every luck that the copied card could need."""
    widest = max((card.lucks for card in cards), key=len)
    for card in cards:
        for each in (card, *card.parts):
            if each.copies:
                each.lucks = widest


def _refers_to_event(card: Card) -> bool:
    choose = card.choose
    assert choose is not None
    return "subject" in (
        choose.team,
        choose.spot_of,
        choose.beside,
        choose.without,
        choose.only,
        *choose.types,
        *choose.not_types,
    )


def _chances(before: steps.Step | None, step: steps.Step) -> list[int]:
    """Lists the things in a step that a forecast leaves to luck, each by its number of outcomes."""
    by_rival = getattr(step, "who", None) not in (None, "you")
    found = [2] * (step.do in ("gamble", "coin")) + [2] * (step.may and by_rival)
    found += [2] * (before is not None and before.do == "attack" and uses(step, "done", "affected"))
    found += [SIDES] * (step.do == "roll" or (isinstance(step, steps.Decide) and by_rival))
    if isinstance(step, steps.Picking) and getattr(step, "pick", None) == "random":
        found += [SIDES] * (1 + step.counts)
    return found


def _depends_on_cards(before: steps.Step | None, step: steps.Step) -> bool:
    """Checks whether what a step does to Characters depends on cards, which a forecast does not move."""
    if steps.target_of(step) is None and step.do not in ("bring-back", "replay"):
        return False
    after_cards = before is not None and steps.target_of(before) is None and uses(step, "done", "affected")
    counts_cards = uses(step, "most-cards", "fewest-cards") or not _COUNTS_OF_CARDS.isdisjoint(words_in(step))
    return after_cards or (before is not None and counts_cards)


def _may_do_nothing(card: Card, step: Step) -> bool:
    if step.conditions or step.player_conditions or step.on is None:
        return bool(step.conditions or step.player_conditions)
    # Some verbs affect any Character. Others are sure to if `choose` allows only the state that they change.
    state = card.choose.state if card.choose is not None else None
    sure = step.verb in (*_REMOVING, "flip", "recall") or (step.verb, state) in (
        ("stun", "active"),
        ("revive", "stunned"),
    )
    return not (step.on.team == "it" and card.choose is not None and sure)


def _spares_own(card: Card, step: Step) -> bool:
    assert step.on is not None
    chose_rival = card.choose_player == "rival" or (card.choose is not None and card.choose.team == "rival")
    return step.on.team == "rival" or (step.on.team in ("it", "chosen") and chose_rival)


def only_helps(power: schema.Power) -> bool:
    """Checks that a Power could never cost its player anything. Using up a limited Power is a cost too."""
    return not power.cost and power.once != "game" and all(_only_helps(step, power) for step in power.steps)


def _only_helps(step: steps.Step, power: schema.Power) -> bool:
    who = getattr(step, "who", "you")
    if step.do in _HARMLESS or (step.may and who == "you"):
        return True
    side = _side(steps.target_of(step) or who, power)
    if step.do in _HELPING or (isinstance(step, steps.Grant) and set(step.trait) <= _HELPING_TRAITS):
        return side == "own"
    return side == "rival" and (step.do in _HARMING or step.do in ("discard", "steal"))


def _side(target: object, power: schema.Power) -> str:
    """Returns "own" or "rival" if the Characters or players that a word or a filter names are sure to be that."""
    word = target.team if isinstance(target, Filter) else target
    event = power.event
    subject = None if event is None else event.of or event.who
    if word == "chosen":
        return _side(power.choose, power)
    if word == "subject":
        return _side(subject, power)
    if word == "foe":
        # A rival's foe may be of any team.
        return "rival" if _side(subject, power) == "own" else ""
    if word in ("self", "yours", "teammates", "you"):
        return "own"
    return "rival" if word in ("rival", "rivals", "left", "right") else ""
