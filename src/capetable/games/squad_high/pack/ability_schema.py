"""An ability, as a pack's TOML spells it, and the checks that its words fit together."""

from collections.abc import Iterator
from typing import Annotated, Final, Literal, Self

from pydantic import Field, model_validator

from capetable.core.packs import Entry, Name
from capetable.core.packs.schema_errors import Mistake
from capetable.games.squad_high.pack.step_schema import Amount, AnyStep, Condition, Copy, OnlySuit, Payment, Step
from capetable.games.squad_high.pack.words import Period, Timing, Trigger
from capetable.games.squad_high.rules.constants import (
    DICE_VERBS,
    IMPERSONAL_TRIGGERS,
    LASTING_VERBS,
    MAX_ABILITIES,
    TIMINGS,
    UNLOCKING,
)

# No Dangers are on the table at these moments.
_OUTSIDE_FIGHTS: Final = (
    *("start", "morning", "afternoon", "night", "end-of-day", "after-visit", "crime-appears", "task-done"),
    *("perfect", "crime-stopped", "gets-away", "villain-fight"),
)
# The verbs that can act on another hero. A hero does any other themselves.
_ON_HEROES: Final = (
    *("gain", "refresh", "draw", "discard", "lose", "give", "take", "schoolwork", "take-back", "restore"),
    *("copy", "delegate"),
)
# The lasting verbs that are held by one hero from a moment on, and so depend on no card or condition.
_HELD: Final = ("cover", "lead", "foresee")
_Problem = tuple[str, str]


class Ability(Entry):
    """An ability of a card that is neither a Power nor a Student ID."""

    name: str = Field("", max_length=80, description="Its name.")
    when: Literal[Trigger, "match", "special", "always"] = Field(description="When it happens.")
    by: Literal["you", "teammate", "anyone"] = Field("you", description="Who must set it off.")
    suit: OnlySuit = None
    task: Literal[1, 2] | None = Field(None, description="Only this task of the card.")
    anywhere: bool = Field(False, description="It is always on for every task, and not only this card’s.")
    if_: Condition | None = Field(None, alias="if", description="It works only if this holds.")
    cost: int = Field(0, ge=0, le=6, description="Its cost in Likes.")
    pay: list[Payment] = Field([], max_length=3, description="Its other costs.")
    may: bool = Field(False, description="The player may decline it.")
    for_each: Amount | None = Field(None, description="It happens once for each of these.")
    limit: int | None = Field(None, ge=1, le=10, description="How often it works.")
    per: Period | None = Field(None, description="The limit’s period.")
    steps: list[Step] = Field(min_length=1, max_length=8, description="What it does, in order.")

    @model_validator(mode="after")
    def _words_fit(self) -> Self:
        for problem in self._problems():
            raise Mistake(*problem)
        for index, step in enumerate(self.steps):
            for message, advice in self._step_problems(step, self.steps[:index]):
                raise Mistake(f"step {index + 1} ({step.do}) {message}", advice)
        return self

    def _problems(self) -> Iterator[_Problem]:
        when: str = self.when
        if when in TIMINGS and not (self.cost or self.pay or self.limit):
            yield "it is free, so it could be used for ever", "Give it a `cost`, something to `pay`, or a `limit`."
        if self.per and not self.limit:
            yield "`per` is the period of a limit, and it has none", "Add a `limit`, such as 1."
        if self.suit and when not in UNLOCKING:
            yield f"{when!r} has no suit", f"`suit` goes with {', '.join(UNLOCKING)}."
        if when == "symbol" and not self.suit:
            yield "it does not say which symbol is played", "Add a `suit`."
        if self.suit and when == "stop" and (self.by != "you" or type(self) is Ability):
            yield "only your own Power or Student ID can ask which suit stopped a Danger", "Take `suit` out."
        if self.by != "you" and (when not in Trigger.__args__ or when in IMPERSONAL_TRIGGERS):  # type: ignore[attr-defined]
            yield f"no hero sets off {when!r}", "Take `by` out."
        if when == "always" and (self.cost or self.pay or self.limit or self.may):
            yield "it is always on, so it has no cost, limit or choice", "Take those out, or change `when`."
        if self.anywhere and (when != "always" or self.task or type(self) is not Ability):
            yield "`anywhere` is for an always-on ability of a whole Crime or Clue", "Take `anywhere` out."
        if self.steps[-1].do == "delegate":
            yield "no step follows its `delegate`", "Add the steps that the other hero does."
        if self.for_each and (when in (*TIMINGS, *UNLOCKING, "always", "special")):
            yield f"only an event can repeat a whole ability, and {when!r} cannot", "Put `for_each` on its steps."
        for amount in (self.if_, self.for_each):
            yield from self._amount_problems(amount, [])

    def _step_problems(self, step: AnyStep, before: list[AnyStep]) -> Iterator[_Problem]:
        lasts = step.do in LASTING_VERBS
        who = step.who
        if self.when == "always":
            if not lasts or step.do in _HELD:
                yield (
                    "happens once, so it cannot be always on",
                    "Use convert, raise, lower, ban or reach, or change `when`.",
                )
            if step.when or step.until or step.may or step.or_ or step.otherwise or step.while_ or who != "you":
                yield (
                    "is always on for whoever has its card, which on the board is every hero, so it takes only an `if`",
                    "Take out its `who`, `when`, `until`, `while`, `may` and `or`.",
                )
        elif step.do == "lead":
            if step.until or who in ("everyone", "teammates"):
                yield "makes one hero the Leader until the token next passes", "Name one hero, with no `until`."
        elif lasts and not step.until:
            yield "lasts, and does not say how long", "Add `until`: task, turn, day or game."
        elif step.until and not (lasts or step.when):
            yield "happens at once, so it cannot last", "Add the `when` that repeats it, or take `until` out."
        if step.while_ and (step.do in ("lead", "foresee") or not (lasts or step.when)):
            yield "has `while`, and is decided only once", "Write `if` in its place."
        if step.while_ and (step.while_.whose == "them" or step.while_.of in ("lucky", "symbols")):
            yield "has a `while` about something that is past by then", "Write `if` in its place."
        if step.when == "start":
            yield "waits for the start of the game, which is past", "Wait for the morning instead."
        if lasts and step.when:
            yield "lasts from now, so it cannot wait for an event", "Put the `when` on the ability."
        on_dice = step.do in DICE_VERBS or (isinstance(step, Copy) and step.what == "costume")
        if on_dice and (moment := step.when or self.when) in _OUTSIDE_FIGHTS:
            yield f"needs Dangers, and there are none at {moment!r}", 'Give the step `when = "roll"`.'
        if step.do == "keep" and (step.when or (self.when != "stop" and all(each.do != "stop" for each in before))):
            yield "has no stopped die to keep", 'Put a stop before it, or use `when = "stop"` on the ability.'
        if who in ("hero", "teammate", "them", "fighter") and not (lasts or step.when or step.do in _ON_HEROES):
            yield f"is not done to a hero, so it cannot be for {who!r}", "Take `who` out, or give the step a `when`."
        if (step.most or step.fewest) and (who in ("you", "them", "fighter") or (step.most and step.fewest)):
            yield "needs several heroes to compare, in one way", "Use `most` or `fewest` with a `who` such as everyone."
        if (getattr(step, "here", False) or getattr(step, "this", False)) and type(self) is not Ability:
            yield "names its own card, which is not a Costume or on the board", "Take `this` or `here` out."
        if step.do in ("give", "take", "copy", "delegate") and step.when:
            yield "cannot wait for an event", "Put the `when` on the ability."
        if step.or_ and not before:
            yield "has `or`, with no step before it", "Put `or` on the second alternative."
        if step.otherwise and not any(each.if_ for each in before):
            yield "has `otherwise`, with no `if` before it", "Give an earlier step an `if`."
        if getattr(step, "all", False) and (getattr(step, "count", 1) > 1 or getattr(step, "for_each", None)):
            yield "has both `all` and a number", "Take one of them out."
        if who == "them" and not self._names_a_hero(before):
            yield "acts on 'them', and no hero has been named", "Choose one in an earlier step, or add `by`."
        for amount in (step.if_, step.while_, step.most, step.fewest, getattr(step, "for_each", None)):
            yield from self._amount_problems(amount, before)

    def is_about_fights(self) -> bool:
        """Whether it changes a rule of fights. If so, on a Crime or a Clue it is on only for that card's tasks."""
        others = ("spaces", "allowance", "schoolwork")
        return not self.anywhere and any(getattr(step, "what", "") not in others for step in self.steps)

    def counted(self) -> set[str]:
        """Returns every word that its counts and conditions ask about."""
        amounts: list[Amount | None] = [self.if_, self.for_each]
        for step in self.steps:
            amounts += [step.if_, step.while_, step.most, step.fewest, getattr(step, "for_each", None)]
        return {amount.of for amount in amounts if amount}

    def _names_a_hero(self, before: list[AnyStep]) -> bool:
        return self.by != "you" or any(each.who in ("hero", "teammate") for each in before)

    def _amount_problems(self, amount: Amount | None, before: list[AnyStep]) -> Iterator[_Problem]:
        if amount is None:
            return
        counted: str = amount.of
        if counted == "lucky" and all(each.do != "gamble" for each in before):
            yield "asks for luck before any gamble", "Put a gamble step before it."
        if counted == "symbols" and (self.when != "match" or type(self) is Ability):
            yield "counts the symbols just played, and none are", 'Use it on a Power, with `when = "match"`.'
        if counted in ("here", "tokens") and type(self) is not Ability:
            yield f"asks about {counted!r}, and its card is not on the board", "Use it on a Crime or a Location."
        if amount.whose == "them" and not self._names_a_hero(before):
            yield "counts for 'them', and no hero has been named", "Choose one in an earlier step, or add `by`."


class PowerAbility(Ability):
    name: Name = Field(description="Its name.")
    when: Literal[Timing, Trigger, "always"] = Field("fight", description="When it is used.")  # type: ignore[assignment]


class StudentAbility(Ability):
    when: Literal[Timing, Trigger, "always"] = Field("any-time", description="When it is used.")  # type: ignore[assignment]
    cost: int = Field(0, ge=0, le=6, description="Its cost in Marks.")

    @model_validator(mode="after")
    def _plays_no_symbol(self) -> Self:
        if self.when == "symbol":
            raise Mistake("only a Power can play a symbol", "Use `pay` to give up a Costume of that suit.")
        return self


ABILITY_LIST: Final = Field(max_length=MAX_ABILITIES, description="Its abilities.")
Abilities = Annotated[list[Ability], ABILITY_LIST]
