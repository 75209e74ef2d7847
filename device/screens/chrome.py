"""The top line and the button hints, which every screen shares. Each returns the room it leaves."""

from device.screens.canvas import ALERT, BLACK, SOFT, WHITE, Align, Box, Canvas, tint
from device.screens.font import TEXT, TINY, Font
from device.screens.model import Hints, Screen, Timer
from device.screens.shapes import Rgb
from drivers.wiring import Button

_SHORT_KEYS: dict[Button, str] = {"roll": "ROLL", "correct": "+", "swap": "−", "back": "BACK"}
_FULL_KEYS: dict[Button, str] = _SHORT_KEYS | {"correct": "CORRECT +", "swap": "SWAP −"}
_KEY_HEIGHT = 7
_HINT_GAP = 2
_LABEL_GAP = 2


def header(canvas: Canvas, screen: Screen, box: Box) -> Box:
    if screen.warning:
        return _banner(canvas, TEXT.wrapped(screen.warning, box.width - 2), box)
    if screen.notice:
        return _banner(canvas, [screen.notice], box)
    if not (screen.title or screen.fault):
        return box
    line = box.strip(0, TEXT.height)
    if screen.fault:
        corner = _key_width(screen.fault)
        _key(canvas, screen.fault, line, ALERT, "right")
    else:
        corner = _corner(canvas, screen, line)
    ink = tint(screen.color)
    canvas.label(screen.title, screen.color, line.inset(right=corner + 3), TEXT, ink, "left")
    if not isinstance(screen.body, Timer):
        canvas.fill(box.strip(TEXT.height, 1), SOFT)
    return box.inset(top=TEXT.height + (3 if canvas.tall else 1))


def footer(canvas: Canvas, hints: Hints, box: Box) -> Box:
    if not hints:
        return box
    keys = _FULL_KEYS if canvas.tall else _SHORT_KEYS
    named = [(keys[button], label) for button, label in hints]
    font = TEXT if canvas.tall or len(_lines(named, TEXT, box.width)) == 1 else TINY
    lines = _lines(named, font, box.width)
    pitch = TEXT.height + canvas.tall if font == TEXT else _KEY_HEIGHT + 1
    height = pitch * len(lines) - (font == TINY)
    for number, line in enumerate(lines):
        _hint_line(canvas, line, font, box.strip(box.height - height + number * pitch, pitch))
    return box.inset(bottom=height + 1)


def _banner(canvas: Canvas, lines: list[str], box: Box) -> Box:
    height = TEXT.height * len(lines) + 1
    canvas.pill(box.strip(0, height), ALERT)
    for number, line in enumerate(lines):
        canvas.text(line, box.inset(1, 1 + number * TEXT.height, 1), ink=BLACK)
    return box.inset(top=height + canvas.tall * 2)


def _corner(canvas: Canvas, screen: Screen, line: Box) -> int:
    """Right of the title, in smaller letters if that keeps the title whole."""
    title = TEXT.width(screen.title) + (12 if screen.color else 3)
    font = TEXT if title + TEXT.width(screen.corner) <= line.width else TINY
    canvas.text(screen.corner, line.inset(top=(font == TINY) * 2), font, SOFT, "right")
    return font.width(screen.corner)


def _key_width(name: str) -> int:
    return TINY.width(name) + 4


def _key(canvas: Canvas, name: str, line: Box, ink: Rgb, align: Align) -> None:
    cap = line.strip(0, _KEY_HEIGHT).place(_key_width(name), _KEY_HEIGHT, align)
    canvas.pill(cap, ink)
    canvas.text(name, cap.inset(top=1), TINY, BLACK)


def _hint_width(key: str, label: str, font: Font) -> int:
    return _key_width(key) + _LABEL_GAP + font.width(label)


def _lines(hints: list[tuple[str, str]], font: Font, width: int) -> list[list[tuple[str, str]]]:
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
        words = rest.inset(left=_key_width(key) + _LABEL_GAP, top=font == TINY)
        canvas.text(label, words, font, WHITE, "left")
        rest = rest.inset(left=width + gap)
