"""Chooses the text and colour of each printed Smash Masters card."""

from collections.abc import Mapping
from typing import Any, Final

from capetable.core.printed_card import PrintedCard, plain_card

# The page's colours, by Power Type or kind.
_TINTS: Final = {"Mutant": "#ffa94d", "Magic": "#cdb0ff", "Nature": "#93e088", "Gadget": "#9ccfff", "story": "#ffa3cf"}


def printed_card(card: Mapping[str, Any], cards: Mapping[str, Any]) -> PrintedCard:
    plain, power_type = plain_card(card), card.get("power_type", "")
    band = f"Super of {cards[card['character']]['name']}" if "character" in card else f"{power_type} {plain.band}"
    heading = card["power_name"] + " (passive)" * card["passive"] if "power_name" in card else ""
    tint = _TINTS.get(power_type) or _TINTS.get(card["kind"], plain.tint)
    return plain._replace(band=band.strip(), tint=tint, paragraphs=[(heading, card["text"])])
