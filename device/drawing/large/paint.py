"""From the marks of a large screen to its pixels."""

import math
from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw

from device.drawing.canvas import Box
from device.drawing.large import typeface
from device.drawing.large.marks import (
    Die,
    Layout,
    Modules,
    Picture,
    Plate,
    Shape,
    Sign,
    Target,
    Text,
    around,
)
from device.drawing.pictures import tile
from device.drawing.shapes import dark_modules, filled_shape
from rules.colors import Color

Size = tuple[int, int]

# Shapes are drawn this many times too large and then shrunk, which smooths their edges.
_OVERSAMPLE = 3
_MOST_PATCHES = 8


def paint(layout: Layout, area: Box | None = None) -> Image.Image:
    """The picture of the whole display, or of one area of it."""
    area = area or Box(0, 0, *layout.size)
    image = Image.new("RGB", (area.width, area.height), layout.ground)
    for figure, box, ink in layout.marks:
        if isinstance(figure, Target) or not box.overlaps(area):
            continue
        corner = (box.left - area.left, box.top - area.top)
        if isinstance(figure, Picture):
            drawn = tile(figure.emoji, min(box.width, box.height))
            lit = ImageChops.multiply(drawn, Image.new("RGBA", drawn.size, ink))
            image.paste(lit, corner, drawn)
        else:
            image.paste(ink, corner, _mask(figure, (box.width, box.height), layout.font))
    return image


def changed_areas(before: Layout | None, after: Layout) -> list[Box]:
    """What has to be painted again. While a clock runs, that is mostly its bar alone."""
    if before is None or (before.size, before.ground) != (after.size, after.ground):
        return [Box(0, 0, *after.size)]
    changed = list(set(before.marks) ^ set(after.marks))
    if len(changed) > _MOST_PATCHES:
        return [around(changed)]
    return list({mark.box for mark in changed})


@lru_cache(maxsize=96)
def _mask(
    figure: Text | Sign | Shape | Die | Plate | Modules, size: Size, spare: Path | None
) -> Image.Image:
    match figure:
        case Text():
            return _text(figure, size, spare)
        case Sign(character):
            return typeface.sign(character, size)
        case Shape(color):
            return _shape(color, size, 1)
        case Die():
            return _die(figure, size)
        case Modules(rows):
            return dark_modules(rows).resize(size, Image.Resampling.NEAREST)
        case Plate(rounding):
            return _plate(size, math.floor(min(size) * rounding))


def _text(text: Text, size: Size, spare: Path | None) -> Image.Image:
    """The capitals are halfway down the box. Ink that would leave it is moved or squeezed in."""
    width, height = size
    type_size = max(1, round(height / text.height))
    ink, rise = typeface.ink(text.line, type_size, text.font, text.paragraph, spare)
    ink = ink.resize((min(ink.width, width), min(ink.height, height)), Image.Resampling.BICUBIC)
    baseline = round((height + type_size * typeface.CAPITAL_HEIGHT) / 2)
    top = max(0, min(baseline - rise, height - ink.height))
    mask = Image.new("L", size)
    mask.paste(ink, ((width - ink.width) // 2, top))
    return mask


def _shape(color: Color, size: Size, scale: float) -> Image.Image:
    return filled_shape(color, max(size) * _OVERSAMPLE, scale).resize(size, Image.Resampling.BOX)


def _die(die: Die, size: Size) -> Image.Image:
    """A rounded face with the shape cut out of it. Turned, it shrinks to stay in its box."""
    face = ImageChops.subtract(_plate(size, min(size) // 5), _shape(die.color, size, 0.66))
    turned = face.rotate(die.angle, Image.Resampling.BILINEAR, expand=True)
    return turned.crop(turned.getbbox()).resize(size, Image.Resampling.BILINEAR)


def _plate(size: Size, radius: int) -> Image.Image:
    mask = Image.new("L", size, 255)
    if radius:
        right = size[0] - radius
        bottom = size[1] - radius
        corner = _corner(radius)
        for turns, place in enumerate([(0, 0), (0, bottom), (right, bottom), (right, 0)]):
            mask.paste(corner.rotate(90 * turns), place)
    return mask


@lru_cache(maxsize=16)
def _corner(radius: int) -> Image.Image:
    """The top left quarter of a disc."""
    side = radius * _OVERSAMPLE
    image = Image.new("L", (side, side))
    ImageDraw.Draw(image).ellipse((0, 0, 2 * side, 2 * side), 255)
    return image.reduce(_OVERSAMPLE)
