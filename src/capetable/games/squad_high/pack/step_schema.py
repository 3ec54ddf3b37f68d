"""The steps that abilities are made of, as a pack's TOML spells them. docs/squad-high-cards.md explains each word."""

from typing import Annotated, Final, Literal, Self, get_args

from pydantic import Field, model_validator

from capetable.core.packs import Entry, OneOrMore
from capetable.core.packs.schema_errors import Mistake
from capetable.games.squad_high.pack.words import Colour, Danger, Gift, Period, Suit, Trigger

Count = Annotated[int, Field(ge=1, le=10, description="How many.")]
Dangers = Annotated[OneOrMore[Danger], Field(max_length=4, description="Only these Dangers.")]
OnlyColour = Annotated[Colour | None, Field(description="Only this colour.")]
OnlySuit = Annotated[Suit | None, Field(description="Only this suit.")]
Random = Annotated[bool, Field(description="The Costumes are picked at random.")]
Who = Literal["you", "hero", "teammate", "them", "fighter", "everyone", "teammates"]
Loss = Literal["like", "mark", "health", "costume", "action", "kept-die", "cube", "schoolwork"]
HeroNumber = Literal[
    "likes",
    "marks",
    "health",
    "bruises",
    "hand",
    "laundry",
    "schoolwork",
    "actions",
    "friends",
    "besties",
    "sweethearts",
    "kept-dice",
    "tokens",
]
Number = Literal[
    HeroNumber,
    "dangers",
    "stopped",
    "played",
    "symbols",
    "helpers",
    "crimes",
    "open-tasks",
    "clues",
    "supply",
    "damaged",
    "damaged-locations",
    "damaged-classmates",
    "scheme",
    "penalties",
    "days",
    "heroes",
]
# Each of these counts as 1 while it is true.
Fact = Literal["morning", "afternoon", "night", "leader", "fighter", "villain", "task", "here", "lucky"]

# The numbers that each filter can narrow.
_FILTERS: Final = {
    "danger": ("dangers", "stopped", "kept-dice"),
    "colour": ("hand", "laundry", "played", "schoolwork", "marks"),
    "suit": ("hand", "laundry", "played", "task"),
}


class Amount(Entry):
    """Something to count."""

    of: Number = Field(description="What is counted.")
    whose: Literal["you", "them", "fighter"] = Field("you", description="Whose are counted.")
    danger: Dangers = Field([])
    colour: OnlyColour = None
    suit: OnlySuit = None

    @model_validator(mode="after")
    def _filters_fit(self) -> Self:
        for key, numbers in _FILTERS.items():
            if getattr(self, key) and self.of not in numbers:
                raise Mistake(f"`{key}` cannot narrow {self.of!r}", f"It narrows only {', '.join(numbers)}.")
        return self


class Condition(Amount):
    of: Literal[Number, Fact] = Field(description="What is counted, or what must be true.")  # type: ignore[assignment]
    at_least: int | None = Field(None, ge=1, le=40, description="The least.")
    at_most: int | None = Field(None, ge=0, le=40, description="The most.")
    rank: Literal["most", "fewest"] | None = Field(None, description="No hero of the city has more, or fewer.")

    @model_validator(mode="after")
    def _can_hold(self) -> Self:
        if self.at_most is not None and (self.at_least or 0) > self.at_most:
            raise Mistake("`at_least` is more than `at_most`, so this never holds", "Change one of them.")
        if self.of in Fact.__args__ and ((self.at_least or 1) > 1 or self.at_most):  # type: ignore[attr-defined]
            raise Mistake(f"{self.of!r} is true or false", "Leave the numbers out, or write `at_most = 0` for false.")
        if self.rank and (self.of not in get_args(HeroNumber) or self.at_least or self.at_most is not None):
            raise Mistake("`rank` compares what heroes have, in place of a number", "Count a hero's own things, alone.")
        if self.of == "task" and not self.suit:
            raise Mistake("'task' asks whether the task shows a suit", "Add a `suit`.")
        return self


class Base(Entry):
    """The keys that every step has."""

    who: Who = Field("you", description="The hero that it acts on.")
    most: Amount | None = Field(None, description="Only the heroes with the most of this.")
    fewest: Amount | None = Field(None, description="Only the heroes with the fewest of this.")
    if_: Condition | None = Field(None, alias="if", description="It happens only if this holds.")
    otherwise: bool = Field(False, description="It happens only if the last `if` failed.")
    or_: bool = Field(False, alias="or", description="It is an alternative to the step before.")
    may: bool = Field(False, description="The player may skip it, or stop early.")
    when: Trigger | None = Field(None, description="It waits for this event.")
    until: Period | None = Field(None, description="It lasts until this ends.")
    while_: Condition | None = Field(None, alias="while", description="Once it waits or lasts, it needs this to hold.")


class Counted(Entry):
    count: Count = 1
    for_each: Amount | None = Field(None, description="Multiplies the count.")


class OnDice(Base, Counted):
    danger: Dangers = Field([])
    all: bool = Field(False, description="All of them.")
    same: bool = Field(False, description="Of one kind, which the player picks.")


class Stop(OnDice):
    do: Literal["stop"]
    kept: bool = Field(False, description="Each uses up a kept die like it.")


class Reroll(OnDice):
    do: Literal["reroll"]


class Change(OnDice):
    do: Literal["change"]
    to: Dangers = Field([])

    @model_validator(mode="after")
    def _changes_something(self) -> Self:
        if len(set(self.to)) == 1 and set(self.danger) == set(self.to):
            raise Mistake("it turns a die to the side that it already shows", "Change `danger` or `to`.")
        return self


class Roll(Base, Counted):
    do: Literal["roll"]


class Lock(Base):
    do: Literal["lock", "toughen"]
    danger: Annotated[OneOrMore[Danger], Field(min_length=1, max_length=4)] = Field(
        description="The Dangers that it acts on."
    )


class Gamble(Base):
    do: Literal["gamble"]
    danger: Annotated[OneOrMore[Danger], Field(min_length=1, max_length=3)] = Field(description="The lucky sides.")


class Plain(Base):
    do: Literal[
        "keep",
        "gain-double",
        "send-double",
        "visit",
        "fight",
        "move",
        "summon",
        "complete",
        "reach",
        "cover",
        "take-back",
        "lead",
        "foresee",
    ]


class Delegate(Base):
    do: Literal["delegate"]
    who: Literal["hero", "teammate", "them", "fighter"] = Field("hero", description="Who does the steps after it.")


class Copy(Base):
    do: Literal["copy"]
    what: Literal["power", "student", "costume"] = Field(description="What is copied.")
    who: Literal["you", "hero", "teammate", "them", "fighter"] = Field("teammate", description="Whose it is.")

    @model_validator(mode="after")
    def _is_not_your_own(self) -> Self:
        if self.who == "you" and self.what != "costume":
            raise Mistake("a hero can use their own abilities without copying them", "Take `who` out.")
        return self


class Gain(Base, Counted):
    do: Literal["gain"]
    icon: Gift = Field(description="The icon.")


class Refresh(Base, Counted):
    do: Literal["refresh"]
    colour: OnlyColour = None
    suit: OnlySuit = None
    all: bool = Field(False, description="All of them.")
    this: bool = Field(False, description="The Costume that has this ability.")
    same: bool = Field(False, description="Of one colour, which the player picks.")


class Draw(Base, Counted):
    do: Literal["draw"]
    among: int | None = Field(None, ge=2, le=5, description="So many are drawn, and one of them is kept.")
    colour: OnlyColour = None


class Discard(Base, Counted):
    do: Literal["discard"]
    colour: OnlyColour = None
    suit: OnlySuit = None
    this: bool = Field(False, description="The Costume that has this ability.")
    random: Random = False
    forever: bool = Field(False, description="They leave the game.")


class Payment(Entry):
    what: Loss = Field(description="What is lost.")
    count: Count = 1
    colour: OnlyColour = None
    suit: OnlySuit = None
    random: Random = False

    @model_validator(mode="after")
    def _filters_fit(self) -> Self:
        if (self.colour or self.suit or self.random) and self.what != "costume":
            raise Mistake("only Costumes are picked by `colour`, `suit` or `random`", "Take that key out.")
        return self


class Lose(Base, Counted, Payment):
    do: Literal["lose"]
    all: bool = Field(False, description="All of them.")


class Give(Base, Counted):
    do: Literal["give", "take"]
    what: Literal["like", "mark", "costume", "schoolwork"] = Field(description="What changes hands.")
    who: Literal["teammate", "them", "fighter"] = Field("teammate", description="The other hero.")


class Schoolwork(Base, Counted):
    do: Literal["schoolwork"]


class Restore(Base, Counted):
    do: Literal["restore"]
    what: Literal["action", "cube"] = Field(description="What comes back.")


class Damage(Base, Counted):
    do: Literal["damage", "repair"]
    what: Literal["location", "classmate", "scheme", "supply"] = Field(description="Where the damage token is.")


class Reveal(Base, Counted):
    do: Literal["reveal"]
    what: Literal["trait", "crimes", "clue"] = Field(description="What is turned face up.")


class Convert(Base):
    do: Literal["convert"]
    suit: OnlySuit = None
    to: Annotated[OneOrMore[Suit], Field(max_length=4)] = Field([], description="The suits that it counts as.")


class Adjust(Base, Counted):
    do: Literal["raise", "lower"]
    what: Literal["dice", "allowance", "schoolwork", "power-cost", "student-cost"] = Field(description="The number.")


class Ban(Base):
    do: Literal["ban"]
    what: Literal["powers", "students", "teamwork", "seconds", "costumes", "spaces", "tasks"] = Field(
        description="What cannot be used."
    )
    icon: Gift | None = Field(None, description="Only the spaces with this icon.")
    this: bool = Field(False, description="Only this card’s spaces.")
    here: bool = Field(False, description="Only the spaces in this card’s neighborhood.")
    colour: OnlyColour = None
    suit: OnlySuit = None

    @model_validator(mode="after")
    def _filters_fit(self) -> Self:
        if (self.colour or self.suit) and self.what != "costumes":
            raise Mistake("only Costumes are picked by `colour` or `suit`", "Take that key out.")
        if bool(self.icon or self.this or self.here) != (self.what == "spaces"):
            raise Mistake(
                "a ban on spaces, and no other, picks them by `icon`, `this` or `here`", "Add one, or take it out."
            )
        return self


AnyStep = (
    Stop
    | Reroll
    | Change
    | Roll
    | Lock
    | Gamble
    | Plain
    | Delegate
    | Copy
    | Gain
    | Refresh
    | Draw
    | Discard
    | Lose
    | Give
    | Schoolwork
    | Restore
    | Damage
    | Reveal
    | Convert
    | Adjust
    | Ban
)
Step = Annotated[AnyStep, Field(discriminator="do")]
