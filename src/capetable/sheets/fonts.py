"""Loads the fonts for printed cards, and finds which characters each font has."""

import unicodedata
from importlib.resources import files
from pathlib import Path
from typing import Final

# The built page has our fonts and drawings.
PAGE: Final = Path(__file__).parents[1] / "server" / "page"
_PAGE_FONTS: Final = {
    "display": "bangers-latin-400-normal",
    "text": "atkinson-hyperlegible-latin-400-normal",
    "bold": "atkinson-hyperlegible-latin-700-normal",
    "italic": "atkinson-hyperlegible-latin-400-italic",
}


class Fonts:
    def __init__(self, own_font: Path | None) -> None:
        # Noto Sans has every Latin, Greek and Cyrillic letter. The page's fonts have only the commonest.
        self.files = {"wide": Path(str(files("fontpkg_noto_sans") / "files" / "NotoSans[wdth,wght].ttf"))}
        for role, name in _PAGE_FONTS.items():
            for path in PAGE.glob(f"assets/{name}-*.woff"):
                self.files[role] = path
        self._letters = {font: _letters_in(path) for font, path in self.files.items()}
        if own_font is not None:
            self.files["own"] = own_font
            try:
                self._letters["own"] = _letters_in(own_font)
            except Exception as error:  # fontTools meets a damaged file with errors of many kinds.
                raise ValueError(f"{own_font} is not a font that can be read. Give a .ttf or .otf file.") from error

    def choose(self, text: str, role: str) -> tuple[str, set[str]]:
        """The font that has most of a text's letters, and those that it lacks. `text` is as `tidied` gives it."""
        fonts = [font for font in (role, "wide", "own") if font in self.files]
        lacking = {font: set(text) - self._letters[font] for font in fonts}
        whole = [font for font in fonts if not lacking[font]]
        font = whole[0] if whole else min(reversed(fonts), key=lambda font: len(lacking[font]))
        return font, lacking[font]


def tidied(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())


def _letters_in(file: Path) -> set[str]:
    # fontTools takes a while to import.
    from fontTools.ttLib import TTFont

    with TTFont(file, lazy=True, fontNumber=0) as font:
        return set(map(chr, font.getBestCmap()))
