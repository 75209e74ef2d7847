"""Our two pixel fonts, and smoothed enlargements of the larger.

A line of a font file is a character, the row that its ink starts on, and its rows of pixels.
An accent is a glyph of its own, laid over or under the letter.
"""

import unicodedata
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw

Dots = frozenset[tuple[int, int]]

_CAPITAL_HEIGHT = 7
_ACCENT_ROOM = 2


class Glyph(NamedTuple):
    width: int
    dots: Dots


class Font(NamedTuple):
    name: str
    scale: int = 1

    @property
    def height(self) -> int:
        """From one line to the next."""
        return (6 if self.name == "tiny" else 9) * self.scale

    @property
    def cap_height(self) -> int:
        return (5 if self.name == "tiny" else _CAPITAL_HEIGHT) * self.scale

    def width(self, text: str) -> int:
        dots = sum(glyph.width + 1 for char in text for glyph in _spelled(self.name, char))
        return max(0, dots - 1) * self.scale

    def shortened(self, text: str, width: int) -> str:
        """The ellipsis goes inside, because names that begin alike seldom end alike."""
        if self.width(text) <= width:
            return text
        for keep in range(len(text) - 1, 0, -1):
            head, tail = text[: keep - keep // 3], text[len(text) - keep // 3 :]
            if self.width(shorter := f"{head.rstrip()}…{tail.lstrip()}") <= width:
                return shorter
        return "…"

    def wrapped(self, text: str, width: int) -> list[str]:
        """As few lines as fit, and as even as they can be."""
        lines = []
        for paragraph in text.splitlines():
            best = self._filled(paragraph, width)
            while len(best) > 1 and (widest := max(map(self.width, best))) <= width:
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
            if self.width(longer := f"{lines[-1]} {word}") <= width:
                lines[-1] = longer
            else:
                lines.append(word)
        return lines


TINY = Font("tiny")
TEXT = Font("text")
LARGE = Font("text", 2)


@lru_cache(maxsize=512)
def stencil(font: Font, text: str) -> Image.Image:
    """The text as a mask, one line high."""
    mask = Image.new("1", (max(1, font.width(text)), font.height))
    x = 0
    for glyph in (glyph for char in text for glyph in _spelled(font.name, char)):
        mask.paste(_letter(font, glyph), (x, 0))
        x += (glyph.width + 1) * font.scale
    return mask


def ink_depth(font: Font, text: str) -> int:
    """From the top of the line to the bottom of its lowest letter."""
    ink = stencil(font, text).getbbox()
    return ink[3] if ink else 0


def parse_rows(rows: list[str], top: int = 0) -> Glyph:
    dots = ((x, y) for y, row in enumerate(rows, top) for x, dot in enumerate(row) if dot == "#")
    return Glyph(len(rows[0]), frozenset(dots))


def mask_of(dots: Dots, size: tuple[int, int]) -> Image.Image:
    mask = Image.new("1", size)
    ImageDraw.Draw(mask).point(list(dots), 255)
    return mask


@lru_cache(maxsize=1024)
def _letter(font: Font, glyph: Glyph) -> Image.Image:
    return mask_of(_enlarged(glyph.dots, font.scale), (glyph.width * font.scale, font.height))


@lru_cache(maxsize=1024)
def _spelled(name: str, char: str) -> tuple[Glyph, ...]:
    if glyph := _glyph(name, char):
        return (glyph,)
    from anyascii import anyascii

    spelled = anyascii(char) or ("" if unicodedata.category(char) in ("Mn", "Cf") else "?")
    return tuple(_glyph(name, letter) or _listed(name, "?") for letter in spelled)


@cache
def _font_file(name: str) -> dict[str, str]:
    lines = Path(__file__).with_name(f"font-{name}.txt").read_text("utf-8").splitlines()
    entries = (line.split(" ", 1) for line in lines)
    return {key if len(key) == 1 else chr(int(key[2:], 16)): rest for key, rest in entries}


def _listed(name: str, char: str) -> Glyph:
    top, *rows = _font_file(name)[char].split()
    return parse_rows(rows, int(top))


def _glyph(name: str, char: str) -> Glyph | None:
    if char == " ":
        return Glyph(1 if name == "tiny" else 2, frozenset())
    known = _font_file(name)
    char = char.upper() if name == "tiny" else char
    if char in known:
        return _listed(name, char)
    base, *accents = list(unicodedata.normalize("NFD", char))
    if base not in known or not accents or not all(map(unicodedata.combining, accents)):
        return None
    marks = [_listed(name, accent) for accent in accents if accent in known]
    above = [mark for mark in marks if min(y for _, y in mark.dots) < _ACCENT_ROOM][:1]
    below = [mark for mark in marks if min(y for _, y in mark.dots) >= _CAPITAL_HEIGHT]
    letter = _listed(name, "ı" if base == "i" and above else base)
    return _overlaid([_lowered(letter) if above else letter, *above, *below])


def _lowered(letter: Glyph) -> Glyph:
    """A tall letter gives up two of its rows to make room for an accent."""
    if all(y >= _ACCENT_ROOM for _, y in letter.dots):
        return letter
    new_row = {0: 2, 2: 3, 3: 4, 4: 5, 6: 6, 7: 7, 8: 8}
    return Glyph(letter.width, frozenset((x, new_row[y]) for x, y in letter.dots if y in new_row))


def _overlaid(glyphs: list[Glyph]) -> Glyph:
    width = max(glyph.width for glyph in glyphs)
    dots = ((x + (width - each.width + 1) // 2, y) for each in glyphs for x, y in each.dots)
    return Glyph(width, frozenset(dots))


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
