"""Draws the PDF with nine cards a page, edge to edge so that one cut serves two. Lengths are in millimetres."""

import math
from io import BytesIO
from typing import Final

from fpdf import FPDF
from PIL import Image, ImageOps
from resvg_py import svg_to_bytes

from capetable.core.game import Game
from capetable.core.packs.pictures import Shrinker
from capetable.core.printed_card import PrintedCard
from capetable.sheets.fonts import PAGE, Fonts
from capetable.sheets.text_layout import Line, TextLayout, height

WIDTH: Final = 63.5
HEIGHT: Final = 88.9
ACROSS: Final = 3
BLEED: Final = 0.8
INK: Final = "#16132b"
PAPER: Final = "#fffaf0"
# The distances from a card's edge to its coloured face, and to the panels on that face.
_BORDER: Final = 2.2
_MARGIN: Final = 4.4
_PANEL: Final = WIDTH - 2 * _MARGIN
_NAME: Final = 10.0
_BAND: Final = 5.0
# The height that the picture and the text share.
_ROOM: Final = HEIGHT - _BORDER - _NAME - _BAND - _MARGIN - 1.2
_TALLEST_PICTURE: Final = _PANEL * 3 / 4
_PIXELS_A_MM: Final = 12


class Sheets:
    def __init__(self, game: Game, paper: tuple[float, float], fonts: Fonts) -> None:
        self.game = game
        self.pdf = FPDF(unit="mm", format=paper)
        self.pdf.set_auto_page_break(False)
        self.pdf.alias_nb_pages(None)  # type: ignore[arg-type]  # or "{nb}" on a card would become a page count
        self.pdf.set_title(game.pack.data["name"])
        self.type = TextLayout(self.pdf, fonts)
        self.left = (paper[0] - ACROSS * WIDTH) / 2
        self.top = (paper[1] - ACROSS * HEIGHT) / 2

    def draw(self, cards: list[PrintedCard]) -> bytes:
        for first in range(0, len(cards), ACROSS**2):
            page = cards[first : first + ACROSS**2]
            corners = [(self.left + n % ACROSS * WIDTH, self.top + n // ACROSS * HEIGHT) for n in range(len(page))]
            self.pdf.add_page()
            self._cut_marks(min(len(page), ACROSS), math.ceil(len(page) / ACROSS))
            for x, y in corners:
                self._box(x - BLEED, y - BLEED, WIDTH + 2 * BLEED, HEIGHT + 2 * BLEED, INK)
            for card, (x, y) in zip(page, corners, strict=True):
                self._card(card, x, y)
        return bytes(self.pdf.output())

    def _cut_marks(self, columns: int, rows: int) -> None:
        pdf = self.pdf
        pdf.set_draw_color(INK)
        pdf.set_line_width(0.15)
        right, bottom = self.left + columns * WIDTH, self.top + rows * HEIGHT
        for x in (self.left + column * WIDTH for column in range(columns + 1)):
            pdf.line(x, self.top - 6, x, self.top - 1.4)
            pdf.line(x, bottom + 1.4, x, bottom + 6)
        for y in (self.top + row * HEIGHT for row in range(rows + 1)):
            pdf.line(self.left - 7, y, self.left - 1.4, y)
            pdf.line(right + 1.4, y, right + 7, y)
        pdf.set_text_color(INK)
        middle = self.top + HEIGHT / 2
        with pdf.rotation(90, self.left, middle):
            note = self.type.lines("Print at actual size (100%). Each card is 63.5 × 88.9 mm.", "text", 6.5, HEIGHT)
            self.type.write(note, self.left, middle - 4.6)

    def _box(self, x: float, y: float, width: float, tall: float, fill: str, radius: float = 0) -> None:
        self.pdf.set_fill_color(fill)
        self.pdf.rect(x, y, width, tall, "F", round_corners=bool(radius), corner_radius=radius)

    def _card(self, card: PrintedCard, x: float, y: float) -> None:
        pdf, middle, left = self.pdf, x + WIDTH / 2, x + _MARGIN
        self._box(x + _BORDER, y + _BORDER, WIDTH - 2 * _BORDER, HEIGHT - 2 * _BORDER, card.tint, 2.6)
        self._halftone(x, y, card.tint)
        text, picture = self._lay_out(card)
        top = y + _BORDER + _NAME
        self._box(left - 0.55, top - 0.55, _PANEL + 1.1, _ROOM + _BAND + 1.1, INK, 0.9)
        self._box(left, top + picture + _BAND, _PANEL, _ROOM - picture, PAPER)
        if picture:
            self._picture(card, left, top, picture)

        pdf.set_text_color(INK)
        name = self.type.fitted(card.name, "display", 20, _PANEL, _NAME - 1.6)
        self.type.write(name, middle, y + _BORDER + (_NAME - 0.4 - height(name)) / 2)
        self.type.write(text, middle, top + picture + _BAND + (_ROOM - picture - height(text)) / 2)
        self.type.write(self.type.fitted(self.game.pack.data["name"], "bold", 5, _PANEL, 1.9), middle, y + HEIGHT - 4.7)
        pdf.set_text_color(card.tint)
        band = self.type.fitted(card.band, "display", 10, _PANEL - 2, _BAND - 1)
        self.type.write(band, middle, top + picture + (_BAND - height(band)) / 2)

    def _halftone(self, x: float, y: float, tint: str) -> None:
        """Dots behind the name, which fade downwards."""
        pale = tuple(round(int(tint[at : at + 2], 16) * 0.5 + 127) for at in (1, 3, 5))
        # A line of very short dashes with round ends is a row of dots.
        with self.pdf.local_context(draw_color=pale, stroke_cap_style="round", dash_pattern={"dash": 0.01, "gap": 2}):
            for row in range(7):
                self.pdf.set_line_width(1.1 - row * 0.12)
                self.pdf.line(x + 3.7 + row % 2, y + 3.9 + row * 1.15, x + WIDTH - 3.4, y + 3.9 + row * 1.15)

    def _lay_out(self, card: PrintedCard) -> tuple[list[Line], float]:
        """Returns the text's lines and the picture's height. To fit, the picture shrinks first, then the type."""
        size = 9.5
        while True:
            lines: list[Line] = []
            gap = Line("", "", size, size * 0.12)
            for heading, words in card.paragraphs:
                lines += [gap, *self.type.lines(heading, "bold", size, _PANEL - 3)]
                lines += self.type.lines(words, "text", size, _PANEL - 3)
            if card.flavour.strip():
                lines += [gap, *self.type.lines(card.flavour, "italic", size * 0.82, _PANEL - 3)]
            spare = _ROOM - height(lines[1:]) - 3
            if spare >= (32 if size > 8.2 else 22 if size > 7 else 12 if size > 6 else 0):
                return lines[1:], min(spare, _TALLEST_PICTURE) if spare >= 12 else 0
            size *= 0.95

    def _picture(self, card: PrintedCard, x: float, y: float, tall: float) -> None:
        pixels = round(_PANEL * _PIXELS_A_MM), round(tall * _PIXELS_A_MM)
        image = self._image(card.picture, pixels[0])
        if image is None:
            self._burst(x, y, tall, card.tint)
        else:
            # Faces are nearer the top than the bottom, and more so in photos than in our drawings.
            down = 0.1 if card.picture in self.game.pack.pictures else 0.3
            image = ImageOps.fit(image, pixels, Image.Resampling.LANCZOS, centering=(0.5, down))
            flat = Image.alpha_composite(Image.new("RGBA", pixels, PAPER), image).convert("RGB")
            flat.save(jpeg := BytesIO(), "JPEG", quality=92, subsampling=0)
            self.pdf.image(jpeg, x, y, _PANEL, tall)
        for index, symbol in enumerate(filter(None, (self._image(name, 128) for name in card.symbols))):
            left, top = x + 1 + index * 10, y + tall - 10
            self.pdf.set_fill_color(PAPER)
            self.pdf.set_line_width(0.45)
            self.pdf.circle(left + 4.5, top + 4.5, 4.5, "DF")
            self.pdf.image(symbol, left + 1.1, top + 1.1, 6.8, 6.8, keep_aspect_ratio=True)

    def _burst(self, x: float, y: float, tall: float, tint: str) -> None:
        """Draws rays for a card that has no picture."""
        self._box(x, y, _PANEL, tall, PAPER)
        self.pdf.set_fill_color(tint)
        centre = x + _PANEL / 2, y + tall / 2
        rim = [
            (centre[0] + 40 * math.cos(n * math.pi / 14), centre[1] + 40 * math.sin(n * math.pi / 14))
            for n in range(28)
        ]
        with self.pdf.rect_clip(x, y, _PANEL, tall):
            for start, end in zip(rim[::2], rim[1::2], strict=True):
                self.pdf.polygon([centre, start, end], style="F")

    def _image(self, name: str, width: int) -> Image.Image | None:
        if name in self.game.pack.pictures:
            try:
                return Shrinker(1).open(self.game.pack.pictures[name]).convert("RGBA")
            except ValueError as error:
                raise ValueError(f"The picture {name!r} {error}.") from None
        drawing = PAGE / "art" / self.game.name / f"{name}.svg"
        if not drawing.is_file():
            return None
        png = svg_to_bytes(drawing.read_text(encoding="utf-8"), width=width, skip_system_fonts=True)
        return Image.open(BytesIO(png)).convert("RGBA")
