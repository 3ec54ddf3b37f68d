"""Lists what a hero could do with an icon. An icon with no option cannot be taken."""

from typing import Final

from capetable.core.bits import FEW, each
from capetable.games.squad_high.rules import constants, lasting
from capetable.games.squad_high.rules.actions import DRAW, HELP, MEET, NO_CHOICE, OPTIONS, PEEK, STUDY, TAKE_BACK
from capetable.games.squad_high.rules.constants import NONE
from capetable.games.squad_high.rules.frames import Meetup
from capetable.games.squad_high.rules.position import Hero, Table
from capetable.games.squad_high.rules.supplies import has_costume

_NO_CHOICE: Final = [NO_CHOICE]
_NO_OPTIONS: Final[list[int]] = []
# A skill icon's options: by colour, then by a mask of which of Study, draw and refresh are possible.
_SKILLS: Final = [
    [[[STUDY + colour, DRAW + colour, TAKE_BACK][way] for way in FEW[ways]] for ways in range(8)] for colour in range(4)
]


def options(table: Table, hero: Hero, icon: int, visited: int) -> list[int]:
    """Lists the ways in which a hero can use an icon. The list may be shared, so do not change it."""
    city = table.cities[hero.city]
    components = table.components
    if icon < constants.CHAT:
        study = int(icon in hero.schoolwork)
        draw = int(has_costume(components, city, icon))
        take_back = int(hero.laundry & components.of_colour[icon] != 0)
        return _SKILLS[icon][study | draw << 1 | take_back << 2]
    if icon <= constants.CHAT_ANY:
        return _classmate_options(table, hero, icon, visited)
    if icon == constants.WILD_STUDY:
        return [STUDY + colour for colour in range(4) if colour in hero.schoolwork]
    if icon == constants.WILD_PREP:
        found = [DRAW + colour for colour in range(4) if has_costume(components, city, colour)]
        return [*found, TAKE_BACK] if hero.laundry else found
    if icon == constants.PATROL or icon == constants.SPECIAL:
        return _NO_CHOICE
    if icon == constants.HEAL:
        useful = hero.health < components.health
    elif icon == constants.LIKE:
        useful = city.likes > 0
    elif icon == constants.REFRESH:
        useful = hero.laundry != 0
    else:
        useful = city.in_bag() > 0
    return _NO_CHOICE if useful else _NO_OPTIONS


def _classmate_options(table: Table, hero: Hero, icon: int, visited: int) -> list[int]:
    city = table.cities[hero.city]
    interests = table.components.interests
    found: list[int] = []
    for classmate in range(constants.CLASSMATES):
        if visited >> classmate & 1 or (icon != constants.CHAT_ANY and interests[classmate] != icon % 4):
            continue
        if city.friends[classmate] != NONE:
            if _would_help(table, hero, classmate, visited):
                found.append(HELP + classmate)
        elif icon < constants.MEETUP or icon == constants.CHAT_ANY:
            for kind in FEW[~city.face_up >> classmate * 3 & 7]:
                found.append(PEEK + classmate * 3 + kind)
        elif city.friends.count(hero.number) < constants.RELATIONSHIPS:
            found.append(MEET + classmate)
    if constants.MEETUP <= icon < constants.CHAT_ANY and any(isinstance(frame, Meetup) for frame in table.frames):
        # One Meetup cannot begin inside another, so the choice of Classmate is put off.
        help_only = [option for option in found if option >= HELP]
        return found if help_only == found else [NO_CHOICE, *help_only]
    return found


def _would_help(table: Table, hero: Hero, classmate: int, visited: int) -> bool:
    city = table.cities[hero.city]
    if city.damaged_classmates >> classmate & 1:
        return False
    bonus = constants.HEAL if city.sweethearts >> classmate & 1 else constants.LIKE
    if city.friends[classmate] == hero.number and options(table, hero, bonus, 0):
        return True
    return bool(options(table, hero, table.help_icon(city, classmate), visited | 1 << classmate))


def placements(table: Table, hero: Hero, spaces: int, first_action: int) -> list[int]:
    """Lists every way to use an empty space in the mask `spaces`, as actions counted from `first_action`."""
    city = table.cities[hero.city]
    found: list[int] = []
    # `each` caches its lists, so pass it the mask that seldom changes and skip the taken spaces here.
    for space in each(lasting.open_spaces(table, hero, spaces)):
        icon = city.icons[space]
        if icon != NONE and not city.taken >> space & 1:
            base = first_action + space * OPTIONS
            for option in options(table, hero, icon, 0):
                found.append(base + option)
    return found


def spaces_now(table: Table, hero: Hero) -> int:
    saved = table.cities[hero.city].finished
    return constants.PATROL_SPACES | constants.SAVED_CITY_SPACES if saved else table.components.spaces_at[table.time]


def spaces_any_time(table: Table, hero: Hero) -> int:
    """Returns a mask of the spaces that a Time Double may use."""
    at = table.components.spaces_at
    return constants.PATROL_SPACES if table.cities[hero.city].finished else at[0] | at[1] | at[2]
