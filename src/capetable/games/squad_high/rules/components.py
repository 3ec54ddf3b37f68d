"""A pack's cards and board as flat tables. The rules refer to each component by its index in a list here."""

from capetable.games.squad_high.rules.constants import NONE, STRIDE


class Named:
    def __init__(self, key: str, name: str) -> None:
        self.key = key
        self.name = name


class Amount:
    """Something to count, for a `for_each`. For an `if`, the count must be from `least` to `most`."""

    def __init__(self, of: str, whose: str, kinds: int, cards: int) -> None:
        self.of = of
        self.whose = whose
        # Masks of what is counted: Dangers, colours or suits; and Costumes.
        self.kinds = kinds
        self.cards = cards
        self.least = 1
        self.most = 1 << 20
        # With 1 or -1, the condition is instead that no hero has more, or fewer.
        self.rank = 0


class Step:
    """One step of an ability. Most fields are the pack's keys of the same name."""

    def __init__(self, number: int, ability: int, do: str, text: str) -> None:
        self.number = number
        self.ability = ability
        self.do = do
        self.text = text
        self.who = "you"
        # Only the heroes with the most of this, or with `sign` -1 the fewest.
        self.ranking: Amount | None = None
        self.sign = 1
        self.what = ""
        self.icon = NONE
        self.count = 1
        self.for_each: Amount | None = None
        self.every = False
        self.same = False
        self.kept = False
        self.this = False
        self.random = False
        self.forever = False
        self.among = 1
        # For a ban, a mask of the spaces in its card's neighborhood, or else -1.
        self.spaces = -1
        # Masks of what it acts on: Dangers, colours or suits; and Costumes. `to` is of Dangers or suits.
        self.kinds = 0
        self.cards = 0
        self.to = 0
        self.condition: Amount | None = None
        self.otherwise = False
        self.alternative = False
        self.may = False
        self.when = ""
        self.until = ""
        # The condition of its `while`.
        self.during: Amount | None = None

        # These follow from the keys above.
        self.on_dice = False
        self.lasts = False
        self.picks_hero = False
        self.on_each = False
        # Whether it asks for more than a hero, and how many options there can be for each hero.
        self.chooses = False
        self.stride = STRIDE
        # Whether its stops are placed in the fight itself, like a Costume's spare symbols.
        self.spare = False


class Ability:
    def __init__(self, number: int, key: str, kind: str, card: int, source: Named) -> None:
        self.number = number
        self.key = key
        # The kind of its card, the card's number among that kind, and the card.
        self.kind = kind
        self.card = card
        self.source = source
        self.name = ""
        self.text = ""
        # Its entry in the pack.
        self.written: object = None
        self.when = ""
        self.by = "you"
        # A mask of the suits that set it off.
        self.suits = 0
        self.condition: Amount | None = None
        self.for_each: Amount | None = None
        self.cost = 0
        # No limit is 0.
        self.limit = 0
        self.per = "day"
        # Its payments and then its steps are numbered from `first_step`.
        self.first_step = 0
        self.payments: list[Step] = []
        self.steps: list[Step] = []
        # On a Crime or a Clue, the tasks that it is about; and where its card is.
        self.tasks: list[int] = []
        self.neighborhood = NONE

        # Whether it is always on for those tasks alone.
        self.on_tasks = False
        # Whether the player is asked when an event sets it off.
        self.optional = False
        # See the constants SHARED_CARDS, ABOUT_ITSELF and UNLOCKING.
        self.shared = False
        self.about_itself = False
        self.unlocks = False
        # The action that uses it. With `direct`, the choice for its first step is added to that.
        self.action = NONE
        self.direct = False
        # The pick with which a move that uses it begins.
        self.button = f"ability:{key}"


class Location(Named):
    """A Class, Study Hall, a Night Location or a neighborhood's Rooftops."""

    def __init__(self, key: str, name: str, neighborhood: int, icons: list[int], spaces: int) -> None:
        super().__init__(key, name)
        self.neighborhood = neighborhood
        # A Class has an icon or NONE for each of `Components.class_spaces`. Other locations have a mask of `spaces`.
        self.icons = icons
        self.spaces = spaces


class Costume(Named):
    def __init__(self, key: str, name: str, colour: int, symbols: list[int], second: int) -> None:
        super().__init__(key, name)
        self.colour = colour
        self.symbols = symbols
        self.second = second
        # The symbols as a mask, and the ability that a Special second symbol uses.
        self.suits = sum({1 << symbol for symbol in symbols})
        self.special: Ability | None = None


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


class HeroCard(Named):
    """A Power or a Student ID."""

    def __init__(self, key: str, name: str, extra_costumes: int, kit: list[int]) -> None:
        super().__init__(key, name)
        # How many more Costumes its hero starts with, and the colours that the first rules dealt instead.
        self.extra_costumes = extra_costumes
        self.kit = kit
        self.abilities: list[Ability] = []
        # Those that the player chooses to use, by when they can be.
        self.any_time: list[Ability] = []
        self.on_turn: list[Ability] = []
        self.in_fight: list[Ability] = []
        self.with_symbol: Ability | None = None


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
        # The size of a starting hand, before what the Power and the Student ID add. It may be below zero.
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
        # Masks of those, and of `classmates`, that damage passes by.
        self.sturdy_locations = 0
        self.sturdy_classmates = 0
        # By space. On the Classes' spaces, both are NONE until a Class is dealt.
        self.icons: list[int] = []
        self.location_of_space: list[int] = []
        # The spaces of each Class on the board.
        self.class_spaces: list[list[int]] = []
        # The spaces of each Time of Day, as masks.
        self.spaces_at: list[int] = []

        self.costumes: list[Costume] = []
        # Masks of Costumes.
        self.of_colour: list[int] = []
        self.with_suit: list[int] = []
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
        self.powers: list[HeroCard] = []
        self.students: list[HeroCard] = []

        # Those of every card.
        self.abilities: list[Ability] = []
        self.steps: list[Step] = []
        self.always: list[Ability] = []
        # By `when`. A trigger that only steps wait for has an empty list.
        self.triggers: dict[str, list[Ability]] = {}
        # The verbs in the pack, so that the rules can skip looking for the others.
        self.verbs: set[str] = set()
        self.bans = False
        self.adjusts = False
