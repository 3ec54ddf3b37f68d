"""The vocabulary of a Squad High pack, as its TOML spells it. docs/squad-high-cards.md explains each word."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from capetable.core.packs import Entry, Name, Number, PackFile, Source
from capetable.core.packs import Face as Face
from capetable.games.squad_high.rules import box

Colour = Literal["yellow", "blue", "gray", "orange"]
Suit = Literal["punch", "zap", "protect", "investigate"]
Danger = Literal["bruise", "time", "location", "classmate"]
Interest = Literal["edgy", "geeky", "artsy", "trendy"]
TraitType = Literal["funny", "sad", "flirty"]
# What Help, a reward or a Student ID can give. A Meetup takes a space, so one never starts inside another.
Gift = Literal[
    "athletics",
    "science",
    "tools",
    "reason",
    "chat-edgy",
    "chat-geeky",
    "chat-artsy",
    "chat-trendy",
    "chat-any",
    "wild-study",
    "wild-prep",
    "heal",
    "like",
]
Icon = Literal[Gift, "meetup-edgy", "meetup-geeky", "meetup-artsy", "meetup-trendy"]
Ability = Literal[
    "extra-bruise",
    "refresh-colour",
    "store-die",
    "spend-die",
    "change-die",
    "stop-kind",
    "beam",
    "refresh-zaps",
    "take-bruise",
    "focus",
    "dash",
    "refresh-two",
    "double-punch",
    "convert-punch",
    "gain-double",
    "place-double",
]
Few = Annotated[int, Field(ge=0, le=6)]
Spaces = Annotated[list[Icon], Field(min_length=1, max_length=2)]
Kit = Annotated[list[Colour], Field(max_length=6, description="The colours of further Costumes to start with.")]
Line = Annotated[str, Field(min_length=1, max_length=200)]


class Numbers(Entry):
    health: Number
    damage_tokens: Number
    new_schoolwork: Number
    villain_dice: Number
    easy_days: Number
    plays_a_task: Number

    @model_validator(mode="after")
    def _fit_the_box(self) -> Self:
        if self.villain_dice.value > 6:
            raise ValueError("a task rolls up to 6 dice, since Eidetic Memory may hold the other two")
        return self


class DangerDie(Entry):
    faces: list[Danger] = Field(min_length=1, max_length=20)
    source: Source


class Grade(Entry):
    letter: Name
    allowance: int = Field(ge=0, le=40)


class Grades(Entry):
    track: list[Grade] = Field(min_length=2, max_length=12)
    source: Source


class Adjustment(Entry):
    days: int = Field(0, ge=-3, le=3)
    likes: int = Field(0, ge=-3, le=3)
    schoolwork: int = Field(0, ge=-3, le=3)
    cards: int = Field(0, ge=-8, le=8, description="More or fewer Costumes to start with, of random colours.")


class Difficulties(Entry):
    easy: Adjustment
    normal: Adjustment
    hard: Adjustment
    multiverse: Adjustment = Field(Adjustment(), description="What Multiverse adds, at any difficulty.")
    source: Source


class Squad(Entry):
    heroes: int
    days: int = Field(ge=1, le=12)
    classes: int = Field(ge=1, le=box.MAX_HEROES)
    crimes: int = Field(ge=1, le=4)
    clues_at: list[Annotated[int, Field(ge=1, le=box.CLASSMATES)]] = Field(min_length=3, max_length=3)
    likes: int = Field(ge=0, le=3)
    costumes: int = Field(ge=0, le=2)
    schoolwork: Few
    easy: Adjustment = Field(Adjustment(), description="What easy adds for this squad, on top of `difficulty`.")
    normal: Adjustment = Field(Adjustment(), description="The same for normal.")
    hard: Adjustment = Field(Adjustment(), description="The same for hard.")
    source: Source

    @model_validator(mode="after")
    def _clues_can_be_reached(self) -> Self:
        if sorted(set(self.clues_at)) != self.clues_at or self.clues_at[-1] > self.heroes * box.RELATIONSHIPS:
            raise ValueError("`clues_at` must rise, and no higher than the heroes' relationship tokens")
        return self


class City(Entry):
    name: Name
    source: Source


class School(Face):
    """A Class, or Study Hall."""

    morning: Spaces
    afternoon: Spaces


class Location(Face):
    night: Spaces


class Neighborhood(Face):
    location: list[Location] = Field(min_length=1, max_length=3)


class Costume(Face):
    colour: Colour
    symbols: list[Suit] = Field(min_length=1, max_length=3)
    second: (
        Literal["stop-bruise", "stop-time", "stop-location", "stop-classmate", "like", "refresh", "change"] | None
    ) = None


class Task(Entry):
    name: Name
    suits: list[Suit] = Field(min_length=1, max_length=4)


class CrimeTask(Task):
    dice: int = Field(ge=1, le=6)
    reward: list[Gift] = Field([], max_length=3)


class Crime(Face):
    tier: Literal[1, 2]
    time: Literal["morning", "afternoon", "night"]
    neighborhood: Name
    tasks: list[CrimeTask] = Field(min_length=2, max_length=2)


class ClassmateFace(Face):
    help: Gift | None = None


class Classmate(Entry):
    interest: Interest
    help: Gift
    face: list[ClassmateFace] = Field(min_length=1, max_length=box.MAX_FACES)


class Trait(Face):
    type: TraitType
    answers: list[Line] = Field(min_length=1)


class Prompt(Entry):
    trait: TraitType
    text: Line


class Meetup(Face):
    interest: Interest
    prompts: list[Prompt]

    @model_validator(mode="after")
    def _asks_each_type(self) -> Self:
        if sorted(prompt.trait for prompt in self.prompts) != sorted(box.TRAIT_TYPES):
            raise ValueError("it needs three prompts: one funny, one sad and one flirty")
        return self


class Villain(Face):
    interests: list[Interest] = Field(min_length=2, max_length=2)
    task: Task

    @model_validator(mode="after")
    def _leaves_four_suspects(self) -> Self:
        if self.interests[0] == self.interests[1]:
            raise ValueError("it needs two different Interests")
        return self


class Penalty(Entry):
    lose: Literal["likes", "costumes", "health"]
    count: int = Field(ge=1, le=6)


class Scheme(Face):
    first_seat: int = Field(ge=0, lt=box.CLASSMATES)
    penalty: Penalty
    task: Task


class Motive(Face):
    order: list[Name]
    tasks: list[Task] = Field(min_length=2, max_length=2)


class Power(Face):
    abilities: dict[Ability, Few] = Field(min_length=1, max_length=4)
    kit: Kit = []

    @model_validator(mode="after")
    def _nothing_repeats_for_free(self) -> Self:
        if any(not cost and ability != "store-die" for ability, cost in self.abilities.items()):
            raise ValueError("every ability but store-die costs a Like at least, or a fight might never end")
        return self


class Student(Face):
    title: Name
    gives: Literal[Gift, "night-token"]
    # A gift can earn one Mark back.
    cost: int = Field(ge=2, le=6)
    kit: Kit = []


class SquadPack(PackFile):
    numbers: Numbers
    danger_die: DangerDie
    grades: Grades
    difficulty: Difficulties
    squad: list[Squad]
    city: City
    study_hall: School
    neighborhood: list[Neighborhood] = Field(min_length=box.NEIGHBORHOODS, max_length=box.NEIGHBORHOODS)
    class_: list[School] = Field(alias="class", min_length=box.MAX_HEROES)
    costume: list[Costume] = Field(max_length=box.MAX_COSTUMES)
    crime: list[Crime] = Field(max_length=box.MAX_CRIMES)
    classmate: list[Classmate] = Field(min_length=box.CLASSMATES, max_length=box.CLASSMATES)
    trait: list[Trait]
    meetup: list[Meetup]
    villain: list[Villain] = Field(min_length=1)
    scheme: list[Scheme] = Field(min_length=1)
    motive: list[Motive] = Field(min_length=1)
    power: list[Power] = Field(min_length=8, max_length=box.MAX_IDENTITIES)
    student: list[Student] = Field(min_length=8, max_length=box.MAX_IDENTITIES)

    def faces(self) -> list[tuple[str, Face]]:
        """Everything that has a card or a picture, with its kind."""
        groups: dict[str, list[Face]] = {
            "class": [*self.class_],
            "study-hall": [self.study_hall],
            "neighborhood": [*self.neighborhood],
            "location": [location for each in self.neighborhood for location in each.location],
            "costume": [*self.costume],
            "crime": [*self.crime],
            "classmate": [face for each in self.classmate for face in each.face],
            "trait": [*self.trait],
            "meetup": [*self.meetup],
            "villain": [*self.villain],
            "scheme": [*self.scheme],
            "motive": [*self.motive],
            "power": [*self.power],
            "student": [*self.student],
        }
        return [(kind, face) for kind, faces in groups.items() for face in faces]
