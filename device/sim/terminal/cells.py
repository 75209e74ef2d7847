"""Turns the pixels of the panel into characters for a terminal."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from PIL import Image

from device.drawing.shapes import Rgb

# A pixel counts as lit if one of its colors is brighter than this.
_LIT = 48


class Style(NamedTuple):
    """`dots` are the pixels of a cell, in the order of the bits that `char` takes."""

    dots: tuple[tuple[int, int], ...]
    char: Callable[[int], str]

    @property
    def size(self) -> tuple[int, int]:
        return self.dots[-1][0] + 1, self.dots[-1][1] + 1


BLOCKS = Style(((0, 0), (0, 1)), " ▀▄█".__getitem__)
BRAILLE = Style(
    ((0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3)),
    lambda bits: chr(0x2800 + bits) if bits else " ",
)


def cells(picture: Image.Image, style: Style) -> Iterator[list[tuple[str, Rgb]]]:
    """Rows of characters, each with the color of its brightest pixel."""
    data = picture.tobytes()
    across, down = style.size
    pixels: list[Rgb] = list(zip(data[0::3], data[1::3], data[2::3], strict=True))

    def cell(left: int, top: int) -> tuple[str, Rgb]:
        dots = [pixels[(top + y) * picture.width + left + x] for x, y in style.dots]
        bits = sum(1 << bit for bit, dot in enumerate(dots) if max(dot) > _LIT)
        return style.char(bits), max(dots, key=sum)

    for top in range(0, picture.height, down):
        yield [cell(left, top) for left in range(0, picture.width, across)]
