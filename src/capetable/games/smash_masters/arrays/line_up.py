"""Splits the choice of a team, with its 720 orders, into five picks of one Character each.

`ORDERS` is sorted, so the orders that begin alike lie together. A `partial` holds the first of them and the number of
picks, and is negative.
"""

from typing import Final

from capetable.games.smash_masters.rules.actions import LINE_UP, ORDERS

PICKS: Final = 5
# How many orders are left after each pick.
_ORDERS_LEFT: Final = [120, 24, 6, 2, 1]


def picks_made(partial: int) -> int:
    return -partial % PICKS


def choices(partial: int) -> list[int]:
    made = picks_made(partial)
    orders = [-partial // PICKS + index * _ORDERS_LEFT[made] for index in range(PICKS + 1 - made)]
    return [LINE_UP + order if made + 1 == PICKS else -(order * PICKS + made + 1) for order in orders]


def characters(reserves: list[int], partial: int) -> list[int]:
    """Lists the Characters that have been picked, and then the others in the order of the next `choices`."""
    return [reserves[index] for index in ORDERS[-partial // PICKS]]
