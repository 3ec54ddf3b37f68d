"""Breaks text into lines and draws them. The text is never interpreted as markup."""

from dataclasses import dataclass
from typing import Final

from fpdf import FPDF

from capetable.sheets.fonts import Fonts, tidied

MM_A_POINT: Final = 25.4 / 72


@dataclass(frozen=True)
class Line:
    text: str
    font: str
    size: float
    height: float


class TextLayout:
    def __init__(self, pdf: FPDF, fonts: Fonts) -> None:
        self.pdf = pdf
        self._fonts = fonts

    def lines(self, text: str, role: str, size: float, width: float, leading: float = 1.18) -> list[Line]:
        font, lacking = self._fonts.choose(text := tidied(text), role)
        text = "".join("?" if letter in lacking else letter for letter in text)
        if font not in self.pdf.fonts:
            self.pdf.add_font(font, fname=self._fonts.files[font])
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
        """Breaks text into lines at the largest size, up to `size`, that fits."""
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
