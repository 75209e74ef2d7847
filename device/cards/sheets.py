"""Paper: fonts, text that fits its box, and pages of cards with cut marks. Lengths are points."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import font_roboto
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from device.screens.shapes import TINTS, outline
from device.userfiles import BadInput
from rules.colors import Color

MM: float = mm
PAPERS = {"a4": A4, "letter": LETTER}
# What fits on both papers, inside any printer's margins.
AREA = (188 * MM, 248 * MM)

_LEADING = 1.2
_BREAK_WORDS_BELOW = 9


class Area(NamedTuple):
    left: float
    bottom: float
    width: float
    height: float


class Face:
    """A TrueType font."""

    def __init__(self, path: Path) -> None:
        self.name = str(path)
        try:
            self._font = TTFont(self.name, self.name)
        except Exception as error:  # reportlab has no one error for a file that is not a font
            raise BadInput(f"{path}: cannot use it; a TrueType font (.ttf) is needed") from error
        registerFont(self._font)

    def has(self, char: str) -> bool:
        return bool(self._font.face.charToGlyph.get(ord(char)))

    def fit(self, text: str, area: Area, largest: float) -> tuple[float, list[str]]:
        size = largest
        while True:
            lines = self.wrap(text, area.width / size, break_words=size < _BREAK_WORDS_BELOW)
            widest = max(self._font.stringWidth(line, size) for line in lines)
            if widest <= area.width and len(lines) * size * _LEADING <= area.height:
                return size, lines
            size *= 0.95

    def wrap(self, text: str, ems: float, *, break_words: bool = False) -> list[str]:
        lines = [""]
        for word in text.split(" "):
            if lines[-1] and self._font.stringWidth(f"{lines[-1]} {word}", 1) > ems:
                lines.append("")
            lines[-1] = f"{lines[-1]} {word}" if lines[-1] else word
            while break_words and self._font.stringWidth(rest := lines[-1], 1) > ems:
                cut = next(
                    n for n in range(len(rest)) if self._font.stringWidth(rest[: n + 1], 1) > ems
                )
                lines[-1:] = [rest[: max(1, cut)], rest[max(1, cut) :]]
        return lines


BOLD = Face(Path(font_roboto.font_files["RobotoBold"]))
PLAIN = Face(Path(font_roboto.font_files["Roboto"]))


class Sheets:
    def __init__(self, paper: str, title: str) -> None:
        self._file = BytesIO()
        self._paper = PAPERS[paper]
        self.pen = Canvas(self._file, self._paper, invariant=True, initialFontName=PLAIN.name)
        self.pen.setTitle(title)
        self.pen.setAuthor("Pantobox")

    def finish(self) -> bytes:
        self.pen.save()
        return self._file.getvalue()

    @contextmanager
    def moved(self, x: float, y: float, turn: int = 0) -> Iterator[None]:
        self.pen.saveState()
        self.pen.translate(x, y)
        self.pen.rotate(turn)
        yield
        self.pen.restoreState()

    @contextmanager
    def page(self, size: tuple[float, float] = AREA) -> Iterator[None]:
        """A new page, with the origin at the corner of a centered area of this size."""
        with self.moved((self._paper[0] - size[0]) / 2, (self._paper[1] - size[1]) / 2):
            yield
        self.pen.showPage()

    def cards(self, size: tuple[float, float], cards: Sequence[Callable[[], None]]) -> None:
        """Edge to edge, so that one cut serves two cards. Each draws from its own corner."""
        width, height = size
        columns, rows = (int(a / s + 1e-6) for a, s in zip(AREA, size, strict=True))
        for first in range(0, len(cards), columns * rows):
            with self.page((columns * width, rows * height)):
                self.cut_marks(
                    [n * width for n in range(columns + 1)], [n * height for n in range(rows + 1)]
                )
                for number, card in enumerate(cards[first : first + columns * rows]):
                    row, column = divmod(number, columns)
                    with self.moved(column * width, (rows - 1 - row) * height):
                        self.outline(Area(0, 0, width, height))
                        card()

    def cut_marks(self, xs: Sequence[float], ys: Sequence[float]) -> None:
        self.pen.setLineWidth(0.5)
        for near, far in ((-1 * MM, -5 * MM), (1 * MM, 5 * MM)):
            edge = 0 if near < 0 else -1
            self.pen.lines([(x, ys[edge] + near, x, ys[edge] + far) for x in xs])
            self.pen.lines([(xs[edge] + near, y, xs[edge] + far, y) for y in ys])

    def outline(self, area: Area) -> None:
        with self.moved(0, 0):
            self.pen.setLineWidth(0.25)
            self.pen.setStrokeGray(0.6)
            self.pen.rect(*area)

    def dashes(self, *ends: float) -> None:
        with self.moved(0, 0):
            self.pen.setLineWidth(0.5)
            self.pen.setDash(3, 3)
            self.pen.line(*ends)

    def write(self, text: str, area: Area, largest: float, face: Face = BOLD) -> None:
        """Centered, wrapped, and shrunk until it fits."""
        size, lines = face.fit(text, area, largest)
        top = area.bottom + (area.height + len(lines) * size * _LEADING) / 2
        self.pen.setFont(face.name, size)
        for number, line in enumerate(lines):
            baseline = top - size * (number * _LEADING + 0.95)
            self.pen.drawCentredString(area.left + area.width / 2, baseline, line)

    def wash(self, color: Color, area: Area) -> None:
        """Pale enough for black type to read on it, also in gray."""
        with self.moved(0, 0):
            self.pen.setFillColorRGB(*(1 - 0.3 * (1 - level / 255) for level in TINTS[color]))
            self.pen.rect(*area, stroke=0, fill=1)

    def shape(self, color: Color, x: float, y: float, radius: float) -> None:
        with self.moved(x, y):
            path, (first, *rest) = self.pen.beginPath(), outline(color)
            path.moveTo(first[0] * radius, -first[1] * radius)
            for across, down in rest:
                path.lineTo(across * radius, -down * radius)
            path.close()
            self.pen.setFillColorRGB(*(level / 255 for level in TINTS[color]))
            self.pen.setLineWidth(radius / 12)
            self.pen.setLineJoin(1)
            self.pen.drawPath(path, fill=1)
