"""The top line and the hints, which every screen shares."""

import math

from device.drawing.canvas import ALERT, WHITE, Box
from device.drawing.large.hints import KeyHint
from device.drawing.large.marks import (
    NIGHT,
    SILVER,
    SLATE,
    Mark,
    Plate,
    around,
    ink_of,
    side_by_side,
    target,
)
from device.drawing.large.typeface import width
from device.drawing.large.writing import write, write_after_shape
from device.ui.screen import Screen

_HEADER_HEIGHT = 160
_FOOTER_HEIGHT = 88
_GAP = 24
_TITLE_SIZE = 132
_CORNER_SIZE = 110
_BANNER_SIZE = 92
_FAULT_SIZE = 60
_HINT_SIZE = 62
# These are in ems: the room around a key's name, after the key, and between two hints.
_KEY_PADDING = 0.8
_AFTER_KEY = 0.3
_BETWEEN_HINTS = 1.0


def header(screen: Screen, room: Box) -> tuple[list[Mark], Box]:
    """The top line, and the room that it leaves. A fault stays in view beside a banner."""
    banner = screen.warning or screen.notice
    if not (banner or screen.title or screen.corner or screen.fault):
        return [], room
    line = room.strip(0, _HEADER_HEIGHT)
    corner = line.place(line.width // 4, line.height, "right")
    marks = []
    if screen.fault:
        marks = _on_plate(screen.fault, corner.inset(top=_GAP, bottom=_GAP), _FAULT_SIZE)
    elif not banner:
        marks = write(screen.corner, corner, _CORNER_SIZE, SILVER, "right")
    if marks:
        line = line._replace(right=around(marks).left - 2 * _GAP)
    if banner:
        marks += _on_plate(banner, line, _BANNER_SIZE)
    else:
        ink = ink_of(screen.color)
        marks += write_after_shape(screen.title, screen.color, line, _TITLE_SIZE, ink, "left")
        marks.append(Mark(Plate(), room.strip(_HEADER_HEIGHT, 4), SLATE))
    return marks, room.inset(top=_HEADER_HEIGHT + _GAP)


def footer(hints: list[KeyHint], room: Box) -> tuple[list[Mark], Box]:
    """The hints, each after a picture of its key, and the room that they leave."""
    if not hints:
        return [], room
    line = room.strip(room.height - _FOOTER_HEIGHT, _FOOTER_HEIGHT)
    spacing = _KEY_PADDING + _AFTER_KEY + _BETWEEN_HINTS
    ems = sum(width(hint.key) + width(hint.phrase) + spacing for hint in hints)
    size = min(_HINT_SIZE, math.floor(line.width / ems))
    groups = [_hint(hint, line, size) for hint in hints]
    marks = side_by_side(groups, line, round(size * _BETWEEN_HINTS))
    return marks, room.inset(bottom=_FOOTER_HEIGHT + _GAP)


def _on_plate(text: str, box: Box, size: int) -> list[Mark]:
    words = write(text, box.inset(_GAP, 4, _GAP, 4), size, NIGHT)
    return [Mark(Plate(), box, ALERT), *words]


def _hint(hint: KeyHint, line: Box, size: int) -> list[Mark]:
    cap = line.place(round((width(hint.key) + _KEY_PADDING) * size), round(size * 1.35), "left")
    beside = line.inset(left=cap.width + round(size * _AFTER_KEY))
    marks = [
        Mark(Plate(), cap, SILVER),
        *write(hint.key, cap, size, NIGHT),
        *write(hint.phrase, beside, size, WHITE, "left"),
    ]
    return [*marks, target(hint.press, around(marks))]
