"""The constants behind the fast estimates, measured in Characters."""

from typing import Final

# The cost of a stun, as a share of a defeat.
OWN_STUN: Final = 0.62
RIVAL_STUN: Final = 0.45
SHIELD: Final = 0.3
POWER: Final = 0.12
ACTIVE_POWER: Final = 0.03
LAST_CHARACTER: Final = 3.0
# How often a demand goes unmet, and what meeting one costs.
UNMET: Final = 0.35
DEMAND: Final = 0.08
DRAW: Final = 0.06
TAKE_CARD: Final = 0.15
FORCED_DISCARD: Final = 0.15
SKIP: Final = 0.2
EXTRA_TURN: Final = 0.3
SUMMON: Final = 0.1
BRING_BACK: Final = 0.9
COPY: Final = 0.25
# The chance of winning a battle, and what each counter in the hand adds to it.
ODDS: Final = 0.45
ODDS_PER_SMASH: Final = 0.1
ODDS_PER_TEAM_UP: Final = 0.2
TEAM_UP_ODDS: Final = 0.6
ATTACK: Final = 0.1
RETIRE: Final = 0.4
# The value of keeping a card in the hand.
SMASH: Final = 0.05
LAST_SMASH: Final = 0.1
TEAM_UP: Final = 0.2
PLAYABLE_SUPER: Final = 0.12
STORY: Final = -0.03
DEAD_CARD: Final = -0.08
