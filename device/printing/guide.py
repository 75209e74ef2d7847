"""Lays out a game's table guide on one page, in smaller type if its language needs the room."""

from collections.abc import Sequence

from device.printing.guide_text import BUTTON_NAMES, GUIDES, Entry
from device.printing.sheets import AREA, MM, Area, Sheets
from device.printing.typefaces import BOLD, PLAIN

_LARGEST = 12.5
# These two are multiples of the size of the type.
_LEADING = 1.28
_GAP = 0.8
_INDENT = 36 * MM
_TOP = AREA[1] - 24 * MM
_FOOT = 4 * MM


def guide(sheets: Sheets, game: str, credit: str = "") -> None:
    """Add the page that says how the game is played and what each button does, over a credit."""
    text = GUIDES[game]
    width, height = AREA
    buttons = list(zip(BUTTON_NAMES, text.buttons, strict=True))
    size = _LARGEST
    while _height(sheets, [*text.rules, *buttons], size) + 2 * _LEADING * size > _TOP - _FOOT:
        size *= 0.98
    with sheets.page():
        sheets.write(text.title, Area(0, height - 16 * MM, width, 16 * MM), 28)
        y = _write_entries(sheets, text.rules, _TOP, size)
        sheets.pen.line(0, y, width, y)
        _write_entries(sheets, buttons, y - 2 * _LEADING * size, size)
        if credit:
            sheets.write(credit, Area(0, 0, width, _FOOT), 8, PLAIN)


def _height(sheets: Sheets, entries: Sequence[Entry], size: float) -> float:
    lines = sum(max(map(len, _columns(sheets, entry, size))) for entry in entries)
    return size * (lines * _LEADING + len(entries) * _GAP)


def _columns(sheets: Sheets, entry: Entry, size: float) -> tuple[list[str], list[str]]:
    """The lines of an entry's heading, and those of the text beside it."""
    heading, text = map(sheets.translated, entry)
    return (
        BOLD.wrap(heading, (_INDENT - 2 * MM) / size, break_words=True),
        PLAIN.wrap(text, (AREA[0] - _INDENT) / size, break_words=True),
    )


def _write_entries(sheets: Sheets, entries: Sequence[Entry], y: float, size: float) -> float:
    """Write downwards from y, and return where the next line would go."""
    for entry in entries:
        heading, text = _columns(sheets, entry, size)
        for x, typeface, lines in ((0, BOLD, heading), (_INDENT, PLAIN, text)):
            sheets.pen.setFont(typeface.name, size)
            for number, line in enumerate(lines):
                sheets.pen.drawString(x, y - number * _LEADING * size, line)
        y -= _height(sheets, [entry], size)
    return y
