"""Lays out a Poster.

Its lines, rows and players take the room that they need, and the headline gets the rest.
"""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from device.drawing.canvas import BLACK, WHITE, Align, Box, Canvas, mark_width, tint
from device.drawing.confetti import draw_confetti
from device.drawing.lettering import PixelType
from device.drawing.rows import draw_row, row_width
from device.drawing.shapes import SMALL, die, shape
from device.fonts.font import CARD, LARGE, TEXT, TINY, Font, at_most
from device.ui.screen import Poster, Row
from rules.colors import Color

_HEADLINE_FONTS = (Font("text", 4), Font("text", 3), LARGE)
_COLUMN_GAP = 6


class Block(NamedTuple):
    """One part of a poster: the height that it needs, and how to paint it into a box."""

    height: int
    paint: Callable[[Box], None]


def draw_poster(canvas: Canvas, poster: Poster, box: Box) -> None:
    blocks: list[Block] = []

    def room() -> Box:
        return box.inset(bottom=sum(block.height for block in blocks))

    smallest_headline = 0
    if poster.headline:
        smallest_headline = 16 if canvas.tall else TEXT.height
    if poster.players:
        blocks.append(_players(canvas, poster.players, box))
    if poster.rows:
        for_lines = TINY.height * len(poster.lines)
        for_grid = room().inset(bottom=for_lines)
        blocks.insert(0, _grid(canvas, poster.rows, for_grid, bool(poster.headline)))
    # The lines are left out if there is no room for them, as under a banner on a small panel.
    fewest_lines = len(poster.lines) if poster.rows else 1
    if poster.lines and room().height >= smallest_headline + TINY.height * fewest_lines:
        blocks.insert(0, _lines(canvas, poster, room().inset(bottom=smallest_headline)))
    if poster.headline and room().height > TINY.cap_height:
        blocks.insert(0, _headline(canvas, poster.headline, poster.color, room()))
    gap = room().height // (len(blocks) + 1)
    top = (room().height - gap * (len(blocks) - 1)) // 2
    for block in blocks:
        block.paint(box.strip(top, block.height))
        top += block.height + gap
    if poster.confetti is not None:
        draw_confetti(canvas, poster.confetti, box)


def _headline(canvas: Canvas, text: str, color: Color | None, room: Box) -> Block:
    """The headline in the largest letters that fit.

    A long name is put on two lines before it is given small letters.
    """

    def height(font: Font, lines: list[str]) -> int:
        return PixelType(font).height(lines) + 1

    def fits(font: Font, lines: list[str]) -> bool:
        wide = mark_width(color, font) + max(map(font.width, lines))
        return wide <= room.width and height(font, lines) + font.scale <= room.height

    first, _, last = text.rpartition(" ")
    layouts = [(font, [text]) for font in _HEADLINE_FONTS]
    if first:
        layouts.append((LARGE, [first, last]))
    layouts += [(CARD, [text]), (TEXT, [text])]
    layouts = [(font.with_room_for(text), lines) for font, lines in layouts]
    # If there is no room for accents over the capitals, squeezing them in is better than TINY.
    layouts.append((TEXT, [text]))
    font, lines = next((each for each in layouts if fits(*each)), (TINY, [text]))

    def paint(box: Box) -> None:
        canvas.label(lines[0], color, box, font)
        canvas.lines(lines[1:], box.inset(top=font.height), font, tint(color))

    return Block(height(font, lines), paint)


def _lines(canvas: Canvas, poster: Poster, room: Box) -> Block:
    """The poster's lines of text, with its die above them on a tall panel or else beside them."""
    side = min(52 if canvas.tall else 26, room.height) if poster.die else 0
    beside = side + 4 if poster.die and not canvas.tall else 0
    above = side + 4 if poster.die and canvas.tall else 0
    text = "\n".join(poster.lines)
    for font in (TEXT, TINY):
        lines = font.wrapped(text, room.width - beside)
        is_whole = max(map(font.width, text.split())) <= room.width - beside
        if is_whole and above + len(lines) * font.height <= room.height:
            break
    lines = at_most(lines, (room.height - above) // font.height)
    align: Align = "left" if beside else "center"

    def paint(box: Box) -> None:
        if beside:
            box = box.place(beside + max(map(font.width, lines)), box.height)
        if poster.die:
            face = die(poster.die, side)
            ink = tint(poster.die)
            canvas.stamp(face, box.strip(0, side), ink, align)
        words = box.inset(left=beside, top=above)
        words = words.place(words.width, len(lines) * font.height)
        canvas.lines(lines, words, font, WHITE, align)

    return Block(max(side, above + len(lines) * font.height), paint)


def _players(canvas: Canvas, players: tuple[Row, ...], room: Box) -> Block:
    """Shapes in a row, each with its count beside or under it."""
    cell = min(room.width // len(players), 34)
    widest = max(TEXT.width(player.value) for player in players)
    size = 14 if canvas.tall else SMALL
    stacked = widest > 0 and (canvas.tall or size + 2 + widest + 4 > cell)
    font = TEXT if widest + 2 <= cell else TINY
    height = size + 4
    if stacked:
        height += TEXT.cap_height + 2

    def paint(box: Box) -> None:
        row = box.place(cell * len(players), height)
        for number, player in enumerate(players):
            at = row.inset(left=cell * number, right=cell * (len(players) - number - 1))
            ink = BLACK if player.lit else tint(player.color)
            if player.lit:
                canvas.pill(at, tint(player.color))
            if player.color and (stacked or not player.value):
                canvas.stamp(shape(player.color, size), at.strip(2, size), ink)
                canvas.text(player.value, at.inset(top=size + 4), font, ink)
            else:
                canvas.label(player.value, player.color, at.inset(top=2), font, ink)

    return Block(height, paint)


def _grid(canvas: Canvas, rows: tuple[Row, ...], room: Box, has_headline: bool) -> Block:
    """The rows in one or two columns.

    It takes the largest layout that shows every name whole, or else the one that cuts least.
    """

    def pitch(font: Font) -> int:
        leading = 0 if font == TEXT and not canvas.tall else 1
        return max(font.height + leading, SMALL + 1)

    def width(columns: int) -> int:
        return (room.width - _COLUMN_GAP * (columns - 1)) // columns

    def needed(font: Font) -> int:
        return max(row_width(row, font) for row in rows)

    if not has_headline:
        headline_heights = [0]
    elif canvas.tall:
        headline_heights = [21]
    else:
        headline_heights = [21, TEXT.height]
    layouts = [
        (font, columns)
        for font in (LARGE, TEXT, TINY)
        for above in headline_heights
        for columns in (1, 2)
        if math.ceil(len(rows) / columns) * pitch(font) <= room.height - above
    ]
    font, columns = min(
        layouts or [(TINY, 2)], key=lambda each: max(1, needed(each[0]) / width(each[1]))
    )
    depth = math.ceil(len(rows) / columns)
    cell = min(width(columns), max(needed(font) + 12 * font.scale, 56))
    return Block(depth * pitch(font), partial(_paint_grid, canvas, rows, font, depth, cell))


def _paint_grid(
    canvas: Canvas, rows: tuple[Row, ...], font: Font, depth: int, cell: int, box: Box
) -> None:
    columns = math.ceil(len(rows) / depth)
    pitch = box.height // depth
    grid = box.place(columns * (cell + _COLUMN_GAP) - _COLUMN_GAP, box.height)
    canvas.taken.append(grid)
    for number, row in enumerate(rows):
        column, line = divmod(number, depth)
        at = grid.strip(line * pitch, pitch).inset(left=column * (cell + _COLUMN_GAP))
        draw_row(canvas, row, at.place(cell, pitch, "left"), font)
