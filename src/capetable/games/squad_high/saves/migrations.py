"""Converts the snapshots of older save formats. A snapshot's own keys tell its format."""

from collections.abc import Mapping
from typing import Any

from capetable.core.bits import each
from capetable.games.squad_high.rules.components import Components


def upgrade(snapshot: Mapping[str, object], components: Components) -> Mapping[str, object]:
    """Returns a snapshot in the current format. One of format 1 has no `first_rules`, and keeps those rules."""
    table, heroes = snapshot.get("table"), snapshot.get("heroes")
    if not isinstance(table, dict) or "first_rules" in table or not isinstance(heroes, list):
        return snapshot
    return {
        **snapshot,
        **_with_steps(snapshot, components),
        "table": {**table, "first_rules": True},
        "heroes": [{**hero, "drawn": 0} if isinstance(hero, dict) else hero for hero in heroes],
    }


def _frame(frame: Mapping[str, Any], components: Components) -> dict[str, Any]:
    if frame["kind"] == "prep":
        drawn = (frame["first"], frame["second"])
        cards = sum(1 << card for card in range(len(components.costumes)) if card in drawn)
        return {"kind": "prep", "hero": frame["hero"], "cards": cards}
    return {**frame, "locked": 0, "tough": 0} if frame["kind"] == "fight" else {**frame}


def _with_steps(snapshot: Mapping[str, Any], components: Components) -> dict[str, object]:
    """In format 1, a fight had a mask of the heroes who had used each of two abilities. Now their players hold that."""
    try:
        players = [{**player, "lasting": [], "used": [], "uses_today": 0} for player in snapshot["players"]]
        frames = [_frame(frame, components) for frame in snapshot["frames"]]
        for frame in frames:
            for mask, key in (("converted", "convert-punch"), ("focused", "focus")) if frame["kind"] == "fight" else ():
                for hero in each(frame.pop(mask) & 0xFF):
                    player = players[snapshot["heroes"][hero]["seat"]]
                    [ability] = [one for one in components.powers[player["power"]].abilities if one.key == key]
                    player |= {"used": [ability.number]} if ability.limit else {"lasting": [ability.first_step]}
        return {
            "players": players,
            "frames": frames,
            "cities": [
                {**city, "costumes_out": 0, "foreseen": 0, "unmasked_early": False} for city in snapshot["cities"]
            ],
        }
    except (KeyError, IndexError, TypeError) as error:
        raise ValueError("its position is incomplete") from error
