"""Measures and draws a Row, which is one line of a list or of a poster's grid."""

from device.drawing.canvas import BLACK, Box, Canvas, mark_width, tint
from device.fonts.font import TINY, Font
from device.ui.screen import Row


def row_width(row: Row, font: Font) -> int:
    """The width that the row needs in order to be shown whole."""
    return 2 + mark_width(row.color, font) + font.width(row.label) + _value_width(row, font)


def draw_row(canvas: Canvas, row: Row, box: Box, font: Font) -> None:
    """Draw the label on the left and the value on the right. Only the label is ever shortened."""
    spare = box.height - font.height
    if row.lit:
        canvas.pill(box if spare else box.inset(top=-1), tint(row.color))
    ink = BLACK if row.lit else tint(row.color)
    margin = 2 if row_width(row, font) + 2 <= box.width else 1
    top = (spare + 2) // 2 if spare else 0
    line = box.inset(left=margin, top=top, right=margin)
    if row.color and font == TINY:
        line = line.inset(top=-1)
    canvas.text(row.value, line, font, ink, "right")
    canvas.label(row.label, row.color, line.inset(right=_value_width(row, font)), font, ink, "left")


def _value_width(row: Row, font: Font) -> int:
    return font.width(row.value) + 3 if row.value else 0
