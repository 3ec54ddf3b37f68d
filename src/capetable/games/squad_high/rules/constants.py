"""The numbers and words that no pack can change. A word is identified by its index in its list."""

from typing import Final

NONE: Final = -1
MAX_PLAYERS: Final = 8
MAX_HEROES: Final = 4

# A Costume colour, its suit and its skill icon have the same index.
COLOURS: Final = ["yellow", "blue", "gray", "orange"]
SUITS: Final = ["punch", "zap", "protect", "investigate"]
PUNCH: Final = 0
ZAP: Final = 1
PROTECT: Final = 2
INVESTIGATE: Final = 3
# A mask of every colour, every suit or every Danger.
ALL_FOUR: Final = 0b1111

DANGERS: Final = ["bruise", "time", "location", "classmate"]
BRUISE: Final = 0
TIME: Final = 1
LOCATION: Final = 2
CLASSMATE: Final = 3
# A Costume's second symbol. The first four stop the Danger of the same number.
SECOND_SYMBOLS: Final = [*[f"stop-{danger}" for danger in DANGERS], "like", "refresh", "change", "special"]
GAIN_LIKE: Final = 4
REFRESH_ONE: Final = 5
CHANGE_DIE: Final = 6

TIMES: Final = ["morning", "afternoon", "night"]
NIGHT: Final = 2
NEIGHBORHOODS: Final = 4
CLASSMATES: Final = 8
INTERESTS: Final = ["edgy", "geeky", "artsy", "trendy"]
TRAIT_TYPES: Final = ["funny", "sad", "flirty"]
SYMBOLS: Final = 8  # of each type of trait
# The trait tokens in one city. A token's number is city * TRAITS + classmate * 3 + type.
TRAITS: Final = CLASSMATES * 3

ICONS: Final = [
    *["athletics", "science", "tools", "reason"],
    *[f"chat-{interest}" for interest in INTERESTS],
    *[f"meetup-{interest}" for interest in INTERESTS],
    *["chat-any", "wild-study", "wild-prep", "heal", "like", "patrol", "refresh", "mark", "night-token", "special"],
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
SPECIAL: Final = 21

# The values of an ability's `when` that leave the moment to the player.
TIMINGS: Final = ("fight", "any-fight", "turn", "turn-or-fight", "after-visit", "any-time")
# On a Power or a Student ID, each such play of the hero's own allows one use of the ability, later in that fight.
UNLOCKING: Final = ("play", "match", "stop", "symbol")
# The triggers that no hero sets off.
IMPERSONAL_TRIGGERS: Final = (
    *("start", "morning", "afternoon", "night", "end-of-day", "crime-appears", "crime-stopped", "gets-away"),
    *("damage", "clue", "unmask", "villain-fight"),
)
# For each kind of card, the triggers that count only when they are about that very card.
ABOUT_ITSELF: Final[dict[str, tuple[str, ...]]] = {
    "place": ("special", "visit", "patrol", "damage"),
    "costume": ("special", "play", "match", "prep", "refresh"),
    "crime": ("special", "crime-appears", "roll", "task-done", "perfect", "crime-stopped", "gets-away"),
    "classmate": ("special", "chat", "help", "meetup", "meetup-fails", "befriend", "damage"),
    "clue": ("clue", "roll", "task-done", "perfect"),
}
# The kinds of card that belong to no one hero.
SHARED_CARDS: Final = ("place", "crime", "clue")
DICE_VERBS: Final = ("stop", "reroll", "change", "roll", "lock", "toughen")
LASTING_VERBS: Final = ("convert", "raise", "lower", "ban", "reach", "cover", "lead", "foresee")
MAX_ABILITIES: Final = 4  # on one card
MAX_COUNT: Final = 24  # after `for_each`
# A hero's uses of all abilities together. It ends any loop that a pack's cards allow.
USES_A_DAY: Final = 200
# How many options a step has for each hero, unless it picks a Costume.
STRIDE: Final = 4

# How many of each piece the game has.
LIKES: Final = 24
SCHOOLWORK_PER_COLOUR: Final = 8
RELATIONSHIPS: Final = 4
CUBES: Final = 6
MAX_DICE: Final = 8
STORED_DICE: Final = 2
RIFTS: Final = 3

# Spaces are numbered in this order: four on each Class, a Patrol in each neighborhood, the four other actions of a
# city whose villain is defeated (Multiverse), then Study Hall, the Locations, and any further spaces of Classes.
PRINTED_CLASS_SPACES: Final = (2, 2, 0)  # by Time of Day
CLASS_SPACES: Final = 4
FIRST_PATROL: Final = MAX_HEROES * CLASS_SPACES
FIRST_SAVED_CITY_SPACE: Final = FIRST_PATROL + NEIGHBORHOODS
SAVED_CITY_ICONS: Final = [REFRESH, MARK, HEAL, CHAT_ANY]
FIRST_STUDY_HALL_SPACE: Final = FIRST_SAVED_CITY_SPACE + len(SAVED_CITY_ICONS)
MAX_SPACES: Final = 60
PATROL_SPACES: Final = 0b1111 << FIRST_PATROL
SAVED_CITY_SPACES: Final = 0b1111 << FIRST_SAVED_CITY_SPACE

MAX_COSTUMES: Final = 80
CRIMES_AT_ONCE: Final = 4  # in a city
MAX_CRIMES: Final = 48
MAX_IDENTITIES: Final = 16  # Student IDs, and also Powers
MAX_CLASSMATES_PER_SEAT: Final = 8

# An action token's state is the number of the space that it stands on, or one of these.
UPRIGHT: Final = -1
SIDEWAYS: Final = -2
SPENT: Final = -3
# Given back by Night Owl.
RETURNED: Final = -4
# On the board: ROOFTOPS + neighborhood, or ON_TASK + task.
ROOFTOPS: Final = 100
ON_TASK: Final = 200
TOKENS: Final = 6

# A Time Double's state is city * DOUBLE_CITY + space, or one of these.
NO_DOUBLE: Final = -1
ON_CARD: Final = -2
DOUBLE_CITY: Final = 100

DIFFICULTIES: Final = ("easy", "normal", "hard", "legendary")
SET_UP_PHASES: Final = ("heroes", "copy", "alternates", "costumes")

# How a game can end.
VICTORY: Final = "villain defeated"
OUT_OF_TIME: Final = "out of time"
TOO_MUCH_DAMAGE: Final = "too much damage"
FAILING_GRADE: Final = "failing grade"
THREE_PORTALS: Final = "three portals"
GAVE_UP: Final = "gave up"
