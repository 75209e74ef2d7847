"""Draws the top line and the button hints, which every screen shares."""

from device.drawing.canvas import ALERT, BLACK, SOFT, WHITE, Align, Box, Canvas, mark_width
from device.drawing.shapes import Rgb
from device.fonts.font import TEXT, TINY, TINY_ROOMY, Font, largest
from device.ui.labels import GLOBE
from device.ui.screen import Screen, Timer
from drivers.wiring import Button

_SHORT_KEYS: dict[Button, str] = {"roll": "ROLL", "correct": "+", "swap": "−", "back": "BACK"}
_FULL_KEYS: dict[Button, str] = _SHORT_KEYS | {"correct": "CORRECT +", "swap": "SWAP −"}
_KEY_HEIGHT = 7
_HINT_GAP = 2
_LABEL_GAP = 2


def draw_header(canvas: Canvas, screen: Screen, box: Box) -> Box:
    """Draw a warning, a notice or the title at the top, and return the room that is left."""
    if banner := screen.warning or screen.notice:
        return _banner(canvas, banner, box)
    if not (screen.title or screen.fault):
        return box
    line = box.strip(0, TEXT.height)
    if screen.fault:
        corner = _key_width(screen.fault)
        _key(canvas, screen.fault, line, ALERT, "right")
    else:
        corner = _corner(canvas, screen, line)
    gap = 3 if corner else 0
    room = line.inset(right=corner + gap)
    font = largest(screen.title, room.width - mark_width(screen.color, TEXT), TEXT, TINY_ROOMY)
    canvas.label(screen.title, screen.color, room, font, align="left")
    if not isinstance(screen.body, Timer):
        canvas.fill(box.strip(TEXT.height, 1), SOFT)
    return box.inset(top=TEXT.height + (3 if canvas.tall else 1))


def draw_footer(canvas: Canvas, screen: Screen, box: Box) -> Box:
    """Draw what the buttons do at the bottom, and return the room that is left."""
    hints = screen.hints
    if not hints:
        return box
    keys = _FULL_KEYS if canvas.tall else _SHORT_KEYS
    named = [(keys[button], label) for button, label in hints]
    most_lines = 2 if screen.large_hints and not (screen.warning or screen.notice) else 1
    font = TEXT if canvas.tall or len(_lines(named, TEXT, box.width)) <= most_lines else TINY
    lines = _lines(named, font, box.width)
    if font == TINY:
        pitch = _KEY_HEIGHT + 1
        height = pitch * len(lines) - 1
    else:
        pitch = TEXT.height + 1 if canvas.tall else TEXT.height
        height = pitch * len(lines)
    for number, line in enumerate(lines):
        _hint_line(canvas, line, font, box.strip(box.height - height + number * pitch, pitch))
    return box.inset(bottom=height + 1)


def _banner(canvas: Canvas, text: str, box: Box) -> Box:
    """Draw words on a bright ground, and return the room that is left.

    The letters are small if the words would otherwise take too many lines.
    """
    most_lines = 3 if canvas.tall else 2
    font = TEXT if len(TEXT.wrapped(text, box.width - 2)) <= most_lines else TINY
    lines = font.wrapped(text, box.width - 2)
    height = font.height * len(lines) + 1
    canvas.pill(box.strip(0, height), ALERT)
    canvas.lines(lines, box.inset(1, 1, 1), font, BLACK)
    gap = 2 if canvas.tall else 0
    return box.inset(top=height + gap)


def _corner(canvas: Canvas, screen: Screen, line: Box) -> int:
    """Write the text to the right of the title, and return its width.

    It takes smaller letters if that keeps the title whole.
    """
    title = TEXT.width(screen.title) + (12 if screen.color else 3)
    font = TEXT if title + TEXT.width(screen.corner) <= line.width else TINY_ROOMY
    canvas.text(screen.corner, line, font, SOFT, "right")
    return font.width(screen.corner)


def _key_width(name: str) -> int:
    return TINY.width(name) + 4


def _key(canvas: Canvas, name: str, line: Box, ink: Rgb, align: Align) -> None:
    cap = line.strip(0, _KEY_HEIGHT).place(_key_width(name), _KEY_HEIGHT, align)
    canvas.pill(cap, ink)
    canvas.text(name, cap.inset(top=1), TINY, BLACK)


def _label_font(label: str, font: Font) -> Font:
    """The font for a hint's label.

    A label with the globe is always full size, because a tiny globe could be taken for the + key.
    """
    return TINY_ROOMY if font == TINY and GLOBE not in label else TEXT


def _hint_width(key: str, label: str, font: Font) -> int:
    return _key_width(key) + _LABEL_GAP + _label_font(label, font).width(label)


def _lines(hints: list[tuple[str, str]], font: Font, width: int) -> list[list[tuple[str, str]]]:
    """Divide the hints, each a key and its label, into lines that fit the width."""
    lines: list[list[tuple[str, str]]] = []
    used = width
    for hint in hints:
        needed = _hint_width(*hint, font)
        if used + _HINT_GAP + needed > width:
            lines.append([])
            used = -_HINT_GAP
        lines[-1].append(hint)
        used += _HINT_GAP + needed
    return lines


def _hint_line(canvas: Canvas, hints: list[tuple[str, str]], font: Font, line: Box) -> None:
    widths = [_hint_width(*hint, font) for hint in hints]
    gap = min(8, (line.width - sum(widths)) // max(1, len(hints) - 1))
    rest = line.place(sum(widths) + gap * (len(hints) - 1), line.height)
    for (key, label), width in zip(hints, widths, strict=True):
        _key(canvas, key, rest, SOFT, "left")
        letters = _label_font(label, font)
        words = rest.inset(left=_key_width(key) + _LABEL_GAP)
        if letters == TINY_ROOMY:
            words = words.inset(top=-1)
        canvas.text(label, words, letters, WHITE, "left")
        rest = rest.inset(left=width + gap)
