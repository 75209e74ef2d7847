"""Measures, wraps and draws text in our pixel fonts, at their own size or smoothly enlarged."""

import unicodedata
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw

from device.fonts.font_file import FontFile, font_for
from device.fonts.glyphs import METRICS, ROOMY, Dots, Glyph, glyphs_of, has_letter, needs_headroom
from device.fonts.other_scripts import runs


class Font(NamedTuple):
    """One of the fonts named in `glyphs.METRICS`, with each dot drawn `scale` pixels wide."""

    name: str
    scale: int = 1

    @property
    def height(self) -> int:
        """The distance in pixels from one line to the next."""
        return METRICS[self.name].line_height * self.scale

    @property
    def cap_height(self) -> int:
        """The distance from the top of the line to the foot of a capital."""
        return METRICS[self.name].cap_height * self.scale

    @property
    def headroom(self) -> int:
        """The distance from the top of the line to the top of a capital."""
        return METRICS[self.name].headroom * self.scale

    def with_room_for(self, text: str) -> "Font":
        """This font, or its roomy form if the text has capitals with accents."""
        return self._replace(name=self.name + ROOMY) if needs_headroom(text) else self

    def width(self, text: str) -> int:
        """How many pixels one line of text takes."""
        return _dots_across(self.name, text) * self.scale

    def shortened(self, text: str, width: int) -> str:
        """The text, cut down to the width if it is too long.

        The ellipsis goes inside, because names that begin alike seldom end alike.
        """
        if self.width(text) <= width:
            return text
        for keep in range(len(text) - 1, 0, -1):
            head = text[: keep - keep // 3]
            tail = text[len(text) - keep // 3 :]
            shorter = f"{head.rstrip()}…{tail.lstrip()}"
            if self.width(shorter) <= width:
                return shorter
        return "…"

    def wrapped(self, text: str, width: int) -> list[str]:
        """The text broken at spaces into as few lines as fit, and as even as they can be."""
        lines = []
        for paragraph in text.splitlines():
            best = self._filled(paragraph, width)
            # Even the lines out, by narrowing them for as long as that takes no extra line.
            while len(best) > 1:
                widest = max(map(self.width, best))
                if widest > width:
                    break
                narrower = self._filled(paragraph, widest - 1)
                if len(narrower) > len(best) or narrower == best:
                    break
                best = narrower
            lines += best
        return [self.shortened(line, width) for line in lines]

    def _filled(self, paragraph: str, width: int) -> list[str]:
        first, *words = paragraph.split(" ")
        lines = [first]
        for word in words:
            longer = f"{lines[-1]} {word}"
            if self.width(longer) <= width:
                lines[-1] = longer
            else:
                lines.append(word)
        return lines


TINY = Font("tiny")
# This has TINY's letters with two free rows above them, so that accents need not be squeezed in.
TINY_ROOMY = Font("tiny-roomy")
TEXT = Font("text")
LARGE = Font("text", 2)
# This is tall and narrow, for a prompt that is too long for LARGE.
CARD = Font("card")


@lru_cache(maxsize=1024)
def _dots_across(name: str, text: str) -> int:
    return max(0, sum(glyph.width + 1 for glyph in glyphs_of(name, text)) - 1)


def at_most(lines: list[str], count: int) -> list[str]:
    """Limit the lines to `count`, or to one if that is less.

    The lines left over are joined to the last one, which is shortened when it is drawn.
    """
    last = max(1, count) - 1
    return [*lines[:last], " ".join(lines[last:])] if len(lines) > last else lines


def largest(text: str, width: int, *fonts: Font) -> Font:
    """The first of these fonts in which one line of text fits, or else the last."""
    return next((font for font in fonts if font.width(text) <= width), fonts[-1])


@lru_cache(maxsize=512)
def stencil(font: Font, text: str, spare: Path | None = None) -> Image.Image:
    """The text as a mask, one line high. The `spare` font file lends letters that ours lack."""
    mask = Image.new("1", (max(1, font.width(text)), font.height))
    x = 0
    for run in runs(unicodedata.normalize("NFC", text), has_letter):
        start = x
        for glyph in glyphs_of(font.name, run):
            mask.paste(_letter(font, glyph), (x, 0))
            x += (glyph.width + 1) * font.scale
        if x > start and not has_letter(run[0]) and (file := font_for(run, spare)):
            mask.paste(_lent(font, run, file), (start, 0))
    return mask


def _lent(font: Font, run: str, file: FontFile) -> Image.Image:
    """Letters from a font file, in the room that the pixel font keeps for them."""
    mask = Image.new("1", (font.width(run), font.height))
    ink, rise = file.ink_within(run, font.height - font.headroom, mask.size, "1")
    top = min(max(0, font.cap_height - rise), font.height - ink.height)
    mask.paste(ink, ((mask.width - ink.width) // 2, top))
    return mask


@lru_cache(maxsize=512)
def ink_depth(font: Font, text: str) -> int:
    """The distance from the top of the line to the bottom of its lowest letter."""
    # To the cache, a call without the None is another one, and the mask would be made twice.
    ink = stencil(font, text, None).getbbox()
    return ink[3] if ink else 0


def mask_of(dots: Dots, size: tuple[int, int]) -> Image.Image:
    """A one-bit image of this size in which the dots are set."""
    mask = Image.new("1", size)
    ImageDraw.Draw(mask).point(list(dots), 255)
    return mask


@lru_cache(maxsize=1024)
def _letter(font: Font, glyph: Glyph) -> Image.Image:
    return mask_of(_enlarged(glyph.dots, font.scale), (glyph.width * font.scale, font.height))


def _enlarged(dots: Dots, scale: int) -> Dots:
    """Each dot becomes a square, and each diagonal step between two dots is filled in."""
    if scale == 1:
        return dots
    steps = [
        (x, y, dx)
        for x, y in dots
        for dx in (-1, 1)
        if (x + dx, y + 1) in dots and (x + dx, y) not in dots and (x, y + 1) not in dots
    ]
    corners = {(x * scale, y * scale) for x, y in dots}
    corners |= {(x * scale + dx * n, y * scale + n) for x, y, dx in steps for n in range(scale)}
    square = [(across, down) for across in range(scale) for down in range(scale)]
    return frozenset((x + across, y + down) for x, y in corners for across, down in square)
