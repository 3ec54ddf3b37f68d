"""The steps of an effect, as a pack's TOML spells them: a class for each group of verbs that take the same keys."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from capetable.core.packs import Entry, Name, OneOrMore
from capetable.core.packs.schema_errors import Mistake
from capetable.games.smash_masters.pack.words import (
    CardKind,
    Condition,
    Count,
    Countable,
    Duration,
    Filter,
    OneCharacter,
    OnePlayer,
    PowerType,
    Target,
    Trait,
    When,
    Who,
    check_traits,
)

Pick = Annotated[
    Literal["one", "each-team", "owners", "random"] | None,
    Field(description="Narrows them to one, or to one on each team. `count` makes that more."),
]
# The verbs whose work can end, each with the verb that undoes it.
UNDOING = {"stun": "revive", "shield": "unshield", "depower": "restore", "capture": "capture"}


class BaseStep(Entry):
    do: str
    if_: Condition | None = Field(None, alias="if", description="The step happens only if this holds.")
    and_if: Condition | None = Field(None, description="This must hold too.")
    may: bool = Field(False, description="Whoever would do it may decline.")
    unless: Literal["smash", "team-up", "discard"] | None = Field(
        None, description="What the player who is hit can play to avoid it."
    )
    when: When | None = Field(None, description="It waits for this event: the next time, or each time `until` it ends.")
    until: Duration | None = Field(None, description="When it ends.")
    turns: int = Field(1, ge=1, le=5, description="How many of your turns from now the next turn is.")

    @property
    def conditions(self) -> list[Condition]:
        return [condition for condition in (self.if_, self.and_if) if condition is not None]

    @model_validator(mode="after")
    def _timing_fits(self) -> Self:
        if self.and_if is not None and (self.if_ is None or self.and_if == "otherwise"):
            raise Mistake("`and_if` adds to an `if`, and cannot be 'otherwise'", "Write it as `if`.", ("and_if",))
        if self.until and not self.when and self.do != "grant" and self.do not in UNDOING:
            raise Mistake(
                f"`{self.do}` happens once and cannot be undone, so it has no `until`",
                "To repeat it for a while, give it a `when` too.",
                ("until",),
            )
        if self.until == "forever" and not self.when and self.do != "grant":
            raise Mistake(f"`{self.do}` is never undone unless it has an `until`", "Take `until` out.", ("until",))
        if self.turns > 1 and self.until not in ("next-turn", "end-of-next-turn"):
            raise Mistake("`turns` belongs with an `until` of a next turn", "Add `until = 'next-turn'`.", ("turns",))
        return self


class Counted(BaseStep):
    count: Count = Field(1, description="How many.")
    for_each: Countable | None = Field(None, description="So many for each of these.")


class Picking(Counted):
    up_to: bool = Field(False, description="Whoever picks may stop early.")

    @property
    def counts(self) -> bool:
        return self.count > 1 or self.for_each is not None


def _check_pick(step: Picking, on: Target | None, pick: str | None) -> None:
    if pick and on != "them" and not isinstance(on, Filter):
        raise Mistake(f"{on!r} is one Character, so there is nothing to `pick`", "Take `pick` out.", ("pick",))
    if not pick and (step.counts or step.up_to):
        raise Mistake("it says how many Characters, but does not `pick` any", "Add `pick = 'one'`.")
    if pick == "random" and step.up_to:
        raise Mistake("nobody chooses a random pick, so it has no `up_to`", "Take `up_to` out.", ("up_to",))


class AimedStep(Picking):
    on: Target = Field(description="The Characters that it acts on.")
    pick: Pick = None
    picked_by: OnePlayer = Field("you", description="The player who picks.")

    @model_validator(mode="after")
    def _picks_among_many(self) -> Self:
        _check_pick(self, self.on, self.pick)
        if self.picked_by != "you" and self.pick != "one":
            raise Mistake("`picked_by` belongs with `pick = 'one'`", "Add that, or take it out.", ("picked_by",))
        return self


class Strike(AimedStep):
    do: Literal[
        "stun",
        "defeat",
        "knock-down",
        "dismiss",
        "revive",
        "flip",
        "shield",
        "unshield",
        "depower",
        "restore",
        "recall",
    ]


class Attack(AimedStep):
    do: Literal["attack"]
    by: OneCharacter = Field("self", description="Who attacks.")
    with_: Literal["smash", "team-up"] = Field(
        "smash", alias="with", description="The card that the free attack counts as."
    )
    deadly: bool = Field(False, description="The loser is defeated, not stunned.")

    @model_validator(mode="after")
    def _attacks_another_team(self) -> Self:
        if self.by == "self" and is_own(self.on):
            raise Mistake("an attack is `on` a rival, never on your own team", "Write `on = { team = 'rival' }`.")
        return self


class Retarget(AimedStep):
    do: Literal["retarget", "counter"]


class Mimic(AimedStep):
    do: Literal["mimic"]

    @model_validator(mode="after")
    def _copies_one_power(self) -> Self:
        if (isinstance(self.on, Filter) or self.on == "them") and (self.pick not in ("one", "random") or self.counts):
            raise Mistake("a mimic copies the Power of one Character", "Add `pick = 'one'`, with no `count`.")
        return self


class Swap(AimedStep):
    do: Literal["swap"]
    with_: OneCharacter = Field("self", alias="with", description="The Character that it changes places with.")


class Move(AimedStep):
    do: Literal["move"]
    to: Literal["left", "middle", "right"] = Field(description="The spot of its own team that it moves to.")


class Capture(AimedStep):
    do: Literal["capture"]
    to: OnePlayer = Field("you", description="The player whose team it joins.")


class Token(AimedStep):
    do: Literal["add-token", "remove-token"]
    tokens: Count = Field(1, description="How many tokens.")


class Grant(Picking):
    do: Literal["grant"]
    trait: Annotated[OneOrMore[Trait], Field(min_length=1, max_length=4)] = Field(description="What it gives.")
    on: Target | None = Field(None, description="The Characters that get it.")
    pick: Pick = None
    who: Who | None = Field(None, description="The players that get it, with their whole teams.")
    against: Filter | None = Field(None, description="It holds only in a battle with such a Character.")
    amount: int = Field(1, ge=1, le=5, description="How much bigger or smaller.")
    until: Duration = Field("next-turn", description="When it ends.")

    @model_validator(mode="after")
    def _has_one_receiver(self) -> Self:
        if (self.on is None) == (self.who is None):
            raise Mistake("a `grant` is either `on` Characters, or for the players in `who`", "Give it one of the two.")
        check_traits(self.trait, self.who, self.against, self.amount)
        _check_pick(self, self.on, self.pick)
        return self


class PlayerStep(BaseStep):
    who: Who = Field("you", description="The players that it acts on.")


class Draw(Counted, PlayerStep):
    do: Literal["draw"]
    hand: Count | None = Field(None, description="Draw until the hand has so many cards, in place of `count`.")


class Mill(Counted, PlayerStep):
    do: Literal["mill"]


class Transfer(Picking, PlayerStep):
    """A step that moves cards."""

    cards: OneOrMore[CardKind] = Field([], description="Only cards of these kinds.")
    character: Name | None = Field(None, description="Only the Supers of this Character.")
    how: str = "choice"

    @model_validator(mode="after")
    def _keys_fit_how(self) -> Self:
        if self.how == "all" and ("count" in self.model_fields_set or self.for_each is not None):
            raise Mistake("`how = 'all'` takes every card that fits, so it has no `count`", "Take `count` out.")
        if self.up_to and not self.how.endswith("choice"):
            raise Mistake("`up_to` belongs with a choice of cards", "Take it out, or change `how`.", ("up_to",))
        return self


How = Annotated[Literal["choice", "random", "all"], Field(description="How the cards are picked.")]


class Salvage(Transfer):
    do: Literal["salvage"]
    how: How = "choice"


class Search(Transfer):
    do: Literal["search"]
    how: How = "choice"
    top: Count | None = Field(None, description="Look only at so many cards from the top, and leave the rest there.")

    @model_validator(mode="after")
    def _looks_to_choose(self) -> Self:
        if self.top and self.how != "choice":
            raise Mistake("`top` belongs with a choice of cards", "Take `how` out.", ("top",))
        return self


class Discard(Transfer):
    do: Literal["discard"]
    how: Literal["choice", "your-choice", "random", "all"] = Field("choice", description="How the cards are picked.")


class Steal(Transfer):
    do: Literal["steal"]
    who: Who = Field(description="The players that you take from.")
    from_: Literal["hand", "discards", "deck"] = Field("hand", alias="from", description="Where the cards are.")
    how: How = "random"

    @model_validator(mode="after")
    def _takes_the_top(self) -> Self:
        if self.from_ == "deck" and (self.how != "random" or self.cards or self.character):
            raise Mistake("cards are taken from the top of a rival’s Deck, unseen", "Take `how` and `cards` out.")
        return self


class Give(Transfer):
    do: Literal["give"]
    to: OnePlayer = Field(description="The player who gets the cards.")
    how: How = "choice"


class PutBack(Transfer):
    do: Literal["put-back"]
    from_: Literal["hand", "discards"] = Field("hand", alias="from", description="Where the cards are.")
    to: Literal["top", "bottom", "shuffled"] = Field("top", description="Where in the Deck they go.")
    how: How = "choice"


class Look(PlayerStep):
    do: Literal["look"]
    top: Count | None = Field(None, description="So many cards from the top of the Deck, in place of the hand.")


class Arrange(PlayerStep):
    do: Literal["arrange"]
    top: int = Field(3, ge=2, le=6, description="How many cards from the top of the Deck.")


class Summon(PlayerStep):
    do: Literal["summon"]
    name: Name | None = Field(None, description="A Character’s name; without one, the top reserve.")
    which: Literal["top", "choice"] = Field("top", description="The topmost reserve that fits, or any.")
    type: OneOrMore[PowerType] = Field([], description="Only of these Power Types.")


class BringBack(PlayerStep):
    do: Literal["bring-back"]
    which: Literal["latest", "self", "choice"] = Field(
        "latest", description="The latest to be defeated, this card’s Character, or any."
    )
    type: OneOrMore[PowerType] = Field([], description="Only of these Power Types.")
    to: Literal["stack", "team", "your-team"] = Field("stack", description="Where it goes.")


class Replay(PlayerStep):
    do: Literal["replay"]
    who: OnePlayer = Field("you", description="Whose discard pile.")
    cards: Annotated[OneOrMore[Literal["story", "super"]], Field(min_length=1)] = Field(
        description="The kinds of card to copy."
    )
    which: Literal["top", "choice", "played"] = Field(
        "top", description="The topmost that fits, any of them, or the card that set this off."
    )


class Keep(BaseStep):
    do: Literal["keep"]
    which: Literal["this", "played"] = Field("this", description="This card, or the card that set this off.")


class Order(PlayerStep):
    do: Literal["reveal", "skip-turn", "shuffle", "swap-hands", "look-at-stack", "arrange-stack"]


class Decide(PlayerStep):
    do: Literal["decide", "name-type"]
    who: OnePlayer = Field("you", description="The player who decides.")


class Gamble(BaseStep):
    do: Literal["gamble"]
    cards: Annotated[OneOrMore[CardKind], Field(min_length=1)] = Field(
        ["smash", "team-up"], description="The kinds of card that are lucky."
    )


class Solo(BaseStep):
    do: Literal["coin", "roll", "another-turn", "reverse", "cancel"]


Step = Annotated[
    Strike
    | Attack
    | Retarget
    | Mimic
    | Swap
    | Move
    | Capture
    | Token
    | Grant
    | Draw
    | Mill
    | Salvage
    | Search
    | Discard
    | Steal
    | Give
    | PutBack
    | Look
    | Arrange
    | Summon
    | BringBack
    | Replay
    | Keep
    | Order
    | Decide
    | Gamble
    | Solo,
    Field(discriminator="do"),
]


def is_own(target: object) -> bool:
    return target == "self" or (isinstance(target, Filter) and target.team in ("yours", "teammates"))


def target_of(step: BaseStep) -> Target | None:
    """Returns the Characters that a step acts on, or None if it acts on players."""
    return step.on if isinstance(step, AimedStep | Grant) else None
