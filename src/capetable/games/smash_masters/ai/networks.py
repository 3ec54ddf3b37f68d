"""The three networks that scripts/fit_smash_masters.py fits by self-play."""

import json
from functools import cache
from importlib.resources import files
from typing import Any, Final

from capetable.games.smash_masters.ai import hand_guess, policy_inputs, value_inputs
from capetable.games.smash_masters.ai.network import Network
from capetable.games.smash_masters.rules.cards import Card

WEIGHTS: Final = "weights.json"


class Networks:
    def __init__(self, weights: dict[str, Any], cards: list[Card]) -> None:
        # Which move to make, who will win, and which cards a rival holds.
        self.policy = Network(policy_inputs.LAYOUT, weights["policy"], cards)
        self.value = Network(value_inputs.LAYOUT, weights["value"], cards)
        self.hand = Network(hand_guess.LAYOUT, weights["hand"], cards)


@cache
def stored_weights() -> dict[str, Any]:
    stored: dict[str, Any] = json.loads((files("capetable.games.smash_masters.ai") / WEIGHTS).read_text("utf-8"))
    return stored
