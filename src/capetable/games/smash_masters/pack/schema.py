"""The vocabulary of a Smash Masters pack, as its TOML spells it. docs/smash-masters-cards.md explains each word."""

from typing import Annotated, Final, Literal, Self, TypeVar

from pydantic import BeforeValidator, Discriminator, Field, Tag, model_validator

from capetable.core.packs import Entry, Face, Name, Number, PackFile, Source

MAX_CARDS: Final = 200
MAX_DECKS: Final = 40
MAX_STEPS: Final = 8

T = TypeVar("T")
OneOrMore = Annotated[list[T], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)]

PowerType = Literal["Mutant", "Magic", "Nature", "Gadget"]
CardKind = Literal["smash", "team-up", "super", "story"]
Who = Literal["you", "rivals", "everyone", "chosen", "foe"]
Trigger = Literal[
    "joins",
    "attacked",
    "teammate-attacked",
    "counters",
    "wins",
    "loses",
    "teammate-loses",
    "defeated",
    "teammate-defeated",
    "rival-plays-story",
]
Trait = Literal["story-proof", "hidden", "tough", "deadly", "counts-as-two", "counters-with-stories"]
Count = Annotated[int, Field(ge=1, le=10)]

# The triggers that go off while a battle is undecided, and all that have another fighter to call "foe".
MID_BATTLE_TRIGGERS = ("attacked", "teammate-attacked", "counters")
BATTLE_TRIGGERS = (*MID_BATTLE_TRIGGERS, "wins", "loses", "teammate-loses")

# Where a word or a table will do, a fault is reported against the one that was written, not against both.
_WORD_OR_TABLE = Discriminator(lambda value: "table" if isinstance(value, dict | Entry) else "word")
Word = Annotated[T, Tag("word")]
Table = Annotated[T, Tag("table")]


class Filter(Entry):
    """The Characters on the table that meet every key."""

    team: Literal["all", "yours", "teammates", "rival", "chosen", "foe", "leading"] = "all"
    state: Literal["active", "stunned"] | None = None
    type: OneOrMore[Literal[PowerType, "chosen"]] = []
    not_type: OneOrMore[PowerType] = []
    spot: Literal["left", "middle", "right", "ends", "self", "chosen"] | None = None
    beside: Literal["self", "chosen"] | None = None
    except_: Literal["self", "chosen"] | None = Field(None, alias="except")
    power: Literal["active", "passive"] | None = None


Target = Annotated[Word[Literal["self", "chosen", "foe"]] | Table[Filter], _WORD_OR_TABLE]


class Some(Entry):
    some: Filter
    at_least: Count = 1


Condition = Annotated[Word[Literal["lucky", "reserve", "fallen", "otherwise"]] | Table[Some], _WORD_OR_TABLE]


class BaseStep(Entry):
    if_: Condition | None = Field(None, alias="if")


class AimedStep(BaseStep):
    on: Target
    pick: Literal["one", "each-team", "owners"] | None = None

    @model_validator(mode="after")
    def _picks_among_many(self) -> Self:
        if self.pick and isinstance(self.on, str):
            raise ValueError(f"{self.on!r} is one Character, so there is nothing to `pick`")
        return self


class Strike(AimedStep):
    do: Literal["stun", "defeat", "knock-down", "dismiss", "revive", "flip", "shield", "unshield", "depower", "recall"]
    unless: Literal["smash"] | None = None


class Attack(AimedStep):
    do: Literal["attack"]
    by: Literal["self", "chosen"] = "self"
    with_: Literal["smash", "team-up"] = Field("smash", alias="with")
    deadly: bool = False

    @model_validator(mode="after")
    def _attacks_a_rival(self) -> Self:
        if _is_own(self.on):
            raise ValueError("an attack is `on` a rival, never on your own team")
        return self


class Retarget(AimedStep):
    do: Literal["retarget"]


class Mimic(AimedStep):
    do: Literal["mimic"]


class PlayerStep(BaseStep):
    who: Who = "you"


class Draw(PlayerStep):
    do: Literal["draw"]
    count: Count = 1
    for_each: Filter | None = None


class Take(PlayerStep):
    do: Literal["salvage", "search"]
    cards: OneOrMore[CardKind] = []
    count: Count = 1


class Discard(PlayerStep):
    do: Literal["discard"]
    cards: OneOrMore[CardKind] = []
    count: Count = 1
    how: Literal["choice", "random", "all"] = "choice"

    @model_validator(mode="after")
    def _keys_fit_how(self) -> Self:
        if self.how == "all" and "count" in self.model_fields_set:
            raise ValueError("`how = 'all'` takes every card that fits, so it has no `count`")
        if self.how == "random" and self.cards:
            raise ValueError("a random discard takes any card, so it has no `cards`")
        return self


class Summon(PlayerStep):
    do: Literal["summon"]
    name: Name | None = None


class BringBack(PlayerStep):
    do: Literal["bring-back"]
    which: Literal["latest", "self"] = "latest"


class Replay(PlayerStep):
    do: Literal["replay"]
    who: Literal["you", "chosen"] = "you"
    cards: Annotated[OneOrMore[Literal["story", "super"]], Field(min_length=1)]


class Order(PlayerStep):
    do: Literal["reveal", "skip-turn"]


class Solo(BaseStep):
    do: Literal["gamble", "another-turn"]


Step = Annotated[
    Strike | Attack | Retarget | Mimic | Draw | Take | Discard | Summon | BringBack | Replay | Order | Solo,
    Field(discriminator="do"),
]


class Effect(Entry):
    choose: Annotated[Word[Literal["rival", "player"]] | Table[Filter], _WORD_OR_TABLE] | None = None
    steps: list[Step] = Field([], max_length=8)

    def mentions(self, word: str, but_for: tuple[str, ...] = ()) -> bool:
        """Whether any part of the effect refers to "self", "chosen" or the like, other than by the keys `but_for`."""
        return _holds(self.model_dump(include={"choose", "steps", "on", "if_"}), word, ("name", *but_for))

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if isinstance(self.choose, Filter) and _holds(self.choose.model_dump(), "chosen"):
            raise ValueError("`choose` cannot refer to 'chosen'")
        if self.mentions("chosen") and self.choose is None:
            raise ValueError("it says 'chosen', so the effect needs `choose`")
        if self.choose is not None and not self.mentions("chosen"):
            raise ValueError("no step uses what `choose` chose")
        if isinstance(self.choose, str) and self.mentions("chosen", but_for=("who", "team")):
            raise ValueError("`choose` chose a player, so 'chosen' fits only `who` and `team`")
        for index, step in enumerate(self.steps):
            earlier = self.steps[:index]
            if step.if_ == "lucky" and not any(other.do == "gamble" for other in earlier):
                raise ValueError("`if = 'lucky'` needs a gamble before it")
            if step.if_ == "otherwise" and not (earlier and earlier[-1].if_):
                raise ValueError("`if = 'otherwise'` needs a step with an `if` just before it")
            if isinstance(step, Attack) and step.by == "chosen" and not _is_own(self.choose):
                raise ValueError("`by = 'chosen'` needs `choose` to choose on your own team")
        return self


class Power(Effect):
    """Active with steps alone; passive with `when` and steps, or with `always`."""

    name: Name
    when: Trigger | None = None
    may: bool = False
    always: Trait | None = None
    on: Annotated[Word[Literal["self"]] | Table[Filter], _WORD_OR_TABLE] = "self"
    if_: Some | None = Field(None, alias="if")

    @model_validator(mode="after")
    def _is_one_kind(self) -> Self:
        if bool(self.always) == bool(self.steps):
            raise ValueError("a Power has either `steps` or `always`")
        if not self.always and (self.if_ or self.on != "self"):
            raise ValueError("`on` and `if` belong with `always`; give them to a step")
        if self.always and self.choose is not None:
            raise ValueError("a Power with `always` has no `choose`")
        if self.when and (self.always or self.choose is not None):
            raise ValueError("a Power with `when` has steps and no `choose`; use `pick` in a step")
        if self.may and not self.when:
            raise ValueError("`may` belongs with `when`")
        if self.mentions("foe") and self.when not in BATTLE_TRIGGERS:
            raise ValueError(f"'foe' needs a `when` that happens in a battle: {', '.join(BATTLE_TRIGGERS)}")
        if self.mentions("retarget") and self.when not in MID_BATTLE_TRIGGERS:
            raise ValueError(f"`retarget` needs a `when` in the middle of a battle: {', '.join(MID_BATTLE_TRIGGERS)}")
        return self


class Character(Face):
    type: PowerType
    power: Power


class Playable(Face, Effect):
    @model_validator(mode="after")
    def _does_something(self) -> Self:
        if not self.steps:
            raise ValueError("it needs `steps`")
        if self.mentions("foe") or self.mentions("retarget"):
            raise ValueError("'foe' and `retarget` belong to a Power with `when`")
        return self


class Super(Playable):
    character: Name
    anywhere: bool = False


class Story(Playable):
    @model_validator(mode="after")
    def _has_no_self(self) -> Self:
        for word in ("self", "teammates", "fallen"):
            if self.mentions(word):
                hint = " (an attack is `by` 'self' unless it says 'chosen')" * self.mentions("attack")
                raise ValueError(f"a Story has no Character, so {word!r} means nothing{hint}")
        return self


class PresortedDeck(Entry):
    name: Name
    title: Name
    plan: str = Field("", max_length=200)
    source: Source
    characters: list[Name]
    stories: list[Name]
    supers: list[Name] | None = None
    smash: int | None = None
    team_up: int | None = None


class Numbers(Entry):
    quiet_rounds: Number


class SmashPack(PackFile):
    numbers: Numbers
    character: list[Character]
    super: list[Super] = []
    story: list[Story] = []
    deck: list[PresortedDeck] = Field(min_length=1)


def _is_own(target: object) -> bool:
    return target == "self" or (isinstance(target, Filter) and target.team in ("yours", "teammates"))


def _holds(data: object, word: str, but_for: tuple[str, ...] = ()) -> bool:
    if isinstance(data, dict):
        return any(_holds(value, word, but_for) for key, value in data.items() if key not in but_for)
    if isinstance(data, list):
        return any(_holds(value, word, but_for) for value in data)
    return data == word
