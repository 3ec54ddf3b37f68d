"""Chooses the text and picture of each printed card, from the game's catalogue."""

import re
from dataclasses import dataclass
from typing import Any, Final

from capetable.core.game import Game
from capetable.core.packs import slug

# The page's colours, by Power Type, Costume colour, Interest or kind.
_TINTS: Final = {
    **{"Mutant": "#ffa94d", "Magic": "#cdb0ff", "Nature": "#93e088", "Gadget": "#9ccfff", "story": "#ffa3cf"},
    **{"yellow": "#ffe05c", "blue": "#86c8ff", "gray": "#cfd4dc", "orange": "#ffab5e"},
    **{"trendy": "#ffb0d6", "geeky": "#a4e88f", "edgy": "#c9adff", "artsy": "#7fe5dc"},
    **{"power": "#8fd0ff", "student": "#fff0b3", "trait": "#fff0b3", "class": "#b8ecc0", "study-hall": "#b8ecc0"},
    **{"location": "#b9c2ff", "neighborhood": "#b9c2ff", "crime": "#ff9c8f"},
    **dict.fromkeys(("villain", "scheme", "motive"), "#dcaaff"),
}
_KINDS: Final = {"student": "Student ID", "study-hall": "Study Hall"}


@dataclass(frozen=True)
class PrintedCard:
    name: str
    # The line under the picture, such as "Magic Character".
    band: str
    tint: str
    picture: str
    # Drawings to stand in a corner of the picture.
    symbols: list[str]
    # Each with a heading, which may be empty.
    paragraphs: list[tuple[str, str]]
    flavour: str


def printed_cards(game: Game) -> list[PrintedCard]:
    cards: Any = game.catalogue()["cards"]
    own = game.own_cards()
    return [_printed(game, cards, card) for key, card in cards.items() if key in own]


def _printed(game: Game, cards: dict[str, Any], card: dict[str, Any]) -> PrintedCard:
    group = card.get("power_type") or card.get("colour") or card.get("interest") or ""
    band = f"{group.capitalize()} {_KINDS.get(card['kind']) or card['kind'].capitalize()}".strip()
    if "character" in card:
        band = f"Super of {cards[card['character']]['name']}"
    elif "tier" in card:
        band = f"Tier {card['tier']} Crime"
    symbols = [*card.get("symbols", []), *filter(None, [card.get("interest"), card.get("time")])]
    return PrintedCard(
        card["name"],
        band,
        _TINTS.get(group) or _TINTS.get(card["kind"], "#ffd23f"),
        card["picture"],
        [f"symbol-{symbol}" for symbol in symbols],
        _paragraphs(game, card),
        card["flavour"],
    )


def _paragraphs(game: Game, card: dict[str, Any]) -> list[tuple[str, str]]:
    text = card["text"]
    if "power_name" in card:
        paragraphs = [(card["power_name"] + " (passive)" * card["passive"], text)]
    elif "abilities" in card:
        paragraphs = [(f"{each['name']} ({_likes(each['cost'])})", each["text"]) for each in card["abilities"]]
        paragraphs += [("", card["kit"])] if card.get("kit") else []
    elif card["kind"] == "meetup":
        entry = next(each for each in game.pack.data["meetup"] if slug(each["name"]) == card["id"])
        paragraphs = [(prompt["trait"].capitalize(), prompt["text"]) for prompt in entry["prompts"]]
    elif "tasks" in card:
        names = [task["name"] for task in card["tasks"]]
        lead, *rest = re.split(f" ({'|'.join(map(re.escape, names))}): ", text)
        paragraphs = [("", lead), *zip(rest[::2], rest[1::2], strict=True)]
    else:
        paragraphs = [(card.get("title", ""), text)]
    return paragraphs


def _likes(cost: int) -> str:
    return f"{cost} Like{'s' * (cost > 1)}" if cost else "free"
