"""Converts a snapshot of save format 1, which is one whose table has no `first_rules`.

Such a game keeps the rules that it began under, so that its moves can be played again. In those, a triggered Power asks
only if it says "may", a player may lose by refusing their own card's demand, a summoned Character takes the leftmost
empty spot, and a battle cannot be passed on to a third team.
"""

from collections.abc import Mapping
from typing import Any, Final

from capetable.games.smash_masters.rules.cards import Card
from capetable.games.smash_masters.rules.spots import NOBODY, NOWHERE

_BOARD: Final = {"declined": 0, "captured": [], "spent": [], "tokens": []}
_TABLE: Final = {
    "conceded": 0,
    "loans": [],
    "switches": 0,
    **dict.fromkeys(("tracking", "resuming", "ending", "backwards"), False),
}
_SECRETS: Final[dict[str, list[int]]] = {"borrowed": [], "seen": [], "tops": [], "stacks": [], "declined": []}
_RESOLUTION: Final = {
    "part": -1,
    "subject_seat": NOBODY,
    **dict.fromkeys(("foe", "subject", "spot"), NOWHERE),
    **dict.fromkeys(("picked", "roll", "option", "acted", "affecting", "them", "affected"), 0),
    **dict.fromkeys(("agreed", "refused"), False),
}


def upgrade(snapshot: Mapping[str, Any], cards: list[Card]) -> Mapping[str, Any]:
    # Whatever else is missing is reported when the snapshot is loaded.
    if "table" not in snapshot or "first_rules" in snapshot["table"]:
        return snapshot
    return {
        **snapshot,
        "board": _BOARD | snapshot["board"],
        "table": _TABLE | snapshot["table"] | {"first_rules": True},
        "frames": [_frame(frame, cards) for frame in snapshot["frames"]],
        "triggered": [_frame(frame, cards) for frame in snapshot["triggered"]],
        "lasting": [],
        "secrets": [_SECRETS | own for own in snapshot["secrets"]],
    }


def _frame(frame: dict[str, Any], cards: list[Card]) -> dict[str, Any]:
    if "card" not in frame:
        return {"half_countered": False} | frame
    # A triggered Power could not choose, and kept its foe as `chosen`.
    foe = {} if cards[frame["card"]].trigger is None else {"foe": frame["chosen"], "chosen": NOWHERE}
    return _RESOLUTION | frame | foe
