"""Lists what a hero could do with an icon. An icon with no option cannot be taken."""

from typing import Final

from capetable.core.bits import FEW, each
from capetable.games.squad_high.rules.actions import DO, DRAW, HELP, MEET, OPTIONS, PEEK, STUDY, TAKE_BACK
from capetable.games.squad_high.rules.components import (
    CHAT,
    CHAT_ANY,
    CLASSMATES,
    HEAL,
    LIKE,
    MEETUP,
    NONE,
    PATROL,
    PATROLS,
    REFRESH,
    RELATIONSHIPS,
    RESTS,
    WILD_PREP,
    WILD_STUDY,
)
from capetable.games.squad_high.rules.position import Hero, Table
from capetable.games.squad_high.rules.supplies import has_costume

_DO: Final = [DO]
_NOTHING: Final[list[int]] = []
# By colour, then by a mask of which of the three can be done.
_SKILLS: Final = [
    [[[STUDY + colour, DRAW + colour, TAKE_BACK][way] for way in FEW[ways]] for ways in range(8)] for colour in range(4)
]


def options(table: Table, hero: Hero, icon: int, visited: int) -> list[int]:
    """The list may be shared: read it only."""
    city = table.cities[hero.city]
    box = table.box
    if icon < CHAT:
        study = int(icon in hero.schoolwork)
        draw = int(has_costume(box, city, icon))
        take_back = int(hero.laundry & box.of_colour[icon] != 0)
        return _SKILLS[icon][study | draw << 1 | take_back << 2]
    if icon <= CHAT_ANY:
        return _with_classmates(table, hero, icon, visited)
    if icon == WILD_STUDY:
        return [STUDY + colour for colour in range(4) if colour in hero.schoolwork]
    if icon == WILD_PREP:
        found = [DRAW + colour for colour in range(4) if has_costume(box, city, colour)]
        return [*found, TAKE_BACK] if hero.laundry else found
    if icon == PATROL:
        return _DO
    if icon == HEAL:
        useful = hero.health < box.health
    elif icon == LIKE:
        useful = city.likes > 0
    elif icon == REFRESH:
        useful = hero.laundry != 0
    else:
        useful = city.in_bag() > 0
    return _DO if useful else _NOTHING


def _with_classmates(table: Table, hero: Hero, icon: int, visited: int) -> list[int]:
    city = table.cities[hero.city]
    interests = table.box.interests
    found: list[int] = []
    for classmate in range(CLASSMATES):
        if visited >> classmate & 1 or (icon != CHAT_ANY and interests[classmate] != icon % 4):
            continue
        if city.friends[classmate] != NONE:
            if _would_help(table, hero, classmate, visited):
                found.append(HELP + classmate)
        elif icon < MEETUP or icon == CHAT_ANY:
            for kind in FEW[~city.face_up >> classmate * 3 & 7]:
                found.append(PEEK + classmate * 3 + kind)
        elif city.friends.count(hero.number) < RELATIONSHIPS:
            found.append(MEET + classmate)
    return found


def _would_help(table: Table, hero: Hero, classmate: int, visited: int) -> bool:
    city = table.cities[hero.city]
    if city.damaged_classmates >> classmate & 1:
        return False
    bonus = HEAL if city.sweethearts >> classmate & 1 else LIKE
    if city.friends[classmate] == hero.number and options(table, hero, bonus, 0):
        return True
    return bool(options(table, hero, table.box.helps[city.face(classmate)], visited | 1 << classmate))


def placements(table: Table, hero: Hero, spaces: int, first_action: int) -> list[int]:
    """Every way to use an empty one of these spaces, as actions counted from `first_action`."""
    city = table.cities[hero.city]
    found: list[int] = []
    # `each` keeps its lists, and there are few masks of spaces but many of empty ones.
    for space in each(spaces):
        icon = city.icons[space]
        if icon != NONE and not city.taken >> space & 1:
            base = first_action + space * OPTIONS
            for option in options(table, hero, icon, 0):
                found.append(base + option)
    return found


def spaces_now(table: Table, hero: Hero) -> int:
    return PATROLS | RESTS if table.cities[hero.city].finished else table.box.spaces_at[table.time]


def spaces_any_time(table: Table, hero: Hero) -> int:
    """Where a Time Double can go."""
    at = table.box.spaces_at
    return PATROLS if table.cities[hero.city].finished else at[0] | at[1] | at[2]
