"""Makes a PDF of a pack's new and changed cards, to print, cut out and add to the physical game."""

from pathlib import Path
from typing import Any, Final

from capetable.core.game import Game
from capetable.core.printed_card import PrintedCard
from capetable.sheets.fonts import Fonts, tidied

# Each paper's width and height in millimetres.
PAPERS: Final = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}


def printed_cards(game: Game) -> list[PrintedCard]:
    cards: Any = game.catalogue()["cards"]
    own = game.own_cards()
    return [game.printed_card(card) for key, card in cards.items() if key in own]


def make_sheets(game: Game, paper: str = "a4", font: Path | None = None) -> bytes:
    """A PDF of the new and changed cards. A `ValueError` says why there is none.

    `font` is for letters that the built-in fonts lack.
    """
    # The PDF library takes a while to import.
    from capetable.sheets.drawing import Sheets

    if paper not in PAPERS:
        raise ValueError(f"The paper is {' or '.join(PAPERS)}, not {paper!r}.")
    cards = printed_cards(game)
    if not cards:
        raise ValueError("This pack has no new or changed cards, so there is nothing to print.")
    return Sheets(game, PAPERS[paper], Fonts(font)).draw(cards)


def missing_letters(game: Game, font: Path | None = None) -> dict[str, str]:
    """The letters that would be printed as question marks, by the name of the card or the pack that has them."""
    fonts, pack = Fonts(font), game.pack.data["name"]
    texts = [(pack, pack, "bold")]
    for card in printed_cards(game):
        roles = [(card.name, "display"), (card.band, "display"), (card.flavour, "italic")]
        roles += [each for heading, words in card.paragraphs for each in ((heading, "bold"), (words, "text"))]
        texts += [(card.name, text, role) for text, role in roles]
    lacking: dict[str, set[str]] = {}
    for name, text, role in texts:
        lacking.setdefault(name, set()).update(fonts.choose(tidied(text), role)[1])
    return {name: "".join(sorted(letters)) for name, letters in lacking.items() if letters}
