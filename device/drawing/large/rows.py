"""Rows of a label and a value, as a table or as a list to choose from."""

import math
from collections.abc import Sequence

from device.drawing.canvas import Box
from device.drawing.large.marks import (
    DUSK,
    NIGHT,
    SILVER,
    SLATE,
    Mark,
    Plate,
    around,
    ink_of,
    target,
)
from device.drawing.large.typeface import width
from device.drawing.large.writing import SHAPE_WIDTH, write, write_after_shape
from device.ui.keys import RowKey
from device.ui.screen import Listing, Row

_LARGEST = 130
_LIST_SIZE = 100
# One very long row shrinks the others only to this size, and goes on shrinking by itself.
_SMALLEST_SHARED = 64
_MOST_COLUMNS = 4
_COLUMN_GAP = 60
_ROW_GAP = 3
_SCROLL_BAR_WIDTH = 20
# These are in ems: a row's height, the margin at each of its ends, and the gap before its value.
_PITCH = 1.36
_MARGIN = 0.35
_BEFORE_VALUE = 0.8
_SIGN_INKS = {"✓": ink_of("green"), "✗": ink_of("orange")}


def table_marks(rows: Sequence[Row], room: Box) -> list[Mark]:
    """Every row, in the number of columns that allows the largest type."""
    if not rows:
        return []
    ems = max(map(_ems, rows))

    def widest_cell(columns: int) -> int:
        return (room.width - _COLUMN_GAP * (columns - 1)) // columns

    def size_by_height(columns: int) -> float:
        return min(_LARGEST, room.height / math.ceil(len(rows) / columns) / _PITCH)

    def size_in(columns: int) -> float:
        return min(size_by_height(columns), widest_cell(columns) / ems)

    columns = max(range(1, _MOST_COLUMNS + 1), key=size_in)
    size = min(size_by_height(columns), max(size_in(columns), _SMALLEST_SHARED))
    depth = math.ceil(len(rows) / columns)
    pitch = math.floor(size * _PITCH)
    cell = min(widest_cell(columns), math.ceil((ems + 1) * size))
    grid = room.place(columns * (cell + _COLUMN_GAP) - _COLUMN_GAP, depth * pitch)
    marks = []
    for number, row in enumerate(rows):
        column, line = divmod(number, depth)
        strip = grid.strip(line * pitch, pitch).inset(left=column * (cell + _COLUMN_GAP))
        box = strip.place(cell, pitch, "left")
        # A plate behind each row shows which value belongs to which label.
        marks.append(Mark(Plate(), box.inset(top=_ROW_GAP, bottom=_ROW_GAP), DUSK))
        marks += _row(row, box, size)
    return marks


def listing_marks(listing: Listing, room: Box) -> list[Mark]:
    """The rows around the selected one, with a scroll bar if there are more."""
    rows, selected = listing
    if not rows:
        return []
    pitch = math.floor(_LIST_SIZE * _PITCH)
    visible = min(len(rows), room.height // pitch)
    first = max(0, min(selected - visible // 2, len(rows) - visible))
    room = room.place(room.width, visible * pitch)
    marks = []
    if visible < len(rows):
        track = room.place(_SCROLL_BAR_WIDTH, room.height, "right")
        step = track.height / len(rows)
        thumb = track.strip(math.floor(first * step), math.ceil(visible * step))
        marks = [Mark(Plate(0.5), track, SLATE), Mark(Plate(0.5), thumb, SILVER)]
        room = room.inset(right=3 * _SCROLL_BAR_WIDTH)
    size = min(_LIST_SIZE, max(room.width / max(map(_ems, rows)), _SMALLEST_SHARED))
    for line, row in enumerate(rows[first : first + visible]):
        lit = row._replace(lit=first + line == selected)
        box = room.strip(line * pitch, pitch)
        marks += [*_row(lit, box, size), target(RowKey(first + line), box)]
    return marks


def _ems(row: Row) -> float:
    """How wide a row is."""
    ems = 2 * _MARGIN + width(row.label)
    if row.color:
        ems += SHAPE_WIDTH
    if row.value:
        ems += _BEFORE_VALUE + width(row.value)
    return ems


def _row(row: Row, box: Box, size: float) -> list[Mark]:
    ink = NIGHT if row.lit else ink_of(row.color)
    value_ink = ink if row.lit else _SIGN_INKS.get(row.value, ink)
    margin = math.floor(size * _MARGIN)
    line = box.inset(left=margin, right=margin)
    # If the row is too long, its label and its value give way alike.
    share = width(row.value) / (width(row.label) + width(row.value) + 1)
    label_room = min(_ems(row._replace(value="")) * size, line.width * (1 - share))
    value = write(row.value, line.inset(left=math.floor(label_room)), size, value_ink, "right")
    if value:
        line = line._replace(right=around(value).left - margin)
    label = write_after_shape(row.label, row.color, line, size, ink, "left")
    if not row.lit:
        return label + value
    return [
        Mark(Plate(), box.inset(top=_ROW_GAP, bottom=_ROW_GAP), ink_of(row.color)),
        *label,
        *value,
    ]
