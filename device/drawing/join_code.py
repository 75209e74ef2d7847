"""Draws the QR code for phones as large as it will go, with its words beside or under it."""

from PIL import Image

from device.drawing.breaks import filled
from device.drawing.canvas import BLACK, SOFT, WHITE, Box, Canvas
from device.drawing.header_footer import draw_footer
from device.drawing.shapes import dark_modules
from device.fonts.font import TEXT, TINY, at_most
from device.ui.screen import JoinCode, Screen

# A camera needs a lit margin round the code. This is the least, in modules on both sides together.
_MARGIN = 3
_ROOM_FOR_NAMES = 48


def draw_join_code(canvas: Canvas, screen: Screen, body: JoinCode) -> None:
    """The code needs the panel's whole height, so this screen has no top line."""
    box = canvas.box
    side = 88 if canvas.tall else box.height
    square = box.strip(0, side).place(side, side, "center" if canvas.tall else "left")
    _draw_code(canvas, body.code, square)
    words = box.inset(top=side + 1) if canvas.tall else box.inset(left=side + 1)
    words = draw_footer(canvas, screen, words)
    address = _in_lines(body.address.removeprefix("http://"), words.width)
    canvas.lines(address, words, TINY, SOFT)
    words = words.inset(top=len(address) * TINY.height)
    text = screen.fault or (body.joined if words.width >= _ROOM_FOR_NAMES else body.how_many)
    font = TEXT if len(TEXT.wrapped(text, words.width)) * TEXT.height <= words.height else TINY
    lines = at_most(font.wrapped(text, words.width), words.height // font.height)
    words = words.place(words.width, len(lines) * font.height)
    canvas.lines(lines, words, font)


def _draw_code(canvas: Canvas, rows: tuple[str, ...], square: Box) -> None:
    """Dark modules on a lit ground, since many cameras cannot read the reverse."""
    modules = len(rows)
    dark = dark_modules(rows)
    size = modules * (square.width // (modules + _MARGIN))
    canvas.fill(square, WHITE)
    canvas.stamp(dark.resize((size, size), Image.Resampling.NEAREST), square, BLACK)


def _in_lines(address: str, width: int) -> list[str]:
    """Break an address before its port or its code, or else after a dot."""
    pieces = []
    for part in address.replace(":", " :").split():
        if TINY.width(part) <= width:
            pieces.append(part)
        else:
            pieces += part.replace("/", " /").replace(".", ". ").split()
    return filled(pieces, TINY.width, width)
