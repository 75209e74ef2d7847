"""Writes text as large as it fits a box. A text shrinks or wraps, and is never shortened."""

import math
from functools import lru_cache
from pathlib import Path

from device.drawing.breaks import Splitter, broken, by_letter, whole
from device.drawing.canvas import Align, Box
from device.drawing.large.marks import DIGITS_HEIGHT, LINE_HEIGHT, Mark, Shape, Text, moved
from device.drawing.large.typeface import width
from device.drawing.shapes import Rgb
from rules.colors import Color

# A color's shape and the gap after it, in ems.
SHAPE_WIDTH = 1.1
_SHAPE_SIDE = 0.85
_BREAK_WORDS_BELOW = 40
_SHRINK_BY = 0.95
# `broken` counts in whole numbers, so it gets hundredths of an em.
_PARTS_OF_AN_EM = 100


def write(
    text: str,
    room: Box,
    largest: float,
    ink: Rgb,
    align: Align = "center",
    font: Path | None = None,
) -> list[Mark]:
    """The lines of a text, halfway down the room, in type of at most the size `largest`."""
    if not text.strip():
        return []
    size, lines = _fit(text, room.width, room.height, largest, font)
    pitch = math.floor(size * LINE_HEIGHT)
    block = room.place(room.width, pitch * len(lines))
    marks = []
    for number, line in enumerate(lines):
        strip = block.strip(number * pitch, pitch)
        box = strip.place(math.ceil(width(line, font) * size), pitch, align)
        marks.append(Mark(Text(line, LINE_HEIGHT, font, text), box, ink))
    return marks


def write_after_shape(
    text: str, color: Color | None, room: Box, largest: float, ink: Rgb, align: Align = "center"
) -> list[Mark]:
    """A text after its color's shape, if it has a color."""
    if not color:
        return write(text, room, largest, ink, align)
    # An "M" is about as wide as the shape, so it stands in for that while the type is sized.
    size, _lines = _fit(f"M\N{NO-BREAK SPACE}{text}", room.width, room.height, largest, None)
    side = round(size * _SHAPE_SIDE)
    shape = Mark(Shape(color), room.place(side, side, "left"), ink)
    words = write(text, room.inset(left=math.floor(size * SHAPE_WIDTH)), largest, ink, "left")
    marks = [shape, *words]
    used = max(mark.box.right for mark in marks) - room.left
    return moved(marks, across=room.place(used, side, align).left - room.left)


def write_digits(text: str, room: Box, ink: Rgb) -> list[Mark]:
    """A number, as high as the room unless that makes it too wide."""
    size = min(room.height / DIGITS_HEIGHT, room.width / width(text))
    box = room.place(math.floor(size * width(text)), math.floor(size * DIGITS_HEIGHT))
    return [Mark(Text(text, DIGITS_HEIGHT), box, ink)]


@lru_cache(maxsize=1024)
def _fit(
    text: str, across: int, down: int, largest: float, font: Path | None
) -> tuple[int, tuple[str, ...]]:
    """The largest size at which the text fits, and its lines at that size."""
    ems = sum(width(paragraph, font) for paragraph in text.splitlines())
    # No larger type than this could fit, however well the lines were filled.
    by_area = math.sqrt(max(0, across * down) / (LINE_HEIGHT * max(1, ems)))
    size = math.floor(min(largest, down / LINE_HEIGHT, by_area))
    while size > 1:
        split = by_letter if size < _BREAK_WORDS_BELOW else whole
        lines = _wrapped(text, across / size, split, font)
        if lines and len(lines) * size * LINE_HEIGHT <= down:
            return size, tuple(lines)
        size = math.floor(size * _SHRINK_BY)
    return 1, (" ".join(text.split()),)


def _wrapped(text: str, ems: float, split: Splitter, font: Path | None) -> list[str] | None:
    def measure(line: str) -> float:
        return width(line, font) * _PARTS_OF_AN_EM

    longest = math.floor(ems * _PARTS_OF_AN_EM)
    lines = []
    for paragraph in text.splitlines():
        fits = measure(paragraph) <= longest
        more = [paragraph] if fits else broken(paragraph, measure, longest, split)
        if more is None:
            return None
        lines += more
    return lines
