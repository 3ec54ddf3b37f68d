"""The vocabulary of a Smash Masters pack, as its TOML spells it. docs/smash-masters-cards.md explains each word."""

from typing import Annotated, Final, Literal, Self, TypeVar

from pydantic import BeforeValidator, Discriminator, Field, Tag, model_validator

from capetable.core.packs import Entry, Face, Name, Number, PackFile, Source, StableId
from capetable.core.packs.schema_errors import Mistake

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
    "teammate-joins",
    "attacked",
    "teammate-attacked",
    "counters",
    "wins",
    "loses",
    "teammate-loses",
    "defeated",
    "teammate-defeated",
    "rival-plays-story",
    "rival-plays-super",
]
Trait = Literal["story-proof", "hidden", "tough", "deadly", "counts-as-two", "counters-with-stories"]
Count = Annotated[int, Field(ge=1, le=10)]

# The triggers that happen while a battle is undecided, and all the triggers in which there is a "foe".
MID_BATTLE_TRIGGERS = ("attacked", "teammate-attacked", "counters")
BATTLE_TRIGGERS = (*MID_BATTLE_TRIGGERS, "wins", "loses", "teammate-loses")

# Where either a word or a table is allowed, a fault is reported only for the form that was written.
_WORD_OR_TABLE = Discriminator(lambda value: "table" if isinstance(value, dict | Entry) else "word")
Word = Annotated[T, Tag("word")]
Table = Annotated[T, Tag("table")]


class Filter(Entry):
    """The Characters on the table that meet every key."""

    team: Literal["all", "yours", "teammates", "rival", "chosen", "foe", "leading", "trailing"] = Field(
        "all", description="Whose Characters."
    )
    state: Literal["active", "stunned"] | None = Field(None, description="Only the active, or only the stunned.")
    type: OneOrMore[Literal[PowerType, "chosen"]] = Field([], description="Only of these Power Types.")
    not_type: OneOrMore[PowerType] = Field([], description="Not of these Power Types.")
    spot: Literal["left", "middle", "right", "ends", "self", "chosen"] | None = Field(
        None, description="Only in this spot."
    )
    beside: Literal["self", "chosen"] | None = Field(None, description="Only next to this Character.")
    except_: Literal["self", "chosen"] | None = Field(None, alias="except", description="All but this Character.")
    power: Literal["active", "passive"] | None = Field(None, description="Only with this kind of Power.")
    shield: Literal["with", "without"] | None = Field(None, description="Only with a Shield, or only without.")


Target = Annotated[Word[Literal["self", "chosen", "foe"]] | Table[Filter], _WORD_OR_TABLE]


class Some(Entry):
    some: Filter = Field(description="The Characters to count.")
    at_least: Count = Field(1, description="The fewest that there must be.")
    at_most: int | None = Field(None, ge=0, le=10, description="The most that there may be.")

    @model_validator(mode="after")
    def _has_one_bound(self) -> Self:
        if self.at_most is not None and self.at_least > 1:
            raise Mistake("it has both `at_least` and `at_most`", "Keep one of them.")
        return self


Condition = Annotated[Word[Literal["lucky", "reserve", "fallen", "otherwise"]] | Table[Some], _WORD_OR_TABLE]


class BaseStep(Entry):
    if_: Condition | None = Field(None, alias="if", description="The step happens only if this holds.")


class AimedStep(BaseStep):
    on: Target = Field(description="The Characters that it acts on.")
    pick: Literal["one", "each-team", "owners"] | None = Field(
        None, description="Narrows them to one, or to one on each team."
    )

    @model_validator(mode="after")
    def _picks_among_many(self) -> Self:
        if self.pick and isinstance(self.on, str):
            raise Mistake(f"{self.on!r} is one Character, so there is nothing to `pick`", "Take `pick` out.")
        return self


class Strike(AimedStep):
    do: Literal["stun", "defeat", "knock-down", "dismiss", "revive", "flip", "shield", "unshield", "depower", "recall"]
    unless: Literal["smash"] | None = Field(None, description="Its player may play a Smash to save it.")


class Attack(AimedStep):
    do: Literal["attack"]
    by: Literal["self", "chosen"] = Field("self", description="Who attacks.")
    with_: Literal["smash", "team-up"] = Field(
        "smash", alias="with", description="The card that the free attack counts as."
    )
    deadly: bool = Field(False, description="The loser is defeated, not stunned.")

    @model_validator(mode="after")
    def _attacks_a_rival(self) -> Self:
        if _is_own(self.on):
            raise Mistake("an attack is `on` a rival, never on your own team", "Write `on = { team = 'rival' }`.")
        return self


class Retarget(AimedStep):
    do: Literal["retarget"]


class Mimic(AimedStep):
    do: Literal["mimic"]

    @model_validator(mode="after")
    def _copies_one_power(self) -> Self:
        if isinstance(self.on, Filter) and self.pick != "one":
            raise Mistake("a mimic copies the Power of one Character", "Add `pick = 'one'`.")
        return self


class PlayerStep(BaseStep):
    who: Who = Field("you", description="The players that it acts on.")


class Draw(PlayerStep):
    do: Literal["draw"]
    count: Count = Field(1, description="How many cards.")
    for_each: Filter | None = Field(None, description="So many for each of these Characters.")


class Mill(PlayerStep):
    do: Literal["mill"]
    count: Count = Field(1, description="How many cards.")


class Take(PlayerStep):
    do: Literal["salvage", "search"]
    cards: OneOrMore[CardKind] = Field([], description="Only cards of these kinds.")
    count: Count = Field(1, description="How many cards.")


class Discard(PlayerStep):
    do: Literal["discard"]
    cards: OneOrMore[CardKind] = Field([], description="Only cards of these kinds.")
    count: Count = Field(1, description="How many cards.")
    how: Literal["choice", "random", "all"] = Field("choice", description="How the cards are picked.")

    @model_validator(mode="after")
    def _keys_fit_how(self) -> Self:
        if self.how == "all" and "count" in self.model_fields_set:
            raise Mistake("`how = 'all'` takes every card that fits, so it has no `count`", "Take `count` out.")
        if self.how == "random" and self.cards:
            raise Mistake("a random discard takes any card, so it has no `cards`", "Take `cards` out.")
        return self


class Summon(PlayerStep):
    do: Literal["summon"]
    name: Name | None = Field(None, description="A Character’s name; without one, the top reserve.")


class BringBack(PlayerStep):
    do: Literal["bring-back"]
    which: Literal["latest", "self"] = Field(
        "latest", description="The latest to be defeated, or this card’s Character."
    )


class Replay(PlayerStep):
    do: Literal["replay"]
    who: Literal["you", "chosen"] = Field("you", description="Whose discard pile.")
    cards: Annotated[OneOrMore[Literal["story", "super"]], Field(min_length=1)] = Field(
        description="The kinds of card to copy."
    )


class Order(PlayerStep):
    do: Literal["reveal", "skip-turn"]


class Solo(BaseStep):
    do: Literal["gamble", "another-turn"]


Step = Annotated[
    Strike | Attack | Retarget | Mimic | Draw | Mill | Take | Discard | Summon | BringBack | Replay | Order | Solo,
    Field(discriminator="do"),
]


class Effect(Entry):
    choose: Annotated[Word[Literal["rival", "player"]] | Table[Filter], _WORD_OR_TABLE] | None = Field(
        None, description="What its player chooses as it is played."
    )
    steps: list[Step] = Field([], max_length=MAX_STEPS, description="What happens, in order.")

    def mentions(self, word: str, except_keys: tuple[str, ...] = ()) -> bool:
        """Checks whether the effect uses a word such as "self" or "chosen", under any key not in `except_keys`."""
        return _contains(self.model_dump(include={"choose", "steps", "on", "if_"}), word, ("name", *except_keys))

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        if isinstance(self.choose, Filter) and _contains(self.choose.model_dump(), "chosen"):
            raise Mistake("`choose` cannot refer to 'chosen'", "Take 'chosen' out of its filter.")
        if self.mentions("chosen") and self.choose is None:
            raise Mistake(
                "it says 'chosen', so the effect needs `choose`", "Add one, such as `choose = { team = 'rival' }`."
            )
        if self.choose is not None and not self.mentions("chosen"):
            raise Mistake("no step uses what `choose` chose", "Give a step `on = 'chosen'`, or take `choose` out.")
        if isinstance(self.choose, str) and self.mentions("chosen", except_keys=("who", "team")):
            raise Mistake(
                "`choose` chose a player, so 'chosen' fits only `who` and `team`",
                "To choose a Character, give `choose` a filter.",
            )
        if sum(isinstance(step, Mimic | Replay) for step in self.steps) > 1:
            raise Mistake("an effect copies at most once", "Keep one `mimic` or `replay`.")
        for index, step in enumerate(self.steps):
            earlier = self.steps[:index]
            if step.if_ == "lucky" and not any(other.do == "gamble" for other in earlier):
                raise Mistake("`if = 'lucky'` needs a gamble before it", "Put a step with `do = 'gamble'` first.")
            if step.if_ == "otherwise" and not (earlier and earlier[-1].if_):
                raise Mistake(
                    "`if = 'otherwise'` needs a step with an `if` just before it", "Give the step before it an `if`."
                )
            if isinstance(step, Attack) and step.by == "chosen" and not _is_own(self.choose):
                raise Mistake(
                    "`by = 'chosen'` needs `choose` to choose on your own team", "Write `choose = { team = 'yours' }`."
                )
        return self


class Power(Effect):
    """A Power is active if it has only steps. It is passive if it has `when` and steps, or `always`."""

    name: Name = Field(description="The Power’s name.")
    when: Trigger | None = Field(
        None, description="What sets it off. Without this or `always`, it is used as a turn’s action."
    )
    may: bool = Field(False, description="Its player may decline it.")
    always: Trait | None = Field(None, description="A trait that it gives all the time, in place of steps.")
    on: Annotated[Word[Literal["self"]] | Table[Filter], _WORD_OR_TABLE] = Field(
        "self", description="Who has the trait."
    )
    if_: Some | None = Field(None, alias="if", description="The trait holds only while this does.")

    @model_validator(mode="after")
    def _is_one_kind(self) -> Self:
        if bool(self.always) == bool(self.steps):
            raise Mistake("a Power has either `steps` or `always`", "Give it one of the two.")
        if not self.always and (self.if_ or self.on != "self"):
            raise Mistake("`on` and `if` belong with `always`", "Give them to a step.")
        if self.always and self.choose is not None:
            raise Mistake("a Power with `always` has no `choose`", "Say whom it covers with `on`.")
        if self.when and (self.always or self.choose is not None):
            raise Mistake("a Power with `when` has steps and no `choose`", "Use `pick` in a step.")
        if self.may and not self.when:
            raise Mistake("`may` belongs with `when`", "Take `may` out, or add a `when`.")
        if self.mentions("foe") and self.when not in BATTLE_TRIGGERS:
            raise Mistake(
                f"'foe' needs a `when` that happens in a battle: {', '.join(BATTLE_TRIGGERS)}",
                "Give it one of those, or use a filter.",
            )
        if self.mentions("retarget") and self.when not in MID_BATTLE_TRIGGERS:
            raise Mistake(
                f"`retarget` needs a `when` in the middle of a battle: {', '.join(MID_BATTLE_TRIGGERS)}",
                "Give it one of those.",
            )
        return self


class Character(Face):
    type: PowerType = Field(description="Its Power Type.")
    power: Power = Field(description="Its Power.")


class Playable(Face, Effect):
    @model_validator(mode="after")
    def _does_something(self) -> Self:
        if not self.steps:
            raise Mistake("it needs `steps`", "Add some, such as `steps = [{ do = 'draw' }]`.")
        if self.mentions("foe") or self.mentions("retarget"):
            raise Mistake("'foe' and `retarget` belong to a Power with `when`", "Use `choose` and 'chosen'.")
        return self


class Super(Playable):
    character: Name = Field(description="The Character whose Super it is.")
    anywhere: bool = Field(False, description="It can be played without that Character on the table.")


class Story(Playable):
    @model_validator(mode="after")
    def _has_no_self(self) -> Self:
        for word in ("self", "teammates", "fallen"):
            if self.mentions(word):
                hint = " (an attack is `by` 'self' unless it says 'chosen')" * self.mentions("attack")
                raise Mistake(
                    f"a Story has no Character, so {word!r} means nothing{hint}",
                    "Use `choose` and 'chosen', or the team 'yours'.",
                )
        return self


class PresortedDeck(Entry):
    name: Name = Field(description="A letter or a short name, to choose it by.")
    id: StableId
    title: Name = Field(description="What the deck is called.")
    plan: str = Field("", max_length=200, description="How to play it, in a line.")
    source: Source
    characters: list[Name] = Field(max_length=40, description="Its six Characters.")
    stories: list[Name] = Field(max_length=40, description="Its Stories: usually nine.")
    supers: list[Name] | None = Field(
        None, max_length=40, description="Its Supers; if left out, those of its Characters."
    )
    smash: int | None = Field(None, description="How many Smash cards; if left out, 20.")
    team_up: int | None = Field(None, description="How many Team-Up cards; if left out, 5.")


class Numbers(Entry):
    quiet_rounds: Number = Field(description="A game is drawn after so many rounds with no defeat.")


class SmashPack(PackFile):
    numbers: Numbers = Field(description="The game’s numbers.")
    character: list[Character] = Field(max_length=MAX_CARDS, description="The Characters.")
    super: list[Super] = Field([], max_length=MAX_CARDS, description="The Supers.")
    story: list[Story] = Field([], max_length=MAX_CARDS, description="The Stories.")
    deck: list[PresortedDeck] = Field(min_length=1, max_length=MAX_DECKS, description="The presorted decks.")


def _is_own(target: object) -> bool:
    return target == "self" or (isinstance(target, Filter) and target.team in ("yours", "teammates"))


def _contains(data: object, word: str, except_keys: tuple[str, ...] = ()) -> bool:
    if isinstance(data, dict):
        return any(_contains(value, word, except_keys) for key, value in data.items() if key not in except_keys)
    if isinstance(data, list):
        return any(_contains(value, word, except_keys) for value in data)
    return data == word
