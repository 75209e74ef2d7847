"""A frame being drawn, which remembers where each string went."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from PIL import Image

from device.drawing.digits import numeral
from device.drawing.pictures import line_art, tile
from device.drawing.shapes import SMALL, TINTS, Rgb, shape
from device.fonts.font import TEXT, Font, ink_depth, stencil
from drivers.wiring import PanelModel
from rules.colors import Color

Align = Literal["left", "center", "right"]

WHITE: Rgb = (255, 255, 255)
BLACK: Rgb = (0, 0, 0)
SOFT: Rgb = (168, 184, 200)
ALERT: Rgb = (255, 184, 0)


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    def inset(self, left: int = 0, top: int = 0, right: int = 0, bottom: int = 0) -> "Box":
        return Box(self.left + left, self.top + top, self.right - right, self.bottom - bottom)

    def strip(self, offset: int, height: int) -> "Box":
        """A band across this box, `offset` pixels from its top."""
        return Box(self.left, self.top + offset, self.right, self.top + offset + height)

    def place(self, width: int, height: int, align: Align = "center") -> "Box":
        """A box of this size, halfway down this one."""
        spare = self.width - width
        left = self.left + {"left": 0, "center": spare // 2, "right": spare}[align]
        top = self.top + (self.height - height) // 2
        return Box(left, top, left + width, top + height)

    def overlaps(self, other: "Box") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom


class Written(NamedTuple):
    """A text as it was drawn, and the box around its ink."""

    text: str
    box: Box


def tint(color: Color | None) -> Rgb:
    """A color's ink, or white for none."""
    return TINTS[color] if color else WHITE


def mark_width(color: Color | None, font: Font) -> int:
    """The room that a color's shape takes before a word."""
    return SMALL * font.scale + 1 + font.scale if color else 0


class Canvas:
    """A picture that is being drawn for one panel.

    `written` has each text and its place, and `taken` has the areas that confetti must avoid.
    `tall` says whether the panel has more than 64 rows, and so has room for larger layouts.
    `font_file` is for the letters that the pixel fonts lack.
    """

    def __init__(self, model: PanelModel, font_file: Path | None = None) -> None:
        self.font_file = font_file
        self.image = Image.new("RGB" if model.color else "1", model.size)
        self.box = Box(0, 0, *model.size)
        self.written: list[Written] = []
        self.taken: list[Box] = []
        self.tall = self.box.height > 64
        self._color = model.color

    def fill(self, box: Box, ink: Rgb = WHITE) -> None:
        self.image.paste(self._pixel(ink), box)

    def pill(self, box: Box, ink: Rgb = WHITE) -> None:
        """Fill a box, leaving its corners rounded."""
        self.fill(box.inset(left=1, right=1), ink)
        self.fill(box.inset(top=1, bottom=1), ink)
        self.taken.append(box)

    def frame(self, box: Box, ink: Rgb = WHITE) -> None:
        self.fill(box, ink)
        self.fill(box.inset(1, 1, 1, 1), BLACK)

    def stamp(self, mask: Image.Image, box: Box, ink: Rgb, align: Align = "center") -> Box:
        """Paint a mask inside a box, and return where it went."""
        at = box.place(*mask.size, align)
        self.image.paste(self._pixel(ink), at, mask)
        self.taken.append(at)
        return at

    def picture(self, emoji: str, square: Box) -> None:
        """Draw a card's picture, in color if the panel has that."""
        if self._color:
            drawn = tile(emoji, square.width)
            self.image.paste(drawn, square, drawn)
            self.taken.append(square)
        else:
            self.stamp(line_art(emoji, square.width), square, WHITE)

    def text(
        self, text: str, box: Box, font: Font = TEXT, ink: Rgb = WHITE, align: Align = "center"
    ) -> None:
        """Write one line at the top of the box, shortened if it is too wide."""
        if text:
            text = font.shortened(text, box.width)
            mask = stencil(font, text, self.font_file)
            at = self.stamp(mask, box.strip(0, font.height), ink, align)
            bottom = at.top + ink_depth(font, text)
            self.written.append(Written(text, at._replace(bottom=bottom)))

    def lines(
        self, lines: Sequence[str], box: Box, font: Font, ink: Rgb = WHITE, align: Align = "center"
    ) -> None:
        """Write lines one under another, from the top of the box."""
        for number, line in enumerate(lines):
            self.text(line, box.inset(top=number * font.height), font, ink, align)

    def label(
        self,
        text: str,
        color: Color | None,
        box: Box,
        font: Font = TEXT,
        ink: Rgb | None = None,
        align: Align = "center",
    ) -> None:
        """Write a text after its color's shape. Without an ink, both take the color's tint."""
        ink = ink or tint(color)
        indent = mark_width(color, font)
        width = min(box.width, indent + font.width(text))
        at = box.place(width, box.height, align)
        if color:
            mark = shape(color, SMALL * font.scale)
            foot = max(font.cap_height, mark.height)
            self.stamp(mark, at.strip(foot - mark.height, mark.height), ink, "left")
        # Letters that are lower than the shape move down, to be level with its middle.
        sink = (SMALL - font.cap_height) // 2 if color and font.cap_height < SMALL else 0
        self.text(text, at.inset(left=indent, top=sink), font, ink, "left")

    def number(self, text: str, box: Box, ink: Rgb = WHITE) -> Box:
        """Draw big digits as high as the box, or lower if too wide, and return where they went."""
        height = box.height
        while numeral(text, height).width > box.width:
            height = min(height - 1, height * box.width // numeral(text, height).width)
        at = self.stamp(numeral(text, height), box, ink)
        self.written.append(Written(text, at))
        return at

    def _pixel(self, ink: Rgb) -> Rgb | int:
        if self._color:
            return ink
        return 0 if ink == BLACK else 255
