"""A share of wins, with Wilson's 95% interval."""

import math


def share(wins: int, games: int) -> str:
    z = 1.96
    middle = (wins + z * z / 2) / (games + z * z)
    half = z * math.sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    return f"{wins / games:.0%} ({max(middle - half, 0):.0%} to {min(middle + half, 1):.0%})"
