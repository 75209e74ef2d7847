"""Each color's shape and tint, for the panel and for print."""

import math
from functools import lru_cache

from PIL import Image, ImageChops, ImageDraw

from device.fonts.font import mask_of
from device.fonts.glyphs import parse_rows
from rules.colors import Color

Rgb = tuple[int, int, int]
Outline = list[tuple[float, float]]

TINTS: dict[Color, Rgb] = {
    "red": (255, 40, 40),
    "orange": (255, 132, 0),
    "yellow": (255, 228, 0),
    "green": (32, 216, 64),
    "blue": (48, 120, 255),
    "purple": (184, 72, 255),
}
SMALL = 7

# At the height of a letter, a scaled outline cannot be recognized, so these are given by pixel.
_SMALL_SHAPES: dict[Color, str] = {
    "red": "..###.. .#####. ####### ####### ####### .#####. ..###..",
    "orange": "...#... ...#... ####### .#####. ..###.. .##.##. .#...#.",
    "yellow": "...#... ..###.. .#####. ####### .#####. ..###.. ...#...",
    "green": "####### ####### ####### ####### ####### ####### #######",
    "blue": "...#... ...#... ..###.. ..###.. .#####. .#####. #######",
    "purple": ".##.##. ####### ####### ####### .#####. ..###.. ...#...",
}
OVERSAMPLE = 4


def outline(color: Color) -> Outline:
    """Circle, star, diamond, square, triangle or heart, within -1 to 1, with y downwards."""
    angles = [math.tau * step / 40 for step in range(40)]
    match color:
        case "red":
            return [(0.95 * math.sin(t), 0.95 * math.cos(t)) for t in angles]
        case "orange":
            points = zip(angles[::4], [1.05, 0.47] * 5, strict=True)
            return [(r * math.sin(t), 0.09 - r * math.cos(t)) for t, r in points]
        case "yellow":
            return [(0, -1), (0.85, 0), (0, 1), (-0.85, 0)]
        case "green":
            return [(-0.85, -0.85), (0.85, -0.85), (0.85, 0.85), (-0.85, 0.85)]
        case "blue":
            return [(0, -0.95), (1, 0.85), (-1, 0.85)]
        case "purple":
            lobe = [(0.48 - 0.52 * math.cos(t), -0.38 - 0.52 * math.sin(t)) for t in angles[3:26]]
            return [*lobe, (0, 0.95), *((-x, y) for x, y in reversed(lobe))]


@lru_cache(maxsize=64)
def shape(color: Color, size: int) -> Image.Image:
    """A color's shape, as a square mask."""
    if size == SMALL:
        return mask_of(parse_rows(_SMALL_SHAPES[color].split()).dots, (size, size))
    return reduced(filled_shape(color, size * OVERSAMPLE, 1))


@lru_cache(maxsize=64)
def die(color: Color, size: int, angle: int = 0) -> Image.Image:
    """A mask of one face of the die: a rounded square with the color's shape cut out.

    When it is rotated by an `angle`, it shrinks so as to stay within its size.
    """
    side = size * OVERSAMPLE
    radians = math.radians(angle)
    scale = 1 / (abs(math.cos(radians)) + abs(math.sin(radians))) ** 0.7
    inset = side * (1 - scale) / 2
    face = Image.new("L", (side, side))
    box = (inset, inset, side - 1 - inset, side - 1 - inset)
    ImageDraw.Draw(face).rounded_rectangle(box, side // 5, 255)
    cut_out = filled_shape(color, side, 0.66 * scale)
    return reduced(ImageChops.subtract(face, cut_out).rotate(angle))


def filled_shape(color: Color, side: int, scale: float) -> Image.Image:
    """A color's shape in the middle of a gray square, of which it takes this share."""
    half = side / 2
    image = Image.new("L", (side, side))
    corners = [(half + x * half * scale, half + y * half * scale) for x, y in outline(color)]
    ImageDraw.Draw(image).polygon(corners, 255)
    return image


def reduced(image: Image.Image) -> Image.Image:
    """Shrink a gray drawing by OVERSAMPLE, into a mask with smooth outlines."""
    return image.reduce(OVERSAMPLE).convert("1", dither=Image.Dither.NONE)


def dark_modules(rows: tuple[str, ...]) -> Image.Image:
    """A QR code as a mask with one pixel for each module."""
    mask = Image.new("1", (len(rows), len(rows)))
    mask.putdata([255 if module == "#" else 0 for row in rows for module in row])
    return mask
