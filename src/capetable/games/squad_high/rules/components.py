"""The game's components as flat tables. Each is identified by its index in one of these lists."""

from typing import Final

NONE: Final = -1
MAX_PLAYERS: Final = 8
MAX_HEROES: Final = 4

# A colour of Costume, a suit and a skill share a number.
COLOURS: Final = ["yellow", "blue", "gray", "orange"]
SUITS: Final = ["punch", "zap", "protect", "investigate"]
PUNCH: Final = 0
ZAP: Final = 1
PROTECT: Final = 2
INVESTIGATE: Final = 3

DANGERS: Final = ["bruise", "time", "location", "classmate"]
BRUISE: Final = 0
TIME: Final = 1
LOCATION: Final = 2
CLASSMATE: Final = 3
# A Costume's second symbol. The first four stop the Danger of the same number.
SECONDS: Final = ["stop-bruise", "stop-time", "stop-location", "stop-classmate", "like", "refresh", "change"]
GAIN_LIKE: Final = 4
REFRESH_ONE: Final = 5
CHANGE_DIE: Final = 6

TIMES: Final = ["morning", "afternoon", "night"]
NIGHT: Final = 2
NEIGHBORHOODS: Final = 4
CLASSMATES: Final = 8
INTERESTS: Final = ["edgy", "geeky", "artsy", "trendy"]
TRAIT_TYPES: Final = ["funny", "sad", "flirty"]
SYMBOLS: Final = 8
# A trait token's place in a city is classmate * 3 + type; across cities, city * TRAITS more.
TRAITS: Final = CLASSMATES * 3

ICONS: Final = [
    *["athletics", "science", "tools", "reason"],
    *[f"chat-{interest}" for interest in INTERESTS],
    *[f"meetup-{interest}" for interest in INTERESTS],
    *["chat-any", "wild-study", "wild-prep", "heal", "like", "patrol", "refresh", "mark", "night-token"],
]
CHAT: Final = 4
MEETUP: Final = 8
CHAT_ANY: Final = 12
WILD_STUDY: Final = 13
WILD_PREP: Final = 14
HEAL: Final = 15
LIKE: Final = 16
PATROL: Final = 17
REFRESH: Final = 18
MARK: Final = 19
NIGHT_TOKEN: Final = 20

ABILITIES: Final = [
    *["extra-bruise", "refresh-colour", "store-die", "spend-die", "change-die", "stop-kind", "beam", "refresh-zaps"],
    *["take-bruise", "focus", "dash", "refresh-two", "double-punch", "convert-punch", "gain-double", "place-double"],
]

# The limits that the components set.
LIKES: Final = 24
SCHOOLWORK_A_COLOUR: Final = 8
RELATIONSHIPS: Final = 4
CUBES: Final = 6
STORED_DICE: Final = 2
RIFTS: Final = 3

# Spaces: four on each Class in the school, a Patrol in each neighborhood, a finished city's other four actions,
# and then Study Hall and the Night Locations.
CLASS_SPACES: Final = 4
FIRST_PATROL: Final = MAX_HEROES * CLASS_SPACES
FIRST_REST: Final = FIRST_PATROL + NEIGHBORHOODS
REST_ICONS: Final = [REFRESH, MARK, HEAL, CHAT_ANY]
FIRST_FIXED: Final = FIRST_REST + len(REST_ICONS)
MAX_SPACES: Final = 60
PATROLS: Final = 0b1111 << FIRST_PATROL
RESTS: Final = 0b1111 << FIRST_REST

MAX_COSTUMES: Final = 80
MAX_CRIMES: Final = 48
MAX_IDENTITIES: Final = 16
# The Classmates who may sit in one seat.
MAX_FACES: Final = 8


class Named:
    def __init__(self, key: str, name: str) -> None:
        self.key = key
        self.name = name


class Site(Named):
    """A Class, Study Hall, a Night Location or a neighborhood's Rooftops."""

    def __init__(self, key: str, name: str, neighborhood: int, icons: list[int], spaces: int) -> None:
        super().__init__(key, name)
        self.neighborhood = neighborhood
        # A Class has its four icons, Morning first, with NONE for a gap; the others have a mask of spaces.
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
    """Its two tasks are numbered crime * 2 and crime * 2 + 1."""

    def __init__(self, key: str, name: str, tier: int, time: int, neighborhood: int) -> None:
        super().__init__(key, name)
        self.tier = tier
        self.time = time
        self.neighborhood = neighborhood


class Clue(Named):
    def __init__(self, key: str, name: str, tasks: list[int]) -> None:
        super().__init__(key, name)
        self.tasks = tasks
        # A Villain or a Scheme: the Classmates that it could be.
        self.suspects = 0
        # A Scheme.
        self.penalty = ""
        self.amount = 0
        # A Motive: a type of trait, and its symbols in order.
        self.trait_type = NONE
        self.order: list[int] = []


class MeetupCard(Named):
    def __init__(self, key: str, name: str, interest: int, types: list[int], prompts: list[str]) -> None:
        super().__init__(key, name)
        self.interest = interest
        self.types = types
        self.prompts = prompts


class Power(Named):
    def __init__(self, key: str, name: str, costs: dict[str, int], kit: list[int]) -> None:
        super().__init__(key, name)
        # Likes, by ability.
        self.costs = costs
        # The colours of the further Costumes that its hero starts with.
        self.kit = kit


class Student(Named):
    def __init__(self, key: str, name: str, title: str, gives: int, cost: int, kit: list[int]) -> None:
        super().__init__(key, name)
        self.title = title
        self.gives = gives
        self.cost = cost
        self.kit = kit


class Squad:
    """The numbers of a city with so many heroes."""

    def __init__(
        self, days: int, classes: int, crimes: int, clues_at: list[int], likes: int, costumes: int, schoolwork: int
    ) -> None:
        self.days = days
        self.classes = classes
        self.crimes = crimes
        self.clues_at = clues_at
        self.likes = likes
        # In all, spread over the colours as evenly as can be.
        self.costumes = costumes
        self.schoolwork = schoolwork


class Box:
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
        # The same in Multiverse, for the numbers of players that the pack treats differently.
        self.multiverse_squads: dict[int, dict[str, list[Squad]]] = {}

        # The Classes come first, so a Class's number is its number as a place.
        self.places: list[Site] = []
        self.class_count = 0
        self.neighborhoods: list[Named] = []
        # The places that damage can close, clockwise.
        self.locations: list[int] = []
        # By space. On the Classes' spaces, both are NONE until a Class is dealt.
        self.icons: list[int] = []
        self.place_of: list[int] = []
        # The spaces of each Time of Day, as masks.
        self.spaces_at: list[int] = []

        self.costumes: list[Costume] = []
        # Masks of Costumes.
        self.of_colour: list[int] = []
        self.with_zap = 0
        self.with_punch = 0
        self.tasks: list[Task] = []
        self.crimes: list[Crime] = []
        # By seat.
        self.interests: list[int] = []
        self.face_counts: list[int] = []
        # By `City.face`.
        self.helps: list[int] = []
        self.faces: list[Named] = []
        # type * SYMBOLS + symbol
        self.traits: list[Named] = []
        self.meetups: list[MeetupCard] = []
        self.clues: list[Clue] = []
        # The numbers of the Villains, of the Schemes and of the Motives.
        self.clue_decks: list[list[int]] = []
        self.powers: list[Power] = []
        self.students: list[Student] = []
