"""Paper headbands, each with a pocket for a card and a drawing of how to put it together.

A headband is a front and two straps. The lower part of the front is folded up behind its colored
part. That leaves the color facing out, and makes a wall for the card to lean on.
"""

from collections.abc import Mapping, Sequence
from itertools import accumulate

from device.languages.marking import _
from device.printing.sheets import AREA, MM, Area, Sheets
from device.printing.typefaces import PLAIN, Typeface
from device.ui.labels import COLOR_NAMES
from rules.colors import Color

POCKET = 25 * MM

_WALL = 37 * MM
_STRAP = 16 * MM
_LENGTH = AREA[1]
_PER_PAGE = 2
_TAPE = 12 * MM
_SLACK = 2 * MM
_TAPE_GRAY = 0.7

_STEPS = (
    _("1. Cut out the three strips. Fold this part back on the dashes, up behind the color."),
    _("2. Wrap tape around both layers at the two gray marks. A card stands between them."),
    _("3. Tape a strap to each end. Then tape the straps together to fit your head."),
)


def headbands(
    sheets: Sheets, typeface: Typeface, players: Mapping[Color, str], card_width: float
) -> None:
    """Add a headband for each color, with its player's name if there is one."""
    edges = list(accumulate([POCKET + _WALL, _STRAP, _STRAP] * _PER_PAGE, initial=0.0))
    colors = list(players)
    for first in range(0, len(colors), _PER_PAGE):
        with sheets.page():
            sheets.cut_marks(edges, [0, _LENGTH])
            for color, left in zip(colors[first : first + _PER_PAGE], edges[::3], strict=False):
                with sheets.moved(left + POCKET + _WALL, 0, angle=90):
                    _front(sheets, typeface, color, players[color], card_width)
                    _instructions(sheets, color)
                    _strap(sheets, color, -_STRAP)
                    _strap(sheets, color, -2 * _STRAP)


def _front(sheets: Sheets, typeface: Typeface, color: Color, name: str, card_width: float) -> None:
    left = (_LENGTH - card_width) / 2 - _SLACK
    right = (_LENGTH + card_width) / 2 + _SLACK
    sheets.wash(color, Area(0, _WALL, _LENGTH, POCKET))
    sheets.outline(Area(0, 0, _LENGTH, _WALL + POCKET))
    sheets.dashes(0, _WALL, _LENGTH, _WALL)
    for x in (left - _TAPE, right):
        _tape(sheets, Area(x, _WALL, _TAPE, POCKET))
    for x in (left - 32 * MM, left + 12 * MM, right - 12 * MM, right + 32 * MM):
        sheets.shape(color, x, _WALL + POCKET / 2, 9 * MM)
    line = Area(left + 23 * MM, _WALL + 2 * MM, right - left - 46 * MM, POCKET - 4 * MM)
    if name:
        sheets.write(name, line._replace(bottom=_WALL + 9 * MM, height=14 * MM), 30, typeface)
        line = line._replace(height=7 * MM)
    sheets.write(COLOR_NAMES[color].upper(), line, 34)


def _strap(sheets: Sheets, color: Color, bottom: float) -> None:
    sheets.outline(Area(0, bottom, _LENGTH, _STRAP))
    for eighths in (1, 3, 5, 7):
        sheets.shape(color, _LENGTH * eighths / 8, bottom + _STRAP / 2, 5 * MM)


def _instructions(sheets: Sheets, color: Color) -> None:
    """The steps side by side on the wall. Each drawing is in millimeters, 36 wide and 30 high."""
    step_width = _LENGTH / len(_STEPS)
    for number, draw in enumerate((_draw_folding, _draw_taping, _draw_ring)):
        with sheets.moved(number * step_width + 3 * MM, 3 * MM):
            sheets.write(_STEPS[number], Area(38 * MM, 0, 39 * MM, 31 * MM), 10, PLAIN)
            sheets.pen.scale(MM, MM)
            sheets.pen.setLineWidth(0.3)
            sheets.pen.setLineJoin(1)
            draw(sheets, color)


def _draw_folding(sheets: Sheets, color: Color) -> None:
    """The wall is on its way up behind the colored part."""
    _paper(sheets, [(1, 5), (25, 5), (34, 22), (10, 22)])
    _draw_pocket(sheets, color, Area(1, 5, 24, 10))
    sheets.pen.bezier(28, 3, 35, 4, 37, 10, 35, 17)
    sheets.pen.lines([(35, 17, 34, 14), (35, 17, 37, 14.5)])


def _draw_taping(sheets: Sheets, color: Color) -> None:
    """A card is half way into the pocket."""
    _paper(sheets, [(1, 3), (35, 3), (35, 16), (1, 16)])
    _paper(sheets, [(8, 8), (28, 8), (28, 23), (8, 23)])
    _draw_pocket(sheets, color, Area(1, 3, 34, 9))
    for x in (4, 29):
        _tape(sheets, Area(x, 3, 3, 13))
    sheets.pen.lines([(18, 30, 18, 24.5), (18, 24.5, 16.5, 27), (18, 24.5, 19.5, 27)])


def _draw_ring(sheets: Sheets, color: Color) -> None:
    """The finished headband, seen from the front and a little above."""
    for bottom in (6, 10):
        sheets.pen.ellipse(1, bottom, 35, bottom + 18)
    for joint in (Area(17, 24, 2, 4), Area(5, 9, 2, 4.5), Area(29, 9, 2, 4.5)):
        _tape(sheets, joint)
    _paper(sheets, [(7, 4), (29, 4), (29, 14), (7, 14)])
    _paper(sheets, [(10, 5), (26, 5), (26, 20), (10, 20)])
    _draw_pocket(sheets, color, Area(7, 4, 22, 7))


def _draw_pocket(sheets: Sheets, color: Color, area: Area) -> None:
    sheets.wash(color, area)
    sheets.pen.rect(*area)
    sheets.shape(color, area.left + area.width / 2, area.bottom + area.height / 2, area.height / 3)


def _paper(sheets: Sheets, corners: Sequence[tuple[float, float]]) -> None:
    """A piece of white paper in a drawing, which hides what is behind it."""
    with sheets.moved(0, 0):
        sheets.pen.setFillGray(1)
        sheets.polygon(corners)


def _tape(sheets: Sheets, area: Area) -> None:
    with sheets.moved(0, 0):
        sheets.pen.setFillGray(_TAPE_GRAY)
        sheets.pen.rect(*area, stroke=0, fill=1)
