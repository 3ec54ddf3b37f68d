"""A pack's cards and board as flat tables. The rules refer to each component by its index in a list here."""

from capetable.games.squad_high.rules.constants import NONE


class Named:
    def __init__(self, key: str, name: str) -> None:
        self.key = key
        self.name = name


class Location(Named):
    """A Class, Study Hall, a Night Location or a neighborhood's Rooftops."""

    def __init__(self, key: str, name: str, neighborhood: int, icons: list[int], spaces: int) -> None:
        super().__init__(key, name)
        self.neighborhood = neighborhood
        # A Class has four `icons`, Morning first, with NONE for a gap. Other locations have a mask of `spaces`.
        self.icons = icons
        self.spaces = spaces


class Costume(Named):
    def __init__(self, key: str, name: str, colour: int, symbols: list[int], second: int) -> None:
        super().__init__(key, name)
        self.colour = colour
        self.symbols = symbols
        self.second = second


class Task:
    def __init__(self, name: str, suits: list[int], dice: int, reward: list[int]) -> None:
        self.name = name
        self.suits = suits
        self.dice = dice
        self.reward = reward


class Crime(Named):
    """A Crime card. Its two tasks are numbered crime * 2 and crime * 2 + 1."""

    def __init__(self, key: str, name: str, tier: int, time: int, neighborhood: int) -> None:
        super().__init__(key, name)
        self.tier = tier
        self.time = time
        self.neighborhood = neighborhood


class Clue(Named):
    def __init__(self, key: str, name: str, tasks: list[int]) -> None:
        super().__init__(key, name)
        self.tasks = tasks
        # On a Villain or a Scheme: a mask of the Classmates that fit the Clue.
        self.candidates = 0
        # On a Scheme: what each hero loses for every two damage tokens on it.
        self.penalty = ""
        self.amount = 0
        # On a Motive: a type of trait, and its symbols in order.
        self.trait_type = NONE
        self.order: list[int] = []


class MeetupCard(Named):
    def __init__(self, key: str, name: str, interest: int, types: list[int], prompts: list[str]) -> None:
        super().__init__(key, name)
        self.interest = interest
        self.types = types
        self.prompts = prompts


class Power(Named):
    def __init__(self, key: str, name: str, costs: dict[str, int], extra_costumes: int, kit: list[int]) -> None:
        super().__init__(key, name)
        # The cost of each ability, in Likes.
        self.costs = costs
        # How many more Costumes its hero starts with, and the colours that the first rules dealt instead.
        self.extra_costumes = extra_costumes
        self.kit = kit


class Student(Named):
    def __init__(
        self, key: str, name: str, title: str, gives: int, cost: int, extra_costumes: int, kit: list[int]
    ) -> None:
        super().__init__(key, name)
        self.title = title
        self.gives = gives
        self.cost = cost
        self.extra_costumes = extra_costumes
        self.kit = kit


class Squad:
    """The set-up numbers for a city with a given number of heroes."""

    def __init__(
        self, days: int, classes: int, crimes: int, clues_at: list[int], likes: int, costumes: int, schoolwork: int
    ) -> None:
        self.days = days
        self.classes = classes
        self.crimes = crimes
        self.clues_at = clues_at
        self.likes = likes
        # The size of a starting hand, before what the Power and the Student ID add.
        self.costumes = costumes
        self.schoolwork = schoolwork


class Components:
    def __init__(self) -> None:
        self.health = 0
        self.damage_tokens = 0
        self.new_schoolwork = 0
        self.easy_days = 0
        self.plays_a_task = 0
        self.die: list[int] = []
        self.grades: list[str] = []
        self.allowances: list[int] = []
        # By difficulty, then by heroes - 1.
        self.squads: dict[str, list[Squad]] = {}
        # Replaces `squads` in Multiverse, for the player counts that the pack adjusts.
        self.multiverse_squads: dict[int, dict[str, list[Squad]]] = {}

        # The Classes come first, so a Class's number is also its index here.
        self.locations: list[Location] = []
        self.class_count = 0
        self.neighborhoods: list[Named] = []
        # The indices in `locations` of those that can be damaged, clockwise.
        self.night_locations: list[int] = []
        # By space. On the Classes' spaces, both are NONE until a Class is dealt.
        self.icons: list[int] = []
        self.location_of_space: list[int] = []
        # The spaces of each Time of Day, as masks.
        self.spaces_at: list[int] = []

        self.costumes: list[Costume] = []
        # Masks of Costumes.
        self.of_colour: list[int] = []
        self.with_zap = 0
        self.with_punch = 0
        self.tasks: list[Task] = []
        self.crimes: list[Crime] = []
        # By a Classmate's seat on the board.
        self.interests: list[int] = []
        self.classmates_per_seat: list[int] = []
        # By `City.classmate_card`.
        self.help_icons: list[int] = []
        self.classmates: list[Named] = []
        # type * SYMBOLS + symbol
        self.traits: list[Named] = []
        self.meetups: list[MeetupCard] = []
        self.clues: list[Clue] = []
        # The numbers of the Villains, of the Schemes and of the Motives.
        self.clue_decks: list[list[int]] = []
        self.powers: list[Power] = []
        self.students: list[Student] = []
