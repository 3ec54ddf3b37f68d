"""A catalogue as the page gets it: every card has a picture that the page can fetch."""

import re
import zlib
from collections.abc import Mapping
from functools import cache, lru_cache
from html import escape
from typing import Any, Final
from urllib.parse import quote

from capetable.core.game import Game
from capetable.tables.packs import first_edition_game, standard_game

PICTURES: Final = "/api/page/pictures"
_RAYS: Final = "".join(f'<path d="M0 0L300-32V32z" transform="rotate({turn})"/>' for turn in range(0, 360, 24))


def catalogue(game: Game) -> dict[str, Any]:
    """A `picture` is one of our drawings' names, or an address."""
    drawings, own = _drawings(game.name), game.pack.data.get("pictures", {})

    def picture(card: Mapping[str, Any]) -> str:
        if card["picture"] in own:
            return f"{PICTURES}/{game.pack.digest}/{card['picture']}"
        return str(card["picture"]) if card["picture"] in drawings else _placeholder_address(card["name"])

    return {
        **game.catalogue(),
        "cards": {key: {**card, "picture": picture(card)} for key, card in _cards(game).items()},
    }


@lru_cache(maxsize=256)
def placeholder(hue: int, letters: str) -> str:
    """A picture of a card's initials. Squad High's traits are told apart by picture alone, so each must differ."""
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-120 -100 240 200" width="240" height="200">'
        f'<path d="M-120-100h240v200h-240z" fill="hsl({hue},85%,66%)"/><g fill="hsl({hue},95%,80%)">{_RAYS}</g>'
        f'<circle r="62" fill="hsl({hue},65%,30%)" stroke="#16132b" stroke-width="6"/>'
        '<text y="22" text-anchor="middle" font-family="Impact,sans-serif" font-weight="bold" font-size="60" '
        f'fill="#fffaf0" stroke="#16132b" stroke-width="7" paint-order="stroke">{escape(letters)}</text></svg>'
    )


def _placeholder_address(name: str) -> str:
    letters = "".join(re.findall(r"(?<![\w'’])[^\W_]", name.upper()))[:2] or "0"
    return f"{PICTURES}/stand-in/{zlib.crc32(name.encode()) % 360}/{quote(letters)}"


def _cards(game: Game) -> Mapping[str, Mapping[str, Any]]:
    cards = game.catalogue()["cards"]
    assert isinstance(cards, Mapping)
    return cards


@cache
def _drawings(name: str) -> frozenset[str]:
    editions = standard_game(name), first_edition_game(name)
    return frozenset(card["picture"] for game in editions for card in _cards(game).values()) - {""}
