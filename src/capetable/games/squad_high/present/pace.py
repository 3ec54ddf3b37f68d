"""Estimates how long a person needs to watch a move. Most pauses are brief, since bots take many small steps."""

from collections.abc import Iterable
from typing import Final

STEP: Final = 0.2
LONGEST: Final = 4.0
# The seconds that each kind of public event adds.
_DEFAULT_SECONDS: Final = 0.1
_SECONDS: Final = {
    **dict.fromkeys(("became", "kitted", "refreshed", "prepped", "liked", "marked", "healed", "lost-costumes"), 0.0),
    **dict.fromkeys(("visited", "doubled", "played", "used-power", "used-student", "suggested", "time"), 0.5),
    **dict.fromkeys(("said", "crime", "rift", "completed", "bruised", "delayed", "trait-shown", "graded"), 0.6),
    **dict.fromkeys(("location-damaged", "classmate-damaged", "token-lost", "knocked-out", "staggered"), 1.0),
    **dict.fromkeys(("day", "portal", "closed", "swapped", "besties", "sweethearts"), 1.2),
    **dict.fromkeys(("rolled", "met", "answered-right", "answered-wrong", "clue", "got-away"), 1.8),
    **dict.fromkeys(("unmasked", "showdown", "city-saved"), 3.0),
}


def time_to_watch(kinds: Iterable[str]) -> float:
    return min(STEP + sum(_SECONDS.get(kind, _DEFAULT_SECONDS) for kind in kinds), LONGEST)
