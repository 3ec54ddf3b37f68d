"""How long the table waits before a bot's move, or before it takes a hit for a player."""

import random
from typing import Final

from capetable.core import lesson
from capetable.core.events import EVERYONE
from capetable.tables import tokens
from capetable.tables.table import HUMAN, Pace, StoredTable

# A learner is slower to follow a move, and has a line to read.
LESSON_PAUSE: Final = 0.9
PACES: Final[dict[Pace, float]] = {"slow": 2.0, "normal": 1.0, "brisk": 0.4, "instant": 0.0}
# A hit taken for someone waits as a person might: seldom under two seconds, and now and then much longer.
HIT_MIN: Final = 1.2
HIT_MEAN_EXTRA: Final = 1.6
HIT_MAX: Final = 8.0


def pause(table: StoredTable) -> float:
    """A bot waits long enough for a person to take in the last move: longer if it touched a person here."""
    people = sum(1 << number for number, seat in enumerate(table.seats) if seat.kind == HUMAN)
    if (step := lesson.lesson_step(table.state)) and not step.page["last"]:
        seconds = table.state.time_to_watch() + LESSON_PAUSE if table.state.record.actions else 0.0
    else:
        # At a table of bots alone, a spectator follows them all.
        seconds = table.state.time_to_watch(people or EVERYONE)
    return 0.0 if table.skipping else PACES[table.pace] * seconds


def hit_delay(table: StoredTable) -> float:
    """A random wait that does not depend on the hand. Against bots alone there is nothing to hide, so it is short."""
    if table.people < 2:
        return pause(table)
    chance = random.Random(tokens.hashed(f"{table.state.record.seed} {table.version} hit"))
    return min(HIT_MIN + chance.expovariate(1 / HIT_MEAN_EXTRA), HIT_MAX)


def automatic_hit(table: StoredTable, seat: int) -> int | None:
    """The action that takes a hit, if the seat is being asked about one and lets the table take its hits."""
    return None if table.seats[seat].take_hits == "never" else table.state.view(seat).hit()
