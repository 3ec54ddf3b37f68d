"""Generates each card's rules text from its data, so that the two cannot disagree. It joins `clauses` up."""

from collections.abc import Sequence
from itertools import groupby
from typing import Final

from capetable.games.smash_masters.pack import schema, steps, words
from capetable.games.smash_masters.pack.clauses import Clauses
from capetable.games.smash_masters.pack.fit import OPTIONS
from capetable.games.smash_masters.pack.nouns import option_letter

Entry = schema.Character | schema.Super | schema.Story

# Steps in a row that depend on the same one of these share a sentence.
_SHARED_CONDITIONS: Final = ("lucky", "heads", "tails", "otherwise", *OPTIONS)


def rules_text(entry: Entry) -> str:
    writer = _writer(entry)
    effect, event = writer.effect, writer.event
    sentences = []
    if isinstance(entry, schema.Super) and entry.anywhere:
        sentences.append(f"play even without {entry.character}")
    if isinstance(effect, schema.Power):
        sentences += writer.power(effect)
    else:
        sentences += [f"play this only {writer.moment(event, 'when')}"] if event else []
        sentences += writer.sentences(effect.cost, effect.steps)
        returns = any(isinstance(step, steps.Keep) and step.which == "this" for step in effect.steps)
        sentences += ["once a turn, " * returns + "this does not use up your turn"] * effect.free
    return " ".join(map(_sentence, sentences))


def steps_text(entry: Entry, some: Sequence[steps.Step]) -> str:
    """Says what some of a card's steps do, for a player who is asked about just those."""
    writer = _writer(entry)
    writer.named = True
    written = writer.effect.all_steps

    def text(step: steps.Step) -> str:
        writer.earlier, writer.it_is_unclear = written[: written.index(step)], True
        return writer.timed_clause(step)

    return _sentence(" and ".join(map(text, some)))


def _writer(entry: Entry) -> "_Writer":
    if isinstance(entry, schema.Character):
        return _Writer(entry.power, entry.name)
    return _Writer(entry, entry.character if isinstance(entry, schema.Super) else "")


class _Writer(Clauses):
    def power(self, power: schema.Power) -> list[str]:
        sentences = []
        if power.always:
            traits = self.traits(power.always, None if power.who else power.on, power)
            sentences.append(f"while {self.condition(power.if_)}, {traits}" if power.if_ else traits)
        opening = ""
        if (event := power.event) is not None:
            # A stunned Character has no Power, which surprises here more than anywhere.
            surprising = event.event.endswith("defeated") and event.of == "self" and not power.while_stunned
            opening = f"{self.moment(event, 'when')}{' while active' * surprising}, "
        if power.steps and (power.once or power.free):
            limit = f"once a {power.once or 'turn'}{', without using up your turn' * power.free}"
            opening = f"{limit}, {opening}" if opening else f"{limit}: "
        elif power.steps and power.always and not opening:
            opening = "as your turn: "
        sentences += self.sentences(power.cost, power.steps, opening, bool(power.when and (power.may or power.cost)))
        return sentences + [f"this works even while {self.name} is stunned"] * power.while_stunned

    def sentences(
        self, cost: Sequence[steps.Step], written: Sequence[steps.Step], opening: str = "", may: bool = False
    ) -> list[str]:
        """Writes an effect. `opening` starts its first sentence, and `may` says that all of it can be declined."""
        every = [*cost, *written]

        def sentence_of(index: int) -> object:
            step = every[index]
            shared = step.if_ in _SHARED_CONDITIONS or (isinstance(step.if_, words.Some) and step.if_.some == "roll")
            return "cost" if index < len(cost) else step.if_ if shared and not step.and_if else index

        sentences: list[str] = []
        for key, group in groupby(range(len(every)), sentence_of):
            indices = list(group)
            first = every[indices[0]]
            self.earlier = every[: indices[0]]
            if first.conditions or any(every[index].when for index in indices):
                self.announce()
                self.it_is_unclear = first.if_ != "otherwise"
            lead = self._lead(first)
            clauses = []
            for index in indices:
                self.earlier = every[:index]
                clauses.append(self.timed_clause(every[index]))
            text = " and ".join(clauses)
            if may and not sentences:
                text = f"you may choose that {text}" if first.when else _optional(first, text)
            elif key == "cost":
                text = f"as a cost, {text}"
            after_event = opening.endswith(", ") and not sentences and not self.preamble
            # After a trait, an "if" would seem to hold for as long as the trait does.
            if lead.startswith("if") and after_event and not isinstance(first, steps.Grant):
                text = f"{text} {lead.removesuffix(', ')}"
            elif (
                not lead
                and indices[0]
                and _defeats_chosen(every[indices[0] - 1])
                and steps.target_of(first) == "chosen"
            ):
                text = f"if it survives, {text}"
            else:
                text = lead + text
            if may and len(sentences) == 1:
                # Declining the Power declines all its steps.
                text = f"if you do: {text}" if lead else f"if you do, {text}"
            sentences.append(text)
        sentences[:0] = [self.preamble] * bool(self.preamble)
        return [opening + sentence if at == 0 else sentence for at, sentence in enumerate(sentences)]

    def _lead(self, step: steps.Step) -> str:
        """Writes a step's conditions, as they open its sentence. Those about each player come in `timed_clause`."""
        conditions = [each for each in step.conditions if not _comes_after(step, each)]
        label = ""
        if conditions and conditions[0] in ("otherwise", "heads", "tails", *OPTIONS):
            word = str(conditions.pop(0))
            label = "otherwise, " if word == "otherwise" else f"{option_letter(word) if word in OPTIONS else word}: "
        return label + (f"if {' and '.join(map(self.condition, conditions))}, " if conditions else "")

    def timed_clause(self, step: steps.Step) -> str:
        timing = ""
        if step.when is not None:
            event = words.event_of(step.when, self.effect.kind != "story")
            timing = f"{self.duration(step)}, " if step.until else ""
            timing += f"{self.moment(event, 'whenever' if step.until else 'the next time')}, "
            self.event = event
        text = self.clause(step)
        if step.may and not text.partition(" may ")[1]:
            text = _optional(step, text)
        if after := [self.condition(each) for each in step.conditions if _comes_after(step, each)]:
            text += f" if {' and '.join(after)}"
        self.event = self.effect.event
        return timing + text


def _comes_after(step: steps.Step, condition: words.Condition) -> bool:
    """Checks whether a condition is about each player, or about the moment that the step has waited for."""
    settled = condition in (*_SHARED_CONDITIONS, "done")
    return words.uses(condition, "theirs") or (step.when is not None and not settled)


def _optional(step: steps.Step, text: str) -> str:
    if isinstance(step, steps.Attack):
        return text.replace(" attacks ", " may attack ", 1)
    by_others = isinstance(step, steps.PlayerStep) and step.who != "you" and not text.startswith(_BY_YOU)
    return f"you may choose that {text}" if by_others or isinstance(step, steps.Grant) else f"you may {text}"


# How the clauses begin that the card's player carries out on others.
_BY_YOU: Final = ("look at ", "take ", "copy ", "swap hands ", "bring back ")


def _defeats_chosen(step: steps.Step) -> bool:
    return step.do == "defeat" and steps.target_of(step) == "chosen" and step.if_ is None and step.when is None


def _sentence(clause: str) -> str:
    return f"{clause[0].upper()}{clause[1:]}."
