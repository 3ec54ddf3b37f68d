"""How actions are numbered. Characters are named by their spots, so a number always means the same move."""

from itertools import permutations, product
from typing import Final

from capetable.games.smash_masters.rules.spots import SPOTS, TEAM_SPOTS

# Take the hit, refuse a demand, decline a Power, or pick no card.
DECLINE: Final = 0
ACCEPT: Final = 1
# + spot: a target, or where a reserve goes.
POINT: Final = 2
# + the Character's place in its team.
RETIRE: Final = POINT + SPOTS
# + (card * TEAM_SPOTS + the fighter's place) * SPOTS + target, where the card is SMASH or TEAM_UP.
ATTACK: Final = RETIRE + TEAM_SPOTS
# The same, taken apart: (card, place, target).
ATTACKS: Final = list(product(range(2), range(TEAM_SPOTS), range(SPOTS)))
# + the Character's place * AIMS + 1 + target. With no target (NOWHERE) the last two cancel.
POWER: Final = ATTACK + 2 * TEAM_SPOTS * SPOTS
AIMS: Final = SPOTS + 1
# + an index into ORDERS.
LINE_UP: Final = POWER + TEAM_SPOTS * AIMS
# Orders of a player's six Characters, sorted by number: left, middle, right, then the Stack from its top.
ORDERS: Final = [list(order) for order in permutations(range(6))]
# + card * USES + one of the uses below.
USE_CARD: Final = LINE_UP + len(ORDERS)

DISCARD: Final = 0
# As a counter, or to meet a demand.
ANSWER: Final = 1
PICK: Final = 2
# + 1 + target, as for a Power.
PLAY: Final = 3
USES: Final = PLAY + AIMS
