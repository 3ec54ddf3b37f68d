"""Estimates how long a person needs to watch a move, from public events alone."""

from typing import Final

from capetable.core.state import Record
from capetable.games.smash_masters.rules.cards import Card

# The page shows a big moment in a panel for this many seconds. A battle of this many cards is a big moment.
_PANEL_SECONDS: Final = 2.2
_LONG_BATTLE_CARDS: Final = 5
# A move that touches no watcher gets a glance. The page's caption grows through a turn, and is read at its end.
_GLANCE_SECONDS: Final = 0.25
_CAPTION_SECONDS: Final = 0.8


def time_to_watch(cards: list[Card], record: Record, touches_watcher: bool) -> float:
    kinds = record.last_seen_by_all()
    big = _has_big_moment(cards, record, kinds)
    if touches_watcher or "teams-shown" in kinds:
        seconds = 0.8 + 0.25 * len(kinds)
        return min(seconds + _PANEL_SECONDS, 4.0) if big else min(seconds, 2.5)
    if big:
        return _PANEL_SECONDS
    return _CAPTION_SECONDS if "turn" in kinds or "extra-turn" in kinds else _GLANCE_SECONDS


def _has_big_moment(cards: list[Card], record: Record, kinds: list[str]) -> bool:
    if "teams-shown" in kinds or "out" in kinds:
        return True
    if "played" in kinds:
        played = next(event for event in reversed(record.events) if event[1] == "played")
        if cards[played[3]].kind == "super":
            return True
    return "won-battle" in kinds and _last_battle_length(record) >= _LONG_BATTLE_CARDS


def _last_battle_length(record: Record) -> int:
    """Counts the attack and the counters of the last battle that was won."""
    length = 0
    for event in reversed(record.events):
        if not length:
            length = int(event[1] == "won-battle")
        elif event[1] == "countered":
            length += 1
        elif event[1] in ("smashed", "teamed-up"):
            break
    return length
