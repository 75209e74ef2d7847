"""Draws on the pages of a PDF: text that fits its box, and cards with cut marks.

Lengths are in points.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO
from typing import NamedTuple

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from device.drawing.shapes import TINTS, outline
from device.languages import catalog
from device.languages.marking import translated
from device.printing.progress import Progress
from device.printing.typefaces import BOLD, LEADING, PLAIN, Typeface
from rules.colors import Color

MM: float = mm
PAPERS = {"a4": A4, "letter": LETTER}
# What fits on both papers, inside any printer's margins.
AREA = (188 * MM, 248 * MM)

# A printer puts the two sides of a sheet a little apart, so the backs reach past the cards.
_BLEED = 4 * MM
_MESH = 2.5 * MM


class Area(NamedTuple):
    """A box on the page."""

    left: float
    bottom: float
    width: float
    height: float


class Sheets:
    """A PDF that is being drawn, in one language. With `backs`, every page has a second side."""

    def __init__(
        self, paper: str, title: str, language: str, backs: bool, progress: Progress
    ) -> None:
        self.progress = progress
        self.language = language
        self._backs = backs
        self._file = BytesIO()
        self._paper = PAPERS[paper]
        self.pen = Canvas(self._file, self._paper, invariant=True, initialFontName=PLAIN.name)
        self.pen.setTitle(self.translated(title))
        self.pen.setAuthor("Pantobox")

    @property
    def page_count(self) -> int:
        """How many pages have been finished so far."""
        return int(self.pen.getPageNumber()) - 1

    def translated(self, text: str) -> str:
        """A marked message in the kit's language. Any other text stays as it is."""
        return translated(text, catalog(self.language))

    def finish(self) -> bytes:
        """The whole PDF. Nothing can be drawn after this."""
        self.pen.save()
        return self._file.getvalue()

    @contextmanager
    def moved(self, x: float, y: float, angle: int = 0) -> Iterator[None]:
        """Draw with the origin at (x, y), rotated by `angle` degrees.

        Any change to the pen's settings is undone when the block ends.
        """
        self.pen.saveState()
        self.pen.translate(x, y)
        self.pen.rotate(angle)
        yield
        self.pen.restoreState()

    @contextmanager
    def page(self, size: tuple[float, float] = AREA) -> Iterator[None]:
        """A new page, with the origin at the corner of a centered area of this size."""
        with self._side(size):
            yield
        if self._backs:
            self.pen.showPage()

    @contextmanager
    def _side(self, size: tuple[float, float]) -> Iterator[None]:
        with self.moved((self._paper[0] - size[0]) / 2, (self._paper[1] - size[1]) / 2):
            yield
        self.pen.showPage()

    def cards(
        self, size: tuple[float, float], cards: Sequence[Callable[[], None]], secret: bool = False
    ) -> None:
        """Fill pages with cards, edge to edge, so that one cut serves two of them.

        Each card draws itself from its own corner. Only `secret` ones get a pattern on the back.
        """
        width, height = size
        # The tiny extra keeps a rounding error from losing a card that fits exactly.
        columns = int(AREA[0] / width + 1e-6)
        rows = int(AREA[1] / height + 1e-6)
        block = (columns * width, rows * height)
        for first in range(0, len(cards), columns * rows):
            with self._side(block):
                self.cut_marks(
                    [n * width for n in range(columns + 1)], [n * height for n in range(rows + 1)]
                )
                for number, card in enumerate(cards[first : first + columns * rows]):
                    row, column = divmod(number, columns)
                    with self.moved(column * width, (rows - 1 - row) * height):
                        self.outline(Area(0, 0, width, height))
                        card()
                    if secret:
                        self.progress.card_drawn()
            if self._backs:
                with self._side(block):
                    if secret:
                        self._mesh(block, size)

    def _mesh(self, block: tuple[float, float], card: tuple[float, float]) -> None:
        """Cover the block with a pattern that is the same on every card, whichever way up."""
        across, up = (side / round(side / _MESH) for side in card)
        edge = self.pen.beginPath()
        edge.rect(-_BLEED, -_BLEED, block[0] + 2 * _BLEED, block[1] + 2 * _BLEED)
        self.pen.clipPath(edge, stroke=0)
        self.pen.setStrokeGray(0.3)
        self.pen.setLineWidth(1.1)
        reach = round(max(block) / _MESH) + 20
        for lean in (-reach, reach):
            self.pen.lines(
                ((n - lean) * across, -reach * up, (n + lean) * across, reach * up)
                for n in range(-reach, 2 * reach)
            )

    def cut_marks(self, xs: Sequence[float], ys: Sequence[float]) -> None:
        """Short lines in the margin that show where each cut starts and ends."""
        self.pen.setLineWidth(0.5)
        for near, far in ((-1 * MM, -5 * MM), (1 * MM, 5 * MM)):
            edge = 0 if near < 0 else -1
            self.pen.lines([(x, ys[edge] + near, x, ys[edge] + far) for x in xs])
            self.pen.lines([(xs[edge] + near, y, xs[edge] + far, y) for y in ys])

    def outline(self, area: Area) -> None:
        """A faint line to cut along."""
        with self.moved(0, 0):
            self.pen.setLineWidth(0.25)
            self.pen.setStrokeGray(0.6)
            self.pen.rect(*area)

    def dashes(self, *ends: float) -> None:
        """A dashed line from one x and y to another."""
        with self.moved(0, 0):
            self.pen.setLineWidth(0.5)
            self.pen.setDash(3, 3)
            self.pen.line(*ends)

    def write(self, text: str, area: Area, largest: float, typeface: Typeface = BOLD) -> None:
        """Write text in an area: translated, centered, wrapped, and shrunk until it fits."""
        text = self.translated(text)
        typeface = typeface.for_text(text)
        size, lines = typeface.fit(text, area.width, area.height, largest)
        top = area.bottom + (area.height + len(lines) * size * LEADING) / 2
        for number, line in enumerate(lines):
            with self.moved(area.left + area.width / 2, top - size * (number * LEADING + 0.95)):
                typeface.draw(self.pen, line, size, text)

    def wash(self, color: Color, area: Area) -> None:
        """Tint an area, so palely that black type reads on it, also in gray."""
        with self.moved(0, 0):
            self.pen.setFillColorRGB(*(1 - 0.3 * (1 - level / 255) for level in TINTS[color]))
            self.pen.rect(*area, stroke=0, fill=1)

    def shape(self, color: Color, x: float, y: float, radius: float) -> None:
        """Draw the color's shape around a point."""
        with self.moved(x, y):
            self.pen.setFillColorRGB(*(level / 255 for level in TINTS[color]))
            self.pen.setLineWidth(radius / 12)
            self.pen.setLineJoin(1)
            self.polygon([(across * radius, -down * radius) for across, down in outline(color)])

    def polygon(self, corners: Sequence[tuple[float, float]]) -> None:
        path = self.pen.beginPath()
        path.moveTo(*corners[0])
        for corner in corners[1:]:
            path.lineTo(*corner)
        path.close()
        self.pen.drawPath(path, fill=1)
