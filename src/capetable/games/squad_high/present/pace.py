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
# A move that touches no watcher takes only as long as its weightiest event. Its small steps pass almost at once.
_GLANCE_STEP: Final = 0.05
_GLANCE_SECONDS: Final = {
    **dict.fromkeys(("played", "used-power", "used-student", "suggested", "bruised", "delayed", "chatted"), 0.25),
    **dict.fromkeys(("visited", "doubled", "took-on", "completed", "time"), 0.4),
    **dict.fromkeys(("said", "rolled", "met", "answered-right", "answered-wrong", "trait-shown"), 0.7),
    **dict.fromkeys(("crime", "rift", "closed", "swapped", "day", "staggered"), 1.0),
    **dict.fromkeys(("location-damaged", "classmate-damaged", "token-lost"), 1.0),
    # The page shows these in a panel.
    **dict.fromkeys(("besties", "sweethearts", "clue", "got-away", "knocked-out", "portal", "end-of-day"), 2.2),
    **dict.fromkeys(("unmasked", "showdown", "city-saved"), 3.0),
}


def time_to_watch(kinds: Iterable[str], touches_watcher: bool) -> float:
    if not touches_watcher:
        return max((_GLANCE_SECONDS.get(kind, _GLANCE_STEP) for kind in kinds), default=_GLANCE_STEP)
    return min(STEP + sum(_SECONDS.get(kind, _DEFAULT_SECONDS) for kind in kinds), LONGEST)
