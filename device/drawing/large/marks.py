"""What a large screen is made of: figures, each in one color and inside a box of its own."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from device.drawing.canvas import Box
from device.drawing.shapes import TINTS, Rgb
from device.ui.keys import Key
from drivers.wiring import Button
from rules.colors import Color

NIGHT: Rgb = (12, 14, 26)
DUSK: Rgb = (28, 32, 52)
SLATE: Rgb = (48, 54, 78)
SILVER: Rgb = (196, 206, 222)
# The panel's red, blue and purple are too dark to read on a TV, so these are a little lighter.
_INKS: dict[Color | None, Rgb] = {
    None: (255, 255, 255),
    "red": (255, 76, 76),
    "orange": TINTS["orange"],
    "yellow": TINTS["yellow"],
    "green": TINTS["green"],
    "blue": (84, 152, 255),
    "purple": (200, 112, 255),
}
# A line's height, as a multiple of the size of its type. Digits need no room for accents or tails.
LINE_HEIGHT = 1.2
DIGITS_HEIGHT = 0.78


@dataclass(frozen=True)
class Text:
    """One line. In a `font` of one's own, the whole `paragraph` gives the direction of writing."""

    line: str
    height: float = LINE_HEIGHT
    font: Path | None = None
    paragraph: str = ""


@dataclass(frozen=True)
class Picture:
    """A card's picture. It has colors of its own, which its ink can only dim."""

    emoji: str


@dataclass(frozen=True)
class Sign:
    """One of the signs that the typeface has, as large as its box."""

    character: str


@dataclass(frozen=True)
class Shape:
    """The shape that goes with a color."""

    color: Color


@dataclass(frozen=True)
class Die:
    """A face of the die, turned by `angle` degrees."""

    color: Color
    angle: int = 0


@dataclass(frozen=True)
class Plate:
    """A filled box, with corners whose radius is this share of its shorter side."""

    rounding: float = 0.22


@dataclass(frozen=True)
class Modules:
    """The dark squares of a QR code, as rows in which `#` is dark."""

    rows: tuple[str, ...]


@dataclass(frozen=True)
class Target:
    """A place to click, and what that presses. It is not painted."""

    press: Button | Key


Figure = Text | Picture | Sign | Shape | Die | Plate | Modules | Target


class Mark(NamedTuple):
    """A figure in its place. Nothing of it is ever painted outside the box."""

    figure: Figure
    box: Box
    ink: Rgb


class Layout(NamedTuple):
    """All that is on the display. Later marks lie over earlier ones. `font` is the screen's."""

    size: tuple[int, int]
    ground: Rgb
    marks: tuple[Mark, ...]
    font: Path | None = None

    def press_at(self, x: float, y: float) -> Button | Key | None:
        """What a click on this pixel presses."""
        for figure, box, _ink in self.marks:
            if (
                isinstance(figure, Target)
                and box.left <= x < box.right
                and box.top <= y < box.bottom
            ):
                return figure.press
        return None


def target(press: Button | Key, box: Box) -> Mark:
    return Mark(Target(press), box, NIGHT)


def ink_of(color: Color | None) -> Rgb:
    """A color's ink, or white for none."""
    return _INKS[color]


def around(marks: Sequence[Mark]) -> Box:
    """The smallest box that holds these marks."""
    if not marks:
        return Box(0, 0, 0, 0)
    lefts, tops, rights, bottoms = zip(*(mark.box for mark in marks), strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


def moved(marks: Sequence[Mark], across: int = 0, down: int = 0) -> list[Mark]:
    return [mark._replace(box=mark.box.inset(across, down, -across, -down)) for mark in marks]


def stacked(groups: Sequence[Sequence[Mark]], room: Box) -> list[Mark]:
    """The groups one under another, with the room's spare height shared out around them."""
    groups = [group for group in groups if group]
    spare = room.height - sum(around(group).height for group in groups)
    gap = spare // (len(groups) + 1)
    top = room.top + gap
    marks = []
    for group in groups:
        box = around(group)
        marks += moved(group, down=top - box.top)
        top += box.height + gap
    return marks


def side_by_side(groups: Sequence[Sequence[Mark]], room: Box, gap: int) -> list[Mark]:
    """The groups in a row, in the middle of the room's width."""
    groups = [group for group in groups if group]
    width = sum(around(group).width + gap for group in groups) - gap
    left = room.place(width, room.height).left
    marks = []
    for group in groups:
        box = around(group)
        marks += moved(group, across=left - box.left)
        left += box.width + gap
    return marks
