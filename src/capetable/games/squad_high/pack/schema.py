"""The vocabulary of a Squad High pack, as its TOML spells it. docs/squad-high-cards.md explains each word."""

from typing import Annotated, Final, Literal, Self

from pydantic import Field, model_validator

from capetable.core.packs import Entry, Name, Number, PackFile, Source
from capetable.core.packs import Face as Face
from capetable.core.packs.schema_errors import Mistake
from capetable.games.squad_high.rules import constants

# The limit for kinds of card that the rules do not limit.
MAX_CARDS: Final = 200

Colour = Literal["yellow", "blue", "gray", "orange"]
Suit = Literal["punch", "zap", "protect", "investigate"]
Danger = Literal["bruise", "time", "location", "classmate"]
Interest = Literal["edgy", "geeky", "artsy", "trendy"]
TraitType = Literal["funny", "sad", "flirty"]
# What Help, a reward or a Student ID can give. Meetups are left out, so that one never starts inside another.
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
Second = Literal["stop-bruise", "stop-time", "stop-location", "stop-classmate", "like", "refresh", "change"]
ZeroToSix = Annotated[int, Field(ge=0, le=6)]
Spaces = Annotated[list[Icon], Field(min_length=1, max_length=2)]
ExtraCostumes = Annotated[int, Field(ge=0, le=8, description="How many more starting Costumes its hero chooses.")]
Kit = Annotated[list[Colour], Field(max_length=6, description="From format 1: one more starting Costume for each.")]
Line = Annotated[str, Field(min_length=1, max_length=200)]


class Numbers(Entry):
    health: Number = Field(description="The Bruises that KO a hero.")
    damage_tokens: Number = Field(description="The damage that loses the game.")
    new_schoolwork: Number = Field(description="The schoolwork that each hero gets each Day.")
    villain_dice: Number = Field(description="The dice on each of the villain’s tasks.")
    easy_days: Number = Field(description="The Days on which Crimes are of tier 1.")
    plays_a_task: Number = Field(description="How often one card can be played in a task.")

    @model_validator(mode="after")
    def _check_villain_dice(self) -> Self:
        if self.villain_dice.value > 6:
            raise Mistake(
                "a task rolls up to 6 dice, since Eidetic Memory may hold the other two",
                "Set `villain_dice` to 6 or less.",
            )
        return self


class DangerDie(Entry):
    faces: list[Danger] = Field(min_length=1, max_length=20, description="The die’s sides.")
    source: Source


class Grade(Entry):
    letter: Name = Field(description="The grade.")
    allowance: int = Field(ge=0, le=40, description="The Allowance at that grade.")


class Grades(Entry):
    track: list[Grade] = Field(min_length=2, max_length=12, description="The grades, best first. The last one fails.")
    source: Source


class Adjustment(Entry):
    days: int = Field(default=0, ge=-3, le=3, description="More or fewer Days.")
    likes: int = Field(default=0, ge=-3, le=3, description="More or fewer Likes to start with.")
    schoolwork: int = Field(default=0, ge=-3, le=3, description="More or less schoolwork to start with.")
    cards: int = Field(default=0, ge=-8, le=8, description="More or fewer Costumes to start with.")


class MultiverseAdjustment(Adjustment):
    players: int = Field(ge=3, le=constants.MAX_PLAYERS, description="The players in both cities together.")


class Difficulties(Entry):
    easy: Adjustment = Field(description="What easy adds to a squad’s numbers.")
    normal: Adjustment = Field(description="What normal adds to them.")
    hard: Adjustment = Field(description="What hard adds to them.")
    legendary: Adjustment = Field(
        Adjustment(cards=-2, schoolwork=1), description="What legendary adds to them, on top of what hard adds."
    )
    multiverse: list[MultiverseAdjustment] = Field(
        [], max_length=6, description="What Multiverse adds, at any difficulty."
    )
    source: Source


class Squad(Entry):
    heroes: int = Field(description="The heroes in the city.")
    days: int = Field(ge=1, le=12, description="The Days that the game lasts.")
    classes: int = Field(ge=1, le=constants.MAX_HEROES, description="The Classes each Day.")
    crimes: int = Field(ge=1, le=4, description="The Crimes each Day.")
    clues_at: list[Annotated[int, Field(ge=1, le=constants.CLASSMATES)]] = Field(
        min_length=3, max_length=3, description="The relationships that turn each Clue over."
    )
    likes: int = Field(ge=0, le=3, description="The Likes that a hero starts with.")
    starting_costumes: int = Field(0, ge=0, le=12, description="The Costumes that a hero chooses at the start.")
    costumes: int = Field(0, ge=0, le=2, description="From format 1: four more starting Costumes for each.")
    schoolwork: ZeroToSix = Field(description="The schoolwork that a hero starts with.")
    easy: Adjustment = Field(Adjustment(), description="What easy adds for this squad, on top of the usual.")
    normal: Adjustment = Field(Adjustment(), description="The same for normal.")
    hard: Adjustment = Field(Adjustment(), description="The same for hard.")
    legendary: Adjustment = Field(Adjustment(), description="The same for legendary.")
    source: Source

    @model_validator(mode="after")
    def _clues_can_be_reached(self) -> Self:
        if sorted(set(self.clues_at)) != self.clues_at or self.clues_at[-1] > self.heroes * constants.RELATIONSHIPS:
            raise ValueError("`clues_at` must be in rising order, and end at 4 per hero or less")
        return self


class City(Entry):
    name: Name = Field(description="The city’s name.")
    source: Source


class School(Face):
    """A Class, or Study Hall."""

    morning: Spaces = Field(description="The icons of its Morning spaces.")
    afternoon: Spaces = Field(description="The icons of its Afternoon spaces.")


class Location(Face):
    night: Spaces = Field(description="The icons of its Night spaces.")


class Neighborhood(Face):
    location: list[Location] = Field(min_length=1, max_length=3, description="Its Night Locations.")


class Costume(Face):
    colour: Colour = Field(description="The pile that it is drawn from.")
    symbols: list[Suit] = Field(min_length=1, max_length=3, description="Its suits. Each stops one Danger.")
    second: Second | None = Field(None, description="What it can do in place of its suits.")


class Task(Entry):
    name: Name = Field(description="The task’s name.")
    suits: list[Suit] = Field(min_length=1, max_length=4, description="The suits that stop its Dangers.")


class CrimeTask(Task):
    dice: int = Field(ge=1, le=6, description="How many Danger dice it rolls.")
    reward: list[Gift] = Field([], max_length=3, description="What finishing it gives.")


class Crime(Face):
    tier: Literal[1, 2] = Field(description="1 for the first Days, 2 for the rest.")
    time: Literal["morning", "afternoon", "night"] = Field(description="The Time of Day at which it breaks out.")
    neighborhood: Name = Field(description="The name of the neighborhood where it happens.")
    tasks: list[CrimeTask] = Field(min_length=2, max_length=2, description="Its two tasks.")


class ClassmateFace(Face):
    help: Gift | None = Field(None, description="Their own Help, if it is not the seat’s.")


class Classmate(Entry):
    interest: Interest = Field(description="The Interest of whoever sits here.")
    help: Gift = Field(description="What their Help gives.")
    face: list[ClassmateFace] = Field(
        min_length=1,
        max_length=constants.MAX_CLASSMATES_PER_SEAT,
        description="The Classmates who may sit here. Each game deals one.",
    )


class Trait(Face):
    type: TraitType = Field(description="The type of trait.")
    answers: list[Line] = Field(min_length=1, description="Ready-made Meetup answers, for a player who types none.")


class Prompt(Entry):
    trait: TraitType = Field(description="The type of trait that it asks about.")
    text: Line = Field(description="The question.")


class Meetup(Face):
    interest: Interest = Field(description="The Interest of the Classmates that it is for.")
    prompts: list[Prompt] = Field(description="Three prompts: one funny, one sad, one flirty.")

    @model_validator(mode="after")
    def _asks_each_type(self) -> Self:
        if sorted(prompt.trait for prompt in self.prompts) != sorted(constants.TRAIT_TYPES):
            raise Mistake(
                "it needs three prompts: one funny, one sad and one flirty", "Give each prompt a different `trait`."
            )
        return self


class Villain(Face):
    interests: list[Interest] = Field(
        min_length=2, max_length=2, description="The two Interests that the villain may have."
    )
    task: Task = Field(description="Its task in the final fight.")

    @model_validator(mode="after")
    def _check_interests_differ(self) -> Self:
        if self.interests[0] == self.interests[1]:
            raise Mistake("it needs two different Interests", "Change one of them.")
        return self


class Penalty(Entry):
    lose: Literal["likes", "costumes", "health"] = Field(description="What each hero loses.")
    count: int = Field(ge=1, le=6, description="How many, for every two tokens on the Scheme.")


class Scheme(Face):
    first_seat: int = Field(
        ge=0,
        lt=constants.CLASSMATES,
        description="The first of four suspects in a row, clockwise from 0 at the upper left.",
    )
    penalty: Penalty = Field(description="What each hero loses for damage on the Scheme.")
    task: Task = Field(description="Its task in the final fight.")

    def seats(self) -> list[int]:
        return [(self.first_seat + offset) % constants.CLASSMATES for offset in range(4)]


class Motive(Face):
    order: list[Name] = Field(
        description="The eight traits of one type. The suspect with the earlier one is the villain."
    )
    tasks: list[Task] = Field(min_length=2, max_length=2, description="The tasks for a third and a fourth hero.")


class Power(Face):
    abilities: dict[Ability, ZeroToSix] = Field(
        min_length=1, max_length=4, description="Each ability, with its cost in Likes."
    )
    extra_costumes: ExtraCostumes = 0
    kit: Kit = []

    @model_validator(mode="after")
    def _nothing_repeats_for_free(self) -> Self:
        if any(not cost and ability != "store-die" for ability, cost in self.abilities.items()):
            raise Mistake(
                "every ability except store-die must cost at least 1 Like, or a fight might never end",
                "Give it a cost of 1 or more.",
            )
        return self


class Student(Face):
    title: Name = Field(description="What the Student ID is called.")
    gives: Literal[Gift, "night-token"] = Field(description="What it gives.")
    # At least 2, because the icon that it gives can earn one Mark back.
    cost: int = Field(ge=2, le=6, description="Its cost in Marks.")
    extra_costumes: ExtraCostumes = 0
    kit: Kit = []


def extra_costumes(card: Power | Student) -> int:
    return card.extra_costumes + len(card.kit)


class SquadPack(PackFile):
    numbers: Numbers = Field(description="The board’s numbers.")
    danger_die: DangerDie = Field(description="The Danger die.")
    grades: Grades = Field(description="The grade track.")
    difficulty: Difficulties = Field(description="The difficulties.")
    squad: list[Squad] = Field(description="The numbers for each size of squad.")
    city: City = Field(description="The city.")
    study_hall: School = Field(description="Study Hall.")
    neighborhood: list[Neighborhood] = Field(
        min_length=constants.NEIGHBORHOODS,
        max_length=constants.NEIGHBORHOODS,
        description="The neighborhoods, clockwise from the top left.",
    )
    class_: list[School] = Field(
        alias="class", min_length=constants.MAX_HEROES, max_length=MAX_CARDS, description="The Classes."
    )
    costume: list[Costume] = Field(max_length=constants.MAX_COSTUMES, description="The Costumes.")
    crime: list[Crime] = Field(max_length=constants.MAX_CRIMES, description="The Crimes.")
    classmate: list[Classmate] = Field(
        min_length=constants.CLASSMATES,
        max_length=constants.CLASSMATES,
        description="The Classmates’ seats, clockwise from the upper left.",
    )
    trait: list[Trait] = Field(description="The traits.")
    meetup: list[Meetup] = Field(max_length=MAX_CARDS, description="The Meetups.")
    villain: list[Villain] = Field(min_length=1, max_length=MAX_CARDS, description="The Villains.")
    scheme: list[Scheme] = Field(min_length=1, max_length=MAX_CARDS, description="The Schemes.")
    motive: list[Motive] = Field(min_length=1, max_length=MAX_CARDS, description="The Motives.")
    power: list[Power] = Field(min_length=8, max_length=constants.MAX_IDENTITIES, description="The Powers.")
    student: list[Student] = Field(min_length=8, max_length=constants.MAX_IDENTITIES, description="The Student IDs.")

    def all_cards(self) -> list[tuple[str, Face]]:
        """Lists everything that has a card or a picture, with its kind."""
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
        return [(kind, card) for kind, cards in groups.items() for card in cards]
