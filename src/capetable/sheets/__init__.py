"""Sheets of a pack's own cards, to print, cut out and add to the box."""

from pathlib import Path
from typing import Final

from capetable.core.game import Game
from capetable.sheets.faces import printed_cards

# In millimetres.
PAPERS: Final = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}


def make_sheets(game: Game, paper: str = "a4", font: Path | None = None) -> tuple[bytes, str]:
    """A PDF of the new and changed cards, and the letters that no font had. A `ValueError` says why there is none.

    `font` is for letters that ours lack.
    """
    # The PDF library takes a while to import.
    from capetable.sheets.drawing import Sheets

    if paper not in PAPERS:
        raise ValueError(f"The paper is {' or '.join(PAPERS)}, not {paper!r}.")
    cards = printed_cards(game)
    if not cards:
        raise ValueError("This pack has no new or changed cards, so there is nothing to print.")
    sheets = Sheets(game, PAPERS[paper], font)
    return sheets.draw(cards), "".join(sorted(sheets.type.lacking))
