"""Chooses the text, colour and symbols of each printed Squad High card."""

import re
from collections.abc import Mapping
from typing import Any, Final

from capetable.core.packs import Pack, slug
from capetable.core.printed_card import PrintedCard, plain_card
from capetable.games.squad_high.pack.glossary import price

# The page's colours, by Costume colour, Interest or kind.
_TINTS: Final = {
    **{"yellow": "#ffe05c", "blue": "#86c8ff", "gray": "#cfd4dc", "orange": "#ffab5e"},
    **{"trendy": "#ffb0d6", "geeky": "#a4e88f", "edgy": "#c9adff", "artsy": "#7fe5dc"},
    **{"power": "#8fd0ff", "student": "#fff0b3", "trait": "#fff0b3", "class": "#b8ecc0", "study-hall": "#b8ecc0"},
    **{"location": "#b9c2ff", "neighborhood": "#b9c2ff", "crime": "#ff9c8f"},
    **dict.fromkeys(("villain", "scheme", "motive"), "#dcaaff"),
}
_KINDS: Final = {"student": "Student ID", "study-hall": "Study Hall"}


def printed_card(card: Mapping[str, Any], pack: Pack) -> PrintedCard:
    plain, group = plain_card(card), card.get("colour") or card.get("interest") or ""
    band = f"{group.capitalize()} {_KINDS.get(card['kind'], plain.band)}".strip()
    symbols = [*card.get("symbols", []), *filter(None, [card.get("interest"), card.get("time")])]
    return plain._replace(
        band=f"Tier {card['tier']} Crime" if "tier" in card else band,
        tint=_TINTS.get(group) or _TINTS.get(card["kind"], plain.tint),
        symbols=tuple(f"symbol-{symbol}" for symbol in symbols),
        paragraphs=_paragraphs(card, pack),
    )


def _heading(ability: Mapping[str, Any], kind: str) -> str:
    paid = ability["cost"] or ability["pick"]
    return f"{ability['name']} ({price(ability['cost'], kind)})" if paid else str(ability["name"])


def _paragraphs(card: Mapping[str, Any], pack: Pack) -> list[tuple[str, str]]:
    if "abilities" in card and "icon" not in card:
        paragraphs = [(_heading(each, card["kind"]), each["text"]) for each in card["abilities"]]
        return paragraphs + ([("", card["kit"])] if card.get("kit") else [])
    if card["kind"] == "meetup":
        entry = next(each for each in pack.data["meetup"] if slug(each["name"]) == card["id"])
        return [(prompt["trait"].capitalize(), prompt["text"]) for prompt in entry["prompts"]]
    if "tasks" in card:
        names = [task["name"] for task in card["tasks"]]
        special = card.get("special", "")
        lead, *rest = re.split(f" ({'|'.join(map(re.escape, names))}): ", card["text"].removesuffix(special).rstrip())
        return [("", lead), *zip(rest[::2], rest[1::2], strict=True), *([("", special)] if special else [])]
    return [(card.get("title", ""), card["text"])]
