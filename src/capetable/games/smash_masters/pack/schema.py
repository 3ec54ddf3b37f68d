"""The vocabulary of a Smash Masters pack, as its TOML spells it. docs/cards.md explains each word."""

from typing import Annotated, Literal, Self, TypeVar

from pydantic import BeforeValidator, Field, model_validator

from capetable.core.packs import Entry, Name, Number, PackFile, Source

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

# The triggers that have another fighter to call "foe".
BATTLE_TRIGGERS = ("attacked", "teammate-attacked", "counters", "wins", "loses", "teammate-loses")


class Filter(Entry):
    """The Characters on the table that meet every key."""

    team: Literal["all", "yours", "teammates", "rival", "chosen", "foe", "leading"] = "all"
    state: Literal["active", "stunned"] | None = None
    type: OneOrMore[PowerType | Literal["chosen"]] = []
    not_type: OneOrMore[PowerType] = []
    spot: Literal["left", "middle", "right", "ends", "self", "chosen"] | None = None
    beside: Literal["self", "chosen"] | None = None
    except_: Literal["self", "chosen"] | None = Field(None, alias="except")
    power: Literal["active", "passive"] | None = None


Target = Literal["self", "chosen", "foe"] | Filter


class Some(Entry):
    some: Filter
    at_least: Count = 1


Condition = Literal["lucky", "reserve", "fallen", "otherwise"] | Some


class BaseStep(Entry):
    if_: Condition | None = Field(None, alias="if")


class AimedStep(BaseStep):
    on: Target
    pick: Literal["one", "each-team", "owners"] | None = None


class Strike(AimedStep):
    do: Literal["stun", "defeat", "knock-down", "dismiss", "revive", "flip", "shield", "unshield", "depower", "recall"]
    unless: Literal["smash"] | None = None


class Attack(AimedStep):
    do: Literal["attack"]
    by: Literal["self", "chosen"] = "self"
    with_: Literal["smash", "team-up"] = Field("smash", alias="with")
    deadly: bool = False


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
    def _random_is_blind(self) -> Self:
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
    choose: Literal["rival", "player"] | Filter | None = None
    steps: list[Step] = Field([], max_length=8)

    def mentions(self, word: str) -> bool:
        """Whether a step refers to "self", "chosen" or "foe"."""
        return any(_holds(step.model_dump(exclude={"name"}), word) for step in self.steps)

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if self.mentions("chosen") and self.choose is None:
            raise ValueError("a step says 'chosen', so the effect needs `choose`")
        if self.choose is not None and not self.mentions("chosen"):
            raise ValueError("no step uses what `choose` chose")
        if isinstance(self.choose, Filter) and _holds(self.choose.model_dump(), "chosen"):
            raise ValueError("`choose` cannot refer to 'chosen'")
        if isinstance(self.choose, str) and any(
            _holds(step.model_dump(exclude={"name": True, "who": True, "on": {"team"}}), "chosen")
            for step in self.steps
        ):
            raise ValueError("`choose` chose a player, so 'chosen' fits only `who` and `team`")
        for index, step in enumerate(self.steps):
            earlier = self.steps[:index]
            if step.if_ == "lucky" and not any(other.do == "gamble" for other in earlier):
                raise ValueError("`if = 'lucky'` needs a gamble before it")
            if step.if_ == "otherwise" and not any(other.if_ for other in earlier):
                raise ValueError("`if = 'otherwise'` needs a step with an `if` before it")
        return self


class Power(Effect):
    """Active with steps alone; passive with `when` and steps, or with `always`."""

    name: Name
    when: Trigger | None = None
    may: bool = False
    always: Trait | None = None
    on: Literal["self"] | Filter = "self"
    if_: Some | None = Field(None, alias="if")

    @model_validator(mode="after")
    def _is_one_kind(self) -> Self:
        if bool(self.always) == bool(self.steps):
            raise ValueError("a Power has either `steps` or `always`")
        if not self.always and (self.if_ or self.on != "self"):
            raise ValueError("`on` and `if` belong with `always`; give them to a step")
        if self.when and (self.always or self.choose is not None):
            raise ValueError("a Power with `when` has steps and no `choose`; use `pick` in a step")
        if self.may and not self.when:
            raise ValueError("`may` belongs with `when`")
        in_battle = self.mentions("foe") or any(step.do == "retarget" for step in self.steps)
        if in_battle and self.when not in BATTLE_TRIGGERS:
            raise ValueError("'foe' and `retarget` need a `when` that happens in a battle")
        return self


class Face(Entry):
    name: Name
    flavour: str = Field("", max_length=200)
    picture: str = Field("", pattern=r"^[a-z0-9-]*$")
    source: Source


class Character(Face):
    type: PowerType
    power: Power


class Playable(Face, Effect):
    @model_validator(mode="after")
    def _does_something(self) -> Self:
        if not self.steps:
            raise ValueError("it needs `steps`")
        if self.mentions("foe") or any(step.do == "retarget" for step in self.steps):
            raise ValueError("'foe' and `retarget` belong to a Power with `when`")
        return self


class Super(Playable):
    character: Name
    anywhere: bool = False


class Story(Playable):
    @model_validator(mode="after")
    def _has_no_self(self) -> Self:
        if self.mentions("self") or any(step.if_ == "fallen" for step in self.steps):
            raise ValueError("a Story has no Character, so 'self' and 'fallen' mean nothing")
        return self


class PresortedDeck(Entry):
    name: Name
    title: Name
    plan: str = Field("", max_length=200)
    source: Source
    characters: list[Name]
    stories: list[Name]


class Numbers(Entry):
    quiet_rounds: Number


class SmashPack(PackFile):
    numbers: Numbers
    character: list[Character]
    super: list[Super] = []
    story: list[Story] = []
    deck: list[PresortedDeck] = Field(min_length=1)


def _holds(data: object, word: str) -> bool:
    if isinstance(data, dict):
        return any(_holds(value, word) for value in data.values())
    if isinstance(data, list):
        return any(_holds(value, word) for value in data)
    return data == word
