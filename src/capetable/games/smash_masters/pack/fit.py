"""Checks that each word of a step has something to refer to: a choice, an event, a Character or an earlier step."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import Final, get_args

from capetable.games.smash_masters.pack import words
from capetable.games.smash_masters.pack.steps import Attack, Give, Keep, Look, Replay, Step, target_of
from capetable.games.smash_masters.pack.words import Event, event_of, uses, words_in

# A reason, and what to do about it.
Misfit = tuple[str, str]

OPTIONS: Final = get_args(words.Option)
# For each word that refers to an earlier step: its key or keys, and that step's verb.
_NEEDS_VERB: Final = {
    "lucky": (("if", "and_if"), "gamble"),
    "heads": (("if", "and_if"), "coin"),
    "tails": (("if", "and_if"), "coin"),
    "roll": (("some", "for_each"), "roll"),
    "named": (("type", "not_type"), "name-type"),
    **dict.fromkeys(OPTIONS, (("if", "and_if"), "decide")),
}
# The keys under which a word names a player, and not a Character.
PLAYER_KEYS: Final = {"who", "team", "to", "picked_by"}


def misfits(part: object, kind: str, event: Event | None) -> Iterator[Misfit]:
    """Checks any part of a card of some kind, such as a filter or a step, that follows from an event or from none."""
    used = set(words_in(part))
    happened = event.event if event else ""
    if kind == "story":
        for word in ("self", "teammates", "fallen", "self-leaves", "tokens"):
            if uses(part, word):
                hint = " (an attack is `by` 'self' unless it says 'chosen')" * isinstance(part, Attack)
                yield (
                    f"a Story has no Character, so {word!r} means nothing{hint}",
                    "Use `choose` and 'chosen', or the team 'yours'.",
                )
    if uses(part, "foe") and happened not in words.FOE_EVENTS:
        yield (
            f"'foe' needs a `when` that happens in a battle: {', '.join(words.FOE_EVENTS)}",
            "Give it one of those, or use a filter.",
        )
    subject_keys = {key for key, word in used if word == "subject"}
    if subject_keys and event is None:
        yield (
            "'subject' is whoever an event happened to, so it needs a `when`",
            "Add one, or use `choose` and 'chosen'.",
        )
    elif event is not None and not event.on_character and subject_keys - PLAYER_KEYS:
        yield f"{happened!r} happens to a player, so 'subject' fits only `who` and `team`", "Use a filter."


def step_misfits(
    step: Step, earlier: Sequence[Step], later: Sequence[Step], kind: str, event: Event | None
) -> Iterator[Misfit]:
    if step.when is not None:
        yield from misfits(step.when, kind, event)
        # A step that waits keeps its card's foe, but takes its subject and its cause from its own event.
        own_event = event_of(step.when, kind != "story")
        keeps_foe = event is not None and event.event in words.FOE_EVENTS
        found = misfits(step.model_copy(update={"when": None}), kind, own_event)
        yield from (each for each in found if not (keeps_foe and each[0].startswith("'foe'")))
        event = own_event
    else:
        yield from misfits(step, kind, event)
    yield from _verb_misfits(step, kind, event.event if event else "")
    yield from _order_misfits(step, earlier, later)
    for key, word in words_in(step):
        if word == "theirs" and target_of(step) is not None and key in ("who", "team"):
            yield "'theirs' is the player that a step acts on, and this step acts on Characters", "Use 'yours'."
    if uses([step.when, getattr(step, "against", None)], "theirs"):
        yield "'theirs' fits only in `if` and `for_each`", "Use another word."


def _verb_misfits(step: Step, kind: str, happened: str) -> Iterator[Misfit]:
    needs: Sequence[str] = ()
    if step.do in ("retarget", "counter"):
        needs, what = words.MID_BATTLE_EVENTS, f"`{step.do}` needs a `when` in the middle of a battle"
    elif step.do == "cancel":
        needs, what = words.CANCELLABLE_EVENTS, "`cancel` needs a `when` that comes before the thing happens"
    elif isinstance(step, Keep | Replay) and step.which == "played":
        needs, what = words.CARD_EVENTS, "'played' needs a `when` of a card being played"
    elif isinstance(step, Keep) and (kind == "character" or step.when):
        yield "`keep` takes back a Story or a Super while it is being played", "Use `salvage`."
    if needs and happened not in needs:
        yield f"{what}: {', '.join(needs)}", "Give it one of those."
    with_another = step.do in ("steal", "swap-hands", "look-at-stack") or (isinstance(step, Look) and not step.top)
    if (with_another or (isinstance(step, Give) and step.to == "you")) and getattr(step, "who", "") == "you":
        yield f"this `{step.do}` needs another player", "Give it a `who`, such as 'chosen' or 'left'."
    if step.when and step.do in ("decide", "name-type", "gamble", "coin", "roll"):
        yield f"no step can use a `{step.do}` that waits", "Take `when` out, and give it to the steps that follow."


def _order_misfits(step: Step, earlier: Sequence[Step], later: Sequence[Step]) -> Iterator[Misfit]:
    for key, word in words_in(step):
        keys, verb = _NEEDS_VERB.get(word, ((), ""))
        if key in keys and not any(other.do == verb for other in earlier):
            yield f"{word!r} needs a {verb} before it", f"Put a step with `do = '{verb}'` first."
        if word in ("done", "affected") and not earlier:
            yield f"{word!r} is about the step before, and there is none", "Put that step first."
        if word == "them" and not any(target_of(other) is not None and not other.when for other in earlier):
            yield "'them' needs an earlier step on Characters", "Put that step first, or use a filter."
    if step.if_ == "otherwise" and not (earlier and earlier[-1].if_ and not earlier[-1].when and not step.when):
        yield "`if = 'otherwise'` needs a step with an `if` just before it", "Give the step before it an `if`."
    if step.if_ == "otherwise" and earlier and uses(earlier[-1].conditions, "theirs"):
        yield (
            "`if = 'otherwise'` cannot follow an `if` with 'theirs', which is asked of each player",
            "Write the opposite condition, with `at_most` or `at_least`.",
        )
    if step.do == "decide" and list(options_of(later)) not in (list(OPTIONS[:2]), list(OPTIONS)):
        yield (
            "a `decide` needs its options after it",
            "Follow it with steps that have `if = 'first'` and `if = 'second'`.",
        )


def options_of(later: Sequence[Step]) -> dict[str, list[Step]]:
    """Groups the steps that follow a `decide` by the option that they belong to."""
    steps = list(takewhile(lambda step: step.do != "decide", later))
    groups = {option: [step for step in steps if option in step.conditions] for option in OPTIONS}
    return {option: group for option, group in groups.items() if group}
