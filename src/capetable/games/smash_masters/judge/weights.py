from typing import Final

DUEL: Final = [[0.0, 1.0, 0.5, -0.6] + [0.0] * 16] * 2
BRAWL: Final = DUEL
