"""Rewrites the abilities of pack format 1 as steps. A stored pack never changes, so this is done as it is loaded."""

from typing import Any, Final

from capetable.games.squad_high.pack.ability_schema import PowerAbility, StudentAbility

_STOP: Final = {"do": "stop"}
# Recorded games number the abilities by their order here.
NAMED_ABILITIES: Final[dict[str, dict[str, Any]]] = {
    "extra-bruise": {"name": "Plating", "when": "play", "suit": "protect", "steps": [_STOP | {"danger": ["bruise"]}]},
    "refresh-colour": {"name": "Reboot", "steps": [{"do": "refresh", "who": "hero", "all": True, "same": True}]},
    "store-die": {"name": "Remember", "when": "stop", "suit": "investigate", "steps": [{"do": "keep"}]},
    "spend-die": {"name": "Recall", "steps": [_STOP | {"kept": True}]},
    "change-die": {"name": "Swoop", "when": "any-fight", "steps": [{"do": "change"}]},
    "stop-kind": {"name": "Airlift", "steps": [_STOP | {"all": True, "same": True}]},
    "beam": {
        "name": "Beam",
        "when": "symbol",
        "suit": "zap",
        "steps": [_STOP | {"danger": ["bruise", "location", "classmate"]}],
    },
    "refresh-zaps": {"name": "Recharge", "steps": [{"do": "refresh", "all": True, "suit": "zap"}]},
    "take-bruise": {"name": "Strain", "steps": [_STOP, {"do": "lose", "what": "health"}]},
    "focus": {
        "name": "Focus",
        "limit": 1,
        "per": "task",
        "steps": [_STOP | {"for_each": {"of": "bruises"}}, {"do": "gain", "icon": "heal"}],
    },
    "dash": {"name": "Dash", "when": "after-visit", "steps": [{"do": "fight"}]},
    "refresh-two": {"name": "Quick Change", "steps": [{"do": "refresh", "count": 2, "same": True}]},
    "double-punch": {
        "name": "Haymaker",
        "when": "match",
        "suit": "punch",
        "steps": [_STOP | {"for_each": {"of": "symbols"}}],
    },
    "convert-punch": {
        "name": "Brute Force",
        "steps": [{"do": "convert", "suit": "punch", "to": ["zap", "protect"], "until": "task"}],
    },
    "gain-double": {"name": "Rewind", "steps": [_STOP | {"danger": ["time"]}, {"do": "gain-double"}]},
    "place-double": {"name": "Time Double", "when": "turn-or-fight", "steps": [{"do": "send-double"}]},
}


def upgrade_power(costs: dict[str, int]) -> dict[str, PowerAbility]:
    """Returns the abilities that a Power's `abilities` table names, by those names."""
    return {
        key: PowerAbility.model_validate(ability | {"cost": costs[key]})
        for key, ability in NAMED_ABILITIES.items()
        if key in costs
    }


def upgrade_student(gives: str, cost: int) -> StudentAbility:
    """Returns the ability that a Student ID's `gives` and `cost` describe."""
    step = {"do": "take-back"} if gives == "night-token" else {"do": "gain", "icon": gives}
    return StudentAbility.model_validate({"cost": cost, "steps": [step | {"who": "hero"}]})
