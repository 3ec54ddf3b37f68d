"""The words that steps share: filters, counts, conditions, events and traits. See docs/smash-masters-cards.md."""

from collections.abc import Iterator
from typing import Annotated, Final, Literal, Self, TypeVar, get_args

from pydantic import BaseModel, Discriminator, Field, Tag, model_validator

from capetable.core.packs import Entry, Name, OneOrMore
from capetable.core.packs.schema_errors import Mistake

T = TypeVar("T")
# Where either a word or a table is allowed, a fault is reported only for the form that was written.
WORD_OR_TABLE: Final = Discriminator(lambda value: "table" if isinstance(value, dict | Entry) else "word")
Word = Annotated[T, Tag("word")]
Table = Annotated[T, Tag("table")]

PowerType = Literal["Mutant", "Magic", "Nature", "Gadget"]
CardKind = Literal["smash", "team-up", "super", "story"]
Count = Annotated[int, Field(ge=1, le=10)]
OneCharacter = Literal["self", "chosen", "foe", "subject"]
Reference = Literal[OneCharacter, "them"]
OnePlayer = Literal["you", "chosen", "foe", "subject", "left", "right"]
Who = Literal[OnePlayer, "rivals", "everyone", "leading", "trailing", "most-cards", "fewest-cards"]
Team = Literal[
    "all", "yours", "teammates", "rival", "chosen", "foe", "subject", "theirs", "left", "right", "leading", "trailing"
]
Duration = Literal[
    "end-of-battle", "end-of-turn", "next-turn", "end-of-next-turn", "next-story", "self-leaves", "forever"
]
Option = Literal["first", "second", "third"]

CharacterEvent = Literal[
    "joins",
    "attacks",
    "attacked",
    "counters",
    "wins",
    "loses",
    "would-be-stunned",
    "stunned",
    "would-be-defeated",
    "defeated",
    "revived",
    "uses-power",
]
PlayerEvent = Literal[
    "turn-starts",
    "turn-ends",
    "plays-smash",
    "plays-team-up",
    "plays-super",
    "plays-story",
    "plays-story-or-super",
    "draws",
    "discards",
]
# Short ways to write an event of a teammate or a rival.
ShortEvent = Literal[
    "teammate-joins",
    "teammate-attacked",
    "teammate-loses",
    "teammate-defeated",
    "rival-plays-story",
    "rival-plays-super",
    "rival-plays-story-or-super",
]
# The events that have a "foe", those that happen while a battle is undecided, and those of a card being played.
FOE_EVENTS: Final = ("attacks", "attacked", "counters", "wins", "loses")
MID_BATTLE_EVENTS: Final = ("attacks", "attacked", "counters", "plays-smash", "plays-team-up")
CARD_EVENTS: Final = ("plays-story", "plays-super", "plays-story-or-super")
HARM_EVENTS: Final = ("would-be-stunned", "stunned", "would-be-defeated", "defeated")
CANCELLABLE_EVENTS: Final = (*MID_BATTLE_EVENTS, *CARD_EVENTS, "uses-power", "would-be-stunned", "would-be-defeated")

# The traits that can hold `against` some Characters only.
BattleTrait = Literal[
    "hidden",
    "smash-proof",
    "team-up-proof",
    "guard",
    "tough",
    "deadly",
    "two-to-counter",
    "team-up-to-counter",
    "cannot-be-countered",
    "cannot-counter",
    "counters-with-stories",
    "counters-with-supers",
    "counters-team-ups",
    "counters-while-stunned",
]
CharacterTrait = Literal[
    BattleTrait,
    "story-proof",
    "super-proof",
    "power-proof",
    "counts-as-two",
    "fragile",
    "cannot-attack",
    "cannot-be-stunned",
    "cannot-be-defeated",
    "cannot-be-revived",
    "no-power",
    "counts-as-mutant",
    "counts-as-magic",
    "counts-as-nature",
    "counts-as-gadget",
]
SizeTrait = Literal["bigger-hand", "smaller-hand", "bigger-team"]
PlayerTrait = Literal[
    "no-smashes",
    "no-team-ups",
    "no-supers",
    "no-stories",
    "no-retiring",
    "no-extra-draws",
    "open-hand",
    "supers-anywhere",
    SizeTrait,
]
Trait = Literal[CharacterTrait, PlayerTrait]


class Filter(Entry):
    """The Characters on the table that meet every key."""

    team: Team = Field("all", description="Whose Characters.")
    state: Literal["active", "stunned"] | None = Field(None, description="Only the active, or only the stunned.")
    type: OneOrMore[Literal[PowerType, OneCharacter, "named"]] = Field([], description="Only of these Power Types.")
    not_type: OneOrMore[Literal[PowerType, OneCharacter, "named"]] = Field([], description="Not of these Power Types.")
    spot: Literal["left", "middle", "right", "ends", Reference] | None = Field(None, description="Only in this spot.")
    beside: Reference | None = Field(None, description="Only next to this Character.")
    except_: Reference | None = Field(None, alias="except", description="All but this Character.")
    only: Reference | None = Field(None, description="Only this Character, if it meets the other keys.")
    power: Literal["active", "passive"] | None = Field(None, description="Only with this kind of Power.")
    shield: Literal["with", "without"] | None = Field(None, description="Only with a Shield, or only without.")
    tokens: Count | None = Field(None, description="Only with at least so many tokens.")
    name: Name | None = Field(None, description="Only the Character of this name.")


Target = Annotated[Word[Reference] | Table[Filter], WORD_OR_TABLE]
PileWord = Literal["hand", "discards", "reserves", "defeated"]
Countable = Annotated[Word[Literal[PileWord, "tokens", "rivals", "roll", "affected"]] | Table[Filter], WORD_OR_TABLE]


class Some(Entry):
    some: Countable = Field(description="What to count.")
    who: Literal[OnePlayer, "theirs"] = Field("you", description="Whose hand, pile or reserves.")
    cards: OneOrMore[CardKind] = Field([], description="Only these kinds of discard.")
    at_least: Count = Field(1, description="The fewest that there must be.")
    at_most: int | None = Field(None, ge=0, le=10, description="The most that there may be.")

    @property
    def fewest(self) -> int:
        """With `at_most`, the usual `at_least` of 1 does not apply."""
        return 0 if self.at_most is not None and self.at_least == 1 else self.at_least

    @model_validator(mode="after")
    def _keys_fit(self) -> Self:
        if self.at_most is not None and self.fewest > self.at_most:
            raise Mistake("`at_least` is more than `at_most`, so it can never hold", "Change one of them.")
        if self.who != "you" and self.some not in get_args(PileWord):
            raise Mistake(
                "`who` belongs with a hand, a pile or reserves", "Take it out. A filter has `team`.", ("who",)
            )
        if self.cards and self.some != "discards":
            raise Mistake("only a discard pile can be counted by `cards`", "Take it out: hands are secret.", ("cards",))
        return self


StandingCondition = Literal["reserve", "ahead", "behind"]
Condition = Annotated[
    Word[Literal[StandingCondition, "lucky", "heads", "tails", Option, "done", "fallen", "otherwise"]] | Table[Some],
    WORD_OR_TABLE,
]


class Event(Entry):
    event: Literal[CharacterEvent, PlayerEvent] = Field(description="What happens.")
    of: Annotated[Word[Literal["self", "chosen", "them"]] | Table[Filter], WORD_OR_TABLE] | None = Field(
        None, description="The Characters that it happens to."
    )
    who: Who | None = Field(None, description="The players that it happens to.")
    cause: Literal["story", "super", "power", "battle"] | None = Field(None, description="What stuns or defeats it.")

    @property
    def on_character(self) -> bool:
        return self.event in get_args(CharacterEvent)

    @model_validator(mode="after")
    def _subject_fits(self) -> Self:
        if self.on_character and self.who:
            raise Mistake(
                f"{self.event!r} happens to a Character, not a player", "Use `of` in place of `who`.", ("who",)
            )
        if not self.on_character and self.of is not None:
            raise Mistake(
                f"{self.event!r} happens to a player, not a Character", "Use `who` in place of `of`.", ("of",)
            )
        if self.cause and self.event not in HARM_EVENTS:
            raise Mistake(f"only {', '.join(HARM_EVENTS)} have a `cause`", "Take it out.", ("cause",))
        return self


When = Annotated[Word[Literal[CharacterEvent, PlayerEvent, ShortEvent]] | Table[Event], WORD_OR_TABLE]


_YOURS: Final = Filter.model_validate({"team": "yours"})


def event_of(when: When, has_self: bool) -> Event:
    """Spells a `when` out. Left unsaid, an event is the card's own Character's, or else its player's."""
    if isinstance(when, str):
        whose, _, rest = when.partition("-")
        short = {"teammate": {"event": rest, "of": {"team": "teammates"}}, "rival": {"event": rest, "who": "rivals"}}
        when = Event.model_validate(short.get(whose, {"event": when}))
    if not when.on_character:
        return when.model_copy(update={"who": when.who or "you"})
    return when if when.of is not None else when.model_copy(update={"of": "self" if has_self else _YOURS})


def check_traits(traits: list[Trait], who: Who | None, against: Filter | None, amount: int) -> None:
    """Checks that the keys beside some traits fit them."""
    for trait in traits:
        if trait in get_args(PlayerTrait) and who is None:
            raise Mistake(f"{trait!r} is about players, so it needs `who`", "Add one, such as `who = 'rivals'`.")
        if against is not None and trait not in get_args(BattleTrait):
            raise Mistake(f"{trait!r} is not about the other fighter", "Take `against` out.", ("against",))
    if amount != 1 and not set(traits) & set(get_args(SizeTrait)):
        raise Mistake("`amount` belongs with the size of a hand or a team", "Take it out.", ("amount",))


def words_in(value: object, key: str = "") -> Iterator[tuple[str, str]]:
    """Yields each word of the vocabulary that a part of a card uses, with the key that it stands under."""
    if isinstance(value, BaseModel):
        for name, inner in value:
            yield from words_in(inner, name.rstrip("_"))
    elif isinstance(value, list):
        for inner in value:
            yield from words_in(inner, key)
    elif isinstance(value, str) and key not in ("name", "character"):
        yield key, value


def uses(value: object, *words: str) -> bool:
    return any(word in words for _, word in words_in(value))
