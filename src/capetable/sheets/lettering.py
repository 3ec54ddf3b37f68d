"""Setting text: choosing a font that has its letters, and breaking it into lines. Nothing in it is read as markup."""

import unicodedata
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from typing import Final

from fpdf import FPDF
from fpdf.fonts import TTFFont

# The built page has our fonts and drawings.
PAGE: Final = Path(__file__).parents[1] / "server" / "page"
MM_A_POINT: Final = 25.4 / 72
_PAGE_FONTS: Final = {
    "display": "bangers-latin-400-normal",
    "text": "atkinson-hyperlegible-latin-400-normal",
    "bold": "atkinson-hyperlegible-latin-700-normal",
    "italic": "atkinson-hyperlegible-latin-400-italic",
}


@dataclass(frozen=True)
class Line:
    text: str
    font: str
    size: float
    height: float


class Lettering:
    def __init__(self, pdf: FPDF, own_font: Path | None) -> None:
        self.pdf = pdf
        self.lacking: set[str] = set()
        # Noto Sans has every Latin, Greek and Cyrillic letter. The page's fonts have only the commonest.
        self._files = {"wide": Path(str(files("fontpkg_noto_sans") / "files" / "NotoSans[wdth,wght].ttf"))}
        for role, name in _PAGE_FONTS.items():
            for path in PAGE.glob(f"assets/{name}-*.woff"):
                self._files[role] = path
        self._letters: dict[str, set[int]] = {}
        if own_font is not None:
            self._files["own"] = own_font
            try:
                self._letters_of("own")
            except Exception as error:  # fontTools meets a damaged file with errors of many kinds.
                raise ValueError(f"{own_font} is not a font that can be read. Give a .ttf or .otf file.") from error

    def _letters_of(self, font: str) -> set[int]:
        if font not in self._letters:
            self.pdf.add_font(font, fname=self._files[font])
            loaded = self.pdf.fonts[font]
            assert isinstance(loaded, TTFFont)
            self._letters[font] = set(loaded.cmap)
        return self._letters[font]

    def _font_for(self, text: str, role: str) -> tuple[str, str]:
        """A font, and the text as it can set it."""
        fonts = [font for font in (role, "wide", "own") if font in self._files]
        for font in fonts:
            if self._letters_of(font).issuperset(map(ord, text)):
                return font, text
        font = max(reversed(fonts), key=lambda font: sum(ord(letter) in self._letters[font] for letter in text))
        lacking = {letter for letter in text if ord(letter) not in self._letters[font]}
        self.lacking |= lacking
        return font, "".join("?" if letter in lacking else letter for letter in text)

    def lines(self, text: str, role: str, size: float, width: float, leading: float = 1.18) -> list[Line]:
        font, text = self._font_for(" ".join(unicodedata.normalize("NFC", text).split()), role)
        self.pdf.set_font(font, size=size)
        measure = self.pdf.get_string_width
        rows: list[str] = []
        for word in text.split():
            if rows and measure(f"{rows[-1]} {word}") <= width:
                rows[-1] += f" {word}"
            elif measure(word) <= width:
                rows.append(word)
            else:
                rows.append("")
                for letter in word:
                    if measure(rows[-1] + letter) > width:
                        rows.append("")
                    rows[-1] += letter
        return [Line(row, font, size, size * MM_A_POINT * leading) for row in rows]

    def fitted(self, text: str, role: str, size: float, width: float, room: float) -> list[Line]:
        """At the largest size, up to `size`, that fits."""
        while height(lines := self.lines(text, role, size, width, leading=1.0)) > room:
            size *= 0.94
        return lines

    def write(self, lines: list[Line], middle: float, top: float) -> None:
        for line in lines:
            if line.text:
                self.pdf.set_font(line.font, size=line.size)
                baseline = top + line.height / 2 + line.size * MM_A_POINT * 0.35
                self.pdf.text(middle - self.pdf.get_string_width(line.text) / 2, baseline, line.text)
            top += line.height


def height(lines: list[Line]) -> float:
    return sum(line.height for line in lines)
