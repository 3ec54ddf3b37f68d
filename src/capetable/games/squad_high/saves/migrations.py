"""Converts the snapshots of older save formats. A snapshot's own keys tell its format."""

from collections.abc import Mapping


def upgrade(snapshot: Mapping[str, object]) -> Mapping[str, object]:
    """Returns a snapshot in the current format. One of format 1 has no `first_rules`, and keeps those rules."""
    table, heroes = snapshot.get("table"), snapshot.get("heroes")
    if not isinstance(table, dict) or "first_rules" in table or not isinstance(heroes, list):
        return snapshot
    return {
        **snapshot,
        "table": {**table, "first_rules": True},
        "heroes": [{**hero, "drawn": 0} if isinstance(hero, dict) else hero for hero in heroes],
    }
