"""From the description of a screen to its marks on a display of any size.

Every length in this folder is in the pixels of a 1920×1080 display, and is scaled here at the end.
A display of another shape gives more room across or down.
"""

import math
from pathlib import Path
from typing import assert_never

from device.drawing.canvas import BLACK, WHITE, Box
from device.drawing.large.header_footer import footer, header
from device.drawing.large.hints import key_hints
from device.drawing.large.marks import NIGHT, SILVER, Layout, Mark, Modules, Plate
from device.drawing.large.poster import confetti_marks, poster_marks
from device.drawing.large.questions import number_marks, spelling_marks
from device.drawing.large.rows import listing_marks
from device.drawing.large.turn import card_marks, timer_marks, tumble_marks
from device.drawing.large.wording import reworded
from device.drawing.large.writing import write
from device.drawing.shapes import Rgb
from device.ui.screen import (
    Body,
    CardFace,
    Instruction,
    JoinCode,
    Listing,
    Number,
    Pattern,
    Poster,
    Prose,
    Screen,
    Spelling,
    Timer,
    Tumble,
)
from drivers.panel import Light

_WIDTH = 1920
_HEIGHT = 1080
# Many televisions cut off the edges of the picture, so this share of it stays empty on each side.
_MARGIN = 0.05
_INSTRUCTION_SIZE = 300
_PROSE_SIZE = 140
_DIMMED = 0.4


def lay_out(screen: Screen, size: tuple[int, int], light: Light = "on") -> Layout:
    """What a display of this many pixels shows for a screen."""
    if light == "off":
        return Layout(size, BLACK, ())
    scale = min(size[0] / _WIDTH, size[1] / _HEIGHT)
    display = Box(0, 0, round(size[0] / scale), round(size[1] / scale))
    across = math.ceil(display.width * _MARGIN)
    down = math.ceil(display.height * _MARGIN)
    room = display.inset(across, down, across, down)
    marks = []
    for figure, box, ink in _marks(screen, room):
        pixels = Box(*(round(edge * scale) for edge in box))
        if pixels.width > 0 and pixels.height > 0:
            marks.append(Mark(figure, pixels, _as_lit(ink, screen.inverted, light)))
    return Layout(size, _as_lit(NIGHT, screen.inverted, light), tuple(marks), screen.font)


def _marks(screen: Screen, room: Box) -> list[Mark]:
    worded = reworded(screen)
    top, room = header(worded, room)
    bottom, room = footer(key_hints(screen), room)
    return top + _body(worded.body, room, screen.font) + bottom


def _body(body: Body, room: Box, font: Path | None) -> list[Mark]:
    match body:
        case Poster():
            marks = poster_marks(body, room)
            if body.confetti is not None:
                marks += confetti_marks(body.confetti, room, marks)
            return marks
        case Tumble():
            return tumble_marks(body, room)
        case Timer():
            return timer_marks(body, room)
        case CardFace():
            return card_marks(body, room, font)
        case Instruction():
            return write(body.text, room, _INSTRUCTION_SIZE, WHITE)
        case Spelling():
            return spelling_marks(body, room)
        case Listing():
            return listing_marks(body, room)
        case Number():
            return number_marks(body, room)
        case Prose() | Pattern():
            return write(body.text, room, _PROSE_SIZE, WHITE)
        case JoinCode():
            return _join_code(body, room)
        case _:
            assert_never(body)


def _join_code(body: JoinCode, room: Box) -> list[Mark]:
    """The code on a white square with a wide margin, beside who has joined and the address."""
    side = min(room.height, room.width // 2)
    square = room.place(side, side, "left")
    margin = side // 9
    code = square.inset(margin, margin, margin, margin)
    words = room.inset(left=side + margin)
    address_height = words.height // 4
    return [
        Mark(Plate(0.03), square, WHITE),
        Mark(Modules(body.code), code, BLACK),
        *write(body.joined, words.inset(bottom=address_height), _PROSE_SIZE, WHITE),
        *write(body.address, words.inset(top=words.height - address_height), _PROSE_SIZE, SILVER),
    ]


def _as_lit(ink: Rgb, inverted: bool, light: Light) -> Rgb:
    red, green, blue = ink
    if inverted:
        red, green, blue = 255 - red, 255 - green, 255 - blue
    if light == "dim":
        return round(red * _DIMMED), round(green * _DIMMED), round(blue * _DIMMED)
    return red, green, blue
