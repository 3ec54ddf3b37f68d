"""Spots on the table. Seat 0 has spots 0 to 5, seat 1 has 6 to 11, and so on; a set of spots is a bit mask.

A team's first three spots are its left, middle and right. The other three hold extra members.
"""

from typing import Final

from capetable.core.bits import FEW

MAX_PLAYERS: Final = 8
TEAM_SIZE: Final = 3
TEAM_SPOTS: Final = 6
SPOTS: Final = MAX_PLAYERS * TEAM_SPOTS
NOWHERE: Final = -1
NOBODY: Final = -1

# A place is a spot counted from its team's first spot. This is the mask of all six places.
PLACES: Final = (1 << TEAM_SPOTS) - 1
TEAMS: Final = [PLACES << seat * TEAM_SPOTS for seat in range(MAX_PLAYERS)]
# For each mask of seats, the mask of those teams' spots.
TEAMS_OF: Final = [sum([TEAMS[seat] for seat in seats]) for seats in FEW]
ALL: Final = (1 << SPOTS) - 1
LEFT: Final = sum(1 << seat * TEAM_SPOTS for seat in range(MAX_PLAYERS))
MIDDLE: Final = LEFT << 1
RIGHT: Final = LEFT << 2
STARTING_SPOTS: Final = LEFT | MIDDLE | RIGHT

# `CLOCKWISE[seats][start]` lists the seats of a mask in clockwise order from `start`.
CLOCKWISE: Final = [
    [FEW[seats >> start << start] + FEW[seats % (1 << start)] for start in range(MAX_PLAYERS + 1)]
    for seats in range(1 << MAX_PLAYERS)
]


def team_of(spot: int) -> int:
    return TEAMS[spot // TEAM_SPOTS]


def teammates(spot: int) -> int:
    return TEAMS[spot // TEAM_SPOTS] ^ 1 << spot


def beside(spot: int) -> int:
    bit = 1 << spot
    return (bit << 1 | bit >> 1) & team_of(spot)


def same_spot(spot: int) -> int:
    """Returns the mask of the same place on every team."""
    return LEFT << spot % TEAM_SPOTS


def exchanged(mask: int, one: int, other: int) -> int:
    """Returns a mask with the bits of two spots swapped."""
    return mask if mask >> one & 1 == mask >> other & 1 else mask ^ (1 << one | 1 << other)


def moved(spot: int, one: int, other: int) -> int:
    """Returns where the Character in `spot` stands once two spots have been swapped."""
    return other if spot == one else one if spot == other else spot
