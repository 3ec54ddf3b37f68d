"""The numbering of actions. Characters are identified by their spots, so a number always means the same move."""

from itertools import permutations, product
from typing import Final

from capetable.games.smash_masters.rules.spots import SPOTS, TEAM_SPOTS

# Take the hit, refuse a demand, decline a Power, or pick no card.
DECLINE: Final = 0
ACCEPT: Final = 1
# Add a spot: a target, or where a reserve goes.
CHOOSE_SPOT: Final = 2
# Add the Character's place in its team.
RETIRE: Final = CHOOSE_SPOT + SPOTS
# Add (card * TEAM_SPOTS + the fighter's place) * SPOTS + target, where the card is SMASH or TEAM_UP.
ATTACK: Final = RETIRE + TEAM_SPOTS
# The (card, place, target) of each attack, indexed by its action minus ATTACK.
ATTACKS: Final = list(product(range(2), range(TEAM_SPOTS), range(SPOTS)))
# Add the Character's place * AIMS + 1 + target. With no target, the target is NOWHERE, which is -1.
POWER: Final = ATTACK + 2 * TEAM_SPOTS * SPOTS
AIMS: Final = SPOTS + 1
# Add an index into ORDERS.
LINE_UP: Final = POWER + TEAM_SPOTS * AIMS
# Every order of a player's six Characters, which start sorted by number: left, middle, right, then the Stack.
ORDERS: Final = [list(order) for order in permutations(range(6))]
# Add card * USES + one of the uses below.
USE_CARD: Final = LINE_UP + len(ORDERS)

DISCARD: Final = 0
# Play the card as a counter, or to meet a demand for a Smash.
ANSWER: Final = 1
PICK: Final = 2
# Add 1 + target, as for a Power.
PLAY: Final = 3
USES: Final = PLAY + AIMS
# Add an option's index. These are the numbers for playing a Smash as if it were a Story, which no move needs.
OPTION: Final = USE_CARD + PLAY
