"""`PrintedCard`, the text and picture that a print sheet shows for one card."""

from collections.abc import Mapping
from typing import Any, NamedTuple


class PrintedCard(NamedTuple):
    name: str
    picture: str
    flavour: str
    # The line under the picture, which says what kind of card this is.
    band: str
    # Each with a heading, which may be empty.
    paragraphs: list[tuple[str, str]]
    tint: str = "#ffd23f"
    # Drawings to stand in a corner of the picture.
    symbols: tuple[str, ...] = ()


def plain_card(card: Mapping[str, Any]) -> PrintedCard:
    """A catalogue's card, with only what the cards of every game have."""
    band = card["kind"].capitalize()
    return PrintedCard(card["name"], card["picture"], card.get("flavour", ""), band, [("", card["text"])])
